#pragma once

#include "io/audit/audit_plan.h"
#include "io/audit/parallel.h"

namespace twoshot {

/// A change that has been played, and that helped.
struct Advice {
    AssetKind kind = AssetKind::LockOn;
    /// Empty for the default rig.
    QString path = {};
    std::string_view pointer = {};
    Json value = {};

    bool operator==(const Advice&) const = default;
};

/// A finding, and where it was found.
struct AuditEntry {
    Finding finding;
    /// The case of the plan.
    std::size_t place = 0;
    /// The waiver's reason, if one covers it.
    std::optional<std::string> waived = {};
    /// The number of further variations of the fight in which the same rule fired.
    std::size_t alsoIn = 0;
    /// These two are given by `advise`. Entries of one group have one cause.
    std::optional<Advice> advice = {};
    std::size_t group = 0;
};

/// All that is not waived, in every variation.
struct AuditTotals {
    std::size_t errors = 0;
    std::size_t warnings = 0;
    /// How long they last together.
    std::size_t frames = 0;
};

struct AuditReport {
    std::size_t frames = 0;
    std::size_t cases = 0;
    AuditTotals totals = {};
    /// Errors first, and those that are waived last. Of a fight's variations, only the first to break a rule is listed.
    std::vector<AuditEntry> entries = {};
    /// For each fight of the plan as it is, if they were asked for.
    std::vector<std::vector<FrameMetrics>> readings = {};

    /// Of those that are not waived.
    std::size_t count(Severity severity) const;
};

struct AuditOptions {
    AuditRules rules = {};
    KeepMetrics readings = KeepMetrics::None;
    /// 0 is one for each core.
    unsigned threads = 0;
    Progress* progress = nullptr;
    /// Only the variations are played.
    bool skipsOriginals = false;
};

/// The report is the same on any number of threads, and does not grow with the number of variations.
AuditReport runAudit(const AuditPlan& plan, const AuditOptions& options);

/// Marks each entry with the waiver that covers it, and puts them in order. The totals are left as they are.
void applyWaivers(AuditReport& report, const AuditPlan& plan, const std::vector<Waiver>& waivers);

/// The waiver that covers a rule in a fight, if any does.
const Waiver* waiverFor(Rule rule, const AuditFight& fight, const std::vector<Waiver>& waivers);

} // namespace twoshot
