#include "io/godot/runtime.h"

#include "io/godot/call.h"

#include <limits>

namespace twoshot::godot {
namespace {

using Point = std::array<double, 3>;

constexpr int32_t godotSpace = TWOSHOT_ENGINE_GODOT;

Point pointOf(const Variant& vector) {
    Point point{};
    vector.readInto(point);
    return point;
}

Variant inGodot(const double* point) {
    Point converted{};
    twoshot_point_to_engine(godotSpace, point, converted.data());
    return Variant(converted);
}

Variant headingOf(double yaw) {
    Point forward{};
    twoshot_yaw_to_engine(godotSpace, yaw, forward.data());
    return Variant(forward);
}

/// A TwoshotLevel answers with the normal and the clear share of the way, in one Vector4.
template <bool OfProps>
double sweepLevel(void* level, const double* from, const double* to, double radius, double* normal) {
    const Variant start = inGodot(from);
    const Variant end = inGodot(to);
    const Variant size = radius / twoshot_engine_unit(godotSpace);
    std::array<double, 4> hit{0, 1, 0, 1};
    static_cast<const Variant*>(level)->call(OfProps ? "sweep_props" : "sweep", {&start, &end, &size}).readInto(hit);
    twoshot_point_from_engine(godotSpace, hit.data(), normal);
    return hit[3];
}

} // namespace

Variant Runtime::loadAsset(Call& call) const {
    const std::string bytes = call.argument(1).bytes().value_or("");
    return call.status(twoshot_library_replace, library(), call.in<const char*>(0), bytes.data(), bytes.size(),
                       call.message(), Call::textSize);
}

Variant Runtime::addActor(Call& call) {
    const double unit = twoshot_engine_unit(godotSpace);
    m_parts.resize(std::max(m_parts.size(), m_actors.size() + 1));
    ActorParts& parts = m_parts[m_actors.size()];
    parts.name = call.argument(1).text().value_or("");
    parts.pointNames.clear();
    parts.points.clear();

    TwoshotActor& actor = m_actors.emplace_back(twoshot_default_actor());
    if (twoshot_actor_from_engine(godotSpace, pointOf(call.argument(2)).data(), pointOf(call.argument(3)).data(),
                                  &actor) != TWOSHOT_OK) {
        // The step then names them.
        actor.position[0] = std::numeric_limits<double>::quiet_NaN();
    }
    const auto [height, radius, frameHeight] = pointOf(call.argument(4));
    actor.id = call.in<uint64_t>(0);
    actor.name = parts.name.c_str();
    actor.height = height * unit;
    actor.radius = radius * unit;
    actor.frame_height = frameHeight * unit;
    actor.is_lockable = call.in<int32_t>(5);
    actor.reach = call.in<double>(6) * unit;
    actor.acquire_weight = call.in<double>(7);
    actor.preset = call.in<const TwoshotAsset*>(8);
    actor.preset_priority = call.in<double>(9);
    return true;
}

Variant Runtime::addPoint(Call& call) {
    if (m_actors.empty()) {
        return call.fail("there is no actor for this point");
    }
    TwoshotActor& actor = m_actors.back();
    ActorParts& parts = m_parts[m_actors.size() - 1];
    TwoshotLockPoint& point = parts.points.emplace_back(twoshot_default_lock_point());
    point.name = parts.pointNames.emplace_back(call.argument(1).text().value_or("")).c_str();
    twoshot_lock_point_from_engine(godotSpace, &actor, pointOf(call.argument(2)).data(), &point);
    ++(call.in<int32_t>(0) != 0 ? actor.bone_count : actor.lock_point_count);
    actor.lock_points = parts.points.data();
    actor.bones = parts.points.data() + actor.lock_point_count;
    return true;
}

Variant Runtime::step(Call& call) {
    TwoshotInput input = twoshot_default_input();
    call.reader().read("input", call.argument(1), input);
    Variant level = call.argument(2);
    if (!m_actors.empty()) {
        input.player = m_actors.data();
        input.others = m_actors.data() + 1;
        input.other_count = static_cast<uint32_t>(m_actors.size() - 1);
    }
    input.sweep = sweepLevel<false>;
    input.sweep_props = sweepLevel<true>;
    input.sweep_context = &level;
    const auto seconds = call.in<double>(0);
    const bool hasStepped = !call.status(twoshot_camera_step, camera(), &input, seconds, &m_frame).isNil();
    if (hasStepped) {
        m_aspect = input.aspect;
        show(call.argument(3));
    }
    if (hasStepped && afterStep) {
        afterStep(input, seconds);
    }
    m_actors.clear();
    // A step that leaves an actor out succeeds, and says so too.
    return call.reader().error().empty() ? twoshot_camera_get_error(camera()) : call.reader().error().c_str();
}

Variant Runtime::keepMoment(Call& call) {
    return call.status(twoshot_camera_copy, m_moments[call.in<std::int64_t>(0)].get(), camera());
}

Variant Runtime::returnToMoment(Call& call) {
    const auto moment = m_moments.find(call.in<std::int64_t>(0));
    return moment == m_moments.end() ? call.fail("no moment was kept under that number")
                                     : call.status(twoshot_camera_copy, camera(), moment->second.get());
}

Variant Runtime::loadTrace(Call& call) {
    const std::string bytes = call.argument(1).bytes().value_or("");
    TwoshotTrace* trace = nullptr;
    Variant outcome = call.status(twoshot_trace_load, bytes.data(), bytes.size(), call.in<const char*>(0), &trace,
                                  call.message(), Call::textSize);
    m_trace.reset(trace);
    return outcome;
}

Variant Runtime::stepTrace(Call& call) {
    TwoshotInput input = twoshot_default_input();
    double seconds = 0;
    if (twoshot_trace_next(m_trace.get(), camera(), &input, &seconds) == 0 ||
        twoshot_camera_step(camera(), &input, seconds, &m_frame) != TWOSHOT_OK) {
        return false;
    }
    m_aspect = input.aspect;
    show(call.argument(0));
    return true;
}

Variant Runtime::compareTrace(Call& call) {
    TwoshotEngineCamera drawn = twoshot_default_engine_camera();
    call.argument(0).readInto(drawn.position);
    call.argument(1).readInto(drawn.rotation);
    drawn.vertical_field_of_view = call.in<double>(2);
    TwoshotFrame frame = twoshot_default_frame();
    if (twoshot_frame_from_engine(godotSpace, &drawn, m_aspect, &frame) == TWOSHOT_OK) {
        twoshot_trace_compare(m_trace.get(), &frame);
    }
    return call.status(twoshot_trace_get_report, m_trace.get(), call.out<TwoshotTraceReport>());
}

void Runtime::show(Variant frame) const {
    TwoshotEngineCamera view = twoshot_default_engine_camera();
    twoshot_frame_to_engine(godotSpace, &m_frame, m_aspect, &view);
    const auto set = [&](const char* name, const Variant& value) { frame.set(nameOf(name).key, value); };
    const bool isLocked = m_frame.phase == TWOSHOT_LOCKING_ON || m_frame.phase == TWOSHOT_LOCKED;
    set("position", Variant(view.position));
    set("rotation", Variant(view.rotation));
    set("vertical_fov", view.vertical_field_of_view);
    set("horizontal_fov", view.horizontal_field_of_view);
    set("near", view.near_plane);
    set("focus_distance", view.focus_distance);
    set("aperture", m_frame.aperture);
    set("phase", m_frame.phase);
    set("target_id", isLocked ? m_frame.target : 0);
    set("shot", m_frame.shot);
    set("shows_shot", m_frame.shows_shot != 0);
    set("is_cut", m_frame.cut != 0);
    set("time_scale", m_frame.time_scale);
    set("aim", headingOf(m_frame.aim_yaw));
    set("aim_pitch", m_frame.aim_pitch);
    set("facing", m_frame.facing);
    set("facing_direction", headingOf(m_frame.facing_yaw));
    set("player_fade", m_frame.hides_player != 0 ? 1 : twoshot_camera_get_player_fade(camera()));
    set("letterbox", twoshot_camera_get_letterbox(camera()));
    set("screen_fade", twoshot_camera_get_screen_fade(camera()));
    set("marker_count", m_frame.marker_count);
    set("event_count", m_frame.event_count);
    set("shot_event_count", twoshot_camera_get_shot_event_count(camera()));
}

} // namespace twoshot::godot
