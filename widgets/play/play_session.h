#pragma once

#include "core/play/sparring.h"
#include "widgets/play/gamepad.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPoint>
#include <QSet>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;
class QWidget;

namespace twoshot {

class Document;
class Preview;

/// Hands the player over to the keyboard, the mouse and a gamepad, and makes a fight of the take.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// The pointer is held in the middle of `picture` meanwhile.
    PlaySession(Document& document, Preview& preview, QWidget& picture);

    bool isRunning() const { return m_sparring != nullptr; }
    void start();
    /// A take that is kept becomes a fight, and loops under the open asset.
    void finish(bool keepsTake);

Q_SIGNALS:
    void runningChanged(bool isRunning);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Fight openingFight(const QString& stage) const;
    void key(const QKeyEvent& event);
    void pointer(const QMouseEvent& event);
    void tick();
    Controls controlsOver(int steps, const Controls& pad);
    void keep(Fight recording);

    Document& m_document;
    Preview& m_preview;
    QWidget& m_picture;
    std::unique_ptr<Sparring> m_sparring;
    std::unique_ptr<Gamepad> m_gamepad;
    std::string m_padName;
    /// Beside the fight that it is played in, so that the same paths hold.
    QString m_path;
    QString m_name;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    double m_owed = 0;
    QSet<int> m_keysDown;
    std::vector<Button> m_pressed;
    std::optional<QPoint> m_pointer;
    /// In pixels, since the last step.
    QPoint m_travel;
};

} // namespace twoshot
