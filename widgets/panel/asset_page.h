#pragma once

#include "core/assets/asset.h"

#include <QWidget>

class QLabel;

namespace twoshot {

class Document;
class FeatureBox;
class FeatureMenu;
class Preview;
class SettingRow;
struct Heading;
struct Feature;

/// The headings, features and rows of one kind of asset, built from its table.
class AssetPage : public QWidget {
    Q_OBJECT

public:
    AssetPage(AssetKind kind, Document& document, Preview& preview, QWidget* parent = nullptr);

    /// Puts a diagram at the top of the feature that holds the setting with that pattern.
    void illustrate(const std::string& pattern, QWidget* diagram);

    /// The open asset must be of the page's kind.
    void refresh();

    void setSearch(const QString& search);

    /// Unfolds the row nearest to a pointer, and returns it. Null when none is near.
    QWidget* reveal(const std::string& pointer);

private:
    struct Section {
        /// Null for one that is no part of the asset.
        const Feature* feature;
        const Heading* heading;
        FeatureBox* box;
        std::vector<SettingRow*> rows = {};
    };

    QString summaryOf(const Feature& feature) const;
    void layOut();
    void attachMenus(const Asset& defaults);
    void showHeadings();

    Document& m_document;
    FeatureMenu* m_menu;
    std::vector<Section> m_sections;
    std::vector<std::pair<const Heading*, QLabel*>> m_headings;
    QLabel* m_nothingFound;
};

} // namespace twoshot
