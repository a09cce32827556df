#pragma once

#include <cstdio>

#include "platform/descriptor.hpp"

namespace ledgehound::platform {

bool is_terminal(std::FILE* stream);

/// Call first. If the program was started with a standard stream closed, the next file opened would
/// take its number and get its text. This fills the place with one that cannot be written.
void reserve_standard_streams();

/// While it lives, whatever anything writes to standard error is thrown away.
class StderrSilencer {
public:
    StderrSilencer();
    ~StderrSilencer();

private:
    Descriptor saved_;
};

}  // namespace ledgehound::platform
