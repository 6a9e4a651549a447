#pragma once

#include <QString>

class QDockWidget;
class QWidget;

namespace twoshot {

/// A dock under a slim title that it is dragged by. `name` is what its place is remembered under.
/// `tool` stands at the right of the title.
QDockWidget* titledDock(const char* name, const QString& title, QWidget* content, QWidget* tool = nullptr);

/// A dock whose content has a heading of its own, so that it needs only a grip.
QDockWidget* grippedDock(const char* name, const QString& title, QWidget* content);

} // namespace twoshot
