#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace twoshot {

/// A reason why the picture is not as authored. The C interface exposes these as bits, so their order is fixed.
enum class Cause : std::uint8_t {
    CloseRange,
    TooClose,
    ComeRound,
    MinPitch,
    MaxPitch,
    PullBack,
    MaxArmLength,
    WorldYaw,
    WidenLens,
    TiltPast,
    BigTarget,
    Group,
    KeepPlayer,
    Ground,
    Wall,
    TurnRate,
    OutOfFrame,
    HeldLine,
    Follow,
    Dynamics,
    Stick,
    Blend,
    Effects,
    Unsolved,
    WallSwing,
    WallRise,
    WallDuck,
    WallAim,
    WallWiden,
    ShotMoved,
    ShotReplaced,
};

constexpr std::size_t causeCount = static_cast<std::size_t>(Cause::ShotReplaced) + 1;

inline constexpr std::array<Cause, causeCount> causes = [] {
    std::array<Cause, causeCount> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Cause>(i);
    }
    return all;
}();

constexpr std::uint32_t bitOf(Cause cause) {
    return 1U << static_cast<unsigned>(cause);
}

/// A limit is something that the camera ran into. The other causes are the motion that the preset asks for.
bool isLimit(Cause cause);
bool isFromWall(Cause cause);

Text labelOf(Cause cause);

/// The reasons why the picture is not as authored, each with an amount. The C header and `play` call this `gave`.
class Deviations {
public:
    /// Keeps the larger amount. One too small to be more than rounding is dropped.
    void record(Cause cause, double amount) {
        constexpr double epsilon = 1e-7;
        if (amount > epsilon) {
            double& kept = m_amounts[static_cast<std::size_t>(cause)];
            kept = std::max(kept, amount);
            m_causes |= bitOf(cause);
        }
    }

    void record(const Deviations& other);

    /// Damped motion never quite ends. This drops causes too small to see, given the error `miss` in pixels.
    void dropInvisibleMotion(double miss);

    /// In degrees or centimetres, as the cause's phrase says. 0 if the cause does not apply.
    double amount(Cause cause) const { return m_amounts[static_cast<std::size_t>(cause)]; }

    bool any() const { return m_causes != 0; }
    bool anyLimit() const;
    /// Whether the level has moved, turned or widened the picture.
    bool anyWall() const;

    /// The cause that best explains the error: the first to act, unless the target was lost. `any` must be true.
    Cause mainCause() const;

    /// The keys of the causes, joined by `+`.
    std::string keys() const;

    /// The cause in words, with its amount.
    Phrase phraseOf(Cause cause) const;

    bool operator==(const Deviations&) const = default;

private:
    std::array<double, causeCount> m_amounts{};
    /// A bit for each cause that has an amount.
    std::uint32_t m_causes = 0;
};

} // namespace twoshot
