// OpenEXR: its brightness, or else its red or its only channel.
#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>

#include <algorithm>

#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {
namespace {

class ExrStream final : public Imf::IStream {
public:
    explicit ExrStream(const Input& input) : Imf::IStream("it"), input_(&input) {}

    bool read(char* into, int count) override {
        if (!input_->stream.read(into, count)) throw Iex::InputExc{"Early end of file."};
        return tellg() < input_->size;
    }
    std::uint64_t tellg() override { return static_cast<std::uint64_t>(input_->stream.tellg()); }
    void seekg(std::uint64_t place) override { input_->stream.seekg(static_cast<std::streamoff>(place)); }
    void clear() override { input_->stream.clear(); }

private:
    const Input* input_;
};

Imf::InputFile openQuietly(ExrStream& stream) {
#if OPENEXR_VERSION_MAJOR * 100 + OPENEXR_VERSION_MINOR >= 303
    // From 3.3 it prints an error as well as throwing it.
    Imf::ContextInitializer context;
    context.silentHeaderParse(true).strictHeaderValidation(false).setInputStream(&stream);
    context.setErrorHandler([](exr_const_context_t, exr_result_t, const char*) {});
    return {stream.fileName(), context, 0};
#else
    return {stream, 0};
#endif
}

}  // namespace

DecodedHeightmap readExr(const Input& input) try {
    Imf::Header::setMaxImageSize(maxSamplesPerSide, maxSamplesPerSide);
    Imf::Header::setMaxTileSize(maxSamplesPerSide, maxSamplesPerSide);
    ExrStream stream{input};
    Imf::InputFile file = openQuietly(stream);
    const Imath::Box2i window = file.header().dataWindow();
    const Imf::ChannelList& channels = file.header().channels();
    if (channels.begin() == channels.end()) throw InputError{"it has no channel"};
    std::string name = channels.begin().name();
    // The later wins: Y, which is luminance, and then R.
    for (const char* better : {"R", "Y"}) name = channels.findChannel(better) != nullptr ? better : name;

    const int columns = window.max.x - window.min.x + 1;
    const auto readRows = [&](terrain::HeightGrid& grid, int first) {
        Imf::FrameBuffer buffer;
        buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, grid.values.data(), Imath::V2i{window.min.x, first}, columns,
                                             grid.rows));
        file.setFrameBuffer(buffer);
        file.readPixels(first, first + grid.rows - 1);
    };
    // Read the first and last rows, to detect a truncated file before allocating its grid.
    terrain::HeightGrid row{columns, 1};
    for (const int end : {window.min.y, window.max.y}) readRows(row, end);
    DecodedHeightmap decoded{.grid = {columns, window.max.y - window.min.y + 1}, .valueStep = 0};
    readRows(decoded.grid, window.min.y);
    // From 0 to 1 it is a picture, and otherwise metres.
    decoded.inMetres = std::ranges::any_of(decoded.grid.values, [](float value) { return value < 0 || value > 1; });
    decoded.whiteLevel = decoded.inMetres ? 0 : 1;
    return decoded;
} catch (const Iex::BaseExc& error) {
    throw InputError{std::string{"the EXR is cut off, damaged or too large: "} + error.what()};
}

}  // namespace ridgeline::importer
