// One UDP socket with ENet on it, whose datagrams are all encrypted, ENet's own headers included.
//
// Nothing reaches ENet until it has been opened with a connection's cipher, so a stranger can make no state here and
// gets no answer.
#pragma once

#include <compare>
#include <map>
#include <memory>

#include "net/transport/cipher.hpp"

struct _ENetHost;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): it is ENet's name

namespace ridgeline::net {

/// Seconds of silence after which a connection counts as lost.
inline constexpr double silenceLimit = 12;

/// An IPv4 address, in the network's byte order, and a port.
struct Endpoint {
    std::uint32_t host = 0;
    std::uint16_t port = 0;

    friend auto operator<=>(const Endpoint&, const Endpoint&) = default;
};

/// Looking up a name may take seconds. Returns nothing if it is unknown.
[[nodiscard]] std::optional<Endpoint> resolve(const Address& address);

/// Bytes of datagrams, without the headers of UDP and IP.
struct Traffic {
    std::uint64_t sent = 0;
    std::uint64_t received = 0;
};

enum class Delivery : std::uint8_t {
    reliable,   ///< Once, and in order.
    unreliable  ///< At most once, in any order.
};

struct LinkEvent {
    enum class Kind : std::uint8_t {
        connected,
        received,
        closed,
        ended  ///< It is closed, because the link at the other end is gone for good.
    };

    Kind kind;
    Endpoint peer;
    Bytes message;
};

class Link {
public:
    /// `largestMessage` is the most bytes that are taken in as one. Throws std::runtime_error if it cannot bind.
    Link(const Endpoint& local, std::size_t mostPeers, std::size_t largestMessage);
    Link(const Link&) = delete;
    Link(Link&&) = delete;
    Link& operator=(const Link&) = delete;
    Link& operator=(Link&&) = delete;
    virtual ~Link();

    /// Sends what is due, and returns what has come. It never waits.
    [[nodiscard]] std::vector<LinkEvent> poll();

    /// Queues a message. It does nothing if that peer is not connected.
    void send(const Endpoint& peer, ByteView message, Delivery delivery);
    void flush();

    /// Ends a connection once its messages have been delivered.
    void close(const Endpoint& peer);

    /// Forgets a connection at once. The peer finds out by its silence.
    void abort(const Endpoint& peer);

    /// Returns when a datagram has come, or after `seconds`.
    void wait(double seconds) const;

    /// How many reliable messages, or pieces of one, a peer has yet to be sent.
    [[nodiscard]] std::size_t backlogOf(const Endpoint& peer) const;

    /// Where others can reach it. If it is bound to every address, that is the one that leads out of this machine.
    [[nodiscard]] Address address() const;
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }

protected:
    /// Called for each datagram that no connection can open. It returns the contents if it has made one that can.
    virtual std::optional<Bytes> onOtherDatagram(const Endpoint& from, ByteView datagram) = 0;

    /// Sends outside any connection.
    void sendDatagram(const Endpoint& to, ByteView datagram);

    /// Makes `cipher` that of the connection with `peer`. An earlier connection with it is closed.
    void adopt(const Endpoint& peer, const Cipher& cipher);
    void connect(const Endpoint& peer);

    [[nodiscard]] std::size_t connections() const { return ciphers_.size(); }

private:
    struct Hooks;

    _ENetHost* host_ = nullptr;
    std::map<Endpoint, Cipher> ciphers_;
    std::vector<LinkEvent> events_;
    Bytes sealed_;  ///< The datagram that ENet is about to send.
    Traffic traffic_;
};

}  // namespace ridgeline::net
