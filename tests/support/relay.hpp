// A bad network on loopback: it stands between one guest and a host, and delays, drops, repeats and reorders datagrams.
#pragma once

#include <map>
#include <random>

#include "net/transport/link.hpp"

namespace ridgeline::test {

/// A UDP socket on a free port of 127.0.0.1.
class LoopbackSocket {
public:
    LoopbackSocket();
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket(LoopbackSocket&&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(LoopbackSocket&&) = delete;
    ~LoopbackSocket();

    struct Datagram {
        std::uint16_t fromPort;
        net::Bytes bytes;
    };

    void send(std::uint16_t toPort, net::Bytes bytes) const;
    [[nodiscard]] std::vector<Datagram> receive() const;
    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    int socket_;
    std::uint16_t port_ = 0;
};

struct NetworkFaults {
    double delay = 0;   ///< Seconds each way, like the next.
    double jitter = 0;  ///< The most that is added to the delay, which also reorders.
    double loss = 0;    ///< A share of the datagrams, like the next.
    double repeats = 0;
};

class Relay {
public:
    Relay(std::uint16_t hostPort, const NetworkFaults& network, unsigned seed)
        : faults(network), hostPort_(hostPort), random_(seed) {}

    void update(double now);

    /// Sends bytes to the host as if from the guest, or to the guest as if from the host.
    void injectToHost(const net::Bytes& bytes) const { toHost_.send(hostPort_, bytes); }
    void injectToGuest(const net::Bytes& bytes) const { toGuest_.send(guestPort_, bytes); }

    /// What the guest dials.
    [[nodiscard]] std::uint16_t port() const { return toGuest_.port(); }

    NetworkFaults faults;
    bool records = false;
    std::vector<net::Bytes> fromGuest;
    std::vector<net::Bytes> fromHost;
    std::size_t datagrams = 0;  ///< Both ways.

private:
    void hold(const net::Bytes& bytes, bool isForHost, double now);

    LoopbackSocket toGuest_;
    LoopbackSocket toHost_;
    std::uint16_t hostPort_;
    std::uint16_t guestPort_ = 0;
    std::mt19937 random_;
    std::multimap<double, std::pair<bool, net::Bytes>> held_;  ///< By when each is due.
};

/// Sets the clock by which ENet resends and times out, so that minutes can pass in a moment.
void setNetworkClock(double seconds);

}  // namespace ridgeline::test
