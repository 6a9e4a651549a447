#pragma once

#include "core/assets/shot.h"
#include "core/evaluator/shot/shot_scene.h"

// What all edits of a shot have in common. Each takes a valid shot, and returns a valid one or a refusal.

namespace twoshot {

/// Indices of keys, or of the rows of any list.
using Rows = std::vector<std::size_t>;

enum class Track : std::uint8_t { Keys, Markers, Shakes, TimeScales };
inline constexpr std::array<Track, 4> tracks{Track::Keys, Track::Markers, Track::Shakes, Track::TimeScales};

/// The pointer of a track's list.
std::string_view pointerOf(Track track);
std::size_t countOn(const Shot& shot, Track track);

/// A key or a marker starts and ends at once.
Interval intervalOf(const Shot& shot, Track track, std::size_t row);

/// What is selected on each track.
struct Picks {
    Rows keys = {};
    Rows markers = {};
    Rows shakes = {};
    Rows timeScales = {};

    Rows& on(Track track) {
        return *std::array{&keys, &markers, &shakes, &timeScales}[static_cast<std::size_t>(track)];
    }
    const Rows& on(Track track) const { return const_cast<Picks&>(*this).on(track); }
    std::size_t count() const { return keys.size() + markers.size() + shakes.size() + timeScales.size(); }
    bool operator==(const Picks&) const = default;
};

/// From the first start to the last end. Something must be picked.
Interval extentOf(const Shot& shot, const Picks& picks);
/// Everything that starts within an interval, ends included.
Picks picksWithin(const Shot& shot, const Interval& times);
/// The union of the two, in order.
Picks joined(Picks first, const Picks& second);
/// Whether they span any time.
bool canScale(const Shot& shot, const Picks& picks);

struct ShownKey {
    std::size_t index;
    bool isSelected;
};
/// The keys to draw for an interval, plus one on each side. Of keys closer together than `spacing`, only one is
/// returned, a selected one if possible. The cost does not grow with the number of keys.
std::vector<ShownKey> keysToShow(const Shot& shot, Rows selected, const Interval& times, double spacing);

struct ShotEdit {
    Shot shot;
    /// What to select afterwards.
    Picks selected = {};
    /// When set, the shot and the selection are as they were.
    std::optional<Phrase> refusal = {};
    /// A message about a side effect that the user could miss.
    std::optional<Phrase> remark = {};
};

/// The actors that the shot is being edited against, at a time of the shot.
using SceneAt = std::function<ShotScene(double time)>;
/// A scene with no actors.
inline ShotScene emptyScene(double /*time*/) {
    return {};
}

/// The frame of the shot's ruler that is nearest to `time`.
long frameAt(const Shot& shot, double time);
double snappedToFrame(const Shot& shot, double time);
/// Removes rounding error from a time: snaps it to its frame if it is very close, and otherwise rounds it to a short
/// number.
double tidyTime(const Shot& shot, double time);
/// The key on the same frame as `time`.
std::optional<std::size_t> keyOnFrameOf(const Shot& shot, double time);

} // namespace twoshot
