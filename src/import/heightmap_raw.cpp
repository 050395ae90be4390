// Heightmaps that are plain rows of numbers: RAW, SRTM and PGM.
#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "core/text.hpp"
#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {
namespace {

using terrain::HeightGrid;

std::size_t bytesOf(SampleType type) {
    if (type == SampleType::u8) return 1;
    return type == SampleType::f32le ? 4 : 2;
}

std::uint64_t bytesOf(const RawLayout& layout) {
    return static_cast<std::uint64_t>(layout.columns) * static_cast<std::uint64_t>(layout.rows) * bytesOf(layout.type);
}

/// Decodes one sample. In the name of a type, "le" is little-endian and "be" is big-endian.
float numberAt(const std::uint8_t* bytes, SampleType type) {
    if (type == SampleType::u8) return bytes[0];
    const auto word = [&](int high, int low) { return static_cast<std::uint16_t>(bytes[high] << 8U | bytes[low]); };
    if (type == SampleType::f32le) return std::bit_cast<float>(std::uint32_t{word(3, 2)} << 16U | word(1, 0));
    const std::uint16_t bits = type == SampleType::u16le || type == SampleType::i16le ? word(1, 0) : word(0, 1);
    if (type == SampleType::u16le || type == SampleType::u16be) return bits;
    // -32768 is SRTM's mark of a void.
    return bits == 0x8000 ? std::nanf("") : static_cast<float>(static_cast<std::int16_t>(bits));
}

DecodedHeightmap readRows(const Input& input, const RawLayout& layout) {
    const SampleType type = layout.type;
    DecodedHeightmap decoded{.grid = {layout.columns, layout.rows}, .valueStep = type == SampleType::f32le ? 0.0 : 1.0};
    // Unsigned numbers are shades up to the white level. Signed numbers and floats are metres.
    if (type == SampleType::u8) decoded.whiteLevel = 255;
    if (type == SampleType::u16le || type == SampleType::u16be) decoded.whiteLevel = 65535;
    decoded.inMetres = !decoded.hasWhiteLevel();
    const std::size_t size = bytesOf(type);
    std::vector<std::uint8_t> row(static_cast<std::size_t>(layout.columns) * size);
    float* next = decoded.grid.values.data();
    for (int j = 0; j < layout.rows; ++j) {
        input.read(row);
        for (std::size_t at = 0; at < row.size(); at += size) *next++ = numberAt(&row[at], type);
    }
    return decoded;
}

/// The side of the square that so many bytes would fill, or 0.
std::uint64_t sideOf(std::uint64_t bytes, SampleType type) {
    const std::uint64_t count = bytes / bytesOf(type);
    const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(static_cast<double>(count))));
    return side * side * bytesOf(type) == bytes ? side : 0;
}

/// The mean absolute difference between values `stride` apart, each passed through `view`. Large grids are subsampled.
template <class View>
double roughness(const std::vector<float>& values, std::size_t stride, const View& view) {
    // A prime count and an odd skip keep the samples from lining up in one column.
    constexpr std::size_t samplesWanted = 20011;
    const std::size_t skip = values.size() / samplesWanted | 1U;
    double sum = 0;
    double count = 0;
    for (std::size_t k = stride; k < values.size(); k += skip, ++count)
        sum += double{std::abs(view(values[k]) - view(values[k - stride]))};
    return sum / count;
}

/// Another layout of the same bytes that would make far smoother land, if there is one.
std::optional<RawLayout> likelierLayoutThan(const RawLayout& square, const HeightGrid& grid) {
    constexpr int smallestSideToJudge = 16;
    if (square.columns < smallestSideToJudge) return std::nullopt;
    const auto plain = [](float value) { return value; };
    if (square.type == SampleType::u16le) {
        // Try the other byte order.
        const auto swapped = [](float value) {
            return static_cast<float>(std::rotl(static_cast<std::uint16_t>(value), 8));
        };

        constexpr int leastSuspectRoughness = 400;
        constexpr int timesSmootherIfSwapped = 8;
        const double rough = roughness(grid.values, 1, plain);
        if (rough > leastSuspectRoughness && roughness(grid.values, 1, swapped) * timesSmootherIfSwapped < rough)
            return RawLayout{square.columns, square.rows, SampleType::u16be};
        // Values near both ends of the range, with none between, suggest signed numbers.
        const auto any = [&](float from, float to) {
            return std::ranges::any_of(grid.values, [=](float value) { return value >= from && value < to; });
        };
        if (!any(16384, 49152) && any(0, 16384) && any(49152, 65535))
            return RawLayout{square.columns, square.rows, SampleType::i16le};
    }
    const auto side = static_cast<std::size_t>(square.columns);
    // Try longer rows: with the right width, each sample is close to the one above it.
    constexpr int timesSmootherIfWider = 4;
    for (const int times : {2, 3, 4}) {
        const std::size_t wider = side * static_cast<std::size_t>(times);
        if (side * side % wider == 0 &&
            roughness(grid.values, wider, plain) * timesSmootherIfWider < roughness(grid.values, side, plain))
            return RawLayout{square.columns * times, square.rows / times, square.type};
    }
    return std::nullopt;
}

constexpr std::string_view askForLayout =
    "give --heightmap-raw=WxH:TYPE, where TYPE is u8, u16le, u16be, i16le, i16be or f32le";

/// The next whole number of a PGM file, past spaces and comments, or -1 at the end. It eats the character after it.
std::int64_t nextNumber(std::streambuf& text) {
    constexpr int end = std::streambuf::traits_type::eof();
    const auto take = [&] {
        int letter = text.sbumpc();
        if (letter != '#') return letter;
        while (letter != '\n' && letter != '\r' && letter != end) letter = text.sbumpc();
        return letter;
    };
    const auto isSpace = [](int letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    int letter = take();
    while (isSpace(letter)) letter = take();
    if (letter == end) return -1;
    std::int64_t number = 0;
    for (; letter >= '0' && letter <= '9' && number < 1'000'000'000'000; letter = take())
        number = number * 10 + letter - '0';
    if (!isSpace(letter) && letter != end) throw InputError{"the PGM holds something other than whole numbers"};
    return number;
}

DecodedHeightmap readTextRows(const Input& input, const RawLayout& layout) {
    DecodedHeightmap decoded{.grid = {layout.columns, layout.rows}};
    for (float& value : decoded.grid.values) {
        value = static_cast<float>(nextNumber(*input.stream.rdbuf()));
        if (value < 0) throw InputError{"the file is cut off"};
    }
    return decoded;
}

/// The middle of the tile, from a name such as N44E033.
std::optional<LatLon> tileCentreFromName(const std::string& name) {
    const auto digits = [&](std::size_t at, std::size_t count) {
        return name.substr(at, count).find_first_not_of("0123456789") == std::string::npos;
    };
    for (std::size_t at = 0; at + 7 <= name.size(); ++at) {
        if ((name[at] != 'n' && name[at] != 's') || (name[at + 3] != 'e' && name[at + 3] != 'w')) continue;
        if (!digits(at + 1, 2) || !digits(at + 4, 3)) continue;
        const double middle = (name[at] == 'n' ? 1 : -1) * std::stoi(name.substr(at + 1, 2)) + 0.5;
        if (std::abs(middle) < 90)
            return LatLon{middle, (name[at + 3] == 'e' ? 1 : -1) * std::stoi(name.substr(at + 4, 3)) + 0.5};
    }
    return std::nullopt;
}

}  // namespace

DecodedHeightmap readRaw(const Input& input, const RawLayout& layout) {
    if (input.size != bytesOf(layout)) {
        throw InputError{fmt::format("{} takes {} bytes, but the file has {}; it is cut off, or laid out otherwise",
                                     layoutText(layout), bytesOf(layout), input.size)};
    }
    return readRows(input, layout);
}

DecodedHeightmap readSquareRaw(const Input& input, std::string_view ending) {
    std::vector<SampleType> types{SampleType::u16le, SampleType::u8, SampleType::f32le};
    if (ending != ".raw") types = {ending == ".r32" ? SampleType::f32le : SampleType::u16le};
    std::erase_if(types, [&](SampleType type) { return sideOf(input.size, type) == 0; });
    if (types.empty()) {
        throw InputError{
            fmt::format("{} bytes make no square, so it is cut off or oblong; {}", input.size, askForLayout)};
    }
    requireSize(sideOf(input.size, types.back()), sideOf(input.size, types.back()));
    const auto squareOf = [&](SampleType type) {
        const auto side = static_cast<int>(sideOf(input.size, type));
        return RawLayout{side, side, type};
    };
    const RawLayout guess = squareOf(types.front());
    const auto ambiguous = [&](const RawLayout& other) {
        return InputError{fmt::format("its layout is ambiguous: it could be {} or {}; {}", layoutText(other),
                                      layoutText(guess), askForLayout)};
    };
    if (types.size() > 1) throw ambiguous(squareOf(types.back()));
    DecodedHeightmap decoded = readRows(input, guess);
    if (const std::optional<RawLayout> other = likelierLayoutThan(guess, decoded.grid)) throw ambiguous(*other);
    if (ending == ".raw") decoded.notes.push_back("read as " + layoutText(guess) + "; --heightmap-raw says otherwise");
    return decoded;
}

DecodedHeightmap readHgt(const Input& input, std::string_view name) {
    // The last is of the far north and south, where a tile has half the columns.
    constexpr std::array<RawLayout, 3> layouts{
        {{1201, 1201, SampleType::i16be}, {3601, 3601, SampleType::i16be}, {1801, 3601, SampleType::i16be}}};
    const auto* layout = std::ranges::find(layouts, input.size, [](const RawLayout& each) { return bytesOf(each); });
    if (layout == layouts.end()) {
        throw InputError{fmt::format(
            "an SRTM tile has 2884802, 12970802 or 25934402 bytes, and this has {}; if it is not cut off, {}",
            input.size, askForLayout)};
    }
    DecodedHeightmap decoded = readRows(input, *layout);
    const std::optional<LatLon> middle = tileCentreFromName(lowered(name));
    const glm::dvec2 step = 1.0 / glm::dvec2{layout->columns - 1, layout->rows - 1};
    decoded.cellMetres = cellDegreesToMetres(step, middle.value_or(LatLon{}).latitude);
    if (middle)
        decoded.mapFrame = {{middle->longitude - 0.5, middle->latitude + 0.5},
                            {step.x, 0},
                            {0, -step.y},
                            std::string{wgs84LonLatSystem}};
    if (!middle)
        decoded.notes.emplace_back("its name gives no latitude, as N44E033.hgt does, so cells are not narrowed");
    return decoded;
}

DecodedHeightmap readPgm(const Input& input) {
    std::array<std::uint8_t, 2> magic{};
    input.read(magic);
    // P2 holds its numbers as text, and P5 as bytes.
    const bool plain = magic[1] == '2';
    std::streambuf& text = *input.stream.rdbuf();
    const std::int64_t columns = nextNumber(text);
    const std::int64_t rows = nextNumber(text);
    const std::int64_t white = nextNumber(text);
    if (white < 0) throw InputError{"the file is cut off within its header"};
    requireSize(static_cast<std::uint64_t>(columns), static_cast<std::uint64_t>(rows));
    if (white < 1 || white > 65535) throw InputError{fmt::format("its maximum value, {}, is not 1 to 65535", white)};

    const RawLayout layout{static_cast<int>(columns), static_cast<int>(rows),
                           white > 255 && !plain ? SampleType::u16be : SampleType::u8};
    const std::uint64_t left = input.size - static_cast<std::uint64_t>(input.stream.tellg());
    if (left < bytesOf(layout)) {
        throw InputError{
            fmt::format("the file is cut off: {} bytes are too few for {}x{} samples", left, columns, rows)};
    }
    // A header that was written on Windows ends in two characters.
    if (left == bytesOf(layout) + 1) {
        input.stream.seekg(-1, std::ios::cur);
        if (input.stream.get() == '\r' && input.stream.peek() == '\n') input.stream.get();
    }
    DecodedHeightmap decoded = plain ? readTextRows(input, layout) : readRows(input, layout);
    decoded.whiteLevel = static_cast<double>(white);
    if (const double most = double{std::ranges::max(decoded.grid.values)}; most > decoded.whiteLevel) {
        throw InputError{fmt::format("it holds {}, which is more than its maximum value, {}", most, white)};
    }
    return decoded;
}

}  // namespace ridgeline::importer
