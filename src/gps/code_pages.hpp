// Windows's code pages for libxml2, which reads them through iconv on other systems.
#pragma once

namespace ridgeline::gps {

/// Teaches libxml2 windows-1250 to windows-1258 on Windows, and elsewhere does nothing. Thread-safe.
void registerCodePages();

}  // namespace ridgeline::gps
