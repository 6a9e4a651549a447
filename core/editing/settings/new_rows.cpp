#include "core/editing/settings/new_rows.h"

#include "core/assets/shared_settings.h"
#include "core/assets/shot/channels.h"
#include "core/base/numbers.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

/// Makes the copy of a row differ from it, where two alike would break a rule or hide each other.
void setApart(Json& row, const Json* next) {
    for (auto& [key, value] : *row.object()) {
        const double* following = next && next->member(key) ? next->member(key)->number() : nullptr;
        if (key == "time") {
            value = roundTo(timeAfter(*value.number(), following), 4);
        } else if (key == "angle") {
            value = roundTo((*value.number() + (following ? *following : 180)) / 2, 4);
        } else if (key == "share") {
            value = roundTo((*value.number() + (following ? *following : 1)) / 2, 4);
        } else if (key == "distance") {
            value = std::round(following ? (*value.number() + *following) / 2
                                         : std::min(*value.number() * 1.5, validArm.max));
        } else if (key == "center") {
            constexpr double aside = 100;
            value.array()->front() = *value.array()->front().number() + aside;
        }
    }
}

/// The same for a row that needs a name that no other has: a role of an event, or a key's tangent.
void nameApart(Json& row, const Json::Array& rows, const Asset& asset, std::string_view list) {
    const auto firstFree = [&](std::string_view key, const auto& candidate) {
        std::size_t tried = 0;
        while (std::ranges::any_of(rows,
                                   [&](const Json& other) { return *other.member(key) == Json(candidate(tried)); }) &&
               tried < rows.size()) {
            ++tried;
        }
        return Json::Member{std::string(key), candidate(tried)};
    };
    if (const Fight* fight = std::get_if<Fight>(&asset); fight && list.ends_with("/roles")) {
        const auto role = [](std::size_t i) { return i == 0 ? std::string(targetRole) : "role" + std::to_string(i); };
        row = Json::Object{firstFree("role", role), {"actor", fight->actors.back().id}};
    } else if (list.ends_with("/tangents")) {
        row = Json::Object{
            firstFree("channel", [](std::size_t i) { return std::string(channelOptions[i % channelCount].key); })};
    }
}

/// Half way to the next point, or as far again beyond the last.
Json railPointAt(const std::vector<RailPoint>& points, std::size_t place) {
    const Vec3& before = points[place - 1].position;
    const Vec3 point =
        place < points.size() ? (before + points[place].position) / 2.0 : before * 2.0 - points[place - 2].position;
    return writeRecord(RailPoint{point});
}

/// What a first row starts as, where its defaults would not do.
Json firstRow(const Asset& asset, std::string_view list, const EditContext& context) {
    if (list == "/states") {
        RigState state;
        state.label = "Sprinting";
        state.requiredTags = {{"State.Sprinting"}};
        state.fieldOfView = {true, ChangeMode::Scale, 1.1};
        if (hasArm(std::get<Rig>(asset))) {
            state.armLength = {true, ChangeMode::Add, 80};
        }
        return writeRecord(state);
    }
    if (list == pairedActionsPointer) {
        PairedAction action{.name = "Grab",
                            .time = roundTo(context.playhead, 3),
                            .anchor = {std::string(playerId)},
                            .roles = {{std::string(playerRole), std::string(playerId)}}};
        for (const FightActor& actor : std::get<Fight>(asset).actors) {
            if (actor.id != playerId && action.roles.size() == 1) {
                action.roles.push_back({std::string(targetRole), actor.id});
            }
        }
        return writeRecord(action);
    }
    if (list.ends_with("Tags")) {
        return Json::Object{{"tag", list.ends_with("blockedTags") ? "State.Hurt" : "State.Sprinting"}};
    }
    return Json::Object{};
}

} // namespace

Json newRow(const Asset& asset, std::string_view list, const Json::Array& rows, std::size_t place,
            const EditContext& context) {
    if (list == "/rail/points") {
        return railPointAt(std::get<Rig>(asset).rail.points, place);
    }
    Json row = place == 0 || list == pairedActionsPointer ? firstRow(asset, list, context) : rows[place - 1];
    if (place > 0 && list != pairedActionsPointer) {
        setApart(row, place < rows.size() ? &rows[place] : nullptr);
    }
    nameApart(row, rows, asset, list);
    return row;
}

} // namespace twoshot
