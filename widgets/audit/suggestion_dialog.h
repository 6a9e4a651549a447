#pragma once

#include "io/audit/suggestion.h"
#include "widgets/audit/auditor.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace twoshot {

class DifferenceList;

/// Searches for a nearby preset with fewer findings, and shows it as B beside the open one.
class SuggestionDialog : public QDialog {
    Q_OBJECT

public:
    SuggestionDialog(Document& document, Preview& preview, const Auditor& auditor, QWidget* parent);

    void done(int result) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void startAfresh();
    void search();
    void offer(const Suggestion& suggestion);
    void withdraw();

    Document& m_document;
    Preview& m_preview;
    const Auditor& m_auditor;
    BackgroundJob m_job;
    QListWidget* m_settings;
    QLabel* m_verdict;
    DifferenceList* m_differences;
    QPushButton* m_search;
    QPushButton* m_accept;
    /// The rings are the designer's framing, so they stay unless the designer frees them.
    QSet<QString> m_locked{"/twoShot/playerSpot", "/twoShot/targetSpot", "/closeUp/playerSpot", "/closeUp/targetSpot"};
    std::optional<LockOnPreset> m_offered;
};

} // namespace twoshot
