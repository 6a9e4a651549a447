#include "widgets/controls/layouts.h"

#include <QBoxLayout>
#include <QWidget>

namespace twoshot {
namespace {

QBoxLayout* boxLayout(QBoxLayout::Direction direction, QWidget* parent, int spacing, const QMargins& margins) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

void collectControls(const QLayout* layout, QWidgetList& controls) {
    for (int i = 0; layout && i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        if (widget && widget->focusPolicy() != Qt::NoFocus) {
            controls.append(widget);
        } else {
            collectControls(widget ? widget->layout() : layout->itemAt(i)->layout(), controls);
        }
    }
}

} // namespace

QBoxLayout* rowLayout(QWidget* parent, int spacing, const QMargins& margins) {
    return boxLayout(QBoxLayout::LeftToRight, parent, spacing, margins);
}

QBoxLayout* columnLayout(QWidget* parent, int spacing, const QMargins& margins) {
    return boxLayout(QBoxLayout::TopToBottom, parent, spacing, margins);
}

void keepRoomWhenHidden(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

void orderTabsAsLaidOut(QWidget& root) {
    QWidgetList controls;
    collectControls(root.layout(), controls);
    for (qsizetype i = 1; i < controls.size(); ++i) {
        QWidget::setTabOrder(controls[i - 1], controls[i]);
    }
}

} // namespace twoshot
