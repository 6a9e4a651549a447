#include "core/assets/shot/walls.h"

namespace twoshot {
namespace {

constexpr std::array shotWallSettings{
    Setting{.key = "enabled",
            .field = field<&ShotWalls::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Shot", "Avoid Walls"),
            .tip = uiText("Shot", "In a fight or a game, the shot stays out of the level. When it starts it takes the "
                                  "first of these that shows its subjects, and then comes in wherever it must.")},
    Setting{.key = "mayMirror",
            .field = field<&ShotWalls::mayMirror>,
            .label = uiText("Shot", "May Be Mirrored"),
            .tip = uiText("Shot", "It may play from the other side of the line between the fighters.")},
    Setting{.key = "mayTurn",
            .field = field<&ShotWalls::mayTurn>,
            .label = uiText("Shot", "May Be Turned"),
            .tip = uiText("Shot", "It may be turned about its subject, as little as will do.")},
    Setting{
        .key = "fallback",
        .field = field<&ShotWalls::fallback>,
        .refersTo = Reference::Shot,
        .label = uiText("Shot", "Fallback"),
        .tip = uiText(
            "Shot",
            "A tighter shot whose camera may be used instead. The length, shakes and slow motion stay this shot's.")},
    Setting{.key = "mayKeepGameplay",
            .field = field<&ShotWalls::mayKeepGameplay>,
            .label = uiText("Shot", "May Keep The Gameplay Camera"),
            .tip = uiText("Shot", "When nothing else fits, the picture stays with the gameplay camera. Off, the shot "
                                  "plays as keyed and comes in.")},
};

} // namespace

const Table& tableOf(TableTag<ShotWalls>) {
    return tableFrom<ShotWalls, shotWallSettings>();
}

} // namespace twoshot
