#include "app/window/commands/help_menu.h"

#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/manual/manual.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace twoshot {
namespace {

void addGroup(QTreeWidget& list, const QString& title, const QList<QStringList>& rows) {
    if (rows.isEmpty()) {
        return;
    }
    auto* heading = new QTreeWidgetItem(&list, {title});
    heading->setFont(0, theme::strongFont());
    heading->setExpanded(true);
    for (const QStringList& row : rows) {
        (new QTreeWidgetItem(heading, row))->setForeground(1, theme::quietText);
    }
}

QList<QStringList> shortcutsOf(const QMenu& menu) {
    QList<QStringList> rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu()) {
            rows.append(shortcutsOf(*action->menu()));
        } else if (!action->shortcut().isEmpty()) {
            rows.append({action->iconText(), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
    return rows;
}

} // namespace

HelpMenu::HelpMenu(QWidget* window) : QMenu(tr("&Help"), window) {
    addAction(tr("Manual"), Qt::Key_F1, this, &HelpMenu::showManual)->setObjectName("manual");
    addAction(tr("Mouse And Keys"), Qt::SHIFT | Qt::Key_F1, this, &HelpMenu::showControls)->setObjectName("controls");
    addAction(tr("About Twoshot"), this, &HelpMenu::showAbout);
}

void HelpMenu::showManual() {
    m_manual = m_manual ? m_manual : new Manual(parentWidget());
    m_manual->show();
    m_manual->raise();
    m_manual->activateWindow();
}

void HelpMenu::showControls() {
    QDialog dialog(parentWidget());
    dialog.setWindowTitle(tr("Mouse And Keys"));
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    addGroup(*list, tr("Viewport"),
             {{tr("Fly"), tr("Right button with W, A, S, D, Q, E; Shift is faster")},
              {tr("Orbit"), tr("Alt and the left button")},
              {tr("Pan"), tr("Middle button")},
              {tr("Dolly, zoom"), tr("Wheel, Ctrl and the wheel")},
              {tr("Snap a ring to the thirds"), tr("Ctrl while dragging")},
              {tr("Set a composed key's distance"), tr("Wheel on the picture")}});
    addGroup(*list, tr("Timeline"),
             {{tr("Add a key, marker or effect"), tr("Double-click its lane")},
              {tr("Select several"), tr("Drag a box, or Ctrl-click")},
              {tr("Scale a selection"), tr("Drag the bar at either end of it")},
              {tr("Drag between frames"), tr("Alt")},
              {tr("Set the loop range"), tr("Shift and drag on the ruler")},
              {tr("Zoom, pan, fit"), tr("Wheel, middle button, F")}});
    addGroup(*list, tr("Curves"),
             {{tr("Move only in time or in value"), tr("Shift while dragging a key")},
              {tr("Flatten a tangent, break it"), tr("Shift, Alt while dragging its handle")},
              {tr("Zoom the values"), tr("Ctrl and the wheel")}});
    addGroup(*list, tr("Numbers"),
             {{tr("Drag"), tr("Sideways; Shift is finer")},
              {tr("Type"), tr("Click; sums and units work, as in 3.5 m + 20")},
              {tr("Cancel any drag"), tr("Esc")}});
    for (const QAction* menu : parentWidget()->findChild<QMenuBar*>()->actions()) {
        addGroup(*list, menu->iconText(), shortcutsOf(*menu->menu()));
    }
    list->header()->setResizeContentsPrecision(-1);
    list->resizeColumnToContents(0);
    list->resizeColumnToContents(1);
    dialog.resize(list->header()->length() + 16 * theme::grid, 560);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QBoxLayout* column = columnLayout(&dialog, 2 * theme::grid, QMargins() + 3 * theme::grid);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.exec();
}

void HelpMenu::showAbout() {
    QMessageBox::about(
        parentWidget(), tr("About Twoshot"),
        tr("Twoshot %1\n\nLock-on cameras and camera shots for games.\nFree to use under the MIT licence.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace twoshot
