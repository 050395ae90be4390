#include "game/modes/daily.hpp"

#include <fmt/format.h>

#include <chrono>
#include <sstream>

#include "core/text.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::game {
namespace {

std::string dateText(std::chrono::year_month_day date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::chrono::year_month_day dateFrom(std::string_view text) {
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    std::istringstream{std::string{text}} >> year >> dash >> month >> dash >> day;
    const std::chrono::year_month_day date{std::chrono::year{year}, std::chrono::month{month}, std::chrono::day{day}};
    if (!date.ok() || dateText(date) != text)
        throw InputError{inQuotes(text) + " is not a date of the form YYYY-MM-DD"};
    return date;
}

}  // namespace

commands::BeginJourney dailyJourney(std::string_view date) {
    const std::chrono::year_month_day today{std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
    const std::string day = dateText(date.empty() ? today : dateFrom(date));
    return {world::newWorld(Recipe::seedFromText("daily " + day)), {.day = day}};
}

}  // namespace ridgeline::game
