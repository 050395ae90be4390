// Where open land is heath, bracken or hedged pasture. The ground's colour and the plants on it both follow this.
//
// Farmland is divided into parcels, which lie in rows and are bounded by hedges or walls. A Patchiness is a smooth
// noise from 0 to 1 (patchiness.hpp). `smoothstep(a, b, x)` eases from 0 at `a` to 1 at `b`, and `a` may be the
// greater.
#pragma once

#include "terrain/sampling/sampler.hpp"
#include "terrain/scatter/patchiness.hpp"

namespace ridgeline::terrain {

/// One sample of the land, with the shape of the ground about it.
struct GroundSite {
    Vector place;
    float altitude = 0;     ///< Metres above the sea.
    float aboveWater = 0;   ///< Metres above the water.
    float slope = 0;        ///< Rise over run.
    float eastFacing = 0;   ///< The slope's eastward component; negative facing west.
    float southFacing = 0;  ///< The slope's southward component; negative facing north.
    float concavity = 0;    ///< The change of slope across the sample: above 0 in a hollow, and below on a crest.
    float forest = 0;       ///< This and the next four are the land's channels. `cold` is Channel::snow.
    float desert = 0;
    float cold = 0;
    float damp = 0;
    float drainage = 0;
    float roadOrField = 0;  ///< Toward 1 on a road or in a field.

    /// Reads sample (i, j). The raster must hold the channels above, and the sample's four neighbours.
    GroundSite(const Raster& raster, int i, int j, float seaLevel);

    /// 0 to 1: neither desert nor cold.
    [[nodiscard]] float mild() const { return smoothstep(0.45f, 0.15f, desert) * smoothstep(0.45f, 0.3f, cold); }
    /// 0 to 1: mild, dry land that is free of forest, roads and fields.
    [[nodiscard]] float open() const {
        return mild() * (1 - forest) * (1 - roadOrField) * smoothstep(2, 4, altitude) *
               smoothstep(0.3f, 0.7f, aboveWater);
    }
};

/// The shares of open ground under each kind of vegetation, each from 0 to 1.
struct WildCover {
    float heath = 0;
    float bracken = 0;
    float pasture = 0;
    float tone = 0.5f;  ///< A pasture's colour, from lush to mown.
    float hedge = 0;    ///< The share of the sample that lies under a hedge.
};

/// Decides the cover of open land. It is not thread-safe, because its noises cache their last cell.
class Countryside {
public:
    explicit Countryside(const Recipe& recipe);

    /// `spacing` is the metres between samples.
    [[nodiscard]] WildCover coverOf(const GroundSite& ground, double spacing);

    struct Boundary {
        Vector toward;  ///< From the place to the nearest point on it.
        Vector along;   ///< The unit direction of the boundary.
        bool walled;    ///< Otherwise it is a hedge.
    };

    /// The nearest edge of a pasture, if there is one within `metres`.
    [[nodiscard]] std::optional<Boundary> boundaryNear(Vector place, double metres);

private:
    struct Parcel {
        std::uint64_t hash = 0;
        bool farmed = false;
        double toEdge = 0;  ///< Metres to the nearest edge; negative if that lies behind, along its axis.
        bool edgeRunsAlongRow = false;
    };

    [[nodiscard]] Parcel parcelAt(Vector place);

    std::uint64_t seed_;
    bool hasVillages_;
    Vector rowDirection_;
    Patchiness broadNoise_;
    Patchiness mediumNoise_;
    Patchiness fineNoise_;
    Patchiness farmNoise_;
    Patchiness wallNoise_;
    Patchiness warpAlong_;
    Patchiness warpAcross_;
};

}  // namespace ridgeline::terrain
