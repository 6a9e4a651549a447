#include "core/assets/shot/composed.h"

#include "core/assets/shared_settings.h"
#include "core/assets/shot/features.h"

namespace twoshot {
namespace {

template <AnchorKind Kind>
bool is(const Anchor& anchor) {
    return anchor.kind == Kind;
}
bool hasOffset(const Anchor& anchor) {
    return anchor.kind <= AnchorKind::Centre;
}
bool hasAnchor(const KeyPlacement& placement) {
    return !isFixed(placement);
}
bool isKeyed(const KeyAim& aim) {
    return !looksAt(aim);
}
bool hasOwnAnchor(const KeyFocus& focus) {
    return focus.mode == FocusMode::Anchor;
}

constexpr Range validRoleCount{0, 32};

constexpr std::array anchorOptions{
    Option{"role", uiText("Shot", "A Role")},
    Option{"centre", uiText("Shot", "A Centre Of Roles")},
    Option{"bodies", uiText("Shot", "The Middle Of Bodies")},
    Option{"point", uiText("Shot", "A Point")},
};

constexpr std::array placementOptions{
    Option{"anchorOrbit", uiText("Shot", "Orbit An Anchor")},
    Option{"anchorAtScreen", uiText("Shot", "Anchor At Screen")},
    Option{"fixed", uiText("Shot", "Fixed")},
};

constexpr std::array aimModeOptions{
    Option{"lookAt", uiText("Shot", "Look At An Anchor")},
    Option{"keyed", uiText("Shot", "Keyed Rotation")},
};

constexpr std::array lensOptions{
    Option{"fieldOfView", uiText("Shot", "A Field Of View")},
    Option{"fit", uiText("Shot", "Fit The Roles")},
};

constexpr std::array focusOptions{
    Option{"aim", uiText("Shot", "The Aim Anchor")},
    Option{"placement", uiText("Shot", "The Placement Anchor")},
    Option{"anchor", uiText("Shot", "An Anchor Of Its Own")},
    Option{"distance", uiText("Shot", "A Distance")},
};

constexpr std::array memberSettings{
    Setting{.key = "role",
            .field = field<&WeightedRole::role>,
            .refersTo = Reference::Role,
            .resets = false,
            .label = uiText("Shot", "Its Role"),
            .tip = uiText("Shot", "One of those whom the centre lies among.")},
    Setting{.key = "weight",
            .field = field<&WeightedRole::weight>,
            .range = validWeight,
            .label = uiText("Shot", "Its Weight"),
            .tip = uiText("Shot", "The centre lies nearer to a heavier member.")},
};

constexpr std::array fittedSettings{
    Setting{.key = "role",
            .field = field<&NamedRole::role>,
            .refersTo = Reference::Role,
            .resets = false,
            .label = uiText("Shot", "Its Role"),
            .tip = uiText("Shot", "One whose whole body counts.")},
};

constexpr std::array anchorSettings{
    Setting{.key = "kind",
            .field = field<&Anchor::kind>,
            .options = anchorOptions,
            .resets = false,
            .label = uiText("Shot", "Is"),
            .tip = uiText("Shot", "A role's frame point, a weighted centre of several, the middle of their bodies, or "
                                  "a point in the shot's space.")},
    Setting{.key = "role",
            .field = field<&Anchor::role>,
            .refersTo = Reference::Role,
            .resets = false,
            .appliesWhen = bound<is<AnchorKind::Role>>,
            .label = uiText("Shot", "Role"),
            .tip = uiText("Shot", "Whoever plays this role. One that is not bound means the actor of that name.")},
    Setting{.key = "bone",
            .field = field<&Anchor::bone>,
            .refersTo = Reference::Bone,
            .appliesWhen = bound<is<AnchorKind::Role>>,
            .label = uiText("Shot", "Bone"),
            .tip = uiText("Shot", "A bone of theirs to ride. With none, their frame point.")},
    Setting{.key = "roles",
            .field = field<&Anchor::roles>,
            .range = validRoleCount,
            .appliesWhen = bound<is<AnchorKind::Centre>>,
            .label = uiText("Shot", "Member"),
            .tip = uiText("Shot", "The roles whose frame points are averaged.")},
    Setting{
        .key = "bodies",
        .field = field<&Anchor::bodies>,
        .range = validRoleCount,
        .appliesWhen = bound<is<AnchorKind::Bodies>>,
        .label = uiText("Shot", "Body"),
        .tip = uiText(
            "Shot",
            "The roles whose whole bodies it is the middle of, so that a fit is centred on a giant as on a goblin.")},
    Setting{
        .key = "point",
        .field = field<&Anchor::point>,
        .unit = Unit::Centimetres,
        .range = validCoordinate,
        .resets = false,
        .appliesWhen = bound<is<AnchorKind::Point>>,
        .label = uiText("Shot", "Point"),
        .tip = uiText("Shot", "A place in the shot's space, which is the world unless it is played with a reference.")},
    Setting{.key = "offset",
            .field = field<&Anchor::offset>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .placement = Placement::More,
            .appliesWhen = bound<hasOffset>,
            .label = uiText("Shot", "Offset"),
            .tip = uiText("Shot", "From the frame point: ahead of the actor, to their right, and up.")},
    Setting{.key = "offsetGrows",
            .field = field<&Anchor::offsetGrows>,
            .placement = Placement::More,
            .appliesWhen = bound<hasOffset>,
            .label = uiText("Shot", "Offset Grows"),
            .tip = uiText("Shot",
                          "Scales the offset by the actor's height over 180 cm, so that it finds a head on anyone.")},
};

constexpr std::array zoneSettings{
    Setting{.key = "enabled",
            .field = field<&Zones::enabled>,
            .placement = Placement::More,
            .label = uiText("Shot", "On"),
            .tip = uiText("Shot", "Lets the anchor drift round its spot before the camera follows.")},
    Setting{.key = "deadZone",
            .field = field<&Zones::deadZone>,
            .unit = Unit::ScreenFraction,
            .range = {0, 0.5},
            .placement = Placement::More,
            .appliesWhen = isOn<&Zones::enabled>,
            .label = uiText("Shot", "Dead Zone"),
            .tip = uiText("Shot", "Within this much of the spot on each side, the camera holds.")},
    Setting{.key = "softZone",
            .field = field<&Zones::softZone>,
            .unit = Unit::ScreenFraction,
            .range = {0, 0.5},
            .placement = Placement::More,
            .appliesWhen = isOn<&Zones::enabled>,
            .label = uiText("Shot", "Soft Edge"),
            .tip = uiText("Shot", "The anchor is never let further from its spot than this.")},
    Setting{.key = "speed",
            .field = field<&Zones::speed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .placement = Placement::More,
            .appliesWhen = isOn<&Zones::enabled>,
            .label = uiText("Shot", "Speed"),
            .tip = uiText("Shot", "How fast the excess over the dead zone decays, across and up. 0 allows none.")},
};

constexpr std::array placementSettings{
    Setting{.key = "mode",
            .field = field<&KeyPlacement::mode>,
            .options = placementOptions,
            .resets = false,
            .label = uiText("Shot", "Stands"),
            .tip = uiText("Shot", "Orbit stands off in a direction. Anchor At Screen puts its anchor on a spot while "
                                  "the aim puts another on its own.")},
    Setting{.key = "anchor",
            .field = field<&KeyPlacement::anchor>,
            .appliesWhen = bound<hasAnchor>,
            .label = uiText("Shot", "Anchor")},
    Setting{.key = "position",
            .field = field<&KeyPlacement::position>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .resets = false,
            .appliesWhen = bound<isFixed>,
            .label = uiText("Shot", "Point"),
            .tip = uiText("Shot", "Where the camera stands, in the shot's space.")},
    Setting{.key = "distance",
            .field = field<&KeyPlacement::distance>,
            .unit = Unit::Centimetres,
            .range = {1, 10000},
            .resets = false,
            .clamps = true,
            .isCubic = true,
            .appliesWhen = bound<hasAnchor>,
            .label = uiText("Shot", "Distance"),
            .tip = uiText("Shot", "From the anchor: straight in an orbit, and in depth for Anchor At Screen. The wheel "
                                  "sets it on the picture.")},
    Setting{.key = "spot",
            .field = field<&KeyPlacement::spot>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .resets = false,
            .appliesWhen = bound<isAtScreen>,
            .label = uiText("Shot", "Sits At"),
            .tip = uiText("Shot", "Where the anchor is on screen. Drag its ring on the picture.")},
    Setting{.key = "yaw",
            .field = field<&KeyPlacement::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .resets = false,
            .appliesWhen = bound<orbits>,
            .label = uiText("Shot", "Orbit Yaw"),
            .tip = uiText("Shot", "The way from the anchor to the camera. In a role's frame 0 is their front, 90 their "
                                  "right and 180 their back.")},
    Setting{.key = "pitch",
            .field = field<&KeyPlacement::pitch>,
            .unit = Unit::Degrees,
            .range = validPitch,
            .resets = false,
            .appliesWhen = bound<orbits>,
            .label = uiText("Shot", "Orbit Pitch"),
            .tip = uiText("Shot", "Above 0 the camera is higher than the anchor.")},
    Setting{
        .key = "frame",
        .field = field<&KeyPlacement::frame>,
        .refersTo = Reference::Role,
        .resets = false,
        .appliesWhen = bound<orbits>,
        .label = uiText("Shot", "In The Frame Of"),
        .tip = uiText(
            "Shot",
            "The role that the direction turns with. With none, or one that is missing, it is the shot's own space.")},
    Setting{.key = "growth",
            .field = field<&KeyPlacement::growth>,
            .range = {0, 1},
            .appliesWhen = bound<hasAnchor>,
            .label = uiText("Shot", "Grows With Size"),
            .tip = uiText(
                "Shot",
                "At 1 the distance is scaled by the height of the tallest role in the key's anchors, over 180 cm.")},
    Setting{.key = "distanceSpeed",
            .field = field<&KeyPlacement::distanceSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .placement = Placement::More,
            .appliesWhen = bound<hasAnchor>,
            .label = uiText("Shot", "Distance Speed"),
            .tip = uiText("Shot", "Damps changes of distance; the first frame snaps. 0 means no lag.")},
    Setting{.key = "zones",
            .field = field<&KeyPlacement::zones>,
            .appliesWhen = bound<isAtScreen>,
            .label = uiText("Shot", "Zones")},
};

constexpr std::array aimSettings{
    Setting{.key = "mode",
            .field = field<&KeyAim::mode>,
            .options = aimModeOptions,
            .resets = false,
            .label = uiText("Shot", "Aims"),
            .tip = uiText("Shot", "Turns to put an anchor on a spot, or keeps the rotation that is keyed.")},
    Setting{.key = "anchor",
            .field = field<&KeyAim::anchor>,
            .appliesWhen = bound<looksAt>,
            .label = uiText("Shot", "Anchor")},
    Setting{.key = "spot",
            .field = field<&KeyAim::spot>,
            .unit = Unit::ScreenFraction,
            .range = validSpot,
            .resets = false,
            .appliesWhen = bound<looksAt>,
            .label = uiText("Shot", "Sits At"),
            .tip = uiText("Shot", "Where the anchor is on screen. Drag its ring on the picture.")},
    Setting{.key = "pitch",
            .field = field<&KeyAim::pitch>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .resets = false,
            .appliesWhen = bound<isKeyed>,
            .label = uiText("Shot", "Pitch"),
            .tip = uiText("Shot", "Above 0 looks up.")},
    Setting{.key = "yaw",
            .field = field<&KeyAim::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .resets = false,
            .appliesWhen = bound<isKeyed>,
            .label = uiText("Shot", "Yaw"),
            .tip = uiText("Shot", "Above 0 turns right. Angles play as keyed: 0 to 720 is two turns.")},
    Setting{.key = "zones",
            .field = field<&KeyAim::zones>,
            .appliesWhen = bound<looksAt>,
            .label = uiText("Shot", "Zones")},
};

constexpr std::array lensSettings{
    Setting{.key = "mode",
            .field = field<&KeyLens::mode>,
            .options = lensOptions,
            .resets = false,
            .label = uiText("Shot", "Set By"),
            .tip = uiText("Shot", "A fit zooms, within 12° to 100°, until the bodies fill their share of the frame.")},
    Setting{.key = "share",
            .field = field<&KeyLens::fraction>,
            .unit = Unit::ScreenFraction,
            .range = {0.05, 2},
            .appliesWhen = bound<fits>,
            .label = uiText("Shot", "Share Of The Frame"),
            .tip = uiText("Shot", "How much of the frame's width or height the bodies span, whichever is more.")},
    Setting{.key = "roles",
            .field = field<&KeyLens::roles>,
            .range = validRoleCount,
            .appliesWhen = bound<fits>,
            .label = uiText("Shot", "Fitted Role"),
            .tip =
                uiText("Shot",
                       "Who is fitted. With none, the roles of the key's anchors, or else the player and the target.")},
};

constexpr std::array keyFocusSettings{
    Setting{.key = "mode",
            .field = field<&KeyFocus::mode>,
            .options = focusOptions,
            .label = uiText("Shot", "Sharp On"),
            .tip = uiText("Shot", "What stays in focus. Where the key has no such anchor, Focus Distance is used.")},
    Setting{.key = "anchor",
            .field = field<&KeyFocus::anchor>,
            .appliesWhen = bound<hasOwnAnchor>,
            .label = uiText("Shot", "Anchor")},
};

constexpr std::array composedSettings{
    Setting{.key = "enabled",
            .field = field<&Composed::enabled>,
            .resets = false,
            .label = uiText("Shot", "Composed"),
            .tip = uiText("Shot", "The key says how the picture should look, and is solved against the actors on every "
                                  "frame. Switching keeps the picture.")},
    Setting{.key = "placement",
            .field = field<&Composed::placement>,
            .feature = &shot_features::placement,
            .appliesWhen = isOn<&Composed::enabled>},
    Setting{.key = "aim",
            .field = field<&Composed::aim>,
            .feature = &shot_features::aim,
            .appliesWhen = isOn<&Composed::enabled>},
    Setting{.key = "roll",
            .field = field<&Composed::roll>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .feature = &shot_features::aim,
            .appliesWhen = isOn<&Composed::enabled>,
            .label = uiText("Shot", "Roll"),
            .tip = uiText("Shot", "Above 0 dips the camera's right side. The anchors stay on their spots.")},
    Setting{.key = "lens",
            .field = field<&Composed::lens>,
            .feature = &shot_features::lens,
            .appliesWhen = isOn<&Composed::enabled>},
    Setting{.key = "focus",
            .field = field<&Composed::focus>,
            .feature = &shot_features::focus,
            .appliesWhen = isOn<&Composed::enabled>},
};

} // namespace

bool followSame(const Anchor& first, const Anchor& second) {
    return first.kind == second.kind &&
           (first.kind != AnchorKind::Role || (first.role == second.role && first.bone == second.bone)) &&
           (first.kind != AnchorKind::Centre || first.roles == second.roles) &&
           (first.kind != AnchorKind::Bodies || first.bodies == second.bodies) &&
           (!hasOffset(first) || first.offsetGrows == second.offsetGrows);
}

bool needsAnotherAnchor(const Composed& key) {
    const Anchor& stands = key.placement.anchor;
    const Anchor& aims = key.aim.anchor;
    const bool isOneAnchor =
        followSame(stands, aims) && (aims.kind == AnchorKind::Point ? stands.point == aims.point
                                                                    : !hasOffset(aims) || stands.offset == aims.offset);
    return isAtScreen(key.placement) && (!looksAt(key.aim) || isOneAnchor);
}

const Anchor* focusAnchorOf(const Composed& composed) {
    switch (composed.focus.mode) {
    case FocusMode::Aim:
        return looksAt(composed.aim) ? &composed.aim.anchor : nullptr;
    case FocusMode::Placement:
        return hasAnchor(composed.placement) ? &composed.placement.anchor : nullptr;
    case FocusMode::Anchor:
        return &composed.focus.anchor;
    case FocusMode::Distance:
        break;
    }
    return nullptr;
}

const Table& tableOf(TableTag<WeightedRole>) {
    return tableFrom<WeightedRole, memberSettings>();
}

const Table& tableOf(TableTag<NamedRole>) {
    return tableFrom<NamedRole, fittedSettings>();
}

const Table& tableOf(TableTag<Anchor>) {
    return tableFrom<Anchor, anchorSettings>();
}

const Table& tableOf(TableTag<Zones>) {
    return tableFrom<Zones, zoneSettings>();
}

const Table& tableOf(TableTag<KeyPlacement>) {
    return tableFrom<KeyPlacement, placementSettings>();
}

const Table& tableOf(TableTag<KeyAim>) {
    return tableFrom<KeyAim, aimSettings>();
}

const Table& tableOf(TableTag<KeyLens>) {
    return tableFrom<KeyLens, lensSettings>();
}

const Table& tableOf(TableTag<KeyFocus>) {
    return tableFrom<KeyFocus, keyFocusSettings>();
}

const Table& tableOf(TableTag<Composed>) {
    return tableFrom<Composed, composedSettings>();
}

} // namespace twoshot
