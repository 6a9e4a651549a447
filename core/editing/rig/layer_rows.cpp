#include "core/editing/rig/layer_rows.h"

#include "core/base/numbers.h"

#include <algorithm>

namespace twoshot {

std::vector<std::string> tagsOf(const Rig& rig) {
    std::vector<std::string> tags;
    for (const RigState& state : rig.states) {
        for (const std::vector<GameplayTag>* list : {&state.requiredTags, &state.blockedTags}) {
            for (const GameplayTag& row : *list) {
                tags.insert(tags.end(), std::ranges::count(tags, row.tag) == 0 ? 1 : 0, row.tag);
            }
        }
    }
    return tags;
}

std::vector<LayerReport> layerRowsOf(const RigReport& report) {
    const std::vector<RigState>& states = report.activeView.rig.settings().states;
    std::vector<LayerReport> rows = report.layers;
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (std::ranges::count(report.layers, std::optional(i), &LayerReport::state) == 0) {
            rows.push_back({.label = states[i].label, .state = i, .priority = states[i].priority});
        }
    }
    std::ranges::stable_sort(
        rows, {}, [](const LayerReport& row) { return std::pair(row.priority, row.state.value_or(maxStates)); });
    return rows;
}

std::optional<std::size_t> setterOf(std::span<const LayerReport> rows, Layered which) {
    for (std::size_t row = rows.size(); row-- > 0;) {
        if (rows[row].changes[static_cast<std::size_t>(which)]) {
            return row;
        }
    }
    return std::nullopt;
}

std::string valueText(const RigValues& values, Layered which, const Rig& rig) {
    const std::array isUsed{hasArm(rig), hasView<ViewKind::ThirdPerson>(rig), isOnScreen(rig), true};
    const Vec3& offset = values.socketOffset;
    const std::array texts{wholeText(values.armLength),
                           wholeText(offset.x) + ", " + wholeText(offset.y) + ", " + wholeText(offset.z),
                           roundedText(values.tilt, 1) + "°", roundedText(values.fieldOfView, 1) + "°"};
    const auto column = static_cast<std::size_t>(which);
    return isUsed[column] ? texts[column] : "–";
}

} // namespace twoshot
