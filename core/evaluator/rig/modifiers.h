#pragma once

#include "core/evaluator/camera_pose.h"
#include "core/evaluator/rig/report.h"
#include "core/evaluator/step_scene.h"

#include <array>

namespace twoshot {

/// What modifiers are told of a tick.
struct ModifierScene {
    const Tick& tick;
    Vec3 subject;
    /// The player's.
    Vec3 velocity;
    bool isFirstPerson;
    bool lockFrames;
};

/// The modifiers of the view that shows and of the director, and those that are still fading after a change of either.
/// A copy allocates nothing.
class Modifiers {
public:
    /// Those that it brings fade in over `blendTime`, and the rest fade out.
    void follow(const Showing& showing, double blendTime);
    void cue(const CueModifiers& cue);
    /// After a cut, framing starts from the camera that it is given.
    void forget();

    /// Moves them on by the tick. Shake is left out, so that it can come last.
    CameraPose over(const CameraPose& camera, const ModifierScene& scene);
    /// A yaw and a pitch, before the motion scale.
    const Vec2& shake() const { return m_shake; }

    /// What one modifier remembers. Each kind uses some of it.
    struct Memory {
        /// The camera that it holds, and the one that it was last given.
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
        double share = 0;
        std::array<Memory, mostModifiers> memories;
    };

    void want(const std::shared_ptr<const Rig>& rig, ModifierOwner owner);
    template <class Visit>
    void forEach(Visit visit);

    std::array<Set, 4> m_sets;
    double m_blendTime = 0;
    double m_lockShare = 0;
    double m_falling = 0;
    /// The game holds it, whichever view shows.
    double m_zoom = 0;
    Vec2 m_shake{0};
};

} // namespace twoshot
