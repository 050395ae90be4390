// Shares one random number among several chances.
#pragma once

namespace ridgeline::terrain {

/// Lays the chances end to end along the range 0 to 1. The one that the random number falls in wins.
class WeightedChoice {
public:
    explicit WeightedChoice(float random) : left_(random) {}

    /// Call it for each alternative in turn, until it returns true.
    bool wins(float chance) {
        left_ -= chance;
        return left_ < 0;
    }

private:
    float left_;
};

}  // namespace ridgeline::terrain
