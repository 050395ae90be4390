#include "save/ghost_file.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "io/bytes.hpp"
#include "io/output_file.hpp"
#include "save/journey_tables.hpp"
#include "save/table_values.hpp"
#include "world/photo.hpp"
#include "world/world_code.hpp"
#include "world/world_opening.hpp"

namespace ridgeline::save {
namespace {

constexpr int ghostFormat = 1;
constexpr std::size_t largestGhostFile = std::size_t{4} << 20U;  ///< Bytes.

}  // namespace

bool isGhostFile(const std::filesystem::path& path) {
    const std::string name = lowered(path.filename().string());
    return name.ends_with(ghostEnding) || name.ends_with(std::string{ghostEnding} + ".txt");
}

std::filesystem::path writeGhost(std::filesystem::path target, const world::World& world,
                                 const game::Journey& journey) {
    const std::string text = fmt::format(
        "# A Ridgeline ghost. Drop it on the game's window to race it.\n"
        "format = {}\nworld = {}\nstart = {}\ngrade = {}\nday = {}\n\n[mountain]\n{}{}",
        ghostFormat, io::tomlString(world::worldCode({world})), io::pairText(journey.start), journey.grade,
        io::tomlString(journey.day), placeAsToml(journey.mountain), runText(journey.run, ""));
    if (target.empty()) target = world::newPhotoPath(ghostEnding);
    io::requireWritable(target, inputsOf(world));
    io::OutputFile file{target};
    file.write(text);
    file.commitDurably();
    return target;
}

game::commands::BeginJourney readGhost(const std::filesystem::path& path, const Progress& progress) {
    const std::string bytes = io::firstBytesOf(path, largestGhostFile + 1);
    if (bytes.size() > largestGhostFile) throw InputError{path.string() + " is over 4 MB, and larger than any ghost"};
    const io::Toml file{bytes, path.string(), ghostFormat};
    game::Journey journey;
    for (const io::TomlTable& table : file.tables()) {
        file.onLine(table.line, [&] {
            if (table.name == "mountain") {
                journey.mountain = readPlaceEntry(table).place;
            } else if (!readRunTable(table, "", journey.ghost)) {
                throw InputError{"a ghost has no table called " + inQuotes(table.name)};
            }
        });
    }
    if (file.top().pairs.empty() || journey.mountain.name.empty() || journey.ghost.trace.empty())
        throw InputError{path.string() + " is not a whole ghost, which has a world, a mountain and a trace"};
    world::Description description;
    file.onLine(file.top().pairs.front().line, [&] {
        const auto [code, start, grade, day] = valuesOf<4>(file.top(), {"world", "start", "grade", "day"});
        description = world::readCode(code);
        journey.start = io::placeFrom("start", start);
        journey.grade = io::integerWithin("grade", grade, 0, game::Journey::hardestGrade);
        journey.day = day;
    });
    return {world::snapshotOf(description, progress).world, std::move(journey)};
}

}  // namespace ridgeline::save
