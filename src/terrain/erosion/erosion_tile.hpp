// What erosion keeps of one tile of one level.
//
// A level is one of erosion's lattices, and a tile is `tileSide` by `tileSide` of its nodes (erosion_lattice.hpp).
#pragma once

#include <cstdint>
#include <memory>

#include "terrain/erosion/erosion_lattice.hpp"

namespace ridgeline::terrain {

/// What each level hands to the next finer one.
enum class ErosionField : std::uint8_t {
    height,             ///< Metres: the eroded ground.
    unerodedHeight,     ///< Metres: the ground before erosion.
    sqrtArea,           ///< The root of the drainage area, in nodes.
    metresInsideFloor,  ///< Metres inside the edge of a valley's floor; negative outside it.
    erodible,           ///< 0 where the ground must not move, as beside water, and 1 elsewhere.
    softness,           ///< About -1 to 1: how easily the rock is cut.
    soil,               ///< About -1 to 1: from bare and gullied to deep and rounded.
    glaciation,         ///< 0 to 1: how far glaciers have worked here.
    deposit,            ///< 0 to 1.
    relief,             ///< Rise over run of the land, over about a kilometre.
    bedOffset,          ///< Metres by which the rock's beds lie lower here.
    maxCutDepth,    ///< Metres that may be cut from the base. It is 0 near water, which would otherwise be left on a
                    ///< ridge.
    bedVisibility,  ///< 0 to 1: how strongly the rock's beds show.
};
inline constexpr std::size_t fieldCount = 13;

/// Metres: ErosionField::metresInsideFloor where no valley floor is near.
inline constexpr float farFromAnyFloor = -500;

template <class T>
struct PerField {
    std::array<T, fieldCount> all;

    T& operator[](ErosionField field) { return all[static_cast<std::size_t>(field)]; }
    const T& operator[](ErosionField field) const { return all[static_cast<std::size_t>(field)]; }
};

constexpr bool isHeight(ErosionField field) { return field <= ErosionField::unerodedHeight; }

/// The quantisation step of a field that is stored in 16 bits, in the field's own unit.
constexpr float packedStep(ErosionField field) {
    using enum ErosionField;
    return field == sqrtArea || field == metresInsideFloor || field == bedOffset || field == maxCutDepth ? 1.0f / 16
                                                                                                         : 1.0f / 4096;
}

/// The part of a tile that sampling reads.
struct ErodedSurface {
    /// Nodes kept before the tile's own and after them, so that it holds all that a sample within it reads.
    static constexpr int apronBefore = 1;
    static constexpr int apronAfter = 2;
    static constexpr int side = apronBefore + tileSide + apronAfter;

    /// The control points of the spline through the metres that erosion adds to the ground, which are mostly negative.
    std::array<float, std::size_t{side} * side> spline;
    /// A byte each for the channels `drainage`, `wear`, `deposit` and `glacier`, from the lowest.
    std::array<std::uint32_t, std::size_t{side} * side> channels;

    friend bool operator==(const ErodedSurface&, const ErodedSurface&) = default;
};

/// The fields of a tile, in the order of ErosionField. The two heights are kept as floats, and the rest in 16 bits.
struct TileFields {
    static constexpr std::size_t nodes = std::size_t{tileSide} * tileSide;
    static constexpr std::size_t heightCount = 2;

    std::array<std::array<float, nodes>, heightCount> heights;
    std::array<std::array<std::int16_t, nodes>, fieldCount - heightCount> packed;
};

/// A finished tile: what sampling reads, and what the next finer level inherits, so the last level has no fields.
struct ErosionTile {
    ErodedSurface surface;
    std::unique_ptr<const TileFields> fields;
};

}  // namespace ridgeline::terrain
