// The panel's search for a seed, with a picture of each find to click.
#pragma once

#include <map>

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

class FindForm {
public:
    void show(Form& form, UiState& ui, const Status& status);

private:
    void startSearch(UiState& ui, const Status& status) const;
    void showFinds(Form& form, UiState& ui, const SearchStatus& search);

    std::string wish_ = "peak>700 lake";
    double radius_ = search::Circle{}.radius;
    std::map<std::shared_ptr<const search::Find>, render::Image> pictures_;
};

}  // namespace ridgeline::ui
