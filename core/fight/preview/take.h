#pragma once

#include "core/evaluator/step.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/schedule.h"

namespace twoshot {

/// The steps per second in which the editor and `render` play a fight.
constexpr double previewFrameRate = 60;

/// A take is one playback of a staging through the evaluator, in fixed steps, as a game at that frame rate would run
/// it. Frames may be asked for in any order: it replays from checkpoints, so each is exactly what playing up to it
/// gives.
class Take {
public:
    Take(Staging staging, double framesPerSecond, double aspect);

    const Staging& staging() const { return m_staging; }
    const Fight& fight() const { return *m_staging.fight; }
    const Rig& rig() const { return m_staging.rig.settings(); }
    double framesPerSecond() const { return m_framesPerSecond; }
    double aspect() const { return m_aspect; }
    double duration() const { return m_staging.solo ? durationOf(*m_staging.solo) : fight().duration; }

    /// The index of the last whole step at or before `time`.
    std::size_t stepAt(double time) const;
    double timeOf(std::size_t step) const { return static_cast<double>(step) / m_framesPerSecond; }
    /// Converts the take's real time to the fight's time, which hit-stops and slow motion hold back.
    double fightTime(double time) const { return m_schedule.clock.fightTimeAt(time); }
    double timeOfFightTime(double time) const { return m_schedule.clock.realTimeOf(time); }

    const StageLevel& level() const { return m_level; }

    /// Drops the checkpoints after `step`, for a fight that is being recorded. `hasNewEvents` also rebuilds the
    /// schedule.
    void forgetAfter(std::size_t step, bool hasNewEvents);

    /// A frame's target is the index of an actor of the fight.
    Frame frameAt(double time);
    using Watcher = std::function<void(double time, const Input& input, const Frame& frame)>;

    /// Plays every step from the start to `end` on a separate state, and calls `watch` for each. It stops early once
    /// `goesOn` returns false. `level` stands in for the take's own.
    void playThrough(double end, const Watcher& watch, const std::function<bool()>& goesOn = {},
                     const Obstacles* level = nullptr) const;

    /// The frame of a new camera that starts at `time` with only this request.
    Frame firstFrameAt(double time, const Request& request) const;

private:
    struct Moment {
        std::size_t step = 0;
        HeldInput held;
        CameraState state;
        /// Null is the take's own.
        const Obstacles* level = nullptr;
    };

    void addCheckpoint();
    void advance(Moment& moment, std::optional<double> from, double to, const Watcher& watch = {}) const;
    void stepTo(Moment& moment, double time, double seconds, std::span<const Request> requests,
                const Watcher& watch = {}) const;

    Staging m_staging;
    double m_framesPerSecond;
    double m_aspect;
    Schedule m_schedule;
    StageLevel m_level;
    std::shared_ptr<const Obstacles> m_props;
    std::vector<LoadedVolume> m_volumes;
    std::vector<Moment> m_checkpoints;
    /// The steps from one checkpoint to the next. It doubles as they mount up, so that memory stays bounded.
    std::size_t m_stride = 64;
    Moment m_cursor;
};

} // namespace twoshot
