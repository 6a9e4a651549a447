#include "core/evaluator/lockon/lock_report.h"

namespace twoshot {

void describeLock(Frame& frame, const Lock* lock, const View& view, const Tick& now) {
    const Vec3 player = now.player();
    frame.playerSpot = view.spotOf(player);
    frame.target = frame.companion = std::nullopt;
    frame.facing.reset();
    frame.facingYaw.reset();
    frame.targetName = frame.pointName = {};
    if (!lock) {
        frame.targetPoint = 0;
        frame.targetSpot = frame.middleSpot = std::nullopt;
        frame.wanted.reset();
        frame.preset = {};
        frame.group = {};
        return;
    }

    const auto& [id, point] = lock->target();
    (lock->isConversation() ? frame.companion : frame.target) = id;
    frame.targetPoint = point;
    frame.targetSpot = view.spotOf(lock->targetPoint());
    frame.middleSpot = view.spotOf((player + lock->targetPoint()) / 2.0);
    frame.wanted = lock->framer().output().wanted;
    frame.preset = lock->framer().preset();
    frame.group = lock->framer().group();
    if (const Actor* actor = now.scene.find(id)) {
        frame.targetName = actor->name;
        if (point > 0 && point <= actor->lockPoints.size()) {
            frame.pointName = actor->lockPoints[point - 1].name;
        }
    }
    if (const CharacterFacing& character = lock->settings().camera.character; character.enabled) {
        frame.facing = character.faces;
        if (character.faces != Facing::Movement) {
            frame.facingYaw = character.faces == Facing::Aim ? frame.camera.pose.rotation.yaw
                                                             : rotationAlong(lock->targetPoint() - player).yaw;
        }
    }
}

} // namespace twoshot
