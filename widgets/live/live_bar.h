#pragma once

#include "io/live/recorder.h"
#include "widgets/controls/labels.h"
#include "widgets/live/game_connection.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace twoshot {

class ElidedLabel;
class Preview;

/// Live Tune's place beneath the panel: what the game's camera is doing, and recording. It shows only while it is on.
class LiveBar : public QFrame {
    Q_OBJECT

public:
    LiveBar(Document& document, Preview& preview);

    QAction* switchAction() const { return m_switch; }
    const GameConnection& connection() const { return m_connection; }

private:
    void turn(bool isOn);
    void followGame();
    void take(const live::Step& step);
    void followPreset(const std::string& name);
    void showLatest();
    void record(bool isOn);
    void keep(Fight fight);

    Document& m_document;
    Preview& m_preview;
    GameConnection m_connection;
    QAction* m_switch;
    QAction* m_record;
    ElidedLabel* m_state;
    QLabel* m_readout;
    /// A game reports far faster than anyone reads.
    QTimer m_refresh;
    live::Step m_latest;
    std::string m_followed;
    std::optional<Recorder> m_recorder;
};

} // namespace twoshot
