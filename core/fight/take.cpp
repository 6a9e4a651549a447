#include "core/fight/take.h"

#include "core/fight/character.h"

namespace twoshot {
namespace {

constexpr std::size_t stepsBetweenCheckpoints = 64;

/// A point whose bone cannot be found keeps its offset.
std::vector<LockPoint> pointsOnBones(const FightActor& actor, const Character& character) {
    std::vector<LockPoint> points = actor.lockPoints;
    for (LockPoint& point : points) {
        point.offset = (point.bone.empty() ? std::nullopt : character.offsetOf(point.bone))
                           .value_or(point.offset - character.shift());
    }
    return points;
}

} // namespace

Take::Take(Staging staging, double framesPerSecond, double aspect)
    : m_staging(std::move(staging)), m_framesPerSecond(framesPerSecond), m_aspect(aspect),
      m_schedule(scheduleOf(m_staging)), m_level(fight(), m_staging.models), m_props(fight(), BoxLevel::Part::Props) {
    for (const Volume& volume : fight().volumes) {
        m_volumes.push_back({m_volumes.size(), volume, loadedAt(m_staging.presets, volume.preset),
                             loadedAt(m_staging.rigs, volume.view)});
    }
    advance(m_cursor, std::nullopt, 0);
    m_checkpoints.push_back(m_cursor);
}

std::size_t Take::stepAt(double time) const {
    return static_cast<std::size_t>((std::max(time, 0.0) + instant) * m_framesPerSecond);
}

void Take::forgetAfter(std::size_t step, bool hasNewEvents) {
    if (hasNewEvents) {
        m_schedule = scheduleOf(m_staging);
    }
    m_checkpoints.resize(std::min(m_checkpoints.size(), step / stepsBetweenCheckpoints + 1));
    if (m_cursor.step > step) {
        m_cursor = m_checkpoints.back();
    }
}

Frame Take::frameAt(double time) {
    const std::size_t wanted = stepAt(time);
    const Moment& checkpoint = m_checkpoints[std::min(wanted / stepsBetweenCheckpoints, m_checkpoints.size() - 1)];
    if (m_cursor.step > wanted || m_cursor.step < checkpoint.step) {
        m_cursor = checkpoint;
    }
    while (m_cursor.step < wanted) {
        advance(m_cursor, timeOf(m_cursor.step), timeOf(m_cursor.step + 1));
        if (++m_cursor.step == m_checkpoints.size() * stepsBetweenCheckpoints) {
            m_checkpoints.push_back(m_cursor);
        }
    }
    if (time - timeOf(wanted) <= instant) {
        return m_cursor.state.frame;
    }
    Moment between = m_cursor;
    advance(between, timeOf(wanted), time);
    return between.state.frame;
}

Frame Take::firstFrameAt(double time, const Request& request) const {
    Moment moment;
    stepTo(moment, time, 0, {&request, 1});
    return moment.state.frame;
}

void Take::advance(Moment& moment, std::optional<double> from, double to) const {
    const std::vector<TimedRequest>& all = m_schedule.requests;
    const auto firstAfter = [&](double time) {
        return std::ranges::upper_bound(all, time + instant, {}, &TimedRequest::time);
    };
    std::vector<Request> requests;
    for (const TimedRequest& due : std::span(from ? firstAfter(*from) : all.begin(), firstAfter(to))) {
        requests.push_back({due.request.what, to - due.time});
    }
    stepTo(moment, to, to - from.value_or(to), requests);
    for (const Request& request : requests) {
        if (const auto* steer = std::get_if<Steer>(&request.what)) {
            moment.steer = *steer;
        } else if (const auto* scale = std::get_if<ScaleTime>(&request.what)) {
            moment.timeScale = scale->timeScale;
        }
    }
}

void Take::stepTo(Moment& moment, double time, double seconds, std::span<const Request> requests) const {
    Input input{.player = {},
                .aspect = m_aspect,
                .look = moment.steer.look,
                .requests = requests,
                .volumes = m_volumes,
                .obstacles = &m_level,
                .timeScale = moment.timeScale,
                .axes = moment.steer.axes,
                .props = &m_props,
                .options = m_staging.solo ? PlayerOptions{} : fight().options};
    const std::vector<FightActor>& actors = fight().actors;
    std::vector<Actor> others;
    std::vector<Character> characters;
    std::vector<std::vector<LockPoint>> lockPoints;
    characters.reserve(actors.size());
    for (std::size_t i = 0; i < actors.size(); ++i) {
        Actor& actor = actors[i].id == playerId ? input.player : others.emplace_back();
        actor = actorAt(m_staging, i, fightTime(time));
        actor.preset = loadedAt(m_staging.presets, actors[i].preset);
        actor.skeleton = &characters.emplace_back(characterOf(actors[i], m_staging.models, fightTime(time)));
        if (std::ranges::any_of(actor.lockPoints, [](const LockPoint& point) { return !point.bone.empty(); })) {
            actor.lockPoints = lockPoints.emplace_back(pointsOnBones(actors[i], characters.back()));
        }
    }
    input.others = others;
    step({m_staging.rig, m_staging.preset, fight().lockOnPriority}, moment.state, input, seconds);
}

} // namespace twoshot
