#include "terrain/settlements/village_layout.hpp"

#include <algorithm>

#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float laneHalfWidth = 1.4f;

/// A repeatable run of choices. Draw on it once in an expression, since compilers order a call's arguments freely.
class Rng {
public:
    explicit Rng(std::uint64_t hash) : hash_(hash) {}
    std::uint64_t bits() { return hash_ = mixBits(hash_); }
    float between(float low, float high) { return low + (high - low) * unitFloat(bits()); }
    bool chance(float share) { return between(0, 1) < share; }
    Vector direction() {
        const std::uint64_t hash = bits();
        return Vector{double{signedFloat(hash, 0)}, double{signedFloat(hash, 1)} + 1e-3}.unit();
    }

private:
    std::uint64_t hash_;
};

/// The ground before anything is levelled, at a few places.
struct Lie {
    float low = 1e9f;
    float high = -1e9f;
    float mean = 0;
    bool sound = true;  ///< Dry, well back from any bank, and clear of arenas.
};

/// A point of a way, with its level ground.
struct Kerb {
    Vector place;
    float height;
    float halfLevel;
};

class Planner {
public:
    Planner(const HeightSource& land, const Settlement& settlement, std::span<const RoadSpline* const> roads)
        : land_(&land), roads_(roads), centre_(settlement.centre()), whim_(settlement.hash), village_{settlement} {
        const float size = settlement.radius > 0 ? (settlement.radius - 50) / 130 : whim_.between(0, 1);
        spread_ = 62 + 66 * size;
        wanted_ = 12 + static_cast<std::size_t>(34 * size * whim_.between(0.7f, 1)) + 2 * roads.size();
        spacing_ = whim_.between(1.5f, 4.5f);
        gabled_ = whim_.between(0.05f, 0.6f);
        for (const RoadSpline* road : roads) addKerbs(*road);
    }

    Village plan() && {
        layLanes();
        dressGreen();
        lineWays();
        placeMill();
        layFields();
        return std::move(village_);
    }

private:
    void addKerbs(const RoadSpline& way) {
        for (std::size_t i = 0; i + 1 < way.points.size(); ++i) {
            const RoadNode& a = way.points[i];
            const RoadNode& b = way.points[i + 1];
            if ((a.place - centre_).length() > Village::reach + 20) continue;
            for (const float share : {0.0f, 0.5f, 1.0f}) {
                if (share == 1 && i + 2 < way.points.size()) continue;
                kerbs_.push_back({a.place + (b.place - a.place) * double{share},
                                  a.height + (b.height - a.height) * share, way.halfWidth + RoadSpline::shoulder});
            }
        }
    }

    [[nodiscard]] Lie lieOf(const Plot& plot, int across) const {
        Points points;
        for (int j = 0; j < across; ++j) {
            for (int i = 0; i < across; ++i) {
                const Vector place =
                    across == 1 ? plot.middle : plot.at(2.0 * i / (across - 1) - 1, 2.0 * j / (across - 1) - 1);
                points.add(place.x, place.z);
            }
        }
        points.seal();
        Samples samples;
        land_->sample(points, {}, samples);
        Lie lie;
        for (std::size_t i = 0; i < points.count; ++i) {
            const float height = samples[Channel::height][i];
            lie.low = std::min(lie.low, height);
            lie.high = std::max(lie.high, height);
            lie.mean += height / static_cast<float>(points.count);
            lie.sound = lie.sound && height > samples[Channel::water][i] + 0.55f && samples[Channel::damp][i] < 0.72f &&
                        !land_->isClearing(points.x[i], points.z[i]);
        }
        return lie;
    }

    /// It wanders on until it meets water, a slope or another way.
    void growLane(RoadNode start, Vector heading, double length, int apartAfter) {
        RoadSpline lane{laneHalfWidth, {start}};
        double curve = double{whim_.between(-0.06f, 0.06f)};
        for (int stride = 1; stride * RoadSpline::stride < length; ++stride) {
            curve = std::clamp(curve + double{whim_.between(-0.045f, 0.045f)}, -0.11, 0.11);
            if (stride > 2) heading = (heading + heading.turned() * curve).unit();
            const RoadNode last = lane.points.back();
            const Vector place = last.place + heading * RoadSpline::stride;
            const Lie lie = lieOf({place, heading, 3, 3}, 2);
            const bool level = (last.place - centre_).length() < double{greenRadius} || stride == 1;
            const float rise = level ? 0 : RoadSpline::steepest * static_cast<float>(RoadSpline::stride);
            const float height = std::clamp(lie.mean, last.height - rise, last.height + rise);
            const double room = std::min(16.0, 0.72 * RoadSpline::stride * (stride + apartAfter));
            const auto tooNear = [&](const Kerb& kerb) { return (kerb.place - place).length() < room; };
            if (!lie.sound || std::abs(height - lie.mean) > 2.2f || std::ranges::any_of(kerbs_, tooNear) ||
                (place - centre_).length() > double{spread_} + 15) {
                break;
            }
            lane.points.push_back({place, height});
        }
        if (lane.points.size() < 6) return;
        addKerbs(lane);
        village_.lanes.push_back(std::move(lane));
    }

    void layLanes() {
        const float height = village_.settlement.place.height;
        const auto spokes = static_cast<std::size_t>(whim_.between(3, 4.8f));
        for (int attempt = 0; attempt < 14 && roads_.size() + village_.lanes.size() < spokes; ++attempt) {
            const Vector heading = whim_.direction();
            growLane({centre_ + heading * 6, height}, heading, double{spread_ * whim_.between(0.6f, 1.1f)}, 1);
        }
        for (int attempt = 0; attempt < static_cast<int>(wanted_) / 4; ++attempt) {
            const std::vector<const RoadSpline*> ways = allWays();
            if (ways.empty()) return;
            const RoadSpline& way = *ways[whim_.bits() % ways.size()];
            const auto fromGreen = static_cast<std::size_t>(whim_.between(7, spread_ / 7));
            if (fromGreen + 2 >= way.points.size()) continue;
            const bool outward = (way.points.front().place - centre_).length() < 10 || way.points.size() < 60;
            const std::size_t index = outward ? fromGreen : way.points.size() - 1 - fromGreen;
            const RoadNode& fork = way.points[index];
            const Vector heading = way.headingAt(index).turned() * (whim_.chance(0.5f) ? 1 : -1);
            if (fork.bridge || (fork.place - centre_).length() > double{spread_}) continue;
            growLane({fork.place + heading * double{way.halfWidth + 0.6f}, fork.height}, heading,
                     double{whim_.between(40, 85)}, 0);
        }
    }

    [[nodiscard]] std::vector<const RoadSpline*> allWays() const {
        std::vector<const RoadSpline*> ways{roads_.begin(), roads_.end()};
        for (const RoadSpline& lane : village_.lanes) ways.push_back(&lane);
        return ways;
    }

    [[nodiscard]] Structure make(StructureKind kind, const Plot& plot, float walls, float roof) {
        const Settlement& settlement = village_.settlement;
        return {kind, plot, settlement.place.height, walls, roof, settlement.region, whim_.bits(), settlement.hash};
    }

    [[nodiscard]] double toKerb(Vector place) const {
        double least = 1e9;
        for (const Kerb& kerb : kerbs_) least = std::min(least, (kerb.place - place).length() - double{kerb.halfLevel});
        return least;
    }

    /// The well takes the widest gap between the ways, and lamps stand beside them.
    void dressGreen() {
        Vector best = centre_;
        for (int attempt = 0; attempt < 24; ++attempt) {
            const Vector place = centre_ + whim_.direction() * 9;
            if (toKerb(place) > toKerb(best)) best = place;
        }
        village_.structures.push_back(
            make(StructureKind::well, {best, (centre_ - best).unit().turned(), 1.1f, 1.1f}, 0.9f, 0));
        for (const RoadSpline* way : allWays()) {
            for (std::size_t i = 2; i + 1 < way->points.size(); i += 7) {
                const RoadNode& point = way->points[i];
                const Vector heading = way->headingAt(i);
                const Vector place = point.place - heading.turned() * double{way->halfWidth + 0.6f};
                const double outward = (place - centre_).length();
                if (outward < 10 || outward > double{spread_} * 0.8 || point.bridge || toKerb(place) < -0.4) continue;
                village_.structures.push_back(make(StructureKind::lamp, {place, heading, 0.12f, 0.12f}, 3.1f, 0));
                village_.structures.back().base = point.height;
            }
        }
    }

    /// Gives a building a floor that its neighbours' levels allow, and keeps it if it fits.
    bool fit(Structure building, float closest) {
        const Plot level = building.plot.grown(Village::yard);
        if ((level.middle - centre_).length() + level.radius() > Village::reach - 40) return false;
        float least = -1e9f;
        float most = 1e9f;
        const auto allows = [&](double gap, float height, double nearest) {
            const float room = 0.25f + 0.5f * static_cast<float>(gap);
            least = std::max(least, height - room);
            most = std::min(most, height + room);
            return gap >= nearest;
        };
        if (!allows(level.distanceTo(centre_) - double{greenRadius}, village_.settlement.place.height, 0.2))
            return false;
        for (const Structure& other : village_.structures) {
            const double gap = level.gapTo(other.plot.grown(Village::yard));
            if (other.isBuilding() && !allows(gap, other.base, double{closest})) return false;
        }
        for (const Kerb& kerb : kerbs_) {
            if (!allows(level.distanceTo(kerb.place) - double{kerb.halfLevel}, kerb.height, 0.1)) return false;
        }
        const Lie lie = lieOf(level.grown(1), 4);
        if (!lie.sound || least > most) return false;
        building.base = std::clamp(lie.mean, least, most);
        if (building.base - lie.low > 2.8f || lie.high - building.base > 3.2f) return false;
        // No floor is dug below the water beside it.
        if (building.base < lie.low - 0.2f) return false;
        village_.radius = std::max(village_.radius, static_cast<float>((level.middle - centre_).length()));
        village_.structures.push_back(std::move(building));
        return true;
    }

    [[nodiscard]] Structure design(StructureKind kind, double outward) {
        const Region region = village_.settlement.region;
        const float halfWidth = kind == StructureKind::hall ? whim_.between(4, 4.8f) : whim_.between(2.7f, 3.9f);
        const float halfLength =
            halfWidth * (kind == StructureKind::house ? whim_.between(1.15f, 1.75f) : whim_.between(1.6f, 2));
        const bool upstairs = whim_.chance(outward < 55 ? 0.65f : 0.25f);
        float walls = upstairs ? whim_.between(5.3f, 5.9f) : whim_.between(2.9f, 3.5f);
        if (kind != StructureKind::house) walls = kind == StructureKind::hall ? 6 : 4;
        constexpr std::array pitches{1.0f, 0.62f, 0.0f, 0.85f};
        const float pitch = pitches.at(static_cast<std::size_t>(region)) * whim_.between(0.85f, 1.2f);
        return make(kind, {{}, {1, 0}, halfLength, halfWidth}, walls, halfWidth * pitch);
    }

    /// A place for a door, and the way that it faces.
    struct Frontage {
        Vector place;
        Vector facing;
        double order;
    };

    bool build(StructureKind kind, const Frontage& frontage) {
        Structure building = design(kind, (frontage.place - centre_).length());
        const bool endOn = kind == StructureKind::hall || whim_.chance(gabled_);
        const Vector facing =
            (frontage.facing + frontage.facing.turned() * double{whim_.between(-0.07f, 0.07f)}).unit();
        Plot& plot = building.plot;
        const float steeple = kind == StructureKind::hall ? 2.3f : 0;
        const float setBack = Village::yard + whim_.between(0.6f, 2.4f) + (endOn ? plot.halfLength : plot.halfWidth);
        plot.axis = endOn ? facing : facing.turned() * -1;
        building.endOn = endOn;
        plot.halfLength += steeple;
        plot.middle = frontage.place - facing * double{setBack + steeple};
        if (!fit(building, spacing_ * 0.3f)) return false;
        if (steeple == 0) return true;
        // They were fitted as one, and the steeple stands in front.
        Structure& hall = village_.structures.back();
        const float walls = whim_.between(13, 18);
        Structure tower =
            make(StructureKind::steeple, {plot.at(1, 0) - facing * double{steeple}, facing, steeple, steeple}, walls,
                 whim_.between(5, 9));
        tower.base = hall.base;
        hall.plot = {plot.middle - facing * double{steeple}, facing, plot.halfLength - steeple, plot.halfWidth};
        village_.structures.push_back(std::move(tower));
        return true;
    }

    void lineWays() {
        std::vector<Frontage> frontages;
        for (int attempt = 0; attempt < 30; ++attempt) {
            const Vector outward = whim_.direction();
            frontages.push_back({centre_ + outward * double{greenRadius}, outward * -1, 0});
        }
        for (const RoadSpline* way : allWays()) {
            for (std::size_t i = 0; i < way->points.size(); ++i) {
                const double outward = (way->points[i].place - centre_).length();
                if (outward > double{spread_} + 15 || way->points[i].bridge) continue;
                for (const double side : {-1.0, 1.0}) {
                    const Vector aside = way->headingAt(i).turned() * side;
                    frontages.push_back({way->points[i].place + aside * double{way->halfWidth + RoadSpline::shoulder},
                                         aside * -1, outward * double{whim_.between(0.8f, 1.3f)}});
                }
            }
        }
        std::ranges::stable_sort(frontages, {}, &Frontage::order);
        // Where the ways give out, a few houses stand about on whatever ground will take them.
        const std::size_t onWays = frontages.size();
        for (int attempt = 0; attempt < 160; ++attempt) {
            const Vector outward = whim_.direction();
            frontages.push_back({centre_ + outward * (20 + 0.45 * attempt), outward * -1, 0});
        }
        std::size_t built = 0;
        int hallAttempts = wanted_ > 19 ? 12 : 0;
        for (const Frontage& frontage : frontages) {
            if (built >= 9 && &frontage >= &frontages[onWays]) return;
            if (hallAttempts > 0) {
                hallAttempts = build(StructureKind::hall, frontage) ? 0 : hallAttempts - 1;
                continue;
            }
            const bool farm = frontage.order > 60 && whim_.chance(0.2f);
            if (build(farm ? StructureKind::barn : StructureKind::house, frontage) && ++built == wanted_) return;
        }
    }

    /// On the highest ground that will take it, facing the west wind.
    void placeMill() {
        std::vector<std::pair<float, Vector>> spots;
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Vector outward = whim_.direction();
            const Vector place = centre_ + outward * double{whim_.between(38, std::max(village_.radius, 50.0f) + 30)};
            spots.emplace_back(lieOf({place}, 1).mean, place);
        }
        std::ranges::stable_sort(spots, std::greater{}, &std::pair<float, Vector>::first);
        for (const auto& [height, place] : spots) {
            const Vector axis = Vector{0.34, 0.94} + whim_.direction() * 0.4;
            if (fit(make(StructureKind::mill, {place, axis.unit(), 3.3f, 3.3f}, whim_.between(10, 12.5f), 2.8f), 5))
                return;
        }
    }

    /// Strips on one skewed lattice, as if they had been measured out together.
    void layFields() {
        const Vector axis = whim_.direction();
        const Vector arable = whim_.direction();
        const double length = double{whim_.between(34, 50)};
        const double width = double{whim_.between(19, 26)};
        const double farthest = std::min(double{village_.radius} + 125, Village::reach - 45);
        for (int j = -11; j <= 11; ++j) {
            const double shift = double{whim_.between(0, 1)};
            for (int i = -7; i <= 6; ++i) {
                const Plot plot{centre_ + axis * ((i + shift) * length) + axis.turned() * (j * width), axis,
                                static_cast<float>(length / 2 - 2), static_cast<float>(width / 2 - 1.8)};
                const double outward = (plot.middle - centre_).length();
                // They gather on one side, and leave pasture on the other.
                if (outward > farthest * (0.8 + 0.2 * (plot.middle - centre_).unit().dot(arable)) || outward < 50 ||
                    whim_.chance(0.06f))
                    continue;
                const auto crosses = [&](const Kerb& kerb) {
                    return plot.distanceTo(kerb.place) < double{kerb.halfLevel} + 1.5;
                };
                const auto covers = [&](const Structure& other) { return plot.gapTo(other.plot) < 4; };
                if (std::ranges::any_of(kerbs_, crosses) || std::ranges::any_of(village_.structures, covers)) continue;
                const Lie lie = lieOf(plot, 4);
                if (!lie.sound || lie.high - lie.low > 11) continue;
                village_.fields.push_back({plot, whim_.chance(0.55f) ? Crop::grain : Crop::rows});
                if (village_.fields.back().crop == Crop::grain && whim_.chance(0.3f)) stackHay(plot);
            }
        }
    }

    void stackHay(const Plot& field) {
        const Vector offset = whim_.direction();
        const Vector place = field.at(offset.x * 0.8, offset.z * 0.5);
        if (toKerb(place) < 12) return;
        Structure stack = make(StructureKind::haystack, {place, whim_.direction(), 1.5f, 1.5f}, 1.5f, 1.7f);
        stack.base = lieOf(stack.plot, 2).low;
        village_.structures.push_back(std::move(stack));
    }

    const HeightSource* land_;
    std::span<const RoadSpline* const> roads_;
    Vector centre_;
    Rng whim_;
    Village village_;
    std::vector<Kerb> kerbs_;
    float spread_ = 0;  ///< Metres that houses may stand from the green.
    std::size_t wanted_ = 0;
    float spacing_ = 0;
    float gabled_ = 0;  ///< The share of houses that turn an end to the way.
};

}  // namespace

Village layOutVillage(const HeightSource& land, const Settlement& settlement,
                      std::span<const RoadSpline* const> roads) {
    return Planner{land, settlement, roads}.plan();
}

}  // namespace ridgeline::terrain
