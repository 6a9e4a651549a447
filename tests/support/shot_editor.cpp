#include "tests/support/shot_editor.h"

#include "core/assets/asset_text.h"
#include "tests/support/program.h"

namespace twoshot::test {

ShotEditor::ShotEditor(const Shot& shot) {
    for (const char* name : {"duel.fight.json", "duel.lockon.json", "hero.rig.json", "orbit.shot.json"}) {
        writeContent(m_folder.filePath(name), contentOf(starterFile(name)));
    }
    writeContent(m_folder.filePath("finisher.shot.json"), QByteArray::fromStdString(assetText(shot)));
    document.open(Project::inFolder(m_folder.path()), "finisher.shot.json");
    // The dock grows for a shot's lanes, and each layout round it takes a turn of the event loop.
    for (int turn = 0; turn < 8; ++turn) {
        QCoreApplication::processEvents();
    }
}

void ShotEditor::click(double frame, Qt::KeyboardModifiers modifiers, Lane lane) const {
    QTest::mouseClick(&timeline(), Qt::LeftButton, modifiers, at(frame, lane));
}

QString ShotEditor::dragEscapeAndUndo(QWidget& widget, const QPoint& from, const QPoint& to,
                                      Qt::KeyboardModifiers modifiers) {
    const Shot before = shot();
    const int steps = document.history().index();
    startDrag(widget, from, to, Qt::LeftButton, modifiers);
    if (shot() == before) {
        return "the drag shows no change";
    }
    press(Qt::Key_Escape);
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
    if (shot() != before || document.history().index() != steps) {
        return "Esc left a trace";
    }
    return doAndUndo([&] { drag(widget, from, to, Qt::LeftButton, modifiers); });
}

QString ShotEditor::doAndUndo(const std::function<void()>& command) {
    const Shot before = shot();
    const int steps = document.history().index();
    command();
    const Shot after = shot();
    if (after == before || document.history().index() != steps + 1) {
        return "it was not one step: " + status();
    }
    undo();
    if (shot() != before) {
        return "undo left a trace";
    }
    redo();
    return shot() == after ? QString() : "redo gave something else";
}

} // namespace twoshot::test
