#include "search/conditions.hpp"

#include <fmt/format.h>

#include <cctype>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::search {
namespace {

Measure measureNamed(std::string_view text) {
    std::vector<Measure> all{{Measure::Kind::peak}, {Measure::Kind::land}};
    for (std::size_t i = 0; i < terrain::regionNames.size(); ++i) all.push_back({Measure::Kind::region, i});
    for (std::size_t i = 0; i < terrain::placeKindCount; ++i) all.push_back({Measure::Kind::places, i});
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Measure& measure : all) names.emplace_back(measure.name());
    return all[indexAmong(text, names, "condition")];
}

}  // namespace

std::string_view Measure::name() const {
    if (kind == Kind::region) return terrain::regionNames.at(which);
    if (kind == Kind::places) return nameOf(static_cast<PlaceKind>(which));
    return kind == Kind::peak ? "peak" : "land";
}

std::string Measure::text(double value) const {
    if (kind == Kind::places) return fmt::format("{:.0f}", value);
    return fmt::format("{:.{}f}", value, kind == Kind::peak ? 1 : 4);
}

Condition conditionFrom(std::string_view name, std::string_view text) {
    const std::size_t operatorAt = text.find_first_of("<>=");
    Condition condition{measureNamed(trimmed(text.substr(0, operatorAt)))};
    const Measure::Kind kind = condition.measure.kind;
    if (operatorAt == std::string_view::npos && kind == Measure::Kind::places) return condition;
    if (operatorAt == std::string_view::npos || text[operatorAt] == '=') {
        throw InputError{fmt::format("{}: {} needs < or > and a number, as in '{}>{}'; in a shell, keep the quotes",
                                     name, inQuotes(text), condition.measure.name(),
                                     kind == Measure::Kind::peak ? "1500" : "0.5")};
    }
    condition.above = text[operatorAt] == '>';
    condition.orEqual = text.substr(operatorAt + 1).starts_with('=');
    const std::string_view number = trimmed(text.substr(operatorAt + (condition.orEqual ? 2 : 1)));
    const std::string label = fmt::format("{}: {}", name, condition.measure.name());
    if (kind == Measure::Kind::peak || kind == Measure::Kind::places) {
        condition.bound = io::numberWithin(label, number, kind == Measure::Kind::peak ? -1e5 : 0, 1e5);
    } else if (number.ends_with('%')) {
        condition.bound = io::numberWithin(label, number.substr(0, number.size() - 1), 0, 100) / 100;
    } else {
        condition.bound = io::numberWithin(label, number, 0, 1);
    }
    return condition;
}

std::vector<Condition> conditionsFrom(std::string_view name, std::string_view text) {
    // Each condition starts with a letter, so a piece that does not is joined to the one before, as in "peak > 1500".
    std::vector<std::string> typed;
    for (const std::string_view piece : io::splitAndTrim(text, " \t")) {
        if (typed.empty() || std::isalpha(static_cast<unsigned char>(piece[0])) != 0) typed.emplace_back();
        typed.back() += piece.substr(0, piece.find_last_not_of(',') + 1);
    }
    if (typed.empty()) throw InputError{fmt::format("{}: name a condition, such as lake or peak>1500", name)};
    std::vector<Condition> conditions;
    conditions.reserve(typed.size());
    for (const std::string& each : typed) conditions.push_back(conditionFrom(name, each));
    return conditions;
}

}  // namespace ridgeline::search
