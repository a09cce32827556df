#include "app/command_line.hpp"
#include "platform/standard_streams.hpp"

int main(int argc, char** argv) {
    ledgehound::platform::reserve_standard_streams();
    return ledgehound::run_command_line(argc, argv);
}
