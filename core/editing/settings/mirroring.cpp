#include "core/editing/settings/mirroring.h"

#include "core/editing/shot/key_edits.h"

namespace twoshot {
namespace {

void mirror(LockOnPreset& preset) {
    for (double* across : {&preset.twoShot.playerSpot.x, &preset.twoShot.targetSpot.x, &preset.closeUp.playerSpot.x,
                           &preset.closeUp.targetSpot.x, &preset.camera.composition.lookingUp.x,
                           &preset.camera.composition.lookingDown.x}) {
        *across *= -1;
    }
}

void mirror(RigLayer& layer) {
    layer.socketOffset.value.y *= layer.socketOffset.mode == ChangeMode::Scale ? 1 : -1;
}

void mirror(Rig& rig) {
    ThirdPerson& arm = rig.thirdPerson;
    arm.yawLimits = {arm.yawLimits.enabled, -arm.yawLimits.maxYaw, -arm.yawLimits.minYaw};
    const std::array<std::vector<double*>, 5> ofEachView{
        {{&arm.socketOffset.y, &arm.lowPivot.y, &arm.highPivot.y},
         {&rig.firstPerson.eyeOffset.y},
         {&rig.fixed.position.y, &rig.fixed.targetOffset.y, &rig.fixed.rotation.yaw, &rig.fixed.rotation.roll},
         {&rig.rail.targetOffset.y},
         {&rig.topDown.yaw}}};
    for (double* across : ofEachView[static_cast<std::size_t>(rig.view)]) {
        *across *= -1;
    }
    for (RailPoint& point : rig.rail.points) {
        point.position.y *= rig.view == ViewKind::Rail ? -1 : 1;
    }
    for (RigState& state : rig.states) {
        mirror(state);
    }
    for (Modifier& modifier : rig.modifiers) {
        modifier.point.y *= -1;
    }
    rig.idle.driftRate *= rig.idle.enabled ? -1 : 1;
}

void mirror(AutoView& view) {
    view.autoView.viewAngle *= -1;
}

void mirror(Shot& shot) {
    for (std::size_t key = 0; key < shot.keys.size(); ++key) {
        shot.keys.edit(key) = mirrored(shot.keys[key]);
    }
    for (ShotBlock& block : shot.blocks) {
        for (std::vector<ShotKey>* trimmed : {&block.keysBefore, &block.keysAfter}) {
            std::ranges::transform(*trimmed, trimmed->begin(), [](const ShotKey& key) { return mirrored(key); });
        }
    }
    for (ValueKey<Keyed::Roll>& key : shot.rollKeys) {
        key.value = 0 - key.value;
    }
}

void mirror(Fight& fight) {
    const auto flip = [](Vec3& place, double& yaw) {
        place.y *= -1;
        yaw *= -1;
    };
    for (FightActor& actor : fight.actors) {
        for (PathPoint& point : actor.path) {
            flip(point.position, point.yaw);
        }
        for (LockPoint& point : actor.lockPoints) {
            point.offset.y *= -1;
        }
    }
    for (Wall& wall : fight.walls) {
        flip(wall.center, wall.yaw);
    }
    for (Volume& volume : fight.volumes) {
        flip(volume.center, volume.yaw);
    }
    for (PairedAction& action : fight.pairedActions) {
        flip(action.anchor.position, action.anchor.yaw);
        for (PairedRole& role : action.roles) {
            role.shot.lookOffset.y *= -1;
            mirror(role.layer);
        }
    }
    for (FightEvent& event : fight.events) {
        event.look.x *= -1;
        event.pan.x *= -1;
        event.pointer.x *= -1;
        event.steps *= event.kind == EventKind::TurnView ? -1 : 1;
        mirror(event.layer);
        if (playsShot(event)) {
            event.mirrored = !event.mirrored;
            flip(event.reference.position, event.reference.rotation.yaw);
            event.reference.rotation.roll *= -1;
        }
        if (event.kind == EventKind::CycleTarget && event.direction <= Direction::Right) {
            event.direction = event.direction == Direction::Left ? Direction::Right : Direction::Left;
        }
    }
}

/// The same character plays in a mirrored fight.
void mirror(Character& /*character*/) {}

} // namespace

Asset mirrored(Asset asset) {
    std::visit([](auto& ofKind) { mirror(ofKind); }, asset);
    return asset;
}

} // namespace twoshot
