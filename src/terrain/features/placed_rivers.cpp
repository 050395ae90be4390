#include "terrain/features/placed_rivers.hpp"

#include "core/assert.hpp"
#include "core/checks.hpp"
#include "core/smoothstep.hpp"
#include "terrain/hydrology/river_network.hpp"
#include "terrain/sampling/coarse_erosion_view.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double riverStride = 12;      ///< Metres.
constexpr double joiningDistance = 60;  ///< Metres within which a river's end joins an earlier one.
constexpr float mostClimb = 3;          ///< Metres by which a mouth may lie above its source, and be cut down to it.
constexpr float deepestGorge = 200;     ///< Metres.

/// The drawn line, bent sideways by noise everywhere but at its ends.
Course windingCourse(const Settings& settings, const Feature& river) {
    const std::vector<Vector> line = lineOf(river, riverStride);
    const auto halfWidth = static_cast<float>(radiusOf(river));
    const noise::Octaves bends =
        slowNoise(settings, /*purpose=*/"placed bends", 170 + 14 * double{halfWidth}, /*octaves=*/2);
    Course course;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto fromEnd = static_cast<float>(std::min(i, line.size() - 1 - i));
        const Vector heading = (line[std::min(i + 1, line.size() - 1)] - line[i > 0 ? i - 1 : 0]).unit();
        // Metres to the side of the drawn line. The bends fade out over the six points nearest each end.
        const float aside = noise::samplePoint(bends, line[i].x, line[i].z) * 34 * smoothstep(fromEnd / 6);
        course.push_back({line[i] + heading.perpendicular() * double{aside}, 0, halfWidth});
    }
    return course;
}

/// A group's ground as it would be without the mountains that a river only passes through.
class GroundWithoutObstacles final : public HeightSource {
public:
    GroundWithoutObstacles(const Landforms& land, const Course& course) : land_(&land) {
        for (const Footprint& footprint : land.footprints()) {
            const auto holds = [&](const CoursePoint& end) {
                return footprint.distanceTo(end.place) < footprint.width;
            };
            const FeatureKind kind = footprint.feature.kind;
            isObstacle_.push_back((isPeakOrRidge(kind) || kind == FeatureKind::range) && !holds(course.front()) &&
                                  !holds(course.back()));
        }
    }

    [[nodiscard]] bool differs() const { return std::ranges::count(isObstacle_, true) > 0; }

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        land_->sampleWithout(isObstacle_, points, detail, out);
    }

private:
    const Landforms* land_;
    std::vector<bool> isObstacle_;
};

/// The point of `courses` nearest to `place`, or null if none is within `joiningDistance`.
const CoursePoint* nearestPoint(const std::vector<Course>& courses, Vector place) {
    const CoursePoint* nearest = nullptr;
    double least = joiningDistance;
    for (const Course& course : courses) {
        for (const CoursePoint& point : course) {
            const double distance = (point.place - place).length();
            if (distance >= least) continue;
            least = distance;
            nearest = &point;
        }
    }
    return nearest;
}

/// Grades a stretch so that it only descends. Returns why that is impossible, or nothing if it succeeded.
std::string gradeOrExplain(Course& stretch, bool endsInWater) {
    const CoursePoint& source = stretch.front();
    CoursePoint& mouth = stretch.back();
    if (mouth.level > source.level + (endsInWater ? 0 : mostClimb)) {
        return "it would have to climb from " + metresText(source.level) + " at " + placeText(source.place) + " to " +
               metresText(mouth.level) + " at " + placeText(mouth.place) + "; a river's points run downstream";
    }
    mouth.level = std::min(mouth.level, source.level);
    const Course ground = stretch;
    gradeCourse(stretch);
    for (std::size_t i = 0; i < stretch.size(); ++i) {
        if (ground[i].level - stretch[i].level <= deepestGorge) continue;
        return "it would have to climb over ground at " + placeText(ground[i].place) + ", or cut more than " +
               metresText(deepestGorge) + " through it; lead it round";
    }
    return {};
}

/// The first and last index of each stretch between lakes. The sea counts only at the course's end, since an inlet on
/// the way can be filled.
std::vector<std::pair<std::size_t, std::size_t>> dryRuns(const Course& course, std::vector<bool> wet, float seaLevel) {
    std::size_t landEnds = course.size();
    while (landEnds > 0 && wet[landEnds - 1]) --landEnds;
    for (std::size_t i = 1; i < landEnds; ++i) wet[i] = wet[i] && course[i].level > seaLevel;
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (std::size_t i = 0; i < course.size(); ++i) {
        if (wet[i]) continue;
        if (i == 0 || wet[i - 1]) runs.emplace_back(i > 0 ? i - 1 : 0, 0);
        runs.back().second = std::min(i + 1, course.size() - 1);
    }
    return runs;
}

}  // namespace

std::vector<bool> sampleSurface(const HeightSource& land, Course& course) {
    std::vector<double> x;
    std::vector<double> z;
    for (const CoursePoint& point : course) {
        x.push_back(point.place.x);
        z.push_back(point.place.z);
    }
    std::vector<float> heights(course.size());
    std::vector<float> waters(course.size());
    Planes planes{};
    planes[Channel::height] = heights.data();
    planes[Channel::water] = waters.data();
    sampleBatch(CoarseErosionView{land}, x, z, planes);
    std::vector<bool> wet;
    for (std::size_t i = 0; i < course.size(); ++i) {
        wet.push_back(waters[i] > heights[i]);
        // On dry ground, the river lies `riverBankHeight` metres below the floor of its valley.
        course[i].level = std::max(waters[i], heights[i] - riverBankHeight);
    }
    return wet;
}

void narrowToSpring(Course& course) {
    constexpr std::size_t points = 12;
    for (std::size_t i = 0; i < std::min(course.size(), points); ++i)
        course[i].halfWidth *= 0.1f + 0.075f * static_cast<float>(i);
}

void gradeCourse(Course& course) {
    RIDGELINE_ASSERT(!course.empty());
    // Blend three profiles that never rise: one that only cuts, one that only fills, and an even slope.
    const float first = course.front().level;
    const float last = course.back().level;
    std::vector<float> filled(course.size(), last);
    for (std::size_t i = course.size() - 1; i-- > 0;)
        filled[i] = std::min(std::max(filled[i + 1], course[i].level), first);
    float cut = first;
    for (std::size_t i = 1; i + 1 < course.size(); ++i) {
        cut = std::max(std::min(cut, course[i].level), last);
        const float even = first + (last - first) * static_cast<float>(i) / static_cast<float>(course.size() - 1);
        course[i].level = std::clamp(0.6f * cut + 0.15f * filled[i] + 0.25f * even, last, course[i - 1].level);
    }
}

PlacedRiver layRiver(const Landforms& land, const Feature& river, const std::vector<Course>& earlier) {
    const Settings& settings = *land.context().settings;
    Course course = windingCourse(settings, river);
    const std::vector<bool> wet = sampleSurface(land, course);
    const CoursePoint* joint = wet.back() ? nullptr : nearestPoint(earlier, course.back().place);
    if (joint != nullptr) course.back() = {joint->place, joint->level, course.back().halfWidth};
    if (!wet.front()) narrowToSpring(course);
    // A mountain in mid-course is cut through, and does not lift the river on either side of it.
    const GroundWithoutObstacles openLand{land, course};
    Course open = course;
    if (openLand.differs()) sampleSurface(openLand, open);

    PlacedRiver placed{.endsInWater = wet.back() || joint != nullptr};
    for (const auto& [first, last] : dryRuns(course, wet, settings.seaLevel)) {
        Course stretch{course.begin() + static_cast<std::ptrdiff_t>(first),
                       course.begin() + static_cast<std::ptrdiff_t>(last) + 1};
        const bool joins = joint != nullptr && last + 1 == course.size();
        Course cutThrough = stretch;
        const std::string problem = gradeOrExplain(stretch, wet[last] || joins);
        if (!problem.empty()) return {.problem = problem};
        if (openLand.differs()) {
            for (std::size_t i = 1; i + 1 < stretch.size(); ++i)
                cutThrough[i].level = std::min(cutThrough[i].level, open[first + i].level);
            cutThrough.back() = stretch.back();
            gradeCourse(cutThrough);
            stretch = std::move(cutThrough);
        }
        // It keeps a lake's level until it has passed the rim.
        for (std::size_t i = 1; wet[first] && i < 3 && i + 1 < stretch.size(); ++i) stretch[i].level = stretch[0].level;
        // `subdivided` resamples it along a smooth curve. If it joins a river, its water is held flat over the last
        // metres, as many as `levelDistanceBefore` gives for that river's width.
        placed.stretches.push_back(subdivided(stretch, joins ? levelDistanceBefore(joint->halfWidth) : 0));
    }
    if (placed.stretches.empty())
        placed.problem =
            "all of it lies under water, from " + placeText({river.points.front().x, river.points.front().z}) + " on";
    return placed;
}

}  // namespace ridgeline::terrain
