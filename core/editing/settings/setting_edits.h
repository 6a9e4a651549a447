#pragma once

#include "core/assets/asset.h"
#include "core/editing/shot/shot_edit.h"

#include <map>

// The panel's edits, for any kind of asset. Each takes a valid asset, and returns a valid one or a refusal.
namespace twoshot {

/// The selected rows of each list, by the list's pointer. A list that is not named has its first row selected.
using Selection = std::map<std::string, Rows, std::less<>>;

constexpr std::string_view keysPointer = "/keys";
constexpr std::string_view eventsPointer = "/events";
constexpr std::string_view pairedActionsPointer = "/pairedActions";

struct Edit {
    Asset asset;
    /// The lists whose selection changes.
    Selection selection = {};
    std::optional<Phrase> refusal = {};
    std::optional<Phrase> remark = {};
    /// For the other assets that are edited with this one: the values that were given outright, whether or not that
    /// changed them here, and those that were handed back to the parent.
    std::vector<std::string> assigned = {};
    std::vector<std::string> reverted = {};
};

/// The edit's own refusal, or else the first error in the asset that it would make.
std::optional<Phrase> refusalOf(const Edit& edit, const Asset& original);

Edit editOf(ShotEdit shotEdit);

/// What an edit may need to know besides its asset.
struct EditContext {
    /// The paths that an event takes when it becomes one that needs an asset.
    std::string anyShot = {};
    std::string anyPreset = {};
    SceneAt sceneAt = emptyScene;
    double playhead = 0;
    /// A setting of one of these keys, other than its time, is set in all of them that have it.
    Rows selectedKeys = {};
    std::string anyRig = {};
};

/// Sets one setting, and updates whatever depends on it, such as the order of keys or the events that name an actor.
Edit setSetting(const Asset& asset, std::string_view pointer, const Json& value, const EditContext& context = {});

/// Adds a row to a list, after the row `after` and like it. One of a shot's tracks gets it at the playhead.
Edit addRow(const Asset& asset, std::string_view list, std::optional<std::size_t> after,
            const EditContext& context = {});

Edit removeRow(const Asset& asset, std::string_view list, std::size_t row);

/// A valid asset to start from.
Asset templateOf(AssetKind kind);

} // namespace twoshot
