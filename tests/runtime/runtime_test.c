#include "check.h"

#include <math.h>
#include <string.h>

static const char* const preset_text = "{\"format\": \"twoshot.lockon\", \"version\": 1}";
static const char* const shot_text = "{\"format\": \"twoshot.shot\", \"version\": 1, \"keys\": ["
                                     "{\"interpolation\": \"linear\"}, {\"time\": 2, \"position\": [1000, 0, 0]}]}";

static void bad_text_is_explained(void) {
    const char* text = "{\"format\": \"twoshot.rig\", \"version\": 1, \"fieldOfView\": 171}";
    char message[200];
    TwoshotAsset* asset = NULL;
    CHECK(twoshot_asset_load(text, strlen(text), "é.rig.json", &asset, message, sizeof message) == TWOSHOT_BAD_ASSET);
    CHECK(asset == NULL);
    CHECK(strcmp(message, "é.rig.json: /fieldOfView: 171 is out of range; it must be from 5° to 170°") == 0);
    /* Two bytes leave no room for the whole of the first letter. */
    twoshot_asset_load(text, strlen(text), "é.rig.json", &asset, message, 2);
    CHECK(message[0] == '\0');
    CHECK(twoshot_asset_load(NULL, 0, NULL, &asset, NULL, 0) == TWOSHOT_BAD_ASSET);
    CHECK(twoshot_asset_load(NULL, 5, NULL, &asset, NULL, 0) == TWOSHOT_BAD_ARGUMENT);
}

static void settings_are_reached_by_pointer(void) {
    TwoshotAsset* preset = load(preset_text);
    double value = 0;
    CHECK(twoshot_asset_set(preset, "/twoShot/targetSpot", "[0.2, 0.1]", NULL, 0) == TWOSHOT_OK);
    CHECK(twoshot_asset_get_number(preset, "/twoShot/targetSpot/0", &value) == TWOSHOT_OK && value == 0.2);
    CHECK(twoshot_asset_set(preset, "/limits/comeRound", "86", NULL, 0) == TWOSHOT_BAD_ASSET);
    CHECK(twoshot_asset_get_number(preset, "/limits/comeRound", &value) == TWOSHOT_OK && value == 60);
    CHECK(twoshot_asset_set(preset, "/limits/nothing", "1", NULL, 0) == TWOSHOT_NO_SUCH_SETTING);
    CHECK(twoshot_asset_get_number(preset, "/name", &value) == TWOSHOT_WRONG_KIND);
    twoshot_asset_release(preset);
}

static void a_solve_reports_what_gave(void) {
    TwoshotAsset* preset = load(preset_text);
    const double player[3] = {0, 0, 130};
    double target[3] = {600, 0, 130};
    TwoshotFrame frame = twoshot_default_frame();
    CHECK(twoshot_solve(preset, NULL, player, target, 16.0 / 9, &frame) == TWOSHOT_OK && frame.gave == 0);
    CHECK(fabs(hypot(hypot(frame.position[0], frame.position[1]), frame.position[2] - 130) - 350) < 1e-9);
    target[0] = 50;
    CHECK(twoshot_solve(preset, NULL, player, target, 16.0 / 9, &frame) == TWOSHOT_OK);
    CHECK(frame.gave & TWOSHOT_GAVE_CLOSE_RANGE);
    CHECK(twoshot_solve(preset, preset, player, target, 16.0 / 9, &frame) == TWOSHOT_WRONG_KIND);
    CHECK(twoshot_solve(preset, NULL, player, target, 0, &frame) == TWOSHOT_BAD_ARGUMENT);
    twoshot_asset_release(preset);
}

static void a_camera_locks_and_plays(void) {
    TwoshotCamera* camera = twoshot_camera_create();
    TwoshotAsset* preset = load(preset_text);
    TwoshotAsset* shot = load(shot_text);
    TwoshotActor player = twoshot_default_actor();
    TwoshotActor enemy = twoshot_default_actor();
    enemy.id = 42;
    enemy.position[0] = 600;
    TwoshotInput input = twoshot_default_input();
    input.player = &player;
    input.others = &enemy;
    input.other_count = 1;
    TwoshotFrame frame = twoshot_default_frame();
    TwoshotShotOptions options = twoshot_default_shot_options();
    options.blend_in = 0;
    options.holds_last_key = 1;

    CHECK(twoshot_camera_set_rig(camera, preset) == TWOSHOT_WRONG_KIND);
    CHECK(twoshot_camera_set_preset(camera, preset) == TWOSHOT_OK);
    twoshot_camera_lock_on(camera, 42);
    CHECK(twoshot_camera_step(camera, &input, 0, &frame) == TWOSHOT_OK);
    CHECK(frame.phase == TWOSHOT_LOCKING_ON && frame.target == 42 && fabs(frame.position[0] + 350) < 1e-9);
    twoshot_asset_set(preset, "/camera/fieldOfView", "50", NULL, 0);
    twoshot_asset_release(preset);
    twoshot_camera_step(camera, &input, 5, &frame);
    CHECK(frame.phase == TWOSHOT_LOCKED && frame.field_of_view == 50);

    twoshot_camera_play_shot(camera, shot, &options, NULL);
    twoshot_asset_release(shot);
    twoshot_camera_step(camera, &input, 0.1, &frame);
    CHECK(frame.shows_shot && frame.cut && frame.position[0] == 0);
    twoshot_camera_step(camera, &input, 0.5, &frame);
    CHECK(!frame.cut && frame.position[0] == 250);
    twoshot_camera_step(camera, &input, 9, &frame);
    CHECK(frame.shows_shot && frame.position[0] == 1000);

    player.position[1] = NAN;
    CHECK(twoshot_camera_step(camera, &input, 0.1, &frame) == TWOSHOT_BAD_ARGUMENT && frame.position[0] == 1000);
    player.position[1] = 0;
    CHECK(twoshot_camera_step(camera, &input, -0.1, &frame) == TWOSHOT_BAD_ARGUMENT);
    CHECK(twoshot_camera_step(NULL, &input, 0.1, &frame) == TWOSHOT_BAD_ARGUMENT);
    TwoshotFrame unsized = {0};
    CHECK(twoshot_camera_step(camera, &input, 0.1, &unsized) == TWOSHOT_BAD_ARGUMENT);

    twoshot_camera_end_shots(camera);
    twoshot_camera_let_go(camera);
    twoshot_camera_step(camera, &input, 0.1, &frame);
    CHECK(!frame.shows_shot && frame.phase == TWOSHOT_LETTING_GO);
    twoshot_camera_destroy(camera);
}

/* A wall whose face is at x = *context, and which stops whatever goes below that. */
static double sweep_a_wall(void* context, const double from[3], const double to[3], double radius, double normal[3]) {
    const double face = *(const double*)context + radius;
    normal[0] = 1;
    if (from[0] < face) {
        return 0;
    }
    return to[0] < face ? (from[0] - face) / (from[0] - to[0]) : 1;
}

typedef struct Game {
    TwoshotCamera* camera;
    TwoshotActor actors[3];
    TwoshotInput input;
    TwoshotFrame frame;
} Game;

/* The player, and two enemies ahead. */
static void start(Game* game, const TwoshotAsset* preset) {
    game->camera = twoshot_camera_create();
    twoshot_camera_set_preset(game->camera, preset);
    for (int i = 0; i < 3; ++i) {
        game->actors[i] = twoshot_default_actor();
        game->actors[i].id = (uint64_t)i;
        game->actors[i].position[0] = i == 0 ? 0 : 900;
    }
    game->actors[1].name = "ogre";
    game->actors[2].position[1] = 400;
    game->input = twoshot_default_input();
    game->input.player = game->actors;
    game->input.others = game->actors + 1;
    game->input.other_count = 2;
    game->frame = twoshot_default_frame();
}

static void run(Game* game, double seconds) {
    CHECK(twoshot_camera_step(game->camera, &game->input, 0, &game->frame) == TWOSHOT_OK);
    if (seconds > 0) {
        twoshot_camera_step(game->camera, &game->input, seconds, &game->frame);
    }
}

static TwoshotAsset* preset_with_arm(const char* arm) {
    TwoshotAsset* preset = load(preset_text);
    twoshot_asset_set(preset, "/camera/armLength", arm, NULL, 0);
    return preset;
}

static void presets_are_claimed_on_a_ladder(void) {
    TwoshotAsset* presets[] = {preset_with_arm("300"), preset_with_arm("400"), preset_with_arm("500"),
                               preset_with_arm("600")};
    Game game;
    start(&game, presets[0]);
    TwoshotVolume volume = twoshot_default_volume();
    volume.is_sphere = 1;
    volume.radius = 200;
    CHECK(twoshot_camera_set_volume(game.camera, &volume) == TWOSHOT_BAD_ARGUMENT);
    volume.preset = presets[1];
    CHECK(twoshot_camera_set_volume(game.camera, &volume) == TWOSHOT_OK);
    twoshot_camera_toggle_lock(game.camera);
    run(&game, 2);
    CHECK(game.frame.target == 1 && game.frame.arm_length == 400);
    game.actors[1].preset = presets[2];
    run(&game, 2);
    CHECK(game.frame.arm_length == 500);
    twoshot_camera_push_preset(game.camera, "rage", presets[3], TWOSHOT_PRIORITY_PUSH);
    game.actors[1].preset = NULL;
    for (int i = 0; i < 4; ++i) {
        twoshot_asset_release(presets[i]);
    }
    run(&game, 2);
    CHECK(game.frame.arm_length == 600);
    twoshot_camera_set_preset_priority(game.camera, 50);
    run(&game, 2);
    CHECK(game.frame.arm_length == 300);
    twoshot_camera_set_preset_priority(game.camera, TWOSHOT_PRIORITY_BASE);
    twoshot_camera_pop_preset(game.camera, "rage");
    twoshot_camera_remove_volume(game.camera, volume.id);
    run(&game, 2);
    CHECK(game.frame.arm_length == 300);
    CHECK(twoshot_camera_pop_preset(game.camera, NULL) == TWOSHOT_BAD_ARGUMENT);
    twoshot_camera_destroy(game.camera);
}

static void a_lock_reports_to_the_game(void) {
    TwoshotAsset* preset = load(preset_text);
    twoshot_asset_set(preset, "/hooks", "{\"onSwitch\": \"Switched\", \"tags\": [{\"tag\": \"Duelling\"}]}", NULL, 0);
    twoshot_asset_set(preset, "/camera/character/enabled", "true", NULL, 0);
    twoshot_asset_set(preset, "/focus/enabled", "true", NULL, 0);
    Game game;
    start(&game, preset);
    TwoshotLockPoint head = twoshot_default_lock_point();
    head.name = "head";
    head.offset[2] = 170;
    game.actors[1].lock_points = &head;
    game.actors[1].lock_point_count = 1;
    const uint64_t preferred = 2;
    twoshot_camera_prefer_target(game.camera, &preferred);
    twoshot_camera_toggle_lock(game.camera);
    run(&game, 2);
    CHECK(game.frame.target == 2 && strcmp(twoshot_camera_get_tag(game.camera, 0), "Duelling") == 0 &&
          !twoshot_camera_get_tag(game.camera, 1));

    twoshot_camera_cycle_target(game.camera, TWOSHOT_LEFT);
    run(&game, 0);
    TwoshotEvent event = twoshot_default_event();
    CHECK(game.frame.event_count == 1 && twoshot_camera_get_event(game.camera, 0, &event) == TWOSHOT_OK);
    CHECK(event.kind == TWOSHOT_EVENT_SWITCHED && event.actor == 1 && strcmp(event.hook, "Switched") == 0);
    CHECK(twoshot_camera_get_event(game.camera, 1, &event) == TWOSHOT_BAD_ARGUMENT);
    CHECK(twoshot_camera_cycle_target(game.camera, 4) == TWOSHOT_BAD_ARGUMENT);

    twoshot_camera_lock_on_point(game.camera, 1, 1);
    run(&game, 5);
    TwoshotMarker marker = twoshot_default_marker();
    CHECK(game.frame.marker_count == 1 && twoshot_camera_get_marker(game.camera, 0, &marker) == TWOSHOT_OK);
    CHECK(marker.is_target && marker.point == 1 && fabs(marker.spot[1] - 0.04) < 1e-6 && marker.opacity == 1);
    CHECK(game.frame.facing == TWOSHOT_FACE_TARGET && game.frame.facing_yaw == 0 && game.frame.aperture == 2);
    char readout[22];
    CHECK(twoshot_camera_get_readout(game.camera, readout, sizeof readout) > sizeof readout);
    CHECK(strcmp(readout, "Locked on ogre (head)") == 0);

    game.actors[1].lock_points = NULL;
    CHECK(twoshot_camera_step(game.camera, &game.input, 0, &game.frame) == TWOSHOT_OK);
    CHECK(strstr(twoshot_camera_get_error(game.camera), "lock_points") != NULL);
    twoshot_camera_destroy(game.camera);
    twoshot_asset_release(preset);
}

static void the_game_gives_its_walls_and_a_starting_rig(void) {
    TwoshotAsset* preset = load(preset_text);
    TwoshotAsset* rig = load("{\"format\": \"twoshot.rig\", \"version\": 1, \"fieldOfView\": 60}");
    TwoshotAsset* base = load("{\"format\": \"twoshot.rig\", \"version\": 1, \"walls\": {\"swingUpTo\": 0, "
                              "\"riseUpTo\": 0, \"widenUpTo\": 0}}");
    char path[32];
    twoshot_asset_set(preset, "/camera/rig", "{\"enabled\": true, \"path\": \"long.rig.json\"}", NULL, 0);
    CHECK(twoshot_asset_get_text(preset, "/camera/rig/path", path, sizeof path) == TWOSHOT_OK &&
          strcmp(path, "long.rig.json") == 0);
    CHECK(twoshot_asset_set_starting_rig(rig, rig) == TWOSHOT_WRONG_KIND);
    CHECK(twoshot_asset_set_starting_rig(preset, rig) == TWOSHOT_OK);
    Game game;
    start(&game, preset);
    twoshot_asset_release(rig);
    twoshot_asset_release(preset);
    twoshot_camera_set_rig(game.camera, base);
    twoshot_asset_release(base);
    double face = -200;
    game.input.sweep = sweep_a_wall;
    game.input.sweep_context = &face;
    twoshot_camera_lock_on(game.camera, 1);
    run(&game, 10);
    CHECK(game.frame.field_of_view == 60 && fabs(game.frame.position[0] + 180) < 0.1);
    CHECK(game.frame.gave == (TWOSHOT_GAVE_WALL | TWOSHOT_GAVE_REAIM) &&
          twoshot_camera_get_gave(game.camera, TWOSHOT_GAVE_WALL) > 100);
    twoshot_camera_frame_together(game.camera, 2, NULL);
    run(&game, 2);
    CHECK(game.frame.phase == TWOSHOT_FREE && game.frame.target_is_ahead);
    twoshot_camera_destroy(game.camera);
}

static void shots_take_roles_and_ask_for_hit_stops(void) {
    TwoshotAsset* shot =
        load("{\"format\": \"twoshot.shot\", \"version\": 1, \"timeScales\": [{\"time\": 1}], \"keys\": ["
             "{\"composed\": {\"placement\": {\"anchor\": {\"role\": \"victim\"}, \"yaw\": 90}, \"aim\": {\"mode\": "
             "\"keyed\"}},"
             " \"interpolation\": \"hold\"}, {\"time\": 2}]}");
    TwoshotCamera* camera = twoshot_camera_create();
    TwoshotActor player = twoshot_default_actor();
    TwoshotActor enemy = twoshot_default_actor();
    enemy.id = 5;
    enemy.position[0] = 400;
    TwoshotInput input = twoshot_default_input();
    input.player = &player;
    input.others = &enemy;
    input.other_count = 1;
    TwoshotFrame frame = twoshot_default_frame();
    TwoshotRole victim = twoshot_default_role();
    victim.name = "victim";
    victim.actor = 5;
    TwoshotShotOptions options = twoshot_default_shot_options();
    CHECK(options.priority == 100 && options.blend_in == 0.35 && options.blend_out == 0.35);
    options.blend_in = 0;
    uint64_t handle = 0;

    twoshot_camera_play_shot(camera, shot, &options, &handle);
    twoshot_camera_step(camera, &input, 0, &frame);
    CHECK(frame.shot_fault == TWOSHOT_FAULT_MISSING_ROLE && frame.gave == TWOSHOT_GAVE_UNSOLVED &&
          frame.position[0] == -350);
    twoshot_camera_end(camera, handle);

    options.roles = &victim;
    options.role_count = 1;
    options.is_mirrored = 1;
    options.source = &enemy.id;
    CHECK(twoshot_camera_play_shot(camera, shot, &options, &handle) == TWOSHOT_OK);
    twoshot_camera_step(camera, &input, 0, &frame);
    twoshot_camera_step(camera, &input, 1.05, &frame);
    CHECK(frame.shot == handle && frame.time_scale == 0 &&
          fabs(frame.position[0] - 400) + fabs(frame.position[1] + 200) < 1e-9);
    input.time_scale = 0.5;
    twoshot_camera_step(camera, &input, 0.5, &frame);
    CHECK(fabs(frame.shot_time - 1.3) < 1e-9 && frame.time_scale == 1);
    input.other_count = 0;
    twoshot_camera_step(camera, &input, 0.01, &frame);
    CHECK(!frame.shows_shot && frame.shot == 0);

    options.play_rate = 0;
    CHECK(twoshot_camera_play_shot(camera, shot, &options, NULL) == TWOSHOT_BAD_ARGUMENT);
    twoshot_asset_release(shot);
    twoshot_camera_destroy(camera);
}

static void an_override_is_held_by_its_handle(void) {
    TwoshotCamera* camera = twoshot_camera_create();
    TwoshotActor player = twoshot_default_actor();
    TwoshotInput input = twoshot_default_input();
    input.player = &player;
    TwoshotFrame frame = twoshot_default_frame();
    TwoshotView view = twoshot_default_view();
    uint64_t handle = 0;

    view.field_of_view = 171;
    CHECK(twoshot_camera_begin_override(camera, &view, NULL, &handle) == TWOSHOT_BAD_ARGUMENT);
    view.field_of_view = 40;
    view.yaw = NAN;
    CHECK(twoshot_camera_begin_override(camera, &view, NULL, &handle) == TWOSHOT_BAD_ARGUMENT && handle == 0);
    view.yaw = 0;
    CHECK(twoshot_camera_begin_override(camera, &view, NULL, &handle) == TWOSHOT_OK && handle != 0);
    twoshot_camera_step(camera, &input, 0, &frame);
    twoshot_camera_step(camera, &input, 0.125, &frame);
    CHECK(fabs(frame.field_of_view - 65) < 1e-6);
    view.position[2] = 500;
    twoshot_camera_move_override(camera, handle, &view);
    twoshot_camera_end_shots(camera);
    twoshot_camera_step(camera, &input, 0.125, &frame);
    CHECK(frame.shot == handle && frame.position[2] == 500 && frame.field_of_view == 40);
    twoshot_camera_end(camera, handle);
    twoshot_camera_step(camera, &input, 0, &frame);
    twoshot_camera_step(camera, &input, 0.25, &frame);
    CHECK(!frame.shows_shot && frame.field_of_view == 90);
    twoshot_camera_destroy(camera);
}

static void a_sequence_plays_by_one_call_and_can_be_skipped(void) {
    const char* text =
        "{\"format\": \"twoshot.shot\", \"version\": 1, \"keys\": [{}, {\"time\": 3}], "
        "\"blocks\": [{}, {\"name\": \"dolly\", \"time\": 1, \"shot\": \"a.shot.json\"}], "
        "\"markers\": [{\"name\": \"gate\", \"time\": 2.5}], \"playing\": {\"blendIn\": 0, \"priority\": 7}, "
        "\"letterboxKeys\": [{}], \"letterboxAspect\": 4, \"fadeKeys\": [{\"value\": 0.25}]}";
    char message[200];
    TwoshotAsset* alone = NULL;
    CHECK(twoshot_asset_load(text, strlen(text), NULL, &alone, message, sizeof message) == TWOSHOT_BAD_ASSET);
    CHECK(strstr(message, "add it and them to a library") != NULL);
    TwoshotLibrary* library = twoshot_library_create();
    twoshot_library_add(library, "b.shot.json", text, strlen(text), NULL, 0);
    CHECK(twoshot_library_check(library, NULL, 0) == TWOSHOT_BAD_ASSET);
    twoshot_library_add(library, "a.shot.json", shot_text, strlen(shot_text), NULL, 0);
    const TwoshotAsset* sequence = twoshot_library_find(library, "b.shot.json");
    CHECK(twoshot_shot_options_of(sequence).priority == 7);

    TwoshotCamera* camera = twoshot_camera_create();
    const TwoshotActor player = twoshot_default_actor();
    TwoshotInput input = twoshot_default_input();
    input.player = &player;
    input.aspect = 2;
    TwoshotFrame frame = twoshot_default_frame();
    TwoshotShotEvent event = twoshot_default_shot_event();
    uint64_t handle = 0;
    twoshot_camera_play_shot(camera, sequence, NULL, &handle);
    twoshot_camera_step(camera, &input, 0, &frame);
    CHECK(twoshot_camera_get_letterbox(camera) == 0.25 && twoshot_camera_get_screen_fade(camera) == 0.25);
    twoshot_camera_step(camera, &input, 1.5, &frame);
    CHECK(frame.cut && fabs(frame.position[0] - 250) < 1e-6 && twoshot_camera_get_shot_event_count(camera) == 1);
    CHECK(twoshot_camera_get_shot_event(camera, 0, &event) == TWOSHOT_OK && event.kind == TWOSHOT_SHOT_EVENT_CUT);
    CHECK(event.shot == handle && event.time == 1 && strcmp(event.name, "dolly") == 0);
    twoshot_asset_set(twoshot_library_find(library, "a.shot.json"), "/keys/1/position/0", "2000", NULL, 0);
    twoshot_camera_step(camera, &input, 0.5, &frame);
    CHECK(fabs(frame.position[0] - 1000) < 1e-6);
    twoshot_camera_skip_shot(camera, handle);
    twoshot_camera_step(camera, &input, 0.1, &frame);
    CHECK(!frame.shows_shot && frame.cut && twoshot_camera_get_letterbox(camera) == 0);
    CHECK(twoshot_camera_get_shot_event(camera, 0, &event) == TWOSHOT_OK && event.was_skipped &&
          strcmp(event.name, "gate") == 0);
    CHECK(twoshot_camera_get_shot_event(camera, 1, &event) == TWOSHOT_BAD_ARGUMENT);
    twoshot_camera_destroy(camera);
    twoshot_library_destroy(library);
}

void test_locks_and_shots(void) {
    bad_text_is_explained();
    settings_are_reached_by_pointer();
    a_solve_reports_what_gave();
    a_camera_locks_and_plays();
    presets_are_claimed_on_a_ladder();
    a_lock_reports_to_the_game();
    the_game_gives_its_walls_and_a_starting_rig();
    shots_take_roles_and_ask_for_hit_stops();
    an_override_is_held_by_its_handle();
    a_sequence_plays_by_one_call_and_can_be_skipped();
}
