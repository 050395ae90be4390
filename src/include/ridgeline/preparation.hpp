// Working out an area ahead, so that a frame never waits for it.
#pragma once

#include <memory>

#include "ridgeline/contents.hpp"

namespace ridgeline {

inline constexpr double widestPreparation = 2048;  ///< Metres along a side. The caches hold this much.

/// The first question about a district routes its rivers and roads and erodes it, which takes many milliseconds. This
/// does that on a thread of its own, for every copy of the terrain. It changes no answer. The caches are bounded, so an
/// area that is left for long must be prepared again.
class Preparation {
public:
    /// Returns at once. Throws InputError for a bad extent.
    Preparation(const Terrain& terrain, const Extent& extent);
    Preparation(const Preparation&) = delete;
    Preparation(Preparation&& other) noexcept;
    Preparation& operator=(const Preparation&) = delete;
    Preparation& operator=(Preparation&& other) noexcept;

    /// Stops the work, and waits for the square in hand.
    ~Preparation();

    /// Never waits.
    [[nodiscard]] bool isReady() const;

    /// Throws what the work threw, as a height function might.
    void wait() const;

private:
    struct Work;
    std::unique_ptr<Work> work_;
};

}  // namespace ridgeline
