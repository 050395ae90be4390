#include "terrain/features/river_mending.hpp"

#include "terrain/features/course_index.hpp"
#include "terrain/features/placed_rivers.hpp"
#include "terrain/features/river_detours.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float largestStep = 0.5f;   ///< Metres by which two waters may differ where they meet.
constexpr float highestRapids = 150;  ///< Metres.
constexpr double probeStep = 4;       ///< Metres along a river between the points that are tested for a crossing.

/// A place where a river cannot go on as it was routed.
struct Fault {
    std::size_t piece;                  ///< The index of the last point before it.
    std::optional<CoursePoint> captor;  ///< The point of a lower river that it should join, if that is the cause.
    float drop = 0;                     ///< Metres between the two waters.
};

/// Whether `place` is so near the mouth of a course that other water is expected there.
bool isNearMouth(const Course& course, Vector place) {
    return (course.back().place - place).length() < 22 + 3 * double{course.back().halfWidth};
}

bool risesAtSpring(const Course& course) { return course.front().halfWidth < 0.6f; }

/// The first place where course `own` of `all` touches another river, or itself, at a different level. Of two rivers
/// that can be changed, which are the first `changeable`, the fault is the higher one's.
std::optional<Fault> firstCrossing(const std::vector<Course>& all, std::size_t changeable, const CourseIndex& index,
                                   std::size_t own) {
    const Course& course = all[own];
    const auto flowsIntoOwn = [&](std::size_t other) {
        return std::ranges::count(index.near(all[other].back().place, /*gap=*/8), own, &CourseIndex::Passing::course) >
               0;
    };
    for (std::size_t piece = 0; piece + 1 < course.size(); ++piece) {
        const CoursePoint& from = course[piece];
        const Vector run = course[piece + 1].place - from.place;
        const auto probes = static_cast<int>(run.length() / probeStep) + 1;
        for (int probe = 0; probe < probes; ++probe) {
            const float along = static_cast<float>(probe) / static_cast<float>(probes);
            const Vector place = from.place + run * double{along};
            const float level = from.level + (course[piece + 1].level - from.level) * along;
            for (const CourseIndex::Passing& other :
                 index.near(place, std::min(from.halfWidth + 3, CourseIndex::widestGap))) {
                const bool isNatural = other.course >= changeable;
                const float drop = level - other.nearest.level;
                if (other.course == own && other.piece < piece + 12) continue;
                // Rapids may join two rivers at a mouth, but not across a cliff.
                const bool mayBeRapids = std::abs(drop) < highestRapids;
                if (mayBeRapids && isNearMouth(course, place)) continue;
                // A river that starts at a natural one, or at the mouth of another, carries it on.
                const bool isNearStart =
                    !risesAtSpring(course) && (course.front().place - place).length() < 22 + 3 * double{from.halfWidth};
                if (isNatural ? isNearStart
                              : mayBeRapids && isNearMouth(all[other.course], place) && flowsIntoOwn(other.course))
                    continue;
                if (drop > largestStep) return Fault{piece, all[other.course][other.piece + 1], drop};
                if (isNatural && drop < -largestStep) return Fault{piece, std::nullopt, -drop};
            }
        }
    }
    return std::nullopt;
}

/// Higher water that touches a piece of a river.
struct Contact {
    std::size_t piece;
    float level;  ///< Metres: of that water.
    float drop;   ///< Metres from there down to the river.
};

/// Each place where the land's own water, or a placed lake, stands more than `largestStep` above a course, at its
/// banks or in its way. They are in order downstream.
std::vector<Contact> contactsAlong(const Landforms& land, const Course& course) {
    const bool hasLakes = std::ranges::any_of(
        land.footprints(), [](const Footprint& each) { return each.feature.kind == FeatureKind::lake; });
    Course probes;
    std::vector<std::pair<std::size_t, float>> piecesAndLevels;
    for (std::size_t piece = 0; piece + 1 < course.size(); ++piece) {
        const CoursePoint& from = course[piece];
        // Well within a footprint, the only water is that of placed lakes.
        if (!hasLakes && land.nearnessOf(pointsAt(from.place)).beyond[0] < -(from.halfWidth + 30)) continue;
        const Vector run = course[piece + 1].place - from.place;
        const Vector aside = run.unit().perpendicular() * double{from.halfWidth + 1};
        for (const float along : {0.25f, 0.75f}) {
            for (const double side : {-1.0, 0.0, 1.0}) {
                probes.push_back({from.place + run * double{along} + aside * side});
                piecesAndLevels.emplace_back(piece, from.level + (course[piece + 1].level - from.level) * along);
            }
        }
    }
    // Its two round ends are probed too. Water there may be a little higher, as the river above its start is.
    constexpr float allowanceAtEnds = 4;  // Metres.
    const std::size_t last = course.size() - 1;
    for (const auto& [end, inner] : {std::pair<std::size_t, std::size_t>{0, 1}, {last, last - 1}}) {
        if (last == 0) break;
        probes.push_back(
            {course[end].place + (course[end].place - course[inner].place).unit() * double{course[end].halfWidth + 1}});
        piecesAndLevels.emplace_back(std::min(end, inner), course[end].level + allowanceAtEnds);
    }
    const std::vector<bool> wet = sampleSurface(land, probes);
    std::vector<Contact> contacts;
    for (std::size_t k = 0; k < probes.size(); ++k) {
        const auto [piece, level] = piecesAndLevels[k];
        if (wet[k] && probes[k].level > level + largestStep)
            contacts.push_back({piece, probes[k].level, probes[k].level - level});
    }
    std::ranges::stable_sort(contacts, {}, &Contact::piece);
    return contacts;
}

/// The first place where a course runs into the shore of a lake that is higher than itself.
std::optional<Fault> firstBreach(const Landforms& land, const Course& course) {
    constexpr std::size_t piecesClear = 3;
    for (const Contact& contact : contactsAlong(land, course)) {
        // A river that leaves a lake, or carries on one of the land's own, starts beside that water.
        if (contact.piece < 2 * piecesClear && contact.level <= course.front().level + largestStep) continue;
        return Fault{contact.piece - std::min(contact.piece, piecesClear), std::nullopt, contact.drop};
    }
    return std::nullopt;
}

/// Ends a course on a point of a river that is no higher, and steepens its last stretch to get down to it.
void joinTo(const CoursePoint& captor, Course& course) {
    constexpr float steepestRapids = 0.45f;
    course.push_back({captor.place, std::min(captor.level, course.back().level), course.back().halfWidth});
    float metres = -levelDistanceBefore(captor.halfWidth);
    for (std::size_t i = course.size() - 1; i-- > 1;) {
        metres += static_cast<float>((course[i + 1].place - course[i].place).length());
        course[i].level = std::min(course[i].level, course.back().level + steepestRapids * std::max(metres, 0.0f));
    }
}

/// Cuts a course at a fault. Returns what lay well beyond it, as a stream with a spring of its own, or nothing.
Course cutAt(const Fault& fault, Course& course) {
    constexpr std::size_t fewestPoints = 8;
    const Vector place = course[std::min(fault.piece + 1, course.size() - 1)].place;
    const double clearance = 35 + 4 * double{course[fault.piece].halfWidth} + double{std::min(2 * fault.drop, 100.0f)};
    const auto cut = course.begin() + static_cast<std::ptrdiff_t>(fault.piece) + 1;
    Course rest{std::find_if(cut, course.end(),
                             [&](const CoursePoint& point) { return (point.place - place).length() > clearance; }),
                course.end()};
    // A spring that would rise in the other water, or right beside it, is dropped.
    const bool isDropped = risesAtSpring(course) && fault.piece < 2;
    course.erase(isDropped ? course.begin() : cut, course.end());
    if (fault.captor && !isDropped) joinTo(*fault.captor, course);
    if (rest.size() < fewestPoints) return {};
    narrowToSpring(rest);
    return rest;
}

/// Mends the first fault of each course, and returns whether there was one. `isClearOfLakes` saves sampling a course's
/// banks twice.
bool mendCrossings(const Landforms& land, const std::vector<Course>& natural, std::vector<Course>& courses,
                   std::vector<bool>& isClearOfLakes) {
    std::vector<Course> all = courses;
    all.insert(all.end(), natural.begin(), natural.end());
    const CourseIndex index{all};
    const std::size_t count = courses.size();
    isClearOfLakes.resize(count);
    bool hadFault = false;
    for (std::size_t own = 0; own < count; ++own) {
        if (courses[own].size() < 2) continue;
        std::optional<Fault> fault = firstCrossing(all, count, index, own);
        const std::optional<Fault> breach = isClearOfLakes[own] ? std::nullopt : firstBreach(land, all[own]);
        if (breach && (!fault || breach->piece < fault->piece)) fault = breach;
        isClearOfLakes[own] = true;
        if (!fault) continue;
        hadFault = true;
        if (Course rest = cutAt(*fault, courses[own]); !rest.empty()) courses.push_back(std::move(rest));
    }
    isClearOfLakes.resize(courses.size());
    for (std::size_t own = courses.size(); own-- > 0;) {
        if (!courses[own].empty()) continue;
        courses.erase(courses.begin() + static_cast<std::ptrdiff_t>(own));
        isClearOfLakes.erase(isClearOfLakes.begin() + static_cast<std::ptrdiff_t>(own));
    }
    return hadFault;
}

/// Where a course was led on from point `joint` by going back along itself, cuts out the dead end that this leaves.
void cutDeadEnd(Course& course, std::size_t joint) {
    constexpr std::size_t longestDeadEnd = 12;  // Points.
    for (std::size_t out = joint - std::min(joint, longestDeadEnd); out < joint; ++out) {
        for (std::size_t back = std::min(joint + longestDeadEnd, course.size() - 1); back > joint; --back) {
            if ((course[back].place - course[out].place).length() > 5 + double{course[out].halfWidth}) continue;
            course.erase(course.begin() + static_cast<std::ptrdiff_t>(out),
                         course.begin() + static_cast<std::ptrdiff_t>(back));
            return;
        }
    }
}

/// Leads a course to a pond. Where that would overlap a lower one, the course runs on into that one instead.
void endInOwnOrSharedPond(GroupMap& map, Course& course, std::vector<Pond>& ponds) {
    const Pond pond = endInPond(map, course);
    const auto shared = std::ranges::find_if(ponds, [&](const Pond& other) {
        return other.level <= pond.level &&
               (other.middle - pond.middle).length() < 1.3 * double{other.radius + pond.radius};
    });
    if (shared == ponds.end()) return ponds.push_back(pond);
    joinTo({shared->middle, shared->level, shared->radius}, course);
}

/// Where a lower river passes through a pond's place, leads the pond's streams into that river instead.
void emptyIntoPassingRiver(const Pond& pond, std::vector<Course>& courses) {
    const auto endsInPond = [&](const Course& course) { return course.back().place == pond.middle; };
    std::optional<CoursePoint> captor;
    double nearest = 1.3 * double{pond.radius} + 12;
    for (const Course& course : courses) {
        // A river that ends near here is no way out.
        if ((course.back().place - pond.middle).length() < 2 * double{pond.radius}) continue;
        for (const CoursePoint& point : course) {
            const double distance = (point.place - pond.middle).length();
            if (distance >= nearest || point.level > pond.level) continue;
            nearest = distance;
            captor = point;
        }
    }
    for (Course& course : courses) {
        if (captor && endsInPond(course)) joinTo(*captor, course);
    }
}

/// The state of the rivers' mouths, in one round of mending.
class Mouths {
public:
    Mouths(const Landforms& land, const std::vector<Course>& natural, const std::vector<Course>& courses)
        : all_(courses) {
        all_.insert(all_.end(), natural.begin(), natural.end());
        Course mouths;
        for (const Course& course : courses) mouths.push_back(course.back());
        const std::vector<bool> wet = sampleSurface(land, mouths);
        // A course of one point is where a natural river enters, so the water there is that river's own.
        for (std::size_t i = 0; i < courses.size(); ++i)
            isInStandingWater_.push_back(courses[i].size() > 1 && wet[i] &&
                                         std::abs(mouths[i].level - courses[i].back().level) < largestStep);
    }

    /// The indices of the courses that end on dry ground. One that ends beside a lower river is joined to it.
    std::vector<std::size_t> dryAmong(std::vector<Course>& courses, const std::vector<Pond>& ponds) const {
        const CourseIndex index{all_};
        std::vector<std::size_t> dry;
        for (std::size_t own = 0; own < courses.size(); ++own) {
            const CoursePoint mouth = courses[own].back();
            if (isInStandingWater_[own] || std::ranges::count(ponds, mouth.place, &Pond::middle) > 0) continue;
            std::vector<CourseIndex::Passing> near = index.near(mouth.place, /*gap=*/1);
            // Another river takes it only if that one goes on from here.
            std::erase_if(near, [&](const CourseIndex::Passing& other) {
                return other.course == own || courses[own].size() == 1 ||
                       (other.course < courses.size() && (all_[other.course].back().place - mouth.place).length() < 1);
            });
            const auto dropTo = [&](const CourseIndex::Passing& other) { return mouth.level - other.nearest.level; };
            if (std::ranges::any_of(near, [&](const auto& other) { return std::abs(dropTo(other)) < largestStep; }))
                continue;
            const auto lower = std::ranges::find_if(near, [&](const auto& other) { return dropTo(other) > 0; });
            if (lower == near.end()) {
                dry.push_back(own);
            } else {
                if (courses[own].size() > 1) courses[own].pop_back();
                joinTo(all_[lower->course][lower->piece + 1], courses[own]);
            }
        }
        return dry;
    }

private:
    std::vector<Course> all_;
    std::vector<bool> isInStandingWater_;
};

}  // namespace

std::vector<Course> piecesUnderHigherWater(const Landforms& land, const std::vector<Course>& courses) {
    std::vector<Course> pieces;
    for (const Course& course : courses) {
        std::size_t next = 0;
        for (const Contact& contact : contactsAlong(land, course)) {
            // The pieces on either side are taken too, since the water may touch them between two probes.
            next = std::max(next, contact.piece - std::min<std::size_t>(contact.piece, 1));
            for (; next <= contact.piece + 1 && next + 1 < course.size(); ++next)
                pieces.push_back({course[next], course[next + 1]});
        }
    }
    return pieces;
}

std::vector<Pond> mendRivers(const Landforms& land, GroupMaps& maps, const std::vector<Course>& natural,
                             std::vector<Course>& courses) {
    constexpr int rounds = 4;
    constexpr int mostCrossings = 6;  // Along one river, in one round.
    std::vector<Pond> ponds;
    std::vector<bool> isClearOfLakes;
    for (int round = 1; round <= rounds && !courses.empty(); ++round) {
        for (int pass = 0; pass < mostCrossings && mendCrossings(land, natural, courses, isClearOfLakes); ++pass) {
        }
        isClearOfLakes.resize(courses.size());
        std::vector<std::size_t> dry = Mouths{land, natural, courses}.dryAmong(courses, ponds);
        if (dry.empty()) break;
        maps.clearMarks();
        for (const Course& piece : natural) maps.addMarks(piece, /*takesRivers=*/true);
        for (std::size_t own = 0; own < courses.size(); ++own) {
            // The last stretch of a dry one takes no river yet, or it could be led back into itself.
            const Course& course = courses[own];
            const bool isDry = std::ranges::count(dry, own) > 0;
            const auto isHigher = [&](const CoursePoint& point) { return point.level > course.back().level; };
            maps.addMarks({course.begin(), isDry ? std::ranges::find_if_not(course, isHigher) : course.end()},
                          /*takesRivers=*/true);
        }
        // The lowest goes first, so that higher ones can join it.
        std::ranges::stable_sort(dry, {}, [&](std::size_t own) { return courses[own].back().level; });
        for (const std::size_t own : dry) {
            Course& course = courses[own];
            const auto endsHere = [&](const Pond& pond) { return pond.middle == course.back().place; };
            if (std::ranges::any_of(ponds, endsHere)) continue;
            GroupMap& map = maps.near(course.back().place);
            const std::size_t before = course.size();
            // A detour may cross something in its turn, so the last round makes none.
            const Course onward = round < rounds ? detourFrom(map, course.back(), Detour::lastResort) : Course{};
            if (onward.empty()) {
                endInOwnOrSharedPond(map, course, ponds);
            } else {
                course.insert(course.end(), onward.begin() + 1, onward.end());
            }
            maps.addMarks(std::span{course}.subspan(before - 1), /*takesRivers=*/true);
            cutDeadEnd(course, before - 1);
            isClearOfLakes[own] = false;
        }
    }
    for (const Pond& pond : ponds) emptyIntoPassingRiver(pond, courses);
    // A pond whose stream was led elsewhere afterwards is not needed.
    std::erase_if(ponds, [&](const Pond& pond) {
        return std::ranges::none_of(courses, [&](const Course& course) { return course.back().place == pond.middle; });
    });
    return ponds;
}

}  // namespace ridgeline::terrain
