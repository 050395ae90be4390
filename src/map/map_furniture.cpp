#include "map/map_furniture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "map/contour_heights.hpp"

namespace ridgeline::map {

MapFurniture::MapFurniture(const Terrain& terrain, const raster::Area& area, const MapSettings& settings,
                           double contourInterval, const Lettering& lettering, std::vector<Label> names)
    : area_(area), lettering_(&lettering), labels_(std::move(names)) {
    constexpr double minSegmentPixels = 1.5;
    const double em = lettering.em();
    for (const std::vector<glm::dvec2>& line : settings.track) {
        PenLine& pen = lines_.emplace_back(PenLine{.colour = {232, 40, 140}, .halfWidth = 0.1 * em});
        for (const glm::dvec2 place : line) {
            if (pen.points.empty() || glm::distance(pen.points.back(), pixelOf(place)) > minSegmentPixels)
                pen.points.push_back(pixelOf(place));
        }
    }
    for (const Place& waypoint : settings.waypoints) {
        const glm::dvec2 point = pixelOf({waypoint.x, waypoint.z});
        // A line of no length is a dot.
        lines_.push_back({.points = {point, point}, .colour = paperInk, .halfWidth = 0.22 * em});
        addWords(point - glm::dvec2{0, em}, waypoint.name);
    }
    // The plain styles are read by programs, pixel by pixel.
    if (settings.style != MapStyle::shaded || settings.places == false || area.pixels < minPixelsForNames) return;
    addScaleBar();
    addNorthArrow(settings.north);
    if (contourInterval == 0) return;
    // offsetOf(0) is the first sample's offset from the centre, so its negative is half the map's width.
    const Box box = Box::around(toVector(area.centre), -area.offsetOf(0));
    // The cell is scaled by the type's size over its least, 14 pixels, so that larger labels get more room.
    for (const ContourHeight& height : contourHeightsIn(terrain, box, area.cell * em / 14, contourInterval))
        addWords(pixelOf(height.place), height.words);
}

void MapFurniture::addWords(glm::dvec2 middle, const std::string& words) {
    const glm::vec2 size{lettering_->widthOf(words), lettering_->em()};
    const glm::vec2 corner = glm::vec2{middle} - size / 2.0f;
    constexpr float gapPixels = 4.0f;
    const auto overlaps = [&](const Label& other) {
        return glm::all(glm::lessThan(corner, other.corner + other.size + gapPixels)) &&
               glm::all(glm::lessThan(other.corner, corner + size + gapPixels));
    };
    const bool inside = std::min(corner.x, corner.y) >= 0 &&
                        std::max(corner.x + size.x, corner.y + size.y) <= static_cast<float>(area_.pixels);
    if (inside && std::ranges::none_of(labels_, overlaps))
        labels_.push_back({.place = nullptr, .point = middle, .words = words, .corner = corner, .size = size});
}

void MapFurniture::addScaleBar() {
    const double em = lettering_->em();
    constexpr double shortestBarEms = 6;
    const double metres = roundFigureAbove(area_.cell * shortestBarEms * em);
    const glm::dvec2 left{1.2 * em, area_.pixels - 1.2 * em};
    const glm::dvec2 right = left + glm::dvec2{metres / area_.cell, 0};
    const glm::dvec2 tick{0, 0.4 * em};
    std::erase_if(labels_, [&](const Label& label) {
        return double{label.corner.x} < right.x && double{label.corner.y} > left.y - 3 * em;
    });
    lines_.push_back({.points = {left - tick, left, right, right - tick}, .colour = paperInk, .halfWidth = 0.06 * em});
    addWords((left + right) / 2.0 - glm::dvec2{0, 0.8 * em},
             metres < 1000 ? fmt::format("{:g} m", metres) : fmt::format("{:g} km", metres / 1000));
}

void MapFurniture::addNorthArrow(double yaw) {
    const double em = lettering_->em();
    const glm::dvec2 middle{area_.pixels - 2.4 * em, 3.2 * em};
    const glm::dvec2 ahead = aheadOf(yaw) * em;
    const glm::dvec2 aside = rightOf(yaw) * (0.45 * em);
    std::erase_if(labels_, [&](const Label& label) {
        return double{label.corner.x + label.size.x} > middle.x - 1.5 * em &&
               double{label.corner.y} < middle.y + 1.5 * em;
    });
    const glm::dvec2 tip = middle + ahead;
    const glm::dvec2 tail = middle - ahead;
    const glm::dvec2 notch = middle - 0.5 * ahead;
    lines_.push_back(
        {.points = {tip, tail + aside, notch, tail - aside, tip}, .colour = paperInk, .halfWidth = 0.06 * em});
    addWords(middle + 1.7 * ahead, "N");
}

void MapFurniture::draw(raster::Band band, raster::Bytes& colours) const {
    for (const PenLine& line : lines_) drawLine(line, area_.pixels, band, colours);
    for (const Label& label : labels_) lettering_->ink(label, area_.pixels, band, colours);
}

}  // namespace ridgeline::map
