#include "godot/land/land_source.hpp"

#include "terrain/sampling/land.hpp"
#include "world/world_opening.hpp"

namespace ridgeline::godot {
namespace {

void appendEdits(Recipe& recipe, const terrain::Edits& more) {
    if (RecipeAccess::editsOf(recipe).empty()) return RecipeAccess::setEdits(recipe, more);
    std::vector<Feature> features = recipe.features();
    features.insert(features.end(), more.features->begin(), more.features->end());
    std::vector<Dab> dabs(more.dabs.size());
    for (std::size_t index = 0; index < dabs.size(); ++index) dabs[index] = more.dabs[index];
    recipe.setFeatures(std::move(features)).addDabs(dabs);
}

}  // namespace

LandSettings& LandSource::change() {
    changed_ = true;
    return settings_;
}

const std::optional<Land>& LandSource::poll() {
    if (land_) retired_.freeOne(*scheduler_);
    if (!changed_) return land_;
    try {
        if (settings_.world != openedName_ || (!settings_.world.empty() && !opened_ && !opening_.valid())) {
            openedName_ = settings_.world;
            opened_.reset();
            opening_ = {};
            if (!openedName_.empty()) {
                opening_ = scheduler_->submit({jobs::Urgency::blocking},
                                              [name = openedName_] { return world::openWorld(name).world; });
            }
        }
        if (opening_.valid() && !opening_.ready()) return land_;
        if (opening_.valid()) opened_ = opening_.take();
        if (opened_) {
            adopt(*opened_);
        } else {
            const std::string preset = world::presetFrom(settings_.preset);
            adopt({Recipe::fromSeed(Recipe::seedFromText(settings_.seed), preset), preset});
        }
        problem_.clear();
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
    changed_ = false;
    return land_;
}

void LandSource::adopt(world::World world) {
    inherited_ = world.recipe;
    for (const auto& [key, value] : settings_.parameters) world.recipe.set(key, value);
    if (!settings_.edits.empty()) appendEdits(world.recipe, settings_.edits);
    if (land_ && land_->world == world) return;
    const auto revised = land_ ? world::revisedTerrain(land_->world, land_->terrain, world) : std::nullopt;
    Land next{world, revised ? revised->terrain : world::terrainOf(world)};
    if (land_ && !sameLand(land_->terrain, next.terrain)) retired_.add(land_->terrain);
    land_ = std::move(next);
}

const Land& LandSource::wait() {
    poll();
    opening_.wait();
    poll();
    if (!problem_.empty() || !land_) throw InputError{problem_};
    return *land_;
}

std::string LandSource::openedText() const {
    return opened_ ? world::worldText({*opened_}, world::Wording::brief) : "";
}

}  // namespace ridgeline::godot
