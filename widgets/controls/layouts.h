#pragma once

#include <QMargins>

class QBoxLayout;
class QWidget;

namespace twoshot {

QBoxLayout* rowLayout(QWidget* parent, int spacing, const QMargins& margins = {});
QBoxLayout* columnLayout(QWidget* parent, int spacing, const QMargins& margins = {});

/// Makes a layout leave the widget's place empty while it is hidden, so that nothing else moves.
void keepRoomWhenHidden(QWidget& widget);

/// Makes Tab follow the layout under `root`, whatever order its controls were made in.
void orderTabsAsLaidOut(QWidget& root);

} // namespace twoshot
