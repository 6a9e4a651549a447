#pragma once

#include <QTreeWidget>

namespace twoshot {

class Document;

/// Every error and warning of the project. Choosing one jumps to its setting.
class ProblemList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemList(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refill();
    void jumpTo(const QTreeWidgetItem* item);

    Document& m_document;
};

} // namespace twoshot
