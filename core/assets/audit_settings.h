#pragma once

#include "core/settings/setting.h"

namespace twoshot {

enum class Rule : std::uint8_t {
    InsideGeometry,
    OutOfFrame,
    Hidden,
    PlayerHidesTarget,
    EnemyHidesPlayer,
    PlayerFillsPicture,
    TurnRate,
    Pop,
    CrossesLine,
    OffSpot,
    Restless,
    Travel,
    WeakCut,
    HandBack,
    Unsolved,
    Missing
};

inline constexpr std::array<Option, 16> ruleOptions{
    Option{"insideGeometry", uiText("Rule", "Inside Geometry")},
    Option{"outOfFrame", uiText("Rule", "Out Of Frame")},
    Option{"hidden", uiText("Rule", "Hidden")},
    Option{"playerHidesTarget", uiText("Rule", "Player Hides Target")},
    Option{"enemyHidesPlayer", uiText("Rule", "Enemy Hides Player")},
    Option{"playerFillsPicture", uiText("Rule", "Player Fills Picture")},
    Option{"turnRate", uiText("Rule", "Turn Rate")},
    Option{"pop", uiText("Rule", "Pop")},
    Option{"crossesLine", uiText("Rule", "Crosses The Line")},
    Option{"offSpot", uiText("Rule", "Off Its Spot")},
    Option{"restless", uiText("Rule", "Restless")},
    Option{"travel", uiText("Rule", "Travel")},
    Option{"weakCut", uiText("Rule", "Weak Cut")},
    Option{"handBack", uiText("Rule", "Hand Back")},
    Option{"unsolved", uiText("Rule", "Unsolved")},
    Option{"missing", uiText("Rule", "Missing")},
};

inline const Option& optionOf(Rule rule) {
    return ruleOptions[static_cast<std::size_t>(rule)];
}

/// The audit's limits. The defaults are our own judgement, and not an industry standard.
struct Thresholds {
    double clearance = 5;
    double safeShare = 0.93;
    double targetOutFor = 0.25;
    double halfHiddenFor = 0.3;
    double hiddenFor = 0.5;
    double turnWarning = 200;
    double turnError = 360;
    double popDistance = 10;
    double popAngle = 2;
    double popLens = 1;
    double crossingsWithin = 2;
    double offSpot = 0.05;
    double offSpotFor = 0.5;
    double settlesWithin = 2;
    double travelWarning = 2200;
    double travelError = 4000;
    double weakCutAngle = 30;
    double weakCutSize = 1.3;
    double handBackAngle = 45;
    double handBackTime = 0.5;
    double playerFills = 0.3;
    double shownShare = 0.9;

    bool operator==(const Thresholds&) const = default;
};

/// Accepts one rule's findings. Its paths are the project's.
struct Waiver {
    Rule rule = Rule::InsideGeometry;
    /// The asset and the fight that the waiver covers. Empty means any.
    std::string asset = {};
    std::string fight = {};
    std::string reason = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Waiver&) const = default;
};

/// What a project asks of the audit.
struct AuditRules {
    Thresholds thresholds = {};
    std::vector<Waiver> waivers = {};

    bool operator==(const AuditRules&) const = default;
};

const Table& tableOf(TableTag<Thresholds>);
const Table& tableOf(TableTag<Waiver>);

} // namespace twoshot
