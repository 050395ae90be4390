// A Piece is one structure's list of parts, measured from the ground at the middle of its plot (its rectangle on the
// map). A `builder` has that origin, with x along the plot's axis. A Structure's `walls` is a height in metres above
// the ground, whatever its kind, and `roof` is the height above that. On a round one, `plot.halfLength` is the radius.
// A part's `range` is the metres beyond which it is not drawn. An emitter, a light or an effect, is {kind, place,
// random number, size}.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   add(material, colour, middle, half)       a box
//   stand(material, colour, foot, top, half)  an upright box from `foot` up to y = `top`; `half` is in x and z
//   beam(colour, from, to, halfWidth)         a square bar
//   moved(place, radians, axis)               a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                             scales a part's top, relative to its foot
//   tilted(radians, axis)                     turns a part about an axis of its own
//   round()                                   makes a box an eight-sided prism
//   between(name, low, high)                  a random number, fixed by the name and not by the order of calls
//   of(index)                                 a separate set of random numbers for each index
#include "models/structures/structure_models.hpp"

#include <numbers>
#include <string>

#include "models/structures/buildings.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::models {
namespace {

using terrain::Structure;
using terrain::StructureKind;

constexpr float halfTurn = std::numbers::pi_v<float>;
constexpr Colour oldWood{0.13f, 0.085f, 0.045f};
constexpr Colour iron{0.025f, 0.025f, 0.028f};
constexpr Colour boardPaint{0.74f, 0.7f, 0.58f};

Colour stoneOf(Region region) {
    return region == Region::desert ? Colour{0.45f, 0.28f, 0.14f} : Colour{0.29f, 0.275f, 0.25f};
}

/// Writes `text` on both faces of a board that is centred on the origin and faces z. `dot` is the width of a letter's
/// stroke, in metres.
void letterBothSides(const PartBuilder& board, const std::string& text, float dot, float halfThickness) {
    for (const float turn : {0.0f, halfTurn})
        board.moved({}, turn).moved({0, 0, halfThickness}).letter(text, iron, dot);
}

std::string distanceText(float metres) {
    const auto tenths = static_cast<int>(metres / 100 + 0.5f);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " km";
}

/// Builds a post with an arm for each sign. The arms are turned a little off the road, so as to be read from it.
void raiseSignpost(const Structure& post, Piece& piece) {
    // The width of a letter's stroke, in metres.
    constexpr float dot = 0.017f;
    // A builder takes the list to add to, and a seed for the parts' patterns. `walls` is the post's height.
    PartBuilder{piece.parts, post.hash}.stand(PartMaterial::plain, oldWood, {0, -1, 0}, post.walls, {0.07f, 0.07f});
    float height = post.walls - 0.22f;
    for (const terrain::Sign& sign : post.signs) {
        const std::string text = sign.name + "  " + distanceText(sign.metres);
        const float half = PartBuilder::widthOf(text, dot) / 2 + 0.08f;
        // `toward` is the way along the road to the place that the sign names, and becomes the builder's x.
        const PartBuilder arm =
            PartBuilder{piece.parts, post.hash, sign.toward}.moved({}, -0.3f).moved({half + 0.07f, height, 0});
        // The board, then its red point.
        arm.add(PartMaterial::plain, boardPaint, {}, {half, 0.125f, 0.02f});
        arm.moved({half, 0, 0}, -halfTurn / 2, alongZ)
            .stand(PartMaterial::plain, {0.45f, 0.06f, 0.03f}, {}, 0.2f, {0.125f, 0.02f})
            .tapered(0, 1);
        letterBothSides(arm, text, dot, 0.02f);
        height -= 0.31f;
    }
}

/// Builds a summit's heap of stones, `walls` metres high, and its name board.
void raiseCairn(const Structure& cairn, const PartBuilder& builder) {
    const NamedRandom rng{cairn.hash};
    constexpr int courses = 6;
    // Rings of stones that narrow toward the top. Course -1 is a foundation, sunk into the ground.
    for (int course = -1; course < courses; ++course) {
        const float up = static_cast<float>(course) / courses;
        const int stones = std::max(1, 7 - course - course / 3 * 2);
        for (int stone = 0; stone < stones; ++stone) {
            const NamedRandom own = rng.of(course * 16 + stone);
            const float size = own.between("size", 0.3f, 0.42f) * (1 - 0.35f * up);
            const float out = stones == 1 ? 0 : cairn.plot.halfLength * 0.72f * (1 - up * 1.25f);
            builder.moved({}, 2 * halfTurn * (static_cast<float>(stone) + up * 3) / static_cast<float>(stones))
                .add(PartMaterial::rock, stoneOf(cairn.region) * own.between("shade", 0.7f, 1.3f),
                     {out, up * cairn.walls + 0.14f, 0}, {size, course < 0 ? 0.7f : 0.19f, size * 0.9f})
                .tapered(0.8f, 0.8f)
                .round()
                .tilted(own.between("tilt", -0.2f, 0.2f), alongZ);
        }
    }
    // A post with a board that gives the summit's name and height.
    const terrain::Sign& plate = cairn.signs.front();
    // The width of a letter's stroke, in metres. The plate's `metres` is the height above the sea.
    constexpr float dot = 0.016f;
    builder.beam(oldWood, {0, 1, 0}, {0, cairn.walls + 0.54f, 0}, 0.045f);
    const PartBuilder board = builder.moved({0, cairn.walls + 0.75f, 0});
    board.add(PartMaterial::plain, boardPaint, {}, {PartBuilder::widthOf(plate.name, dot) / 2 + 0.1f, 0.22f, 0.025f});
    letterBothSides(board.moved({0, 0.095f, 0}), plate.name, dot, 0.025f);
    letterBothSides(board.moved({0, -0.095f, 0}), std::to_string(std::lround(plate.metres)) + " m", dot, 0.025f);
}

/// Builds a beacon tower. It is white and red, to stand out against forest, rock and snow alike.
void raiseBeacon(const Structure& beacon, const PartBuilder& builder, Piece& piece) {
    constexpr Colour white{0.76f, 0.72f, 0.62f};
    constexpr Colour red{0.5f, 0.06f, 0.025f};
    const float radius = beacon.plot.halfLength;
    const float gallery = beacon.walls - 3;
    // The stone base.
    builder.stand(PartMaterial::masonry, stoneOf(beacon.region), {0, -16, 0}, 3.2f, glm::vec2{radius}).round();
    // The tapering shaft, in bands of alternate colours, each with a slit window.
    constexpr int bands = 5;
    const auto radiusAt = [&](int band) { return radius * (0.92f - 0.26f * static_cast<float>(band) / bands); };
    const auto heightAt = [&](int band) { return glm::mix(3.2f, gallery - 1, static_cast<float>(band) / bands); };
    for (int band = 0; band < bands; ++band) {
        const float taper = radiusAt(band + 1) / radiusAt(band);
        builder
            .stand(PartMaterial::masonry, band % 2 == 1 ? red : white, {0, heightAt(band), 0}, heightAt(band + 1),
                   glm::vec2{radiusAt(band)})
            .tapered(taper, taper)
            .round()
            .range = 1e5f;
        builder.moved({}, halfTurn / 2 * static_cast<float>(band))
            .add(PartMaterial::plain, iron, {0, heightAt(band) + 1.6f, radiusAt(band) - 0.1f}, {0.16f, 0.55f, 0.08f});
    }
    // The gallery, which flares out from the top of the shaft.
    builder.stand(PartMaterial::masonry, white, {0, gallery - 1, 0}, gallery, glm::vec2{radiusAt(bands)})
        .tapered(1.45f, 1.45f)
        .round()
        .range = 1e5f;
    // Battlements round the gallery, and the iron bars of the fire basket.
    for (int merlon = 0; merlon < 8; ++merlon) {
        const PartBuilder side = builder.moved({0, gallery, 0}, halfTurn / 4 * static_cast<float>(merlon));
        side.stand(PartMaterial::masonry, white, {0, 0, radiusAt(bands) * 1.45f - 0.25f}, 0.9f, {0.7f, 0.25f});
        side.beam(iron, {0, 1.9f, 1.1f}, {0, 3.3f, 1.55f}, 0.06f);
    }
    // The brazier's stem and bowl.
    builder.stand(PartMaterial::plain, iron, {0, gallery, 0}, gallery + 1.2f, {0.5f, 0.5f}).round();
    builder.stand(PartMaterial::plain, {0.5f, 0.3f, 0.06f}, {0, gallery + 1.2f, 0}, gallery + 2.2f, {0.55f, 0.55f})
        .tapered(2.6f, 2.6f)
        .round()
        .range = 1e5f;
    // The door, and the name board over it.
    const PartBuilder front = builder.moved({0, 0, radius});
    front.stand(PartMaterial::planks, oldWood, {0, -2, 0}, 2.2f, {0.6f, 0.06f});
    const std::string& name = beacon.signs.front().name;
    front.add(PartMaterial::plain, boardPaint, {0, 2.6f, 0},
              {PartBuilder::widthOf(name, 0.018f) / 2 + 0.1f, 0.15f, 0.05f});
    // The 0.018, here and above, is the width of a letter's stroke in metres.
    front.moved({0, 2.6f, 0.05f}).letter(name, iron, 0.018f);
    piece.emitters.push_back(
        {Emitter::Kind::beacon, {0, beacon.walls - 0.6f, 0}, NamedRandom{beacon.hash}.between("flicker", 0, 1)});
    // A landmark is drawn larger than life from afar.
    piece.landmark = true;
}

void raiseWell(const Structure& well, const PartBuilder& builder) {
    const glm::vec2 half{well.plot.halfLength};
    // The round wall, then the dark water in it.
    builder.stand(PartMaterial::masonry, stoneOf(well.region), {0, -1, 0}, well.walls, half).round();
    builder
        .add(PartMaterial::plain, {0.004f, 0.012f, 0.018f}, {0, well.walls, 0}, {half.x - 0.25f, 0.01f, half.x - 0.25f})
        .round()
        .snowy = false;
    // Two posts, the windlass between them, the bucket and the roof.
    for (const float x : {-0.95f, 0.95f}) builder.beam(oldWood, {x, 0.8f, 0}, {x, 2.5f, 0}, 0.07f);
    builder.beam(oldWood * 1.5f, {-1.1f, 1.8f, 0}, {1.1f, 1.8f, 0}, 0.08f).round();
    builder.stand(PartMaterial::planks, oldWood * 1.5f, {0, 1.25f, 0}, 1.55f, {0.13f, 0.13f})
        .tapered(1.2f, 1.2f)
        .round();
    builder.stand(PartMaterial::tiles, {0.2f, 0.09f, 0.045f}, {0, 2.35f, 0}, 3, {1.3f, 0.95f}).tapered(1, 0.02f);
}

void raiseLamp(const Structure& lamp, const PartBuilder& builder, Piece& piece) {
    const glm::vec3 light{0, lamp.walls - 0.45f, 0.55f};
    // The post, its arm, the lantern and the lantern's cap.
    builder.stand(PartMaterial::plain, oldWood, {0, -1, 0}, lamp.walls, {0.07f, 0.07f});
    builder.beam(oldWood, {0, lamp.walls - 0.1f, 0}, {0, lamp.walls - 0.1f, 0.7f}, 0.04f);
    builder.add(PartMaterial::lantern, iron, light, {0.1f, 0.16f, 0.1f}).tapered(1.3f, 1.3f);
    builder.add(PartMaterial::plain, iron, light + upright * 0.22f, {0.18f, 0.07f, 0.18f}).tapered(0.2f, 0.2f);
    // The size's x is the lamp's strength.
    piece.emitters.push_back({Emitter::Kind::lamp, builder.placed(light), 0, {1, 0}});
}

/// One span of a bridge: of stone on arches in open country, and of timber on trestles in forest and snow.
/// It runs from the road's point `index` to the next. `ordinal` counts spans from the start of this bridge.
void raiseSpan(const terrain::Route& route, std::size_t index, std::size_t ordinal, Piece& piece) {
    const terrain::RoadNode& a = route.way.points[index];
    const terrain::RoadNode& b = route.way.points[index + 1];
    const auto run = static_cast<float>((b.place - a.place).length());
    // Its x runs along the span, and the index seeds the patterns. The parts are moved to `start` at the end.
    const PartBuilder level = PartBuilder{piece.parts, index, (b.place - a.place).unit()}.moved({});
    const glm::vec3 start{a.place.x - piece.origin.x, double{a.height} - piece.origin.y, a.place.z - piece.origin.z};
    const std::size_t first = piece.parts.size();
    const PartBuilder deck =
        level.moved({run / 2, (b.height - a.height) / 2, 0}, std::atan2(b.height - a.height, run), alongZ);
    // Spans overlap, so that a bend leaves no gap. Every other one is slightly larger, which prevents z-fighting.
    const float hair = ordinal % 2 == 0 ? 0 : 0.012f;
    const float half = run / 2 + 0.3f;
    const float width = terrain::bridgeHalfWidth + hair;
    const bool timber = route.region == Region::forest || route.region == Region::snow;
    const Colour stone = stoneOf(route.region) * 1.15f;
    if (timber) {
        // The deck. Then, on each side: a girder, two handrails, their posts, a trestle leg and a diagonal brace.
        deck.add(PartMaterial::planks, oldWood * 1.9f, {0, hair - 0.1f, 0}, {half, 0.14f, width});
        for (const float side : {-width + 0.15f, width - 0.15f}) {
            deck.add(PartMaterial::plain, oldWood, {0, -0.5f, side}, {half, 0.26f, 0.14f});
            for (const float y : {0.5f, terrain::parapetHeight})
                deck.beam(oldWood * 1.5f, {-half, y, side}, {half, y, side}, 0.06f);
            for (const float x : {-run / 2, 0.0f, run / 2 - hair})
                deck.beam(oldWood, {x, -0.3f, side}, {x, terrain::parapetHeight + 0.15f, side}, 0.09f);
            level.beam(oldWood, {0, -0.4f, side * 0.85f}, {0, -22, side * 1.6f}, 0.17f).round();
            level.beam(oldWood, {0, -0.6f, side * 0.85f}, {0, -4, -side * 0.95f}, 0.08f);
        }
    } else {
        // The deck. Then, on each side, a parapet and its coping stones.
        deck.add(PartMaterial::masonry, stone, {0, hair - 0.26f, 0}, {half, 0.3f, width - 0.02f});
        for (const float side : {-width + 0.2f, width - 0.2f}) {
            deck.stand(PartMaterial::masonry, stone, {0, -0.5f, side}, terrain::parapetHeight - 0.1f,
                       {half, 0.2f + hair});
            deck.add(PartMaterial::rock, stone * 1.3f, {0, terrain::parapetHeight - 0.05f + hair, side},
                     {half, 0.07f, 0.26f + hair});
        }
        if (ordinal % 2 == 0) {
            // Every other span has a pier. Its top flares in two stages, to meet its neighbours' as arches.
            const PartBuilder pier = level.moved({}, std::atan2(b.height - a.height, run), alongZ);
            level.stand(PartMaterial::masonry, stone, {0, -22, 0}, -1.5f, {0.8f, width + 0.15f});
            pier.stand(PartMaterial::masonry, stone, {0, -2.6f, 0}, -1.2f, {0.8f, width - 0.06f}).tapered(2.1f, 1);
            pier.stand(PartMaterial::masonry, stone, {0, -1.2f, 0}, -0.4f, {1.68f, width - 0.06f}).tapered(2.4f, 1);
        }
    }
    for (std::size_t i = first; i < piece.parts.size(); ++i) piece.parts[i].middle += start;
}

/// Adds a piece for each run of bridge points on the route whose first point is in the box.
void addBridges(const terrain::Route& route, const Box& box, std::vector<Piece>& pieces) {
    const std::vector<terrain::RoadNode>& points = route.way.points;
    for (std::size_t first = 0; first < points.size(); ++first) {
        if (!points[first].bridge || (first > 0 && points[first - 1].bridge) || !box.holds(points[first].place))
            continue;
        Piece piece{.origin = {points[first].place.x, points[first].height, points[first].place.z}, .kind = "bridge"};
        for (std::size_t i = first; i + 1 < points.size() && points[i].bridge; ++i)
            raiseSpan(route, i, i - first, piece);
        piece.seal();
        pieces.push_back(std::move(piece));
    }
}

/// A maypole with a wreath and ribbons, in a bed of flowers. It has no collider.
Piece maypoleOf(const terrain::Settlement& settlement) {
    constexpr std::array<Colour, 4> colours{
        {{0.7f, 0.06f, 0.04f}, {0.8f, 0.75f, 0.6f}, {0.05f, 0.2f, 0.55f}, {0.85f, 0.55f, 0.05f}}};
    constexpr int rings = 14;
    constexpr int ribbons = 10;
    Piece piece{.origin = {settlement.place.x, settlement.place.height, settlement.place.z}, .kind = "maypole"};
    const PartBuilder builder{piece.parts, settlement.hash};
    const NamedRandom rng{settlement.hash};
    const Colour stripe = rng.among("stripe", colours) * 0.8f;
    // The striped pole.
    for (int ring = 0; ring < rings; ++ring) {
        const float foot = 0.6f * static_cast<float>(ring);
        builder
            .stand(PartMaterial::plain, ring % 2 == 0 ? Colour{0.75f} : stripe, {0, foot, 0}, foot + 0.6f,
                   {0.07f, 0.07f})
            .round();
    }
    for (int ribbon = 0; ribbon < ribbons; ++ribbon) {
        const PartBuilder spoke = builder.moved({}, wholeTurn * static_cast<float>(ribbon) / ribbons);
        const Colour colour = colours.at(static_cast<std::size_t>(ribbon) % colours.size());
        // Each sector has a cord, a length of the wreath, a ribbon, a kerb stone and seven flowers.
        spoke.beam({0.3f, 0.25f, 0.15f}, {0, 8.2f, 0}, {1.3f, 6.6f, 0}, 0.012f);
        spoke.add(PartMaterial::thatch, {0.06f, 0.16f, 0.03f}, {1.3f, 6.6f, 0}, {0.1f, 0.1f, 0.46f});
        spoke.stand(PartMaterial::cloth, colour, {1.3f, rng.of(ribbon).between("length", 4.2f, 5.2f), 0}, 6.6f,
                    {0.006f, 0.07f});
        spoke.add(PartMaterial::rock, stoneOf(settlement.region), {1.5f, 0.08f, 0}, {0.16f, 0.16f, 0.42f});
        for (int flower = 0; flower < 7; ++flower) {
            const NamedRandom own = rng.of(ribbon).of(flower);
            const glm::vec3 foot{own.between("out", 0.4f, 1.25f), 0, own.between("aside", -0.3f, 0.3f)};
            const float top = own.between("top", 0.35f, 0.65f);
            spoke.stand(PartMaterial::plain, {0.05f, 0.15f, 0.03f}, foot, top, {0.06f, 0.06f}).tapered(0.1f, 0.1f);
            spoke.add(PartMaterial::plain, colour, foot + upright * top, {0.05f, 0.035f, 0.05f}).round();
        }
    }
    piece.seal();
    return piece;
}

}  // namespace

Piece pieceOf(const Structure& structure) {
    Piece piece{.origin = {structure.plot.middle.x, structure.base, structure.plot.middle.z},
                .kind = terrain::structureNames.at(static_cast<std::size_t>(structure.kind))};
    // It takes the list to add to, a seed for patterns, the direction of x, and whether snow always lies on the parts.
    const PartBuilder builder{piece.parts, structure.hash, structure.plot.axis, structure.region == Region::snow};
    const glm::vec2 half{structure.plot.halfLength, structure.plot.halfWidth};
    const NamedRandom rng{structure.hash};
    switch (structure.kind) {
    case StructureKind::well: raiseWell(structure, builder); break;
    case StructureKind::lamp: raiseLamp(structure, builder, piece); break;
    case StructureKind::signpost: raiseSignpost(structure, piece); break;
    case StructureKind::cairn: raiseCairn(structure, builder); break;
    case StructureKind::beacon: raiseBeacon(structure, builder, piece); break;
    case StructureKind::haystack:
        // The stack, then its conical top.
        builder.stand(PartMaterial::thatch, {0.45f, 0.32f, 0.09f}, {0, -0.5f, 0}, structure.walls, half * 0.9f)
            .tapered(1.1f, 1.1f)
            .round();
        builder
            .stand(PartMaterial::thatch, {0.48f, 0.35f, 0.1f}, {0, structure.walls, 0},
                   structure.walls + structure.roof, half)
            .tapered(0.08f, 0.08f)
            .round();
        break;
    case StructureKind::stone: {
        // A standing stone: a shaft up to the shoulder, and a narrowing tip.
        const PartBuilder leaning = builder.moved({}, rng.between("lean", -0.06f, 0.06f), alongX);
        const Colour colour = stoneOf(structure.region) * rng.between("shade", 0.75f, 1.05f);
        const float shoulder = structure.walls * rng.between("shoulder", 0.7f, 0.88f);
        leaning.stand(PartMaterial::rock, colour, {0, -1, 0}, shoulder, half * 1.08f).tapered(0.86f, 0.86f).round();
        leaning.stand(PartMaterial::rock, colour, {0, shoulder, 0}, structure.walls, half * 0.929f)
            .tapered(rng.between("point", 0.35f, 0.75f), 0.6f)
            .round();
        break;
    }
    default: raiseBuilding(structure, piece);
    }
    piece.seal();
    return piece;
}

std::vector<Piece> piecesIn(const Terrain& terrain, const Box& box) {
    std::vector<Piece> pieces;
    // `places` indexes what is built and named. It is null in a land where nothing can be.
    if (terrain::landOf(terrain).places == nullptr) return pieces;
    for (const Structure& structure : terrain::structuresIn(terrain, box)) {
        if (structure.kind != StructureKind::beacon) pieces.push_back(pieceOf(structure));
    }
    for (const auto& route : terrain::routesIn(terrain, box)) addBridges(*route, box, pieces);
    for (const auto& village : terrain::landOf(terrain).places->settlements().villagesIn(box)) {
        if (box.holds(village->settlement.centre())) pieces.push_back(maypoleOf(village->settlement));
    }
    return pieces;
}

std::vector<Piece> beaconPiecesIn(const Terrain& terrain, const Box& box) {
    std::vector<Piece> pieces;
    if (const terrain::PlaceIndex* placeIndex = terrain::landOf(terrain).places) {
        for (const Structure& beacon : placeIndex->beaconsIn(box)) pieces.push_back(pieceOf(beacon));
    }
    return pieces;
}

}  // namespace ridgeline::models
