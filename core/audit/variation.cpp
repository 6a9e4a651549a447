#include "core/audit/variation.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/base/numbers.h"

#include <random>

namespace twoshot {

Variation variationOf(std::uint64_t seed, std::uint64_t number) {
    if (number == 0) {
        return {};
    }
    // The standard's distributions differ between libraries, and its engines do not.
    std::seed_seq seeds{seed, seed >> 32U, number, number >> 32U};
    std::mt19937 dice(seeds);
    const auto between = [&](double low, double high, int decimals) {
        return roundTo(lerp(low, high, static_cast<double>(dice()) / std::mt19937::max()), decimals);
    };
    constexpr std::array aspects{wideAspect, 16.0 / 10, 21.0 / 9, 4.0 / 3};
    return {between(0.75, 1.3, 2), between(0.75, 1.3, 2), between(-180, 180, 0), between(-25, 25, 0),
            aspects[dice() % aspects.size()]};
}

Fight varied(Fight fight, const Variation& variation) {
    const auto retime = [&](double& time) {
        time = variation.speed == 1 ? time : validTime.clamped(roundTo(time / variation.speed, 6));
    };
    const Shift turn{.turn = variation.heading};

    fight.aspect = variation.aspect.value_or(fight.aspect);
    retime(fight.duration);
    std::ranges::for_each(fight.events, retime, &FightEvent::time);
    std::ranges::for_each(fight.pairedActions, retime, &PairedAction::time);
    std::ranges::for_each(fight.frameOfReference, retime, &ReferencePoint::time);
    shiftCast(fight, turn);
    for (FightActor& actor : fight.actors) {
        std::ranges::for_each(actor.path, retime, &PathPoint::time);
        std::ranges::for_each(actor.actions, retime, &ActorAction::time);
        std::ranges::for_each(actor.clips, retime, &PlayedClip::time);
        if (actor.id == playerId) {
            actor.path.front().yaw += variation.openingTurn;
        } else {
            grow(actor, variation.size);
        }
    }
    for (Wall& wall : fight.walls) {
        turn.apply(wall.center, wall.yaw);
    }
    for (Volume& volume : fight.volumes) {
        turn.apply(volume.center, volume.yaw);
    }
    turn.apply(fight.level.position, fight.level.yaw);
    return fight;
}

void Shift::apply(Vec3& place, double& yaw) const {
    if (turn != 0 || from != to) {
        const Vec3 moved = to + axesOf({.yaw = turn}).toWorld(place - from);
        place = {roundTo(moved.x, 3), roundTo(moved.y, 3), roundTo(moved.z, 3)};
        yaw = wrapDegrees(yaw + turn);
    }
}

void shiftCast(Fight& fight, const Shift& shift) {
    for (FightActor& actor : fight.actors) {
        actor.path.resize(std::max<std::size_t>(actor.path.size(), 1));
        for (PathPoint& point : actor.path) {
            shift.apply(point.position, point.yaw);
        }
    }
    for (FightEvent& event : fight.events) {
        if (playsShot(event) && event.reference.actor.empty()) {
            shift.apply(event.reference.position, event.reference.rotation.yaw);
        }
    }
    for (PairedAction& action : fight.pairedActions) {
        if (action.anchor.actor.empty()) {
            shift.apply(action.anchor.position, action.anchor.yaw);
        }
    }
}

void grow(FightActor& actor, double size) {
    if (size == 1) {
        return;
    }
    for (double* length : {&actor.height, &actor.radius, &actor.frameHeight}) {
        *length = roundTo(*length * size, 1);
    }
    for (LockPoint& point : actor.lockPoints) {
        point.offset = round(point.offset * size);
    }
    actor.model.scale *= hasModel(actor) ? size : 1;
}

} // namespace twoshot
