#pragma once

#include "widgets/audit/auditor.h"
#include "widgets/timeline/time_axis.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QStackedWidget;
class QToolButton;

namespace twoshot {

class EverywhereDialog;
class FindingList;
class KeyActions;
class MapDialog;

class SuggestionDialog;

/// The Audit tab: the findings, beside the plots or the hold map, and the way to each of the audit's tools.
class AuditView : public QWidget {
    Q_OBJECT

public:
    AuditView(Document& document, Preview& preview, KeyActions& keyActions, QWidget* parent = nullptr);

    Auditor& auditor() { return m_auditor; }

private:
    QToolButton* makeButton(const char* name, const QString& text, const QString& tip,
                            const std::function<void()>& command);
    QBoxLayout* makeBar();
    QToolButton* makeMenuButton();
    QWidget* makeFindings();
    QWidget* makePictures(KeyActions& keyActions);

    void followDocument();
    void showState();
    void offerForChosen();
    void toggleWaiver();
    void withdraw(const Waiver& waiver);
    void editThresholds();
    void chooseSeed();
    void listFights(QMenu& menu);
    void listWaivers(QMenu& menu);
    void saveReport();

    Document& m_document;
    Preview& m_preview;
    Auditor m_auditor;
    TimeAxis m_axis;
    SuggestionDialog* m_suggestion = nullptr;
    EverywhereDialog* m_everywhere = nullptr;
    MapDialog* m_map = nullptr;

    QLabel* m_summary = nullptr;
    QToolButton* m_runAgain = nullptr;
    QToolButton* m_suggest = nullptr;
    QToolButton* m_tryEverywhere = nullptr;
    FindingList* m_list = nullptr;
    QWidget* m_offers = nullptr;
    QToolButton* m_remedy = nullptr;
    QToolButton* m_waive = nullptr;
    QToolButton* m_openAsFight = nullptr;
    QStackedWidget* m_pictures = nullptr;
    QToolButton* m_holdMap = nullptr;
};

} // namespace twoshot
