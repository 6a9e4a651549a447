#pragma once

#include "core/fight/preview/take.h"
#include "io/project/library.h"

namespace twoshot {

/// The preset at `path`, with the rig that it starts from. Empty if there is no such preset.
Preset presetAt(const Library& library, const QString& path);

/// An error for a sequence that plays itself.
std::optional<Issue> ringErrorOfShot(const Library& library, const QString& path);

/// The rig at `path`, with its idle shot. Empty if there is no such rig.
LoadedRig rigAt(const Library& library, const QString& path);
/// The path of the first rig in an asset's own folder; empty if there is none.
QString rigBeside(const Library& library, const QString& path);

/// Stages the asset at `path`. A fight is staged as it is. Anything else is put into the fight at `stage`, or onto
/// the default stage: a preset or rig in place of the fight's own, and a shot where the fight first plays it.
/// A rig is shown without whatever would take the camera from it. A character whom nobody plays is the player.
/// References that lead nowhere are left at their defaults.
Staging stagingOf(const Library& library, const QString& path, const QString& stage = {});

/// The first actor whom the character at that path plays.
std::optional<std::size_t> actorPlaying(const Fight& fight, const QString& fightPath, const QString& character);

/// A solo shot's own, or else the one that a new shot has.
double ownFrameRateOf(const Staging& staging);
/// For a summary, such as "in duel.fight.json, at 24 fps and 16:9". An empty `stage` is the default one, and a fight
/// that is played as it is has none.
QString conditionsOf(const std::optional<QString>& stage, double framesPerSecond, double aspect);

/// The fight that best shows the asset at `path`: the one that uses it, or else the `present` one.
/// Empty for the default stage.
QString bestStageFor(const Library& library, const QString& path, const QString& present = {});

} // namespace twoshot
