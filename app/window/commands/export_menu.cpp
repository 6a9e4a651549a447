#include "app/window/commands/export_menu.h"

#include "app/window/dialogs/export_dialog.h"
#include "app/window/dialogs/prompts.h"
#include "app/window/dialogs/video_dialog.h"
#include "io/export/export_record.h"
#include "widgets/controls/actions.h"
#include "widgets/document/preview.h"

#include <QApplication>
#include <QDir>

namespace twoshot {

ExportMenu::ExportMenu(Document& document, Preview& preview, QWidget* window)
    : QMenu(tr("E&xport"), window), m_document(document), m_preview(preview),
      m_export(makeAction(this, "export", tr("Export…"), {Qt::CTRL | Qt::Key_E})),
      m_again(makeAction(this, "exportAgain", {}, {Qt::CTRL | Qt::ALT | Qt::Key_E})),
      m_demo(makeAction(this, "exportDemo", tr("Export A Godot Demo Game…"))),
      m_video(makeAction(this, "exportVideo", tr("Export Video…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E})) {
    connect(m_export, &QAction::triggered, this, [this] { chooseAndExport(false); });
    connect(m_demo, &QAction::triggered, this, [this] { chooseAndExport(true); });
    connect(m_again, &QAction::triggered, this, &ExportMenu::exportAgain);
    connect(m_video, &QAction::triggered, this, &ExportMenu::exportVideo);
    connect(&document, &Document::changed, this, &ExportMenu::followDocument);
    connect(&document, &Document::opened, this, [this] {
        m_exports = m_document.project().settings().exports;
        std::erase_if(m_exports, [](const ExportChoice& choice) { return choice.destination.empty(); });
        followDocument();
    });
}

void ExportMenu::followDocument() {
    for (QAction* action : actions()) {
        action->setEnabled(m_document.asset() != nullptr);
    }
    const ExportChoice last = m_exports.empty() ? ExportChoice{} : m_exports.back();
    const QString place = QString::fromStdString(last.destination).section('/', -2).replace('&', "&&");
    m_again->setText(m_exports.empty() ? tr("Export Again")
                                       : tr("Export Again For %1, To %2").arg(translated(labelOf(last.to)), place));
}

/// The path of the asset that a video is named after.
QString ExportMenu::subject() const {
    return m_document.assetAs<Shot>() || m_preview.stage().isEmpty() ? m_document.path() : m_preview.stage();
}

QString ExportMenu::subjectName() const {
    return displayName(subject(), *m_document.library().at(subject()));
}

QString ExportMenu::startFolder() const {
    return m_lastFolder.isEmpty() ? startFolderFor(m_document.project()) : m_lastFolder;
}

bool ExportMenu::isFitToExport() {
    m_preview.setPlaying(false);
    // The preview uses defaults for anything that is missing, but an export must refuse.
    Problems faults = m_document.problems();
    std::erase_if(faults, [this](const Problem& problem) { return !problem.isError() || problem.path != subject(); });
    if (!faults.empty()) {
        complain(parentWidget(), tr("This cannot be exported until its problems are mended."), faults);
    }
    return faults.empty();
}

void ExportMenu::exportVideo() {
    if (!isFitToExport()) {
        return;
    }
    m_videoDialog = m_videoDialog ? m_videoDialog : new VideoDialog(m_preview, parentWidget());
    if (const QString outcome = m_videoDialog->run(
            subjectName(), QDir(startFolder()).filePath(QFileInfo(subject()).baseName()), m_document.outputGuard());
        !outcome.isEmpty()) {
        m_lastFolder = m_videoDialog->folder();
        Q_EMIT m_document.remarked(outcome);
    }
}

void ExportMenu::chooseAndExport(bool isDemo) {
    m_preview.setPlaying(false);
    ExportDialog dialog(m_document, m_preview, m_exports, parentWidget());
    if (isDemo) {
        dialog.chooseDemo();
    }
    connect(&dialog, &ExportDialog::exportAsked, this, [&] {
        const ExportChoice choice = dialog.choice();
        const QString file = QString::fromStdString(choice.destination);
        const bool isStranger =
            QFileInfo(file).isFile() && std::ranges::none_of(m_exports, [&](const ExportChoice& earlier) {
                return m_document.project().fileOf(QString::fromStdString(earlier.destination)) ==
                       QDir::cleanPath(file);
            });
        // A file that may not be replaced is refused later, so there is no need to ask.
        if (isStranger && !isEngine(choice.to) && !m_document.outputGuard().refusalOf(file) &&
            !confirm(&dialog, tr("Replace the file that is there?"), {file})) {
            return;
        }
        if (const ExportResult result = run(choice, &dialog); !hasErrors(result.problems)) {
            remember(choice);
            dialog.showResult(result);
        }
    });
    dialog.exec();
}

void ExportMenu::exportAgain() {
    if (m_exports.empty()) {
        chooseAndExport(false);
    } else {
        run(m_exports.back(), parentWidget());
    }
}

void ExportMenu::followSave() {
    for (const ExportChoice& choice : m_exports) {
        // A game that has been moved or deleted is not made again unasked.
        const QString folder = plugInFolderOf(choice, m_document.project());
        if (!choice.onSave || !QFileInfo::exists(folder + '/' + exportRecordName)) {
            continue;
        }
        const ExportResult result = attempt(choice, Manner::OnSave);
        const Problems& problems = result.problems;
        if (const auto error = std::ranges::find_if(problems, &Problem::isError); error != problems.end()) {
            Q_EMIT m_document.refused(tr("Saved, but not exported: %1").arg(error->line()));
            return;
        }
        Q_EMIT m_document.remarked(result.kept.isEmpty()
                                       ? tr("Saved, and exported to %1").arg(QDir::toNativeSeparators(folder))
                                       : tr("Saved, and exported all but these, which have been changed in the game: "
                                            "%1. Export Again replaces them.")
                                             .arg(result.kept.join(", ")));
    }
}

ExportResult ExportMenu::attempt(const ExportChoice& choice, Manner manner) const {
    const auto findModel = [this, reading = readingModels()](const QString& file) {
        const ReadModel* loaded = m_document.models().request(file);
        return loaded ? loaded : reading(file);
    };
    QApplication::setOverrideCursor(Qt::WaitCursor);
    ExportResult result = runExport({m_document.project(),
                                     m_document.library(),
                                     findModel,
                                     choice,
                                     manner == Manner::Forced,
                                     {},
                                     true,
                                     manner == Manner::OnSave});
    QApplication::restoreOverrideCursor();
    return result;
}

ExportResult ExportMenu::run(const ExportChoice& choice, QWidget* parent) {
    ExportResult result = attempt(choice, Manner::Asked);
    if (!result.forcing.isEmpty()) {
        if (!confirm(parent, tr("The game may know other assets by these names. Give the names to yours?"),
                     result.forcing)) {
            return result;
        }
        result = attempt(choice, Manner::Forced);
    }
    if (hasErrors(result.problems)) {
        complain(parent, tr("The export failed."), result.problems);
    } else {
        Q_EMIT m_document.remarked(result.notes.join(' '));
    }
    return result;
}

void ExportMenu::remember(ExportChoice choice) {
    const Project& project = m_document.project();
    if (!project.isBuiltIn()) {
        choice.destination = project.pathOf(QString::fromStdString(choice.destination)).toStdString();
    }
    std::erase_if(m_exports,
                  [&](const ExportChoice& earlier) { return earlier.to == choice.to && earlier.demo == choice.demo; });
    m_exports.push_back(std::move(choice));
    followDocument();
    ProjectSettings settings = project.settings();
    settings.exports = m_exports;
    project.saveSettings(settings);
}

} // namespace twoshot
