#include "ui/widgets/recipe_rows.hpp"

#include <cmath>

#include "core/text.hpp"
#include "map/map_paint.hpp"
#include "world/world_file.hpp"

namespace ridgeline::ui {
namespace {

SliderRange scaleFor(terrain::Parameter parameter, double value) {
    const double lowest = parameter.low;
    // Only a few real lands need the sea level's full range, so narrow the slider unless the value needs it.
    if (parameter.key == "sea_level") parameter.low = value >= -100 ? -100 : (value >= -1000 ? -1000 : parameter.low);
    constexpr double widestLinearRatio = 50;
    constexpr double mostSteps = 120;
    const bool wide = parameter.low > 0 && parameter.high / parameter.low > widestLinearRatio;
    const double step = parameter.isWhole() ? 1 : map::roundFigureAbove((parameter.high - parameter.low) / mostSteps);
    SliderRange scale{.low = parameter.low,
                      .high = parameter.high,
                      .step = wide ? logarithmicStep : step,
                      .format = parameter.high < 0.1 ? "%.5f" : "%.2f"};
    scale.lowestTyped = lowest;
    if (parameter.unit == "m") scale.format = "%.0f m";
    if (parameter.isWhole()) scale.format = "%.0f";
    return scale;
}

}  // namespace

void showParameter(Form& form, const Row& row, const terrain::Parameter& parameter, Recipe& recipe) {
    double value = recipe.get(parameter.key);
    const bool changed = parameter.choices.empty() ? form.slider(row, value, scaleFor(parameter, value))
                                                   : form.choose(row, value, parameter.choices);
    if (changed) recipe.set(parameter.key, parameter.isWhole() ? std::round(value) : value);
}

bool SeedField::show(Form& form, float spareEms, std::uint64_t& seed, std::string& word) {
    if (shown_ != seed) {
        const bool named = !trimmed(word).empty() && Recipe::seedFromText(word) == seed;
        typed_ = named ? word : world::seedText(seed);
        shown_ = seed;
    }
    const std::uint64_t before = seed;
    if (form.field({"Seed", "A number or any word; Enter takes it", spareEms}, typed_)) {
        if (world::asksForRandomSeed(typed_)) {
            seed = world::randomSeed();
        } else if (!trimmed(typed_).empty()) {
            word = trimmed(typed_);
            seed = Recipe::seedFromText(word);
        }
        shown_.reset();
    }
    if (form.button({"Roll", "A new seed"})) seed = world::randomSeed();
    return seed != before;
}

}  // namespace ridgeline::ui
