#include "tests/support/blockouts.h"

#include "core/base/easing.h"
#include "core/evaluator/collision/probe.h"
#include "core/fight/replay/box_level.h"

namespace twoshot::test {
namespace {

Wall block(const Vec2& middle, const Vec2& plan, double top, double bottom = 0, double yaw = 0) {
    return {{middle, (top + bottom) / 2}, {plan, top - bottom}, yaw};
}

void enclose(std::vector<Wall>& walls, double half, double top, bool hasARoof) {
    for (const double side : {-half - 20, half + 20}) {
        walls.push_back(block({side, 0}, {40, 2 * half + 80}, top));
        walls.push_back(block({0, side}, {2 * half + 80, 40}, top));
    }
    if (hasARoof) {
        walls.push_back(block({0, 0}, Vec2(2 * half), top + 20, top));
    }
}

/// Three rooms by three, with a door in every inner wall.
std::vector<Wall> roomsAndDoors(Dice& dice) {
    const double side = dice.between(680, 880);
    const double top = dice.between(330, 430);
    std::vector<Wall> walls;
    for (int i = 0; i < 12; ++i) {
        const double line = side * (i % 2 - 0.5);
        const int cell = i / 2 % 3 - 1;
        const double door = side * (cell + dice.between(-0.22, 0.22));
        const double half = dice.between(75, 115);
        const auto span = [&](double from, double to, double bottom) {
            const Vec2 middle(line, (from + to) / 2);
            walls.push_back(
                block(i < 6 ? middle : Vec2(middle.y, middle.x), {30, to - from}, top, bottom, i < 6 ? 0 : 90));
        };
        span(side * (cell - 0.5), door - half, 0);
        span(door - half, door + half, 235);
        span(door + half, side * (cell + 0.5), 0);
    }
    enclose(walls, 1.5 * side, top, true);
    return walls;
}

/// A velocity towards the opponent and to their right, held for a while.
struct Footwork {
    Vec2 velocity{0};
    double until = 1;
};

Footwork nextFootwork(bool isThePlayer, double now, Dice& dice) {
    const double side = dice.below(2) == 0 ? -1 : 1;
    const double pace = isThePlayer ? 1 : 0.6;
    const std::array<Vec2, 5> steps{
        {{0, 270 * side}, {0, 270 * side}, {isThePlayer ? -270 : 360, 0}, {-190, 180 * side}, {340, 0}}};
    const std::size_t choice = dice.below(steps.size() + (isThePlayer ? 3 : 2));
    if (choice < steps.size()) {
        return {steps[choice] * pace, now + dice.between(0.7, 2.4)};
    }
    if (choice == steps.size()) {
        return {Vec2(0), now + dice.between(0.5, 1.6)};
    }
    const Vec2 dash = isThePlayer ? (dice.below(3) == 0 ? Vec2(-1, 0) : Vec2(0, side)) : Vec2(1, 0);
    return {dash * 680.0, now + 0.45};
}

} // namespace

const char* nameOf(Blockout kind) {
    return std::array{"yard", "colonnade", "grove", "rooms", "corridors"}[static_cast<std::size_t>(kind)];
}

std::vector<Wall> wallsOf(Blockout kind, Dice& dice) {
    std::vector<Wall> walls;
    const auto grid = [](int count, double pitch, auto add) {
        for (int column = 0; column < count; ++column) {
            for (int row = 0; row < count; ++row) {
                add((Vec2(column, row) - (count - 1) / 2.0) * pitch);
            }
        }
    };
    const auto post = [&](double scatter, double thinnest, double thickest) {
        return [=, &walls, &dice](const Vec2& place) {
            const Vec2 middle = place + Vec2(dice.point(scatter));
            const Vec2 plan(dice.between(thinnest, thickest));
            walls.push_back(block(middle, plan, 600, 0, dice.between(0, 90)));
        };
    };
    switch (kind) {
    case Blockout::Yard:
        enclose(walls, dice.between(520, 720), 450, false);
        break;
    case Blockout::Colonnade:
        grid(5, 460, post(55, 50, 110));
        enclose(walls, 1300, 600, false);
        break;
    case Blockout::Grove:
        grid(8, 350, post(170, 12, 30));
        enclose(walls, 2000, 300, false);
        break;
    case Blockout::Rooms:
        return roomsAndDoors(dice);
    case Blockout::Corridors: {
        const double width = dice.between(250, 350);
        grid(3, 620 + width, [&](const Vec2& place) { walls.push_back(block(place, Vec2(620), 350)); });
        enclose(walls, 1.5 * (620 + width) + width / 2, 350, true);
    }
    }
    return walls;
}

Fight wanderingDuel(std::vector<Wall> walls, double duration, Dice& dice) {
    constexpr double rate = 30;
    Fight fight{.duration = duration, .actors = {{.id = "player"}, {.id = "enemy"}}, .walls = std::move(walls)};
    const BoxLevel level(fight);
    const Probe body(level, 38);
    const Vec3 chest(0, 0, 130);
    std::array<Vec3, 2> places{};
    do {
        places[0] = chest + dice.point(480) * Vec3(1, 1, 0);
        places[1] = places[0] + axesOf({.yaw = dice.between(-180, 180)}).forward * 400.0;
    } while (body.sweep(places[0], places[1]));

    std::array<Footwork, 2> footwork;
    std::array<Vec3, 2> velocities{};
    double hiddenFor = HUGE_VAL;
    for (int step = 0; step <= duration * rate; ++step) {
        const double now = step / rate;
        const bool isInSight = body.sees(places[0], places[1]);
        if (isInSight && hiddenFor >= 1) {
            fight.events.push_back({.time = now, .kind = EventKind::LockOn, .target = "enemy"});
        }
        hiddenFor = isInSight ? 0 : hiddenFor + 1 / rate;
        for (const std::size_t who : {0U, 1U}) {
            const Vec3 line = places[1 - who] - places[who];
            const double yaw = rotationAlong(line).yaw;
            fight.actors[who].path.push_back({now, places[who] - chest, yaw});
            footwork[who] = now < footwork[who].until ? footwork[who] : nextFootwork(who == 0, now, dice);
            Vec2 wanted = footwork[who].velocity;
            if (who == 1 && (length(line) > 650 || !isInSight)) {
                wanted = {300, isInSight || wanted.y != 0 ? wanted.y : 150};
            }
            wanted.x = length(line) < 135 ? std::min(wanted.x, 0.0) : wanted.x;
            velocities[who] = lerp(velocities[who], axesOf({.yaw = yaw}).toWorld({wanted, 0}), 0.35);
            places[who] = body.slide(places[who], places[who] + velocities[who] / rate);
        }
    }
    return fight;
}

} // namespace twoshot::test
