namespace Twoshot
{
    /// <summary>A file of an export's setups folder: a fight's rig, preset and volumes, and what each actor is.</summary>
    public sealed class Setup
    {
        public Setup(string name, byte[] bytes)
        {
            Name = name;
            Bytes = bytes;
        }

        public string Name { get; }
        internal byte[] Bytes { get; }
    }
}
