#include "models/structures/building_style.hpp"

namespace ridgeline::models {
namespace {

constexpr std::array<Colour, 3> stones{{{0.3f, 0.28f, 0.24f}, {0.38f, 0.31f, 0.2f}, {0.23f, 0.23f, 0.23f}}};

/// The shares of houses that take their village's choice of paint, of roof and of walls, in place of their own.
constexpr float samePaint = 0.3f;
constexpr float sameRoof = 0.6f;
constexpr float sameWalls = 0.4f;

/// How one village of the meadows builds. Each has one of these, so that it can be told from the last.
struct MeadowTradition {
    PartMaterial walls;
    std::array<Colour, 3> wallColours;
    PartMaterial roof;
    std::array<Colour, 2> roofColours;
    float framedOdds = 0;
    float hippedOdds = 0;
    float eavesOverhang = 0.5f;  ///< Metres.
};

constexpr std::array<MeadowTradition, 5> meadowTraditions{{
    // Timber frames under thatch.
    {.walls = PartMaterial::plaster,
     .wallColours = {{whitePaint, {0.72f, 0.66f, 0.52f}, {0.7f, 0.6f, 0.4f}}},
     .roof = PartMaterial::thatch,
     .roofColours = {{{0.3f, 0.21f, 0.09f}, {0.22f, 0.16f, 0.08f}}},
     .framedOdds = 0.9f,
     .hippedOdds = 0.5f,
     .eavesOverhang = 0.8f},
    // Whitewash under slate.
    {.walls = PartMaterial::plaster,
     .wallColours = {{whitePaint, whitePaint, {0.68f, 0.69f, 0.68f}}},
     .roof = PartMaterial::tiles,
     .roofColours = {{{0.06f, 0.07f, 0.09f}, {0.1f, 0.11f, 0.13f}}},
     .eavesOverhang = 0.25f},
    // Ochre and rose under hipped roofs of clay.
    {.walls = PartMaterial::plaster,
     .wallColours = {{{0.7f, 0.48f, 0.18f}, {0.64f, 0.34f, 0.24f}, {0.72f, 0.6f, 0.38f}}},
     .roof = PartMaterial::tiles,
     .roofColours = {{{0.44f, 0.14f, 0.05f}, {0.36f, 0.1f, 0.04f}}},
     .hippedOdds = 0.85f},
    // Bare stone under stone tiles.
    {.walls = PartMaterial::masonry,
     .wallColours = {{{0.46f, 0.37f, 0.22f}, {0.4f, 0.34f, 0.24f}, {0.36f, 0.33f, 0.28f}}},
     .roof = PartMaterial::tiles,
     .roofColours = {{{0.17f, 0.15f, 0.11f}, {0.13f, 0.14f, 0.09f}}},
     .eavesOverhang = 0.3f},
    // Bright washes and frames under dark red.
    {.walls = PartMaterial::plaster,
     .wallColours = {{{0.25f, 0.42f, 0.58f}, {0.34f, 0.52f, 0.36f}, {0.66f, 0.3f, 0.28f}}},
     .roof = PartMaterial::tiles,
     .roofColours = {{{0.22f, 0.06f, 0.04f}, {0.27f, 0.09f, 0.05f}}},
     .framedOdds = 0.6f},
}};

struct ForestPalette {
    std::array<Colour, 3> woods{{{0.24f, 0.12f, 0.045f}, {0.14f, 0.075f, 0.035f}, {0.33f, 0.2f, 0.08f}}};
    std::array<Colour, 4> shingles{
        {{0.15f, 0.12f, 0.09f}, {0.1f, 0.13f, 0.06f}, {0.23f, 0.1f, 0.05f}, {0.13f, 0.14f, 0.15f}}};
    float logOdds = 0.55f;
    float eavesOverhang = 1.05f;  ///< Metres.
};

struct DesertPalette {
    std::array<Colour, 5> muds{
        {{0.56f, 0.34f, 0.17f}, {0.64f, 0.48f, 0.3f}, whitePaint, {0.5f, 0.24f, 0.12f}, {0.7f, 0.6f, 0.44f}}};
    std::array<Colour, 3> domes{{{0.04f, 0.32f, 0.36f}, whitePaint, {0.06f, 0.16f, 0.42f}}};
    Colour stone{0.42f, 0.27f, 0.15f};
};

struct SnowPalette {
    std::array<Colour, 5> stains{{{0.34f, 0.04f, 0.025f},
                                  {0.58f, 0.34f, 0.05f},
                                  {0.06f, 0.16f, 0.26f},
                                  {0.3f, 0.05f, 0.03f},
                                  {0.07f, 0.17f, 0.12f}}};
    Colour slate{0.07f, 0.075f, 0.085f};
};

struct BarnPalette {
    Colour red{0.28f, 0.05f, 0.03f};
    Colour bare{0.17f, 0.12f, 0.075f};
    float redOdds = 0.4f;
};

}  // namespace

BuildingStyle styleOf(const terrain::Structure& building) {
    const NamedRandom own{building.hash};
    const NamedRandom village{building.villageHash};
    const auto villageOrOwn = [&](std::string_view what, float share) -> const NamedRandom& {
        return own.chance(what, share) ? village : own;
    };
    BuildingStyle style{.stone = village.oneOf("stone", stones),
                        .trim = darkWood,
                        .paint = villageOrOwn("same paint", samePaint).oneOf("paint", paints)};
    const NamedRandom& roofRng = villageOrOwn("same roof", sameRoof);
    const NamedRandom& wallRng = villageOrOwn("same walls", sameWalls);
    if (building.region == Region::meadow) {
        const MeadowTradition tradition = village.oneOf("tradition", meadowTraditions);
        style.walls = {tradition.walls, wallRng.oneOf("wash", tradition.wallColours)};
        style.roof = {tradition.roof, roofRng.oneOf("clay", tradition.roofColours)};
        style.halfTimbered = own.chance("framed", tradition.framedOdds);
        style.hipped = own.chance("hipped", tradition.hippedOdds);
        style.eavesOverhang = tradition.eavesOverhang;
    } else if (building.region == Region::forest) {
        constexpr ForestPalette forest;
        style.walls = {wallRng.chance("logs", forest.logOdds) ? PartMaterial::logs : PartMaterial::planks,
                       wallRng.oneOf("wood", forest.woods)};
        style.roof = {PartMaterial::tiles, roofRng.oneOf("shingles", forest.shingles)};
        style.eavesOverhang = forest.eavesOverhang;
    } else if (building.region == Region::desert) {
        constexpr DesertPalette desert;
        style.walls = {PartMaterial::plaster, wallRng.oneOf("mud", desert.muds)};
        style.roof = {PartMaterial::plaster, village.oneOf("dome", desert.domes)};
        style.stone = desert.stone;
    } else {
        constexpr SnowPalette snow;
        style.walls = {PartMaterial::planks, wallRng.oneOf("stain", snow.stains)};
        style.roof = {PartMaterial::tiles, snow.slate};
        style.trim = whitePaint;
    }
    if (building.kind == terrain::StructureKind::barn && building.region != Region::desert) {
        constexpr BarnPalette barn;
        style.walls = {PartMaterial::planks, own.chance("red", barn.redOdds) ? barn.red : barn.bare};
        style.halfTimbered = false;
    }
    style.walls.colour *= own.between("weather", 0.88f, 1.05f);
    style.roof.colour *= own.between("age", 0.8f, 1.2f);
    return style;
}

}  // namespace ridgeline::models
