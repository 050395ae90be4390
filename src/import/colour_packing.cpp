#include "import/colour_packing.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/assert.hpp"

namespace ridgeline::importer {
namespace {

template <class Sample>
bool hasOpaquePixel(std::span<const Sample> rgba) {
    for (std::size_t k = 3; k < rgba.size(); k += 4) {
        if (rgba[k] != 0) return true;
    }
    return false;
}

/// Statistics of a picture's colours, from which its encoding is guessed.
struct ColourCensus {
    std::array<std::size_t, 256> reds{};
    std::size_t count = 0;
    bool grey = true;
    /// Steps of one in red where green wraps the other way, as a packed number's does, less those where it does not.
    std::int64_t carries = 0;

    /// How many pixels have a red outside `low` to `high`.
    [[nodiscard]] std::size_t outside(std::size_t low, std::size_t high) const {
        std::size_t found = count;
        for (std::size_t red = low; red <= high; ++red) found -= reds[red];
        return found;
    }
};

template <class Sample>
ColourCensus censusOf(std::span<const Sample> rgba, bool opaqueOnly) {
    ColourCensus census;
    for (std::size_t k = 0; k < rgba.size(); k += 4) {
        if (opaqueOnly && rgba[k + 3] == 0) continue;
        census.grey = census.grey && rgba[k] == rgba[k + 1] && rgba[k] == rgba[k + 2];
        ++census.reds.at(rgba[k]);
        ++census.count;
        if (k == 0 || std::abs(rgba[k] - rgba[k - 4]) != 1) continue;
        constexpr int leastGreenWrap = 16;
        const int redStep = rgba[k] - rgba[k - 4];
        const int greenStep = rgba[k + 1] - rgba[k - 3];
        census.carries += redStep * greenStep < -leastGreenWrap ? 1 : -1;
    }
    return census;
}

/// Tells heights that are packed into colours from a picture that is merely tinted. Every height on Earth has a red of
/// 0 to 2 in Terrain-RGB, and of 84 to 163 in Terrarium. Up to `strays` pixels may lie outside those.
std::optional<Encoding> encodingOf(const ColourCensus& census, std::size_t strays) {
    if (census.grey) return Encoding::grey;
    if (census.outside(0, 2) <= strays && census.reds[1] + census.reds[2] > 0) return Encoding::terrainRgb;
    // Nearly every pixel has the same red, so there may be no carry to see.
    const bool narrow = std::ranges::max(census.reds) + strays >= census.count;
    if (census.outside(84, 163) <= strays && census.carries >= (strays == 0 || narrow ? 0 : 1))
        return Encoding::terrarium;
    return std::nullopt;
}

}  // namespace

template <class Sample>
Encoding chooseEncoding(std::optional<Encoding> given, std::span<const Sample> rgba, DecodedHeightmap& decoded) {
    if (given) return *given;
    std::optional<Encoding> found = encodingOf(censusOf(rgba, /*opaqueOnly=*/false), /*strays=*/0);
    if (!found) {
        // Try again without the transparent pixels, and allowing one stray in 200.
        const ColourCensus opaque = censusOf(rgba, hasOpaquePixel(rgba));
        found = encodingOf(opaque, opaque.count / 200);
        if (found == Encoding::grey) return *found;
    }
    if (found != Encoding::grey) {
        decoded.notes.push_back(
            fmt::format("its colours were read as {}; --heightmap-encoding says otherwise",
                        found ? encodingNames.at(static_cast<std::size_t>(*found)) : "their brightness"));
    }
    return found.value_or(Encoding::grey);
}

template <class Sample>
void unpackColours(std::span<const Sample> rgba, Encoding encoding, std::span<float> values) {
    RIDGELINE_ASSERT(rgba.size() == 4 * values.size());
    constexpr double gsiVoid = 1 << 23;
    const bool alphaCounts = encoding != Encoding::grey && hasOpaquePixel(rgba);
    for (std::size_t k = 0; k < values.size(); ++k) {
        const double red = rgba[4 * k];
        const double green = rgba[4 * k + 1];
        const double blue = rgba[4 * k + 2];
        const double whole = red * 65536 + green * 256 + blue;
        double height = 0;
        switch (encoding) {
        case Encoding::grey: height = (299 * red + 587 * green + 114 * blue) / 1000; break;  // Rec. 601 luma.
        case Encoding::terrarium: height = red * 256 + green + blue / 256 - 32768; break;
        case Encoding::terrainRgb: height = whole / 10 - 10000; break;
        case Encoding::gsi:
            // Signed 24-bit centimetres, in which 2^23 means no data.
            height = whole == gsiVoid ? std::nan("") : (whole - (whole > gsiVoid ? 2 * gsiVoid : 0)) / 100;
            break;
        }
        values[k] = alphaCounts && rgba[4 * k + 3] == 0 ? std::nanf("") : static_cast<float>(height);
    }
}

void describeEncoding(Encoding encoding, DecodedHeightmap& decoded) {
    if (encoding == Encoding::grey) return;
    decoded.inMetres = decoded.wasColourEncoded = true;
    // The numbers are metres, so none stands for white.
    decoded.whiteLevel = 0;
    decoded.valueStep = encoding == Encoding::terrarium ? 1.0 / 256 : (encoding == Encoding::gsi ? 0.01 : 0.1);
}

void throwEncodingNeedsColour() {
    throw InputError{"that --heightmap-encoding is for 8-bit colour pictures, and this is not one"};
}

template Encoding chooseEncoding(std::optional<Encoding>, std::span<const std::uint8_t>, DecodedHeightmap&);
template Encoding chooseEncoding(std::optional<Encoding>, std::span<const std::uint16_t>, DecodedHeightmap&);
template void unpackColours(std::span<const std::uint8_t>, Encoding, std::span<float>);
template void unpackColours(std::span<const std::uint16_t>, Encoding, std::span<float>);

}  // namespace ridgeline::importer
