// ridgeline-scaling [CASE...]: the time and memory of edits, features, tiles, tracks and journals at one and ten sizes.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <span>
#include <sstream>

#include "save/save_file.hpp"
#include "support/programs.hpp"
#include "support/studio.hpp"

using namespace ridgeline;

namespace {

/// Evenly spread over a square of side 1 about the origin.
glm::dvec2 spread(int index) { return glm::fract(glm::dvec2{0.7548777, 0.5698403} * static_cast<double>(index)) - 0.5; }

/// Opens a world, runs for two seconds, and moves a slider.
void visit(const std::string& flags, const game::Journal& journal = {}) {
    stream::NoMeshStore store;
    app::Session session{test::optionsFrom("--quality=low --ui=on " + flags), store};
    session.settle();
    session.send(game::commands::RestoreJournal{journal});
    test::play(session, test::holding({input::Action::forward}), 2);
    session.send(game::commands::SetParameter{"sea_level", 1});
    session.settle();
}

void visitStored(const Recipe& recipe) {
    const test::Scratch folder;
    world::saveWorld(folder.path() / "world.toml", {{recipe, "default"}});
    visit("--at=0,0 --world=" + (folder.path() / "world.toml").string());
}

void dabs(int count) {
    std::vector<Dab> all;
    for (int i = 0; i < count; ++i) {
        const glm::dvec2 at = spread(i) * 3000.0;
        all.push_back({static_cast<Brush>(i / 100 % 4), at.x, at.y, 20, 0.1, 100});
    }
    visitStored(Recipe::fromSeed(1).addDabs(all));
}

/// One in each square kilometre.
void features(int count) {
    constexpr std::array kinds{FeatureKind::peak, FeatureKind::flat, FeatureKind::forest, FeatureKind::bay};
    std::vector<Feature> all;
    for (int i = 0; i < count; ++i) {
        const glm::dvec2 at = spread(i) * (1000 * std::sqrt(count));
        all.push_back({kinds.at(static_cast<std::size_t>(i) % kinds.size()), {{at.x, at.y}}});
    }
    visitStored(Recipe::fromSeed(1).setFeatures(all));
}

/// SRTM tiles of 1201x1201, in rows of five.
void writeTiles(const test::Scratch& folder, int count) {
    constexpr int side = 1201;
    std::string bytes;
    for (int j = 0; j < side; ++j) {
        for (int i = 0; i < side; ++i) {
            const long metres = std::lround(900 + 400 * std::sin(i * 0.02618) * std::cos(j * 0.02618));
            bytes += {static_cast<char>(metres / 256), static_cast<char>(metres % 256)};
        }
    }
    for (int k = 0; k < count; ++k)
        folder.write("N" + std::to_string(40 + k / 5) + "E0" + std::to_string(10 + k % 5) + ".hgt", bytes);
}

void importedTiles(int count) {
    const test::Scratch folder;
    writeTiles(folder, count);
    visit("--at=0,0 --heightmap=" + folder.path().string());
}

/// Each has 1025x1025 samples.
void exportedTiles(int count) {
    const std::string command = "ridgeline export --seed=1 --cell=2 --out=a.png --tiles=" + std::to_string(count / 2) +
                                "x2 --pixels=" + std::to_string(count * 512 + 1) + "x2049";
    const test::Outcome outcome = test::run({}, command);
    if (outcome.status != 0) throw std::runtime_error{outcome.errors};
}

/// A spiral, with a point every metre or so.
void trackPoints(int count) {
    const test::Scratch folder;
    writeTiles(folder, 1);
    std::ostringstream text;
    text.precision(9);
    text << R"(<gpx version="1.1"><trk><trkseg>)";
    for (int i = 0; i < count; ++i) {
        const double turn = std::sqrt(i * 0.02);
        text << "<trkpt lat=\"" << 40.5 + 0.001 * turn * std::sin(turn) << "\" lon=\""
             << 10.5 + 0.001 * turn * std::cos(turn) << "\"/>\n";
    }
    folder.write("walk.gpx", text.str() + "</trkseg></trk></gpx>");
    visit("--heightmap=" + (folder.path() / "N40E010.hgt").string() +
          " --track=" + (folder.path() / "walk.gpx").string());
}

/// With as many points of route, and a tenth as many wonders. It is saved, read, merged and played with. The land has
/// none of its places, so each is searched for as far as it could have moved.
void journalPlaces(int count) {
    game::Journal journal;
    for (int i = 0; i < count; ++i) {
        const glm::dvec2 at = spread(i) * (1000 * std::sqrt(count));
        journal.entries.push_back({{static_cast<PlaceKind>(i % 7), "Place " + std::to_string(i), at.x, at.y, 100}});
        journal.logbook.route.emplace_back(50 * i, 0);
        if (i % 10 == 0) journal.logbook.wonders.push_back({{}, "Wonder " + std::to_string(i), at});
    }
    const std::string text = save::saveText({save::savedWorldText({{Recipe::fromSeed(1), "default"}}), journal});
    visit("--seed=1", merged(save::readSave(text, "the save").journal, journal));
}

struct Cost {
    double seconds;
    double megabytes;
};

/// In a process of its own, so that its peak is its own.
Cost costOf(void (*work)(int), int size) {
    const pid_t child = fork();
    if (child == 0) {
        work(size);
        _exit(0);
    }
    int status = 0;
    rusage used{};
    if (wait4(child, &status, 0, &used) != child || status != 0) throw std::runtime_error{"the case failed"};
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {seconds(used.ru_utime) + seconds(used.ru_stime), static_cast<double>(used.ru_maxrss) * 1024 / 1e6};
}

struct Case {
    const char* name;
    void (*work)(int);
    int size;
};

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string_view> asked{argv + 1, argv + argc};
    for (const auto& [name, work, size] :
         {Case{"dabs", dabs, 20'000}, Case{"features", features, 40}, Case{"imported-tiles", importedTiles, 5},
          Case{"exported-tiles", exportedTiles, 4}, Case{"track-points", trackPoints, 20'000},
          Case{"journal-places", journalPlaces, 200}}) {
        if (!asked.empty() && std::ranges::count(asked, name) == 0) continue;
        const Cost usual = costOf(work, size);
        const Cost large = costOf(work, 10 * size);
        std::printf("%-15s %6d: %5.1f s, %4.0f MB; %7d: %5.1f s, %4.0f MB\n", name, size, usual.seconds,
                    usual.megabytes, 10 * size, large.seconds, large.megabytes);
        std::fflush(stdout);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
