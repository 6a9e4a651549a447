#pragma once

#include "core/assets/asset.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace twoshot {

class AssetPage;
class Document;
class Preview;

/// The open asset's settings, under its name and a search.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// `pinned` stays in view above the settings while they scroll.
    Panel(Document& document, Preview& preview, QWidget* pinned, QWidget* parent = nullptr);

    /// Puts a diagram at the top of the feature that holds a setting.
    void illustrate(AssetKind kind, const std::string& pattern, QWidget* diagram);

    QAction* findAction() const { return m_find; }

private:
    AssetPage* openPage() const;
    void refresh();
    void reveal(const std::string& pointer);

    Document& m_document;
    QLabel* m_title;
    QLabel* m_kind;
    QLineEdit* m_search;
    QAction* m_find;
    QLabel* m_empty;
    QScrollArea* m_scroll;
    std::array<AssetPage*, assetKinds.size()> m_pages{};
};

} // namespace twoshot
