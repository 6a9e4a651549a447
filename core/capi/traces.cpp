#include "core/base/angles.h"
#include "core/base/engine_space.h"
#include "core/capi/camera.h"
#include "core/capi/reference_frame.h"
#include "core/fight/replay/asset_source.h"
#include "core/fight/replay/box_level.h"
#include "core/fight/replay/paths.h"
#include "core/fight/replay/schedule.h"
#include "core/trace/trace.h"

using namespace twoshot;

/// Plays the part of the game in which the fight takes place.
struct TwoshotTrace final : private Obstacles {
public:
    explicit TwoshotTrace(Trace trace)
        : m_trace(std::move(trace)), m_staging(sourceOf(m_trace.assets).staging({}, m_trace.fight)),
          m_schedule(scheduleOf(m_staging)), m_boxes(*m_trace.fight), m_props(*m_trace.fight, BoxLevel::Part::Props),
          m_actors(m_trace.fight->actors.size()) {
        for (const FightActor& actor : m_trace.fight->actors) {
            // Nothing changes the asset: it is handed on only as a constant.
            m_parts.push_back({{std::const_pointer_cast<Asset>(loadedAt(m_trace.assets, gameNameOf(actor.preset))),
                                loadedAt(m_staging.presets, actor.preset).rig}});
        }
        rewind();
    }

    const TwoshotTraceReport& report() const { return m_report; }

    void setSweep(TwoshotSweep sweep, void* context) {
        m_gamesSweep = sweep;
        m_gamesContext = context;
    }

    void rewind() {
        m_stepsTaken = 0;
        m_held = {};
        m_report = twoshot_default_trace_report();
        m_report.step_count = static_cast<uint32_t>(m_trace.steps.size());
        m_report.needs_level = m_trace.fight->level.path.empty() || m_trace.level ? 0 : 1;
    }

    bool next(TwoshotCamera& camera, TwoshotInput& input, double& seconds) {
        if (m_stepsTaken == m_trace.steps.size()) {
            m_stepsTaken = 0;
            return false;
        }
        if (m_stepsTaken == 0) {
            rewind();
            setUp(camera);
        }
        const std::optional<double> from = m_stepsTaken == 0 ? std::nullopt : std::optional(timeOf(m_stepsTaken - 1));
        const double to = timeOf(m_stepsTaken);
        seconds = to - from.value_or(to);
        camera.reference = m_reference = referenceFrameAt(*m_trace.fight, m_schedule.clock.fightTimeAt(to));
        fill(input, m_trace.steps[m_stepsTaken++]);
        m_schedule.addDue(camera.requests, from, to);
        m_held.follow(camera.requests);
        return true;
    }

    bool compare(const TwoshotFrame& frame) {
        if (m_stepsTaken == 0) {
            return false;
        }
        const Pose& expected = m_trace.steps[m_stepsTaken - 1].camera;
        const glm::dquat turn = conjugate(cameraTurnIn(Space::Unreal, expected.rotation)) *
                                cameraTurnIn(Space::Unreal, {frame.pitch, frame.yaw, frame.roll});
        // A NaN must not pass as a match.
        const auto worsens = [](double& worst, double error) {
            const double before = std::exchange(worst, std::isnan(error) ? HUGE_VAL : std::max(worst, error));
            return worst > before;
        };
        if (worsens(m_report.worst_distance,
                    distance(expected.position, {frame.position[0], frame.position[1], frame.position[2]}))) {
            m_report.worst_time = timeOf(m_stepsTaken - 1);
        }
        worsens(m_report.worst_angle,
                toDegrees(2 * std::atan2(length(Vec3(turn.x, turn.y, turn.z)), std::abs(turn.w))));
        worsens(m_report.worst_lens, std::abs(frame.field_of_view - expected.fieldOfView));
        ++m_report.compared_count;
        return true;
    }

private:
    /// What one of the game's actors points to.
    struct ActorParts {
        TwoshotAsset preset;
        std::vector<TwoshotLockPoint> lockPoints = {};
        std::vector<TwoshotLockPoint> bones = {};
    };

    double timeOf(std::size_t step) const { return static_cast<double>(step) / m_trace.framesPerSecond; }

    void setUp(TwoshotCamera& camera) const {
        camera = {};
        camera.rig = m_staging.rig;
        camera.preset = m_staging.preset;
        camera.presetPriority = m_trace.fight->lockOnPriority;
        camera.volumes = volumesOf(m_staging);
    }

    TwoshotActor actorOf(std::size_t index, const TracedActor& traced) {
        const FightActor& actor = m_trace.fight->actors[index];
        auto& [preset, lockPoints, bones] = m_parts[index];
        lockPoints.clear();
        for (std::size_t i = 0; i < traced.lockPoints.size(); ++i) {
            lockPoints.push_back(lockPointOf(actor.lockPoints[i].name, traced.lockPoints[i]));
        }
        bones.clear();
        for (std::size_t i = 0; i < traced.bones.size(); ++i) {
            if (const std::optional<Vec3>& bone = traced.bones[i]) {
                bones.push_back(lockPointOf(m_trace.bones[i], *bone));
            }
        }
        const Vec3 feet = m_reference.space.toWorld(traced.position);
        return {.size = sizeof(TwoshotActor),
                .id = index,
                .position = {feet.x, feet.y, feet.z},
                .yaw = traced.yaw,
                .frame_height = traced.frameHeight,
                .height = actor.height,
                .radius = actor.radius,
                .name = actor.id.c_str(),
                .is_lockable = traced.lockable ? 1 : 0,
                .lock_point_count = static_cast<uint32_t>(lockPoints.size()),
                .lock_points = lockPoints.data(),
                .reach = actor.reach,
                .acquire_weight = actor.acquireWeight,
                .preset = preset.asset ? &preset : nullptr,
                .preset_priority = actor.presetPriority,
                .bone_count = static_cast<uint32_t>(bones.size()),
                .bones = bones.data()};
    }

    void fill(TwoshotInput& input, const TraceStep& step) {
        std::size_t others = 0;
        for (std::size_t i = 0; i < step.actors.size(); ++i) {
            m_actors[m_trace.fight->actors[i].id == playerId ? 0 : ++others] = actorOf(i, step.actors[i]);
        }
        const auto& [look, axes] = m_held.steer;
        input = {.size = input.size,
                 .other_count = static_cast<uint32_t>(others),
                 .player = m_actors.data(),
                 .others = m_actors.data() + 1,
                 .aspect = m_trace.aspect,
                 .look_right = look.x,
                 .look_up = look.y,
                 .sweep = sweepLevel,
                 .sweep_context = this,
                 .time_scale = m_held.timeScale,
                 .zoom = axes.zoom,
                 .pan_right = axes.pan.x,
                 .pan_up = axes.pan.y,
                 .pointer = {axes.pointer.x, axes.pointer.y},
                 .sweep_props = sweepProps,
                 .lens_offset = m_trace.fight->options.lensOffset,
                 .motion_scale = m_trace.fight->options.motionScale,
                 .external_view = nullptr};
    }

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        const std::optional<Hit> box = m_boxes.sweep(from, to, radius);
        return m_trace.level ? earlierOf(box, m_trace.level->sweep(from, to, radius)) : box;
    }

    /// The fight's level is carried by its frame of reference, and is asked about in the world.
    double sweepThrough(const Obstacles& level, const double* from, const double* to, double radius,
                        double* normal) const {
        const Pose world = inFrame(m_reference, Pose{});
        const std::optional<Hit> hit = LevelInFrame(level, {world.position, world.rotation})
                                           .asSeen()
                                           ->sweep({from[0], from[1], from[2]}, {to[0], to[1], to[2]}, radius);
        if (hit) {
            writePoint(hit->normal, normal);
        }
        return hit ? hit->fraction : 1;
    }

    static double sweepLevel(void* context, const double* from, const double* to, double radius, double* normal) {
        const auto& trace = *static_cast<const TwoshotTrace*>(context);
        return trace.m_gamesSweep ? trace.m_gamesSweep(trace.m_gamesContext, from, to, radius, normal)
                                  : trace.sweepThrough(trace, from, to, radius, normal);
    }

    static double sweepProps(void* context, const double* from, const double* to, double radius, double* normal) {
        const auto& trace = *static_cast<const TwoshotTrace*>(context);
        return trace.sweepThrough(trace.m_props, from, to, radius, normal);
    }

    Trace m_trace;
    Staging m_staging;
    Schedule m_schedule;
    BoxLevel m_boxes;
    BoxLevel m_props;
    TwoshotSweep m_gamesSweep = nullptr;
    void* m_gamesContext = nullptr;

    std::size_t m_stepsTaken = 0;
    HeldInput m_held;
    ReferenceFrame m_reference;
    std::vector<ActorParts> m_parts;
    /// The player is the first.
    std::vector<TwoshotActor> m_actors;
    TwoshotTraceReport m_report{};
};

TwoshotStatus twoshot_trace_load(const void* bytes, size_t byte_count, const char* name, TwoshotTrace** trace,
                                 char* message, size_t message_size) {
    report({}, name, message, message_size);
    if (!trace || (!bytes && byte_count > 0)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    ParsedTrace parsed = parseTrace({static_cast<const char*>(bytes), byte_count});
    report(parsed.issues, name, message, message_size);
    *trace = parsed.trace ? new TwoshotTrace(std::move(*parsed.trace)) : nullptr;
    return *trace ? TWOSHOT_OK : TWOSHOT_BAD_ASSET;
}

void twoshot_trace_destroy(TwoshotTrace* trace) {
    delete trace;
}

TwoshotStatus twoshot_trace_set_sweep(TwoshotTrace* trace, TwoshotSweep sweep, void* context) {
    if (!trace) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    trace->setSweep(sweep, context);
    return TWOSHOT_OK;
}

int32_t twoshot_trace_next(TwoshotTrace* trace, TwoshotCamera* camera, TwoshotInput* input, double* seconds) {
    return trace && camera && isSized(input) && seconds && trace->next(*camera, *input, *seconds) ? 1 : 0;
}

TwoshotStatus twoshot_trace_compare(TwoshotTrace* trace, const TwoshotFrame* frame) {
    return trace && isSized(frame) && trace->compare(*frame) ? TWOSHOT_OK : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_trace_get_report(const TwoshotTrace* trace, TwoshotTraceReport* report) {
    if (!trace || !isSized(report)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    *report = trace->report();
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_trace_replay(TwoshotTrace* trace, TwoshotTraceReport* report) {
    if (!trace || !isSized(report)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const auto camera = std::make_unique<TwoshotCamera>();
    TwoshotInput input = twoshot_default_input();
    TwoshotFrame frame = twoshot_default_frame();
    trace->rewind();
    for (double seconds = 0; trace->next(*camera, input, seconds);) {
        if (twoshot_camera_step(camera.get(), &input, seconds, &frame) != TWOSHOT_OK) {
            return TWOSHOT_BAD_ASSET;
        }
        trace->compare(frame);
    }
    return twoshot_trace_get_report(trace, report);
}
