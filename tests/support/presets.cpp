#include "tests/support/presets.h"

#include "core/fight/replay/paths.h"
#include "tests/support/rigs.h"

namespace twoshot::test {

std::vector<LockOnPreset> presetsOfEveryKind() {
    LockOnPreset full;
    for (bool* feature :
         {&full.closeUp.enabled, &full.limits.limitsWorldYaw, &full.group.enabled, &full.camera.handheld.enabled,
          &full.camera.character.enabled, &full.camera.pitchResponse.enabled, &full.camera.composition.enabled,
          &full.camera.rig.enabled, &full.twoSubject.enabled, &full.follow.usesZones, &full.focus.enabled,
          &full.effects.enabled, &full.markers.showsCandidates}) {
        *feature = true;
    }
    full.limits.minYaw = -120;
    full.limits.maxYaw = 120;
    full.framing.widenUpTo = full.framing.tiltUpTo = 8;
    full.look.aimsAt = AimsAt::Between;
    full.look.turnCurve = {{20, 1}, {90, 0.5}};
    full.hooks.tags = {{"State.Duelling"}, {"State.Armed"}};

    std::vector<LockOnPreset> kinds;
    for (const bool solves : {true, false}) {
        for (const char* rotationOwner : {"turned by the lock", "turned by the player", "at a held angle"}) {
            LockOnPreset& preset = kinds.emplace_back(full);
            preset.name = std::string(solves ? "a two-shot " : "a look ") + rotationOwner;
            preset.twoShot.enabled = solves;
            preset.timing.whoTurns = preset.name.ends_with("player") ? WhoTurns::Player : WhoTurns::Lock;
            preset.camera.holdAngle.enabled = preset.name.ends_with("angle");
        }
    }
    return kinds;
}

Fight fightWithEverything() {
    Fight fight = defaultStage();
    fight.lockOn = "duel.lockon.json";
    fight.actors.push_back(standingActor("spare", {}));
    for (FightActor& actor : fight.actors) {
        actor.preset = fight.lockOn;
        actor.lockPoints = {{"head"}, {"foot"}};
        actor.path.push_back({.time = 2});
        actor.actions = {{1}, {3}};
        actor.model.path = "nobody.glb";
        actor.clips = {{1}, {3}};
    }
    fight.level.path = "nowhere.glb";
    fight.levelParts = {{"Fern"}, {"Glass"}};
    fight.walls = {{}, {}};
    fight.frameOfReference = {{}, {.time = 2}};
    fight.volumes = {{.shape = VolumeShape::Sphere}, {}};
    fight.volumes[0].view = fight.volumes[1].view = "hero.rig.json";
    const RigLayer layer = rigsOfEveryKind().front().states.front();
    PairedAction action;
    for (const char* role : {"first", "second"}) {
        action.roles.push_back({.role = role,
                                .actor = "target",
                                .autoView = "views/side-view.shot.json",
                                .shot = {.path = "finisher.shot.json", .looksAt = "third"},
                                .layer = layer});
    }
    action.roles.push_back({"third", "player"});
    fight.pairedActions = {action, action};
    for (auto kind = 0U; kind <= static_cast<unsigned>(EventKind::Teleport); ++kind) {
        FightEvent& event = fight.events.emplace_back(FightEvent{.time = 1, .kind = static_cast<EventKind>(kind)});
        event.target = namesActor(event) ? "target" : "";
        event.name = namesPush(event) ? "push" : "";
        event.preset = namesPreset(event) ? fight.lockOn : "";
        event.shot = playsShot(event) ? "finisher.shot.json" : "";
        event.roles = {{"victim", "target"}};
        event.reference.actor = "target";
        event.tag = namesTag(event) ? "State" : "";
        event.rig = namesRig(event) ? "hero.rig.json" : "";
        event.layer = layer;
    }
    return fight;
}

Character characterWithEverything() {
    Character character;
    character.model.path = "nobody.glb";
    character.hiddenParts = {{"Axe"}, {"Cape"}};
    character.bones = {{HumanBone{}, "Root"}, {static_cast<HumanBone>(1), "Back"}};
    character.clipFiles = {{.path = "run.bvh", .bones = character.bones},
                           {.path = "roll.bvh", .bones = character.bones}};
    return character;
}

} // namespace twoshot::test
