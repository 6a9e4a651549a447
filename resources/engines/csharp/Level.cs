using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Twoshot
{
    /// <summary>
    /// Moves a sphere through the level, in the engine's own axes and units, and gives how much of the way was clear.
    /// One that starts inside something gives 0. With a radius of 0 it is a line of sight.
    /// </summary>
    public delegate double Sweep(Double3 from, Double3 to, double radius, out Double3 normal);

    /// <summary>IL2CPP knows a callback by this name, in whatever namespace.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>Hands the runtime's sweeps to the game's, for the length of one step on this thread.</summary>
    internal static class Level
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate double NativeSweep(IntPtr engine, ref Double3 from, ref Double3 to, double radius, ref Double3 normal);

        static readonly NativeSweep keptAlive = Answer;
        [ThreadStatic] static Sweep sweep;
        [ThreadStatic] static ExceptionDispatchInfo failure;

        /// <summary>Its context is the number of the engine.</summary>
        internal static readonly IntPtr Callback = Marshal.GetFunctionPointerForDelegate(keptAlive);

        internal static void Begin(Sweep games) => sweep = games;

        /// <summary>Throws what the game's sweep threw, which must not pass through the runtime.</summary>
        internal static void End()
        {
            ExceptionDispatchInfo thrown = failure;
            sweep = null;
            failure = null;
            thrown?.Throw();
        }

        [MonoPInvokeCallback(typeof(NativeSweep))]
        static double Answer(IntPtr context, ref Double3 from, ref Double3 to, double radius, ref Double3 normal)
        {
            int engine = (int)context;
            try
            {
                Native.twoshot_point_to_engine(engine, ref from, out Double3 start);
                Native.twoshot_point_to_engine(engine, ref to, out Double3 end);
                double share = sweep(start, end, radius / Native.twoshot_engine_unit(engine), out Double3 outwards);
                Native.twoshot_point_from_engine(engine, ref outwards, out normal);
                return share;
            }
            catch (Exception thrown)
            {
                failure = failure ?? ExceptionDispatchInfo.Capture(thrown);
                return 1;
            }
        }
    }
}
