using System;
using UnityEngine;

namespace Twoshot
{
    /// <summary>Moves the camera that it is on. Lock, and play shots, through <see cref="Control"/>.</summary>
    [AddComponentMenu("Twoshot/Twoshot Camera"), RequireComponent(typeof(Camera)), DefaultExecutionOrder(1000)]
    public sealed class TwoshotCamera : MonoBehaviour
    {
        public TwoshotLibrary library;
        [Tooltip("A file of the package's setups: a fight's rig, preset and volumes.")]
        public TwoshotSetup setup;
        [Tooltip("These two lie beneath the library in the Project window. With none, the setup's, or else the default.")]
        public TwoshotRig rig;
        public TwoshotPreset preset;
        public TwoshotActor player;
        [Tooltip("The ground and the walls. Actors' own colliders are left out.")]
        public LayerMask level = 1;
        [Tooltip("Fades the player out while they block the view.")]
        public bool fadesPlayer = true;
        [Tooltip("Lets the Twoshot editor tune the running game. It is ignored outside development builds.")]
        public bool liveTune;
        public int liveTunePort = Native.LivePort;
        [Tooltip("Plays this *.trace.json in place of the game, and logs how well the camera agreed.")]
        public TextAsset trace;

        readonly TwoshotLevel obstacles = new TwoshotLevel();
        Camera lens;
        PlayerCamera control;
        TwoshotFade fade;
        ReferenceTrace replay;

        /// <summary>It can be used from any script's Awake on, and lasts until this is destroyed.</summary>
        public PlayerCamera Control => control ?? (control = NewControl());
        /// <summary>The player's steering in degrees a second: x turns right and y looks up.</summary>
        public Vector2 Look { get; set; }

        PlayerCamera NewControl()
        {
            if (!library)
                throw new TwoshotException($"{name} has no Library. Give it the package's assets/library.");
            var made = new PlayerCamera(EngineKind.Unity, library.Load()) { Sweep = obstacles.Sweep, Player = player ? player.Actor : null };
            made.ActorLeftOut += why => Debug.LogWarning($"Twoshot: {why}");
            made.UseSetup(setup ? setup.Setup : null);
            if (rig)
                made.SetRig(rig);
            if (preset)
                made.SetPreset(preset);
            try
            {
                if (liveTune && Debug.isDebugBuild)
                    made.StartLiveTune(liveTunePort);
            }
            catch (DllNotFoundException)
            {
                Debug.LogWarning("Twoshot: this build has no twoshot_live library, so there is no Live Tune.");
            }
            return made;
        }

        void Awake()
        {
            lens = GetComponent<Camera>();
            fade = new TwoshotFade();
            replay = trace ? new ReferenceTrace(EngineKind.Unity, trace.bytes, obstacles.Sweep) : null;
            // If this throws, Unity disables the component, and so says it once.
            control = Control;
        }

        void OnDisable() => fade?.Apply(null, 0);

        void OnDestroy()
        {
            replay?.Dispose();
            control?.Dispose();
            control?.Library.Dispose();
        }

        void LateUpdate()
        {
            obstacles.Layers = level;
            if (replay != null)
                Replay();
            else if (player)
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
            // The world does not catch up after a long frame, so neither does the camera.
            float seconds = Time.captureDeltaTime > 0 ? Time.captureDeltaTime : Mathf.Min(Time.unscaledDeltaTime, Time.maximumDeltaTime);
            Show(Control.Step(seconds, Time.timeScale));
            float gone = Control.Frame.HidesPlayer != 0 ? 1 : (float)Control.PlayerFade;
            fade?.Apply(player.Character, fadesPlayer ? gone : 0);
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
            view.VerticalFieldOfView = 2 * Math.Atan(1 / lens.projectionMatrix.m11) * 180 / Math.PI;
            replay.Compare(view);
        }

        void Show(Native.EngineCamera view)
        {
            Double4 turn = view.Rotation;
            transform.SetPositionAndRotation(
                view.Position.ToUnity(), new Quaternion((float)turn.X, (float)turn.Y, (float)turn.Z, (float)turn.W));
            // Any other fit would change a physical camera's angle.
            if (lens.usePhysicalProperties)
                lens.gateFit = Camera.GateFitMode.Vertical;
            lens.fieldOfView = (float)view.VerticalFieldOfView;
            lens.nearClipPlane = (float)view.NearPlane;
        }
    }
}
