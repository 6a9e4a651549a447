#include "widgets/timeline/curve_editor.h"

#include "core/base/numbers.h"
#include "core/editing/settings/number_entry.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/timeline/channel_list.h"
#include "widgets/timeline/key_actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace twoshot {
namespace {

constexpr double curveReach = 7;
constexpr std::array sides{Side::Arrive, Side::Leave};

QString quantityOf(Channel channel, double value) {
    const Unit unit = settingOf(channel).unit;
    return QString::fromStdString(withUnit(roundedText(value, shownDecimalsOf(unit)), unit));
}

} // namespace

CurveEditor::CurveEditor(Document& document, Preview& preview, KeyActions& keyActions, TimeAxis& axis, QWidget* parent)
    : TimeView(document, preview, keyActions, axis, parent), m_legend(new QWidget(this)), m_channels(new ChannelList),
      m_normalised(makeAction(this, "normalised", tr("Normalised: Every Curve Fills The Height"), {}, "normalised")),
      m_speed(makeAction(this, "speedCurve", tr("The Camera's Speed"), {}, "speed")) {
    setAccessibleName(tr("Curves"));
    QBoxLayout* switches = rowLayout(nullptr, 2, {theme::grid, 0, 0, 0});
    for (QAction* action : {m_normalised, m_speed}) {
        action->setCheckable(true);
        action->setChecked(true);
        switches->addWidget(buttonFor(action));
    }
    switches->addStretch();
    QBoxLayout* column = columnLayout(m_legend, 2);
    column->addLayout(switches);
    column->addWidget(m_channels, 1);

    const auto showAfresh = [this] {
        m_fitsValues = true;
        refitValues();
    };
    connect(m_normalised, &QAction::toggled, this, showAfresh);
    connect(m_channels, &QListWidget::itemSelectionChanged, this, showAfresh);
    connect(m_speed, &QAction::toggled, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::settled, this, &CurveEditor::follow);
    connect(&document, &Document::assetOpened, this, &CurveEditor::follow);
}

void CurveEditor::fit() {
    m_fitsValues = true;
    TimeView::fit();
    follow();
}

void CurveEditor::paintTracks(QPainter& painter) {
    if (!shot()) {
        painter.setPen(theme::quietText);
        painter.setFont(font());
        painter.drawText(tracksRect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Open a Camera Shot to shape its curves."));
        return;
    }
    const CurveLayout layout = curves();
    const CurvePainter brush(painter, layout, tracksRect());
    const std::vector<ShownKey> keys = shownKeys();
    const std::optional<Channel> lit = litChannel();
    brush.grid();
    if (m_speed->isChecked()) {
        brush.speed(preview().take(), preview().time());
    }
    std::vector<Channel> shown = m_channels->shown();
    std::ranges::stable_partition(shown, [lit](Channel channel) { return channel != lit; });
    for (const Channel channel : shown) {
        brush.curve(channel, channel == lit);
    }
    for (const ShownKey& key : keys) {
        if (lit && key.isSelected) {
            brush.handles(*lit, key.index);
        }
    }
    for (const Channel channel : shown) {
        brush.keys(channel, keys, channel == lit);
    }
}

std::optional<TimeView::Drag> CurveEditor::press(const QMouseEvent& event) {
    if (!shot() || event.position().x() < namesWidth) {
        return std::nullopt;
    }
    const std::optional<Point> point = pointAt(event.position());
    if (!point) {
        return boxSelecting(event, [this](const QRectF& box) { return picksIn(box); });
    }
    if (point->side) {
        return turning(*point, *point->side);
    }
    m_lit = point->channel;
    update();
    return pick(Track::Keys, point->key, event) ? std::optional(moving(*point, event)) : std::nullopt;
}

Qt::CursorShape CurveEditor::cursorAt(const QPointF& point) const {
    return shot() && pointAt(point) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void CurveEditor::panUpwards(double pixels) {
    m_values.pan(pixels);
    m_fitsValues = m_fitsValues && pixels == 0;
}

void CurveEditor::showEvent(QShowEvent* event) {
    TimeView::showEvent(event);
    follow();
}

void CurveEditor::resizeEvent(QResizeEvent* event) {
    TimeView::resizeEvent(event);
    m_legend->setGeometry(0, 0, namesWidth, height());
    m_values.setRoom(tracksRect().adjusted(0, 5 * theme::grid, 0, -4 * theme::grid));
}

void CurveEditor::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        TimeView::wheelEvent(event);
        return;
    }
    m_values.zoom(std::pow(0.85, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
                  event->position().y());
    m_fitsValues = false;
    update();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (shot() && event->button() == Qt::LeftButton && tracksRect().contains(event->position()) &&
        !pointAt(event->position())) {
        keyActions().add(Track::Keys, axis().timeAt(event->position().x()));
    } else {
        mousePressEvent(event);
    }
}

void CurveEditor::contextMenuEvent(QContextMenuEvent* event) {
    if (!shot() || isDragging()) {
        return;
    }
    if (const std::optional<Point> point = pointAt(event->pos());
        point && std::ranges::count(document().picks().keys, point->key) == 0) {
        pickAlone(Track::Keys, point->key);
    }
    QMenu menu(this);
    keyActions().addActionsTo(menu);
    menu.exec(event->globalPos());
}

void CurveEditor::follow() {
    m_legend->setVisible(shot() != nullptr);
    if (shot() && isVisible()) {
        m_fitsValues = m_channels->listThoseOf(*shot()) || m_fitsValues;
        refitValues();
    }
}

void CurveEditor::refitValues() {
    if (shot() && m_fitsValues) {
        m_values.fit(*shot(), m_channels->shown(), m_normalised->isChecked());
    }
    update();
}

std::vector<ShownKey> CurveEditor::shownKeys() const {
    return keysToShow(*shot(), document().picks().keys, axis().inView(), curveReach / axis().pixelsPerSecond());
}

std::optional<Channel> CurveEditor::litChannel() const {
    const std::vector<Channel> shown = m_channels->shown();
    if (shown.size() == 1) {
        return shown.front();
    }
    return m_lit && std::ranges::count(shown, *m_lit) > 0 ? m_lit : std::nullopt;
}

std::optional<CurveEditor::Point> CurveEditor::pointAt(const QPointF& place) const {
    const CurveLayout layout = curves();
    const std::optional<Channel> lit = litChannel();
    const std::vector<Channel> shown = m_channels->shown();
    std::optional<Point> nearest;
    double least = curveReach;
    const auto consider = [&](const Point& point, const std::optional<QPointF>& at) {
        // Where curves meet, the one that is lit is meant.
        const double away = at ? QLineF(*at, place).length() - (point.channel == lit ? 1 : 0) : curveReach;
        if (away < least) {
            least = away;
            nearest = point;
        }
    };
    for (const auto& [key, isSelected] : shownKeys()) {
        for (const Channel channel : shown) {
            consider({key, channel},
                     valueOf(shot()->keys[key], channel) ? std::optional(layout.pointOf(key, channel)) : std::nullopt);
        }
        for (const Side side : lit&& isSelected ? std::span(sides) : std::span<const Side>()) {
            consider({key, *lit, side}, layout.handleOf(key, *lit, side));
        }
    }
    return nearest;
}

TimeView::Drag CurveEditor::moving(const Point& held, const QMouseEvent& press) {
    const Picks picks{document().picks().keys};
    const double start = shot()->keys[held.key].time;
    const double value = *valueOf(shot()->keys[held.key], held.channel);
    const auto move = [=, this, pressed = press.position(),
                       at = curves().pointOf(held.key, held.channel)](const QMouseEvent& event) {
        QPointF travel = event.position() - pressed;
        if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            (std::abs(travel.x()) > std::abs(travel.y()) ? travel.ry() : travel.rx()) = 0;
        }
        // The first key stays at the start, and any other stays on its frame until it is clearly pulled off.
        const bool keepsTime = held.key == 0 || std::abs(travel.x()) < theme::grid;
        const double time =
            keepsTime ? start : snapped(std::max(axis().timeAt(at.x() + travel.x()), 0.0), event, false, picks);
        const double amount = travel.y() == 0 ? 0 : m_values.valueAt(held.channel, at.y() + travel.y()) - value;
        const Shot raised = offsetChannel(shotAtStart(), picks.keys, held.channel, amount).shot;
        const double reached = *valueOf(raised.keys[held.key], held.channel);
        offer(movePicks(raised, picks, time - start), {axis().xOf(time), m_values.yOf(held.channel, reached)},
              tr("%1 %2, frame %3")
                  .arg(translated(labelOf(held.channel)), quantityOf(held.channel, reached))
                  .arg(frameAt(raised, time)));
    };
    const auto click = [this, held, adds = addsToSelection(press)] {
        if (!adds) {
            pickAlone(Track::Keys, held.key);
        }
    };
    return {tr("Move Keys"), move, click};
}

TimeView::Drag CurveEditor::turning(const Point& held, Side side) {
    const auto move = [this, held, side, picks = document().picks(),
                       at = curves().pointOf(held.key, held.channel)](const QMouseEvent& event) {
        // A handle cannot be pulled past upright.
        const double outwards = side == Side::Leave ? 1 : -1;
        const double across = outwards * std::max(outwards * (event.position().x() - at.x()), 2.0);
        const double rise =
            m_values.valueAt(held.channel, event.position().y()) - m_values.valueAt(held.channel, at.y());
        const double slope =
            event.modifiers().testFlag(Qt::ShiftModifier) ? 0 : rise / across * axis().pixelsPerSecond();
        const bool breaks = event.modifiers().testFlag(Qt::AltModifier);
        ShotEdit edit =
            setSlope(breaks ? setTangentMode(shotAtStart(), {held.key}, TangentMode::Broken).shot : shotAtStart(),
                     held.key, held.channel, side, slope);
        edit.selected = picks;
        offer(std::move(edit), event.position(), tr("%1 a second").arg(quantityOf(held.channel, slope)));
    };
    return {tr("Turn A Tangent"), move};
}

Picks CurveEditor::picksIn(const QRectF& box) const {
    const CurveLayout layout = curves();
    const std::vector<Channel> shown = m_channels->shown();
    Picks picks{picksWithin(*shot(), {axis().timeAt(box.left()), axis().timeAt(box.right())}).keys};
    std::erase_if(picks.keys, [&](std::size_t key) {
        return std::ranges::none_of(shown, [&](Channel channel) {
            return valueOf(shot()->keys[key], channel) && box.contains(layout.pointOf(key, channel));
        });
    });
    return picks;
}

} // namespace twoshot
