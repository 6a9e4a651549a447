#include "core/assets/shot/features.h"

#include "core/assets/shared_settings.h"
#include "core/assets/shot.h"
#include "core/base/angles.h"

namespace twoshot::shot_features {
namespace {

std::string nameOf(const Anchor& anchor) {
    std::string names;
    const auto add = [&](const char* joint, const std::string& name) {
        names.append(names.empty() ? "" : joint).append(name);
    };
    const auto addRole = [&](const auto& member) { add(" + ", excerpt(member.role)); };
    switch (anchor.kind) {
    case AnchorKind::Role:
        return excerpt(anchor.role);
    case AnchorKind::Centre:
        std::ranges::for_each(anchor.roles, addRole);
        break;
    case AnchorKind::Bodies:
        std::ranges::for_each(anchor.bodies, addRole);
        break;
    case AnchorKind::Point:
        for (int axis = 0; axis < 3; ++axis) {
            add(", ", roundedText(anchor.point[axis], 0));
        }
    }
    return names;
}

Phrase summarizeKeys(const Shot& shot) {
    return {uiText("Shot", "%1 keys over %2 s"), {std::to_string(shot.keys.size()), roundedText(durationOf(shot))}};
}

Phrase summarizePlacement(const ShotKey& key) {
    const KeyPlacement& stands = key.composed.placement;
    if (isPlaced(key) || isFixed(stands)) {
        return {uiText("Shot", "%1 m up"), {metresText(isPlaced(key) ? key.position.z : stands.position.z)}};
    }
    return {orbits(stands) ? uiText("Shot", "%1 m from %2") : uiText("Shot", "%2 on its spot, %1 m deep"),
            {metresText(stands.distance), nameOf(stands.anchor)}};
}

Phrase summarizeAim(const ShotKey& key) {
    if (!isPlaced(key) && looksAt(key.composed.aim)) {
        return {uiText("Shot", "At %1"), {nameOf(key.composed.aim.anchor)}};
    }
    return {uiText("Shot", "Heading %1°"), {roundedText(isPlaced(key) ? key.rotation.yaw : key.composed.aim.yaw, 0)}};
}

Phrase summarizeLens(const ShotKey& key) {
    if (!isPlaced(key) && fits(key.composed.lens)) {
        return {uiText("Shot", "Fills %1 of the frame"), {roundedText(key.composed.lens.fraction)}};
    }
    return {uiText("Shot", "%1°, a %2 mm lens"),
            {roundedText(key.fieldOfView, 0), roundedText(focalLengthOf(key.fieldOfView), 0)}};
}

Phrase summarizeFocus(const ShotKey& key) {
    if (const Anchor* anchor = isPlaced(key) ? nullptr : focusAnchorOf(key.composed)) {
        return {uiText("Shot", "On %1 at f/%2"), {nameOf(*anchor), roundedText(key.aperture, 1)}};
    }
    return {uiText("Shot", "%1 m at f/%2"), {metresText(key.focusDistance), roundedText(key.aperture, 1)}};
}

Phrase summarizeTangents(const ShotKey& key) {
    return {key.brokenTangents ? uiText("Shot", "Broken") : uiText("Shot", "Joined")};
}

Phrase summarizePace(const ShotKey& key) {
    if (!key.pace.enabled) {
        return {uiText("Shot", "As its curves go")};
    }
    return {key.pace.leaves == 1 && key.pace.arrives == 1 ? uiText("Shot", "Even") : uiText("Shot", "Eased")};
}

Phrase summarizePlaying(const Shot& shot) {
    return {uiText("Shot", "In over %1 s, out over %2 s"),
            {roundedText(shot.playing.blendIn), roundedText(shot.playing.blendOut)}};
}

Phrase summarizeRuler(const Shot& shot) {
    return {uiText("Shot", "%1 frames a second"), {roundedText(shot.frameRate, 3)}};
}

Phrase summarizeShotWalls(const Shot& shot) {
    const ShotWalls& walls = shot.walls;
    if (walls.mayMirror || walls.mayTurn) {
        return {uiText("Shot", "Moves to where there is room")};
    }
    return {walls.mayKeepGameplay || !walls.fallback.empty() ? uiText("Shot", "Gives way to another camera")
                                                             : uiText("Shot", "Only comes in")};
}

Phrase summarizeScreens(const Shot& shot) {
    return {shot.keepsItsWidth ? uiText("Shot", "Never cropped at the sides") : uiText("Shot", "As the rig says")};
}

Phrase summarizeSteadying(const Shot& shot) {
    return shot.topTurnRate ? Phrase{uiText("Shot", "No faster than %1°/s"), {wholeText(*shot.topTurnRate)}}
                            : Phrase{uiText("Shot", "Exactly as keyed")};
}

constexpr Heading keyHeading{1, uiText("Band", "The Key")};
constexpr Heading tracksHeading{2, uiText("Band", "Tracks")};
constexpr Heading playingHeading{3, uiText("Band", "In The Game")};

constexpr Feature ofKey(Text label, Phrase (*summary)(const void*), bool startsOpen) {
    return {&keyHeading, label, summary, startsOpen, true, "/keys/*"};
}

template <auto Rows>
constexpr Feature ofTrack(Text label) {
    return {&tracksHeading, label, bound<summarizeList<Shot, Rows>>, false};
}

} // namespace

constexpr Feature keys{&keyHeading, uiText("Shot", "Keys"), bound<summarizeKeys>, true};
constexpr Feature placement = ofKey(uiText("Shot", "Placement"), bound<summarizePlacement>, true);
constexpr Feature aim = ofKey(uiText("Shot", "Aim"), bound<summarizeAim>, true);
constexpr Feature lens = ofKey(uiText("Shot", "Lens"), bound<summarizeLens>, true);
constexpr Feature focus = ofKey(uiText("Shot", "Focus"), bound<summarizeFocus>, false);
constexpr Feature tangents = ofKey(uiText("Shot", "Use Tangents"), bound<summarizeTangents>, false);
constexpr Feature pace = ofKey(uiText("Shot", "Paced"), bound<summarizePace>, false);
constexpr Feature blocks = ofTrack<&Shot::blocks>(uiText("Shot", "Blocks"));
constexpr Feature markers = ofTrack<&Shot::markers>(uiText("Shot", "Markers"));
constexpr Feature shakes = ofTrack<&Shot::shakes>(uiText("Shot", "Shake"));
constexpr Feature timeScales = ofTrack<&Shot::timeScales>(uiText("Shot", "Time Scale"));
constexpr Feature lensKeys = ofTrack<&Shot::lensKeys>(uiText("Shot", "Lens Keys"));
constexpr Feature focusKeys = ofTrack<&Shot::focusKeys>(uiText("Shot", "Focus Keys"));
constexpr Feature rollKeys = ofTrack<&Shot::rollKeys>(uiText("Shot", "Roll Keys"));
constexpr Feature letterbox = ofTrack<&Shot::letterboxKeys>(uiText("Shot", "Letterbox"));
constexpr Feature fade = ofTrack<&Shot::fadeKeys>(uiText("Shot", "Fade"));
constexpr Feature sounds = ofTrack<&Shot::sounds>(uiText("Shot", "Sound"));
constexpr Feature playing{&playingHeading, uiText("Shot", "Blends And Priority"), bound<summarizePlaying>};
constexpr Feature walls{&playingHeading, uiText("Shot", "Avoid Walls"), bound<summarizeShotWalls>};
constexpr Feature steadying{&playingHeading, uiText("Shot", "Turning"), bound<summarizeSteadying>};
constexpr Feature screens{&playingHeading, uiText("Shot", "Narrow Screens"), bound<summarizeScreens>};
constexpr Feature ruler{&advancedHeading, uiText("Shot", "Ruler"), bound<summarizeRuler>};

} // namespace twoshot::shot_features
