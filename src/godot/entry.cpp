// Where Godot enters the add-on's library.
#include <thread>

#include "core/cache.hpp"
#include "godot/terrain_class.hpp"
#include "platform/shared_library.hpp"

namespace ridgeline::godot {
namespace {

/// What lasts from the engine's start to its end.
struct Extension {
    void* library = nullptr;
    std::optional<jobs::Scheduler> scheduler;
    std::optional<NodeClass> terrainClass;
};

Extension& extension() {
    static Extension one;
    return one;
}

std::unique_ptr<NodeInstance> makeTerrainNode(Variant node) {
    std::optional<jobs::Scheduler>& scheduler = extension().scheduler;
    // One core is left to the game. Even at a low priority, a worker on its core would delay some frames.
    if (!scheduler)
        scheduler.emplace(std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, 8),
                          jobs::ThreadPriority::low);
    return std::make_unique<TerrainNode>(std::move(node), *scheduler);
}

void initialize(void* /*data*/, std::int32_t level) {
    if (level != abi::sceneLevel) return;
    cacheScale = 0.6;  // The memory is shared with an engine and a game.
    NodeClass& type = extension().terrainClass.emplace(extension().library, "RidgelineTerrain3D", makeTerrainNode);
    addTerrainProperties(type);
    addTerrainMethods(type);
}

void deinitialize(void* /*data*/, std::int32_t level) {
    if (level != abi::sceneLevel) return;
    extension().terrainClass.reset();
    extension().scheduler.reset();
    disconnectEngine();
}

}  // namespace
}  // namespace ridgeline::godot

#ifdef _WIN32
#define RIDGELINE_GODOT_EXPORT __declspec(dllexport)
#else
#define RIDGELINE_GODOT_EXPORT
#endif

// NOLINTNEXTLINE(readability-identifier-naming): ridgeline.gdextension names it
extern "C" RIDGELINE_GODOT_EXPORT ridgeline::godot::abi::Bool ridgeline_godot_init(
    ridgeline::godot::abi::LookUp lookUp, void* library, ridgeline::godot::abi::Initialization* initialization) {
    namespace godot = ridgeline::godot;
    if (!godot::connectEngine(lookUp)) return 0;
    ridgeline::platform::pinOwnLibrary();  // oneTBB's threads outlive their work.
    godot::extension().library = library;
    *initialization = {godot::abi::sceneLevel, nullptr, godot::initialize, godot::deinitialize};
    return 1;
}
