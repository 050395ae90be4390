// The rings of a flying course, and the ghost of the best run.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

inline constexpr float ringRadius = 11;  ///< Metres.

struct Ring {
    glm::dvec3 middle{0};
    glm::dvec3 way{0, 0, -1};  ///< The direction in which to fly through it.

    friend bool operator==(const Ring&, const Ring&) = default;
};

struct CourseView {
    std::vector<glm::dvec3> flags;  ///< The summits near by from which a course starts.
    std::vector<Ring> rings;        ///< The rings still to fly through, from the next to the finish.
    std::optional<Ring> ghost;      // The position and direction of the best run's replay.
};

void drawCourse(SceneryFrame& frame, const CourseView& course);

}  // namespace ridgeline::models
