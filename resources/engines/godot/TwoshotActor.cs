using System.Collections.Generic;
using Godot;

namespace Twoshot
{
    /// <summary>Marks the player or a target. Put it at the feet, with its -Z the way that they face.</summary>
    [GlobalClass]
    public partial class TwoshotActor : Node3D
    {
        internal static readonly List<TwoshotActor> All = new List<TwoshotActor>();

        [Export] public float Height { get; set; } = 1.8f;
        [Export] public float Radius { get; set; } = 0.35f;
        /// <summary>The height of the point that a ring puts on screen.</summary>
        [Export] public float FrameHeight { get; set; } = 1.3f;
        [Export] public bool IsLockable { get; set; } = true;
        /// <summary>How far away it can be locked from. 0 takes the preset's.</summary>
        [Export] public float Reach { get; set; }
        /// <summary>At 2 it is picked over another that is up to twice as well placed.</summary>
        [Export] public float AcquireWeight { get; set; } = 1;
        /// <summary>The file name of a preset that frames the lock while this is the target.</summary>
        [Export] public string Preset { get; set; } = "";
        [Export] public float PresetPriority { get; set; } = Native.PriorityTarget;
        [Export] public Node3D[] LockPoints { get; set; } = { };
        /// <summary>Those that shots are anchored on, under the same names.</summary>
        [Export] public Node3D[] Bones { get; set; } = { };

        public Actor Actor { get; } = new Actor();

        public override void _EnterTree()
        {
            Actor.Name = GetParent().Name;
            All.Add(this);
        }

        public override void _ExitTree() => All.Remove(this);

        internal Actor Refreshed()
        {
            Actor.Feet = GlobalPosition.ToTwoshot();
            Actor.Forward = (-GlobalTransform.Basis.Z).ToTwoshot();
            Actor.Height = Height;
            Actor.Radius = Radius;
            Actor.FrameHeight = FrameHeight;
            Actor.IsLockable = IsLockable;
            Actor.Preset = Preset;
            Actor.PresetPriority = PresetPriority;
            Actor.Reach = Reach;
            Actor.AcquireWeight = AcquireWeight;
            Follow(Actor.LockPoints, LockPoints);
            Follow(Actor.Bones, Bones);
            return Actor;
        }

        /// <summary>An empty slot stands for the feet.</summary>
        void Follow(List<ActorPoint> points, Node3D[] places)
        {
            if (points.Count != places.Length)
                points.Clear();
            for (int i = 0; i < places.Length; ++i)
            {
                Node3D place = IsInstanceValid(places[i]) ? places[i] : this;
                if (i == points.Count)
                    points.Add(new ActorPoint { Name = place.Name });
                points[i].Place = place.GlobalPosition.ToTwoshot();
            }
        }
    }

    /// <summary>These change only the type. The axes stay Godot's.</summary>
    public static class GodotVectors
    {
        public static Double3 ToTwoshot(this Vector3 vector) => new Double3(vector.X, vector.Y, vector.Z);
        public static Vector3 ToGodot(this Double3 vector) => new Vector3((float)vector.X, (float)vector.Y, (float)vector.Z);
    }
}
