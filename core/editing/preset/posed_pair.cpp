#include "core/editing/preset/posed_pair.h"

#include "core/assets/shared_settings.h"
#include "core/evaluator/projection/keep_in_frame.h"
#include "core/evaluator/resting_frame.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/box_level.h"
#include "core/fight/replay/paths.h"
#include "core/fight/replay/staging.h"

namespace twoshot {
namespace {

constexpr Range validGroupSize{0, largestGroup};

constexpr std::array previewSettings{
    Setting{.key = "gap",
            .field = field<&ShotPreview::gap>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .label = uiText("ShotPreview", "Gap"),
            .tip = uiText("ShotPreview", "How far apart the two stand. Close it to see what gives at sword range.")},
    Setting{.key = "heightDifference",
            .field = field<&ShotPreview::heightDifference>,
            .unit = Unit::Centimetres,
            .range = {-5000, 5000},
            .placement = Placement::More,
            .label = uiText("ShotPreview", "Height Difference"),
            .tip = uiText("ShotPreview", "How far the target's feet are above yours.")},
    Setting{.key = "bearing",
            .field = field<&ShotPreview::bearing>,
            .unit = Unit::Degrees,
            .range = {-180, 180},
            .placement = Placement::More,
            .label = uiText("ShotPreview", "Bearing"),
            .tip = uiText("ShotPreview",
                          "Which way the target lies in the world. The player's camera starts out looking along 0°.")},
    Setting{.key = "targetHeight",
            .field = field<&ShotPreview::targetHeight>,
            .unit = Unit::Centimetres,
            .range = {20, 5000},
            .placement = Placement::More,
            .label = uiText("ShotPreview", "Target Size"),
            .tip = uiText("ShotPreview", "How tall the target is: 100 cm is a goblin, 500 cm a giant.")},
    Setting{.key = "groupSize",
            .field = field<&ShotPreview::groupSize>,
            .unit = Unit::Count,
            .range = validGroupSize,
            .placement = Placement::More,
            .label = uiText("ShotPreview", "Group"),
            .tip = uiText("ShotPreview", "How many other enemies stand round the target.")},
    Setting{.key = "steerRight",
            .field = field<&ShotPreview::steerRight>,
            .range = {-1, 1},
            .placement = Placement::More,
            .label = uiText("ShotPreview", "Stick Across"),
            .tip = uiText("ShotPreview", "Holds the stick: 1 is full steer right.")},
    Setting{.key = "steerUp",
            .field = field<&ShotPreview::steerUp>,
            .range = {-1, 1},
            .placement = Placement::More,
            .label = uiText("ShotPreview", "Stick Up"),
            .tip = uiText("ShotPreview", "Holds the stick: 1 is full steer up.")},
};

/// A copy of the actor with no path, actions or preset.
FightActor standing(const FightActor& actor, const GroundPose& groundPose, double growth = 1) {
    FightActor still = standingActor(actor.id, groundPose);
    still.height = actor.height * growth;
    still.radius = actor.radius * growth;
    still.frameHeight = actor.frameHeight * growth;
    still.reach = validDistance.max;
    return still;
}

/// To the target's left and right in turn, each further out than the last.
Vec3 defaultPlaceOf(std::size_t member) {
    const auto rank = static_cast<double>(member);
    const double side = member % 2 == 0 ? -1 : 1;
    return axesOf({.yaw = side * (100 - 9 * rank)}).forward * (330 + 55 * rank);
}

Frame restingFrameOf(const Fight& fight, const ShotPreview& preview, const Viewer& viewer) {
    const Staging staging{std::make_shared<Fight>(fight)};
    std::vector<Actor> others;
    for (std::size_t i = 1; i < fight.actors.size(); ++i) {
        others.push_back(actorAt(staging, i, 0));
    }
    const BoxLevel ground(fight);
    return restingFrame(
        viewer.preset, viewer.rig,
        {.player = actorAt(staging, 0, 0), .others = others, .aspect = viewer.aspect, .obstacles = &ground},
        {preview.steerRight, preview.steerUp});
}

} // namespace

const Table& tableOf(TableTag<ShotPreview>) {
    return tableFrom<ShotPreview, previewSettings>();
}

ShotPreview previewOf(const FightActor& player, const FightActor& target, double time) {
    const Vec3 line = groundPoseAt(target, time).position - groundPoseAt(player, time).position;
    return {std::round(groundLength(line)), std::round(line.z), std::round(rotationAlong(line).yaw), target.height};
}

PosedPair posePair(const ShotPreview& preview, const FightActor& player, const FightActor& target, Viewer viewer,
                   std::vector<Vec3> groupPlaces) {
    const GroundPose players{{0, 0, std::max(-preview.heightDifference, 0.0)}, preview.bearing};
    const GroundPose targets{
        axesOf({.yaw = preview.bearing}).toWorld({preview.gap, 0, std::max(preview.heightDifference, 0.0)}),
        preview.bearing + 180};
    Fight fight{.actors = {standing(player, players), standing(target, targets, preview.targetHeight / target.height)}};
    fight.actors[0].id = playerId;
    for (std::size_t i = 0; static_cast<double>(i) < preview.groupSize; ++i) {
        const Vec3 offset =
            axesOf({.yaw = preview.bearing}).toWorld(i < groupPlaces.size() ? groupPlaces[i] : defaultPlaceOf(i));
        fight.actors.push_back(
            standing({.id = target.id + ' ' + std::to_string(i + 3)}, {targets.position + offset, targets.yaw}));
    }
    Frame frame = restingFrameOf(fight, preview, viewer);
    return {preview, std::move(viewer), std::move(groupPlaces), std::move(fight), std::move(frame)};
}

std::vector<Vec3> placesOf(const Group& group, const FightActor& target, double bearing, double time) {
    const Vec3 origin = groundPoseAt(target, time).position + Vec3(0, 0, FightActor{}.frameHeight);
    std::vector<Vec3> places;
    for (const Group::Member& member : group.members()) {
        places.push_back(axesOf({.yaw = bearing}).toLocal(member.point - origin));
    }
    return places;
}

PosedPair reposed(const PosedPair& pair, const ShotPreview& preview) {
    return posePair(preview, pair.player(), pair.target(), pair.viewer, pair.groupPlaces);
}

FramingQuality framingQualityOf(const Frame& frame) {
    if (!isWithin(frame.targetSpot, Spot(0.5))) {
        return FramingQuality::OutOfFrame;
    }
    return frame.deviations.anyLimit() ? FramingQuality::Gives : FramingQuality::Exact;
}

double gapAlongStrip(double fraction) {
    return longestStripGap * std::pow(std::clamp(fraction, 0.0, 1.0), 2);
}

double stripFractionOf(double gap) {
    return std::sqrt(std::clamp(gap / longestStripGap, 0.0, 1.0));
}

std::vector<FramingQuality> gapStrip(const PosedPair& pair, std::size_t count) {
    ShotPreview preview = pair.preview;
    preview.steerRight = preview.steerUp = 0;
    std::vector<FramingQuality> strip;
    for (std::size_t i = 0; i < count; ++i) {
        preview.gap = gapAlongStrip((static_cast<double>(i) + 0.5) / static_cast<double>(count));
        strip.push_back(framingQualityOf(reposed(pair, preview).frame));
    }
    return strip;
}

LockDemo lockDemoOf(const PosedPair& pair, LockMove move) {
    constexpr double pause = 0.5;
    constexpr double aftermath = 0.8;
    const LockOnPreset& preset = pair.viewer.preset.settings();
    const LockTiming& timing = preset.timing;
    const double longestMove =
        preset.camera.holdAngle.enabled
            ? timing.styleChangeTime
            : std::max(timing.framingBlendTime, timing.timeFollowsTheTurn ? timing.noLongerThan : 0);
    const double length = std::max(longestMove, 1.0) + aftermath;

    LockDemo rehearsal{pair.fight, move == LockMove::Lock ? 0 : pause + length};
    Fight& fight = rehearsal.fight;
    fight.duration = rehearsal.start + pause + length;
    fight.actors[0].path[0].yaw = move == LockMove::Lock ? 0 : pair.preview.bearing;

    fight.events = {{.time = pause, .kind = EventKind::LockOn, .target = pair.target().id}};
    if (move == LockMove::Switch) {
        constexpr double aside = 40;
        const GroundPose first = groundPoseAt(pair.target(), 0);
        fight.actors.push_back(
            standing(pair.target(), {axesOf({.yaw = aside}).toWorld(first.position), first.yaw + aside}));
        fight.actors.back().id += " 2";
        fight.events.push_back(
            {.time = rehearsal.start + pause, .kind = EventKind::LockOn, .target = fight.actors.back().id});
    } else if (move == LockMove::Release) {
        fight.events.push_back({.time = rehearsal.start + pause, .kind = EventKind::LetGo});
    } else if (move == LockMove::Break) {
        // All fall, so that there is nobody to move on to.
        for (FightActor& enemy : std::span(fight.actors).subspan(1)) {
            enemy.actions = {{rehearsal.start + pause, ActionKind::Fall}};
        }
    }
    return rehearsal;
}

Spot spotForRing(const Spot& place) {
    const auto tidy = [](double fraction) { return roundTo(std::clamp(fraction, -0.5, 0.5), 3); };
    return {tidy(place.x), tidy(place.y)};
}

Spot snappedToGuides(const Spot& spot) {
    const auto snap = [](double fraction) { return std::clamp(std::round(fraction * 6), -1.0, 1.0) / 6; };
    return {snap(spot.x), snap(spot.y)};
}

} // namespace twoshot
