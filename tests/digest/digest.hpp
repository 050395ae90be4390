// Digests of a world's layers. They are compared with those of a release, so what goes into one can never change.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/hash.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::test {

class Digest {
public:
    template <class... Numbers>
    void add(Numbers... numbers) {
        ((bits_ = mixBits(bits_ ^ std::bit_cast<std::uint64_t>(static_cast<double>(numbers)))), ...);
    }
    void addBits(std::uint64_t bits) { bits_ = mixBits(bits_ ^ bits); }
    void addText(std::string_view text) { bits_ = hashOf(bits_, text); }

    /// " NAME 0123abcd"
    [[nodiscard]] std::string named(std::string_view name) const;

private:
    std::uint64_t bits_ = 0;
};

/// Heights, water, regions, scatter, places, roads and structures for 3 km about a place, and then the start.
[[nodiscard]] std::string worldDigests(const Terrain& terrain, double x, double z);

/// Those, and then the wonders.
[[nodiscard]] std::string format2Digests(const Terrain& terrain, double x, double z);

}  // namespace ridgeline::test
