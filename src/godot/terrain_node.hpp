// RidgelineTerrain3D: follows the camera and the scene's bodies with land, and keeps them near the scene's origin.
#pragma once

#include <chrono>

#include "godot/body_keeper.hpp"
#include "godot/engine/node_class.hpp"
#include "godot/views/land_view.hpp"

namespace ridgeline::godot {

inline constexpr double minCollisionRadius = 8;  ///< Metres, as are the next two.
inline constexpr double maxCollisionRadius = 256;
inline constexpr double minRecenterDistance = 1024;

/// Settings that are read in every frame.
struct LiveSettings {
    double plantDistance = 1500;  ///< Metres, as are the other numbers.
    double collisionRadius = 32;
    std::string collisionGroup;
    double recenterDistance = 8192;  ///< 0 for never.
    double originX = 0;
    double originZ = 0;
};

class TerrainNode final : public NodeInstance {
public:
    /// `scheduler` must outlive it.
    TerrainNode(Variant node, jobs::Scheduler& scheduler);

    void notify(int what) override;
    [[nodiscard]] std::vector<std::string> warnings() override;
    [[nodiscard]] std::optional<Variant> resetValue(const std::string& property) override;

    [[nodiscard]] LandSource& source() { return source_; }
    [[nodiscard]] LiveSettings& live() { return live_; }
    [[nodiscard]] const ViewSettings& viewSettings() const { return viewSettings_; }
    /// All that is drawn is made again.
    [[nodiscard]] ViewSettings& changeViewSettings();
    [[nodiscard]] std::int64_t collisionLayer() const { return collisionLayer_; }
    void setCollisionLayer(std::int64_t layer);

    /// A path, which may be in the project, or a world's code or text. `copy` stands in for a file that is missing, as
    /// it is in an exported game.
    [[nodiscard]] const std::string& worldFile() const { return worldFile_; }
    [[nodiscard]] std::string worldCopy();
    void setWorldFile(std::string file, std::string copy);

    /// Remembers why a property's value was refused, or forgets it if `problem` is empty.
    void noteProblem(const std::string& property, std::string problem);

    /// The point of the world that is at the scene's origin.
    [[nodiscard]] glm::dvec3 origin() const { return {live_.originX, 0, live_.originZ}; }
    [[nodiscard]] bool isInEditor() const { return inEditor_; }
    [[nodiscard]] bool isSettled();
    [[nodiscard]] Variant statistics() const;
    void considerNode(const Variant& added);

private:
    void enterWorld();
    void leaveWorld();
    void drawFrame();
    void stepPhysics();
    void recenter(const Variant& camera);
    void reportWarnings();
    [[nodiscard]] Variant camera() const;
    /// In the world, and within its reach.
    [[nodiscard]] glm::dvec3 eyeOf(const Variant& camera) const;

    jobs::Scheduler* scheduler_;
    LandSource source_;
    LiveSettings live_;
    ViewSettings viewSettings_;
    std::int64_t collisionLayer_ = 1;
    std::string worldFile_;
    std::string worldCopy_;
    std::map<std::string, std::string> problems_;  ///< By the property or the task that they are of.
    std::vector<std::string> reported_;
    bool inEditor_;
    std::unique_ptr<LandView> view_;
    std::optional<CollisionField> field_;
    std::optional<BodyKeeper> bodies_;
    std::chrono::duration<double, std::milli> spent_{0};  ///< Since the last frame was drawn.
    double lastFrameMilliseconds_ = 0;
};

}  // namespace ridgeline::godot
