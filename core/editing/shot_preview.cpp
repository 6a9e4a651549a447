#include "core/editing/shot_preview.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/evaluator/lockon/lock.h"
#include "core/fight/paths.h"
#include "core/settings/setting.h"

namespace twoshot {
namespace {

constexpr std::array previewSettings{
    Setting{.key = "gap",
            .field = field<&ShotPreview::gap>,
            .unit = Unit::Centimetres,
            .range = {0, 10000},
            .label = uiText("ShotPreview", "Gap"),
            .tip = uiText("ShotPreview", "How far apart the two stand. Close it to see what gives at sword range.")},
    Setting{.key = "heightDifference",
            .field = field<&ShotPreview::heightDifference>,
            .unit = Unit::Centimetres,
            .range = {-5000, 5000},
            .label = uiText("ShotPreview", "Height Difference"),
            .tip = uiText("ShotPreview", "How far the target's feet are above yours.")},
    Setting{.key = "targetHeight",
            .field = field<&ShotPreview::targetHeight>,
            .unit = Unit::Centimetres,
            .range = {20, 5000},
            .label = uiText("ShotPreview", "Target Size"),
            .tip = uiText("ShotPreview", "How tall the target is: 100 cm is a goblin, 500 cm a giant.")},
};

FightActor standing(FightActor actor, const Footing& footing) {
    actor.path = standingActor({}, footing).path;
    actor.actions.clear();
    return actor;
}

Vec2 fromAbove(const Vec3& point) {
    return {point.y, point.x};
}

} // namespace

const Table& tableOf(TableTag<ShotPreview>) {
    return tableFrom<ShotPreview, previewSettings>();
}

ShotPreview previewOf(const FightActor& player, const FightActor& target, double time) {
    const Vec3 line = footingAt(target, time).position - footingAt(player, time).position;
    return {std::round(groundLength(line)), std::round(line.z), target.height};
}

PosedPair posePair(const ShotPreview& preview, FightActor player, FightActor target, const LockOnPreset& preset,
                   const Rig& rig, double aspect) {
    const double growth = preview.targetHeight / target.height;
    target.height *= growth;
    target.radius *= growth;
    target.frameHeight *= growth;

    PosedPair pair{standing(std::move(player), {{0, 0, std::max(-preview.heightDifference, 0.0)}, 0}),
                   standing(std::move(target), {{preview.gap, 0, std::max(preview.heightDifference, 0.0)}, 180}),
                   {}};
    pair.frame = restingFrame(preset, rig, framePointAt(pair.player, 0), framePointAt(pair.target, 0), aspect);
    return pair;
}

Hold holdOf(const Frame& frame) {
    const std::optional<Spot>& spot = frame.targetSpot;
    if (!spot || std::max(std::abs(spot->x), std::abs(spot->y)) > 0.5 + instant) {
        return Hold::OutOfFrame;
    }
    return frame.gave.any() ? Hold::Gives : Hold::Exact;
}

double gapAlongStrip(double share) {
    return longestStripGap * std::pow(std::clamp(share, 0.0, 1.0), 2);
}

double stripShareOf(double gap) {
    return std::sqrt(std::clamp(gap / longestStripGap, 0.0, 1.0));
}

std::vector<Hold> gapStrip(const PosedPair& pair, const LockOnPreset& preset, const Rig& rig, double aspect,
                           std::size_t count) {
    const Vec3 player = framePointAt(pair.player, 0);
    Vec3 target = framePointAt(pair.target, 0);
    std::vector<Hold> strip;
    for (std::size_t i = 0; i < count; ++i) {
        target.x = gapAlongStrip((static_cast<double>(i) + 0.5) / static_cast<double>(count));
        strip.push_back(holdOf(restingFrame(preset, rig, player, target, aspect)));
    }
    return strip;
}

PlanView planOf(const PosedPair& pair, const Limits& limits) {
    constexpr int arcSteps = 12;
    const Pose& pose = pair.frame.camera.pose;
    const auto heading = [](double yaw) { return fromAbove(axesOf({.yaw = yaw}).forward); };

    PlanView plan{.target = fromAbove(framePointAt(pair.target, 0)),
                  .camera = fromAbove(pose.position),
                  .lensEdges = {heading(pose.rotation.yaw - pose.fieldOfView / 2),
                                heading(pose.rotation.yaw + pose.fieldOfView / 2)},
                  .comeRoundArc = {},
                  .comeRound = pose.rotation.yaw};
    for (int i = -arcSteps; i <= arcSteps; ++i) {
        const double turn = limits.comeRound * i / arcSteps - pose.rotation.yaw;
        plan.comeRoundArc.push_back(fromAbove(axesOf({.yaw = turn}).toWorld(pose.position)));
    }
    return plan;
}

Spot spotForRing(const Spot& place) {
    const auto tidy = [](double share) { return roundTo(std::clamp(share, -0.5, 0.5), 3); };
    return {tidy(place.x), tidy(place.y)};
}

Spot snappedToGuides(const Spot& spot) {
    const auto snap = [](double share) { return std::clamp(std::round(share * 6), -1.0, 1.0) / 6; };
    return {snap(spot.x), snap(spot.y)};
}

} // namespace twoshot
