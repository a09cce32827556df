#pragma once

#include <string>
#include <string_view>

// Base64 and compression. Bad data gives nothing, and nothing unpacks to more than `most` bytes,
// whatever it claims.
namespace ledgehound::importing {

std::string to_base64(std::string_view bytes);
std::string from_base64(std::string_view text);

std::string deflated(std::string_view bytes);
/// Of zlib or gzip.
std::string inflated(std::string_view packed, std::size_t most);
std::string from_zstd(std::string_view packed, std::size_t most);

}  // namespace ledgehound::importing
