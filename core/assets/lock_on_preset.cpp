#include "core/assets/lock_on_preset.h"

#include "core/assets/lockon/features.h"

namespace twoshot {
namespace {

constexpr std::array presetSettings{
    nameSetting<LockOnPreset>,
    Setting{.key = "description",
            .field = field<&LockOnPreset::description>,
            .feature = &aboutFeature<LockOnPreset>,
            .resets = false,
            .label = uiText("About", "Description"),
            .tip = uiText("About", "A note for whoever opens this preset next.")},
    basedOnSetting<LockOnPreset, Reference::LockOn>,
    Setting{.key = "twoShot", .field = field<&LockOnPreset::twoShot>, .feature = &twoShotFeature},
    Setting{.key = "closeUp",
            .field = field<&LockOnPreset::closeUp>,
            .feature = &closeUpFeature,
            .appliesIn = bound<solvesTwoShot>},
    Setting{.key = "timing", .field = field<&LockOnPreset::timing>, .feature = &timingFeature},
    Setting{.key = "limits",
            .field = field<&LockOnPreset::limits>,
            .feature = &limitsFeature,
            .appliesIn = bound<solvesTwoShot>},
    Setting{.key = "group",
            .field = field<&LockOnPreset::group>,
            .feature = &groupFeature,
            .appliesIn = bound<solvesTwoShot>},
    Setting{.key = "camera", .field = field<&LockOnPreset::camera>, .feature = &cameraFeature},
    Setting{
        .key = "look", .field = field<&LockOnPreset::look>, .feature = &lookFeature, .appliesIn = bound<turnsToLook>},
    Setting{.key = "twoSubject",
            .field = field<&LockOnPreset::twoSubject>,
            .feature = &twoSubjectFeature,
            .appliesIn = bound<hasNoTwoShot>},
    Setting{
        .key = "line", .field = field<&LockOnPreset::line>, .feature = &lineFeature, .appliesIn = bound<choosesAngle>},
    Setting{.key = "stick",
            .field = field<&LockOnPreset::stick>,
            .feature = &stickFeature,
            .appliesIn = bound<choosesAngle>},
    Setting{.key = "bigTargets",
            .field = field<&LockOnPreset::bigTargets>,
            .feature = &bigTargetsFeature,
            .appliesIn = bound<solvesTwoShot>},
    Setting{.key = "framing",
            .field = field<&LockOnPreset::framing>,
            .feature = &framingFeature,
            .appliesIn = bound<solvesTwoShot>},
    Setting{.key = "follow",
            .field = field<&LockOnPreset::follow>,
            .feature = &followFeature,
            .appliesIn = bound<solvesTwoShot>},
    Setting{.key = "dynamics",
            .field = field<&LockOnPreset::dynamics>,
            .feature = &dynamicsFeature,
            .appliesIn = bound<solvesTwoShot>},
    Setting{.key = "transitions", .field = field<&LockOnPreset::transitions>, .feature = &transitionsFeature},
    Setting{.key = "focus", .field = field<&LockOnPreset::focus>, .feature = &focusFeature},
    Setting{.key = "effects", .field = field<&LockOnPreset::effects>, .feature = &effectsFeature},
    Setting{.key = "markers", .field = field<&LockOnPreset::markers>, .feature = &markersFeature},
    Setting{.key = "choice", .field = field<&LockOnPreset::choice>, .feature = &choiceFeature},
    Setting{.key = "director", .field = field<&LockOnPreset::director>, .feature = &standingFeature},
    Setting{.key = "hooks", .field = field<&LockOnPreset::hooks>, .feature = &hooksFeature},
};

void checkTurnCurve(const std::vector<TurnCurvePoint>& curve, Issues& issues) {
    for (std::size_t i = 1; i < curve.size(); ++i) {
        if (curve[i].angle <= curve[i - 1].angle) {
            issues.push_back(errorAt(childPointer("/look/turnCurve", i) + "/angle",
                                     uiText("Rules", "%1° is not above the %2° before it; angles must rise"),
                                     {shortestText(curve[i].angle), shortestText(curve[i - 1].angle)}));
        }
    }
}

} // namespace

const Table& tableOf(TableTag<LockOnPreset>) {
    return tableFrom<LockOnPreset, presetSettings>();
}

void checkRules(const LockOnPreset& preset, Issues& issues) {
    constexpr Text tilts = uiText("Rules", "the lowest tilt, %1°, is above the highest, %2°; it may be equal at most");
    constexpr Text gaps =
        uiText("Rules", "it is in full force within %1 cm but gone by %2 cm; the first may equal the second at most");
    const Limits& limits = preset.limits;
    checkOrder(limits.minPitch, limits.maxPitch, "/limits/minPitch", tilts, issues);
    checkOrder(
        limits.minYaw, limits.maxYaw, "/limits/minYaw",
        uiText("Rules", "the leftmost yaw, %1°, is above the rightmost, %2°; for a range across 180°, go on past it"),
        issues);
    checkOrder(preset.closeUp.fullWithin, preset.closeUp.goneBy, "/closeUp/fullWithin", gaps, issues);
    checkOrder(preset.look.minPitch, preset.look.maxPitch, "/look/minPitch", tilts, issues);
    checkOrder(preset.look.steady.fullWithin, preset.look.steady.goneBy, "/look/steady/fullWithin", gaps, issues);
    for (const int axis : {0, 1}) {
        checkOrder(
            preset.follow.deadZone[axis], preset.follow.softZone[axis], "/follow/deadZone/" + std::to_string(axis),
            uiText("Rules", "the dead zone, %1, is larger than the soft zone, %2; it may be equal at most"), issues);
    }
    if (preset.camera.rig.enabled && preset.camera.rig.path.empty()) {
        issues.push_back(warningAt("/camera/rig/path",
                                   uiText("Rules", "no rig is chosen, so the preset starts from the player's camera")));
    }
    checkTurnCurve(preset.look.turnCurve, issues);
}

} // namespace twoshot
