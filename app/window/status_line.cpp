#include "app/window/status_line.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/document/document.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QProgressBar>
#include <QToolButton>

namespace twoshot {

StatusLine::StatusLine(Document& document, QWidget* parent)
    : QStatusBar(parent), m_document(document), m_words(new ElidedLabel("")) {
    setSizeGripEnabled(false);
    m_words->setObjectName("status");
    setContentsMargins(2 * theme::grid, 0, 0, 0);
    addPermanentWidget(m_words, 1);
    addModelProgress();
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(8000);
    connect(&m_expiry, &QTimer::timeout, this, &StatusLine::advise);
    connect(&document, &Document::changed, this, &StatusLine::advise);
    connect(&document, &Document::remarked, this, &StatusLine::say);
    connect(&document, &Document::refused, this, &StatusLine::refuse);
}

void StatusLine::addModelProgress() {
    auto* reading = new QWidget;
    QLabel* name = plainLabel({}, "quiet");
    auto* bar = new QProgressBar;
    QToolButton* cancel = iconButton("close", tr("Stop Reading"));
    bar->setTextVisible(false);
    bar->setFixedSize(30 * theme::grid, 2 * theme::grid);
    cancel->setObjectName("stopReading");
    cancel->setFixedSize(5 * theme::grid, 5 * theme::grid);
    QBoxLayout* row = rowLayout(reading, 2 * theme::grid);
    row->addWidget(name);
    row->addWidget(bar);
    row->addWidget(cancel);
    addPermanentWidget(reading);
    reading->hide();
    ModelLoader* models = &m_document.models();
    connect(cancel, &QToolButton::clicked, models, &ModelLoader::cancel);
    connect(models, &ModelLoader::progressed, this, [=] {
        const std::optional<ModelLoader::Progress> progress = models->progress();
        reading->setVisible(progress.has_value());
        if (progress) {
            name->setText(tr("Reading %1…").arg(QFileInfo(progress->file).fileName()));
            bar->setValue(static_cast<int>(progress->fraction * 100));
        }
    });
}

void StatusLine::say(const QString& words) {
    showWords(words, theme::text);
    m_expiry.start();
}

void StatusLine::refuse(const QString& reason) {
    showWords(tr("Not done: %1").arg(reason), theme::failure);
    m_expiry.start();
}

void StatusLine::showWords(const QString& words, const QColor& colour) {
    QPalette colours = m_words->palette();
    colours.setColor(QPalette::WindowText, colour);
    m_words->setPalette(colours);
    m_words->setText(words);
}

void StatusLine::advise() {
    const std::array advice{
        tr("Drag a ring to say where each fighter sits. Space plays the fight. Close the gap to see what gives."),
        tr("Drag a ring on a composed key, or fly with the right button and WASD and press Enter to key the view. B "
           "plays the way in and out."),
        tr("It frames two roles of a paired action. Give it to a role in a fight's Paired Actions."),
        tr("The rig is the player's camera, shown with no lock or shot. Drag its handles in the Stage view (Ctrl+2)."),
        tr("Drag things in the Stage view (Ctrl+2) and on the timeline, and right-click the timeline to add. F9 hands "
           "you the player."),
        tr("A character can play any actor of any fight. Drop clip files on the window to give it more moves."),
    };
    static_assert(std::tuple_size_v<decltype(advice)> == assetKinds.size());
    const Asset* asset = m_document.asset();
    showWords(asset ? advice[asset->index()] : QString(), theme::quietText);
    m_expiry.stop();
}

} // namespace twoshot
