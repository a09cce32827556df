#pragma once

#include <string_view>
#include <utility>

namespace ledgehound::platform {

/// Owns a file descriptor, or none.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }
    /// All of them. Throws `std::system_error`.
    void write(std::string_view bytes) const;

private:
    int number_ = -1;
};

/// Throws `std::system_error`, with the reason in `errno`, if a system call has not `succeeded`.
void require(bool succeeded);

}  // namespace ledgehound::platform
