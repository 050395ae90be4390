#include "import/gdal/map_systems.hpp"

#include <fmt/format.h>

#include <cmath>

#include "import/gdal/gdal_library.hpp"

namespace ridgeline::importer {
namespace {

std::shared_ptr<void> referenceOf(const std::string& system) {
    std::shared_ptr<void> reference{GDAL_CALL(OSRNewSpatialReference)(nullptr), GDAL_CALL(OSRDestroySpatialReference)};
    if (GDAL_CALL(OSRSetFromUserInput)(reference.get(), system.c_str()) != OGRERR_NONE) refuseAsGdalDid();
    GDAL_CALL(OSRSetAxisMappingStrategy)(reference.get(), OAMS_TRADITIONAL_GIS_ORDER);
    return reference;
}

std::string ownDegreesOf(void* reference) {
    const std::shared_ptr<void> degrees{GDAL_CALL(OSRCloneGeogCS)(reference), GDAL_CALL(OSRDestroySpatialReference)};
    char* text = nullptr;
    GDAL_CALL(OSRExportToWkt)(degrees.get(), &text);
    const std::unique_ptr<char, void (*)(void*)> owned{text, GDAL_CALL(VSIFree)};
    return text == nullptr ? "" : text;
}

/// The survey foot is written to fifteen digits, which is not quite its value.
double exactUnit(double metres) { return std::abs(metres - 1200.0 / 3937) < 1e-9 ? 1200.0 / 3937 : metres; }

/// Metres on the ground from one sample to the next, each way.
glm::dvec2 groundCell(const MapFrame& frame, glm::dvec2 middle, const SystemFacts& facts) {
    std::array points{middle - frame.across, middle + frame.across, middle - frame.down, middle + frame.down};
    Reprojection{frame.system, facts.degrees}.apply(points);
    const auto onSphere = [&](glm::dvec2 degrees) {
        const glm::dvec2 angles = glm::radians(degrees);
        return facts.radius * glm::dvec3{std::cos(angles.y) * std::cos(angles.x),
                                         std::cos(angles.y) * std::sin(angles.x), std::sin(angles.y)};
    };
    return glm::dvec2{glm::distance(onSphere(points[0]), onSphere(points[1])),
                      glm::distance(onSphere(points[2]), onSphere(points[3]))} /
           2.0;
}

}  // namespace

SystemFacts factsOf(const std::string& system) {
    if (system.empty()) return {};
    if (system == earthDegrees) return {.inDegrees = true, .degrees = system};
    const std::shared_ptr<void> owned = referenceOf(system);
    void* reference = owned.get();
    SystemFacts facts{.inDegrees = GDAL_CALL(OSRIsGeographic)(reference) != 0,
                      .projected = GDAL_CALL(OSRIsProjected)(reference) != 0};
    facts.unit = exactUnit(GDAL_CALL(OSRGetLinearUnits)(reference, nullptr));
    if (facts.inDegrees)
        facts.unit = std::round(glm::degrees(GDAL_CALL(OSRGetAngularUnits)(reference, nullptr)) * 1e9) / 1e9;
    if (GDAL_CALL(OSRIsVertical)(reference) != 0)
        facts.heightUnit = exactUnit(GDAL_CALL(OSRGetTargetLinearUnits)(reference, "VERT_CS", nullptr));
    if (!facts.inDegrees && !facts.projected) return facts;
    const double radius = GDAL_CALL(OSRGetSemiMajor)(reference, nullptr);
    const bool earth = std::abs(radius / earthRadius - 1) < 0.01;
    facts.radius = earth ? earthRadius : radius;
    facts.degrees = earth ? std::string{earthDegrees} : ownDegreesOf(reference);
    const char* code = GDAL_CALL(OSRGetAuthorityCode)(reference, "PROJCS");
    facts.webMercator = (code != nullptr && std::string_view{code} == "3857") ||
                        system.find("Pseudo-Mercator") != std::string::npos ||
                        system.find("Mercator_Auxiliary_Sphere") != std::string::npos;
    return facts;
}

bool isSameSystem(const std::string& a, const std::string& b) {
    return a == b ||
           (!a.empty() && !b.empty() && GDAL_CALL(OSRIsSame)(referenceOf(a).get(), referenceOf(b).get()) != 0);
}

Reprojection::Reprojection(const std::string& from, const std::string& to) {
    const auto level = [](const std::string& system) {
        std::shared_ptr<void> reference = referenceOf(system);
        GDAL_CALL(OSRDemoteTo2D)(reference.get(), nullptr);
        return reference;
    };
    void* made = from.empty() || to.empty()
                     ? nullptr
                     : GDAL_CALL(OCTNewCoordinateTransformation)(level(from).get(), level(to).get());
    if (made == nullptr)
        throw InputError{"its coordinates cannot be brought to the others': it names no system, or another planet's"};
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

void measureCell(Scan& scan, glm::dvec2 middle) {
    MapFrame& frame = *scan.frame;
    const glm::dvec2 step = frame.step();
    SystemFacts facts = factsOf(frame.system);
    // With no system named, a cell of under 5 mm can only be one of degrees.
    if (!facts.inDegrees && !facts.projected && step.y < 0.005) {
        frame.system = earthDegrees;
        facts = factsOf(frame.system);
        scan.notes.emplace_back("it names no coordinate system, and its cell was taken to be in degrees");
    }
    if (facts.inDegrees) {
        if (std::abs(middle.y * facts.unit) < 90)
            scan.cell = metresOf(step * facts.unit, middle.y * facts.unit, facts.radius);
        if (facts.radius != earthRadius) scan.corrections.emplace_back("its degrees are those of its own planet");
        return;
    }
    scan.cell = step * facts.unit;
    const double northing = middle.y / 6378137;
    if (facts.webMercator && std::abs(northing) < 3.2) {
        *scan.cell /= cosineSeries(northing * northing);
        scan.corrections.emplace_back("Web Mercator's stretch is taken out of its cell");
    } else if (facts.projected) {
        // A projection that is meant for its place is within a few per cent, and is believed.
        const glm::dvec2 share = groundCell(frame, middle, facts) / *scan.cell;
        if (!glm::any(glm::greaterThan(glm::abs(share - 1.0), glm::dvec2{0.05}))) return;
        // Rounded, so that the last bits of another machine's trigonometry do not show.
        *scan.cell *= glm::round(share * 1e4) / 1e4;
        scan.correct(fmt::format("its projection stretches the ground here, so its cell was put at {:.4g} by {:.4g} m",
                                 scan.cell->x, scan.cell->y));
    }
}

}  // namespace ridgeline::importer
