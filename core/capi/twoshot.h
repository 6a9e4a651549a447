/* The Twoshot runtime: the camera that the editor showed, for a game to run.
 *
 * Centimetres, seconds and degrees; X forward, Y right, Z up.
 * There is no global state but the allocator. Different cameras may be stepped on different threads, and may share
 * assets, so long as no thread changes an asset meanwhile.
 * A step allocates nothing. Running out of memory elsewhere ends the program.
 * Names of actors, tags, pushes, hooks and cues are cut to 127 bytes.
 * Each struct starts with its size: get one from its defaults function. A released struct never changes. */
#ifndef TWOSHOT_H
#define TWOSHOT_H

#include <stddef.h>
#include <stdint.h>

#if defined(TWOSHOT_API)
/* A game that builds the source into a module of its own says how that exports. */
#elif defined(__GNUC__) && !defined(_WIN32)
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
    TWOSHOT_NO_SUCH_SETTING = 4,
    /* A library has another file of that name. */
    TWOSHOT_NAME_TAKEN = 5,
    /* This build of the runtime allocates with the game's own operator new. */
    TWOSHOT_USES_OPERATOR_NEW = 6
};

enum { TWOSHOT_FREE = 0, TWOSHOT_LOCKING_ON = 1, TWOSHOT_LOCKED = 2, TWOSHOT_LETTING_GO = 3 };

/* Why a lock is not as authored: first the limits that it ran into, then the motion that its preset asks for. */
enum {
    TWOSHOT_GAVE_CLOSE_RANGE = 1 << 0,
    TWOSHOT_GAVE_TOO_CLOSE = 1 << 1,
    TWOSHOT_GAVE_COME_ROUND = 1 << 2,
    TWOSHOT_GAVE_MIN_PITCH = 1 << 3,
    TWOSHOT_GAVE_MAX_PITCH = 1 << 4,
    TWOSHOT_GAVE_PULL_BACK = 1 << 5,
    TWOSHOT_GAVE_MAX_ARM_LENGTH = 1 << 6,
    TWOSHOT_GAVE_WORLD_YAW = 1 << 7,
    TWOSHOT_GAVE_WIDEN_LENS = 1 << 8,
    TWOSHOT_GAVE_TILT_PAST = 1 << 9,
    TWOSHOT_GAVE_BIG_TARGET = 1 << 10,
    TWOSHOT_GAVE_GROUP = 1 << 11,
    TWOSHOT_GAVE_KEEP_PLAYER = 1 << 12,
    TWOSHOT_GAVE_GROUND = 1 << 13,
    TWOSHOT_GAVE_WALL = 1 << 14,
    TWOSHOT_GAVE_TURN_RATE = 1 << 15,
    TWOSHOT_GAVE_OUT_OF_FRAME = 1 << 16,
    TWOSHOT_GAVE_HELD_LINE = 1 << 17,
    TWOSHOT_GAVE_FOLLOW = 1 << 18,
    TWOSHOT_GAVE_DYNAMICS = 1 << 19,
    TWOSHOT_GAVE_STICK = 1 << 20,
    TWOSHOT_GAVE_BLEND = 1 << 21,
    TWOSHOT_GAVE_EFFECTS = 1 << 22,
    /* A composed key cannot be solved; the frame says why. */
    TWOSHOT_GAVE_UNSOLVED = 1 << 23,
    /* What the level did besides bringing the camera in, which is TWOSHOT_GAVE_WALL. */
    TWOSHOT_GAVE_SWING = 1 << 24,
    TWOSHOT_GAVE_RISE = 1 << 25,
    TWOSHOT_GAVE_DUCK = 1 << 26,
    TWOSHOT_GAVE_REAIM = 1 << 27,
    TWOSHOT_GAVE_WIDEN = 1 << 28,
    /* The shot is mirrored or turned; its fallback or the gameplay camera shows. */
    TWOSHOT_GAVE_SHOT_MOVED = 1 << 29,
    TWOSHOT_GAVE_SHOT_REPLACED = 1 << 30
};

/* The default priorities of presets. Any number from -1000 to 1000 will do. */
enum {
    TWOSHOT_PRIORITY_BASE = 10,
    TWOSHOT_PRIORITY_VOLUME = 20,
    TWOSHOT_PRIORITY_TARGET = 30,
    TWOSHOT_PRIORITY_PUSH = 40
};

/* Shots and overrides are ranked separately, and above every preset. */
enum { TWOSHOT_PRIORITY_OVERRIDE = 0, TWOSHOT_PRIORITY_SHOT = 100 };

/* Game time slows and stops with a hit-stop or slow motion. Real time does not. */
enum { TWOSHOT_GAME_TIME = 0, TWOSHOT_REAL_TIME = 1 };

/* Why a composed key cannot be solved. While it lasts the pose holds. */
enum {
    TWOSHOT_FAULT_NONE = 0,
    TWOSHOT_FAULT_MISSING_ROLE = 1,
    TWOSHOT_FAULT_NEEDS_ANOTHER_ANCHOR = 2,
    TWOSHOT_FAULT_ANCHORS_TOO_CLOSE = 3,
    TWOSHOT_FAULT_TOO_STEEP = 4,
    TWOSHOT_FAULT_ON_ITS_ANCHOR = 5,
    TWOSHOT_FAULT_MISSING_BONE = 6
};

/* Which way a shot was found to fit where it started. */
enum {
    TWOSHOT_SHOT_AUTHORED = 0,
    TWOSHOT_SHOT_MIRRORED = 1,
    TWOSHOT_SHOT_TURNED = 2,
    TWOSHOT_SHOT_FALLBACK = 3,
    TWOSHOT_SHOT_GAMEPLAY = 4
};

enum { TWOSHOT_LEFT = 0, TWOSHOT_RIGHT = 1, TWOSHOT_UP = 2, TWOSHOT_DOWN = 3 };

enum { TWOSHOT_FACE_AS_USUAL = 0, TWOSHOT_FACE_MOVEMENT = 1, TWOSHOT_FACE_AIM = 2, TWOSHOT_FACE_TARGET = 3 };

enum { TWOSHOT_MARKER_DIAMOND = 0, TWOSHOT_MARKER_DOT = 1, TWOSHOT_MARKER_RING = 2, TWOSHOT_MARKER_BRACKETS = 3 };

enum {
    TWOSHOT_EVENT_LOCKED = 0,
    TWOSHOT_EVENT_SWITCHED = 1,
    TWOSHOT_EVENT_LET_GO = 2,
    /* The target went too far, left the scene or can no longer be locked. */
    TWOSHOT_EVENT_BROKEN = 3,
    /* The target was out of sight for too long. */
    TWOSHOT_EVENT_LOST = 4
};

enum { TWOSHOT_SHOT_EVENT_MARKER = 0, TWOSHOT_SHOT_EVENT_CUT = 1 };

/* For a priority, a blend time or a duration that the game leaves to the view. */
#define TWOSHOT_UNSET (-1e30)

/* The priorities of views. A lock has the camera while its priority is at least that of the top view. */
enum { TWOSHOT_PRIORITY_DEFAULT_VIEW = 10, TWOSHOT_PRIORITY_GAMEPLAY = 50 };

enum {
    TWOSHOT_VIEW_THIRD_PERSON = 0,
    TWOSHOT_VIEW_FIRST_PERSON = 1,
    TWOSHOT_VIEW_FIXED = 2,
    TWOSHOT_VIEW_RAIL = 3,
    TWOSHOT_VIEW_TOP_DOWN = 4
};

enum { TWOSHOT_SOURCE_DEFAULT = 0, TWOSHOT_SOURCE_VOLUME = 1, TWOSHOT_SOURCE_GAMEPLAY = 2 };

/* The first that holds a rig supplies every base value. */
enum { TWOSHOT_SLOT_WEAPON = 0, TWOSHOT_SLOT_STYLE = 1, TWOSHOT_SLOT_DEFAULT = 2 };

enum { TWOSHOT_CHANGE_NONE = 0, TWOSHOT_CHANGE_REPLACE = 1, TWOSHOT_CHANGE_ADD = 2, TWOSHOT_CHANGE_SCALE = 3 };

enum {
    TWOSHOT_CURVE_CUBIC_IN_OUT = 0,
    TWOSHOT_CURVE_SMOOTH = 1,
    TWOSHOT_CURVE_EASE_IN = 2,
    TWOSHOT_CURVE_EASE_OUT = 3,
    TWOSHOT_CURVE_LINEAR = 4,
    TWOSHOT_CURVE_CUSTOM = 5
};

/* What an orbit step ran into. The first three still give a pose. */
enum {
    TWOSHOT_ORBIT_YAW_AT_BOUND = 1 << 0,
    TWOSHOT_ORBIT_PITCH_AT_BOUND = 1 << 1,
    TWOSHOT_ORBIT_DISTANCE_AT_BOUND = 1 << 2,
    TWOSHOT_ORBIT_RANGE_REVERSED = 1 << 3,
    TWOSHOT_ORBIT_NOT_FINITE = 1 << 4,
    TWOSHOT_ORBIT_TIME_REVERSED = 1 << 5
};

/* Unreal shares Twoshot's space. Unity's is (-X, Z, Y) in metres, and Godot's (X, Z, Y) in metres. */
enum { TWOSHOT_ENGINE_UNREAL = 0, TWOSHOT_ENGINE_UNITY = 1, TWOSHOT_ENGINE_GODOT = 2 };

/* A lock-on preset, a rig, a shot or an Auto Cinematic View. */
typedef struct TwoshotAsset TwoshotAsset;

/* One player's camera. */
typedef struct TwoshotCamera TwoshotCamera;

/* A game's assets by their file names, with the references between them followed. */
typedef struct TwoshotLibrary TwoshotLibrary;

/* A fight as the editor played it: the inputs of each step, and the pose to expect. */
typedef struct TwoshotTrace TwoshotTrace;

/* What a designer set up in a fight: its rig and preset, each actor's sizes, preset and lock points, and its volumes.
 */
typedef struct TwoshotSetup TwoshotSetup;

/* Gives memory that is aligned to 16 bytes, and takes it back. Any thread that calls the runtime may call these. */
typedef void* (*TwoshotAllocate)(void* context, size_t byte_count);
typedef void (*TwoshotRelease)(void* context, void* memory);

/* A place on an actor that can be locked besides their frame point. */
typedef struct TwoshotLockPoint {
    uint32_t size;
    /* For the readout; may be null. */
    const char* name;
    /* From the feet, turning with the actor's yaw. */
    double offset[3];
} TwoshotLockPoint;

typedef struct TwoshotActor {
    uint32_t size;
    /* The game's own name for the actor, the same from step to step. No two may share one, the player included. */
    uint64_t id;
    /* At the feet. */
    double position[3];
    double yaw;
    /* The height above the feet of the point that a spot puts on screen. */
    double frame_height;
    double height;
    double radius;
    /* For the readout, and for a role of that name that is not bound; may be null. */
    const char* name;

    /* The rest is what a target brings, and means nothing for the player. */
    int32_t is_lockable;
    /* Up to 32. They are numbered from 1, and 0 is the frame point. */
    uint32_t lock_point_count;
    const TwoshotLockPoint* lock_points;
    /* 0 takes the preset's. */
    double reach;
    /* From 0.01 to 100. At 2 the actor is picked over another who is up to twice as well placed. */
    double acquire_weight;
    /* Requested while the actor is the target; may be null. */
    const TwoshotAsset* preset;
    double preset_priority;

    /* For shots that are anchored on a bone, the player's too. Each is a name and an offset, as a lock point is. */
    uint32_t bone_count;
    const TwoshotLockPoint* bones;
} TwoshotActor;

/* Moves a sphere from `from` to `to` through the level, which is the ground and the walls but never characters.
 * Returns how much of the way was clear, from 0 to 1; below 1, also sets the direction out of the surface.
 * A sphere that starts inside something must return 0, even when `from` is `to`. A radius of 0 is a line of sight.
 * It must not call the camera that is asking. */
typedef double (*TwoshotSweep)(void* context, const double from[3], const double to[3], double radius,
                               double normal[3]);

/* A trigger volume that requests a preset, a view or both while the player's frame point is in it. */
typedef struct TwoshotVolume {
    uint32_t size;
    int32_t is_sphere;
    /* The game's own name for the volume. */
    uint64_t id;
    /* For the readout; may be null. It is copied. */
    const char* name;
    double center[3];
    /* A box's whole length, breadth and height, and its turn about the upright. */
    double box_size[3];
    double yaw;
    double radius;
    /* One of these two may be null. The view is a rig. */
    const TwoshotAsset* preset;
    const TwoshotAsset* view;
    /* TWOSHOT_UNSET is the view's own, or else 20. */
    double priority;
    double blend_time;
} TwoshotVolume;

/* What the player stands in: a lift, a deck, a planet's surface, or a world whose origin has been shifted. */
typedef struct TwoshotReferenceFrame {
    uint32_t size;
    /* The game's own name for it, and not 0. While it stays the same, the camera is carried along however the frame
     * moves, and its up is the frame's. Under another the camera carries on from where it is, and eases to that up. */
    uint64_t id;
    /* Where it is in the world now. */
    double origin[3];
    double pitch;
    double yaw;
    double roll;
} TwoshotReferenceFrame;

/* A plain view of the world. */
typedef struct TwoshotView {
    uint32_t size;
    double position[3];
    double pitch;
    double yaw;
    double roll;
    /* From 5 to 170. The rig's aspect policy applies to it. */
    double field_of_view;
    double focus_distance;
} TwoshotView;

/* The world at the end of a step. */
typedef struct TwoshotInput {
    uint32_t size;
    uint32_t other_count;
    const TwoshotActor* player;
    /* Everyone else. A lock on one who is no longer among them breaks. */
    const TwoshotActor* others;
    /* The picture's width over its height, from 0.1 to 10. */
    double aspect;
    /* The player's steering, in degrees a second. It is ignored during a shot. */
    double look_right;
    double look_up;
    /* Null is empty space, with no ground. */
    TwoshotSweep sweep;
    void* sweep_context;
    /* How fast the game's own clock ran during the step, from 0 to 10, leaving out the frame's `time_scale`. */
    double time_scale;

    /* From -1 to 1. Zoom shortens a third-person arm; pan moves a top-down view right and up the picture. */
    double zoom;
    double pan_right;
    double pan_up;
    /* The mouse as a spot, for Edge Scroll. */
    double pointer[2];
    /* The same as `sweep`, through the moving props alone. Only a rig that counts them calls it; may be null. */
    TwoshotSweep sweep_props;
    /* The player's options: -60 to 60 degrees on the lens of views and locks, and 0 to 1 on every effect. */
    double lens_offset;
    double motion_scale;
    /* A game's own camera, which stands in for the default view and comes back with tilt, lens and requests applied.
     * Its lens and focus are not read. May be null. */
    const TwoshotView* external_view;
} TwoshotInput;

/* Who plays one of a shot's roles. */
typedef struct TwoshotRole {
    uint32_t size;
    const char* name;
    uint64_t actor;
} TwoshotRole;

/* What these point to is copied. */
typedef struct TwoshotShotOptions {
    uint32_t size;
    /* Not 0: stay on the last key until it is ended. */
    int32_t holds_last_key;
    /* 0 cuts. */
    double blend_in;
    double blend_out;
    /* Above 0. */
    double play_rate;
    /* The highest shows, and the newest on a tie. */
    double priority;
    /* TWOSHOT_GAME_TIME or TWOSHOT_REAL_TIME. The shot's own time-scale track slows the blends, but never the shot. */
    int32_t clock;
    int32_t blend_clock;
    /* 0 plays it exactly as keyed. Otherwise, as by default, it stays out of the level in the ways that it allows. */
    int32_t avoids_walls;
    int32_t is_mirrored;
    /* Not 0: the gameplay camera takes the last key's place. */
    int32_t ends_on_gameplay;

    /* A role that is not bound means the actor of that name. Failing that, "player" is the player, and "target" is
     * whoever was locked when the shot began. */
    uint32_t role_count;
    const TwoshotRole* roles;
    /* The shot ends when this actor leaves the scene; may be null. */
    const uint64_t* source;

    /* Where the shot's space lies: from this actor's feet and yaw, or in the world when it is null. */
    const uint64_t* reference_actor;
    /* 0: from where that actor was when the shot began. */
    int32_t follows_actor;
    double reference_position[3];
    double reference_pitch;
    double reference_yaw;
    double reference_roll;
} TwoshotShotOptions;

/* As the members of TwoshotShotOptions with these names. */
typedef struct TwoshotOverrideOptions {
    uint32_t size;
    int32_t blend_clock;
    double blend_in;
    double blend_out;
    double priority;
    const uint64_t* source;
    int32_t avoids_walls;
} TwoshotOverrideOptions;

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
    /* The locked point of the target; 0 is their frame point. */
    uint32_t target_point;
    /* The f-number on a sensor 36 mm wide, or 0 for no depth of field. */
    double aperture;
    /* Where the two are on screen, if they are ahead of the camera: -0.5 to 0.5, with x right and y up. */
    double player_spot[2];
    double target_spot[2];
    int32_t player_is_ahead;
    int32_t target_is_ahead;
    /* Not 0 when the camera is on the other side of the line from the authored one. */
    int32_t is_mirrored;
    /* TWOSHOT_FACE_: how the preset asks the character to turn. For aim and target, `facing_yaw` is that way. */
    int32_t facing;
    double facing_yaw;
    /* How many there are to get from the camera. */
    uint32_t marker_count;
    uint32_t event_count;

    /* While `shows_shot`: the handle of the shot or override, and how far into the shot it is. Otherwise 0. */
    uint64_t shot;
    double shot_time;
    /* TWOSHOT_FAULT_. */
    int32_t shot_fault;
    /* What shots ask for: 0 in a hit-stop. Run the world at this times the input's `time_scale`. */
    double time_scale;

    double near_plane;
    /* Where the player is aiming, for movement and shooting: without tilt, lag or effects, and beneath any shot. */
    double aim_pitch;
    double aim_yaw;
    /* Not 0 while the camera is in the player's head, when their body should not be drawn. */
    int32_t hides_player;
} TwoshotFrame;

/* A marker or a cut that a shot has passed. Each comes once, at any frame rate. */
typedef struct TwoshotShotEvent {
    uint32_t size;
    /* TWOSHOT_SHOT_EVENT_. A shot that is hidden by another reports its markers, and no cuts. */
    int32_t kind;
    /* The shot's handle, and the event's time in it. */
    uint64_t shot;
    double time;
    /* The marker's, or that of the block after the cut, which may be empty. */
    const char* name;
    /* Not 0 for a marker that a skip passed over: open the gate, but play no sound. */
    int32_t was_skipped;
} TwoshotShotEvent;

/* What the player's camera is doing, beneath any lock or shot. */
typedef struct TwoshotRigReport {
    uint32_t size;
    /* TWOSHOT_VIEW_ and TWOSHOT_SOURCE_. */
    int32_t view;
    int32_t source;
    /* TWOSHOT_LEFT or TWOSHOT_RIGHT: the side that it is on, or bound for. */
    int32_t shoulder;
    /* The volume's id or the request's handle. */
    uint64_t id;
    double priority;
    /* After states, layers and the shoulder. The field of view is as authored. */
    double arm_length;
    double socket_offset[3];
    double tilt;
    double field_of_view;
    double position_lag_speed;
    double rotation_lag_speed;
    /* What the view is of. */
    double subject[3];
    /* The label of the topmost state or layer that changes each value, or null for the base. */
    const char* arm_length_set_by;
    const char* socket_offset_set_by;
    const char* tilt_set_by;
    const char* field_of_view_set_by;
    /* 0 with no lock, or one that leaves the view the camera. */
    int32_t lock_frames;
    int32_t is_blending;
    int32_t is_idle;
} TwoshotRigReport;

/* A change to the rig's values, as a state's is. What it points to is copied. */
typedef struct TwoshotLayer {
    uint32_t size;
    /* TWOSHOT_CURVE_. A custom one runs through `curve_point_count` pairs of a fraction of the time and a weight. */
    int32_t curve;
    uint32_t curve_point_count;
    const double* curve_points;
    /* For the readout; may be null. */
    const char* label;
    double priority;
    double blend_in;
    double blend_out;
    /* TWOSHOT_CHANGE_, for each of the four values beneath. */
    int32_t arm_length_mode;
    int32_t socket_offset_mode;
    int32_t tilt_mode;
    int32_t field_of_view_mode;
    double arm_length;
    double socket_offset[3];
    double tilt;
    double field_of_view;
} TwoshotLayer;

typedef struct TwoshotViewOptions {
    uint32_t size;
    /* TWOSHOT_UNSET is the view's own, or else 50 and 0.6 s. */
    double priority;
    double blend_time;
    /* In game time. TWOSHOT_UNSET lasts until it is ended. */
    double duration;
    /* Whom a fixed, rail or top-down view is of; null is the player. The request ends when they leave the scene. */
    const uint64_t* subject;
} TwoshotViewOptions;

/* One who takes part in a paired action. Any hook may be null. */
typedef struct TwoshotActionRole {
    uint32_t size;
    const char* name;
    uint64_t actor;

    /* Frames this role and `focus`, or for null the nearest other role. */
    const TwoshotAsset* auto_view;
    const uint64_t* focus;

    /* Plays from `shot_start` on the action's clock, placed on an actor or for null on the anchor. */
    const TwoshotAsset* shot;
    double shot_start;
    const uint64_t* placed_on;
    /* Turns the shot to this actor's frame point and an offset from it; may be null. */
    const uint64_t* looks_at;
    double look_offset[3];
    double shot_priority;
    double shot_blend_in;
    double shot_blend_out;

    /* In force for as long as the role runs. */
    const TwoshotLayer* layer;
} TwoshotActionRole;

/* What it points to is copied. */
typedef struct TwoshotAction {
    uint32_t size;
    uint32_t role_count;
    const TwoshotActionRole* roles;
    /* On the ground. */
    double anchor[3];
    double anchor_yaw;
    /* How fast its clock runs against the game's; 0 holds it. */
    double play_rate;
} TwoshotAction;

typedef struct TwoshotOrbitLimits {
    uint32_t size;
    /* 0 leaves the yaw free. A range across 180 goes on past it. */
    int32_t limits_yaw;
    double min_yaw;
    double max_yaw;
    double min_pitch;
    double max_pitch;
    double min_distance;
    double max_distance;
    double yaw_sensitivity;
    double pitch_sensitivity;
    double zoom_speed;
    double height_offset;
    double side_offset;
    double field_of_view;
    /* The mode record, which is handed back. A null id is "camera.third_person.orbit". */
    const char* id;
    double priority;
    double blend_time;
    int32_t is_active;
} TwoshotOrbitLimits;

/* The state that the last step gave, and this step's input. */
typedef struct TwoshotOrbitInput {
    uint32_t size;
    double yaw;
    double pitch;
    double distance;
    double target[3];
    double look_right;
    double look_up;
    double zoom;
    double seconds;
} TwoshotOrbitInput;

typedef struct TwoshotOrbit {
    uint32_t size;
    /* TWOSHOT_ORBIT_ bits. */
    uint32_t issues;
    /* For a blocking issue, the member at fault; otherwise empty. */
    const char* culprit;
    /* The camera's rotation, which has no roll, and with the distance the next step's state. */
    double yaw;
    double pitch;
    double distance;
    double pivot[3];
    double position[3];
    /* From the pivot to the camera. */
    double arm[3];
    double field_of_view;
    const char* id;
    double priority;
    double blend_time;
    int32_t is_active;
} TwoshotOrbit;

/* Something for the game to draw over the target or a candidate. */
typedef struct TwoshotMarker {
    uint32_t size;
    uint32_t point;
    uint64_t actor;
    int32_t is_target;
    /* TWOSHOT_MARKER_. */
    int32_t style;
    /* 0 while the point is behind the camera, when it has no spot. */
    int32_t is_ahead;
    double spot[2];
    /* As a fraction of the picture's height. */
    double height;
    double opacity;
} TwoshotMarker;

typedef struct TwoshotEvent {
    uint32_t size;
    /* TWOSHOT_EVENT_. */
    int32_t kind;
    /* The target that was taken, or left. */
    uint64_t actor;
    uint32_t point;
    /* The names that the preset's Hooks and Effects give this moment. Either may be empty; neither is null. */
    const char* hook;
    const char* cue;
    double cue_strength;
} TwoshotEvent;

/* A frame's camera in an engine's own axes and units. */
typedef struct TwoshotEngineCamera {
    uint32_t size;
    double position[3];
    /* A quaternion: x, y, z, w. */
    double rotation[4];
    double horizontal_field_of_view;
    double vertical_field_of_view;
    double near_plane;
    double focus_distance;
} TwoshotEngineCamera;

typedef struct TwoshotTraceReport {
    uint32_t size;
    uint32_t step_count;
    uint32_t compared_count;
    /* Not 0 for a trace that lacks the model that is its fight's level: give the game's own sweep. */
    int32_t needs_level;
    /* The largest differences so far: in centimetres, in degrees of turn, and in degrees of lens. */
    double worst_distance;
    double worst_angle;
    double worst_lens;
    /* When the distance was largest. */
    double worst_time;
} TwoshotTraceReport;

/* Such as "0.2.0". The text is the library's. */
TWOSHOT_API const char* twoshot_version(void);
/* A status in English words. */
TWOSHOT_API const char* twoshot_status_text(TwoshotStatus status);
/* All that the shared library allocates from now on comes from these; two nulls go back to malloc. Each block returns
 * to the allocator that gave it, some only when the library is unloaded. No other thread may be in the runtime
 * meanwhile. Linked statically, built from source or on Apple's systems, it gives TWOSHOT_USES_OPERATOR_NEW. */
TWOSHOT_API TwoshotStatus twoshot_set_allocator(TwoshotAllocate allocate, TwoshotRelease release, void* context);

TWOSHOT_API TwoshotActor twoshot_default_actor(void);
TWOSHOT_API TwoshotInput twoshot_default_input(void);
TWOSHOT_API TwoshotShotOptions twoshot_default_shot_options(void);
TWOSHOT_API TwoshotRole twoshot_default_role(void);
TWOSHOT_API TwoshotView twoshot_default_view(void);
TWOSHOT_API TwoshotOverrideOptions twoshot_default_override_options(void);
TWOSHOT_API TwoshotFrame twoshot_default_frame(void);
TWOSHOT_API TwoshotLockPoint twoshot_default_lock_point(void);
TWOSHOT_API TwoshotVolume twoshot_default_volume(void);
TWOSHOT_API TwoshotMarker twoshot_default_marker(void);
TWOSHOT_API TwoshotEvent twoshot_default_event(void);
TWOSHOT_API TwoshotRigReport twoshot_default_rig_report(void);
TWOSHOT_API TwoshotLayer twoshot_default_layer(void);
/* With the priority and blends of a paired action's Camera Layer. */
TWOSHOT_API TwoshotLayer twoshot_default_role_layer(void);
TWOSHOT_API TwoshotViewOptions twoshot_default_view_options(void);
TWOSHOT_API TwoshotActionRole twoshot_default_action_role(void);
TWOSHOT_API TwoshotAction twoshot_default_action(void);
TWOSHOT_API TwoshotOrbitLimits twoshot_default_orbit_limits(void);
TWOSHOT_API TwoshotOrbitInput twoshot_default_orbit_input(void);
TWOSHOT_API TwoshotOrbit twoshot_default_orbit(void);
TWOSHOT_API TwoshotEngineCamera twoshot_default_engine_camera(void);
TWOSHOT_API TwoshotTraceReport twoshot_default_trace_report(void);
TWOSHOT_API TwoshotReferenceFrame twoshot_default_reference_frame(void);
TWOSHOT_API TwoshotShotEvent twoshot_default_shot_event(void);
/* The default options, with the blends and the priority that this shot is saved with. */
TWOSHOT_API TwoshotShotOptions twoshot_shot_options_of(const TwoshotAsset* shot);

/* Assets.
 * `message` may be null. Otherwise it receives UTF-8 text, cut to `message_size` and always terminated: each error
 * and warning on a line of its own, or nothing. */

/* Reads the bytes of an asset's file. `name` is only for messages, and may be null. A preset or a rig that is
 * based on another is refused: a library gives it its parent's values, and an export writes them into it. */
TWOSHOT_API TwoshotStatus twoshot_asset_load(const void* bytes, size_t byte_count, const char* name,
                                             TwoshotAsset** asset, char* message, size_t message_size);

/* Null is allowed, and a library's asset is left alone. A camera keeps an asset for as long as it needs it. */
TWOSHOT_API void twoshot_asset_release(TwoshotAsset* asset);

/* Reads the setting at a JSON pointer, such as "/limits/comeRound" or "/twoShot/targetSpot/0". A switch reads as
 * 0 or 1. Anything else that is not a number, an absent override included, is TWOSHOT_WRONG_KIND. */
TWOSHOT_API TwoshotStatus twoshot_asset_get_number(const TwoshotAsset* asset, const char* pointer, double* value);

/* Reads a setting that is text or a choice, such as "/camera/rig/path", into `text` as a message would be. */
TWOSHOT_API TwoshotStatus twoshot_asset_get_text(const TwoshotAsset* asset, const char* pointer, char* text,
                                                 size_t text_size);

/* The runtime opens no files, so the game loads the rig that a preset's Start From A Rig names and gives it here,
 * before it hands the preset to a camera. Null takes it away. A library does this itself, and refuses it. */
TWOSHOT_API TwoshotStatus twoshot_asset_set_starting_rig(TwoshotAsset* preset, const TwoshotAsset* rig);

/* The same for the shot that a rig's "/idle/shot" names. */
TWOSHOT_API TwoshotStatus twoshot_asset_set_idle_shot(TwoshotAsset* rig, const TwoshotAsset* shot);
/* The same for the shot that a shot's "/walls/fallback" names. */
TWOSHOT_API TwoshotStatus twoshot_asset_set_fallback_shot(TwoshotAsset* shot, const TwoshotAsset* fallback);

/* Sets a setting from JSON text, such as "45" or "[0.1, 0.04]". Cameras see the change on their next step.
 * On failure the asset is as it was. */
TWOSHOT_API TwoshotStatus twoshot_asset_set(TwoshotAsset* asset, const char* pointer, const char* json, char* message,
                                            size_t message_size);

/* The pose that a lock rests on for two frame points. `rig` may be null, for the default one. */
TWOSHOT_API TwoshotStatus twoshot_solve(const TwoshotAsset* preset, const TwoshotAsset* rig, const double player[3],
                                        const double target[3], double aspect, TwoshotFrame* frame);

/* The step under the third-person view, on its own. After a blocking issue it gives TWOSHOT_BAD_ARGUMENT, and sets only
 * `issues` and `culprit`. */
TWOSHOT_API TwoshotStatus twoshot_orbit_step(const TwoshotOrbitLimits* limits, const TwoshotOrbitInput* input,
                                             TwoshotOrbit* orbit);

/* Libraries. */

TWOSHOT_API TwoshotLibrary* twoshot_library_create(void);
/* Cameras keep the assets that they use. */
TWOSHOT_API void twoshot_library_destroy(TwoshotLibrary* library);

/* Adds an asset under the last part of `name`, such as "duel.lockon.json". The same `name` again replaces it in place,
 * and cameras see the change on their next step. One from another folder is TWOSHOT_NAME_TAKEN. On failure the library
 * is as it was. `message` is as for assets. */
TWOSHOT_API TwoshotStatus twoshot_library_add(TwoshotLibrary* library, const char* name, const void* bytes,
                                              size_t byte_count, char* message, size_t message_size);
/* The same, but it replaces the asset of that file name whichever folder that came from. */
TWOSHOT_API TwoshotStatus twoshot_library_replace(TwoshotLibrary* library, const char* name, const void* bytes,
                                                  size_t byte_count, char* message, size_t message_size);
/* Once all are added: gives TWOSHOT_BAD_ASSET, and names each, if an asset refers to one that is not there, is in a
 * ring of parents, or has values that do not go with its parent's. */
TWOSHOT_API TwoshotStatus twoshot_library_check(const TwoshotLibrary* library, char* message, size_t message_size);
/* Null if there is none. The asset lasts as long as the library. */
TWOSHOT_API TwoshotAsset* twoshot_library_find(const TwoshotLibrary* library, const char* name);
/* In the order of their names; null past the last. */
TWOSHOT_API const char* twoshot_library_get_name(const TwoshotLibrary* library, uint32_t index);
/* The names of the preset that framed a camera's last frame and of the rig whose view it showed, or null. */
TWOSHOT_API const char* twoshot_library_get_framing_preset(const TwoshotLibrary* library, const TwoshotCamera* camera);
TWOSHOT_API const char* twoshot_library_get_showing_rig(const TwoshotLibrary* library, const TwoshotCamera* camera);
/* For a recording: the shots, views and effects that a camera's last step was asked for, as a JSON list of a fight's
 * events. Actors go by their ids, and what has a handle is named by it. It is written as the readout is. */
TWOSHOT_API size_t twoshot_library_get_requests(const TwoshotLibrary* library, const TwoshotCamera* camera, char* text,
                                                size_t text_size);

/* Cameras. */

/* It starts with the default rig and no preset. */
TWOSHOT_API TwoshotCamera* twoshot_camera_create(void);
TWOSHOT_API void twoshot_camera_destroy(TwoshotCamera* camera);
/* Makes one camera exactly as another is, to keep a moment or go back to it. */
TWOSHOT_API TwoshotStatus twoshot_camera_copy(TwoshotCamera* camera, const TwoshotCamera* from);

/* Fills the default slot. Null means the default rig. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_rig(TwoshotCamera* camera, const TwoshotAsset* rig);
/* `slot` is TWOSHOT_SLOT_, and null empties it. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_slot(TwoshotCamera* camera, int32_t slot, const TwoshotAsset* rig);

/* The base preset, which may be null, and its priority. A lock blends to the preset with the highest. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_preset(TwoshotCamera* camera, const TwoshotAsset* preset);
TWOSHOT_API TwoshotStatus twoshot_camera_set_preset_priority(TwoshotCamera* camera, double priority);

/* Adds a volume, or changes the one with that id. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_volume(TwoshotCamera* camera, const TwoshotVolume* volume);
TWOSHOT_API TwoshotStatus twoshot_camera_remove_volume(TwoshotCamera* camera, uint64_t id);
/* How far past its edge the player must go to leave a volume that has been set. It lasts until the volume is removed.
 * TWOSHOT_UNSET is 50 cm, or 15 for one that asks for a view. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_volume_margin(TwoshotCamera* camera, uint64_t id, double margin);

/* Call it first in each frame in which the frame of reference has moved. Null is the world.
 * Positions, the sweep and the camera's pose stay in the world. The yaws of actors and of an action's anchor, `aim_yaw`
 * and `facing_yaw` are counted in the frame, about its up; so are the places and headings that a rig or preset holds.
 */
TWOSHOT_API TwoshotStatus twoshot_camera_set_reference_frame(TwoshotCamera* camera, const TwoshotReferenceFrame* frame);

/* Requests act in order, at the moment of the frame that the next step gives. */

/* Says that the latest request was made this long before that frame, so that its timing does not depend on the frame
 * rate. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_request_age(TwoshotCamera* camera, double seconds);
/* These three say when within the step something changed; give each an age. The first two stand in for the input's
 * look, zoom, pan and pointer, or its time scale, for the rest of the step. The third is for one no longer lockable. */
TWOSHOT_API TwoshotStatus twoshot_camera_steer(TwoshotCamera* camera, const TwoshotInput* steering);
TWOSHOT_API TwoshotStatus twoshot_camera_scale_time(TwoshotCamera* camera, double time_scale);
TWOSHOT_API TwoshotStatus twoshot_camera_actor_fell(TwoshotCamera* camera, uint64_t actor);

/* The player has respawned or gone through a portal: the next frame is a cut, at rest at their new place, with the
 * heading turned right by `turn`. A jump of some 3 m or more that their speed does not explain does so unasked. */
TWOSHOT_API TwoshotStatus twoshot_camera_teleport(TwoshotCamera* camera, double turn);

TWOSHOT_API TwoshotStatus twoshot_camera_toggle_lock(TwoshotCamera* camera);
TWOSHOT_API TwoshotStatus twoshot_camera_lock_on(TwoshotCamera* camera, uint64_t target);
TWOSHOT_API TwoshotStatus twoshot_camera_lock_on_point(TwoshotCamera* camera, uint64_t target, uint32_t point);
/* `direction` is TWOSHOT_LEFT to TWOSHOT_DOWN. */
TWOSHOT_API TwoshotStatus twoshot_camera_cycle_target(TwoshotCamera* camera, int32_t direction);
/* Ends a lock, or a framing together. */
TWOSHOT_API TwoshotStatus twoshot_camera_let_go(TwoshotCamera* camera);
/* That actor wins a toggle whenever they are a candidate. Null prefers nobody. */
TWOSHOT_API TwoshotStatus twoshot_camera_prefer_target(TwoshotCamera* camera, const uint64_t* target);
/* Holds the player and another in the picture with no lock, as for a conversation, by the Two Subject Framing of
 * `preset`, or its defaults for null. The player keeps the stick. */
TWOSHOT_API TwoshotStatus twoshot_camera_frame_together(TwoshotCamera* camera, uint64_t other,
                                                        const TwoshotAsset* preset);
/* A push replaces one of the same name, and a pop releases only that name. Past 64, the weakest ends. */
TWOSHOT_API TwoshotStatus twoshot_camera_push_preset(TwoshotCamera* camera, const char* name,
                                                     const TwoshotAsset* preset, double priority);
TWOSHOT_API TwoshotStatus twoshot_camera_pop_preset(TwoshotCamera* camera, const char* name);
/* Shots and overrides stand above the rig and the lock. All keep time, shown or not; past 16, the weakest ends.
 * `options` may be null, for the defaults. A handle is never 0, and one that has ended is passed over. */

/* With no options it plays as it is saved. `handle` may be null. A sequence must come from a library that has its
 * shots. */
TWOSHOT_API TwoshotStatus twoshot_camera_play_shot(TwoshotCamera* camera, const TwoshotAsset* shot,
                                                   const TwoshotShotOptions* options, uint64_t* handle);
/* Shows a view until it is ended. */
TWOSHOT_API TwoshotStatus twoshot_camera_begin_override(TwoshotCamera* camera, const TwoshotView* view,
                                                        const TwoshotOverrideOptions* options, uint64_t* handle);
/* Its blend carries on. */
TWOSHOT_API TwoshotStatus twoshot_camera_move_override(TwoshotCamera* camera, uint64_t handle, const TwoshotView* view);
/* Ends one shot, override, layer, view or paired action, and blends to whatever is next. */
TWOSHOT_API TwoshotStatus twoshot_camera_end(TwoshotCamera* camera, uint64_t handle);
/* Ends a shot with a cut, and reports the markers that were still to come. A handle of 0 skips every shot. */
TWOSHOT_API TwoshotStatus twoshot_camera_skip_shot(TwoshotCamera* camera, uint64_t handle);
/* Ends every shot, and no override. */
TWOSHOT_API TwoshotStatus twoshot_camera_end_shots(TwoshotCamera* camera);

/* The player's tags, such as "State.Sprinting". One with a space or an empty level is refused.
 * Past 255, the oldest is dropped. */
TWOSHOT_API TwoshotStatus twoshot_camera_add_tag(TwoshotCamera* camera, const char* tag);
TWOSHOT_API TwoshotStatus twoshot_camera_remove_tag(TwoshotCamera* camera, const char* tag);
/* It lasts until it is ended or `owner`, who must be given, leaves the scene; past 16, the weakest goes.
 * `message` is as for assets, and names any value that cannot be used. */
TWOSHOT_API TwoshotStatus twoshot_camera_push_layer(TwoshotCamera* camera, const TwoshotLayer* layer,
                                                    const uint64_t* owner, uint64_t* handle, char* message,
                                                    size_t message_size);
/* Asks the director for the view of a rig. Past 64 such requests, the weakest ends. */
TWOSHOT_API TwoshotStatus twoshot_camera_show_view(TwoshotCamera* camera, const TwoshotAsset* rig,
                                                   const TwoshotViewOptions* options, uint64_t* handle);

TWOSHOT_API TwoshotStatus twoshot_camera_swap_shoulder(TwoshotCamera* camera);
/* TWOSHOT_LEFT or TWOSHOT_RIGHT. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_shoulder(TwoshotCamera* camera, int32_t side);
/* Whom Soft Follow turns to. Null is the best candidate for a lock. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_soft_target(TwoshotCamera* camera, const uint64_t* target);
/* For a top-down view, by up to 16 steps: 1 turns right, or zooms in. */
TWOSHOT_API TwoshotStatus twoshot_camera_turn_view(TwoshotCamera* camera, int32_t steps);
TWOSHOT_API TwoshotStatus twoshot_camera_step_zoom(TwoshotCamera* camera, int32_t steps);
TWOSHOT_API TwoshotStatus twoshot_camera_reset_pan(TwoshotCamera* camera);
/* From 0 to 1 along a rail. TWOSHOT_UNSET rides nearest the target. */
TWOSHOT_API TwoshotStatus twoshot_camera_ride_rail(TwoshotCamera* camera, double place);
/* For the Shake, Recoil and Zoom modifiers, from 0 to 1. A zoom holds until it is set again. */
TWOSHOT_API TwoshotStatus twoshot_camera_add_trauma(TwoshotCamera* camera, double trauma);
TWOSHOT_API TwoshotStatus twoshot_camera_recoil(TwoshotCamera* camera, double strength);
TWOSHOT_API TwoshotStatus twoshot_camera_set_zoom(TwoshotCamera* camera, double amount);

/* Each of up to 16 roles runs until it or the action is ended, or its actor leaves. `message` is as for a layer.
 * Past 64 actions, the clock of the oldest stops. */
TWOSHOT_API TwoshotStatus twoshot_camera_begin_action(TwoshotCamera* camera, const TwoshotAction* action,
                                                      uint64_t* handle, char* message, size_t message_size);
/* For a game whose animation drives the action. Its Authored Shots go to that time. */
TWOSHOT_API TwoshotStatus twoshot_camera_set_action_clock(TwoshotCamera* camera, uint64_t handle, double time,
                                                          double play_rate);
TWOSHOT_API TwoshotStatus twoshot_camera_end_role(TwoshotCamera* camera, uint64_t handle, uint64_t actor);

/* Moves the camera on by `seconds` of real time, from 0 to 3600. Call it once a frame, after the actors have moved.
 * On failure the camera and the frame are as they were. An actor other than the player who has a number that cannot
 * be used is left out of the step, which succeeds; twoshot_camera_get_error names them. */
TWOSHOT_API TwoshotStatus twoshot_camera_step(TwoshotCamera* camera, const TwoshotInput* input, double seconds,
                                              TwoshotFrame* frame);

/* Why the last step was refused, or whom it left out, in English, such as "player.position cannot be used".
 * It is empty after a step with neither. */
TWOSHOT_API const char* twoshot_camera_get_error(const TwoshotCamera* camera);

/* More about the last frame. Text that these point to lasts until the next step, or until its asset is changed. */

TWOSHOT_API TwoshotStatus twoshot_camera_get_rig(const TwoshotCamera* camera, TwoshotRigReport* report);
TWOSHOT_API TwoshotStatus twoshot_camera_get_marker(const TwoshotCamera* camera, uint32_t index, TwoshotMarker* marker);
/* What happened during the step, oldest first. */
TWOSHOT_API TwoshotStatus twoshot_camera_get_event(const TwoshotCamera* camera, uint32_t index, TwoshotEvent* event);
/* The tags of the preset that frames the lock; null past the last. */
TWOSHOT_API const char* twoshot_camera_get_tag(const TwoshotCamera* camera, uint32_t index);
/* The player's own tags; null past the last. */
TWOSHOT_API const char* twoshot_camera_get_player_tag(const TwoshotCamera* camera, uint32_t index);
/* How far to fade the player out, from 0 to 1: they fill the picture, or hide the target. */
TWOSHOT_API double twoshot_camera_get_player_fade(const TwoshotCamera* camera);
/* The markers and cuts of the step. Those of one shot are oldest first. */
TWOSHOT_API uint32_t twoshot_camera_get_shot_event_count(const TwoshotCamera* camera);
TWOSHOT_API TwoshotStatus twoshot_camera_get_shot_event(const TwoshotCamera* camera, uint32_t index,
                                                        TwoshotShotEvent* event);
/* The height of the black bar to draw at the top, and again at the bottom, as a fraction of the picture's. */
TWOSHOT_API double twoshot_camera_get_letterbox(const TwoshotCamera* camera);
/* How far to fade the picture to black, from 0 to 1. */
TWOSHOT_API double twoshot_camera_get_screen_fade(const TwoshotCamera* camera);
/* TWOSHOT_SHOT_, for the shot that shows. */
TWOSHOT_API int32_t twoshot_camera_get_shot_variant(const TwoshotCamera* camera);
/* By how much one TWOSHOT_GAVE_ cause gave, in degrees or centimetres. */
TWOSHOT_API double twoshot_camera_get_gave(const TwoshotCamera* camera, uint32_t cause);
/* The lines that the editor shows over its picture, in English, written as a message would be.
 * Returns their whole length in bytes. */
TWOSHOT_API size_t twoshot_camera_get_readout(const TwoshotCamera* camera, char* text, size_t text_size);

/* Engines. `engine` is TWOSHOT_ENGINE_. A direction may be given as a point, and comes back with another length. */

/* Centimetres in one of the engine's units, or 0 if there is no such engine. */
TWOSHOT_API double twoshot_engine_unit(int32_t engine);
TWOSHOT_API TwoshotStatus twoshot_point_to_engine(int32_t engine, const double point[3], double result[3]);
TWOSHOT_API TwoshotStatus twoshot_point_from_engine(int32_t engine, const double point[3], double result[3]);
/* Places an actor from the engine's position of their feet and the direction that they face. */
TWOSHOT_API TwoshotStatus twoshot_actor_from_engine(int32_t engine, const double feet[3], const double forward[3],
                                                    TwoshotActor* actor);
/* Sets the offset of a lock point or a bone from where it is in the engine's world, once its actor is placed. */
TWOSHOT_API TwoshotStatus twoshot_lock_point_from_engine(int32_t engine, const TwoshotActor* actor,
                                                         const double place[3], TwoshotLockPoint* point);
/* Places a frame of reference from the engine's position of its origin, its forward direction and its up. */
TWOSHOT_API TwoshotStatus twoshot_reference_frame_from_engine(int32_t engine, const double origin[3],
                                                              const double forward[3], const double up[3],
                                                              TwoshotReferenceFrame* frame);

/* The input's time scale, from the speed that the engine runs at, the game's own hit-stop and what the last frame asked
 * for. It is TWOSHOT_UNSET when time has been stopped by neither, which is a pause: step by 0 seconds. */
TWOSHOT_API double twoshot_time_scale_from_engine(double engines, double games_own, double last_frames);

/* The engine's direction for a yaw, such as a frame's `aim_yaw`. It has a length of 1. */
TWOSHOT_API TwoshotStatus twoshot_yaw_to_engine(int32_t engine, double yaw, double forward[3]);
TWOSHOT_API TwoshotStatus twoshot_frame_to_engine(int32_t engine, const TwoshotFrame* frame, double aspect,
                                                  TwoshotEngineCamera* camera);
/* Sets a frame's position, rotation and lens from the engine's camera, to compare it with a trace. It reads the
 * vertical field of view, or the horizontal one when that is 0. */
TWOSHOT_API TwoshotStatus twoshot_frame_from_engine(int32_t engine, const TwoshotEngineCamera* camera, double aspect,
                                                    TwoshotFrame* frame);

/* Setups. */

/* Reads the bytes of a file in an export's `setups`, as twoshot_asset_load reads an asset's. The library must have the
 * assets that it names, and outlast it. */
TWOSHOT_API TwoshotStatus twoshot_setup_load(const TwoshotLibrary* library, const void* bytes, size_t byte_count,
                                             const char* name, TwoshotSetup** setup, char* message,
                                             size_t message_size);
TWOSHOT_API void twoshot_setup_destroy(TwoshotSetup* setup);
/* Null past the last. */
TWOSHOT_API const char* twoshot_setup_get_actor_name(const TwoshotSetup* setup, uint32_t index);
/* Sets all but the actor's id, place, name and bones. Their lock points last as long as the setup. */
TWOSHOT_API TwoshotStatus twoshot_setup_get_actor(const TwoshotSetup* setup, const char* name, TwoshotActor* actor);
/* The bone that one of an actor's points should follow, or null. Point 0 is the frame point. */
TWOSHOT_API const char* twoshot_setup_get_bone(const TwoshotSetup* setup, const char* name, uint32_t point);
/* Gives a camera the rig and the preset that the setup names, and its volumes in place of the last setup's. Null only
 * takes those away. Their ids are the highest 65,536. */
TWOSHOT_API TwoshotStatus twoshot_camera_use_setup(TwoshotCamera* camera, const TwoshotSetup* setup);

/* Traces. */

/* Reads the bytes of a *.trace.json file, as twoshot_asset_load reads an asset's. */
TWOSHOT_API TwoshotStatus twoshot_trace_load(const void* bytes, size_t byte_count, const char* name,
                                             TwoshotTrace** trace, char* message, size_t message_size);
TWOSHOT_API void twoshot_trace_destroy(TwoshotTrace* trace);
/* Uses the game's level in place of the fight's ground and walls. Null goes back to those. */
TWOSHOT_API TwoshotStatus twoshot_trace_set_sweep(TwoshotTrace* trace, TwoshotSweep sweep, void* context);
/* Readies the next step: makes its requests of the camera, and fills in `input` and `seconds` for the game to step
 * with. What the input points to lasts until the next call. The first call starts the camera and the report afresh.
 * Gives 0 after the last step, and then starts again. */
TWOSHOT_API int32_t twoshot_trace_next(TwoshotTrace* trace, TwoshotCamera* camera, TwoshotInput* input,
                                       double* seconds);
/* Notes how far a frame is from the one that this step should give. */
TWOSHOT_API TwoshotStatus twoshot_trace_compare(TwoshotTrace* trace, const TwoshotFrame* frame);
TWOSHOT_API TwoshotStatus twoshot_trace_get_report(const TwoshotTrace* trace, TwoshotTraceReport* report);
/* Does all of that from the start, with a camera of its own. */
TWOSHOT_API TwoshotStatus twoshot_trace_replay(TwoshotTrace* trace, TwoshotTraceReport* report);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */

#endif
