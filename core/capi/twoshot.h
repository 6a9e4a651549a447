/* The Twoshot runtime: the camera that the editor showed, for a game to run.
 *
 * Centimetres, seconds and degrees; X forward, Y right, Z up.
 * There is no global state. Different cameras may be stepped on different threads, and may share assets, so long as
 * no thread changes an asset meanwhile.
 * Running out of memory ends the program.
 * Each struct starts with its size, so that later versions can add to its end: get one from its defaults function. */
#ifndef TWOSHOT_H
#define TWOSHOT_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TWOSHOT_BUILDING_SHARED)
#define TWOSHOT_API __declspec(dllexport)
#elif defined(__GNUC__)
#define TWOSHOT_API __attribute__((visibility("default")))
#else
#define TWOSHOT_API
#endif

/* NOLINTBEGIN(modernize-*): this is C. */

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t TwoshotStatus;
enum {
    TWOSHOT_OK = 0,
    /* A null pointer, a struct whose size is not set, or a number that is not finite or out of range. */
    TWOSHOT_BAD_ARGUMENT = 1,
    /* The text or value would not make a valid asset. The message says where and why. */
    TWOSHOT_BAD_ASSET = 2,
    /* Such as a shot where a rig is needed. */
    TWOSHOT_WRONG_KIND = 3,
    TWOSHOT_NO_SUCH_SETTING = 4
};

enum { TWOSHOT_FREE = 0, TWOSHOT_LOCKING_ON = 1, TWOSHOT_LOCKED = 2, TWOSHOT_LETTING_GO = 3 };

/* Why a lock is not as authored. */
enum {
    TWOSHOT_GAVE_CLOSE_RANGE = 1,
    TWOSHOT_GAVE_TOO_CLOSE = 2,
    TWOSHOT_GAVE_COME_ROUND = 4,
    TWOSHOT_GAVE_MIN_PITCH = 8,
    TWOSHOT_GAVE_MAX_PITCH = 16,
    TWOSHOT_GAVE_PULL_BACK = 32,
    TWOSHOT_GAVE_MAX_ARM_LENGTH = 64
};

/* A lock-on preset, a rig or a shot. */
typedef struct TwoshotAsset TwoshotAsset;

/* One player's camera. */
typedef struct TwoshotCamera TwoshotCamera;

typedef struct TwoshotActor {
    uint32_t size;
    /* The game's own name for the actor, the same from step to step. */
    uint64_t id;
    /* At the feet. */
    double position[3];
    double yaw;
    /* The height above the feet of the point that a spot puts on screen. */
    double frame_height;
} TwoshotActor;

/* The world at the end of a step. */
typedef struct TwoshotInput {
    uint32_t size;
    uint32_t other_count;
    const TwoshotActor* player;
    /* Those who can be locked. A target who is no longer among them is let go. */
    const TwoshotActor* others;
    /* The picture's width over its height, from 0.1 to 10. */
    double aspect;
    /* The player's steering, in degrees a second. It is ignored during a lock or a shot. */
    double look_right;
    double look_up;
} TwoshotInput;

typedef struct TwoshotShotOptions {
    uint32_t size;
    /* Not 0: stay on the last key until twoshot_camera_end_shot. */
    int32_t holds_last_key;
    /* 0 cuts. */
    double blend_in;
    double blend_out;
    /* Above 0. */
    double play_rate;
} TwoshotShotOptions;

typedef struct TwoshotFrame {
    uint32_t size;
    /* TWOSHOT_FREE to TWOSHOT_LETTING_GO. */
    int32_t phase;
    double position[3];
    double pitch;
    double yaw;
    double roll;
    /* The real horizontal angle. */
    double field_of_view;
    double focus_distance;
    double arm_length;
    /* The locked actor, while locking on or locked. */
    uint64_t target;
    /* TWOSHOT_GAVE_ bits. */
    uint32_t gave;
    int32_t shows_shot;
    /* Not 0 when the picture cut during this step: the time to reset motion blur. */
    int32_t cut;
} TwoshotFrame;

/* Such as "0.1.0". The text is the library's. */
TWOSHOT_API const char* twoshot_version(void);

TWOSHOT_API TwoshotActor twoshot_default_actor(void);
TWOSHOT_API TwoshotInput twoshot_default_input(void);
TWOSHOT_API TwoshotShotOptions twoshot_default_shot_options(void);
TWOSHOT_API TwoshotFrame twoshot_default_frame(void);

/* Assets.
 * `message` may be null. Otherwise it receives UTF-8 text, cut to `message_size` and always terminated: each error
 * and warning on a line of its own, or nothing. */

/* Reads the bytes of an asset's file. `name` is only for messages, and may be null. */
TWOSHOT_API TwoshotStatus twoshot_asset_load(const void* bytes, size_t byte_count, const char* name,
                                             TwoshotAsset** asset, char* message, size_t message_size);

/* Null is allowed. A camera that uses the asset keeps it for as long as it needs it. */
TWOSHOT_API void twoshot_asset_release(TwoshotAsset* asset);

/* Reads the setting at a JSON pointer, such as "/limits/comeRound" or "/twoShot/targetSpot/0". A switch reads as
 * 0 or 1. Anything else that is not a number, an absent override included, is TWOSHOT_WRONG_KIND. */
TWOSHOT_API TwoshotStatus twoshot_asset_get_number(const TwoshotAsset* asset, const char* pointer, double* value);

/* Sets a setting from JSON text, such as "45" or "[0.1, 0.04]". Cameras see the change on their next step.
 * On failure the asset is as it was. */
TWOSHOT_API TwoshotStatus twoshot_asset_set(TwoshotAsset* asset, const char* pointer, const char* json, char* message,
                                            size_t message_size);

/* The pose that a lock rests on for two frame points. `rig` may be null, for the default one. */
TWOSHOT_API TwoshotStatus twoshot_solve(const TwoshotAsset* preset, const TwoshotAsset* rig, const double player[3],
                                        const double target[3], double aspect, TwoshotFrame* frame);

/* Cameras. */

/* It starts with the default rig and no preset. */
TWOSHOT_API TwoshotCamera* twoshot_camera_create(void);
TWOSHOT_API void twoshot_camera_destroy(TwoshotCamera* camera);

/* Both take effect on the next step, with no blend. Null means the default rig, or no preset. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_rig(TwoshotCamera* camera, const TwoshotAsset* rig);
TWOSHOT_API TwoshotStatus twoshot_camera_set_preset(TwoshotCamera* camera, const TwoshotAsset* preset);

/* Requests act in order, at the moment of the frame that the next step gives. */
TWOSHOT_API TwoshotStatus twoshot_camera_toggle_lock(TwoshotCamera* camera);
TWOSHOT_API TwoshotStatus twoshot_camera_lock_on(TwoshotCamera* camera, uint64_t target);
TWOSHOT_API TwoshotStatus twoshot_camera_let_go(TwoshotCamera* camera);
/* `options` may be null, for the defaults. */
TWOSHOT_API TwoshotStatus twoshot_camera_play_shot(TwoshotCamera* camera, const TwoshotAsset* shot,
                                                   const TwoshotShotOptions* options);
TWOSHOT_API TwoshotStatus twoshot_camera_end_shot(TwoshotCamera* camera);

/* Moves the camera on by `seconds`, from 0 to 3600. Call it once a frame, after the actors have moved.
 * On failure the camera and the frame are as they were. */
TWOSHOT_API TwoshotStatus twoshot_camera_step(TwoshotCamera* camera, const TwoshotInput* input, double seconds,
                                              TwoshotFrame* frame);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */

#endif
