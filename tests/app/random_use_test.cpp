#include "core/assets/asset_text.h"
#include "core/assets/inheritance.h"
#include "tests/support/monkey.h"
#include "tests/support/random_edits.h"

#include <QTemporaryDir>

namespace twoshot::test {
namespace {

std::map<QString, std::string> textsOf(const Document& document) {
    const AuditRules& rules = document.auditRules();
    std::map<QString, std::string> texts{{projectFileName, projectText({rules.thresholds, rules.waivers})}};
    for (const auto& [path, asset] : document.library()) {
        texts[path] = assetText(*asset);
    }
    return texts;
}

void verifyUndoAndRedo(Document& document, const std::map<QString, std::string>& first) {
    const auto last = textsOf(document);
    const int steps = document.history().index();
    QVERIFY(last != first);
    for (const auto& [path, asset] : document.library()) {
        QVERIFY2(stateTheSame(parseAsset(last.at(path)).asset.value_or(Asset()), *asset), last.at(path).c_str());
    }
    for (int step = 0; step < steps; ++step) {
        document.undo();
    }
    QVERIFY(textsOf(document) == first);
    QCOMPARE(document.unsavedPaths(), {});
    for (int step = 0; step < steps; ++step) {
        document.redo();
    }
    QVERIFY(textsOf(document) == last);
}

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anyRunOfEditsUndoesToTheSameBytes() {
        Dice dice(1);
        Document document;
        document.open(Project::starter());
        const auto first = textsOf(document);
        for (const auto& [path, text] : first) {
            document.openAsset(path);
            for (int step = 0; step < 8; ++step) {
                document.apply("Edit", randomEdit(*document.asset(), dice), dice.below(3) == 0 ? "joins" : "");
                if (dice.below(6) == 0) {
                    document.undo();
                }
            }
        }
        verifyUndoAndRedo(document, first);
    }

    /// TWOSHOT_SEED tries others.
    static void gesturesUndoToTheFirstBytes_data() {
        QTest::addColumn<int>("seed");
        for (int run = 0; run < 10; ++run) {
            const int seed = qEnvironmentVariableIntValue("TWOSHOT_SEED") + run;
            QTest::addRow("%d", seed) << seed;
        }
    }

    static void gesturesUndoToTheFirstBytes() {
        QFETCH(int, seed);
        Editor editor;
        const auto first = textsOf(editor.document);
        Monkey monkey(editor, static_cast<std::uint32_t>(seed));
        for (int gesture = 0; gesture < 1000; ++gesture) {
            monkey.act();
        }
        editor.press(Qt::Key_Escape);
        qInfo("%d undo steps", editor.document.history().index());
        verifyUndoAndRedo(editor.document, first);
    }

    /// Whatever refers to an asset must outlast it. The fault that this looks for is a crash.
    static void projectsComeAndGoUnderAuditsAndTakes() {
        const QTemporaryDir empty;
        const QTemporaryDir small;
        writeContent(small.filePath("a.lockon.json"),
                     json("{'format': 'twoshot.lockon', 'version': 1, 'dynamics': {'maxTurnRate': 20}}"));
        writeContent(small.filePath("b.lockon.json"),
                     json("{'format': 'twoshot.lockon', 'version': 1, 'basedOn': 'a.lockon.json'}"));
        writeContent(small.filePath("a.fight.json"),
                     QByteArray::fromStdString(assetText(templateOf(AssetKind::Fight))));
        Editor editor;
        Monkey monkey(editor, static_cast<std::uint32_t>(qEnvironmentVariableIntValue("TWOSHOT_SEED")));
        for (int round = 0; round < 120; ++round) {
            monkey.startSomethingLong();
            monkey.pullTheRug({empty.path(), small.path(), small.path(), Project::starter().folder()});
            for (int gesture = 0; gesture < 6; ++gesture) {
                monkey.act();
            }
            QCOMPARE(editor.document.asset() == nullptr, editor.document.library().empty());
        }
    }
};

ADD_TO_SUITE(RandomUseTest);

} // namespace twoshot::test

#include "random_use_test.moc"
