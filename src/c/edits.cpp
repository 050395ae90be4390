// The C API's edits: features and strokes.
#include <cmath>
#include "c/boundary.hpp"
#include "core/per_thread.hpp"

using namespace ridgeline;
using namespace ridgeline::c;

namespace {

/// NaN stands for a value that is left out.
std::optional<double> unlessNan(double value) { return std::isnan(value) ? std::nullopt : std::optional{value}; }

}  // namespace

int32_t rl_recipe_add_feature(rl_recipe* recipe, const rl_feature* feature) {
    return guarded([&] {
        const rl_feature& it = *given(feature, "feature");
        Feature added{.kind = featureKindNamed(given(it.kind, "kind")),
                      .radius = unlessNan(it.radius),
                      .height = unlessNan(it.height),
                      .route = it.route != 0,
                      .name = it.name != nullptr ? it.name : ""};
        if (it.profile != nullptr) added.profile = valleyProfileNamed(it.profile);
        const std::span<const double> points = given(it.points, 2 * it.point_count, "points");
        for (std::size_t i = 0; i < points.size(); i += 2) added.points.push_back({points[i], points[i + 1]});
        if (it.heights != nullptr) added.heights.assign(it.heights, it.heights + it.point_count);
        Recipe& edited = given(recipe, "recipe")->recipe;
        std::vector<Feature> features = edited.features();
        features.push_back(std::move(added));
        edited.setFeatures(std::move(features));
    });
}

int32_t rl_recipe_add_stroke(rl_recipe* recipe, const char* brush, double radius, double strength, const rl_dab* dabs,
                             size_t count) {
    return guarded([&] {
        const Brush kind = brushNamed(given(brush, "brush"));
        std::vector<Dab> stroke;
        for (const rl_dab& dab : given(dabs, count, "dabs"))
            stroke.push_back({kind, dab.x, dab.z, unlessNan(radius).value_or(usualRadiusOf(kind)), strength, dab.height,
                              dab.slope_x, dab.slope_z});
        given(recipe, "recipe")->recipe.addDabs(stroke);
    });
}

rl_terrain* rl_terrain_with_edits(const rl_terrain* terrain, const rl_recipe* recipe) {
    return guarded([&] { return new rl_terrain{terrainOf(terrain).withEditsOf(given(recipe, "recipe")->recipe)}; });
}

int32_t rl_feature_problem(const rl_terrain* terrain, size_t feature, const char** problem) {
    return guarded([&] {
        auto& kept = ridgeline::perThread<std::string, struct FeatureProblem>();
        kept = terrainOf(terrain).problemOf(feature);
        *given(problem, "problem") = kept.c_str();
    });
}
