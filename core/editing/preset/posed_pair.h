#pragma once

#include "core/assets/fight.h"
#include "core/evaluator/types/frame.h"

// The pair that a preset's diagrams show.
namespace twoshot {

/// How the two stand. It is view state, and never saved in a preset.
struct ShotPreview {
    double gap = 500;
    double heightDifference = 0;
    double bearing = 0;
    double targetHeight = 180;
    double groupSize = 0;
    double steerRight = 0;
    double steerUp = 0;

    bool operator==(const ShotPreview&) const = default;
};

const Table& tableOf(TableTag<ShotPreview>);

/// The preset, rig and aspect ratio that a posed pair is seen with.
struct Viewer {
    Preset preset;
    Rig rig = {};
    double aspect = wideAspect;
};

/// A fight in which everyone stands still, and the settled frame of a lock in it.
struct PosedPair {
    ShotPreview preview;
    Viewer viewer;
    std::vector<Vec3> groupPlaces;
    /// The player, the target, then the group.
    Fight fight;
    Frame frame;

    const FightActor& player() const { return fight.actors[0]; }
    const FightActor& target() const { return fight.actors[1]; }
};

/// The target's distance, height and bearing from the player at `time`, rounded to centimetres and degrees.
ShotPreview previewOf(const FightActor& player, const FightActor& target, double time);

/// Stands the player at the origin and the target facing them. The lower one is on the ground.
/// `groupPlaces` positions the other members of a group, relative to the target's feet and with x along the line.
PosedPair posePair(const ShotPreview& preview, const FightActor& player, const FightActor& target, Viewer viewer,
                   std::vector<Vec3> groupPlaces = {});

/// The `groupPlaces` that reproduce `group`, for a target at `bearing` from the player.
std::vector<Vec3> placesOf(const Group& group, const FightActor& target, double bearing, double time);

/// The same two, posed another way.
PosedPair reposed(const PosedPair& pair, const ShotPreview& preview);

enum class FramingQuality : std::uint8_t { Exact, Gives, OutOfFrame };

FramingQuality framingQualityOf(const Frame& frame);

constexpr double longestStripGap = 2500;

/// Converts between a fraction of the gap strip's length and a distance. The scale gives melee range the most room.
double gapAlongStrip(double fraction);
double stripFractionOf(double gap);

/// The framing quality at `count` evenly spaced points of the strip. Only the distance between the pair changes.
std::vector<FramingQuality> gapStrip(const PosedPair& pair, std::size_t count);

enum class LockMove : std::uint8_t { Lock, Switch, Release, Break };

/// A short fight that shows one move of a lock, and the time from which it is worth watching.
struct LockDemo {
    Fight fight;
    double start;
};

LockDemo lockDemoOf(const PosedPair& pair, LockMove move);

/// The spot for a ring dragged to `place`: inside the picture, in steps that save as short numbers.
Spot spotForRing(const Spot& place);

/// The nearest of the thirds and the centre to `spot`, on each axis.
Spot snappedToGuides(const Spot& spot);

} // namespace twoshot
