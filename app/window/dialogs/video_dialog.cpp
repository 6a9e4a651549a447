#include "app/window/dialogs/video_dialog.h"

#include "app/window/dialogs/prompts.h"
#include "viewport/video/frame_sink.h"
#include "viewport/video/video.h"
#include "widgets/controls/form_layout.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QProgressDialog>
#include <QPushButton>

#include <set>

namespace twoshot {

VideoDialog::VideoDialog(const Preview& preview, QWidget* window)
    : QDialog(window), m_preview(preview), m_format(makeComboBox(tr("Format"))), m_size(makeComboBox(tr("Size"))),
      m_rate(makeComboBox(tr("Frames A Second"))), m_burnsIn(makeCheckBox(tr("Burn In Name, Frame And Lens"))),
      m_rangeOnly(makeCheckBox(tr("Only The Loop Range"))), m_depthOfField(makeCheckBox(tr("Depth Of Field"))),
      m_hud(makeCheckBox(tr("The HUD Image"))), m_ffmpegHint(plainLabel(howToGetFfmpeg(), "quiet")) {
    setWindowTitle(tr("Export Video"));
    setMinimumWidth(105 * theme::grid);
    auto* form = new FormLayout(this);
    form->setContentsMargins(QMargins() + 4 * theme::grid);
    form->setSpacing(2 * theme::grid);
    for (QWidget* choice :
         std::initializer_list<QWidget*>{m_format, m_size, m_rate, m_depthOfField, m_hud, m_burnsIn, m_rangeOnly}) {
        form->addRow(choice);
    }
    m_ffmpegHint->setWordWrap(true);
    m_ffmpegHint->setTextInteractionFlags(Qt::TextSelectableByMouse);
    form->addWideRow(m_ffmpegHint);
    m_size->setObjectName("size");
    m_burnsIn->setObjectName("burnIn");
    m_hud->setObjectName("hudInVideo");
    m_hud->setToolTip(tr("The one that was chosen in the View menu"));
    m_depthOfField->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    buttons->setContentsMargins(0, 2 * theme::grid, 0, 0);
    form->addWideRow(buttons);
}

QString VideoDialog::run(const QString& name, const QString& suggestion, OutputGuard guard) {
    offerChoices();
    const QString path = exec() == QDialog::Accepted ? choosePath(suggestion) : QString();
    return path.isEmpty() ? QString() : write(name, path, guard);
}

/// What was chosen last time stays chosen, where it is still on offer.
void VideoDialog::offerChoices() {
    const int format = m_format->currentIndex();
    const bool hasFfmpeg = !findFfmpeg().isEmpty();
    m_ffmpegHint->setVisible(!hasFfmpeg);
    m_format->clear();
    if (hasFfmpeg) {
        m_format->addItem(tr("MP4"), ".mp4");
    }
    m_format->addItem(tr("Numbered PNGs"), ".png");
    m_format->setCurrentIndex(std::clamp(format, 0, m_format->count() - 1));

    const int size = m_size->currentIndex();
    const double aspect = m_preview.aspect();
    m_size->clear();
    for (const int shorterSide : {360, 720, 1080, 1440}) {
        const QSize pixels = pictureSizeFor(aspect, shorterSide);
        m_size->addItem(QStringLiteral("%1 × %2").arg(pixels.width()).arg(pixels.height()), pixels);
    }
    m_size->setCurrentIndex(size < 0 ? 1 : size);

    // A rate that was chosen for one shot stands until a shot with another rate of its own is shown.
    const bool isSameRate = std::exchange(m_ownRate, m_preview.rulerRate()) == m_preview.rulerRate();
    const QVariant chosenRate = isSameRate ? m_rate->currentData() : m_ownRate;
    m_rate->clear();
    for (const double rate : std::set{24.0, 30.0, 60.0, m_preview.rulerRate()}) {
        m_rate->addItem(locale().toString(rate), rate);
    }
    m_rate->setCurrentIndex(std::max(m_rate->findData(chosenRate), 0));
    m_hud->setEnabled(!m_preview.hud().isNull());
    m_hud->setChecked(m_hud->isEnabled() && m_hud->isChecked());
    m_rangeOnly->setEnabled(m_preview.playhead().range().has_value());
    m_rangeOnly->setChecked(m_rangeOnly->isEnabled());
}

QString VideoDialog::choosePath(const QString& suggestion) {
    const QString ending = m_format->currentData().toString();
    QFileDialog dialog(parentWidget(), windowTitle(), QFileInfo(suggestion).path(), '*' + ending);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(QFileInfo(suggestion).fileName() + ending);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().front();
    m_folder = QFileInfo(path).path();
    path += path.endsWith(ending, Qt::CaseInsensitive) ? QString() : ending;
    path = namesVideo(path) ? path : path.chopped(ending.size()) + "_####" + ending;
    // The file dialog has asked only about the name that was typed.
    const QString first = isNumberedPng(path) ? numberedPath(path, 0) : path;
    const bool isUnasked = first != dialog.selectedFiles().front() && QFileInfo::exists(first);
    return !isUnasked || confirm(parentWidget(), tr("Replace the files that are there?"), {first}) ? path : QString();
}

QString VideoDialog::write(const QString& name, const QString& path, OutputGuard& guard) {
    const Playhead& playhead = m_preview.playhead();
    const Interval times = (m_rangeOnly->isChecked() ? playhead.range() : std::nullopt).value_or(playhead.whole());
    const QSize size = m_size->currentData().toSize();
    Take take(m_preview.shownTake().staging(), previewFrameRate, static_cast<double>(size.width()) / size.height());
    const VideoJob job{take,
                       {m_preview.shownTimeOf(times.from), m_preview.shownTimeOf(times.to)},
                       m_rate->currentData().toDouble(),
                       size,
                       path,
                       guard,
                       {m_depthOfField->isChecked(), m_hud->isChecked() ? m_preview.hud() : QImage(),
                        m_burnsIn->isChecked() ? std::optional(name) : std::nullopt, m_preview.shownTimeOf(0)},
                       playedAt(m_preview.soundtrack(), m_preview.shownTimeOf(0),
                                1 / (m_preview.shownTimeOf(1) - m_preview.shownTimeOf(0)))};

    QProgressDialog progress(tr("Drawing the frames…"), tr("Cancel"), 0, 1, parentWidget());
    progress.setWindowTitle(windowTitle());
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumWidth(80 * theme::grid);
    progress.setMinimumDuration(0);
    progress.show();
    const VideoResult result = writeVideo(job, [&](int done, int count) {
        progress.setLabelText(tr("Frame %1 of %2").arg(done).arg(count));
        progress.setMaximum(count);
        progress.setValue(done);
        QCoreApplication::processEvents();
        return !progress.wasCanceled();
    });
    progress.hide();
    if (result.failure) {
        complain(parentWidget(), tr("The video could not be written."), {*result.failure});
        return {};
    }
    return result.summary.isEmpty() ? tr("Cancelled. Nothing was written.") : result.summary;
}

} // namespace twoshot
