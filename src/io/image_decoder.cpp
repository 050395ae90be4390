#include "io/image_decoder.hpp"

#include <string>

#include "ridgeline/error.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace ridgeline::io {

Pixels decodePicture(std::istream& stream, int channels, bool is16Bit) {
    const stbi_io_callbacks io{
        [](void* from, char* to, int count) {
            return static_cast<int>(static_cast<std::istream*>(from)->read(to, count).gcount());
        },
        [](void* from, int count) { static_cast<std::istream*>(from)->seekg(count, std::ios::cur); },
        [](void* from) {
            return static_cast<std::istream*>(from)->peek() == std::istream::traits_type::eof() ? 1 : 0;
        }};
    Pixels pixels;
    int stored = 0;
    void* samples = nullptr;
    if (is16Bit) {
        samples = stbi_load_16_from_callbacks(&io, &stream, &pixels.columns, &pixels.rows, &stored, channels);
    } else {
        samples = stbi_load_from_callbacks(&io, &stream, &pixels.columns, &pixels.rows, &stored, channels);
    }
    if (samples == nullptr) {
        const std::string reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
        if (reason == "outofmem") throw std::bad_alloc{};
        throw InputError{"the picture is damaged, or of a kind that cannot be read: " + reason};
    }
    pixels.samples = {samples, stbi_image_free};
    return pixels;
}

}  // namespace ridgeline::io
