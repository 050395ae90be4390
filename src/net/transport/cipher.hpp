// The encryption of every datagram, made of libsodium's constructions.
//
// A connection begins with two greetings, the guest's and then the host's. Each carries a public key that is made for
// this connection, and is sealed under the invite's key with XChaCha20-Poly1305. crypto_kx then gives a key for each
// direction. Every later datagram is sealed with ChaCha20-Poly1305 under a counted nonce, and is accepted only once.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "net/transport/invite.hpp"

namespace ridgeline::net {

using Bytes = std::vector<unsigned char>;
using ByteView = std::span<const unsigned char>;
using Key = std::array<unsigned char, 32>;

void fillRandomly(std::span<unsigned char> bytes);

struct KeyPair {
    KeyPair();

    Key publicKey{};
    Key secretKey{};
};

/// Its layout must never change, so that any two releases can tell each other their versions.
struct Greeting {
    enum class Kind : std::uint8_t { hello, accepted, full, otherVersion };

    Kind kind = Kind::hello;
    std::uint8_t version = 0;  ///< Of the protocol.
    Key guestKey{};
    Key hostKey{};  ///< A hello has zeros here, so that no answer is longer than it.
};

/// Each call gives other bytes.
[[nodiscard]] Bytes sealGreeting(const Greeting& greeting, const InviteKey& invite);

/// Nothing, unless someone who has the invite sealed these very bytes.
[[nodiscard]] std::optional<Greeting> openGreeting(ByteView datagram, const InviteKey& invite);

/// Seals and opens the datagrams of one connection.
class Cipher {
public:
    enum class Side : std::uint8_t { host, guest };

    /// Nothing if the other side's key is not a usable one.
    [[nodiscard]] static std::optional<Cipher> agree(Side side, const KeyPair& own, const Key& other);

    [[nodiscard]] Bytes seal(ByteView plain);

    /// Nothing for a datagram that was altered, is of another connection, or has been opened before.
    [[nodiscard]] std::optional<Bytes> open(ByteView datagram);

private:
    Key sending_{};
    Key receiving_{};
    std::uint64_t sent_ = 0;
    std::uint64_t newest_ = 0;  ///< The highest count that has been opened.
    std::bitset<1024> opened_;  ///< Bit n is for `newest_` - n. Any older datagram is refused.
};

}  // namespace ridgeline::net
