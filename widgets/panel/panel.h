#pragma once

#include "core/assets/asset.h"

#include <QWidget>

#include <map>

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

    /// Puts a diagram at the top of the feature that holds a setting. Call it before any asset is open.
    void illustrate(AssetKind kind, const std::string& pattern, QWidget* diagram);

    QAction* findAction() const { return m_find; }

private:
    struct Illustration {
        AssetKind kind;
        std::string pattern;
        QWidget* diagram;
    };

    AssetPage& pageFor(AssetKind kind);
    QString subtitleOf(const Asset& asset) const;
    void refresh();
    void reveal(const std::string& pointer);

    Document& m_document;
    Preview& m_preview;
    QLabel* m_title;
    QLabel* m_kind;
    QLineEdit* m_search;
    QAction* m_find;
    QLabel* m_empty;
    QScrollArea* m_scroll;
    /// Keeps each diagram until its page is made.
    QWidget* m_shelf;
    std::vector<Illustration> m_illustrations;
    std::map<AssetKind, AssetPage*> m_pages;
};

} // namespace twoshot
