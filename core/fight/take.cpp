#include "core/fight/take.h"

namespace twoshot {
namespace {

constexpr std::size_t stepsBetweenCheckpoints = 64;

} // namespace

Take::Take(Staging staging, double framesPerSecond, double aspect)
    : m_staging(std::move(staging)), m_framesPerSecond(framesPerSecond), m_aspect(aspect),
      m_schedule(scheduleOf(m_staging)), m_level(fight()) {
    if (!m_staging.rig) {
        m_staging.rig = std::make_shared<Rig>();
    }
    for (const Volume& volume : fight().volumes) {
        m_volumes.push_back({m_volumes.size(), volume, m_staging.presetAt(volume.preset)});
    }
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
        return m_cursor.state.frame;
    }
    Moment between = m_cursor;
    advance(between, timeOf(wanted), time);
    return between.state.frame;
}

void Take::advance(Moment& moment, std::optional<double> from, double to) {
    Input input{.player = {}, .aspect = m_aspect, .look = moment.look, .volumes = m_volumes, .obstacles = &m_level};
    std::vector<Actor> others;
    for (std::size_t i = 0; i < fight().actors.size(); ++i) {
        Actor& actor = fight().actors[i].id == playerId ? input.player : others.emplace_back();
        actor = actorAt(fight(), i, fightTime(to));
        actor.preset = m_staging.presetAt(fight().actors[i].preset);
    }

    const auto firstAfter = [this](double time) {
        return std::ranges::upper_bound(m_schedule, time + instant, {}, &TimedRequest::time);
    };
    std::vector<Request> requests;
    for (const TimedRequest& due : std::span(from ? firstAfter(*from) : m_schedule.begin(), firstAfter(to))) {
        requests.push_back({due.request.what, to - due.time});
        if (const auto* steer = std::get_if<Steer>(&due.request.what)) {
            moment.look = steer->look;
        }
    }

    input.others = others;
    input.requests = requests;
    step({rig(), m_staging.preset, fight().lockOnPriority}, moment.state, input, to - from.value_or(to));
}

} // namespace twoshot
