#include "widgets/timeline/transport.h"

#include "widgets/controls/small_parts.h"
#include "widgets/document/preview.h"
#include "widgets/look/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace twoshot {

Transport::Transport(Document& document, Preview& preview, QWidget* tools, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview),
      m_play(makeAction(this, "play", tr("Play"), {Qt::Key_Space}, "play")),
      m_loop(makeAction(this, "loop", tr("Loop"), {}, "loop")), m_time(plainLabel({})),
      m_stages(makeComboBox(tr("Preview in"))) {
    m_play->setCheckable(true);
    connect(m_play, &QAction::triggered, &preview, &Preview::setPlaying);
    connect(m_play, &QAction::toggled, this,
            [this](bool isPlaying) { m_play->setIcon(icon(isPlaying ? "pause" : "play")); });
    m_loop->setCheckable(true);
    m_loop->setChecked(preview.loops());
    connect(m_loop, &QAction::toggled, &preview, &Preview::setLoops);

    QBoxLayout* row = rowLayout(this, 2, {0, 2, 2 * theme::grid, theme::grid});
    keepRoomWhenHidden(*tools);
    row->addWidget(tools);
    row->addSpacing(4 * theme::grid);
    const auto framesOn = [this](int frames) { return m_preview.time() + frames / m_preview.rulerRate(); };
    row->addWidget(buttonFor(addJump("toStart", tr("To The Start"), Qt::Key_Home, "to-start", [] { return 0.0; })));
    row->addWidget(buttonFor(
        addJump("previousFrame", tr("Previous Frame"), Qt::Key_Left, "previous", [=] { return framesOn(-1); })));
    row->addWidget(buttonFor(m_play));
    row->addWidget(
        buttonFor(addJump("nextFrame", tr("Next Frame"), Qt::Key_Right, "next", [=] { return framesOn(1); })));
    row->addWidget(buttonFor(
        addJump("toEnd", tr("To The End"), Qt::Key_End, "to-end", [this] { return m_preview.take().duration(); })));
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
    connect(m_stages, &QComboBox::activated, this, [this] { m_preview.setStage(m_stages->currentData().toString()); });
    connect(&document, &Document::settled, this, &Transport::listStages);
    connect(&document, &Document::assetOpened, this, &Transport::listStages);
    connect(&preview, &Preview::changed, this, &Transport::showTime);
    listStages();
    showTime();
}

void Transport::addActionsTo(QMenu& menu) const {
    menu.addActions({m_play, m_loop});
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

/// Selects the nearest key, or in a fight the nearest event, on one side of the playhead, and gives its time.
double Transport::selectMarkBeside(bool after) {
    std::vector<double> marks;
    if (const Shot* shot = m_document.assetAs<Shot>()) {
        std::ranges::transform(shot->keys, std::back_inserter(marks), &ShotKey::time);
    } else {
        std::ranges::transform(m_preview.take().fight().events, std::back_inserter(marks), &FightEvent::time);
    }
    const double now = m_preview.time();
    const double halfAFrame = 0.5 / m_preview.rulerRate();
    const auto away = [&](double mark) {
        return (after ? mark - now : now - mark) > halfAFrame ? std::abs(mark - now) : INFINITY;
    };
    const auto nearest = std::ranges::min_element(marks, {}, away);
    if (nearest == marks.end() || std::isinf(away(*nearest))) {
        return now;
    }
    m_document.selectRows(m_document.assetAs<Shot>() ? keysPointer : eventsPointer,
                          {static_cast<std::size_t>(nearest - marks.begin())});
    return *nearest;
}

void Transport::listStages() {
    const Library& library = m_document.library();
    m_stages->clear();
    for (const QString& path : pathsOf(library, AssetKind::Fight)) {
        m_stages->addItem(iconOf(AssetKind::Fight), displayName(path, *library.at(path)), path);
    }
    m_stages->addItem(iconOf(AssetKind::Fight), tr("Default stage"), QString());
    m_stages->setCurrentIndex(m_stages->findData(m_preview.stage()));
    m_stages->setEnabled(m_document.asset() && !m_document.assetAs<Fight>());
}

void Transport::showTime() {
    const double time = m_preview.time();
    m_play->setChecked(m_preview.isPlaying());
    m_time->setText(
        tr("%1 s   frame %2").arg(locale().toString(time, 'f', 2)).arg(std::lround(time * m_preview.rulerRate())));
}

} // namespace twoshot
