// The node's properties. A value that is refused leaves the old one in place, and a warning on the node.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "godot/terrain_class.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline::godot {
namespace {

using Hint = Field::Hint;
using Usage = Field::Usage;
using Getter = std::function<Variant(TerrainNode&)>;
using Setter = std::function<void(TerrainNode&, const Variant&)>;

void add(NodeClass& type, const Field& field, const Getter& get, const Setter& set,
         std::optional<Type> scriptType = std::nullopt) {
    type.addProperty(
        field, [get](NodeInstance& instance) { return get(terrainAt(instance)); },
        [set, name = field.name](NodeInstance& instance, const Variant& value) {
            TerrainNode& terrain = terrainAt(instance);
            try {
                set(terrain, value);
                terrain.noteProblem(name, "");
            } catch (const std::exception& error) {
                terrain.noteProblem(name, error.what());
            }
        },
        scriptType);
}

Field metres(std::string name, double low, double high) {
    return {std::move(name), Type::real, Hint::range, fmt::format("{},{},1,suffix:m", low, high)};
}

void addLiveMetres(NodeClass& type, const std::string& name, double LiveSettings::* member, double low, double high) {
    add(
        type, metres(name, low, high), [=](TerrainNode& terrain) { return terrain.live().*member; },
        [=](TerrainNode& terrain, const Variant& value) {
            requireWithin(name, value.real(), low, high);
            terrain.live().*member = value.real();
        });
}

void addWorld(NodeClass& type) {
    // A script may give the seed as a number.
    add(
        type, {"seed", Type::string}, [](TerrainNode& terrain) { return terrain.source().settings().seed; },
        [](TerrainNode& terrain, const Variant& value) { terrain.source().change().seed = value.text(); }, Type::nil);
    add(
        type, {"preset", Type::string, Hint::choice, fmt::format("{}", fmt::join(Recipe::presets(), ","))},
        [](TerrainNode& terrain) { return terrain.source().settings().preset; },
        [](TerrainNode& terrain, const Variant& value) {
            const std::string preset = world::presetFrom(value.text());
            terrain.source().change().preset = preset;
        });
    add(
        type, {"world_file", Type::string, Hint::filePath, "*.toml,*.png,*.json"},
        [](TerrainNode& terrain) { return terrain.worldFile(); },
        [](TerrainNode& terrain, const Variant& value) { terrain.setWorldFile(value.text(), ""); });
    add(
        type, {.name = "_world_copy", .type = Type::string, .usage = Usage::stored},
        [](TerrainNode& terrain) { return terrain.worldCopy(); },
        [](TerrainNode& terrain, const Variant& value) { terrain.setWorldFile(terrain.worldFile(), value.text()); });
    add(
        type, {.name = "edits", .type = Type::string, .usage = Usage::stored},
        [](TerrainNode& terrain) {
            Recipe recipe;
            RecipeAccess::setEdits(recipe, terrain.source().settings().edits);
            return world::editTablesText(recipe);
        },
        [](TerrainNode& terrain, const Variant& value) {
            terrain::Edits edits = world::readEditTables({value.text(), "edits", world::worldFormat}).edits;
            terrain.source().change().edits = std::move(edits);
        });
    addLiveMetres(type, "origin_x", &LiveSettings::originX, -worldReach, worldReach);
    addLiveMetres(type, "origin_z", &LiveSettings::originZ, -worldReach, worldReach);
    add(
        type, metres("recenter_distance", 0, 1e6), [](TerrainNode& terrain) { return terrain.live().recenterDistance; },
        [](TerrainNode& terrain, const Variant& value) {
            if (value.real() != 0)
                requireWithin("recenter_distance, unless it is 0", value.real(), minRecenterDistance, 1e6);
            terrain.live().recenterDistance = value.real();
        });
}

/// Returns the value as the recipe would hold it. Throws InputError for a bad key or value.
double checkedParameter(const std::string& key, const Variant& value) {
    Recipe recipe;
    return (value.type() == Type::string ? recipe.setText(key, value.text()) : recipe.set(key, value.real())).get(key);
}

void addParameter(NodeClass& type, const terrain::Parameter& parameter) {
    const std::string key{parameter.key};
    const bool whole = parameter.isWhole();
    // A step of a power of ten, which gives the slider a thousand places or more.
    const double step = whole ? 1 : std::pow(10, std::floor(std::log10(parameter.high - parameter.low)) - 3);
    Field field{key, whole ? Type::integer : Type::real, Hint::range,
                fmt::format("{:f},{:f},{:.9f}", parameter.low, parameter.high, step), Usage::shown};
    if (!parameter.unit.empty()) field.hintText += fmt::format(",suffix:{}", parameter.unit);
    if (!parameter.choices.empty()) {
        field.hint = Hint::choice;
        field.hintText = fmt::format("{}", fmt::join(parameter.choices, ","));
    }
    add(
        type, field,
        [=](TerrainNode& terrain) {
            terrain.source().poll();
            const auto& own = terrain.source().settings().parameters;
            const double value = own.contains(key) ? own.at(key) : terrain.source().inheritedValue(key);
            return whole ? Variant{std::lround(value)} : Variant{value};
        },
        [=](TerrainNode& terrain, const Variant& given) {
            const double value = checkedParameter(key, given);
            // In the inspector, going back to the inherited value is a reset, after which it follows the preset again.
            if (terrain.isInEditor() && value == terrain.source().inheritedValue(key))
                terrain.source().change().parameters.erase(key);
            else
                terrain.source().change().parameters[key] = value;
        },
        parameter.choices.empty() ? field.type : Type::nil);
}

void addParameters(NodeClass& type) {
    // Only the parameters that were changed are saved, so that the rest follow the preset.
    add(
        type, {.name = "overrides", .type = Type::dictionary, .usage = Usage::stored},
        [](TerrainNode& terrain) {
            Variant all = Variant::dictionary({});
            for (const auto& [key, value] : terrain.source().settings().parameters) all.set(key, value);
            return all;
        },
        [](TerrainNode& terrain, const Variant& all) {
            std::map<std::string, double> values;
            for (const Variant& key : all.call("keys").items())
                values[key.text()] = checkedParameter(key.text(), all.get(key));
            terrain.source().change().parameters = std::move(values);
        });
    for (std::string_view group; const terrain::Parameter& parameter : terrain::parameters()) {
        if (std::exchange(group, parameter.group) != parameter.group) type.addGroup(group);
        addParameter(type, parameter);
    }
}

PlantMeshes plantMeshesFrom(const Variant& bySpecies) {
    std::vector<std::string> names;
    for (const terrain::SpeciesSize& species : terrain::speciesSizes) names.emplace_back(species.name);
    PlantMeshes meshes;
    for (const Variant& key : bySpecies.call("keys").items()) {
        const Variant mesh = bySpecies.get(key);
        const std::size_t species = indexAmong(key.text(), names, "species in plant_meshes");
        if (!mesh.isA("Mesh")) throw InputError{fmt::format("plant_meshes: {} must be given a Mesh", key.text())};
        meshes.at(species) = mesh;
    }
    return meshes;
}

void addLook(NodeClass& type) {
    type.addGroup("View");
    add(
        type, metres("view_distance", stream::minViewDistance, stream::maxViewDistance),
        [](TerrainNode& terrain) { return terrain.viewSettings().viewDistance; },
        [](TerrainNode& terrain, const Variant& value) {
            requireWithin("view_distance", value.real(), stream::minViewDistance, stream::maxViewDistance);
            terrain.changeViewSettings().viewDistance = value.real();
        });
    addLiveMetres(type, "plant_distance", &LiveSettings::plantDistance, 0, maxPlantDistance);
    for (std::size_t use = 0; use < materialUseNames.size(); ++use) {
        const std::string name = fmt::format("{}_material", materialUseNames.at(use));
        add(
            type, {name, Type::object, Hint::resource, "ShaderMaterial"},
            [=](TerrainNode& terrain) { return terrain.viewSettings().materials.at(use); },
            [=](TerrainNode& terrain, const Variant& value) {
                if (value && !value.isA("ShaderMaterial")) throw InputError{name + " must be a ShaderMaterial"};
                terrain.changeViewSettings().materials.at(use) = value;
            },
            Type::nil);
    }
    add(
        type, {"plant_meshes", Type::dictionary, Hint::dictionaryOf, "String;Mesh"},
        [](TerrainNode& terrain) {
            Variant all = Variant::dictionary({});
            for (std::size_t species = 0; const Variant& mesh : terrain.viewSettings().plantMeshes) {
                if (mesh) all.set(terrain::speciesSizes.at(species).name, mesh);
                ++species;
            }
            return all;
        },
        [](TerrainNode& terrain, const Variant& all) {
            PlantMeshes meshes = plantMeshesFrom(all);
            terrain.changeViewSettings().plantMeshes = std::move(meshes);
        });
}

void addCollision(NodeClass& type) {
    type.addGroup("Collision");
    add(
        type, {"collision_layer", Type::integer, Hint::physicsLayers},
        [](TerrainNode& terrain) { return terrain.collisionLayer(); },
        [](TerrainNode& terrain, const Variant& value) { terrain.setCollisionLayer(value.integer()); });
    addLiveMetres(type, "collision_radius", &LiveSettings::collisionRadius, minCollisionRadius, maxCollisionRadius);
    add(
        type, {"collision_group", Type::string}, [](TerrainNode& terrain) { return terrain.live().collisionGroup; },
        [](TerrainNode& terrain, const Variant& value) { terrain.live().collisionGroup = value.text(); });
}

}  // namespace

void addTerrainProperties(NodeClass& type) {
    addWorld(type);
    addParameters(type);
    addLook(type);
    addCollision(type);
}

}  // namespace ridgeline::godot
