#pragma once

#include "core/assets/fight.h"
#include "core/assets/lock_on_preset.h"
#include "core/evaluator/frame.h"

// The pair that the two-shot diagram shows, and the diagram's geometry.
namespace twoshot {

/// How the two stand. It is view state, and never saved in a preset.
struct ShotPreview {
    double gap = 500;
    double heightDifference = 0;
    double targetHeight = 180;

    bool operator==(const ShotPreview&) const = default;
};

const Table& tableOf(TableTag<ShotPreview>);

/// Two actors, standing still, and the frame that a lock on them rests on.
struct PosedPair {
    FightActor player;
    FightActor target;
    Frame frame;
};

inline Fight fightOf(const PosedPair& pair) {
    return {.actors = {pair.player, pair.target}};
}

/// How `target` stands to `player` at a time of their fight, to the centimetre.
ShotPreview previewOf(const FightActor& player, const FightActor& target, double time);

/// Stands the player at the origin and the target along X, facing them. The lower one is on the ground.
PosedPair posePair(const ShotPreview& preview, FightActor player, FightActor target, const LockOnPreset& preset,
                   const Rig& rig, double aspect);

enum class Hold : std::uint8_t { Exact, Gives, OutOfFrame };

Hold holdOf(const Frame& frame);

constexpr double longestStripGap = 2500;

/// The gap at a share of the strip's length, and the reverse. Sword range gets the most room.
double gapAlongStrip(double share);
double stripShareOf(double gap);

/// How the shot holds at `count` even places along the strip, with the pair otherwise as it stands.
std::vector<Hold> gapStrip(const PosedPair& pair, const LockOnPreset& preset, const Rig& rig, double aspect,
                           std::size_t count);

/// The pair and the camera from above, in centimetres: x to the right, y ahead along the line, the player at 0.
struct PlanView {
    Vec2 target;
    Vec2 camera;
    /// Unit directions of the picture's left and right edges.
    std::array<Vec2, 2> lensEdges;
    /// Where round the player the camera can stand within its come-round limit, from end to end.
    std::vector<Vec2> comeRoundArc;
    /// The camera's yaw from the line.
    double comeRound;
};

PlanView planOf(const PosedPair& pair, const Limits& limits);

/// The spot for a ring dragged to `place`: inside the picture, in steps that save as short numbers.
Spot spotForRing(const Spot& place);

/// The nearest of the thirds and the centre to `spot`, on each axis.
Spot snappedToGuides(const Spot& spot);

} // namespace twoshot
