#pragma once

#include "core/editing/stage/navigation.h"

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
        std::function<FreeCamera()> get;
        std::function<void(const FreeCamera&)> set;
        /// Of its picture, in pixels.
        double width;
    };

    explicit Navigator(QObject* parent = nullptr);

    /// Whether a press with these buttons would start a move.
    static bool startsMove(const QMouseEvent& press);

    void begin(const QMouseEvent& press, Subject subject);
    void move(const QMouseEvent& event);
    void end();
    void release(const QMouseEvent& event);

    /// Call when the focus is lost, since no release events will arrive.
    void releaseAll();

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
        FreeCamera start;
        QPointF last;
    };

    void fly();

    std::optional<Drag> m_drag;
    QSet<int> m_keysDown;
    /// Centimetres per second.
    double m_speed = 400;
    QTimer m_ticker;
    QElapsedTimer m_sinceLastMove;
};

} // namespace twoshot
