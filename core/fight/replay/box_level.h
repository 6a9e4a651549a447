#pragma once

#include "core/assets/fight.h"
#include "core/evaluator/types/obstacles.h"

namespace twoshot {

/// A wall, to sweep against. It is grown by the sphere's radius and keeps its square corners, which errs on the side of
/// keeping clear.
struct SolidBox {
    explicit SolidBox(const Wall& wall);

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const;

    Vec3 centre;
    Vec3 halfSize;
    Axes axes;
    /// Half the size of its bounding box.
    Vec3 reach;
};

/// How far a grown box's corner may lie outside its bounding box, in radii.
constexpr double cornerReach = 1.75;

/// A fight's ground and walls. It tries every wall in turn, which suits a few walls or a few sweeps.
/// Of hits that tie, the ground's wins, and then the earliest wall's.
class BoxLevel final : public Obstacles {
public:
    enum class Part : std::uint8_t { Level, Props };

    explicit BoxLevel(const Fight& fight, Part part = Part::Level);

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override;
    std::optional<Hit> sweepGround(const Vec3& from, const Vec3& to, double radius) const;
    const std::vector<SolidBox>& boxes() const { return m_boxes; }

private:
    bool m_hasGround;
    std::vector<SolidBox> m_boxes;
};

} // namespace twoshot
