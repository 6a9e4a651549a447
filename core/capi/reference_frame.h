#pragma once

#include "core/evaluator/types/input.h"

namespace twoshot {

// The evaluator works in the player's frame of reference, and the game in its world.

/// Converts a point or a pose from world space to a frame of reference. For the world's own frame it is unchanged.
template <class Place>
Place inFrame(const ReferenceFrame& frame, const Place& place) {
    return frame.space == ShotSpace{} ? place : frame.space.toLocal(place);
}

/// A level, swept in the coordinates of a space that lies in it.
class LevelInFrame final : public Obstacles {
public:
    LevelInFrame(const Obstacles& level, const ShotSpace& space) : m_level(level), m_space(space) {}

    /// Returns the level itself if no conversion is needed.
    const Obstacles* asSeen() const { return m_space == ShotSpace{} ? &m_level : this; }

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override;

private:
    const Obstacles& m_level;
    ShotSpace m_space;
};

} // namespace twoshot
