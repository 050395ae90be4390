// Hashes, means and gradients at a window's nodes. Included once for each instruction set.
//
// A window is a part of one triangular lattice, stored in rows, and `windowSteps` holds the index offsets of a
// node's six neighbours (erosion_lattice.hpp). WindowContext says which window of which level it is.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#if defined(RIDGELINE_WINDOW_STENCILS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_WINDOW_STENCILS_INL
#undef RIDGELINE_WINDOW_STENCILS_INL
#else
#define RIDGELINE_WINDOW_STENCILS_INL
#endif

#include "noise/lanes-inl.hpp"
#include "noise/simd.hpp"
#include "terrain/erosion/level_window.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

/// A 32-bit integer hash. Its constants are from Chris Wellons's hash prospector.
HWY_INLINE Words nodeHash(Words bits) {
    bits = (bits ^ hn::ShiftRight<16>(bits)) * words(0x21f0aaadU);
    bits = (bits ^ hn::ShiftRight<15>(bits)) * words(0x735a2d97U);
    return bits ^ hn::ShiftRight<15>(bits);
}

/// One of a hash's four bytes, from -1 to 1.
template <int Byte>
HWY_INLINE Floats signedRandomFromByte(Words hash) {
    return (toFloats(hn::ShiftRight<8 * Byte>(hash) & words(0xffU)) - 127.5f) * (1 / 127.5f);
}

/// Calls `visit(index)` for each vector of nodes, skipping `ring` rows at the top and bottom, and as many whole vectors
/// as fit in `ring` columns at each side.
template <class Visit>
HWY_INLINE void forEachVector(const terrain::WindowContext& context, std::size_t ring, const Visit& visit) {
    const std::size_t skipped = ring / lanes * lanes;
    for (std::size_t j = ring; j < context.shape.rows - ring; ++j) {
        const terrain::WindowShape::Run run = context.shape.runOf(j);
        for (std::size_t i = run.first + skipped; i + skipped < run.end; i += lanes)
            visit(j * terrain::windowStride + i);
    }
}

/// Like forEachVector, but calls `visit(index, hash)`. The hash depends only on a node's place in the world.
template <class Visit>
HWY_INLINE void forEachNode(const terrain::WindowContext& context, std::size_t ring, const Visit& visit) {
    const std::uint64_t seed = hashOf(hashOf(context.settings->seed, "erosion"), context.level, 0);
    const Cell corner = context.core->windowCorner();
    const Words firstColumns = hn::Iota(wordTag, static_cast<std::uint32_t>(corner.i));
    const std::size_t skipped = ring / lanes * lanes;
    for (std::size_t j = ring; j < context.shape.rows - ring; ++j) {
        const terrain::WindowShape::Run run = context.shape.runOf(j);
        const Words row = words(static_cast<std::uint32_t>(hashOf(seed, 0, corner.j + static_cast<std::int64_t>(j))));
        for (std::size_t i = run.first + skipped; i + skipped < run.end; i += lanes) {
            const Words column = firstColumns + words(static_cast<std::uint32_t>(i));
            visit(j * terrain::windowStride + i, nodeHash(column * words(0x9e3779b1U) + row));
        }
    }
}

/// The mean of the six neighbours of each node at `values`, which must point into a Plane.
HWY_INLINE Floats neighbourMean(const float* values) {
    Floats sum = 0.0f;
    for (const std::ptrdiff_t step : terrain::windowSteps) sum += load(values + step);
    return sum * (1.0f / 6);
}

/// The least-squares gradient over six neighbours: the rise in one step along a row, and at right angles to it.
/// 0.28867513 is 1 / (2 sqrt(3)).
HWY_INLINE std::array<Floats, 2> gradientAt(const float* heights) {
    const auto across = [&](std::size_t way) HWY_ATTR {
        return load(heights + terrain::windowSteps[way]) - load(heights - terrain::windowSteps[way]);
    };
    return {across(0) * (1.0f / 3) + (across(1) - across(2)) * (1.0f / 6), (across(1) + across(2)) * 0.28867513f};
}

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
