#include "widgets/live/live_bar.h"

#include "io/live/twoshot_live.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

namespace twoshot {
namespace {

constexpr int readoutLines = 7;

quint16 chosenPort() {
    bool isGiven = false;
    const quint16 port = qEnvironmentVariable("TWOSHOT_LIVE_PORT").toUShort(&isGiven);
    return isGiven ? port : quint16{TWOSHOT_LIVE_PORT};
}

} // namespace

LiveBar::LiveBar(Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_connection(document), m_switch(new QAction(tr("Live Tune"), this)),
      m_record(new QAction(tr("Record"), this)), m_state(new ElidedLabel("strong")),
      m_readout(plainLabel({}, "quiet")) {
    setObjectName("liveBar");
    m_switch->setObjectName("liveTune");
    m_switch->setShortcut(Qt::Key_F8);
    m_switch->setCheckable(true);
    m_record->setObjectName("recordTheGame");
    m_record->setCheckable(true);
    m_readout->setObjectName("gamesReadout");
    m_readout->setWordWrap(true);
    m_readout->setAlignment(Qt::AlignTop);
    // Its lines come and go, and the panel above must keep still.
    m_readout->setFixedHeight(readoutLines * m_readout->fontMetrics().lineSpacing());
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QToolButton* record = buttonFor(m_record, Qt::ToolButtonTextOnly);
    record->setToolTip(
        tooltipOf(tr("Records the game as a new fight: the walls, how everyone moves, and what the camera is asked.")));
    QToolButton* off = iconButton("close", tr("Turn Live Tune Off"));
    QBoxLayout* row = rowLayout(nullptr, theme::grid);
    row->addWidget(m_state, 1);
    row->addWidget(record);
    row->addWidget(off);
    QBoxLayout* column =
        columnLayout(this, theme::grid, {3 * theme::grid, 2 * theme::grid, 2 * theme::grid, 2 * theme::grid});
    column->addLayout(row);
    column->addWidget(m_readout);
    hide();

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, &LiveBar::showLatest);
    connect(off, &QToolButton::clicked, m_switch, &QAction::toggle);
    connect(m_switch, &QAction::toggled, this, &LiveBar::turn);
    connect(m_record, &QAction::toggled, this, &LiveBar::record);
    connect(&m_connection, &GameConnection::gameChanged, this, &LiveBar::followGame);
    connect(&m_connection, &GameConnection::stepped, this, &LiveBar::take);
    connect(&m_connection, &GameConnection::errorOccurred, &document, &Document::refused);
    // Another project's assets must not reach the game by having the same names.
    connect(&document, &Document::closing, this, [this] {
        m_recorder.reset();
        m_switch->setChecked(false);
    });
}

void LiveBar::turn(bool isOn) {
    m_connection.close();
    if (const std::optional<QString> failure = isOn ? m_connection.listen(chosenPort()) : std::nullopt) {
        m_switch->setChecked(false);
        Q_EMIT m_document.refused(tr("Live Tune cannot use port %1: %2. Another Twoshot may have it.")
                                      .arg(QString::number(chosenPort()), *failure));
    }
    setVisible(m_switch->isChecked());
    followGame();
}

void LiveBar::followGame() {
    m_latest = {};
    m_followed.clear();
    m_record->setChecked(false);
    m_record->setEnabled(m_connection.hasGame());
    showLatest();
}

void LiveBar::take(const live::Step& step) {
    m_latest = step;
    if (m_recorder) {
        m_recorder->add(step);
        m_record->setChecked(m_recorder->duration() < Recorder::longest);
    }
    if (!m_refresh.isActive()) {
        m_refresh.start();
    }
}

/// Only when the game changes its preset, so that the designer can look at something else meanwhile.
void LiveBar::followPreset(const std::string& name) {
    if (name.empty() || name == m_followed || m_document.gestureStart() || m_preview.isLive() ||
        QApplication::activeModalWidget()) {
        return;
    }
    m_followed = name;
    if (const QString path = m_connection.assets().pathOf(name); !path.isEmpty()) {
        m_document.openAsset(path);
    }
}

void LiveBar::showLatest() {
    if (!m_connection.hasGame()) {
        m_state->setText(tr("Live Tune: waiting for a game"));
        m_readout->setText(
            tr("Start a game on this computer with Live Tune turned on in its plug-in. It connects to port %1.")
                .arg(m_connection.port()));
        return;
    }
    followPreset(m_latest.preset);
    m_state->setText(m_recorder ? tr("Live Tune: recording, %1 s").arg(std::floor(m_recorder->duration()))
                                : tr("Live Tune: in the game"));
    m_readout->setText(
        m_connection.sharedCount() == 0
            ? tr("The game has none of this project's assets. Export the project to it, and start it again.")
            : QString::fromStdString(m_latest.readout).left(2000));
}

void LiveBar::record(bool isOn) {
    m_record->setText(isOn ? tr("Stop") : tr("Record"));
    m_connection.survey(isOn);
    if (isOn) {
        m_recorder.emplace([this, known = std::map<std::string, std::string>()](const std::string& name) mutable {
            // The fight goes in the project's own folder, so a reference from it is the asset's path.
            return known.contains(name) ? known[name] : known[name] = m_connection.assets().pathOf(name).toStdString();
        });
    } else if (const std::optional<Recorder> recorder = std::exchange(m_recorder, std::nullopt);
               recorder && recorder->duration() > 0) {
        keep(recorder->fight());
    }
    showLatest();
}

void LiveBar::keep(Fight fight) {
    Library library = m_document.library();
    const QString name = freeName(library, tr("Game Take %1"));
    const QString path = m_document.project().freePath(library, ".", name, AssetKind::Fight);
    fight.name = name.toStdString();
    const auto recording = std::make_shared<const Asset>(std::move(fight));
    if (const Issues issues = checkAsset(*recording); firstError(issues)) {
        Q_EMIT m_document.refused(
            tr("The recording cannot be kept: %1").arg(Problem{path, *firstError(issues)}.line()));
        return;
    }
    library[path] = recording;
    m_document.endGesture();
    m_document.apply(tr("Record %1").arg(name), std::move(library),
                     m_document.assetAs<LockOnPreset>() ? m_document.path() : path);
    m_preview.setStage(path);
    Q_EMIT m_document.remarked(tr("%1 is now one of the project's fights.").arg(name));
}

} // namespace twoshot
