#include "core/evaluator/rig/external_camera.h"

namespace twoshot {

/// The game's pose is for the end of the step. Earlier ticks move it back along the player's path.
void ExternalCamera::advance(const ViewTick& now) {
    const Input& input = now.tick.scene.input();
    if (input.externalView) {
        m_pose = *input.externalView;
        m_pose.position += now.player.feet - input.player.position;
    }
}

} // namespace twoshot
