#pragma once

#include "core/fight/replay/box_level.h"
#include "core/model/placed_mesh.h"
#include "core/model/stage_model.h"

namespace twoshot {

/// Whether it names a level that could not be read, or that has nothing solid in it.
bool lacksLevel(const Fight& fight, const StageModels& models);

/// The fight's walls. A fight with no ground whose level is missing also gets a slab for the player to stand on.
std::vector<Wall> wallsOf(const Fight& fight, const StageModels& models);

/// All that is solid in a fight: its ground, its boxes and its model.
class StageLevel final : public Obstacles {
public:
    /// For a few sweeps, a tree of the walls would cost more to build than it saves.
    enum class Sweeps : std::uint8_t { Many, Few };

    StageLevel(const Fight& fight, const StageModels& models, Sweeps sweeps = Sweeps::Many);

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override;
    /// The height of what lies beneath a point. A foot of some radius does not drop through a seam or a crack.
    std::optional<double> floorUnder(const Vec3& point, double footRadius = 0) const;
    const PlacedMesh& mesh() const { return m_mesh; }

private:
    std::shared_ptr<const Obstacles> m_boxes;
    PlacedMesh m_mesh;
};

} // namespace twoshot
