using UnityEngine;

namespace Twoshot
{
    /// <summary>Answers the runtime's sweeps from Unity's physics, leaving out the actors' own colliders.</summary>
    internal sealed class TwoshotLevel
    {
        const QueryTriggerInteraction Solids = QueryTriggerInteraction.Ignore;

        Collider[] touched = new Collider[16];
        RaycastHit[] hits = new RaycastHit[16];

        internal LayerMask Layers { get; set; }

        internal double Sweep(Double3 from, Double3 to, double radius, out Double3 normal)
        {
            Vector3 start = from.ToUnity(), way = to.ToUnity() - start;
            normal = Vector3.up.ToTwoshot();
            if (Touches(start, (float)radius))
                return 0;
            double share = 1;
            for (int i = Cast(start, way, (float)radius) - 1; i >= 0; --i)
            {
                // They come in no order.
                if (hits[i].distance < share * way.magnitude && !IsOfActor(hits[i].collider))
                {
                    share = hits[i].distance / way.magnitude;
                    normal = hits[i].normal.ToTwoshot();
                }
            }
            return share;
        }

        bool Touches(Vector3 place, float radius)
        {
            int count;
            while ((count = Physics.OverlapSphereNonAlloc(place, Mathf.Max(radius, 1e-4f), touched, Layers, Solids)) == touched.Length)
                touched = new Collider[2 * count];
            for (int i = 0; i < count; ++i)
            {
                if (!IsOfActor(touched[i]))
                    return true;
            }
            return false;
        }

        int Cast(Vector3 start, Vector3 way, float radius)
        {
            while (way.magnitude > 1e-5f)
            {
                int count = radius > 0
                    ? Physics.SphereCastNonAlloc(start, radius, way.normalized, hits, way.magnitude, Layers, Solids)
                    : Physics.RaycastNonAlloc(start, way.normalized, hits, way.magnitude, Layers, Solids);
                if (count < hits.Length)
                    return count;
                hits = new RaycastHit[2 * count];
            }
            return 0;
        }

        static bool IsOfActor(Collider collider)
        {
            foreach (TwoshotActor actor in TwoshotActor.All)
            {
                if (collider.transform.IsChildOf(actor.Character))
                    return true;
            }
            return false;
        }
    }
}
