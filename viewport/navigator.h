#pragma once

#include "core/editing/navigation.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointF>
#include <QSet>
#include <QTimer>

#include <functional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace twoshot {

/// Turns the mouse and keys into moves of a camera, as engine editors do: the right button with WASD and QE flies,
/// Alt with the left orbits, the middle pans and the wheel dollies.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// A camera to move.
    struct Subject {
        std::function<Vantage()> get;
        std::function<void(const Vantage&)> set;
        /// Of its picture, in pixels.
        double width;
    };

    explicit Navigator(QObject* parent = nullptr);

    /// Whether a press with these buttons would start a move.
    static bool startsAMove(const QMouseEvent& press);

    void begin(const QMouseEvent& press, Subject subject);
    void move(const QMouseEvent& event);
    void end();
    void release(const QMouseEvent& event);

    /// For when the focus has gone, and no release will be heard.
    void letGoOfEverything();

    /// Ends the move, and puts the camera back where it began.
    void cancel();

    bool isMoving() const { return m_drag.has_value(); }

    /// While flying the wheel sets the speed. With Ctrl it zooms.
    void wheel(const QWheelEvent& event, const Subject& subject);

    /// Takes every key that goes down or up, since one may be held before the button is.
    void key(const QKeyEvent& event);

private:
    struct Drag {
        Qt::MouseButton button;
        Subject subject;
        Vantage start;
        QPointF last;
    };

    void fly();

    std::optional<Drag> m_drag;
    QSet<int> m_keysDown;
    /// Centimetres a second.
    double m_speed = 400;
    QTimer m_ticker;
    QElapsedTimer m_sinceLastMove;
};

} // namespace twoshot
