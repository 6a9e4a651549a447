// The timeline's lanes of an open fight, or of the one beneath an open shot.

#include "core/editing/fight/fight_stage.h"
#include "core/fight/figures/appearance.h"
#include "core/fight/replay/paths.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/timeline/timeline.h"

#include <QLocale>
#include <QMenu>
#include <QMouseEvent>

namespace twoshot {
namespace {

QString menuText(const std::string& name) {
    return QString::fromStdString(name).replace('&', "&&");
}

} // namespace

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete && m_picked) {
        removePicked();
    } else {
        TimeView::keyPressEvent(event);
    }
}

const Fight* Timeline::editedFight() const {
    const bool isEditable = !preview().isLive() && !preview().visit() && (shot() || document().assetAs<Fight>());
    return isEditable ? assetAt<Fight>(document().library(), preview().stage()).get() : nullptr;
}

std::optional<Timeline::FightGrip> Timeline::fightGripAt(const QPointF& point) const {
    constexpr double edgeReach = 4;
    const Fight* fight = editedFight();
    if (!fight || (shot() && !lanes().actorAt(point))) {
        return std::nullopt;
    }
    const Take& take = preview().take();
    const Lanes rows = lanes();
    std::optional<FightGrip> nearest;
    double least = edgeReach + 2;
    for (const TimedItem& item : timedItemsOf(*fight, take.staging())) {
        const double before = axis().xOf(take.timeOfFightTime(item.times.from)) - point.x();
        const double beyond = point.x() - axis().xOf(take.timeOfFightTime(item.times.to));
        if (const double away = std::max({before, beyond, 0.0});
            away <= least && rows.rectOf(item, *fight).contains(point)) {
            // Of points at one time, the selected actor's is taken.
            least = away - (item.kind == Timed::PathPoint && document().shownRow("/actors") == item.actor ? 0.5 : 0);
            nearest = {item, item.canBeStretched() && beyond > -edgeReach && before < 0};
        }
    }
    return nearest;
}

bool Timeline::isSelected(const TimedItem& item) const {
    const bool isOfActor = item.kind < Timed::Action || document().shownRow("/actors") == item.actor;
    return document().assetAs<Fight>() && isOfActor && document().shownRow(item.list()) == item.row;
}

void Timeline::select(const TimedItem& item) {
    if (shot()) {
        return;
    }
    m_picked = item.list();
    document().selectRows(selectionOf(item));
}

TimeView::Drag Timeline::movingInFight(const FightGrip& grip, const QMouseEvent& press) {
    const auto move = [=, this, pressed = press.position()](const QMouseEvent& event) {
        const auto& fight = std::get<Fight>(*document().gestureStartOf(preview().stage()));
        const double held = grip.isEnd ? grip.item.times.to : grip.item.times.from;
        const double travel = axis().timeAt(event.position().x()) - axis().timeAt(pressed.x());
        // Beneath a shot it moves by whole frames, so that it keeps its place among the shot's.
        const double time =
            std::clamp(shot() ? held + preview().nearestFrame(travel) : preview().nearestFrame(held + travel), 0.0,
                       fight.duration);
        offer(grip.isEnd ? withItemEnding(fight, grip.item, time) : withItemAt(fight, grip.item, time),
              {event.position().x(), pressed.y()},
              shot() ? tr("%1 frames").arg(frameAt(*shot(), time - held))
                     : tr("%1 s").arg(locale().toString(time, 'f', 2)),
              preview().stage());
    };
    return {grip.isEnd ? tr("Change How Long It Lasts") : tr("Move On The Timeline"), move,
            [this, time = preview().take().timeOfFightTime(grip.item.times.from)] { preview().seek(time); }};
}

/// Shows what is there in the panel, or else adds something.
void Timeline::openInFightAt(const QPointF& point) {
    if (const std::optional<FightGrip> grip = fightGripAt(point)) {
        document().showSettingsOf(grip->item.list());
    } else if (lanes()[Lane::Paired].contains(point)) {
        const double time = preview().take().fightTime(std::max(preview().nearestFrame(axis().timeAt(point.x())), 0.0));
        add(tr("Add A Paired Action"),
            addRow(*document().asset(), pairedActionsPointer, std::nullopt, {.playhead = time}));
    } else {
        offerToAddAt(point);
    }
}

void Timeline::offerToAddAt(const QPointF& point) {
    const Fight& fight = *document().assetAs<Fight>();
    EditContext context = document().editContext();
    context.playhead = preview().take().fightTime(
        point.x() < namesWidth ? preview().time() : std::max(preview().nearestFrame(axis().timeAt(point.x())), 0.0));
    QMenu menu(this);
    // Another program may change the fight while the menu is open.
    connect(&document(), &Document::changed, &menu, &QMenu::close);
    if (const std::optional<FightGrip> grip = fightGripAt(point)) {
        select(grip->item);
        addItemsOffers(menu, grip->item);
    }
    const std::array groups{std::pair(EventKind::ToggleLock, tr("Add A Lock Event")),
                            std::pair(EventKind::PlayShot, tr("Add A Shot Or Time Event")),
                            std::pair(EventKind::AddTag, tr("Add A Rig Event"))};
    QMenu* group = nullptr;
    for (auto index = 0U; index <= static_cast<unsigned>(EventKind::Zoom); ++index) {
        const auto kind = static_cast<EventKind>(index);
        const auto starts = std::ranges::find(groups, kind, &std::pair<EventKind, QString>::first);
        group = starts == groups.end() ? group : menu.addMenu(starts->second);
        group->addAction(translated(labelOf(kind)), this,
                         [=, this] { add(tr("Add An Event"), addEvent(*document().assetAs<Fight>(), kind, context)); });
    }
    menu.addAction(tr("Add A Paired Action"), this, [=, this] {
        add(tr("Add A Paired Action"), addRow(*document().asset(), pairedActionsPointer, std::nullopt, context));
    });
    menu.addSeparator();
    for (std::size_t actor = 0; actor < fight.actors.size(); ++actor) {
        addActorsOffers(*menu.addMenu(tr("Add For %1").arg(menuText(fight.actors[actor].id))), actor, context.playhead);
    }
    menu.exec(mapToGlobal(point.toPoint()));
}

void Timeline::offerForActorAt(const QPointF& point) {
    QMenu menu(this);
    connect(&document(), &Document::changed, &menu, &QMenu::close);
    if (const std::optional<FightGrip> grip = fightGripAt(point)) {
        addItemsOffers(menu, grip->item);
    }
    addActorsOffers(menu, lanes().actorAt(point).value_or(0),
                    std::max(preview().take().fightTime(preview().nearestFrame(axis().timeAt(point.x()))), 0.0));
    menu.exec(mapToGlobal(point.toPoint()));
}

void Timeline::addItemsOffers(QMenu& menu, const TimedItem& item) {
    if (item.kind == Timed::Clip) {
        QAction* holds = menu.addAction(tr("Hold Its Last Pose"), this, [this, item](bool isOn) {
            document().applyTo(
                preview().stage(), tr("Hold Its Last Pose"),
                setSetting(*editedFight(), childPointer(item.list(), item.row) + "/holdsLastPose", isOn));
        });
        holds->setCheckable(true);
        holds->setChecked(editedFight()->actors[item.actor].clips[item.row].holdsLastPose);
    }
    menu.addAction(tr("Delete"), this, [this, item] {
        m_picked.reset();
        document().applyTo(preview().stage(), tr("Delete From The Timeline"),
                           removeRow(*editedFight(), item.list(), item.row));
    });
    menu.addSeparator();
}

void Timeline::addActorsOffers(QMenu& menu, std::size_t actor, double time) {
    if (!shot()) {
        menu.addAction(tr("Path Point"), this, [=, this] {
            const Fight& fight = *editedFight();
            add(tr("Add A Path Point"),
                addToStage(fight, FightPart::PathPoint, groundPoseAt(fight.actors[actor], time).position, actor, time));
        });
        menu.addSeparator();
    }
    for (const ActionKind kind : {ActionKind::Strike, ActionKind::Roll, ActionKind::Stagger, ActionKind::Fall}) {
        menu.addAction(translated(labelOf(kind)), this,
                       [=, this] { add(tr("Add An Action"), twoshot::addAction(*editedFight(), actor, kind, time)); });
    }
    const Staging& staging = preview().take().staging();
    menu.addSeparator();
    for (const std::string& name : Appearance(editedFight()->actors[actor], staging).clipNames()) {
        menu.addAction(menuText(name), this, [this, actor, time, name] {
            add(tr("Add A Clip"), addClip(*editedFight(), actor, name, time));
        });
    }
}

/// The list that it went into is the last that the edit selects.
void Timeline::add(const QString& stepName, Edit edit) {
    const std::string list = edit.selection.empty() ? "" : edit.selection.rbegin()->first;
    if (document().applyTo(preview().stage(), stepName, std::move(edit)) && !shot()) {
        m_picked = list;
        document().reveal(document().path(), list);
        setFocus();
    }
}

void Timeline::removePicked() {
    const std::string list = std::exchange(m_picked, std::nullopt).value_or("");
    if (const std::optional<std::size_t> row = document().shownRow(list)) {
        document().apply(tr("Delete From The Timeline"), removeRow(*document().asset(), list, *row));
    }
}

} // namespace twoshot
