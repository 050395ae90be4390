// Shares one random number among several chances.
#pragma once

namespace ridgeline::terrain {

class WeightedChoice {
public:
    explicit WeightedChoice(float ticket) : left_(ticket) {}

    bool wins(float chance) {
        left_ -= chance;
        return left_ < 0;
    }

private:
    float left_;
};

}  // namespace ridgeline::terrain
