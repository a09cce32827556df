#include "platform/descriptor.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace ledgehound::platform {

Descriptor::~Descriptor() {
    if (*this) close(number_);
}

void Descriptor::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(number_, bytes.data(), bytes.size());
        require(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(written);
    }
}

void require(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

}  // namespace ledgehound::platform
