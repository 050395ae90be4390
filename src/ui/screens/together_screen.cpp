#include "ui/screens/together_screen.hpp"

#include <fmt/format.h>

#include <ranges>

#include "ui/hud/company_hud.hpp"
#include "ui/panel/world_form.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

using requests::Share;

void showAlone(Form& form, UiState& ui, const Status& status) {
    paragraph("Wander, build and climb with friends. One of you hosts, and sends the others an invite.",
              ems(paragraphEms));
    game::Settings settings = status.game->settings();
    if (form.field({"Your name", "What the others call you"}, settings.name)) {
        try {
            settings.name = game::checkedWords("a name", settings.name, game::longestPlayerName);
            ui.send(game::commands::ChangeSettings{settings});
        } catch (const InputError& error) {
            ui.notices.add(error.what(), game::Notice::Kind::trouble);
        }
    }
    if (form.button({"Host this world", "Opens a port, and gives you an invite"})) ui.send(Share{Share::Kind::host});
    ImGui::SameLine();
    if (form.button({"Paste an invite", "Joins the friend whose invite is on the clipboard. Ctrl+V"})) pasteCode(ui);
}

void showHosting(Form& form, UiState& ui, const Status& status) {
    const std::string& invite = status.sharing.invite;
    dimText("You are hosting at " + invite.substr(0, invite.rfind('/')));
    if (form.button({"Copy the invite", "Anyone who has it can join"})) {
        ImGui::SetClipboardText(invite.c_str());
        ui.notices.addOnScreen("The invite is on the clipboard");
    }
    ImGui::SameLine();
    if (form.button({"Renew it", "The old one stops working. Those who are here stay"}))
        ui.send(Share{Share::Kind::renewInvite});
    if (bool allowed = status.game->company().guestsEdit; form.toggle({"Guests may shape the land"}, allowed))
        ui.send(Share{allowed ? Share::Kind::allowEdits : Share::Kind::forbidEdits});
}

void showCompanion(Form& form, UiState& ui, const Status& status, game::PlayerNumber number,
                   const game::Companion& companion) {
    constexpr double apart = 2.5;  // Metres.
    const std::optional<game::Character>& body = companion.body;
    ImGui::PushID(static_cast<int>(number));
    if (form.button({"Go to"}, body && status.game->freedoms().travelAnywhere)) {
        ui.send(game::commands::Travel{withinWorld(flat(body->feet) + apart * rightOf(body->heading))});
        ui.screen = Screen::none;
    }
    if (!status.game->company().isGuest()) {
        ImGui::SameLine();
        if (form.button({"Remove", "The invite is renewed too, so that they cannot come back"}))
            ui.send(Share{Share::Kind::remove, number});
    }
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text, markColourOf(number));
    text(companion.profile.name + (body ? "  ·  " + distanceText(glm::distance(flat(body->feet), status.here())) : ""));
    ImGui::PopStyleColor();
    ImGui::PopID();
}

}  // namespace

void showTogether(Form& form, UiState& ui, const Status& status) {
    using enum game::Company::Role;
    const game::Company& company = status.game->company();
    title("Together");
    if (company.role == alone && !status.sharing.isDialling) {
        showAlone(form, ui, status);
        return;
    }
    if (company.role == host) showHosting(form, ui, status);
    if (status.sharing.isDialling) dimText("Trying to reach the host…");
    if (company.role != alone)
        caption(fmt::format("You are {}. Others here: {}", company.ownName, company.companions.size()));
    for (const auto& [number, companion] : company.companions) showCompanion(form, ui, status, number, companion);
    ImGui::Spacing();
    dimText(fmt::format("{} chats, {} chirps, and {} marks the land.", status.label(input::Action::chat),
                        status.label(input::Action::chirp), status.label(input::Action::mark)));
    if (form.button(
            {company.role == host ? "Stop hosting" : "Leave", "Everyone plays on in their own copy of the world"}))
        ui.send(Share{Share::Kind::leave});
}

void ChatCard::show(Form& form, UiState& ui, const Status& status, bool wasOpened) {
    constexpr std::ptrdiff_t mostShown = 10;
    const std::deque<game::ChatLine>& chat = status.game->company().chat;
    for (const game::ChatLine& line :
         chat | std::views::drop(std::max(std::ssize(chat) - mostShown, std::ptrdiff_t{0}))) {
        ImGui::PushStyleColor(ImGuiCol_Text, markColourOf(line.from));
        paragraph(line.name + ": " + line.words, ems(paragraphEms));
        ImGui::PopStyleColor();
    }
    if (wasOpened) form.focusNext(Form::Typing::begins);
    const Form::LineEnd end = form.line({"Say"}, typed_);
    if (end == Form::LineEnd::entered) ui.send(game::commands::Say{std::exchange(typed_, {})});
    if (end != Form::LineEnd::none) ui.screen = Screen::none;
}

}  // namespace ridgeline::ui
