#include "io/audit/audit_text.h"

#include "core/base/json_writer.h"
#include "core/base/numbers.h"
#include "core/settings/access.h"

#include <QCoreApplication>
#include <QDir>

namespace twoshot {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(AuditText)
};

const char* keyOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

Json jsonOf(const Audited& audited, const AuditEntry& entry) {
    const Finding& finding = entry.finding;
    Json::Object members{{"rule", std::string(optionOf(finding.rule).key)},
                         {"severity", keyOf(finding.severity)},
                         {"from", roundTo(finding.from, 4)},
                         {"to", roundTo(finding.to, 4)},
                         {"file", audited.fileOf(entry).toStdString()},
                         {"rig", audited.fileOf(audited.plan.fightOf(entry.place).rig()).toStdString()},
                         {"fight", audited.plan.fightOf(entry.place).name.toStdString()},
                         {"variation", static_cast<double>(audited.plan.variationNumberOf(entry.place))},
                         {"alsoIn", static_cast<double>(entry.alsoIn)},
                         {"cause", inEnglish(finding.cause)},
                         {"tryIn", std::string(namesOf(finding.remedy.kind).format)},
                         {"try", std::string(finding.remedy.pointer)},
                         {"waived", entry.waived.has_value()}};
    if (entry.waived) {
        members.push_back({"reason", *entry.waived});
    }
    return members;
}

} // namespace

QString Audited::fileOf(const QString& path) const {
    return path.isEmpty() ? path : QDir::cleanPath(QDir(folder).filePath(path));
}

QString Audited::rigOf(const AuditFight& fight) const {
    return fight.rig().isEmpty() ? Words::tr("Played with the default rig.")
                                 : Words::tr("Played with %1.").arg(fileOf(fight.rig()));
}

QString placeOf(const AuditFight& fight, std::size_t variation) {
    return variation == 0 ? fight.name : Words::tr("%1, variation %2").arg(fight.name, QString::number(variation));
}

QString placeOf(const AuditPlan& plan, std::size_t place) {
    return placeOf(plan.fightOf(place), plan.variationNumberOf(place));
}

QString timesOf(const Finding& finding) {
    const QString from = QString::number(finding.from, 'f', 2);
    const QString to = QString::number(finding.to, 'f', 2);
    return from == to ? Words::tr("%1 s").arg(from) : Words::tr("%1 to %2 s").arg(from, to);
}

QString remedyOf(const Finding& finding) {
    if (finding.remedy.kind == AssetKind::Fight) {
        return Words::tr("the path that the fight gives");
    }
    if (finding.rule == Rule::Unsolved) {
        return Words::tr("the shot's keys, or the roles that the fight gives it");
    }
    if (finding.remedy.kind == AssetKind::Shot) {
        return Words::tr("the shot's keys, its blends, or its Avoid Walls settings");
    }
    Asset defaults = defaultAsset(finding.remedy.kind);
    const std::optional<Located> place = locate(settingsOf(defaults), finding.remedy.pointer);
    const QString label = place ? translated(place->setting->label) : QString();
    return (finding.remedy.kind == AssetKind::LockOn ? Words::tr("the preset's %1") : Words::tr("the rig's %1"))
        .arg(label);
}

QString summaryOf(const AuditReport& report) {
    const std::size_t errors = report.count(Severity::Error);
    const std::size_t warnings = report.count(Severity::Warning);
    return Words::tr("Errors: %1. Warnings: %2. Waived: %3. Fights: %4. Frames: %5.")
        .arg(errors)
        .arg(warnings)
        .arg(report.entries.size() - errors - warnings)
        .arg(report.cases)
        .arg(report.frames);
}

QString auditText(const std::vector<Audited>& audits) {
    QStringList lines;
    for (const Audited& audited : audits) {
        QStringList rigs;
        for (const AuditFight& fight : audited.plan.fights) {
            rigs.append(Words::tr("%1: %2").arg(audited.fileOf(fight.asset), audited.rigOf(fight)).simplified());
        }
        rigs.removeDuplicates();
        lines.append(rigs);
        for (const AuditEntry& entry : audited.report.entries) {
            const Finding& finding = entry.finding;
            QString line = Words::tr("%1: %2: %3: %4 %5: %6.")
                               .arg(audited.fileOf(entry), placeOf(audited.plan, entry.place), timesOf(finding),
                                    entry.waived ? Words::tr("waived") : QLatin1String(keyOf(finding.severity)),
                                    QString::fromUtf8(optionOf(finding.rule).key), translated(finding.cause));
            line += ' ' + (entry.waived ? QString::fromStdString(*entry.waived)
                                        : Words::tr("Try %1.").arg(remedyOf(finding)));
            line += entry.alsoIn == 0 ? QString() : ' ' + Words::tr("More variations with it: %1.").arg(entry.alsoIn);
            lines.append(line.simplified());
        }
        lines.append(summaryOf(audited.report));
    }
    return lines.join('\n');
}

QByteArray auditJson(const std::vector<Audited>& audits) {
    double frames = 0;
    double fights = 0;
    Json::Array findings;
    for (const Audited& audited : audits) {
        frames += static_cast<double>(audited.report.frames);
        fights += static_cast<double>(audited.report.cases);
        for (const AuditEntry& entry : audited.report.entries) {
            findings.push_back(jsonOf(audited, entry));
        }
    }
    // A count is written out in full, where the shortest form would be 1e+06.
    const auto count = [](double number) { return Json::Number{number, fixedText(number, 0)}; };
    return QByteArray::fromStdString(toFileText(
        Json::Object{{"frames", count(frames)}, {"fights", count(fights)}, {"findings", std::move(findings)}}));
}

} // namespace twoshot
