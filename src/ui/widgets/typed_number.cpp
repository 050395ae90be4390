#include "ui/widgets/typed_number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "io/value_parsing.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::ui {

double typedNumber(std::string_view name, std::string_view typed, std::string_view unit, double low, double high) {
    typed = trimmed(typed);
    if (lowered(typed).ends_with(lowered(unit))) typed = trimmed(typed.substr(0, typed.size() - unit.size()));
    std::string number{typed};
    const std::size_t comma = number.find(',');
    if (std::ranges::count(number, ',') != 1 || number.find('.') != std::string::npos)
        return io::numberWithin(name, number, low, high);

    number[comma] = '.';
    const double decimal = parseNumber(name, number);
    // A comma before three digits may separate thousands. Take whichever reading is in range, and refuse if both are.
    const bool mayMarkThousands = number.size() == comma + 4 && std::abs(decimal) >= 1 && std::abs(decimal) < 1000;
    const double outOfRange = low - 1;
    const double thousands = mayMarkThousands ? parseNumber(name, std::string{number}.erase(comma, 1)) : outOfRange;
    if (thousands < low || thousands > high) return io::numberWithin(name, number, low, high);
    if (decimal < low || decimal > high) return thousands;
    throw InputError{
        fmt::format("{}: {} could be {} or {}; type one of those", name, inQuotes(typed), decimal, thousands)};
}

}  // namespace ridgeline::ui
