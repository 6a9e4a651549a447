#pragma once

#include "core/assets/asset.h"
#include "core/model/stage_model.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace twoshot {

class Document;

/// The parts of the open fight's level or of the open character, with boxes to tick for what each is used for. A tick
/// on one of several selected parts sets them all.
class PartList : public QWidget {
    Q_OBJECT

public:
    PartList(Document& document, AssetKind kind, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void list();
    void filter();
    void tick(const QTreeWidgetItem& item, int column);

    Document& m_document;
    AssetKind m_kind;
    QLineEdit* m_filter;
    QTreeWidget* m_parts;
    /// The one that is listed. It may be null.
    std::shared_ptr<const StageModel> m_model;
};

} // namespace twoshot
