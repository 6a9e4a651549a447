#pragma once

#include "widgets/panel/feature_box.h"

class QComboBox;
class QTreeWidget;

namespace twoshot {

class Document;
class Preview;

/// A/B: chooses a second preset to flip or split the picture with, and lists where the two differ.
class ComparisonBox : public FeatureBox {
    Q_OBJECT

public:
    ComparisonBox(Document& document, Preview& preview, QWidget* parent = nullptr);

private:
    void choose();
    void refresh();
    void listDifferences();

    Document& m_document;
    Preview& m_preview;
    QComboBox* m_rival;
    QComboBox* m_shown;
    QTreeWidget* m_differences;
};

} // namespace twoshot
