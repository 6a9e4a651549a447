#pragma once

#include "core/evaluator/input.h"

namespace twoshot {

// The evaluator works in the player's frame of reference, and the game in its world.

/// A point or a pose of the world, in a frame. In the world's own it is exactly as it was.
template <class Place>
Place inFrame(const ReferenceFrame& frame, const Place& place) {
    return frame.space == ShotSpace{} ? place : frame.space.toLocal(place);
}

/// A level, swept in the coordinates of a space that lies in it.
class LevelInFrame final : public Obstacles {
public:
    LevelInFrame(const Obstacles& level, const ShotSpace& space) : m_level(level), m_space(space) {}

    /// The level itself, when the space is its own.
    const Obstacles* asSeen() const { return m_space == ShotSpace{} ? &m_level : this; }

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override;

private:
    const Obstacles& m_level;
    ShotSpace m_space;
};

} // namespace twoshot
