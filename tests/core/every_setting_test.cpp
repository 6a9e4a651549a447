#include "core/assets/asset.h"
#include "core/evaluator/readout.h"
#include "core/fight/paths.h"
#include "core/fight/take.h"
#include "core/settings/access.h"
#include "core/settings/outline.h"
#include "tests/support/game.h"
#include "tests/support/presets.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

FightActor mover(const char* id, std::initializer_list<std::pair<double, Vec3>> points) {
    FightActor actor{.id = id};
    for (const auto& [time, position] : points) {
        actor.path.push_back({.time = time, .position = position});
    }
    return actor;
}

FightEvent lockOn(double time, const char* target) {
    return {.time = time, .kind = EventKind::LockOn, .target = target};
}

FightEvent stick(double time, const Vec2& look) {
    return {.time = time, .kind = EventKind::Stick, .look = look};
}

/// A long turn, a clinch, a pass, a leap and a pit; steering all round; a switch, a release, a push and a fall.
Fight ordeal() {
    Fight fight{.duration = 22, .ground = false};
    fight.actors = {
        mover("player", {{0, {0, 0, 0}}, {1, {0, 200, 0}}, {8, {0, 200, 0}}, {8.5, {100, 400, 120}}, {9, {0, 200, 0}}}),
        mover("enemy", {{0, {-900, 300, 0}},
                        {2, {-500, 300, 0}},
                        {3, {-60, 230, 0}},
                        {3.6, {400, 250, 0}},
                        {4.5, {90, 250, 1500}},
                        {5.5, {200, 250, -900}},
                        {6, {500, 0, 0}}}),
        mover("giant", {{0, {600, 500, 0}}}),
        mover("near", {{0, {500, -500, 0}}}),
        mover("far", {{0, {0, -350, 0}}}),
        mover("aside", {{0, {900, -650, 0}}})};
    fight.actors[2].height = 900;
    fight.actors[2].actions = {{20, ActionKind::Fall}};
    fight.events = {lockOn(0.213, "enemy"),
                    stick(10, {90, 60}),
                    stick(10.7, {-90, -60}),
                    stick(12, {0, 0}),
                    lockOn(14, "giant"),
                    {.time = 15.5, .kind = EventKind::LetGo},
                    lockOn(17, "giant"),
                    {.time = 18, .kind = EventKind::PushPreset, .name = "p", .preset = "other"},
                    {.time = 19, .kind = EventKind::PopPreset, .name = "p"},
                    {.time = 20.5, .kind = EventKind::PushPreset, .name = "p", .preset = "held"},
                    {.time = 21.2, .kind = EventKind::PopPreset, .name = "p"}};
    return fight;
}

/// A choice among those near, far, aside and behind cover; one who hides and one who flees; pillars and a wall.
Fight hunt() {
    Fight fight{.duration = 16};
    fight.actors = {mover("player", {{0, {0, 0, 0}},
                                     {11, {0, 0, 0}},
                                     {13, {0, 700, 0}},
                                     {14, {-470, 700, 0}},
                                     {15, {-470, 700, 0}},
                                     {15.5, {0, 700, 0}}}),
                    mover("covered", {{0, {1900, 40, 0}}, {2, {1900, 40, 0}}, {2.5, {1900, -900, 0}}}),
                    mover("aside", {{0, {250, 600, 0}}, {7, {250, 600, 0}}, {10, {250, 3600, 0}}}),
                    mover("ahead", {{0, {2000, 700, 0}}})};
    fight.walls = {{{1800, 40, 80}, {40, 300, 160}},
                   {{1500, -900, 500}, {40, 1000, 1000}},
                   {{-520, 700, 300}, {40, 600, 600}},
                   {{-170, 350, 200}, {30, 150, 400}}};
    fight.events = {{.time = 0.5}, lockOn(6.5, "aside"), lockOn(10.5, "ahead")};
    return fight;
}

/// All that a game would be told, with the assets' own addresses left out.
using Output = std::vector<std::pair<Frame, std::string>>;

Output outputOf(const Fight& fight, const LockOnPreset& preset, const Rig& rig) {
    const auto named = std::make_shared<Rig>();
    named->fieldOfView = 50 + static_cast<double>(preset.camera.rig.path.size());
    Take take(
        {.fight = std::make_shared<Fight>(fight),
         .rig = std::make_shared<Rig>(rig),
         .preset = {std::make_shared<LockOnPreset>(preset), named},
         .presets = {{"other", presetCalled("Other")},
                     {"held", presetCalled("Held", [](LockOnPreset& held) { held.camera.holdAngle.enabled = true; })}}},
        10, 2);
    Output output;
    for (std::size_t step = 0; take.timeOf(step) <= fight.duration; ++step) {
        auto& [frame, words] = output.emplace_back(take.frameAt(take.timeOf(step)), "");
        for (const ReadoutLine& line : readoutOf(frame)) {
            words += inEnglish(line);
        }
        frame.preset = {};
        frame.claims.clear();
    }
    return output;
}

std::vector<Json> otherValues(const OutlineEntry& entry, const Json& value) {
    const Range& range = entry.setting->range;
    std::vector<Json> others;
    if (entry.kind == FieldKind::Flag) {
        others = {!*value.flag()};
    } else if (entry.kind == FieldKind::Words) {
        others = {*value.text() + "more"};
    } else if (entry.kind == FieldKind::List) {
        others = {Json::Array{}};
    } else if (entry.kind == FieldKind::Choice) {
        for (const Option& option : entry.setting->options) {
            others.emplace_back(std::string(option.key));
        }
    } else {
        const double now = value.number() ? *value.number() : range.min;
        for (const double number : {now * 0.6, now * 2, now + (range.max - now) / 20, range.min, range.max}) {
            others.emplace_back(number);
        }
    }
    return others;
}

/// Each component of a vector is a setting to be tried too.
std::vector<std::string> pointersOf(const OutlineEntry& entry) {
    std::string pointer = entry.pattern;
    std::ranges::replace(pointer, '*', '0');
    std::vector<std::string> pointers;
    for (std::size_t i = 0; entry.kind == FieldKind::Vector && i < entry.defaultValue.array()->size(); ++i) {
        pointers.push_back(childPointer(pointer, i));
    }
    return pointers.empty() ? std::vector{pointer} : pointers;
}

using Play = std::function<Output(const Fight&, const Asset&)>;

bool hasAnEffect(const Asset& base, const OutlineEntry& entry, const std::string& pointer, const Play& play) {
    for (const Fight& fight : {ordeal(), hunt()}) {
        const Output usual = play(fight, base);
        for (const Json& value : otherValues(entry, *valueAt(settingsOf(base), pointer))) {
            Asset changed = base;
            if (!setValue(changed, pointer, value) && changed != base && play(fight, changed) != usual) {
                return true;
            }
        }
    }
    return false;
}

/// A setting must have an effect in every one of `bases` that shows it, and one at least must show it.
QStringList idleSettings(const std::vector<Asset>& bases, const Play& play) {
    QStringList idle;
    for (const OutlineEntry& entry : outlineOf(tableOf(kindOf(bases.front())))) {
        if (entry.pattern == "/name" || entry.pattern == "/description" || entry.setting->options.size() == 1) {
            continue;
        }
        for (const std::string& pointer : pointersOf(entry)) {
            bool isShown = false;
            for (const Asset& base : bases) {
                const bool applies = appliesAt(settingsOf(base), pointer);
                isShown = isShown || applies;
                if (applies && !hasAnEffect(base, entry, pointer, play)) {
                    idle.append(QString::fromStdString(pointer + " in " + nameOf(base)));
                }
            }
            if (!isShown) {
                idle.append(QString::fromStdString(pointer + " is never shown"));
            }
        }
    }
    for (const QString& setting : idle) {
        qWarning("%s", qPrintable(setting));
    }
    return idle;
}

} // namespace

class EverySettingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyPresetSettingChangesTheOutput() {
        const std::vector<LockOnPreset> presets = presetsOfEveryKind();
        const Play play = [](const Fight& fight, const Asset& preset) {
            return outputOf(fight, std::get<LockOnPreset>(preset), {});
        };
        const QStringList idle = idleSettings({presets.begin(), presets.end()}, play);
        QCOMPARE(idle, {});
    }

    static void everyRigSettingChangesTheOutput() {
        const Play play = [](const Fight& fight, const Asset& rig) { return outputOf(fight, {}, std::get<Rig>(rig)); };
        const QStringList idle = idleSettings({Rig{}}, play);
        QCOMPARE(idle, {});
    }
};

const bool added = addToSuite<EverySettingTest>();

} // namespace twoshot::test

#include "every_setting_test.moc"
