using System;
using System.Text;
using UnityEngine;

namespace Twoshot
{
    /// <summary>All the exported assets, as the importer gathered them.</summary>
    public sealed class TwoshotLibrary : ScriptableObject
    {
        public string[] names;
        [HideInInspector] public string[] texts;

        public AssetLibrary Load() =>
            AssetLibrary.Load(string.Join("\n", names), asset => Encoding.UTF8.GetBytes(texts[Array.IndexOf(names, asset)]));
    }
}
