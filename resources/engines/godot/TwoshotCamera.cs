using System;
using System.Runtime.InteropServices;
using Godot;

namespace Twoshot
{
    /// <summary>A camera that Twoshot moves. Lock, and play shots, through <see cref="Control"/>.</summary>
    [GlobalClass]
    public partial class TwoshotCamera : Camera3D
    {
        const string Folder = "res://addons/twoshot/";

        readonly SphereShape3D sphere = new SphereShape3D();
        readonly PhysicsShapeQueryParameters3D query = new PhysicsShapeQueryParameters3D();
        ReferenceTrace replay;
        ulong lastTicks;

        /// <summary>File names, such as hero.rig.json and duel.lockon.json. With no rig, the default one.</summary>
        [Export] public string Rig { get; set; } = "";
        [Export] public string Preset { get; set; } = "";
        [Export] public TwoshotActor Player { get; set; }
        /// <summary>The ground and the walls. Characters must be on other layers.</summary>
        [Export(PropertyHint.Layers3DPhysics)] public uint LevelLayers { get; set; } = 1;
        /// <summary>Lets the Twoshot editor tune the running game. It is ignored outside debug builds.</summary>
        [Export] public bool LiveTune { get; set; }
        [Export] public int LiveTunePort { get; set; } = Native.LivePort;
        /// <summary>Plays this in place of the game, and prints how well the camera agreed.</summary>
        [Export(PropertyHint.File, "*.trace.json")] public string Trace { get; set; } = "";

        /// <summary>An assembly has only one resolver of libraries. A game that has its own sets this first.</summary>
        public static bool HasAResolver { get; set; }

        public PlayerCamera Control { get; private set; }
        /// <summary>The player's steering in degrees a second: X turns right and Y looks up.</summary>
        public Vector2 Look { get; set; }

        public override void _EnterTree()
        {
            FindTheLibraries();
            AssetLibrary library = AssetLibrary.Load(
                FileAccess.GetFileAsString(Folder + "assets/" + AssetLibrary.ListName),
                asset => FileAccess.GetFileAsBytes(Folder + "assets/" + asset));
            Control = new PlayerCamera(EngineKind.Godot, library) { Sweep = Sweep, Player = Player?.Actor };
            Control.ActorLeftOut += why => GD.PushWarning($"Twoshot: {why}");
            Control.SetRig(Rig);
            Control.SetPreset(Preset);
            if (LiveTune && OS.IsDebugBuild())
                Control.StartLiveTune(LiveTunePort);
            replay = Trace == "" ? null : new ReferenceTrace(EngineKind.Godot, FileAccess.GetFileAsBytes(Trace), Sweep);
            KeepAspect = KeepAspectEnum.Height;
            ProcessPriority = 1000;
            lastTicks = Time.GetTicksUsec();
        }

        public override void _ExitTree()
        {
            replay?.Dispose();
            Control?.Dispose();
            Control?.Library.Dispose();
            Control = null;
        }

        public override void _Process(double delta)
        {
            // The delta that is given slows with the engine's time scale, and the camera needs real seconds.
            ulong ticks = Time.GetTicksUsec();
            double seconds = Math.Min((ticks - lastTicks) / 1e6, 1);
            lastTicks = ticks;
            if (replay != null)
                Replay();
            else if (IsInstanceValid(Player) && Control != null)
                Play(seconds);
        }

        void Play(double seconds)
        {
            Control.Player = Player.Refreshed();
            Control.Others.Clear();
            foreach (TwoshotActor actor in TwoshotActor.All)
            {
                if (actor != Player)
                    Control.Others.Add(actor.Refreshed());
            }
            Control.Input.Aspect = GetViewport().GetVisibleRect().Size.Aspect();
            Control.Input.LookRight = Look.X;
            Control.Input.LookUp = Look.Y;
            Apply(Control.Step(seconds));
        }

        void Replay()
        {
            if (!replay.Step(out Native.EngineCamera view))
            {
                GD.Print($"Twoshot: {Trace}: {replay}");
                replay.Dispose();
                replay = null;
                return;
            }
            Apply(view);
            Quaternion turn = GlobalTransform.Basis.GetRotationQuaternion();
            view.Position = GlobalPosition.ToTwoshot();
            view.Rotation = new Double4 { X = turn.X, Y = turn.Y, Z = turn.Z, W = turn.W };
            view.VerticalFieldOfView = Fov;
            replay.Compare(view);
        }

        void Apply(Native.EngineCamera view)
        {
            Double4 turn = view.Rotation;
            var basis = new Basis(new Quaternion((float)turn.X, (float)turn.Y, (float)turn.Z, (float)turn.W));
            GlobalTransform = new Transform3D(basis, view.Position.ToGodot());
            Fov = (float)view.VerticalFieldOfView;
            Near = (float)view.NearPlane;
        }

        double Sweep(Double3 from, Double3 to, double radius, out Double3 normal)
        {
            // A shape needs a size, so a line of sight is a thin one.
            sphere.Radius = (float)Math.Max(radius, 0.001);
            query.Shape = sphere;
            query.CollisionMask = LevelLayers;
            Vector3 start = from.ToGodot(), way = to.ToGodot() - start;
            // Godot's cast passes over whatever it starts in.
            if (Touches(start, out normal))
                return 0;
            query.Motion = way;
            float[] shares = GetWorld3D().DirectSpaceState.CastMotion(query);
            if (shares[0] < 1)
                Touches(start + way * shares[1], out normal);
            return shares[0];
        }

        bool Touches(Vector3 place, out Double3 normal)
        {
            query.Transform = new Transform3D(Basis.Identity, place);
            query.Motion = Vector3.Zero;
            Godot.Collections.Dictionary contact = GetWorld3D().DirectSpaceState.GetRestInfo(query);
            normal = (contact.Count > 0 ? contact["normal"].AsVector3() : Vector3.Up).ToTwoshot();
            return contact.Count > 0;
        }

        /// <summary>In the editor they are in the add-on. An exported game has them beside its program.</summary>
        static void FindTheLibraries()
        {
            if (HasAResolver)
                return;
            HasAResolver = true;
            string folder = OS.HasFeature("editor")
                ? ProjectSettings.GlobalizePath(Folder + "libraries")
                : System.IO.Path.GetDirectoryName(OS.GetExecutablePath());
            NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, (library, assembly, paths) =>
            {
                string file = OS.GetName() == "Windows" ? library + ".dll" : "lib" + library + ".so";
                return NativeLibrary.TryLoad(System.IO.Path.Combine(folder, file), out IntPtr loaded) ? loaded : IntPtr.Zero;
            });
        }
    }
}
