// Turns values into the bytes of a message, and back. One function describes a type for both ways, so that they agree.
//
// Whole numbers are LEB128, and signed ones are zigzag-coded first. Every value has limits. Writing clamps a number to
// them, and reading throws InputError for whatever passes them.
#pragma once

#include <glm/glm.hpp>

#include "net/transport/cipher.hpp"

namespace ridgeline::net {

class Wire {
public:
    /// For writing.
    Wire() = default;

    /// For reading. The bytes must outlive it.
    explicit Wire(ByteView bytes) : unread_(bytes), isReading_(true) {}

    template <class Whole>
    void whole(Whole& value, std::uint64_t most) {
        auto wide = static_cast<std::uint64_t>(value);
        varint(wide, most);
        value = static_cast<Whole>(wide);
    }

    void flag(bool& value) { whole(value, 1); }

    /// A number from `least` to `most`, which is rounded to a multiple of `unit`.
    void rounded(double& value, double unit, double least, double most);

    /// A number of at most that size, with all its bits.
    void exact(double& value, double largest);

    void bytes(std::string& value, std::size_t longest);

    /// UTF-8 with no control characters, which can be shown as it is.
    void words(std::string& value, std::size_t longest);

    template <class Value, class Each>
    void optional(std::optional<Value>& value, const Each& each) {
        bool isThere = value.has_value();
        flag(isThere);
        if (isThere) each(value ? *value : value.emplace());
    }

    template <class Value, class Each>
    void list(std::vector<Value>& values, std::size_t most, const Each& each) {
        std::size_t count = values.size();
        whole(count, most);
        values.resize(count);
        for (Value& value : values) each(value);
    }

    /// Throws InputError if there are bytes that have not been read.
    void requireEnd() const;

    [[nodiscard]] Bytes takeWritten() { return std::move(written_); }

private:
    void varint(std::uint64_t& value, std::uint64_t most);
    [[nodiscard]] ByteView take(std::size_t count);

    Bytes written_;
    ByteView unread_;
    bool isReading_ = false;
};

}  // namespace ridgeline::net
