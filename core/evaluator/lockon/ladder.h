#pragma once

#include "core/evaluator/frame.h"

#include <algorithm>

namespace twoshot {

/// One more ends the weakest, and of those the oldest.
constexpr std::size_t mostPushes = 64;

/// Who is asking for which preset. The larger number wins, and then the later claim; the base counts as the earliest.
class Ladder {
public:
    /// Strongest first.
    const std::vector<Claim>& claims() const { return m_claims; }

    /// The winning preset, which is none on an empty ladder.
    const Preset& top() const { return m_claims.empty() ? m_none : m_claims.front().preset; }

    bool holds(ClaimSource source, std::uint64_t id) const {
        return std::ranges::any_of(m_claims,
                                   [&](const Claim& claim) { return claim.source == source && claim.id == id; });
    }

    /// Makes a claim anew, in place of any push of that name.
    void push(const Name& name, const Preset& preset, double priority);
    void pop(const Name& name);

    /// Makes a standing claim, or brings it up to date without changing its age. With no preset, releases it.
    void keep(ClaimSource source, std::uint64_t id, std::string_view name, const Preset& preset, double priority);

    /// Releases the claims of one source for whose ids `hasLapsed` holds.
    template <class HasLapsed>
    void release(ClaimSource source, HasLapsed hasLapsed) {
        std::erase_if(m_claims, [&](const Claim& claim) { return claim.source == source && hasLapsed(claim.id); });
    }

    void makeRoom(std::size_t claims) { m_claims.reserve(claims); }

private:
    void insert(Claim claim);

    std::vector<Claim> m_claims;
    Preset m_none;
};

} // namespace twoshot
