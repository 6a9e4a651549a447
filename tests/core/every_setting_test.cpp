#include "core/assets/asset.h"
#include "core/evaluator/debug/readout.h"
#include "core/fight/preview/take.h"
#include "core/fight/replay/paths.h"
#include "core/settings/access.h"
#include "core/settings/outline.h"
#include "tests/support/blockouts.h"
#include "tests/support/game.h"
#include "tests/support/presets.h"
#include "tests/support/rigs.h"
#include "tests/support/shots.h"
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

Staging stagePreset(const Fight& fight, const LockOnPreset& preset, const Rig& rig) {
    const auto named = std::make_shared<Rig>();
    named->fieldOfView = 50 + static_cast<double>(preset.camera.rig.path.size());
    return {.fight = std::make_shared<Fight>(fight),
            .rig = {std::make_shared<Rig>(rig), std::make_shared<Shot>(placedShot())},
            .preset = {std::make_shared<LockOnPreset>(preset), named},
            .presets = {{"other", presetCalled("Other")}, {"held", presetCalled("Held", [](LockOnPreset& held) {
                                                               held.camera.holdAngle.enabled = true;
                                                           })}}};
}

/// All that a game would be told, but for the assets' own addresses and the rig's report of its own settings.
using Output = std::pair<Frame, std::string>;

Output outputAt(Take& take, std::size_t step) {
    Output output(take.frameAt(take.timeOf(step)), "");
    auto& [frame, words] = output;
    for (const ReadoutLine& line : readoutOf(frame)) {
        words += inEnglish(line);
    }
    frame.preset = {};
    frame.presetRequests.clear();
    frame.rig = {.nearPlane = frame.rig.nearPlane};
    return output;
}

/// One fight played with an asset, to compare changed ones with.
class Trial {
public:
    using Stage = std::function<Staging(const Asset&)>;

    Trial(Stage stage, const Asset& base) : m_stage(std::move(stage)) {
        Take take = takeOf(base);
        while (take.timeOf(m_usual.size()) <= take.duration()) {
            m_usual.push_back(outputAt(take, m_usual.size()));
        }
    }

    bool tellsApart(const Asset& changed) const {
        Take take = takeOf(changed);
        std::size_t step = 0;
        return std::ranges::any_of(m_usual, [&](const Output& defaults) { return outputAt(take, step++) != defaults; });
    }

private:
    Take takeOf(const Asset& asset) const { return {m_stage(asset), 10, 2}; }

    Stage m_stage;
    std::vector<Output> m_usual;
};

std::vector<Json> otherValues(const OutlineEntry& entry, const Json& value) {
    const Range& range = entry.setting->range;
    std::vector<Json> others;
    if (entry.kind == FieldKind::Flag) {
        others = {!*value.flag()};
    } else if (entry.kind == FieldKind::Words) {
        others = {*value.text() + "more"};
    } else if (entry.kind == FieldKind::List) {
        others = {Json::Array{},
                  Json::Array(value.array()->begin(), value.array()->begin() + std::ssize(*value.array()) * 2 / 3)};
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

bool hasAnEffect(const Asset& base, const OutlineEntry& entry, const std::string& pointer,
                 const std::vector<Trial>& trials) {
    for (const Trial& trial : trials) {
        for (const Json& value : otherValues(entry, *valueAt(settingsOf(base), pointer))) {
            Asset changed = base;
            if (!setValue(changed, pointer, value) && changed != base && trial.tellsApart(changed)) {
                return true;
            }
        }
    }
    return false;
}

/// A wanted setting must have an effect in every one of `bases` that shows it, and one at least must show it.
QStringList idleSettings(const std::vector<Asset>& bases, const std::vector<Trial::Stage>& stages,
                         const std::function<bool(const std::string&)>& isWanted) {
    std::vector<std::vector<Trial>> trials(bases.size());
    for (std::size_t i = 0; i < bases.size(); ++i) {
        for (const Trial::Stage& stage : stages) {
            trials[i].emplace_back(stage, bases[i]);
        }
    }
    QStringList idle;
    for (const OutlineEntry& entry : outlineOf(tableOf(kindOf(bases.front())))) {
        if (entry.pattern == "/name" || entry.pattern == "/description" || entry.pattern == basedOnPointer ||
            !isWanted(entry.pattern)) {
            continue;
        }
        for (const std::string& pointer : pointersOf(entry)) {
            bool isShown = false;
            for (std::size_t i = 0; i < bases.size(); ++i) {
                const bool applies = appliesAt(settingsOf(bases[i]), pointer);
                isShown = isShown || applies;
                if (applies && !hasAnEffect(bases[i], entry, pointer, trials[i])) {
                    idle.append(QString::fromStdString(pointer + " in " + nameOf(bases[i])));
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

bool isAnySetting(const std::string& /*pattern*/) {
    return true;
}

bool isOfAModifier(const std::string& pattern) {
    return pattern.starts_with("/modifiers/");
}

/// The course, and the fights whose locks meet walls and take steering.
std::vector<Trial::Stage> rigStages() {
    LockOnPreset steered;
    steered.timing.whoTurns = WhoTurns::Player;
    Fight furnished = hunt();
    furnished.walls[2].isProp = true;
    Dice dice(1);
    std::vector<Wall> trunks = wallsOf(Blockout::Grove, dice);
    const Fight grove = wanderingDuel(std::move(trunks), 12, dice);
    return {[](const Asset& rig) { return obstacleCourse(std::get<Rig>(rig)); },
            [](const Asset& rig) { return stagePreset(hunt(), {}, std::get<Rig>(rig)); },
            [furnished](const Asset& rig) { return stagePreset(furnished, {}, std::get<Rig>(rig)); },
            [steered](const Asset& rig) { return stagePreset(ordeal(), steered, std::get<Rig>(rig)); },
            [steered, grove](const Asset& rig) { return stagePreset(grove, steered, std::get<Rig>(rig)); }};
}

} // namespace

class EverySettingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyPresetSettingChangesTheOutput() {
        const std::vector<LockOnPreset> presets = presetsOfEveryKind();
        const Rig idling{.idle = {.enabled = true, .delay = 1, .kind = IdleKind::Shot}};
        const auto in = [](const Fight& fight, const Rig& rig) -> Trial::Stage {
            return
                [fight, rig](const Asset& preset) { return stagePreset(fight, std::get<LockOnPreset>(preset), rig); };
        };
        const QStringList idle = idleSettings({presets.begin(), presets.end()},
                                              {in(ordeal(), {}), in(hunt(), {}), in(hunt(), idling)}, isAnySetting);
        QCOMPARE(idle, {});
    }

    static void everyRigSettingChangesTheOutput() {
        const std::vector<Rig> rigs = rigsOfEveryKind();
        const QStringList idle = idleSettings({rigs.begin(), rigs.end()}, rigStages(), std::not_fn(isOfAModifier));
        QCOMPARE(idle, {});
    }

    static void everyModifiersSettingChangesTheOutput() {
        const std::vector<Rig> rigs = rigsOfEachModifier();
        const QStringList idle = idleSettings({rigs.begin(), rigs.end()}, rigStages(), isOfAModifier);
        QCOMPARE(idle, {});
    }

    static void everyAutoViewSettingChangesTheOutput() {
        const auto stage = [](const Asset& view) {
            Staging staging = stagePreset(hunt(), {}, {});
            Fight fight = *staging.fight;
            fight.pairedActions = {{.time = 11,
                                    .duration = 4,
                                    .anchor = {.yaw = 90},
                                    .roles = {{.role = "a", .actor = "player", .autoView = "view"}}}};
            fight.events = {{.time = 12, .kind = EventKind::PlayShot, .priority = 90, .shot = "shot"}};
            fight.walls.push_back({{-250, 0, 300}, {40, 4000, 600}});
            staging.fight = std::make_shared<Fight>(fight);
            staging.autoViews["view"] = std::make_shared<AutoView>(std::get<AutoView>(view));
            staging.shots["shot"] = std::make_shared<Shot>(keyedOn({0, 15}));
            return staging;
        };
        const QStringList idle = idleSettings({AutoView{.autoView = {.viewAngle = -70}}}, {stage}, isAnySetting);
        QCOMPARE(idle, {});
    }
};

ADD_TO_SUITE(EverySettingTest);

} // namespace twoshot::test

#include "every_setting_test.moc"
