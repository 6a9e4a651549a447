#include "core/assets/lockon/camera_changes.h"

#include "core/assets/lockon/features.h"

namespace twoshot {
namespace {

constexpr std::array heldAngleSettings{
    Setting{.key = "enabled",
            .field = field<&HeldAngle::enabled>,
            .placement = Placement::Change,
            .label = uiText("Camera", "Hold An Angle"),
            .tip = uiText(
                "Camera",
                "Fixes the camera's tilt and heading, for a top-down or isometric view. The lock only moves it.")},
    Setting{.key = "pitch",
            .field = field<&HeldAngle::pitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .appliesWhen = isOn<&HeldAngle::enabled>,
            .label = uiText("Camera", "Held Tilt"),
            .tip = uiText("Camera", "Below 0 looks down.")},
    Setting{.key = "yaw",
            .field = field<&HeldAngle::yaw>,
            .unit = Unit::Degrees,
            .range = {-360, 360},
            .appliesWhen = isOn<&HeldAngle::enabled>,
            .label = uiText("Camera", "Held Heading"),
            .tip = uiText("Camera", "In the world: 0 looks along X, and 90 along Y.")},
};

constexpr std::array handheldSettings{
    Setting{.key = "enabled",
            .field = field<&Handheld::enabled>,
            .placement = Placement::Change,
            .label = uiText("Camera", "Handheld"),
            .tip = uiText("Camera", "Lets the view wander a little, as if someone carried the camera.")},
    Setting{.key = "amount",
            .field = field<&Handheld::amount>,
            .unit = Unit::Degrees,
            .range = {0, 10},
            .appliesWhen = isOn<&Handheld::enabled>,
            .label = uiText("Camera", "Wanders By"),
            .tip = uiText("Camera", "The furthest that the view strays.")},
    Setting{.key = "frequency",
            .field = field<&Handheld::frequency>,
            .unit = Unit::PerSecond,
            .range = {0.05, 20},
            .appliesWhen = isOn<&Handheld::enabled>,
            .label = uiText("Camera", "Wanders At"),
            .tip = uiText("Camera", "About how many times a second it changes direction.")},
};

constexpr std::array facingOptions{
    Option{"movement", uiText("Camera", "The Way They Move")},
    Option{"aim", uiText("Camera", "The Way You Look")},
    Option{"target", uiText("Camera", "The Target")},
};

constexpr std::array facingSettings{
    Setting{
        .key = "enabled",
        .field = field<&CharacterFacing::enabled>,
        .placement = Placement::Change,
        .label = uiText("Camera", "The Character Faces"),
        .tip = uiText(
            "Camera",
            "Tells the game which way to turn the player's character. The preview shows it as an arrow on the floor.")},
    Setting{.key = "faces",
            .field = field<&CharacterFacing::faces>,
            .options = facingOptions,
            .appliesWhen = isOn<&CharacterFacing::enabled>,
            .label = uiText("Camera", "Faces"),
            .tip = uiText("Camera", "What the character should face during the lock.")},
};

constexpr std::array pitchResponseSettings{
    Setting{.key = "enabled",
            .field = field<&PitchResponse::enabled>,
            .placement = Placement::Change,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Pitch Response"),
            .tip = uiText("Camera", "Changes the arm and the lens as the stick steers up and down from rest.")},
    Setting{.key = "armUp",
            .field = field<&PitchResponse::armUp>,
            .unit = Unit::Times,
            .range = {0.1, 4},
            .appliesWhen = isOn<&PitchResponse::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Arm Looking Up"),
            .tip = uiText("Camera", "The arm at full steer up, as a multiple of its length at rest.")},
    Setting{.key = "armDown",
            .field = field<&PitchResponse::armDown>,
            .unit = Unit::Times,
            .range = {0.1, 4},
            .appliesWhen = isOn<&PitchResponse::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Arm Looking Down"),
            .tip = uiText("Camera", "The arm at full steer down, as a multiple of its length at rest.")},
    Setting{.key = "lensUp",
            .field = field<&PitchResponse::lensUp>,
            .unit = Unit::Degrees,
            .range = {-45, 45},
            .appliesWhen = isOn<&PitchResponse::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Lens Looking Up"),
            .tip = uiText("Camera", "What is added to the field of view at full steer up.")},
    Setting{.key = "lensDown",
            .field = field<&PitchResponse::lensDown>,
            .unit = Unit::Degrees,
            .range = {-45, 45},
            .appliesWhen = isOn<&PitchResponse::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Lens Looking Down"),
            .tip = uiText("Camera", "What is added to the field of view at full steer down.")},
};

constexpr std::array compositionSettings{
    Setting{.key = "enabled",
            .field = field<&SteerComposition::enabled>,
            .placement = Placement::Change,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Composition As You Steer"),
            .tip = uiText("Camera", "Shifts the player on screen as the stick steers, to make room where you look.")},
    Setting{.key = "lookingUp",
            .field = field<&SteerComposition::lookingUp>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .appliesWhen = isOn<&SteerComposition::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Shift Looking Up"),
            .tip = uiText("Camera", "How far the player moves on screen at full steer up.")},
    Setting{.key = "lookingDown",
            .field = field<&SteerComposition::lookingDown>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .appliesWhen = isOn<&SteerComposition::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Shift Looking Down"),
            .tip = uiText("Camera", "How far the player moves on screen at full steer down.")},
    Setting{.key = "turning",
            .field = field<&SteerComposition::turning>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .appliesWhen = isOn<&SteerComposition::enabled>,
            .appliesIn = bound<holdsNoAngle>,
            .label = uiText("Camera", "Shift Turning"),
            .tip =
                uiText("Camera", "How far the player moves on screen at full steer right. Steering left mirrors it.")},
};

constexpr std::array startingRigSettings{
    Setting{.key = "enabled",
            .field = field<&StartingRig::enabled>,
            .placement = Placement::Change,
            .label = uiText("Camera", "Start From A Rig"),
            .tip = uiText(
                "Camera",
                "Takes the arm, the lens, the socket and the lag from a named rig, and not from the player's camera.")},
    Setting{.key = "path",
            .field = field<&StartingRig::path>,
            .refersTo = Reference::Rig,
            .resets = false,
            .appliesWhen = isOn<&StartingRig::enabled>,
            .label = uiText("Camera", "Rig"),
            .tip = uiText("Camera", "The rig that this preset's other changes apply to.")},
};

constexpr std::array cameraSettings{
    Setting{
        .key = "armLength",
        .field = field<&CameraChanges::armLength>,
        .unit = Unit::Centimetres,
        .range = validArm,
        .inherits = "/thirdPerson/armLength",
        .placement = Placement::Change,
        .label = uiText("Camera", "Arm Length"),
        .tip = uiText("Camera",
                      "The straight distance from the camera to the player during a lock. Unticked, it is the rig's.")},
    Setting{.key = "fieldOfView",
            .field = field<&CameraChanges::fieldOfView>,
            .unit = Unit::Degrees,
            .range = validFieldOfView,
            .inherits = "/fieldOfView",
            .placement = Placement::Change,
            .label = uiText("Camera", "Field Of View"),
            .tip = uiText("Camera", "The horizontal angle of the lens during a lock. Unticked, it is the rig's.")},
    Setting{.key = "holdAngle", .field = field<&CameraChanges::holdAngle>},
    Setting{.key = "handheld", .field = field<&CameraChanges::handheld>},
    Setting{.key = "character", .field = field<&CameraChanges::character>},
    Setting{.key = "pitchResponse", .field = field<&CameraChanges::pitchResponse>},
    Setting{.key = "composition", .field = field<&CameraChanges::composition>},
    Setting{.key = "rig", .field = field<&CameraChanges::rig>},
};

} // namespace

const Table& tableOf(TableTag<HeldAngle>) {
    return tableFrom<HeldAngle, heldAngleSettings>();
}

const Table& tableOf(TableTag<Handheld>) {
    return tableFrom<Handheld, handheldSettings>();
}

const Table& tableOf(TableTag<CharacterFacing>) {
    return tableFrom<CharacterFacing, facingSettings>();
}

const Table& tableOf(TableTag<PitchResponse>) {
    return tableFrom<PitchResponse, pitchResponseSettings>();
}

const Table& tableOf(TableTag<SteerComposition>) {
    return tableFrom<SteerComposition, compositionSettings>();
}

const Table& tableOf(TableTag<StartingRig>) {
    return tableFrom<StartingRig, startingRigSettings>();
}

const Table& tableOf(TableTag<CameraChanges>) {
    return tableFrom<CameraChanges, cameraSettings>();
}

} // namespace twoshot
