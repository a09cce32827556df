#include "app/command_line.hpp"

int main(int argc, char** argv) {
    return ledgehound::run_command_line(argc, argv);
}
