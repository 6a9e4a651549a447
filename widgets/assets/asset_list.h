#pragma once

#include <QTreeWidget>

namespace twoshot {

class AssetActions;
class Document;

/// The project's assets by kind and family. Choosing one opens it, and choosing several presets or rigs edits them all.
class AssetList : public QTreeWidget {
    Q_OBJECT

public:
    explicit AssetList(Document& document, QWidget* parent = nullptr);

    AssetActions& assetActions() const { return *m_actions; }

    /// Null when there is no such file.
    QTreeWidgetItem* itemFor(const QString& path) const;

    QSize sizeHint() const override { return {180, 400}; }

Q_SIGNALS:
    /// A file that could not be read was chosen.
    void brokenFileChosen();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void refill();
    void showOpenAsset();
    void choose();

    Document& m_document;
    AssetActions* m_actions;
};

} // namespace twoshot
