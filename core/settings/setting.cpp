#include "core/settings/setting.h"

#include "core/base/numbers.h"

#include <algorithm>

namespace twoshot {

const Setting* Table::find(std::string_view key) const {
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found == settings.end() ? nullptr : &*found;
}

bool isAbsent(const Setting& setting, const Field& field) {
    const Record* group = setting.givenMeansOn ? std::get_if<Record>(&field) : nullptr;
    return group && group->table->isDefault(group->object);
}

std::string withUnit(std::string number, Unit unit) {
    switch (unit) {
    case Unit::Centimetres:
        return number.append(" cm");
    case Unit::Seconds:
        return number.append(" s");
    case Unit::Degrees:
    case Unit::LensAngle:
        return number.append("°");
    case Unit::DegreesPerSecond:
        return number.append("°/s");
    case Unit::CentimetresPerSecond:
        return number.append(" cm/s");
    case Unit::PerSecond:
        return number.append("/s");
    case Unit::Times:
        return number.append("×");
    case Unit::FStop:
        return "f/" + number;
    case Unit::None:
    case Unit::Count:
    case Unit::ScreenFraction:
        break;
    }
    return number;
}

std::string quantityText(double value, Unit unit) {
    return withUnit(shortestText(value), unit);
}

} // namespace twoshot
