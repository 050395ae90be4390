// A seed, its parameters and its edits: all that decides a world.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ridgeline/edits.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline {

namespace terrain {
struct Edits;
}

/// Everything that decides a world: a seed, a value for each key that `ridgeline params` lists, and any edits.
/// Every call that takes a name or a value throws InputError for a bad one, and then changes nothing.
/// Calls that change it can be chained, and on a temporary they return a value.
class Recipe {
public:
    /// The default preset with seed 0.
    Recipe();

    [[nodiscard]] static Recipe fromSeed(std::uint64_t seed, std::string_view preset = "default");

    /// A whole number that fits 64 bits, signed or not, is that seed. Any other text is hashed.
    [[nodiscard]] static std::uint64_t seedFromText(std::string_view text);

    [[nodiscard]] static std::vector<std::string> presets();
    [[nodiscard]] static std::vector<std::string> keys();

    [[nodiscard]] std::uint64_t seed() const;
    Recipe& setSeed(std::uint64_t seed) &;
    Recipe setSeed(std::uint64_t seed) && { return std::move(setSeed(seed)); }

    /// A key that is a choice, such as `noise`, counts its choices from 0.
    [[nodiscard]] double get(std::string_view key) const;
    Recipe& set(std::string_view key, double value) &;
    Recipe set(std::string_view key, double value) && { return std::move(set(key, value)); }

    /// The value as `--set` takes it: a number, or the name of a choice.
    [[nodiscard]] std::string getText(std::string_view key) const;
    Recipe& setText(std::string_view key, std::string_view value) &;
    Recipe setText(std::string_view key, std::string_view value) && { return std::move(setText(key, value)); }

    /// Turns off all that levels the ground: `arenas`, `villages` and `roads`.
    Recipe& clearEarthworks() &;
    Recipe clearEarthworks() && { return std::move(clearEarthworks()); }

    /// In their order, up to `mostFeatures`.
    [[nodiscard]] const std::vector<Feature>& features() const;
    Recipe& setFeatures(std::vector<Feature> features) &;
    Recipe setFeatures(std::vector<Feature> features) && { return std::move(setFeatures(std::move(features))); }

    /// In their order, up to `mostDabs`. Copies of a recipe share them.
    [[nodiscard]] std::vector<Dab> dabs() const;
    Recipe& addDabs(std::span<const Dab> dabs) &;
    Recipe addDabs(std::span<const Dab> dabs) && { return std::move(addDabs(dabs)); }

    /// Removes every feature and dab.
    Recipe& clearEdits() &;
    Recipe clearEdits() && { return std::move(clearEdits()); }

    friend bool operator==(const Recipe& a, const Recipe& b) { return a.equals(b); }

private:
    friend struct RecipeAccess;
    [[nodiscard]] bool equals(const Recipe& other) const;

    std::uint64_t seed_ = 0;
    std::vector<double> values_;
    std::shared_ptr<const terrain::Edits> edits_;  ///< Null if there are none.
};

}  // namespace ridgeline
