// The public Recipe class, implemented with the table of parameters.
//
// A recipe is a seed, a value for each row of that table (parameters.cpp), and its edits (edits.hpp). `indexAmong`
// finds a name in a list in any letter case, or throws an InputError that suggests the nearest.
#include "ridgeline/recipe.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/checks.hpp"
#include "core/embedded_files.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "terrain/recipe/edits.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline {

namespace embedded {
Files presets();
}
namespace {

/// The index of a key in the table. A key that is not an exact match is left to `indexAmong`.
std::size_t indexOf(std::string_view key) {
    const auto found = std::ranges::find(terrain::parameters(), key, &terrain::Parameter::key);
    if (found != terrain::parameters().end()) return static_cast<std::size_t>(found - terrain::parameters().begin());
    return indexAmong(key, Recipe::keys(), /*kind=*/"key");
}

/// Our own presets hold only comments and `key = value` lines, so the library needs no TOML reader.
void applyPreset(std::string_view text, Recipe& recipe) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const std::size_t equals = line.find('=');
        if (line.starts_with('#') || equals == std::string_view::npos) continue;
        std::string value{line.substr(equals + 1)};
        std::erase(value, '"');
        recipe.setText(line.substr(0, equals), value);
    }
}

/// Whether all of `text` is one integer that fits in `value`, which then receives it.
template <class Integer>
bool parseWhole(std::string_view text, Integer& value) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size();
}

}  // namespace

Recipe::Recipe() {
    for (const terrain::Parameter& parameter : terrain::parameters()) values_.push_back(parameter.standard);
}

Recipe Recipe::fromSeed(std::uint64_t seed, std::string_view preset) {
    Recipe recipe;
    applyPreset(embedded::presets()[indexAmong(preset, presets(), /*kind=*/"preset")].second, recipe);
    return recipe.setSeed(seed);
}

std::uint64_t Recipe::seedFromText(std::string_view text) {
    const std::string_view word = trimmed(text);
    if (word.empty()) throw InputError{"seed: it is empty; give a whole number or a word"};
    if (std::uint64_t positive = 0; parseWhole(word.substr(word[0] == '+' ? 1 : 0), positive)) return positive;
    if (std::int64_t negative = 0; parseWhole(word, negative)) return static_cast<std::uint64_t>(negative);
    return hashOf(0, word);
}

std::vector<std::string> Recipe::presets() {
    std::vector<std::string> names;
    for (const auto& [file, text] : embedded::presets()) names.emplace_back(file.substr(0, file.find('.')));
    return names;
}

std::vector<std::string> Recipe::keys() {
    std::vector<std::string> names;
    for (const terrain::Parameter& parameter : terrain::parameters()) names.emplace_back(parameter.key);
    return names;
}

std::uint64_t Recipe::seed() const { return seed_; }

Recipe& Recipe::setSeed(std::uint64_t seed) & {
    seed_ = seed;
    return *this;
}

double Recipe::get(std::string_view key) const { return values_[indexOf(key)]; }

Recipe& Recipe::set(std::string_view key, double value) & {
    const std::size_t index = indexOf(key);
    const terrain::Parameter& parameter = terrain::parameters()[index];
    requireWithin(parameter.key, value, parameter.low, parameter.high);
    if (parameter.isWhole() && value != std::floor(value)) {
        throw InputError{std::string{parameter.key} + ": " + toText(value) + " is not a whole number"};
    }
    // Adding 0 turns -0 into 0.
    values_[index] = value + 0.0;
    return *this;
}

Recipe& Recipe::clearEarthworks() & { return set("arenas", 0).set("villages", 0).set("roads", 0); }

const std::vector<Feature>& Recipe::features() const { return *RecipeAccess::editsOf(*this).features; }

Recipe& Recipe::setFeatures(std::vector<Feature> features) & {
    if (features.size() > mostFeatures)
        throw InputError{"a world holds at most " + std::to_string(mostFeatures) + " features"};
    for (const Feature& feature : features) terrain::requireValid(feature);
    terrain::Edits edits = RecipeAccess::editsOf(*this);
    edits.setFeatures(std::move(features));
    RecipeAccess::setEdits(*this, std::move(edits));
    return *this;
}

std::vector<Dab> Recipe::dabs() const {
    const terrain::DabList& list = RecipeAccess::editsOf(*this).dabs;
    std::vector<Dab> all;
    all.reserve(list.size());
    for (std::size_t i = 0; i < list.size(); ++i) all.push_back(list[i]);
    return all;
}

Recipe& Recipe::addDabs(std::span<const Dab> dabs) & {
    terrain::Edits edits = RecipeAccess::editsOf(*this);
    edits.addDabs(dabs);
    RecipeAccess::setEdits(*this, std::move(edits));
    return *this;
}

Recipe& Recipe::clearEdits() & {
    edits_.reset();
    return *this;
}

bool Recipe::equals(const Recipe& other) const {
    return seed_ == other.seed_ && values_ == other.values_ &&
           RecipeAccess::editsOf(*this).digest() == RecipeAccess::editsOf(other).digest();
}

std::string Recipe::getText(std::string_view key) const {
    const std::size_t index = indexOf(key);
    const auto choices = terrain::parameters()[index].choices;
    return choices.empty() ? toText(values_[index]) : std::string{choices[static_cast<std::size_t>(values_[index])]};
}

Recipe& Recipe::setText(std::string_view key, std::string_view value) & {
    const terrain::Parameter& parameter = terrain::parameters()[indexOf(key)];
    if (parameter.choices.empty()) return set(key, parseNumber(parameter.key, value));
    const std::vector<std::string> choices{parameter.choices.begin(), parameter.choices.end()};
    return set(key, static_cast<double>(indexAmong(value, choices, parameter.key)));
}

}  // namespace ridgeline
