// One building as it is being made from parts. Its walls, facades, roofs and towers each have a file.
#pragma once

#include <numbers>

#include "models/structures/building_sizes.hpp"
#include "models/structures/building_style.hpp"

namespace ridgeline::models {

inline constexpr float quarterTurn = std::numbers::pi_v<float> / 2;

/// The origin is on the ground at the building's middle, with x along its length and its ridge. A `wall` is a frame
/// from `wallFrame`, and `halfWallLength` is half that wall's length in metres.
class BuildingBuilder {
public:
    /// Both must outlive it.
    BuildingBuilder(const terrain::Structure& building, Piece& piece);

    /// A house, a barn or a hall.
    void buildDwelling();
    /// A bell tower with a spire, or with a dome in the desert.
    void buildSteeple();
    void buildWindmill();

private:
    /// A frame on the outside of a wall, with x along it and z out of it. Side 0 faces +z, and side 1 faces +x.
    [[nodiscard]] PartBuilder wallFrame(int side) const;
    [[nodiscard]] bool hasUpstairs() const;
    /// The stone footing and the block of the walls.
    void addFootingAndWalls() const;

    /// `place` is the window's middle on the wall, and `half` is half its width and height.
    void addWindow(const PartBuilder& wall, glm::vec2 place, glm::vec2 half, bool shuttered) const;
    void addDoor(const PartBuilder& wall, float x, DoorSize size) const;
    /// Perhaps a lantern, and perhaps an awning or a canopy, for the door at `x`.
    void addPorch(const PartBuilder& wall, float x) const;
    /// The exposed frame of a half-timbered wall. A bay is the stretch between two posts.
    void addTimberFrame(const PartBuilder& wall, float halfWallLength, int bays) const;
    void addBalcony(const PartBuilder& wall, float halfWallLength) const;
    /// Firewood or a barrel, against a wall.
    void addClutter(const PartBuilder& wall, float halfWallLength) const;
    /// Adds all that is on one wall. The wall is divided into bays, each with room for a door or a window.
    void addFacade(int side) const;

    /// A gabled roof whose ridge runs along the x of `parts`, `rise` metres up. It overhangs by `eaves` metres.
    void addGabledRoof(const PartBuilder& parts, glm::vec2 half, float rise, float eaves) const;
    void addPitchedRoof() const;
    void addDome(glm::vec3 foot, float radius) const;
    /// A parapet, the ends of the joists, and perhaps a dome or a shade.
    void addFlatRoof() const;
    void addChimney() const;

    const terrain::Structure* building_;
    Piece* piece_;
    NamedRandom random_;
    BuildingStyle style_;
    PartBuilder builder_;
    glm::vec2 halfFootprint_;  ///< Metres from its middle to its walls.
    float wallHeight_;         ///< Their height in metres.
};

}  // namespace ridgeline::models
