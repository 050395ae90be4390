// What GDAL knows of a coordinate system: its units, its planet, and how to convert it to another.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "import/heightmap_readers.hpp"

namespace ridgeline::importer {

struct CoordinateSystemInfo {
    bool inDegrees = false;
    bool projected = false;
    bool webMercator = false;
    double unitSize = 1;  ///< Metres, or degrees, in one of its units.
    std::optional<double> heightUnitMetres;
    double planetRadiusMetres = earthRadiusMetres;
    std::string lonLatSystem;  ///< The system of longitude and latitude on its planet; empty if it has no place on one.
};

[[nodiscard]] CoordinateSystemInfo describeCoordinateSystem(const std::string& system);

/// The system that a code such as "EPSG:27700" stands for. Throws InputError if it is not known.
[[nodiscard]] std::string systemFromCode(const std::string& code);

/// From the text of a .prj file. Empty if it cannot be read.
[[nodiscard]] std::string systemFromPrj(const std::string& text);

/// Such as "EPSG:27700". Empty if the system has no code.
[[nodiscard]] std::string crsCodeOf(const std::string& system);

[[nodiscard]] bool isSameSystem(const std::string& a, const std::string& b);

/// Thread-safe.
class Reprojection {
public:
    /// Throws InputError if there is no way, as between two planets.
    Reprojection(const std::string& from, const std::string& to);

    /// A point that has no place in the other system becomes NaN.
    void apply(std::span<glm::dvec2> points) const;
    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 point) const;

private:
    mutable std::mutex mutex_;
    std::shared_ptr<void> transformation_;
};

/// Sets the cell in metres on the ground, from the frame. `middle` is that of the grid, in the frame's system.
void measureCellMetres(DecodedHeightmap& decoded, glm::dvec2 middle);

}  // namespace ridgeline::importer
