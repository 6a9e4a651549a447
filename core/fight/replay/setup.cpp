#include "core/fight/replay/setup.h"

#include "core/base/json_writer.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

constexpr std::array<std::string_view, 1> setupFormat{"twoshot.setup"};

Json::Object withOnly(Json::Object members, std::initializer_list<std::string_view> keys) {
    std::erase_if(members, [&](const Json::Member& member) { return std::ranges::count(keys, member.key) == 0; });
    return members;
}

} // namespace

std::string setupText(const Fight& fight) {
    Json::Array actors;
    for (const FightActor& actor : fight.actors) {
        actors.emplace_back(
            withOnly(writeRecord(actor), {"id", "height", "radius", "frameHeight", "frameBone", "lockable", "reach",
                                          "acquireWeight", "preset", "presetPriority", "lockPoints"}));
    }
    Json::Object members = withOnly(writeRecord(fight), {"name", "rig", "lockOn", "lockOnPriority", "volumes"});
    members.push_back({"actors", std::move(actors)});
    return toFileText(withHeader(setupFormat.front(), std::move(members)));
}

ParsedAsset parseSetup(std::string_view bytes) {
    ParsedJson file = parseJson(bytes);
    if (Issues issues; !takeHeader(file, setupFormat, issues)) {
        return {.issues = issues};
    }
    return readAsset({withHeader(namesOf(AssetKind::Fight).format, *file.value.object())});
}

} // namespace twoshot
