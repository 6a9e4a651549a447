using System;

namespace UnityEngine
{
    public class Object { public string name; public static implicit operator bool(Object exists) => true; }
    public class ScriptableObject : Object { public static T CreateInstance<T>() => default(T); }
    public class Component : Object { public Transform transform; public T GetComponent<T>() => default(T); }
    public class MonoBehaviour : Component { }
    public class Camera : Component { public float aspect, fieldOfView, nearClipPlane; }
    public class TextAsset : Object { public byte[] bytes; }
    public class Transform : Component
    {
        public Vector3 position, forward;
        public Quaternion rotation;
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) { }
    }
    public struct Vector2 { public float x, y; }
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) : this() { }
        public static Vector3 up => default(Vector3);
        public float magnitude => 0;
        public Vector3 normalized => this;
        public static Vector3 operator -(Vector3 a, Vector3 b) => a;
    }
    public struct Quaternion { public float x, y, z, w; public Quaternion(float x, float y, float z, float w) : this() { } }
    public struct LayerMask
    {
        public static implicit operator int(LayerMask mask) => 0;
        public static implicit operator LayerMask(int mask) => default(LayerMask);
    }
    public struct RaycastHit { public Vector3 normal; public float distance; }
    public enum QueryTriggerInteraction { Ignore }
    public static class Physics
    {
        public static bool CheckSphere(Vector3 position, float radius, int layerMask, QueryTriggerInteraction triggers) => false;
        public static bool Raycast(
            Vector3 origin, Vector3 direction, out RaycastHit hit, float maxDistance, int layerMask,
            QueryTriggerInteraction triggers) => throw null;
        public static bool SphereCast(
            Vector3 origin, float radius, Vector3 direction, out RaycastHit hit, float maxDistance, int layerMask,
            QueryTriggerInteraction triggers) => throw null;
    }
    public static class Debug { public static bool isDebugBuild; public static void Log(object message) { } public static void LogWarning(object message) { } }
    public static class Time { public static float unscaledDeltaTime; }
    public class HideInInspector : Attribute { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type component) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string ext) { } }
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext ctx); }
    public class AssetImportContext
    {
        public string assetPath;
        public void DependsOnSourceAsset(string path) { }
        public void AddObjectToAsset(string identifier, UnityEngine.Object obj) { }
        public void SetMainObject(UnityEngine.Object obj) { }
    }
}
