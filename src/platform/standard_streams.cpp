#include "platform/standard_streams.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace ledgehound::platform {

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void reserve_standard_streams() {
    for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(number, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

StderrSilencer::StderrSilencer() : saved_(dup(STDERR_FILENO)) {
    dup2(Descriptor(open("/dev/null", O_WRONLY)).number(), STDERR_FILENO);
}

StderrSilencer::~StderrSilencer() {
    dup2(saved_.number(), STDERR_FILENO);
}

}  // namespace ledgehound::platform
