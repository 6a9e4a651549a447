using UnityEngine;

namespace Twoshot
{
    /// <summary>Moves the camera that it is on. Lock, and play shots, through <see cref="Control"/>.</summary>
    [AddComponentMenu("Twoshot/Twoshot Camera"), RequireComponent(typeof(Camera)), DefaultExecutionOrder(1000)]
    public sealed class TwoshotCamera : MonoBehaviour
    {
        public TwoshotLibrary library;
        [Tooltip("A file name, such as hero.rig.json. With none, the default rig.")]
        public string rig;
        [Tooltip("A file name, such as duel.lockon.json.")]
        public string preset;
        public TwoshotActor player;
        [Tooltip("The ground and the walls. Characters must be on other layers.")]
        public LayerMask level = 1;
        [Tooltip("Lets the Twoshot editor tune the running game. It is ignored outside development builds.")]
        public bool liveTune;
        public int liveTunePort = Native.LivePort;
        [Tooltip("Plays this *.trace.json in place of the game, and logs how well the camera agreed.")]
        public TextAsset trace;

        Camera lens;
        ReferenceTrace replay;

        public PlayerCamera Control { get; private set; }
        /// <summary>The player's steering in degrees a second: x turns right and y looks up.</summary>
        public Vector2 Look { get; set; }

        void OnEnable()
        {
            if (!library)
                throw new TwoshotException($"{name} has no Library. Give it the package's assets/library.");
            lens = GetComponent<Camera>();
            Control = new PlayerCamera(EngineKind.Unity, library.Load()) { Sweep = Sweep, Player = player ? player.Actor : null };
            Control.ActorLeftOut += why => Debug.LogWarning($"Twoshot: {why}");
            Control.SetRig(rig);
            Control.SetPreset(preset);
            if (liveTune && Debug.isDebugBuild)
                Control.StartLiveTune(liveTunePort);
            replay = trace ? new ReferenceTrace(EngineKind.Unity, trace.bytes, Sweep) : null;
        }

        void OnDisable()
        {
            replay?.Dispose();
            Control?.Dispose();
            Control?.Library.Dispose();
            Control = null;
        }

        void LateUpdate()
        {
            if (replay != null)
                Replay();
            else if (player && Control != null)
                Play();
        }

        void Play()
        {
            Control.Player = player.Refreshed();
            Control.Others.Clear();
            foreach (TwoshotActor actor in TwoshotActor.All)
            {
                if (actor != player)
                    Control.Others.Add(actor.Refreshed());
            }
            Control.Input.Aspect = lens.aspect;
            Control.Input.LookRight = Look.x;
            Control.Input.LookUp = Look.y;
            Show(Control.Step(Time.unscaledDeltaTime));
        }

        void Replay()
        {
            if (!replay.Step(out Native.EngineCamera view))
            {
                Debug.Log($"Twoshot: {trace.name}: {replay}");
                replay.Dispose();
                replay = null;
                return;
            }
            Show(view);
            Quaternion turn = transform.rotation;
            view.Position = transform.position.ToTwoshot();
            view.Rotation = new Double4 { X = turn.x, Y = turn.y, Z = turn.z, W = turn.w };
            view.VerticalFieldOfView = lens.fieldOfView;
            replay.Compare(view);
        }

        void Show(Native.EngineCamera view)
        {
            Double4 turn = view.Rotation;
            transform.SetPositionAndRotation(
                view.Position.ToUnity(), new Quaternion((float)turn.X, (float)turn.Y, (float)turn.Z, (float)turn.W));
            lens.fieldOfView = (float)view.VerticalFieldOfView;
            lens.nearClipPlane = (float)view.NearPlane;
        }

        double Sweep(Double3 from, Double3 to, double radius, out Double3 normal)
        {
            const QueryTriggerInteraction solids = QueryTriggerInteraction.Ignore;
            Vector3 start = from.ToUnity(), way = to.ToUnity() - start;
            normal = Vector3.up.ToTwoshot();
            // Unity's casts pass over whatever they start in.
            if (Physics.CheckSphere(start, (float)radius, level, solids))
                return 0;
            RaycastHit hit = default(RaycastHit);
            bool hits = way.magnitude > 0 && (radius > 0
                ? Physics.SphereCast(start, (float)radius, way.normalized, out hit, way.magnitude, level, solids)
                : Physics.Raycast(start, way.normalized, out hit, way.magnitude, level, solids));
            normal = hit.normal.ToTwoshot();
            return hits ? hit.distance / way.magnitude : 1;
        }
    }
}
