#include "core/fight/take.h"

#include "core/fight/paths.h"

namespace twoshot {
namespace {

constexpr std::size_t stepsBetweenCheckpoints = 256;

} // namespace

Take::Take(Staging staging, double framesPerSecond, double aspect)
    : m_staging(std::move(staging)), m_framesPerSecond(framesPerSecond), m_aspect(aspect) {
    if (!m_staging.rig) {
        m_staging.rig = std::make_shared<Rig>();
    }
    scheduleEvents();
    advance(m_cursor, std::nullopt, 0);
    m_checkpoints.push_back(m_cursor);
}

std::size_t Take::stepAt(double time) const {
    return static_cast<std::size_t>((std::max(time, 0.0) + instant) * m_framesPerSecond);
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
        return m_cursor.frame;
    }
    Moment between = m_cursor;
    advance(between, timeOf(wanted), time);
    return between.frame;
}

void Take::scheduleEvents() {
    if (m_staging.solo) {
        m_schedule.push_back({0, {PlayShot{.shot = m_staging.solo.get(), .holdsLastKey = true}}});
        return;
    }
    for (const FightEvent& event : fight().events) {
        switch (event.kind) {
        case EventKind::ToggleLock:
            m_schedule.push_back({event.time, {ToggleLock{}}});
            break;
        case EventKind::LockOn:
            m_schedule.push_back({event.time, {LockOn{actorIndex(fight(), event.target).value_or(0)}}});
            break;
        case EventKind::PlayShot:
            if (const auto shot = m_staging.shots.find(event.shot); shot != m_staging.shots.end()) {
                m_schedule.push_back(
                    {event.time, {PlayShot{shot->second.get(), event.blendIn, event.blendOut, event.playRate}}});
            }
            break;
        }
    }
    std::ranges::stable_sort(m_schedule, {}, &TimedRequest::time);
}

void Take::advance(Moment& moment, std::optional<double> from, double to) {
    Input input{.player = {}, .aspect = m_aspect};
    std::vector<Actor> others;
    for (std::size_t i = 0; i < fight().actors.size(); ++i) {
        const FightActor& source = fight().actors[i];
        const Footing footing = footingAt(source, fightTime(to));
        (source.id == playerId ? input.player : others.emplace_back()) = {i, footing.position, footing.yaw,
                                                                          source.frameHeight};
    }

    const auto firstAfter = [this](double time) {
        return std::ranges::upper_bound(m_schedule, time + instant, {}, &TimedRequest::time);
    };
    std::vector<Request> requests;
    for (const TimedRequest& due : std::span(from ? firstAfter(*from) : m_schedule.begin(), firstAfter(to))) {
        requests.push_back({due.request.what, to - due.time});
    }

    input.others = others;
    input.requests = requests;
    moment.frame = step({rig(), m_staging.preset.get()}, moment.state, input, to - from.value_or(to));
}

} // namespace twoshot
