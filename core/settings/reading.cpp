#include "core/settings/reading.h"

#include "core/base/json_writer.h"
#include "core/settings/checking.h"

#include <algorithm>
#include <array>

namespace twoshot {
namespace {

/// Where the unknown keys met while reading go.
struct UnknownKeySink {
    UnknownKeys* keys = nullptr;
    std::string group;
};

void readMembers(const Json::Object& members, Record record, const std::string& pointer, UnknownKeySink keeper,
                 Issues& issues);

bool namesFile(Reference reference) {
    constexpr std::array files{Reference::LockOn,    Reference::Shot,  Reference::AutoView, Reference::Rig,
                               Reference::Character, Reference::Model, Reference::Sound};
    return std::ranges::count(files, reference) > 0;
}

/// Reads one JSON value into a field of any kind.
struct FieldReader {
    const Json& json;
    const Setting& setting;
    const std::string& pointer;
    const UnknownKeySink& keeper;
    Issues& issues;

    /// Slot 1 is what the file holds; the others say what is allowed.
    void refuse(Text message, std::vector<std::string> allowed = {}) const {
        allowed.insert(allowed.begin(), excerpt(toLine(json)));
        issues.push_back(errorAt(pointer, message, std::move(allowed)));
    }

    template <class T, class Target>
    void take(const T* value, Target* target, Text refusal, std::vector<std::string> allowed = {}) const {
        if (value) {
            *target = *value;
        } else {
            refuse(refusal, std::move(allowed));
        }
    }

    template <class Target>
    void takeNumber(Target* target) const {
        if (const double* number = json.number()) {
            *target = *number;
        } else {
            refuse(uiText("Settings", "%1 is not a number; give one from %2 to %3"),
                   {quantityText(setting.range.min, setting.unit), quantityText(setting.range.max, setting.unit)});
        }
    }

    void operator()(bool* flag) const { take(json.flag(), flag, uiText("Settings", "%1 is neither true nor false")); }

    void operator()(std::string* text) const {
        take(json.text(), text, uiText("Settings", "%1 is not text; put it in double quotes"));
        // A path that was typed on Windows is kept in the form that every system reads.
        if (namesFile(setting.refersTo)) {
            std::ranges::replace(*text, '\\', '/');
        }
    }

    void operator()(double* number) const { takeNumber(number); }

    void operator()(OverrideField number) const {
        if (json.isNull()) {
            number->reset();
        } else {
            takeNumber(number);
        }
    }

    void operator()(VectorField components) const {
        const Json::Array* items = json.array();
        if (!items || items->size() != components.size()) {
            refuse(uiText("Settings", "%1 is not a list of %2 numbers"), {std::to_string(components.size())});
            return;
        }
        for (std::size_t i = 0; i < components.size(); ++i) {
            FieldReader{(*items)[i], setting, childPointer(pointer, i), keeper, issues}(&components[i]);
        }
    }

    void operator()(ChoiceField choice) const {
        const auto found = std::ranges::find_if(setting.options, [&](const Option& option) {
            return json.text() && equalIgnoringCase(option.key, *json.text());
        });
        if (found == setting.options.end()) {
            refuse(uiText("Settings", "%1 is not one of: %2"), {optionKeys(setting)});
        } else {
            *choice.index = static_cast<std::uint8_t>(found - setting.options.begin());
        }
    }

    void operator()(Record group) const {
        if (const Json::Object* members = json.object()) {
            if (setting.givenMeansOn) {
                *std::get<bool*>(group.table->settings.front().field(group.object)) = true;
            }
            readMembers(*members, group, pointer, {keeper.keys, childPointer(keeper.group, setting.key)}, issues);
        } else {
            refuse(uiText("Settings", "%1 is not a group of settings in { }"));
        }
    }

    void readPairs(const ListField& list, const Json::Object& pairs) const {
        list.refill(list.rows, pairs.size());
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto text = [&](std::size_t column) {
                return std::get<std::string*>(list.rowTable->settings[column].field(list.row(i).object));
            };
            *text(0) = pairs[i].key;
            FieldReader{pairs[i].value, setting, childPointer(pointer, excerpt(pairs[i].key)), keeper, issues}(text(1));
        }
    }

    void operator()(const ListField& list) const {
        if (setting.isKeyed && json.object()) {
            readPairs(list, *json.object());
            return;
        }
        const Json::Array* items = json.array();
        if (!items) {
            refuse(setting.isKeyed ? uiText("Settings", "%1 is not a group of names in { }")
                                   : uiText("Settings", "%1 is not a list in [ ]"));
            return;
        }
        if (static_cast<double>(items->size()) > setting.range.max) {
            issues.push_back(wrongRowCount(setting, pointer, items->size()));
            return;
        }
        list.refill(list.rows, items->size());
        for (std::size_t i = 0; i < items->size(); ++i) {
            const bool isBare = setting.isBare && !(*items)[i].object();
            const Setting& only = list.rowTable->settings.front();
            std::visit(FieldReader{(*items)[i], isBare ? only : setting, childPointer(pointer, i), keeper, issues},
                       isBare ? only.field(list.row(i).object) : Field(list.row(i)));
        }
    }
};

void readMembers(const Json::Object& members, Record record, const std::string& pointer, UnknownKeySink keeper,
                 Issues& issues) {
    if (record.unknownKeys) {
        keeper = {record.unknownKeys, ""};
    }
    for (const Json::Member& member : members) {
        if (const Setting* setting = record.table->find(member.key)) {
            std::visit(FieldReader{member.value, *setting, childPointer(pointer, member.key), keeper, issues},
                       setting->field(record.object));
        } else if (keeper.keys) {
            keeper.keys->push_back({keeper.group, member});
        } else {
            issues.push_back(
                errorAt(childPointer(pointer, member.key), uiText("Settings", "there is no such setting")));
        }
    }
    if (record.unknownKeys) {
        // One order whatever the file's, so that what is saved and loaded again compares equal.
        std::ranges::stable_sort(*record.unknownKeys, {}, &UnknownKey::group);
    }
}

} // namespace

void readRecord(const Json& json, Record record, Issues& issues) {
    readField(json, {}, record, "", issues);
}

void readField(const Json& json, const Setting& setting, const Field& field, const std::string& pointer,
               Issues& issues) {
    std::visit(FieldReader{json, setting, pointer, {}, issues}, field);
}

} // namespace twoshot
