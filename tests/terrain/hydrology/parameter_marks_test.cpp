// Checks the parameter table's `movesRivers` column against what the drainage network really reads.
#include <variant>
#include <vector>

#include "support/catch.hpp"
#include "terrain/hydrology/drainage_network.hpp"
#include "terrain/hydrology/river_routing.hpp"
#include "terrain/hydrology/side_valleys.hpp"

namespace ridgeline::terrain {
namespace {

/// A world with every stage partly on, so that no parameter hides another.
Settings settingsWithEveryStage() {
    Recipe recipe = Recipe::fromSeed(7).set("island_size", 60'000);
    for (const char* key : {"island", "ranges", "weathering", "strata", "glaciers", "volcanoes"}) recipe.set(key, 0.4);
    return settingsOf(recipe);
}

Settings withValue(Settings settings, const Parameter& parameter, double value) {
    const auto assign = [&]<class Value>(Value Settings::* member) {
        if constexpr (std::is_enum_v<Value>) {
            settings.*member = static_cast<Value>(static_cast<int>(value));
        } else {
            settings.*member = static_cast<Value>(value);
        }
    };
    std::visit(assign, parameter.member);
    return settings;
}

void appendLinks(const Geology& geology, int level, const Nodes& nodes, std::vector<double>& numbers) {
    std::vector<Reach> reaches;
    for (int j = 0; j < Nodes::core; ++j) {
        for (int i = 0; i < Nodes::core; ++i) {
            const Node& node = nodes.at(i, j);
            const Valley valley = valleyOf(geology, level, node);
            numbers.insert(numbers.end(), {valley.start.x, valley.start.z});
            for (const float value :
                 {valley.dx, valley.dz, valley.height, valley.sideSlope, valley.gullyDepth, valley.crestSharpness,
                  valley.hillsideSlope, valley.seaExposure, valley.metresInsideLake, valley.lakeLevel})
                numbers.push_back(double{value});
            if (node.flow > 0 && node.outlet != noDirection) addReaches(geology, level, node, reaches);
        }
    }
    for (const Reach& reach : reaches) numbers.insert(numbers.end(), {double{reach.height}, double{reach.halfWidth}});
}

/// The valleys and rivers of a few tiles on every level. They are grown without DrainageNetwork, which would hide the
/// unmarked parameters from them.
std::vector<double> linksGrownFrom(const Settings& settings) {
    const Geology geology{settings};
    const Nodes root = routeTrunkRivers(geology, {0, 0}, terrain::RoutedGroups{1});
    std::vector<double> numbers;
    appendLinks(geology, 0, root, numbers);
    for (std::int64_t diagonal = 0; diagonal < 16; ++diagonal) {
        Nodes nodes = root;
        for (int level = 1; level <= geology.finestLevel(); ++level) {
            const std::int64_t index = (diagonal << level) / 16;
            nodes = growSideValleys(geology, level, {index, index}, nodes);
            appendLinks(geology, level, nodes, numbers);
        }
    }
    return numbers;
}

}  // namespace

TEST_CASE("a parameter is marked as moving rivers exactly if it changes the drainage network") {
    const Settings usual = settingsWithEveryStage();
    const std::vector<double> usualLinks = linksGrownFrom(usual);
    const DrainageNetwork network{usual};
    for (const Parameter& parameter : parameters()) {
        CAPTURE(parameter.key);
        const Settings low = withValue(usual, parameter, parameter.low);
        const Settings high = withValue(usual, parameter, parameter.high);
        const bool changes = linksGrownFrom(low) != usualLinks || linksGrownFrom(high) != usualLinks;
        CHECK(parameter.movesRivers == changes);
        CHECK((network.matchesSettings(low) && network.matchesSettings(high)) == !changes);
    }
}

}  // namespace ridgeline::terrain
