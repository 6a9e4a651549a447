#pragma once

#include "tests/support/editor.h"
#include "tests/support/geometry.h"

namespace twoshot::test {

/// Works the window at random, and keeps away from whatever would leave the project or write a file.
class Monkey : public QObject {
public:
    Monkey(Editor& editor, std::uint32_t seed);

    void act();
    /// Starts an audit and goes to a finding, or opens one of its tools, or starts a take.
    void startSomethingLong();
    /// Opens one of those projects, or deletes or renames an asset.
    void pullTheRug(const QStringList& folders);

protected:
    /// Answers whichever dialog or menu has opened.
    void timerEvent(QTimerEvent* event) override;

private:
    template <class Item>
    Item oneOf(const QList<Item>& items) {
        return items.isEmpty() ? Item()
                               : items[static_cast<qsizetype>(m_dice.below(static_cast<std::size_t>(items.size())))];
    }

    /// Those that show and are enabled.
    template <class Widget>
    QList<Widget*> atHand(const QWidget& parent) const;
    QWidget& anyWidget();
    QPoint pointIn(const QWidget& widget);
    Qt::KeyboardModifiers anyModifiers();

    void answerWhatIsOpen();
    void click();
    void dragAnywhere();
    void dragAHandle();
    void dragAndInterrupt(QWidget& widget, const QPoint& from, Qt::MouseButton button);
    void wheel();
    void pressAKey();
    void useAMenu();
    void workASetting();
    void typeANumber();
    void openAnAsset();

    Editor& m_editor;
    Dice m_dice;
};

} // namespace twoshot::test
