#include "core/fight/preview/take.h"

#include "core/fight/preview/staged_actors.h"
#include "core/fight/preview/wall_tree.h"
#include "core/fight/replay/paths.h"

namespace twoshot {

Take::Take(Staging staging, double framesPerSecond, double aspect)
    : m_staging(std::move(staging)), m_framesPerSecond(framesPerSecond), m_aspect(aspect),
      m_schedule(scheduleOf(m_staging)), m_level(fight(), m_staging.models),
      m_props(solidOf(BoxLevel(fight(), BoxLevel::Part::Props))), m_volumes(volumesOf(m_staging)) {
    advance(m_cursor, std::nullopt, 0);
    m_checkpoints.push_back(m_cursor);
}

std::size_t Take::stepAt(double time) const {
    return static_cast<std::size_t>((std::max(time, 0.0) + timeEpsilon) * m_framesPerSecond);
}

void Take::forgetAfter(std::size_t step, bool hasNewEvents) {
    if (hasNewEvents) {
        m_schedule = scheduleOf(m_staging);
    }
    m_checkpoints.resize(std::min(m_checkpoints.size(), step / m_stride + 1));
    if (m_cursor.step > step) {
        m_cursor = m_checkpoints.back();
    }
}

Frame Take::frameAt(double time) {
    const std::size_t wanted = stepAt(time);
    const Moment& checkpoint = m_checkpoints[std::min(wanted / m_stride, m_checkpoints.size() - 1)];
    if (m_cursor.step > wanted || m_cursor.step < checkpoint.step) {
        m_cursor = checkpoint;
    }
    while (m_cursor.step < wanted) {
        advance(m_cursor, timeOf(m_cursor.step), timeOf(m_cursor.step + 1));
        if (++m_cursor.step == m_checkpoints.size() * m_stride) {
            addCheckpoint();
        }
    }
    if (time - timeOf(wanted) <= timeEpsilon) {
        return m_cursor.state.frame;
    }
    Moment between = m_cursor;
    advance(between, timeOf(wanted), time);
    return between.state.frame;
}

void Take::addCheckpoint() {
    constexpr std::size_t maxCheckpoints = 256;
    m_checkpoints.push_back(m_cursor);
    if (m_checkpoints.size() == maxCheckpoints) {
        m_stride *= 2;
        std::erase_if(m_checkpoints, [this](const Moment& moment) { return moment.step % m_stride != 0; });
    }
}

void Take::playThrough(double end, const Watcher& watch, const std::function<bool()>& goesOn,
                       const Obstacles* level) const {
    Moment moment;
    moment.level = level;
    for (std::size_t step = 0; step <= stepAt(end) && (!goesOn || goesOn()); ++step) {
        advance(moment, step == 0 ? std::nullopt : std::optional(timeOf(step - 1)), timeOf(step), watch);
    }
}

Frame Take::firstFrameAt(double time, const Request& request) const {
    Moment moment;
    stepTo(moment, time, 0, {&request, 1});
    return moment.state.frame;
}

void Take::advance(Moment& moment, std::optional<double> from, double to, const Watcher& watch) const {
    std::vector<Request> requests;
    m_schedule.addDue(requests, from, to);
    stepTo(moment, to, to - from.value_or(to), requests, watch);
    moment.held.follow(requests);
}

void Take::stepTo(Moment& moment, double time, double seconds, std::span<const Request> requests,
                  const Watcher& watch) const {
    const StagedActors actors(m_staging, fightTime(time));
    const Input input{.player = actors.player(),
                      .others = actors.others(),
                      .aspect = m_aspect,
                      .look = moment.held.steer.look,
                      .requests = requests,
                      .volumes = m_volumes,
                      .obstacles = moment.level ? moment.level : &m_level,
                      .timeScale = moment.held.timeScale,
                      .axes = moment.held.steer.axes,
                      .props = m_props.get(),
                      .options = m_staging.solo ? PlayerOptions{} : fight().options,
                      .reference = m_staging.solo ? ReferenceFrame{} : referenceFrameAt(fight(), fightTime(time))};
    step({m_staging.rig, m_staging.preset, fight().lockOnPriority}, moment.state, input, seconds);
    if (watch) {
        watch(time, input, moment.state.frame);
    }
}

} // namespace twoshot
