#include "io/audit/audit_run.h"

#include "core/fight/preview/take.h"

#include <mutex>

namespace twoshot {
namespace {

/// Collects results that arrive in any order.
class Tally {
public:
    Tally(const AuditPlan& plan, const std::vector<Waiver>& waivers) : m_plan(plan), m_waivers(waivers) {
        m_report.readings.resize(plan.fights.size());
    }

    void add(std::size_t place, AuditResult auditResult) {
        const std::scoped_lock lock(m_mutex);
        const std::size_t fight = place / (m_plan.variations + 1);
        m_report.frames += auditResult.frames;
        ++m_report.cases;
        if (m_plan.variationNumberOf(place) == 0) {
            m_report.readings[fight] = std::move(auditResult.readings);
        }
        std::map<Kind, Findings> byKind;
        for (Finding& finding : auditResult.findings) {
            if (!waiverFor(finding.rule, m_plan.fightOf(place), m_waivers)) {
                ++(finding.severity == Severity::Error ? m_report.totals.errors : m_report.totals.warnings);
                m_report.totals.frames += static_cast<std::size_t>((finding.to - finding.from) * previewFrameRate);
            }
            byKind[{fight, finding.rule, finding.severity}].push_back(std::move(finding));
        }
        for (auto& [kind, findings] : byKind) {
            Earliest& earliest = m_earliest[kind];
            if (earliest.cases++ == 0 || place < earliest.place) {
                earliest.place = place;
                earliest.findings = std::move(findings);
            }
        }
    }

    AuditReport finish() {
        for (const auto& [kind, earliest] : m_earliest) {
            for (const Finding& finding : earliest.findings) {
                m_report.entries.push_back({finding, earliest.place, {}, earliest.cases - 1});
            }
        }
        applyWaivers(m_report, m_plan, m_waivers);
        return std::move(m_report);
    }

private:
    using Kind = std::tuple<std::size_t, Rule, Severity>;

    struct Earliest {
        std::size_t place = 0;
        Findings findings;
        std::size_t cases = 0;
    };

    const AuditPlan& m_plan;
    const std::vector<Waiver>& m_waivers;
    std::mutex m_mutex;
    AuditReport m_report;
    std::map<Kind, Earliest> m_earliest;
};

} // namespace

std::size_t AuditReport::count(Severity severity) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        entries, [severity](const AuditEntry& entry) { return !entry.waived && entry.finding.severity == severity; }));
}

AuditReport runAudit(const AuditPlan& plan, const AuditOptions& options) {
    Tally tally(plan, options.rules.waivers);
    inParallel(plan.caseCount(), options.threads, options.progress, [&](std::size_t place) {
        const bool isVariation = plan.variationNumberOf(place) > 0;
        if (isVariation || !options.skipsOriginals) {
            const Staging staging = plan.stagingAt(place);
            tally.add(place, audit(staging, staging.fight->aspect, options.rules.thresholds,
                                   isVariation ? KeepMetrics::None : options.readings));
        }
    });
    return tally.finish();
}

void applyWaivers(AuditReport& report, const AuditPlan& plan, const std::vector<Waiver>& waivers) {
    for (AuditEntry& entry : report.entries) {
        const Waiver* waiver = waiverFor(entry.finding.rule, plan.fightOf(entry.place), waivers);
        entry.waived = waiver ? std::optional(waiver->reason) : std::nullopt;
    }
    std::ranges::stable_sort(report.entries, {}, [](const AuditEntry& entry) {
        return std::tuple(entry.waived.has_value(), entry.finding.severity != Severity::Error, entry.place,
                          entry.finding.from);
    });
}

const Waiver* waiverFor(Rule rule, const AuditFight& fight, const std::vector<Waiver>& waivers) {
    const auto found = std::ranges::find_if(waivers, [&](const Waiver& waiver) {
        const auto names = [](const std::string& reference, const QString& path) {
            return !path.isEmpty() && resolveReference(".", reference) == path;
        };
        // A waiver for a fight of the project's covers whatever is audited in it.
        return waiver.rule == rule &&
               (waiver.asset.empty() || names(waiver.asset, fight.asset) || names(waiver.asset, fight.stage)) &&
               (waiver.fight.empty() || names(waiver.fight, fight.stage) ||
                fight.name.compare(QString::fromStdString(waiver.fight), Qt::CaseInsensitive) == 0);
    });
    return found == waivers.end() ? nullptr : &*found;
}

} // namespace twoshot
