#include "core/assets/inheritance.h"

#include "core/settings/access.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

/// These say which asset it is, and are never inherited.
constexpr std::array<std::string_view, 3> identityPointers{"/name", "/description", basedOnPointer};

void addLeaves(const Record& record, const std::string& group, std::vector<std::string>& pointers) {
    for (const Setting& setting : record.table->settings) {
        const Field field = setting.field(record.object);
        std::string pointer = childPointer(group, setting.key);
        if (const auto* inner = std::get_if<Record>(&field)) {
            addLeaves(*inner, pointer, pointers);
        } else if (std::ranges::count(identityPointers, pointer) == 0) {
            pointers.push_back(std::move(pointer));
        }
    }
}

Json valueIn(const Asset& asset, std::string_view pointer) {
    return valueAt(settingsOf(asset), pointer).value_or(Json());
}

/// The values of `base`, as the asset `child`.
Asset inNameOf(const Asset& child, Asset base) {
    for (const std::string_view pointer : identityPointers) {
        if (const std::optional<Json> value = valueAt(settingsOf(child), pointer)) {
            writeValueAt(settingsOf(base), pointer, *value);
        }
    }
    *lineageOf(base) = *lineageOf(child);
    *settingsOf(base).unknownKeys = *settingsOf(child)->unknownKeys;
    return base;
}

} // namespace

Lineage* lineageOf(Asset& asset) {
    if (auto* preset = std::get_if<LockOnPreset>(&asset)) {
        return &preset->basedOn;
    }
    auto* rig = std::get_if<Rig>(&asset);
    return rig ? &rig->basedOn : nullptr;
}

const Lineage* lineageOf(const Asset& asset) {
    return lineageOf(const_cast<Asset&>(asset));
}

bool isChild(const Asset& asset) {
    return lineageOf(asset) && !lineageOf(asset)->parent.empty();
}

std::vector<std::string> inheritablePointersOf(const Asset& asset) {
    std::vector<std::string> pointers;
    if (lineageOf(asset)) {
        addLeaves(*settingsOf(asset), "", pointers);
    }
    return pointers;
}

std::string_view inheritableAround(const Asset& asset, std::string_view pointer) {
    if (!lineageOf(asset) || std::ranges::count(identityPointers, pointer) > 0) {
        return {};
    }
    for (std::size_t end = 0; end < pointer.size();) {
        end = std::min(pointer.find('/', end + 1), pointer.size());
        const std::optional<Located> place = locate(*settingsOf(asset), pointer.substr(0, end));
        if (place && !std::holds_alternative<Record>(place->field)) {
            return pointer.substr(0, end);
        }
    }
    return {};
}

Inherited inheriting(const Asset& child, const Asset* parent) {
    Asset base = inNameOf(child, parent ? *parent : defaultAsset(kindOf(child)));
    Asset whole = base;
    for (const auto& [pointer, value] : lineageOf(child)->own) {
        writeValueAt(settingsOf(whole), pointer, value);
    }
    const Issues issues = checkAsset(whole);
    if (!firstError(issues)) {
        return {std::move(whole)};
    }
    for (const auto& [pointer, value] : lineageOf(child)->own) {
        setValue(base, pointer, value);
    }
    return {std::move(base), *firstError(issues)};
}

void restate(Asset& edited, const Asset& original, const Asset* parent) {
    if (!isChild(edited)) {
        edited = flattened(std::move(edited));
        return;
    }
    const Asset defaults = defaultAsset(kindOf(edited));
    const Asset& before = isChild(original) ? original : defaults;
    auto& own = lineageOf(edited)->own;
    for (const std::string& pointer : inheritablePointersOf(edited)) {
        Json value = valueIn(edited, pointer);
        if (value == valueIn(before, pointer)) {
            continue;
        }
        if (parent && value == valueIn(*parent, pointer)) {
            own.erase(pointer);
        } else {
            own[pointer] = std::move(value);
        }
    }
}

Asset flattened(Asset asset) {
    if (Lineage* lineage = lineageOf(asset)) {
        *lineage = {};
    }
    return asset;
}

bool stateTheSame(const Asset& first, const Asset& second) {
    if (kindOf(first) != kindOf(second) || !isChild(first) || !isChild(second)) {
        return first == second;
    }
    return inNameOf(first, second) == second;
}

Issue ringErrorOf(const Asset& child) {
    return errorAt(std::string(basedOnPointer),
                   uiText("Rules", "the parents from %1 on go round in a ring, or there are over %2 of them"),
                   {excerpt(lineageOf(child)->parent), std::to_string(maxGenerations)});
}

} // namespace twoshot
