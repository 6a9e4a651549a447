#pragma once

#include "core/fight/preview/take.h"

namespace twoshot::test {

/// What a player would have seen of some duels, judged from the poses alone. docs/walls.md defines each figure.
struct Spectator {
    /// Plays a duel at 60 fps, and adds to the counts. The first two seconds are left for the lock to arrive.
    void watch(const Staging& staging);

    double percentOf(int count) const { return 100.0 * count / judged; }
    double perMinute(int count) const { return count * 3600.0 / frames; }

    int frames = 0;
    int jumps = 0;
    int throughWalls = 0;
    double turned = 0;
    int reversals = 0;
    /// Of every step, the first included.
    int steps = 0;
    long sweeps = 0;
    int mostSweeps = 0;

    /// The frames in which the fighters can see each other, which the rest are counted among.
    int judged = 0;
    int shown = 0;
    int targetShown = 0;
    int blinded = 0;
    int faded = 0;
};

/// A level that counts how often it is swept.
class CountedLevel final : public Obstacles {
public:
    explicit CountedLevel(const Obstacles& level) : m_level(level) {}

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        ++m_count;
        return m_level.sweep(from, to, radius);
    }

    /// Since it was last asked.
    int takeCount() { return std::exchange(m_count, 0); }

private:
    const Obstacles& m_level;
    mutable int m_count = 0;
};

/// The camera of the starter's Duel, which is the default one with a longer arm and lens.
Staging duelStagingOf(Fight fight);

} // namespace twoshot::test
