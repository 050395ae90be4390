#include "net/transport/handshake.hpp"

#include <algorithm>
#include <cstring>

namespace ridgeline::net {
namespace {

/// Beyond the guests' own, for those who are being told that there is no room, or are coming back.
constexpr std::size_t spareConnections = 16;

/// A guest who dials loopback has no need to be reachable from outside.
Endpoint localEndpointFor(const Endpoint& host) {
    constexpr unsigned char loopbackNetwork = 127;
    unsigned char network = 0;
    std::memcpy(&network, &host.host, 1);
    return {network == loopbackNetwork ? host.host : 0, 0};
}

}  // namespace

Listener::Listener(const Endpoint& local, std::size_t mostGuests, std::size_t largestMessage)
    : Link(local, mostGuests + spareConnections, largestMessage), mostConnections_(mostGuests + spareConnections) {}

void Listener::renewKey() {
    key_ = newInviteKey();
    pending_.clear();
    hellosSeen_.clear();
}

bool Listener::isFresh(ByteView hello) {
    constexpr std::size_t mostRemembered = 100'000;
    // A greeting begins with its random nonce.
    std::uint64_t start = 0;
    std::memcpy(&start, hello.data(), sizeof start);
    if (hellosSeen_.size() == mostRemembered) hellosSeen_.erase(hellosSeen_.begin());
    return hellosSeen_.insert(start).second;
}

Greeting Listener::answerTo(const Endpoint& from, const Greeting& hello) {
    constexpr std::size_t mostPending = 256;
    Greeting answer{Greeting::Kind::otherVersion, protocolVersion, hello.guestKey};
    if (hello.version != protocolVersion) return answer;
    // A guest whose answer was lost asks again, and must get the same one.
    for (const Pending& earlier : pending_) {
        if (earlier.from == from && earlier.answer.guestKey == hello.guestKey) return earlier.answer;
    }
    const KeyPair keys;
    const std::optional<Cipher> cipher = Cipher::agree(Cipher::Side::host, keys, hello.guestKey);
    answer.kind = cipher && connections() < mostConnections_ ? Greeting::Kind::accepted : Greeting::Kind::full;
    if (answer.kind != Greeting::Kind::accepted) return answer;
    answer.hostKey = keys.publicKey;
    if (pending_.size() == mostPending) pending_.pop_front();
    pending_.push_back({from, answer, *cipher});
    return answer;
}

std::optional<Bytes> Listener::onOtherDatagram(const Endpoint& from, ByteView datagram) {
    if (const std::optional<Greeting> hello = openGreeting(datagram, key_)) {
        if (hello->kind == Greeting::Kind::hello && isFresh(datagram))
            sendDatagram(from, sealGreeting(answerTo(from, *hello), key_));
        return std::nullopt;
    }
    for (auto guest = pending_.begin(); guest != pending_.end(); ++guest) {
        std::optional<Bytes> plain = guest->from == from ? guest->cipher.open(datagram) : std::nullopt;
        if (!plain) continue;
        adopt(from, guest->cipher);
        pending_.erase(guest);
        return plain;
    }
    return std::nullopt;
}

Dialler::Dialler(const Endpoint& host, const InviteKey& key, std::size_t largestMessage, std::uint8_t version)
    : Link(localEndpointFor(host), /*mostPeers=*/1, largestMessage), host_(host), key_(key), version_(version) {}

void Dialler::dial(double now) {
    constexpr double secondsBetweenHellos = 0.5;
    if (answer_ || (dialledAt_ && now < *dialledAt_ + secondsBetweenHellos)) return;
    dialledAt_ = now;
    sendDatagram(host_, sealGreeting({Greeting::Kind::hello, version_, keys_.publicKey}, key_));
}

std::optional<Bytes> Dialler::onOtherDatagram(const Endpoint& from, ByteView datagram) {
    const std::optional<Greeting> answer = answer_ ? std::nullopt : openGreeting(datagram, key_);
    if (!answer || answer->kind == Greeting::Kind::hello || answer->guestKey != keys_.publicKey) return std::nullopt;
    if (answer->kind == Greeting::Kind::accepted) {
        const std::optional<Cipher> cipher = Cipher::agree(Cipher::Side::guest, keys_, answer->hostKey);
        if (!cipher) return std::nullopt;
        // A host with several addresses may answer from another than the one that was dialled.
        host_ = from;
        adopt(host_, *cipher);
        connect(host_);
    }
    answer_ = answer;
    return std::nullopt;
}

}  // namespace ridgeline::net
