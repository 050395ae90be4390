// The part of the journal that is not about named places: the route, wonders, animals, photos, errands and courses.
//
// A wonder is a rare landmark, such as an arch or a ruin, and holds a golden feather. A parcel is carried from one
// village to another, and earns a feather too. A course is a line of rings to glide through, and a Ghost is a recorded
// flight of one. On a journey, the player lights six beacons and then a mountain's fire.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bearing.hpp"
#include "game/journal/journey.hpp"
#include "models/figures/figure.hpp"
#include "ridgeline/places.hpp"
#include "terrain/wonders/wonder.hpp"

namespace ridgeline::game {

struct FoundWonder {
    terrain::WonderKind kind{};
    std::string name;
    glm::dvec2 place{0};
    bool featherTaken = false;

    friend bool operator==(const FoundWonder&, const FoundWonder&) = default;
};

struct HeardRumour {
    std::string wonder;  ///< Its name, which the player is not told.
    std::string words;

    friend bool operator==(const HeardRumour&, const HeardRumour&) = default;
};

struct Photo {
    std::string file;
    std::string caption;

    friend bool operator==(const Photo&, const Photo&) = default;
};

struct Parcel {
    std::string from;  ///< A village's name.
    Place to;

    friend bool operator==(const Parcel&, const Parcel&) = default;
};

enum class Medal : std::uint8_t { bronze, silver, gold };
inline constexpr std::array<std::string_view, 3> medalNames{"bronze", "silver", "gold"};

/// Decimetres from a course's start, every `ghostInterval`.
using Ghost = std::vector<glm::ivec3>;
inline constexpr double ghostInterval = 0.5;  ///< Seconds.

struct CourseRecord {
    Place summit;
    double seconds = 0;
    Medal medal = Medal::bronze;
    Ghost ghost;

    friend bool operator==(const CourseRecord&, const CourseRecord&) = default;
};

struct Logbook {
    static constexpr double routeStep = 50;              ///< Metres between the route's points.
    static constexpr double longestRouteStep = 200;      ///< Metres. A longer one was not walked.
    static constexpr std::size_t longestRoute = 40'000;  ///< Points. Past that, the oldest go.

    std::vector<glm::ivec2> route;  ///< Metres.
    std::vector<FoundWonder> wonders;
    std::vector<HeardRumour> rumours;
    std::vector<models::FigureKind> animals;
    std::vector<Photo> photos;
    std::optional<Parcel> parcel;
    std::vector<std::string> parcelsFrom;  ///< The villages whose parcels have been delivered.
    std::vector<CourseRecord> courses;
    std::optional<Journey> journey;

    friend bool operator==(const Logbook&, const Logbook&) = default;

    /// Adds `place` to the route, if it is at least `routeStep` from the last point.
    void extendRoute(glm::dvec2 place);

    /// Null if it is unknown. A wonder goes by its name, so that it is the same one when a slider has moved it.
    [[nodiscard]] const FoundWonder* wonderNamed(std::string_view name) const;
    [[nodiscard]] const CourseRecord* recordFrom(const Place& summit) const;

    /// Returns whether it is the best yet from its summit, and so was kept.
    bool keep(CourseRecord record);

    /// From wonders, parcels and a journey's bold beacons.
    [[nodiscard]] int feathers() const;
    [[nodiscard]] bool onJourney() const { return journey && journey->active; }

    /// Null unless a journey has two beacons on offer. The safe one is the journal's next beacon.
    [[nodiscard]] const Offer* boldOffer() const {
        return onJourney() && journey->offers.size() > 1 ? &journey->offers.back() : nullptr;
    }
};

/// All that either holds. The parcel is `newer`'s, and so is the journey, unless `older` has gone further on it.
[[nodiscard]] Logbook merged(Logbook newer, const Logbook& older);

}  // namespace ridgeline::game
