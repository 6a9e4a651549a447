#include "core/editing/shot/block_edits.h"

#include "core/assets/shared_settings.h"
#include "core/editing/shot/footage.h"
#include "core/editing/shot/key_shapes.h"

namespace twoshot {
namespace {

/// Keeps a change of a block's start within its length, and within the shot that it plays.
double allowedSlip(const Shot& shot, const Placing& placing, double slip, double longest) {
    const bool isBounded = !shot.blocks.empty() && playsAnotherShot(shot.blocks[placing.block]);
    return std::min(isBounded ? std::max(slip, -shot.blocks[placing.block].from) : slip, longest);
}

/// How much a block can lose.
double spareOf(const Shot& shot, const Placing& placing) {
    return std::max(placing.length - 1 / shot.frameRate, 0.0);
}

ShotEdit laidOutWith(const Shot& shot, std::span<const Placing> placings, std::size_t selected,
                     const SceneAt& sceneAt) {
    double length = 0;
    for (const Placing& placing : placings) {
        length += placing.length;
    }
    if (length > longestDuration || placings.size() > maxBlocks) {
        return {shot,
                {},
                Phrase{uiText("Keys", "A shot can have %1 blocks, and last an hour"), {std::to_string(maxBlocks)}}};
    }
    return {laidOut(shot, placings, sceneAt), pickOf(Track::Blocks, selected)};
}

/// Each side of a cut keeps some of the other's keys, so that the cut can be moved. With all of them, each cut would
/// copy the whole shot.
void keepHandle(std::vector<ShotKey>& keys) {
    constexpr std::size_t longestHandle = 150;
    keys.resize(std::min(keys.size(), longestHandle));
}

/// Bars and fades are part of the picture, so they always keep to the blocks. The rest may be timed to the fight.
void moveRowsFrom(Shot& shot, double time, double seconds, bool ripples) {
    for (const Track track : tracksBesideKeys) {
        if (!ripples && track != Track::Letterbox && track != Track::Fade) {
            continue;
        }
        visitRows(shot, track, [&](auto& rows) {
            for (auto& row : rows) {
                bool goesWithBlock = track == Track::Blocks;
                if constexpr (requires { row.block; }) {
                    goesWithBlock = !row.block.empty();
                }
                if (!goesWithBlock && row.time > time + std::min(seconds, 0.0) - timeEpsilon) {
                    row.time = validTime.clamped(tidyTime(shot, std::max(row.time, time) + seconds));
                }
            }
        });
    }
}

} // namespace

ShotEdit cutAtFrame(const Shot& shot, double time, const SceneAt& sceneAt) {
    time = snappedToFrame(shot, time);
    const std::size_t block = blockAt(shot, time);
    const Interval span = spanOf(shot, block);
    if (frameAt(shot, time) <= frameAt(shot, span.from) ||
        (block + 1 < shot.blocks.size() && frameAt(shot, time) >= frameAt(shot, span.to))) {
        return {shot, {}, Phrase{uiText("Keys", "A block already starts here")}};
    }
    // A jump after a Hold key is a cut already, and becomes a real one.
    const std::optional<std::size_t> key = keyOnFrameOf(shot, time);
    ShotEdit edit{key ? withJumpsAsCuts(shot, key) : shot};
    if (edit.shot.blocks.size() == shot.blocks.size()) {
        constexpr double newLength = 1;
        std::vector<Placing> placings = placingsOf(shot);
        placings[block].length = time - span.from;
        placings.insert(
            placings.begin() + static_cast<std::ptrdiff_t>(block) + 1,
            {block, frameAt(shot, time) < frameAt(shot, span.to) ? span.to - time : newLength, time - span.from});
        edit = laidOutWith(shot, placings, block + 1, sceneAt);
        if (!edit.refusal) {
            keepHandle(edit.shot.blocks[block].keysAfter);
            keepHandle(edit.shot.blocks[block + 1].keysBefore);
        }
    }
    if (!edit.refusal) {
        edit.selected = {{keyIndexAt(edit.shot.keys, spanOf(edit.shot, block + 1).from)}};
        edit.remark = {
            uiText("Keys",
                   "Cut on frame %1. Fly to the new angle: Shift+Enter holds it to the next cut, and Enter keys it"),
            {std::to_string(frameAt(shot, time))}};
    }
    return edit;
}

ShotEdit rollCut(const Shot& shot, std::size_t block, double time, const SceneAt& sceneAt) {
    if (block == 0) {
        return {shot, {}, Phrase{uiText("Keys", "The first block stays at the start")}};
    }
    std::vector<Placing> placings = placingsOf(shot);
    Placing& before = placings[block - 1];
    Placing& after = placings[block];
    after.slip = allowedSlip(shot, after, std::max(time - shot.blocks[block].time, -spareOf(shot, before)),
                             spareOf(shot, after));
    after.length -= after.slip;
    before.length += after.slip;
    return laidOutWith(shot, placings, block, sceneAt);
}

ShotEdit trimBlock(const Shot& shot, std::size_t block, Side side, double seconds, bool ripples,
                   const SceneAt& sceneAt) {
    std::vector<Placing> placings = placingsOf(shot);
    Placing& trimmed = placings[block];
    trimmed.slip = side == Side::Arrive ? allowedSlip(shot, trimmed, seconds, spareOf(shot, trimmed)) : 0;
    const double gained = side == Side::Arrive ? -trimmed.slip : std::max(seconds, -spareOf(shot, trimmed));
    trimmed.length += gained;
    ShotEdit edit = laidOutWith(shot, placings, block, sceneAt);
    if (!edit.refusal) {
        const Interval was = spanOf(shot, block);
        moveRowsFrom(edit.shot, side == Side::Arrive ? was.from + std::max(trimmed.slip, 0.0) : was.to, gained,
                     ripples);
    }
    return edit;
}

ShotEdit slipBlock(const Shot& shot, std::size_t block, double seconds, const SceneAt& sceneAt) {
    std::vector<Placing> placings = placingsOf(shot);
    placings[block].slip = allowedSlip(shot, placings[block], -seconds, longestDuration);
    return laidOutWith(shot, placings, block, sceneAt);
}

ShotEdit reorderBlock(const Shot& shot, std::size_t block, std::size_t place, const SceneAt& sceneAt) {
    if (place == block) {
        return {shot, pickOf(Track::Blocks, block)};
    }
    std::vector<Placing> placings = placingsOf(shot);
    const Placing moved = placings[block];
    placings.erase(placings.begin() + static_cast<std::ptrdiff_t>(block));
    placings.insert(placings.begin() + static_cast<std::ptrdiff_t>(place), moved);
    return laidOutWith(shot, placings, place, sceneAt);
}

ShotEdit removeBlocks(const Shot& shot, const Rows& blocks, bool ripples, const SceneAt& sceneAt) {
    std::vector<Placing> placings = placingsOf(shot);
    std::erase_if(placings, [&](const Placing& placing) { return std::ranges::count(blocks, placing.block) > 0; });
    if (placings.empty()) {
        return {shot, {.blocks = blocks}, Phrase{uiText("Keys", "A shot needs at least one block")}};
    }
    ShotEdit edit{laidOut(shot, placings, sceneAt)};
    for (std::size_t block = shot.blocks.size(); block-- > 0;) {
        if (const Interval gone = spanOf(shot, block); std::ranges::count(blocks, block) > 0) {
            moveRowsFrom(edit.shot, gone.to, gone.from - gone.to, ripples);
        }
    }
    return edit;
}

ShotEdit duplicateBlock(const Shot& shot, std::size_t block, bool ripples, const SceneAt& sceneAt) {
    std::vector<Placing> placings = placingsOf(shot);
    const Placing copy = placings[block];
    placings.insert(placings.begin() + static_cast<std::ptrdiff_t>(block), copy);
    ShotEdit edit = laidOutWith(shot, placings, block + 1, sceneAt);
    if (!edit.refusal) {
        moveRowsFrom(edit.shot, spanOf(shot, block).to, copy.length, ripples);
    }
    return edit;
}

ShotEdit insertShotBlock(const Shot& shot, double time, ShotBlock block, double length, bool ripples,
                         const SceneAt& sceneAt) {
    const bool isAtEnd = frameAt(shot, time) >= frameAt(shot, durationOf(shot));
    const ShotEdit cut = isAtEnd ? ShotEdit{shot} : cutAtFrame(shot, time, sceneAt);
    // It is added at the end, over keys that hold still, and then moved to its place.
    ShotEdit added = laidOutWith(cut.shot, placingsOf(cut.shot), 0, sceneAt);
    Shot& longer = added.shot;
    const std::size_t place = isAtEnd ? longer.blocks.size() : blockAt(longer, time + 0.5 / shot.frameRate);
    const std::size_t last = longer.keys.size() - 1;
    const KeySlopes slopes = slopesInForce(longer, last);
    block.name = freeBlockName(longer.blocks, block.name);
    block.time = durationOf(longer);
    longer.keys.push_back({.time = block.time});
    longer.keys.push_back({.time = tidyTime(shot, block.time + length)});
    longer.blocks.push_back(std::move(block));
    keepSlopes(longer, last, slopes);

    std::vector<Placing> placings = placingsOf(longer);
    std::rotate(placings.begin() + static_cast<std::ptrdiff_t>(place), placings.end() - 1, placings.end());
    ShotEdit edit = laidOutWith(longer, placings, place, sceneAt);
    if (edit.refusal) {
        return {shot, {}, edit.refusal};
    }
    if (!isAtEnd) {
        moveRowsFrom(edit.shot, spanOf(edit.shot, place).from, length, ripples);
    }
    return edit;
}

ShotEdit renameBlock(const Shot& shot, std::size_t block, const std::string& name) {
    ShotEdit edit{shot, pickOf(Track::Blocks, block)};
    if (name.empty() || blockIndex(shot, name).value_or(block) != block) {
        edit.refusal = {uiText("Keys", "Each block needs a name of its own")};
        return edit;
    }
    edit.shot.blocks[block].name = name;
    forEachValueTrack([&](auto track) {
        for (auto& key : edit.shot.*track) {
            key.block = !key.block.empty() && key.block == shot.blocks[block].name ? name : key.block;
        }
    });
    return edit;
}

} // namespace twoshot
