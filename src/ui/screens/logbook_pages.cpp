#include "ui/screens/logbook_pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/assert.hpp"
#include "io/thumbnail.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr int thumbnailSide = 192;
constexpr std::size_t photosOnPage = 6;

void showRumours(const game::Logbook& logbook) {
    bool any = false;
    for (const game::HeardRumour& rumour : std::views::reverse(logbook.rumours)) {
        if (logbook.wonderNamed(rumour.wonder) != nullptr) continue;
        if (!std::exchange(any, true)) caption("Rumours");
        paragraph("Word of " + rumour.words + '.', ImGui::GetContentRegionAvail().x);
    }
}

void showAnimals(const game::Logbook& logbook) {
    if (logbook.animals.empty()) return;
    const std::size_t animalKinds = models::figureNames.size() - 1;
    caption(fmt::format("Seen  ·  {} of {}", logbook.animals.size(), animalKinds));
    std::string names;
    for (const models::FigureKind kind : logbook.animals)
        names += fmt::format("{}{}", names.empty() ? "" : ", ", nameOf(kind));
    paragraph(names, ImGui::GetContentRegionAvail().x);
}

}  // namespace

void LogbookPages::showPhotos(Form& form, const std::vector<game::Photo>& photos, UiJobs& uiJobs) {
    RIDGELINE_ASSERT(!photos.empty());
    constexpr std::size_t cachedPages = 10;
    caption(fmt::format("Photos  ·  {}", photos.size()));
    const std::size_t pages = (photos.size() + photosOnPage - 1) / photosOnPage;
    page_ %= pages;
    if (thumbnails_.size() > cachedPages * photosOnPage) thumbnails_.clear();
    const float side = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    for (std::size_t i = page_ * photosOnPage; i < std::min(photos.size(), (page_ + 1) * photosOnPage); ++i) {
        const game::Photo& photo = photos[photos.size() - 1 - i];
        if (i % 3 != 0) ImGui::SameLine();
        const glm::vec2 corner = layoutCursor();
        ImGui::Dummy({side, side});
        const auto found = thumbnails_.find(photo.file);
        if (found == thumbnails_.end()) {
            uiJobs.request(hashOf(0, photo.file), [this, file = photo.file] {
                return [this, file, colours = io::thumbnailOf(file, glm::ivec2{thumbnailSide})] {
                    thumbnails_[file] =
                        colours.empty() ? std::nullopt : std::optional{render::Image{thumbnailSide, colours}};
                };
            });
        } else if (found->second) {
            ImGui::GetWindowDrawList()->AddImageRounded(textureOf(*found->second), im(corner), im(corner + side),
                                                        {0, 0}, {1, 1}, IM_COL32_WHITE, ems(0.3f));
        } else {
            drawText(corner + side / 2, "Not found", {.pivot = {0.5f, 0.5f}});
        }
        ImGui::PushClipRect(im(corner), im(corner + side), /*intersect_with_current_clip_rect=*/true);
        drawText(corner + glm::vec2{ems(0.3f), side - ems(0.2f)}, photo.caption, {.pivot = {0, 1}, .halo = slate});
        ImGui::PopClipRect();
        if (ImGui::IsItemHovered()) tooltip(photo.file);
    }
    if (pages > 1 && form.button({"Earlier photos"})) ++page_;
}

void LogbookPages::show(Form& form, UiState& ui, const Status& status, UiJobs& uiJobs) {
    const game::Logbook& logbook = status.journal().logbook;
    const auto row = [&](const std::string& name, std::string_view note, glm::dvec2 place) {
        if (form.entry(name, fmt::format("{}  ·  {}", note, distanceText(glm::distance(place, status.here())))))
            ui.toggle(Screen::map, place);
    };
    if (logbook.parcel) {
        caption("Parcel");
        row(logbook.parcel->to.name, "from " + logbook.parcel->from, game::flatOf(logbook.parcel->to));
    }
    showRumours(logbook);
    if (!logbook.wonders.empty()) caption(fmt::format("Wonders  ·  {}", logbook.wonders.size()));
    for (const game::FoundWonder& wonder : std::views::reverse(logbook.wonders))
        row(wonder.name, wonder.featherTaken ? "feather won" : "feather left", wonder.place);
    showAnimals(logbook);
    if (!logbook.courses.empty()) caption("Medals");
    for (const game::CourseRecord& record : logbook.courses) {
        row(record.summit.name,
            fmt::format("{}, {:.1f} s", game::medalNames.at(static_cast<std::size_t>(record.medal)), record.seconds),
            game::flatOf(record.summit));
    }
    if (!logbook.photos.empty()) showPhotos(form, logbook.photos, uiJobs);
}

}  // namespace ridgeline::ui
