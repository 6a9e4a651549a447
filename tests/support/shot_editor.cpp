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
    settleLayout();
}

void ShotEditor::click(double frame, Qt::KeyboardModifiers modifiers, Lane lane) const {
    QTest::mouseClick(&timeline(), Qt::LeftButton, modifiers, at(frame, lane));
}

} // namespace twoshot::test
