#include "core/assets/lockon/advanced_settings.h"

#include "core/assets/lockon/features.h"

namespace twoshot {
namespace {

constexpr std::array choiceSettings{
    Setting{.key = "reach",
            .field = field<&TargetChoice::reach>,
            .unit = Unit::Centimetres,
            .range = validDistance,
            .label = uiText("Choice", "Reach"),
            .tip =
                uiText("Choice", "How near the player a candidate must be, unless they bring a reach of their own.")},
    Setting{.key = "cone",
            .field = field<&TargetChoice::cone>,
            .unit = Unit::Degrees,
            .range = {1, 180},
            .label = uiText("Choice", "Within The View By"),
            .tip = uiText("Choice", "How far from the middle of the view a candidate may be.")},
    Setting{.key = "aimBias",
            .field = field<&TargetChoice::aimBias>,
            .range = {0, 1},
            .label = uiText("Choice", "Aim Bias"),
            .tip = uiText("Choice",
                          "1 picks whoever is nearest the middle of the view, and 0 whoever is nearest the player.")},
    Setting{.key = "needsSight",
            .field = field<&TargetChoice::needsSight>,
            .label = uiText("Choice", "Must Be In Sight"),
            .tip = uiText("Choice", "Those behind walls are no candidates, and a target who stays hidden is lost.")},
    Setting{.key = "seesOverLowCover",
            .field = field<&TargetChoice::seesOverLowCover>,
            .appliesWhen = isOn<&TargetChoice::needsSight>,
            .label = uiText("Choice", "Sees Over Low Cover"),
            .tip = uiText("Choice", "Accepts one whose top shows from the player's eyes.")},
    Setting{.key = "lostAfter",
            .field = field<&TargetChoice::lostAfter>,
            .unit = Unit::Seconds,
            .range = {0, 60},
            .placement = Placement::More,
            .appliesWhen = isOn<&TargetChoice::needsSight>,
            .label = uiText("Choice", "Lost After"),
            .tip = uiText("Choice", "How long on end the target may stay unseen.")},
    Setting{.key = "breakMargin",
            .field = field<&TargetChoice::breakMargin>,
            .unit = Unit::Centimetres,
            .range = validDistance,
            .placement = Placement::More,
            .label = uiText("Choice", "Breaks Past Reach By"),
            .tip = uiText("Choice", "How far beyond reach the target may go before the lock breaks.")},
};

constexpr std::array lockStandingSettings{
    Setting{.key = "rigPriority",
            .field = field<&LockStanding::rigPriority>,
            .unit = Unit::Count,
            .range = validPriority,
            .label = uiText("Standing", "Rig Priority"),
            .tip = uiText("Standing", "A view with a higher priority keeps the camera during the lock. The default "
                                      "view has 10, a volume's 20 and gameplay's 50.")},
    Setting{.key = "holdsIdle",
            .field = field<&LockStanding::holdsIdle>,
            .label = uiText("Standing", "Not While Locked On"),
            .tip = uiText("Standing", "Keeps the clock of the rig's idle shot at zero during the lock.")},
};

constexpr std::array hookSettings{
    Setting{.key = "onLock",
            .field = field<&Hooks::onLock>,
            .label = uiText("Hooks", "Event On Lock"),
            .tip = uiText("Hooks", "A name handed to the game when a lock starts.")},
    Setting{.key = "onSwitch",
            .field = field<&Hooks::onSwitch>,
            .label = uiText("Hooks", "Event On Switch"),
            .tip = uiText("Hooks", "A name handed to the game when the target changes.")},
    Setting{.key = "onRelease",
            .field = field<&Hooks::onRelease>,
            .label = uiText("Hooks", "Event On Release"),
            .tip = uiText("Hooks", "A name handed to the game when the player lets go.")},
    Setting{.key = "onBreak",
            .field = field<&Hooks::onBreak>,
            .label = uiText("Hooks", "Event On Break"),
            .tip = uiText("Hooks", "A name handed to the game when the lock breaks or the target is lost.")},
    Setting{.key = "tags",
            .field = field<&Hooks::tags>,
            .range = {0, 64},
            .isBare = true,
            .label = uiText("Hooks", "Tag"),
            .tip = uiText("Hooks", "The tags that the game is given for as long as this preset frames a lock.")},
};

} // namespace

const Table& tableOf(TableTag<TargetChoice>) {
    return tableFrom<TargetChoice, choiceSettings>();
}

const Table& tableOf(TableTag<LockStanding>) {
    return tableFrom<LockStanding, lockStandingSettings>();
}

const Table& tableOf(TableTag<Hooks>) {
    return tableFrom<Hooks, hookSettings>();
}

} // namespace twoshot
