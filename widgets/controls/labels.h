#pragma once

#include <QLabel>

namespace twoshot {

/// A label that never reads markup into its text. `role` picks its style in the theme.
QLabel* plainLabel(const QString& text, const char* role = "");

/// A tooltip that wraps, and shows `text` as it is.
QString tooltipOf(const QString& text);

/// Says what to do next, in the place of something that is empty.
QLabel* emptyLabel(const QString& text);

/// Says beside a control why what was asked of it was not done.
void showRefusal(const QString& reason, QWidget* control);

/// A plain label that gives up its end, rather than widen its window.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const char* role, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace twoshot
