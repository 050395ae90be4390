#include "terrain/hydrology/side_valleys.hpp"

#include <algorithm>
#include <bit>

namespace ridgeline::terrain {
namespace {

/// The parent's nodes sit at its even indices.
using Window = NodeWindow<Nodes::core, 2 * Nodes::margin>;

constexpr float minFall = 0.004f;     ///< Rise over run. Even a valley's floor sheds its water.
constexpr float cirqueShare = 0.6f;   ///< Of the valley heads that were under ice.
constexpr int lastSurveyedLevel = 3;  ///< Finer levels take their bedrock from their parents.

/// The edge of the parent's lattice that a new node halves.
struct Edge {
    int i;
    int j;
    Direction along;  ///< From the new node to `b`.
    const Node* a;
    const Node* b;
    std::uint64_t hash;

    /// The far corners of the triangles on either side.
    [[nodiscard]] const Node& corner(int side) const { return Window::beside(*a, turned(along, side), 2); }
    [[nodiscard]] bool isLink() const { return a->outlet == along; }
};

/// The butterfly scheme of Dyn, Levin and Gregory: a smooth surface through the parent's heights.
float smoothHeight(const Edge& edge, const Node& middle) {
    // A volcano's cone is known exactly, so only the rest is smoothed.
    const auto rest = [](const Node& node) { return node.height - node.cone; };
    float wings = 0;
    for (const int side : {-1, 1}) {
        wings += rest(Window::beside(*edge.a, turned(edge.along, 2 * side), 2)) +
                 rest(Window::beside(*edge.b, turned(edge.along, side), 2));
    }
    return (rest(*edge.a) + rest(*edge.b)) / 2 + (rest(edge.corner(-1)) + rest(edge.corner(1))) / 8 - wings / 16 +
           middle.cone;
}

float distanceBetween(const Node& a, const Node& b) { return static_cast<float>((a.place - b.place).length()); }

/// Shortens a nudge where the triangle that it enters is thin, so that valleys keep apart.
inline Vector withinTriangles(Vector nudge, const Edge& edge) {
    const Vector chord = edge.b->place - edge.a->place;
    const auto across = [&](Vector offset) { return chord.x * offset.z - chord.z * offset.x; };
    const double left = across(edge.corner(1).place - edge.a->place);
    const std::array sides{across(edge.corner(-1).place - edge.a->place), left};
    const double room = sides[across(nudge) * left > 0 ? 1 : 0];
    return nudge * std::min(1.0, std::abs(room) / (0.8 * (chord.x * chord.x + chord.z * chord.z) + 1e-9));
}

/// Whether two rivers run into one of the parent's nodes.
bool isMeeting(const Node& node) {
    int rivers = 0;
    for (Direction direction = 0; direction < directions; ++direction) {
        const Node& other = Window::beside(node, direction, 2);
        rivers += other.flow > 0 && other.outlet == turned(direction, 3) ? 1 : 0;
    }
    return rivers > 1;
}

/// How much of its margin a level needs. A finest tile's valleys read one node beyond it, and its rivers two, and each
/// coarser level must give the next one more.
int marginOf(const Geology& geology, int level) {
    const int finest = geology.finestLevel();
    return std::min(Nodes::margin, (geology.hasStreams(finest) ? 2 : 1) + finest - level);
}

class Refinement {
public:
    Refinement(const Geology& geology, int level, Cell tile, const Nodes& parent)
        : geology_(&geology), level_(level), spacing_(geology.spacing(level)), margin_(marginOf(geology, level)) {
        const int firstI = static_cast<int>(tile.i & 1) * Nodes::core / 2;
        const int firstJ = static_cast<int>(tile.j & 1) * Nodes::core / 2;
        for (int j = -Nodes::margin; j <= Nodes::core / 2 + Nodes::margin; ++j) {
            for (int i = -Nodes::margin; i <= Nodes::core / 2 + Nodes::margin; ++i)
                window_.at(2 * i, 2 * j) = parent.at(firstI + i, firstJ + j);
        }
        findEdges(tile);
    }

    Nodes grow() {
        for (const Edge& edge : edges_) place(edge);
        if (level_ <= lastSurveyedLevel) survey();
        for (const Edge& edge : edges_) {
            if (edge.isLink()) continueValley(edge);
        }
        // A new valley joins only what was there before it, so the order of these does not matter.
        std::vector<Node> heads;
        heads.reserve(edges_.size());
        for (const Edge& edge : edges_) {
            if (!edge.isLink() && isInside(edge)) heads.push_back(newValley(edge));
        }
        auto head = heads.begin();
        for (const Edge& edge : edges_) {
            if (edge.isLink()) {
                shortenLink(edge);
            } else if (isInside(edge)) {
                middleOf(edge) = *head++;
            }
        }
        Nodes nodes;
        for (int j = -Nodes::margin; j <= Nodes::core + Nodes::margin; ++j) {
            std::copy_n(&window_.at(-Nodes::margin, j), Nodes::core + 2 * Nodes::margin + 1,
                        &nodes.at(-Nodes::margin, j));
        }
        return nodes;
    }

private:
    [[nodiscard]] bool isInside(const Edge& edge) const {
        return std::min(edge.i, edge.j) >= -margin_ && std::max(edge.i, edge.j) <= Nodes::core + margin_;
    }

    Node& middleOf(const Edge& edge) { return window_.at(edge.i, edge.j); }

    /// Each runs the way that its water does, if it has any.
    void findEdges(Cell tile) {
        constexpr std::size_t widest = Nodes::core + 2 * Nodes::margin + 3;
        edges_.reserve(widest * widest);
        const int reach = margin_ + 1;
        for (int j = -reach; j <= Nodes::core + reach; ++j) {
            for (int i = -reach; i <= Nodes::core + reach; ++i) {
                if (i % 2 == 0 && j % 2 == 0) continue;
                auto along = static_cast<Direction>(j % 2 == 0 ? 0 : 1 + (i % 2 == 0 ? 0 : 1));
                const Node& middle = window_.at(i, j);
                if (Window::beside(middle, along).outlet == turned(along, 3)) along = turned(along, 3);
                edges_.push_back({i, j, along, &Window::beside(middle, along, -1), &Window::beside(middle, along),
                                  geology_->hash(level_, {tile.i * Nodes::core + i, tile.j * Nodes::core + j})});
            }
        }
    }

    /// Rivers swing from side to side on gentle ground, and run in smooth curves between those swings.
    [[nodiscard]] Vector riverBend(const Edge& edge) const {
        const Vector chord = edge.b->place - edge.a->place;
        // Rivers run straight into and out of a meeting, so that they cannot swing across each other.
        const bool parting = isMeeting(*edge.a);
        const bool meeting = isMeeting(*edge.b);
        const Vector leaving = parting ? chord.unit() : Window::heading(*edge.a, 2);
        const Vector arriving = meeting ? chord.unit() : Window::heading(*edge.b, 2);
        const Vector curve = (leaving - arriving) * (chord.length() / 8);
        // A meander is some twenty widths long.
        const double meander = std::clamp(30 * double{geology_->halfWidth(edge.a->flow)}, 130.0, 420.0) / spacing_;
        const double wander = double{signedFloat(edge.hash, 0)} * (0.12 + 0.1 * double{geology_->settings().warp});
        if (parting || meeting) return curve * 0.5 + chord.turned() * (meander < 0.15 ? wander * 0.7 : 0);
        if (meander >= 2.8 || level_ == geology_->finestLevel()) return curve * (meander < 5.6 ? 1.9 : 1.2);
        const bool gentle = double{edge.a->height - edge.b->height} < 0.02 * chord.length();
        if (meander < 1.4 || !gentle) return curve + chord.turned() * wander;
        // The two halves of a link of the level above swing opposite ways.
        const Cell start{edge.i - latticeSteps[edge.along].i, edge.j - latticeSteps[edge.along].j};
        const double side = start.i % 4 == 0 && start.j % 4 == 0 ? 1 : -1;
        return curve + chord.turned() * (side * (0.2 + 0.3 * double{unitFloat(edge.hash, 0)}));
    }

    void place(const Edge& edge) {
        const Vector chord = edge.b->place - edge.a->place;
        const Vector between = (edge.a->place + edge.b->place) * 0.5;
        Vector nudge;
        if (edge.isLink() && edge.a->flow > 0) {
            nudge = withinTriangles(riverBend(edge), edge);
        } else {
            // Leaning on the far corners, as in Loop's subdivision, keeps the triangles from growing thin.
            const Vector lean = ((edge.corner(-1).place - between) + (edge.corner(1).place - between)) * 0.125;
            const double wander =
                level_ < Geology::firstGullyLevel ? 0.09 + 0.045 * double{geology_->settings().warp} : 0.13;
            nudge = (chord.turned() * double{signedFloat(edge.hash, 0)} + chord * double{signedFloat(edge.hash, 1)}) *
                    wander;
            nudge = lean + withinTriangles(nudge, edge);
        }
        const double most = farthestNudge * spacing_;
        if (nudge.x * nudge.x + nudge.z * nudge.z > most * most) nudge = nudge.unit() * most;
        middleOf(edge) = {.place = between + nudge,
                          .uplift = (edge.a->uplift + edge.b->uplift) / 2,
                          .shore = (edge.a->shore + edge.b->shore) / 2};
        const bool byCone = level_ <= lastSurveyedLevel || edge.a->cone > 0 || edge.b->cone > 0;
        if (byCone && geology_->volcanoes().any()) middleOf(edge).cone = geology_->volcanoes().coneAt(between + nudge);
    }

    void survey() {
        std::vector<Vector> places;
        places.reserve(edges_.size());
        for (const Edge& edge : edges_) places.push_back(middleOf(edge).place);
        const std::vector<Geology::Bedrock> bedrock = geology_->bedrockAt(places);
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            middleOf(edges_[i]).uplift = bedrock[i].uplift;
            middleOf(edges_[i]).shore = bedrock[i].shore;
        }
    }

    /// How far water stays level about a node: across its lake, or where two rivers meet.
    [[nodiscard]] float calmAbout(const Node& node) const {
        return std::max(isMeeting(node) ? 30 + 5.5f * geology_->halfWidth(node.flow) : 0, node.pool * 1.1f + 80);
    }

    /// Metres of still water at the start and the end of a river's link.
    [[nodiscard]] std::pair<float, float> calmOn(const Edge& edge, float length) const {
        // Every lake and meeting has been made by the level after the last that has streams.
        if (edge.a->flow == 0 || (level_ > 1 && !geology_->hasStreams(level_ - 1)))
            return {edge.a->calmStart, edge.a->calmEnd};
        const auto calm = [&](const Node& node, float before) {
            return std::max(before, std::min(calmAbout(node), 0.48f * length));
        };
        return {calm(*edge.a, edge.a->calmStart), calm(*edge.b, edge.a->calmEnd)};
    }

    static void flood(Node& node, const Node& from, float cost) {
        if (from.pool <= 0 || from.pool - cost <= node.pool) return;
        node.pool = from.pool - cost;
        node.lakeLevel = from.lakeLevel;
    }

    void continueValley(const Edge& edge) {
        const Node& a = *edge.a;
        const Node& b = *edge.b;
        Node& node = middleOf(edge);
        const float upper = distanceBetween(a, node);
        const float lower = distanceBetween(node, b);
        const float length = upper + lower;
        const auto [calmStart, calmEnd] = calmOn(edge, length);
        node.outlet = edge.along;
        node.flow = a.flow;
        node.calmStart = std::max(0.0f, calmStart - upper);
        node.calmEnd = std::min(calmEnd, lower);
        calms_.emplace_back(std::min(calmStart, upper), std::max(0.0f, calmEnd - lower));
        node.apron = std::max(geology_->floorWidth(node.flow, node.uplift), b.apron - lower);
        // A lake lies along its river, and reaches only a little way up a side valley.
        const float cost = a.flow > 0 ? 1 : 2.2f;
        flood(node, a, upper * cost);
        flood(node, b, lower * cost);

        float ahead = fallAhead(upper / length, length, calmStart, calmEnd);
        if (b.apron > a.apron + 1) {
            // A side valley crosses the floor of the main one before it climbs.
            const float floor = std::min(b.apron - a.apron, length);
            ahead =
                std::min(ahead, (std::max(0.0f, lower - floor) + 0.03f * lower) / (length - floor + 0.03f * length));
        }
        // Valleys steepen toward their heads, and mountain streams come down in steps.
        const bool torrent = a.flow > 0 && a.height - b.height > 0.08f * length && spacing_ < 200;
        const float steps = torrent ? 1.3f : 0.25f;
        // Erosion gives a valley that sag by itself.
        const float sag = spacing_ > 300 ? 0.3f * (1 - geology_->weathered()) - hanging(edge) : 0;
        ahead += ahead * (1 - ahead) * std::clamp(signedFloat(edge.hash, 2) * steps - sag, -0.95f, 0.95f);
        if (isOnHardBed(edge, length) && ahead > 0.2f && ahead < 0.8f)
            ahead = signedFloat(edge.hash, 2) > 0 ? 0.94f : 0.06f;
        // A valley follows a cone's curve, but still water stays level.
        const float onCone = ahead > 0 && ahead < 1 ? (node.cone - b.cone) - (a.cone - b.cone) * ahead : 0;
        node.height = b.height + (a.height - b.height) * ahead + onCone;
        const float rugged = geology_->ruggedness(level_, node);
        if (a.flow == 0 && b.apron == 0 && rugged < 1) {
            node.height += (smoothHeight(edge, node) - node.height) * (1 - rugged);
        }
        node.height = std::clamp(node.pool > 0 ? node.lakeLevel : node.height, b.height, a.height);
        if (node.height != node.lakeLevel) node.pool = std::min(node.pool, 0.0f);
        makeTarn(edge, std::min(upper, lower));
    }

    /// Whether a river's fall gathers into one half of its link. Level after level, that makes a waterfall.
    [[nodiscard]] bool isOnHardBed(const Edge& edge, float length) const {
        const float strata = geology_->settings().strata;
        if (strata == 0 || edge.a->flow == 0 || edge.a->cone > 0 || spacing_ > 200) return false;
        const float slope = (edge.a->height - edge.b->height) / length;
        const float fall = edge.a->height - edge.b->height;
        return fall < 60 && slope > 0.04f && unitFloat(edge.hash, 1) < strata * (spacing_ > 100 ? 0.5f : slope * 12);
    }

    /// Ice cut a main valley deeper than its branches, which keep their height almost to its edge.
    [[nodiscard]] float hanging(const Edge& edge) const {
        if (geology_->settings().glaciers == 0 || edge.b->apron <= edge.a->apron + 1) return 0;
        return 0.7f * glaciationOfValley(geology_->settings(), edge.a->uplift);
    }

    /// A level floor at a valley's head, with a tarn on it if a stream rises there.
    void makeCirque(Node& head, std::uint64_t hash) const {
        const Settings& settings = geology_->settings();
        if (settings.glaciers == 0 || spacing_ < 450 || spacing_ > 2000 || head.pool != noLake || head.apron > 0 ||
            head.cone > 0)
            return;
        if (unitFloat(hash, 3) >= cirqueShare * glaciationAtHeight(settings, head.height)) return;
        head.apron = std::min(0.16f * static_cast<float>(spacing_), 170.0f);
        if (head.flow == 0) return;
        head.pool = head.apron * 0.7f;
        head.lakeLevel = head.height;
    }

    void makeTarn(const Edge& edge, float room) {
        Node& node = middleOf(edge);
        const bool gentle = edge.a->height - edge.b->height < 0.3f * room;
        const bool clear = edge.a->pool == noLake && edge.b->pool == noLake && edge.corner(-1).pool == noLake &&
                           edge.corner(1).pool == noLake;
        if (node.flow == 0 || !geology_->hasStreams(level_) || !gentle || !clear || node.height < 3) return;
        if (unitFloat(edge.hash, 3) >= geology_->settings().lakes * 0.3f) return;
        node.pool = std::min(room, static_cast<float>(spacing_)) * (0.2f + 0.16f * unitFloat(edge.hash, 1));
        node.lakeLevel = node.height;
    }

    void shortenLink(const Edge& edge) {
        Node& start = window_.at(edge.i - static_cast<int>(latticeSteps[edge.along].i),
                                 edge.j - static_cast<int>(latticeSteps[edge.along].j));
        std::tie(start.calmStart, start.calmEnd) = calms_[shortened_++];
    }

    [[nodiscard]] Node newValley(const Edge& edge) const {
        const Node& middle = window_.at(edge.i, edge.j);
        Node node = middle;
        const float rugged = geology_->ruggedness(level_, node);
        const float variation = (level_ <= 3 ? 0.25f : 0.14f) * geology_->settings().gain / 0.46f;
        const float climb = geology_->climb(level_, node) * std::max(0.1f, 1 + variation * signedFloat(edge.hash, 2));
        const bool streams = geology_->hasStreams(level_) && node.cone <= geology_->volcanoes().dryAbove();
        const std::uint64_t hash = mixBits(edge.hash);
        float least = 1e9f;
        float nearest = 1e9f;
        float riverBeside = noLake;
        // The parents, and those neighbours that lie on a link. Listing them first saves six guesses at a branch.
        const unsigned parents = (1U << edge.along) | (1U << turned(edge.along, 3));
        unsigned joinable = parents;
        for (Direction direction = 0; direction < directions; ++direction)
            joinable |= (Window::beside(middle, direction).outlet != nowhere ? 1U : 0U) << direction;
        for (; joinable != 0; joinable &= joinable - 1) {
            const auto direction = static_cast<Direction>(std::countr_zero(joinable));
            const Node& other = Window::beside(middle, direction);
            const bool isParent = ((parents >> direction) & 1U) != 0;
            const float length = distanceBetween(node, other);
            if (length < nearest) riverBeside = other.flow > 0 ? other.height : noLake;
            nearest = std::min(nearest, length);
            const float chance = static_cast<float>((hash >> (8U * direction)) & 0xffU) / 255;
            const float height = other.height + minFall * length +
                                 climb * std::max(0.0f, length - std::max(other.apron, other.pool)) +
                                 std::max(0.0f, node.cone - other.cone);
            flood(node, other, length * (2 + node.uplift + 2.2f * chance));
            // Streams go by length and hash alone, so that a slider of height moves no river.
            const float cost =
                streams ? length * (0.6f + chance) * (other.flow > 0 ? 1.0f : 3.0f) * (isParent ? 1.4f : 1.0f)
                        : height + climb * length * 0.3f * chance;
            node.height = least == 1e9f ? height : std::min(node.height, height);
            node.outlet = cost < least ? direction : node.outlet;
            least = std::min(least, cost);
        }
        const Node& outlet = Window::beside(middle, node.outlet);
        const float length = distanceBetween(node, outlet);
        node.apron = std::max(0.0f, outlet.apron - length);
        const float smooth = rugged < 1 ? smoothHeight(edge, node) : (edge.a->height + edge.b->height) / 2;
        if (level_ >= Geology::firstGullyLevel && outlet.apron == 0 && outlet.pool <= 0)
            node.height = ribHeight(edge, middle, climb, node.height);
        if (node.cone > 0 && level_ >= Geology::firstGullyLevel) node.height = std::max(node.height, smooth);
        if (node.apron == 0)
            node.height = smooth + (std::max(node.height, smooth - 0.25f * climb * length) - smooth) * rugged;
        // No river is left perched on a spur above the land beside it, even once erosion has lowered that.
        const float bankShare = 0.1f + 0.45f * geology_->weathered();
        node.height = std::max({node.height, outlet.height + minFall * length,
                                riverBeside + bankShare * climb * std::max(0.0f, nearest - outlet.apron)});
        if (node.pool > 0) return floodedValley(middle, node);

        if (streams && outlet.flow > 0 && unitFloat(edge.hash, 3) < (level_ == 1 ? 0.95f : 0.6f) &&
            standsClear(middle, outlet)) {
            node.flow = std::min(outlet.flow, level_ == 1 ? 0.3f : 0.07f);
            // Erosion holds a stream where it is, so it is cut beforehand as deep as the dry valleys about it will be.
            node.height -= std::max(0.0f, node.height - outlet.height - minFall * length -
                                              std::max(0.0f, node.cone - outlet.cone)) *
                           0.15f * geology_->weathered();
        }
        makeCirque(node, hash);
        node.apron = std::max(node.apron, geology_->floorWidth(node.flow, node.uplift));
        return node;
    }

    /// An edge that runs down the slope carries on its gully or its rib, and one that runs across it gains a rib,
    /// up to the height that the node would have `risen` to as a valley of its own.
    [[nodiscard]] float ribHeight(const Edge& edge, const Node& middle, float climb, float risen) const {
        const Vector chord = edge.b->place - edge.a->place;
        const Vector across = edge.corner(1).place - edge.corner(-1).place;
        const auto squareLength = static_cast<float>(chord.x * chord.x + chord.z * chord.z) + 1;
        const float fall = edge.b->height - edge.a->height;
        const float sideFall = edge.corner(1).height - edge.corner(-1).height;
        const float along = fall * fall / squareLength;
        const float sideways =
            sideFall * sideFall / (static_cast<float>(across.x * across.x + across.z * across.z) + 1);
        const float downhill = along / (along + sideways + 0.12f * climb * climb + 1e-6f);

        // On the plane through the edge and its corners, wherever the node was nudged to.
        const Vector offset = middle.place - (edge.a->place + edge.b->place) * 0.5;
        const double area = chord.x * across.z - chord.z * across.x;
        const double share = area / (area * area + 1);
        const auto forward =
            static_cast<float>(std::clamp((offset.x * across.z - offset.z * across.x) * share, -0.3, 0.3));
        const auto aside = static_cast<float>(std::clamp((chord.x * offset.z - chord.z * offset.x) * share, -0.3, 0.3));
        const float plane = (edge.a->height + edge.b->height) / 2 + fall * forward + sideFall * aside;
        return plane + (risen - plane) * (1 - downhill) * std::max(1.0f, 0.4f + 0.6f * geology_->settings().erosion);
    }

    /// Whether a stream from `middle` would meet the rivers at `outlet` at a good angle, and start far from any other.
    static bool standsClear(const Node& middle, const Node& outlet) {
        const Vector stream = middle.place - outlet.place;
        for (Direction direction = 0; direction < directions; ++direction) {
            const Node& other = Window::beside(middle, direction);
            if (&other == &outlet || other.flow == 0) continue;
            const Vector river = other.place - outlet.place;
            const double closeness = (stream.x * river.x + stream.z * river.z) / (stream.length() * river.length());
            if (closeness > 0.68 || (other.place - middle.place).length() < 0.5 * stream.length()) return false;
        }
        return true;
    }

    /// A lake's bed drains into the lake.
    static Node floodedValley(const Node& middle, Node node) {
        for (Direction direction = 0; direction < directions; ++direction) {
            const Node& other = Window::beside(middle, direction);
            if (other.pool > 0 && other.lakeLevel == node.lakeLevel) node.outlet = direction;
        }
        node.height = node.lakeLevel;
        return node;
    }

    const Geology* geology_;
    int level_;
    double spacing_;
    int margin_;
    Window window_;
    std::vector<Edge> edges_;
    std::vector<std::pair<float, float>> calms_;  ///< For the upper half of each link, in the order of the edges.
    std::size_t shortened_ = 0;
};

}  // namespace

Nodes growSideValleys(const Geology& geology, int level, Cell tile, const Nodes& parent) {
    return Refinement{geology, level, tile, parent}.grow();
}

}  // namespace ridgeline::terrain
