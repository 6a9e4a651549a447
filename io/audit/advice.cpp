#include "io/audit/advice.h"

#include "core/audit/changes.h"

#include <list>
#include <map>

namespace twoshot {
namespace {

/// Advises on the findings of one asset.
class Adviser {
public:
    Adviser(const AuditPlan& plan, const AuditOptions& options) : m_plan(plan), m_options(options) {}

    /// What has helped other findings is tried first, so that those with one cause get one answer. All the rest is
    /// tried for an error, and for the first few warnings of its kind.
    std::optional<Change> changeFor(const AuditEntry& entry) {
        const Finding& finding = entry.finding;
        if (m_frames > frameBudget || (m_options.progress && m_options.progress->isCancelled)) {
            return std::nullopt;
        }
        const Staging staging = m_plan.stagingAt(entry.place);
        std::vector<Change> changes = changesFor(finding, staging);
        const auto untried = std::ranges::stable_partition(
            changes, [&](const Change& change) { return std::ranges::count(m_helpful, change) > 0; });
        const auto helps = [&](const Change& change) {
            return isHelped(finding, findingsWith(entry.place, staging, std::nullopt),
                            findingsWith(entry.place, staging, change));
        };
        if (const auto known = std::find_if(changes.begin(), untried.begin(), helps); known != untried.begin()) {
            return *known;
        }
        if (finding.severity != Severity::Error &&
            ++m_searches[{finding.rule, finding.remedy.pointer}] > searchesOfAKind) {
            return std::nullopt;
        }
        const auto found = std::ranges::find_if(untried, helps);
        return found == untried.end() ? std::nullopt : std::optional(m_helpful.emplace_back(*found));
    }

private:
    /// Some seconds of work. It keeps the audit of a long, bad fight from taking a hundred times as long.
    static constexpr std::size_t frameBudget = 600'000;
    static constexpr int searchesOfAKind = 4;

    struct Played {
        std::size_t place;
        std::optional<Change> change;
        Findings findings;
    };

    const Findings& findingsWith(std::size_t place, const Staging& staging, const std::optional<Change>& change) {
        const auto known = std::ranges::find_if(
            m_played, [&](const Played& played) { return played.place == place && played.change == change; });
        if (known != m_played.end()) {
            return known->findings;
        }
        AuditResult result =
            audit(change ? withChange(staging, *change) : staging, staging.fight->aspect, m_options.rules.thresholds);
        m_frames += result.frames;
        return m_played.emplace_back(Played{place, change, std::move(result.findings)}).findings;
    }

    const AuditPlan& m_plan;
    const AuditOptions& m_options;
    std::list<Played> m_played;
    std::vector<Change> m_helpful;
    std::map<std::pair<Rule, std::string_view>, int> m_searches;
    std::size_t m_frames = 0;
};

Advice adviceOf(const Change& change, const Library& library) {
    const auto found = std::ranges::find(library, change.original.get(), [](const auto& entry) -> const void* {
        return settingsOf(*entry.second)->object;
    });
    return {kindOf(*change.changed), found == library.end() ? QString() : found->first, change.pointer, change.value};
}

/// Entries share a cause if one change helps them all, or, where none does, if they say the same.
void group(AuditReport& report, const AuditPlan& plan) {
    std::vector<const AuditEntry*> firsts;
    for (AuditEntry& entry : report.entries) {
        const auto first = std::ranges::find_if(firsts, [&](const AuditEntry* other) {
            return plan.fightOf(other->place).asset == plan.fightOf(entry.place).asset &&
                   other->advice == entry.advice &&
                   (entry.advice ||
                    std::string_view(other->finding.cause.text.source) == entry.finding.cause.text.source);
        });
        entry.group = static_cast<std::size_t>(first - firsts.begin());
        if (first == firsts.end()) {
            firsts.push_back(&entry);
        }
    }
}

} // namespace

void advise(AuditReport& report, const AuditPlan& plan, const Library& library, const AuditOptions& options) {
    std::map<QString, std::vector<AuditEntry*>> byAsset;
    for (AuditEntry& entry : report.entries) {
        if (!entry.waived) {
            byAsset[plan.fightOf(entry.place).asset].push_back(&entry);
        }
    }
    inParallel(byAsset.size(), options.threads, nullptr, [&](std::size_t index) {
        Adviser adviser(plan, options);
        for (AuditEntry* entry : std::next(byAsset.begin(), static_cast<std::ptrdiff_t>(index))->second) {
            if (const std::optional<Change> change = adviser.changeFor(*entry)) {
                entry->advice = adviceOf(*change, library);
            }
        }
    });
    group(report, plan);
}

} // namespace twoshot
