#pragma once

#include "io/project/output_guard.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace twoshot {

class Preview;

/// Asks how a video should look and where it goes, then writes what the preview plays, with progress and cancel.
class VideoDialog : public QDialog {
    Q_OBJECT

public:
    VideoDialog(const Preview& preview, QWidget* window);

    /// `suggestion` is a path with no suffix. Returns a message about the result, or nothing if the user cancelled.
    QString run(const QString& name, const QString& suggestion, OutputGuard guard);
    /// Of the last file that was chosen.
    const QString& folder() const { return m_folder; }

private:
    void offerChoices();
    QString choosePath(const QString& suggestion);
    QString write(const QString& name, const QString& path, OutputGuard& guard);

    const Preview& m_preview;
    QComboBox* m_format;
    QComboBox* m_size;
    QComboBox* m_rate;
    QCheckBox* m_burnsIn;
    QCheckBox* m_rangeOnly;
    QCheckBox* m_depthOfField;
    QCheckBox* m_hud;
    QLabel* m_ffmpegHint;
    QString m_folder;
    double m_ownRate = 0;
};

} // namespace twoshot
