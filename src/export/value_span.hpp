// The lowest and highest of the values that are exported.
#pragma once

#include <algorithm>
#include <limits>

#include "import/heightmap.hpp"

namespace ridgeline::exporter {

/// The least and the greatest of the values seen so far.
struct ValueSpan {
    float least = std::numeric_limits<float>::max();
    float greatest = std::numeric_limits<float>::lowest();

    void add(float value) { add({value, value}); }
    void add(const ValueSpan& other) {
        least = std::min(least, other.least);
        greatest = std::max(greatest, other.greatest);
    }

    /// Adding 0.0 turns -0 into 0, so that the result does not depend on the order of the values.
    [[nodiscard]] importer::Range range() const { return {double{least} + 0.0, double{greatest} + 0.0}; }
};

}  // namespace ridgeline::exporter
