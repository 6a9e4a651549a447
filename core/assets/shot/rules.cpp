#include "core/assets/shared_settings.h"
#include "core/assets/shot.h"
#include "core/assets/shot/channels.h"

#include <algorithm>
#include <utility>

namespace twoshot {
namespace {

void checkPin(const Shot& shot, const std::string& marker, std::string pointer, Issues& issues) {
    if (!marker.empty() && !markerIndex(shot, marker)) {
        issues.push_back(
            errorAt(std::move(pointer), uiText("Rules", "the shot has no marker called \"%1\""), {excerpt(marker)}));
    }
}

template <class Row>
void checkTrack(const Shot& shot, const std::vector<Row>& rows, const char* list, Issues& issues) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
        checkPin(shot, rows[i].marker, childPointer(list, i) + "/marker", issues);
        if constexpr (requires { rows[i].block; }) {
            if (!rows[i].block.empty() && !blockIndex(shot, rows[i].block)) {
                issues.push_back(errorAt(childPointer(list, i) + "/block",
                                         uiText("Rules", "the shot has no block called \"%1\""),
                                         {excerpt(rows[i].block)}));
            }
        }
    }
}

void checkBlocks(const Shot& shot, Issues& issues) {
    checkTimesRise(shot.blocks, "/blocks", issues);
    for (std::size_t i = 0; i < shot.blocks.size(); ++i) {
        const ShotBlock& block = shot.blocks[i];
        const std::string pointer = childPointer("/blocks", i);
        if (i == 0 && block.time != 0) {
            issues.push_back(errorAt(pointer + "/time",
                                     uiText("Rules", "the first block is at %1 s; it must start at 0"),
                                     {shortestText(block.time)}));
        } else if (i > 0 && block.time >= durationOf(shot) - timeEpsilon) {
            issues.push_back(errorAt(pointer + "/time",
                                     uiText("Rules", "a block must start before the last key, at %1 s"),
                                     {roundedText(durationOf(shot), 6)}));
        }
        if (!block.name.empty() && blockIndex(shot, block.name) != i) {
            issues.push_back(errorAt(pointer + "/name", uiText("Rules", "another block has this name")));
        }
        checkTimesRise(block.keysBefore, pointer + "/keysBefore", issues);
        checkTimesRise(block.keysAfter, pointer + "/keysAfter", issues);
    }
}

/// Checks one key. Its pointer is built only for an error, since a shot may have very many keys.
class KeyRules {
public:
    KeyRules(const Shot& shot, std::size_t index, Issues& issues)
        : m_shot(shot), m_key(shot.keys[index]), m_index(index), m_issues(issues) {}

    void check() const {
        if (m_index > 0) {
            checkStep(m_shot.keys[m_index - 1]);
        } else if (m_key.time != 0) {
            m_issues.push_back(errorAt(at("/time"), uiText("Rules", "the first key is at %1 s; a shot must start at 0"),
                                       {shortestText(m_key.time)}));
        }
        if (!m_key.marker.empty()) {
            checkPin(m_shot, m_key.marker, at("/marker"), m_issues);
        }
        for (std::size_t i = 0; i < m_key.tangents.size(); ++i) {
            if (&*std::ranges::find(m_key.tangents, m_key.tangents[i].channel, &Tangent::channel) !=
                &m_key.tangents[i]) {
                m_issues.push_back(errorAt(childPointer(at("/tangents"), i) + "/channel",
                                           uiText("Rules", "the key already has a tangent for this channel")));
            }
        }
        checkComposed();
    }

private:
    std::string at(std::string_view member) const { return childPointer("/keys", m_index).append(member); }

    void checkStep(const ShotKey& before) const {
        const bool isPairAtCut =
            m_key.time == before.time && cutAt(m_shot, m_key.time) && !isAfterCut(m_shot, m_index - 1);
        if (m_key.time <= before.time && !isPairAtCut) {
            m_issues.push_back(timeOutOfOrder("/keys", m_index, m_key.time, before.time));
        }
        if (const std::optional<Channel> channel = longTurnBetween(before, m_key)) {
            const std::string angle(settingOf(*channel).key);
            const char* composedGroup = *channel == Channel::OrbitYaw ? "/composed/placement/" : "/composed/aim/";
            const char* group = *channel == Channel::Roll ? "/composed/" : composedGroup;
            m_issues.push_back(warningAt(
                at((isPlaced(m_key) ? "/rotation/" : group) + angle),
                uiText("Rules", "it turns %1° from the key before, the long way round; Take The Short Way mends that"),
                {roundedText(std::abs(*valueOf(m_key, *channel) - *valueOf(before, *channel)))}));
        }
    }

    void checkComposed() const {
        const auto& [enabled, placement, aim, roll, lens, focus] = m_key.composed;
        checkAnchor(placement.anchor, "/composed/placement/anchor");
        checkAnchor(aim.anchor, "/composed/aim/anchor");
        checkAnchor(focus.anchor, "/composed/focus/anchor");
        checkRoles(lens.roles, "/composed/lens", "/roles");
        checkZones(placement.zones, "/composed/placement/zones/deadZone");
        checkZones(aim.zones, "/composed/aim/zones/deadZone");

        if (enabled && needsAnotherAnchor(m_key.composed)) {
            m_issues.push_back(warningAt(
                at("/composed/aim"),
                uiText(
                    "Rules",
                    "Anchor At Screen needs a look-at aim on a different anchor; until it has one, the pose holds")));
        }
    }

    void checkAnchor(const Anchor& anchor, std::string_view group) const {
        if (anchor.role.empty()) {
            m_issues.push_back(errorAt(at(group) + "/role", roleNeedsName));
        }
        const bool isOfBodies = anchor.kind == AnchorKind::Bodies;
        if (isOfBodies ? anchor.bodies.empty() : anchor.kind == AnchorKind::Centre && anchor.roles.empty()) {
            m_issues.push_back(errorAt(at(group) + (isOfBodies ? "/bodies" : "/roles"),
                                       uiText("Rules", "this kind of anchor needs at least one role")));
        }
        checkRoles(anchor.roles, group, "/roles");
        checkRoles(anchor.bodies, group, "/bodies");
    }

    template <class Row>
    void checkRoles(const std::vector<Row>& rows, std::string_view group, const char* list) const {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i].role.empty()) {
                m_issues.push_back(errorAt(childPointer(at(group) + list, i) + "/role", roleNeedsName));
            }
        }
    }

    void checkZones(const Zones& zones, std::string_view member) const {
        if (zones.deadZone.x > zones.softZone.x || zones.deadZone.y > zones.softZone.y) {
            m_issues.push_back(errorAt(at(member), uiText("Rules", "the dead zone must lie within the soft edge")));
        }
    }

    static constexpr Text roleNeedsName = uiText("Rules", "a role needs a name, such as player or target");

    const Shot& m_shot;
    const ShotKey& m_key;
    std::size_t m_index;
    Issues& m_issues;
};

} // namespace

void checkRules(const Shot& shot, Issues& issues, const Shot* checked) {
    for (std::size_t i = 0; i < shot.markers.size(); ++i) {
        if (shot.markers[i].name.empty() || markerIndex(shot, shot.markers[i].name) != i) {
            issues.push_back(
                errorAt(childPointer("/markers", i) + "/name", uiText("Rules", "each marker needs a name of its own")));
        }
    }
    checkBlocks(shot, issues);
    checkTrack(shot, shot.blocks, "/blocks", issues);
    checkTrack(shot, shot.shakes, "/shakes", issues);
    checkTrack(shot, shot.timeScales, "/timeScales", issues);
    checkTrack(shot, shot.sounds, "/sounds", issues);
    checkTrack(shot, shot.lensKeys, "/lensKeys", issues);
    checkTrack(shot, shot.focusKeys, "/focusKeys", issues);
    checkTrack(shot, shot.rollKeys, "/rollKeys", issues);
    checkTrack(shot, shot.letterboxKeys, "/letterboxKeys", issues);
    checkTrack(shot, shot.fadeKeys, "/fadeKeys", issues);
    const bool pinsStillHold =
        checked && std::ranges::equal(shot.markers, checked->markers, {}, &ShotMarker::name, &ShotMarker::name);
    // A cut that has moved or gone must not leave its two keys behind.
    const auto hasLeftItsKeys = [&](const ShotBlock& block) {
        return !shot.keys.empty() && isAfterCut(shot, keyIndexAt(shot.keys, block.time)) &&
               !cutAt(shot, shot.keys[keyIndexAt(shot.keys, block.time)].time);
    };
    const bool cutsStillHold = checked && std::ranges::none_of(checked->blocks, hasLeftItsKeys);
    SharedRowFinder shared(pinsStillHold && cutsStillHold ? checked->keys.size() : 0,
                           [checked](std::size_t key) { return &checked->keys[key]; });
    // A key needs no check while it follows the same key as before, or is still the first.
    std::optional<std::size_t> expected = 0;
    for (std::size_t i = 0; i < shot.keys.size(); ++i) {
        const std::optional<std::size_t> place = shared.find(&shot.keys[i]);
        if (std::exchange(expected, place ? std::optional(*place + 1) : std::nullopt) != place || !place) {
            KeyRules(shot, i, issues).check();
        }
    }
}

} // namespace twoshot
