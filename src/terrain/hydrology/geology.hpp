// The low-frequency fields that valleys are grown from: uplift, the coast and each level's slopes.
//
// A level is one of the drainage network's triangular lattices. Level 0, the root, carries the trunk rivers, and each
// later one halves the spacing (drainage_lattice.hpp). Uplift is 0 in lowland, and about 1 in the heart of a range. A
// belt is a long chain of mountains (bedrock/continents.hpp).
#pragma once

#include <span>

#include "terrain/bedrock/continents.hpp"
#include "terrain/bedrock/glaciation.hpp"
#include "terrain/bedrock/volcanoes.hpp"
#include "terrain/hydrology/drainage_lattice.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// The inputs of the drainage network: the lattices' geometry, the low-frequency noises and each level's slopes.
class Geology {
public:
    /// The large-scale land at one place, before any valley is cut.
    struct Bedrock {
        float baseHeight;   ///< Metres: the base height of the continent or the sea floor.
        float routingCost;  ///< 0 on open lowland, and higher where trunk rivers should not cross. No slider of height
                            ///< changes it.
        float uplift;       ///< As in Node.
        float landMask;     ///< As in Node.
    };

    /// Metres. Rivers are routed to ground this low, which is under water at any `sea_level`.
    static constexpr float deepSea = -105;

    /// From this level on, new nodes form ribs (small ridges) between gullies, instead of the heads of new valleys.
    static constexpr int firstGullyLevel = 5;

    /// The level whose valley slope is taken as the general steepness of the hillsides.
    static constexpr int hillsideLevel = 7;

    explicit Geology(const Settings& settings);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Volcanoes& volcanoes() const { return volcanoes_; }
    [[nodiscard]] int finestLevel() const { return finestLevel_; }

    /// 0 to 1: `weathering`, capped. It blends the network's shape toward one that suits simulated erosion.
    [[nodiscard]] float weatheringShare() const { return std::min(settings_.weathering, 1.0f); }

    /// Metres between the nodes of a level, before they are displaced. Level 0 is the root.
    [[nodiscard]] double spacing(int level) const { return rootSpacing_ / static_cast<double>(1 << level); }

    /// The world position of a root node before its jitter. `rootIndices` is the inverse.
    [[nodiscard]] Vector rootPlace(Cell cell) const;
    [[nodiscard]] Vector rootIndices(Vector place) const {
        return {place.x * perI_.x + place.z * perI_.z, place.x * perJ_.x + place.z * perJ_.z};
    }

    /// The most that either root index changes in a metre. 1.155 is 2 / sqrt(3), rounded up.
    [[nodiscard]] double indicesPerMetre() const { return 1.155 / rootSpacing_; }

    /// Metres outside a lake over which the ground is blended into its basin.
    [[nodiscard]] float lakeMargin(int level) const { return static_cast<float>(spacing(level)); }

    /// The random bits of the node at `cell` of a level.
    [[nodiscard]] std::uint64_t hash(int level, Cell cell) const {
        return hashOf(seed_ + (static_cast<std::uint64_t>(level) << 56U), cell.i, cell.j);
    }

    [[nodiscard]] std::vector<Bedrock> bedrockAt(std::span<const Vector> places) const;

    /// Rise over run of a valley that starts on `level`. Each level is steeper than the last, and that difference is
    /// what makes the older valleys deep.
    [[nodiscard]] float valleySlope(int level, const Node& node) const {
        const Slopes& slopes = slopes_[static_cast<std::size_t>(level)];
        const float peaks = slopes.mountains * node.uplift;
        const float hills = slopes.lowland * node.landMask;
        return std::sqrt(peaks * peaks + hills * hills);
    }

    /// 0 where a level only smooths the one above it, and 1 where it cuts valleys of its own.
    [[nodiscard]] float ruggedness(int level, const Node& node) const {
        const Slopes& slopes = slopes_[static_cast<std::size_t>(level)];
        return std::clamp((node.uplift * steepness_ - 0.1f) * 2.6f, slopes.minRuggedness, slopes.maxRuggedness);
    }

    /// Whether valleys that start on `level` may hold water.
    [[nodiscard]] bool hasStreams(int level) const { return level <= 2 && spacing(level) > 300; }

    /// Metres from the middle of a river to its bank. `flow` is as in Node.
    [[nodiscard]] float halfWidth(float flow) const;
    /// Metres from the middle of a river to the edge of its valley's level floor, or 0 for a dry valley.
    [[nodiscard]] float floorWidth(float flow, float uplift) const;

    /// Multiplies the heights of trunk rivers.
    [[nodiscard]] float trunkHeightScale() const;

private:
    struct Slopes {
        float mountains;      ///< Rise over run at an uplift of 1.
        float lowland;        ///< Rise over run of the hills.
        float minRuggedness;  ///< The limits of `ruggedness`.
        float maxRuggedness;
    };

    [[nodiscard]] Slopes slopesOn(int level) const;
    [[nodiscard]] Slopes slopesForErosion(int level, Slopes slopes) const;
    void raiseVolcanoes(std::span<const Vector> places, std::span<Bedrock> bedrock) const;

    Settings settings_;
    double rootSpacing_;
    int finestLevel_ = 0;
    Vector axis_;  ///< The direction of the root lattice's rows, which the seed chooses.
    Vector perI_;  ///< The gradients of the two root indices over the world.
    Vector perJ_;
    std::vector<Slopes> slopes_;  ///< For each level.
    std::uint64_t seed_;
    float steepness_;  ///< Scales every mountain slope, so that peaks reach about `peak_height`.
    noise::Octaves continents_;
    noise::Octaves ranges_;
    noise::Octaves ridges_;
    noise::Octaves valleys_;
    Continents belts_;
    Volcanoes volcanoes_;
};

}  // namespace ridgeline::terrain
