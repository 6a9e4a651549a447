#include "core/evaluator/shot/variants.h"

#include "core/base/angles.h"
#include "core/evaluator/collision/blend_collision.h"
#include "core/evaluator/projection/keep_in_frame.h"

namespace twoshot {
namespace {

constexpr std::size_t sampleCount = 6;

/// The player's frame point and the target's, for those that there are.
using Fighters = std::array<std::optional<Vec3>, 2>;

double sampleTime(const ShotPlayer& shot, std::size_t sample) {
    const Interval times = shot.timesToFit();
    return lerp(times.from, times.to, static_cast<double>(sample) / (sampleCount - 1));
}

/// Whether a fighter is on screen, and near enough to be a subject of the shot.
bool features(const Pose& camera, const std::optional<Vec3>& point, double aspect) {
    constexpr double furthest = 1500;
    return point && distance(camera.position, *point) < furthest &&
           isWithin(View(camera, aspect).spotOf(*point), Spot(0.5));
}

/// Tries variants of one shot, within a budget of sweeps for them all.
class VariantTrial {
public:
    VariantTrial(const Fighters& fighters, const Probe& probe, const Tick& now)
        : m_fighters(fighters), m_now(now), m_probe(probe) {}

    /// Records which fighters the shot shows at each sample time; its variants must show them too. Returns the one
    /// shown most.
    std::optional<std::size_t> learn(const ShotPlayer& shot) {
        std::array<int, 2> counts{};
        for (std::size_t sample = 0; sample < sampleCount; ++sample) {
            const ShotSolution solved = shot.previewAt(sampleTime(shot, sample), m_now);
            for (std::size_t who = 0; who < m_fighters.size(); ++who) {
                m_isFeatured[sample][who] =
                    solved.fault == ShotFault::None && features(solved.camera.pose, m_fighters[who], m_now.aspect());
                counts[who] += m_isFeatured[sample][who] ? 1 : 0;
            }
            m_sides[sample] = sideOfTarget(solved.camera.pose);
        }
        return counts[0] + counts[1] == 0 ? std::nullopt : std::optional<std::size_t>(counts[1] > counts[0] ? 1 : 0);
    }

    /// Allows a few more sweeps, so that the fallback is always tried.
    void renewBudget() { m_sweepLimit = m_probe.sweepCount() + 3; }

    /// Starts at the sample where the last variant failed, which usually fails this one too.
    bool passes(const ShotPlayer& shot) {
        if (m_probe.sweepCount() > m_sweepLimit) {
            return false;
        }
        for (std::size_t i = 0; i < sampleCount; ++i) {
            if (const std::size_t sample = (m_hardest + i) % sampleCount; !passesAt(shot, sample)) {
                m_hardest = sample;
                return false;
            }
        }
        return true;
    }

    /// The shot turned by as little as will do. One with blocks keeps its fighters' sides, or they would swap at a cut.
    std::optional<ShotPlayer> leastTurned(ShotPlayer shot) {
        const bool mayCrossLine = shot.request().shot->blocks.size() < 2;
        for (const double turn : {30.0, -30.0, 60.0, -60.0, 100.0, -100.0, 180.0}) {
            shot.turnAboutSubject(turn);
            if ((mayCrossLine || keepsSides(shot)) && passes(shot)) {
                return shot;
            }
        }
        return std::nullopt;
    }

private:
    /// Whether the fighters are on the sides of the screen that `learn` found them on. It makes no sweep.
    bool keepsSides(const ShotPlayer& shot) const {
        constexpr std::array<std::size_t, 2> ends{0, sampleCount - 1};
        return std::ranges::all_of(ends, [&](std::size_t sample) {
            return m_sides[sample] * sideOfTarget(shot.previewAt(sampleTime(shot, sample), m_now).camera.pose) >= 0;
        });
    }

    /// 1 if the target is right of the player on screen and -1 if left, or 0 if either is off it.
    int sideOfTarget(const Pose& camera) const {
        const auto& [player, target] = m_fighters;
        if (!player || !target || !features(camera, player, m_now.aspect()) ||
            !features(camera, target, m_now.aspect())) {
            return 0;
        }
        const View view(camera, m_now.aspect());
        return view.spotOf(*target).value_or(Spot(0)).x > view.spotOf(*player).value_or(Spot(0)).x ? 1 : -1;
    }

    bool cropsHead(const Pose& keyed, const Pose& broughtIn, const Vec3& framePoint) const {
        const Vec3 head = framePoint + Vec3(0, 0, 45);
        return features(keyed, head, m_now.aspect()) && !features(broughtIn, head, m_now.aspect());
    }

    bool passesAt(const ShotPlayer& shot, std::size_t sample) const {
        const ShotSolution solved = shot.previewAt(sampleTime(shot, sample), m_now);
        if (solved.fault != ShotFault::None || !solved.subject) {
            return true;
        }
        Pose camera = solved.camera.pose;
        // A subject against a wall, or a camera keyed close to the ground, is taken to be intended.
        const std::optional<Hit> hit = m_probe.sweep(*solved.subject, camera.position);
        const bool startsInside = hit && hit->fraction <= 0;
        if (startsInside ? !m_probe.sees(*solved.subject, camera.position)
                         : hit && hit->fraction < minShotArm && hit->normal.z < groundNormal) {
            return false;
        }
        if (hit && !startsInside && hit->normal.z < groundNormal) {
            camera.position = lerp(*solved.subject, camera.position, hit->fraction);
        }
        for (std::size_t who = 0; who < m_fighters.size(); ++who) {
            const std::optional<Vec3>& point = m_fighters[who];
            if (m_isFeatured[sample][who] &&
                (!features(camera, point, m_now.aspect()) || cropsHead(solved.camera.pose, camera, *point) ||
                 (sample % 2 == 1 && *point != *solved.subject && !m_probe.sees(camera.position, *point)))) {
                return false;
            }
        }
        return true;
    }

    const Fighters& m_fighters;
    const Tick& m_now;
    const Probe& m_probe;
    std::array<std::array<bool, 2>, sampleCount> m_isFeatured{};
    std::array<int, sampleCount> m_sides{};
    std::size_t m_hardest = 0;
    /// No further variant is tried after this many sweeps.
    int m_sweepLimit = 16;
};

} // namespace

ShotPlayer chooseVariant(ShotPlayer shot, const Probe& probe, const Tick& now) {
    const Input& input = now.scene.input();
    if (!shot.takeover().avoidsWalls || (!input.obstacles && !input.props)) {
        return shot;
    }
    const std::array actors{shot.actorIn(playerRole, now), shot.actorIn(targetRole, now)};
    Fighters fighters;
    std::ranges::transform(actors, fighters.begin(), [&](const Actor* actor) {
        return actor ? std::optional(now.scene.bodyOf(*actor, now.time).framePoint()) : std::nullopt;
    });
    VariantTrial trial(fighters, probe, now);
    const auto prepare = [&](ShotPlayer& variant) {
        if (const std::optional<std::size_t> who = trial.learn(variant)) {
            variant.watch(actors[*who]->id);
        }
    };
    const Body player = now.scene.bodyOf(actors[0] ? *actors[0] : input.player, now.time);
    const Vec3 line = fighters[1].value_or(player.feet) - player.feet;
    const auto mirrored = [&](ShotPlayer variant) {
        variant.mirrorAcross(player.feet, groundLength(line) > 1 ? rotationAlong(line).yaw : player.yaw, now);
        return variant;
    };

    const ShotWalls& allowed = shot.request().shot->walls;
    // Left and right must not change places at a cut.
    const bool isStarting = !shot.hasEnteredBlock();
    ShotPlayer asItWas = shot;
    shot.turnAboutSubject(0);
    prepare(shot);
    if (trial.passes(shot)) {
        return shot;
    }
    if (isStarting && allowed.mayMirror && trial.passes(mirrored(shot))) {
        return mirrored(shot);
    }
    if (std::optional<ShotPlayer> turned = allowed.mayTurn ? trial.leastTurned(shot) : std::nullopt) {
        return std::move(*turned);
    }
    // Another camera in the middle of a sequence would look like its end.
    if (!isStarting) {
        return asItWas;
    }
    if (!allowed.fallback.empty() && shot.request().fallback && !shot.request().fallback->keys.empty()) {
        ShotPlayer fallback = shot;
        fallback.takeFallback();
        trial.renewBudget();
        prepare(fallback);
        if (trial.passes(fallback)) {
            return fallback;
        }
        if (shot.request().fallback->walls.mayMirror && trial.passes(mirrored(fallback))) {
            return mirrored(fallback);
        }
    }
    if (allowed.mayKeepGameplay) {
        shot.keepGameplayCamera();
    }
    return shot;
}

} // namespace twoshot
