#include "import/packing.hpp"

#include <openssl/evp.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <memory>

namespace ledgehound::importing {
namespace {

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* room_in(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text(bytes.size() / 3 * 4 + 5, '\0');
    text.resize(EVP_EncodeBlock(room_in(text), bytes_of(bytes), static_cast<int>(bytes.size())));
    return text;
}

std::string from_base64(std::string_view text) {
    const std::unique_ptr<EVP_ENCODE_CTX, decltype(&EVP_ENCODE_CTX_free)> decoder(
        EVP_ENCODE_CTX_new(), EVP_ENCODE_CTX_free);
    EVP_DecodeInit(decoder.get());
    std::string bytes(text.size() + 3, '\0');
    int size = 0;
    const int status = EVP_DecodeUpdate(decoder.get(), room_in(bytes), &size, bytes_of(text),
                                        static_cast<int>(text.size()));
    bytes.resize(status < 0 ? 0 : size);
    return bytes;
}

std::string deflated(std::string_view bytes) {
    uLong size = compressBound(bytes.size());
    std::string packed(size, '\0');
    const int status = compress(room_in(packed), &size, bytes_of(bytes), bytes.size());
    packed.resize(status == Z_OK ? size : 0);
    return packed;
}

std::string inflated(std::string_view packed, std::size_t most) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    constexpr std::size_t kBestRatio = 1'032;  // Of the deflate format.
    std::string bytes(std::min(most, packed.size() * kBestRatio), '\0');
    z_stream stream{.next_in = bytes_of(packed),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = room_in(bytes),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool whole =
        inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(whole ? stream.total_out : 0);
    inflateEnd(&stream);
    return bytes;
}

std::string from_zstd(std::string_view packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    bytes.resize(ZSTD_isError(size) != 0 ? 0 : size);
    return bytes;
}

}  // namespace ledgehound::importing
