#include "io/tiff_file.hpp"

#include <tiffio.h>

#include <array>
#include <cstdio>
#include <ios>
#include <mutex>

#include "core/per_thread.hpp"

namespace ridgeline::io {
namespace {

std::string& threadErrorText() { return perThread<std::string, struct TiffErrorText>(); }

void recordFirstError(const char* /*module*/, const char* form, va_list values) {
    std::array<char, 200> text{};
    std::vsnprintf(text.data(), text.size(), form, values);
    if (threadErrorText().empty()) threadErrorText() = text.data();
}

std::streambuf& bufferOf(thandle_t handle) { return *static_cast<std::streambuf*>(handle); }

toff_t seekIn(thandle_t handle, toff_t offset, int whence) {
    const std::ios::seekdir relative = whence == SEEK_CUR ? std::ios::cur : std::ios::end;
    const std::streamoff reached =
        whence == SEEK_SET ? bufferOf(handle).pubseekpos(static_cast<std::streamoff>(offset))
                           : bufferOf(handle).pubseekoff(static_cast<std::streamoff>(offset), relative, std::ios::in);
    return static_cast<toff_t>(reached);
}

toff_t lengthOf(thandle_t handle) {
    const toff_t here = seekIn(handle, 0, SEEK_CUR);
    const toff_t end = seekIn(handle, 0, SEEK_END);
    seekIn(handle, here, SEEK_SET);
    return end;
}

/// A file's buffer may throw, and that must not unwind through libtiff's C.
template <auto Move>
tmsize_t moveBytes(thandle_t handle, void* bytes, tmsize_t count) {
    try {
        return static_cast<tmsize_t>((bufferOf(handle).*Move)(static_cast<char*>(bytes), count));
    } catch (const std::exception&) {
        return -1;
    }
}

}  // namespace

TiffFile openTiff(std::streambuf& bytes, const char* mode) {
    static std::once_flag quietened;
    std::call_once(quietened, [] {
        TIFFSetErrorHandler(recordFirstError);
        TIFFSetWarningHandler(nullptr);
    });
    threadErrorText().clear();
    return {TIFFClientOpen(
                "TIFF", mode, &bytes, moveBytes<&std::streambuf::sgetn>, moveBytes<&std::streambuf::sputn>, seekIn,
                [](thandle_t) { return 0; }, lengthOf, nullptr, nullptr),
            TIFFClose};
}

const std::string& firstTiffError() { return threadErrorText(); }

}  // namespace ridgeline::io
