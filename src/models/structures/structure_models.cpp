// A Piece is one structure's list of parts, measured from the ground at the middle of its plot (its rectangle on the
// map). A `builder` has that origin, with x along the plot's axis. A Structure's `bodyHeight` is a height in metres
// above the ground, whatever its kind, and `roofHeight` is the height above that. On a round one, `plot.halfLength` is
// the radius.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//   tilted(radians, axis)              turns a part about an axis of its own
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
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

/// Writes `text` on both faces of a board that is centred on the origin and faces z.
void letterBothSides(const PartBuilder& board, const std::string& text, float strokeWidth, float halfThickness) {
    for (const float turn : {0.0f, halfTurn})
        board.childFrame({}, turn).childFrame({0, 0, halfThickness}).addText(text, iron, strokeWidth);
}

std::string distanceText(float metres) {
    const auto tenths = static_cast<int>(metres / 100 + 0.5f);
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " km";
}

/// Builds a post with an arm for each sign. The arms are turned a little off the road, so as to be read from it.
void buildSignpost(const Structure& post, Piece& piece) {
    constexpr float strokeWidth = 0.017f;
    // A builder takes the list to add to, and a seed for the parts' patterns.
    PartBuilder{piece.parts, post.hash}.addUprightBox(PartMaterial::plain, oldWood, /*foot=*/{0, -1, 0},
                                                      post.bodyHeight,
                                                      /*halfSize=*/{0.07f, 0.07f});
    float height = post.bodyHeight - 0.22f;
    for (const terrain::Sign& sign : post.signs) {
        const std::string text = sign.name + "  " + distanceText(sign.metres);
        const float half = PartBuilder::textWidth(text, strokeWidth) / 2 + 0.08f;
        // `toward` is the way along the road to the place that the sign names, and becomes the builder's x.
        const PartBuilder arm = PartBuilder{piece.parts, post.hash, sign.toward}
                                    .childFrame({}, /*radians=*/-0.3f)
                                    .childFrame({half + 0.07f, height, 0});
        // The board, then its red point.
        arm.addBox(PartMaterial::plain, boardPaint, /*middle=*/{}, /*halfSize=*/{half, 0.125f, 0.02f});
        arm.childFrame({half, 0, 0}, /*radians=*/-halfTurn / 2, alongZ)
            .addUprightBox(PartMaterial::plain, /*colour=*/{0.45f, 0.06f, 0.03f}, /*foot=*/{}, /*topY=*/0.2f,
                           /*halfSize=*/{0.125f, 0.02f})
            .tapered(0, 1);
        letterBothSides(arm, text, strokeWidth, /*halfThickness=*/0.02f);
        height -= 0.31f;
    }
}

/// Builds a summit's heap of stones, `bodyHeight` metres high, and its name board.
void buildCairn(const Structure& cairn, const PartBuilder& builder) {
    const NamedRandom rng{cairn.hash};
    constexpr int courses = 6;
    // Rings of stones that narrow toward the top. Course -1 is a foundation, sunk into the ground.
    for (int course = -1; course < courses; ++course) {
        const float up = static_cast<float>(course) / courses;
        const int stones = std::max(1, 7 - course - course / 3 * 2);
        for (int stone = 0; stone < stones; ++stone) {
            const NamedRandom own = rng.forIndex(course * 16 + stone);
            const float size = own.between("size", 0.3f, 0.42f) * (1 - 0.35f * up);
            const float out = stones == 1 ? 0 : cairn.plot.halfLength * 0.72f * (1 - up * 1.25f);
            builder
                .childFrame(
                    {}, /*radians=*/2 * halfTurn * (static_cast<float>(stone) + up * 3) / static_cast<float>(stones))
                .addBox(PartMaterial::rock, stoneOf(cairn.region) * own.between("shade", 0.7f, 1.3f),
                        /*middle=*/{out, up * cairn.bodyHeight + 0.14f, 0},
                        /*halfSize=*/{size, course < 0 ? 0.7f : 0.19f, size * 0.9f})
                .tapered(0.8f, 0.8f)
                .octagonal()
                .tilted(/*radians=*/own.between("tilt", -0.2f, 0.2f), alongZ);
        }
    }
    // A post with a board that gives the summit's name and its height above the sea, which is the plate's `metres`.
    const terrain::Sign& plate = cairn.signs.front();
    constexpr float strokeWidth = 0.016f;
    builder.addBeam(oldWood, {0, 1, 0}, {0, cairn.bodyHeight + 0.54f, 0}, /*halfWidth=*/0.045f);
    const PartBuilder board = builder.childFrame({0, cairn.bodyHeight + 0.75f, 0});
    board.addBox(PartMaterial::plain, boardPaint, /*middle=*/{},
                 /*halfSize=*/{PartBuilder::textWidth(plate.name, strokeWidth) / 2 + 0.1f, 0.22f, 0.025f});
    letterBothSides(board.childFrame({0, 0.095f, 0}), plate.name, strokeWidth, /*halfThickness=*/0.025f);
    letterBothSides(board.childFrame({0, -0.095f, 0}), std::to_string(std::lround(plate.metres)) + " m", strokeWidth,
                    /*halfThickness=*/0.025f);
}

/// Builds a beacon tower. It is white and red, to stand out against forest, rock and snow alike.
void buildBeacon(const Structure& beacon, const PartBuilder& builder, Piece& piece) {
    constexpr Colour white{0.76f, 0.72f, 0.62f};
    constexpr Colour red{0.5f, 0.06f, 0.025f};
    constexpr float alwaysDrawnMetres = 1e5f;
    const float radius = beacon.plot.halfLength;
    const float galleryHeight = beacon.bodyHeight - 3;
    // The stone base.
    builder
        .addUprightBox(PartMaterial::masonry, stoneOf(beacon.region), /*foot=*/{0, -16, 0}, /*topY=*/3.2f,
                       glm::vec2{radius})
        .octagonal();
    // The tapering shaft, in bands of alternate colours, each with a slit window.
    constexpr int bands = 5;
    const auto radiusAt = [&](int band) { return radius * (0.92f - 0.26f * static_cast<float>(band) / bands); };
    const auto heightAt = [&](int band) { return glm::mix(3.2f, galleryHeight - 1, static_cast<float>(band) / bands); };
    for (int band = 0; band < bands; ++band) {
        const float taper = radiusAt(band + 1) / radiusAt(band);
        builder
            .addUprightBox(PartMaterial::masonry, band % 2 == 1 ? red : white, /*foot=*/{0, heightAt(band), 0},
                           /*topY=*/heightAt(band + 1), glm::vec2{radiusAt(band)})
            .tapered(taper, taper)
            .octagonal()
            .drawDistance = alwaysDrawnMetres;
        builder.childFrame({}, /*radians=*/halfTurn / 2 * static_cast<float>(band))
            .addBox(PartMaterial::plain, iron, /*middle=*/{0, heightAt(band) + 1.6f, radiusAt(band) - 0.1f},
                    /*halfSize=*/{0.16f, 0.55f, 0.08f});
    }
    // The gallery, which flares out from the top of the shaft.
    builder
        .addUprightBox(PartMaterial::masonry, white, /*foot=*/{0, galleryHeight - 1, 0}, galleryHeight,
                       glm::vec2{radiusAt(bands)})
        .tapered(1.45f, 1.45f)
        .octagonal()
        .drawDistance = alwaysDrawnMetres;
    // Battlements round the gallery, and the iron bars of the fire basket.
    for (int merlon = 0; merlon < 8; ++merlon) {
        const PartBuilder side =
            builder.childFrame({0, galleryHeight, 0}, /*radians=*/halfTurn / 4 * static_cast<float>(merlon));
        side.addUprightBox(PartMaterial::masonry, white, /*foot=*/{0, 0, radiusAt(bands) * 1.45f - 0.25f},
                           /*topY=*/0.9f, /*halfSize=*/{0.7f, 0.25f});
        side.addBeam(iron, {0, 1.9f, 1.1f}, {0, 3.3f, 1.55f}, /*halfWidth=*/0.06f);
    }
    // The brazier's stem and bowl.
    builder
        .addUprightBox(PartMaterial::plain, iron, /*foot=*/{0, galleryHeight, 0}, /*topY=*/galleryHeight + 1.2f,
                       /*halfSize=*/{0.5f, 0.5f})
        .octagonal();
    builder
        .addUprightBox(PartMaterial::plain, /*colour=*/{0.5f, 0.3f, 0.06f}, /*foot=*/{0, galleryHeight + 1.2f, 0},
                       /*topY=*/galleryHeight + 2.2f, /*halfSize=*/{0.55f, 0.55f})
        .tapered(2.6f, 2.6f)
        .octagonal()
        .drawDistance = alwaysDrawnMetres;
    // The door, and the name board over it.
    const PartBuilder front = builder.childFrame({0, 0, radius});
    front.addUprightBox(PartMaterial::planks, oldWood, /*foot=*/{0, -2, 0}, /*topY=*/2.2f, /*halfSize=*/{0.6f, 0.06f});
    constexpr float strokeWidth = 0.018f;
    const std::string& name = beacon.signs.front().name;
    front.addBox(PartMaterial::plain, boardPaint, /*middle=*/{0, 2.6f, 0},
                 /*halfSize=*/{PartBuilder::textWidth(name, strokeWidth) / 2 + 0.1f, 0.15f, 0.05f});
    front.childFrame({0, 2.6f, 0.05f}).addText(name, iron, strokeWidth);
    piece.emitters.push_back({.kind = Emitter::Kind::beacon,
                              .place = {0, beacon.bodyHeight - 0.6f, 0},
                              .random = NamedRandom{beacon.hash}.between("flicker", 0, 1)});
    // A landmark is drawn larger than life from afar.
    piece.landmark = true;
}

void buildWell(const Structure& well, const PartBuilder& builder) {
    const glm::vec2 half{well.plot.halfLength};
    // The round wall, then the dark water in it.
    builder.addUprightBox(PartMaterial::masonry, stoneOf(well.region), /*foot=*/{0, -1, 0}, well.bodyHeight, half)
        .octagonal();
    builder
        .addBox(PartMaterial::plain, /*colour=*/{0.004f, 0.012f, 0.018f}, /*middle=*/{0, well.bodyHeight, 0},
                /*halfSize=*/{half.x - 0.25f, 0.01f, half.x - 0.25f})
        .octagonal()
        .snowy = false;
    // Two posts, the windlass between them, the bucket and the roof.
    for (const float x : {-0.95f, 0.95f}) builder.addBeam(oldWood, {x, 0.8f, 0}, {x, 2.5f, 0}, /*halfWidth=*/0.07f);
    builder.addBeam(oldWood * 1.5f, {-1.1f, 1.8f, 0}, {1.1f, 1.8f, 0}, /*halfWidth=*/0.08f).octagonal();
    builder
        .addUprightBox(PartMaterial::planks, oldWood * 1.5f, /*foot=*/{0, 1.25f, 0}, /*topY=*/1.55f,
                       /*halfSize=*/{0.13f, 0.13f})
        .tapered(1.2f, 1.2f)
        .octagonal();
    builder
        .addUprightBox(PartMaterial::tiles, /*colour=*/{0.2f, 0.09f, 0.045f}, /*foot=*/{0, 2.35f, 0}, /*topY=*/3,
                       /*halfSize=*/{1.3f, 0.95f})
        .tapered(1, 0.02f);
}

void buildLamp(const Structure& lamp, const PartBuilder& builder, Piece& piece) {
    const glm::vec3 light{0, lamp.bodyHeight - 0.45f, 0.55f};
    // The post, its arm, the lantern and the lantern's cap.
    builder.addUprightBox(PartMaterial::plain, oldWood, /*foot=*/{0, -1, 0}, lamp.bodyHeight,
                          /*halfSize=*/{0.07f, 0.07f});
    builder.addBeam(oldWood, {0, lamp.bodyHeight - 0.1f, 0}, {0, lamp.bodyHeight - 0.1f, 0.7f}, /*halfWidth=*/0.04f);
    builder.addBox(PartMaterial::lantern, iron, light, /*halfSize=*/{0.1f, 0.16f, 0.1f}).tapered(1.3f, 1.3f);
    builder.addBox(PartMaterial::plain, iron, /*middle=*/light + upright * 0.22f, /*halfSize=*/{0.18f, 0.07f, 0.18f})
        .tapered(0.2f, 0.2f);
    // The x of a lamp's size is its strength.
    piece.emitters.push_back(
        {.kind = Emitter::Kind::lamp, .place = builder.toModelSpace(light), .random = 0, .size = {1, 0}});
}

/// One span of a bridge: of stone on arches in open country, and of timber on trestles in forest and snow.
/// It runs from the road's point `index` to the next. `ordinal` counts spans from the start of this bridge.
void buildSpan(const terrain::Route& route, std::size_t index, std::size_t ordinal, Piece& piece) {
    const terrain::RoadNode& from = route.way.points[index];
    const terrain::RoadNode& to = route.way.points[index + 1];
    const auto spanLength = static_cast<float>((to.place - from.place).length());
    // Its x runs along the span, and the index seeds the patterns. The parts are moved to `start` at the end.
    const PartBuilder level = PartBuilder{piece.parts, index, (to.place - from.place).unit()}.childFrame({});
    const glm::vec3 start{from.place.x - piece.origin.x, double{from.height} - piece.origin.y,
                          from.place.z - piece.origin.z};
    const std::size_t first = piece.parts.size();
    const PartBuilder deck = level.childFrame({spanLength / 2, (to.height - from.height) / 2, 0},
                                              std::atan2(to.height - from.height, spanLength), alongZ);
    // Spans overlap, so that a bend leaves no gap. Every other one is slightly larger, which prevents z-fighting.
    const float zFightOffset = ordinal % 2 == 0 ? 0 : 0.012f;
    const float half = spanLength / 2 + 0.3f;
    const float width = terrain::bridgeHalfWidth + zFightOffset;
    const bool timber = route.region == Region::forest || route.region == Region::snow;
    const Colour stone = stoneOf(route.region) * 1.15f;
    if (timber) {
        // The deck. Then, on each side: a girder, two handrails, their posts, a trestle leg and a diagonal brace.
        deck.addBox(PartMaterial::planks, oldWood * 1.9f, /*middle=*/{0, zFightOffset - 0.1f, 0},
                    /*halfSize=*/{half, 0.14f, width});
        for (const float side : {-width + 0.15f, width - 0.15f}) {
            deck.addBox(PartMaterial::plain, oldWood, /*middle=*/{0, -0.5f, side}, /*halfSize=*/{half, 0.26f, 0.14f});
            for (const float y : {0.5f, terrain::parapetHeight})
                deck.addBeam(oldWood * 1.5f, {-half, y, side}, {half, y, side}, /*halfWidth=*/0.06f);
            for (const float x : {-spanLength / 2, 0.0f, spanLength / 2 - zFightOffset})
                deck.addBeam(oldWood, {x, -0.3f, side}, {x, terrain::parapetHeight + 0.15f, side}, /*halfWidth=*/0.09f);
            level.addBeam(oldWood, {0, -0.4f, side * 0.85f}, {0, -22, side * 1.6f}, /*halfWidth=*/0.17f).octagonal();
            level.addBeam(oldWood, {0, -0.6f, side * 0.85f}, {0, -4, -side * 0.95f}, /*halfWidth=*/0.08f);
        }
    } else {
        // The deck. Then, on each side, a parapet and its coping stones.
        deck.addBox(PartMaterial::masonry, stone, /*middle=*/{0, zFightOffset - 0.26f, 0},
                    /*halfSize=*/{half, 0.3f, width - 0.02f});
        for (const float side : {-width + 0.2f, width - 0.2f}) {
            deck.addUprightBox(PartMaterial::masonry, stone, /*foot=*/{0, -0.5f, side},
                               /*topY=*/terrain::parapetHeight - 0.1f,
                               /*halfSize=*/{half, 0.2f + zFightOffset});
            deck.addBox(PartMaterial::rock, stone * 1.3f,
                        /*middle=*/{0, terrain::parapetHeight - 0.05f + zFightOffset, side},
                        /*halfSize=*/{half, 0.07f, 0.26f + zFightOffset});
        }
        if (ordinal % 2 == 0) {
            // Every other span has a pier. Its top flares in two stages, to meet its neighbours' as arches.
            const PartBuilder pier = level.childFrame({}, std::atan2(to.height - from.height, spanLength), alongZ);
            level.addUprightBox(PartMaterial::masonry, stone, /*foot=*/{0, -22, 0}, /*topY=*/-1.5f,
                                /*halfSize=*/{0.8f, width + 0.15f});
            pier.addUprightBox(PartMaterial::masonry, stone, /*foot=*/{0, -2.6f, 0}, /*topY=*/-1.2f,
                               /*halfSize=*/{0.8f, width - 0.06f})
                .tapered(2.1f, 1);
            pier.addUprightBox(PartMaterial::masonry, stone, /*foot=*/{0, -1.2f, 0}, /*topY=*/-0.4f,
                               /*halfSize=*/{1.68f, width - 0.06f})
                .tapered(2.4f, 1);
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
            buildSpan(route, i, i - first, piece);
        piece.sortAndMeasure();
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
    const Colour stripe = rng.oneOf("stripe", colours) * 0.8f;
    // The striped pole.
    for (int ring = 0; ring < rings; ++ring) {
        const float foot = 0.6f * static_cast<float>(ring);
        builder
            .addUprightBox(PartMaterial::plain, ring % 2 == 0 ? Colour{0.75f} : stripe, /*foot=*/{0, foot, 0},
                           /*topY=*/foot + 0.6f,
                           /*halfSize=*/{0.07f, 0.07f})
            .octagonal();
    }
    for (int ribbon = 0; ribbon < ribbons; ++ribbon) {
        const PartBuilder spoke = builder.childFrame({}, wholeTurn * static_cast<float>(ribbon) / ribbons);
        const Colour colour = colours.at(static_cast<std::size_t>(ribbon) % colours.size());
        // Each sector has a cord, a length of the wreath, a ribbon, a kerb stone and seven flowers.
        spoke.addBeam(/*colour=*/{0.3f, 0.25f, 0.15f}, {0, 8.2f, 0}, {1.3f, 6.6f, 0}, /*halfWidth=*/0.012f);
        spoke.addBox(PartMaterial::thatch, /*colour=*/{0.06f, 0.16f, 0.03f}, /*middle=*/{1.3f, 6.6f, 0},
                     /*halfSize=*/{0.1f, 0.1f, 0.46f});
        spoke.addUprightBox(PartMaterial::cloth, colour,
                            /*foot=*/{1.3f, rng.forIndex(ribbon).between("length", 4.2f, 5.2f), 0}, /*topY=*/6.6f,
                            /*halfSize=*/{0.006f, 0.07f});
        spoke.addBox(PartMaterial::rock, stoneOf(settlement.region), /*middle=*/{1.5f, 0.08f, 0},
                     /*halfSize=*/{0.16f, 0.16f, 0.42f});
        for (int flower = 0; flower < 7; ++flower) {
            const NamedRandom own = rng.forIndex(ribbon).forIndex(flower);
            const glm::vec3 foot{own.between("out", 0.4f, 1.25f), 0, own.between("aside", -0.3f, 0.3f)};
            const float top = own.between("top", 0.35f, 0.65f);
            spoke
                .addUprightBox(PartMaterial::plain, /*colour=*/{0.05f, 0.15f, 0.03f}, foot, top,
                               /*halfSize=*/{0.06f, 0.06f})
                .tapered(0.1f, 0.1f);
            spoke.addBox(PartMaterial::plain, colour, foot + upright * top, /*halfSize=*/{0.05f, 0.035f, 0.05f})
                .octagonal();
        }
    }
    piece.sortAndMeasure();
    return piece;
}

}  // namespace

Piece pieceOf(const Structure& structure) {
    Piece piece{.origin = {structure.plot.middle.x, structure.groundHeight, structure.plot.middle.z},
                .kind = terrain::structureNames.at(static_cast<std::size_t>(structure.kind))};
    // It takes the list to add to, a seed for patterns, the direction of x, and whether snow always lies on the parts.
    const PartBuilder builder{piece.parts, structure.hash, structure.plot.axis, structure.region == Region::snow};
    const glm::vec2 half{structure.plot.halfLength, structure.plot.halfWidth};
    const NamedRandom rng{structure.hash};
    switch (structure.kind) {
    case StructureKind::well: buildWell(structure, builder); break;
    case StructureKind::lamp: buildLamp(structure, builder, piece); break;
    case StructureKind::signpost: buildSignpost(structure, piece); break;
    case StructureKind::cairn: buildCairn(structure, builder); break;
    case StructureKind::beacon: buildBeacon(structure, builder, piece); break;
    case StructureKind::haystack:
        // The stack, then its conical top.
        builder
            .addUprightBox(PartMaterial::thatch, /*colour=*/{0.45f, 0.32f, 0.09f}, /*foot=*/{0, -0.5f, 0},
                           structure.bodyHeight, /*halfSize=*/half * 0.9f)
            .tapered(1.1f, 1.1f)
            .octagonal();
        builder
            .addUprightBox(PartMaterial::thatch, /*colour=*/{0.48f, 0.35f, 0.1f}, /*foot=*/{0, structure.bodyHeight, 0},
                           structure.bodyHeight + structure.roofHeight, half)
            .tapered(0.08f, 0.08f)
            .octagonal();
        break;
    case StructureKind::stone: {
        // A standing stone: a shaft up to the shoulder, and a narrowing tip.
        const PartBuilder leaning = builder.childFrame({}, /*radians=*/rng.between("lean", -0.06f, 0.06f), alongX);
        const Colour colour = stoneOf(structure.region) * rng.between("shade", 0.75f, 1.05f);
        const float shoulder = structure.bodyHeight * rng.between("shoulder", 0.7f, 0.88f);
        leaning.addUprightBox(PartMaterial::rock, colour, /*foot=*/{0, -1, 0}, shoulder, /*halfSize=*/half * 1.08f)
            .tapered(0.86f, 0.86f)
            .octagonal();
        leaning
            .addUprightBox(PartMaterial::rock, colour, /*foot=*/{0, shoulder, 0}, structure.bodyHeight,
                           /*halfSize=*/half * 0.929f)
            .tapered(rng.between("point", 0.35f, 0.75f), 0.6f)
            .octagonal();
        break;
    }
    default: addBuildingParts(structure, piece);
    }
    piece.sortAndMeasure();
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
