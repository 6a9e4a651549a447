#include "io/audit/suggestion.h"

#include "core/audit/changes.h"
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

AuditPlan playing(AuditPlan plan, const Preset& original, const LockOnPreset& preset) {
    const Change change{original.asset, {}, {}, std::make_shared<Asset>(preset)};
    for (AuditFight& fight : plan.fights) {
        fight.staging = withChange(std::move(fight.staging), change);
    }
    return plan;
}

/// Enough variations that a few fights make about that many plays.
std::size_t variationsFor(const std::vector<AuditFight>& fights, std::size_t plays) {
    return std::max<std::size_t>(plays / fights.size(), 1);
}

} // namespace

bool Suggestion::isBetter() const {
    return after.errors <= before.errors && weightOf(after) < weightOf(before);
}

Suggestion suggestAFix(const Preset& original, const std::vector<AuditFight>& fights,
                       const std::vector<std::string_view>& unlocked, const AuditRules& rules, Progress& progress) {
    std::vector<AuditFight> own;
    AuditPlan stock;
    for (const AuditFight& fight : fights) {
        (fight.stock.isEmpty() ? own : stock.fights).push_back(fight);
    }
    if (own.empty()) {
        std::swap(own, stock.fights);
    }
    const Staging& first = own.front().staging;
    const AuditPlan searched{own, variationsFor(own, 4), searchingSeed};
    const auto totalsWith = [&](const LockOnPreset& preset) {
        return runAudit(playing(searched, original, preset), {rules}).totals;
    };
    const auto stockErrorsWith = [&](const LockOnPreset& preset) {
        return runAudit(playing(stock, original, preset), {rules}).totals.errors;
    };
    LockOnPreset best = original.settings();
    const std::size_t stockErrors = stockErrorsWith(best);
    AuditTotals least = totalsWith(best);
    progress.count = rounds * unlocked.size() + 1;
    for (std::size_t turn = 0; turn < rounds * unlocked.size() && costOf(least) > 0; ++turn, progress.advance()) {
        // A step must cut the cost to this fraction, so that the preset stays close to the designer's.
        constexpr double worthMove = 0.96;
        for (const LockOnPreset& neighbour :
             neighboursOf(best, original.startingRig(first.rig.settings()), unlocked[turn % unlocked.size()])) {
            if (progress.isCancelled) {
                return {};
            }
            if (const AuditTotals totals = totalsWith(neighbour); totals.errors <= least.errors &&
                                                                  costOf(totals) < costOf(least) * worthMove &&
                                                                  stockErrorsWith(neighbour) <= stockErrors) {
                best = neighbour;
                least = totals;
            }
        }
    }

    const AuditPlan judged{own, std::max<std::size_t>(variationsFor(own, 24), 8), judgingSeed};
    const AuditOptions unseen{.rules = rules, .skipsOriginals = true};
    const AuditReport before = runAudit(judged, unseen);
    return {best, before.totals, runAudit(playing(judged, original, best), unseen).totals, before.cases};
}

} // namespace twoshot
