#include "export/sidecar_writer.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "export/texels.hpp"
#include "terrain/recipe/parameters.hpp"
#include "world/world_file.hpp"

namespace ridgeline::exporter {
namespace {

using Json = nlohmann::ordered_json;

std::string dumped(const Json& json) {
    return json.dump(/*indent=*/2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

/// With the keys of a world file.
Json recipeOf(const world::World& world) {
    // Many readers of JSON would round a larger number.
    const std::uint64_t seed = world.recipe.seed();
    Json recipe{{"format", world::formatOf(world)},
                {"seed", seed >> 53U == 0 ? Json(seed) : Json(std::to_string(seed))},
                {"preset", world.preset}};
    if (world.heightmap) {
        for (const auto& [key, text] : world::sharedHeightmapPairs(*world.heightmap)) recipe[key] = text;
    }
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        const std::string text = world.recipe.getText(parameter.key);
        recipe[std::string{parameter.key}] = parameter.choices.empty() ? Json::parse(text) : Json(text);
    }
    if (std::string edits = world::editTablesText(world.recipe); !edits.empty()) recipe["edits"] = std::move(edits);
    return recipe;
}

std::string_view meaningOf(const GridPlan& plan) {
    if (isMesh(plan.format)) return "vertices in metres: +X is east, +Y up and +Z south";
    if (plan.layer == Layer::region) return "an index into regions";
    if (plan.layer == Layer::normal) return "v / 127.5 - 1: red is east, green north and blue up";
    if (plan.layer == Layer::colour) return "sRGB";
    return pixelFor(plan.format, plan.layer) == io::Pixel::uint16 ? "min + v / 65535 * (max - min)" : "as they are";
}

}  // namespace

std::string sidecarText(const world::World& world, const GridPlan& plan, const SidecarExtras& extras) {
    const raster::RasterWindow& window = plan.window;
    const raster::Area& area = window.area;
    const Box box = window.box();
    Json json{{"generator", importer::sidecarGenerator},
              {"format", importer::sidecarFormat},
              {"layer", layerNames.at(static_cast<std::size_t>(plan.layer))},
              {"columns", window.size.x},
              {"rows", window.size.y},
              {"first_row", plan.order == raster::RowOrder::northFirst ? "north" : "south"},
              {"values", meaningOf(plan)}};
    if (plan.layer == Layer::region) json["regions"] = terrain::regionNames;
    if (isContinuousLayer(plan.layer)) {
        json["range"] = {{"min", plan.range.low}, {"max", plan.range.high}, {"unit", unitOf(plan.layer)}};
    }
    json["area"] = {{"x", area.centre.x}, {"z", area.centre.y}, {"cell", area.cell}, {"pixels", area.pixels}};
    if (area.size().y != area.pixels) json["area"]["rows"] = area.rows;
    if (area.approximate) json["approximate"] = true;
    json["bounds"] = {{"west", box.west}, {"north", box.north}, {"east", box.east}, {"south", box.south}};
    if (extras.tiles != glm::ivec2{1}) {
        json["tile"] = {{"column", extras.tile.x}, {"row", extras.tile.y},           {"columns", extras.tiles.x},
                        {"rows", extras.tiles.y},  {"first_column", window.first.x}, {"first_row", window.first.y}};
    }
    if (extras.engine) {
        Json& engine = json["engine"];
        engine = {{"name", engineNames.at(static_cast<std::size_t>(*extras.engine))},
                  {"origin", {{"x", extras.origin.x}, {"y", extras.origin.y}, {"z", extras.origin.z}}},
                  {"materials", materialNames()}};
        for (const auto& [name, values] : extras.fields)
            engine["settings"][name] = values.size() == 1 ? Json(values.front()) : Json(values);
    }
    json["recipe"] = recipeOf(world);
    return dumped(json) + "\n";
}

std::string jsonString(std::string_view text) { return dumped(text); }

}  // namespace ridgeline::exporter
