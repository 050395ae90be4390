#include "export/exr_writer.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>

#include <array>

namespace ridgeline::exporter {
namespace {

constexpr std::array channelNames{"R", "G", "B"};

class ExrStream final : public Imf::OStream {
public:
    explicit ExrStream(io::OutputFile& file) : OStream(file.target().string().c_str()), file_(file) {}

    void write(const char* bytes, int count) override {
        file_.write({bytes, static_cast<std::size_t>(count)});
        position_ += static_cast<std::uint64_t>(count);
    }
    std::uint64_t tellp() override { return position_; }
    void seekp(std::uint64_t position) override { file_.seek(position_ = position); }

private:
    io::OutputFile& file_;
    std::uint64_t position_ = 0;
};

Imf::Header headerFor(glm::ivec2 size) {
    Imf::Header header{size.x, size.y};
    for (const char* name : channelNames) header.channels().insert(name, Imf::Channel{Imf::FLOAT});
    return header;
}

}  // namespace

struct ExrWriter::State {
    State(io::OutputFile& file, glm::ivec2 size) : stream(file), picture(stream, headerFor(size)), columns(size.x) {}

    ExrStream stream;
    Imf::OutputFile picture;
    int columns;
};

ExrWriter::ExrWriter(io::OutputFile& file, glm::ivec2 size) : state_(std::make_unique<State>(file, size)) {}

ExrWriter::~ExrWriter() = default;

void ExrWriter::write(std::span<const std::uint8_t> rows) {
    const int count = static_cast<int>(rows.size() / sizeof(float)) / state_->columns;
    const Imath::V2i first{0, state_->picture.currentScanLine()};
    Imf::FrameBuffer frame;
    for (const char* name : channelNames)
        frame.insert(name, Imf::Slice::Make(Imf::FLOAT, rows.data(), first, state_->columns, count));
    state_->picture.setFrameBuffer(frame);
    state_->picture.writePixels(count);
}

}  // namespace ridgeline::exporter
