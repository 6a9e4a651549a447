#pragma once

#include "core/assets/references.h"
#include "core/capi/twoshot.h"
#include "core/evaluator/types/frame.h"
#include "core/evaluator/types/input.h"

#include <memory>

struct TwoshotAsset {
    /// Shared with the cameras that use it, and changed only in place.
    std::shared_ptr<twoshot::Asset> asset;
    /// For a preset, the rig that it starts from.
    std::shared_ptr<const twoshot::Rig> rig = {};
    /// A rig's idle shot, or a shot's fallback.
    std::shared_ptr<const twoshot::Shot> namedShot = {};
    /// Null for one that the game loaded on its own.
    TwoshotLibrary* library = nullptr;
    /// For a shot of a library, the copy that cameras play. A sequence is linked to its shots there.
    std::shared_ptr<twoshot::Shot> played = {};
};

// Converts between the structs of twoshot.h and the evaluator's, and validates all that comes in.
namespace twoshot {

/// Whether it came from its defaults function.
template <class Struct>
bool isSized(const Struct* given) {
    return given && given->size == sizeof(Struct);
}

/// Null for a null array.
template <class Struct>
const Struct* elementOf(const Struct* array, std::size_t index) {
    return array ? array + index : nullptr;
}

/// Null when the asset is of another kind.
template <class Kind>
std::shared_ptr<const Kind> sharedAs(const TwoshotAsset& asset) {
    return sharedAs<Kind>(asset.asset);
}

/// Null when the asset is of another kind.
inline std::shared_ptr<const Shot> playedShotOf(const TwoshotAsset& asset) {
    return asset.played ? asset.played : sharedAs<Shot>(asset);
}

/// A null asset gives an empty preset. An asset of another kind gives nothing.
std::optional<Preset> presetFrom(const TwoshotAsset* asset);
std::optional<LoadedRig> rigFrom(const TwoshotAsset* asset);
std::optional<Rotation> rotationFrom(double pitch, double yaw, double roll);
std::optional<WorldView> viewFrom(const TwoshotView* view);

std::optional<Vec3> pointFrom(const double* coordinates);
std::optional<LoadedVolume> volumeFrom(const TwoshotVolume* volume);

inline std::optional<ActorId> idAt(const uint64_t* id) {
    return id ? std::optional(*id) : std::nullopt;
}

inline std::optional<double> unlessUnset(double number) {
    return number == TWOSHOT_UNSET ? std::nullopt : std::optional(number);
}

inline bool isUnsetOrIn(const Range& range, double number) {
    return range.contains(unlessUnset(number).value_or(range.min));
}

inline const char* orEmpty(const char* text) {
    return text ? text : "";
}

inline void writePoint(const Vec3& point, double* coordinates) {
    std::copy_n(&point.x, 3, coordinates);
}

/// It refers to the name.
inline TwoshotLockPoint lockPointOf(const std::string& name, const Vec3& offset) {
    return {sizeof(TwoshotLockPoint), name.c_str(), {offset.x, offset.y, offset.z}};
}

Issue missingFromLibrary(const std::string& pointer, const std::string& name);
/// Resolves the references between a library's assets again.
void followReferences(TwoshotLibrary& library);
/// For an asset of a library that has just been changed from `original`.
void followEdit(TwoshotAsset& edited, const Asset& original);

void writeFrame(const Frame& frame, bool cut, TwoshotFrame& out);

/// Each issue on a line, after `name`, which may be null.
void report(const Issues& issues, const char* name, char* message, std::size_t size);
/// As much as fits, always terminated. The buffer may be null.
void writeText(std::string_view text, char* buffer, std::size_t size);

} // namespace twoshot
