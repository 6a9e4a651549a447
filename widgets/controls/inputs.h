#pragma once

#include <QString>

#include <functional>

class QCheckBox;
class QComboBox;
class QWidget;

namespace twoshot {

/// A list to choose from, which leaves the wheel to the panel unless it has the focus.
QComboBox* makeComboBox(const QString& accessibleName);

QCheckBox* makeCheckBox(const QString& accessibleName);

/// Sets the rate at which a time such as `8f` is read, in every field within a window and its dialogs.
void setTypedFrameRate(QWidget& window, double framesPerSecond);
double typedFrameRateIn(const QWidget& field);

/// Makes Esc in `field` call `abandon` and leave the field.
void abandonOnEscape(QWidget& field, std::function<void()> abandon);

} // namespace twoshot
