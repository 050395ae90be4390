// The cards for playing together: one to host, join and see who is here, and one for chat.
#pragma once

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

void showTogether(Form& form, UiState& ui, const Status& status);

class ChatCard {
public:
    void show(Form& form, UiState& ui, const Status& status, bool wasOpened);

private:
    std::string typed_;
};

}  // namespace ridgeline::ui
