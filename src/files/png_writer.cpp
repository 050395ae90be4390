#include "files/png_writer.hpp"

#include <png.h>

#include <csetjmp>

namespace ridgeline::files {

/// libpng reports its own errors by a long jump. `call` must own nothing that needs destroying.
template <class Call>
void PngWriter::guarded(const Call& call) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw std::runtime_error{"the picture could not be encoded as PNG"};
    call();
    if (failure_) std::rethrow_exception(failure_);
}

PngWriter::PngWriter(const std::filesystem::path& target, int width, int height)
    : file_(target),
      rowBytes_(static_cast<std::size_t>(width) * 3),
      png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
      info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc{};
    const auto put = [](png_structp png, png_bytep bytes, std::size_t count) {
        auto& self = *static_cast<PngWriter*>(png_get_io_ptr(png));
        try {
            if (!self.failure_) self.file_.write(std::as_bytes(std::span{bytes, count}));
        } catch (...) {
            self.failure_ = std::current_exception();
        }
    };
    png_set_write_fn(png_, this, put, [](png_structp) {});
    guarded([&] {
        // Eight times as fast as the defaults, at about the same size.
        png_set_compression_level(png_, 1);
        png_set_filter(png_, 0, PNG_FILTER_UP);
        png_set_IHDR(png_, info_, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), 8,
                     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(png_, info_);
    });
}

PngWriter::~PngWriter() { png_destroy_write_struct(&png_, &info_); }

void PngWriter::write(std::span<const std::uint8_t> rows) {
    guarded([&] {
        for (std::size_t start = 0; start < rows.size(); start += rowBytes_) png_write_row(png_, &rows[start]);
    });
}

void PngWriter::commit() {
    guarded([&] { png_write_end(png_, nullptr); });
    file_.commit();
}

}  // namespace ridgeline::files
