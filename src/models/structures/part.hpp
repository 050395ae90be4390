// Parts: the tapered boxes, eight-sided drums, balls and lumps of which structures, people and animals are drawn.
#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <numbers>
#include <string_view>
#include <vector>

#include "core/vector.hpp"

namespace ridgeline::models {

/// What a part's surface is painted as. Patterns stand upright on its sides.
enum class PartMaterial : std::uint8_t {
    plain,
    plaster,
    planks,
    logs,
    masonry,
    rock,
    tiles,
    thatch,
    pane,
    lantern,
    cloth,
    sandstone,
    oldBark,
    foliage,
    fleece,
    glow,
    pool
};
inline constexpr std::array<const char*, 17> partMaterialNames{
    "plain",   "plaster", "planks",    "logs",    "masonry", "rock",   "tiles", "thatch", "pane",
    "lantern", "cloth",   "sandstone", "oldBark", "foliage", "fleece", "glow",  "pool"};

/// A ball is a superellipsoid, and a lump is one that noise has roughened.
enum class PartShape : std::uint8_t { box, drum, ball, lump };

/// How a shape is tessellated.
struct PartMesh {
    int sides = 0;
    int bands = 0;       ///< From pole to pole. A prism has none.
    bool lumpy = false;  ///< Whether noise displaces its vertices.

    [[nodiscard]] constexpr int vertexCount() const { return sides * (bands == 0 ? 2 : bands + 1); }
};

/// In the order of PartShape.
inline constexpr std::array<PartMesh, 4> partMeshes{
    {{.sides = 4}, {.sides = 8}, {.sides = 12, .bands = 8}, {.sides = 20, .bands = 12, .lumpy = true}}};

/// Triangles. Vertex 2k of a prism is the foot of corner k, and 2k + 1 its top. Those of a ball run round each parallel
/// in turn, from the bottom up.
[[nodiscard]] std::vector<std::uint16_t> partIndices(PartShape shape);

/// How a part collides with the character, if its piece has no other colliders.
/// A wall stops the camera too, and a post does not. An overhang is a wall with room beneath, and a deck is a walkway
/// with room beneath.
enum class Solidity : std::uint8_t { none, wall, overhang, deck, post };

using Colour = glm::vec3;  ///< Linear.

/// The draw distance of a part that is only a collider.
inline constexpr float neverDrawn = -1;

struct Part {
    glm::vec3 middle{0};
    glm::vec3 halfSize{0};  ///< Metres from its middle to its sides, at its foot.
    glm::quat rotation{1, 0, 0, 0};
    glm::vec2 taper{1};  ///< The size of its top over that of its foot, along x and z.
    Colour colour{0.5f};
    PartMaterial material = PartMaterial::plain;
    PartShape shape = PartShape::box;
    Solidity solidity = Solidity::none;
    float roundness = 1;  ///< Of a ball or a lump: 1 for an ellipsoid, and toward 0 for a cylinder.
    bool snowy = false;
    bool isSelfAnimated = false;
    bool movesWithCharacter = false;
    float random = 0;        ///< 0 to 1. It shifts the pattern, and decides when a window is lit.
    float drawDistance = 0;  ///< Metres beyond which it is too small to draw. Below 0, it is only a collider.

    Part& tapered(float topScaleX, float topScaleZ) {
        taper = {topScaleX, topScaleZ};
        return *this;
    }
    /// Makes it an eight-sided prism.
    Part& octagonal() {
        shape = PartShape::drum;
        return *this;
    }
    Part& solid(Solidity use = Solidity::wall) {
        solidity = use;
        return *this;
    }
    /// Rotates it about `axis`, which is given in the part's own frame.
    Part& tilted(float radians, glm::vec3 axis) {
        rotation = rotation * glm::angleAxis(radians, axis);
        return *this;
    }
};

inline constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;
inline constexpr glm::vec3 alongX{1, 0, 0};
inline constexpr glm::vec3 upright{0, 1, 0};
inline constexpr glm::vec3 alongZ{0, 0, 1};

/// Something that gives off light or moves in the air.
struct Emitter {
    enum class Kind : std::uint8_t {
        chimney,
        hearth,
        lamp,
        beacon,
        thermal,
        cascade,
        plunge,
        steam,
        geyser,
        feather,
        crystal
    };
    Kind kind{};
    glm::vec3 place{0};
    float random = 0;
    /// By kind: a thermal's radius and height; falling water's half width and drop; steam's width and height; a
    /// geyser's height in y; a lamp's strength in x; a chimney's extra scale of smoke in x.
    glm::vec2 size{0};
    glm::vec3 facing{0};  ///< A thermal's (models/thermals.hpp).
};

/// One house, bridge or monument, in metres from its origin.
struct Piece {
    glm::dvec3 origin{0};
    std::string_view kind;    ///< "house", "bridge", "arch" and so on.
    float radius = 0;         ///< Of a ball about its origin that holds it.
    std::vector<Part> parts;  ///< In order of falling draw distance.
    std::vector<Part> sails;  ///< These turn about `axle`, through `hub`.
    glm::vec3 hub{0};
    glm::vec3 axle{0, 0, 1};
    std::vector<Emitter> emitters;
    bool landmark = false;  ///< Whether it is drawn larger than life from afar.

    /// Orders the parts and finds the radius. Call it after the last change.
    void sortAndMeasure();
};

/// Adds parts to a list, within a frame of its own. Copies share the list.
class PartBuilder {
public:
    /// Its x runs along `axis`. `parts` must outlive it.
    /// `axis` is a direction on the map, `hash` seeds each part's `random`, and `snowy` lays snow on them in any
    /// weather.
    PartBuilder(std::vector<Part>& parts, std::uint64_t hash, Vector axis = {1, 0}, bool snowy = false);

    /// Returns a builder whose origin is at `origin` in this one's frame, and which is rotated about `axis`.
    [[nodiscard]] PartBuilder childFrame(glm::vec3 origin, float radians = 0, glm::vec3 axis = upright) const;
    [[nodiscard]] PartBuilder childFrame(glm::vec3 origin, glm::quat rotation) const;
    /// Converts a point from this builder's frame to that of the list of parts.
    [[nodiscard]] glm::vec3 toModelSpace(glm::vec3 place) const { return origin_ + rotation_ * place; }

    // Each of these adds one part, and returns a reference that is valid until the next part is added. `halfSize` is
    // half the part's size along each axis, in metres.
    Part& addBox(PartMaterial material, Colour colour, glm::vec3 middle, glm::vec3 halfSize) const;
    /// An upright box that stands on `foot`. `topY` is the y of its top, not its height above `foot`.
    Part& addUprightBox(PartMaterial material, Colour colour, glm::vec3 foot, float topY, glm::vec2 halfSize) const;
    /// A box of square section from one point to another.
    Part& addBeam(Colour colour, glm::vec3 from, glm::vec3 to, float halfWidth) const;

    Part& addEllipsoid(PartMaterial material, Colour colour, glm::vec3 middle, glm::vec3 halfSize,
                       float roundness = 1) const;
    /// A rod with round ends, which reach a little past its two points.
    Part& addCapsule(Colour colour, glm::vec3 from, glm::vec3 to, float radius) const;

    /// Writes printable ASCII on the plane z = 0, centred on the origin. `strokeWidth` is in metres.
    void addText(std::string_view text, Colour colour, float strokeWidth) const;
    /// The width in metres of `text`, as `addText` writes it.
    [[nodiscard]] static float textWidth(std::string_view text, float strokeWidth);

private:
    std::vector<Part>* parts_;
    std::uint64_t hash_;
    bool snowy_;
    glm::vec3 origin_{0};
    glm::quat rotation_;
};

struct RandomRange {
    float low;
    float high;
};

/// Random choices derived from one hash. Each is keyed by a name, so that none depends on the order of the calls.
class NamedRandom {
public:
    explicit NamedRandom(std::uint64_t hash) : hash_(hash) {}

    [[nodiscard]] float between(std::string_view name, float low, float high) const;
    [[nodiscard]] float between(std::string_view name, RandomRange range) const {
        return between(name, range.low, range.high);
    }
    [[nodiscard]] bool chance(std::string_view name, float share) const { return between(name, 0, 1) < share; }
    /// An integer from `least` to `most`, inclusive.
    [[nodiscard]] int intBetween(std::string_view name, int least, int most) const {
        return least + static_cast<int>(between(name, 0, static_cast<float>(most - least + 1)));
    }
    /// An independent set of choices for the `index`th of several things.
    [[nodiscard]] NamedRandom forIndex(int index) const;

    template <class Choice, std::size_t Size>
    [[nodiscard]] Choice oneOf(std::string_view name, const std::array<Choice, Size>& colours) const {
        return colours[static_cast<std::size_t>(between(name, 0, Size))];
    }

private:
    std::uint64_t hash_;
};

}  // namespace ridgeline::models
