// Turns a sketch, such as a few painted lumps, into eroded mountains.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ridgeline/contents.hpp"

namespace ridgeline {

inline constexpr int widestErodedGrid = 8193;  ///< Samples along a side.

struct ErodeSettings {
    double amount = 1;  ///< From 0, which returns the sketch, to 1.

    /// Metres between the main valleys, from a 128th of the longer side to the whole of it. Left out, it suits the
    /// area.
    std::optional<double> scale = std::nullopt;

    /// Empty, or a value for each sample of the sketch. Ground stays as it is at 0, and erodes fully at 1.
    std::span<const float> mask{};

    std::uint64_t seed = 0;
    double seaLevel = 0;  ///< Metres. Ground at or below it is sea, which rivers run to.

    /// The result's samples along its longer side. Left out, it has the sketch's own.
    std::optional<int> pixels = std::nullopt;
};

/// Each grid has rows from the north-west corner, and covers the same ground as the sketch.
struct ErodedHeights {
    int columns = 0;
    int rows = 0;
    double cell = 0;             ///< Metres between samples.
    std::vector<float> height;   ///< Metres. Under a lake or the sea, it is the bed.
    std::vector<float> flow;     ///< 0 to 1: how much water runs through.
    std::vector<float> wear;     ///< 0 to 1: how far the ground is stripped to bare rock.
    std::vector<float> deposit;  ///< 0 to 1: how far it is buried in scree, gravel or silt.

    /// Positions are metres from the grid's middle, as in terrainFromHeights.
    std::vector<RiverCourse> rivers;
};

/// `heights` holds metres, in rows from the north-west corner that lie `cell` metres apart. NaN is a void, which is
/// filled from around it. The result keeps the sketch's broad form, its summits' heights and its lakes, and has the
/// same bits on every machine. Throws InputError for a bad argument.
[[nodiscard]] ErodedHeights erode(std::span<const float> heights, int columns, int rows, double cell,
                                  const ErodeSettings& settings = {});

}  // namespace ridgeline
