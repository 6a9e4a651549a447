#include "app/window/key_routing.h"

#include "widgets/controls/actions.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTabBar>

namespace twoshot {
namespace {

bool needsKey(const QObject* control, const QKeyEvent& key) {
    const auto isOneOf = [&](std::initializer_list<int> keys) { return std::ranges::count(keys, key.key()) > 0; };
    const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
    // Windows reports AltGr as Ctrl and Alt.
    const bool isAltGr = key.modifiers().testFlags(Qt::ControlModifier | Qt::AltModifier) && key.text().size() == 1 &&
                         key.text()[0].unicode() > 0x7F;
    if (isFunctionKey ||
        (!isAltGr && key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))) {
        return false;
    }
    if (QApplication::activePopupWidget()) {
        return true;
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(control)) {
        return !field->isReadOnly() || isOneOf({Qt::Key_Return, Qt::Key_Enter});
    }
    if (const auto* box = qobject_cast<const QComboBox*>(control); box && box->isEditable()) {
        return true;
    }
    if (qobject_cast<const QAbstractButton*>(control) || qobject_cast<const QComboBox*>(control)) {
        return isOneOf({Qt::Key_Space});
    }
    if (qobject_cast<const QTabBar*>(control)) {
        return isOneOf({Qt::Key_Left, Qt::Key_Right});
    }
    return reservedKeys(*control).contains(key.key());
}

} // namespace

KeyRouting::KeyRouting(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRouting::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !needsKey(watched, dynamic_cast<QKeyEvent&>(*event))) {
        return false;
    }
    event->accept();
    // An open list acts on this event itself.
    return !QApplication::activePopupWidget();
}

} // namespace twoshot
