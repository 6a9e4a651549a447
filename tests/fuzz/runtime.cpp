// A game that calls the C interface in any order, with any numbers. Its pointers are good or null.

#include "core/capi/twoshot.h"
#include "tests/fuzz/target.h"

#include <array>
#include <cmath>
#include <cstring>
#include <memory>
#include <string>

namespace twoshot::test {
namespace {

/// Reads the input as choices. Past its end all are 0.
class Choices {
public:
    explicit Choices(std::string_view bytes) : m_bytes(bytes) {}

    bool isSpent() const { return m_bytes.empty(); }

    template <class Plain = std::uint8_t>
    Plain raw() {
        Plain value{};
        m_bytes.remove_prefix(m_bytes.copy(reinterpret_cast<char*>(&value), sizeof value));
        return value;
    }

    /// Mostly the usual or a sensible number, so that calls get past their checks.
    double number(double defaults, double step) {
        constexpr std::uint8_t anyBits = 255;
        const auto kind = raw();
        return kind == anyBits ? raw<double>() : (kind % 2 == 0 ? defaults : raw<std::int8_t>() * step);
    }

    void vary(double step, auto&... numbers) { ((numbers = number(numbers, step)), ...); }
    void varyPoint(double* point) { vary(10, point[0], point[1], point[2]); }
    int32_t small() { return raw() % 8 - 1; }
    uint64_t id() { return raw() % 5U; }

    template <class Option, std::size_t Count>
    Option among(const std::array<Option, Count>& options) {
        return options[raw() % Count];
    }

    const char* name() {
        return among(std::to_array<const char*>({"player", "target", "State.Run", "", "\xFF", nullptr}));
    }

private:
    std::string_view m_bytes;
};

constexpr std::array assetTexts{
    R"({"format": "twoshot.lockon", "version": 1})",
    R"({"format": "twoshot.lockon", "version": 1, "twoShot": {"enabled": false}})",
    R"({"format": "twoshot.rig", "version": 1, "states": [{"requiredTags": ["State.Run"]}], "modifiers": [{}, {}]})",
    R"({"format": "twoshot.rig", "version": 1, "view": "topDown"})",
    R"({"format": "twoshot.shot", "version": 1, "keys": [{"time": 0}, {"time": 1, "composed": {}}]})",
    R"({"format": "twoshot.shot", "version": 1, "autoView": {}})",
};

double sweepToTheGround(void* /*context*/, const double* from, const double* to, double radius, double* normal) {
    normal[0] = normal[1] = 0;
    normal[2] = 1;
    return from[2] < radius ? 0 : (to[2] < radius ? (from[2] - radius) / (from[2] - to[2]) : 1);
}

class Game {
public:
    explicit Game(std::string_view bytes) : m_choose(bytes) {
        for (std::size_t i = 0; i < assetTexts.size(); ++i) {
            const char* text = assetTexts[i];
            require(twoshot_asset_load(text, std::strlen(text), "asset", &m_assets[i], nullptr, 0) == TWOSHOT_OK,
                    "the game's own assets load");
        }
        for (std::size_t i = 0; i < m_actors.size(); ++i) {
            m_actors[i] = twoshot_default_actor();
            m_actors[i].id = i;
            m_actors[i].position[0] = 300.0 * static_cast<double>(i);
        }
    }
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    ~Game() {
        twoshot_camera_destroy(m_camera);
        for (TwoshotAsset* asset : m_assets) {
            twoshot_asset_release(asset);
        }
    }

    void play() {
        constexpr std::array calls{
            &Game::step,      &Game::step,     &Game::moveAnActor,      &Game::lock,     &Game::control,
            &Game::playShot,  &Game::override, &Game::pushLayer,        &Game::showView, &Game::act,
            &Game::setVolume, &Game::edit,     &Game::setReferenceFrame};
        constexpr int mostCalls = 150;
        for (int i = 0; i < mostCalls && !m_choose.isSpent(); ++i) {
            (this->*m_choose.among(calls))();
        }
    }

private:
    TwoshotAsset* asset() { return m_choose.among(m_assets); }
    uint64_t* handle() { return &m_handles[m_choose.id()]; }
    const uint64_t* someone() { return m_choose.small() < 2 ? nullptr : &m_actors[m_choose.id() % 4].id; }

    TwoshotView view() {
        TwoshotView view = twoshot_default_view();
        m_choose.varyPoint(view.position);
        m_choose.vary(2, view.pitch, view.yaw, view.roll, view.field_of_view, view.focus_distance);
        return view;
    }

    TwoshotLayer layer() {
        TwoshotLayer layer = twoshot_default_layer();
        layer.label = m_choose.name();
        layer.curve = m_choose.small();
        layer.arm_length_mode = m_choose.small() / 2;
        layer.field_of_view_mode = m_choose.small() / 2;
        m_choose.vary(0.5, layer.priority, layer.blend_in, layer.blend_out, layer.arm_length, layer.field_of_view);
        return layer;
    }

    void step() {
        TwoshotInput input = twoshot_default_input();
        const TwoshotView external = m_choose.small() == 5 ? view() : TwoshotView{};
        input.external_view = external.size == 0 ? nullptr : &external;
        input.player = m_actors.data();
        input.others = &m_actors[1];
        input.other_count = 3 - m_choose.raw() % 4U;
        input.sweep = m_choose.small() > 2 ? sweepToTheGround : nullptr;
        m_choose.vary(3, input.look_right, input.look_up, input.lens_offset);
        m_choose.vary(0.02, input.aspect, input.time_scale, input.zoom, input.pan_up, input.motion_scale);
        TwoshotFrame frame = twoshot_default_frame();
        if (twoshot_camera_step(m_camera, &input, m_choose.number(0.02, 0.002), &frame) != TWOSHOT_OK) {
            require(*twoshot_camera_get_error(m_camera) != 0, "a refused step has its reason");
            return;
        }
        require(std::isfinite(frame.position[0] + frame.position[1] + frame.position[2] + frame.pitch + frame.yaw +
                              frame.roll + frame.field_of_view + frame.focus_distance),
                "a frame is finite");
        TwoshotRigReport report = twoshot_default_rig_report();
        TwoshotMarker marker = twoshot_default_marker();
        TwoshotEvent event = twoshot_default_event();
        twoshot_camera_get_rig(m_camera, &report);
        twoshot_camera_get_marker(m_camera, frame.marker_count - 1, &marker);
        twoshot_camera_get_event(m_camera, frame.event_count - 1, &event);
        if (const auto size = m_choose.raw(); size > 127) {
            std::string readout(size, ' ');
            twoshot_camera_get_readout(m_camera, readout.data(), readout.size());
        }
    }

    void moveAnActor() {
        TwoshotActor& actor = m_actors[m_choose.id() % m_actors.size()];
        m_choose.varyPoint(actor.position);
        m_choose.vary(4, actor.yaw, actor.frame_height, actor.height, actor.radius, actor.reach, actor.acquire_weight);
        actor.name = m_choose.name();
        actor.is_lockable = m_choose.small();
        actor.preset = m_choose.small() == 5 ? asset() : nullptr;
    }

    void lock() {
        TwoshotCamera* camera = m_camera;
        const uint64_t id = m_choose.id();
        const char* name = m_choose.name();
        const TwoshotAsset* preset = asset();
        switch (m_choose.raw() % 10) {
        case 0:
            twoshot_camera_set_preset(camera, preset);
            break;
        case 1:
            twoshot_camera_lock_on_point(camera, id, m_choose.raw() % 2U);
            break;
        case 2:
            twoshot_camera_cycle_target(camera, m_choose.small());
            break;
        case 3:
            twoshot_camera_let_go(camera);
            break;
        case 4:
            twoshot_camera_frame_together(camera, id, preset);
            break;
        case 5:
            twoshot_camera_push_preset(camera, name, preset, m_choose.number(40, 1));
            break;
        case 6:
            twoshot_camera_pop_preset(camera, name);
            break;
        case 7:
            twoshot_camera_actor_fell(camera, id);
            break;
        case 8:
            twoshot_camera_prefer_target(camera, someone());
            break;
        default:
            twoshot_camera_toggle_lock(camera);
        }
    }

    void control() {
        constexpr std::array withANumber{twoshot_camera_ride_rail,
                                         twoshot_camera_add_trauma,
                                         twoshot_camera_recoil,
                                         twoshot_camera_set_zoom,
                                         twoshot_camera_scale_time,
                                         twoshot_camera_set_request_age,
                                         twoshot_camera_set_preset_priority,
                                         twoshot_camera_teleport};
        constexpr std::array withACount{twoshot_camera_turn_view, twoshot_camera_step_zoom,
                                        twoshot_camera_set_shoulder};
        constexpr std::array withATag{twoshot_camera_add_tag, twoshot_camera_remove_tag};
        constexpr std::array withAHandle{twoshot_camera_end, twoshot_camera_remove_volume};
        constexpr std::array plain{twoshot_camera_end_shots, twoshot_camera_swap_shoulder, twoshot_camera_reset_pan};
        switch (m_choose.raw() % 5) {
        case 0:
            m_choose.among(withANumber)(m_camera, m_choose.number(0.5, 0.01));
            break;
        case 1:
            m_choose.among(withACount)(m_camera, m_choose.raw<int32_t>());
            break;
        case 2:
            m_choose.among(withATag)(m_camera, m_choose.name());
            break;
        case 3:
            m_choose.among(withAHandle)(m_camera, *handle());
            break;
        default:
            m_choose.among(plain)(m_camera);
        }
    }

    void playShot() {
        TwoshotRole role = twoshot_default_role();
        role.name = m_choose.name();
        role.actor = m_choose.id();
        TwoshotShotOptions options = twoshot_default_shot_options();
        options.roles = &role;
        options.role_count = m_choose.raw() % 2U;
        options.source = someone();
        options.reference_actor = someone();
        for (int32_t* flag : {&options.holds_last_key, &options.clock, &options.avoids_walls, &options.is_mirrored,
                              &options.ends_on_gameplay, &options.follows_actor}) {
            *flag = m_choose.raw() % 2;
        }
        m_choose.vary(0.02, options.blend_in, options.blend_out, options.play_rate, options.priority);
        m_choose.varyPoint(options.reference_position);
        twoshot_camera_play_shot(m_camera, asset(), &options, handle());
        twoshot_asset_set_fallback_shot(asset(), asset());
    }

    void override() {
        const TwoshotView wanted = view();
        TwoshotOverrideOptions options = twoshot_default_override_options();
        options.source = someone();
        m_choose.vary(0.02, options.blend_in, options.blend_out, options.priority);
        if (m_choose.small() > 2) {
            twoshot_camera_move_override(m_camera, *handle(), &wanted);
        } else {
            twoshot_camera_begin_override(m_camera, &wanted, &options, handle());
        }
    }

    void pushLayer() {
        const TwoshotLayer pushed = layer();
        twoshot_camera_push_layer(m_camera, &pushed, someone(), handle(), m_message.data(), m_message.size());
    }

    void showView() {
        TwoshotViewOptions options = twoshot_default_view_options();
        options.subject = someone();
        m_choose.vary(0.02, options.priority, options.blend_time, options.duration);
        if (m_choose.small() > 2) {
            twoshot_camera_show_view(m_camera, asset(), &options, handle());
        } else {
            twoshot_camera_set_slot(m_camera, m_choose.small(), asset());
        }
    }

    void act() {
        if (m_choose.small() > 3) {
            twoshot_camera_set_action_clock(m_camera, *handle(), m_choose.number(0, 0.02), m_choose.number(1, 0.02));
            twoshot_camera_end_role(m_camera, *handle(), m_choose.id());
            return;
        }
        const TwoshotLayer ofTheRole = layer();
        std::array roles{twoshot_default_action_role(), twoshot_default_action_role()};
        for (TwoshotActionRole& role : roles) {
            role.name = m_choose.name();
            role.actor = m_choose.id();
            (m_choose.small() > 2 ? role.shot : role.auto_view) = asset();
            role.layer = m_choose.small() > 2 ? &ofTheRole : nullptr;
            role.looks_at = someone();
            role.placed_on = someone();
            m_choose.vary(0.02, role.shot_start, role.shot_blend_in);
        }
        TwoshotAction action = twoshot_default_action();
        action.roles = roles.data();
        action.role_count = m_choose.raw() % 3U;
        m_choose.vary(0.05, action.anchor_yaw, action.play_rate);
        twoshot_camera_begin_action(m_camera, &action, handle(), m_message.data(), m_message.size());
    }

    void setVolume() {
        TwoshotVolume volume = twoshot_default_volume();
        volume.id = m_choose.id();
        volume.is_sphere = m_choose.small();
        (m_choose.small() > 2 ? volume.view : volume.preset) = asset();
        m_choose.varyPoint(volume.box_size);
        m_choose.vary(5, volume.radius, volume.yaw, volume.priority, volume.blend_time);
        twoshot_camera_set_volume(m_camera, &volume);
        twoshot_camera_set_volume_margin(m_camera, m_choose.id(), m_choose.number(50, 5));
    }

    void setReferenceFrame() {
        TwoshotReferenceFrame frame = twoshot_default_reference_frame();
        frame.id = m_choose.id();
        m_choose.varyPoint(frame.origin);
        m_choose.vary(2, frame.pitch, frame.yaw, frame.roll);
        twoshot_camera_set_reference_frame(m_camera, m_choose.small() > 0 ? &frame : nullptr);
    }

    /// An asset is changed while it may be in use.
    void edit() {
        constexpr std::array pointers{"/view",
                                      "/twoShot/enabled",
                                      "/twoShot/playerSpot/0",
                                      "/states",
                                      "/camera/holdAngle/enabled",
                                      "/camera/armLength",
                                      "/modifiers",
                                      "/thirdPerson/armLength",
                                      "/modifiers/0/kind",
                                      "/keys",
                                      "/keys/1/time",
                                      "/limits/closeRange",
                                      "/group/enabled",
                                      "/idle/enabled",
                                      "/fieldOfView"};
        constexpr std::array values{"true",
                                    "false",
                                    "0",
                                    "0.4",
                                    "20",
                                    "170",
                                    "1e8",
                                    "[]",
                                    "[{}, {}, {}]",
                                    "null",
                                    R"("rail")",
                                    R"("fixed")",
                                    R"("firstPerson")",
                                    R"("zoom")",
                                    "{"};
        TwoshotAsset* changed = asset();
        twoshot_asset_set(changed, m_choose.among(pointers), m_choose.among(values), m_message.data(),
                          m_message.size());
        (m_choose.small() > 2 ? twoshot_asset_set_starting_rig : twoshot_asset_set_idle_shot)(changed, asset());
    }

    Choices m_choose;
    TwoshotCamera* m_camera = twoshot_camera_create();
    /// The last stays null.
    std::array<TwoshotAsset*, assetTexts.size() + 1> m_assets{};
    std::array<TwoshotActor, 4> m_actors{};
    std::array<uint64_t, 5> m_handles{};
    std::array<char, 40> m_message{};
};

/// A trace is the one thing that only this interface reads.
void replay(std::string_view text) {
    TwoshotTrace* trace = nullptr;
    if (twoshot_trace_load(text.data(), text.size(), "trace", &trace, nullptr, 0) == TWOSHOT_OK) {
        TwoshotTraceReport report = twoshot_default_trace_report();
        twoshot_trace_replay(trace, &report);
        twoshot_trace_destroy(trace);
    }
}

} // namespace

void fuzz(std::string_view bytes) {
    if (bytes.starts_with('{')) {
        replay(bytes);
    } else {
        Game(bytes).play();
    }
}

} // namespace twoshot::test
