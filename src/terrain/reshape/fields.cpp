#include "terrain/reshape/fields.hpp"

#include <cmath>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "ridgeline/noise.hpp"

namespace ridgeline::terrain::reshape {
namespace {

/// For each node along a resampled axis: the run of source nodes that it reads, and their weights.
struct AxisFilter {
    std::size_t taps = 0;
    std::vector<std::size_t> firstSource;
    std::vector<float> weights;  ///< `taps` for each node.
};

double catmullRomWeight(double distance) {
    if (distance < 1) return 1 + distance * distance * (1.5 * distance - 2.5);
    return distance < 2 ? 2 - distance * (4 - distance * (2.5 - 0.5 * distance)) : 0;
}

AxisFilter axisFilter(int sources, int nodes) {
    const double sourcesPerNode = static_cast<double>(sources - 1) / (nodes - 1);
    const bool shrinks = sourcesPerNode > 1;
    const int taps = std::min(sources, shrinks ? 2 * static_cast<int>(sourcesPerNode) + 2 : 4);
    AxisFilter filter{.taps = static_cast<std::size_t>(taps)};
    std::vector<double> weights(filter.taps);
    for (int node = 0; node < nodes; ++node) {
        const double middle = node * sourcesPerNode;
        const int first = std::clamp(static_cast<int>(middle) + 1 - taps / 2, 0, sources - taps);
        // The tent narrows at the ends of the axis, where a lopsided one would shift a slope.
        const double tentRadius = node == 0 || node == nodes - 1 ? 1 : sourcesPerNode;
        double total = 0;
        for (int tap = 0; tap < taps; ++tap) {
            const double distance = std::abs(first + tap - middle);
            total += weights[static_cast<std::size_t>(tap)] =
                shrinks ? std::max(0.0, 1 - distance / tentRadius) : catmullRomWeight(distance);
        }
        filter.firstSource.push_back(static_cast<std::size_t>(first));
        for (const double weight : weights) filter.weights.push_back(static_cast<float>(weight / total));
    }
    return filter;
}

Field withRows(FieldView field, int rows) {
    const AxisFilter filter = axisFilter(field.rows, rows);
    const auto columns = static_cast<std::size_t>(field.columns);
    Field result{field.columns, rows};
    for (std::size_t j = 0; j < filter.firstSource.size(); ++j) {
        float* out = &result.values[j * columns];
        for (std::size_t tap = 0; tap < filter.taps; ++tap) {
            const float weight = filter.weights[j * filter.taps + tap];
            const float* source = &field.values[(filter.firstSource[j] + tap) * columns];
            for (std::size_t i = 0; weight != 0 && i < columns; ++i) out[i] += weight * source[i];
        }
    }
    return result;
}

Field withColumns(FieldView field, int columns) {
    const AxisFilter filter = axisFilter(field.columns, columns);
    Field result{columns, field.rows};
    for (int j = 0; j < field.rows; ++j) {
        const float* row = field.values.data() + std::ptrdiff_t{j} * field.columns;
        float* out = &result.values[result.index(0, j)];
        for (std::size_t i = 0; i < filter.firstSource.size(); ++i) {
            const float* source = row + filter.firstSource[i];
            const float* weights = &filter.weights[i * filter.taps];
            if (filter.taps == 4) {
                // This is nearly all the work, and twice as quick when it is written out.
                out[i] = (weights[0] * source[0] + weights[1] * source[1]) +
                         (weights[2] * source[2] + weights[3] * source[3]);
                continue;
            }
            for (std::size_t tap = 0; tap < filter.taps; ++tap) out[i] += weights[tap] * source[tap];
        }
    }
    return result;
}

}  // namespace

Field resampled(FieldView field, int columns, int rows) {
    RIDGELINE_ASSERT(std::min({field.columns, field.rows, columns, rows}) >= 2);
    if (columns == field.columns && rows == field.rows) {
        Field copy;
        copy.columns = columns;
        copy.rows = rows;
        copy.values.assign(field.values.begin(), field.values.end());
        return copy;
    }
    // Changing the columns is the slower pass, so it runs on whichever has fewer rows.
    return rows < field.rows ? withColumns(withRows(field, rows), columns)
                             : withRows(withColumns(field, columns), rows);
}

Field withOnlyEdges(const Field& field, float inside) {
    Field result = field;
    for (int j = 1; j < field.rows - 1; ++j) std::fill_n(&result.values[result.index(1, j)], field.columns - 2, inside);
    return result;
}

void smooth(Field& field) {
    const auto columns = static_cast<std::size_t>(field.columns);
    std::vector<float> above(field.values.begin(), field.values.begin() + field.columns);
    std::vector<float> mixed(columns);
    for (int j = 0; j < field.rows; ++j) {
        float* row = &field.values[field.index(0, j)];
        if (j == 0 || j == field.rows - 1) {
            std::copy_n(row, columns, mixed.begin());
        } else {
            for (std::size_t i = 0; i < columns; ++i) mixed[i] = 0.5f * row[i] + 0.25f * (above[i] + row[i + columns]);
        }
        std::copy_n(row, columns, above.begin());
        row[0] = mixed.front();
        row[columns - 1] = mixed.back();
        for (std::size_t i = 1; i + 1 < columns; ++i) row[i] = 0.5f * mixed[i] + 0.25f * (mixed[i - 1] + mixed[i + 1]);
    }
}

Field blurred(const Field& field, float nodes) {
    // Shrinking by a factor of f and smoothing twice gives a standard deviation of about 1.1 f.
    const auto shrunk = [&](int count) {
        return std::clamp(static_cast<int>(static_cast<float>(count - 1) * 1.1f / std::max(nodes, 1.0f)) + 1, 2, count);
    };
    Field small = resampled(field, shrunk(field.columns), shrunk(field.rows));
    smooth(small);
    smooth(small);
    return resampled(small, field.columns, field.rows);
}

Field slopesOf(const Field& heights, float cell) {
    RIDGELINE_ASSERT(heights.columns >= 3 && heights.rows >= 3);
    const std::ptrdiff_t columns = heights.columns;
    const float perTwoCells = 0.5f / cell;
    Field slopes{heights.columns, heights.rows};
    for (int j = 0; j < heights.rows; ++j) {
        const float* row = &heights.values[heights.index(0, std::clamp(j, 1, heights.rows - 2))];
        float* out = &slopes.values[slopes.index(0, j)];
        for (std::ptrdiff_t i = 1; i + 1 < columns; ++i) {
            const float east = row[i + 1] - row[i - 1];
            const float south = row[i + columns] - row[i - columns];
            out[i] = std::sqrt(east * east + south * south) * perTwoCells;
        }
        out[0] = out[1];
        out[columns - 1] = out[columns - 2];
    }
    return slopes;
}

Field noiseOver(const NodeLattice& lattice, std::uint64_t seed, std::string_view purpose, float metres, int octaves) {
    // The noise is sampled in nodes, so that no size of cell can put its frequency out of range.
    const auto cell = double{lattice.cell};
    const Noise noise{{.seed = hashOf(seed, purpose), .octaves = octaves, .frequency = cell / double{metres}}};
    Field field = lattice.field();
    noise.sample(Grid{lattice.corner.x / cell, lattice.corner.z / cell, 1, lattice.columns, lattice.rows},
                 field.values);
    return field;
}

}  // namespace ridgeline::terrain::reshape
