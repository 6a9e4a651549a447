#pragma once

#include "core/fight/preview/take.h"
#include "io/project/project.h"
#include "io/sound/sound_file.h"

namespace twoshot {

constexpr int mixingRate = 48000;

/// Part of a sound, placed in time.
struct PlacedSound {
    std::shared_ptr<const Sound> sound;
    Interval times;
    /// The time in the sound at which it starts.
    double from = 0;
    double volume = 1;
    /// Its row among the shot's own sounds. It is empty for one that comes from a block's shot.
    std::optional<std::size_t> row = {};
};

using Soundtrack = std::vector<PlacedSound>;

/// The sounds of the shot at `path` in its own time, with those of the shots that its blocks play.
Soundtrack soundtrackOfShot(const Project& project, const Library& library, const QString& path, SoundFiles& files);
/// The same in a take's time, for the shot or the fight at `path`. A fight has the sounds of the shots that it plays.
Soundtrack soundtrackOf(const Project& project, const Library& library, const QString& path, const Take& take,
                        SoundFiles& files);
/// For a shot that starts at `start`. Its sounds start sooner at a higher rate, and keep their pitch.
Soundtrack playedAt(Soundtrack soundtrack, double start, double playRate);

/// `count` samples at the mixing rate, from a time on. A speed below 0 plays backwards.
std::vector<StereoSample> mix(const Soundtrack& soundtrack, double time, double speed, std::size_t count);

} // namespace twoshot
