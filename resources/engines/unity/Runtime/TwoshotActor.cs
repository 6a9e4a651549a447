using System;
using System.Collections.Generic;
using UnityEngine;

namespace Twoshot
{
    /// <summary>Marks the player or a target. Its transform is at the feet, and its colliders stop no camera.</summary>
    [AddComponentMenu("Twoshot/Twoshot Actor")]
    public sealed class TwoshotActor : MonoBehaviour
    {
        internal static readonly List<TwoshotActor> All = new List<TwoshotActor>();

        [Tooltip("One of the actors beneath a file in the package's setups. It takes the place of all but Is Lockable and Bones.")]
        public TwoshotActorSetup setup;
        [Tooltip("The whole character. If empty, the nearest object from here up that has a controller, a body or a collider.")]
        public Transform character;
        public float height = 1.8f;
        public float radius = 0.35f;
        [Tooltip("The height of the point that a ring puts on screen.")]
        public float frameHeight = 1.3f;
        public bool isLockable = true;
        [Tooltip("How far away it can be locked from. 0 takes the preset's.")]
        public float reach;
        [Tooltip("At 2 it is picked over another that is up to twice as well placed.")]
        public float acquireWeight = 1;
        [Tooltip("Frames the lock while this is the target.")]
        public TwoshotPreset preset;
        public float presetPriority = Native.PriorityTarget;
        public Transform[] lockPoints = { };
        [Tooltip("Those that shots are anchored on, under the same names.")]
        public Transform[] bones = { };

        readonly Dictionary<string, Transform> bonesByName = new Dictionary<string, Transform>();

        public Actor Actor { get; } = new Actor();
        public Transform Character { get; private set; }

        void OnEnable()
        {
            Component body = character;
            body = body ? body : GetComponentInParent<CharacterController>();
            body = body ? body : GetComponentInParent<Rigidbody>();
            body = body ? body : GetComponentInParent<Collider>();
            Character = body ? body.transform : transform;
            Actor.Name = Character.name;
            Actor.FindBone = FindBone;
            All.Add(this);
        }

        void OnDisable() => All.Remove(this);

        internal Actor Refreshed()
        {
            Actor.Feet = transform.position.ToTwoshot();
            Actor.Forward = transform.forward.ToTwoshot();
            Actor.Height = height;
            Actor.Radius = radius;
            Actor.FrameHeight = frameHeight;
            Actor.IsLockable = isLockable;
            Actor.Preset = preset;
            Actor.PresetPriority = presetPriority;
            Actor.Reach = reach;
            Actor.AcquireWeight = acquireWeight;
            Actor.UseSetup(setup ? setup.fight.Setup : null, setup ? setup.actor : null);
            Follow(Actor.LockPoints, lockPoints);
            Follow(Actor.Bones, bones);
            return Actor;
        }

        Double3? FindBone(string boneName)
        {
            if (!bonesByName.TryGetValue(boneName, out Transform bone))
                bonesByName[boneName] = bone = Array.Find(Character.GetComponentsInChildren<Transform>(true), part => part.name == boneName);
            return bone ? bone.position.ToTwoshot() : (Double3?)null;
        }

        /// <summary>An empty slot stands for the feet.</summary>
        void Follow(List<ActorPoint> points, Transform[] places)
        {
            if (points.Count != places.Length)
                points.Clear();
            for (int i = 0; i < places.Length; ++i)
            {
                Transform place = places[i] ? places[i] : transform;
                if (i == points.Count)
                    points.Add(new ActorPoint { Name = place.name });
                points[i].Place = place.position.ToTwoshot();
            }
        }
    }

    /// <summary>These change only the type. The axes stay Unity's.</summary>
    public static class UnityVectors
    {
        public static Double3 ToTwoshot(this Vector3 vector) => new Double3(vector.x, vector.y, vector.z);
        public static Vector3 ToUnity(this Double3 vector) => new Vector3((float)vector.X, (float)vector.Y, (float)vector.Z);
    }
}
