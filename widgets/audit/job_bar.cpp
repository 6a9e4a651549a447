#include "widgets/audit/job_bar.h"

#include "widgets/audit/background_job.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace twoshot {

JobBar::JobBar(BackgroundJob& job, QWidget* parent) : QWidget(parent) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setMaximumHeight(4 * theme::grid);
    bar->setFont(theme::smallFont());
    QToolButton* stop = iconButton("close", tr("Stop"));
    stop->setObjectName("stopJob");
    QBoxLayout* row = rowLayout(this, theme::grid);
    row->addWidget(bar, 1);
    row->addWidget(stop);
    keepRoomWhenHidden(*this);
    hide();

    connect(stop, &QToolButton::clicked, &job, &BackgroundJob::cancel);
    connect(&job, &BackgroundJob::progressed, this, [this, bar, &job] {
        bar->setValue(job.percentDone());
        setVisible(job.isRunning());
    });
}

} // namespace twoshot
