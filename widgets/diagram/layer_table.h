#pragma once

#include <QWidget>

#include <vector>

class QGridLayout;
class QLabel;

namespace twoshot {

class Document;
class Preview;

/// Which layer set which of the rig's values at the playhead. Over an open rig it has a box to tick for each tag.
class LayerTable : public QWidget {
    Q_OBJECT

public:
    LayerTable(Document& document, Preview& preview, QWidget* parent = nullptr);

    struct Cell {
        QString text;
        /// This layer is the last to change the column's value.
        bool isDecisive = false;
    };
    struct Line {
        /// The layer's name, then the arm, the offset, the tilt and the lens.
        std::vector<Cell> cells;
        bool isInForce = true;
    };

    /// The headings, the base, each layer and the result.
    std::vector<Line> lines() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { followPreview(); }

private:
    void listTags();
    void followPreview();

    Document& m_document;
    Preview& m_preview;
    QGridLayout* m_tags;
    QLabel* m_given;
    /// The room in which the table is painted.
    QWidget* m_room;
    std::vector<std::string> m_listed;
};

} // namespace twoshot
