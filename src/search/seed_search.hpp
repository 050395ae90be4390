// Tries one seed after another until enough of them meet some conditions.
#pragma once

#include "raster/area.hpp"
#include "search/land_statistics.hpp"

namespace ridgeline::search {

inline constexpr double minSearchRadius = 50;  ///< Metres of radius.
inline constexpr double maxSearchRadius = 20000;
inline constexpr int mostSeeds = 100'000'000;
inline constexpr int mostFinds = 1000;
inline constexpr int picturePixels = 256;

struct Query {
    std::vector<Condition> conditions;
    Circle circle;
    std::uint64_t firstSeed = 0;
    int maxSeeds = 1000;
    int maxFinds = 10;
    bool wantsPictures = false;
};

/// A seed that meets all the conditions.
struct Find {
    std::uint64_t seed = 0;
    std::vector<std::pair<Measure, double>> values;  ///< The exact value of each measure that a condition names.
    raster::Bytes picture;                           ///< If asked for, the map: red, green and blue from the top down.
};

/// Gives `recipe` each seed in turn, and passes on the finds in that order, on the calling thread. Returns how many
/// seeds were tried. No answer depends on the number of threads. Throws InputError.
int findSeeds(const Recipe& recipe, const Query& query, const jobs::JobContext& context,
              const std::function<void(Find)>& found);

/// "peak 1620.3, land 0.4400"
[[nodiscard]] std::string valuesText(const Find& find);

}  // namespace ridgeline::search
