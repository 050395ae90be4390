#include "net/transport/link.hpp"

#include <enet/enet.h>
#include <enet/time.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace ridgeline::net {
namespace {

constexpr enet_uint32 endingForGood = 1;  ///< Sent with a disconnection.

Endpoint endpointOf(const ENetAddress& address) { return {address.host, address.port}; }
ENetAddress enetAddressOf(const Endpoint& endpoint) { return {endpoint.host, endpoint.port}; }

void startEnet() {
    static const bool started = enet_initialize() == 0;
    if (!started) throw std::runtime_error{"the system's networking could not be started"};
}

std::span<ENetPeer> peersOf(ENetHost* host) { return {host->peers, host->peerCount}; }

ENetPeer* peerAt(ENetHost* host, const Endpoint& endpoint) {
    for (ENetPeer& peer : peersOf(host)) {
        if (peer.state != ENET_PEER_STATE_DISCONNECTED && endpointOf(peer.address) == endpoint) return &peer;
    }
    return nullptr;
}

void setTimeouts(ENetPeer* peer) {
    constexpr auto milliseconds = static_cast<enet_uint32>(silenceLimit * 1000);
    enet_peer_timeout(peer, /*timeoutLimit=*/0, milliseconds, milliseconds);
    enet_peer_ping_interval(peer, 2500);
    // ENet would drop unreliable messages whenever the delay varies, and a friend would stutter.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, /*acceleration=*/2, /*deceleration=*/0);
}

/// ENet doubles its wait each time that a message is lost, and all that follows waits too. On a link that loses a tenth
/// of its datagrams, that would soon pass for silence, so the wait is capped.
void capResendWaits(ENetPeer& peer) {
    constexpr enet_uint32 shortestCap = 250;  // Milliseconds.
    const enet_uint32 cap = std::max(shortestCap, 2 * peer.roundTripTime + 4 * peer.roundTripTimeVariance);
    ENetList* unanswered = &peer.sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(unanswered); node != enet_list_end(unanswered);
         node = enet_list_next(node)) {
        auto* command = static_cast<ENetOutgoingCommand*>(static_cast<void*>(node));
        command->roundTripTimeout = std::min(command->roundTripTimeout, cap);
        if (ENET_TIME_LESS(command->sentTime + cap, peer.nextTimeout)) peer.nextTimeout = command->sentTime + cap;
    }
}

ENetBuffer bufferOf(Bytes& bytes) {
    // The order of its members differs on Windows.
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

}  // namespace

/// ENet has no hook for encryption, so two others serve. Its intercept sees each datagram before it is parsed. Its
/// checksum sees each just before it is sent, in buffers that are then read again, and so can be replaced.
struct Link::Hooks {
    /// The link whose host is at work, since neither hook is given any context.
    static inline thread_local Link* current = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

    /// Returns 0 to have ENet parse the datagram, and 1 to have it ignored.
    static int ENET_CALLBACK openReceived(ENetHost* host, ENetEvent* /*event*/) {
        const Endpoint from = endpointOf(host->receivedAddress);
        const ByteView datagram{host->receivedData, host->receivedDataLength};
        current->traffic_.received += datagram.size();
        const auto known = current->ciphers_.find(from);
        std::optional<Bytes> plain = known == current->ciphers_.end() ? std::nullopt : known->second.open(datagram);
        if (!plain) plain = current->onOtherDatagram(from, datagram);
        if (!plain) return 1;
        std::ranges::copy(*plain, host->receivedData);
        host->receivedDataLength = plain->size();
        return 0;
    }

    /// The checksum is always 0, since the cipher's tag does its job.
    static enet_uint32 ENET_CALLBACK sealOutgoing(const ENetBuffer* buffers, std::size_t count) {
        ENetHost* host = current->host_;
        if (buffers != &host->buffers[0]) return 0;
        Bytes plain;
        for (const ENetBuffer& buffer : std::span{buffers, count}) {
            const auto* first = static_cast<const unsigned char*>(buffer.data);
            plain.insert(plain.end(), first, first + buffer.dataLength);
        }
        // The header ends with the checksum's place, which for now holds the id of the connection, or 0 while dialling.
        enet_uint32 id = 0;
        unsigned char* checksum = &plain[buffers->dataLength - sizeof id];
        std::memcpy(&id, checksum, sizeof id);
        std::memset(checksum, 0, sizeof id);
        current->sealed_.assign(1, 0);
        for (const ENetPeer& peer : peersOf(host)) {
            if (peer.state == ENET_PEER_STATE_DISCONNECTED || (peer.connectID != id && host->peerCount > 1)) continue;
            if (const auto known = current->ciphers_.find(endpointOf(peer.address)); known != current->ciphers_.end())
                current->sealed_ = known->second.seal(plain);
            break;
        }
        current->traffic_.sent += current->sealed_.size();
        host->buffers[0] = bufferOf(current->sealed_);
        host->bufferCount = 1;
        return 0;
    }
};

std::optional<Endpoint> resolve(const Address& address) {
    startEnet();
    ENetAddress found{0, address.port};
    if (enet_address_set_host_ip(&found, address.host.c_str()) != 0 &&
        enet_address_set_host(&found, address.host.c_str()) != 0)
        return std::nullopt;
    return endpointOf(found);
}

Link::Link(const Endpoint& local, std::size_t mostPeers, std::size_t largestMessage) {
    constexpr enet_uint32 largestDatagram = 1180;  // Bytes. Sealed, it still fits through a VPN.
    constexpr int socketBufferBytes = 2 << 20;
    startEnet();
    const ENetAddress address = enetAddressOf(local);
    host_ = enet_host_create(&address, mostPeers, /*channelLimit=*/1, /*incomingBandwidth=*/0, /*outgoingBandwidth=*/0);
    if (host_ == nullptr) {
        throw std::runtime_error{"cannot listen on port " + std::to_string(local.port) +
                                 ": it is in use, or that address is not this machine's"};
    }
    enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, socketBufferBytes);
    host_->mtu = largestDatagram;
    for (ENetPeer& peer : peersOf(host_)) peer.mtu = largestDatagram;
    host_->maximumPacketSize = largestMessage;
    host_->maximumWaitingData = largestMessage + (std::size_t{1} << 20U);
    host_->intercept = Hooks::openReceived;
    host_->checksum = Hooks::sealOutgoing;
}

Link::~Link() {
    flush();
    for (ENetPeer& peer : peersOf(host_)) enet_peer_disconnect_now(&peer, endingForGood);
    enet_host_destroy(host_);
}

std::vector<LinkEvent> Link::poll() {
    constexpr int mostEvents = 4096;  // So that a flood cannot hold up a frame.
    constexpr int mostErrors = 256;
    int errors = 0;
    Hooks::current = this;
    std::ranges::for_each(peersOf(host_), capResendWaits);
    ENetEvent event{};
    for (int i = 0; i < mostEvents; ++i) {
        const int outcome = enet_host_service(host_, &event, /*timeout=*/0);
        if (outcome == 0) break;
        // A datagram that is too large is an error to ENet, and must not keep those behind it waiting.
        if (outcome < 0 && ++errors < mostErrors) continue;
        if (outcome < 0) break;
        const Endpoint peer = endpointOf(event.peer->address);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            setTimeouts(event.peer);
            events_.push_back({LinkEvent::Kind::connected, peer});
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            events_.push_back(
                {LinkEvent::Kind::received, peer, {event.packet->data, event.packet->data + event.packet->dataLength}});
            enet_packet_destroy(event.packet);
        } else {
            events_.push_back({event.data == endingForGood ? LinkEvent::Kind::ended : LinkEvent::Kind::closed, peer});
        }
    }
    std::erase_if(ciphers_, [&](const auto& entry) { return peerAt(host_, entry.first) == nullptr; });
    return std::exchange(events_, {});
}

void Link::send(const Endpoint& peer, ByteView message, Delivery delivery) {
    ENetPeer* to = peerAt(host_, peer);
    if (to == nullptr) return;
    ENetPacket* packet =
        enet_packet_create(message.data(), message.size(),
                           delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet == nullptr) throw std::bad_alloc{};
    // ENet has one limit for both ways, and ours is only for what comes in.
    const std::size_t largestTaken = std::exchange(host_->maximumPacketSize, message.size());
    if (enet_peer_send(to, /*channelID=*/0, packet) != 0) enet_packet_destroy(packet);
    host_->maximumPacketSize = largestTaken;
}

void Link::flush() {
    Hooks::current = this;
    enet_host_flush(host_);
}

void Link::close(const Endpoint& peer) {
    Hooks::current = this;
    if (ENetPeer* closed = peerAt(host_, peer)) enet_peer_disconnect_later(closed, 0);
}

void Link::abort(const Endpoint& peer) {
    if (ENetPeer* aborted = peerAt(host_, peer)) enet_peer_reset(aborted);
}

void Link::wait(double seconds) const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(seconds * 1000));
}

std::size_t Link::backlogOf(const Endpoint& peer) const {
    ENetPeer* behind = peerAt(host_, peer);
    if (behind == nullptr) return 0;
#if ENET_VERSION >= ENET_VERSION_CREATE(1, 3, 18)
    return enet_list_size(&behind->outgoingSendReliableCommands);
#else
    return enet_list_size(&behind->outgoingCommands);
#endif
}

Address Link::address() const {
    ENetAddress bound = host_->address;
    if (bound.host == ENET_HOST_ANY) {
        // Connecting a UDP socket sends nothing, but has the system choose the address that it would send from.
        const ENetSocket probe = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
        ENetAddress outside{0, usualPort};
        enet_address_set_host_ip(&outside, "192.0.2.1");
        ENetAddress chosen{};
        if (enet_socket_connect(probe, &outside) != 0 || enet_socket_get_address(probe, &chosen) != 0)
            enet_address_set_host_ip(&chosen, "127.0.0.1");
        enet_socket_destroy(probe);
        bound.host = chosen.host;
    }
    std::array<char, 16> text{};
    enet_address_get_host_ip(&bound, text.data(), text.size());
    return {text.data(), bound.port};
}

void Link::sendDatagram(const Endpoint& to, ByteView datagram) {
    const ENetAddress address = enetAddressOf(to);
    Bytes bytes{datagram.begin(), datagram.end()};
    const ENetBuffer buffer = bufferOf(bytes);
    enet_socket_send(host_->socket, &address, &buffer, 1);
    traffic_.sent += datagram.size();
}

void Link::adopt(const Endpoint& peer, const Cipher& cipher) {
    if (ENetPeer* earlier = peerAt(host_, peer)) {
        enet_peer_reset(earlier);
        events_.push_back({LinkEvent::Kind::closed, peer});
    }
    ciphers_.insert_or_assign(peer, cipher);
}

void Link::connect(const Endpoint& peer) {
    const ENetAddress address = enetAddressOf(peer);
    enet_host_connect(host_, &address, /*channelCount=*/1, /*data=*/0);
}

}  // namespace ridgeline::net
