#pragma once

#include "core/assets/fight.h"
#include "core/evaluator/obstacles.h"

namespace twoshot {

/// A fight's ground and walls, to sweep against. A box is grown by the sphere's radius and keeps its square corners,
/// which errs on the side of keeping clear.
class BoxLevel final : public Obstacles {
public:
    enum class Part : std::uint8_t { Level, Props };

    explicit BoxLevel(const Fight& fight, Part part = Part::Level);

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override;

private:
    struct Box {
        Vec3 centre;
        Vec3 halfSize;
        Axes axes;
        /// Half the size of the upright box round it, along the world's axes.
        Vec3 reach;
    };

    static std::optional<Hit> sweepBox(const Box& box, const Vec3& from, const Vec3& to, double radius);

    bool m_hasGround;
    std::vector<Box> m_boxes;
};

} // namespace twoshot
