#include "app/window/commands/import_command.h"

#include "app/window/dialogs/import_dialog.h"
#include "app/window/dialogs/prompts.h"
#include "core/base/numbers.h"
#include "core/editing/fight/casting.h"
#include "io/project/new_fight.h"
#include "io/project/staging.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/timeline/sound_adding.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileDialog>
#include <QProgressDialog>

namespace twoshot {

ImportCommand::ImportCommand(Document& document, Preview& preview, QWidget* window)
    : QObject(window), m_document(document), m_preview(preview), m_window(window),
      m_action(makeAction(window, "import", tr("Import…"), {Qt::CTRL | Qt::Key_I})) {
    connect(m_action, &QAction::triggered, this, [this] {
        const QString kinds = tr("Levels, characters, clips, cameras and sounds (*.gltf *.glb *.fbx *.obj *.dae *.bvh "
                                 "*.chan *.wav *.ogg *.mp3);;Any file (*)");
        run(QFileDialog::getOpenFileNames(m_window, tr("Import"), startFolderFor(m_document.project()), kinds));
    });
}

void ImportCommand::run(QStringList files) {
    m_preview.setPlaying(false);
    files.removeIf([this](const QString& file) {
        if (isSoundFile(file)) {
            addSoundFile(m_document, m_preview.time(), file);
        }
        return isSoundFile(file);
    });
    std::deque<ReadFile> waiting = readAll(files).value_or(std::deque<ReadFile>());
    // A character comes before its clips.
    std::ranges::stable_sort(waiting, std::greater<>(), [](const ReadFile& one) {
        return one.read.model ? one.read.model->model.indices.size() : 0;
    });
    while (!waiting.empty()) {
        const auto [file, read, cameras] = std::move(waiting.front());
        waiting.pop_front();
        if (!read.model && !cameras.model) {
            complain(m_window, tr("This file cannot be imported."),
                     {{file, (read.issues.empty() ? cameras.issues : read.issues).front()}});
            continue;
        }
        ImportDialog dialog(file, read, cameras, m_preview.defaultStaging(), likelyActor(), m_window);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        if (dialog.use() == ImportDialog::Use::Shot) {
            addShot(file, dialog);
            continue;
        }
        std::vector<ImportedFile> together{{file, read.model}};
        std::erase_if(waiting, [&](const ReadFile& other) {
            const std::shared_ptr<const StageModel>& model = other.read.model;
            const bool isClip = dialog.use() != ImportDialog::Use::Level && model && looksLikeClipFile(model->model);
            together.insert(together.end(), isClip ? 1 : 0, {other.file, model});
            return isClip;
        });
        addModels(together, dialog);
    }
}

std::optional<std::deque<ImportCommand::ReadFile>> ImportCommand::readAll(const QStringList& files) {
    QProgressDialog waiting({}, tr("Cancel"), 0, 100, m_window);
    waiting.setWindowModality(Qt::WindowModal);
    waiting.setMinimumDuration(400);
    std::deque<ReadFile> done;
    const ReadProgress progress = [&](double fraction) {
        waiting.setValue(
            static_cast<int>((static_cast<double>(done.size()) + fraction) / static_cast<double>(files.size()) * 90));
        QCoreApplication::processEvents(waiting.isVisible() ? QEventLoop::AllEvents
                                                            : QEventLoop::ExcludeUserInputEvents);
        return !waiting.wasCanceled();
    };
    for (const QString& file : files) {
        waiting.setLabel(plainLabel(tr("Reading %1…").arg(QFileInfo(file).fileName())));
        const ReadModel read = isChanFile(file) ? ReadModel{} : readModel(file, progress);
        // Its camera may be sound though its meshes are not.
        const bool mayHaveCameras = !read.model || !read.model->model.cameras.empty();
        done.push_back(
            {file, read, mayHaveCameras && !waiting.wasCanceled() ? readCameras(file, progress) : CameraSource{}});
        if (waiting.wasCanceled()) {
            return std::nullopt;
        }
    }
    return done;
}

std::size_t ImportCommand::likelyActor() const {
    const auto stage = assetAt<Fight>(m_document.library(), m_preview.stage());
    const Fight& fight = stage ? *stage : m_preview.take().fight();
    const std::optional<std::size_t> shown = m_document.assetAs<Fight>()
                                                 ? m_document.shownRow("/actors")
                                                 : actorPlaying(fight, m_preview.stage(), m_document.path());
    return shown.value_or(actorIndex(fight, playerId).value_or(0));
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

/// They go into the fight that is shown. The default stage first becomes a fight.
void ImportCommand::addModels(std::span<const ImportedFile> files, const ImportDialog& dialog) {
    const QString name = QFileInfo(files.front().file).completeBaseName();
    const auto stage = assetAt<Fight>(m_document.library(), m_preview.stage());
    const QString fight =
        stage ? m_preview.stage() : m_document.project().freePath(m_document.library(), ".", name, AssetKind::Fight);
    FightImport import(m_document.project(), m_document.library(), fight,
                       stage ? *stage : bareFightIn(m_document.library()),
                       [this](const QString& file) { return m_document.models().find(file); });
    QString shown = fight;
    std::string pointer = "/level/scale";
    if (dialog.use() == ImportDialog::Use::Level) {
        import.setLevel(files.front(), dialog.placement(), dialog.keepsWalls());
    } else if (dialog.use() == ImportDialog::Use::Character) {
        shown = import.cast(dialog.actor(), files.front(), dialog.placement(), dialog.trim());
        import.addClips(shown, files.subspan(1));
        pointer = "/model/scale";
        // A bare motion capture has no body to set up, and is worked on the timeline.
        if (!files.front().model->model.hasMesh()) {
            shown = fight;
            pointer = childPointer("/actors", dialog.actor()) + "/clips";
        }
    } else {
        const bool isForOpenCharacter = m_document.assetAs<Character>() && dialog.actor() == likelyActor();
        shown = isForOpenCharacter ? m_document.path() : import.characterOf(dialog.actor());
        const std::vector<std::string> unused = import.addClips(shown, files);
        pointer = unused.empty() ? "/usualClips/idle" : "/clipFiles";
        // A lone clip with no usual use would otherwise not be seen.
        if (const Model& model = files.front().model->model;
            files.size() == 1 && model.clips.size() == 1 && !unused.empty() && !isForOpenCharacter) {
            import.play(dialog.actor(), {.time = roundTo(m_preview.take().fightTime(m_preview.time()), 3),
                                         .clip = unused.front(),
                                         .rootMotion = !model.statesUnit});
            shown = fight;
            pointer = childPointer("/actors", dialog.actor()) + "/clips";
        }
    }
    for (const ImportedFile& one : files) {
        m_document.models().readAgain(QDir::cleanPath(QFileInfo(one.file).absoluteFilePath()));
    }
    m_document.apply(tr("Import %1").arg(name), import.library(), shown);
    m_document.reveal(shown, pointer);
}

} // namespace twoshot
