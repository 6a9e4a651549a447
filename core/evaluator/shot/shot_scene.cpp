#include "core/evaluator/shot/shot_scene.h"

namespace twoshot {

std::optional<Body> ShotScene::localRole(std::string_view role) const {
    std::optional<Body> body = findRole(role);
    if (body) {
        const Pose local = space.upright().toLocal(Pose{body->feet, {.yaw = body->yaw}});
        body->feet = local.position;
        body->yaw = local.rotation.yaw;
    }
    return body;
}

} // namespace twoshot
