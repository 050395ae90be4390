#include "io/wav_writer.hpp"

namespace ridgeline::io {
namespace {

void appendLittleEndian(std::uint32_t number, unsigned bytes, std::string& out) {
    for (unsigned i = 0; i < bytes; ++i) out += static_cast<char>(number >> (8 * i));
}

}  // namespace

WavWriter::WavWriter(const std::filesystem::path& target, std::uint32_t framesASecond, std::uint32_t frames)
    : file_(target) {
    constexpr std::uint32_t bytesAFrame = 4;
    constexpr std::uint32_t headerBytesAfterSize = 36;
    std::string header = "RIFF";
    appendLittleEndian(headerBytesAfterSize + frames * bytesAFrame, 4, header);
    header += "WAVEfmt ";
    appendLittleEndian(16, 4, header);  // The size of what follows.
    appendLittleEndian(1, 2, header);   // Plain integers.
    appendLittleEndian(2, 2, header);   // Channels.
    appendLittleEndian(framesASecond, 4, header);
    appendLittleEndian(framesASecond * bytesAFrame, 4, header);
    appendLittleEndian(bytesAFrame, 2, header);
    appendLittleEndian(16, 2, header);  // Bits.
    header += "data";
    appendLittleEndian(frames * bytesAFrame, 4, header);
    file_.write(header);
}

void WavWriter::write(std::span<const std::int16_t> samples) {
    std::string bytes;
    for (const std::int16_t sample : samples) appendLittleEndian(static_cast<std::uint16_t>(sample), 2, bytes);
    file_.write(bytes);
}

}  // namespace ridgeline::io
