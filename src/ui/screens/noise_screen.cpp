#include "ui/screens/noise_screen.hpp"

#include <algorithm>
#include <bit>

#include "core/hash.hpp"
#include "terrain/recipe/parameters.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr float controlsWidth = 17;  ///< Ems.

}  // namespace

void NoiseScreen::open(const Status& status) {
    settings_.centre = glm::round(status.here());
    if (openedOn_ == status.game->world().recipe) return;
    openedOn_ = settings_.recipe = status.game->world().recipe;
    seedWord_ = status.game->seedWord();
}

void NoiseScreen::close() {
    previewed_.reset();
    rows_ = {};
}

void NoiseScreen::showControls(const Status& status, std::optional<input::Action> menuKey) {
    ImGui::SetNextWindowPos({ems(0.7f), ems(0.7f)});
    ImGui::SetNextWindowSize({ems(controlsWidth), std::max(ems(4), displaySize().y - ems(1.4f))});
    ImGui::SetNextWindowBgAlpha(0);
    beginWindow("noise controls");
    form_.begin(menuKey, /*nameEms=*/6);
    title("Noise");
    ImGui::Spacing();
    Recipe& recipe = settings_.recipe;
    if (std::uint64_t seed = recipe.seed(); seed_.show(form_, /*spareEms=*/2.9f, seed, seedWord_)) recipe.setSeed(seed);
    for (const auto& [name, key] : {std::pair{"Octaves", "octaves"}, {"Sea level", "sea_level"}, {"Noise", "noise"}}) {
        showParameter(form_, {name}, *std::ranges::find(terrain::parameters(), key, &terrain::Parameter::key), recipe);
    }
    auto doublings = static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(settings_.resolution / 16)));
    form_.choice({"Resolution"}, doublings, std::array<std::string_view, 6>{"16", "32", "64", "128", "256", "512"});
    settings_.resolution = 16 << doublings;
    const auto& styles = map::mapStyleNames;
    std::size_t colours = settings_.colours ? static_cast<std::size_t>(*settings_.colours) + 1 : 0;
    form_.choice({"Colours"}, colours, std::array<std::string_view, 4>{"mixed", styles[0], styles[1], styles[2]});
    settings_.colours = colours > 0 ? std::optional{static_cast<map::MapStyle>(colours - 1)} : std::nullopt;
    form_.choice({"Show"}, page_, std::array<std::string_view, 4>{"all", "noises", "octaves", "stages"});
    form_.end();
    ImGui::Dummy({0, ems(0.6f)});
    dimText("Every picture follows these. The world itself stays as it is.");
    ImGui::Dummy({0, ems(0.6f)});
    dimText("Up and Down choose, Left and Right change, and " + status.label(input::Action::escape) + " goes back.");
    ImGui::End();
}

void NoiseScreen::request(UiJobs& uiJobs) {
    if (previewed_ != settings_) {
        previewed_ = settings_;
        rows_ = noisePreviewsOf(settings_);
        ++edition_;
    }
    // The longest out of date go first, so that all of them follow a drag.
    std::vector<std::tuple<std::uint64_t, std::size_t, std::size_t>> stale;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        pictures_.at(row).resize(rows_.at(row).previews.size());
        for (std::size_t i = 0; shows(row) && i < pictures_.at(row).size(); ++i) {
            if (pictures_.at(row)[i].edition != edition_) stale.emplace_back(pictures_.at(row)[i].edition, row, i);
        }
    }
    std::ranges::sort(stale);
    for (const auto& [age, previewRow, place] : stale) {
        constexpr std::size_t idsPerRow = 100;
        const std::uint64_t id = hashOf(0, "preview") + previewRow * idsPerRow + place;
        uiJobs.request(id, [this, row = previewRow, i = place, edition = edition_,
                            preview = rows_.at(previewRow).previews[place]] {
            const int side = preview.area.pixels;
            return [this, row, i, edition, side,
                    colours = map::paintMap(preview.terrain, preview.area, {0, side}, preview.look).colours] {
                const auto filter = side < 128 ? render::Image::Filter::blocky : render::Image::Filter::smooth;
                if (i < pictures_.at(row).size())
                    pictures_.at(row)[i] = {render::Image{side, colours, filter}, edition};
            };
        });
    }
}

float NoiseScreen::drawRow(std::size_t index, glm::vec2 corner, glm::vec2 room) const {
    const NoisePreviewRow& previewRow = rows_.at(index);
    drawText(corner, previewRow.title, {.colour = amber});
    // The note goes under the title if it does not fit beside it, and shrinks if it does not fit there.
    const float indent = textSize(previewRow.title).x + ems(0.8f);
    const glm::vec2 notePlace =
        indent + textSize(previewRow.note).x <= room.x ? glm::vec2{indent, 0} : glm::vec2{0, ems(1.1f)};
    const auto scaleToFit = [](std::string_view words, float width) {
        return std::min(1.0f, width / (textSize(words).x + 1));
    };
    drawText(corner + notePlace, previewRow.note,
             {.colour = ImGui::GetColorU32(ImGuiCol_TextDisabled), .scale = scaleToFit(previewRow.note, room.x)});
    const float heading = notePlace.y + ems(1.5f);
    const glm::vec2 gap{ems(0.4f), ems(1.7f)};
    const int count = static_cast<int>(previewRow.previews.size());
    int columns = count;
    float side = ems(1);
    for (int across = count; across > 0; --across) {
        const glm::vec2 fit =
            (room + glm::vec2{gap.x, -heading}) / glm::vec2{across, (count + across - 1) / across} - gap;
        if (std::min(fit.x, fit.y) <= side + 1) continue;
        side = std::floor(std::min(fit.x, fit.y));
        columns = across;
    }
    const bool captionsFit = std::ranges::all_of(previewRow.previews, [&](const auto& each) {
        return textSize(each.caption).x <= side || each.caption.find("  ") == std::string::npos;
    });
    float bottom = 0;
    for (int i = 0; i < count; ++i) {
        const glm::vec2 from =
            glm::floor(corner + glm::vec2{0, heading} + glm::vec2{i % columns, i / columns} * (side + gap));
        const Picture& picture = pictures_.at(index).at(static_cast<std::size_t>(i));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(im(from), im(from + side), faded(paper, 0.06f));
        if (picture.image) list.AddImage(textureOf(*picture.image), im(from), im(from + side));
        const std::string& words = previewRow.previews.at(static_cast<std::size_t>(i)).caption;
        const std::string_view fitting = captionsFit ? words : std::string_view{words}.substr(0, words.find("  "));
        drawText(from + glm::vec2{0, side + ems(0.15f)}, fitting, {.scale = scaleToFit(fitting, side + gap.x / 2)});
        bottom = from.y + side + gap.y;
    }
    return bottom - corner.y;
}

void NoiseScreen::show(const Status& status, std::optional<input::Action> menuKey, UiJobs& uiJobs) {
    showControls(status, menuKey);
    request(uiJobs);
    beginBackdrop("noise", slate);
    glm::vec2 corner{ems(controlsWidth + 1.4f), ems(1.4f)};
    // The most that each row may take of the height that is left. Otherwise the first could fill it all.
    constexpr std::array shares{0.42f, 0.5f, 1.0f};
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const glm::vec2 room = (displaySize() - corner - ems(0.8f)) * glm::vec2{1, page_ == 0 ? shares.at(i) : 1};
        if (shows(i)) corner.y += drawRow(i, corner, room) + ems(0.5f);
    }
    endBackdrop();
}

}  // namespace ridgeline::ui
