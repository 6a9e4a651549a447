#include "core/evaluator/evaluator.h"

#include "core/base/overloaded.h"
#include "core/evaluator/lockon/markers.h"
#include "core/evaluator/relocation.h"

namespace twoshot {
namespace {

/// Takes the camera through one step, in ticks, stopping for each request.
/// A frame that falls between two ticks is worked out on a copy, so the frame rate leaves no trace in the state.
class Stepper {
public:
    Stepper(const CameraAssets& assets, CameraState& state, const StepScene& scene, double seconds)
        : m_assets(assets), m_state(state), m_scene(scene), m_seconds(seconds), m_time(-state.owedTime),
          m_look(scene.input().look), m_axes(scene.input().axes), m_timeScale(scene.input().timeScale) {
        // A step of many seconds takes longer ticks, so that no step takes long.
        constexpr double mostTicks = 600;
        m_stride = tickLength * std::max(std::ceil(seconds / (tickLength * mostTicks)), 1.0);
    }

    void run() {
        const Input& input = m_scene.input();
        Ladder& ladder = m_state.rules.ladder;

        ladder.keep(ClaimSource::Base, 0, {}, m_assets.preset, m_assets.presetPriority);
        ladder.release(ClaimSource::Volume, [&](std::uint64_t id) {
            return std::ranges::find(input.volumes, id, &LoadedVolume::id) == input.volumes.end();
        });

        if (m_seconds <= instant) {
            tickTo(0);
        }
        if (!target() && m_state.layers.lock()) {
            stopAt(0);
            decide([](LockRules& rules) { rules.dropAbsentTarget(); });
        }
        if (m_state.layers.shots().hasLostASource(m_scene)) {
            stopAt(0);
            m_state.layers.endShots(
                [this](const ShotPlayer& shot) { return hasLostItsSource(shot.takeover(), m_scene); }, now());
        }
        if (const auto isOrphaned = [this](const PushLayer& layer) { return !m_scene.findAnyone(layer.owner); };
            m_state.layers.view().states().runsAny(isOrphaned)) {
            stopAt(0);
            endLayers(isOrphaned);
        }
        for (const Request& request : input.requests) {
            stopAt(m_seconds - std::max(request.age, 0.0));
            act(request);
        }
        if (const Actor* actor = target(); actor && !actor->lockable && !m_state.layers.lock()->isAConversation()) {
            stopAt(m_seconds);
            decide([](LockRules& rules) { rules.dropAbsentTarget(); });
        }
        runTo(m_seconds);
        finish();
    }

private:
    const Actor* target() const {
        const std::optional<Lock>& lock = m_state.layers.lock();
        return lock ? m_scene.find(lock->target().actor) : nullptr;
    }

    Tick now() const { return {m_state.layers.view().rig(), m_scene, m_time, 0, Vec2(0), m_look, 0, 0, m_axes}; }

    Tick tickUntil(double time) const {
        const double real = time - m_time;
        const double ofThisStep = time - std::max(m_time, 0.0);
        Tick tick{m_state.layers.view().rig(), m_scene, time, real, m_state.owedTurn + m_look * ofThisStep, m_look};
        tick.axes = m_axes;
        tick.hostSeconds = std::max(real - m_state.owedStillness - (1 - m_timeScale) * ofThisStep, 0.0);
        tick.seconds = tick.hostSeconds * m_state.layers.shots().timeScaleOver(tick);
        return tick;
    }

    template <class Decision>
    void decide(Decision decision) {
        const Tick tick = now();
        LockRules rules(m_state.rules, m_state.layers, m_state.frame, tick);
        decision(rules);
    }

    void act(const Request& request) {
        std::visit(Overloaded{
                       [this](const Steer& steer) {
                           m_look = steer.look;
                           m_axes = steer.axes;
                       },
                       [this](const ScaleTime& scale) { m_timeScale = scale.timeScale; },
                       [this](const PlayShot& shot) {
                           if (!hasLostItsSource(shot.takeover, m_scene)) {
                               m_state.layers.playShot(shot, now());
                           }
                       },
                       [this](const BeginOverride& view) {
                           if (!hasLostItsSource(view.takeover, m_scene)) {
                               m_state.layers.beginOverride(view, now());
                           }
                       },
                       [this](const MoveOverride& view) { m_state.layers.moveOverride(view, now()); },
                       [this](const EndShot& end) { endShots(end.handle); },
                       [this](const End& end) { endEverything(end); },
                       [](Teleport /*doneBeforeTheStep*/) {},
                       [this](const SetTag& tag) { setTag(tag); },
                       [this](const PushLayer& layer) {
                           m_state.layers.changeStates([&](StateStack& states) { states.push(layer); }, now());
                       },
                       [this](const ViewControl& control) { m_state.layers.controlView(control, now()); },
                       [this](const CueModifiers& cue) {
                           m_state.layers.cueModifiers(cue);
                           m_state.layers.advance(now());
                       },
                       [this](const auto& other) { refer(other); },
                   },
                   request.what);
    }

    /// Gives a request to whoever decides such things.
    template <class Other>
    void refer(const Other& request) {
        const Tick tick = now();
        if constexpr (std::is_invocable_v<Director, const Other&>) {
            director(tick)(request);
        } else if constexpr (std::is_invocable_v<PairedActions, const Other&>) {
            actions(tick)(request);
        } else {
            decide([&](LockRules& rules) { rules(request); });
        }
    }

    Director director(const Tick& tick) { return {m_state.director, m_state.layers, m_assets.rig, tick}; }
    PairedActions actions(const Tick& tick) { return {m_state.actions, m_state.layers, tick}; }

    void setTag(const SetTag& request) {
        const Rig& rig = m_state.layers.view().settings();
        m_state.layers.changeStates(
            [&](StateStack& states) {
                states.setTag(request.tag, request.isHeld);
                if (request.isAtOnce) {
                    states.settle(rig);
                }
            },
            now());
    }

    template <class Condition>
    void endLayers(Condition hasEnded) {
        m_state.layers.changeStates([&](StateStack& states) { states.endThose(hasEnded); }, now());
    }

    void endEverything(const End& end) {
        const Tick tick = now();
        actions(tick).end(end);
        director(tick).end(end.handle);
        endLayers([&](const PushLayer& layer) { return end.ends(layer.handle, layer.owner); });
        m_state.layers.endShots(
            [&](const ShotPlayer& shot) { return end.ends(shot.takeover().handle, shot.takeover().source); }, tick);
    }

    void endShots(std::optional<Handle> handle) {
        m_state.layers.endShots(
            [handle](const ShotPlayer& shot) {
                return handle ? shot.takeover().handle == *handle : !shot.isAnOverride();
            },
            now());
    }

    /// Ends the shots that are due, as they are reckoned once the tick to their end has been taken.
    void endTheShotsThatRanOut() {
        const double soonest = m_state.layers.shots().timeLeft(m_timeScale).value_or(0);
        m_state.layers.endShots(
            [&](const ShotPlayer& shot) {
                return shot.timeLeft(m_timeScale).value_or(HUGE_VAL) <= std::max(soonest, 0.0) + instant;
            },
            now());
    }

    void tickTo(double time) {
        const Tick tick = tickUntil(time);
        m_state.layers.advance(tick);
        m_state.owedTurn = Vec2(0);
        m_state.owedStillness = 0;
        m_state.intoTick += tick.realSeconds;
        m_time = time;
        decide([&](LockRules& rules) { rules.review(tick.seconds); });
        const Tick end = now();
        director(end).review(tick.seconds);
        director(end).pickSoftTarget(m_state.rules.ladder.top().settings().choice);
        director(end).watchForIdling(tick);
        actions(end).review(tick.hostSeconds);
    }

    /// Takes every whole tick up to `time`, and ends a shot on the way if it runs out.
    void runTo(double time) {
        while (true) {
            const bool stopsHalfWay = m_state.intoTick < m_stride / 2 - instant && m_state.layers.isHurried();
            const double nextTick = m_time + m_stride / (stopsHalfWay ? 2 : 1) - m_state.intoTick;
            const std::optional<double> shotLeft = m_state.layers.shots().timeLeft(m_timeScale);
            if (shotLeft && m_time + *shotLeft < std::min(nextTick, time) - instant) {
                tickTo(std::max(m_time + *shotLeft, std::max(m_time, 0.0)));
                endTheShotsThatRanOut();
            } else if (nextTick <= time + instant) {
                tickTo(nextTick < time - instant ? nextTick : time);
                m_state.intoTick = stopsHalfWay ? m_stride / 2 : 0;
            } else {
                return;
            }
        }
    }

    /// Brings the state itself to `time`, so that something can happen there.
    void stopAt(double time) {
        const double stop = std::max({time, m_time, 0.0});
        runTo(stop);
        if (stop > m_time + instant) {
            tickTo(stop);
        }
    }

    void finish() {
        Frame& frame = m_state.frame;
        const Tick rest = tickUntil(m_seconds);
        const View view = rest.realSeconds > instant ? describeAhead(rest) : m_state.layers.describe(frame, rest);
        m_state.owedTime = rest.realSeconds;
        m_state.owedStillness = rest.realSeconds - rest.hostSeconds;
        m_state.owedTurn = rest.turn;
        frame.sinceLatest += m_seconds;
        frame.claims = m_state.rules.ladder.claims();
        updateMarkers(frame, m_state.rules.ladder.top().settings(), view, rest, m_seconds);
    }

    View describeAhead(const Tick& rest) {
        Layers ahead = m_state.layers;
        ahead.advance(rest);
        return ahead.describe(m_state.frame, rest);
    }

    const CameraAssets& m_assets;
    CameraState& m_state;
    const StepScene& m_scene;
    double m_seconds;
    double m_stride;
    /// Where the state has got to, from the start of the step. Time that is still owed makes it negative.
    double m_time;
    Vec2 m_look;
    ViewAxes m_axes;
    double m_timeScale;
};

} // namespace

void makeRoom(CameraState& state) {
    state.layers.makeRoom(roomForEach);
    state.rules.ladder.makeRoom(roomForEach);
    const auto reserve = [](auto&... lists) { (lists.reserve(roomForEach), ...); };
    Frame& frame = state.frame;
    reserve(state.director.claims, state.actions, state.others, frame.rig.tags, frame.claims, frame.markers,
            frame.events);
    frame.rig.layers.reserve(mostStates + mostLayers);
    frame.rig.collision.candidates.reserve(mostCandidates);
    // The defaults are made when they are first asked for.
    defaultRig();
    plainLock();
}

const Frame& step(const CameraAssets& assets, CameraState& state, const Input& input, double seconds) {
    state.frame.events.clear();
    const std::optional<Rebase> rebase = enterFrameOfReference(state, input);
    const std::optional<Jump> jump = findJump(state, input, seconds);
    const StepScene scene(state.player.value_or(footprintOf(input.player)), state.others, input, seconds);
    if (rebase) {
        state.layers.rebase(*rebase, {state.layers.view().rig(), scene, -state.owedTime});
    }
    if (jump) {
        cutAfter(*jump, assets, state, scene);
    }
    if (!state.player) {
        const Tick first{state.layers.view().rig(), scene};
        Director(state.director, state.layers, assets.rig, first).review(0);
        LockRules(state.rules, state.layers, state.frame, first).review(0);
    }
    Stepper(assets, state, scene, seconds).run();

    state.director.hasShownAFrame = true;
    state.player = footprintOf(input.player);
    state.others.resize(input.others.size());
    std::ranges::transform(input.others, state.others.begin(), footprintOf);
    return state.frame;
}

} // namespace twoshot
