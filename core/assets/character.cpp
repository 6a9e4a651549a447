#include "core/assets/character.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

bool characterHasModel(const Character& character) {
    return !character.model.path.empty();
}

Phrase summarizeModel(const Character& character) {
    const std::string& path = character.model.path;
    return {path.empty() ? uiText("Character", "The mannequin") : uiText("Fight", "%1"),
            {path.substr(path.find_last_of("/\\") + 1)}};
}

constexpr Heading looksHeading{0, uiText("Band", "Looks")};
constexpr Heading motionHeading{1, uiText("Band", "Motion")};

constexpr Feature bodyFeature{&looksHeading, uiText("Fight", "Model"), bound<summarizeModel>, true};
constexpr Feature hiddenPartsFeature{
    .heading = &looksHeading,
    .label = uiText("Model", "Parts"),
    .summary = [](const void*) { return Phrase{uiText("Character", "What it wears and holds")}; },
    .startsOpen = true,
    .hidesWhenUnused = true};
constexpr Feature usualClipsFeature{&motionHeading, uiText("Fight", "Usual Clips"),
                                    [](const void*) { return Phrase{uiText("Fight", "For their path and actions")}; },
                                    true};
constexpr Feature clipFilesFeature{&motionHeading, uiText("Character", "Clips From Other Files"),
                                   bound<summarizeList<Character, &Character::clipFiles>>};
constexpr Feature boneMapFeature{
    .heading = &motionHeading, .label = uiText("Character", "Bone Map"), .summary = [](const void*) {
        return Phrase{uiText("Character", "For clips of other skeletons")};
    }};

constexpr std::array<Option, humanBoneCount> humanBoneOptions{
    Option{"hips", uiText("Bone", "Hips")},
    Option{"spine", uiText("Bone", "Spine")},
    Option{"chest", uiText("Bone", "Chest")},
    Option{"neck", uiText("Bone", "Neck")},
    Option{"head", uiText("Bone", "Head")},
    Option{"leftClavicle", uiText("Bone", "Left Clavicle")},
    Option{"leftUpperArm", uiText("Bone", "Left Upper Arm")},
    Option{"leftForearm", uiText("Bone", "Left Forearm")},
    Option{"leftHand", uiText("Bone", "Left Hand")},
    Option{"leftThigh", uiText("Bone", "Left Thigh")},
    Option{"leftShin", uiText("Bone", "Left Shin")},
    Option{"leftFoot", uiText("Bone", "Left Foot")},
    Option{"leftToes", uiText("Bone", "Left Toes")},
    Option{"rightClavicle", uiText("Bone", "Right Clavicle")},
    Option{"rightUpperArm", uiText("Bone", "Right Upper Arm")},
    Option{"rightForearm", uiText("Bone", "Right Forearm")},
    Option{"rightHand", uiText("Bone", "Right Hand")},
    Option{"rightThigh", uiText("Bone", "Right Thigh")},
    Option{"rightShin", uiText("Bone", "Right Shin")},
    Option{"rightFoot", uiText("Bone", "Right Foot")},
    Option{"rightToes", uiText("Bone", "Right Toes")},
};

constexpr std::array boneMatchSettings{
    Setting{.key = "part",
            .field = field<&BoneMatch::part>,
            .options = humanBoneOptions,
            .placement = Placement::More,
            .resets = false,
            .label = uiText("Character", "Body Part"),
            .tip = uiText("Character", "The part of the body whose bone was guessed wrongly.")},
    Setting{.key = "bone",
            .field = field<&BoneMatch::bone>,
            .placement = Placement::More,
            .resets = false,
            .label = uiText("Character", "Its Bone"),
            .tip = uiText("Character", "The name of the right bone. Leave it empty if the skeleton has none.")},
};

template <class Owner>
constexpr Setting boneMatchesSetting(const Feature* feature, bool (*appliesWhen)(const void*)) {
    return {.key = "bones",
            .field = field<&Owner::bones>,
            .range = {0, 64},
            .feature = feature,
            .placement = Placement::More,
            .appliesWhen = appliesWhen,
            .label = uiText("Character", "Correction"),
            .tip = uiText("Character", "Bones that are set here replace the guessed ones.")};
}

constexpr std::array clipFileSettings{
    Setting{.key = "path",
            .field = field<&ClipFile::path>,
            .refersTo = Reference::Model,
            .resets = false,
            .label = uiText("Model", "File"),
            .tip =
                uiText("Character",
                       "A file with clips for this skeleton or any human one. A single clip takes the file's name.")},
    Setting{.key = "trim",
            .field = field<&ClipFile::trim>,
            .unit = Unit::Seconds,
            .range = validTime,
            .label = uiText("Model", "Trim"),
            .tip = uiText("Model", "How much of the clip's start is left out, such as a frame of T-pose.")},
    Setting{.key = "yaw",
            .field = field<&ClipFile::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .label = uiText("Model", "Turned By"),
            .tip = uiText("Character", "Turns a performance that was not captured facing forwards.")},
    boneMatchesSetting<ClipFile>(nullptr, nullptr),
};

constexpr std::array hiddenPartSettings{
    Setting{.key = "name",
            .field = field<&HiddenPart::name>,
            .placement = Placement::More,
            .resets = false,
            .label = uiText("Model", "Part Name"),
            .tip = uiText("Model", "The name of a part of the model. A * stands for any letters.")},
};

constexpr std::array characterSettings{
    nameSetting<Character>,
    Setting{.key = "model", .field = field<&Character::model>, .feature = &bodyFeature},
    Setting{.key = "height",
            .field = field<&Character::height>,
            .unit = Unit::Centimetres,
            .range = {1, 100000},
            .feature = &bodyFeature,
            .resets = false,
            .appliesWhen = bound<characterHasModel>,
            .label = uiText("Character", "Stands At"),
            .tip = uiText("Character", "The model's own height. An actor of another height is scaled from this.")},
    Setting{.key = "hiddenParts",
            .field = field<&Character::hiddenParts>,
            .range = validPartCount,
            .feature = &hiddenPartsFeature,
            .placement = Placement::More,
            .isBare = true,
            .appliesWhen = bound<characterHasModel>,
            .label = uiText("Character", "Hidden Part"),
            .tip = uiText("Character", "Parts that are not drawn, such as spare weapons.")},
    Setting{.key = "usualClips", .field = field<&Character::usualClips>, .feature = &usualClipsFeature},
    Setting{.key = "clipFiles",
            .field = field<&Character::clipFiles>,
            .range = {0, 1000},
            .feature = &clipFilesFeature,
            .label = uiText("Character", "Clip File"),
            .tip = uiText("Character", "Files whose clips the character plays besides its own.")},
    boneMatchesSetting<Character>(&boneMapFeature, bound<characterHasModel>),
};

} // namespace

Text labelOf(HumanBone bone) {
    return humanBoneOptions[static_cast<std::size_t>(bone)].label;
}

const Table& tableOf(TableTag<BoneMatch>) {
    return tableFrom<BoneMatch, boneMatchSettings>();
}

const Table& tableOf(TableTag<ClipFile>) {
    return tableFrom<ClipFile, clipFileSettings>();
}

const Table& tableOf(TableTag<HiddenPart>) {
    return tableFrom<HiddenPart, hiddenPartSettings>();
}

const Table& tableOf(TableTag<Character>) {
    return tableFrom<Character, characterSettings>();
}

} // namespace twoshot
