#include "core/fight/figures/body_pose.h"

#include "core/base/angles.h"
#include "core/fight/replay/paths.h"

namespace twoshot {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Rotation mixed(const Rotation& from, const Rotation& to, double fraction) {
    return {lerp(from.pitch, to.pitch, fraction), lerp(from.yaw, to.yaw, fraction), lerp(from.roll, to.roll, fraction)};
}

void blendTowards(BodyPose& pose, const BodyPose& goal, double fraction) {
    pose.hips = lerp(pose.hips, goal.hips, fraction);
    pose.lean = mixed(pose.lean, goal.lean, fraction);
    for (std::size_t side = 0; side < 2; ++side) {
        pose.ankles[side] = lerp(pose.ankles[side], goal.ankles[side], fraction);
        pose.hands[side] = lerp(pose.hands[side], goal.hands[side], fraction);
    }
    pose.sword = mixed(pose.sword, goal.sword, fraction);
    pose.tumble = lerp(pose.tumble, goal.tumble, fraction);
}

/// An envelope from 0 to 1 and back: it rises between the first two fractions, and falls between the last two.
double envelope(double fraction, double riseFrom, double riseTo, double fallFrom, double fallTo) {
    return smoothstep(riseFrom, riseTo, fraction) - smoothstep(fallFrom, fallTo, fraction);
}

/// Strides along `velocity` at a steady cadence, so that no history is needed. A planted foot keeps still.
BodyPose striding(const Vec3& velocity, double clock) {
    constexpr double cycleTime = 0.62;
    constexpr double longestStride = 92;
    constexpr double runningSpeed = 450;

    const double speed = length(velocity);
    const double effort = std::min(speed / runningSpeed, 1.0);
    const double plantedFraction = lerp(0.55, 0.32, effort);
    const Vec3 direction = speed > 0 ? velocity / speed : velocity;
    const Vec3 stride = direction * std::min(speed * cycleTime * plantedFraction, longestStride);

    BodyPose pose;
    for (std::size_t side = 0; side < 2; ++side) {
        const double cycles = clock / cycleTime + 0.5 * static_cast<double>(side);
        const double phase = cycles - std::floor(cycles);
        const double swing = std::max(phase - plantedFraction, 0.0) / (1 - plantedFraction);
        const double along = phase < plantedFraction ? 0.5 - phase / plantedFraction : smoothstep(swing) - 0.5;
        const double lift = std::sin(swing * std::numbers::pi) * lerp(7.0, 24.0, effort);
        // One foot leads in a strafe, so that the legs pass each other.
        const double outwards = side == 0 ? -1 : 1;
        pose.ankles[side] = Vec3(-9 * outwards * std::abs(direction.y), 12 * outwards, 7 + lift) + stride * along;
        pose.hands[side].x -= along * stride.x * (side == 0 ? 0.4 : 0.12);
    }
    pose.hips.z = 90 - 5 * effort + 2 * effort * std::cos(2 * fullTurn * clock / cycleTime);
    pose.lean = {.pitch = -5 - 11 * effort * direction.x, .roll = 6 * effort * direction.y};
    return pose;
}

BodyPose airborne() {
    return {.lean = {.pitch = -10},
            .ankles = {Vec3{16, -13, 42}, Vec3{-22, 13, 20}},
            .hands = {Vec3{8, -46, 36}, Vec3{14, 38, 52}},
            .sword = {.pitch = 70, .yaw = 20}};
}

void strike(BodyPose& pose, double fraction) {
    const BodyPose raised{.hips = {-6, 0, 90},
                          .lean = {.pitch = 4, .yaw = 30},
                          .ankles = pose.ankles,
                          .hands = {Vec3{30, -16, 36}, Vec3{4, 26, 84}},
                          .sword = {.pitch = 135, .yaw = -15}};
    const BodyPose followedThrough{.hips = {14, 0, 81},
                                   .lean = {.pitch = -20, .yaw = -22},
                                   .ankles = {Vec3{48, -14, 7}, Vec3{-30, 15, 7}},
                                   .hands = {Vec3{-14, -32, 10}, Vec3{50, 10, 32}},
                                   .sword = {.pitch = -4, .yaw = 6}};
    BodyPose swing = raised;
    blendTowards(swing, followedThrough, smoothstep(0.36, 0.56, fraction));
    blendTowards(pose, swing, envelope(fraction, 0, 0.32, 0.7, 1));
}

void roll(BodyPose& pose, double fraction) {
    const BodyPose tucked{.hips = {-8, 0, 52},
                          .lean = {.pitch = -62},
                          .ankles = {Vec3{-12, -11, 22}, Vec3{-16, 11, 24}},
                          .hands = {Vec3{30, -18, 30}, Vec3{26, 26, 30}},
                          .sword = {.pitch = -30, .yaw = 80}};
    blendTowards(pose, tucked, envelope(fraction, 0, 0.22, 0.72, 1));
    pose.tumble = -360 * smoothstep(0.08, 0.85, fraction);
}

void stagger(BodyPose& pose, double fraction) {
    const BodyPose reeling{.hips = {-10, 0, 86},
                           .lean = {.pitch = 20, .yaw = 14},
                           .ankles = {Vec3{16, -15, 7}, Vec3{-38, 17, 7}},
                           .hands = {Vec3{14, -44, 34}, Vec3{12, 44, 30}},
                           .sword = {.pitch = 50, .yaw = 55}};
    blendTowards(pose, reeling, envelope(fraction, 0, 0.2, 0.4, 1));
}

void fall(BodyPose& pose, double fraction) {
    const BodyPose lying{.hips = {-62, 0, 13},
                         .ankles = {Vec3{-56, -20, -70}, Vec3{-60, 17, -73}},
                         .hands = {Vec3{-5, -62, 30}, Vec3{-5, 60, 46}},
                         .sword = {.pitch = 25, .yaw = 90},
                         .tumble = 90};
    stagger(pose, std::min(fraction, 0.3));
    const double dropped = std::max(fraction - 0.3, 0.0) / 0.7;
    blendTowards(pose, lying, dropped * dropped);
}

} // namespace

BodyPose bodyPoseAt(const FightActor& actor, double time, double floor) {
    constexpr double highestStair = 20;
    const double scale = actor.height / standardHeight;
    const GroundPose groundPose = groundPoseAt(actor, time);

    // A giant strides slowly and a goblin quickly, as pendulums do.
    const double tempo = 1 / std::sqrt(scale);
    const Vec3 travel = recentVelocityOf(actor, time);
    const Vec3 velocity = axesOf({.yaw = groundPose.yaw}).toLocal({travel.x, travel.y, 0}) / (scale * tempo);

    BodyPose pose{.lean = {.pitch = -4}};
    pose.hips.z += 0.6 * std::sin(time * tempo * fullTurn / 2.8);
    blendTowards(pose, striding(velocity, time * tempo), smoothstep(0, 60, length(velocity)));
    blendTowards(pose, airborne(),
                 smoothstep(highestStair, highestStair + 40, (groundPose.position.z - floor) / scale));

    if (actor.actions.empty() || time < actor.actions.front().time) {
        return pose;
    }
    const ActorAction& action = actor.actions[keyIndexAt(actor.actions, time)];
    constexpr std::array plays{strike, roll, stagger, fall};
    plays[static_cast<std::size_t>(action.kind)](pose,
                                                 std::clamp((time - action.time) / durationOf(action.kind), 0.0, 1.0));
    return pose;
}

double durationOf(ActionKind kind) {
    constexpr std::array durations{0.8, 0.7, 0.6, 1.1};
    return durations[static_cast<std::size_t>(kind)];
}

} // namespace twoshot
