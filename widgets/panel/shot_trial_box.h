#pragma once

#include "core/fight/preview/staging_edits.h"
#include "widgets/panel/feature_box.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace twoshot {

class Document;
class NumberField;
class Preview;
struct ShotTrial;

/// Tries the open shot at another moment of the fight, on another enemy or mirrored. Neither asset changes
/// until the fight is told to play it so.
class ShotTrialBox : public FeatureBox {
    Q_OBJECT

public:
    ShotTrialBox(Document& document, Preview& preview, QWidget* parent = nullptr);

private:
    template <class Value>
    void change(std::optional<Value> ShotTrial::*member, std::optional<Value> value);
    void refresh();
    void keepInFight(Document& document);

    Preview& m_preview;
    NumberField* m_start;
    QComboBox* m_target;
    QCheckBox* m_mirrored;
    QPushButton* m_keep;
};

} // namespace twoshot
