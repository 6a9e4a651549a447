#include "io/audit/suggestion.h"

#include "core/audit/tunable_settings.h"

namespace twoshot {
namespace {

constexpr std::size_t rounds = 2;
constexpr std::uint64_t searchingSeed = 101;
constexpr std::uint64_t judgingSeed = 202;

std::size_t weightOf(const AuditTotals& totals) {
    return 10 * totals.errors + totals.warnings;
}

/// Each second of a finding costs as much as a warning, so that a shorter finding counts as progress.
double costOf(const AuditTotals& totals) {
    return static_cast<double>(weightOf(totals)) + static_cast<double>(totals.frames) / 60;
}

AuditPlan playing(AuditPlan plan, const LockOnPreset& preset) {
    const auto shared = std::make_shared<const LockOnPreset>(preset);
    for (AuditFight& fight : plan.fights) {
        fight.staging.preset.asset = shared;
    }
    return plan;
}

} // namespace

bool Suggestion::isBetter() const {
    return after.errors <= before.errors && weightOf(after) < weightOf(before);
}

Suggestion suggestAFix(const std::vector<AuditFight>& fights, const std::vector<std::string_view>& unlocked,
                       const AuditRules& rules, Progress& progress) {
    const Staging& first = fights.front().staging;
    const AuditPlan searched{fights, 1, searchingSeed};
    const auto totalsWith = [&](const LockOnPreset& preset) {
        return runAudit(playing(searched, preset), {rules}).totals;
    };

    LockOnPreset best = first.preset.settings();
    AuditTotals least = totalsWith(best);
    progress.count = rounds * unlocked.size() + 1;
    for (std::size_t turn = 0; turn < rounds * unlocked.size() && costOf(least) > 0; ++turn, progress.advance()) {
        // A step must cut the cost to this fraction, so that the preset stays close to the designer's.
        constexpr double worthMove = 0.96;
        for (const LockOnPreset& neighbour :
             neighboursOf(best, first.preset.startingRig(first.rig.settings()), unlocked[turn % unlocked.size()])) {
            if (progress.isCancelled) {
                return {};
            }
            if (const AuditTotals totals = totalsWith(neighbour);
                totals.errors <= least.errors && costOf(totals) < costOf(least) * worthMove) {
                best = neighbour;
                least = totals;
            }
        }
    }

    const AuditPlan judged{fights, 8, judgingSeed};
    const AuditOptions unseen{.rules = rules, .skipsOriginals = true};
    const AuditReport before = runAudit(judged, unseen);
    return {best, before.totals, runAudit(playing(judged, best), unseen).totals, before.cases};
}

} // namespace twoshot
