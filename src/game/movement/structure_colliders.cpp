#include "game/movement/structure_colliders.hpp"

#include <algorithm>

#include "core/bearing.hpp"
#include "models/wonders/wonder_models.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

using terrain::StructureKind;

constexpr double solidSquare = 32;
constexpr double longestSolid = 14;  ///< Metres from its middle.

/// Converts a place to a plot's own axes: metres along it and across it, from its middle.
glm::dvec2 within(const Plot& plot, glm::dvec2 place) {
    const glm::dvec2 offset = place - fromVector(plot.middle);
    return {glm::dot(offset, fromVector(plot.axis)), glm::dot(offset, fromVector(plot.axis.perpendicular()))};
}

/// Houses, barns and halls become boxes with ridged roofs, steeples and stones plain boxes, and the rest cylinders.
Solid solidOf(const terrain::Structure& structure) {
    constexpr int foundationDepth = 16;     // Metres.
    constexpr double roofThickness = 0.15;  // Metres.
    constexpr double solidSpireShare = 0.3;
    constexpr double solidRoofShare = 0.6;
    constexpr double beaconOpenTop = 3;  // Metres that are not solid.
    constexpr double widestPost = 1.2;   // Metres of radius.
    // {plot, rounding, bottom, top}
    Solid solid{structure.plot, 0, structure.groundHeight - foundationDepth,
                structure.groundHeight + structure.bodyHeight};
    const StructureKind kind = structure.kind;
    if (kind <= StructureKind::hall) {
        solid.ridge = structure.roofHeight;
        solid.top += roofThickness;
    } else if (kind == StructureKind::steeple) {
        solid.top += double{structure.roofHeight} * solidSpireShare;
    } else if (kind != StructureKind::stone) {
        solid.plot.halfLength = solid.plot.halfWidth = 0;
        solid.rounding = structure.plot.halfLength;
        solid.top +=
            double{structure.roofHeight} * solidRoofShare - (kind == StructureKind::beacon ? beaconOpenTop : 0);
    }
    if (solid.rounding > 0 && solid.rounding < widestPost) solid.use = Solid::Use::post;
    return solid;
}

/// Adds the deck and the two parapets of a bridge between two nodes of a road.
void addSpan(const terrain::RoadNode& a, const terrain::RoadNode& b, std::vector<Solid>& solids) {
    constexpr double spanOverlap = 0.3;     // Metres at each end.
    constexpr double deckThickness = 0.55;  // Metres.
    constexpr double deckAboveRoad = 0.04;  // Metres.
    constexpr double parapetOffset = 0.93;  // Share of the deck's half width.
    const double run = (b.place - a.place).length();
    const double height = double{a.height + b.height} / 2;
    const Plot deck{(a.place + b.place) * 0.5, (b.place - a.place).unit(), static_cast<float>(run / 2 + spanOverlap),
                    terrain::bridgeHalfWidth};
    const double grade = double{b.height - a.height} / run;
    // Each Solid is {plot, rounding, bottom, top, ridge, grade, use}.
    solids.push_back({deck, 0, height - deckThickness, height + deckAboveRoad, 0, grade, Solid::Use::deck});
    for (const double side : {-parapetOffset, parapetOffset}) {
        solids.push_back({{deck.at(0, side), deck.axis, deck.halfLength - 0.2f, 0},
                          0.2,
                          height,
                          height + double{terrain::parapetHeight},
                          0,
                          grade,
                          Solid::Use::post});
    }
}

std::vector<Solid> solidsIn(const Terrain& terrain, const Box& square) {
    std::vector<Solid> solids;
    const Box box = square.grown(longestSolid);
    for (const terrain::Structure& structure : terrain::structuresIn(terrain, box))
        solids.push_back(solidOf(structure));
    for (const auto& route : terrain::routesIn(terrain, box)) {
        const std::vector<terrain::RoadNode>& points = route->way.points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (points[i].bridge && box.holds(points[i].place)) addSpan(points[i], points[i + 1], solids);
        }
    }
    return solids;
}

}  // namespace

glm::dvec2 Solid::outwardAt(glm::dvec2 place) const {
    const glm::dvec2 local = within(plot, place);
    const glm::dvec2 beyond = glm::abs(local) - glm::dvec2{plot.halfLength, plot.halfWidth};
    glm::dvec2 way = beyond.x > beyond.y ? glm::dvec2{1, 0} : glm::dvec2{0, 1};
    if (beyond.x > 0 && beyond.y > 0) way = glm::normalize(beyond);
    return fromVector(plot.axis * std::copysign(way.x, local.x) +
                      plot.axis.perpendicular() * std::copysign(way.y, local.y));
}

double Solid::topAt(glm::dvec2 place) const {
    const glm::dvec2 local = within(plot, place);
    const double roof = ridge > 0 ? ridge * std::max(0.0, 1 - std::abs(local.y) / double{plot.halfWidth}) : 0;
    return top + grade * local.x + roof;
}

double Solid::bottomAt(glm::dvec2 place) const { return bottom + grade * within(plot, place).x; }

glm::dvec2 Solid::slopeAt(glm::dvec2 place) const {
    const double across = ridge > 0 ? -std::copysign(ridge / double{plot.halfWidth}, within(plot, place).y) : 0;
    return fromVector(plot.axis * grade + plot.axis.perpendicular() * across);
}

double Solid::clearanceFrom(const glm::dvec3& point) const {
    constexpr double pitchedRoofScale = 0.6;  // A sloping roof is nearer than the height above it.
    const glm::dvec2 place{point.x, point.z};
    return std::max(
        {distanceTo(place), (point.y - topAt(place)) * (ridge > 0 ? pitchedRoofScale : 1), bottomAt(place) - point.y});
}

std::vector<Solid> solidsOf(const models::Piece& piece) {
    // In the order of Solidity.
    constexpr std::array uses{Solid::Use::wall, Solid::Use::wall, Solid::Use::overhang, Solid::Use::deck,
                              Solid::Use::post};
    std::vector<Solid> solids;
    for (const models::Part& part : piece.parts) {
        if (part.solidity == models::Solidity::none) continue;
        const glm::dvec3 middle = piece.origin + glm::dvec3{part.middle};
        const glm::dvec3 axis{part.rotation * models::alongX};
        const glm::vec2 half = glm::vec2{part.halfSize.x, part.halfSize.z} * (1.0f + part.taper) / 2.0f;
        const float rounding = part.shape == models::PartShape::box ? 0 : std::min(half.x, half.y);
        // {plot, rounding, bottom, top, ridge, grade, use}. A plot is {middle, axis, half length, half width}.
        solids.push_back({{toVector(flat(middle)), toVector(flat(axis)).unit(), half.x - rounding, half.y - rounding},
                          rounding,
                          middle.y - double{part.halfSize.y},
                          middle.y + double{part.halfSize.y},
                          0,
                          axis.y / glm::length(flat(axis)),
                          uses.at(static_cast<std::size_t>(part.solidity))});
    }
    return solids;
}

std::vector<Solid> Solids::solidsOfSquare(Cell cell) const {
    const Box square = squareOf(cell, solidSquare);
    std::vector<Solid> solids = solidsIn(terrain_, square);
    for (const terrain::Wonder& wonder : terrain::wondersReaching(terrain_, square)) {
        if (wonderPlace_ != wonder.place) wonderSolids_ = solidsOf(models::wonderPiece(terrain_, wonder));
        wonderPlace_ = wonder.place;
        std::ranges::copy_if(wonderSolids_, std::back_inserter(solids), [&](const Solid& solid) {
            return solid.distanceTo(fromVector(square.middle())) < solidSquare;
        });
    }
    return solids;
}

Solids::Solids(Terrain terrain) : terrain_(std::move(terrain)), squares_(16) {}

const std::vector<Solid>& Solids::around(glm::dvec2 place) const {
    const Cell cell = cellAt({place.x, place.y}, solidSquare);
    Square& square = squares_[static_cast<std::size_t>((cell.j & 3) * 4 + (cell.i & 3))];
    if (square.cell != cell) square = {cell, solidsOfSquare(cell)};
    found_.clear();
    const auto isNear = [&](const Solid& solid) { return solid.distanceTo(place) < 1; };
    std::ranges::copy_if(square.solids, std::back_inserter(found_), isNear);
    std::ranges::copy_if(extra_, std::back_inserter(found_), isNear);
    return found_;
}

}  // namespace ridgeline::game
