using System.Collections.Generic;
using UnityEngine;

namespace Twoshot
{
    /// <summary>Fades a character out through its shaders' _TwoshotFade. A part without one is hidden when it is half gone.</summary>
    internal sealed class TwoshotFade
    {
        readonly int property = Shader.PropertyToID("_TwoshotFade");
        readonly MaterialPropertyBlock block = new MaterialPropertyBlock();
        readonly List<Renderer> parts = new List<Renderer>();
        Transform faded;

        internal void Apply(Transform character, float amount)
        {
            character = amount > 0 ? character : null;
            if (!ReferenceEquals(character, faded))
            {
                Set(0);
                parts.Clear();
                faded = character;
                if (character)
                    character.GetComponentsInChildren(parts);
            }
            Set(amount);
        }

        void Set(float amount)
        {
            foreach (Renderer part in parts)
            {
                if (!part)
                    continue;
                if (part.sharedMaterial && part.sharedMaterial.HasProperty(property))
                {
                    part.GetPropertyBlock(block);
                    block.SetFloat(property, amount);
                    part.SetPropertyBlock(block);
                }
                else
                {
                    part.forceRenderingOff = amount > 0.5f;
                }
            }
        }
    }
}
