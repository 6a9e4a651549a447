#include "core/assets/paired_action.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

bool hasAShot(const ShotHook& hook) {
    return !hook.path.empty();
}

bool looksAtRole(const ShotHook& hook) {
    return hasAShot(hook) && !hook.looksAt.empty();
}

bool hasAutoView(const PairedRole& role) {
    return !role.autoView.empty();
}

double defaultRoleLength(const PairedRole& /*role*/) {
    return 1;
}

Phrase summarizeLayer(const PairedRole& role) {
    return {changesAnything(role.layer) ? uiText("Paired", "While %1 runs") : uiText("Paired", "None for %1"),
            {role.role}};
}

constexpr Feature layerFeature{.heading = &fightHeading,
                               .label = uiText("Paired", "Role's Camera Layer"),
                               .summary = bound<summarizeLayer>,
                               .hidesWhenUnused = true,
                               .summarizes = "/pairedActions/*/roles/*"};

constexpr std::array shotHookSettings{
    Setting{.key = "path",
            .field = field<&ShotHook::path>,
            .refersTo = Reference::Shot,
            .resets = false,
            .label = uiText("Paired", "Authored Shot"),
            .tip = uiText("Paired", "A shot that plays on the action's clock.")},
    Setting{.key = "startTime",
            .field = field<&ShotHook::startTime>,
            .unit = Unit::Seconds,
            .range = validTime,
            .appliesWhen = bound<hasAShot>,
            .label = uiText("Paired", "Shot Starts At"),
            .tip = uiText("Paired", "On the action's clock.")},
    Setting{.key = "placedOn",
            .field = field<&ShotHook::placedOn>,
            .refersTo = Reference::PairedRole,
            .appliesWhen = bound<hasAShot>,
            .label = uiText("Paired", "Placed On"),
            .tip = uiText("Paired",
                          "The role whose feet and heading the shot's space starts from. With nobody, the anchor.")},
    Setting{.key = "looksAt",
            .field = field<&ShotHook::looksAt>,
            .refersTo = Reference::PairedRole,
            .appliesWhen = bound<hasAShot>,
            .label = uiText("Paired", "Looks At"),
            .tip = uiText("Paired", "A role that the camera turns to, whatever its keys say.")},
    Setting{.key = "lookOffset",
            .field = field<&ShotHook::lookOffset>,
            .unit = Unit::Centimetres,
            .range = validOffset,
            .appliesWhen = bound<looksAtRole>,
            .label = uiText("Paired", "Look Offset"),
            .tip = uiText("Paired", "From that role's frame point: forward, right and up.")},
    Setting{.key = "priority",
            .field = field<&ShotHook::priority>,
            .unit = Unit::Count,
            .range = validPriority,
            .placement = Placement::More,
            .appliesWhen = bound<hasAShot>,
            .label = uiText("Paired", "Shot Priority"),
            .tip = uiText("Paired", "Among shots the highest shows, and the newest on a tie.")},
    Setting{.key = "blendIn",
            .field = field<&ShotHook::blendIn>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .placement = Placement::More,
            .appliesWhen = bound<hasAShot>,
            .label = uiText("Paired", "Shot Blend In"),
            .tip = uiText("Paired", "The time taken to reach the shot; 0 cuts.")},
    Setting{.key = "blendOut",
            .field = field<&ShotHook::blendOut>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .placement = Placement::More,
            .appliesWhen = bound<hasAShot>,
            .label = uiText("Paired", "Shot Blend Out"),
            .tip = uiText("Paired", "The time taken to return; 0 cuts.")},
};

constexpr std::array pairedRoleSettings{
    Setting{.key = "role",
            .field = field<&PairedRole::role>,
            .resets = false,
            .label = uiText("Paired", "Its Name"),
            .tip = uiText("Paired", "What the hooks and a shot's keys call it.")},
    Setting{.key = "actor",
            .field = field<&PairedRole::actor>,
            .refersTo = Reference::Actor,
            .resets = false,
            .label = uiText("Paired", "Played By"),
            .tip = uiText("Paired", "The actor who plays it.")},
    Setting{.key = "duration",
            .field = field<&PairedRole::duration>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .fallback = bound<defaultRoleLength>,
            .placement = Placement::More,
            .label = uiText("Paired", "Ends After"),
            .tip = uiText("Paired", "On the action's clock. Unticked, the role runs for the whole action.")},
    Setting{.key = "autoView",
            .field = field<&PairedRole::autoView>,
            .refersTo = Reference::AutoView,
            .resets = false,
            .label = uiText("Paired", "Auto Cinematic View"),
            .tip = uiText("Paired", "Frames this role and another for as long as it runs.")},
    Setting{.key = "focusRole",
            .field = field<&PairedRole::focusRole>,
            .refersTo = Reference::PairedRole,
            .appliesWhen = bound<hasAutoView>,
            .label = uiText("Paired", "Focus Role"),
            .tip = uiText("Paired", "The other role in the picture. With nobody, the nearest.")},
    Setting{.key = "shot", .field = field<&PairedRole::shot>},
    Setting{.key = "layer", .field = field<&PairedRole::layer>, .feature = &layerFeature},
};

constexpr std::array actionAnchorSettings{
    Setting{.key = "actor",
            .field = field<&ActionAnchor::actor>,
            .refersTo = Reference::Actor,
            .label = uiText("Paired", "On"),
            .tip = uiText(
                "Paired",
                "The actor whose feet and heading it starts from, as the action begins. With nobody, the world.")},
    Setting{.key = "position",
            .field = field<&ActionAnchor::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .label = uiText("Paired", "Position"),
            .tip = uiText("Paired", "Where the action takes place.")},
    Setting{.key = "yaw",
            .field = field<&ActionAnchor::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .label = uiText("Paired", "Yaw"),
            .tip = uiText("Paired", "The way that its front faces.")},
};

constexpr std::array pairedActionSettings{
    Setting{.key = "name",
            .field = field<&PairedAction::name>,
            .resets = false,
            .label = uiText("Paired", "Name"),
            .tip = uiText("Paired", "What the timeline calls it.")},
    Setting{.key = "time",
            .field = field<&PairedAction::time>,
            .unit = Unit::Seconds,
            .range = validTime,
            .resets = false,
            .label = uiText("Paired", "Time"),
            .tip = uiText("Paired", "When its clock starts.")},
    Setting{.key = "duration",
            .field = field<&PairedAction::duration>,
            .unit = Unit::Seconds,
            .range = validDuration,
            .label = uiText("Paired", "Lasts"),
            .tip = uiText("Paired", "On its own clock.")},
    Setting{.key = "playRate",
            .field = field<&PairedAction::playRate>,
            .range = validPlayRate,
            .placement = Placement::More,
            .label = uiText("Paired", "Play Rate"),
            .tip = uiText("Paired", "How fast its clock runs.")},
    Setting{.key = "anchor",
            .field = field<&PairedAction::anchor>,
            .placement = Placement::More,
            .label = uiText("Paired", "Anchor")},
    Setting{.key = "roles",
            .field = field<&PairedAction::roles>,
            .range = {0, maxRoles},
            .label = uiText("Paired", "Role"),
            .tip = uiText("Paired", "Those who take part, each with any hooks for the camera.")},
};

void checkRole(const PairedAction& action, const PairedRole& role, const std::string& pointer, Issues& issues) {
    const auto called = [&](const std::string& name) {
        return std::ranges::find(action.roles, name, &PairedRole::role);
    };
    const auto checkMention = [&](bool isRead, const std::string& name, const char* member) {
        if (isRead && !name.empty() && called(name) == action.roles.end()) {
            issues.push_back(
                errorAt(pointer + member, uiText("Rules", "the action has no role called \"%1\""), {excerpt(name)}));
        }
    };
    if (role.role.empty() || &*called(role.role) != &role) {
        issues.push_back(errorAt(pointer + "/role", uiText("Rules", "each role needs a name of its own")));
    }
    checkMention(hasAutoView(role), role.focusRole, "/focusRole");
    checkMention(hasAShot(role.shot), role.shot.placedOn, "/shot/placedOn");
    checkMention(hasAShot(role.shot), role.shot.looksAt, "/shot/looksAt");
    if (hasAShot(role.shot) && role.shot.startTime / action.playRate >= fightSecondsOf(action, role.duration)) {
        issues.push_back(warningAt(pointer + "/shot/startTime",
                                   uiText("Rules", "the role has ended by then, so the shot never plays")));
    }
    if (changesAnything(role.layer)) {
        checkLayer(role.layer, pointer + "/layer", issues);
    }
}

} // namespace

void checkAction(const PairedAction& action, const std::string& pointer, Issues& issues) {
    for (std::size_t i = 0; i < action.roles.size(); ++i) {
        checkRole(action, action.roles[i], childPointer(pointer + "/roles", i), issues);
    }
}

const Table& tableOf(TableTag<ShotHook>) {
    return tableFrom<ShotHook, shotHookSettings>();
}

const Table& tableOf(TableTag<PairedRole>) {
    return tableFrom<PairedRole, pairedRoleSettings>();
}

const Table& tableOf(TableTag<ActionAnchor>) {
    return tableFrom<ActionAnchor, actionAnchorSettings>();
}

const Table& tableOf(TableTag<PairedAction>) {
    return tableFrom<PairedAction, pairedActionSettings>();
}

} // namespace twoshot
