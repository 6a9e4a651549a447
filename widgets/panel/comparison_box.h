#pragma once

#include "widgets/panel/feature_box.h"

class QComboBox;

namespace twoshot {

class DifferenceList;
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

    Document& m_document;
    Preview& m_preview;
    QComboBox* m_rival;
    QComboBox* m_shown;
    DifferenceList* m_differences;
};

} // namespace twoshot
