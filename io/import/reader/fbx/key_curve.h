#pragma once

#include "io/import/reader/fbx/document.h"

namespace twoshot {

/// One number over time, with the tangents, steps and cycles that its animator gave it.
class FbxCurve {
public:
    enum class Segment : std::uint8_t { Step, Line, Bezier };

    struct Key {
        double time = 0;
        double value = 0;
        /// From here to the next key.
        Segment segment = Segment::Line;
        double slopeIn = 0;
        double slopeOut = 0;
        /// How far each handle reaches, as a share of its segment's time.
        double weightIn = 1.0 / 3;
        double weightOut = 1.0 / 3;
    };

    /// Throws a `Refusal` if its arrays do not fit together.
    FbxCurve(const FbxObject& curve, double ticksPerSecond);

    const std::vector<Key>& keys() const { return m_keys; }
    bool varies() const;
    /// There must be a key.
    double valueAt(double time) const;

private:
    /// What it does before its first key, or after its last.
    struct Extrapolation {
        std::int64_t mode = 0;
        /// A negative number is for ever.
        double repeats = -1;
    };

    double between(double time) const;
    double beyond(double time) const;

    std::vector<Key> m_keys;
    Extrapolation m_before;
    Extrapolation m_after;
};

} // namespace twoshot
