#include "map/map_paint.hpp"

#include <algorithm>
#include <glm/glm.hpp>

#include "core/assert.hpp"
#include "map/map_overlay.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::map {
namespace {

using terrain::Channel;
using terrain::Raster;

constexpr glm::vec3 meadow{0.6f, 0.7f, 0.42f};
constexpr glm::vec3 upland{0.68f, 0.66f, 0.5f};
constexpr glm::vec3 forest{0.33f, 0.52f, 0.31f};
constexpr glm::vec3 desert{0.88f, 0.74f, 0.5f};
constexpr glm::vec3 rock{0.64f, 0.61f, 0.57f};
constexpr glm::vec3 snow{0.95f, 0.96f, 0.98f};
constexpr glm::vec3 shallows{0.36f, 0.63f, 0.8f};
constexpr glm::vec3 deeps{0.13f, 0.3f, 0.52f};

constexpr Swatch water{"water", {62, 118, 176}};
constexpr std::array bandSwatches{water, Swatch{"sand", {226, 208, 152}}, Swatch{"grass", {104, 160, 84}},
                                  Swatch{"rock", {134, 122, 110}}, Swatch{"snow", {244, 246, 250}}};
constexpr std::array regionSwatches{water, Swatch{"meadow", {164, 196, 108}}, Swatch{"forest", {58, 118, 72}},
                                    Swatch{"desert", {228, 190, 122}}, Swatch{"snow", {240, 244, 248}}};

/// Where sand, grass and rock end, as shares of the way from the sea to the top.
constexpr std::array bandTops{0.02f, 0.33f, 0.66f};

/// The sample spacing to ask of the terrain, for pixels of `cell` metres. 0 is full detail.
double spacingFor(double cell) { return cell <= 1 ? 0 : cell * 0.7; }

glm::vec3 colourOf(const Swatch& swatch) {
    return glm::vec3{swatch.colour[0], swatch.colour[1], swatch.colour[2]} / 255.0f;
}

/// One sample, with those on its four sides.
struct MapSample {
    const Raster& raster;
    int i;
    int j;

    [[nodiscard]] float operator[](Channel channel) const { return raster.at(channel, i, j); }
    [[nodiscard]] float height(int east = 0, int south = 0) const {
        return raster.at(Channel::height, i + east, j + south);
    }
    [[nodiscard]] float depth(int east = 0, int south = 0) const {
        return raster.at(Channel::water, i + east, j + south) - height(east, south);
    }

    /// The gradient, in metres of height per sample, toward the east and the south.
    [[nodiscard]] glm::vec2 rise() const {
        return glm::vec2{height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1)} / 2.0f;
    }
};

/// The share of a pixel that is under water, so that shores are smooth.
float wetShare(const MapSample& pixel) {
    const float here = pixel.depth();
    // The distance in pixels to the nearest shore, interpolated toward each neighbour on the other side of it.
    float nearest = 0.5f;
    for (const float beside : {pixel.depth(1, 0), pixel.depth(-1, 0), pixel.depth(0, 1), pixel.depth(0, -1)}) {
        if ((beside > 0) != (here > 0)) nearest = std::min(nearest, here / (here - beside));
    }
    return here > 0 ? 0.5f + nearest : 0.5f - nearest;
}

glm::vec3 shadedColour(const MapSample& pixel, float cell) {
    const float depth = std::max(0.0f, pixel.depth());
    constexpr float halfDarkDepthMetres = 25;
    const glm::vec3 sea = glm::mix(shallows, deeps, depth / (depth + halfDarkDepthMetres));
    const float wet = wetShare(pixel);
    if (wet >= 1) return sea;

    const glm::vec3 normal = glm::normalize(glm::vec3{-pixel.rise().x, cell, -pixel.rise().y});
    // The snow channel rises with cold: the ground turns to upland first, and is white from about 0.5.
    const float cold = pixel[Channel::snow];
    glm::vec3 colour = glm::mix(meadow, upland, glm::smoothstep(0.0f, 0.4f, cold));
    colour = glm::mix(colour, forest, pixel[Channel::forest]);
    colour = glm::mix(colour, desert, pixel[Channel::desert] * (1 - 0.6f * pixel[Channel::damp]));
    colour = glm::mix(colour, rock, glm::smoothstep(0.17f, 0.32f, 1 - normal.y) * 0.8f);
    colour = glm::mix(colour, snow, glm::smoothstep(0.46f, 0.56f, cold));

    // The hill shading is lit from the north-west, as is usual on maps, and its shadows are bluish.
    constexpr glm::vec3 towardSun{-0.55f, 0.63f, -0.55f};
    constexpr glm::vec3 ambient{0.38f, 0.4f, 0.47f};
    constexpr glm::vec3 sunlight{0.84f, 0.81f, 0.71f};
    const float sun = std::max(0.0f, glm::dot(normal, towardSun));
    colour *= ambient + sunlight * sun;
    colour = glm::mix(colour, shallows * 0.85f, std::min(1.0f, 1.6f * std::sqrt(pixel[Channel::stream])));
    return glm::mix(colour, sea, wet);
}

glm::vec3 greyColour(const MapSample& pixel, const MapLook& look) {
    const float span = look.range.high - look.range.low;
    const float grey = span > 0 ? (pixel.height() - look.range.low) / span : 0.5f;
    return look.tintsWater && pixel.depth() > 0 ? deeps * (0.55f + 2 * std::max(0.0f, grey)) : glm::vec3{grey};
}

glm::vec3 bandColour(const MapSample& pixel, float foot, float top) {
    if (pixel.depth() > 0) return colourOf(water);
    constexpr float leastSpanMetres = 20.0f;
    const float share = (pixel.height() - foot) / std::max(top - foot, leastSpanMetres);
    const auto passed = static_cast<std::size_t>(std::ranges::upper_bound(bandTops, share) - bandTops.begin());
    return colourOf(bandSwatches.at(1 + passed));
}

glm::vec3 regionColour(const MapSample& pixel) {
    return colourOf(regionSwatches.at(pixel.depth() > 0 ? 0 : 1 + static_cast<std::size_t>(pixel[Channel::region])));
}

/// How much of a pixel a contour line covers. Every fifth is bolder, and all fade where they would run together.
float contourInk(const MapSample& pixel, float interval) {
    const float line = std::round(pixel.height() / interval);
    const float rise = glm::length(pixel.rise());
    if (pixel.depth() > 0 || rise <= 0) return 0;
    const bool bold = std::fmod(line, 5.0f) == 0;
    // Height from the contour, divided by the gradient, is distance from it in pixels.
    const float pixelsAway = std::abs(pixel.height() - line * interval) / rise;
    const float room = glm::smoothstep(1.5f, 3.5f, interval * (bold ? 5 : 1) / rise);
    return std::clamp((bold ? 1.15f : 0.9f) - pixelsAway, 0.0f, 1.0f) * (bold ? 0.8f : 0.55f) * room;
}

}  // namespace

std::span<const Swatch> legendOf(MapStyle style) {
    if (style == MapStyle::bands) return bandSwatches;
    if (style == MapStyle::regions) return regionSwatches;
    return {};
}

MapRows paintMap(const Terrain& terrain, const raster::Area& area, raster::Band band, const MapLook& look,
                 const jobs::CancelToken& cancelled) {
    RIDGELINE_ASSERT(area.pixels > 0 && band.rows >= 0);
    Raster raster;
    // {area, first sample, size}: the band with one more sample all round, for slopes and shores.
    const raster::RasterWindow bordered{area, {-1, band.firstRow - 1}, {area.pixels + 2, band.rows + 2}};
    constexpr double coarsestEarthworkCell = 2;
    // Earthworks too small to see are not worth routing roads for.
    const Terrain land = area.cell <= coarsestEarthworkCell ? terrain : terrain::withoutEarthworks(terrain);
    if (look.style == MapStyle::grey || look.style == MapStyle::bands) {
        raster::sampleWindow(land, bordered, spacingFor(area.cell), {Channel::height, Channel::water}, raster,
                             cancelled);
    } else {
        raster::sampleWindow(land, bordered, spacingFor(area.cell),
                             {Channel::height, Channel::water, Channel::stream, Channel::damp, Channel::forest,
                              Channel::desert, Channel::snow, Channel::region},
                             raster, cancelled);
    }
    const float foot = std::max(look.range.low, static_cast<float>(terrain::landOf(terrain).seaLevel));
    const auto plainColour = [&](const MapSample& pixel) {
        if (look.style == MapStyle::grey) return greyColour(pixel, look);
        if (look.style == MapStyle::bands) return bandColour(pixel, foot, look.range.high);
        return look.style == MapStyle::regions ? regionColour(pixel)
                                               : shadedColour(pixel, static_cast<float>(area.cell));
    };
    // Brown would be lost in the dark of a grey map.
    const glm::vec3 ink = look.style == MapStyle::grey ? glm::vec3{0.9f, 0.45f, 0.1f} : glm::vec3{0.33f, 0.19f, 0.08f};
    MapRows rows;
    for (int j = 1; j <= band.rows; ++j) {
        for (int i = 1; i <= area.pixels; ++i) {
            const MapSample pixel{raster, i, j};
            glm::vec3 colour = glm::clamp(plainColour(pixel), 0.0f, 1.0f);
            if (look.contourInterval > 0)
                colour = glm::mix(colour, ink, contourInk(pixel, static_cast<float>(look.contourInterval)));
            const glm::u8vec3 bytes{colour * 255.0f + 0.5f};
            rows.colours.insert(rows.colours.end(), {bytes.r, bytes.g, bytes.b});
            rows.dry.push_back(pixel.depth() > 0 ? 0 : 1);
        }
    }
    if (look.roads) drawRoads(terrain, area, band, rows.colours);
    return rows;
}

terrain::HeightRange heightRangeOf(const Terrain& terrain, raster::Area area) {
    constexpr int most = 513;
    if (area.pixels > most) area = {area.centre, area.cell * (area.pixels - 1) / (most - 1), most};
    Raster raster;
    raster.sample(*terrain::landOf(terrain::withoutEarthworks(terrain)).ground, raster::RasterWindow{area}.grid(),
                  spacingFor(area.cell), {Channel::height});
    const auto [low, high] =
        std::minmax_element(raster.row(Channel::height, 0), raster.row(Channel::height, area.pixels));
    return {*low, *high};
}

terrain::HeightRange worldHeightRange(const Terrain& terrain) {
    // Endless land has no extent.
    const std::optional<Box> box = terrain::landOf(terrain).extent;
    if (!box) return {-200, static_cast<float>(terrain::landOf(terrain).peakHeight)};
    constexpr int samples = 129;
    const double width = std::max(box->east - box->west, box->south - box->north);
    return heightRangeOf(
        terrain, {{(box->west + box->east) / 2, (box->north + box->south) / 2}, width / (samples - 1), samples});
}

double roundFigureAbove(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double figure : {1.0, 2.0, 5.0}) {
        if (figure * power >= value) return figure * power;
    }
    return 10 * power;
}

}  // namespace ridgeline::map
