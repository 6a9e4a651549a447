#include "tests/support/rigs.h"

#include "tests/support/game.h"
#include "tests/support/shots.h"

namespace twoshot::test {

namespace {

RigState everyChange(const char* tag) {
    RigState state;
    state.label = tag;
    state.curve = LayerCurve::Custom;
    state.customCurve = {{0.3, 0.6}, {0.6, 0.9}};
    state.armLength = {true, ChangeMode::Add, 20};
    state.socketOffset = {true, ChangeMode::Add, {5, 5, 5}};
    state.tilt = {true, ChangeMode::Add, 2};
    state.fieldOfView = {true, ChangeMode::Add, 6};
    state.requiredTags = {{tag}};
    state.blockedTags = {{"Hurt"}};
    return state;
}

std::vector<FightEvent> eventsOfTheCourse() {
    using enum EventKind;
    return {{.time = 0.3, .kind = AddTag, .tag = "Fast"},
            {.time = 0.5, .kind = AddTag, .tag = "Armed"},
            {.time = 0.7, .kind = Trauma},
            {.time = 1.1, .kind = SwapShoulder},
            {.time = 1.3, .kind = TurnView},
            {.time = 1.5, .kind = Recoil},
            {.time = 1.7, .kind = Zoom},
            {.time = 1.9, .kind = StepZoom},
            {.time = 2.5, .kind = Zoom, .amount = 0},
            {.time = 2.7, .kind = AddTag, .tag = "Hurt"},
            {.time = 3, .kind = StepZoom, .steps = -2},
            {.time = 4, .kind = Stick, .look = {150, 120}, .zoom = 1, .pan = {1, 0.5}},
            {.time = 5, .kind = Stick, .look = {-140, -120}, .zoom = -1, .pointer = {0.485, 0}},
            {.time = 6.7, .kind = Stick, .look = {60, 75}, .pan = {1, 1}},
            {.time = 7.7, .kind = Stick},
            {.time = 8, .kind = ResetPan},
            {.time = 13, .kind = LockOn, .target = "enemy"},
            {.time = 15, .kind = LetGo},
            {.time = 16, .kind = SetRig, .slot = RigSlot::Style, .rig = "plain"},
            {.time = 17, .kind = ShowView, .name = "again", .rig = "itself", .lasts = 1},
            {.time = 19, .kind = SetRig, .slot = RigSlot::Style},
            {.time = 20, .kind = ShowView, .name = "other", .rig = "plain", .lasts = 1},
            {.time = 20.3, .kind = Trauma},
            {.time = 20.3, .kind = Recoil},
            {.time = 20.3, .kind = Zoom},
            {.time = 21, .kind = Zoom, .amount = 0}};
}

} // namespace

std::vector<Rig> rigsOfEveryKind() {
    Rig full{
        .thirdPerson = {.lookAhead = 50, .zoom = {true}, .yawLimits = {true}, .recenter = {true}, .softFollow = {true}},
        .fixed = {.framesTarget = true, .framedHeight = 900},
        .topDown = {.edgeScroll = true},
        .idle = {.enabled = true, .delay = 1},
        .states = {everyChange("Fast"), everyChange("Armed")}};
    full.states[1].armLength = {true, ChangeMode::Scale, 1.1};
    full.states[1].fieldOfView = {true, ChangeMode::Scale, 0.9};
    for (auto kind = 0U; kind <= static_cast<unsigned>(ModifierKind::Landing); ++kind) {
        full.modifiers.push_back({.kind = static_cast<ModifierKind>(kind), .weight = 0.5});
    }
    std::vector<Rig> rigs;
    const auto add = [&](const char* name, ViewKind kind) -> Rig& {
        rigs.push_back(full);
        rigs.back().name = name;
        rigs.back().view = kind;
        return rigs.back();
    };
    add("third person", ViewKind::ThirdPerson);
    add("first person", ViewKind::FirstPerson);
    add("fixed", ViewKind::Fixed).idle = {
        .enabled = true, .delay = 1, .kind = IdleKind::Shot, .shot = "orbit.shot.json"};
    add("rail", ViewKind::Rail);
    add("top-down", ViewKind::TopDown);
    add("still", ViewKind::Fixed).fixed.tracks = false;
    add("headset", ViewKind::FirstPerson).firstPerson = {.yawMode = YawMode::Free, .headset = true};
    return rigs;
}

std::vector<Rig> rigsOfEachModifier() {
    std::vector<Rig> rigs;
    const Rig full = rigsOfEveryKind().front();
    for (Modifier modifier : full.modifiers) {
        modifier.firstPersonOnly = false;
        rigs.push_back({.name = labelOf(modifier.kind).source, .modifiers = {modifier}});
    }
    return rigs;
}

Staging obstacleCourse(const Rig& rig) {
    Fight fight{.duration = 27, .events = eventsOfTheCourse()};
    fight.actors = {{.id = "player",
                     .path = {{0, {0, 0, 0}},
                              {1, {500, 0, 0}},
                              {2, {800, 500, 0}, 60},
                              {2.5, {800, 600, 200}, 60},
                              {3, {800, 700, 0}, 60},
                              {4, {300, 700, 0}, 0},
                              {8, {300, 700, 0}},
                              {11, {-300, 600, 0}, -60},
                              {12, {-480, 600, 0}},
                              {14, {-480, 600, 0}},
                              {15, {-480, 0, 0}},
                              {16, {0, 0, 0}},
                              {20, {0, 0, 0}},
                              {20.5, {150, 200, 150}},
                              {20.8, {250, 300, 0}},
                              {21.5, {0, 0, 0}},
                              {26, {0, 0, 0}},
                              {27, {100, 0, 0}}}},
                    {.id = "enemy",
                     .path = {{0, {1500, 700, 900}},
                              {2, {1500, 700, 900}},
                              {2.5, {1100, 900, -900}},
                              {4, {1100, 900, -900}},
                              {8, {9000, 0, 0}},
                              {12, {9000, 0, 0}},
                              {13, {300, 800, 0}}}}};
    fight.walls = {{{-520, 600, 300}, {40, 600, 600}},
                   {{-650, 150, 200}, {30, 150, 400}},
                   {{-200, -30, 200}, {30, 200, 400}, 0, true},
                   {{500, 330, 200}, {150, 30, 400}}};
    LoadedRig own = loaded(rig);
    if (!rig.idle.shot.empty()) {
        Shot shot = placedShot();
        shot.keys.edit(0).fieldOfView = 30 + static_cast<double>(rig.idle.shot.size());
        own.idleShot = std::make_shared<Shot>(shot);
    }
    return {.fight = std::make_shared<Fight>(fight),
            .rig = own,
            .preset = presetCalled("Base"),
            .rigs = {{"itself", own}, {"plain", loaded({.view = rig.view, .fieldOfView = 70})}}};
}

} // namespace twoshot::test
