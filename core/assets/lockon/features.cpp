#include "core/assets/lockon/features.h"

namespace twoshot {
namespace {

/// The summary of a feature that needs the two-shot, or the reason why it is greyed.
template <auto Summarize, auto Applies = solvesTwoShot>
Phrase unlessUnused(const void* asset) {
    const auto& preset = *static_cast<const LockOnPreset*>(asset);
    if (Applies(preset)) {
        return Summarize(preset);
    }
    if (!preset.twoShot.enabled) {
        return {uiText("Summary", "Needs the two-shot")};
    }
    return {holdsNoAngle(preset) ? uiText("Summary", "Unused: the player turns")
                                 : uiText("Summary", "Unused: the angle is held")};
}

Phrase summarizeTwoShot(const LockOnPreset& preset) {
    const double lead = preset.twoShot.targetSpot.x - preset.twoShot.playerSpot.x;
    if (!choosesAngle(preset)) {
        return {uiText("Summary", "Centred as a pair")};
    }
    if (std::abs(lead) < 0.02) {
        return {uiText("Summary", "In line")};
    }
    return {lead > 0 ? uiText("Summary", "You on the left") : uiText("Summary", "You on the right")};
}

Phrase summarizeCloseUp(const LockOnPreset& preset) {
    return {uiText("Summary", "From %1 m, in full by %2 m"),
            {metresText(preset.closeUp.goneBy), metresText(preset.closeUp.fullWithin)}};
}

Phrase summarizeTiming(const LockOnPreset& preset) {
    const LockTiming& timing = preset.timing;
    if (!holdsNoAngle(preset)) {
        return {uiText("Summary", "Cranes there in %1 s"), {roundedText(timing.styleChangeTime)}};
    }
    if (rotationOwnerOf(preset) == RotationOwner::Player) {
        return {uiText("Summary", "%1 s; the player turns"), {roundedText(timing.framingBlendTime)}};
    }
    if (choosesAngle(preset) && timing.timeFollowsTheTurn && timing.noLongerThan > timing.framingBlendTime) {
        return {uiText("Summary", "%1 s, up to %2 s for a long turn"),
                {roundedText(timing.framingBlendTime), roundedText(timing.noLongerThan)}};
    }
    return {uiText("Summary", "Always %1 s"), {roundedText(timing.framingBlendTime)}};
}

Phrase summarizeLimits(const LockOnPreset& preset) {
    const Limits& limits = preset.limits;
    if (!choosesAngle(preset)) {
        return {uiText("Summary", "Back to %1 m"), {metresText(limits.maxArmLength)}};
    }
    return {uiText("Summary", "Round %1°, tilt %2° to %3°, back to %4 m"),
            {wholeText(limits.comeRound), wholeText(limits.minPitch), wholeText(limits.maxPitch),
             metresText(limits.maxArmLength)}};
}

Phrase summarizeGroup(const LockOnPreset& preset) {
    return {uiText("Summary", "Up to %1 within %2 m"),
            {wholeText(preset.group.mostMembers), metresText(preset.group.radius)}};
}

Phrase summarizeCamera(const LockOnPreset& preset) {
    const auto& [arm, lens, angle, handheld, character, pitchResponse, composition, rig] = preset.camera;
    const auto others = std::ranges::count(std::array{angle.enabled, handheld.enabled, character.enabled,
                                                      pitchResponse.enabled, composition.enabled, rig.enabled},
                                           true);
    const std::vector<std::string> values{metresText(arm.value_or(0)), wholeText(lens.value_or(0)),
                                          std::to_string(others)};
    constexpr std::array texts{uiText("Summary", "The player's camera, unchanged"),
                               uiText("Summary", "Arm %1 m"),
                               uiText("Summary", "Lens %2°"),
                               uiText("Summary", "Arm %1 m, lens %2°"),
                               uiText("Summary", "The rig's arm and lens, %3 changed"),
                               uiText("Summary", "Arm %1 m, and %3 more"),
                               uiText("Summary", "Lens %2°, and %3 more"),
                               uiText("Summary", "Arm %1 m, lens %2°, and %3 more")};
    return {texts[(arm ? 1U : 0U) + (lens ? 2U : 0U) + (others > 0 ? 4U : 0U)], values};
}

Phrase summarizeLook(const LockOnPreset& preset) {
    if (preset.twoShot.enabled) {
        return {uiText("Summary", "Needs the two-shot off")};
    }
    if (preset.look.turnSpeed <= 0) {
        return {uiText("Summary", "Does not turn")};
    }
    return {preset.look.aimsAt == AimsAt::Target ? uiText("Summary", "To the target at %1/s")
                                                 : uiText("Summary", "Between the two at %1/s"),
            {roundedText(preset.look.turnSpeed)}};
}

Phrase summarizeSteady(const LockOnPreset& preset) {
    return {uiText("Summary", "From %1 m"), {metresText(preset.look.steady.goneBy)}};
}

Phrase summarizeTwoSubject(const LockOnPreset& preset) {
    const TwoSubjectFraming& framing = preset.twoSubject;
    return framing.pullsBack ? Phrase{uiText("Summary", "Back up to %1×"), {roundedText(framing.pullBackUpTo)}}
                             : Phrase{uiText("Summary", "Slides only")};
}

Phrase summarizeLine(const LockOnPreset& preset) {
    return {preset.line.side == SideChoice::SmallerTurn ? uiText("Summary", "The nearer side, crossing in %1 s")
                                                        : uiText("Summary", "Always the authored side"),
            {roundedText(preset.line.crossingTime)}};
}

Phrase summarizeStick(const LockOnPreset& preset) {
    return {uiText("Summary", "%1° round, %2° up and down"),
            {wholeText(preset.stick.yawRange), wholeText(preset.stick.pitchRange)}};
}

Phrase summarizeBigTargets(const LockOnPreset& preset) {
    return {uiText("Summary", "Over %1 m tall"), {metresText(preset.bigTargets.tallerThan)}};
}

Phrase summarizeFraming(const LockOnPreset& preset) {
    const std::string margin = wholeText(preset.framing.safeMargin * 100);
    if (!choosesAngle(preset)) {
        return {uiText("Summary", "Margin %1%"), {margin}};
    }
    return {preset.framing.keepsSpot == Subject::Player ? uiText("Summary", "You keep your spot, margin %1%")
                                                        : uiText("Summary", "They keep their spot, margin %1%"),
            {margin}};
}

Phrase summarizeFollow(const LockOnPreset& preset) {
    const Follow& follow = preset.follow;
    return {follow.usesZones ? uiText("Summary", "%1, %2 and %3/s, with zones")
                             : uiText("Summary", "Lags at %1, %2 and %3/s"),
            {roundedText(follow.acrossSpeed), roundedText(follow.alongSpeed), roundedText(follow.upSpeed)}};
}

Phrase summarizeDynamics(const LockOnPreset& preset) {
    return choosesAngle(preset)
               ? Phrase{uiText("Summary", "Turns at up to %1°/s"), {wholeText(preset.dynamics.maxTurnRate)}}
               : Phrase{uiText("Summary", "A spring on the arm")};
}

Phrase summarizeTransitions(const LockOnPreset& preset) {
    return {preset.transitions.movesOn ? uiText("Summary", "Moves on when one falls")
                                       : uiText("Summary", "Ends when the target falls")};
}

Phrase summarizeFocus(const LockOnPreset& preset) {
    constexpr std::array texts{uiText("Summary", "On the target at f/%1"), uiText("Summary", "On you at f/%1"),
                               uiText("Summary", "On both, from f/%1")};
    return {texts[static_cast<std::size_t>(preset.focus.sharp)], {roundedText(preset.focus.aperture)}};
}

Phrase summarizeEffects(const LockOnPreset& preset) {
    return {uiText("Summary", "At %1% strength"), {wholeText(preset.effects.scale * 100)}};
}

Phrase summarizeMarkers(const LockOnPreset& preset) {
    return {preset.markers.showsCandidates ? uiText("Summary", "On the target and the candidates")
                                           : uiText("Summary", "On the target")};
}

Phrase summarizeStyle(const LockOnPreset& preset) {
    return {uiText("Summary", "Changes in %1 s"), {roundedText(preset.timing.styleChangeTime)}};
}

Phrase summarizeChoice(const LockOnPreset& preset) {
    const TargetChoice& choice = preset.choice;
    return {choice.needsSight ? uiText("Summary", "Within %1 m and %2°, in sight")
                              : uiText("Summary", "Within %1 m and %2°"),
            {metresText(choice.reach), wholeText(choice.cone)}};
}

Phrase summarizeStanding(const LockOnPreset& preset) {
    return {uiText("Summary", "Over views up to priority %1"), {wholeText(preset.director.rigPriority)}};
}

Phrase summarizeHooks(const LockOnPreset& preset) {
    const auto& [onLock, onSwitch, onRelease, onBreak, tags] = preset.hooks;
    const auto events =
        std::ranges::count(std::array{onLock.empty(), onSwitch.empty(), onRelease.empty(), onBreak.empty()}, false);
    return events == 0 && tags.empty() ? Phrase{uiText("Summary", "None")}
                                       : Phrase{uiText("Summary", "Events: %1, tags: %2"),
                                                {std::to_string(events), std::to_string(tags.size())}};
}

constexpr Heading shotHeading{0, uiText("Band", "The Shot")};
constexpr Heading lookHeading{1, uiText("Band", "Without The Two-Shot")};
constexpr Heading behaviourHeading{2, uiText("Band", "Behaviour")};

} // namespace

const Feature twoShotFeature{&shotHeading, uiText("TwoShot", "Solve The Two-Shot"), bound<summarizeTwoShot>, true};
const Feature closeUpFeature{&shotHeading, uiText("CloseUp", "Close Up"), unlessUnused<summarizeCloseUp>};
const Feature timingFeature{&shotHeading, uiText("Timing", "Timing"), bound<summarizeTiming>};
const Feature limitsFeature{&shotHeading, uiText("Limits", "Limits"), unlessUnused<summarizeLimits>, true};
const Feature groupFeature{&shotHeading, uiText("Group", "Frame The Group"), unlessUnused<summarizeGroup>};
const Feature cameraFeature{&shotHeading, uiText("Camera", "Camera"), bound<summarizeCamera>};

const Feature lookFeature{.heading = &lookHeading,
                          .label = uiText("Look", "Turn To Look"),
                          .summary = bound<summarizeLook>,
                          .startsOpen = true,
                          .hidesWhenUnused = true};
const Feature steadyFeature{.heading = &lookHeading,
                            .label = uiText("Look", "Steady At Close Range"),
                            .summary = bound<summarizeSteady>,
                            .hidesWhenUnused = true};
const Feature twoSubjectFeature{.heading = &lookHeading,
                                .label = uiText("Look", "Two Subject Framing"),
                                .summary = bound<summarizeTwoSubject>,
                                .hidesWhenUnused = true};

const Feature lineFeature{&behaviourHeading, uiText("Line", "The Line"), unlessUnused<summarizeLine, choosesAngle>};
const Feature stickFeature{&behaviourHeading, uiText("Stick", "The Stick"), unlessUnused<summarizeStick, choosesAngle>};
const Feature bigTargetsFeature{&behaviourHeading, uiText("BigTargets", "Frame Big Targets"),
                                unlessUnused<summarizeBigTargets>};
const Feature framingFeature{&behaviourHeading, uiText("Framing", "Framing Detail"), unlessUnused<summarizeFraming>};
const Feature followFeature{&behaviourHeading, uiText("Follow", "How It Follows"), unlessUnused<summarizeFollow>};
const Feature dynamicsFeature{&behaviourHeading, uiText("Dynamics", "Dynamics"), unlessUnused<summarizeDynamics>};

const Feature transitionsFeature{&feelHeading, uiText("Transitions", "Transitions"), bound<summarizeTransitions>};
const Feature focusFeature{&feelHeading, uiText("Focus", "Focus"), bound<summarizeFocus>};
const Feature effectsFeature{&feelHeading, uiText("Effects", "Effects"), bound<summarizeEffects>};
const Feature markersFeature{&feelHeading, uiText("Markers", "Markers"), bound<summarizeMarkers>};

const Feature styleFeature{&advancedHeading, uiText("Timing", "Camera Style"), bound<summarizeStyle>};
const Feature choiceFeature{&advancedHeading, uiText("Choice", "Choosing A Target"), bound<summarizeChoice>};
const Feature standingFeature{&advancedHeading, uiText("Standing", "Among The Views"), bound<summarizeStanding>};
const Feature hooksFeature{&advancedHeading, uiText("Hooks", "Hooks"), bound<summarizeHooks>};

} // namespace twoshot
