#include "import/gdal/xyz_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/text.hpp"
#include "import/heightmap_readers.hpp"
#include "io/line_reader.hpp"

namespace ridgeline::importer {
namespace {

constexpr float xyzVoid = -32768;

struct XyzPoint {
    double x;
    double y;
    float z;  ///< NaN for a void.
};

[[noreturn]] void refuseScatteredPoints() {
    throw InputError{"it is XYZ text whose points do not lie on a grid; make one of them with gdal_grid"};
}

/// Splits a row into fields. A comma is taken as a decimal mark if it is within quotes, or if the row has another
/// separator and no decimal point.
std::vector<std::string> xyzFields(std::string_view row) {
    const bool quoted = row.find('"') != std::string_view::npos;
    bool hasOtherSeparator = row.find_first_of(";\t|") != std::string_view::npos;
    for (std::size_t at = 1; at + 1 < row.size(); ++at)
        hasOtherSeparator =
            hasOtherSeparator || (row[at] == ' ' && row[at - 1] != ',' && row[at - 1] != ' ' && row[at + 1] != ',');
    const bool decimalCommas = hasOtherSeparator && row.find('.') == std::string_view::npos;
    std::vector<std::string> fields(1);
    bool inQuote = false;
    for (const char letter : row) {
        if (letter == '"') {
            inQuote = !inQuote;
        } else if (letter == ',' && (quoted ? inQuote : decimalCommas)) {
            fields.back() += '.';
        } else if (inQuote || std::string_view{" \t;,|"}.find(letter) == std::string_view::npos) {
            fields.back() += letter;
        } else if (!fields.back().empty()) {
            fields.emplace_back();
        }
    }
    if (fields.back().empty()) fields.pop_back();
    return fields;
}

std::optional<double> xyzNumber(const std::string& field) {
    // GDAL's, which heeds no locale, and is many times as quick as a stream.
    static const auto toDouble = GDAL_CALL(CPLStrtod);
    char* end = nullptr;
    const double number = toDouble(field.c_str(), &end);
    return end != field.c_str() && trimmed(end).empty() ? std::optional{number} : std::nullopt;
}

/// Which field of a row holds each coordinate.
struct XyzColumns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::size_t z = 2;

    /// Takes the order from a row of names, if it names both horizontal axes.
    void readHeader(const std::vector<std::string>& names) {
        const auto columnOf = [&](std::string_view letter, std::initializer_list<std::string_view> starts) {
            const auto matches = [&](const std::string& typed) {
                const std::string name = lowered(trimmed(typed));
                return name == letter ||
                       std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
            };
            return static_cast<std::size_t>(std::ranges::find_if(names, matches) - names.begin());
        };
        const XyzColumns named{columnOf("x", {"lon", "east"}), columnOf("y", {"lat", "north"}),
                               columnOf("z", {"alt", "height", "ele"})};
        if (std::max(named.x, named.y) == names.size()) return;
        *this = named;
        if (z == names.size()) z = std::max(x, y) + 1;
    }

    [[nodiscard]] std::optional<XyzPoint> pointIn(const std::vector<std::string>& fields) const {
        if (fields.size() <= std::max(x, y)) return std::nullopt;
        const std::optional<double> east = xyzNumber(fields[x]);
        const std::optional<double> north = xyzNumber(fields[y]);
        const std::optional<double> height = z < fields.size() ? xyzNumber(fields[z]) : std::nan("");
        if (!east || !north || !height || !std::isfinite(*east + *north)) return std::nullopt;
        return XyzPoint{*east, *north, std::abs(*height) < 1e30 ? static_cast<float>(*height) : std::nanf("")};
    }
};

/// Empty if no point comes within the first few rows.
std::vector<XyzPoint> readXyzPoints(std::istream& text) {
    constexpr int mostHeaderRows = 20;
    io::LineReader lines{text, "the XYZ text"};
    XyzColumns columns;
    std::vector<XyzPoint> points;
    std::size_t width = 0;
    int headerRows = 0;
    while (const std::optional<std::string> row = lines.nextWithComments()) {
        const std::vector<std::string> fields = xyzFields(*row);
        const bool comment = trimmed(*row).starts_with('#') || trimmed(*row).starts_with('/');
        if (fields.empty() || comment) continue;
        const std::optional<XyzPoint> point = columns.pointIn(fields);
        if (points.empty() && (!point || fields.size() < 3)) {
            if (++headerRows > mostHeaderRows) break;
            columns.readHeader(fields);
            continue;
        }
        if (points.empty()) width = fields.size();
        // A short row is accepted only if z is the last column. Otherwise there is no telling which field is missing.
        if (!point || (fields.size() != width && (fields.size() + 1 != width || columns.z + 1 != width)))
            throw InputError{
                fmt::format("{}: {} is not x, y and z as the rows before it are", lines.where(), inQuotes(*row))};
        if (points.size() == mostXyzPoints)
            throw InputError{
                fmt::format("it has more than {} million points, which is the limit for XYZ text; convert it "
                            "with gdal_translate",
                            mostXyzPoints / 1'000'000)};
        points.push_back(*point);
    }
    return points;
}

/// The evenly spaced lines that one coordinate of every point lies on.
struct XyzAxis {
    double low = 0;
    double high = 0;
    int count = 0;

    [[nodiscard]] double step() const { return (high - low) / (count - 1); }
    [[nodiscard]] int indexOf(double value) const { return static_cast<int>(std::lround((value - low) / step())); }
};

/// Infers the grid's lines along one axis from the points' distinct coordinates. Throws if they are not evenly spaced.
XyzAxis axisOf(const std::vector<XyzPoint>& points, double XyzPoint::* coordinate) {
    std::unordered_set<double> distinct;
    for (const XyzPoint& point : points) distinct.insert(point.*coordinate);
    std::vector<double> lines{distinct.begin(), distinct.end()};
    std::ranges::sort(lines);
    const double span = lines.back() - lines.front();
    if (span == 0) throw InputError{"its points make only one row or column"};
    const double roundingNoise = span * 1e-7;
    double narrowest = span;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (lines[i] - lines[i - 1] > roundingNoise) narrowest = std::min(narrowest, lines[i] - lines[i - 1]);
    }
    // Count the steps gap by gap, since the coordinates are rounded, and the narrowest gap is not exactly the step.
    double steps = 0;
    for (std::size_t i = 1; i < lines.size(); ++i) steps += std::round((lines[i] - lines[i - 1]) / narrowest);
    if (!std::isfinite(span) || steps < 1) refuseScatteredPoints();
    const XyzAxis axis{lines.front(), lines.back(), static_cast<int>(steps) + 1};
    constexpr double mostStepsOffGrid = 0.25;
    for (const double line : lines) {
        if (std::abs((line - axis.low) / axis.step() - axis.indexOf(line)) > mostStepsOffGrid) refuseScatteredPoints();
    }
    return axis;
}

/// The narrowest data type that holds the heights. The type later tells how finely they were rounded.
GDALDataType xyzTypeOf(const std::vector<float>& heights) {
    const auto isWholeWithin = [&](float low, float high) {
        return std::ranges::all_of(heights, [&](float z) { return z == std::floor(z) && z >= low && z <= high; });
    };
    if (isWholeWithin(0, 255)) return GDT_Byte;
    return isWholeWithin(-2e9f, 2e9f) ? GDT_Int32 : GDT_Float32;
}

}  // namespace

GdalDataset gridOfXyz(std::istream& text, std::vector<std::string>& notes) {
    const std::vector<XyzPoint> points = readXyzPoints(text);
    if (points.empty()) return nullptr;
    const XyzAxis across = axisOf(points, &XyzPoint::x);
    const XyzAxis up = axisOf(points, &XyzPoint::y);
    // Scattered points that are rounded to centimetres lie on a grid too, but leave nearly all of it empty.
    constexpr double mostCellsPerPoint = 50;
    if (static_cast<double>(across.count) * up.count > mostCellsPerPoint * static_cast<double>(points.size()))
        refuseScatteredPoints();
    requirePagedSize({across.count, up.count});

    // The rows are kept in the file's own direction, since the last bits of a cell in degrees depend on it.
    const bool northward = points.front().y < points.back().y;
    terrain::HeightGrid grid{across.count, up.count, xyzVoid};
    std::size_t repeated = 0;
    for (const XyzPoint& point : points) {
        const int row = northward ? up.indexOf(point.y) : up.count - 1 - up.indexOf(point.y);
        float& height = grid.values[grid.index(across.indexOf(point.x), row)];
        if (std::isnan(point.z)) continue;
        repeated += height != xyzVoid && height != point.z ? 1 : 0;
        height = std::max(height, point.z);
    }
    if (repeated > 0)
        notes.push_back(
            fmt::format("{} of its points repeat a place with another height; the highest was kept", repeated));

    const GdalDataset dataset{GDAL_CALL(GDALCreate)(GDAL_CALL(GDALGetDriverByName)("MEM"), "", grid.columns, grid.rows,
                                                    1, xyzTypeOf(grid.values), nullptr),
                              GDAL_CALL(GDALClose)};
    if (!dataset ||
        GDAL_CALL(GDALDatasetRasterIO)(dataset.get(), GF_Write, 0, 0, grid.columns, grid.rows, grid.values.data(),
                                       grid.columns, grid.rows, GDT_Float32, 1, nullptr, 0, 0, 0) != CE_None)
        throwLastGdalError();
    const double down = northward ? up.step() : -up.step();
    std::array<double, 6> transform{
        across.low - across.step() / 2, across.step(), 0, (northward ? up.low : up.high) - down / 2, 0, down};
    GDAL_CALL(GDALSetGeoTransform)(dataset.get(), transform.data());
    return dataset;
}

}  // namespace ridgeline::importer
