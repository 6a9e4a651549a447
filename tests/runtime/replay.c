/* A game loop with its world read from standard input.
 *
 *   replay PRESET RIG SHOT
 *
 * Each line is: seconds, the player's x y z yaw, the enemy's x y z and whether they can be locked, and any button:
 * L for the lock, S for the shot.
 * Each frame is printed as: x,y,z,pitch,yaw,roll,fov. */
#include <stdio.h>
#include <stdlib.h>
#include <twoshot.h>

static TwoshotAsset* load(const char* path) {
    static char bytes[1 << 20];
    FILE* file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    const size_t count = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    char message[1024];
    TwoshotAsset* asset = NULL;
    if (twoshot_asset_load(bytes, count, path, &asset, message, sizeof message) != TWOSHOT_OK) {
        fputs(message, stderr);
        exit(1);
    }
    return asset;
}

static void read_numbers(char** cursor, double* numbers, int count) {
    for (int i = 0; i < count; ++i) {
        numbers[i] = strtod(*cursor, cursor);
    }
}

/* This game's whole level is the plane z = 0. */
static double sweep_the_ground(void* context, const double from[3], const double to[3], double radius,
                               double normal[3]) {
    (void)context;
    normal[2] = 1;
    if (from[2] < radius) {
        return 0;
    }
    return to[2] < radius ? (from[2] - radius) / (from[2] - to[2]) : 1;
}

int main(int argc, char** argv) {
    if (argc != 4) {
        fputs("Usage: replay PRESET RIG SHOT\n", stderr);
        return 2;
    }
    TwoshotAsset* preset = load(argv[1]);
    TwoshotAsset* rig = load(argv[2]);
    TwoshotAsset* shot = load(argv[3]);
    TwoshotCamera* camera = twoshot_camera_create();
    twoshot_camera_set_preset(camera, preset);
    twoshot_camera_set_rig(camera, rig);

    TwoshotActor player = twoshot_default_actor();
    TwoshotActor enemy = twoshot_default_actor();
    enemy.id = 1;
    TwoshotInput input = twoshot_default_input();
    input.player = &player;
    input.others = &enemy;
    input.other_count = 1;
    input.sweep = sweep_the_ground;
    TwoshotShotOptions blends = twoshot_default_shot_options();
    blends.blend_in = 0.8;
    blends.blend_out = 1.1;
    TwoshotFrame frame = twoshot_default_frame();

    char line[512];
    TwoshotStatus status = TWOSHOT_OK;
    while (status == TWOSHOT_OK && fgets(line, sizeof line, stdin)) {
        char* cursor = line;
        const double seconds = strtod(cursor, &cursor);
        read_numbers(&cursor, player.position, 3);
        read_numbers(&cursor, &player.yaw, 1);
        read_numbers(&cursor, enemy.position, 3);
        enemy.is_lockable = strtod(cursor, &cursor) != 0;
        if (cursor[0] == ' ' && cursor[1] == 'L') {
            twoshot_camera_toggle_lock(camera);
        } else if (cursor[0] == ' ' && cursor[1] == 'S') {
            twoshot_camera_play_shot(camera, shot, &blends, NULL);
        }
        status = twoshot_camera_step(camera, &input, seconds, &frame);
        printf("%.9f,%.9f,%.9f,%.9f,%.9f,%.9f,%.9f\n", frame.position[0], frame.position[1], frame.position[2],
               frame.pitch, frame.yaw, frame.roll, frame.field_of_view);
    }

    twoshot_camera_destroy(camera);
    twoshot_asset_release(shot);
    twoshot_asset_release(rig);
    twoshot_asset_release(preset);
    return status == TWOSHOT_OK ? 0 : 1;
}
