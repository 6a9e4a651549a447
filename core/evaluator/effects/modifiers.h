#pragma once

#include "core/evaluator/projection/camera_pose.h"
#include "core/evaluator/types/rig_report.h"
#include "core/evaluator/types/tick.h"

#include <array>

namespace twoshot {

/// The input to the modifiers for one tick.
struct ModifierScene {
    const Tick& tick;
    Vec3 subject;
    /// The player's velocity.
    Vec3 velocity;
    bool isFirstPerson;
    bool lockHasCamera;
};

/// Applies the modifiers of the active view and of the director, and fades them in and out when either changes. Copying
/// it allocates nothing.
class Modifiers {
public:
    /// Fades in the modifiers of `activeView` over `blendTime`, and fades out the rest.
    void follow(const ActiveView& activeView, double blendTime);
    void cue(const CueModifiers& cue);
    /// Call on a cut. Framing modifiers start again from the next camera.
    void forget();

    /// Advances the modifiers by one tick and applies them to `camera`. Shake is left out, since it is added after
    /// shots.
    CameraPose applyTo(const CameraPose& camera, const ModifierScene& scene);
    /// The shake's yaw and pitch, before the player's motion scale.
    const Vec2& shake() const { return m_shake; }

    /// One modifier's state. Each kind uses some of the members.
    struct Memory {
        /// Its output and its input on the last tick.
        std::optional<CameraPose> held;
        Pose given;
        double value = 0;
        double drive = 0;
        double phase = 0;
    };

private:
    /// The modifiers of one rig that have one owner.
    struct Set {
        std::shared_ptr<const Rig> rig;
        ModifierOwner owner = ModifierOwner::View;
        bool isWanted = false;
        double fraction = 0;
        std::array<Memory, maxModifiers> memories;
    };

    void want(const std::shared_ptr<const Rig>& rig, ModifierOwner owner);
    template <class Visit>
    void forEach(Visit visit);

    std::array<Set, 4> m_sets;
    double m_blendTime = 0;
    double m_lockFraction = 0;
    double m_falling = 0;
    /// The zoom that the game has asked for. It persists from one view to the next.
    double m_zoom = 0;
    Vec2 m_shake{0};
};

} // namespace twoshot
