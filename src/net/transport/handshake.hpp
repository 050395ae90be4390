// The two ends of a link: one that answers those who have the invite, and one that dials it.
#pragma once

#include <deque>
#include <set>

#include "net/transport/link.hpp"

namespace ridgeline::net {

/// Both ends must have the same. Raise it with any change to a message, or to what one means.
inline constexpr std::uint8_t protocolVersion = 1;

class Listener final : public Link {
public:
    Listener(const Endpoint& local, std::size_t mostGuests, std::size_t largestMessage);

    /// The last key stops working at once. Connections that have been made go on.
    void renewKey();

    [[nodiscard]] const InviteKey& key() const { return key_; }

private:
    /// A guest who has been answered, and has not yet sent anything under the agreed keys.
    struct Pending {
        Endpoint from;
        Greeting answer;
        Cipher cipher;
    };

    std::optional<Bytes> onOtherDatagram(const Endpoint& from, ByteView datagram) override;
    /// Notes a hello, and returns whether it had not been seen before.
    bool isFresh(ByteView hello);
    [[nodiscard]] Greeting answerTo(const Endpoint& from, const Greeting& hello);

    InviteKey key_ = newInviteKey();
    std::size_t mostConnections_;
    std::deque<Pending> pending_;  ///< Oldest first.
    std::set<std::uint64_t> hellosSeen_;
};

class Dialler final : public Link {
public:
    Dialler(const Endpoint& host, const InviteKey& key, std::size_t largestMessage,
            std::uint8_t version = protocolVersion);

    /// Call it every frame. Until the host has answered, it says hello again every little while.
    void dial(double now);

    [[nodiscard]] const std::optional<Greeting>& answer() const { return answer_; }
    [[nodiscard]] const Endpoint& host() const { return host_; }

private:
    std::optional<Bytes> onOtherDatagram(const Endpoint& from, ByteView datagram) override;

    Endpoint host_;
    InviteKey key_;
    std::uint8_t version_;
    KeyPair keys_;
    std::optional<Greeting> answer_;
    std::optional<double> dialledAt_;
};

}  // namespace ridgeline::net
