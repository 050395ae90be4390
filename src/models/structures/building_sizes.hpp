// The measurements of buildings, in metres, and the odds of their ornaments.
#pragma once

#include "models/structures/part.hpp"

namespace ridgeline::models {

struct HouseSizes {
    float foundationDepth = 4;  ///< Too shallow, and a house floats over coarse ground seen from afar.
    RandomRange footingHeight{0.35f, 0.75f};
    float upstairsThreshold = 5;  ///< Walls higher than this have an upstairs.
    float lowestTimberHeight = 0.6f;
    float upperFloorHeight = 2.75f;
    float chaletPlasterHeight = 2.7f;
    RandomRange halfBayWidth{1.1f, 1.4f};
};
inline constexpr HouseSizes houseSizes;

struct DoorSize {
    float halfWidth;
    float height;
};

struct DoorSizes {
    DoorSize house{.halfWidth = 0.52f, .height = 2.1f};
    DoorSize barn{.halfWidth = 1.5f, .height = 3};
    DoorSize steeple{.halfWidth = 0.9f, .height = 2.9f};
    DoorSize mill{.halfWidth = 0.55f, .height = 2.1f};
};
inline constexpr DoorSizes doorSizes;

/// A pair is half the width and half the height. Heights are of a window's middle.
struct WindowSizes {
    RandomRange halfWidth{0.4f, 0.5f};
    RandomRange halfHeight{0.48f, 0.6f};
    float desertScale = 0.8f;
    float gableScale = 0.7f;
    glm::vec2 hall{0.42f, 1.25f};
    glm::vec2 steeple{0.3f, 0.7f};
    glm::vec2 mill{0.35f, 0.45f};
    glm::vec2 dormer{0.4f, 0.38f};
    float groundFloorHeight = 1.6f;
    float upstairsHeight = 4.25f;
    float hallHeight = 3.2f;
};
inline constexpr WindowSizes windowSizes;

struct RoofSizes {
    float thatchHalfThickness = 0.2f;
    float tileHalfThickness = 0.08f;
    float minRiseForDormers = 2.6f;
    float dormerWallHeight = 1.75f;
    float dormerHalfWidth = 0.7f;
    float dormerRise = 0.55f;
    float dormerEaves = 0.22f;
    float parapetHeight = 0.45f;
    float merlonHeight = 0.85f;
    RandomRange chimneyOffset{0.35f, 0.7f};  ///< A share of the way from the middle to a gable.
    RandomRange chimneyHeight{0.7f, 1.2f};   ///< Above the ridge.
};
inline constexpr RoofSizes roofSizes;

struct TowerSizes {
    float foundationDepth = 3;
    float belfryHeight = 3.6f;
    float millPlinthHeight = 2.6f;
    float millTaper = 0.68f;  ///< The width of its top over that of its foot.
    float millCapHeight = 1.5f;
    float sailClearance = 2.6f;  ///< A sail is this much shorter than the walls.
};
inline constexpr TowerSizes towerSizes;

/// The share of buildings, or of bays, that have each.
struct BuildingOdds {
    float shutters = 0.7f;
    float shuttersOnFrame = 0.25f;
    float flowers = 0.4f;
    float redFlowers = 0.6f;
    float sideWindowBelow = 0.7f;
    float sideWindowAbove = 0.75f;
    float plainGroundFloor = 0.5f;
    float lantern = 0.5f;
    float awning = 0.6f;
    float canopy = 0.55f;
    float barrel = 0.6f;
    float firewood = 0.5f;
    float dormers = 0.55f;
    float dome = 0.2f;
    float roofShade = 0.5f;
    float fire = 0.5f;
    float desertFire = 0.2f;
};
inline constexpr BuildingOdds buildingOdds;

}  // namespace ridgeline::models
