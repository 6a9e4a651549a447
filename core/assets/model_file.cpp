#include "core/assets/model_file.h"

#include "core/assets/shared_settings.h"

namespace twoshot {

namespace {

bool namesFile(const ModelFile& model) {
    return !model.path.empty();
}

double defaultClipLength(const PlayedClip& /*clip*/) {
    return 2;
}

constexpr std::array upOptions{
    Option{"asInTheFile", uiText("Model", "As In The File")},
    Option{"y", uiText("Model", "Y")},
    Option{"z", uiText("Model", "Z")},
};

constexpr std::array modelFileSettings{
    Setting{.key = "path",
            .field = field<&ModelFile::path>,
            .refersTo = Reference::Model,
            .resets = false,
            .label = uiText("Model", "File"),
            .tip = uiText("Model", "A glTF, FBX, OBJ, Collada or BVH file. It is read again whenever it changes.")},
    Setting{.key = "scale",
            .field = field<&ModelFile::scale>,
            .unit = Unit::Times,
            .range = validModelScale,
            .appliesWhen = bound<namesFile>,
            .label = uiText("Model", "Scale"),
            .tip = uiText("Model", "Multiplies the file's own unit.")},
    Setting{.key = "up",
            .field = field<&ModelFile::up>,
            .options = upOptions,
            .appliesWhen = bound<namesFile>,
            .label = uiText("Model", "Up Axis"),
            .tip = uiText("Model", "Which of its axes points up.")},
    Setting{.key = "position",
            .field = field<&ModelFile::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .placement = Placement::More,
            .appliesWhen = bound<namesFile>,
            .label = uiText("Model", "Offset"),
            .tip =
                uiText("Model", "Where its origin lies: in the world for a level, and from the feet for a character.")},
    Setting{.key = "yaw",
            .field = field<&ModelFile::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .appliesWhen = bound<namesFile>,
            .label = uiText("Model", "Turned By"),
            .tip = uiText("Model", "Turns it about the upright. A character should face along X.")},
};

constexpr std::array partRuleSettings{
    Setting{.key = "name",
            .field = field<&PartRule::name>,
            .placement = Placement::More,
            .resets = false,
            .label = uiText("Model", "Part Name"),
            .tip = uiText("Model", "The name of a part of the model. A * stands for any letters.")},
    Setting{.key = "drawn",
            .field = field<&PartRule::isDrawn>,
            .placement = Placement::More,
            .label = uiText("Model", "Drawn"),
            .tip = uiText("Model", "Whether the part is seen.")},
    Setting{
        .key = "solid",
        .field = field<&PartRule::isSolid>,
        .placement = Placement::More,
        .label = uiText("Model", "Obstacle"),
        .tip = uiText("Model", "Whether the part stops the camera and blocks sight. Untick it for foliage and glass.")},
};

constexpr std::array defaultClipsSettings{
    Setting{.key = "idle",
            .field = field<&DefaultClips::idle>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Standing"),
            .tip = uiText("Model", "The clip that loops while the actor stands still.")},
    Setting{.key = "move",
            .field = field<&DefaultClips::move>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Moving"),
            .tip = uiText("Model", "The clip that loops while they move along their path.")},
    Setting{.key = "strike",
            .field = field<&DefaultClips::strike>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Striking"),
            .tip = uiText("Model", "The clip for a strike.")},
    Setting{.key = "roll",
            .field = field<&DefaultClips::roll>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Rolling"),
            .tip = uiText("Model", "The clip for a roll.")},
    Setting{.key = "stagger",
            .field = field<&DefaultClips::stagger>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Staggering"),
            .tip = uiText("Model", "The clip for a stagger.")},
    Setting{.key = "fall",
            .field = field<&DefaultClips::fall>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Falling"),
            .tip = uiText("Model", "The clip for a fall. Its last pose holds.")},
    Setting{.key = "moveBack",
            .field = field<&DefaultClips::moveBack>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Backing Off"),
            .tip = uiText("Model", "The clip that loops while they move backwards.")},
    Setting{.key = "moveLeft",
            .field = field<&DefaultClips::moveLeft>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Strafing Left"),
            .tip = uiText("Model", "The clip that loops while they move to their left.")},
    Setting{.key = "moveRight",
            .field = field<&DefaultClips::moveRight>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Strafing Right"),
            .tip = uiText("Model", "The clip that loops while they move to their right.")},
    Setting{.key = "rollBack",
            .field = field<&DefaultClips::rollBack>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Dodging Back"),
            .tip = uiText("Model", "The clip for a roll that goes backwards.")},
    Setting{.key = "rollLeft",
            .field = field<&DefaultClips::rollLeft>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Dodging Left"),
            .tip = uiText("Model", "The clip for a roll that goes to their left.")},
    Setting{.key = "rollRight",
            .field = field<&DefaultClips::rollRight>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Dodging Right"),
            .tip = uiText("Model", "The clip for a roll that goes to their right.")},
};

constexpr std::array playedClipSettings{
    Setting{.key = "time",
            .field = field<&PlayedClip::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Model", "Time"),
            .tip = uiText("Model", "When it starts.")},
    Setting{.key = "clip",
            .field = field<&PlayedClip::clip>,
            .refersTo = Reference::Clip,
            .resets = false,
            .label = uiText("Model", "Plays"),
            .tip = uiText("Model", "One of the model's clips. With none, its first.")},
    Setting{.key = "trim",
            .field = field<&PlayedClip::trim>,
            .unit = Unit::Seconds,
            .range = validTime,
            .label = uiText("Model", "Trim"),
            .tip = uiText("Model", "How much of the clip's start is left out, such as a frame of T-pose.")},
    Setting{.key = "duration",
            .field = field<&PlayedClip::duration>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .fallback = bound<defaultClipLength>,
            .label = uiText("Model", "Lasts"),
            .tip = uiText("Model", "It loops, or is cut short, to fill this. Unticked, it plays once.")},
    Setting{.key = "playRate",
            .field = field<&PlayedClip::playRate>,
            .range = validPlayRate,
            .placement = Placement::More,
            .label = uiText("Model", "Play Rate"),
            .tip = uiText("Model", "How fast it runs.")},
    Setting{.key = "rootMotion",
            .field = field<&PlayedClip::rootMotion>,
            .label = uiText("Model", "Root Motion"),
            .tip = uiText(
                "Model",
                "The clip's travel over the ground moves the actor, on top of their path. Off, it plays on the spot.")},
    Setting{.key = "blendTime",
            .field = field<&PlayedClip::blendTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .placement = Placement::More,
            .label = uiText("Model", "Blend Time"),
            .tip = uiText("Model", "The time taken to reach it, and to leave it.")},
    Setting{.key = "holdsLastPose",
            .field = field<&PlayedClip::holdsLastPose>,
            .label = uiText("Model", "Holds Its Last Pose"),
            .tip = uiText(
                "Model", "The actor stays as the clip leaves them until their next clip, so that the dead stay down.")},
};

} // namespace

const Table& tableOf(TableTag<ModelFile>) {
    return tableFrom<ModelFile, modelFileSettings>();
}

const Table& tableOf(TableTag<PartRule>) {
    return tableFrom<PartRule, partRuleSettings>();
}

const Table& tableOf(TableTag<DefaultClips>) {
    return tableFrom<DefaultClips, defaultClipsSettings>();
}

const Table& tableOf(TableTag<PlayedClip>) {
    return tableFrom<PlayedClip, playedClipSettings>();
}

} // namespace twoshot
