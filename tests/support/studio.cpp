#include "tests/support/studio.h"

#include "tests/support/suite.h"

#include <QDirIterator>

namespace twoshot::test {

Studio::Studio(Start start) {
    write("twoshot.project.json", "project", "'exports': []");
    for (const QString& path : start == Start::Starter ? filesUnder(starterFile("")) : QStringList()) {
        writeContent(project(path), contentOf(starterFile(path)));
    }
}

void Studio::write(const QString& path, const char* kind, const QByteArray& settings) const {
    writeContent(project(path), json(QByteArray("{'format': 'twoshot.") + kind + "', 'version': 1, " + settings + '}'));
}

void Studio::edit(const QString& path, const QByteArray& from, const QByteArray& to) const {
    QByteArray bytes = contentOf(project(path));
    QVERIFY2(bytes.contains(json(from)), from);
    writeContent(project(path), bytes.replace(json(from), json(to)));
}

Finished Studio::exportTo(const QString& engine, const QString& path, const QStringList& more) const {
    return runTwoshot(QStringList{"export", project(path), "--to", engine, "-o", game()} + more);
}

QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entries.hasNext();) {
        files.append(QDir(folder).relativeFilePath(entries.next()));
    }
    files.sort();
    return files;
}

} // namespace twoshot::test
