// What a seed's land can be asked to have.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::search {

struct Measure {
    enum class Kind : std::uint8_t {
        peak,    ///< Metres: the highest ground.
        land,    ///< The share that is dry.
        region,  ///< The share that is dry, and of one region.
        places,  ///< How many there are of one kind.
    };

    Kind kind = Kind::peak;
    std::size_t which = 0;  ///< A Region or a PlaceKind.

    [[nodiscard]] std::string_view name() const;

    /// Formats a value of this measure, with no more digits than it is measured to.
    [[nodiscard]] std::string text(double value) const;

    friend bool operator==(const Measure&, const Measure&) = default;
};

struct Condition {
    Measure measure;
    bool above = true;
    bool orEqual = false;
    double bound = 0;

    /// `slack` moves the bound in the value's favour.
    [[nodiscard]] bool holds(double value, double slack = 0) const {
        const double margin = (above ? value - bound : bound - value) + slack;
        return orEqual ? margin >= 0 : margin > 0;
    }
};

/// "lake", "peak>1500", "land<0.5" or "desert>=20%". Throws InputError, which starts with `name`.
[[nodiscard]] Condition conditionFrom(std::string_view name, std::string_view text);

/// Parses one or more conditions, which are separated by spaces.
[[nodiscard]] std::vector<Condition> conditionsFrom(std::string_view name, std::string_view text);

}  // namespace ridgeline::search
