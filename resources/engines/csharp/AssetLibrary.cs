using System;
using System.Collections.Generic;
using System.Linq;

namespace Twoshot
{
    /// <summary>A game's assets by their file names, such as "duel.lockon.json".</summary>
    public sealed class AssetLibrary : NativeObject
    {
        /// <summary>The file in an export's assets folder that lists the others.</summary>
        public const string ListName = "library.twoshot";

        readonly Dictionary<string, IntPtr> found = new Dictionary<string, IntPtr>();
        readonly Dictionary<Setup, IntPtr> setups = new Dictionary<Setup, IntPtr>();

        public AssetLibrary() : base(Native.twoshot_library_create()) { }

        public static IEnumerable<string> NamesIn(string list) =>
            list.Split('\n').Select(line => line.Trim()).Where(line => line.Length > 0);

        /// <summary>Loads every asset of a list, and throws if one is bad or names one that is missing.</summary>
        public static AssetLibrary Load(string list, Func<string, byte[]> read)
        {
            var library = new AssetLibrary();
            foreach (string name in NamesIn(list))
                library.Add(name, read(name));
            var message = new byte[Utf8.MessageSize];
            Utf8.Check(Native.twoshot_library_check(library.Handle, message, (UIntPtr)message.Length), message);
            return library;
        }

        /// <summary>One of that name is replaced, in running cameras too. A bad one throws and changes nothing.</summary>
        public void Add(string name, byte[] bytes)
        {
            var message = new byte[Utf8.MessageSize];
            Utf8.Check(Native.twoshot_library_add(
                Handle, Utf8.From(name), bytes, (UIntPtr)bytes.Length, message, (UIntPtr)message.Length), message);
        }

        /// <summary>No name is no asset. One that is not there throws.</summary>
        public IntPtr Find(string name)
        {
            IntPtr library = Handle;
            IntPtr asset = IntPtr.Zero;
            if (!string.IsNullOrEmpty(name) && !found.TryGetValue(name, out asset))
            {
                asset = Native.twoshot_library_find(library, Utf8.From(name));
                if (asset == IntPtr.Zero)
                    throw new TwoshotException($"There is no asset called {name}. Give its whole file name.");
                found[name] = asset;
            }
            return asset;
        }

        /// <summary>It is loaded when it is first asked for, and throws if it is bad or names a missing asset.</summary>
        public IntPtr FindSetup(Setup setup)
        {
            IntPtr loaded = IntPtr.Zero;
            if (setup != null && !setups.TryGetValue(setup, out loaded))
            {
                var message = new byte[Utf8.MessageSize];
                Utf8.Check(Native.twoshot_setup_load(Handle, setup.Bytes, (UIntPtr)setup.Bytes.Length,
                    Utf8.From(setup.Name), out loaded, message, (UIntPtr)message.Length), message);
                setups[setup] = loaded;
            }
            return loaded;
        }

        protected override void Destroy(IntPtr owned)
        {
            foreach (IntPtr setup in setups.Values)
                Native.twoshot_setup_destroy(setup);
            Native.twoshot_library_destroy(owned);
        }
    }
}
