// What a user can say about a heightmap, as text.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/text.hpp"
#include "import/heightmap_readers.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::importer {
namespace {

constexpr std::array<std::string_view, 6> sampleTypeNames{"u8", "u16le", "u16be", "i16le", "i16be", "f32le"};

RawLayout layoutFrom(std::string_view name, std::string_view text) {
    const auto [sides, kind] = io::splitInTwo(name, text, ":", "WxH:TYPE, such as 1025x1025:u16le");
    const glm::ivec2 size = io::sizeFrom(name, sides, maxSamplesPerSide);
    const std::size_t type = indexAmong(kind, {sampleTypeNames.begin(), sampleTypeNames.end()}, name);
    return {size.x, size.y, static_cast<SampleType>(type)};
}

std::string crsFrom(std::string_view name, std::string_view text) {
    std::string code;
    for (const char letter : text) {
        if (letter != ' ') code += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    if (code.find(':') == std::string::npos) code.insert(0, "EPSG:");
    if (isCrsCode(code)) return code;
    throw InputError{
        fmt::format("{}: {} is not a code such as EPSG:27700; for a system that has none, put its .prj "
                    "beside the file",
                    name, inQuotes(text))};
}

}  // namespace

bool isCrsCode(std::string_view text) {
    constexpr std::array<std::string_view, 4> authorities{"EPSG:", "ESRI:", "IGNF:", "IAU_2015:"};
    const auto isPlain = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '+'; };
    return std::ranges::any_of(authorities, [&](std::string_view start) {
        return text.starts_with(start) && text != start && std::ranges::all_of(text.substr(start.size()), isPlain) &&
               (start == "IGNF:" || std::isdigit(static_cast<unsigned char>(text[start.size()])) != 0);
    });
}

Range rangeFrom(std::string_view name, std::string_view text) {
    const auto [low, high] = io::splitInTwo(name, text, ",", "MIN,MAX, such as -20,1450.5");
    const Range range{io::numberWithin(name, low, -maxHeightMetres, maxHeightMetres),
                      io::numberWithin(name, high, -maxHeightMetres, maxHeightMetres)};
    if (range.low >= range.high) {
        throw InputError{fmt::format("{}: MIN, {}, must be less than MAX, {}", name, range.low, range.high)};
    }
    return range;
}

std::string layoutText(const RawLayout& layout) {
    return fmt::format("{}x{}:{}", layout.columns, layout.rows,
                       sampleTypeNames.at(static_cast<std::size_t>(layout.type)));
}

std::vector<std::filesystem::path> HeightmapSource::paths() const {
    std::vector<std::filesystem::path> all{path};
    all.insert(all.end(), extraPaths.begin(), extraPaths.end());
    return all;
}

void HeightmapSource::set(std::string_view key, std::string_view name, std::string_view text) {
    const std::string_view known = keys.at(indexAmong(key, {keys.begin(), keys.end()}, name));
    if (known == "cell") {
        cell = io::numberWithin(name, text, minCellMetres, maxCellMetres);
    } else if (known == "range") {
        range = rangeFrom(name, text);
    } else if (known == "raw") {
        raw = layoutFrom(name, text);
    } else if (known == "crs") {
        crs = crsFrom(name, text);
    } else if (lowered(text) == "gray") {
        encoding = Encoding::grey;
    } else {
        encoding = static_cast<Encoding>(indexAmong(text, {encodingNames.begin(), encodingNames.end()}, name));
    }
}

std::vector<std::pair<std::string_view, std::string>> HeightmapSource::settings() const {
    std::vector<std::pair<std::string_view, std::string>> all;
    if (cell) all.emplace_back("cell", fmt::format("{}", *cell));
    if (range) all.emplace_back("range", fmt::format("{},{}", range->low, range->high));
    if (encoding) all.emplace_back("encoding", encodingNames.at(static_cast<std::size_t>(*encoding)));
    if (raw) all.emplace_back("raw", layoutText(*raw));
    if (!crs.empty()) all.emplace_back("crs", crs);
    return all;
}

}  // namespace ridgeline::importer
