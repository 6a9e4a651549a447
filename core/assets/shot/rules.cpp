#include "core/assets/shared_settings.h"
#include "core/assets/shot.h"
#include "core/assets/shot/channels.h"

#include <algorithm>
#include <utility>

namespace twoshot {
namespace {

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
        if (!m_key.marker.empty() && !markerIndex(m_shot, m_key.marker)) {
            m_issues.push_back(errorAt(at("/marker"), uiText("Rules", "the shot has no marker called \"%1\""),
                                       {excerpt(m_key.marker)}));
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
        if (m_key.time <= before.time) {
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
    const bool pinsStillHold =
        checked && std::ranges::equal(shot.markers, checked->markers, {}, &ShotMarker::name, &ShotMarker::name);
    SharedRowFinder shared(pinsStillHold ? checked->keys.size() : 0,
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
