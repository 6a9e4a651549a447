// Written from the C headers by ./dev binding. Those are its reference.
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL || TWOSHOT_STATIC) && !UNITY_EDITOR
#define LINKED_IN
#endif

using System;
using System.Runtime.InteropServices;

namespace Twoshot
{
    public static class Native
    {
#if LINKED_IN
        const string twoshot = "__Internal";
#else
        const string twoshot = "twoshot", twoshot_live = "twoshot_live";
#endif

        public const double Unset = -1e30;

        public const int Ok = 0;
        public const int BadArgument = 1;
        public const int BadAsset = 2;
        public const int WrongKind = 3;
        public const int NoSuchSetting = 4;
        public const int NameTaken = 5;
        public const int UsesOperatorNew = 6;
        public const int Free = 0;
        public const int LockingOn = 1;
        public const int Locked = 2;
        public const int LettingGo = 3;
        public const int GaveCloseRange = 1 << 0;
        public const int GaveTooClose = 1 << 1;
        public const int GaveComeRound = 1 << 2;
        public const int GaveMinPitch = 1 << 3;
        public const int GaveMaxPitch = 1 << 4;
        public const int GavePullBack = 1 << 5;
        public const int GaveMaxArmLength = 1 << 6;
        public const int GaveWorldYaw = 1 << 7;
        public const int GaveWidenLens = 1 << 8;
        public const int GaveTiltPast = 1 << 9;
        public const int GaveBigTarget = 1 << 10;
        public const int GaveGroup = 1 << 11;
        public const int GaveKeepPlayer = 1 << 12;
        public const int GaveGround = 1 << 13;
        public const int GaveWall = 1 << 14;
        public const int GaveTurnRate = 1 << 15;
        public const int GaveOutOfFrame = 1 << 16;
        public const int GaveHeldLine = 1 << 17;
        public const int GaveFollow = 1 << 18;
        public const int GaveDynamics = 1 << 19;
        public const int GaveStick = 1 << 20;
        public const int GaveBlend = 1 << 21;
        public const int GaveEffects = 1 << 22;
        public const int GaveUnsolved = 1 << 23;
        public const int GaveSwing = 1 << 24;
        public const int GaveRise = 1 << 25;
        public const int GaveDuck = 1 << 26;
        public const int GaveReaim = 1 << 27;
        public const int GaveWiden = 1 << 28;
        public const int GaveShotMoved = 1 << 29;
        public const int GaveShotReplaced = 1 << 30;
        public const int PriorityBase = 10;
        public const int PriorityVolume = 20;
        public const int PriorityTarget = 30;
        public const int PriorityPush = 40;
        public const int PriorityOverride = 0;
        public const int PriorityShot = 100;
        public const int GameTime = 0;
        public const int RealTime = 1;
        public const int FaultNone = 0;
        public const int FaultMissingRole = 1;
        public const int FaultNeedsAnotherAnchor = 2;
        public const int FaultAnchorsTooClose = 3;
        public const int FaultTooSteep = 4;
        public const int FaultOnItsAnchor = 5;
        public const int FaultMissingBone = 6;
        public const int ShotAuthored = 0;
        public const int ShotMirrored = 1;
        public const int ShotTurned = 2;
        public const int ShotFallback = 3;
        public const int ShotGameplay = 4;
        public const int Left = 0;
        public const int Right = 1;
        public const int Up = 2;
        public const int Down = 3;
        public const int FaceAsUsual = 0;
        public const int FaceMovement = 1;
        public const int FaceAim = 2;
        public const int FaceTarget = 3;
        public const int MarkerDiamond = 0;
        public const int MarkerDot = 1;
        public const int MarkerRing = 2;
        public const int MarkerBrackets = 3;
        public const int EventLocked = 0;
        public const int EventSwitched = 1;
        public const int EventLetGo = 2;
        public const int EventBroken = 3;
        public const int EventLost = 4;
        public const int ShotEventMarker = 0;
        public const int ShotEventCut = 1;
        public const int PriorityDefaultView = 10;
        public const int PriorityGameplay = 50;
        public const int ViewThirdPerson = 0;
        public const int ViewFirstPerson = 1;
        public const int ViewFixed = 2;
        public const int ViewRail = 3;
        public const int ViewTopDown = 4;
        public const int SourceDefault = 0;
        public const int SourceVolume = 1;
        public const int SourceGameplay = 2;
        public const int SlotWeapon = 0;
        public const int SlotStyle = 1;
        public const int SlotDefault = 2;
        public const int ChangeNone = 0;
        public const int ChangeReplace = 1;
        public const int ChangeAdd = 2;
        public const int ChangeScale = 3;
        public const int CurveCubicInOut = 0;
        public const int CurveSmooth = 1;
        public const int CurveEaseIn = 2;
        public const int CurveEaseOut = 3;
        public const int CurveLinear = 4;
        public const int CurveCustom = 5;
        public const int OrbitYawAtBound = 1 << 0;
        public const int OrbitPitchAtBound = 1 << 1;
        public const int OrbitDistanceAtBound = 1 << 2;
        public const int OrbitRangeReversed = 1 << 3;
        public const int OrbitNotFinite = 1 << 4;
        public const int OrbitTimeReversed = 1 << 5;
        public const int EngineUnreal = 0;
        public const int EngineUnity = 1;
        public const int EngineGodot = 2;
        public const int LivePort = 27820;

        [StructLayout(LayoutKind.Sequential)]
        public struct LockPoint
        {
            public uint Size;
            public IntPtr Name;
            public Double3 Offset;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Actor
        {
            public uint Size;
            public ulong Id;
            public Double3 Position;
            public double Yaw;
            public double FrameHeight;
            public double Height;
            public double Radius;
            public IntPtr Name;
            public int IsLockable;
            public uint LockPointCount;
            public IntPtr LockPoints;
            public double Reach;
            public double AcquireWeight;
            public IntPtr Preset;
            public double PresetPriority;
            public uint BoneCount;
            public IntPtr Bones;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Volume
        {
            public uint Size;
            public int IsSphere;
            public ulong Id;
            public IntPtr Name;
            public Double3 Center;
            public Double3 BoxSize;
            public double Yaw;
            public double Radius;
            public IntPtr Preset;
            public IntPtr View;
            public double Priority;
            public double BlendTime;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct ReferenceFrame
        {
            public uint Size;
            public ulong Id;
            public Double3 Origin;
            public double Pitch;
            public double Yaw;
            public double Roll;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct View
        {
            public uint Size;
            public Double3 Position;
            public double Pitch;
            public double Yaw;
            public double Roll;
            public double FieldOfView;
            public double FocusDistance;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Input
        {
            public uint Size;
            public uint OtherCount;
            public IntPtr Player;
            public IntPtr Others;
            public double Aspect;
            public double LookRight;
            public double LookUp;
            public IntPtr Sweep;
            public IntPtr SweepContext;
            public double TimeScale;
            public double Zoom;
            public double PanRight;
            public double PanUp;
            public Double2 Pointer;
            public IntPtr SweepProps;
            public double LensOffset;
            public double MotionScale;
            public IntPtr ExternalView;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Role
        {
            public uint Size;
            public IntPtr Name;
            public ulong Actor;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct ShotOptions
        {
            public uint Size;
            public int HoldsLastKey;
            public double BlendIn;
            public double BlendOut;
            public double PlayRate;
            public double Priority;
            public int Clock;
            public int BlendClock;
            public int AvoidsWalls;
            public int IsMirrored;
            public int EndsOnGameplay;
            public uint RoleCount;
            public IntPtr Roles;
            public IntPtr Source;
            public IntPtr ReferenceActor;
            public int FollowsActor;
            public Double3 ReferencePosition;
            public double ReferencePitch;
            public double ReferenceYaw;
            public double ReferenceRoll;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct OverrideOptions
        {
            public uint Size;
            public int BlendClock;
            public double BlendIn;
            public double BlendOut;
            public double Priority;
            public IntPtr Source;
            public int AvoidsWalls;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Frame
        {
            public uint Size;
            public int Phase;
            public Double3 Position;
            public double Pitch;
            public double Yaw;
            public double Roll;
            public double FieldOfView;
            public double FocusDistance;
            public double ArmLength;
            public ulong Target;
            public uint Gave;
            public int ShowsShot;
            public int Cut;
            public uint TargetPoint;
            public double Aperture;
            public Double2 PlayerSpot;
            public Double2 TargetSpot;
            public int PlayerIsAhead;
            public int TargetIsAhead;
            public int IsMirrored;
            public int Facing;
            public double FacingYaw;
            public uint MarkerCount;
            public uint EventCount;
            public ulong Shot;
            public double ShotTime;
            public int ShotFault;
            public double TimeScale;
            public double NearPlane;
            public double AimPitch;
            public double AimYaw;
            public int HidesPlayer;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct ShotEvent
        {
            public uint Size;
            public int Kind;
            public ulong Shot;
            public double Time;
            public IntPtr Name;
            public int WasSkipped;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct RigReport
        {
            public uint Size;
            public int View;
            public int Source;
            public int Shoulder;
            public ulong Id;
            public double Priority;
            public double ArmLength;
            public Double3 SocketOffset;
            public double Tilt;
            public double FieldOfView;
            public double PositionLagSpeed;
            public double RotationLagSpeed;
            public Double3 Subject;
            public IntPtr ArmLengthSetBy;
            public IntPtr SocketOffsetSetBy;
            public IntPtr TiltSetBy;
            public IntPtr FieldOfViewSetBy;
            public int LockFrames;
            public int IsBlending;
            public int IsIdle;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Layer
        {
            public uint Size;
            public int Curve;
            public uint CurvePointCount;
            public IntPtr CurvePoints;
            public IntPtr Label;
            public double Priority;
            public double BlendIn;
            public double BlendOut;
            public int ArmLengthMode;
            public int SocketOffsetMode;
            public int TiltMode;
            public int FieldOfViewMode;
            public double ArmLength;
            public Double3 SocketOffset;
            public double Tilt;
            public double FieldOfView;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct ViewOptions
        {
            public uint Size;
            public double Priority;
            public double BlendTime;
            public double Duration;
            public IntPtr Subject;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct ActionRole
        {
            public uint Size;
            public IntPtr Name;
            public ulong Actor;
            public IntPtr AutoView;
            public IntPtr Focus;
            public IntPtr Shot;
            public double ShotStart;
            public IntPtr PlacedOn;
            public IntPtr LooksAt;
            public Double3 LookOffset;
            public double ShotPriority;
            public double ShotBlendIn;
            public double ShotBlendOut;
            public IntPtr Layer;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Action
        {
            public uint Size;
            public uint RoleCount;
            public IntPtr Roles;
            public Double3 Anchor;
            public double AnchorYaw;
            public double PlayRate;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct OrbitLimits
        {
            public uint Size;
            public int LimitsYaw;
            public double MinYaw;
            public double MaxYaw;
            public double MinPitch;
            public double MaxPitch;
            public double MinDistance;
            public double MaxDistance;
            public double YawSensitivity;
            public double PitchSensitivity;
            public double ZoomSpeed;
            public double HeightOffset;
            public double SideOffset;
            public double FieldOfView;
            public IntPtr Id;
            public double Priority;
            public double BlendTime;
            public int IsActive;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct OrbitInput
        {
            public uint Size;
            public double Yaw;
            public double Pitch;
            public double Distance;
            public Double3 Target;
            public double LookRight;
            public double LookUp;
            public double Zoom;
            public double Seconds;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Orbit
        {
            public uint Size;
            public uint Issues;
            public IntPtr Culprit;
            public double Yaw;
            public double Pitch;
            public double Distance;
            public Double3 Pivot;
            public Double3 Position;
            public Double3 Arm;
            public double FieldOfView;
            public IntPtr Id;
            public double Priority;
            public double BlendTime;
            public int IsActive;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Marker
        {
            public uint Size;
            public uint Point;
            public ulong Actor;
            public int IsTarget;
            public int Style;
            public int IsAhead;
            public Double2 Spot;
            public double Height;
            public double Opacity;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Event
        {
            public uint Size;
            public int Kind;
            public ulong Actor;
            public uint Point;
            public IntPtr Hook;
            public IntPtr Cue;
            public double CueStrength;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct EngineCamera
        {
            public uint Size;
            public Double3 Position;
            public Double4 Rotation;
            public double HorizontalFieldOfView;
            public double VerticalFieldOfView;
            public double NearPlane;
            public double FocusDistance;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct TraceReport
        {
            public uint Size;
            public uint StepCount;
            public uint ComparedCount;
            public int NeedsLevel;
            public double WorstDistance;
            public double WorstAngle;
            public double WorstLens;
            public double WorstTime;
        }

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_version();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_status_text(int status);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_set_allocator(IntPtr allocate, IntPtr release, IntPtr context);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Actor twoshot_default_actor();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Input twoshot_default_input();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern ShotOptions twoshot_default_shot_options();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Role twoshot_default_role();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern View twoshot_default_view();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern OverrideOptions twoshot_default_override_options();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Frame twoshot_default_frame();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern LockPoint twoshot_default_lock_point();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Volume twoshot_default_volume();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Marker twoshot_default_marker();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Event twoshot_default_event();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern RigReport twoshot_default_rig_report();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Layer twoshot_default_layer();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Layer twoshot_default_role_layer();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern ViewOptions twoshot_default_view_options();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern ActionRole twoshot_default_action_role();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Action twoshot_default_action();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern OrbitLimits twoshot_default_orbit_limits();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern OrbitInput twoshot_default_orbit_input();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern Orbit twoshot_default_orbit();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern EngineCamera twoshot_default_engine_camera();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern TraceReport twoshot_default_trace_report();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern ReferenceFrame twoshot_default_reference_frame();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern ShotEvent twoshot_default_shot_event();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern ShotOptions twoshot_shot_options_of(IntPtr shot);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_asset_load(byte[] bytes, UIntPtr byte_count, byte[] name, out IntPtr asset, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern void twoshot_asset_release(IntPtr asset);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_asset_get_number(IntPtr asset, byte[] pointer, out double value);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_asset_get_text(IntPtr asset, byte[] pointer, byte[] text, UIntPtr text_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_asset_set_starting_rig(IntPtr preset, IntPtr rig);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_asset_set_idle_shot(IntPtr rig, IntPtr shot);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_asset_set_fallback_shot(IntPtr shot, IntPtr fallback);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_asset_set(IntPtr asset, byte[] pointer, byte[] json, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_solve(IntPtr preset, IntPtr rig, ref Double3 player, ref Double3 target, double aspect, ref Frame frame);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_orbit_step(ref OrbitLimits limits, ref OrbitInput input, ref Orbit orbit);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_library_create();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern void twoshot_library_destroy(IntPtr library);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_library_add(IntPtr library, byte[] name, byte[] bytes, UIntPtr byte_count, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_library_replace(IntPtr library, byte[] name, byte[] bytes, UIntPtr byte_count, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_library_check(IntPtr library, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_library_find(IntPtr library, byte[] name);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_library_get_name(IntPtr library, uint index);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_library_get_framing_preset(IntPtr library, IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_library_get_showing_rig(IntPtr library, IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern UIntPtr twoshot_library_get_requests(IntPtr library, IntPtr camera, byte[] text, UIntPtr text_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_camera_create();

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern void twoshot_camera_destroy(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_copy(IntPtr camera, IntPtr from);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_rig(IntPtr camera, IntPtr rig);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_slot(IntPtr camera, int slot, IntPtr rig);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_preset(IntPtr camera, IntPtr preset);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_preset_priority(IntPtr camera, double priority);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_volume(IntPtr camera, ref Volume volume);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_remove_volume(IntPtr camera, ulong id);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_volume_margin(IntPtr camera, ulong id, double margin);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_reference_frame(IntPtr camera, ref ReferenceFrame frame);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_request_age(IntPtr camera, double seconds);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_steer(IntPtr camera, ref Input steering);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_scale_time(IntPtr camera, double time_scale);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_actor_fell(IntPtr camera, ulong actor);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_teleport(IntPtr camera, double turn);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_toggle_lock(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_lock_on(IntPtr camera, ulong target);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_lock_on_point(IntPtr camera, ulong target, uint point);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_cycle_target(IntPtr camera, int direction);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_let_go(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_prefer_target(IntPtr camera, ulong[] target);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_frame_together(IntPtr camera, ulong other, IntPtr preset);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_push_preset(IntPtr camera, byte[] name, IntPtr preset, double priority);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_pop_preset(IntPtr camera, byte[] name);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_play_shot(IntPtr camera, IntPtr shot, ref ShotOptions options, out ulong handle);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_begin_override(IntPtr camera, ref View view, ref OverrideOptions options, out ulong handle);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_move_override(IntPtr camera, ulong handle, ref View view);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_end(IntPtr camera, ulong handle);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_skip_shot(IntPtr camera, ulong handle);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_end_shots(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_add_tag(IntPtr camera, byte[] tag);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_remove_tag(IntPtr camera, byte[] tag);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_push_layer(IntPtr camera, ref Layer layer, ulong[] owner, out ulong handle, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_show_view(IntPtr camera, IntPtr rig, ref ViewOptions options, out ulong handle);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_swap_shoulder(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_shoulder(IntPtr camera, int side);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_soft_target(IntPtr camera, ulong[] target);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_turn_view(IntPtr camera, int steps);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_step_zoom(IntPtr camera, int steps);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_reset_pan(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_ride_rail(IntPtr camera, double place);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_add_trauma(IntPtr camera, double trauma);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_recoil(IntPtr camera, double strength);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_zoom(IntPtr camera, double amount);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_begin_action(IntPtr camera, ref Action action, out ulong handle, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_set_action_clock(IntPtr camera, ulong handle, double time, double play_rate);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_end_role(IntPtr camera, ulong handle, ulong actor);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_step(IntPtr camera, ref Input input, double seconds, ref Frame frame);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_camera_get_error(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_get_rig(IntPtr camera, ref RigReport report);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_get_marker(IntPtr camera, uint index, ref Marker marker);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_get_event(IntPtr camera, uint index, ref Event @event);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_camera_get_tag(IntPtr camera, uint index);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_camera_get_player_tag(IntPtr camera, uint index);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern double twoshot_camera_get_player_fade(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint twoshot_camera_get_shot_event_count(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_get_shot_event(IntPtr camera, uint index, ref ShotEvent @event);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern double twoshot_camera_get_letterbox(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern double twoshot_camera_get_screen_fade(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_get_shot_variant(IntPtr camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern double twoshot_camera_get_gave(IntPtr camera, uint cause);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern UIntPtr twoshot_camera_get_readout(IntPtr camera, byte[] text, UIntPtr text_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern double twoshot_engine_unit(int engine);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_point_to_engine(int engine, ref Double3 point, out Double3 result);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_point_from_engine(int engine, ref Double3 point, out Double3 result);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_actor_from_engine(int engine, ref Double3 feet, ref Double3 forward, ref Actor actor);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_lock_point_from_engine(int engine, ref Actor actor, ref Double3 place, ref LockPoint point);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_reference_frame_from_engine(int engine, ref Double3 origin, ref Double3 forward, ref Double3 up, ref ReferenceFrame frame);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern double twoshot_time_scale_from_engine(double engines, double games_own, double last_frames);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_yaw_to_engine(int engine, double yaw, out Double3 forward);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_frame_to_engine(int engine, ref Frame frame, double aspect, ref EngineCamera camera);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_frame_from_engine(int engine, ref EngineCamera camera, double aspect, ref Frame frame);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_setup_load(IntPtr library, byte[] bytes, UIntPtr byte_count, byte[] name, out IntPtr setup, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern void twoshot_setup_destroy(IntPtr setup);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_setup_get_actor_name(IntPtr setup, uint index);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_setup_get_actor(IntPtr setup, byte[] name, ref Actor actor);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_setup_get_bone(IntPtr setup, byte[] name, uint point);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_camera_use_setup(IntPtr camera, IntPtr setup);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_trace_load(byte[] bytes, UIntPtr byte_count, byte[] name, out IntPtr trace, byte[] message, UIntPtr message_size);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern void twoshot_trace_destroy(IntPtr trace);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_trace_set_sweep(IntPtr trace, IntPtr sweep, IntPtr context);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_trace_next(IntPtr trace, IntPtr camera, ref Input input, out double seconds);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_trace_compare(IntPtr trace, ref Frame frame);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_trace_get_report(IntPtr trace, ref TraceReport report);

        [DllImport(twoshot, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_trace_replay(IntPtr trace, ref TraceReport report);

#if LINKED_IN
        public static IntPtr twoshot_live_create(IntPtr library, int port) => default(IntPtr);
#else
        [DllImport(twoshot_live, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr twoshot_live_create(IntPtr library, int port);
#endif

#if LINKED_IN
        public static void twoshot_live_destroy(IntPtr live) { }
#else
        [DllImport(twoshot_live, CallingConvention = CallingConvention.Cdecl)]
        public static extern void twoshot_live_destroy(IntPtr live);
#endif

#if LINKED_IN
        public static int twoshot_live_update(IntPtr live, IntPtr camera, ref Input input, double seconds, ref Frame frame) => default(int);
#else
        [DllImport(twoshot_live, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_live_update(IntPtr live, IntPtr camera, ref Input input, double seconds, ref Frame frame);
#endif

#if LINKED_IN
        public static int twoshot_live_is_connected(IntPtr live) => default(int);
#else
        [DllImport(twoshot_live, CallingConvention = CallingConvention.Cdecl)]
        public static extern int twoshot_live_is_connected(IntPtr live);
#endif
    }
}
