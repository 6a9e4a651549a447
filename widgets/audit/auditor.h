#pragma once

#include "io/audit/audit_text.h"
#include "widgets/audit/background_job.h"
#include "widgets/document/preview.h"

namespace twoshot {

/// Audits the open asset in the background, and again after each edit.
class Auditor : public QObject {
    Q_OBJECT

public:
    Auditor(Document& document, Preview& preview, QObject* parent = nullptr);

    /// Of each fight.
    void setVariations(std::size_t variations);
    std::uint64_t seed() const { return m_seed; }
    void setSeed(std::uint64_t seed);

    /// The last finished audit. It is empty until the open asset's first one ends.
    const Audited& audited() const { return m_audited; }
    /// Whether that audit includes every edit.
    bool isUpToDate() const { return m_isUpToDate; }
    BackgroundJob& job() { return m_wholeJob; }
    bool wasStopped() const {
        return !m_isUpToDate && !m_wholeJob.isRunning() && !m_wholeDelay.isActive() && !m_document.gestureStart();
    }
    void runAgain();

    /// The result for the visible take, without waived findings.
    const AuditResult& shown() const { return m_shown; }

    /// The open asset's, as it stands.
    std::vector<AuditFight> fights() const;

    /// Shows the worst moment of a finding, in the fight that it was found in.
    void goTo(const AuditEntry& entry);
    /// Opens the asset that has the setting to try, at that setting.
    void revealRemedy(const AuditEntry& entry);
    /// Adds a variation of a fight to the project, and opens it.
    void openAsAFight(const AuditFight& fight, std::size_t variation);

Q_SIGNALS:
    void auditedChanged();
    void shownChanged();

private:
    /// A list or a menu may outlast what it lists.
    bool isStillThere(const AuditFight& fight) const;
    void outdate();
    void auditShownTake();

    Document& m_document;
    Preview& m_preview;
    std::size_t m_variations = 0;
    std::uint64_t m_seed = AuditPlan{}.seed;
    Audited m_audited;
    bool m_isUpToDate = false;
    AuditResult m_shown;
    /// Both wait for a run of edits to pause.
    QTimer m_wholeDelay;
    QTimer m_shownDelay;
    BackgroundJob m_wholeJob;
    BackgroundJob m_shownJob;
};

} // namespace twoshot
