#include "core/play/sparring.h"

#include "core/base/numbers.h"
#include "core/fight/figures/appearance.h"
#include "core/fight/figures/body_pose.h"

#include <utility>

namespace twoshot {

namespace {

constexpr const char* sprintingTag = "State.Sprinting";

std::shared_ptr<Fight> openingOf(const Staging& staging) {
    Fight fight = *staging.fight;
    for (FightActor& actor : fight.actors) {
        const GroundPose start = groundPoseAt(actor, 0);
        actor.path = {{0, start.position, start.yaw}};
        actor.actions.clear();
        // One who has no clip to stand in, such as a motion capture, goes on with their first, on the spot.
        const Appearance appearance(actor, staging);
        actor.clips.resize(appearance.model() && appearance.usualClips().idle.empty()
                               ? std::min<std::size_t>(actor.clips.size(), 1)
                               : 0);
        for (PlayedClip& played : actor.clips) {
            played = {.clip = played.clip,
                      .trim = played.trim,
                      .duration = Sparring::longestTake,
                      .playRate = played.playRate};
        }
    }
    fight.events.clear();
    fight.pairedActions.clear();
    fight.duration = 0;
    return std::make_shared<Fight>(std::move(fight));
}

bool followsCharacter(const Rig& rig) {
    return rig.view == ViewKind::FirstPerson
               ? rig.firstPerson.yawMode == YawMode::FollowsCharacter
               : rig.view == ViewKind::ThirdPerson && rig.thirdPerson.yawMode == YawMode::FollowsCharacter;
}

Staging stagingFor(std::shared_ptr<const Fight> fight, Staging staging) {
    staging.fight = std::move(fight);
    staging.solo.reset();
    staging.tags.clear();
    return staging;
}

} // namespace

Sparring::Sparring(Staging staging, std::string shot, double aspect)
    : m_fight(openingOf(staging)), m_take(stagingFor(m_fight, std::move(staging)), previewFrameRate, aspect),
      m_shot(std::move(shot)), m_player(actorIndex(*m_fight, playerId).value_or(0)) {
    for (FightActor& actor : m_fight->actors) {
        m_fighters.emplace_back(actor);
        m_enemies.emplace_back(static_cast<std::uint32_t>(m_fight->seed) * 257 +
                               static_cast<std::uint32_t>(m_fighters.size()) * 7919);
    }
}

void Sparring::step(const Controls& controls) {
    const double from = m_take.fightTime(time());
    const double to = m_take.fightTime(m_take.timeOf(m_step + 1));
    const std::size_t events = m_fight->events.size();
    m_waiting.insert(m_waiting.end(), controls.pressed.begin(), controls.pressed.end());
    if (constexpr double standstill = 1e-6; to > from + standstill) {
        steer(controls, to, to - from);
        for (std::size_t i = 0; i < m_fighters.size(); ++i) {
            if (Fighter& enemy = m_fighters[i]; i != m_player && enemy.actor().lockable) {
                enemy.move(m_enemies[i].decide(enemy, player(), to, to - from), m_fighters, m_take.level(), to - from);
            }
        }
        for (const Button button : std::exchange(m_waiting, {})) {
            press(button, to);
        }
        landBlows(from, to);
        for (Fighter& fighter : m_fighters) {
            fighter.record(to);
        }
    }
    m_take.forgetAfter(m_step++, m_fight->events.size() > events);
    m_fight->duration = time();
}

void Sparring::steer(const Controls& controls, double time, double seconds) {
    constexpr double walking = 330;
    constexpr double sprinting = 600;
    constexpr double rolling = 520;
    const Frame frame = m_take.frameAt(this->time());
    const Rig& rig = frame.rig.activeView.rig.settings();
    const Vec3 way = frame.showsShot && !frame.rig.isIdle
                         ? Vec3(0)
                         : axesOf({.yaw = frame.rig.aim.yaw}).toWorld({controls.move.y, controls.move.x, 0});
    const bool sprints = controls.sprints && way != Vec3(0);
    const std::optional<ActionKind> doing = player().doing(time);
    const bool turnsByLooking = followsCharacter(rig) && !frame.target;

    const bool dodges = !doing && way != Vec3(0) && std::ranges::count(m_waiting, Button::Dodge) > 0;
    if (turnsByLooking) {
        player().turnBy(controls.look.x * rig.look.yawSensitivity * (rig.look.invertsYaw ? -seconds : seconds));
    } else if (!doing && frame.facingYaw && !sprints && !dodges) {
        player().turnTowards(*frame.facingYaw, seconds);
    } else if (!doing && way != Vec3(0)) {
        player().turnTowards(rotationAlong(way).yaw, dodges ? 1 : seconds);
    }
    const Vec3 ahead = axesOf({.yaw = player().groundPose().yaw}).forward;
    const Vec3 velocity =
        doing ? ahead * (doing == ActionKind::Roll ? rolling : 0) : way * (sprints ? sprinting : walking);
    player().move(velocity * std::sqrt(player().size()), m_fighters, m_take.level(), seconds);

    const Vec2 look(turnsByLooking ? 0 : roundTo(controls.look.x, 1), roundTo(controls.look.y, 1));
    if (std::exchange(m_look, look) != look) {
        m_fight->events.push_back({.time = time, .kind = EventKind::Stick, .look = look});
    }
    if (std::exchange(m_sprints, sprints) != sprints) {
        m_fight->events.push_back(
            {.time = time, .kind = sprints ? EventKind::AddTag : EventKind::RemoveTag, .tag = sprintingTag});
    }
}

void Sparring::press(Button button, double time) {
    std::vector<FightEvent>& events = m_fight->events;
    switch (button) {
    case Button::Lock:
        events.push_back({time, EventKind::ToggleLock});
        break;
    case Button::SwitchLeft:
    case Button::SwitchRight:
        events.push_back({.time = time,
                          .kind = EventKind::CycleTarget,
                          .direction = button == Button::SwitchLeft ? Direction::Left : Direction::Right});
        break;
    case Button::SwapShoulder:
        events.push_back({time, EventKind::SwapShoulder});
        break;
    case Button::Dodge:
    case Button::Strike:
        if (!player().doing(time)) {
            player().begin(button == Button::Dodge ? ActionKind::Roll : ActionKind::Strike, time);
        }
        break;
    case Button::Shot:
        if (!m_shot.empty()) {
            const auto nearest = std::ranges::min_element(m_fighters, {}, [this](const Fighter& other) {
                return &other == &player() ? HUGE_VAL
                                           : distance(other.groundPose().position, player().groundPose().position);
            });
            const std::string& target =
                m_fight->actors[m_take.frameAt(this->time()).target.value_or(nearest - m_fighters.begin())].id;
            events.push_back({.time = time,
                              .kind = EventKind::PlayShot,
                              .shot = m_shot,
                              .roles = {{.actor = target}},
                              .reference = {std::string(playerId), false}});
        }
        break;
    }
}

/// The player's strike staggers whoever is within reach ahead of them as the blade comes down.
void Sparring::landBlows(double from, double to) {
    constexpr double windUp = 0.42;
    const double blow = player().doing(to) == ActionKind::Strike ? player().actor().actions.back().time + windUp : -1;
    for (Fighter& enemy : blow > from && blow <= to ? std::span(m_fighters) : std::span<Fighter>()) {
        const Vec3 place = axesOf({.yaw = player().groundPose().yaw})
                               .toLocal(enemy.groundPose().position - player().groundPose().position);
        if (place.x > std::abs(place.y) && length(place) < 150 * player().size() + enemy.actor().radius) {
            enemy.begin(ActionKind::Stagger, to);
        }
    }
}

} // namespace twoshot
