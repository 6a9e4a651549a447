// The timeline's lane of a shot's blocks.

#include "core/editing/shot/block_edits.h"
#include "widgets/timeline/key_actions.h"
#include "widgets/timeline/timeline.h"

#include <QMenu>
#include <QMouseEvent>

namespace twoshot {

std::optional<Timeline::Item> Timeline::blockGripAt(const QPointF& point) const {
    constexpr double cutReach = 5;
    if (!shot() || !lanes()[Lane::Blocks].contains(point)) {
        return std::nullopt;
    }
    const std::size_t block = blockAt(*shot(), axis().timeAt(point.x()));
    const Interval span = spanOf(*shot(), block);
    const double fromStart = point.x() - axis().xOf(span.from);
    const double toEnd = axis().xOf(span.to) - point.x();
    if (std::min(fromStart, toEnd) < -cutReach) {
        return std::nullopt;
    }
    if (std::min(fromStart, toEnd) > std::min(cutReach, (fromStart + toEnd) / 4)) {
        return Item{Track::Blocks, block};
    }
    return Item{Track::Blocks, block, fromStart < toEnd ? Part::Start : Part::End};
}

TimeView::Drag Timeline::draggingBlock(const Item& held, const QMouseEvent& press) {
    const std::size_t cut = held.row + (held.part == Part::End ? 1 : 0);
    const bool isBetweenBlocks = held.part != Part::Whole && cut > 0 && cut < shot()->blocks.size();
    const bool trims = press.modifiers().testFlag(Qt::ShiftModifier) || keyActions().ripples() || !isBetweenBlocks;
    const std::size_t block = trims ? held.row : cut;
    document().select(pickOf(Track::Blocks, block));
    Drag drag;
    if (held.part != Part::Whole) {
        drag = trims ? trimming(held, press) : rolling(cut, press);
    } else {
        drag = press.modifiers().testFlag(Qt::ControlModifier) ? slipping(block, press) : reordering(block);
    }
    drag.click = [this, block] { pickAlone(Track::Blocks, block); };
    return drag;
}

/// The seconds that a drag has moved a time by, once that has snapped.
std::function<double(const QMouseEvent&)> Timeline::travelOf(double time, const QMouseEvent& press,
                                                             const Picks& moving) const {
    return [=, this, grip = time - axis().timeAt(press.position().x())](const QMouseEvent& event) {
        return snapped(axis().timeAt(event.position().x()) + grip, event, false, moving) - time;
    };
}

TimeView::Drag Timeline::rolling(std::size_t cut, const QMouseEvent& press) {
    const double start = shot()->blocks[cut].time;
    const auto move = [=, this, travel = travelOf(start, press, pickOf(Track::Blocks, cut))](const QMouseEvent& event) {
        ShotEdit edit = rollCut(shotAtStart(), cut, start + travel(event), preview().scenes());
        const double time = edit.shot.blocks[cut].time;
        offer(std::move(edit), {axis().xOf(time), lanes()[Lane::Blocks].center().y()}, frameCaption(time));
        preview().seek(time);
    };
    return {tr("Move The Cut"), move};
}

TimeView::Drag Timeline::trimming(const Item& held, const QMouseEvent& press) {
    const Interval span = spanOf(*shot(), held.row);
    const Picks edges{.blocks = {held.row, held.row + 1}};
    const auto move = [=, this, travel = travelOf(held.part == Part::Start ? span.from : span.to, press, edges)](
                          const QMouseEvent& event) {
        ShotEdit edit = trimBlock(shotAtStart(), held.row, held.part == Part::Start ? Side::Arrive : Side::Leave,
                                  travel(event), keyActions().ripples(), preview().scenes());
        const Interval trimmed = spanOf(edit.shot, held.row);
        offer(std::move(edit), {event.position().x(), lanes()[Lane::Blocks].center().y()},
              tr("%1 frames long").arg(frameAt(*shot(), trimmed.to - trimmed.from)));
        preview().seek(held.part == Part::Start ? trimmed.from : trimmed.to - 1 / shot()->frameRate);
    };
    return {tr("Trim The Block"), move};
}

TimeView::Drag Timeline::slipping(std::size_t block, const QMouseEvent& press) {
    const auto move = [=, this, pressed = axis().timeAt(press.position().x())](const QMouseEvent& event) {
        const double seconds = snappedToFrame(shotAtStart(), axis().timeAt(event.position().x()) - pressed);
        offer(slipBlock(shotAtStart(), block, seconds, preview().scenes()),
              {event.position().x(), lanes()[Lane::Blocks].center().y()},
              tr("%1 frames").arg(frameAt(*shot(), seconds)));
        preview().seek(spanOf(*shot(), block).from);
    };
    return {tr("Slip The Block"), move};
}

TimeView::Drag Timeline::reordering(std::size_t block) {
    const auto move = [=, this](const QMouseEvent& event) {
        const std::size_t place = blockAt(shotAtStart(), axis().timeAt(event.position().x()));
        offer(reorderBlock(shotAtStart(), block, place, preview().scenes()), event.position());
    };
    return {tr("Reorder The Blocks"), move};
}

void Timeline::openBlock(std::size_t block) {
    if (const ShotBlock& opened = shot()->blocks[block]; playsAnotherShot(opened)) {
        document().openAsset(resolveReference(document().path(), opened.shot));
    } else {
        nameBlock(block);
    }
}

void Timeline::nameBlock(std::size_t block) {
    document().reveal(document().path(), childPointer(pointerOf(Track::Blocks), block) + "/name");
}

void Timeline::addBlocksOffers(QMenu& menu, std::size_t block) {
    connect(&document(), &Document::changed, &menu, &QMenu::close);
    if (playsAnotherShot(shot()->blocks[block])) {
        menu.addAction(tr("Open Its Shot"), this, [this, block] { openBlock(block); });
    }
    menu.addAction(tr("Rename The Block"), this, [this, block] { nameBlock(block); });
    menu.addAction(tr("Duplicate The Block"), this, [this, block] {
        document().apply(tr("Duplicate The Block"),
                         editOf(duplicateBlock(*shot(), block, keyActions().ripples(), preview().scenes())));
    });
    menu.addSeparator();
}

QString Timeline::tipOfBlock(const Item& item) const {
    if (item.part != Part::Whole) {
        return tr("Drag to move the cut. Shift-drag trims this side alone, and later blocks follow.");
    }
    return playsAnotherShot(shot()->blocks[item.row])
               ? tr("Drag to reorder, and Ctrl-drag to slip what it shows. Double-click opens its shot.")
               : tr("Drag to reorder, and Ctrl-drag to slip what it shows. Double-click names it.");
}

} // namespace twoshot
