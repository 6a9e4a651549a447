#include "core/evaluator/shot/solving.h"

namespace twoshot {
namespace {

ShotSolution solveAlike(const Segment& segment, double time, const ShotScene& scene, ComposedMemory& memory,
                        double seconds) {
    using enum Channel;
    if (!isPlaced(segment.from())) {
        return solveComposed(segment, time, scene, memory, seconds);
    }
    const auto value = [&](Channel channel) { return segment.valueAt(channel, time).value_or(0); };
    const Pose keyed{{value(X), value(Y), value(Z)},
                     {value(Pitch), value(Yaw), value(Roll)},
                     realFieldOfView(value(FieldOfView), scene.policy, scene.aspect)};
    return {{.pose = scene.space.toWorld(keyed), .focus = value(Focus), .inverseFStop = 1 / value(Aperture)}};
}

/// Carries the damping state over into a new segment. A cut resets it.
void enter(const ShownSource& source, ShotMemory& memory) {
    const Shot& shot = *source.shot;
    const std::size_t index = playedKeysFrom(shot, keyIndexAt(shot.keys, source.time)).first;
    if (index == memory.segment && source.since == memory.since) {
        return;
    }
    ComposedMemory kept;
    if (source.since == memory.since && memory.segment < index &&
        shot.keys[index - 1].interpolation != Interpolation::Hold) {
        const Segment was(shot, memory.segment);
        kept = areAlike(was.isMixed() ? was.to() : was.from(), shot.keys[index]) ? memory.keys[was.isMixed() ? 1 : 0]
                                                                                 : kept;
    }
    memory = {.segment = index, .keys = {kept, ComposedMemory{}}, .since = source.since};
}

} // namespace

ShotSolution solveShot(const Shot& shot, double time, const ShotScene& scene, ShotMemory& memory, double seconds) {
    const ShownSource source = sourceAt(shot, time);
    enter(source, memory);
    const Segment segment = source.segment();
    time = segment.curveTimeAt(source.time);
    if (!segment.isMixed()) {
        return solveAlike(segment, time, scene, memory.keys[0], seconds);
    }
    const ShotSolution from = solveAlike(Segment(segment.from(), source.tracks), time, scene, memory.keys[0], seconds);
    const ShotSolution to = solveAlike(Segment(segment.to(), source.tracks), time, scene, memory.keys[1], seconds);
    if (from.fault != ShotFault::None || time <= segment.from().time + timeEpsilon) {
        return from;
    }
    if (to.fault != ShotFault::None) {
        return to;
    }
    const double fraction = segment.fractionAt(time);
    const Vec3 inFocus = View(from.camera.pose, 1).pointAt(Spot(0), from.camera.focus);
    const Vec3 first = from.subject.value_or(to.subject.value_or(inFocus));
    const Vec3 subject = lerp(first, to.subject.value_or(first), fraction);
    return {memory.blend.between(from.camera, to.camera, subject, fraction), subject};
}

ShotSolution solveShot(const Shot& shot, double time, const ShotScene& scene) {
    ShotMemory memory;
    return solveShot(shot, time, scene, memory, 0);
}

ShotSolution solveKey(const ShotKey& key, const ShotScene& scene) {
    ComposedMemory memory;
    return solveAlike(Segment(key), key.time, scene, memory, 0);
}

bool dependsOnHistoryAt(const Shot& shot, double time) {
    const Segment segment = sourceAt(shot, time).segment();
    return segment.isMixed() || dependsOnHistory(segment.from()) || dependsOnHistory(segment.to());
}

} // namespace twoshot
