#pragma once

#include <cstdint>
#include <exception>

#include "files/output_file.hpp"

struct png_struct_def;
struct png_info_def;

namespace ridgeline::files {

/// Streams rows of 8-bit red, green and blue into a PNG file.
class PngWriter {
public:
    PngWriter(const std::filesystem::path& target, int width, int height);
    PngWriter(const PngWriter&) = delete;
    PngWriter(PngWriter&&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    PngWriter& operator=(PngWriter&&) = delete;
    ~PngWriter();

    /// Any number of whole rows, from the top down.
    void write(std::span<const std::uint8_t> rows);
    void commit();

private:
    template <class Call>
    void guarded(const Call& call);

    OutputFile file_;
    std::size_t rowBytes_;
    png_struct_def* png_;
    png_info_def* info_;
    std::exception_ptr failure_;  ///< From the file. It must not unwind through libpng's C.
};

}  // namespace ridgeline::files
