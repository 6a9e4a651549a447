#pragma once

#include "core/evaluator/lockon/look_framer.h"
#include "core/evaluator/lockon/two_shot_framer.h"
#include "core/evaluator/types/tick.h"

namespace twoshot {

/// The target's position on one tick.
struct TrackedTarget {
    TargetRef target = {};
    Vec3 point{0};
    double height = 0;
    /// The height from the locked point to the top of their head.
    double headroom = 0;
};

/// The lock-on camera for one preset. It runs a TwoShotFramer or a LookFramer, then applies the ground and the focus.
class Framer {
public:
    Framer(Preset preset, const TrackedTarget& tracked, const LockStart& lockStart, bool isConversation,
           const Tick& tick, std::optional<double> floor);

    void advance(const TrackedTarget& tracked, const Tick& tick, std::optional<double> floor);
    void retarget(const TrackedTarget& tracked, const Tick& tick, std::optional<double> floor);

    const Preset& preset() const { return m_preset; }
    const FramerOutput& output() const { return m_output; }
    const Group& group() const { return m_group; }

    /// False once the preset has been edited into another kind of camera, which needs a new Framer.
    bool suitsPreset() const;

    /// Whether it smooths its own turn to the target, so that the blend onto the lock need not.
    bool turnsItself() const;

    bool needsHalfTicks() const;

private:
    using Kind = std::variant<TwoShotFramer, LookFramer>;

    FramerInput inputFor(const TrackedTarget& tracked, const Tick& tick);
    Kind start(const FramerInput& now, const LockStart& lockStart) const;
    void finish(const Tick& tick, std::optional<double> floor, bool startsAtRest);

    Preset m_preset;
    bool m_isConversation;
    RotationOwner m_rotationOwner;
    Group m_group;
    Kind m_kind;
    Spring m_focus;
    FramerOutput m_output;
};

} // namespace twoshot
