// Finds the pieces of river that pass near a place.
//
// A Course is a river's points from upstream to downstream (drain/river_tracing.hpp). A piece runs between two of them.
#pragma once

#include <map>

#include "core/cell.hpp"
#include "terrain/drain/river_tracing.hpp"

namespace ridgeline::terrain {

class CourseIndex {
public:
    /// The point of a piece that is nearest to some place.
    struct Passing {
        std::size_t course;
        std::size_t piece;  ///< The index of its upper point.
        CoursePoint nearest;
        float gap;  ///< Metres from the place to the river's bank; negative in its water.
    };

    /// Metres from a bank within which `near` finds every piece.
    static constexpr float widestGap = 60;

    /// `courses` must outlive this, and stay as they are.
    explicit CourseIndex(const std::vector<Course>& courses) : courses_(&courses) {
        for (std::size_t course = 0; course < courses.size(); ++course) {
            for (std::size_t piece = 0; piece + 1 < courses[course].size(); ++piece) {
                const CoursePoint& from = courses[course][piece];
                const Box box = Box::around(from.place).joined(Box::around(courses[course][piece + 1].place));
                forEachCell(box.grown(double{from.halfWidth + widestGap}), squareSize,
                            [&](Cell cell) { pieces_[{cell.i, cell.j}].emplace_back(course, piece); });
            }
        }
    }

    /// The pieces whose banks come within `gap` metres of a place, in the order of their courses.
    [[nodiscard]] std::vector<Passing> near(Vector place, float gap) const {
        std::vector<Passing> found;
        const Cell cell = cellAt(place, squareSize);
        const auto square = pieces_.find({cell.i, cell.j});
        if (square == pieces_.end()) return found;
        for (const auto& [course, piece] : square->second) {
            const CoursePoint& from = (*courses_)[course][piece];
            const CoursePoint& to = (*courses_)[course][piece + 1];
            const Vector run = to.place - from.place;
            const double along = std::clamp((place - from.place).dot(run) / (run.dot(run) + 1e-9), 0.0, 1.0);
            const CoursePoint nearest{from.place + run * along,
                                      from.level + (to.level - from.level) * static_cast<float>(along), from.halfWidth};
            const float apart = static_cast<float>((nearest.place - place).length()) - from.halfWidth;
            if (apart < gap) found.push_back({course, piece, nearest, apart});
        }
        return found;
    }

private:
    static constexpr double squareSize = 128;  ///< Metres.

    const std::vector<Course>* courses_;
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::pair<std::size_t, std::size_t>>> pieces_;
};

}  // namespace ridgeline::terrain
