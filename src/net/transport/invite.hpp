// An invite: the one line that lets a friend join, as in ridgeline://192.168.1.20:27420/KEY.
//
// KEY is 16 random bytes and a check of 2, in hexadecimal. The address is plain, so that a host can put another in its
// place.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace ridgeline::net {

inline constexpr std::uint16_t usualPort = 27420;

using InviteKey = std::array<unsigned char, 16>;

struct Address {
    std::string host = "0.0.0.0";  ///< An IPv4 address, or a name for one.
    std::uint16_t port = usualPort;

    [[nodiscard]] std::string text() const { return host + ':' + std::to_string(port); }

    friend bool operator==(const Address&, const Address&) = default;
};

struct Invite {
    Address address;
    InviteKey key{};

    [[nodiscard]] std::string text() const;

    friend bool operator==(const Invite&, const Invite&) = default;
};

[[nodiscard]] InviteKey newInviteKey();

/// Reads ADDRESS:PORT. Throws InputError, starting with `name`.
[[nodiscard]] Address addressFrom(std::string_view name, std::string_view text);

/// Whether there is the start of an invite anywhere in `text`.
[[nodiscard]] bool holdsInvite(std::string_view text);

/// It may have other words around it, and may have been broken over lines. Throws InputError.
[[nodiscard]] Invite readInvite(std::string_view text);

}  // namespace ridgeline::net
