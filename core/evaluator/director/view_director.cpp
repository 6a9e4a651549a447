#include "core/evaluator/director/view_director.h"

#include "core/assets/shared_settings.h"
#include "core/evaluator/targeting/candidates.h"

#include <utility>

namespace twoshot {
namespace {

double priorityOf(const ViewRequest& entry) {
    constexpr std::array defaults{priority::defaultView, priority::volume, priority::gameplay};
    const std::optional<double>& own = entry.request.rig.settings().director.priority;
    return entry.request.priority.value_or(own.value_or(defaults[static_cast<std::size_t>(entry.source)]));
}

Ease easeOf(ViewCurve curve) {
    constexpr std::array eases{Ease::Smooth, Ease::Linear, Ease::EaseIn, Ease::EaseOut, Ease::Smooth};
    return eases[static_cast<std::size_t>(curve)];
}

bool isIdleShot(const ShotPlayer& shot) {
    return shot.takeover().handle == idleShotHandle;
}

} // namespace

void ViewDirector::operator()(const SetRig& request) {
    m_memory.slots[static_cast<std::size_t>(request.slot)] = request.rig;
    showTop();
}

void ViewDirector::operator()(const ShowView& request) {
    std::vector<ViewRequest>& requests = m_memory.requests;
    requests.push_back({ViewSource::Gameplay, request});
    if (std::cmp_greater(std::ranges::count(requests, ViewSource::Gameplay, &ViewRequest::source), maxViewRequests)) {
        requests.erase(std::ranges::min_element(requests, {}, [](const ViewRequest& entry) {
            return entry.source == ViewSource::Gameplay ? priorityOf(entry) : HUGE_VAL;
        }));
    }
    showTop();
}

void ViewDirector::end(Handle handle) {
    std::erase_if(m_memory.requests, [handle](const ViewRequest& entry) {
        return entry.source == ViewSource::Gameplay && entry.request.handle == handle;
    });
    showTop();
}

void ViewDirector::update(double seconds) {
    for (ViewRequest& entry : m_memory.requests) {
        if (std::optional<double>& left = entry.request.duration) {
            *left -= seconds;
        }
    }
    std::erase_if(m_memory.requests, [this](const ViewRequest& entry) {
        const ShowView& request = entry.request;
        return request.duration.value_or(HUGE_VAL) <= timeEpsilon ||
               (request.subject && !m_now.scene.findAnyone(*request.subject));
    });
    if (!m_now.scene.input().volumes.empty() || !m_memory.requests.empty()) {
        updateVolumeRequests();
    }
    showTop();
}

void ViewDirector::pickSoftTarget(const TargetChoice& choice) {
    const Pose& camera = m_stack.gameplayPose();
    std::optional<TargetRef> target;
    if (m_stack.view().isThirdPerson() && m_stack.view().settings().thirdPerson.softFollow.enabled && !m_stack.lock()) {
        const bool isPicked = m_memory.softPick && m_now.scene.find(*m_memory.softPick);
        target = isPicked ? TargetRef{*m_memory.softPick} : Candidates(choice, camera, m_now).best(std::nullopt);
    }
    const bool isAhead = target && View(camera, 1).depthOf(m_now.scene.pointOf(*m_now.scene.find(target->actor),
                                                                               target->point, m_now.time)) > 0;
    m_stack.setSoftTarget(isAhead ? target : std::nullopt);
}

void ViewDirector::watchForIdling(const Tick& tick) {
    constexpr double stillBelow = 5;
    const PlayerView& view = m_stack.view();
    const Idle& idle = view.settings().idle;
    const ShotPlayer* top = m_stack.shots().top();
    const bool isActive =
        tick.look != Vec2(0) || tick.axes.zoom != 0 || tick.axes.pan != Vec2(0) || length(view.velocity()) > stillBelow;
    const bool isHeld = (m_stack.lock() && m_stack.lock()->settings().director.holdsIdle) || (top && !isIdleShot(*top));
    if (!idle.enabled || isActive || isHeld) {
        m_memory.stillFor = 0;
        if (m_stack.shots().plays(idleShotHandle)) {
            m_stack.endShots(isIdleShot, m_now);
        }
    } else if (!top) {
        m_memory.stillFor += tick.seconds;
    }

    const bool isDue = m_memory.stillFor >= idle.delay - timeEpsilon;
    m_stack.setDrifting(isDue && idle.kind == IdleKind::Drift);
    const std::shared_ptr<const Shot>& shot = view.activeView().rig.idleShot;
    if (isDue && idle.kind == IdleKind::Shot && shot && !shot->keys.empty()) {
        m_memory.stillFor = 0;
        m_stack.playShot({.shot = shot,
                          .takeover = {idleShotHandle, validPriority.min, idle.blendTime, idle.blendTime, Clock::Game,
                                       view.rig().walls.enabled},
                          .reference = {m_now.scene.input().player.id, false},
                          .scalesTime = false},
                         m_now);
    }
}

void ViewDirector::updateVolumeRequests() {
    const std::span<const LoadedVolume> volumes = m_now.scene.input().volumes;
    const auto asks = [this](const LoadedVolume& volume) { return volume.view && m_now.isInside(volume, false); };
    std::vector<ViewRequest>& requests = m_memory.requests;
    std::erase_if(requests, [&](const ViewRequest& entry) {
        const auto volume = std::ranges::find(volumes, entry.request.handle, &LoadedVolume::id);
        return entry.source == ViewSource::Volume &&
               (volume == volumes.end() || !volume->view || !m_now.isInside(*volume, true));
    });
    for (const LoadedVolume& volume : volumes) {
        if (asks(volume)) {
            const auto held = std::ranges::find_if(requests, [&](const ViewRequest& entry) {
                return entry.source == ViewSource::Volume && entry.request.handle == volume.id;
            });
            (held == requests.end() ? requests.emplace_back() : *held) = {
                ViewSource::Volume, {volume.id, volume.view, volume.place.priority, volume.place.blendTime}};
        }
    }
}

/// A fast path for the usual case: there are no requests, and the base rig is already the active view.
bool ViewDirector::staysOn(const LoadedRig& base) const {
    const PlayerView& view = m_stack.view();
    const ActiveView& shown = view.activeView();
    return m_memory.requests.empty() && view.hasStarted() && shown.source == ViewSource::Default && shown.rig == base &&
           shown.isExternal == m_now.scene.input().externalView.has_value() && view.isLike(shown) &&
           shown.priority == base.settings().director.priority.value_or(priority::defaultView);
}

void ViewDirector::showTop() {
    const auto filled = std::ranges::find_if(m_memory.slots, &LoadedRig::operator bool);
    const LoadedRig& base = filled == m_memory.slots.end() ? m_defaultRig : *filled;
    if (staysOn(base)) {
        m_stack.keepView(m_stack.view().activeView(), m_now);
        return;
    }
    const ViewRequest byDefault{ViewSource::Default, {.rig = base}};
    const ViewRequest* top = &byDefault;
    for (const ViewRequest& entry : m_memory.requests) {
        top = priorityOf(entry) >= priorityOf(*top) ? &entry : top;
    }
    const ShowView& request = top->request;
    const bool isExternal = top == &byDefault && m_now.scene.input().externalView;
    const ActiveView activeView{request.rig,     base,      top->source, request.handle, priorityOf(*top),
                                request.subject, isExternal};

    const PlayerView& view = m_stack.view();
    const ActiveView& before = view.activeView();
    const bool isRebased =
        top == &byDefault && before.source == ViewSource::Default && (isExternal || travelsWithPlayer(base.settings()));
    const bool isSame = activeView.rig == before.rig && activeView.subject == before.subject;
    if (view.hasStarted() && view.isLike(activeView) && (isSame || (isRebased && m_memory.hasShownFrame))) {
        m_stack.keepView(activeView, m_now);
        return;
    }
    const Directing& directing = request.rig.settings().director;
    const double time = m_memory.hasShownFrame ? request.blendTime.value_or(blendTimeOf(directing)) : 0;
    m_stack.showView(activeView, time, easeOf(directing.curve), m_now);
}

} // namespace twoshot
