#include "app/window/docks.h"

#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QPainter>

namespace twoshot {
namespace {

class Grip final : public QWidget {
public:
    Grip() { setCursor(Qt::OpenHandCursor); }

    QSize sizeHint() const override { return {8 * theme::grid, 2 * theme::grid}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        for (int dot = -2; dot <= 2; ++dot) {
            painter.fillRect(width() / 2 + dot * theme::grid, 3, 2, 2, theme::outline);
        }
    }
};

QDockWidget* makeDock(const char* name, const QString& title, QWidget* content, QWidget* titleBar) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setTitleBarWidget(titleBar);
    return dock;
}

} // namespace

QDockWidget* titledDock(const char* name, const QString& title, QWidget* content, QWidget* tool) {
    auto* bar = new QWidget;
    QBoxLayout* row = rowLayout(bar, 0, {10, theme::grid, theme::grid, 0});
    row->addWidget(plainLabel(title, "strong"), 1);
    if (tool) {
        row->addWidget(tool);
    }
    return makeDock(name, title, content, bar);
}

QDockWidget* grippedDock(const char* name, const QString& title, QWidget* content) {
    return makeDock(name, title, content, new Grip);
}

} // namespace twoshot
