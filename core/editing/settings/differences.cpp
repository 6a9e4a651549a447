#include "core/editing/settings/differences.h"

#include "core/settings/access.h"

namespace twoshot {

std::vector<Difference> differencesBetween(const Asset& first, const Asset& second) {
    std::vector<Difference> differences;
    const auto compare = [&](const std::string& pointer, const Located& place) {
        const bool isValue =
            !std::holds_alternative<Record>(place.field) && !std::holds_alternative<ListField>(place.field);
        if (!isValue || pointer == "/name" || pointer == "/description" || pointer == basedOnPointer ||
            std::ranges::count(differences, pointer, &Difference::pointer) > 0) {
            return;
        }
        const auto valueIn = [&](const Asset& asset) { return valueAt(settingsOf(asset), pointer).value_or(Json()); };
        const auto shownIn = [&](const Asset& asset) {
            return appliesAt(settingsOf(asset), pointer) ? valueIn(asset) : Json();
        };
        if (valueIn(first) != valueIn(second) && shownIn(first) != shownIn(second)) {
            differences.push_back({pointer, place.setting, shownIn(first), shownIn(second)});
        }
    };
    forEachSetting(*settingsOf(first), compare);
    forEachSetting(*settingsOf(second), compare);
    return differences;
}

} // namespace twoshot
