#pragma once

#include "core/assets/shot.h"
#include "core/evaluator/shot/shot_scene.h"

// What all edits of a shot have in common. Each takes a valid shot, and returns a valid one or a refusal.

namespace twoshot {

/// Indices of keys, or of the rows of any list.
using Rows = std::vector<std::size_t>;

enum class Track : std::uint8_t {
    Keys,
    Markers,
    Shakes,
    TimeScales,
    Blocks,
    Sounds,
    Lens,
    Focus,
    Roll,
    Letterbox,
    Fade
};
inline constexpr std::array<Track, 11> tracks{Track::Keys,   Track::Markers,   Track::Shakes, Track::TimeScales,
                                              Track::Blocks, Track::Sounds,    Track::Lens,   Track::Focus,
                                              Track::Roll,   Track::Letterbox, Track::Fade};
inline constexpr std::span<const Track> tracksBesideKeys = std::span(tracks).subspan(1);

inline bool holdsValueKeys(Track track) {
    return track >= Track::Lens;
}

/// Calls `visit` with the vector of any track but the keys'.
template <class AnyShot, class Visit>
decltype(auto) visitRows(AnyShot& shot, Track track, Visit visit) {
    switch (track) {
    case Track::Shakes:
        return visit(shot.shakes);
    case Track::TimeScales:
        return visit(shot.timeScales);
    case Track::Blocks:
        return visit(shot.blocks);
    case Track::Sounds:
        return visit(shot.sounds);
    case Track::Lens:
        return visit(shot.lensKeys);
    case Track::Focus:
        return visit(shot.focusKeys);
    case Track::Roll:
        return visit(shot.rollKeys);
    case Track::Letterbox:
        return visit(shot.letterboxKeys);
    case Track::Fade:
        return visit(shot.fadeKeys);
    default:
        return visit(shot.markers);
    }
}

/// The pointer of a track's list.
std::string_view pointerOf(Track track);
std::size_t countOn(const Shot& shot, Track track);

/// A key or a marker starts and ends at once. So does a block, which counts as its cut.
Interval intervalOf(const Shot& shot, Track track, std::size_t row);
/// The name of the marker that a row is pinned to. It may be empty.
std::string_view pinOf(const Shot& shot, Track track, std::size_t row);
/// It does nothing to a marker.
void setPin(Shot& shot, Track track, std::size_t row, const std::string& marker);
/// The block that a key is part of.
std::size_t blockOfKey(const Shot& shot, std::size_t key);
/// Whether a block plays another shot then, so that this shot's keys do not show.
bool playsAnotherShotAt(const Shot& shot, double time);
/// A time at which a key is on screen. The key before a cut shows an instant earlier than its own time.
double showingTimeOf(const Shot& shot, std::size_t key);

/// What is selected on each track.
struct Picks {
    Rows keys = {};
    Rows markers = {};
    Rows shakes = {};
    Rows timeScales = {};
    Rows blocks = {};
    Rows sounds = {};
    Rows lens = {};
    Rows focus = {};
    Rows roll = {};
    Rows letterbox = {};
    Rows fade = {};

    Rows& on(Track track) {
        return *std::array{&keys, &markers, &shakes, &timeScales, &blocks, &sounds,
                           &lens, &focus,   &roll,   &letterbox,  &fade}[static_cast<std::size_t>(track)];
    }
    const Rows& on(Track track) const { return const_cast<Picks&>(*this).on(track); }
    std::size_t count() const;
    bool operator==(const Picks&) const = default;
};

Picks pickOf(Track track, std::size_t row);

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
/// returned, a selected one if possible, or both of those at a cut. Keys beneath another shot are left out. The cost
/// does not grow with the number of keys.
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
/// The key on the same frame as `time`. The key before a cut counts as being on the last frame of its block.
std::optional<std::size_t> keyOnFrameOf(const Shot& shot, double time);

} // namespace twoshot
