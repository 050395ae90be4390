// The rings of a flying course, and the ghost of the best run.
#pragma once

#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

inline constexpr float ringRadius = 11;  ///< Metres.

struct Ring {
    glm::dvec3 middle{0};
    glm::dvec3 way{0, 0, -1};  ///< Through it.

    friend bool operator==(const Ring&, const Ring&) = default;
};

struct CourseView {
    std::vector<glm::dvec3> flags;  ///< The summits near by from which a course starts.
    std::vector<Ring> rings;        ///< Those that are left. The first is the next, and the last the finish.
    std::optional<Ring> ghost;
};

void drawCourse(SceneryFrame& frame, const CourseView& course);

}  // namespace ridgeline::models
