using System;
using System.Globalization;

namespace Twoshot
{
    /// <summary>Plays a fight as the editor did, and measures how far the engine's camera is from the editor's.</summary>
    public sealed class ReferenceTrace : NativeObject
    {
        readonly PlayerCamera camera;
        Native.Input input = Native.twoshot_default_input();

        /// <summary>The sweep is used only for a trace that lacks its level.</summary>
        public ReferenceTrace(EngineKind engine, byte[] bytes, Sweep sweep = null) : base(Load(bytes))
        {
            camera = new PlayerCamera(engine, null) { Sweep = sweep };
            if (sweep != null && Report.NeedsLevel != 0)
                Native.twoshot_trace_set_sweep(Handle, Level.Callback, (IntPtr)camera.Engine);
        }

        public Native.TraceReport Report
        {
            get
            {
                Native.TraceReport report = Native.twoshot_default_trace_report();
                Native.twoshot_trace_get_report(Handle, ref report);
                return report;
            }
        }

        /// <summary>Gives the next camera to show, or false after the last.</summary>
        public bool Step(out Native.EngineCamera view)
        {
            bool goesOn = Native.twoshot_trace_next(Handle, camera.Handle, ref input, out double seconds) != 0;
            view = goesOn ? camera.Step(ref input, seconds) : default(Native.EngineCamera);
            return goesOn;
        }

        /// <summary>Takes the camera that the engine really has, once the step's has been given to it.</summary>
        public void Compare(Native.EngineCamera shown)
        {
            Native.Frame frame = Native.twoshot_default_frame();
            Utf8.Check(Native.twoshot_frame_from_engine(camera.Engine, ref shown, input.Aspect, ref frame));
            Utf8.Check(Native.twoshot_trace_compare(Handle, ref frame));
        }

        public override string ToString() => string.Format(
            CultureInfo.InvariantCulture, "{0} of {1} steps, off by at most {2:G3} cm, {3:G3} degrees and {4:G3} degrees of lens",
            Report.ComparedCount, Report.StepCount, Report.WorstDistance, Report.WorstAngle, Report.WorstLens);

        protected override void Destroy(IntPtr owned)
        {
            camera?.Dispose();
            Native.twoshot_trace_destroy(owned);
        }

        static IntPtr Load(byte[] bytes)
        {
            var message = new byte[Utf8.MessageSize];
            Utf8.Check(Native.twoshot_trace_load(
                bytes, (UIntPtr)bytes.Length, null, out IntPtr trace, message, (UIntPtr)message.Length), message);
            return trace;
        }
    }
}
