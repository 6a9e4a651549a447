#include "core/assets/rig/features.h"

#include "core/assets/rig.h"
#include "core/assets/shared_settings.h"

namespace twoshot::rig_features {
namespace {

Phrase summarizeView(const Rig& rig) {
    constexpr std::array texts{uiText("Rig", "Third person, lens %1°"), uiText("Rig", "First person, lens %1°"),
                               uiText("Rig", "Fixed, lens %1°"), uiText("Rig", "On a rail, lens %1°"),
                               uiText("Rig", "Top-down, lens %1°")};
    return {texts[static_cast<std::size_t>(rig.view)], {wholeText(rig.fieldOfView)}};
}

Phrase summarizeArm(const Rig& rig) {
    const double side = rig.thirdPerson.socketOffset.y;
    const Text shoulder = side > 0 ? uiText("Rig", "%1 m back, over the right shoulder")
                                   : uiText("Rig", "%1 m back, over the left shoulder");
    return {side == 0 ? uiText("Rig", "%1 m straight behind") : shoulder, {metresText(rig.thirdPerson.armLength)}};
}

Phrase summarizeEyes(const Rig& rig) {
    if (rig.firstPerson.headset) {
        return {uiText("Rig", "In a headset")};
    }
    return {rig.firstPerson.yawMode == YawMode::Free ? uiText("Rig", "Turned by look input")
                                                     : uiText("Rig", "Turning with the character")};
}

Phrase summarizeFixed(const Rig& rig) {
    if (!rig.fixed.tracks) {
        return {uiText("Rig", "Quite still")};
    }
    return {rig.fixed.framesTarget ? uiText("Rig", "Tracking and zooming") : uiText("Rig", "Tracking")};
}

Phrase summarizeRail(const Rig& rig) {
    return {rig.rail.closed ? uiText("Rig", "A loop through %1 points") : uiText("Rig", "Through %1 points"),
            {std::to_string(rig.rail.points.size())}};
}

Phrase summarizeTopDown(const Rig& rig) {
    const TopDown& above = rig.topDown;
    return {uiText("Rig", "%1° down from %2 m"),
            {wholeText(above.pitchDown), metresText(above.zoomLevels[middleZoomOf(above)].distance)}};
}

Phrase summarizeWalls(const Rig& rig) {
    const WallAvoidance& walls = rig.walls;
    const bool servesView = hasArm(rig) || (isPlacedInLevel(rig) && walls.movesPlacedViews);
    return {servesView ? uiText("Rig", "Swings %1°, rises %2°") : uiText("Rig", "In a lock: swings %1°, rises %2°"),
            {wholeText(walls.swingUpTo), wholeText(walls.riseUpTo)}};
}

Phrase summarizeControl(const Rig& rig) {
    if (!hasView<ViewKind::ThirdPerson>(rig)) {
        return {uiText("Rig", "Sensitivity %1×"), {roundedText(rig.look.yawSensitivity)}};
    }
    return {rig.thirdPerson.yawMode == YawMode::Free ? uiText("Rig", "Free")
                                                     : uiText("Rig", "Turning with the character")};
}

Phrase summarizePanning(const Rig& rig) {
    return {uiText("Rig", "%1 m/s, up to %2 m"), {metresText(rig.topDown.panSpeed), metresText(rig.topDown.panLimit)}};
}

Phrase summarizeZoom(const Rig& rig) {
    return {uiText("Rig", "From %1 to %2 m"),
            {metresText(rig.thirdPerson.zoom.minDistance), metresText(rig.thirdPerson.zoom.maxDistance)}};
}

Phrase summarizeYawLimits(const Rig& rig) {
    return {uiText("Rig", "From %1° to %2°"),
            {wholeText(rig.thirdPerson.yawLimits.minYaw), wholeText(rig.thirdPerson.yawLimits.maxYaw)}};
}

Phrase summarizeRecenter(const Rig& rig) {
    return {uiText("Rig", "After %1 s, at %2°/s"),
            {roundedText(rig.thirdPerson.recenter.delay), wholeText(rig.thirdPerson.recenter.rate)}};
}

Phrase summarizeSoftFollow(const Rig& rig) {
    return {uiText("Rig", "Outside %1°"), {wholeText(rig.thirdPerson.softFollow.deadZone)}};
}

Phrase summarizeLag(const Rig& rig) {
    const double speed = rig.thirdPerson.positionLagSpeed;
    return speed > 0 ? Phrase{uiText("Rig", "Half way there in %1 s"), {roundedText(std::log(2.0) / speed)}}
                     : Phrase{uiText("Rig", "None")};
}

Phrase summarizeIdle(const Rig& rig) {
    return {rig.idle.kind == IdleKind::Drift ? uiText("Rig", "Drifts after %1 s") : uiText("Rig", "A shot after %1 s"),
            {roundedText(rig.idle.delay)}};
}

Phrase summarizeDirector(const Rig& rig) {
    return {rig.director.curve == ViewCurve::Cut ? uiText("Rig", "Cuts in") : uiText("Rig", "Blends in over %1 s"),
            {roundedText(rig.director.blendTime.value_or(defaultViewBlendTime))}};
}

constexpr Heading cameraHeading{0, uiText("Band", "The Camera")};
constexpr Heading controlHeading{2, uiText("Band", "Control")};
constexpr Heading statesHeading{3, uiText("Band", "States And Layers")};

} // namespace

const Feature view{
    .heading = &cameraHeading, .label = uiText("Rig", "View"), .summary = bound<summarizeView>, .startsOpen = true};
const Feature arm{.heading = &cameraHeading,
                  .label = uiText("Rig", "Arm"),
                  .summary = bound<summarizeArm>,
                  .startsOpen = true,
                  .hidesWhenUnused = true};
const Feature eyes{.heading = &cameraHeading,
                   .label = uiText("Rig", "Eyes"),
                   .summary = bound<summarizeEyes>,
                   .startsOpen = true,
                   .hidesWhenUnused = true};
const Feature fixed{.heading = &cameraHeading,
                    .label = uiText("Rig", "Where It Stands"),
                    .summary = bound<summarizeFixed>,
                    .startsOpen = true,
                    .hidesWhenUnused = true};
const Feature rail{.heading = &cameraHeading,
                   .label = uiText("Rig", "Rail"),
                   .summary = bound<summarizeRail>,
                   .startsOpen = true,
                   .hidesWhenUnused = true};
const Feature topDown{.heading = &cameraHeading,
                      .label = uiText("Rig", "From Above"),
                      .summary = bound<summarizeTopDown>,
                      .startsOpen = true,
                      .hidesWhenUnused = true};
const Feature walls{.heading = &cameraHeading, .label = uiText("Rig", "Walls"), .summary = bound<summarizeWalls>};
const Feature control{
    .heading = &controlHeading, .label = uiText("Rig", "Steering"), .summary = bound<summarizeControl>};
const Feature panning{.heading = &controlHeading,
                      .label = uiText("Rig", "Panning"),
                      .summary = bound<summarizePanning>,
                      .hidesWhenUnused = true};
const Feature zoom{.heading = &controlHeading,
                   .label = uiText("Rig", "Zoom"),
                   .summary = bound<summarizeZoom>,
                   .hidesWhenUnused = true};
const Feature yawLimits{.heading = &controlHeading,
                        .label = uiText("Rig", "Yaw Limits"),
                        .summary = bound<summarizeYawLimits>,
                        .hidesWhenUnused = true};
const Feature recenter{.heading = &controlHeading,
                       .label = uiText("Rig", "Auto Recenter"),
                       .summary = bound<summarizeRecenter>,
                       .hidesWhenUnused = true};
const Feature softFollow{.heading = &controlHeading,
                         .label = uiText("Rig", "Soft Follow"),
                         .summary = bound<summarizeSoftFollow>,
                         .hidesWhenUnused = true};
const Feature states{
    .heading = &statesHeading, .label = uiText("Rig", "States"), .summary = bound<summarizeList<Rig, &Rig::states>>};
const Feature lag{
    .heading = &feelHeading, .label = uiText("Rig", "Lag"), .summary = bound<summarizeLag>, .hidesWhenUnused = true};
const Feature idle{.heading = &feelHeading, .label = uiText("Rig", "Idle"), .summary = bound<summarizeIdle>};
const Feature modifiers{.heading = &feelHeading,
                        .label = uiText("Rig", "Modifiers"),
                        .summary = bound<summarizeList<Rig, &Rig::modifiers>>};
const Feature director{
    .heading = &advancedHeading, .label = uiText("Rig", "Among The Views"), .summary = bound<summarizeDirector>};

} // namespace twoshot::rig_features
