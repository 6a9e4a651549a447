#include "core/assets/fight_actor.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

constexpr Range validLockPointCount{0, maxLockPoints};

bool isEnemy(const FightActor& actor) {
    return actor.id != playerId;
}

bool canBeLocked(const FightActor& actor) {
    return isEnemy(actor) && actor.lockable;
}

bool bringsPreset(const FightActor& actor) {
    return canBeLocked(actor) && !actor.preset.empty();
}

constexpr Feature targetFeature{
    .heading = &castHeading,
    .label = uiText("Fight", "As A Target"),
    .summary = [](const void*) { return Phrase{uiText("Fight", "What an enemy brings to a lock")}; },
    .hidesWhenUnused = true};
constexpr Feature pathFeature{&castHeading, uiText("Fight", "Path"),
                              [](const void*) { return Phrase{uiText("Fight", "Where this actor goes")}; }};
constexpr Feature actionsFeature{&castHeading, uiText("Fight", "Actions"),
                                 [](const void*) { return Phrase{uiText("Fight", "What this actor is seen to do")}; }};

constexpr Feature characterFeature{&castHeading, uiText("Fight", "Character"),
                                   [](const void*) { return Phrase{uiText("Fight", "What this actor looks like")}; }};
constexpr Feature defaultClipsFeature{
    .heading = &castHeading,
    .label = uiText("Fight", "Usual Clips"),
    .summary = [](const void*) { return Phrase{uiText("Fight", "For their path and actions")}; },
    .hidesWhenUnused = true};
constexpr Feature clipsFeature{.heading = &castHeading,
                               .label = uiText("Fight", "Clips"),
                               .summary = [](const void*) { return Phrase{uiText("Fight", "On the timeline")}; },
                               .hidesWhenUnused = true};

bool hasNoCharacter(const FightActor& actor) {
    return actor.character.empty();
}

bool isOnNoBone(const LockPoint& point) {
    return point.bone.empty();
}

constexpr std::array actionOptions{
    Option{"strike", uiText("Fight", "Strike")},
    Option{"roll", uiText("Fight", "Roll")},
    Option{"stagger", uiText("Fight", "Stagger")},
    Option{"fall", uiText("Fight", "Fall")},
};

constexpr std::array tacticOptions{
    Option{"vary", uiText("Fight", "Circles And Lunges")},
    Option{"stand", uiText("Fight", "Stands")},
    Option{"circle", uiText("Fight", "Circles")},
    Option{"press", uiText("Fight", "Presses")},
};

constexpr std::array pathSettings{
    Setting{.key = "time",
            .field = field<&PathPoint::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Fight", "Time"),
            .tip = uiText("Fight", "When the actor is here.")},
    Setting{.key = "position",
            .field = field<&PathPoint::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .resets = false,
            .label = uiText("Fight", "Position"),
            .tip = uiText("Fight", "Where the actor's feet are: X forward, Y right, Z up.")},
    Setting{.key = "yaw",
            .field = field<&PathPoint::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .resets = false,
            .label = uiText("Fight", "Facing"),
            .tip = uiText("Fight", "The way the actor faces. Between points they turn the short way.")},
    Setting{.key = "interpolation",
            .field = field<&PathPoint::interpolation>,
            .options = interpolationOptions,
            .label = uiText("Fight", "To The Next Point"),
            .tip = uiText("Fight", "Linear walks straight. Smooth curves and eases. Hold waits, then jumps.")},
};

constexpr std::array actionSettings{
    Setting{.key = "time",
            .field = field<&ActorAction::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Fight", "Time"),
            .tip = uiText("Fight", "When the action starts.")},
    Setting{
        .key = "do",
        .field = field<&ActorAction::kind>,
        .options = actionOptions,
        .resets = false,
        .label = uiText("Fight", "Does"),
        .tip = uiText("Fight", "The pose that the mannequin takes. One who falls stays down until their next action.")},
};

constexpr std::array lockPointSettings{
    Setting{.key = "name",
            .field = field<&LockPoint::name>,
            .resets = false,
            .label = uiText("Fight", "Point Name"),
            .tip = uiText("Fight", "Such as head, or weak spot.")},
    Setting{.key = "offset",
            .field = field<&LockPoint::offset>,
            .unit = Unit::Centimetres,
            .range = {-100000, 100000},
            .resets = false,
            .appliesWhen = bound<isOnNoBone>,
            .label = uiText("Fight", "Point Offset"),
            .tip = uiText("Fight", "From the actor's feet: forward, right and up as they stand.")},
    Setting{.key = "bone",
            .field = field<&LockPoint::bone>,
            .refersTo = Reference::Bone,
            .label = uiText("Fight", "On The Bone"),
            .tip = uiText("Fight", "A bone that the point rides, in place of an offset.")},

};

constexpr std::array actorSettings{
    Setting{.key = "id",
            .field = field<&FightActor::id>,
            .resets = false,
            .label = uiText("Fight", "Id"),
            .tip = uiText("Fight", "The actor called \"player\" is the player; the others can be locked.")},
    Setting{.key = "height",
            .field = field<&FightActor::height>,
            .unit = Unit::Centimetres,
            .range = {1, 100000},
            .label = uiText("Fight", "Height"),
            .tip = uiText("Fight", "From the feet to the top of the head.")},
    Setting{.key = "radius",
            .field = field<&FightActor::radius>,
            .unit = Unit::Centimetres,
            .range = validDistance,
            .placement = Placement::More,
            .label = uiText("Fight", "Radius"),
            .tip = uiText("Fight", "How broad the body is.")},
    Setting{.key = "frameHeight",
            .field = field<&FightActor::frameHeight>,
            .unit = Unit::Centimetres,
            .range = validDistance,
            .label = uiText("Fight", "Frame Height"),
            .tip = uiText("Fight", "The height above the feet of the point that a spot puts on screen.")},
    Setting{.key = "facesOpponent",
            .field = field<&FightActor::facesOpponent>,
            .label = uiText("Fight", "Faces Their Opponent"),
            .tip = uiText("Fight",
                          "An enemy faces the player, and the player their target, whatever the path's points say.")},
    Setting{.key = "tactic",
            .field = field<&FightActor::tactic>,
            .options = tacticOptions,
            .appliesWhen = bound<canBeLocked>,
            .label = uiText("Fight", "When You Play"),
            .tip = uiText("Fight", "What this enemy does when you take over the player.")},
    Setting{.key = "lockable",
            .field = field<&FightActor::lockable>,
            .feature = &targetFeature,
            .appliesWhen = bound<isEnemy>,
            .label = uiText("Fight", "Can Be Locked"),
            .tip = uiText("Fight", "Unticked, the actor is a bystander.")},
    Setting{.key = "reach",
            .field = field<&FightActor::reach>,
            .unit = Unit::Centimetres,
            .range = validDistance,
            .feature = &targetFeature,
            .appliesWhen = bound<canBeLocked>,
            .label = uiText("Fight", "Own Reach"),
            .tip = uiText("Fight", "How far away this actor can be locked from. 0 takes the preset's reach.")},
    Setting{.key = "acquireWeight",
            .field = field<&FightActor::acquireWeight>,
            .unit = Unit::Times,
            .range = validWeight,
            .feature = &targetFeature,
            .appliesWhen = bound<canBeLocked>,
            .label = uiText("Fight", "Acquire Weight"),
            .tip = uiText("Fight", "At 2 this actor is picked over another who is up to twice as well placed.")},
    Setting{.key = "preset",
            .field = field<&FightActor::preset>,
            .refersTo = Reference::LockOn,
            .feature = &targetFeature,
            .appliesWhen = bound<canBeLocked>,
            .label = uiText("Fight", "Own Preset"),
            .tip = uiText("Fight", "The preset that is requested while this actor is the target.")},
    Setting{.key = "presetPriority",
            .field = field<&FightActor::presetPriority>,
            .unit = Unit::Count,
            .range = validPriority,
            .feature = &targetFeature,
            .appliesWhen = bound<bringsPreset>,
            .label = uiText("Fight", "Its Priority"),
            .tip = uiText("Fight", "The highest wins, and the newest request on a tie.")},
    Setting{.key = "lockPoints",
            .field = field<&FightActor::lockPoints>,
            .range = validLockPointCount,
            .feature = &targetFeature,
            .appliesWhen = bound<canBeLocked>,
            .label = uiText("Fight", "Lock Point"),
            .tip = uiText("Fight", "Places that can be locked besides the frame point. Cycling goes through them.")},
    Setting{.key = "path",
            .field = field<&FightActor::path>,
            .range = validRowCount,
            .feature = &pathFeature,
            .label = uiText("Fight", "Point"),
            .tip = uiText("Fight", "Where the actor is, in rising time. They wait at both ends.")},
    Setting{.key = "actions",
            .field = field<&FightActor::actions>,
            .range = validRowCount,
            .feature = &actionsFeature,
            .label = uiText("Fight", "Action"),
            .tip = uiText("Fight",
                          "What the mannequin is seen to do, in rising time. One who has fallen cannot be locked.")},
    Setting{.key = "character",
            .field = field<&FightActor::character>,
            .refersTo = Reference::Character,
            .feature = &characterFeature,
            .label = uiText("Fight", "Played By"),
            .tip = uiText("Fight", "A character of the project, which is scaled to the actor's height.")},
    Setting{.key = "model",
            .field = field<&FightActor::model>,
            .feature = &characterFeature,
            .appliesWhen = bound<hasNoCharacter>},
    Setting{.key = "frameBone",
            .field = field<&FightActor::frameBone>,
            .refersTo = Reference::Bone,
            .feature = &characterFeature,
            .placement = Placement::More,
            .label = uiText("Fight", "Frame Bone"),
            .tip = uiText("Fight",
                          "A bone for the frame point to ride. With none it rides the root, which is far steadier.")},
    Setting{.key = "usualClips",
            .field = field<&FightActor::usualClips>,
            .feature = &defaultClipsFeature,
            .appliesWhen = bound<hasModel>},
    Setting{.key = "clips",
            .field = field<&FightActor::clips>,
            .range = {0, 10000},
            .feature = &clipsFeature,
            .appliesWhen = bound<playsClips>,
            .label = uiText("Fight", "Clip"),
            .tip = uiText("Fight", "Clips of the model to play. A later one lies over an earlier.")},

};

} // namespace

bool hasFallen(const FightActor& actor, double time) {
    const ActorAction* latest = actor.actions.empty() ? nullptr : &actor.actions[keyIndexAt(actor.actions, time)];
    return latest && latest->kind == ActionKind::Fall && latest->time <= time + timeEpsilon;
}

bool isLockableAt(const FightActor& actor, double time) {
    return actor.lockable && !hasFallen(actor, time);
}

Text labelOf(ActionKind kind) {
    return actionOptions[static_cast<std::size_t>(kind)].label;
}

const Table& tableOf(TableTag<PathPoint>) {
    return tableFrom<PathPoint, pathSettings>();
}

const Table& tableOf(TableTag<ActorAction>) {
    return tableFrom<ActorAction, actionSettings>();
}

const Table& tableOf(TableTag<LockPoint>) {
    return tableFrom<LockPoint, lockPointSettings>();
}

FightActor resizedTo(FightActor actor, double height) {
    if (const FightActor usual; height != actor.height) {
        actor.height = height;
        actor.frameHeight = std::round(usual.frameHeight * height / usual.height);
        actor.radius = std::round(usual.radius * height / usual.height);
    }
    return actor;
}

const Table& tableOf(TableTag<FightActor>) {
    return tableFrom<FightActor, actorSettings>();
}

} // namespace twoshot
