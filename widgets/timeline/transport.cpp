#include "widgets/timeline/transport.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/document/preview.h"
#include "widgets/look/icons.h"
#include "widgets/play/speaker.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace twoshot {

Transport::Transport(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview),
      m_play(makeAction(this, "play", tr("Play"), {Qt::Key_Space}, "play")),
      m_loop(makeAction(this, "loop", tr("Loop"), {}, "loop")),
      m_wayInAndOut(makeAction(this, "wayInAndOut", tr("Way In And Out"), {Qt::Key_B}, "in-and-out")),
      m_time(plainLabel({})), m_stages(makeComboBox(tr("Preview in"))) {
    m_play->setCheckable(true);
    connect(m_play, &QAction::triggered, &preview, &Preview::setPlaying);
    connect(m_play, &QAction::toggled, this,
            [this](bool isPlaying) { m_play->setIcon(icon(isPlaying ? "pause" : "play")); });
    m_loop->setCheckable(true);
    m_loop->setChecked(preview.playhead().loops());
    connect(m_loop, &QAction::toggled, &preview.playhead(), &Playhead::setLoops);
    m_wayInAndOut->setCheckable(true);
    m_wayInAndOut->setToolTip(
        tr("Plays the shot inside the fight, with the gameplay camera and the blends on either side  (%1)")
            .arg(m_wayInAndOut->shortcut().toString(QKeySequence::NativeText)));
    connect(m_wayInAndOut, &QAction::triggered, this, [this](bool isOn) {
        ShotTrial trial = m_preview.trial();
        trial.showsFight = isOn;
        m_preview.setTrial(trial);
    });
    addSpeaker();
    addShuttle();
    addRange();

    QBoxLayout* row = rowLayout(this, 2, {0, 2, 2 * theme::grid, theme::grid});

    const auto framesOn = [this](int frames) { return m_preview.time() + frames / m_preview.rulerRate(); };
    row->addWidget(buttonFor(addJump("toStart", tr("To The Start"), Qt::Key_Home, "to-start",
                                     [this] { return m_preview.playhead().whole().from; })));
    row->addWidget(buttonFor(
        addJump("previousFrame", tr("Previous Frame"), Qt::Key_Left, "previous", [=] { return framesOn(-1); })));
    row->addWidget(buttonFor(m_play));
    row->addWidget(
        buttonFor(addJump("nextFrame", tr("Next Frame"), Qt::Key_Right, "next", [=] { return framesOn(1); })));
    row->addWidget(buttonFor(
        addJump("toEnd", tr("To The End"), Qt::Key_End, "to-end", [this] { return m_preview.playhead().whole().to; })));
    row->addWidget(buttonFor(m_loop));
    addJump("previousKey", tr("Previous Key Or Event"), Qt::Key_Comma, {}, [this] { return selectMarkBeside(false); });
    addJump("nextKey", tr("Next Key Or Event"), Qt::Key_Period, {}, [this] { return selectMarkBeside(true); });

    // A fixed width, so that the running time lays nothing out again.
    m_time->setObjectName("time");
    m_time->setFixedWidth(m_time->fontMetrics().horizontalAdvance(tr("%1 s   frame %2").arg("000.00", "00000")));
    row->addSpacing(2 * theme::grid);
    row->addWidget(m_time);

    m_stages->setObjectName("stage");
    m_stages->setToolTip(tr("The fight that the open asset is shown in"));
    m_stages->setFixedWidth(36 * theme::grid);
    row->addWidget(m_stages);
    row->addWidget(buttonFor(m_wayInAndOut));
    connect(m_stages, &QComboBox::activated, this, [this] { m_preview.setStage(m_stages->currentData().toString()); });
    connect(&document, &Document::settled, this, &Transport::listStages);
    connect(&document, &Document::assetOpened, this, &Transport::listStages);
    connect(&preview, &Preview::subjectChanged, this, &Transport::listStages);
    connect(&preview, &Preview::changed, this, &Transport::showTime);
    listStages();
    showTime();
}

void Transport::addActionsTo(QMenu& menu) const {
    menu.addActions({m_play, m_wayInAndOut});
    menu.addActions(m_shuttle);
    menu.addSeparator();
    menu.addActions({m_mute, m_loop});
    menu.addActions(m_range);
    menu.addSeparator();
    menu.addActions(m_jumps);
}

QAction* Transport::addJump(const char* name, const QString& text, Qt::Key key, const QString& iconName,
                            const std::function<double()>& time) {
    QAction* action = makeAction(this, name, text, {key}, iconName);
    connect(action, &QAction::triggered, this, [this, time] {
        m_preview.setPlaying(false);
        m_preview.seek(time());
    });
    m_jumps.append(action);
    return action;
}

void Transport::addSpeaker() {
    auto* speaker = new Speaker(m_preview, this);
    m_mute = makeAction(this, "mute", tr("Mute"), {Qt::CTRL | Qt::Key_M});
    m_mute->setCheckable(true);
    connect(m_mute, &QAction::toggled, speaker, &Speaker::setMuted);
    connect(speaker, &Speaker::foundNoDevice, &m_document, &Document::remarked);
}

void Transport::addShuttle() {
    m_shuttle = {makeAction(this, "shuttleBack", tr("Backwards, Or Faster"), {Qt::Key_J}),
                 makeAction(this, "shuttleStop", tr("Stop"), {Qt::Key_K}),
                 makeAction(this, "shuttleOn", tr("Forwards, Or Faster"), {Qt::Key_L})};
    for (int direction = -1; direction <= 1; ++direction) {
        connect(m_shuttle[direction + 1], &QAction::triggered, this,
                [this, direction] { m_preview.shuttle(direction); });
    }
}

void Transport::addRange() {
    m_range = {makeAction(this, "rangeStart", tr("Start The Loop Here"), {Qt::Key_BracketLeft}),
               makeAction(this, "rangeEnd", tr("End The Loop Here"), {Qt::Key_BracketRight}),
               makeAction(this, "rangeClear", tr("Loop The Whole"), {Qt::Key_Backslash})};
    for (const bool isStart : {true, false}) {
        connect(m_range[isStart ? 0 : 1], &QAction::triggered, this, [this, isStart] {
            m_preview.playhead().setRangeEnd(isStart, m_preview.nearestFrame(m_preview.time()));
        });
    }
    connect(m_range.back(), &QAction::triggered, this, [this] { m_preview.playhead().setRange(std::nullopt); });
}

/// Selects the nearest key, or in a fight the nearest event, on one side of the playhead, and returns its time.
double Transport::selectMarkBeside(bool after) {
    const Shot* shot = m_document.assetAs<Shot>();
    std::vector<double> marks;
    if (shot) {
        for (std::size_t key = 0; key < shot->keys.size(); ++key) {
            // Of the two at a cut, it is the incoming key that is on screen.
            marks.push_back(isBeforeCut(*shot, key) ? HUGE_VAL : shot->keys[key].time);
        }
    } else {
        for (const FightEvent& event : m_preview.take().fight().events) {
            marks.push_back(m_preview.take().timeOfFightTime(event.time));
        }
    }
    const double now = m_preview.time();
    const double halfFrame = 0.5 / m_preview.rulerRate();
    const auto away = [&](double mark) {
        return (after ? mark - now : now - mark) > halfFrame ? std::abs(mark - now) : INFINITY;
    };
    const auto nearest = std::ranges::min_element(marks, {}, away);
    if (nearest == marks.end() || std::isinf(away(*nearest))) {
        return now;
    }
    const Rows row{static_cast<std::size_t>(nearest - marks.begin())};
    if (shot) {
        m_document.select({row});
    } else {
        m_document.selectRows(eventsPointer, row);
    }
    return *nearest;
}

void Transport::listStages() {
    const Library& library = m_document.library();
    m_stages->clear();
    for (const QString& path : pathsOf(library, AssetKind::Fight)) {
        m_stages->addItem(iconOf(AssetKind::Fight), displayName(path, *library.at(path)), path);
    }
    m_stages->addItem(iconOf(AssetKind::Fight), tr("Default stage"), QString());
    m_stages->setPlaceholderText(m_preview.visit() ? m_preview.visit()->name : QString());
    m_stages->setCurrentIndex(m_preview.visit() ? -1 : m_stages->findData(m_preview.stage()));
    m_stages->setEnabled(m_document.asset() && !m_document.assetAs<Fight>());
}

void Transport::showTime() {
    const double time = m_preview.time();
    m_play->setChecked(m_preview.isPlaying());
    m_wayInAndOut->setEnabled(m_document.assetAs<Shot>() != nullptr);
    m_wayInAndOut->setChecked(m_preview.trial().showsFight);
    m_range.back()->setEnabled(m_preview.playhead().range().has_value());
    m_time->setText(
        tr("%1 s   frame %2").arg(locale().toString(time, 'f', 2)).arg(std::lround(time * m_preview.rulerRate())));
}

} // namespace twoshot
