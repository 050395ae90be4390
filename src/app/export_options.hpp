// What the flags of export ask for.
#pragma once

#include "files/export.hpp"

namespace ridgeline::app {

struct ExportOptions {
    files::Layer layer = files::Layer::height;
};

}  // namespace ridgeline::app
