#include "tests/support/monkey.h"

#include "widgets/assets/asset_actions.h"
#include "widgets/assets/asset_list.h"
#include "widgets/audit/audit_view.h"
#include "widgets/timeline/curve_editor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>

namespace twoshot::test {
namespace {

QList<QAction*> commandsOf(const QMenu& menu) {
    QList<QAction*> commands;
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            commands.append(commandsOf(*action->menu()));
        } else if (action->isEnabled() && !action->isSeparator() && !action->objectName().startsWith("language") &&
                   action->objectName() != "liveTune") {
            commands.append(action);
        }
    }
    return commands;
}

} // namespace

Monkey::Monkey(Editor& editor, std::uint32_t seed) : m_editor(editor), m_dice(seed) {
    startTimer(1);
}

void Monkey::act() {
    (this->*oneOf<void (Monkey::*)()>({&Monkey::click, &Monkey::click, &Monkey::dragAnywhere, &Monkey::dragAHandle,
                                       &Monkey::dragAHandle, &Monkey::wheel, &Monkey::pressAKey, &Monkey::useAMenu,
                                       &Monkey::useAMenu, &Monkey::workASetting, &Monkey::workASetting,
                                       &Monkey::typeANumber}))();
    if (m_dice.below(25) == 0) {
        openAnAsset();
    }
    answerWhatIsOpen();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Monkey::startSomethingLong() {
    m_editor.trigger("showAudit");
    if (const std::size_t choice = m_dice.below(4); choice == 0) {
        m_editor.press(Qt::Key_F9);
    } else if (choice == 1) {
        auto* button = m_editor.window.findChild<QAbstractButton*>(oneOf<QString>({"tryEverywhere", "suggestAFix"}));
        if (button->isVisible()) {
            button->click();
        }
    } else {
        Auditor& auditor = m_editor.window.findChild<AuditView*>()->auditor();
        if (QTest::qWaitFor([&] { return auditor.isUpToDate(); }, 900) && !auditor.audited().report.entries.empty()) {
            const std::vector<AuditEntry>& entries = auditor.audited().report.entries;
            auditor.goTo(AuditEntry(entries[m_dice.below(entries.size())]));
        }
    }
    QTest::qWait(static_cast<int>(m_dice.below(40)));
}

void Monkey::pullTheRug(const QStringList& folders) {
    Document& document = m_editor.document;
    const QString path = oneOf<QString>({document.path(), m_editor.preview.stage()});
    if (const std::size_t choice = m_dice.below(4); choice == 0 || !document.asset()) {
        document.open(Project::inFolder(oneOf(folders)));
    } else if (choice == 1) {
        Library library = document.library();
        library.erase(path);
        document.apply("Delete", std::move(library), document.path());
    } else if (choice == 2) {
        m_editor.window.findChild<AssetList*>()->assetActions().rename(path, QString::number(m_dice.below(1000)));
    } else {
        document.undo();
    }
    QTest::qWait(static_cast<int>(m_dice.below(8) == 0 ? 450 : 1));
}

/// A timer waits for its own handler, and one answer may open another dialog.
void Monkey::timerEvent(QTimerEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &Monkey::answerWhatIsOpen, Qt::QueuedConnection);
}

void Monkey::answerWhatIsOpen() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        const auto* menu = qobject_cast<QMenu*>(popup);
        QAction* command = menu ? oneOf(commandsOf(*menu)) : nullptr;
        popup->close();
        if (command) {
            command->trigger();
        }
    } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        const bool asksForAPath = dialog->inherits("QFileDialog") || dialog->findChild<QWidget*>("destination");
        const auto* buttons = dialog->findChild<QDialogButtonBox*>();
        QPushButton* ok = buttons && !asksForAPath ? buttons->button(QDialogButtonBox::Ok) : nullptr;
        const bool accepts = ok && m_dice.below(2) == 0;
        accepts ? ok->click() : dialog->reject();
    }
}

template <class Widget>
QList<Widget*> Monkey::atHand(const QWidget& parent) const {
    QList<Widget*> widgets = parent.findChildren<Widget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
    return widgets;
}

/// The frames of the docks and the menu bar are Qt's own, and are left alone.
QWidget& Monkey::anyWidget() {
    const QDockWidget* dock = m_dice.below(4) == 0 ? nullptr : oneOf(atHand<QDockWidget>(m_editor.window));
    QWidget* area = dock ? dock->widget() : m_editor.window.centralWidget();
    QWidget* widget = m_dice.below(2) == 0 ? area->childAt(pointIn(*area)) : oneOf(atHand<QWidget>(*area));
    return widget && widget->window() == &m_editor.window ? *widget : m_editor.canvas();
}

QPoint Monkey::pointIn(const QWidget& widget) {
    return QPointF(m_dice.between(1, widget.width()), m_dice.between(1, widget.height())).toPoint();
}

Qt::KeyboardModifiers Monkey::anyModifiers() {
    return oneOf<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
}

void Monkey::click() {
    const QPointer widget = &anyWidget();
    const QPoint at = pointIn(*widget);
    QTest::mouseClick(widget, Qt::LeftButton, anyModifiers(), at);
    if (widget && m_dice.below(4) == 0) {
        QTest::mouseDClick(widget, Qt::LeftButton, {}, at);
    } else if (widget && m_dice.below(8) == 0) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, widget->mapToGlobal(at));
        QCoreApplication::sendEvent(widget, &event);
    }
}

void Monkey::dragAnywhere() {
    QWidget& widget = anyWidget();
    dragAndInterrupt(widget, pointIn(widget),
                     oneOf<Qt::MouseButton>({Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}));
}

/// Handles are small, so it feels for one by the shape of the cursor.
void Monkey::dragAHandle() {
    QList<QWidget*> views{&m_editor.canvas()};
    for (QWidget* view : atHand<TimeView>(m_editor.window)) {
        views.append(view);
    }
    QWidget& view = *oneOf(views);
    QPoint at;
    for (int attempt = 0; attempt == 0 || (attempt < 60 && view.cursor().shape() == Qt::ArrowCursor); ++attempt) {
        at = pointIn(view);
        QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&view, &move);
    }
    dragAndInterrupt(view, at, Qt::LeftButton);
}

void Monkey::dragAndInterrupt(QWidget& widget, const QPoint& from, Qt::MouseButton button) {
    const QPointer alive = &widget;
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    const QPoint to = from + QPointF(m_dice.between(-150, 150), m_dice.between(-80, 80)).toPoint();
    startDrag(widget, from, to, button, modifiers);
    if (const std::size_t interruption = m_dice.below(8); interruption == 0) {
        pressAKey();
    } else if (interruption == 1) {
        useAMenu();
    }
    if (alive) {
        QTest::mouseRelease(&widget, button, modifiers, to);
    }
}

void Monkey::wheel() {
    QWidget& widget = anyWidget();
    turnWheel(widget, pointIn(widget), oneOf<int>({-3, -1, 1, 3}), anyModifiers());
}

void Monkey::pressAKey() {
    m_editor.press(oneOf<Qt::Key>({Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Space,
                                   Qt::Key_Delete, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home,
                                   Qt::Key_End, Qt::Key_F, Qt::Key_K, Qt::Key_W, Qt::Key_2}));
}

/// Of the File menu, only New.
void Monkey::useAMenu() {
    const QList<QAction*> menus = m_editor.window.menuBar()->actions();
    const QMenu* edit = menus[1]->menu();
    const QMenu* fresh = menus[0]->menu()->actions().front()->menu();
    const auto* menu = oneOf<const QMenu*>({fresh, edit, edit, edit, edit, edit, menus[2]->menu(), menus[3]->menu()});
    if (QAction* command = oneOf(commandsOf(*menu))) {
        command->trigger();
    }
}

void Monkey::workASetting() {
    if (SettingRow* row = oneOf(atHand<SettingRow>(m_editor.window))) {
        work(*row);
    }
}

void Monkey::typeANumber() {
    if (NumberField* field = oneOf(atHand<NumberField>(m_editor.window))) {
        type(*field, oneOf<QString>({"0", "1", "-7,5", "2 m", "0.001", "45", "1e9", "1/0", "ogre"}));
    }
}

void Monkey::openAnAsset() {
    const Library& library = m_editor.document.library();
    if (library.empty()) {
        return;
    }
    const auto place = static_cast<std::ptrdiff_t>(m_dice.below(library.size()));
    m_editor.document.openAsset(QString(std::next(library.begin(), place)->first));
}

} // namespace twoshot::test
