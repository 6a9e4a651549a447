#pragma once

#include "core/evaluator/blend.h"
#include "core/evaluator/shot/composing.h"

namespace twoshot {

/// What a shot's keys remember from one tick to the next. A fresh one makes everything snap.
struct ShotMemory {
    std::size_t segment = 0;
    /// The second is in use only in a segment that is mixed.
    std::array<ComposedMemory, 2> keys = {};
    RoundBlend blend = RoundBlend();
};

/// The camera of a valid shot at a time, `seconds` after the memory was last used.
ShotSolution solveShot(const Shot& shot, double time, const ShotScene& scene, ShotMemory& memory, double seconds);
/// The same with no past.
ShotSolution solveShot(const Shot& shot, double time, const ShotScene& scene = {});
/// The picture of one key on its own.
ShotSolution solveKey(const ShotKey& key, const ShotScene& scene);

/// The policy that a shot's lens follows on a screen, under a rig's.
inline AspectPolicy aspectPolicyOf(const Shot& shot, AspectPolicy rigs, double aspect) {
    return shot.keepsItsWidth && aspect < wideAspect ? AspectPolicy::KeepHorizontal : rigs;
}

/// The space that a key's points and angles are in.
inline ShotSpace spaceFor(const ShotKey& key, const ShotScene& scene) {
    return isPlaced(key) ? scene.space : scene.space.upright();
}

/// Whether the camera at a time may differ with the frames before it.
bool remembersAt(const Shot& shot, double time);

} // namespace twoshot
