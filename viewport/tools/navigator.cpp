#include "viewport/tools/navigator.h"

#include <QKeyEvent>

#include <algorithm>

namespace twoshot {

Navigator::Navigator(QObject* parent) : QObject(parent) {
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, &Navigator::fly);
}

bool Navigator::startsMove(const QMouseEvent& press) {
    return press.button() == Qt::RightButton || press.button() == Qt::MiddleButton ||
           (press.button() == Qt::LeftButton && press.modifiers().testFlag(Qt::AltModifier));
}

void Navigator::begin(const QMouseEvent& press, Subject subject) {
    const FreeCamera start = subject.get();
    m_drag = Drag{press.button(), std::move(subject), start, press.position()};
    if (press.button() == Qt::RightButton) {
        m_sinceLastMove.start();
        m_ticker.start();
    }
}

void Navigator::move(const QMouseEvent& event) {
    constexpr double degreesPerPixel = 0.2;
    if (!m_drag) {
        return;
    }
    const QPointF travel = event.position() - std::exchange(m_drag->last, event.position());
    const Vec2 drag(travel.x(), -travel.y());
    const Subject& subject = m_drag->subject;
    if (m_drag->button == Qt::RightButton) {
        subject.set(turned(subject.get(), drag * degreesPerPixel));
    } else if (m_drag->button == Qt::MiddleButton) {
        subject.set(panned(subject.get(), drag / subject.width));
    } else {
        subject.set(orbited(subject.get(), drag * (1.5 * degreesPerPixel)));
    }
}

void Navigator::end() {
    m_drag.reset();
    m_ticker.stop();
}

void Navigator::releaseAll() {
    end();
    m_keysDown.clear();
}

void Navigator::release(const QMouseEvent& event) {
    if (m_drag && m_drag->button == event.button()) {
        fly();
        end();
    }
}

void Navigator::cancel() {
    if (m_drag && m_drag->subject.get() != m_drag->start) {
        m_drag->subject.set(m_drag->start);
    }
    end();
}

void Navigator::wheel(const QWheelEvent& event, const Subject& subject) {
    const double notches = event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        subject.set(zoomed(subject.get(), notches));
    } else if (m_ticker.isActive()) {
        m_speed = std::clamp(m_speed * std::pow(1.25, notches), 20.0, 20000.0);
    } else {
        subject.set(dollied(subject.get(), notches));
    }
}

void Navigator::key(const QKeyEvent& event) {
    // Apply the time so far with the keys as they were.
    fly();
    if (event.type() == QEvent::KeyPress) {
        m_keysDown.insert(event.key());
    } else if (!event.isAutoRepeat()) {
        m_keysDown.remove(event.key());
    }
}

void Navigator::fly() {
    const auto axis = [this](Qt::Key plus, Qt::Key minus) {
        return (m_keysDown.contains(plus) ? 1 : 0) - (m_keysDown.contains(minus) ? 1 : 0);
    };
    const Vec3 direction(axis(Qt::Key_W, Qt::Key_S), axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_E, Qt::Key_Q));
    const double seconds = m_ticker.isActive() ? static_cast<double>(m_sinceLastMove.restart()) / 1000 : 0;
    const double haste = m_keysDown.contains(Qt::Key_Shift) ? 3 : 1;
    if (m_drag && seconds > 0 && direction != Vec3(0)) {
        m_drag->subject.set(flown(m_drag->subject.get(), normalize(direction) * (m_speed * haste * seconds)));
    }
}

} // namespace twoshot
