// What erosion keeps of one tile of one level.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "terrain/erosion/erosion_lattice.hpp"

namespace ridgeline::terrain {

/// What each level hands to the next finer one.
enum class ErosionField : std::uint8_t {
    height,    ///< Metres: the eroded ground.
    base,      ///< Metres: the ground before erosion.
    power,     ///< The root of the drainage area, in nodes.
    plain,     ///< Metres inside the edge of a valley's floor; negative outside it.
    free,      ///< 0 where water holds the ground, and 1 elsewhere.
    softness,  ///< About -1 to 1: how easily the rock is cut.
    soil,      ///< About -1 to 1: from bare and gullied to deep and rounded.
    ice,       ///< 0 to 1: how far glaciers have worked here.
    deposit,   ///< 0 to 1.
    relief,    ///< Rise over run of the land, over about a kilometre.
    dip,       ///< Metres by which the rock's beds lie lower here.
    depth,     ///< Metres that may be cut from the base. There are none near water, which would be left standing on a
               ///< ridge.
    bedded,    ///< 0 to 1: how strongly they show.
};
inline constexpr std::size_t fieldCount = 13;

inline constexpr float farFromAnyFloor = -500;

template <class T>
struct PerField {
    std::array<T, fieldCount> all;

    T& operator[](ErosionField field) { return all[static_cast<std::size_t>(field)]; }
    const T& operator[](ErosionField field) const { return all[static_cast<std::size_t>(field)]; }
};

constexpr bool isHeight(ErosionField field) { return field <= ErosionField::base; }

/// What one step of a field's 16 bits stands for.
constexpr float packedStep(ErosionField field) {
    using enum ErosionField;
    return field == power || field == plain || field == dip || field == depth ? 1.0f / 16 : 1.0f / 4096;
}

/// What samples read.
struct ErodedSurface {
    /// Nodes kept beyond the core on each side, so that one tile holds all that a sample within it reads.
    static constexpr int apron = 2;
    static constexpr int side = tileCore + 2 * apron;

    /// The control points of the spline through the metres that erosion adds to the ground, which are mostly negative.
    std::vector<float> spline;
    /// A byte each for the channels `drainage`, `wear`, `deposit` and `glacier`, from the lowest.
    std::vector<std::uint32_t> channels;
};

struct ErosionTile {
    std::shared_ptr<const ErodedSurface> surface;
    /// The core alone, and nothing on the last level. The two heights are kept whole, and the rest in 16 bits.
    std::array<std::vector<float>, 2> heights;
    PerField<std::vector<std::int16_t>> packed;
};

}  // namespace ridgeline::terrain
