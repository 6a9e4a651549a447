#include "core/trace/tracing.h"

#include "core/fight/staged_actors.h"
#include "core/settings/access.h"

#include <set>

namespace twoshot {
namespace {

std::vector<std::string> bonesNamedIn(const NamedAssets& assets) {
    std::set<std::string> bones;
    for (const auto& [name, asset] : assets) {
        forEachSetting(*settingsOf(*asset), [&](const std::string& /*pointer*/, const Located& place) {
            if (place.setting->refersTo == Reference::Bone) {
                bones.insert(*std::get<std::string*>(place.field));
            }
        });
    }
    bones.erase("");
    return {bones.begin(), bones.end()};
}

TracedActor traced(const Actor& actor, const std::vector<std::string>& bones) {
    TracedActor row{actor.position, actor.yaw, actor.frameHeight, actor.lockable};
    std::ranges::transform(actor.lockPoints, std::back_inserter(row.lockPoints), &ActorPoint::offset);
    for (const std::string& bone : bones) {
        row.bones.push_back(actor.skeleton->offsetOf(bone));
    }
    return row;
}

} // namespace

Trace traceOf(Take& take, NamedAssets assets) {
    Trace trace{take.framesPerSecond(), take.aspect(), take.staging().fight, std::move(assets)};
    trace.bones = bonesNamedIn(trace.assets);
    for (std::size_t i = 0; i <= take.stepAt(take.duration()); ++i) {
        const StagedActors actors(take.staging(), take.fightTime(take.timeOf(i)));
        TraceStep step{take.frameAt(take.timeOf(i)).worldPose(), std::vector<TracedActor>(take.fight().actors.size())};
        step.actors[actors.player().id] = traced(actors.player(), trace.bones);
        for (const Actor& other : actors.others()) {
            step.actors[other.id] = traced(other, trace.bones);
        }
        trace.steps.push_back(std::move(step));
    }
    return trace;
}

} // namespace twoshot
