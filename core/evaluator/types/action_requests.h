#pragma once

#include "core/assets/paired_action.h"
#include "core/evaluator/types/shot_requests.h"

#include <vector>

namespace twoshot {

/// The keyed shot that a role plays: the Authored Shot hook.
struct RoleShot {
    std::shared_ptr<const Shot> shot = {};
    /// On the action's clock.
    double startTime = 0;
    /// The actor that the shot is placed on. Empty means the action's anchor.
    std::optional<ActorId> placedOn = {};
    std::optional<ShotLook> look = {};
    double priority = priority::shot;
    double blendIn = 0;
    double blendOut = 0;
    std::shared_ptr<const Shot> fallback = {};
};

/// One actor's part in a paired action. Its auto view, shot and layer may each be null.
struct ActionRole {
    std::string name = {};
    ActorId actor = 0;
    std::shared_ptr<const AutoView> autoView = {};
    /// The other actor in the auto view. Empty means the nearest other role.
    std::optional<ActorId> focus = {};
    RoleShot shot = {};
    std::shared_ptr<const RigLayer> layer = {};
};

/// The roles of an action, no more than `maxRoles`. A copy allocates nothing.
class ActionCast {
public:
    ActionCast(std::initializer_list<ActionRole> roles) : ActionCast(std::vector(roles)) {}
    explicit ActionCast(std::vector<ActionRole> roles);

    const std::vector<ActionRole>& roles() const { return *m_roles; }
    const std::shared_ptr<const std::vector<RoleBinding>>& bindings() const { return m_bindings; }

private:
    std::shared_ptr<const std::vector<ActionRole>> m_roles;
    std::shared_ptr<const std::vector<RoleBinding>> m_bindings;
};

/// A role runs until it is ended, or its actor leaves the scene. The clock starts at 0, on the game's own time.
struct BeginAction {
    Handle handle = 0;
    Vec3 anchor{0};
    double anchorYaw = 0;
    double playRate = 1;
    ActionCast cast;
};

/// For a game whose animation drives the action. A rate of 0 holds the clock.
struct SetActionClock {
    Handle handle = 0;
    double time = 0;
    double playRate = 1;
};

} // namespace twoshot
