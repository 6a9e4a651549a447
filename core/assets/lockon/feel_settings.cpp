#include "core/assets/lockon/feel_settings.h"

#include "core/assets/lockon/features.h"

namespace twoshot {
namespace {

bool marksCandidates(const Markers& markers) {
    return markers.enabled && markers.showsCandidates;
}

constexpr std::array transitionSettings{
    Setting{.key = "lockCurve",
            .field = field<&Transitions::lockCurve>,
            .options = easeOptions,
            .label = uiText("Transitions", "Lock Curve"),
            .tip = uiText("Transitions", "How locking on spends its time. Smooth and Gentle start and end at rest; the "
                                         "others start or stop with a jolt.")},
    Setting{.key = "releaseCurve",
            .field = field<&Transitions::releaseCurve>,
            .options = easeOptions,
            .label = uiText("Transitions", "Release Curve"),
            .tip = uiText("Transitions", "How letting go spends its time.")},
    Setting{.key = "switchCurve",
            .field = field<&Transitions::switchCurve>,
            .options = easeOptions,
            .label = uiText("Transitions", "Switch Curve"),
            .tip = uiText("Transitions", "How the glide to a new target spends its time.")},
    Setting{.key = "movesOn",
            .field = field<&Transitions::movesOn>,
            .label = uiText("Transitions", "Move On When One Falls"),
            .tip = uiText("Transitions",
                          "When the target can no longer be locked, the lock takes the best candidate that is left.")},
};

constexpr std::array sharpOptions{
    Option{"target", uiText("Focus", "The Target")},
    Option{"player", uiText("Focus", "You")},
    Option{"both", uiText("Focus", "Both")},
};

constexpr std::array focusSettings{
    Setting{.key = "enabled",
            .field = field<&Focus::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Focus", "Focus"),
            .tip = uiText(
                "Focus",
                "Gives the game a depth of field. The preview tints the plane of focus, and dims what is not sharp.")},
    Setting{.key = "sharp",
            .field = field<&Focus::sharp>,
            .options = sharpOptions,
            .appliesWhen = isOn<&Focus::enabled>,
            .label = uiText("Focus", "What Is Sharp"),
            .tip = uiText("Focus", "For both, the lens stops down as far as it must to hold the two.")},
    Setting{.key = "aperture",
            .field = field<&Focus::aperture>,
            .unit = Unit::FStop,
            .range = {0.5, 32},
            .appliesWhen = isOn<&Focus::enabled>,
            .label = uiText("Focus", "Aperture"),
            .tip = uiText("Focus", "The f-number of the lens, on a sensor 36 mm wide. Lower blurs more.")},
    Setting{.key = "pullTime",
            .field = field<&Focus::pullTime>,
            .unit = Unit::Seconds,
            .range = {0, 5},
            .appliesWhen = isOn<&Focus::enabled>,
            .label = uiText("Focus", "Pull Time"),
            .tip = uiText("Focus", "How long the focus trails its subject.")},
};

constexpr std::array effectSettings{
    Setting{.key = "lensKick",
            .field = field<&Effect::lensKick>,
            .unit = Unit::Degrees,
            .range = {-30, 30},
            .label = uiText("Effects", "Lens Kick"),
            .tip = uiText("Effects", "A brief change to the field of view. Below 0 punches in.")},
    Setting{.key = "shake",
            .field = field<&Effect::shake>,
            .unit = Unit::Degrees,
            .range = {0, 10},
            .label = uiText("Effects", "Shake"),
            .tip = uiText("Effects", "How far the view shakes at first.")},
    Setting{.key = "cue",
            .field = field<&Effect::cue>,
            .placement = Placement::More,
            .label = uiText("Effects", "Cue"),
            .tip = uiText("Effects", "A name handed to the game, for a sound or a rumble.")},
};

constexpr std::array effectsSettings{
    Setting{.key = "enabled",
            .field = field<&Effects::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Effects", "Effects"),
            .tip = uiText("Effects", "A lens kick, a shake and a cue for each moment of a lock.")},
    Setting{.key = "scale",
            .field = field<&Effects::scale>,
            .unit = Unit::Times,
            .range = {0, 2},
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "Strength"),
            .tip = uiText("Effects", "Scales every kick, shake and cue. At 0 there are none.")},
    Setting{.key = "onLock",
            .field = field<&Effects::onLock>,
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "On Lock")},
    Setting{.key = "onSwitch",
            .field = field<&Effects::onSwitch>,
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "On Switch")},
    Setting{.key = "onRelease",
            .field = field<&Effects::onRelease>,
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "On Release")},
    Setting{.key = "onBreak",
            .field = field<&Effects::onBreak>,
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "On Break")},
    Setting{.key = "kickTime",
            .field = field<&Effects::kickTime>,
            .unit = Unit::Seconds,
            .range = {0.05, 5},
            .placement = Placement::More,
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "A Kick Lasts"),
            .tip = uiText("Effects", "The time in which the lens goes out and back.")},
    Setting{.key = "shakeTime",
            .field = field<&Effects::shakeTime>,
            .unit = Unit::Seconds,
            .range = {0.05, 5},
            .placement = Placement::More,
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "A Shake Lasts"),
            .tip = uiText("Effects", "The time in which a shake dies away.")},
    Setting{.key = "shakeFrequency",
            .field = field<&Effects::shakeFrequency>,
            .unit = Unit::PerSecond,
            .range = {1, 60},
            .placement = Placement::More,
            .appliesWhen = isOn<&Effects::enabled>,
            .label = uiText("Effects", "Shakes At"),
            .tip = uiText("Effects", "About how many times a second a shake changes direction.")},
};

constexpr std::array styleOptions{
    Option{"diamond", uiText("Markers", "Diamond")},
    Option{"dot", uiText("Markers", "Dot")},
    Option{"ring", uiText("Markers", "Ring")},
    Option{"brackets", uiText("Markers", "Brackets")},
};

constexpr std::array markerSettings{
    Setting{.key = "enabled",
            .field = field<&Markers::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Markers", "Markers"),
            .tip = uiText("Markers", "Gives the game a marker to draw over the target, with its place on screen.")},
    Setting{.key = "style",
            .field = field<&Markers::style>,
            .options = styleOptions,
            .appliesWhen = isOn<&Markers::enabled>,
            .label = uiText("Markers", "Style"),
            .tip = uiText("Markers", "The shape that is asked for.")},
    Setting{.key = "size",
            .field = field<&Markers::size>,
            .unit = Unit::ScreenFraction,
            .range = {0.005, 0.3},
            .appliesWhen = isOn<&Markers::enabled>,
            .label = uiText("Markers", "Size"),
            .tip = uiText("Markers", "As a fraction of the picture's height.")},
    Setting{.key = "fadeTime",
            .field = field<&Markers::fadeTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .appliesWhen = isOn<&Markers::enabled>,
            .label = uiText("Markers", "Fade"),
            .tip = uiText("Markers", "The time that a marker takes to come and go.")},
    Setting{.key = "showsCandidates",
            .field = field<&Markers::showsCandidates>,
            .appliesWhen = isOn<&Markers::enabled>,
            .label = uiText("Markers", "Mark The Candidates"),
            .tip = uiText("Markers", "Also marks everyone, and every lock point, that could be locked now.")},
    Setting{.key = "candidateScale",
            .field = field<&Markers::candidateScale>,
            .unit = Unit::Times,
            .range = {0.1, 2},
            .placement = Placement::More,
            .appliesWhen = bound<marksCandidates>,
            .label = uiText("Markers", "Candidate Size"),
            .tip = uiText("Markers", "As a multiple of the target's marker.")},
};

} // namespace

const Table& tableOf(TableTag<Transitions>) {
    return tableFrom<Transitions, transitionSettings>();
}

const Table& tableOf(TableTag<Focus>) {
    return tableFrom<Focus, focusSettings>();
}

const Table& tableOf(TableTag<Effect>) {
    return tableFrom<Effect, effectSettings>();
}

const Table& tableOf(TableTag<Effects>) {
    return tableFrom<Effects, effectsSettings>();
}

const Table& tableOf(TableTag<Markers>) {
    return tableFrom<Markers, markerSettings>();
}

} // namespace twoshot
