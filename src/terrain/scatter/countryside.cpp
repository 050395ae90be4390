#include "terrain/scatter/countryside.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double rowWidth = 115;      ///< Metres.
constexpr double parcelLength = 170;  ///< Metres, on average.
constexpr double hedgeWidth = 4;

Vector wayOf(std::uint64_t hash) {
    const Vector way{1, double{signedFloat(hash, 0)}};
    return way * (1 / way.length());
}

}  // namespace

GroundLie::GroundLie(const Raster& raster, int i, int j, float seaLevel)
    : place{raster.grid().x(i), raster.grid().z(j)} {
    const auto at = [&](Channel channel) { return raster.at(channel, i, j); };
    const auto rise = [&](int di, int dj) {
        return (raster.at(Channel::height, i + di, j + dj) - at(Channel::height)) /
               static_cast<float>(raster.grid().step);
    };
    const float east = (rise(1, 0) - rise(-1, 0)) / 2;
    southing = (rise(0, -1) - rise(0, 1)) / 2;
    slope = std::sqrt(east * east + southing * southing);
    hollow = rise(1, 0) + rise(-1, 0) + rise(0, 1) + rise(0, -1);
    altitude = at(Channel::height) - seaLevel;
    dryness = at(Channel::height) - at(Channel::water);
    forest = at(Channel::forest);
    desert = at(Channel::desert);
    cold = at(Channel::snow);
    damp = at(Channel::damp);
    drainage = at(Channel::drainage);
    worked = std::min(1.0f, 3 * std::max(at(Channel::road), std::abs(at(Channel::field))));
}

Countryside::Countryside(const Recipe& recipe)
    : seed_(hashOf(recipe.seed(), "countryside")),
      peopled_(recipe.get("villages") > 0),
      rowWay_(wayOf(seed_)),
      moors_(seed_ + 1, 930),
      patches_(seed_ + 2, 127),
      ragged_(seed_ + 3, 29),
      farms_(seed_ + 4, 1300),
      walls_(seed_ + 5, 5200),
      bendX_(seed_ + 6, 410),
      bendZ_(seed_ + 7, 410) {}

/// Parcels lie in rows, like bricks of uneven length, on a lattice that is turned and bent.
Countryside::Parcel Countryside::parcelAt(Vector place) {
    constexpr double bend = 130;
    const double along = place.x * rowWay_.x + place.z * rowWay_.z + bend * double{bendX_.at(place.x, place.z)};
    const double across = place.z * rowWay_.x - place.x * rowWay_.z + bend * double{bendZ_.at(place.x, place.z)};
    const double row = std::floor(across / rowWidth);
    const std::uint64_t rowHash = hashOf(seed_, static_cast<std::int64_t>(row), 0);
    const double length = parcelLength * (0.55 + 0.9 * double{unitFloat(rowHash, 0)});
    const double column = std::floor(along / length);
    const auto toEdge = [](double share) { return share < 0.5 ? -share : 1 - share; };
    const double toSide = toEdge(across / rowWidth - row) * rowWidth;
    const double toEnd = toEdge(along / length - column) * length;
    const bool side = std::abs(toSide) < std::abs(toEnd);
    return {hashOf(rowHash, static_cast<std::int64_t>(column), 1),
            peopled_ && farms_.at((column + 0.5) * length, row * rowWidth) > 0.47f, side ? toSide : toEnd, side};
}

WildCover Countryside::coverOf(const GroundLie& lie, double spacing) {
    const float open = lie.open();
    if (open == 0) return {};
    const auto [x, z] = lie.place;
    const auto metres = static_cast<float>(spacing);
    WildCover cover;
    const float level =
        smoothstep(0.27f, 0.19f, lie.slope) * smoothstep(0.08f, 0, lie.cold) * smoothstep(0.8f, 0.5f, lie.damp);
    if (const Parcel parcel = level > 0 ? parcelAt(lie.place) : Parcel{}; parcel.farmed) {
        cover.pasture = level * open;
        cover.tone = 0.5f + (unitFloat(parcel.hash) - 0.5f) * smoothstep(160, 60, metres);
        const float width = std::max(metres, float{hedgeWidth});
        cover.hedge = cover.pasture * float{hedgeWidth} / width *
                      smoothstep(width, 0, static_cast<float>(std::abs(parcel.toEdge))) * smoothstep(60, 30, metres);
    }
    const float ragged = metres < 25 ? ragged_.at(x, z) - 0.5f : 0;
    const float patch = metres < 110 ? patches_.at(x, z) - 0.5f : 0;
    const float moor = moors_.at(x, z) - 0.5f;
    const float wild = open * (1 - cover.pasture) * smoothstep(0.95f, 0.7f, lie.slope);
    const float wet = lie.damp + lie.drainage;
    // Heather takes dry, exposed ground, and bracken sheltered slopes toward the sun.
    const float exposure = moor * 0.8f + patch * 0.5f + ragged * 0.3f +
                           std::min(lie.altitude / 2500 + lie.cold, 0.25f) - 0.6f * wet -
                           std::clamp(lie.hollow, -0.08f, 0.2f);
    const float shelter =
        ragged * 0.4f - patch * 0.8f + std::min(lie.slope, 0.35f) + 0.3f * lie.southing - lie.cold - 0.3f * lie.damp;
    cover.heath = wild * smoothstep(0.12f, 0.3f, exposure);
    cover.bracken = wild * (1 - cover.heath) * smoothstep(0.28f, 0.42f, shelter);
    return cover;
}

std::optional<Countryside::Boundary> Countryside::boundaryNear(Vector place, double metres) {
    const Parcel parcel = parcelAt(place);
    if (!parcel.farmed || std::abs(parcel.toEdge) > metres) return std::nullopt;
    const Vector across{-rowWay_.z, rowWay_.x};
    return Boundary{(parcel.edgeRunsAlongRow ? across : rowWay_) * parcel.toEdge,
                    parcel.edgeRunsAlongRow ? rowWay_ : across, walls_.at(place.x, place.z) > 0.68f};
}

}  // namespace ridgeline::terrain
