#include "net/protocol/wire.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "game/company/company.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::net {
namespace {

constexpr std::uint64_t anyNumber = std::numeric_limits<std::uint64_t>::max();

void require(bool isWithinLimits) {
    if (!isWithinLimits) throw InputError{"a message holds a value that is past its limit"};
}

}  // namespace

ByteView Wire::take(std::size_t count) {
    if (count > unread_.size()) throw InputError{"a message is cut short"};
    return std::exchange(unread_, unread_.subspan(count)).first(count);
}

void Wire::requireEnd() const {
    if (!unread_.empty()) throw InputError{"a message goes on past its end"};
}

void Wire::varint(std::uint64_t& value, std::uint64_t most) {
    constexpr unsigned more = 0x80;
    if (!isReading_) {
        value = std::min(value, most);
        std::uint64_t rest = value;
        for (; rest >= more; rest >>= 7U) written_.push_back(static_cast<unsigned char>(rest | more));
        written_.push_back(static_cast<unsigned char>(rest));
        return;
    }
    value = 0;
    for (unsigned shift = 0, byte = more; (byte & more) != 0; shift += 7) {
        require(shift < 64);
        byte = take(1).front();
        value |= std::uint64_t{byte & ~more} << shift;
    }
    require(value <= most);
}

void Wire::rounded(double& value, double unit, double least, double most) {
    const std::int64_t lowest = std::llround(least / unit);
    const std::int64_t highest = std::llround(most / unit);
    std::int64_t units = isReading_ || std::isnan(value) ? lowest : std::llround(std::clamp(value, least, most) / unit);
    auto zigzag = static_cast<std::uint64_t>(units < 0 ? -2 * units - 1 : 2 * units);
    varint(zigzag, anyNumber);
    units = static_cast<std::int64_t>(zigzag / 2);
    if (zigzag % 2 == 1) units = -units - 1;
    require(units >= lowest && units <= highest);
    value = static_cast<double>(units) * unit;
}

void Wire::exact(double& value, double largest) {
    auto bits = std::bit_cast<std::uint64_t>(std::clamp(value, -largest, largest));
    varint(bits, anyNumber);
    value = std::bit_cast<double>(bits);
    require(std::abs(value) <= largest);
}

void Wire::bytes(std::string& value, std::size_t longest) {
    std::size_t size = value.size();
    require(size <= longest);
    whole(size, longest);
    if (isReading_) {
        const ByteView taken = take(size);
        value.assign(taken.begin(), taken.end());
    } else {
        written_.insert(written_.end(), value.begin(), value.end());
    }
}

void Wire::words(std::string& value, std::size_t longest) {
    bytes(value, longest);
    value = game::checkedWords("the text of a message", value, longest);
}

}  // namespace ridgeline::net
