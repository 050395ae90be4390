// The commands that only ask the terrain.
#include <fmt/format.h>

#include <iostream>

#include "app/commands.hpp"
#include "app/progress.hpp"
#include "files/line_reader.hpp"
#include "files/map_picture.hpp"
#include "files/values.hpp"
#include "files/world_file.hpp"
#include "terrain/text.hpp"

namespace ridgeline::app {
namespace {

glm::dvec2 placeOn(const std::string& line) {
    // "x,z" is read too, but not where the comma might be a decimal one.
    const std::vector<std::string_view> words = files::piecesOf(line, " \t");
    const bool spaced = words.size() == 2 && !words[0].ends_with(',') && !words[1].starts_with(',');
    const std::vector<std::string_view> numbers = spaced ? words : files::piecesOf(line, ",");
    if (numbers.size() != 2) throw InputError{terrain::quoted(line) + " is not two numbers, \"x z\""};
    return {files::numberWithin("x", numbers[0], -worldReach, worldReach),
            files::numberWithin("z", numbers[1], -worldReach, worldReach)};
}

}  // namespace

void printHeights(const Options& options) {
    const Terrain terrain{options.recipe};
    files::LineReader lines{std::cin, "standard input"};
    while (const std::optional<std::string> line = lines.next()) {
        try {
            const glm::dvec2 place = placeOn(*line);
            const float height =
                options.ground ? terrain.groundHeight(place.x, place.y) : terrain.heightAt(place.x, place.y);
            std::cout << fmt::format("{:.9g}\n", height);
        } catch (const InputError& error) {
            throw InputError{lines.where() + ": " + error.what()};
        }
        // A program that asks one line at a time is waiting for this answer.
        if (std::cin.rdbuf()->in_avail() <= 1) std::cout.flush();
    }
}

void printParameters(const Options& options) { std::cout << files::worldText(options.recipe); }

void drawMap(const Options& options) {
    stopCleanlyOnInterrupt();
    const double dry = files::writeMap(Terrain{options.recipe}, options.area, options.out,
                                       {options.threads, progressOnTerminal("map")});
    std::cout << fmt::format("land {:.1f}%\n", dry * 100);
}

void exportLayer(const Options& options) {
    stopCleanlyOnInterrupt();
    files::exportLayer(Terrain{options.recipe}, options.area, options.layer, options.out,
                       {options.threads, progressOnTerminal("export")});
}

}  // namespace ridgeline::app
