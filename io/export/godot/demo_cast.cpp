#include "io/export/godot/demo_cast.h"

#include "core/audit/level_plan.h"
#include "core/fight/replay/paths.h"
#include "io/project/staging.h"

namespace twoshot {
namespace {

/// The asset whose file name holds a word, from the fight's own if it can. Failing that, the starter's is added.
QString findOrBorrow(Library& library, const QString& fight, AssetKind kind, const QString& word,
                     const QString& startersPath) {
    const std::set<QString> used = withAllTheyName(library, {fight});
    std::vector<QString> paths = pathsOf(library, kind);
    std::erase_if(paths,
                  [&](const QString& path) { return !path.section('/', -1).contains(word, Qt::CaseInsensitive); });
    std::ranges::stable_partition(paths, [&](const QString& path) { return used.contains(path); });
    if (!paths.empty()) {
        return paths.front();
    }
    const Library starter = Project::starter().assets();
    const QString folder = "twoshot-demo/";
    for (const QString& path : withAllTheyName(starter, {startersPath})) {
        library[folder + path] = starter.at(path);
    }
    return folder + startersPath;
}

/// Adds actors to a fight where there is floor and room.
class Caster {
public:
    Caster(const Staging& staging, Fight& fight)
        : m_fight(fight), m_level(fight, staging.models), m_plan(levelPlanOf(staging)),
          m_start(groundPoseAt(fight.actors[actorIndex(fight, playerId).value_or(0)], 0)) {}

    const GroundPose& start() const { return m_start; }

    /// As near as it can to a place that is given from the player's start. Null if there is no room at all.
    const FightActor* add(FightActor actor, const Vec3& wanted) {
        const Vec3 goal = m_start.position + axesOf({.yaw = m_start.yaw}).toWorld(wanted);
        std::vector<Vec3> floors = m_plan.floors;
        std::ranges::stable_sort(floors, {}, [&](const Vec3& floor) {
            // Not up on a crate.
            return length((floor - goal) * Vec3(1, 1, 20));
        });
        // The player should see them from the start, if they can be far enough away.
        const Vec3 eye(0, 0, FightActor{}.height);
        std::ranges::stable_partition(floors, [&](const Vec3& floor) {
            return distance(floor, m_start.position) > 0.6 * length(wanted) &&
                   !m_level.sweep(m_start.position + eye, floor + eye, actor.radius);
        });
        const auto place = std::ranges::find_if(floors, [&](const Vec3& floor) { return isFree(floor, actor); });
        if (place == floors.end() || !tableOf(TableTag<Fight>{})
                                          .find("actors")
                                          ->range.contains(static_cast<double>(m_fight.actors.size() + 1))) {
            return nullptr;
        }
        while (actorIndex(m_fight, actor.id)) {
            actor.id += '_';
        }
        actor.path = {{0, *place, rotationAlong(m_start.position - *place).yaw}};
        return &m_fight.actors.emplace_back(std::move(actor));
    }

private:
    bool isFree(const Vec3& floor, const FightActor& actor) const {
        return hasRoomAt(m_level, floor, actor) && std::ranges::none_of(m_fight.actors, [&](const FightActor& other) {
                   return distance(groundPoseAt(other, 0).position, floor) < 3 * (actor.radius + other.radius);
               });
    }

    Fight& m_fight;
    StageLevel m_level;
    LevelPlan m_plan;
    GroundPose m_start;
};

} // namespace

DemoCast demoCastOf(const ExportJob& job) {
    const QString path = job.asset();
    DemoCast cast{job.library, {}};
    cast.finisher = findOrBorrow(cast.library, path, AssetKind::Shot, "finisher", "finisher.shot.json");

    Staging staging = stagingOf(job.library, path);
    addModels(staging, job.project, path, job.findModel);
    Fight fight = *assetAt<Fight>(job.library, path);
    Caster caster(staging, fight);
    for (const Vec3& place : {Vec3(800, -350, 0), Vec3(600, 0, 0)}) {
        if (fight.actors.size() < 3) {
            caster.add({.id = "sparring partner", .tactic = Tactic::Circle}, place);
        }
    }
    const QString preset = findOrBorrow(cast.library, path, AssetKind::LockOn, "boss", "presets/boss/boss.lockon.json");
    const bool hasBossVolume = std::ranges::any_of(
        fight.volumes, [&](const Volume& volume) { return resolveReference(path, volume.preset) == preset; });
    if (const FightActor* boss =
            hasBossVolume ? nullptr : caster.add(resizedTo({.id = "boss"}, 320), {1300, 1100, 0})) {
        const Vec3 feet = boss->path.front().position;
        cast.boss = fight.actors.size() - 1;
        cast.bossRange = std::min(700.0, std::round(0.4 * distance(feet, caster.start().position)));
        fight.volumes.push_back({.name = "Boss Arena",
                                 .shape = VolumeShape::Sphere,
                                 .center = feet + Vec3(0, 0, FightActor{}.frameHeight),
                                 .radius = cast.bossRange,
                                 .preset = referenceTo(path, preset)});
    }
    cast.library[path] = std::make_shared<const Asset>(std::move(fight));
    return cast;
}

} // namespace twoshot
