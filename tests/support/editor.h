#pragma once

#include "app/window/main_window.h"
#include "tests/support/suite.h"
#include "viewport/viewport_canvas.h"
#include "widgets/controls/number_field.h"
#include "widgets/panel/setting_row.h"
#include "widgets/timeline/timeline.h"

#include <QMessageBox>

namespace twoshot::test {

/// The real window on the starter project, worked with mouse and key events.
class Editor {
public:
    Editor();

    MainWindow window;
    Document& document = window.document();
    Preview& preview = window.preview();

    /// The visible widget of a type, with a name if one is given.
    template <class Widget>
    Widget& find(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        qFatal("No visible %s called \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
    }

    ViewportCanvas& canvas() const { return find<ViewportCanvas>(); }
    Timeline& timeline() const { return find<Timeline>(); }
    NumberField& field(const QString& pattern, int component = 0) const;
    SettingRow& row(const QString& pattern) const;
    /// The summary of the feature that holds a setting.
    QString summaryOver(const QString& pattern) const;
    QString status() const;

    const LockOnPreset& preset() const { return *document.assetAs<LockOnPreset>(); }
    const Shot& shot() const { return *document.assetAs<Shot>(); }
    std::vector<long> keyFrames() const;

    /// Clicks an asset in the list.
    void openAsset(const QString& path) const;
    void trigger(const QString& action) const;

    /// Presses a key wherever the focus is.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    void redo() { press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier); }

    /// Saves the starter project into a folder, through the dialog.
    void saveInto(const QString& folder);

    /// Drags and presses Esc, which must leave no trace; then drags again, which must be one step that undoes and
    /// redoes. It tells what was wrong, or nothing.
    QString dragEscapeAndUndo(QWidget& widget, const QPoint& from, const QPoint& to,
                              Qt::KeyboardModifiers modifiers = {});
    /// The same for a command, which has no Esc.
    QString doAndUndo(const std::function<void()>& command);
};

/// The timeline's dock grows with its lanes, and each layout round it takes a turn of the event loop.
void settleLayout();

/// Presses at `from` and moves to `to`, leaving the button down.
void startDrag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
void drag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers modifiers = {});
void turnWheel(QWidget& widget, const QPoint& at, int notches, Qt::KeyboardModifiers modifiers = {});

/// Clicks a field, types, and presses Enter.
void type(QWidget& field, const QString& text);

/// Changes a row's value as a user would, with whatever control it has. False when it has none.
bool work(SettingRow& row);

/// Answers the dialogs that open while it lives, in order, and keeps what they said. Any further one is cancelled.
class Answers : public QObject {
public:
    /// A button of a message box, the path to type into a file dialog, or what to do with any dialog.
    /// The last of those is done again for as long as dialogs are open.
    using Answer = std::variant<QMessageBox::StandardButton, QString, std::function<void(QDialog&)>>;

    Answers(std::initializer_list<Answer> answers);

    const QStringList& questions() const { return m_questions; }

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    QList<Answer> m_answers;
    QStringList m_questions;
};

/// Fills in the Export dialog, exports, and closes it. Any complaint is dismissed, and its words kept.
Answers::Answer exportingTo(const QString& format, const QString& destination, QString* complaint = nullptr);

} // namespace twoshot::test

#define VERIFY_FINE(complaint) QCOMPARE((complaint), QString())
