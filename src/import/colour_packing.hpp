// Heights that are packed into colours, as web maps' tiles are.
#pragma once

#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {

// Pixels are red, green, blue and alpha. `Sample` has 8 or 16 bits.

/// `given`, or else what the colours of an 8-bit picture show, with a note. A few bad pixels change nothing.
template <class Sample>
[[nodiscard]] Encoding chooseEncoding(std::optional<Encoding> given, std::span<const Sample> rgba, Scan& scan);

/// Where heights are packed, a transparent pixel is a void, unless all are.
template <class Sample>
void unpackColours(std::span<const Sample> rgba, Encoding encoding, std::span<float> values);

/// Sets what a scan's numbers mean, if they were packed.
void describeEncoding(Encoding encoding, Scan& scan);

[[noreturn]] void refuseEncoding();

}  // namespace ridgeline::importer
