#pragma once

#include "core/assets/asset.h"
#include "core/capi/twoshot.h"
#include "core/evaluator/input.h"

#include <memory>

struct TwoshotAsset {
    /// Shared with the cameras that use it, and changed only in place.
    std::shared_ptr<twoshot::Asset> asset;
};

// Between the structs of twoshot.h and the evaluator's. Whatever comes in is checked here.
namespace twoshot {

/// Every struct is still at its first size. One that grows must go on accepting that size.
template <class Struct>
bool isSized(const Struct* given) {
    return given && given->size >= sizeof(Struct);
}

std::optional<Vec3> pointFrom(const double* coordinates);
std::optional<Actor> actorFrom(const TwoshotActor* actor);

/// Fills `others`, which the input then refers to.
std::optional<Input> inputFrom(const TwoshotInput* input, std::vector<Actor>& others);

std::optional<PlayShot> playShotFrom(const Shot& shot, const TwoshotShotOptions* options);

void writeFrame(const Frame& frame, bool cut, TwoshotFrame& out);

} // namespace twoshot
