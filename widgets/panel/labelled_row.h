#pragma once

#include "core/settings/setting.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace twoshot {

/// A setting's line in the panel: its label, its editor, and a button that both marks a change and undoes it.
class LabelledRow : public QWidget {
    Q_OBJECT

public:
    LabelledRow(const Setting& setting, const QString& label, QWidget* parent = nullptr);

    /// A wide editor has a line of its own beneath the label.
    void setEditor(QWidget* editor, bool isWide = false);

    /// For an editor that takes all the width that its own label leaves, without lining up with the other rows.
    void setFullWidthEditor(QWidget* editor);

    const Setting& setting() const { return m_setting; }
    /// The setting's own, unless its group says otherwise.
    Placement placement() const { return m_placement; }
    void setPlacement(Placement placement) { m_placement = placement; }
    QString label() const;
    int preferredLabelWidth() const;
    void setLabelWidth(int width);
    void setChanged(bool isChanged);
    /// Says where the value comes from. `standing` picks the label's style in the theme.
    void setStanding(const char* standing, const QString& note);

    /// Whether the setting has an effect as the others stand. One that has none is hidden.
    bool applies() const { return m_applies; }
    void setApplies(bool applies) { m_applies = applies; }

    /// For a change or a switch: whether it is in force.
    bool isTicked() const { return m_isTicked; }
    void setTicked(bool isTicked) { m_isTicked = isTicked; }

    bool matches(const QString& search) const;

Q_SIGNALS:
    void resetRequested();
    void tickRequested();

private:
    const Setting& m_setting;
    Placement m_placement = m_setting.placement;
    QLabel* m_label;
    QToolButton* m_reset;
    QString m_note;
    bool m_applies = true;
    bool m_sprawls = false;
    bool m_isTicked = true;
};

} // namespace twoshot
