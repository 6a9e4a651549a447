#pragma once

#include "core/evaluator/camera_state.h"

namespace twoshot {

/// Keeps the time within one step: it runs fixed ticks up to a given moment, and applies requests there.
/// Times are seconds from the start of the step. It holds references to its arguments, which must outlive it.
class Stepper {
public:
    Stepper(const CameraAssets& assets, CameraState& state, const StepScene& scene, double seconds);

    /// Runs one tick of any length, which ends at `time`.
    void tickTo(double time);
    /// Runs every whole tick that ends by `time`. The remainder is left pending.
    void runTo(double time);
    /// The same, then a partial tick, so that the state is exactly at `time`.
    void stopAt(double time);

    /// Hands one of the game's requests to the part of the evaluator that deals with it.
    void dispatch(const Request& request);
    /// Ends the lock, the shots and the rig layers of actors who have left the scene.
    void endForAbsentActors();
    /// Ends a lock whose target the input no longer marks as lockable.
    void dropUnlockableTarget();

    /// Fills in the state's frame for the end of the step, and saves the time that is left over for the next.
    void writeFrame();

private:
    /// A tick of no length at the present time.
    Tick now() const { return {m_state.stack.view().rig(), m_scene, m_time, 0, Vec2(0), m_look, 0, 0, m_axes}; }
    Tick tickUntil(double time) const;
    void endFinishedShots();
    View describeAhead(const Tick& remainder);

    LockDirector lockDirector(const Tick& tick) { return {m_state.lockDirector, m_state.stack, m_state.frame, tick}; }
    ViewDirector viewDirector(const Tick& tick) { return {m_state.viewDirector, m_state.stack, m_assets.rig, tick}; }
    PairedActions actions(const Tick& tick) { return {m_state.actions, m_state.stack, tick}; }

    const Actor* target() const;
    template <class Other>
    void dispatchToDirector(const Other& request);
    void setTag(const SetTag& request);
    template <class Condition>
    void endLayers(Condition hasEnded);
    void endRequestsOf(const End& end);
    void endShots(const EndShot& request);

    const CameraAssets& m_assets;
    CameraState& m_state;
    const StepScene& m_scene;
    double m_seconds;
    double m_tickLength;
    /// The time that the state has reached. It is negative while time from the last step is pending.
    double m_time;
    Vec2 m_look;
    ViewAxes m_axes;
    double m_timeScale;
};

} // namespace twoshot
