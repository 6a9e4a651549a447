using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Twoshot
{
    [StructLayout(LayoutKind.Sequential)]
    public struct Double2
    {
        public double X, Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Double3
    {
        public double X, Y, Z;

        public Double3(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Double4
    {
        public double X, Y, Z, W;
    }

    public sealed class TwoshotException : Exception
    {
        public TwoshotException(string message) : base(message) { }
    }

    /// <summary>Between C#'s text and errors and the runtime's.</summary>
    public static class Utf8
    {
        internal const int MessageSize = 4096;

        public static byte[] From(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + '\0');

        public static string Read(byte[] buffer) => Encoding.UTF8.GetString(buffer, 0, Array.IndexOf(buffer, (byte)0));

        /// <summary>The text stays the runtime's.</summary>
        public static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero)
                return null;
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                ++length;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        /// <summary>Throws for any status but the good one, with the runtime's message if it left one.</summary>
        public static void Check(int status, byte[] message = null)
        {
            if (status != Native.Ok)
                throw new TwoshotException(
                    message != null && message[0] != 0 ? Read(message) : Read(Native.twoshot_status_text(status)));
        }
    }

    /// <summary>An array that stays where it is, so that a struct can point to it without a copy.</summary>
    internal sealed class Pinned<T> where T : struct
    {
        GCHandle pin;

        internal T[] Items { get; private set; } = new T[0];
        internal IntPtr Address => pin.IsAllocated ? pin.AddrOfPinnedObject() : IntPtr.Zero;

        ~Pinned() => Release();

        /// <summary>What it held is lost if it has to grow.</summary>
        internal void MakeRoom(int count)
        {
            if (count <= Items.Length)
                return;
            Release();
            Items = new T[2 * count];
            pin = GCHandle.Alloc(Items, GCHandleType.Pinned);
        }

        void Release()
        {
            if (pin.IsAllocated)
                pin.Free();
        }
    }

    /// <summary>Text that is encoded again only when it changes.</summary>
    internal sealed class PinnedText
    {
        readonly Pinned<byte> bytes = new Pinned<byte>();
        string last;

        internal IntPtr AddressOf(string text)
        {
            if (text != null && text != last)
            {
                byte[] encoded = Utf8.From(last = text);
                bytes.MakeRoom(encoded.Length);
                encoded.CopyTo(bytes.Items, 0);
            }
            return text == null ? IntPtr.Zero : bytes.Address;
        }
    }

    /// <summary>Owns one of the runtime's objects.</summary>
    public abstract class NativeObject : IDisposable
    {
        IntPtr handle;

        protected NativeObject(IntPtr handle) => this.handle = handle;

        ~NativeObject() => Dispose();

        /// <summary>For any function of <see cref="Native"/>.</summary>
        public IntPtr Handle
        {
            get
            {
                if (handle == IntPtr.Zero)
                    throw new ObjectDisposedException(GetType().Name);
                return handle;
            }
        }

        public void Dispose()
        {
            if (handle != IntPtr.Zero)
                Destroy(handle);
            handle = IntPtr.Zero;
            GC.SuppressFinalize(this);
        }

        protected abstract void Destroy(IntPtr owned);
    }
}
