#pragma once

#include "core/editing/settings/setting_edits.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

// A fight's events, actions, clips and path points on the timeline, and the edits that retime them.

enum class Timed : std::uint8_t { Event, PairedAction, Action, Clip, PathPoint };

struct TimedItem {
    Timed kind = Timed::Event;
    std::size_t row = 0;
    /// Whose action, clip or point it is.
    std::size_t actor = 0;
    /// In the fight's time.
    Interval times = {};

    std::string list() const;
    bool canBeStretched() const { return kind == Timed::PairedAction || kind == Timed::Clip; }
};

/// A recorded path, which has a point on every frame, is left out.
std::vector<TimedItem> timedItemsOf(const Fight& fight, const Staging& staging);
Selection selectionOf(const TimedItem& item);

/// An actor's actions stay in order of time, so one that passes another changes its row. A path's point
/// stops short of its neighbours.
Edit withItemAt(Fight fight, const TimedItem& item, double time);
Edit withItemEnding(Fight fight, const TimedItem& item, double time);

/// The new event gets any references that its kind requires.
Edit addEvent(Fight fight, EventKind kind, const EditContext& context);
/// Puts in `cue`, which plays a shot of that length. It takes the place of the event `own`, or else of one that starts
/// another shot at about that time.
Edit withShotPlayed(Fight fight, const FightEvent& cue, double length, std::optional<std::size_t> own);
Edit addAction(Fight fight, std::size_t actor, ActionKind kind, double time);
Edit addClip(Fight fight, std::size_t actor, const std::string& clip, double time);

} // namespace twoshot
