#include "save/world_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "save/save_names.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::save {
namespace {

namespace fs = std::filesystem;

std::string titleOf(const Save& save) {
    const world::Description& world = save.description;
    if (!save.listing->name.empty()) return save.listing->name;
    if (save.holdsJourney()) {
        const game::Journey& journey = *save.journal.logbook.journey;
        return "Journey to " + journey.mountain.name + (journey.day.empty() ? "" : ", " + journey.day);
    }
    if (!save.listing->label.empty()) return save.listing->label;
    if (!world.heightmap.path.empty()) return world.heightmap.path.filename().string();
    return "World " + world::seedText(world.seed);
}

/// "ridge 1.7", for each slider that is not as the preset has it.
std::vector<std::string> changedSlidersOf(const world::Description& world) {
    const Recipe recipe = world.recipe();
    const Recipe preset = Recipe::fromSeed(world.seed, world.preset);
    std::vector<std::string> changes;
    for (const std::string& key : Recipe::keys()) {
        if (recipe.get(key) != preset.get(key)) changes.push_back(key + ' ' + recipe.getText(key));
    }
    return changes;
}

std::string stateOf(const Save& save) {
    if (save.holdsJourney()) {
        const game::Journey& journey = *save.journal.logbook.journey;
        return fmt::format("Journey, {} of {} beacons", std::min(journey.lit, game::Journey::beacons),
                           game::Journey::beacons);
    }
    const world::Description& world = save.description;
    std::vector<std::string> parts{"Sandbox"};
    // A heightmap sets some sliders itself.
    const std::vector<std::string> tuning =
        world.heightmap.path.empty() ? changedSlidersOf(world) : std::vector<std::string>{};
    if (!tuning.empty())
        parts.push_back(tuning.size() == 1 ? tuning.front() : fmt::format("{} sliders moved", tuning.size()));
    const auto addCount = [&](std::size_t count, std::string_view noun) {
        if (count > 0) parts.push_back(fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
    };
    // A feature is a thing placed by hand, and a dab is one touch of a brush.
    addCount(world.tables.edits.features->size(), "feature");
    addCount(world.tables.edits.dabs.size(), "dab");
    return fmt::format("{}", fmt::join(parts, ", "));
}

ListedWorld listEntryFor(const SaveFolder& folder, const std::string& file) {
    ListedWorld entry{.file = file,
                      .title = file,
                      .played = lastModifiedTime(folder.files().pathOf(file)),
                      .picture = folder.files().pathOf(pictureNameOf(file))};
    try {
        const Save save = folder.readWithoutRepair(file).value();
        const world::Description& world = save.description;
        const bool generated = world.heightmap.path.empty();
        // The label, if it is the word that was typed to give this seed, and otherwise empty.
        const std::string word = world::labelOfSeed(save.listing->label, world.seed);
        entry.title = titleOf(save);
        entry.origin = fmt::format("Seed {}, {}", word.empty() ? world::seedText(world.seed) : word,
                                   generated ? world.preset : "on " + world.heightmap.path.filename().string());
        entry.state = stateOf(save);
        entry.played = save.listing->played;
        entry.place = world.spot.place.value_or(glm::dvec2{0});
        if (generated) entry.recipe = world.recipe();
    } catch (const io::NewerFormat&) {
        entry.problem = "Saved by a newer version of Ridgeline";
    } catch (const InputError&) {
        entry.problem = "Damaged, or not a save";
    } catch (const std::exception& error) {
        entry.problem = error.what();
    }
    return entry;
}

}  // namespace

std::vector<ListedWorld> WorldList::read(const SaveFolder& folder) {
    std::map<std::string, Known> now;
    std::vector<ListedWorld> worlds;
    for (const std::string& file : folder.names()) {
        std::error_code ignored;
        const fs::path path = folder.files().pathOf(file);
        Known entry{fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
        const auto before = known_.find(file);
        const bool unchanged =
            before != known_.end() && before->second.written == entry.written && before->second.size == entry.size;
        entry.world = unchanged ? before->second.world : listEntryFor(folder, file);
        worlds.push_back(entry.world);
        // A file's time is coarse, so one that was written a moment ago may be written again without showing it.
        if (fs::file_time_type::clock::now() - entry.written > std::chrono::seconds{3})
            now.emplace(file, std::move(entry));
    }
    known_ = std::move(now);
    std::ranges::stable_sort(worlds, std::greater{}, &ListedWorld::played);
    return worlds;
}

std::string ageText(Moment then, Moment now) {
    using namespace std::chrono;
    constexpr std::array<std::pair<seconds, std::string_view>, 5> units{
        {{years{1}, "year"}, {months{1}, "month"}, {days{1}, "day"}, {hours{1}, "hour"}, {minutes{1}, "minute"}}};
    for (const auto& [length, name] : units) {
        if (const auto count = (now - then) / length; count > 0)
            return fmt::format("{} {}{} ago", count, name, count == 1 ? "" : "s");
    }
    return "just now";
}

}  // namespace ridgeline::save
