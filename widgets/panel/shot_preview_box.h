#pragma once

#include "widgets/panel/feature_box.h"

namespace twoshot {

class Document;
class NumberField;
class Preview;
struct Setting;

/// Shot Preview: stands the pair at any gap, height and size, without touching the preset.
class ShotPreviewBox : public FeatureBox {
    Q_OBJECT

public:
    ShotPreviewBox(Document& document, Preview& preview, QWidget* parent = nullptr);

private:
    void pose(const std::string& pointer, double value, NumberField* field);
    void reset(const Setting& setting);
    void refresh();

    Preview& m_preview;
    std::vector<NumberField*> m_fields;
};

} // namespace twoshot
