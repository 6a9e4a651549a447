#pragma once

#include <QByteArray>
#include <QFileInfo>
#include <QStandardPaths>

namespace twoshot::test {

/// An OBJ of a floor 20 m square, and a wall whose face is `behind` metres behind the origin.
inline QByteArray roomWithAWall(int behind) {
    return QByteArray("v -10 0 -10\nv 10 0 -10\nv 10 0 10\nv -10 0 10\nf 1 2 3 4\nv -X 0 -10\nv -X 0 10\nv -X 6 10\nv "
                      "-X 6 -10\nf 5 6 7 8\n")
        .replace('X', QByteArray::number(behind));
}

/// A BVH with ten frames a second. The hips walk 10 units a frame along X at a height of 100. The head is 70 above
/// them, and on every other frame the body bows until it is 70 ahead of them.
inline QByteArray walker() {
    QByteArray text = "HIERARCHY\nROOT Hips\n{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation "
                      "Xrotation Yrotation\nJOINT Head\n{\nOFFSET 0 70 0\nCHANNELS 3 Zrotation Xrotation "
                      "Yrotation\nEnd Site\n{\nOFFSET 0 10 0\n}\n}\n}\nMOTION\nFrames: 11\nFrame Time: 0.1\n";
    for (int frame = 0; frame <= 10; ++frame) {
        text += QByteArray::number(10 * frame) + " 100 0 " + (frame % 2 == 1 ? "-90" : "0") + " 0 0 0 0 0\n";
    }
    return text;
}

} // namespace twoshot::test

#define SKIP_WITHOUT(file)                                                                                             \
    do {                                                                                                               \
        if (!QFileInfo::exists(file)) {                                                                                \
            QSKIP("A sample file is missing.");                                                                        \
        }                                                                                                              \
    } while (false)

/// On Linux `./dev test` installs it, so there its lack is a failure.
#define SKIP_WITHOUT_PROGRAM(name)                                                                                     \
    if (QSysInfo::kernelType() != "linux" && QStandardPaths::findExecutable(name).isEmpty()) {                         \
        QSKIP(name " is not on the path.");                                                                            \
    }
