#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace twoshot {

class LabelledRow;

/// A feature of the panel: one line with its name, its switch and a summary, which opens onto its rows.
class FeatureBox : public QWidget {
    Q_OBJECT

public:
    FeatureBox(const QString& name, bool startsOpen, QWidget* parent = nullptr);

    /// Puts the row on the line, beneath it or in the More fold, as its setting says.
    void addRow(LabelledRow* row);
    const std::vector<LabelledRow*>& rows() const { return m_rows; }

    /// Switched off, the feature is its line alone.
    void setState(const QString& summary, bool isOn = true);

    /// With a search, only the rows that match it are shown, whatever is folded.
    void setSearch(const QString& search);

    /// Unfolds whatever hides the row.
    void reveal(const LabelledRow& row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void arrange();

    QWidget* m_line;
    QBoxLayout* m_lineLayout;
    QToolButton* m_fold;
    QLabel* m_name;
    QLabel* m_summary;
    QWidget* m_body;
    QBoxLayout* m_bodyLayout;
    QToolButton* m_more;
    std::vector<LabelledRow*> m_rows;
    bool m_isOn = true;
    QString m_search;
};

} // namespace twoshot
