#include "app/window/dialogs/recovery_offer.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "tests/support/program.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <set>

namespace twoshot::test {
namespace {

/// Gives the last round that it had said was safe, or -1 if it never began.
int runAndKill(const QString& folder, int firstRound, double seconds) {
    QProcess editor;
    editor.start(TWOSHOT_BUSY_EDITOR, {folder, QString::number(firstRound)});
    if (!editor.waitForReadyRead(60000)) {
        return -1;
    }
    QThread::usleep(static_cast<unsigned long>(seconds * 1e6));
    const bool wasRunning = !editor.waitForFinished(0);
    editor.kill();
    editor.waitForFinished();
    return wasRunning ? editor.readAllStandardOutput().trimmed().split('\n').back().toInt() : -1;
}

std::set<int> roundsIn(const Library& library) {
    std::set<int> rounds;
    for (const auto& [path, asset] : library) {
        rounds.insert(QString::fromStdString(nameOf(*asset)).section(' ', 1).toInt());
    }
    return rounds;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyAssetIsWholeAndTheLastAutosaveComesBack() {
        const QTemporaryDir folder;
        const QStringList names{"duel.fight.json", "duel.lockon.json", "finisher.shot.json", "hero.rig.json"};
        for (const QString& name : names) {
            writeContent(folder.filePath(name), contentOf(starterFile(name)));
        }
        const Library first = Project::inFolder(folder.path()).assets();
        Dice dice(1);
        QWidget window;
        int recoveries = 0;
        int savesCutShort = 0;
        for (int kill = 0; kill < 200; ++kill) {
            const int safe = runAndKill(folder.path(), 1000 * (kill + 1), dice.between(0, 0.06));
            QVERIFY(safe > 0);

            Document document;
            Autosaver autosaver(document);
            document.open(Project::inFolder(folder.path()));
            QVERIFY(document.problems().empty());
            QCOMPARE(document.library().size(), first.size());
            for (const auto& [path, asset] : document.library()) {
                Asset unnamed = *asset;
                setValue(unnamed, "/name", nameOf(*first.at(path)));
                QVERIFY(unnamed == *first.at(path));
            }
            savesCutShort += roundsIn(document.library()).size() > 1 ? 1 : 0;

            const Answers answers{QMessageBox::Open};
            offerRecovery(document, autosaver, RecoveryScope::OpenProject, &window);
            recoveries += static_cast<int>(answers.questions().size());
            const std::set<int> rounds = roundsIn(document.library());
            QCOMPARE(rounds.size(), 1U);
            QVERIFY(*rounds.begin() == safe || *rounds.begin() == safe + 1);
            QVERIFY(document.save().empty());
        }
        qInfo("%d recoveries, %d of them from the middle of a save", recoveries, savesCutShort);
        QVERIFY(recoveries > 0 && savesCutShort > 0);
    }
};

ADD_TO_SUITE(KillTest);

} // namespace twoshot::test

#include "kill_test.moc"
