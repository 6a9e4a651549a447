#include "core/evaluator/director/director.h"

#include "core/assets/shared_settings.h"
#include "core/evaluator/lockon/target_choice.h"

#include <utility>

namespace twoshot {
namespace {

double priorityOf(const ViewClaim& claim) {
    constexpr std::array usual{priority::defaultView, priority::volume, priority::gameplay};
    const std::optional<double>& own = claim.request.rig.settings().director.priority;
    return claim.request.priority.value_or(own.value_or(usual[static_cast<std::size_t>(claim.source)]));
}

Ease easeOf(ViewCurve curve) {
    constexpr std::array eases{Ease::Smooth, Ease::Linear, Ease::EaseIn, Ease::EaseOut, Ease::Smooth};
    return eases[static_cast<std::size_t>(curve)];
}

bool isTheIdleShot(const ShotPlayer& shot) {
    return shot.takeover().handle == idleShotHandle;
}

} // namespace

void Director::operator()(const SetRig& request) {
    m_memory.slots[static_cast<std::size_t>(request.slot)] = request.rig;
    showTheTop();
}

void Director::operator()(const ShowView& request) {
    std::vector<ViewClaim>& claims = m_memory.claims;
    claims.push_back({ViewSource::Gameplay, request});
    if (std::cmp_greater(std::ranges::count(claims, ViewSource::Gameplay, &ViewClaim::source), mostViewRequests)) {
        claims.erase(std::ranges::min_element(claims, {}, [](const ViewClaim& claim) {
            return claim.source == ViewSource::Gameplay ? priorityOf(claim) : HUGE_VAL;
        }));
    }
    showTheTop();
}

void Director::end(Handle handle) {
    std::erase_if(m_memory.claims, [handle](const ViewClaim& claim) {
        return claim.source == ViewSource::Gameplay && claim.request.handle == handle;
    });
    showTheTop();
}

void Director::review(double seconds) {
    for (ViewClaim& claim : m_memory.claims) {
        if (std::optional<double>& left = claim.request.duration) {
            *left -= seconds;
        }
    }
    std::erase_if(m_memory.claims, [this](const ViewClaim& claim) {
        const ShowView& request = claim.request;
        return request.duration.value_or(HUGE_VAL) <= instant ||
               (request.subject && !m_now.scene.findAnyone(*request.subject));
    });
    if (!m_now.scene.input().volumes.empty() || !m_memory.claims.empty()) {
        claimVolumes();
    }
    showTheTop();
}

void Director::pickSoftTarget(const TargetChoice& choice) {
    const Pose& camera = m_layers.gameplayPose();
    std::optional<Mark> target;
    if (m_layers.view().isOnAnArm() && m_layers.view().settings().thirdPerson.softFollow.enabled && !m_layers.lock()) {
        const bool isPicked = m_memory.softPick && m_now.scene.find(*m_memory.softPick);
        target = isPicked ? Mark{*m_memory.softPick} : Candidates(choice, camera, m_now).best(std::nullopt);
    }
    const bool isAhead = target && View(camera, 1).depthOf(m_now.scene.pointOf(*m_now.scene.find(target->actor),
                                                                               target->point, m_now.time)) > 0;
    m_layers.setSoftTarget(isAhead ? target : std::nullopt);
}

void Director::watchForIdling(const Tick& tick) {
    constexpr double stillBelow = 5;
    const PlayerView& view = m_layers.view();
    const Idle& idle = view.settings().idle;
    const ShotPlayer* top = m_layers.shots().top();
    const bool stirs =
        tick.look != Vec2(0) || tick.axes.zoom != 0 || tick.axes.pan != Vec2(0) || length(view.velocity()) > stillBelow;
    const bool isHeld =
        (m_layers.lock() && m_layers.lock()->settings().director.holdsIdle) || (top && !isTheIdleShot(*top));
    if (!idle.enabled || stirs || isHeld) {
        m_memory.stillFor = 0;
        if (m_layers.shots().plays(idleShotHandle)) {
            m_layers.endShots(isTheIdleShot, m_now);
        }
    } else if (!top) {
        m_memory.stillFor += tick.seconds;
    }

    const bool isDue = m_memory.stillFor >= idle.delay - instant;
    m_layers.setDrifting(isDue && idle.kind == IdleKind::Drift);
    const std::shared_ptr<const Shot>& shot = view.showing().rig.idleShot;
    if (isDue && idle.kind == IdleKind::Shot && shot && !shot->keys.empty()) {
        m_memory.stillFor = 0;
        m_layers.playShot({.shot = shot,
                           .takeover = {idleShotHandle, anyPriority.min, idle.blendTime, idle.blendTime, Clock::Game,
                                        view.rig().walls.enabled},
                           .reference = {m_now.scene.input().player.id, false},
                           .scalesTime = false},
                          m_now);
    }
}

void Director::claimVolumes() {
    const std::span<const LoadedVolume> volumes = m_now.scene.input().volumes;
    const auto asks = [this](const LoadedVolume& volume) { return volume.view && m_now.isInside(volume, false); };
    std::vector<ViewClaim>& claims = m_memory.claims;
    std::erase_if(claims, [&](const ViewClaim& claim) {
        const auto volume = std::ranges::find(volumes, claim.request.handle, &LoadedVolume::id);
        return claim.source == ViewSource::Volume &&
               (volume == volumes.end() || !volume->view || !m_now.isInside(*volume, true));
    });
    for (const LoadedVolume& volume : volumes) {
        if (asks(volume)) {
            const auto held = std::ranges::find_if(claims, [&](const ViewClaim& claim) {
                return claim.source == ViewSource::Volume && claim.request.handle == volume.id;
            });
            (held == claims.end() ? claims.emplace_back() : *held) = {
                ViewSource::Volume, {volume.id, volume.view, volume.place.priority, volume.place.blendTime}};
        }
    }
}

/// The usual case, which needs nothing built: no one else asks, and the base rig shows already.
bool Director::staysOn(const LoadedRig& base) const {
    const PlayerView& view = m_layers.view();
    const Showing& shown = view.showing();
    return m_memory.claims.empty() && view.hasStarted() && shown.source == ViewSource::Default && shown.rig == base &&
           shown.isExternal == m_now.scene.input().externalView.has_value() && view.isLike(shown) &&
           shown.priority == base.settings().director.priority.value_or(priority::defaultView);
}

void Director::showTheTop() {
    const auto* filled = std::ranges::find_if(m_memory.slots, &LoadedRig::operator bool);
    const LoadedRig& base = filled == m_memory.slots.end() ? m_defaultRig : *filled;
    if (staysOn(base)) {
        m_layers.keepView(m_layers.view().showing(), m_now);
        return;
    }
    const ViewClaim byDefault{ViewSource::Default, {.rig = base}};
    const ViewClaim* top = &byDefault;
    for (const ViewClaim& claim : m_memory.claims) {
        top = priorityOf(claim) >= priorityOf(*top) ? &claim : top;
    }
    const ShowView& request = top->request;
    const bool isExternal = top == &byDefault && m_now.scene.input().externalView;
    const Showing showing{request.rig,     base,      top->source, request.handle, priorityOf(*top),
                          request.subject, isExternal};

    const PlayerView& view = m_layers.view();
    const Showing& before = view.showing();
    const bool isRebased = top == &byDefault && before.source == ViewSource::Default &&
                           (isExternal || travelsWithThePlayer(base.settings()));
    const bool isTheSame = showing.rig == before.rig && showing.subject == before.subject;
    if (view.hasStarted() && view.isLike(showing) && (isTheSame || (isRebased && m_memory.hasShownAFrame))) {
        m_layers.keepView(showing, m_now);
        return;
    }
    const Directing& directing = request.rig.settings().director;
    const double time = m_memory.hasShownAFrame ? request.blendTime.value_or(blendTimeOf(directing)) : 0;
    m_layers.showView(showing, time, easeOf(directing.curve), m_now);
}

} // namespace twoshot
