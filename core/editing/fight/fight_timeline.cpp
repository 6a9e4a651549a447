#include "core/editing/fight/fight_timeline.h"

#include "core/base/numbers.h"
#include "core/editing/settings/fight_references.h"
#include "core/fight/figures/body_pose.h"
#include "core/fight/figures/clip_player.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

namespace {

double toMillisecond(double time) {
    return roundTo(std::max(time, 0.0), 3);
}

} // namespace

std::string TimedItem::list() const {
    const std::string own = childPointer("/actors", actor);
    const std::array lists{std::string(eventsPointer), std::string(pairedActionsPointer), own + "/actions",
                           own + "/clips", own + "/path"};
    return lists[static_cast<std::size_t>(kind)];
}

std::vector<TimedItem> timedItemsOf(const Fight& fight, const Staging& staging) {
    std::vector<TimedItem> items;
    for (std::size_t i = 0; i < fight.events.size(); ++i) {
        items.push_back({Timed::Event, i, 0, {fight.events[i].time, fight.events[i].time}});
    }
    for (std::size_t i = 0; i < fight.pairedActions.size(); ++i) {
        const PairedAction& action = fight.pairedActions[i];
        items.push_back({Timed::PairedAction, i, 0, {action.time, action.time + fightSecondsOf(action)}});
    }
    for (std::size_t who = 0; who < fight.actors.size(); ++who) {
        const FightActor& actor = fight.actors[who];

        for (std::size_t i = 0; i < actor.actions.size(); ++i) {
            items.push_back({Timed::Action,
                             i,
                             who,
                             {actor.actions[i].time, actor.actions[i].time + durationOf(actor.actions[i].kind)}});
        }
        for (std::size_t i = 0; playsClips(actor) && i < actor.clips.size(); ++i) {
            items.push_back({Timed::Clip, i, who, timesOf(actor.clips[i], Appearance(actor, staging))});
        }
        constexpr std::size_t mostPoints = 200;
        for (std::size_t i = 0; actor.path.size() <= mostPoints && i < actor.path.size(); ++i) {
            items.push_back({Timed::PathPoint, i, who, {actor.path[i].time, actor.path[i].time}});
        }
    }
    return items;
}

Selection selectionOf(const TimedItem& item) {
    Selection selection{{item.list(), {item.row}}};
    if (item.kind >= Timed::Action) {
        selection["/actors"] = {item.actor};
    }
    return selection;
}

Edit withItemAt(Fight fight, const TimedItem& item, double time) {
    if (item.kind == Timed::PathPoint) {
        constexpr double apart = 0.01;
        const std::vector<PathPoint>& path = fight.actors[item.actor].path;
        const double present = path[item.row].time;
        time = item.row > 0 ? std::max(time, std::min(path[item.row - 1].time + apart, present)) : time;
        time = item.row + 1 < path.size() ? std::min(time, std::max(path[item.row + 1].time - apart, present)) : time;
    }
    if (item.kind != Timed::Action) {
        return setSetting(fight, childPointer(item.list(), item.row) + "/time", toMillisecond(time));
    }
    std::vector<ActorAction>& actions = fight.actors[item.actor].actions;
    const ActionKind kind = actions[item.row].kind;
    actions.erase(actions.begin() + static_cast<std::ptrdiff_t>(item.row));
    return addAction(std::move(fight), item.actor, kind, time);
}

Edit withItemEnding(Fight fight, const TimedItem& item, double time) {
    constexpr double shortest = 0.05;
    const double rate = item.kind == Timed::PairedAction ? fight.pairedActions[item.row].playRate : 1;
    return setSetting(std::move(fight), childPointer(item.list(), item.row) + "/duration",
                      toMillisecond(std::max((time - item.times.from) * rate, shortest)));
}

Edit addEvent(Fight fight, EventKind kind, const EditContext& context) {
    fight.events.push_back({.time = toMillisecond(context.playhead)});
    const Fight before = fight;
    fight.events.back().kind = kind;
    updateFightReferences(before, fight, context);
    const Selection selection = selectionOf({Timed::Event, fight.events.size() - 1});
    return {std::move(fight), selection};
}

Edit withShotPlayed(Fight fight, const FightEvent& cue, double length, std::optional<std::size_t> own) {
    constexpr double justBefore = 1;
    const auto replaced =
        own ? fight.events.begin() + static_cast<std::ptrdiff_t>(*own)
            : std::ranges::find_if(fight.events, [&](const FightEvent& event) {
                  return playsShot(event) && event.time > cue.time - justBefore && event.time < cue.time + length;
              });
    FightEvent& event = replaced == fight.events.end() ? fight.events.emplace_back() : *replaced;
    event = cue;
    event.time = toMillisecond(cue.time);
    return {std::move(fight)};
}

Edit addAction(Fight fight, std::size_t actor, ActionKind kind, double time) {
    std::vector<ActorAction>& actions = fight.actors[actor].actions;
    const auto next = std::ranges::lower_bound(actions, toMillisecond(time), {}, &ActorAction::time);
    if (next != actions.end() && next->time == toMillisecond(time)) {
        return {std::move(fight), {}, Phrase{uiText("Fight", "The actor already starts an action then")}};
    }
    const Selection selection = selectionOf({Timed::Action, static_cast<std::size_t>(next - actions.begin()), actor});
    actions.insert(next, {toMillisecond(time), kind});
    return {std::move(fight), selection};
}

Edit addClip(Fight fight, std::size_t actor, const std::string& clip, double time) {
    const Selection selection = selectionOf({Timed::Clip, fight.actors[actor].clips.size(), actor});
    fight.actors[actor].clips.push_back({toMillisecond(time), clip});
    return {std::move(fight), selection};
}

} // namespace twoshot
