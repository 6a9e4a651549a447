#include "tests/support/spectator.h"

#include "core/base/angles.h"
#include "core/fight/preview/staged_actors.h"
#include "tests/support/geometry.h"

namespace twoshot::test {
namespace {

/// Whether the player's trunk, 25 cm round and 175 high, is between the eye and a point.
bool isBehind(const Vec3& feet, const Vec3& eye, const Vec3& point) {
    const Vec2 line(point - eye);
    const double along = dot(Vec2(feet - eye), line) / dot(line, line);
    const Vec3 passing = eye + (point - eye) * along - feet;
    return along > 0 && along < 1 && groundLength(passing) < 25 && passing.z < 175;
}

struct Visibility {
    bool inSight;
    bool pastPlayer;
};

/// A fighter shows when two of head, chest, hips and shoulders do.
Visibility visibilityOf(const Vec3& feet, const Vec3& player, const Pose& camera, const Obstacles& level) {
    const Vec3 side = axesOf({.yaw = rotationAlong(feet - camera.position).yaw}).right * 20.0;
    int inSight = 0;
    int pastPlayer = 0;
    for (const Vec3& offset :
         {Vec3(0, 0, 165), Vec3(0, 0, 130), Vec3(0, 0, 95), Vec3(0, 0, 140) + side, Vec3(0, 0, 140) - side}) {
        const Spot spot = seenAt(camera, feet + offset);
        if (std::abs(spot.x) <= 0.5 && std::abs(spot.y) <= 0.5 && !level.sweep(camera.position, feet + offset, 0)) {
            ++inSight;
            pastPlayer += isBehind(player, camera.position, feet + offset) ? 0 : 1;
        }
    }
    return {inSight >= 2, pastPlayer >= 2};
}

void judgePicture(Spectator& counts, const Frame& frame, const Input& input, const Obstacles& level) {
    const Pose& camera = frame.camera.pose;
    const Actor& player = input.player;
    const Actor& enemy = input.others.front();
    if (level.sweep(player.framePoint(), enemy.framePoint(), 0)) {
        return;
    }
    const Visibility target = visibilityOf(enemy.position, player.position, camera, level);
    const bool isCrowded = distance(camera.position, player.framePoint()) < 110;
    const bool isFaded = frame.playerFade >= 0.5;
    ++counts.judged;
    counts.targetShown += target.pastPlayer ? 1 : 0;
    counts.shown += target.pastPlayer && !isCrowded && camera.fieldOfView <= 105 && camera.rotation.pitch >= -65 &&
                            visibilityOf(player.position, player.position, camera, level).inSight
                        ? 1
                        : 0;
    counts.blinded += (isCrowded || (target.inSight && !target.pastPlayer)) && !isFaded ? 1 : 0;
    counts.faded += isFaded ? 1 : 0;
}

/// Counts each time that the yaw turns back by more than 5 degrees.
class Reversals {
public:
    bool turn(double degrees) {
        m_back = std::max(m_back - degrees * m_way, 0.0);
        if (m_back <= 5) {
            return false;
        }
        m_way = -m_way;
        m_back = 0;
        return true;
    }

private:
    double m_way = 1;
    double m_back = 0;
};

} // namespace

void Spectator::watch(const Staging& staging) {
    constexpr double rate = 60;
    const StageLevel level(*staging.fight, staging.models);
    const Schedule schedule = scheduleOf(staging);
    CountedLevel counted(level);
    CameraState state;
    Reversals yaw;
    Pose last;
    Vec3 lastFeet(0);
    for (int i = 0; i <= staging.fight->duration * rate; ++i) {
        std::vector<Request> requests;
        schedule.addDue(requests, i == 0 ? std::nullopt : std::optional((i - 1) / rate), i / rate);
        const StagedActors actors(staging, schedule.clock.fightTimeAt(i / rate));
        const Input input{
            .player = actors.player(), .others = actors.others(), .requests = requests, .obstacles = &counted};
        const CameraAssets assets{staging.rig, staging.preset};
        const Frame& frame = step(assets, state, input, i == 0 ? 0 : 1 / rate);
        const int made = counted.takeCount();
        ++steps;
        sweeps += made;
        mostSweeps = std::max(mostSweeps, made);

        const Pose& camera = frame.camera.pose;
        if (i > 2 * rate) {
            const double turn = wrapDegrees(camera.rotation.yaw - last.rotation.yaw);
            const double pastPlayer = distance(camera.position - last.position, input.player.position - lastFeet);
            const double swept = toDegrees(distance(axesOf(camera.rotation).forward, axesOf(last.rotation).forward));
            ++frames;
            jumps += pastPlayer * rate > 2400 || swept * rate > 400 ? 1 : 0;
            throughWalls += level.sweep(last.position, camera.position, 0) ? 1 : 0;
            turned += std::abs(turn);
            reversals += yaw.turn(turn) ? 1 : 0;
            judgePicture(*this, frame, input, level);
        }
        last = camera;
        lastFeet = input.player.position;
    }
}

Staging duelStagingOf(Fight fight) {
    LockOnPreset preset;
    preset.camera.armLength = 410;
    preset.camera.fieldOfView = 75;
    preset.timing.framingBlendTime = 0.6;
    return {.fight = std::make_shared<Fight>(std::move(fight)), .preset = {std::make_shared<LockOnPreset>(preset)}};
}

} // namespace twoshot::test
