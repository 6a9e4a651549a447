#pragma once

#include "core/fight/box_level.h"
#include "core/model/stage_model.h"

namespace twoshot {

bool lacksItsLevel(const Fight& fight, const StageModels& models);

/// The fight's own, and in one that has neither its level nor a ground, a slab under the player to stand in.
std::vector<Wall> wallsOf(const Fight& fight, const StageModels& models);

/// All that is solid in a fight: its ground, its boxes and its model.
class StageLevel final : public Obstacles {
public:
    StageLevel(const Fight& fight, const StageModels& models);

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override;
    /// The height of what lies beneath a point.
    std::optional<double> floorUnder(const Vec3& point) const;

private:
    BoxLevel m_boxes;
    std::shared_ptr<const Obstacles> m_solid;
    /// The sweep is taken into the model's own space, so moving or scaling it builds nothing again.
    glm::dmat4 m_placement{1};
    glm::dmat4 m_inverse{1};
};

} // namespace twoshot
