#include "support/relay.hpp"

#include <enet/enet.h>

#include <stdexcept>

namespace ridgeline::test {
namespace {

ENetAddress loopbackAt(std::uint16_t port) { return {net::resolve({"127.0.0.1", port}).value().host, port}; }

}  // namespace

LoopbackSocket::LoopbackSocket() : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    ENetAddress address = loopbackAt(0);
    if (enet_socket_bind(socket_, &address) != 0 || enet_socket_get_address(socket_, &address) != 0)
        throw std::runtime_error{"no port is free on loopback"};
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_RCVBUF, 2 << 20);
    port_ = address.port;
}

LoopbackSocket::~LoopbackSocket() { enet_socket_destroy(socket_); }

void LoopbackSocket::send(std::uint16_t toPort, net::Bytes bytes) const {
    const ENetAddress address = loopbackAt(toPort);
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    enet_socket_send(socket_, &address, &buffer, 1);
}

std::vector<LoopbackSocket::Datagram> LoopbackSocket::receive() const {
    std::vector<Datagram> datagrams;
    std::array<unsigned char, 2048> bytes{};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    ENetAddress from{};
    while (datagrams.size() < 10'000) {
        const int size = enet_socket_receive(socket_, &from, &buffer, 1);
        if (size <= 0) break;
        datagrams.push_back({from.port, {bytes.begin(), bytes.begin() + size}});
    }
    return datagrams;
}

void Relay::hold(const net::Bytes& bytes, bool isForHost, double now) {
    const auto fraction = [&] { return static_cast<double>(random_()) / 4294967296.0; };
    ++datagrams;
    if (records) (isForHost ? fromGuest : fromHost).push_back(bytes);
    if (fraction() < faults.loss) return;
    for (int copies = fraction() < faults.repeats ? 2 : 1; copies > 0; --copies)
        held_.emplace(now + faults.delay + faults.jitter * fraction(), std::pair{isForHost, bytes});
}

void Relay::update(double now) {
    for (const LoopbackSocket::Datagram& datagram : toGuest_.receive()) {
        guestPort_ = datagram.fromPort;
        hold(datagram.bytes, /*isForHost=*/true, now);
    }
    for (const LoopbackSocket::Datagram& datagram : toHost_.receive()) hold(datagram.bytes, /*isForHost=*/false, now);
    for (; !held_.empty() && held_.begin()->first <= now; held_.erase(held_.begin())) {
        const auto& [isForHost, bytes] = held_.begin()->second;
        isForHost ? injectToHost(bytes) : injectToGuest(bytes);
    }
}

void setNetworkClock(double seconds) { enet_time_set(static_cast<enet_uint32>(1000 * seconds) + 1); }

}  // namespace ridgeline::test
