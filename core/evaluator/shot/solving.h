#pragma once

#include "core/evaluator/blending/blend.h"
#include "core/evaluator/shot/blocks.h"
#include "core/evaluator/shot/composing.h"

namespace twoshot {

/// A shot's damping state between ticks. With a new one, everything snaps.
struct ShotMemory {
    std::size_t segment = 0;
    /// The second is in use only in a segment that is mixed.
    std::array<ComposedMemory, 2> keys = {};
    OrbitBlend blend = OrbitBlend();
    /// The time of the cut that began the block which all this is of.
    double since = 0;
};

/// The camera of a valid shot at a time, `seconds` after the memory was last used.
ShotSolution solveShot(const Shot& shot, double time, const ShotScene& scene, ShotMemory& memory, double seconds);
/// The same with no damping.
ShotSolution solveShot(const Shot& shot, double time, const ShotScene& scene = {});
/// The camera of one key on its own.
ShotSolution solveKey(const ShotKey& key, const ShotScene& scene);

/// The aspect policy for a shot, given the rig's.
inline AspectPolicy aspectPolicyOf(const Shot& shot, AspectPolicy rigs, double aspect) {
    return shot.keepsItsWidth && aspect < wideAspect ? AspectPolicy::KeepHorizontal : rigs;
}

/// The space that a key's points and angles are in.
inline ShotSpace spaceFor(const ShotKey& key, const ShotScene& scene) {
    return isPlaced(key) ? scene.space : scene.space.upright();
}

/// Whether the camera at a time may differ with the frames before it.
bool dependsOnHistoryAt(const Shot& shot, double time);

} // namespace twoshot
