#include "core/evaluator/evaluator.h"

#include "core/base/angles.h"
#include "core/base/easing.h"
#include "core/evaluator/lockon/lock.h"
#include "core/evaluator/lockon/target_choice.h"
#include "core/evaluator/shot/sampling.h"
#include "core/evaluator/step_scene.h"

#include <limits>

namespace twoshot {
namespace {

/// The camera as it passes through one step, stopping for each request.
class Stepper {
public:
    Stepper(const CameraAssets& assets, const Input& input, const StepScene& scene, const Layers& layers)
        : m_assets(assets), m_input(input), m_scene(scene), m_layers(layers) {}

    const Layers& layers() const { return m_layers; }

    /// Goes on to `time` from the start of the step, ending a shot on the way if it runs out.
    void runTo(double time) {
        if (const std::optional<PlayShot>& playing = m_layers.shot; playing && !playing->holdsLastKey) {
            const double end = m_time + (durationOf(*playing->shot) - m_layers.shotTime) / playing->playRate;
            if (end < time - instant) {
                advance(std::max(end - m_time, 0.0));
                (*this)(EndShot{});
            }
        }
        advance(std::max(time - m_time, 0.0));
    }

    void operator()(ToggleLock /*request*/) {
        if (m_layers.target) {
            (*this)(LetGo{});
        } else if (const std::optional<ActorId> best = bestTarget()) {
            (*this)(LockOn{*best});
        }
    }

    void operator()(LockOn request) {
        if (m_layers.target == request.target || !m_scene.has(request.target)) {
            return;
        }
        const MovingFraming from = moving(&Stepper::gameplay);
        const double heading = from.value.channels[Framing::Yaw];
        m_layers.target = request.target;
        m_layers.lineYaw = heading;
        m_layers.lineYaw = pair().lineYaw;
        m_layers.lockMove = {};
        const MovingFraming to = moving(&Stepper::gameplay);
        startLockMove(from, to, lockOnTime(timing(), wrapDegrees(to.value.channels[Framing::Yaw] - heading)));
    }

    void operator()(LetGo /*request*/) {
        if (!m_layers.target) {
            return;
        }
        const MovingFraming from = moving(&Stepper::gameplay);
        turnTo(m_layers.rig, gameplay().pose.rotation);
        m_layers.target.reset();
        m_layers.lockMove = {};
        startLockMove(from, moving(&Stepper::gameplay), timing().framingBlendTime);
    }

    void operator()(const PlayShot& request) { changeShot(request, request.blendIn); }

    void operator()(EndShot /*request*/) {
        if (m_layers.shot) {
            changeShot(std::nullopt, m_layers.shot->blendOut);
        }
    }

    Frame frame() const {
        const Solved resting = goal();
        Frame frame{.camera = shownOver(m_layers.lockMove.towards(resting.camera, player())),
                    .phase = phase(),
                    .target = m_layers.target,
                    .showsShot = m_layers.shot.has_value(),
                    .cuts = m_layers.cuts,
                    .gave = m_layers.shot ? Gave{} : resting.gave};
        const View view(frame.camera.pose, m_input.aspect);
        frame.playerSpot = view.spotOf(player());
        frame.targetSpot = m_layers.target ? view.spotOf(pair().target) : std::nullopt;
        return frame;
    }

private:
    void advance(double seconds) {
        const Vec3 before = player();
        m_time += seconds;
        follow(m_layers.rig, m_assets.rig, before, player(), seconds);
        if (m_layers.target) {
            m_layers.lineYaw = pair().lineYaw;
        } else if (!m_layers.shot) {
            const Rotation& heading = m_layers.rig.heading;
            turnTo(m_layers.rig, {heading.pitch + m_input.look.y * seconds, heading.yaw + m_input.look.x * seconds});
        }
        if (m_layers.shot) {
            const double later = m_layers.shotTime + seconds * m_layers.shot->playRate;
            m_layers.cuts += cutsBetween(*m_layers.shot->shot, m_layers.shotTime, later);
            m_layers.shotTime = later;
        }
        m_layers.lockMove.advance(seconds);
        m_layers.shotMove.advance(seconds);
    }

    Vec3 player() const { return m_scene.player(m_time); }

    Pair pair() const { return pairOf(player(), m_scene.other(m_layers.target.value_or(0), m_time), m_layers.lineYaw); }

    LockTiming timing() const { return m_assets.preset ? m_assets.preset->timing : LockTiming{}; }

    LockPhase phase() const {
        if (m_layers.lockMove.isRunning()) {
            return m_layers.target ? LockPhase::LockingOn : LockPhase::LettingGo;
        }
        return m_layers.target ? LockPhase::Locked : LockPhase::Free;
    }

    /// Where the lock, or else the rig, wants the camera.
    Solved goal() const {
        return m_layers.target ? lockCamera(m_assets.preset, m_assets.rig, pair(), m_layers.rig.pivot, m_input.aspect)
                               : Solved{rigCamera(m_layers.rig, m_assets.rig, m_input.aspect)};
    }

    CameraPose gameplay() const { return m_layers.lockMove.towards(goal().camera, player()); }

    CameraPose shown() const { return shownOver(gameplay()); }

    CameraPose shownOver(const CameraPose& beneath) const {
        CameraPose camera = beneath;
        if (m_layers.shot) {
            camera = sampleShot(*m_layers.shot->shot, m_layers.shotTime);
            camera.pose.fieldOfView =
                realFieldOfView(camera.pose.fieldOfView, m_assets.rig.aspectPolicy, m_input.aspect);
            camera.arm = beneath.arm;
        }
        return m_layers.shotMove.towards(camera, player());
    }

    /// One layer's camera, with the velocity that it would have if nothing changed.
    MovingFraming moving(CameraPose (Stepper::*layer)() const) const {
        constexpr double glimpse = 1e-5;
        Stepper soon = *this;
        soon.advance(glimpse);
        return MovingFraming::between(framingOf((this->*layer)(), player()), framingOf((soon.*layer)(), soon.player()),
                                      glimpse);
    }

    void startLockMove(const MovingFraming& from, const MovingFraming& to, double duration) {
        m_layers.lockMove = Move(from, to, duration);
        m_layers.cuts += m_layers.lockMove.isRunning() || m_layers.shot ? 0U : 1U;
    }

    void changeShot(const std::optional<PlayShot>& next, double blendTime) {
        // A shot that runs out is still moving as it does, which a look past its last key would miss.
        Stepper ending = *this;
        if (m_layers.shot) {
            constexpr double justBefore = 2e-5;
            ending.m_layers.shotTime -= justBefore * m_layers.shot->playRate;
        }
        const MovingFraming from{framingOf(shown(), player()), ending.moving(&Stepper::shown).rate};
        m_layers.shot = next;
        m_layers.shotTime = 0;
        m_layers.shotMove = {};
        m_layers.shotMove = Move(from, moving(&Stepper::shown), blendTime);
        m_layers.cuts += m_layers.shotMove.isRunning() ? 0U : 1U;
    }

    std::optional<ActorId> bestTarget() const {
        const Pose camera = gameplay().pose;
        std::optional<ActorId> best;
        double lowestCost = std::numeric_limits<double>::infinity();
        for (const Actor& actor : m_input.others) {
            const std::optional<double> cost = targetCost(camera, player(), m_scene.other(actor.id, m_time));
            if (cost && *cost < lowestCost) {
                lowestCost = *cost;
                best = actor.id;
            }
        }
        return best;
    }

    const CameraAssets& m_assets;
    const Input& m_input;
    const StepScene& m_scene;
    Layers m_layers;
    double m_time = 0;
};

} // namespace

Frame step(const CameraAssets& assets, CameraState& state, const Input& input, double seconds) {
    if (!state.player) {
        state.player = input.player;
        state.layers.rig = restingRig(input.player.framePoint(), input.player.yaw);
    }
    const StepScene scene(*state.player, state.others, input, seconds);
    Stepper stepper(assets, input, scene, state.layers);
    if (state.layers.target && !scene.has(*state.layers.target)) {
        stepper(LetGo{});
    }
    for (const Request& request : input.requests) {
        stepper.runTo(seconds - std::max(request.age, 0.0));
        std::visit(stepper, request.what);
    }
    stepper.runTo(seconds);
    const Frame frame = stepper.frame();

    state.layers = stepper.layers();
    state.player = input.player;
    state.others.assign(input.others.begin(), input.others.end());
    return frame;
}

} // namespace twoshot
