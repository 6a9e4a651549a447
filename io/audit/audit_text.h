#pragma once

#include "io/audit/audit_run.h"

namespace twoshot {

// A report in words, as JSON and as a web page.

/// One project's audit.
struct Audited {
    AuditPlan plan;
    AuditReport report;
    Thresholds thresholds = {};
    /// From the project's paths to those that the reader should see.
    QString folder = {};

    QString fileOf(const QString& path) const;
    QString fileOf(const AuditEntry& entry) const { return fileOf(plan.fightOf(entry.place).asset); }
    /// Such as "Played with third-person.rig.json.".
    QString rigOf(const AuditFight& fight) const;
};

/// The fight's name, and the number of its variation if it is one.
QString placeOf(const AuditFight& fight, std::size_t variation);
QString placeOf(const AuditPlan& plan, std::size_t place);
QString timesOf(const Finding& finding);
/// What to try, such as "Dynamics > Top Turn Rate at 170°/s, in duel.lockon.json". Empty if nothing was found to help.
QString remedyOf(const AuditEntry& entry);
/// The entries by cause, in the order of the first of each.
std::vector<std::vector<const AuditEntry*>> groupsOf(const AuditReport& report);
QString summaryOf(const AuditReport& report);

QString auditText(const std::vector<Audited>& audits);
QByteArray auditJson(const std::vector<Audited>& audits);
/// It has no scripts, and refers to no other file.
QByteArray auditHtml(const std::vector<Audited>& audits);

} // namespace twoshot
