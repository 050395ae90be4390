#include "net/transport/cipher.hpp"

#include <sodium.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace ridgeline::net {
namespace {

constexpr std::size_t greetingNonceSize = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t tagSize = crypto_aead_chacha20poly1305_ietf_ABYTES;
constexpr std::size_t countSize = 6;  ///< Bytes. At a million datagrams a second, they last for nine years.

using GreetingBytes = std::array<unsigned char, sizeof(Greeting)>;
using CountedNonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

static_assert(sizeof(Greeting) == 2 + 2 * sizeof(Key));

Key greetingKeyOf(const InviteKey& invite) {
    constexpr std::array<unsigned char, 18> purpose{"ridgeline-welcome"};
    Key key{};
    crypto_generichash(key.data(), key.size(), purpose.data(), purpose.size(), invite.data(), invite.size());
    return key;
}

}  // namespace

void fillRandomly(std::span<unsigned char> bytes) {
    if (sodium_init() < 0) throw std::runtime_error{"the system has no source of random numbers"};
    randombytes_buf(bytes.data(), bytes.size());
}

KeyPair::KeyPair() {
    Key seed{};
    fillRandomly(seed);
    crypto_kx_seed_keypair(publicKey.data(), secretKey.data(), seed.data());
}

Bytes sealGreeting(const Greeting& greeting, const InviteKey& invite) {
    const auto plain = std::bit_cast<GreetingBytes>(greeting);
    Bytes datagram(greetingNonceSize + plain.size() + tagSize);
    fillRandomly(std::span{datagram}.first(greetingNonceSize));
    crypto_aead_xchacha20poly1305_ietf_encrypt(&datagram[greetingNonceSize], nullptr, plain.data(), plain.size(),
                                               nullptr, 0, nullptr, datagram.data(), greetingKeyOf(invite).data());
    return datagram;
}

std::optional<Greeting> openGreeting(ByteView datagram, const InviteKey& invite) {
    GreetingBytes plain{};
    if (datagram.size() != greetingNonceSize + plain.size() + tagSize) return std::nullopt;
    const ByteView sealed = datagram.subspan(greetingNonceSize);
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, sealed.data(), sealed.size(),
                                                   nullptr, 0, datagram.data(), greetingKeyOf(invite).data()) != 0)
        return std::nullopt;
    return std::bit_cast<Greeting>(plain);
}

std::optional<Cipher> Cipher::agree(Side side, const KeyPair& own, const Key& other) {
    Cipher cipher;
    const auto derive = side == Side::host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    if (derive(cipher.receiving_.data(), cipher.sending_.data(), own.publicKey.data(), own.secretKey.data(),
               other.data()) != 0)
        return std::nullopt;
    return cipher;
}

Bytes Cipher::seal(ByteView plain) {
    CountedNonce nonce{};
    ++sent_;
    for (std::size_t i = 0; i < countSize; ++i) nonce.at(i) = static_cast<unsigned char>(sent_ >> (8 * i));
    Bytes datagram(countSize + plain.size() + tagSize);
    std::copy_n(nonce.begin(), countSize, datagram.begin());
    crypto_aead_chacha20poly1305_ietf_encrypt(&datagram[countSize], nullptr, plain.data(), plain.size(), nullptr, 0,
                                              nullptr, nonce.data(), sending_.data());
    return datagram;
}

std::optional<Bytes> Cipher::open(ByteView datagram) {
    if (datagram.size() <= countSize + tagSize) return std::nullopt;
    CountedNonce nonce{};
    std::copy_n(datagram.begin(), countSize, nonce.begin());
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < countSize; ++i) count |= std::uint64_t{nonce.at(i)} << (8 * i);
    if (count <= newest_ && (newest_ - count >= opened_.size() || opened_[newest_ - count])) return std::nullopt;
    const ByteView sealed = datagram.subspan(countSize);
    Bytes plain(sealed.size() - tagSize);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, sealed.data(), sealed.size(), nullptr,
                                                  0, nonce.data(), receiving_.data()) != 0)
        return std::nullopt;
    if (count > newest_) {
        opened_ <<= std::min<std::uint64_t>(count - newest_, opened_.size());
        newest_ = count;
    }
    opened_.set(newest_ - count);
    return plain;
}

}  // namespace ridgeline::net
