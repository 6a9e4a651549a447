using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Twoshot
{
    public enum Towards
    {
        Left = Native.Left,
        Right = Native.Right,
        Up = Native.Up,
        Down = Native.Down
    }

    /// <summary>
    /// One player's camera, in an engine's own space. Assets are given by their file names.
    /// What has no method here is in <see cref="Native"/>, with this object's Handle.
    /// </summary>
    public sealed class PlayerCamera : NativeObject
    {
        readonly int engine;
        readonly Pinned<Native.Actor> actors = new Pinned<Native.Actor>();
        readonly Pinned<Native.Role> roles = new Pinned<Native.Role>();
        readonly Pinned<ulong> reference = new Pinned<ulong>();
        readonly PinnedText targetRole = new PinnedText();
        Native.Frame frame = Native.twoshot_default_frame();
        IntPtr live;

        /// <summary>The aspect, the stick, the time scale and the player's options. Step fills in the rest.</summary>
        public Native.Input Input = Native.twoshot_default_input();

        public PlayerCamera(EngineKind engine, AssetLibrary library) : base(Native.twoshot_camera_create())
        {
            this.engine = (int)engine;
            Library = library;
        }

        /// <summary>Each lock, switch and release of a step, with the names that the preset gives it.</summary>
        public event Action<int, string, string> LockChanged;

        /// <summary>Each marker that a shot passes, and whether a skip passed over it.</summary>
        public event Action<string, bool> MarkerPassed;
        /// <summary>The picture has cut: the time to reset motion blur.</summary>
        public event Action Cut;

        public AssetLibrary Library { get; }
        public Actor Player { get; set; }
        public List<Actor> Others { get; } = new List<Actor>();
        /// <summary>Null is empty space.</summary>
        public Sweep Sweep { get; set; }

        /// <summary>The last step's, in Twoshot's own space.</summary>
        public Native.Frame Frame => frame;

        public Actor Target => frame.Phase == Native.LockingOn || frame.Phase == Native.Locked
            ? Others.Find(other => other.Id == frame.Target)
            : null;

        /// <summary>Level, and of length 1: the way to move the player when the stick is pushed ahead.</summary>
        public Double3 Aim
        {
            get
            {
                Native.twoshot_yaw_to_engine(engine, frame.AimYaw, out Double3 forward);
                return forward;
            }
        }

        /// <summary>From 0 to 1: how far to fade the player out while they fill the picture or hide the target.</summary>
        public double PlayerFade => Native.twoshot_camera_get_player_fade(Handle);

        /// <summary>The height of each black bar that a shot asks for, as a fraction of the picture's.</summary>
        public double Letterbox => Native.twoshot_camera_get_letterbox(Handle);

        /// <summary>From 0 to 1: how far a shot asks to fade the picture to black.</summary>
        public double ScreenFade => Native.twoshot_camera_get_screen_fade(Handle);

        /// <summary>The markers and cuts that shots passed in the last step.</summary>
        public IEnumerable<Native.ShotEvent> ShotEvents
        {
            get
            {
                Native.ShotEvent passed = Native.twoshot_default_shot_event();
                for (uint i = 0; Native.twoshot_camera_get_shot_event(Handle, i, ref passed) == Native.Ok; ++i)
                    yield return passed;
            }
        }

        /// <summary>What to draw over the target and the candidates.</summary>
        public IEnumerable<Native.Marker> Markers
        {
            get
            {
                Native.Marker marker = Native.twoshot_default_marker();
                for (uint i = 0; Native.twoshot_camera_get_marker(Handle, i, ref marker) == Native.Ok; ++i)
                    yield return marker;
            }
        }

        public string Readout
        {
            get
            {
                var text = new byte[Utf8.MessageSize];
                Native.twoshot_camera_get_readout(Handle, text, (UIntPtr)text.Length);
                return Utf8.Read(text);
            }
        }

        public void SetRig(string rig) => Utf8.Check(Native.twoshot_camera_set_rig(Handle, Library.Find(rig)));
        public void SetPreset(string preset) => Utf8.Check(Native.twoshot_camera_set_preset(Handle, Library.Find(preset)));

        /// <summary>The rig and the preset that it names, and its volumes in place of the last one's.</summary>
        public void UseSetup(Setup setup) => Utf8.Check(Native.twoshot_camera_use_setup(Handle, Library.FindSetup(setup)));

        public void PushPreset(string preset, double priority = Native.PriorityPush) =>
            Utf8.Check(Native.twoshot_camera_push_preset(Handle, Utf8.From(preset), Library.Find(preset), priority));

        public void PopPreset(string preset) => Utf8.Check(Native.twoshot_camera_pop_preset(Handle, Utf8.From(preset)));
        public void ToggleLock() => Utf8.Check(Native.twoshot_camera_toggle_lock(Handle));
        public void LockOn(Actor target) => Utf8.Check(Native.twoshot_camera_lock_on(Handle, target.Id));
        public void CycleTarget(Towards way) => Utf8.Check(Native.twoshot_camera_cycle_target(Handle, (int)way));
        /// <summary>Holds the player and another in the picture with no lock, as for a conversation.</summary>
        public void FrameTogether(Actor other, string preset = null) =>
            Utf8.Check(Native.twoshot_camera_frame_together(Handle, other.Id, Library.Find(preset)));

        public void LetGo() => Utf8.Check(Native.twoshot_camera_let_go(Handle));
        public void AddTag(string tag) => Utf8.Check(Native.twoshot_camera_add_tag(Handle, Utf8.From(tag)));
        public void RemoveTag(string tag) => Utf8.Check(Native.twoshot_camera_remove_tag(Handle, Utf8.From(tag)));
        public void SwapShoulder() => Utf8.Check(Native.twoshot_camera_swap_shoulder(Handle));
        public void AddTrauma(double trauma) => Utf8.Check(Native.twoshot_camera_add_trauma(Handle, trauma));
        public void End(ulong handle) => Utf8.Check(Native.twoshot_camera_end(Handle, handle));

        /// <summary>Cuts to rest at the player's new place, with the heading turned right by so many degrees.</summary>
        public void Teleport(double turn = 0) => Utf8.Check(Native.twoshot_camera_teleport(Handle, turn));

        /// <summary>
        /// An upright box that requests a preset, a rig's view or both while the player is in it. Its size is along
        /// `forward`, across that, and up. The same id again moves it.
        /// </summary>
        public void SetVolume(ulong id, Double3 center, Double3 forward, Double3 size, string preset, string view = null)
        {
            double unit = Native.twoshot_engine_unit(engine);
            Native.Actor place = Native.twoshot_default_actor();
            Utf8.Check(Native.twoshot_actor_from_engine(engine, ref center, ref forward, ref place));
            Native.Volume volume = Native.twoshot_default_volume();
            volume.Id = id;
            volume.Center = place.Position;
            volume.Yaw = place.Yaw;
            volume.BoxSize = new Double3(size.X * unit, size.Y * unit, size.Z * unit);
            volume.Preset = Library.Find(preset);
            volume.View = Library.Find(view);
            Utf8.Check(Native.twoshot_camera_set_volume(Handle, ref volume));
        }

        public void RemoveVolume(ulong id) => Utf8.Check(Native.twoshot_camera_remove_volume(Handle, id));

        /// <summary>Plays from where the player stands, clear of walls. With no target, it is whoever is locked.</summary>
        public ulong PlayShot(string shot, Actor target = null)
        {
            Native.ShotOptions options = Native.twoshot_shot_options_of(Library.Find(shot));
            reference.MakeRoom(1);
            reference.Items[0] = Player.Id;
            options.ReferenceActor = reference.Address;
            options.FollowsActor = 0;
            if (target != null)
            {
                roles.MakeRoom(1);
                roles.Items[0] = Native.twoshot_default_role();
                roles.Items[0].Name = targetRole.AddressOf("target");
                roles.Items[0].Actor = target.Id;
                options.Roles = roles.Address;
                options.RoleCount = 1;
            }
            Utf8.Check(Native.twoshot_camera_play_shot(Handle, Library.Find(shot), ref options, out ulong handle));
            return handle;
        }

        /// <summary>Cuts out of a shot, or out of every one for 0. Its last markers are still reported.</summary>
        public void SkipShot(ulong handle = 0) => Utf8.Check(Native.twoshot_camera_skip_shot(Handle, handle));

        /// <summary>From now on the editor can change the library's assets. Do not call it in a game that ships.</summary>
        public void StartLiveTune(int port = Native.LivePort)
        {
            if (live == IntPtr.Zero)
                live = Native.twoshot_live_create(Library.Handle, port);
        }

        /// <summary>Says why, when steps begin to leave out an actor whose numbers cannot be used.</summary>
        public event Action<string> ActorLeftOut;
        bool leftOut, hasStepped;

        /// <summary>As Step, in an engine that has a time scale: a pause holds, and slow motion is honoured.</summary>
        public Native.EngineCamera Step(double seconds, double enginesTimeScale)
        {
            double own = Input.TimeScale;
            double scale = Native.twoshot_time_scale_from_engine(enginesTimeScale, own, hasStepped ? frame.TimeScale : 1);
            Prepare();
            Native.Input scaled = Input;
            scaled.TimeScale = scale == Native.Unset ? own : scale;
            return Step(ref scaled, scale == Native.Unset ? 0 : seconds);
        }

        /// <summary>Call it once a frame with the real seconds, after the actors have moved.</summary>
        public Native.EngineCamera Step(double seconds)
        {
            Prepare();
            return Step(ref Input, seconds);
        }

        void Prepare()
        {
            actors.MakeRoom(Others.Count + 1);
            for (int i = 0; i < Others.Count; ++i)
                actors.Items[i] = Others[i].ToNative(engine, Library);
            actors.Items[Others.Count] = (Player ?? throw new TwoshotException("There is no player.")).ToNative(engine, Library);
            Input.Others = actors.Address;
            Input.OtherCount = (uint)Others.Count;
            Input.Player = actors.Address + Others.Count * (int)actors.Items[0].Size;
            Input.Sweep = Sweep == null ? IntPtr.Zero : Level.Callback;
            Input.SweepContext = (IntPtr)engine;
        }

        internal int Engine => engine;

        internal Native.EngineCamera Step(ref Native.Input input, double seconds)
        {
            Level.Begin(Sweep);
            int status = Native.twoshot_camera_step(Handle, ref input, seconds, ref frame);
            // Asking for the handle throws if the library, which the link refers to, has been disposed of.
            if (live != IntPtr.Zero && Library.Handle != IntPtr.Zero)
                Native.twoshot_live_update(live, Handle, ref input, seconds, ref frame);
            Level.End();
            IntPtr error = Native.twoshot_camera_get_error(Handle);
            if (status != Native.Ok)
                throw new TwoshotException(Utf8.Read(error));
            bool leavesOut = Marshal.ReadByte(error) != 0;
            if (leavesOut && !leftOut)
                ActorLeftOut?.Invoke(Utf8.Read(error));
            leftOut = leavesOut;
            hasStepped = true;
            for (uint i = 0; LockChanged != null && i < frame.EventCount; ++i)
            {
                Native.Event change = Native.twoshot_default_event();
                Native.twoshot_camera_get_event(Handle, i, ref change);
                LockChanged(change.Kind, Utf8.Read(change.Hook), Utf8.Read(change.Cue));
            }
            Native.ShotEvent passed = Native.twoshot_default_shot_event();
            for (uint i = 0; MarkerPassed != null && Native.twoshot_camera_get_shot_event(Handle, i, ref passed) == Native.Ok; ++i)
            {
                if (passed.Kind == Native.ShotEventMarker)
                    MarkerPassed(Utf8.Read(passed.Name), passed.WasSkipped != 0);
            }
            if (frame.Cut != 0)
                Cut?.Invoke();
            Native.EngineCamera camera = Native.twoshot_default_engine_camera();
            Utf8.Check(Native.twoshot_frame_to_engine(engine, ref frame, input.Aspect, ref camera));
            return camera;
        }

        protected override void Destroy(IntPtr owned)
        {
            if (live != IntPtr.Zero)
                Native.twoshot_live_destroy(live);
            Native.twoshot_camera_destroy(owned);
        }
    }
}
