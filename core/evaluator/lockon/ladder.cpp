#include "core/evaluator/lockon/ladder.h"

#include <utility>

namespace twoshot {

void Ladder::push(const Name& name, const Preset& preset, double priority) {
    pop(name);
    insert({ClaimSource::Push, 0, name, preset, priority});
    if (std::cmp_greater(std::ranges::count(m_claims, ClaimSource::Push, &Claim::source), mostPushes)) {
        const auto weakest = std::ranges::find(m_claims.rbegin(), m_claims.rend(), ClaimSource::Push, &Claim::source);
        m_claims.erase(std::next(weakest).base());
    }
}

void Ladder::pop(const Name& name) {
    std::erase_if(m_claims,
                  [&](const Claim& claim) { return claim.source == ClaimSource::Push && claim.name == name; });
}

void Ladder::keep(ClaimSource source, std::uint64_t id, std::string_view name, const Preset& preset, double priority) {
    const auto standing =
        std::ranges::find_if(m_claims, [&](const Claim& claim) { return claim.source == source && claim.id == id; });
    if (standing != m_claims.end()) {
        if (preset && standing->priority == priority) {
            standing->preset = preset;
            standing->name = name;
            return;
        }
        m_claims.erase(standing);
    }
    if (preset) {
        insert({source, id, name, preset, priority});
    }
}

void Ladder::insert(Claim claim) {
    const auto beneath = std::ranges::find_if(m_claims, [&](const Claim& other) {
        return claim.source == ClaimSource::Base ? other.priority < claim.priority : other.priority <= claim.priority;
    });
    m_claims.insert(beneath, std::move(claim));
}

} // namespace twoshot
