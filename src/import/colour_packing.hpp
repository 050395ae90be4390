// Heights that are packed into colours, as web maps' tiles are.
#pragma once

#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {

// Pixels are red, green, blue and alpha. `Sample` has 8 or 16 bits.

/// Returns `given`, or else guesses the encoding from the colours of an 8-bit picture, and notes the guess in
/// `decoded`. The guess tolerates a few bad pixels.
template <class Sample>
[[nodiscard]] Encoding chooseEncoding(std::optional<Encoding> given, std::span<const Sample> rgba,
                                      DecodedHeightmap& decoded);

/// Decodes each pixel to a value. With a packed encoding, a transparent pixel is a void (NaN), unless all are.
template <class Sample>
void unpackColours(std::span<const Sample> rgba, Encoding encoding, std::span<float> values);

/// Sets what the decoded numbers mean, if they were packed into colours.
void describeEncoding(Encoding encoding, DecodedHeightmap& decoded);

[[noreturn]] void throwEncodingNeedsColour();

}  // namespace ridgeline::importer
