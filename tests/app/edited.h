#pragma once

#include "tests/support/editor.h"

#include <QTemporaryDir>

namespace twoshot::test {

constexpr const char* presetName = "a.lockon.json";

/// The editor on a folder with one preset, which has been edited and not saved.
struct Edited : Editor {
    explicit Edited(const QByteArray& extra = {}) {
        write(extra);
        window.open(folder.path());
        type(field("/limits/comeRound"), "45");
    }

    QString file() const { return folder.filePath(presetName); }
    bool isSaved() const { return contentOf(file()).contains("\"comeRound\": 45"); }

    /// As another program would.
    void write(const QByteArray& extra) const {
        writeContent(file(), json("{'format': 'twoshot.lockon', 'version': 1") + extra + "}");
    }

    QStringList save(std::initializer_list<Answers::Answer> replies) {
        const Answers answers(replies);
        press(Qt::Key_S, Qt::ControlModifier);
        return answers.questions();
    }

    QTemporaryDir folder;
};

} // namespace twoshot::test
