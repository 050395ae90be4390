// Randomness from a seed, a purpose and a place, never from the order of calls.
#pragma once

#include <cstdint>
#include <string_view>

namespace ridgeline {

/// The finaliser of SplitMix64, in which every input bit reaches every output bit.
/// Steele, Lea and Flood, "Fast Splittable Pseudorandom Number Generators" (2014).
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// Derives a separate seed for each purpose, so that adding a use of randomness does not change the others.
constexpr std::uint64_t hashOf(std::uint64_t seed, std::string_view purpose) {
    std::uint64_t bits = mixBits(seed);
    for (const char letter : purpose) bits = mixBits(bits ^ static_cast<unsigned char>(letter));
    return bits;
}

constexpr std::uint64_t hashOf(std::uint64_t seed, std::int64_t i, std::int64_t j) {
    return mixBits(mixBits(seed ^ static_cast<std::uint64_t>(i)) + static_cast<std::uint64_t>(j));
}

/// One of the four 16-bit parts of a hash, as a number from 0 up to 1.
constexpr float unitFloat(std::uint64_t bits, unsigned part = 0) {
    return static_cast<float>((bits >> (16U * part)) & 0xffffU) * (1.0f / 65536.0f);
}

/// The same, from -1 up to 1.
constexpr float signedFloat(std::uint64_t bits, unsigned part = 0) { return unitFloat(bits, part) * 2.0f - 1.0f; }

}  // namespace ridgeline
