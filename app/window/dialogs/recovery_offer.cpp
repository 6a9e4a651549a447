#include "app/window/dialogs/recovery_offer.h"

#include "app/window/dialogs/prompts.h"

#include <QCoreApplication>
#include <QDir>

namespace twoshot {
namespace {

struct RecoveryWords {
    Q_DECLARE_TR_FUNCTIONS(RecoveryWords)
};

/// The files that the work would change in the project as it is now.
QStringList changesIn(const UnsavedWork& work, const Project& project) {
    QStringList lines;
    for (const auto& [path, file] : work.files) {
        const std::shared_ptr<const Asset> there = entryAt(project.assets(), path);
        if (there && file.asset ? *there == *file.asset : there == file.asset) {
            continue;
        }
        if (!file.asset) {
            lines.append(RecoveryWords::tr("%1 (to be deleted)").arg(path));
        } else if (there && project.digestAt(path) != file.digest) {
            lines.append(RecoveryWords::tr("%1 (its file has changed since)").arg(path));
        } else {
            lines.append(path);
        }
    }
    if (work.auditRules.value_or(project.auditRules()) != project.auditRules()) {
        lines.append(projectFileName);
    }
    return lines;
}

} // namespace

void offerRecovery(Document& document, Autosaver& autosaver, RecoveryScope scope, QWidget* window) {
    for (const std::unique_ptr<AutosaveFile>& file : AutosaveFile::abandoned()) {
        const std::optional<UnsavedWork> work = file->read();
        if (!work || (scope == RecoveryScope::OpenProject && work->folder != document.project().folder())) {
            continue;
        }
        const Project project = Project::at(work->folder, work->isWholeTree);
        const QStringList changes = changesIn(*work, project);
        const QString question =
            RecoveryWords::tr("Twoshot was stopped with unsaved work in %1. It was last autosaved on %2.")
                .arg(project.isBuiltIn() ? RecoveryWords::tr("the starter project")
                                         : QDir::toNativeSeparators(work->folder),
                     QLocale().toString(file->time(), QLocale::ShortFormat));
        const auto answer = changes.isEmpty() ? QMessageBox::Discard
                                              : choose(window, question, changes,
                                                       {{QMessageBox::Open, RecoveryWords::tr("Recover")},
                                                        {QMessageBox::Discard, RecoveryWords::tr("Discard")},
                                                        {QMessageBox::Cancel, RecoveryWords::tr("Not Now")}});
        if (answer == QMessageBox::Discard) {
            file->remove();
        } else if (answer == QMessageBox::Open) {
            document.recover(*work);
            if (autosaver.flush()) {
                file->remove();
            }
            return;
        }
    }
}

} // namespace twoshot
