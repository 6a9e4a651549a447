using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Twoshot;

// It is given an export of the starter project, with traces.
static class BindingTest
{
    static void Require(bool holds, object what)
    {
        if (!holds)
            throw new Exception("This does not hold: " + what);
    }

    static void RequireThrows<T>(Action action, string words) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            Require(thrown.Message.Contains(words), thrown.Message);
            return;
        }
        Require(false, words);
    }

    static void EveryStructHasTheRuntimesSize()
    {
        var defaults = typeof(Native).GetMethods().Where(method => method.Name.StartsWith("twoshot_default_")).ToList();
        Require(defaults.Count >= typeof(Native).GetNestedTypes().Length, "each struct has defaults");
        foreach (object value in defaults.Select(method => method.Invoke(null, null)))
            Require((uint)value.GetType().GetField("Size").GetValue(value) == Marshal.SizeOf(value), value);
        Marshal.PrelinkAll(typeof(Native));
    }

    static double Replay(EngineKind engine, string file)
    {
        using (var trace = new ReferenceTrace(engine, File.ReadAllBytes(file)))
        {
            while (trace.Step(out Native.EngineCamera view))
                trace.Compare(view);
            Native.TraceReport report = trace.Report;
            Require(report.ComparedCount == report.StepCount && report.WorstDistance <= 0.001, file + ": " + trace);
            Require(report.WorstAngle <= 0.001 && report.WorstLens <= 0.001, file + ": " + trace);
            return report.WorstDistance;
        }
    }

    // Projects as the engine would: Unity's camera looks along +Z, and Godot's along -Z.
    static void RequireOnScreen(Native.EngineCamera view, double ahead, Double3 point, double x, double y)
    {
        Func<Double3, Double3, Double3> cross =
            (a, b) => new Double3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);
        var v = new Double3(point.X - view.Position.X, point.Y - view.Position.Y, point.Z - view.Position.Z);
        var axis = new Double3(-view.Rotation.X, -view.Rotation.Y, -view.Rotation.Z);
        Double3 once = cross(axis, v), twice = cross(axis, once);
        double w = view.Rotation.W, depth = ahead * (v.Z + 2 * (w * once.Z + twice.Z));
        double height = 2 * depth * Math.Tan(view.VerticalFieldOfView * Math.PI / 360);
        double right = (v.X + 2 * (w * once.X + twice.X)) / (height * 16 / 9), up = (v.Y + 2 * (w * once.Y + twice.Y)) / height;
        Require(depth > 0 && Math.Abs(right - x) + Math.Abs(up - y) < 1e-4, $"({right}, {up}) is ({x}, {y})");
    }

    static void ALockPutsBothOnTheirSpots(EngineKind engine, double ahead, AssetLibrary library)
    {
        library.Add("剣.lockon.json", Encoding.UTF8.GetBytes("{\"format\": \"twoshot.lockon\", \"version\": 1, \"name\": \"剣\", " +
            "\"follow\": {\"enabled\": false}, \"hooks\": {\"onLock\": \"in\"}}"));
        var camera = new PlayerCamera(engine, library) { Player = new Actor { Feet = new Double3(1, 0, 2), Forward = new Double3(0, 0, 1) } };
        var enemy = new Actor { Name = "ogre", Feet = new Double3(3, 0.5, 8), Forward = new Double3(1, 0, 0), FrameHeight = 1.1 };
        enemy.LockPoints.Add(new ActorPoint { Name = "tail", Place = new Double3(2.5, 1, 8.5) });
        camera.Others.Add(enemy);
        string hook = null;
        camera.LockChanged += (kind, name, cue) => hook = name;
        camera.SetPreset("剣.lockon.json");
        camera.Step(0);
        Require(Math.Abs(camera.Aim.Z - 1) < 1e-9, "it starts behind the player");

        camera.LockOn(enemy);
        camera.Step(0);
        GC.Collect();
        Native.EngineCamera view = camera.Step(9);
        double side = camera.Frame.IsMirrored != 0 ? -1 : 1;
        RequireOnScreen(view, ahead, new Double3(1, 1.3, 2), -0.15 * side, -0.12);
        RequireOnScreen(view, ahead, new Double3(3, 1.6, 8), 0.1 * side, 0.04);
        Require(camera.Target == enemy && hook == "in" && camera.Readout.Contains("ogre") && camera.Readout.Contains("剣"), camera.Readout);
        Native.twoshot_camera_lock_on_point(camera.Handle, enemy.Id, 1);
        camera.Step(0);
        RequireOnScreen(camera.Step(9), ahead, new Double3(2.5, 1, 8.5), 0.1 * side, 0.04);

        // A wall across Z, one metre behind the player.
        camera.Sweep = (Double3 from, Double3 to, double radius, out Double3 normal) =>
        {
            normal = new Double3(0, 0, 1);
            return from.Z < 1 + radius ? 0 : to.Z < 1 + radius ? (from.Z - 1 - radius) / (from.Z - to.Z) : 1;
        };
        double z = camera.Step(9).Position.Z;
        Require(view.Position.Z < 0 && z > 1.1 && z < 2, "the wall stops it at " + z);

        Require(camera.Markers.Single().Actor == enemy.Id, "the target is marked");
        foreach (int length in new[] { 3, 5 })
        {
            camera.SetVolume(1, new Double3(1, 1, 0), new Double3(0, 0, 1), new Double3(length, 1, 2), "boss.lockon.json");
            camera.Step(0.1);
            Require(camera.Readout.Contains("Boss") == (length == 5), "only the longer volume holds the player");
        }

        camera.PlayShot("finisher.shot.json", enemy);
        camera.Step(0.1);
        Require(camera.Frame.ShowsShot != 0 && camera.Frame.ShotFault == Native.FaultNone, "the shot plays");

        camera.Sweep = (Double3 from, Double3 to, double radius, out Double3 normal) => throw new IOException("the game's own");
        RequireThrows<IOException>(() => camera.Step(0.1), "the game's own");
        RequireThrows<TwoshotException>(() => camera.Step(-1), "seconds");
        RequireThrows<TwoshotException>(() => camera.SetRig("hero"), "no asset called hero");
        RequireThrows<TwoshotException>(() => camera.SetRig("duel.lockon.json"), "wrong kind");
        RequireThrows<TwoshotException>(() => library.Add("a.rig.json", new byte[] { 123 }), "a.rig.json");
        camera.Dispose();
        RequireThrows<ObjectDisposedException>(() => camera.LetGo(), "disposed");
    }

    static void ASetupAndAPauseAreHonoured(AssetLibrary library)
    {
        var setup = new Setup("arena", Encoding.UTF8.GetBytes(("{'format': 'twoshot.setup', 'version': 1, 'lockOn': '剣.lockon.json', " +
            "'actors': [{'id': 'player'}, {'id': 'ogre', 'frameHeight': 200, 'lockPoints': [{'name': 'fist', 'bone': 'Hand'}]}]}").Replace('\'', '"')));
        var camera = new PlayerCamera(EngineKind.Unity, library) { Player = new Actor { Forward = new Double3(0, 0, 1) } };
        var ogre = new Actor { Feet = new Double3(0, 0, 6), Forward = new Double3(1, 0, 0) };
        ogre.FindBone = bone => bone == "Hand" ? new Double3(1, 1.5, 6) : (Double3?)null;
        ogre.UseSetup(setup, "ogre");
        camera.Others.Add(ogre);
        camera.UseSetup(setup);
        foreach (uint point in new uint[] { 0, 1 })
        {
            Native.twoshot_camera_lock_on_point(camera.Handle, ogre.Id, point);
            camera.Step(0);
            Native.EngineCamera view = camera.Step(9);
            RequireOnScreen(view, 1, point == 0 ? new Double3(0, 2, 6) : new Double3(1, 1.5, 6), camera.Frame.IsMirrored != 0 ? -0.1 : 0.1, 0.04);
        }

        string marker = null;
        camera.MarkerPassed += (name, wasSkipped) => marker = name;
        camera.PlayShot("parry.shot.json");
        camera.Step(0, 1);
        camera.Step(0.2, 0.5);
        camera.Step(5, 0);
        Require(Math.Abs(camera.Frame.ShotTime - 0.1) < 1e-9 && marker == null, "slow motion, and then a pause");
        camera.Step(0.35, 1);
        Require(marker == "clash" && camera.Input.TimeScale == 1, "the marker is passed");
    }

    static void Main(string[] arguments)
    {
        string assets = Path.Combine(arguments[0], "assets");
        EveryStructHasTheRuntimesSize();
        using (AssetLibrary library = AssetLibrary.Load(
            File.ReadAllText(Path.Combine(assets, AssetLibrary.ListName)), name => File.ReadAllBytes(Path.Combine(assets, name))))
        {
            ALockPutsBothOnTheirSpots(EngineKind.Unity, 1, library);
            ALockPutsBothOnTheirSpots(EngineKind.Godot, -1, library);
            ASetupAndAPauseAreHonoured(library);
        }
        string[] traces = Directory.GetFiles(Path.Combine(arguments[0], "traces"));
        double worst = traces.Max(file => Math.Max(Replay(EngineKind.Unity, file), Replay(EngineKind.Godot, file)));
        Console.WriteLine($"{traces.Length} traces, within {worst:G2} cm");
    }
}
