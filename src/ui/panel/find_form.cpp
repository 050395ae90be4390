#include "ui/panel/find_form.hpp"

#include <algorithm>

#include "ui/widgets/text_drawing.hpp"
#include "world/world_file.hpp"

namespace ridgeline::ui {

void FindForm::startSearch(UiState& ui, const Status& status) const {
    const std::vector<std::shared_ptr<const search::Find>>& earlier = status.search.finds;
    // Another search goes on past what the last one found.
    const std::uint64_t last = earlier.empty() ? status.game->world().recipe.seed() : earlier.back()->seed;
    search::Query query{
        .circle = {.radius = radius_}, .firstSeed = last + 1, .maxSeeds = 5000, .maxFinds = 9, .wantsPictures = true};
    try {
        query.conditions = search::conditionsFrom("Want", wish_);
        ui.send(query);
    } catch (const InputError& error) {
        ui.notices.add(error.what(), game::Notice::Kind::trouble);
    }
}

void FindForm::showFinds(Form& form, UiState& ui, const SearchStatus& search) {
    constexpr std::size_t columns = 3;
    constexpr float side = 6.2f;  // Ems.
    std::erase_if(pictures_, [&](const auto& held) { return std::ranges::count(search.finds, held.first) == 0; });
    for (std::size_t i = 0; i < search.finds.size(); ++i) {
        const search::Find& find = *search.finds[i];
        const render::Image& picture =
            pictures_.try_emplace(search.finds[i], search::picturePixels, find.picture).first->second;
        if (i % columns != 0) ImGui::SameLine();
        ImGui::BeginGroup();
        ImGui::Image(textureOf(picture), {ems(side), ems(side)});
        const bool clicked = ImGui::IsItemClicked();
        const std::string values = valuesText(find);
        tooltip(values);
        if (form.button({world::seedText(find.seed), values}, /*enabled=*/true, side) || clicked) {
            world::World world = search.world;
            world.recipe.setSeed(find.seed);
            ui.send(game::commands::Enter{{world, {.place = search.centre, .altitude = 400}}});
        }
        ImGui::EndGroup();
    }
}

void FindForm::show(Form& form, UiState& ui, const Status& status) {
    const SearchStatus& search = status.search;
    form.field({"Want",
                "Kinds of place: lake, river, waterfall, village, summit, beacon, arena.\n"
                "peak>1500 is in metres. land, meadow, forest, desert and snow are shares: desert>0.2"},
               wish_);
    form.slider({"Within", "Of the origin"}, radius_,
                {.low = 500, .high = search::maxSearchRadius, .step = logarithmicStep, .format = "%.0f m"});
    if (search.done) {
        if (form.progress({"Stop"}, search.done->share, search.done->text())) ui.send(requests::StopSearch{});
    } else {
        ImGui::SetCursorPosX(ems(nameColumnEms));
        if (form.button({"Search", "With the present sliders and edits"}, !status.game->world().heightmap))
            startSearch(ui, status);
    }
    if (!search.ending.empty()) dimText(search.ending);
    showFinds(form, ui, search);
}

}  // namespace ridgeline::ui
