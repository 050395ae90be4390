#include "map/map_overlay.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <algorithm>

#include "terrain/places/place_index.hpp"

namespace ridgeline::map {
namespace {

constexpr double coarsestHouses = 4;  ///< Metres in a pixel.

/// How much of each pixel of a band some shapes cover. Whole numbers are the pixels' centres.
class Stencil {
public:
    Stencil(glm::ivec2 from, glm::ivec2 size)
        : from_(from), size_(size), cover_(static_cast<std::size_t>(size.x * size.y)) {}

    /// Adds an anti-aliased shape that lies between `low` and `high`. `outside` is its signed distance function: the
    /// pixels from a point to its edge, negative within it.
    template <class Distance>
    void add(glm::dvec2 low, glm::dvec2 high, const Distance& outside) {
        const glm::dvec2 end{from_ + size_};
        const glm::ivec2 first{glm::clamp(glm::floor(low) - 1.0, glm::dvec2{from_}, end)};
        const glm::ivec2 last{glm::clamp(glm::ceil(high) + 2.0, glm::dvec2{from_}, end)};
        for (int y = first.y; y < last.y; ++y) {
            for (int x = first.x; x < last.x; ++x) {
                float& cover = cover_[static_cast<std::size_t>((y - from_.y) * size_.x + x - from_.x)];
                cover = std::max(cover, static_cast<float>(std::min(1.0, 0.5 - outside(glm::dvec2{x, y}))));
            }
        }
    }

    /// Adds a line with round ends, whose half width is `reach` pixels.
    void addLine(glm::dvec2 a, glm::dvec2 b, double reach) {
        add(glm::min(a, b) - reach, glm::max(a, b) + reach, [&](glm::dvec2 point) {
            const double along = glm::dot(point - a, b - a) / std::max(glm::dot(b - a, b - a), 1e-12);
            return glm::distance(point, glm::mix(a, b, std::clamp(along, 0.0, 1.0))) - reach;
        });
    }

    /// Adds a convex, clockwise polygon, with its edges moved outward by `grown` pixels.
    void addPolygon(const std::vector<glm::dvec2>& corners, double grown) {
        glm::dvec2 low = corners.front();
        glm::dvec2 high = low;
        for (const glm::dvec2 corner : corners) {
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
        add(low - 2 * std::abs(grown), high + 2 * std::abs(grown), [&](glm::dvec2 point) {
            double outside = -1e9;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const glm::dvec2 edge = glm::normalize(corners[(i + 1) % corners.size()] - corners[i]);
                outside = std::max(outside, glm::dot(point - corners[i], {edge.y, -edge.x}));
            }
            return outside - grown;
        });
    }

    /// Blends `colour` into the band's pixels, in proportion to their coverage.
    void paint(Colour colour, float opacity, int columns, raster::Band band, raster::Bytes& colours) const {
        for (std::size_t i = 0; i < cover_.size(); ++i) {
            const glm::ivec2 at =
                from_ + glm::ivec2{static_cast<int>(i) % size_.x, static_cast<int>(i) / size_.x - band.firstRow};
            if (cover_[i] <= 0 || at.x < 0 || at.x >= columns || at.y < 0 || at.y >= band.rows) continue;
            std::uint8_t* pixel = &colours[3 * static_cast<std::size_t>(at.y * columns + at.x)];
            const glm::vec3 mixed =
                glm::mix(glm::vec3{pixel[0], pixel[1], pixel[2]}, glm::vec3{colour}, cover_[i] * opacity);
            for (int part = 0; part < 3; ++part) pixel[part] = static_cast<std::uint8_t>(std::lround(mixed[part]));
        }
    }

private:
    glm::ivec2 from_;
    glm::ivec2 size_;
    std::vector<float> cover_;
};

/// Decodes UTF-8 into code points, without validating it.
std::vector<int> lettersOf(std::string_view words) {
    std::vector<int> letters;
    for (const char each : words) {
        const int byte = static_cast<unsigned char>(each);
        // A continuation byte, 10xxxxxx, adds six bits to the last code point.
        if (byte / 64 == 2 && !letters.empty()) {
            letters.back() = letters.back() * 64 + byte % 64;
        } else {
            letters.push_back(byte < 0x80 ? byte : byte % (byte < 0xe0 ? 32 : 16));
        }
    }
    return letters;
}

}  // namespace

void drawRoads(const Terrain& terrain, const raster::Area& area, raster::Band band, raster::Bytes& colours) {
    const terrain::PlaceIndex* placeIndex = terrain::landOf(terrain).places;
    if (placeIndex == nullptr) return;
    const glm::dvec2 origin = area.centre + area.offsetOf(0);
    const auto pixelOf = [&](Vector place) { return (glm::dvec2{place.x, place.z} - origin) / area.cell; };
    const Box box = Box{origin.x, origin.y + band.firstRow * area.cell, origin.x + area.pixels * area.cell,
                        origin.y + (band.firstRow + band.rows) * area.cell}
                        .grown(5 + 3 * area.cell);
    Stencil outlines{{0, band.firstRow}, {area.pixels, band.rows}};
    Stencil surfaces = outlines;
    Stencil roofs = outlines;
    // `least` is the least half width, in pixels. RoadSpline::stride is the metres between a way's points.
    const auto addWay = [&](const terrain::RoadSpline& way, double least) {
        const double reach = std::max(least, double{way.halfWidth} / area.cell);
        const auto stride = static_cast<std::size_t>(std::max(1.0, area.cell / terrain::RoadSpline::stride));
        for (std::size_t i = 0; i + 1 < way.points.size(); i += stride) {
            const glm::dvec2 a = pixelOf(way.points[i].place);
            const glm::dvec2 b = pixelOf(way.points[std::min(i + stride, way.points.size() - 1)].place);
            const double outlinePixels = way.points[i].bridge ? 1.5 : 0.8;
            outlines.addLine(a, b, reach + outlinePixels);
            surfaces.addLine(a, b, reach);
        }
    };
    for (const auto& route : terrain::routesIn(terrain, box)) addWay(route->way, area.cell > 20 ? 0.55 : 0.8);
    if (area.cell <= coarsestHouses) {
        for (const auto& village : placeIndex->settlements().villagesIn(box)) {
            for (const terrain::RoadSpline& lane : village->lanes) addWay(lane, /*least=*/0.4);
            for (const terrain::Structure& structure : village->structures) {
                if (!structure.isBuilding()) continue;
                // A plot is a building's footprint, and `at` takes -1 to 1 along each of its axes.
                const Plot& plot = structure.plot;
                const std::vector corners{pixelOf(plot.at(-1, -1)), pixelOf(plot.at(1, -1)), pixelOf(plot.at(1, 1)),
                                          pixelOf(plot.at(-1, 1))};
                outlines.addPolygon(corners, /*grown=*/0.7);
                roofs.addPolygon(corners, /*grown=*/0);
            }
        }
    }
    constexpr Colour outlineBrown{84, 54, 32};
    constexpr Colour roadYellow{252, 226, 160};
    constexpr Colour roofRed{186, 88, 62};
    outlines.paint(outlineBrown, /*opacity=*/0.75f, area.pixels, band, colours);
    surfaces.paint(roadYellow, /*opacity=*/1, area.pixels, band, colours);
    roofs.paint(roofRed, /*opacity=*/1, area.pixels, band, colours);
}

void drawLine(const PenLine& line, int columns, raster::Band band, raster::Bytes& colours) {
    const glm::dvec2 bandStart{0, band.firstRow};
    const glm::dvec2 bandEnd{columns, band.firstRow + band.rows};
    // The line's bounding box, with room for its halo, clipped to the band. It starts empty.
    glm::dvec2 low = bandEnd;
    glm::dvec2 high = bandStart;
    for (const glm::dvec2 point : line.points) {
        low = glm::max(glm::min(low, point - line.halfWidth - 3.0), bandStart);
        high = glm::min(glm::max(high, point + line.halfWidth + 4.0), bandEnd);
    }
    if (low.x >= high.x || low.y >= high.y) return;
    for (const auto& [colour, grown] : {std::pair{haloColour, 1.1}, {line.colour, 0.0}}) {
        Stencil stencil{low, glm::ivec2{high} - glm::ivec2{low}};
        for (std::size_t i = 1; i < line.points.size(); ++i)
            stencil.addLine(line.points[i - 1], line.points[i], line.halfWidth + grown);
        stencil.paint(colour, grown > 0 ? 0.66f : 1, columns, band, colours);
    }
}

struct Lettering::Face {
    stbtt_fontinfo font{};
    float scale = 0;
    float ascent = 0;

    [[nodiscard]] float advanceOf(int letter) const {
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, letter, &advance, nullptr);
        return static_cast<float>(advance) * scale;
    }
};

Lettering::Lettering(std::string_view face, float em) : em_(em) {
    Face read;
    if (face.empty() || stbtt_InitFont(&read.font, reinterpret_cast<const unsigned char*>(face.data()), 0) == 0) return;
    read.scale = stbtt_ScaleForPixelHeight(&read.font, em);
    int ascent = 0;
    stbtt_GetFontVMetrics(&read.font, &ascent, nullptr, nullptr);
    read.ascent = static_cast<float>(ascent) * read.scale;
    face_ = std::make_shared<const Face>(read);
}

float Lettering::widthOf(std::string_view words) const {
    float width = 0;
    for (const int letter : lettersOf(words)) width += face_ ? face_->advanceOf(letter) : 0;
    return width;
}

void Lettering::ink(const Label& label, int columns, raster::Band band, raster::Bytes& colours) const {
    const glm::ivec2 from{glm::min(label.corner, label.point) - em_};
    const glm::ivec2 to{glm::max(label.corner + label.size, label.point) + em_};
    if (to.y < band.firstRow || from.y > band.firstRow + band.rows) return;
    const Sign sign = label.place != nullptr ? signOf(label.place->kind) : Sign{.ink = paperInk};
    Stencil halo{from, to - from};
    Stencil strokes = halo;
    Stencil fill = halo;
    if (!sign.corners.empty()) {
        std::vector<glm::dvec2> corners;
        for (const glm::vec2 corner : sign.corners) corners.emplace_back(label.point + corner * em_);
        halo.addPolygon(corners, /*grown=*/1.2);
        fill.addPolygon(corners, /*grown=*/-0.2);
    }
    float pen = label.corner.x;
    for (const int letter : face_ ? lettersOf(label.words) : std::vector<int>{}) {
        glm::ivec2 size{0};
        glm::ivec2 offset{0};
        const std::unique_ptr<unsigned char, void (*)(unsigned char*)> shades{
            stbtt_GetCodepointBitmapSubpixel(&face_->font, face_->scale, face_->scale, pen - std::floor(pen), 0, letter,
                                             &size.x, &size.y, &offset.x, &offset.y),
            [](unsigned char* bitmap) { stbtt_FreeBitmap(bitmap, nullptr); }};
        const glm::ivec2 corner = offset + glm::ivec2{std::floor(pen), std::round(label.corner.y + face_->ascent)};
        for (int i = 0; i < size.x * size.y; ++i) {
            const glm::dvec2 at{corner + glm::ivec2{i % size.x, i / size.x}};
            const double shade = shades.get()[i] / 255.0;
            // Copy the glyph's coverage, slightly emboldened, into this one pixel. Then put a disc of halo behind it.
            strokes.add(at, at, [&](glm::dvec2 point) { return point == at ? 0.5 - std::pow(shade, 0.8) : 1; });
            if (shade > 0.25) halo.addLine(at, at, shade + 0.06 * double{em_});
        }
        pen += face_->advanceOf(letter);
    }
    halo.paint(haloColour, /*opacity=*/0.66f, columns, band, colours);
    strokes.paint(sign.ink, /*opacity=*/1, columns, band, colours);
    fill.paint(sign.fill, /*opacity=*/1, columns, band, colours);
}

}  // namespace ridgeline::map
