using System;
using System.Text;
using UnityEngine;

namespace Twoshot
{
    /// <summary>A fight's rig, preset and volumes. Its actors lie beneath it in the Project window.</summary>
    public sealed class TwoshotSetup : ScriptableObject
    {
        [HideInInspector] public string text;

        [NonSerialized] Setup setup;

        public Setup Setup => setup ?? (setup = new Setup(name, Encoding.UTF8.GetBytes(text)));
    }
}
