#include "tests/support/editor.h"

#include "widgets/assets/asset_list.h"
#include "widgets/panel/asset_page.h"
#include "widgets/panel/feature_box.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTimer>
#include <QToolButton>
#include <QWheelEvent>

namespace twoshot::test {
namespace {

void activate(QWidget& window) {
    if (!window.isActiveWindow()) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
}

} // namespace

Editor::Editor() {
    QSettings().clear();
    window.setWindowState(Qt::WindowNoState);
    window.setGeometry(0, 0, 1366, 768);
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    activate(window);
}

NumberField& Editor::field(const QString& pattern, int component) const {
    return *find<QWidget>(pattern).findChildren<NumberField*>().at(component);
}

SettingRow& Editor::row(const QString& pattern) const {
    return *find<AssetPage>().findChild<SettingRow*>(pattern);
}

QString Editor::summaryOver(const QString& pattern) const {
    const QWidget* box = &row(pattern);
    while (!qobject_cast<const FeatureBox*>(box)) {
        box = box->parentWidget();
    }
    return box->findChild<QLabel*>("summary")->text();
}

QString Editor::status() const {
    return find<QLabel>("status").text();
}

std::vector<long> Editor::keyFrames() const {
    std::vector<long> frames;
    for (const ShotKey& key : shot().keys) {
        frames.push_back(std::lround(key.time * 30));
    }
    return frames;
}

void Editor::openAsset(const QString& path) const {
    auto& list = find<AssetList>();
    list.scrollToItem(list.itemFor(path));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.itemFor(path)).center());
    QCoreApplication::processEvents();
}

void Editor::trigger(const QString& action) const {
    window.findChild<QAction*>(action)->trigger();
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate(window);
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key, modifiers);
    QCoreApplication::processEvents();
}

void Editor::saveInto(const QString& folder) {
    const Answers answers{folder};
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    activate(window);
}

QString Editor::dragEscapeAndUndo(QWidget& widget, const QPoint& from, const QPoint& to,
                                  Qt::KeyboardModifiers modifiers) {
    const Asset before = *document.asset();
    const int steps = document.history().index();
    startDrag(widget, from, to, Qt::LeftButton, modifiers);
    if (*document.asset() == before) {
        return "the drag shows no change";
    }
    press(Qt::Key_Escape);
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
    if (*document.asset() != before || document.history().index() != steps) {
        return "Esc left a trace";
    }
    return doAndUndo([&] { drag(widget, from, to, Qt::LeftButton, modifiers); });
}

QString Editor::doAndUndo(const std::function<void()>& command) {
    const Asset before = *document.asset();
    const int steps = document.history().index();
    command();
    const Asset after = *document.asset();
    if (after == before || document.history().index() != steps + 1) {
        return "it was not one step: " + status();
    }
    undo();
    if (*document.asset() != before) {
        return "undo left a trace";
    }
    redo();
    return *document.asset() == after ? QString() : "redo gave something else";
}

void settleLayout() {
    for (int turn = 0; turn < 8; ++turn) {
        QCoreApplication::processEvents();
    }
}

void startDrag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 4;
    QTest::mousePress(&widget, button, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        const QPointF place = from + (to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, place, widget.mapToGlobal(place), Qt::NoButton, button, modifiers);
        QCoreApplication::sendEvent(&widget, &move);
    }
}

void drag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::MouseButton button,
          Qt::KeyboardModifiers modifiers) {
    startDrag(widget, from, to, button, modifiers);
    QTest::mouseRelease(&widget, button, modifiers, to);
}

void turnWheel(QWidget& widget, const QPoint& at, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent wheel(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, modifiers, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(&widget, &wheel);
}

void type(QWidget& field, const QString& text) {
    QTest::mouseClick(&field, Qt::LeftButton);
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    QCoreApplication::processEvents();
}

bool work(SettingRow& row) {
    if (auto* box = row.findChild<QCheckBox*>()) {
        QTest::mouseClick(box, Qt::LeftButton);
    } else if (auto* field = row.findChild<NumberField*>()) {
        const int travel = row.setting().unit == Unit::Count ? 10 : 6;
        drag(*field, {20, 10}, {20 + (field->value() == row.setting().range.max ? -travel : travel), 10});
    } else if (auto* list = row.findChild<QComboBox*>(); list && list->isEditable() && list->count() < 2) {
        type(*list, "ogre");
    } else if (list) {
        QTest::keyClick(list, list->currentIndex() + 1 < list->count() ? Qt::Key_Down : Qt::Key_Up);
    } else if (auto* words = row.findChild<QLineEdit*>()) {
        type(*words, "ogre");
    } else if (auto* add = row.findChild<QToolButton*>("add")) {
        QTest::mouseClick(add, Qt::LeftButton);
    } else {
        return false;
    }
    return true;
}

Answers::Answers(std::initializer_list<Answer> answers) : m_answers(answers) {
    startTimer(10);
}

void Answers::timerEvent(QTimerEvent* /*event*/) {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog) {
        return;
    }
    if (const auto* act =
            m_answers.isEmpty() ? nullptr : std::get_if<std::function<void(QDialog&)>>(&m_answers.front())) {
        const auto once = *act;
        m_answers.remove(0, m_answers.size() > 1 ? 1 : 0);
        once(*dialog);
        return;
    }
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    m_questions.append(box ? box->text() : dialog->windowTitle());
    const Answer answer = m_answers.isEmpty() ? Answer(QMessageBox::NoButton) : m_answers.takeFirst();
    const auto* button = std::get_if<QMessageBox::StandardButton>(&answer);
    if (box && button && box->button(*button)) {
        QTest::mouseClick(box->button(*button), Qt::LeftButton);
    } else if (!box && !button) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(std::get<QString>(answer));
        QTest::keyClick(name, Qt::Key_Return);
    } else {
        dialog->reject();
    }
}

Answers::Answer exportingTo(const QString& format, const QString& destination, QString* complaint) {
    return [=](QDialog& dialog) {
        auto* target = dialog.findChild<QComboBox*>("target");
        target->setCurrentIndex(target->findText(format));
        dialog.findChild<QLineEdit*>("destination")->setText(destination);
        QTimer::singleShot(0, &dialog, [complaint] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); box && complaint) {
                *complaint = box->text();
                box->accept();
            }
        });
        dialog.findChild<QPushButton*>("export")->click();
        dialog.reject();
    };
}

} // namespace twoshot::test
