#include "terrain/scatter/countryside.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double rowWidth = 115;      ///< Metres.
constexpr double parcelLength = 170;  ///< Metres, on average.
constexpr double hedgeWidth = 4;      ///< Metres.

/// A random unit vector within 45 degrees of east, along which the rows of parcels run.
Vector directionOf(std::uint64_t hash) {
    const Vector way{1, double{signedFloat(hash, /*part=*/0)}};
    return way * (1 / way.length());
}

}  // namespace

GroundSite::GroundSite(const Raster& raster, int i, int j, float seaLevel)
    : place{raster.grid().x(i), raster.grid().z(j)} {
    const auto at = [&](Channel channel) { return raster.at(channel, i, j); };
    const auto rise = [&](int di, int dj) {
        return (raster.at(Channel::height, i + di, j + dj) - at(Channel::height)) /
               static_cast<float>(raster.grid().step);
    };
    eastFacing = (rise(-1, 0) - rise(1, 0)) / 2;
    southFacing = (rise(0, -1) - rise(0, 1)) / 2;
    slope = std::sqrt(eastFacing * eastFacing + southFacing * southFacing);
    concavity = rise(1, 0) + rise(-1, 0) + rise(0, 1) + rise(0, -1);
    altitude = at(Channel::height) - seaLevel;
    aboveWater = at(Channel::height) - at(Channel::water);
    forest = at(Channel::forest);
    desert = at(Channel::desert);
    cold = at(Channel::snow);
    damp = at(Channel::damp);
    drainage = at(Channel::drainage);
    roadOrField = std::min(1.0f, 3 * std::max(at(Channel::road), std::abs(at(Channel::field))));
}

Countryside::Countryside(const Recipe& recipe)
    : seed_(hashOf(recipe.seed(), "countryside")),
      hasVillages_(recipe.get("villages") > 0),
      rowDirection_(directionOf(seed_)),
      broadNoise_(seed_ + 1, /*metres=*/930),
      mediumNoise_(seed_ + 2, /*metres=*/127),
      fineNoise_(seed_ + 3, /*metres=*/29),
      farmNoise_(seed_ + 4, /*metres=*/1300),
      wallNoise_(seed_ + 5, /*metres=*/5200),
      warpAlong_(seed_ + 6, /*metres=*/410),
      warpAcross_(seed_ + 7, /*metres=*/410) {}

/// Parcels lie in rows, like bricks of uneven length, on a lattice that is turned and bent.
Countryside::Parcel Countryside::parcelAt(Vector place) {
    constexpr double bend = 130;  // Metres.
    const double along =
        place.x * rowDirection_.x + place.z * rowDirection_.z + bend * double{warpAlong_.at(place.x, place.z)};
    const double across =
        place.z * rowDirection_.x - place.x * rowDirection_.z + bend * double{warpAcross_.at(place.x, place.z)};
    const double row = std::floor(across / rowWidth);
    const std::uint64_t rowHash = hashOf(seed_, static_cast<std::int64_t>(row), 0);
    const double length = parcelLength * (0.55 + 0.9 * double{unitFloat(rowHash, /*part=*/0)});
    const double column = std::floor(along / length);
    // From a share of the way across a parcel, the signed share to the nearer edge.
    const auto toEdge = [](double share) { return share < 0.5 ? -share : 1 - share; };
    const double toSide = toEdge(across / rowWidth - row) * rowWidth;
    const double toEnd = toEdge(along / length - column) * length;
    const bool sideIsNearer = std::abs(toSide) < std::abs(toEnd);
    // In a land with villages, a slow noise at the parcel decides whether it is farmed. About half are.
    return {.hash = hashOf(rowHash, static_cast<std::int64_t>(column), 1),
            .farmed = hasVillages_ && farmNoise_.at((column + 0.5) * length, row * rowWidth) > 0.47f,
            .toEdge = sideIsNearer ? toSide : toEnd,
            .edgeRunsAlongRow = sideIsNearer};
}

WildCover Countryside::coverOf(const GroundSite& ground, double spacing) {
    const float open = ground.open();
    if (open == 0) return {};
    const auto [x, z] = ground.place;
    const auto metres = static_cast<float>(spacing);
    WildCover cover;
    const float gentle = smoothstep(0.27f, 0.19f, ground.slope);
    const float frostFree = smoothstep(0.08f, 0, ground.cold);
    const float backFromWater = smoothstep(0.8f, 0.5f, ground.damp);
    const float suitsPasture = gentle * frostFree * backFromWater;
    if (const Parcel parcel = suitsPasture > 0 ? parcelAt(ground.place) : Parcel{}; parcel.farmed) {
        cover.pasture = suitsPasture * open;
        // Pastures' own colours, and then their hedges, show only as the samples come close enough together.
        cover.tone = 0.5f + (unitFloat(parcel.hash) - 0.5f) * smoothstep(160, 60, metres);
        const float width = std::max(metres, float{hedgeWidth});
        cover.hedge = cover.pasture * float{hedgeWidth} / width *
                      smoothstep(width, 0, static_cast<float>(std::abs(parcel.toEdge))) * smoothstep(60, 30, metres);
    }
    // Each noise is left out where the samples are too far apart to show it.
    const float fineNoise = metres < 25 ? fineNoise_.at(x, z) - 0.5f : 0;
    const float mediumNoise = metres < 110 ? mediumNoise_.at(x, z) - 0.5f : 0;
    const float broadNoise = broadNoise_.at(x, z) - 0.5f;
    const float unfarmed = open * (1 - cover.pasture) * smoothstep(0.95f, 0.7f, ground.slope);
    const float wet = ground.damp + ground.drainage;
    // Heather takes dry, exposed ground, and bracken sheltered slopes toward the sun.
    const float exposure = broadNoise * 0.8f + mediumNoise * 0.5f + fineNoise * 0.3f +
                           std::min(ground.altitude / 2500 + ground.cold, 0.25f) - 0.6f * wet -
                           std::clamp(ground.concavity, -0.08f, 0.2f);
    const float shelter = fineNoise * 0.4f - mediumNoise * 0.8f + std::min(ground.slope, 0.35f) +
                          0.3f * ground.southFacing - ground.cold - 0.3f * ground.damp;
    cover.heath = unfarmed * smoothstep(0.12f, 0.3f, exposure);
    cover.bracken = unfarmed * (1 - cover.heath) * smoothstep(0.28f, 0.42f, shelter);
    return cover;
}

std::optional<Countryside::Boundary> Countryside::boundaryNear(Vector place, double metres) {
    const Parcel parcel = parcelAt(place);
    if (!parcel.farmed || std::abs(parcel.toEdge) > metres) return std::nullopt;
    const Vector across{-rowDirection_.z, rowDirection_.x};
    // Walls replace hedges over whole stretches of country, where a very slow noise is high.
    return Boundary{.toward = (parcel.edgeRunsAlongRow ? across : rowDirection_) * parcel.toEdge,
                    .along = parcel.edgeRunsAlongRow ? rowDirection_ : across,
                    .walled = wallNoise_.at(place.x, place.z) > 0.68f};
}

}  // namespace ridgeline::terrain
