#pragma once

#include "core/base/text.h"

#include <array>
#include <cstdint>

namespace twoshot {

/// Why a shot is not as authored. The C interface gives these as bits, so their order is fixed.
enum class Cause : std::uint8_t { CloseRange, TooClose, ComeRound, MinPitch, MaxPitch, PullBack, MaxArmLength };

inline constexpr std::array causes{Cause::CloseRange, Cause::TooClose, Cause::ComeRound,   Cause::MinPitch,
                                   Cause::MaxPitch,   Cause::PullBack, Cause::MaxArmLength};

Text labelOf(Cause cause);

/// What gave, and by how much. Every view of it reads this one report.
class Gave {
public:
    /// Keeps the larger amount. One too small to be more than rounding is dropped.
    void note(Cause cause, double amount);

    /// In degrees or centimetres, as the cause's phrase says; 0 when it did not give.
    double amount(Cause cause) const { return m_amounts[static_cast<std::size_t>(cause)]; }

    bool any() const { return *this != Gave{}; }

    /// The cause that best explains the miss: the first to act, unless the target was lost. Something must have given.
    Cause foremost() const;

    /// The keys of the causes, joined by `+`.
    std::string keys() const;

    /// A phrase for each cause, with its amount.
    std::vector<Phrase> phrases() const;

    bool operator==(const Gave&) const = default;

private:
    std::array<double, causes.size()> m_amounts{};
};

} // namespace twoshot
