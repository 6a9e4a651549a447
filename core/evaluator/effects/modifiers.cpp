#include "core/evaluator/effects/modifiers.h"

#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/evaluator/effects/effect_player.h"
#include "core/evaluator/effects/shake.h"
#include "core/evaluator/projection/keep_in_frame.h"
#include "core/evaluator/projection/spot_solve.h"

#include <utility>

namespace twoshot {
namespace {

using Memory = Modifiers::Memory;

/// The yaw and pitch of `rotation`, with the yaw unwrapped to lie nearest to that of `near`.
Vec2 turnOf(const Rotation& rotation, const Rotation& near) {
    return {unwrapNear(rotation.yaw, near.yaw), rotation.pitch};
}

void turn(Rotation& rotation, const Vec2& to) {
    rotation.yaw = wrapDegrees(to.x);
    rotation.pitch = to.y;
}

void holdWithinDeadZone(const Modifier& modifier, CameraPose& held, const Pose& given, const ModifierScene& scene) {
    const double aspect = scene.tick.aspect();
    held.pose = {given.position, held.pose.rotation, given.fieldOfView};
    const View view(held.pose, aspect);
    if (isWithin(view.spotOf(scene.subject), modifier.deadZone)) {
        return;
    }
    const Spot edge =
        nearestSpotWithin(view.lens(), view.axes().toLocal(scene.subject - view.eye()), modifier.deadZone);
    const Rotation goal = aimedAt(held.pose, {scene.subject, edge}, aspect).pose.rotation;
    Rotation& rotation = held.pose.rotation;
    turn(rotation, damped(turnOf(rotation, goal), turnOf(goal, goal), modifier.speed, scene.tick.seconds));
}

/// Applies a framing modifier to a camera at full weight.
CameraPose framed(const Modifier& modifier, Memory& memory, CameraPose camera, const ModifierScene& scene) {
    const double seconds = scene.tick.seconds;
    const double depth = std::max(View(camera.pose, 1).depthOf(scene.subject), nearPlane);
    if (!memory.held) {
        memory.held = {camera.pose, depth};
        memory.given = camera.pose;
    }
    CameraPose& held = *memory.held;
    const Pose before = std::exchange(memory.given, camera.pose);
    Pose& pose = camera.pose;
    if (modifier.kind == ModifierKind::DeadZone) {
        holdWithinDeadZone(modifier, held, pose, scene);
        turn(pose.rotation, turnOf(held.pose.rotation, pose.rotation));
    } else if (modifier.kind == ModifierKind::LookAt) {
        const Vec3 point = modifier.point + (modifier.looksAtSubject ? scene.subject : Vec3(0));
        pose = aimedAt(pose, {point, Spot(0)}, scene.tick.aspect()).pose;
    } else if (modifier.kind == ModifierKind::FocusPull) {
        camera.focus = held.focus = damped(held.focus, depth, modifier.speed, seconds);
        camera.inverseFStop = 1 / modifier.aperture;
    } else {
        pose.position = lagBehind(held.pose.position, before.position, pose.position, modifier.speed, seconds);
        turn(pose.rotation, lagBehind(turnOf(held.pose.rotation, pose.rotation), turnOf(before.rotation, pose.rotation),
                                      turnOf(pose.rotation, pose.rotation), modifier.turnSpeed, seconds));
        held.pose = pose;
    }
    return camera;
}

CameraPose weighted(CameraPose camera, const CameraPose& full, double weight) {
    Rotation& rotation = camera.pose.rotation;
    camera.pose.position = lerp(camera.pose.position, full.pose.position, weight);
    turn(rotation, lerp(turnOf(rotation, rotation), turnOf(full.pose.rotation, rotation), weight));
    camera.focus = lerp(camera.focus, full.focus, weight);
    camera.inverseFStop = lerp(camera.inverseFStop, full.inverseFStop, weight);
    return camera;
}

/// A critically damped response: an impulse of 1 peaks at 1 after 1 / `speed` seconds, and decays with no overshoot.
/// The integral is exact.
double impulseResponse(Memory& memory, double speed, double seconds) {
    const double decay = std::exp(-speed * seconds);
    memory.value = (memory.value + memory.drive * std::numbers::e * speed * seconds) * decay;
    memory.drive *= decay;
    return memory.value;
}

/// `landed` is the falling speed that the player lost in this tick.
void addEffect(const Modifier& modifier, Memory& memory, double weight, double landed, Pose& pose,
               const ModifierScene& scene) {
    const double seconds = scene.tick.seconds;
    const double pace = groundLength(scene.velocity);
    const auto following = [&](double goal) {
        return weight * (memory.value = damped(memory.value, goal, modifier.speed, seconds));
    };
    switch (modifier.kind) {
    case ModifierKind::SpeedKick:
        pose.fieldOfView += modifier.lensKick *
                            following(fractionOf(pace - modifier.fromSpeed, modifier.fullSpeed - modifier.fromSpeed));
        break;
    case ModifierKind::Zoom:
        pose.fieldOfView =
            fieldOfViewOf(focalLengthOf(pose.fieldOfView) * lerp(1.0, modifier.magnification, following(memory.drive)));
        break;
    case ModifierKind::Recoil:
        pose.rotation.pitch += modifier.angle * weight * impulseResponse(memory, modifier.speed, seconds);
        break;
    case ModifierKind::HeadBob:
        memory.phase += pace * seconds / modifier.stride;
        pose.position.z -=
            modifier.depth * std::pow(std::sin(memory.phase * std::numbers::pi), 2) *
            following(scene.isFirstPerson || !modifier.firstPersonOnly ? fractionOf(pace, modifier.fullSpeed) : 0);
        break;
    case ModifierKind::Lean:
        pose.rotation.roll +=
            modifier.angle *
            following(std::clamp(dot(scene.velocity, axesOf({.yaw = pose.rotation.yaw}).right) / modifier.fullSpeed,
                                 -1.0, 1.0));
        break;
    case ModifierKind::Landing:
        memory.drive = std::min(memory.drive + landed / modifier.fullSpeed, 1.0);
        pose.position.z -= modifier.depth * weight * impulseResponse(memory, modifier.speed, seconds);
        break;
    default:
        break;
    }
    pose.fieldOfView = std::clamp(pose.fieldOfView, 1.0, 179.0);
}

Vec2 shaken(const Modifier& modifier, Memory& memory, double seconds) {
    const double trauma = memory.drive = std::max(memory.drive - modifier.decay * seconds, 0.0);
    memory.phase += modifier.frequency * seconds;
    return trauma > 0 ? noiseTurnAt(memory.phase, static_cast<std::uint32_t>(modifier.seed)) *
                            (modifier.angle * trauma * trauma)
                      : Vec2(0);
}

} // namespace

/// Visits each modifier with its state and its weight: the view's first, then the director's.
template <class Visit>
void Modifiers::forEach(Visit visit) {
    for (const ModifierOwner owner : {ModifierOwner::View, ModifierOwner::ViewDirector}) {
        for (Set& set : m_sets) {
            for (std::size_t i = 0; set.rig && set.owner == owner && i < set.rig->modifiers.size(); ++i) {
                if (const Modifier& modifier = set.rig->modifiers[i]; modifier.owner == owner) {
                    visit(modifier, set.memories[i], modifier.weight * smoothstep(set.fraction));
                }
            }
        }
    }
}

void Modifiers::follow(const ActiveView& activeView, double blendTime) {
    for (Set& set : m_sets) {
        set.isWanted =
            set.rig && set.rig == (set.owner == ModifierOwner::View ? activeView.rig : activeView.base).asset;
    }
    want(activeView.rig.asset, ModifierOwner::View);
    want(activeView.base.asset, ModifierOwner::ViewDirector);
    m_blendTime = blendTime;
}

void Modifiers::cue(const CueModifiers& cue) {
    m_zoom = cue.kind == ModifierKind::Zoom ? cue.amount : m_zoom;
    forEach([&](const Modifier& modifier, Memory& memory, double /*weight*/) {
        if (modifier.kind == cue.kind) {
            const double sum = cue.amount + memory.drive;
            memory.drive = cue.kind == ModifierKind::Shake ? std::min(sum, 1.0) : sum;
        }
    });
}

void Modifiers::forget() {
    m_falling = 0;
    forEach([](const Modifier& /*modifier*/, Memory& memory, double /*weight*/) { memory.held.reset(); });
}

CameraPose Modifiers::applyTo(const CameraPose& camera, const ModifierScene& scene) {
    constexpr double restingTime = 0.4;
    const double seconds = scene.tick.seconds;
    for (Set& set : m_sets) {
        set.fraction = set.rig ? ramped(set.fraction, set.isWanted, m_blendTime, seconds) : 0;
        if (set.rig && !set.isWanted && set.fraction == 0) {
            set = {};
        }
    }
    m_lockFraction = ramped(m_lockFraction, scene.lockHasCamera, restingTime, seconds);
    const double falling = std::max(-scene.velocity.z, 0.0);
    const double landed = std::max(std::exchange(m_falling, falling) - falling, 0.0);

    m_shake = Vec2(0);
    if (std::ranges::none_of(m_sets, [](const Set& set) { return set.rig && !set.rig->modifiers.empty(); })) {
        return camera;
    }

    CameraPose result = camera;
    forEach([&](const Modifier& modifier, Memory& memory, double weight) {
        if (m_lockFraction == 1) {
            memory.held.reset();
        } else if (!isEffect(modifier.kind)) {
            result =
                weighted(result, framed(modifier, memory, result, scene), weight * (1 - smoothstep(m_lockFraction)));
        }
    });
    forEach([&](const Modifier& modifier, Memory& memory, double weight) {
        if (modifier.kind == ModifierKind::Shake) {
            m_shake += shaken(modifier, memory, scene.tick.realSeconds) * weight;
        } else if (isEffect(modifier.kind)) {
            memory.drive = modifier.kind == ModifierKind::Zoom ? m_zoom : memory.drive;
            addEffect(modifier, memory, weight * scene.tick.scene.input().options.motionScale, landed, result.pose,
                      scene);
        }
    });
    return result;
}

void Modifiers::want(const std::shared_ptr<const Rig>& rig, ModifierOwner owner) {
    if (rig && std::ranges::none_of(m_sets, [&](const Set& set) { return set.isWanted && set.owner == owner; })) {
        *std::ranges::min_element(m_sets, {}, [](const Set& set) { return std::pair(set.isWanted, set.fraction); }) = {
            rig, owner, true, 0, {}};
    }
}

} // namespace twoshot
