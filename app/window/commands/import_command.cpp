#include "app/window/commands/import_command.h"

#include "app/window/dialogs/import_dialog.h"
#include "app/window/dialogs/prompts.h"
#include "core/editing/fight/casting.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileDialog>
#include <QProgressDialog>

namespace twoshot {

ImportCommand::ImportCommand(Document& document, Preview& preview, QWidget* window)
    : QObject(window), m_document(document), m_preview(preview), m_window(window),
      m_action(makeAction(window, "import", tr("Import…"), {Qt::CTRL | Qt::Key_I})) {
    connect(m_action, &QAction::triggered, this, [this] {
        const QString kinds =
            tr("Levels, characters and cameras (*.gltf *.glb *.fbx *.obj *.dae *.bvh *.chan);;Any file (*)");
        if (const QString file =
                QFileDialog::getOpenFileName(m_window, tr("Import"), startFolderFor(m_document.project()), kinds);
            !file.isEmpty()) {
            run(file);
        }
    });
}

void ImportCommand::run(const QString& file) {
    m_preview.setPlaying(false);
    QProgressDialog waiting({}, tr("Cancel"), 0, 100, m_window);
    waiting.setLabel(plainLabel(tr("Reading %1…").arg(QFileInfo(file).fileName())));
    waiting.setWindowModality(Qt::WindowModal);
    waiting.setMinimumDuration(400);
    const ReadProgress progress = [&](double fraction) {
        waiting.setValue(static_cast<int>(fraction * 90));
        QCoreApplication::processEvents(waiting.isVisible() ? QEventLoop::AllEvents
                                                            : QEventLoop::ExcludeUserInputEvents);
        return !waiting.wasCanceled();
    };
    const bool isAChan = file.endsWith(".chan", Qt::CaseInsensitive);
    const ReadModel read = isAChan ? ReadModel{} : readModel(file, progress);
    const bool mayHaveCameras = read.model ? !read.model->model.cameras.empty()
                                           : isAChan || QFileInfo(file).suffix().startsWith("gl", Qt::CaseInsensitive);
    const CameraSource cameras =
        mayHaveCameras && !waiting.wasCanceled() ? readCameras(file, progress) : CameraSource{};
    if (waiting.wasCanceled()) {
        return;
    }
    waiting.reset();
    if (!read.model && !cameras.model) {
        complain(m_window, tr("This file cannot be imported."),
                 {{file, (cameras.issues.empty() ? read.issues : cameras.issues).front()}});
        return;
    }
    const auto stage = assetAt<Fight>(m_document.library(), m_preview.stage());
    const Fight fight = stage ? *stage : std::get<Fight>(templateOf(AssetKind::Fight));
    ImportDialog dialog(file, read, cameras, fight, m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (dialog.use() == ImportDialog::Use::Shot) {
        addShot(file, dialog);
    } else {
        addModel(file, dialog, read.model, fight);
    }
}

void ImportCommand::addShot(const QString& file, const ImportDialog& dialog) {
    const QString name = QFileInfo(file).completeBaseName();
    Shot shot = dialog.shot().shot.value_or(Shot{});
    shot.name = name.toStdString();
    Library library = m_document.library();
    const QString path = m_document.project().freePath(library, ".", name, AssetKind::Shot);
    library[path] = std::make_shared<Asset>(std::move(shot));
    m_document.apply(tr("Import %1").arg(name), std::move(library), path);
}

/// It goes into the fight that is shown. The default stage first becomes a fight.
void ImportCommand::addModel(const QString& file, const ImportDialog& dialog,
                             const std::shared_ptr<const StageModel>& model, Fight fight) {
    const QString name = QFileInfo(file).completeBaseName();
    Library library = m_document.library();
    const QString path = m_preview.stage().isEmpty()
                             ? m_document.project().freePath(library, ".", name, AssetKind::Fight)
                             : m_preview.stage();
    ModelFile placed = dialog.placement();
    placed.path = modelReferenceTo(m_document.project(), path, file);
    if (dialog.use() == ImportDialog::Use::Level) {
        setLevel(fight, model, placed);
    } else {
        fight = dialog.actor() < fight.actors.size() ? fight
                                                     : std::get<Fight>(addRow(fight, "/actors", std::nullopt).asset);
        cast(fight.actors[std::min(dialog.actor(), fight.actors.size() - 1)], *model, placed, dialog.trim());
    }
    library[path] = std::make_shared<Asset>(std::move(fight));
    m_document.models().readAgain(modelFileOf(m_document.project(), path, placed.path));
    m_document.apply(tr("Import %1").arg(name), std::move(library), path);
    m_document.reveal(path, dialog.use() == ImportDialog::Use::Level
                                ? "/level/scale"
                                : childPointer("/actors", dialog.actor()) + "/model/scale");
}

} // namespace twoshot
