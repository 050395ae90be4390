// The node's questions and edits. Scripts give and get positions in their scene, and the library's are in the world.
#include <fmt/format.h>

#include "godot/terrain_class.hpp"
#include "ridgeline/contents.hpp"
#include "ridgeline/geometry.hpp"
#include "ridgeline/places.hpp"

namespace ridgeline::godot {
namespace {

using Arguments = std::span<const Variant>;

/// The land of the present settings, and where the scene lies in it.
struct Placed {
    Terrain terrain;
    glm::dvec3 origin;

    [[nodiscard]] Vector worldOf(const Variant& x, const Variant& z) const {
        return {origin.x + x.real(), origin.z + z.real()};
    }
    [[nodiscard]] glm::vec3 sceneOf(double x, double y, double z) const { return glm::dvec3{x, y, z} - origin; }

    /// From the arguments x, z and radius.
    [[nodiscard]] Extent squareOf(Arguments given) const {
        const Box box = Box::around(worldOf(given[0], given[1]), given[2].real());
        return {box.west, box.north, box.east, box.south};
    }
};

template <class Items, class Convert>
Variant arrayOf(const Items& items, const Convert& convert) {
    Variant all = Variant::array({});
    for (const auto& item : items) all.call("append", convert(item));
    return all;
}

Variant heightAt(const Placed& land, Arguments given) {
    const Vector place = land.worldOf(given[0], given[1]);
    return land.terrain.groundHeight(place.x, place.z);
}

Variant waterAt(const Placed& land, Arguments given) {
    const Vector place = land.worldOf(given[0], given[1]);
    const Water water = land.terrain.waterAt(place.x, place.z);
    return Variant::dictionary(
        {{"level", water.level}, {"depth", water.depth}, {"flow", glm::vec3{water.flowX, 0, water.flowZ}}});
}

Variant rayHit(const Placed& land, Arguments given) {
    const glm::dvec3 from = land.origin + glm::dvec3{given[0].vector3()};
    const glm::dvec3 way{given[1].vector3()};
    const auto hit = castRay(land.terrain, {from.x, from.y, from.z}, {way.x, way.y, way.z}, given[2].real());
    if (!hit) return Variant::dictionary({});
    return Variant::dictionary({{"position", land.sceneOf(hit->position[0], hit->position[1], hit->position[2])},
                                {"normal", glm::vec3{hit->normal[0], hit->normal[1], hit->normal[2]}},
                                {"distance", hit->distance}});
}

Variant places(const Placed& land, Arguments given) {
    const Vector middle = land.worldOf(given[0], given[1]);
    return arrayOf(placesNear(land.terrain, middle.x, middle.z, given[2].real()), [&](const Place& place) {
        return Variant::dictionary({{"kind", nameOf(place.kind)},
                                    {"name", place.name},
                                    {"position", land.sceneOf(place.x, double{place.height}, place.z)}});
    });
}

Variant rivers(const Placed& land, Arguments given) {
    return arrayOf(riversIn(land.terrain, land.squareOf(given)), [&](const RiverCourse& course) {
        std::vector<glm::vec3> points;
        std::vector<float> widths;
        std::vector<float> depths;
        for (const RiverPoint& point : course.points) {
            points.push_back(land.sceneOf(point.x, double{point.level}, point.z));
            widths.push_back(point.width);
            depths.push_back(point.depth);
        }
        return Variant::dictionary({{"points", Variant::packed(Type::vector3s, points)},
                                    {"widths", Variant::packed(Type::floats, widths)},
                                    {"depths", Variant::packed(Type::floats, depths)},
                                    {"downstream", course.downstream},
                                    {"discharge", course.discharge}});
    });
}

/// A value of a [[feature]] table. A Vector2 is a place in the scene.
// NOLINTNEXTLINE(misc-no-recursion): it refuses lists of lists
std::string tomlOf(const Variant& value, glm::dvec3 origin, bool mayBeList) {
    const Type type = value.type();
    if (type == Type::string || type == Type::stringName) return io::tomlString(value.text());
    if (type == Type::boolean) return value.text();
    if (type == Type::integer || type == Type::real) return fmt::format("{}", value.real());
    if (type == Type::vector2)
        return fmt::format("[{}, {}]", origin.x + double{value.vector2().x}, origin.z + double{value.vector2().y});
    if (!mayBeList || type < Type::array)
        throw InputError{"a feature's values are words, numbers, Vector2s, and arrays of those"};
    std::string list;
    for (const Variant& item : value.items()) list += tomlOf(item, origin, /*mayBeList=*/false) + ",";
    return "[" + list + "]";
}

Variant addFeature(NodeInstance& instance, Arguments given) {
    TerrainNode& terrain = terrainAt(instance);
    std::string table = "[[feature]]\n";
    for (const Variant& key : given[0].call("keys").items())
        table +=
            fmt::format("{} = {}\n", io::tomlString(key.text()), tomlOf(given[0].get(key), terrain.origin(), true));
    std::vector<Feature> features = *terrain.source().settings().edits.features;
    features.push_back(world::readEditTables({table, "the feature", world::worldFormat}).edits.features->front());
    // The recipe checks how many there are.
    terrain.source().change().edits.setFeatures(Recipe{}.setFeatures(std::move(features)).features());
    return true;
}

Variant addDab(NodeInstance& instance, Arguments given) {
    TerrainNode& terrain = terrainAt(instance);
    const glm::dvec3 place = terrain.origin() + glm::dvec3{given[1].vector3()};
    Dab dab{brushNamed(given[0].text()), place.x, place.z, given[2].real(), given[3].real()};
    if (dab.brush == Brush::flatten || dab.brush == Brush::smooth) dab.height = place.y;
    terrain.source().change().edits.addDabs({&dab, 1});
    return true;
}

}  // namespace

void addTerrainMethods(NodeClass& type) {
    const auto addQuestion = [&](const std::string& name, std::vector<Field> arguments, Type result,
                                 Variant (*answer)(const Placed&, Arguments)) {
        type.addMethod(name, std::move(arguments), result, [answer](NodeInstance& instance, Arguments given) {
            TerrainNode& terrain = terrainAt(instance);
            return answer({terrain.source().wait().terrain, terrain.origin()}, given);
        });
    };
    const Field x{"x", Type::real};
    const Field z{"z", Type::real};
    const Field radius{"radius", Type::real};
    addQuestion("height_at", {x, z}, Type::real, heightAt);
    addQuestion("water_at", {x, z}, Type::dictionary, waterAt);
    addQuestion("cast_ray", {{"from", Type::vector3}, {"direction", Type::vector3}, {"max_distance", Type::real}},
                Type::dictionary, rayHit);
    addQuestion("places_near", {x, z, radius}, Type::array, places);
    addQuestion("rivers_near", {x, z, radius}, Type::array, rivers);

    type.addMethod("add_feature", {{"feature", Type::dictionary}}, Type::boolean, addFeature);
    type.addMethod("add_dab", {{"brush", Type::string}, {"at", Type::vector3}, radius, {"strength", Type::real}},
                   Type::boolean, addDab);

    type.addMethod("is_settled", {}, Type::boolean,
                   [](NodeInstance& instance, Arguments /*none*/) { return terrainAt(instance).isSettled(); });
    type.addMethod("get_warnings", {}, Type::array, [](NodeInstance& instance, Arguments /*none*/) {
        return arrayOf(instance.warnings(), [](const std::string& line) { return Variant{line}; });
    });
    type.addMethod("get_statistics", {}, Type::dictionary,
                   [](NodeInstance& instance, Arguments /*none*/) { return terrainAt(instance).statistics(); });
    type.addMethod("_on_node_added", {{"node"}}, std::nullopt, [](NodeInstance& instance, Arguments given) {
        terrainAt(instance).considerNode(given[0]);
        return Variant{};
    });
    type.addSignal("origin_shifted", std::array{Field{"offset", Type::vector3}});
}

}  // namespace ridgeline::godot
