#include "check.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define RIG(members) "{\"format\": \"twoshot.rig\", \"version\": 1, " members "}"

static const uint64_t player_id = 1;
static const uint64_t enemy_id = 2;

typedef struct Game {
    TwoshotCamera* camera;
    TwoshotActor player;
    TwoshotActor enemy;
    TwoshotInput input;
    TwoshotFrame frame;
    TwoshotRigReport rig;
} Game;

static int is_near(double first, double second) {
    return fabs(first - second) < 1e-6;
}

static void play(Game* game, double seconds) {
    CHECK(twoshot_camera_step(game->camera, &game->input, 0, &game->frame) == TWOSHOT_OK);
    twoshot_camera_step(game->camera, &game->input, seconds, &game->frame);
    CHECK(twoshot_camera_get_rig(game->camera, &game->rig) == TWOSHOT_OK);
}

static void start(Game* game, const char* rig_text) {
    TwoshotAsset* rig = load(rig_text);
    game->camera = twoshot_camera_create();
    game->player = game->enemy = twoshot_default_actor();
    game->player.id = player_id;
    game->enemy.id = enemy_id;
    game->enemy.position[0] = 200;
    game->input = twoshot_default_input();
    game->input.player = &game->player;
    game->input.others = &game->enemy;
    game->input.other_count = 1;
    game->frame = twoshot_default_frame();
    game->rig = twoshot_default_rig_report();
    twoshot_camera_set_rig(game->camera, rig);
    twoshot_asset_release(rig);
    play(game, 0);
}

static void tags_slots_and_layers_set_the_values(void) {
    Game game;
    TwoshotLayer layer = twoshot_default_layer();
    TwoshotAsset* bow = load(RIG("\"thirdPerson\": {\"armLength\": 120}"));
    uint64_t handle = 0;
    char message[200];
    start(&game, RIG("\"states\": [{\"label\": \"Fast\", \"requiredTags\": [\"State\"], \"armLength\": {\"mode\": "
                     "\"add\", \"value\": 80}}]"));
    CHECK(twoshot_camera_add_tag(game.camera, "State..Sprinting") == TWOSHOT_BAD_ARGUMENT);
    twoshot_camera_add_tag(game.camera, "State.Sprinting");
    play(&game, 1);
    CHECK(game.rig.arm_length == 430 && strcmp(game.rig.arm_length_set_by, "Fast") == 0 && !game.rig.tilt_set_by);

    layer.field_of_view_mode = TWOSHOT_CHANGE_SCALE;
    layer.field_of_view = -1;
    CHECK(twoshot_camera_push_layer(game.camera, &layer, &player_id, &handle, message, sizeof message) ==
          TWOSHOT_BAD_ARGUMENT);
    CHECK(strstr(message, "/fieldOfView/value") != NULL);
    layer.field_of_view = 0.5;
    CHECK(twoshot_camera_push_layer(game.camera, &layer, NULL, &handle, message, sizeof message) ==
          TWOSHOT_BAD_ARGUMENT);
    CHECK(strstr(message, "/owner") != NULL);
    CHECK(twoshot_camera_push_layer(game.camera, &layer, &player_id, &handle, NULL, 0) == TWOSHOT_OK);
    twoshot_camera_remove_tag(game.camera, "State.Sprinting");
    twoshot_camera_swap_shoulder(game.camera);
    play(&game, 1);
    CHECK(game.frame.field_of_view == 45 && game.rig.arm_length == 350);
    CHECK(game.rig.shoulder == TWOSHOT_LEFT && game.frame.position[1] == -40);

    twoshot_camera_end(game.camera, handle);
    twoshot_camera_set_shoulder(game.camera, TWOSHOT_RIGHT);
    CHECK(twoshot_camera_set_slot(game.camera, 3, bow) == TWOSHOT_BAD_ARGUMENT);
    twoshot_camera_set_slot(game.camera, TWOSHOT_SLOT_WEAPON, bow);
    play(&game, 5);
    CHECK(game.frame.field_of_view == 90 && game.frame.position[0] == -120 && game.frame.position[1] == 40);
    twoshot_asset_release(bow);
    twoshot_camera_destroy(game.camera);
}

static void the_director_takes_volumes_and_requests(void) {
    Game game;
    TwoshotAsset* above = load(RIG("\"view\": \"topDown\""));
    TwoshotAsset* rail = load(RIG("\"view\": \"rail\", \"rail\": {\"points\": [[0, 500, 100], [1000, 500, 100]]}"));
    TwoshotVolume volume = twoshot_default_volume();
    TwoshotViewOptions options = twoshot_default_view_options();
    start(&game, RIG("\"view\": \"firstPerson\", \"nearPlane\": 2"));
    CHECK(game.frame.hides_player && game.frame.near_plane == 2 && game.rig.source == TWOSHOT_SOURCE_DEFAULT);

    volume.view = above;
    volume.is_sphere = 1;
    volume.radius = 500;
    twoshot_camera_set_volume(game.camera, &volume);
    play(&game, 1);
    twoshot_camera_turn_view(game.camera, -1);
    twoshot_camera_step_zoom(game.camera, 1);
    game.input.pan_up = 1;
    play(&game, 10);
    CHECK(game.rig.view == TWOSHOT_VIEW_TOP_DOWN && game.rig.priority == 20 && !game.frame.hides_player);
    CHECK(game.frame.yaw == -45 && is_near(game.rig.arm_length, 800) &&
          fabs(hypot(game.rig.subject[0], game.rig.subject[1]) - 3000) < 0.1);
    game.input.pan_up = 0;
    twoshot_camera_reset_pan(game.camera);
    play(&game, 8);
    CHECK(is_near(game.rig.subject[0], 0));

    options.duration = 10;
    twoshot_camera_show_view(game.camera, rail, &options, NULL);
    CHECK(twoshot_camera_ride_rail(game.camera, 1.5) == TWOSHOT_BAD_ARGUMENT);
    twoshot_camera_ride_rail(game.camera, 1);
    play(&game, 9);
    CHECK(game.rig.priority == 50 && is_near(game.frame.position[0], 1000));
    play(&game, 2);
    CHECK(game.rig.source == TWOSHOT_SOURCE_VOLUME);
    twoshot_asset_release(above);
    twoshot_asset_release(rail);
    twoshot_camera_destroy(game.camera);
}

static void modifiers_answer_to_the_game_and_the_players_options(void) {
    Game game;
    TwoshotView own = twoshot_default_view();
    start(&game, RIG("\"modifiers\": [{\"kind\": \"recoil\", \"angle\": 4, \"speed\": 10}, {\"kind\": \"shake\"}, "
                     "{\"kind\": \"zoom\"}]"));
    game.input.motion_scale = 0.5;
    game.input.lens_offset = 10;
    twoshot_camera_recoil(game.camera, 1);
    play(&game, 0.1);
    CHECK(is_near(game.frame.pitch, 2) && game.frame.aim_pitch == 0 && is_near(game.frame.field_of_view, 100));
    twoshot_camera_add_trauma(game.camera, 1);
    twoshot_camera_set_zoom(game.camera, 1);
    play(&game, 0.1);
    CHECK(game.frame.yaw != 0 && game.frame.field_of_view < 100);
    own.position[2] = 777;
    game.input.external_view = &own;
    play(&game, 3);
    CHECK(game.frame.position[2] == 777 && game.rig.arm_length == 350 && game.rig.position_lag_speed == 10);
    game.input.motion_scale = 2;
    CHECK(twoshot_camera_step(game.camera, &game.input, 0, &game.frame) == TWOSHOT_BAD_ARGUMENT);
    twoshot_camera_destroy(game.camera);
}

static void soft_follow_and_the_idle_shot_are_given_by_the_game(void) {
    Game game;
    TwoshotAsset* idling =
        load(RIG("\"idle\": {\"enabled\": true, \"delay\": 1, \"do\": \"shot\", \"shot\": \"a.shot.json\"}"));
    TwoshotAsset* shot = load("{\"format\": \"twoshot.shot\", \"version\": 1, \"keys\": [{}, {\"time\": 9}]}");
    start(&game, RIG("\"thirdPerson\": {\"socketOffset\": [0, 0, 0], \"softFollow\": {\"enabled\": true}}"));
    game.enemy.position[1] = 200;
    game.enemy.is_lockable = 0;
    twoshot_camera_set_soft_target(game.camera, &enemy_id);
    play(&game, 9);
    CHECK(is_near(game.frame.yaw, 45 - 8));
    CHECK(twoshot_asset_set_idle_shot(idling, idling) == TWOSHOT_WRONG_KIND);
    twoshot_asset_set_idle_shot(idling, shot);
    twoshot_camera_set_rig(game.camera, idling);
    play(&game, 2);
    CHECK(game.frame.shows_shot && game.rig.is_idle);
    twoshot_asset_release(idling);
    twoshot_asset_release(shot);
    twoshot_camera_destroy(game.camera);
}

static void a_paired_action_runs_its_hooks(void) {
    Game game;
    TwoshotAsset* view = load("{\"format\": \"twoshot.shot\", \"version\": 1, \"autoView\": {}}");
    TwoshotAsset* shot = load("{\"format\": \"twoshot.shot\", \"version\": 1, \"keys\": [{\"interpolation\": "
                              "\"linear\"}, {\"time\": 4, \"position\": [400, 0, 0]}]}");
    TwoshotLayer layer = twoshot_default_role_layer();
    TwoshotActionRole roles[2] = {twoshot_default_action_role(), twoshot_default_action_role()};
    TwoshotAction action = twoshot_default_action();
    uint64_t handle = 0;
    char message[200];
    start(&game, RIG("\"name\": \"Hero\""));
    layer.tilt_mode = TWOSHOT_CHANGE_ADD;
    layer.tilt = 5;
    roles[0].actor = player_id;
    roles[0].auto_view = shot;
    roles[0].layer = &layer;
    roles[1].actor = enemy_id;
    roles[1].shot = shot;
    roles[1].shot_start = 5;
    action.roles = roles;
    action.role_count = 2;
    CHECK(twoshot_camera_begin_action(game.camera, &action, &handle, message, sizeof message) == TWOSHOT_BAD_ARGUMENT);
    CHECK(strstr(message, "/roles/0/auto_view") != NULL);
    roles[0].auto_view = view;
    CHECK(twoshot_camera_begin_action(game.camera, &action, &handle, NULL, 0) == TWOSHOT_OK);
    play(&game, 1);
    CHECK(game.frame.shot == handle && game.frame.field_of_view == 60 && is_near(game.frame.yaw, -90) &&
          game.rig.tilt == 5);
    twoshot_camera_set_action_clock(game.camera, handle, 6.5, 0);
    play(&game, 1);
    CHECK(is_near(game.frame.position[0], 150));
    twoshot_camera_end_role(game.camera, handle, enemy_id);
    play(&game, 1);
    CHECK(game.frame.field_of_view == 60);
    twoshot_camera_end(game.camera, handle);
    play(&game, 1);
    CHECK(!game.frame.shows_shot && game.rig.tilt == 0);
    twoshot_asset_release(view);
    twoshot_asset_release(shot);
    twoshot_camera_destroy(game.camera);
}

static void a_shot_rides_a_bone_that_the_game_gives(void) {
    Game game;
    TwoshotAsset* shot = load("{\"format\": \"twoshot.shot\", \"version\": 1, \"keys\": [{\"interpolation\": \"hold\", "
                              "\"composed\": {\"placement\": {\"mode\": \"fixed\"}, \"aim\": {\"anchor\": {\"role\": "
                              "\"player\", \"bone\": \"hand\"}}}}, {\"time\": 9}]}");
    TwoshotLockPoint hand = twoshot_default_lock_point();
    start(&game, RIG("\"name\": \"Hero\""));
    twoshot_camera_play_shot(game.camera, shot, NULL, NULL);
    play(&game, 1);
    CHECK(game.frame.shot_fault == TWOSHOT_FAULT_MISSING_BONE);
    hand.name = "hand";
    hand.offset[0] = hand.offset[1] = 50;
    game.player.bones = &hand;
    game.player.bone_count = 1;
    play(&game, 1);
    CHECK(is_near(game.frame.yaw, 45));
    twoshot_asset_release(shot);
    twoshot_camera_destroy(game.camera);
}

static void the_orbit_step_stands_alone(void) {
    TwoshotOrbitLimits limits = twoshot_default_orbit_limits();
    TwoshotOrbitInput input = twoshot_default_orbit_input();
    TwoshotOrbit orbit = twoshot_default_orbit();
    limits.height_offset = 100;
    input.look_right = 180;
    input.zoom = 5;
    input.seconds = 0.5;
    CHECK(twoshot_orbit_step(&limits, &input, &orbit) == TWOSHOT_OK && orbit.issues == TWOSHOT_ORBIT_DISTANCE_AT_BOUND);
    CHECK(orbit.yaw == 90 && is_near(orbit.position[1], -150) && orbit.position[2] == 100);
    CHECK(strcmp(orbit.id, "camera.third_person.orbit") == 0 && orbit.is_active);
    input.seconds = -1;
    CHECK(twoshot_orbit_step(&limits, &input, &orbit) == TWOSHOT_BAD_ARGUMENT);
    CHECK(orbit.issues == TWOSHOT_ORBIT_TIME_REVERSED && strcmp(orbit.culprit, "seconds") == 0);
}

static void a_teleport_cuts_and_turns(void) {
    Game game;
    start(&game, RIG("\"name\": \"Plain\""));
    CHECK(twoshot_camera_teleport(game.camera, NAN) == TWOSHOT_BAD_ARGUMENT);
    CHECK(twoshot_camera_teleport(game.camera, 90) == TWOSHOT_OK);
    game.player.position[0] = 100;
    twoshot_camera_step(game.camera, &game.input, 0.01, &game.frame);
    CHECK(game.frame.cut && is_near(game.frame.yaw, 90) && is_near(game.frame.position[1], -350));
    twoshot_camera_destroy(game.camera);
}

static void a_lift_carries_the_camera_with_no_lag(void) {
    Game game;
    TwoshotReferenceFrame lift = twoshot_default_reference_frame();
    double height;
    start(&game, RIG("\"name\": \"Plain\""));
    height = game.frame.position[2];
    lift.id = 0;
    CHECK(twoshot_camera_set_reference_frame(game.camera, &lift) == TWOSHOT_BAD_ARGUMENT);
    lift.id = 9;
    for (int i = 0; i < 60; ++i) {
        lift.origin[2] = game.player.position[2] = game.enemy.position[2] = 20.0 * i;
        CHECK(twoshot_camera_set_reference_frame(game.camera, &lift) == TWOSHOT_OK);
        twoshot_camera_step(game.camera, &game.input, 1 / 60.0, &game.frame);
        CHECK(is_near(game.frame.position[2], height + 20.0 * i));
    }
    twoshot_camera_destroy(game.camera);
}

/* A wall across the X axis, whose face is 60 cm behind the origin. */
static double sweep_to_a_wall(void* context, const double* from, const double* to, double radius, double* normal) {
    const double face = radius - 60;
    (void)context;
    normal[0] = 1;
    normal[1] = normal[2] = 0;
    return from[0] < face ? 0 : (to[0] < face ? (from[0] - face) / (from[0] - to[0]) : 1);
}

static void a_player_who_fills_the_picture_is_faded(void) {
    Game game;
    start(&game, RIG("\"walls\": {\"riseUpTo\": 0, \"playerFade\": 0.7}"));
    CHECK(twoshot_camera_get_player_fade(game.camera) == 0);
    game.input.sweep = sweep_to_a_wall;
    play(&game, 3);
    CHECK(is_near(twoshot_camera_get_player_fade(game.camera), 0.7) && (game.frame.gave & TWOSHOT_GAVE_WALL));
    twoshot_camera_destroy(game.camera);
}

static void a_shot_in_a_wall_takes_the_fallback_that_the_game_gives(void) {
    Game game;
    TwoshotAsset* wide = load("{\"format\": \"twoshot.shot\", \"version\": 1, \"walls\": {\"mayTurn\": false, "
                              "\"fallback\": \"tight.shot.json\"}, \"keys\": [{\"time\": 0, \"position\": [-400, 0, "
                              "130]}, {\"time\": 2, \"position\": [-400, 0, 130]}]}");
    TwoshotAsset* tight = load("{\"format\": \"twoshot.shot\", \"version\": 1, \"keys\": [{\"time\": 0, \"position\": "
                               "[90, 0, 130]}, {\"time\": 2, \"position\": [90, 0, 130]}]}");
    const TwoshotShotOptions options = twoshot_default_shot_options();
    start(&game, RIG("\"name\": \"Plain\""));
    game.input.sweep = sweep_to_a_wall;
    CHECK(twoshot_asset_set_fallback_shot(wide, tight) == TWOSHOT_OK);
    twoshot_camera_play_shot(game.camera, wide, &options, 0);
    play(&game, 1.5);
    CHECK(twoshot_camera_get_shot_variant(game.camera) == TWOSHOT_SHOT_FALLBACK);
    CHECK(game.frame.gave & TWOSHOT_GAVE_SHOT_REPLACED);
    twoshot_asset_release(wide);
    twoshot_asset_release(tight);
    twoshot_camera_destroy(game.camera);
}

static void a_volume_is_left_past_the_margin_that_it_is_given(void) {
    Game game;
    TwoshotVolume volume = twoshot_default_volume();
    TwoshotAsset* wide = load(RIG("\"fieldOfView\": 120"));
    start(&game, RIG("\"name\": \"Plain\""));
    volume.id = 3;
    volume.is_sphere = 1;
    volume.radius = 100;
    volume.center[2] = game.player.frame_height;
    volume.view = wide;
    CHECK(twoshot_camera_set_volume_margin(game.camera, 3, 80) != TWOSHOT_OK);
    twoshot_camera_set_volume(game.camera, &volume);
    CHECK(twoshot_camera_set_volume_margin(game.camera, 3, 80) == TWOSHOT_OK);
    play(&game, 2);
    game.player.position[1] = 175;
    play(&game, 2);
    CHECK(is_near(game.frame.field_of_view, 120));
    game.player.position[1] = 185;
    play(&game, 2);
    CHECK(is_near(game.frame.field_of_view, 90));
    twoshot_asset_release(wide);
    twoshot_camera_destroy(game.camera);
}

static TwoshotStatus add_rig(TwoshotLibrary* library, const char* name, const char* members) {
    char text[200];
    snprintf(text, sizeof text, "{\"format\": \"twoshot.rig\", \"version\": 1, %s}", members);
    return twoshot_library_add(library, name, text, strlen(text), NULL, 0);
}

static void a_library_gives_a_child_its_parents_values(void) {
    const char* alone = "{\"format\": \"twoshot.rig\", \"version\": 1, \"basedOn\": \"base.rig.json\"}";
    char message[300];
    double value = 0;
    TwoshotAsset* child = NULL;
    TwoshotLibrary* library = twoshot_library_create();
    CHECK(twoshot_asset_load(alone, strlen(alone), NULL, &child, message, sizeof message) == TWOSHOT_BAD_ASSET);
    CHECK(strstr(message, "/basedOn"));

    CHECK(add_rig(library, "child.rig.json", "\"basedOn\": \"../base.rig.json\", \"nearPlane\": 5") == TWOSHOT_OK);
    CHECK(twoshot_library_check(library, message, sizeof message) != TWOSHOT_OK && strstr(message, "base.rig.json"));
    add_rig(library, "base.rig.json", "\"fieldOfView\": 70, \"nearPlane\": 20");
    CHECK(twoshot_library_check(library, NULL, 0) == TWOSHOT_OK);
    child = twoshot_library_find(library, "child.rig.json");
    CHECK(twoshot_asset_get_number(child, "/fieldOfView", &value) == TWOSHOT_OK && value == 70);
    CHECK(twoshot_asset_get_number(child, "/nearPlane", &value) == TWOSHOT_OK && value == 5);

    twoshot_asset_set(twoshot_library_find(library, "base.rig.json"), "/fieldOfView", "60", NULL, 0);
    CHECK(twoshot_asset_get_number(child, "/fieldOfView", &value) == TWOSHOT_OK && value == 60);
    twoshot_asset_set(child, "/fieldOfView", "50", NULL, 0);
    add_rig(library, "base.rig.json", "\"basedOn\": \"child.rig.json\"");
    CHECK(twoshot_asset_get_number(child, "/fieldOfView", &value) == TWOSHOT_OK && value == 50);
    CHECK(twoshot_library_check(library, message, sizeof message) != TWOSHOT_OK && strstr(message, "ring"));
    twoshot_library_destroy(library);
}

void test_rigs(void) {
    tags_slots_and_layers_set_the_values();
    the_director_takes_volumes_and_requests();
    modifiers_answer_to_the_game_and_the_players_options();
    soft_follow_and_the_idle_shot_are_given_by_the_game();
    a_paired_action_runs_its_hooks();
    a_shot_rides_a_bone_that_the_game_gives();
    the_orbit_step_stands_alone();
    a_teleport_cuts_and_turns();
    a_lift_carries_the_camera_with_no_lag();
    a_player_who_fills_the_picture_is_faded();
    a_shot_in_a_wall_takes_the_fallback_that_the_game_gives();
    a_volume_is_left_past_the_margin_that_it_is_given();
    a_library_gives_a_child_its_parents_values();
}
