#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace twoshot {

/// Why a shot is not as authored. The C interface gives these as bits, so their order is fixed.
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
bool isALimit(Cause cause);
bool isFromAWall(Cause cause);

Text labelOf(Cause cause);

/// What gave, and by how much. Every view of it reads this one report.
class Gave {
public:
    /// Keeps the larger amount. One too small to be more than rounding is dropped.
    void note(Cause cause, double amount) {
        constexpr double rounding = 1e-7;
        if (amount > rounding) {
            double& kept = m_amounts[static_cast<std::size_t>(cause)];
            kept = std::max(kept, amount);
            m_causes |= bitOf(cause);
        }
    }

    void note(const Gave& other);

    /// Motion dies away for ever. This drops what is too slight to see, given how many pixels the shot is off.
    void dropSlightMotion(double miss);

    /// In degrees or centimetres, as the cause's phrase says; 0 when it did not give.
    double amount(Cause cause) const { return m_amounts[static_cast<std::size_t>(cause)]; }

    bool any() const { return m_causes != 0; }
    bool anyLimit() const;
    /// Whether the level has moved, turned or widened the picture.
    bool anyWall() const;

    /// The cause that best explains the miss: the first to act, unless the target was lost. Something must have given.
    Cause foremost() const;

    /// The keys of the causes, joined by `+`.
    std::string keys() const;

    /// The cause in words, with its amount.
    Phrase phraseOf(Cause cause) const;

    bool operator==(const Gave&) const = default;

private:
    std::array<double, causeCount> m_amounts{};
    /// Those that have an amount. Mostly there are one or two.
    std::uint32_t m_causes = 0;
};

} // namespace twoshot
