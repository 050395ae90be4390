// The worlds whose digests each format's worlds.txt holds. Between them they move every slider.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ridgeline::test {

/// The presets of format 1.
inline constexpr std::array releasedPresets{"alpine", "archipelago", "classic", "default", "island", "mesas", "plains"};

struct ReleasedWorld {
    std::string_view preset;
    std::uint64_t seed;
    int x;  ///< Metres: where it is looked at.
    int z;
    std::string_view sliders;
};

inline constexpr auto releasedWorlds = std::to_array<ReleasedWorld>({
    {"default", 42, 0, 0, ""},
    {"alpine", 0, 0, 0, ""},
    {"archipelago", 1, 0, 0, ""},
    {"classic", 4294967296U, 0, 0, ""},
    {"island", 18446744073709551615U, 0, 0, ""},
    {"mesas", 7, 0, 0, ""},
    {"plains", 9223372036854775808U, 0, 0, ""},
    {"alpine", 630, 8272, -909, ""},
    {"archipelago", 789341797, -619, 536, ""},
    {"classic", 12146258987613395964U, 5737, 928, ""},
    {"default", 734689726, 3998, 3904, ""},
    {"island", 269, -586, -208, ""},
    {"mesas", 867423187, -468, 2818, ""},
    {"plains", 9523476716097681927U, -4095, -3723, ""},
    {"default", 42, 0, 0, "ridge=2 warp=2"},
    {"default", 42, 0, 0, "octaves=1 ridge=0 warp=0"},
    {"default", 42, -4000, 0, "octaves=12 rivers=0"},
    {"default", 3, 0, 0, "noise=3"},
    {"alpine", 2, 9400, 4000, "sea_level=361"},
    {"alpine", 119324, -926307, -693395, "warp=0.05 variety=0.0 roads=0.61 ridge=1.04"},
    {"archipelago", 212, 3894, 5143, "ridge=1.55 erosion=0.0 villages=0.48 land=0.7"},
    {"classic", 692117981, -2767, 4, "land=0.95 ceiling=0.23 lakes=0.76 lacunarity=1.9"},
    {"default", 959752, 997216, 284996, "lacunarity=2.11 regions=0.24 arenas=0.78"},
    {"island", 269, -1078, -968, "arenas=0.06 relief=1.79 ceiling=0.34 rivers=1.55"},
    {"mesas", 469110, -986, 731, "rivers=0.4 valleys=0.69 octaves=3 island=0.21"},
    {"plains", 456346868, 215, -973, "island=0.9 arenas=0.1 land=0.46 roads=0.76"},
    {"default", 975190785, -2363, 4599, "roads=0.56 relief=0.68 moisture=0.62 warmth=-0.66"},
    {"default", 436509063, 1674, -1641, "warmth=0.72 octaves=6 villages=1.0 rivers=1.19"},
    {"alpine", 436, -4113, -5157, "rivers=1.92 lakes=0.32 regions=0.08 ridge_mask=0.37"},
    {"archipelago", 138, -204882, 858666, "ridge_mask=0.83 frequency=0.0028 land=0.44"},
    {"classic", 567095366, -956208180, -362710599, "land=0.75 ridge=0.01 erosion=0.9 villages=0.85"},
    {"default", 1069979504, -2143, 5876, "villages=0.36 hills=138 sea_level=-37 gain=0.34"},
    {"island", 401104, 324, -299, "gain=0.69 valleys=0.93 frequency=0.0027 villages=0.9"},
    {"mesas", 536, 225176, 751679, "villages=0.54 roads=0.95 frequency=0.0003 lakes=0.14"},
    {"plains", 605044, 75, 963, "lakes=0.9 warp=0.05 island=0.65 moisture=1.0"},
    {"default", 903670, 5722, 1799, "moisture=-0.15 gain=0.54 peak_height=1915 noise=0"},
    {"default", 199, -1821, -4772, "noise=0 rivers=0.78 lacunarity=2.16 hills=61"},
    {"alpine", 194, 5062, 5243, "hills=126 gain=0.6 sea_level=16 land=0.92"},
    {"archipelago", 73334457, 1060, -1196, "land=0.76 erosion=0.57 island=0.99 ceiling=0.37"},
    {"classic", 112500, 3870, -40, "ceiling=0.56 island_size=11017 variety=0.72 arenas=0.92"},
    {"default", 179, 278706, 335069, "arenas=0.95 relief=2.01 valleys=0.35 rivers=1.0"},
    {"island", 559704, -1305, -869, "rivers=0.92 relief=2.3 lacunarity=2.68 hills=243"},
    {"mesas", 317646929, -226150, 406796, "hills=28 ridge_mask=0.52 variety=0.68 octaves=8"},
    {"plains", 826586793, -4911, -3842, "octaves=12 noise=0 variety=0.13 moisture=1.0"},
    {"default", 511128737, 769208383, 300356162, "moisture=0.75 valleys=0.23 peak_height=3738 gain=0.35"},
    {"default", 857816, 94525, -93590, "gain=0.61 warmth=-0.65 lakes=0.25 lacunarity=2.76"},
    {"alpine", 307, -583272, 693697, "lacunarity=1.44 octaves=1 island_size=15004 ridge_mask=0.87"},
    {"archipelago", 623252, -50542519, -758225139, "ridge_mask=0.79 ceiling=0.09 ridge=1.7 erosion=0.45"},
});

/// Those of tests/format2: its presets, and its keys on them and on the presets of format 1.
inline constexpr auto format2Worlds = std::to_array<ReleasedWorld>({
    {"continent", 42, 0, 0, ""},
    {"canyonlands", 0, 0, 0, ""},
    {"glacial", 18446744073709551615U, 0, 0, ""},
    {"volcanic", 4294967296U, 0, 0, ""},
    {"continent", 580413, -999990000, 999990000, ""},
    {"canyonlands", 9223372036854775808U, 6120, -3380, ""},
    {"glacial", 27, -7415, 2260, ""},
    {"volcanic", 731950264, 3105, 5590, ""},
    {"continent", 8, 4870, -1930, "ridge=1.7 warp=1.8 octaves=4 weathering=0.45 beacons=0.9"},
    {"continent", 316, -212400, 640150, "ranges=0.5 strata=0.8 glaciers=0.9 volcanoes=0.7 sea_level=-420"},
    {"canyonlands", 66019, 2740, 1185, "weathering=2 strata=0.45 relief=1.6 rivers=1.7 villages=1"},
    {"glacial", 905, 318200, -77650, "glaciers=0.6 lakes=0.8 sea_level=120 peak_height=3400 distinct_names=0"},
    {"volcanic", 14, -1660, -905, "volcanoes=0.55 frequency=0.0021 gain=0.58 noise=0 ceiling=0.4"},
    {"default", 42, 0, 0, "weathering=1 distinct_names=1"},
    {"alpine", 5, 2950, 4410, "ranges=1 glaciers=0.8 beacons=0.4"},
    {"mesas", 771, -3020, 1540, "strata=1 volcanoes=0.6"},
    {"island", 3, 0, 0, "weathering=0.7 volcanoes=1"},
    {"default", 42, 0, 0, ""},
    {"classic", 12, 1500, -800, ""},
});

}  // namespace ridgeline::test
