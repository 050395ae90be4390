// The parts of a recipe, as rows of a form.
#pragma once

#include <cstdint>

#include "terrain/recipe/parameters.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

void showParameter(Form& form, const Row& row, const terrain::Parameter& parameter, Recipe& recipe);

/// A seed to type, and a button that rolls one.
class SeedField {
public:
    /// Returns whether `seed` has changed. `word` is shown in its place for as long as it gives that seed.
    bool show(Form& form, float spareEms, std::uint64_t& seed, std::string& word);

    [[nodiscard]] const std::string& typed() const { return typed_; }

private:
    std::string typed_;
    std::optional<std::uint64_t> shown_;
};

}  // namespace ridgeline::ui
