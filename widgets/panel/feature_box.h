#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace twoshot {

class LabelledRow;

/// A feature of the panel: one line with its name, its switch and a summary, which opens onto its rows.
class FeatureBox : public QWidget {
    Q_OBJECT

public:
    FeatureBox(const QString& name, bool startsOpen, QWidget* parent = nullptr);

    QString name() const;
    /// Shows the button that goes back to the parent's values.
    void setRevertible(bool isRevertible);

    /// Puts the row on the line, beneath it or in the More fold, as its setting says.
    void addRow(LabelledRow* row);
    const std::vector<LabelledRow*>& rows() const { return m_rows; }

    /// Puts a diagram above the rows.
    void illustrate(QWidget* diagram);

    /// Follows its rows. Switched off, the feature is its line alone; with no row that applies, that line is greyed.
    void setSummary(const QString& summary);
    void hideWhenUnused() { m_hidesWhenUnused = true; }

    /// With a search, only the rows that match it are shown, whatever is folded.
    void setSearch(const QString& search);

    /// Unfolds whatever hides the row.
    void reveal(const LabelledRow& row);

Q_SIGNALS:
    void revertRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addChangeMenu();
    void listChanges(QMenu& menu) const;
    bool isOn() const;
    bool isWanted(const LabelledRow& row) const;
    void arrange();

    QWidget* m_line;
    QBoxLayout* m_lineLayout;
    QToolButton* m_fold;
    QLabel* m_name;
    QLabel* m_summary;
    QWidget* m_body;
    QBoxLayout* m_bodyLayout;
    QToolButton* m_more;
    QToolButton* m_revert;
    std::vector<LabelledRow*> m_rows;
    QToolButton* m_addChange = nullptr;
    QWidget* m_diagram = nullptr;
    bool m_hidesWhenUnused = false;
    QString m_search;
};

} // namespace twoshot
