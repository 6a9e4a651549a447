#include "io/import/model_reading.h"

#include "io/import/model_bytes.h"
#include "io/import/model_contents.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace twoshot {
namespace {

/// It lies beside the program, or above the tests.
QString readerPath() {
    const QString folder = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("twoshot-model-reader", {folder, folder + "/.."});
}

double lastProgressIn(const QByteArray& messages) {
    const QByteArray word = "progress ";
    const qsizetype start = messages.lastIndexOf(word);
    return start < 0 ? 0 : messages.mid(start + word.size()).split('\n').front().trimmed().toInt() / 100.0;
}

std::variant<Model, Issue> runReader(const QString& file, ModelContents wanted, const ReadProgress& progress,
                                     const ReadLimits& limits) {
    constexpr int patience = 40;
    if (const QFileInfo info(file); !info.isFile() || !info.isReadable()) {
        return errorAt("", info.exists() ? uiText("Model", "it is not a file that can be read")
                                         : uiText("Model", "there is no such file"));
    }
    QProcess reader;
    reader.start(readerPath(),
                 {QFileInfo(file).absoluteFilePath(), QString::number(limits.megabytes),
                  wanted == ModelContents::Cameras ? "cameras" : "everything"},
                 QIODevice::ReadOnly);
    if (!reader.waitForStarted()) {
        return errorAt("", uiText("Model", "twoshot-model-reader is missing from beside Twoshot, or cannot be run"));
    }
    const QDeadlineTimer deadline{std::chrono::seconds(limits.seconds)};
    QByteArray messages;
    while (reader.state() != QProcess::NotRunning) {
        const bool isCancelled = progress && !progress(lastProgressIn(messages));
        if (isCancelled || deadline.hasExpired()) {
            reader.kill();
            reader.waitForFinished();
            return errorAt("",
                           isCancelled ? uiText("Model", "reading it was cancelled")
                                       : uiText("Model", "reading it takes more than %1 s"),
                           {std::to_string(limits.seconds)});
        }
        reader.waitForFinished(patience);
        messages += reader.readAllStandardError();
    }
    std::optional<Model> model =
        reader.exitStatus() == QProcess::NormalExit ? modelIn(reader.readAllStandardOutput()) : std::nullopt;
    if (!model && messages.contains("bad_alloc")) {
        return Issue{Severity::Error, "", phraseOf({ModelLoss::NeedsMoreMemory, std::to_string(limits.megabytes)})};
    }
    if (!model) {
        return errorAt(
            "", uiText("Model", "it is damaged, or holds something that Assimp cannot handle: the reader stopped"));
    }
    if (const auto fatal = std::ranges::find_if(model->notes, &ModelNote::isFatal); fatal != model->notes.end()) {
        return Issue{Severity::Error, "", phraseOf(*fatal)};
    }
    return std::move(*model);
}

} // namespace

ReadModel readModel(const QString& file, const ReadProgress& progress, const ReadLimits& limits) {
    std::variant<Model, Issue> read = runReader(file, ModelContents::Everything, progress, limits);
    Model* model = std::get_if<Model>(&read);
    if (!model) {
        return {nullptr, {std::get<Issue>(read)}};
    }
    if (!model->hasMesh() && model->clips.empty() && model->cameras.empty()) {
        return {nullptr, {errorAt("", uiText("Model", "it holds no triangles, motion or camera"))}};
    }
    const auto result = std::make_shared<StageModel>(staged(std::move(*model)));
    if (!std::isfinite(length(result->bounds.size()))) {
        return {nullptr, {errorAt("", uiText("Model", "its size is not a finite number"))}};
    }
    result->solid = solidOf(result->model, result->mesh);
    Issues warnings;
    for (const ModelNote& note : result->model.notes) {
        if (!note.isOfCamera()) {
            warnings.push_back({Severity::Warning, "", phraseOf(note)});
        }
    }
    return {result, warnings};
}

std::variant<Model, Issue> readCamerasIn(const QString& file, const ReadProgress& progress) {
    return runReader(file, ModelContents::Cameras, progress, {});
}

} // namespace twoshot
