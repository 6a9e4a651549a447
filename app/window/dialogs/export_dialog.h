#pragma once

#include "io/export/export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace twoshot {

class Document;
class Preview;

/// Asks what to export, for what and where, and then tells how it went.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Each target starts from its earlier export, as far as that suits what is open. The latest comes last.
    ExportDialog(const Document& document, const Preview& preview, std::vector<ExportChoice> earlier, QWidget* window);

    /// Its destination is a whole path.
    ExportChoice choice() const;
    void chooseDemo();
    void showResult(const ExportResult& result);

Q_SIGNALS:
    void exportAsked();

private:
    void layOut();
    ExportTarget target() const;
    bool isDemo() const;
    QString subject() const;
    ExportChoice lastChoice() const;
    void followTarget();
    void offerSubjects();
    void showRow(QWidget* control, bool isShown);
    void fit();
    void followChoices();
    void suggestDestination();
    void browse();

    const Document& m_document;
    const Preview& m_preview;
    std::vector<ExportChoice> m_earlier;
    QGridLayout* m_grid;
    QComboBox* m_target;
    QComboBox* m_subject;
    QComboBox* m_fight;
    QComboBox* m_rate;
    QCheckBox* m_ascii;
    QCheckBox* m_traces;
    QCheckBox* m_onSave;
    QLineEdit* m_destination;
    QLabel* m_outcome;
    QPushButton* m_export = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace twoshot
