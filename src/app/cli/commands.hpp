// One function for each command. Bad input throws InputError, and any other failure std::exception.
#pragma once

#include "app/cli/options.hpp"

namespace ridgeline::app {

void play(const Options& options);
void benchmark(const Options& options);
void shot(const Options& options);
void replay(const Options& options);
void printHeights(const Options& options);
void printParameters(const Options& options);
void drawMap(const Options& options);
void exportLayer(const Options& options);
void printPlaces(const Options& options);
void printFinds(const Options& options);
void erodeSketch(const Options& options);
void serve(const Options& options);

/// Prints the warnings and the advice of an export.
void printExported(const exporter::Exported& done);

}  // namespace ridgeline::app
