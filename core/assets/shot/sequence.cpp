#include "core/assets/shot/sequence.h"

#include <map>
#include <set>

namespace twoshot {
namespace {

/// It bounds what sequences of sequences can multiply up to.
constexpr std::size_t maxLinkedRows = 100000;

/// Adds the rows of a block's shot that fall within the block. A time scale ends at the cut, so that slow motion never
/// reaches into the next block.
template <class Row>
void addWithin(std::vector<Row>& into, const std::vector<Row>& rows, const ShotBlock& block, const Interval& span) {
    const double lead = span.from - block.from;
    const double end = std::min(span.to, lead + durationOf(*block.linked));
    // A marker on its shot's last key counts if the block plays that far.
    const bool playsToEnd = lead + durationOf(*block.linked) < span.to + timeEpsilon;
    for (Row row : rows) {
        row.time += lead;
        bool isWithin =
            row.time > span.from - timeEpsilon && row.time < end + (playsToEnd ? timeEpsilon : -timeEpsilon);
        if constexpr (requires { row.duration; }) {
            const Interval part{std::max(row.time, span.from), std::min(row.time + row.duration, end)};
            isWithin = part.to > part.from + timeEpsilon;
            row.time = part.from;
            row.duration = part.to - part.from;
            row.marker.clear();
        } else {
            row.time = std::clamp(row.time, span.from, span.to);
        }
        if (isWithin && into.size() < maxLinkedRows) {
            into.push_back(std::move(row));
        }
    }
}

class SequenceLinker {
public:
    explicit SequenceLinker(const ShotSource& source) : m_source(source) {}

    std::shared_ptr<const Shot> link(const std::string& path) {
        // It stays null while its blocks are being linked, which ends a ring.
        if (const auto [known, isNew] = m_linked.try_emplace(path); !isNew) {
            return known->second;
        }
        const std::shared_ptr<const Shot> found = m_source.find(path);
        if (!found || !isSequence(*found)) {
            return m_linked[path] = found;
        }
        const auto sequence = std::make_shared<Shot>(*found);
        for (std::size_t i = 0; i < sequence->blocks.size(); ++i) {
            ShotBlock& block = sequence->blocks[i];
            block.linked = playsAnotherShot(block) ? link(m_source.resolve(path, block.shot)) : nullptr;
            if (block.linked) {
                addWithin(sequence->markers, block.linked->markers, block, spanOf(*found, i));
                addWithin(sequence->shakes, block.linked->shakes, block, spanOf(*found, i));
                addWithin(sequence->timeScales, block.linked->timeScales, block, spanOf(*found, i));
            }
        }
        return m_linked[path] = sequence;
    }

private:
    const ShotSource& m_source;
    std::map<std::string, std::shared_ptr<const Shot>> m_linked;
};

bool leadsTo(const std::string& goal, const std::string& path, const ShotSource& source, std::set<std::string>& seen) {
    const std::shared_ptr<const Shot> shot = seen.insert(path).second ? source.find(path) : nullptr;
    return path == goal ||
           (shot && std::ranges::any_of(shot->blocks, [&](const ShotBlock& block) {
                return playsAnotherShot(block) && leadsTo(goal, source.resolve(path, block.shot), source, seen);
            }));
}

} // namespace

bool isSequence(const Shot& shot) {
    return std::ranges::any_of(shot.blocks, [](const ShotBlock& block) { return playsAnotherShot(block); });
}

std::shared_ptr<const Shot> linkedSequence(const std::string& path, const ShotSource& source) {
    return SequenceLinker(source).link(path);
}

std::optional<Issue> ringErrorIn(const std::string& path, const ShotSource& source) {
    const std::shared_ptr<const Shot> shot = source.find(path);
    std::set<std::string> seen;
    for (std::size_t i = 0; shot && i < shot->blocks.size(); ++i) {
        const ShotBlock& block = shot->blocks[i];
        if (playsAnotherShot(block) && leadsTo(path, source.resolve(path, block.shot), source, seen)) {
            return errorAt(childPointer("/blocks", i) + "/shot",
                           uiText("Rules", "%1 leads back to this shot; a sequence cannot play itself"),
                           {excerpt(block.shot)});
        }
    }
    return std::nullopt;
}

} // namespace twoshot
