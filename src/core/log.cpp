#include "core/log.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace ledgehound::log {
namespace {

spdlog::logger& logger() {
    static const auto instance = [] {
        auto made = spdlog::stderr_logger_mt("ledgehound");
        made->set_pattern("%v");
        made->set_level(spdlog::level::warn);
        return made;
    }();
    return *instance;
}

}  // namespace

void set_level(std::string_view name) {
    logger().set_level(spdlog::level::from_str(std::string(name)));
}

void debug(std::string_view message) {
    logger().debug("{}", message);
}

void info(std::string_view message) {
    logger().info("{}", message);
}

void warn(std::string_view message) {
    logger().warn("{}", message);
}

void error(std::string_view message) {
    logger().error("{}", message);
}

}  // namespace ledgehound::log
