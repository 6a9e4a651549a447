#include <math.h>
#include <stdio.h>
#include <string.h>
#include <twoshot.h>

static int passed = 0;
static int failed = 0;

static void check(int holds, int line, const char* claim) {
    if (holds) {
        ++passed;
    } else {
        ++failed;
        printf("line %d: %s\n", line, claim);
    }
}

#define CHECK(claim) check((claim) ? 1 : 0, __LINE__, #claim)

static const char* const preset_text = "{\"format\": \"twoshot.lockon\", \"version\": 1}";
static const char* const shot_text = "{\"format\": \"twoshot.shot\", \"version\": 1, \"keys\": ["
                                     "{\"interpolation\": \"linear\"}, {\"time\": 2, \"position\": [1000, 0, 0]}]}";

static TwoshotAsset* load(const char* text) {
    TwoshotAsset* asset = NULL;
    CHECK(twoshot_asset_load(text, strlen(text), NULL, &asset, NULL, 0) == TWOSHOT_OK);
    return asset;
}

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
    const TwoshotActor player = twoshot_default_actor();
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

    twoshot_camera_play_shot(camera, shot, &options);
    twoshot_asset_release(shot);
    twoshot_camera_step(camera, &input, 0.1, &frame);
    CHECK(frame.shows_shot && frame.cut && frame.position[0] == 0);
    twoshot_camera_step(camera, &input, 0.5, &frame);
    CHECK(!frame.cut && frame.position[0] == 250);
    twoshot_camera_step(camera, &input, 9, &frame);
    CHECK(frame.shows_shot && frame.position[0] == 1000);

    enemy.position[1] = NAN;
    CHECK(twoshot_camera_step(camera, &input, 0.1, &frame) == TWOSHOT_BAD_ARGUMENT && frame.position[0] == 1000);
    enemy.position[1] = 0;
    CHECK(twoshot_camera_step(camera, &input, -0.1, &frame) == TWOSHOT_BAD_ARGUMENT);
    CHECK(twoshot_camera_step(NULL, &input, 0.1, &frame) == TWOSHOT_BAD_ARGUMENT);
    TwoshotFrame unsized = {0};
    CHECK(twoshot_camera_step(camera, &input, 0.1, &unsized) == TWOSHOT_BAD_ARGUMENT);

    twoshot_camera_end_shot(camera);
    twoshot_camera_let_go(camera);
    twoshot_camera_step(camera, &input, 0.1, &frame);
    CHECK(!frame.shows_shot && frame.phase == TWOSHOT_LETTING_GO);
    twoshot_camera_destroy(camera);
}

int main(void) {
    bad_text_is_explained();
    settings_are_reached_by_pointer();
    a_solve_reports_what_gave();
    a_camera_locks_and_plays();
    printf("%d passed, %d failed\n", passed, failed);
    return failed == 0 ? 0 : 1;
}
