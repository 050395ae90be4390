#include "world/photo.hpp"

#include <fmt/chrono.h>
#include <zlib.h>

#include <atomic>
#include <istream>

#include "core/assert.hpp"
#include "io/bytes.hpp"
#include "io/png_chunk_reader.hpp"
#include "io/png_writer.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

namespace ridgeline::world {
namespace {

constexpr std::string_view photoKeyword = "ridgeline";
constexpr int maxChunks = 200'000;

/// Decompresses zlib data, retrying with larger buffers. Returns nothing if it is damaged or too large.
std::optional<std::string> inflatedText(std::string_view compressed) {
    for (std::size_t bufferBytes = largestWorldFile; bufferBytes <= largestEditedFile; bufferBytes *= 8) {
        std::string text(bufferBytes, '\0');
        auto size = static_cast<uLongf>(bufferBytes);
        const int status =
            uncompress(reinterpret_cast<Bytef*>(text.data()), &size, reinterpret_cast<const Bytef*>(compressed.data()),
                       static_cast<uLong>(compressed.size()));
        if (status == Z_OK) return text.substr(0, size);
        if (status != Z_BUF_ERROR) break;
    }
    return std::nullopt;
}

/// The text of a PNG text chunk, where `rest` is what follows the keyword. We write iTXt, but a PNG optimiser may
/// convert it to tEXt or zTXt.
std::optional<std::string> chunkText(std::string_view type, std::string_view rest) {
    if (type == "tEXt") return std::string{rest};
    if (rest.size() < 4) return std::nullopt;
    if (type == "zTXt") return inflatedText(rest.substr(1));
    // iTXt has a compression flag and method, then a language and a translated keyword that each end with a zero byte.
    const std::size_t language = rest.find('\0', 2);
    const std::size_t end = language == std::string_view::npos ? language : rest.find('\0', language + 1);
    if (end == std::string_view::npos) return std::nullopt;
    return rest[0] == 0 ? std::string{rest.substr(end + 1)} : inflatedText(rest.substr(end + 1));
}

}  // namespace

void writePhoto(const std::filesystem::path& target, glm::ivec2 size, std::span<const std::uint8_t> rgb,
                const WorldSnapshot& snapshot) {
    RIDGELINE_ASSERT(std::ssize(rgb) == std::ptrdiff_t{3} * size.x * size.y);
    io::requireWritable(target, inputsOf(snapshot.world));
    io::PngWriter png{target, size.x, size.y};
    png.addText(std::string{photoKeyword}, sharedWorldText(snapshot, Wording::complete));
    png.write(rgb);
    png.commit();
}

std::filesystem::path newPhotoPath(std::string_view ending) {
    const std::filesystem::path folder = platform::photosFolder();
    std::error_code cause;
    if (!folder.empty()) std::filesystem::create_directories(folder, cause);
    if (cause) throw std::runtime_error{fmt::format("cannot make {}: {}", folder.string(), cause.message())};
    // A photo may still be on its way to the disk when the next is taken.
    static std::atomic<int> taken = 0;
    const std::string now = fmt::format("{:%Y-%m-%d-%H%M%S}", platform::localTime());
    for (;;) {
        std::filesystem::path path = folder / fmt::format("ridgeline-{}-{}{}", now, ++taken, ending);
        if (!std::filesystem::exists(path, cause)) return path;
    }
}

std::optional<Description> readPhoto(std::istream& png, const std::string& source) {
    const std::string keywordPrefix = std::string{photoKeyword} + '\0';
    std::string signature(io::pngSignature.size(), '\0');
    png.read(signature.data(), std::ssize(signature));
    if (signature != io::pngSignature) return std::nullopt;
    io::PngChunkReader chunks{png};
    for (int chunk = 0; chunk < maxChunks; ++chunk) {
        if (!chunks.next()) throw InputError{source + " is cut off"};
        const std::string& type = chunks.type();
        if (type == "IEND") break;
        const bool isText = type == "iTXt" || type == "tEXt" || type == "zTXt";
        if (!isText || chunks.read(keywordPrefix.size()) != keywordPrefix) continue;
        const std::string rest = chunks.read(largestEditedFile);
        const bool intact = chunks.unread() == 0 && chunks.verify() == io::PngChunkReader::Integrity::intact;
        const std::optional<std::string> text = intact ? chunkText(type, rest) : std::nullopt;
        if (!text) throw InputError{"the world inside " + source + " is damaged or cut off"};
        Description description = readWorld(*text, "the world inside " + source);
        description.shared = true;
        return description;
    }
    return std::nullopt;
}

}  // namespace ridgeline::world
