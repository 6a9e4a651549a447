#include "core/assets/lock_on_preset.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

constexpr Range anySpot{-0.5, 0.5};
constexpr Range anyPitch{-89, 89};
constexpr Range anyArm{20, 10000};

Phrase summarizeTwoShot(const LockOnPreset& preset) {
    const double lead = preset.twoShot.targetSpot.x - preset.twoShot.playerSpot.x;
    if (std::abs(lead) < 0.02) {
        return {uiText("TwoShot", "In line")};
    }
    return {lead > 0 ? uiText("TwoShot", "You on the left") : uiText("TwoShot", "You on the right")};
}

Phrase summarizeTiming(const LockOnPreset& preset) {
    const LockTiming& timing = preset.timing;
    if (timing.timeFollowsTheTurn && timing.noLongerThan > timing.framingBlendTime) {
        return {uiText("Timing", "%1 s, up to %2 s for a long turn"),
                {roundedText(timing.framingBlendTime), roundedText(timing.noLongerThan)}};
    }
    return {uiText("Timing", "Always %1 s"), {roundedText(timing.framingBlendTime)}};
}

Phrase summarizeLimits(const LockOnPreset& preset) {
    const Limits& limits = preset.limits;
    if (!preset.twoShot.enabled) {
        return {uiText("Limits", "Not used with the two-shot off")};
    }
    return {uiText("Limits", "Round %1°, tilt %2° to %3°, back to %4 m"),
            {roundedText(limits.comeRound, 0), roundedText(limits.minPitch, 0), roundedText(limits.maxPitch, 0),
             metresText(limits.maxArmLength)}};
}

Phrase summarizeCamera(const LockOnPreset& preset) {
    const auto& [arm, lens] = preset.camera;
    if (arm && lens) {
        return {uiText("Camera", "Arm %1 m, lens %2°"), {metresText(*arm), roundedText(*lens, 0)}};
    }
    if (arm) {
        return {uiText("Camera", "Arm %1 m"), {metresText(*arm)}};
    }
    return lens ? Phrase{uiText("Camera", "Lens %1°"), {roundedText(*lens, 0)}}
                : Phrase{uiText("Camera", "The player's camera, unchanged")};
}

bool followsTheTurn(const LockTiming& timing) {
    return timing.timeFollowsTheTurn;
}

bool solvesTheTwoShot(const LockOnPreset& preset) {
    return preset.twoShot.enabled;
}

constexpr Band shotBand{0, uiText("Band", "The Shot")};

constexpr Feature twoShotFeature{&shotBand, uiText("TwoShot", "Solve The Two-Shot"), bound<summarizeTwoShot>, true};
constexpr Feature timingFeature{&shotBand, uiText("Timing", "Timing"), bound<summarizeTiming>};
constexpr Feature limitsFeature{&shotBand, uiText("Limits", "Limits"), bound<summarizeLimits>, true};
constexpr Feature cameraFeature{&shotBand, uiText("Camera", "Camera"), bound<summarizeCamera>};

constexpr std::array twoShotSettings{
    Setting{.key = "enabled",
            .field = field<&TwoShot::enabled>,
            .placement = Placement::Switch,
            .label = uiText("TwoShot", "Solve The Two-Shot"),
            .tip = uiText("TwoShot", "Stands the camera where both fighters land on their spots. Off, the player's "
                                     "camera simply turns to look at the target.")},
    Setting{.key = "playerSpot",
            .field = field<&TwoShot::playerSpot>,
            .unit = Unit::ScreenShare,
            .range = anySpot,
            .label = uiText("TwoShot", "You Sit At"),
            .tip = uiText("TwoShot", "Where the player is on screen: 0 is the centre, 0.5 the right or top edge. The "
                                     "player keeps this spot whatever gives.")},
    Setting{.key = "targetSpot",
            .field = field<&TwoShot::targetSpot>,
            .unit = Unit::ScreenShare,
            .range = anySpot,
            .label = uiText("TwoShot", "Target Sits At"),
            .tip = uiText("TwoShot", "Where the target is on screen, as far as the limits allow.")},
};

constexpr std::array timingSettings{
    Setting{.key = "framingBlendTime",
            .field = field<&LockTiming::framingBlendTime>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .label = uiText("Timing", "Framing Blend Time"),
            .tip = uiText("Timing", "The shortest time that locking on takes, and the time that letting go takes.")},
    Setting{.key = "timeFollowsTheTurn",
            .field = field<&LockTiming::timeFollowsTheTurn>,
            .label = uiText("Timing", "Time Follows The Turn"),
            .tip = uiText("Timing", "Takes longer to lock on when the camera has further to turn.")},
    Setting{.key = "turningAt",
            .field = field<&LockTiming::turningAt>,
            .unit = Unit::DegreesPerSecond,
            .range = {10, 720},
            .appliesWhen = bound<followsTheTurn>,
            .label = uiText("Timing", "Turning At"),
            .tip = uiText("Timing", "The average rate of a long turn onto the target.")},
    Setting{.key = "noLongerThan",
            .field = field<&LockTiming::noLongerThan>,
            .unit = Unit::Seconds,
            .range = anyBlendTime,
            .appliesWhen = bound<followsTheTurn>,
            .label = uiText("Timing", "No Longer Than"),
            .tip = uiText("Timing", "The most time that a long turn may take.")},
};

constexpr std::array limitsSettings{
    Setting{.key = "comeRound",
            .field = field<&Limits::comeRound>,
            .unit = Unit::Degrees,
            .range = {0, 85},
            .label = uiText("Limits", "Come Round No More Than"),
            .tip = uiText("Limits", "How far the camera may swing from the line that joins you to the target.")},
    Setting{.key = "minPitch",
            .field = field<&Limits::minPitch>,
            .unit = Unit::Degrees,
            .range = anyPitch,
            .label = uiText("Limits", "Lowest Tilt"),
            .tip = uiText("Limits", "How far the camera may look down. Below 0 is below the horizon.")},
    Setting{.key = "maxPitch",
            .field = field<&Limits::maxPitch>,
            .unit = Unit::Degrees,
            .range = anyPitch,
            .label = uiText("Limits", "Highest Tilt"),
            .tip = uiText("Limits", "How far the camera may look up.")},
    Setting{.key = "softness",
            .field = field<&Limits::softness>,
            .unit = Unit::Degrees,
            .range = {0, 30},
            .placement = Placement::More,
            .label = uiText("Limits", "Softness"),
            .tip = uiText("Limits", "How long before a limit the camera starts to slow, so that it never hits one.")},
    Setting{.key = "closeRange",
            .field = field<&Limits::closeRange>,
            .unit = Unit::Centimetres,
            .range = {0, 1000},
            .placement = Placement::More,
            .label = uiText("Limits", "Close Range"),
            .tip = uiText("Limits", "Fighters nearer than this are framed as if they stood this far apart.")},
    Setting{.key = "maxArmLength",
            .field = field<&Limits::maxArmLength>,
            .unit = Unit::Centimetres,
            .range = anyArm,
            .label = uiText("Limits", "Stand Back No More Than"),
            .tip = uiText(
                "Limits",
                "How far from you the camera may pull back to keep the target in frame. It never shortens the arm.")},
};

constexpr std::array cameraSettings{
    Setting{
        .key = "armLength",
        .field = field<&CameraChanges::armLength>,
        .unit = Unit::Centimetres,
        .range = anyArm,
        .inherits = "/thirdPerson/armLength",
        .label = uiText("Camera", "Arm Length"),
        .tip = uiText("Camera",
                      "The straight distance from the camera to the player during a lock. Unticked, it is the rig's.")},
    Setting{.key = "fieldOfView",
            .field = field<&CameraChanges::fieldOfView>,
            .unit = Unit::Degrees,
            .range = anyFieldOfView,
            .inherits = "/fieldOfView",
            .label = uiText("Camera", "Field Of View"),
            .tip = uiText("Camera", "The horizontal angle of the lens during a lock. Unticked, it is the rig's.")},
};

constexpr std::array presetSettings{
    nameSetting<LockOnPreset>,
    Setting{.key = "twoShot", .field = field<&LockOnPreset::twoShot>, .feature = &twoShotFeature},
    Setting{.key = "timing", .field = field<&LockOnPreset::timing>, .feature = &timingFeature},
    Setting{.key = "limits",
            .field = field<&LockOnPreset::limits>,
            .feature = &limitsFeature,
            .appliesWhen = bound<solvesTheTwoShot>},
    Setting{.key = "camera", .field = field<&LockOnPreset::camera>, .feature = &cameraFeature},
};

} // namespace

const Table& tableOf(TableTag<TwoShot>) {
    return tableFrom<TwoShot, twoShotSettings>();
}

const Table& tableOf(TableTag<LockTiming>) {
    return tableFrom<LockTiming, timingSettings>();
}

const Table& tableOf(TableTag<Limits>) {
    return tableFrom<Limits, limitsSettings>();
}

const Table& tableOf(TableTag<CameraChanges>) {
    return tableFrom<CameraChanges, cameraSettings>();
}

const Table& tableOf(TableTag<LockOnPreset>) {
    return tableFrom<LockOnPreset, presetSettings>();
}

void checkRules(const LockOnPreset& preset, Issues& issues) {
    if (preset.limits.minPitch > preset.limits.maxPitch) {
        issues.push_back(
            errorAt("/limits/minPitch",
                    uiText("Rules", "the lowest tilt, %1°, is above the highest, %2°; it may be equal at most"),
                    {shortestText(preset.limits.minPitch), shortestText(preset.limits.maxPitch)}));
    }
}

} // namespace twoshot
