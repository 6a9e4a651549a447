using UnityEngine;

namespace Twoshot
{
    /// <summary>The sizes, the preset and the lock points that one of a fight's actors was given.</summary>
    public sealed class TwoshotActorSetup : ScriptableObject
    {
        public TwoshotSetup fight;
        public string actor;
    }
}
