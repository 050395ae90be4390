// The `find` command, and its flags.
#include <fmt/format.h>

#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/progress.hpp"
#include "platform/process.hpp"
#include "search/contact_sheet.hpp"
#include "world/world_file.hpp"

namespace ridgeline::app {
namespace {

constexpr Commands finds = only(Command::find);

void setFirstSeed(Options& options, Text name, Text text) {
    if (text.find_first_not_of("+-0123456789") != Text::npos)
        throw InputError{fmt::format("{}: {} is not a whole number", name, inQuotes(text))};
    options.find.from = Recipe::seedFromText(text);
}

void setSheet(Options& options, Text name, Text text) {
    if (!lowered(text).ends_with(".png")) throw InputError{fmt::format("{}: {} is no .png", name, inQuotes(text))};
    options.out = targetFrom(text);
}

// clang-format off
constexpr std::array findTable{
    Flag{"--want", "CONDITION", finds, "Search", "A kind of place, such as lake; or 'peak>1500', 'land<0.5' or 'desert>0.2'. Repeats",
         [](Options& o, Text name, Text text) { o.find.query.conditions.push_back(search::conditionFrom(name, text)); }},
    Flag{"--radius", "M", finds, "Area", "Metres about the centre, 50 to 20000 (3000)",
         [](Options& o, Text name, Text text) { o.find.query.circle.radius = io::numberWithin(name, text, search::minSearchRadius, search::maxSearchRadius); }},
    Flag{"--from", "SEED", finds, "Search", "The first to try (the world's seed)", setFirstSeed},
    Flag{"--seeds", "N", finds, "Search", "The most to try, up to 100000000 (1000)",
         [](Options& o, Text name, Text text) { o.find.query.maxSeeds = io::integerWithin(name, text, 1, search::mostSeeds); }},
    Flag{"--count", "N", finds, "Search", "Stop at this many finds, up to 1000 (10)",
         [](Options& o, Text name, Text text) { o.find.query.maxFinds = io::integerWithin(name, text, 1, search::mostFinds); }},
    Flag{"--json", "", finds, "Options", "Print a JSON list in place of a line for each",
         [](Options& o, Text, Text) { o.find.json = true; }},
    Flag{"--sheet", "F.png", finds, "Options", "Draw the maps of the finds side by side", setSheet},
};
// clang-format on

std::string findsJson(const std::vector<search::Find>& found) {
    std::string text;
    for (const search::Find& find : found) {
        // Many readers of JSON would round a larger number.
        constexpr unsigned exactBitsInDouble = 53U;
        const std::string_view quote = find.seed >> exactBitsInDouble == 0 ? "" : "\"";
        text += fmt::format("{}\n  {{\"seed\": {}{}{}", text.empty() ? "" : ",", quote, find.seed, quote);
        for (const auto& [measure, value] : find.values)
            text += fmt::format(", \"{}\": {}", measure.name(), measure.text(value));
        text += '}';
    }
    return '[' + text + (found.empty() ? "]\n" : "\n]\n");
}

}  // namespace

std::span<const Flag> findFlags() { return findTable; }

void printFinds(const Options& options) {
    search::Query query = options.find.query;
    if (query.conditions.empty())
        throw InputError{"--want=CONDITION is needed, such as --want=lake --want='peak>1500'"};
    if (options.world.heightmap) throw InputError{"find searches seeds, and no seed changes a heightmap's land"};
    query.circle.centre = options.area.centre;
    query.firstSeed = options.find.from.value_or(options.world.recipe.seed());
    query.wantsPictures = !options.out.empty();

    platform::installInterruptHandlers();
    jobs::Scheduler scheduler{options.threads};
    std::vector<search::Find> found;
    const int tried = search::findSeeds(
        options.world.recipe, query, {&scheduler, progressOnTerminal("find")}, [&](search::Find find) {
            if (!options.find.json)
                std::cout << "seed " << world::seedText(find.seed) << ": " << valuesText(find) << '\n' << std::flush;
            found.push_back(std::move(find));
        });
    if (options.find.json) std::cout << findsJson(found);
    if (query.wantsPictures && !found.empty()) search::writeSheet(options.out, found);
    // If it found fewer than --count, say how to carry on with the next seeds.
    if (std::ssize(found) == query.maxFinds) return;
    std::cerr << fmt::format("ridgeline: note: {} of {} seeds had it all; --from={} goes on from there{}\n",
                             found.size(), tried, world::seedText(query.firstSeed + static_cast<std::uint64_t>(tried)),
                             query.wantsPictures && found.empty() ? ". No sheet was written" : "");
}

}  // namespace ridgeline::app
