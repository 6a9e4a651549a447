#pragma once

#include "widgets/audit/background_job.h"
#include "widgets/audit/level_plan_view.h"
#include "widgets/document/preview.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace twoshot {

/// Plays the open shot all over the level of its stage, and again after each edit. A trial that is chosen is shown.
class EverywhereDialog : public QDialog {
    Q_OBJECT

public:
    EverywhereDialog(Document& document, Preview& preview, QWidget* parent);

    /// Null until the first has been finished.
    const std::shared_ptr<const TrialResults>& survey() const { return m_survey; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void runIfOutdated();
    void receive(const std::shared_ptr<const TrialResults>& survey);
    void list();
    void visit(std::size_t trial);
    QString summaryOf(const std::vector<std::size_t>& trials) const;
    static QString mendOf(const Outcome& outcome);

    /// All that a survey depends on.
    struct Inputs {
        std::shared_ptr<const Shot> shot;
        Fight fight;
        StageModels models;
        std::map<std::string, Character> characters;
        FightEvent cue;
        Thresholds limits;
        double aspect;

        bool operator==(const Inputs&) const = default;
    };

    Document& m_document;
    Preview& m_preview;
    BackgroundJob m_job;
    QTimer m_delay;
    std::optional<Inputs> m_inputs;
    bool m_isFinished = false;
    std::shared_ptr<const TrialResults> m_survey;
    LevelPlanView* m_plan;
    QComboBox* m_sizes;
    QLabel* m_summary;
    QTreeWidget* m_failures;
};

} // namespace twoshot
