#pragma once

#include <string_view>

/// Lines on standard error, through spdlog, whose header is too slow to include everywhere.
/// A message is plain text and never a format string.
namespace ledgehound::log {

/// "debug", "info", "warning", "error" or "off". It starts at "warning".
void set_level(std::string_view name);

void debug(std::string_view message);
void info(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);

}  // namespace ledgehound::log
