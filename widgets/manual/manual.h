#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace twoshot {

class ManualPage;

/// The manual in a window of its own: its contents, a search, and one page.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

private:
    void listContents();
    void followPage();
    void search();
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_contents;
    ManualPage* m_page;
};

} // namespace twoshot
