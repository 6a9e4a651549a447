using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Twoshot
{
    public enum EngineKind
    {
        Unreal = Native.EngineUnreal,
        Unity = Native.EngineUnity,
        Godot = Native.EngineGodot
    }

    /// <summary>A lock point or a bone.</summary>
    public sealed class ActorPoint
    {
        internal readonly PinnedText PinnedName = new PinnedText();

        public string Name { get; set; }
        /// <summary>In the engine's world.</summary>
        public Double3 Place { get; set; }
    }

    /// <summary>The player or a target. Places and lengths are in the engine's own axes and units.</summary>
    public sealed class Actor
    {
        static long lastId;

        readonly PinnedText pinnedName = new PinnedText();
        readonly Pinned<Native.LockPoint> pinnedLockPoints = new Pinned<Native.LockPoint>();
        readonly Pinned<Native.LockPoint> pinnedBones = new Pinned<Native.LockPoint>();
        /// <summary>The frame point's, and then each lock point's. Null for one that follows none.</summary>
        readonly List<string> setupBones = new List<string>();
        Setup setup;
        string setupActor;
        byte[] encodedSetupActor;

        public ulong Id { get; } = (ulong)Interlocked.Increment(ref lastId);
        public string Name { get; set; }
        public Double3 Feet { get; set; }
        public Double3 Forward { get; set; }
        /// <summary>Each of these three is a person's when it is 0.</summary>
        public double Height { get; set; }
        public double Radius { get; set; }
        public double FrameHeight { get; set; }
        public bool IsLockable { get; set; } = true;
        /// <summary>How far away it can be locked from. 0 takes the preset's.</summary>
        public double Reach { get; set; }
        /// <summary>At 2 it is picked over another that is up to twice as well placed.</summary>
        public double AcquireWeight { get; set; } = 1;
        /// <summary>The name of the preset that it requests while it is the target; may be null.</summary>
        public string Preset { get; set; }
        public double PresetPriority { get; set; } = Native.PriorityTarget;
        public List<ActorPoint> LockPoints { get; } = new List<ActorPoint>();
        public List<ActorPoint> Bones { get; } = new List<ActorPoint>();

        /// <summary>Where a bone is in the engine's world, for a setup's points; null if there is no such bone.</summary>
        public Func<string, Double3?> FindBone { get; set; }

        /// <summary>Takes the sizes, the preset and the lock points from one of a setup's actors. Null goes back.</summary>
        public void UseSetup(Setup from, string actor)
        {
            if (from == setup && actor == setupActor)
                return;
            setup = from;
            setupActor = actor;
            encodedSetupActor = Utf8.From(actor);
            setupBones.Clear();
        }

        internal Native.Actor ToNative(int engine, AssetLibrary library)
        {
            double unit = Native.twoshot_engine_unit(engine);
            Native.Actor actor = Native.twoshot_default_actor();
            Double3 feet = Feet, forward = Forward;
            if (Native.twoshot_actor_from_engine(engine, ref feet, ref forward, ref actor) != Native.Ok)
                throw new TwoshotException($"{Name ?? "An actor"} has a place or a direction that cannot be used.");
            actor.Id = Id;
            actor.Name = pinnedName.AddressOf(setup != null ? setupActor : Name);
            actor.Height = Height > 0 ? Height * unit : actor.Height;
            actor.Radius = Radius > 0 ? Radius * unit : actor.Radius;
            actor.FrameHeight = FrameHeight > 0 ? FrameHeight * unit : actor.FrameHeight;
            actor.IsLockable = IsLockable ? 1 : 0;
            actor.Preset = library.Find(Preset);
            actor.PresetPriority = PresetPriority;
            actor.Reach = Reach * unit;
            actor.AcquireWeight = AcquireWeight;
            actor.LockPointCount = (uint)LockPoints.Count;
            actor.LockPoints = Fill(pinnedLockPoints, LockPoints, engine, actor);
            if (setup != null)
                TakeFromSetup(library.FindSetup(setup), engine, ref actor);
            actor.BoneCount = (uint)Bones.Count;
            actor.Bones = Fill(pinnedBones, Bones, engine, actor);
            return actor;
        }

        void TakeFromSetup(IntPtr loaded, int engine, ref Native.Actor actor)
        {
            if (Native.twoshot_setup_get_actor(loaded, encodedSetupActor, ref actor) != Native.Ok)
                throw new TwoshotException($"{setup.Name} has no actor called {setupActor}.");
            actor.IsLockable = IsLockable ? actor.IsLockable : 0;
            int count = (int)actor.LockPointCount;
            while (setupBones.Count <= count)
                setupBones.Add(Utf8.Read(Native.twoshot_setup_get_bone(loaded, encodedSetupActor, (uint)setupBones.Count)));

            Native.LockPoint framePoint = Native.twoshot_default_lock_point();
            if (FollowBone(setupBones[0], engine, actor, ref framePoint))
                actor.FrameHeight = framePoint.Offset.Z;
            pinnedLockPoints.MakeRoom(count);
            for (int i = 0; i < count; ++i)
            {
                pinnedLockPoints.Items[i] = Marshal.PtrToStructure<Native.LockPoint>(actor.LockPoints + i * (int)framePoint.Size);
                FollowBone(setupBones[i + 1], engine, actor, ref pinnedLockPoints.Items[i]);
            }
            actor.LockPoints = pinnedLockPoints.Address;
        }

        bool FollowBone(string bone, int engine, Native.Actor actor, ref Native.LockPoint point)
        {
            Double3? found = bone == null ? null : FindBone?.Invoke(bone);
            Double3 place = found.GetValueOrDefault();
            return found.HasValue && Native.twoshot_lock_point_from_engine(engine, ref actor, ref place, ref point) == Native.Ok;
        }

        static IntPtr Fill(Pinned<Native.LockPoint> pinned, List<ActorPoint> points, int engine, Native.Actor actor)
        {
            pinned.MakeRoom(points.Count);
            for (int i = 0; i < points.Count; ++i)
            {
                Double3 place = points[i].Place;
                pinned.Items[i] = Native.twoshot_default_lock_point();
                pinned.Items[i].Name = points[i].PinnedName.AddressOf(points[i].Name);
                Utf8.Check(Native.twoshot_lock_point_from_engine(engine, ref actor, ref place, ref pinned.Items[i]));
            }
            return pinned.Address;
        }
    }
}
