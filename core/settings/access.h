#pragma once

#include "core/base/issue.h"
#include "core/settings/setting.h"

#include <functional>

// Settings by JSON pointer, such as /limits/comeRound or /keys/2/position/0.
namespace twoshot {

struct Located {
    /// For a list's row or a vector's component, the setting of the whole.
    const Setting* setting;
    Record owner;
    Field field;
};

std::optional<Located> locate(Record root, std::string_view pointer);

/// Empty when there is no such setting.
std::optional<Json> valueAt(RecordView root, std::string_view pointer);

/// 0 when there is no such list.
std::size_t rowCountAt(RecordView root, std::string_view list);

/// Whether the setting exists and, with every group above it, has an effect as the other settings stand.
bool appliesAt(RecordView root, std::string_view pointer);

/// Writes a value of the right type, or says why not. Ranges and rules are the caller's to check.
Issues writeValueAt(Record root, std::string_view pointer, const Json& value);

/// Calls `visit` with the pointer of every setting, in every row of every list.
void forEachSetting(Record root, const std::function<void(const std::string&, const Located&)>& visit);

} // namespace twoshot
