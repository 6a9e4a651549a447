#include "app/window/export_menu.h"

#include "app/window/prompts.h"
#include "app/window/video_dialog.h"
#include "io/export/exporter.h"
#include "widgets/controls/small_parts.h"
#include "widgets/document/preview.h"

#include <QFileDialog>

namespace twoshot {

ExportMenu::ExportMenu(Document& document, Preview& preview, QWidget* window)
    : QMenu(tr("E&xport"), window), m_document(document), m_preview(preview),
      m_video(makeAction(this, "exportVideo", tr("Export Video…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E})) {
    connect(m_video, &QAction::triggered, this, &ExportMenu::exportVideo);
    QAction* gltf = makeAction(this, "exportGltf", {}, {Qt::CTRL | Qt::Key_E});
    connect(gltf, &QAction::triggered, this, &ExportMenu::exportGltf);
    connect(&document, &Document::changed, this, [this, gltf] {
        gltf->setText(m_document.assetAs<Shot>() ? tr("This Shot As glTF…") : tr("This Fight's Camera As glTF…"));
        gltf->setEnabled(m_document.asset() != nullptr);
        m_video->setEnabled(gltf->isEnabled());
    });
}

/// The path of the asset that the export is named after.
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
    // The preview stands defaults in for whatever is missing, which an export must not.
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
    if (const QString outcome =
            m_videoDialog->run(subjectName(), QDir(startFolder()).filePath(QFileInfo(subject()).baseName()));
        !outcome.isEmpty()) {
        m_lastFolder = m_videoDialog->folder();
        Q_EMIT m_document.remarked(outcome);
    }
}

void ExportMenu::exportGltf() {
    const Exporter& exporter = *exporterFor("gltf");
    if (!isFitToExport()) {
        return;
    }
    QFileDialog dialog(parentWidget(), tr("Export As glTF"), startFolder(), tr("glTF (*.gltf *.glb)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(exporter.suffixes.front());
    dialog.selectFile(QFileInfo(subject()).baseName() + exporter.suffixes.front());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().front();
    m_lastFolder = QFileInfo(path).path();

    Take take(m_preview.take().staging(), m_preview.rulerRate(), m_preview.aspect());

    if (const std::optional<Problem> failure = exporter.write({take, subjectName().toStdString(), path})) {
        complain(parentWidget(), tr("The export failed."), {*failure});
    } else {
        Q_EMIT m_document.remarked(
            tr("Exported %1. %2").arg(QDir::toNativeSeparators(path), translated(exporter.drops)));
    }
}

} // namespace twoshot
