#pragma once

#include <QWidget>

namespace twoshot {

class BackgroundJob;

/// A job's progress, and a button that stops it. It is there only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(BackgroundJob& job, QWidget* parent = nullptr);
};

} // namespace twoshot
