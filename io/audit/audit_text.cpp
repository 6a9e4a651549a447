#include "io/audit/audit_text.h"

#include "core/base/json_writer.h"
#include "core/base/numbers.h"
#include "core/settings/access.h"
#include "io/project/setting_text.h"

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

/// Whether it is one that only a tried change can be advised for.
bool isOfCameraSettings(const Finding& finding) {
    return finding.remedy.kind == AssetKind::LockOn || finding.remedy.kind == AssetKind::Rig;
}

QString lineOf(const Audited& audited, const AuditEntry& entry) {
    const Finding& finding = entry.finding;
    QString line = Words::tr("%1: %2: %3: %4 %5: %6.")
                       .arg(audited.fileOf(entry), placeOf(audited.plan, entry.place), timesOf(finding),
                            entry.waived ? Words::tr("waived") : QLatin1String(keyOf(finding.severity)),
                            QString::fromUtf8(optionOf(finding.rule).key), translated(finding.cause));
    line += ' ' + QString::fromStdString(entry.waived.value_or(""));
    line += entry.alsoIn == 0 ? QString() : ' ' + Words::tr("More variations with it: %1.").arg(entry.alsoIn);
    return line.simplified();
}

Json jsonOf(const Audited& audited, const AuditEntry& entry, std::size_t firstGroup) {
    const Finding& finding = entry.finding;
    const Advice advice = entry.advice.value_or(
        Advice{finding.remedy.kind, {}, isOfCameraSettings(finding) ? "" : finding.remedy.pointer});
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
                         {"group", static_cast<double>(firstGroup + entry.group)},
                         {"tryIn", std::string(namesOf(advice.kind).format)},
                         {"try", std::string(advice.pointer)},
                         {"waived", entry.waived.has_value()}};
    if (entry.advice) {
        members.insert(members.end() - 1,
                       {{"tryFile", audited.fileOf(advice.path).toStdString()}, {"tryValue", advice.value}});
    }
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

QString remedyOf(const AuditEntry& entry) {
    if (const std::optional<Advice>& advice = entry.advice) {
        const Asset defaults = defaultAsset(advice->kind);
        const std::optional<Located> place = locate(*settingsOf(defaults), advice->pointer);
        const QString owner = advice->path.isEmpty() ? Words::tr("a rig") : QFileInfo(advice->path).fileName();
        return Words::tr("%1 at %2, in %3")
            .arg(fullLabelOf(advice->kind, advice->pointer).replace(": ", " > "),
                 place ? valueTextOf(advice->value, *place->setting) : QString(), owner);
    }
    const Finding& finding = entry.finding;
    if (finding.remedy.kind == AssetKind::Fight) {
        return Words::tr("the path that the fight gives");
    }
    if (finding.rule == Rule::Unsolved) {
        return Words::tr("the shot's keys, or the roles that the fight gives it");
    }
    return isOfCameraSettings(finding) ? QString() : Words::tr("the shot's keys");
}

std::vector<std::vector<const AuditEntry*>> groupsOf(const AuditReport& report) {
    std::map<std::pair<bool, std::size_t>, std::size_t> places;
    std::vector<std::vector<const AuditEntry*>> groups;
    for (const AuditEntry& entry : report.entries) {
        const std::size_t place =
            places.try_emplace({entry.waived.has_value(), entry.group}, groups.size()).first->second;
        groups.resize(places.size());
        groups[place].push_back(&entry);
    }
    return groups;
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
        for (const std::vector<const AuditEntry*>& group : groupsOf(audited.report)) {
            for (const AuditEntry* entry : group) {
                lines.append(lineOf(audited, *entry));
            }
            if (const QString remedy = remedyOf(*group.front()); !remedy.isEmpty() && !group.front()->waived) {
                lines.append("  " +
                             (group.size() == 1
                                  ? Words::tr("Try %1.").arg(remedy)
                                  : Words::tr("For these %1, try %2.").arg(QString::number(group.size()), remedy))
                                 .simplified());
            } else if (!group.front()->waived) {
                lines.append("  " + Words::tr("No one setting was found to help."));
            }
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
        const std::size_t firstGroup = findings.size();
        for (const AuditEntry& entry : audited.report.entries) {
            findings.push_back(jsonOf(audited, entry, firstGroup));
        }
    }
    // A count is written out in full, where the shortest form would be 1e+06.
    const auto count = [](double number) { return Json::Number{number, fixedText(number, 0)}; };
    return QByteArray::fromStdString(toFileText(
        Json::Object{{"frames", count(frames)}, {"fights", count(fights)}, {"findings", std::move(findings)}}));
}

} // namespace twoshot
