#include "core/editing/shot/footage.h"

#include "core/editing/shot/key_shapes.h"

#include <utility>

namespace twoshot {
namespace {

/// Times that are meant to be the same differ by less than this after they have been rounded.
constexpr double sameInstant = 1e-6;

void ensureBlock(Shot& shot) {
    if (!shot.blocks.empty()) {
        return;
    }
    shot.blocks = {{freeBlockName({})}};
    const auto adopt = [&](auto& keys) {
        std::ranges::for_each(keys, [&](auto& key) { key.block = shot.blocks[0].name; });
    };
    adopt(shot.lensKeys);
    adopt(shot.focusKeys);
    adopt(shot.rollKeys);
}

/// The index of the key at a time, which is added if there is none.
std::size_t ensureKeyAt(Shot& shot, double time, const ShotScene& scene) {
    const auto gapTo = [&](std::size_t key) { return std::abs(shot.keys[key].time - time); };
    std::size_t key = keyIndexAt(shot.keys, time + sameInstant);
    // Scaling can leave two keys within one instant.
    while (key > 0 && gapTo(key - 1) < gapTo(key)) {
        --key;
    }
    if (gapTo(key) <= sameInstant) {
        if (shot.keys[key].time != time) {
            shot.keys.edit(key).time = time;
        }
        return key;
    }
    if (time > shot.keys.front().time && time < durationOf(shot)) {
        return insertOnPath(shot, time, scene);
    }
    continueTo(shot, time);
    return keyIndexAt(shot.keys, time);
}

/// A file that was written by hand need not have keys at its cuts.
Shot withKeysAtCuts(Shot shot, const SceneAt& sceneAt) {
    ensureBlock(shot);
    for (const ShotBlock& block : std::vector(shot.blocks.begin() + 1, shot.blocks.end())) {
        const std::size_t key = ensureKeyAt(shot, block.time, sceneAt(block.time));
        if (!isAfterCut(shot, key)) {
            const KeySlopes slopes = slopesInForce(shot, key);
            ShotKey outgoing = shot.keys[shot.keys[key - 1].interpolation == Interpolation::Hold ? key - 1 : key];
            outgoing.time = block.time;
            shot.keys.insert(key, std::move(outgoing));
            keepSlopes(shot, key, {slopes.arrive, {}});
            keepSlopes(shot, key + 1, {{}, slopes.leave});
        }
    }
    return shot;
}

/// A block's keys with those that were trimmed from it, `shift` later than they are.
Shot footageOf(const Shot& shot, std::size_t index, double shift) {
    const ShotBlock& block = shot.blocks[index];
    const Interval span = spanOf(shot, index);
    const std::size_t first = keyIndexAt(shot.keys, span.from);
    const std::size_t last = keyIndexAt(shot.keys, span.to) - (index + 1 < shot.blocks.size() ? 1 : 0);
    Shot footage{.frameRate = shot.frameRate};
    const auto restore = [&](ShotKey key, double edge, double direction) {
        if (key.time > sameInstant) {
            key.time = tidyTime(shot, edge + direction * key.time);
            footage.keys.push_back(std::move(key));
        }
    };
    std::for_each(block.keysBefore.rbegin(), block.keysBefore.rend(),
                  [&](const ShotKey& key) { restore(key, span.from, -1); });
    const std::size_t start = footage.keys.size();
    footage.keys.append(shot.keys, first, last + 1);
    std::ranges::for_each(block.keysAfter, [&](const ShotKey& key) { restore(key, span.to, 1); });
    keepSlopes(footage, start, slopesInForce(shot, first, !block.keysBefore.empty()));
    keepSlopes(footage, start + last - first, slopesInForce(shot, last, !block.keysAfter.empty()));
    for (std::size_t key = 0; shift != 0 && key < footage.keys.size(); ++key) {
        footage.keys.edit(key).time = tidyTime(shot, footage.keys[key].time + shift);
    }
    // Scaling can leave keys so close that rounding their times would put them out of order.
    for (std::size_t key = footage.keys.size() - 1; key > 0; --key) {
        if (footage.keys[key].time - footage.keys[key - 1].time < 5 * sameInstant) {
            footage.keys.erase(key);
        }
    }
    return footage;
}

class Layout {
public:
    Layout(const Shot& source, const SceneAt& sceneAt) : m_source(source), m_sceneAt(sceneAt), m_result(source) {
        m_result.keys = {};
        m_result.blocks.clear();
        forEachValueTrack(
            [this](auto track) { std::erase_if(m_result.*track, [](const auto& key) { return !key.block.empty(); }); });
    }

    void add(const Placing& placing) {
        const double start = durationOf(m_result);
        const Interval span{start, tidyTime(m_source, start + placing.length)};
        const Interval was = spanOf(m_source, placing.block);
        const double moved = span.from - was.from - placing.slip;
        const double shift = std::abs(moved) < sameInstant ? 0 : moved;

        ShotBlock block = m_source.blocks[placing.block];
        const std::string oldName = block.name;
        if (!block.name.empty() && blockIndex(m_result, block.name)) {
            block.name = freeBlockName(m_source.blocks, playsAnotherShot(block) ? block.name : "");
            block.marker.clear();
        }
        block.time = span.from;
        block.from =
            playsAnotherShot(block) ? std::max(tidyTime(m_source, block.from + placing.slip), 0.0) : block.from;
        addValueKeys(oldName, block.name, shift);

        Shot footage = footageOf(m_source, placing.block, shift);
        for (const double edge : {span.from, span.to}) {
            ensureKeyAt(footage, edge, m_sceneAt(std::max(edge - shift, 0.0)));
        }
        // The keys that only marked its old ends have done their job.
        for (const double edge : {was.from + shift, was.to + shift}) {
            if (std::abs(edge - span.from) > sameInstant && std::abs(edge - span.to) > sameInstant) {
                removeIfRedundant(footage, keyIndexAt(footage.keys, edge + sameInstant));
            }
        }
        addKeys(footage, span, block);
        m_result.blocks.push_back(std::move(block));
    }

    Shot finish() {
        for (const auto& [key, slopes] : m_edges) {
            keepSlopes(m_result, key, slopes);
        }
        m_result.blocks.front().marker.clear();
        if (!m_result.keys.front().marker.empty()) {
            m_result.keys.edit(0).marker.clear();
        }
        return std::move(m_result);
    }

private:
    void addValueKeys(const std::string& from, const std::string& to, double shift) {
        const auto copy = [&](auto track) {
            for (auto key : m_source.*track) {
                if (!from.empty() && std::exchange(key.block, to) == from) {
                    key.time = tidyTime(m_source, key.time + shift);
                    (m_result.*track).push_back(std::move(key));
                }
            }
        };
        forEachValueTrack(copy);
    }

    void addKeys(const Shot& footage, const Interval& span, ShotBlock& block) {
        const std::size_t first = keyIndexAt(footage.keys, span.from);
        const std::size_t last = keyIndexAt(footage.keys, span.to);
        const auto trimmed = [&](std::size_t index, double edge) {
            ShotKey key = footage.keys[index];
            key.time = tidyTime(footage, std::abs(key.time - edge));
            key.marker.clear();
            return key;
        };
        block.keysBefore.clear();
        block.keysAfter.clear();
        for (std::size_t key = first; key > 0; --key) {
            block.keysBefore.push_back(trimmed(key - 1, span.from));
        }
        for (std::size_t key = last + 1; key < footage.keys.size(); ++key) {
            block.keysAfter.push_back(trimmed(key, span.to));
        }
        m_edges.emplace_back(m_result.keys.size(), slopesInForce(footage, first));
        m_result.keys.append(footage.keys, first, last + 1);
        m_edges.emplace_back(m_result.keys.size() - 1, slopesInForce(footage, last));
    }

    const Shot& m_source;
    const SceneAt& m_sceneAt;
    Shot m_result;
    /// The slopes that the keys at the blocks' ends had in their footage.
    std::vector<std::pair<std::size_t, KeySlopes>> m_edges;
};

} // namespace

std::vector<Placing> placingsOf(const Shot& shot) {
    std::vector<Placing> placings;
    for (std::size_t block = 0; block < std::max<std::size_t>(shot.blocks.size(), 1); ++block) {
        placings.push_back({block, spanOf(shot, block).to - spanOf(shot, block).from});
    }
    return placings;
}

Shot laidOut(const Shot& shot, std::span<const Placing> placings, const SceneAt& sceneAt) {
    const Shot source = withKeysAtCuts(shot, sceneAt);
    Layout layout(source, sceneAt);
    for (const Placing& placing : placings) {
        layout.add(placing);
    }
    return layout.finish();
}

Shot withJumpsAsCuts(const Shot& shot, std::optional<std::size_t> only) {
    Shot result = shot;
    result.keys = {};
    for (std::size_t i = 0; i < shot.keys.size(); ++i) {
        const ShotKey& key = shot.keys[i];
        const ShotKey& held = shot.keys[i - (i > 0 ? 1 : 0)];
        const bool jumps = i == only.value_or(i) && i + 1 < shot.keys.size() && held.time < key.time &&
                           !cutAt(shot, key.time) && held.interpolation == Interpolation::Hold && !showSame(held, key);
        if (jumps && result.blocks.size() < maxBlocks) {
            const std::size_t edge = result.keys.size() - 1;
            if ((key.time - held.time) * shot.frameRate < 1.5) {
                continueTo(result, key.time);
                removeIfRedundant(result, edge);
            } else {
                result.keys.edit(edge).interpolation = Interpolation::Smooth;
                result.keys.push_back(result.keys[edge]);
                result.keys.edit(edge + 1).time = key.time;
                releaseTangents(result.keys.edit(edge + 1));
            }
            ensureBlock(result);
            result.blocks.insert(result.blocks.begin() + static_cast<std::ptrdiff_t>(blockAt(result, key.time)) + 1,
                                 {freeBlockName(result.blocks), key.time, key.marker});
        }
        result.keys.append(shot.keys, i, i + 1);
    }
    return result;
}

std::string freeBlockName(std::span<const ShotBlock> blocks, const std::string& wanted) {
    for (std::size_t number = wanted.empty() ? blocks.size() + 1 : 1;; ++number) {
        std::string name = number == 1 && !wanted.empty()
                               ? wanted
                               : (wanted.empty() ? "Angle" : wanted) + (' ' + std::to_string(number));
        if (std::ranges::find(blocks, name, &ShotBlock::name) == blocks.end()) {
            return name;
        }
    }
}

} // namespace twoshot
