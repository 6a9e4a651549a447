#pragma once

#include "widgets/panel/feature_box.h"

class QComboBox;

namespace twoshot {

class Document;
class NumberField;
class Preview;
struct Setting;

/// Shot Preview: stands the pair any way, and plays a lock's moves on them, without touching the preset.
class ShotPreviewBox : public FeatureBox {
    Q_OBJECT

public:
    ShotPreviewBox(Document& document, Preview& preview, QWidget* parent = nullptr);

private:
    void addNumber(const Setting& setting);
    void addMoves();
    void addRigs();
    void pose(const std::string& pointer, double value, NumberField* field);
    void reset(const Setting& setting);
    void refresh();
    void listRigs();

    Document& m_document;
    Preview& m_preview;
    /// In the order of the first rows.
    std::vector<NumberField*> m_fields;
    QComboBox* m_rigs = nullptr;
};

} // namespace twoshot
