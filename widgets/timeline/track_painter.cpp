#include "widgets/timeline/track_painter.h"

#include "core/fight/figures/body_pose.h"
#include "io/project/problem.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {

void TrackPainter::names(const Fight& fight) const {
    const bool hasAShot = m_lanes[Lane::Markers].height() > 0;
    const std::array<QString, laneCount> words{QString(),       tr("Blocks"),    hasAShot ? tr("Keys") : tr("Camera"),
                                               tr("Placement"), tr("Aim"),       tr("Lens"),
                                               tr("Focus"),     tr("Lens Keys"), tr("Focus Keys"),
                                               tr("Roll Keys"), tr("Letterbox"), tr("Fade"),
                                               tr("Markers"),   tr("Shake"),     tr("Time Scale"),
                                               tr("Sound"),     tr("Events"),    tr("Paired"),
                                               QString(),       tr("Paths")};
    const double indent = hasAShot ? 22 : 10;
    for (std::size_t i = 1; i < laneCount; ++i) {
        const auto lane = static_cast<Lane>(i);
        const bool isGroup = lane >= Lane::Placement && lane <= Lane::Focus;
        name(m_lanes[lane], words[i], indent + (isGroup ? 8 : 0),
             isGroup || lane == Lane::Events || lane == Lane::Paired ? theme::quietText : theme::text);
    }
    for (std::size_t actor = 0; actor < std::min(fight.actors.size(), Lanes::maxActorRows); ++actor) {
        const bool isShared = actor + 1 == Lanes::maxActorRows && fight.actors.size() > Lanes::maxActorRows;
        const std::string& id = fight.actors[actor].id;
        name(m_lanes.rowOfActor(actor), isShared ? tr("Others") : QString::fromStdString(id), indent,
             id == playerId ? theme::player : theme::target);
    }
}

void TrackPainter::name(const QRectF& row, const QString& words, double indent, const QColor& colour) const {
    if (row.height() == 0) {
        return;
    }
    const QFont usual = m_painter.font();
    const QRectF place(indent, row.top(), row.left() - indent - 2, row.height() - 1);
    QFont font = usual;
    font.setPixelSize(std::clamp(static_cast<int>(row.height()) - 3, 1, QFontInfo(usual).pixelSize()));
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(place, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(place.width())));
    m_painter.setFont(usual);
}

void TrackPainter::dividers(std::size_t actors) const {
    const auto beneath = [this](const QRectF& row, const QColor& colour) {
        m_painter.fillRect(QRectF(row.left(), row.bottom() - 1, row.width(), 1), colour);
    };
    for (auto lane = static_cast<std::size_t>(Lane::Focus); lane < laneCount; ++lane) {
        beneath(m_lanes[static_cast<Lane>(lane)], theme::well);
    }
    for (std::size_t actor = 1; actor < std::min(actors, Lanes::maxActorRows); ++actor) {
        beneath(m_lanes.rowOfActor(actor - 1), theme::well);
    }
    if (m_lanes[Lane::Markers].height() > 0) {
        beneath(m_lanes[Lane::Sounds], theme::outline);
    }
}

void TrackPainter::cameraOwners(const TakeOverview& overview) const {
    const std::array labels{tr("Rig"),        tr("Locking on"), tr("Locked"),
                            tr("Letting go"), tr("Shot"),       tr("Another view")};
    const QColor moving = theme::faded(theme::accentFill, 0.55);
    const std::array fills{theme::hovered,
                           moving,
                           theme::accentFill,
                           moving,
                           theme::outline.lighter(120),
                           theme::faded(theme::player, 0.24)};
    const auto widthOf = [this](const QString& text) { return m_painter.fontMetrics().horizontalAdvance(text); };
    std::vector<QRectF> labelled;
    for (const auto& [from, to, cameraOwner] : overview.cameraOwners) {
        const auto index = static_cast<std::size_t>(cameraOwner);
        const QRectF place = span(Lane::Camera, from, to);
        bar(place, fills[index], labels[index]);
        labelled.emplace_back(place.topLeft(), QSizeF(widthOf(labels[index]) + 3 * theme::grid, place.height()));
    }
    for (const Stretch& limitedSpans : overview.limitedSpans) {
        const QRectF place = span(Lane::Camera, limitedSpans.from, limitedSpans.to);
        m_painter.fillRect(place.adjusted(0, place.height() - 3, 0, 0), theme::caution);
        m_painter.setPen(theme::caution);
        const QRectF words = place.adjusted(place.width() - widthOf(tr("gives")), 0, 0, 0);
        if (words.left() > place.left() &&
            std::ranges::none_of(labelled, [&](const QRectF& label) { return label.intersects(words); })) {
            m_painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter, tr("gives"));
        }
    }
}

void TrackPainter::fight(const Take& take, const Fight& fight,
                         const std::function<bool(const TimedItem&)>& isSelected) const {
    std::vector<Flag> events;
    std::vector<QRectF> clipsLabelled;
    const auto placeOf = [&](const TimedItem& item) {
        return span(m_lanes.rectOf(item, fight), take.timeOfFightTime(item.times.from),
                    take.timeOfFightTime(item.times.to));
    };
    const std::vector<TimedItem> items = timedItemsOf(fight, take.staging());
    // A clip plays over an action, so it is the clip's name that shows.
    std::vector<QRectF> actionsLabelled;
    std::vector<TimedItem> clips = items;
    std::erase_if(clips, [](const TimedItem& item) { return item.kind != Timed::Clip; });
    std::ranges::transform(clips, std::back_inserter(actionsLabelled), placeOf);
    for (const TimedItem& item : items) {
        const QRectF place = placeOf(item);
        if (item.kind == Timed::Event) {
            // A recorded take steers on every frame, which would bury its other events.
            const FightEvent& event = fight.events[item.row];
            if (event.kind == EventKind::Stick && !isSelected(item) && fight.events.size() > crowdOfEvents) {
                m_painter.fillRect(QRectF(place.left(), place.bottom() - 2, 1.5, 3), theme::disabledText);
            } else {
                events.push_back({take.timeOfFightTime(event.time), labelFor(event), isSelected(item)});
            }
        } else if (item.kind == Timed::PairedAction) {
            const PairedAction& action = fight.pairedActions[item.row];
            const QString name = action.name.empty() ? tr("Paired action") : QString::fromStdString(action.name);
            const QString whole = (QStringList(name) + hooksOf(action)).join("  ·  ");
            const bool hasRoom = m_painter.fontMetrics().horizontalAdvance(whole) < place.width() - theme::grid;
            bar(place, isSelected(item) ? theme::accentFill.lighter(125) : theme::outline, hasRoom ? whole : name);
        } else if (item.kind == Timed::PathPoint) {
            pathPoint(place.left(), fight, item, isSelected(item));
        } else {
            actionBar(place, fight, item, isSelected(item), item.kind == Timed::Clip ? clipsLabelled : actionsLabelled);
        }
    }
    flags(Lane::Events, std::move(events));
}

void TrackPainter::pathPoint(double x, const Fight& fight, const TimedItem& item, bool isSelected) const {
    const QRectF row = m_lanes.rectOf(item, fight);
    if (row.height() > 0 && x >= row.left()) {
        const double radius = std::min(row.height() / 2 - 1, 5.0);
        m_painter.setPen(isSelected ? QPen(theme::visor, 1.5) : Qt::NoPen);
        m_painter.setBrush(fight.actors[item.actor].id == playerId ? theme::player : theme::target);
        m_painter.drawEllipse(QPointF(x, row.center().y()), radius, radius);
    }
}

/// In a row that actors share, a label says whose it is. It gives way to any that is there already.
void TrackPainter::actionBar(const QRectF& place, const Fight& fight, const TimedItem& item, bool isSelected,
                             std::vector<QRectF>& labelled) const {
    const FightActor& actor = fight.actors[item.actor];
    const QColor fill = theme::faded(actor.id == playerId ? theme::player : theme::target, isSelected ? 0.55 : 0.34);
    if (item.kind == Timed::Clip && actor.clips[item.row].holdsLastPose) {
        constexpr double tail = 40;
        m_painter.fillRect(QRectF(place.right(), place.center().y() - 1, tail, 2), fill);
    }
    if (std::ranges::any_of(labelled, [&](const QRectF& other) { return other.intersects(place); })) {
        bar(place, fill, {});
        return;
    }
    const QString name = item.kind == Timed::Clip ? QString::fromStdString(actor.clips[item.row].clip)
                                                  : translated(labelOf(actor.actions[item.row].kind));
    const QString whose = QString::fromStdString(actor.id) + ": " + name;
    const bool saysWhose = fight.actors.size() > Lanes::maxActorRows && item.actor + 1 >= Lanes::maxActorRows &&
                           m_painter.fontMetrics().horizontalAdvance(whose) < place.width() - theme::grid;
    bar(place, fill, saysWhose ? whose : name);
    labelled.push_back(place);
}

QStringList TrackPainter::hooksOf(const PairedAction& action) {
    QStringList hooks;
    for (const PairedRole& role : action.roles) {
        for (const auto& [isHooked, name] :
             {std::pair(!role.autoView.empty(), tr("auto view")), std::pair(!role.shot.path.empty(), tr("shot")),
              std::pair(changesAnything(role.layer), tr("layer"))}) {
            if (isHooked && !hooks.contains(name)) {
                hooks.append(name);
            }
        }
    }
    return hooks;
}

QString TrackPainter::labelFor(const FightEvent& event) {
    if (event.kind == EventKind::Marker && !event.name.empty()) {
        return QString::fromStdString(event.name);
    }
    const QString tag = QString::fromStdString(event.tag).section('.', -1);
    return namesTag(event) ? (event.kind == EventKind::AddTag ? "+" : "−") + tag : translated(labelOf(event.kind));
}

QRectF TrackPainter::span(const QRectF& row, double from, double to) const {
    const double inset = row.height() < 20 ? 1 : 3;
    return {QPointF(m_axis.shownXOf(from), row.top() + inset), QPointF(m_axis.shownXOf(to), row.bottom() - 1 - inset)};
}

void TrackPainter::bar(const QRectF& place, const QColor& fill, const QString& label) const {
    const QRectF& row = m_lanes[Lane::Camera];
    if (place.right() < row.left() || place.left() > row.right()) {
        return;
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(place.adjusted(0, 0, place.width() > 4 ? -1 : 2, 0), 3, 3);
    const QRectF room(QPointF(std::max(place.left(), row.left()) + theme::grid, place.top()), place.bottomRight());
    if (m_painter.fontMetrics().horizontalAdvance(label) < room.width()) {
        m_painter.setPen(theme::text);
        m_painter.drawText(room, Qt::AlignVCenter, label);
    }
}

void TrackPainter::flags(Lane lane, std::vector<Flag> all) const {
    // From the last to the first, so that each label knows how much room the next has left it.
    std::ranges::stable_sort(all, std::greater(), &Flag::time);
    double roomEnds = m_lanes[lane].right();
    for (const Flag& flag : all) {
        const QRectF place = span(lane, flag.time, flag.time);
        const QColor colour = flag.isSelected
                                  ? theme::accent
                                  : (lane == Lane::Markers && !flag.isBorrowed ? theme::text : theme::quietText);
        const double x = std::round(place.left());
        m_painter.fillRect(QRectF(x - 1, place.top(), 2, place.height()), colour);
        if (lane == Lane::Markers) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colour);
            m_painter.drawPolygon(QPolygonF({{-5, 0}, {5, 0}, {0, 7}}).translated(x, place.top()));
        }
        const QRectF room(QPointF(place.left() + 7, place.top()),
                          QPointF(std::exchange(roomEnds, place.left() - 5), place.bottom()));
        if (room.width() > 0 && place.left() >= m_lanes[lane].left()) {
            m_painter.setPen(colour);
            m_painter.drawText(
                room, Qt::AlignVCenter | Qt::TextSingleLine,
                m_painter.fontMetrics().elidedText(flag.label, Qt::ElideRight, static_cast<int>(room.width())));
        }
    }
}

} // namespace twoshot
