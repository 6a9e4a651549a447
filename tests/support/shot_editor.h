#pragma once

#include "tests/support/editor.h"
#include "tests/support/shots.h"

#include <QTemporaryDir>

namespace twoshot::test {

/// The editor on the starter duel, with a shot in the finisher's place and nothing to undo.
class ShotEditor : public Editor {
public:
    explicit ShotEditor(const Shot& shot = placedShot());

    QPoint at(double frame, Lane lane = Lane::Camera) const { return timeline().pointAt(lane, frame / 30); }
    void click(double frame, Qt::KeyboardModifiers modifiers = {}, Lane lane = Lane::Camera) const;
    Rows selected() const { return document.picks().keys; }
    long playhead() const { return std::lround(preview.time() * 30); }

private:
    QTemporaryDir m_folder;
};

} // namespace twoshot::test
