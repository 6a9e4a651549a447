#pragma once

#include "core/assets/fight_actor.h"
#include "core/assets/fight_event.h"
#include "core/assets/level.h"
#include "core/assets/paired_action.h"
#include "core/assets/player_options.h"
#include "core/assets/reference_path.h"
#include "core/base/issue.h"

namespace twoshot {

/// A scene to preview cameras in. It never reaches the game.
struct Fight {
    std::string name = {};
    double duration = 8;
    double aspect = wideAspect;
    std::string rig = {};
    std::string lockOn = {};
    double lockOnPriority = priority::base;
    PlayerOptions options = {};
    std::vector<FightActor> actors = {};
    ModelFile level = {};
    bool ground = true;
    std::vector<Wall> walls = {};
    std::vector<Volume> volumes = {};
    std::vector<FightEvent> events = {};
    std::vector<PairedAction> pairedActions = {};
    double seed = 0;
    std::vector<ReferencePoint> frameOfReference = {};
    std::vector<PartRule> levelParts = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Fight&) const = default;
};

std::optional<std::size_t> actorIndex(const Fight& fight, std::string_view id);

const Table& tableOf(TableTag<Fight>);

void checkRules(const Fight& fight, Issues& issues);

} // namespace twoshot
