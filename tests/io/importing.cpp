#include "tests/io/importing.h"

#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/paths.h"
#include "io/project/problem.h"
#include "tests/support/game.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace twoshot::test {

ReadModel readBytes(const QByteArray& bytes, const char* name) {
    const QTemporaryDir folder;
    writeContent(folder.filePath(name), bytes);
    return readModel(folder.filePath(name));
}

ImportedShot importBytes(const QByteArray& bytes, const char* name, const ShotImportOptions& options) {
    const QTemporaryDir folder;
    writeContent(folder.filePath(name), bytes);
    return importShot(readCameras(folder.filePath(name)), options);
}

QString wordsOf(const ReadModel& read) {
    return read.issues.empty() ? QString() : QString::fromStdString(inEnglish(read.issues.front().message));
}

QString allWordsOf(const ImportedShot& imported) {
    QString words = imported.issues.empty() ? QString() : translated(imported.issues.front().message);
    for (const Phrase& remark : imported.remarks) {
        words += translated(remark) + '\n';
    }
    return words;
}

Take takeOf(const Shot& shot) {
    Staging staging{std::make_shared<Fight>(defaultStage())};
    makeSolo(staging, std::make_shared<Shot>(shot));
    return {staging, 30, wideAspect};
}

Take takeOf(const ImportedShot& imported) {
    if (!imported.shot) {
        QTest::qFail(qPrintable(allWordsOf(imported)), __FILE__, __LINE__);
    }
    return takeOf(imported.shot.value_or(placedShot()));
}

Staging stagingWith(const Fight& fight, const ReadModel& read) {
    Staging staging{.fight = std::make_shared<Fight>(fight), .preset = presetCalled("Base")};
    addModels(staging, [&](const std::string&) { return read.model; });
    return staging;
}

} // namespace twoshot::test
