#include "core/assets/rig/modifier.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

template <ModifierKind... Kinds>
bool is(const Modifier& modifier) {
    return ((modifier.kind == Kinds) || ...);
}

bool hasSpeed(const Modifier& modifier) {
    return !is<ModifierKind::LookAt, ModifierKind::Shake>(modifier);
}

constexpr std::array kindOptions{
    Option{"deadZone", uiText("Modifier", "Dead-Zone Framing")},
    Option{"lookAt", uiText("Modifier", "Look At")},
    Option{"focusPull", uiText("Modifier", "Focus Pull")},
    Option{"damping", uiText("Modifier", "Damping")},
    Option{"shake", uiText("Modifier", "Shake")},
    Option{"speedKick", uiText("Modifier", "Speed Lens Kick")},
    Option{"zoom", uiText("Modifier", "Zoom")},
    Option{"recoil", uiText("Modifier", "Recoil")},
    Option{"headBob", uiText("Modifier", "Head Bob")},
    Option{"lean", uiText("Modifier", "Lean")},
    Option{"landing", uiText("Modifier", "Landing")},
};

constexpr std::array ownerOptions{
    Option{"view", uiText("Modifier", "This View")},
    Option{"director", uiText("Modifier", "The Director")},
};

constexpr std::array modifierSettings{
    Setting{.key = "kind",
            .field = field<&Modifier::kind>,
            .options = kindOptions,
            .resets = false,
            .label = uiText("Modifier", "Kind"),
            .tip = uiText("Modifier", "Framing modifiers run first, and rest while a lock frames the picture. Shake, "
                                      "Zoom and Recoil wait for the game to ask.")},
    Setting{.key = "weight",
            .field = field<&Modifier::weight>,
            .range = {0, 1},
            .label = uiText("Modifier", "Weight"),
            .tip = uiText("Modifier", "How much of it is in force.")},
    Setting{.key = "owner",
            .field = field<&Modifier::owner>,
            .options = ownerOptions,
            .placement = Placement::More,
            .label = uiText("Modifier", "Belongs To"),
            .tip = uiText("Modifier", "A view's acts while that view shows. The director's acts over every view while "
                                      "this is the base rig, and after the view's.")},
    Setting{.key = "deadZone",
            .field = field<&Modifier::deadZone>,
            .unit = Unit::ScreenFraction,
            .range = {0, 0.5},
            .appliesWhen = bound<is<ModifierKind::DeadZone>>,
            .label = uiText("Modifier", "Dead Zone"),
            .tip = uiText("Modifier", "The camera keeps its rotation while the subject is this near the middle.")},
    Setting{.key = "looksAtSubject",
            .field = field<&Modifier::looksAtSubject>,
            .appliesWhen = bound<is<ModifierKind::LookAt>>,
            .label = uiText("Modifier", "From The Subject"),
            .tip = uiText("Modifier", "Off, the point is one of the world.")},
    Setting{.key = "point",
            .field = field<&Modifier::point>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .appliesWhen = bound<is<ModifierKind::LookAt>>,
            .label = uiText("Modifier", "Point"),
            .tip = uiText("Modifier", "What it looks at.")},
    Setting{.key = "aperture",
            .field = field<&Modifier::aperture>,
            .unit = Unit::FStop,
            .range = {0.7, 32},
            .appliesWhen = bound<is<ModifierKind::FocusPull>>,
            .label = uiText("Modifier", "Aperture"),
            .tip = uiText("Modifier", "A smaller f-number leaves less in focus.")},
    Setting{.key = "angle",
            .field = field<&Modifier::angle>,
            .unit = Unit::Degrees,
            .range = {-45, 45},
            .appliesWhen = bound<is<ModifierKind::Shake, ModifierKind::Recoil, ModifierKind::Lean>>,
            .label = uiText("Modifier", "Angle"),
            .tip = uiText("Modifier",
                          "The largest turn: of a shake at full trauma, of one recoil, or of a lean at full speed.")},
    Setting{.key = "frequency",
            .field = field<&Modifier::frequency>,
            .unit = Unit::PerSecond,
            .range = {0.1, 60},
            .appliesWhen = bound<is<ModifierKind::Shake>>,
            .label = uiText("Modifier", "Frequency"),
            .tip = uiText("Modifier", "How many times a second it changes direction.")},
    Setting{.key = "decay",
            .field = field<&Modifier::decay>,
            .unit = Unit::PerSecond,
            .range = {0.01, 100},
            .appliesWhen = bound<is<ModifierKind::Shake>>,
            .label = uiText("Modifier", "Trauma Fades At"),
            .tip = uiText("Modifier", "The trauma lost in a second. The shake goes with the square of what is left.")},
    Setting{.key = "seed",
            .field = field<&Modifier::seed>,
            .unit = Unit::Count,
            .range = {0, 1e6},
            .placement = Placement::More,
            .appliesWhen = bound<is<ModifierKind::Shake>>,
            .label = uiText("Modifier", "Seed"),
            .tip = uiText("Modifier", "The same seed always shakes the same way.")},
    Setting{.key = "lensKick",
            .field = field<&Modifier::lensKick>,
            .unit = Unit::Degrees,
            .range = {-60, 60},
            .appliesWhen = bound<is<ModifierKind::SpeedKick>>,
            .label = uiText("Modifier", "Widens By"),
            .tip = uiText("Modifier", "What is added to the lens at full speed.")},
    Setting{.key = "magnification",
            .field = field<&Modifier::magnification>,
            .unit = Unit::Times,
            .range = {1, 20},
            .appliesWhen = bound<is<ModifierKind::Zoom>>,
            .label = uiText("Modifier", "Magnifies"),
            .tip = uiText("Modifier", "How much larger things look while the game holds the zoom.")},
    Setting{.key = "depth",
            .field = field<&Modifier::depth>,
            .unit = Unit::Centimetres,
            .range = {0, 100},
            .appliesWhen = bound<is<ModifierKind::HeadBob, ModifierKind::Landing>>,
            .label = uiText("Modifier", "Depth"),
            .tip = uiText("Modifier", "How far it sinks: in each step, or after a landing at full speed.")},
    Setting{.key = "stride",
            .field = field<&Modifier::stride>,
            .unit = Unit::Centimetres,
            .range = {10, 1000},
            .appliesWhen = bound<is<ModifierKind::HeadBob>>,
            .label = uiText("Modifier", "Stride"),
            .tip = uiText("Modifier", "The ground covered in one bob.")},
    Setting{.key = "firstPersonOnly",
            .field = field<&Modifier::firstPersonOnly>,
            .appliesWhen = bound<is<ModifierKind::HeadBob>>,
            .label = uiText("Modifier", "First Person Only"),
            .tip = uiText("Modifier", "It rests in any other view.")},
    Setting{.key = "fromSpeed",
            .field = field<&Modifier::fromSpeed>,
            .unit = Unit::CentimetresPerSecond,
            .range = validLinearSpeed,
            .appliesWhen = bound<is<ModifierKind::SpeedKick>>,
            .label = uiText("Modifier", "Starts At"),
            .tip = uiText("Modifier", "The player's speed at which it begins.")},
    Setting{.key = "fullSpeed",
            .field = field<&Modifier::fullSpeed>,
            .unit = Unit::CentimetresPerSecond,
            .range = {1, 100000},
            .appliesWhen =
                bound<is<ModifierKind::SpeedKick, ModifierKind::HeadBob, ModifierKind::Lean, ModifierKind::Landing>>,
            .label = uiText("Modifier", "In Full At"),
            .tip = uiText("Modifier",
                          "The player's speed: over the ground, sideways for a lean, or downwards for a landing.")},
    Setting{.key = "speed",
            .field = field<&Modifier::speed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .appliesWhen = bound<hasSpeed>,
            .label = uiText("Modifier", "Speed"),
            .tip = uiText("Modifier", "How fast it follows; 0 means at once. A recoil or a landing peaks after one "
                                      "over this, and at 0 does nothing.")},
    Setting{.key = "turnSpeed",
            .field = field<&Modifier::turnSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .appliesWhen = bound<is<ModifierKind::Damping>>,
            .label = uiText("Modifier", "Turning Speed"),
            .tip = uiText("Modifier", "The same for the rotation.")},
};

} // namespace

Text labelOf(ModifierKind kind) {
    return kindOptions[static_cast<std::size_t>(kind)].label;
}

const Table& tableOf(TableTag<Modifier>) {
    return tableFrom<Modifier, modifierSettings>();
}

} // namespace twoshot
