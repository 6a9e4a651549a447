#include "core/editing/shot/clip_pins.h"

#include "core/assets/shared_settings.h"
#include "core/base/numbers.h"
#include "core/editing/shot/retiming.h"
#include "core/evaluator/shot/tracks.h"
#include "core/fight/figures/clip_player.h"

#include <numeric>

namespace twoshot {
namespace {

/// A clip on a fighter's timeline.
struct Performance {
    std::string role;
    const PlayedClip* played;
    /// Of the whole clip. It is empty until the model has been read.
    std::optional<double> length;
};

class ClipFollower {
public:
    ClipFollower(const Shot& shot, const Staging& staging) : m_staging(staging), m_edit{shot} {}

    void follow(std::size_t row) {
        const ShotMarker marker = m_edit.shot.markers[row];
        const std::optional<Performance> found = performanceFor(marker);
        if (!found) {
            m_edit.remark = {uiText("Keys", "The marker “%1” follows the clip “%2”, which nobody plays in the fight"),
                             {excerpt(marker.name), excerpt(marker.clip)}};
            return;
        }
        if (!found->length) {
            return;
        }
        const PlayedClip& played = *found->played;
        const auto fromChosenEnd = [&](double seconds) {
            return marker.countsFrom == ClipEnd::Start ? seconds : *found->length - seconds;
        };
        m_edit.shot.markers[row].role = found->role;
        if (marker.clipTime) {
            moveTo(row, played.time + (fromChosenEnd(*marker.clipTime) - played.trim) / played.playRate);
        } else {
            const double into = (fightTimeOf(marker, marker.time) - played.time) * played.playRate + played.trim;
            m_edit.shot.markers[row].clipTime =
                std::clamp(roundTo(fromChosenEnd(into), 6), -longestDuration, longestDuration);
        }
    }

    const ShotEdit& result() const { return m_edit; }

private:
    std::string roleOf(const FightActor& actor) const {
        const auto cast = std::ranges::find(m_staging.cue.roles, actor.id, &CastRole::actor);
        return cast == m_staging.cue.roles.end() ? actor.id : cast->role;
    }

    /// Of the rows that play the marker's clip, the one nearest to it.
    std::optional<Performance> performanceFor(const ShotMarker& marker) const {
        const double now = fightTimeOf(marker, marker.time);
        std::optional<Performance> nearest;
        double least = HUGE_VAL;
        for (const FightActor& actor : m_staging.fight->actors) {
            const Appearance appearance(actor, m_staging);
            const bool isMeant = marker.role.empty() || marker.role == roleOf(actor) || marker.role == actor.id;
            for (const PlayedClip& played : actor.clips) {
                const Interval times = timesOf(played, appearance);
                if (const double away = std::abs(std::clamp(now, times.from, times.to) - now);
                    isMeant && played.clip == marker.clip && away < least) {
                    const std::optional<FoundClip> clip = appearance.clipCalled(played.clip);
                    nearest = {marker.role.empty() ? roleOf(actor) : marker.role, &played,
                               clip ? std::optional(clip->times().to - clip->times().from) : std::nullopt};
                    least = away;
                }
            }
        }
        return nearest;
    }

    /// The fight's time at a marker, if it were at `time`. The hit-stops that would move with it count as moved.
    double fightTimeOf(const ShotMarker& marker, double time) const {
        Shot clock{.keys = {{}, {.time = 2 * longestDuration}}, .timeScales = m_edit.shot.timeScales};
        for (TimeScale& span : clock.timeScales) {
            span.time += span.marker == marker.name || span.time > marker.time - timeEpsilon ? time - marker.time : 0;
        }
        // Those of a sequence's shots follow its own.
        const std::vector<TimeScale>& all = m_staging.solo->timeScales;
        clock.timeScales.insert(clock.timeScales.end(),
                                all.begin() + std::min(std::ssize(clock.timeScales), std::ssize(all)), all.end());
        return m_staging.cue.time + worldTimeBetween(clock, 0, time) / m_staging.cue.playRate;
    }

    void moveTo(std::size_t row, double fightTime) {
        const ShotMarker marker = m_edit.shot.markers[row];
        constexpr double rounding = 1e-5;
        if (std::abs(fightTimeOf(marker, marker.time) - fightTime) < rounding) {
            return;
        }
        Interval within{0, longestDuration};
        while (within.to - within.from > rounding) {
            const double middle = (within.from + within.to) / 2;
            (fightTimeOf(marker, middle) < fightTime - rounding ? within.from : within.to) = middle;
        }
        Shot free = m_edit.shot;
        free.markers[row].clip.clear();
        ShotEdit moved = ripplePicks(free, pickOf(Track::Markers, row), snappedToFrame(free, within.to) - marker.time);
        if (moved.refusal || fightTime < m_staging.cue.time - rounding) {
            m_edit.remark = {
                uiText("Keys", "The marker “%1” cannot follow its clip, since a key or the shot's start is in the way"),
                {excerpt(marker.name)}};
            return;
        }
        moved.shot.markers[row].clip = marker.clip;
        m_edit.shot = std::move(moved.shot);
    }

    const Staging& m_staging;
    ShotEdit m_edit;
};

} // namespace

bool followsAnyClip(const Shot& shot) {
    return std::ranges::any_of(shot.markers, followsClip);
}

ShotEdit followClips(const Shot& shot, const Staging& staging) {
    Rows inOrder(shot.markers.size());
    std::iota(inOrder.begin(), inOrder.end(), 0);
    std::ranges::stable_sort(inOrder, {}, [&](std::size_t row) { return shot.markers[row].time; });
    ClipFollower follower(shot, staging);
    for (const std::size_t row : inOrder) {
        if (followsClip(shot.markers[row])) {
            follower.follow(row);
        }
    }
    return follower.result();
}

} // namespace twoshot
