// The features on the map, with the handles and the window that edit them.
#pragma once

#include "ui/screens/map_tiles.hpp"
#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

class MapFeatures {
public:
    /// Call it when the button goes down. It takes hold of the nearest handle in reach, and selects its feature.
    void grab(UiState& ui, const Status& status, const Projection& projection, glm::vec2 pointer);
    [[nodiscard]] bool holding() const { return held_.has_value(); }
    void drag(UiState& ui, const Status& status, glm::dvec2 place) const;
    void release() { held_.reset(); }

    /// Draws every feature, and the one being placed, into the current ImGui window.
    void draw(const UiState& ui, const Status& status, const Projection& projection, UiJobs& uiJobs);

    /// The kinds to place, and the selected feature's size. `top` is where the window may begin.
    void showWindow(UiState& ui, const Status& status, float top);

private:
    struct Handle {
        std::size_t feature;
        std::optional<std::size_t> point;  ///< Without one, it is the handle that sets the radius.
        glm::dvec2 offset{0};              ///< From the pointer, so that a click moves nothing.
    };

    void checkFeatures(const Terrain& terrain, UiJobs& uiJobs);
    [[nodiscard]] std::string_view problemOf(std::size_t feature) const;
    /// The field for the name of the feature at `index`, which is changed in `feature` once it is entered.
    void showName(std::size_t index, Feature& feature);
    void showSelected(UiState& ui, const Status& status, std::size_t index);

    std::optional<Handle> held_;
    std::optional<Terrain> checked_;
    std::vector<std::string> problems_;  ///< Why each feature of that land is left out, or nothing.
    std::pair<std::size_t, std::string>
        named_;  ///< The index and the name of the feature that `typedName_` began from.
    std::string typedName_;
    Form form_;
};

}  // namespace ridgeline::ui
