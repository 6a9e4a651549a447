#pragma once

#include "core/settings/setting.h"

#include <QLineEdit>

namespace twoshot {

/// A number field that can be dragged, typed in or stepped. It only signals requested values; its owner sets the one
/// shown.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    NumberField(Unit unit, Range range, QWidget* parent = nullptr);

    void setValue(double value);
    double value() const { return m_value; }

    /// A short mark at the left, such as the name of an axis.
    void setPrefix(const QString& prefix);
    /// Makes a drag, and the bar, finest at the low end of the range.
    void setCubic(bool isCubic) { m_isCubic = isCubic; }

    /// Lets go of the pointer, as when the drag has been cancelled elsewhere.
    void abandonDrag() { m_press.reset(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void typed(double value);
    /// By the wheel or an arrow key.
    void stepped(double value);
    void dragStarted();
    void dragged(double value);
    void dragFinished();
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Press {
        double lastX;
        /// Unrounded, so that slow drags add up.
        double value;
        bool isDragging = false;
    };

    bool isTyping() const { return !isReadOnly(); }
    void startTyping();
    void stopTyping();
    void finishTyping();
    void step(double notches, Qt::KeyboardModifiers modifiers);
    double afterDrag(double value, double pixels) const;
    double tidied(double value) const;
    QString numberText() const;

    Unit m_unit;
    Range m_range;
    double m_value = 0;
    QString m_prefix;
    bool m_isCubic = false;
    std::optional<Press> m_press;
};

} // namespace twoshot
