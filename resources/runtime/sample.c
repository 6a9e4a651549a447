/* A game loop. "twoshot-sample PRESET [PORT]" circles an enemy and prints the camera, reloading the preset when it is
 * saved, or with a port taking it from Live Tune. "twoshot-sample FIGHT.trace.json" replays a trace. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <twoshot_live.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#define Sleep(milliseconds) usleep((milliseconds)*1000)
#endif

static char *bytes, message[1024];

/* Reads the whole file into `bytes`, and gives its size. */
static size_t read_file(const char* path) {
    FILE* file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    free(bytes);
    bytes = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size + 1) : NULL;
    const size_t count = bytes ? fread(bytes, 1, (size_t)size, file) : 0;
    if (!bytes) {
        perror(path);
    }
    if (file) {
        (void)fclose(file);
    }
    return count;
}

/* An asset that is already there is replaced in place. A bad file leaves the last good one. */
static int load(TwoshotLibrary* library, const char* path) {
    const size_t size = read_file(path);
    const TwoshotStatus status = twoshot_library_add(library, path, bytes, size, message, sizeof message);
    fprintf(stderr, "%s%s", message, *message ? "\n" : "");
    return status == TWOSHOT_OK;
}

static int play(const char* path, int port) {
    TwoshotLibrary* library = twoshot_library_create();
    TwoshotCamera* camera = twoshot_camera_create();
    TwoshotLive* live = twoshot_live_create(library, port); /* Null for port 0. */
    int running = load(library, path);
    twoshot_camera_set_preset(camera, twoshot_library_find(library, twoshot_library_get_name(library, 0)));

    TwoshotActor player = twoshot_default_actor(), enemy = twoshot_default_actor();
    enemy.id = 1;
    TwoshotInput input = twoshot_default_input();
    input.player = &player;
    input.others = &enemy;
    input.other_count = 1;
    TwoshotFrame frame = twoshot_default_frame();
    twoshot_camera_lock_on(camera, enemy.id);

    for (unsigned tick = 1; running; ++tick) {
        player.position[0] = -500 * cos(tick / 300.0);
        player.position[1] = 500 * sin(tick / 300.0);
        running = twoshot_camera_step(camera, &input, 1 / 60.0, &frame) == TWOSHOT_OK;
        printf("at %.1f %.1f %.1f, yaw %.1f, lens %.1f\n", frame.position[0], frame.position[1], frame.position[2],
               frame.yaw, frame.field_of_view);
        fflush(stdout);
        if (live) {
            twoshot_live_update(live, camera, &input, 1 / 60.0, &frame);
        } else if (tick % 30 == 0) {
            load(library, path);
        }
        Sleep(16);
    }
    twoshot_live_destroy(live);
    twoshot_camera_destroy(camera);
    twoshot_library_destroy(library);
    return EXIT_FAILURE;
}

static int replay(const char* path) {
    TwoshotTrace* trace = NULL;
    const size_t size = read_file(path);
    if (twoshot_trace_load(bytes, size, path, &trace, message, sizeof message) != TWOSHOT_OK) {
        fprintf(stderr, "%s\n", message);
        return EXIT_FAILURE;
    }
    TwoshotTraceReport report = twoshot_default_trace_report();
    const TwoshotStatus status = twoshot_trace_replay(trace, &report);
    twoshot_trace_destroy(trace);
    printf("%u steps, off by at most %g cm and %g degrees%s\n", report.compared_count, report.worst_distance,
           report.worst_angle, report.needs_level ? ", without the fight's level" : "");
    return status == TWOSHOT_OK && report.worst_distance <= 0.001 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char** argv) {
    if (argc < 2) {
        fputs("Usage: twoshot-sample PRESET [PORT], or twoshot-sample TRACE\n", stderr);
        return 2;
    }
    return strstr(argv[1], ".trace.json") ? replay(argv[1]) : play(argv[1], argc > 2 ? atoi(argv[2]) : 0);
}
