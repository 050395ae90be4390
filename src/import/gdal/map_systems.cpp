#include "import/gdal/map_systems.hpp"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

#include "core/assert.hpp"
#include "core/text.hpp"
#include "import/gdal/gdal_library.hpp"
#include "io/line_reader.hpp"

namespace ridgeline::importer {
namespace {

std::shared_ptr<void> emptyReference() {
    return {GDAL_CALL(OSRNewSpatialReference)(nullptr), GDAL_CALL(OSRDestroySpatialReference)};
}

/// GDAL's object for a coordinate system, with easting or longitude as its first axis.
std::shared_ptr<void> referenceOf(const std::string& system) {
    std::shared_ptr<void> reference = emptyReference();
    if (GDAL_CALL(OSRSetFromUserInput)(reference.get(), system.c_str()) != OGRERR_NONE) throwLastGdalError();
    GDAL_CALL(OSRSetAxisMappingStrategy)(reference.get(), OAMS_TRADITIONAL_GIS_ORDER);
    return reference;
}

std::string wktOf(void* reference) {
    char* text = nullptr;
    GDAL_CALL(OSRExportToWkt)(reference, &text);
    const std::unique_ptr<char, void (*)(void*)> owned{text, GDAL_CALL(VSIFree)};
    return text == nullptr ? "" : text;
}

/// The system of longitude and latitude that `reference` is based on, as WKT.
std::string lonLatSystemOf(void* reference) {
    const std::shared_ptr<void> degrees{GDAL_CALL(OSRCloneGeogCS)(reference), GDAL_CALL(OSRDestroySpatialReference)};
    return wktOf(degrees.get());
}

/// Snaps the US survey foot, which is written to fifteen digits, to its exact value of 1200/3937 m.
double exactUnit(double metres) { return std::abs(metres - 1200.0 / 3937) < 1e-9 ? 1200.0 / 3937 : metres; }

/// Metres on the ground from one sample to the next, each way.
glm::dvec2 groundCell(const MapFrame& frame, glm::dvec2 middle, const CoordinateSystemInfo& facts) {
    std::array points{middle - frame.columnStep, middle + frame.columnStep, middle - frame.rowStep,
                      middle + frame.rowStep};
    Reprojection{frame.coordinateSystem, facts.lonLatSystem}.apply(points);
    const auto onSphere = [&](glm::dvec2 degrees) {
        const glm::dvec2 angles = glm::radians(degrees);
        return facts.planetRadiusMetres * glm::dvec3{std::cos(angles.y) * std::cos(angles.x),
                                                     std::cos(angles.y) * std::sin(angles.x), std::sin(angles.y)};
    };
    return glm::dvec2{glm::distance(onSphere(points[0]), onSphere(points[1])),
                      glm::distance(onSphere(points[2]), onSphere(points[3]))} /
           2.0;
}

}  // namespace

CoordinateSystemInfo describeCoordinateSystem(const std::string& system) {
    if (system.empty()) return {};
    // Answered without GDAL, so that a plain SRTM tile does not load it.
    if (system == wgs84LonLatSystem) return {.inDegrees = true, .lonLatSystem = system};
    const std::shared_ptr<void> owned = referenceOf(system);
    void* reference = owned.get();
    CoordinateSystemInfo facts{.inDegrees = GDAL_CALL(OSRIsGeographic)(reference) != 0,
                               .projected = GDAL_CALL(OSRIsProjected)(reference) != 0};
    facts.unitSize = exactUnit(GDAL_CALL(OSRGetLinearUnits)(reference, nullptr));
    // Rounded, so that a unit of one degree is exactly 1.
    if (facts.inDegrees)
        facts.unitSize = std::round(glm::degrees(GDAL_CALL(OSRGetAngularUnits)(reference, nullptr)) * 1e9) / 1e9;
    if (GDAL_CALL(OSRIsVertical)(reference) != 0)
        facts.heightUnitMetres = exactUnit(GDAL_CALL(OSRGetTargetLinearUnits)(reference, "VERT_CS", nullptr));
    if (!facts.inDegrees && !facts.projected) return facts;
    const double radius = GDAL_CALL(OSRGetSemiMajor)(reference, nullptr);
    constexpr double radiusTolerance = 0.01;  // It takes in every ellipsoid of the Earth.
    const bool earth = std::abs(radius / earthRadiusMetres - 1) < radiusTolerance;
    facts.planetRadiusMetres = earth ? earthRadiusMetres : radius;
    facts.lonLatSystem = earth ? std::string{wgs84LonLatSystem} : lonLatSystemOf(reference);
    const char* code = GDAL_CALL(OSRGetAuthorityCode)(reference, "PROJCS");
    facts.webMercator = (code != nullptr && std::string_view{code} == "3857") ||
                        system.find("Pseudo-Mercator") != std::string::npos ||
                        system.find("Mercator_Auxiliary_Sphere") != std::string::npos;
    return facts;
}

std::string systemFromCode(const std::string& code) {
    if (code == wgs84LonLatSystem) return code;
    const std::shared_ptr<void> reference = emptyReference();
    if (GDAL_CALL(OSRSetFromUserInput)(reference.get(), code.c_str()) == OGRERR_NONE) return wktOf(reference.get());
    throw InputError{inQuotes(code) + " is not a coordinate system that PROJ knows; look up its EPSG code"};
}

std::string systemFromPrj(const std::string& text) {
    std::istringstream stream{text};
    std::vector<std::string> lines;
    for (io::LineReader reader{stream, "the .prj"}; std::optional<std::string> line = reader.nextWithComments();) {
        if (!trimmed(*line).empty()) lines.emplace_back(trimmed(*line));
    }
    std::vector<char*> list;
    for (std::string& line : lines) list.push_back(line.data());
    list.push_back(nullptr);
    const std::shared_ptr<void> reference = emptyReference();
    return GDAL_CALL(OSRImportFromESRI)(reference.get(), list.data()) == OGRERR_NONE ? wktOf(reference.get()) : "";
}

std::string crsCodeOf(const std::string& system) {
    if (system.empty() || system == wgs84LonLatSystem) return system;
    const std::shared_ptr<void> reference = referenceOf(system);
    GDAL_CALL(OSRDemoteTo2D)(reference.get(), nullptr);
    GDAL_CALL(OSRAutoIdentifyEPSG)(reference.get());
    const char* authority = GDAL_CALL(OSRGetAuthorityName)(reference.get(), nullptr);
    const char* code = GDAL_CALL(OSRGetAuthorityCode)(reference.get(), nullptr);
    const std::string both = authority != nullptr && code != nullptr ? fmt::format("{}:{}", authority, code) : "";
    return isCrsCode(both) ? both : "";
}

bool isSameSystem(const std::string& a, const std::string& b) {
    return a == b ||
           (!a.empty() && !b.empty() && GDAL_CALL(OSRIsSame)(referenceOf(a).get(), referenceOf(b).get()) != 0);
}

Reprojection::Reprojection(const std::string& from, const std::string& to) {
    const auto horizontalReferenceOf = [](const std::string& system) {
        std::shared_ptr<void> reference = referenceOf(system);
        GDAL_CALL(OSRDemoteTo2D)(reference.get(), nullptr);
        return reference;
    };
    void* made = from.empty() || to.empty() ? nullptr
                                            : GDAL_CALL(OCTNewCoordinateTransformation)(
                                                  horizontalReferenceOf(from).get(), horizontalReferenceOf(to).get());
    if (made == nullptr)
        throw InputError{
            "its coordinates cannot be brought to the others': one names another planet's system, or none, "
            "which --heightmap-crs gives"};
    transformation_ = {made, GDAL_CALL(OCTDestroyCoordinateTransformation)};
}

void Reprojection::apply(std::span<glm::dvec2> points) const {
    const auto transform = GDAL_CALL(OCTTransform);
    const std::scoped_lock lock{mutex_};
    for (glm::dvec2& point : points) {
        if (transform(transformation_.get(), 1, &point.x, &point.y, nullptr) == 0 || !std::isfinite(point.x))
            point = glm::dvec2{std::nan("")};
    }
}

glm::dvec2 Reprojection::operator()(glm::dvec2 point) const {
    apply({&point, 1});
    return point;
}

void measureCellMetres(DecodedHeightmap& decoded, glm::dvec2 middle) {
    RIDGELINE_ASSERT(decoded.mapFrame.has_value());
    MapFrame& frame = *decoded.mapFrame;
    const glm::dvec2 step = frame.sampleSpacing();
    CoordinateSystemInfo facts = describeCoordinateSystem(frame.coordinateSystem);
    // With no system named, a cell of under 5 mm can only be one of degrees.
    if (!facts.inDegrees && !facts.projected && step.y < 0.005) {
        frame.coordinateSystem = wgs84LonLatSystem;
        facts = describeCoordinateSystem(frame.coordinateSystem);
        decoded.notes.emplace_back("it names no coordinate system, and its cell was taken to be in degrees");
    }
    if (facts.inDegrees) {
        if (std::abs(middle.y * facts.unitSize) < 90)
            decoded.cellMetres =
                cellDegreesToMetres(step * facts.unitSize, middle.y * facts.unitSize, facts.planetRadiusMetres);
        return;
    }
    decoded.cellMetres = step * facts.unitSize;
    // Web Mercator stretches the ground by cosh(y / R), and its map ends where y / R is pi.
    constexpr double equatorialRadiusMetres = 6378137;
    constexpr double maxNorthing = 3.2;
    const double northing = middle.y / equatorialRadiusMetres;
    if (facts.webMercator && std::abs(northing) < maxNorthing) {
        *decoded.cellMetres /= cosineSeries(northing * northing);
    } else if (facts.projected) {
        // If the projection's scale here is within 5% of true, keep its own cell.
        const glm::dvec2 groundToMapRatio = groundCell(frame, middle, facts) / *decoded.cellMetres;
        if (!glm::any(glm::greaterThan(glm::abs(groundToMapRatio - 1.0), glm::dvec2{0.05}))) return;
        // Rounded, so that differences in the last bits of trigonometry between machines do not change the cell.
        *decoded.cellMetres *= glm::round(groundToMapRatio * 1e4) / 1e4;
        decoded.notes.push_back(
            fmt::format("its projection stretches the ground here, so its cell was put at {:.4g} by {:.4g} m",
                        decoded.cellMetres->x, decoded.cellMetres->y));
    }
}

}  // namespace ridgeline::importer
