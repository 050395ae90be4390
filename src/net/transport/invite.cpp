#include "net/transport/invite.hpp"

#include <sodium.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/bytes.hpp"
#include "io/value_parsing.hpp"
#include "net/transport/cipher.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::net {
namespace {

constexpr std::string_view scheme = "ridgeline://";

using CheckedKey = std::array<unsigned char, std::tuple_size_v<InviteKey> + 2>;

CheckedKey withCheck(const InviteKey& key) {
    CheckedKey bytes{};
    std::ranges::copy(key, bytes.begin());
    const std::uint32_t check = io::checksumOf(std::string{key.begin(), key.end()});
    bytes[key.size()] = static_cast<unsigned char>(check);
    bytes.back() = static_cast<unsigned char>(check >> 8U);
    return bytes;
}

}  // namespace

std::string Invite::text() const {
    const CheckedKey bytes = withCheck(key);
    std::array<char, 2 * std::tuple_size_v<CheckedKey> + 1> digits{};
    sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
    return std::string{scheme} + address.text() + '/' + digits.data();
}

InviteKey newInviteKey() {
    InviteKey key{};
    fillRandomly(key);
    return key;
}

Address addressFrom(std::string_view name, std::string_view text) {
    constexpr std::size_t longestHost = 253;
    const std::size_t colon = text.rfind(':');
    const std::string host = lowered(trimmed(text.substr(0, colon)));
    if (colon == std::string_view::npos || host.empty() || host.size() > longestHost ||
        host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos) {
        throw InputError{std::string{name} + ": " + inQuotes(text) +
                         " is not an IPv4 address or a name, and then a port, as in 192.168.1.20:27420"};
    }
    return {host, static_cast<std::uint16_t>(io::integerWithin(name, text.substr(colon + 1), 0, 65535))};
}

bool holdsInvite(std::string_view text) { return lowered(text).find(scheme) != std::string::npos; }

Invite readInvite(std::string_view text) {
    std::string rest = lowered(text);
    const std::size_t start = rest.find(scheme);
    if (start == std::string::npos) throw InputError{"that is not an invite, which begins with " + std::string{scheme}};
    rest.erase(0, start + scheme.size());
    std::erase_if(rest, [](char letter) { return std::string_view{" \t\r\n>"}.find(letter) != std::string::npos; });
    const std::size_t slash = rest.find('/');
    const std::string digits = slash == std::string::npos ? "" : rest.substr(slash + 1, 2 * sizeof(CheckedKey));
    CheckedKey bytes{};
    Invite invite;
    const bool isHex =
        sodium_hex2bin(bytes.data(), bytes.size(), digits.data(), digits.size(), nullptr, nullptr, nullptr) == 0;
    std::copy_n(bytes.begin(), invite.key.size(), invite.key.begin());
    if (!isHex || digits.size() != 2 * bytes.size() || withCheck(invite.key) != bytes)
        throw InputError{"this invite was cut short or mistyped; copy the whole of it again"};
    invite.address = addressFrom("the invite", std::string_view{rest}.substr(0, slash));
    return invite;
}

}  // namespace ridgeline::net
