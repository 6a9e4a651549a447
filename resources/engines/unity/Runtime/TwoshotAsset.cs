using UnityEngine;

namespace Twoshot
{
    /// <summary>One of a library's assets. It can be given wherever a file name is asked for.</summary>
    public abstract class TwoshotAsset : ScriptableObject
    {
        public string file;

        public static implicit operator string(TwoshotAsset asset) => asset != null ? asset.file : null;
    }
}
