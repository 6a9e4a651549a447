#include "io/import/model_reading.h"

#include "core/model/mesh_solid.h"
#include "io/import/model_bytes.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace twoshot {

namespace {

ReadModel failure(Text text, std::vector<std::string> arguments = {}) {
    return {nullptr, {errorAt("", text, std::move(arguments))}};
}

/// It lies beside the program, or above the tests.
QString readerPath() {
    const QString folder = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("twoshot-model-reader", {folder, folder + "/.."});
}

/// What follows the last line that starts with `word`.
QByteArray lastAfter(const QByteArray& lines, const QByteArray& word) {
    const qsizetype start = lines.lastIndexOf(word);
    return start < 0 ? QByteArray() : lines.mid(start + word.size()).split('\n').front().trimmed();
}

ReadModel explain(const QProcess& reader, const QByteArray& messages, const ReadLimits& limits) {
    constexpr std::size_t longestReason = 300;
    const std::string reason = lastAfter(messages, "reason ").toStdString();
    if (messages.contains("bad_alloc") || messages.contains("bad_array_new_length")) {
        return failure(uiText("Model", "reading it needs more than %1 MB of memory; it may be damaged"),
                       {std::to_string(limits.megabytes)});
    }
    if (reader.exitStatus() == QProcess::CrashExit || reason.empty()) {
        return failure(
            uiText("Model", "it is damaged, or holds something that Assimp cannot handle: the reader stopped"));
    }
    if (reason.starts_with("No suitable reader")) {
        return failure(uiText("Model", "this kind of file cannot be read; give a glTF, FBX, OBJ, Collada or BVH file"));
    }
    return failure(uiText("Model", "it is cut short, damaged or not supported. Assimp says: %1"),
                   {std::string(leadingBytes(reason, longestReason))});
}

ReadModel finish(Model model) {
    if (model.indices.empty() && model.clips.empty() && model.cameras.empty()) {
        return failure(uiText("Model", "it holds no triangles, motion or camera"));
    }
    const auto result = std::make_shared<StageModel>(staged(std::move(model)));
    if (!std::isfinite(length(result->bounds.size()))) {
        return failure(uiText("Model", "its size is not a finite number"));
    }
    result->solid = solidOf(*result);
    Issues warnings;
    for (const ModelNote& note : result->model.notes) {
        if (note.loss != ModelLoss::NoLens) {
            warnings.push_back({Severity::Warning, "", phraseOf(note)});
        }
    }
    return {result, warnings};
}

} // namespace

ReadModel readModel(const QString& file, const ReadProgress& progress, const ReadLimits& limits) {
    constexpr int patience = 40;
    if (const QFileInfo info(file); !info.isFile() || !info.isReadable()) {
        return failure(info.exists() ? uiText("Model", "it is not a file that can be read")
                                     : uiText("Model", "there is no such file"));
    }
    QProcess reader;
    reader.start(readerPath(), {QFileInfo(file).absoluteFilePath(), QString::number(limits.megabytes)},
                 QIODevice::ReadOnly);
    if (!reader.waitForStarted()) {
        return failure(uiText("Model", "twoshot-model-reader is missing from beside Twoshot, or cannot be run"));
    }
    const QDeadlineTimer deadline{std::chrono::seconds(limits.seconds)};
    QByteArray messages;
    while (reader.state() != QProcess::NotRunning) {
        const bool isCancelled = progress && !progress(lastAfter(messages, "progress ").toInt() / 100.0);
        if (isCancelled || deadline.hasExpired()) {
            reader.kill();
            reader.waitForFinished();
            return failure(isCancelled ? uiText("Model", "reading it was cancelled")
                                       : uiText("Model", "reading it takes more than %1 s"),
                           {std::to_string(limits.seconds)});
        }
        reader.waitForFinished(patience);
        messages += reader.readAllStandardError();
    }
    std::optional<Model> model =
        reader.exitStatus() == QProcess::NormalExit ? modelIn(reader.readAllStandardOutput()) : std::nullopt;
    return model ? finish(std::move(*model)) : explain(reader, messages, limits);
}

} // namespace twoshot
