using System;

namespace UnityEngine
{
    public class Object { public string name; public static implicit operator bool(Object exists) => true; }
    public class ScriptableObject : Object { public static T CreateInstance<T>() => default(T); }
    public class Component : Object
    {
        public Transform transform;
        public T GetComponent<T>() => default(T);
        public T GetComponentInParent<T>() => default(T);
        public T[] GetComponentsInChildren<T>(bool includeInactive) => null;
        public void GetComponentsInChildren<T>(System.Collections.Generic.List<T> results) { }
    }
    public class MonoBehaviour : Component { }
    public class Collider : Component { }
    public class CharacterController : Collider { }
    public class Rigidbody : Component { }
    public class Material : Object { public bool HasProperty(int name) => false; }
    public class MaterialPropertyBlock { public void SetFloat(int name, float value) { } }
    public static class Shader { public static int PropertyToID(string name) => 0; }
    public class Renderer : Component
    {
        public Material sharedMaterial;
        public bool forceRenderingOff;
        public void GetPropertyBlock(MaterialPropertyBlock properties) { }
        public void SetPropertyBlock(MaterialPropertyBlock properties) { }
    }
    public struct Matrix4x4 { public float m11; }
    public class Camera : Component
    {
        public enum GateFitMode { Vertical }
        public float aspect, fieldOfView, nearClipPlane;
        public bool usePhysicalProperties;
        public GateFitMode gateFit;
        public Matrix4x4 projectionMatrix;
    }
    public static class Mathf { public static float Min(float a, float b) => a; public static float Max(float a, float b) => a; }
    public static class JsonUtility { public static T FromJson<T>(string json) => default(T); }
    public class TextAsset : Object { public byte[] bytes; }
    public class Transform : Component
    {
        public Vector3 position, forward;
        public Quaternion rotation;
        public bool IsChildOf(Transform parent) => false;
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
    public struct RaycastHit { public Vector3 normal; public float distance; public Collider collider; }
    public enum QueryTriggerInteraction { Ignore }
    public static class Physics
    {
        public static int OverlapSphereNonAlloc(
            Vector3 position, float radius, Collider[] results, int layerMask, QueryTriggerInteraction triggers) => 0;
        public static int RaycastNonAlloc(
            Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask,
            QueryTriggerInteraction triggers) => 0;
        public static int SphereCastNonAlloc(
            Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask,
            QueryTriggerInteraction triggers) => 0;
    }
    public static class Debug { public static bool isDebugBuild; public static void Log(object message) { } public static void LogWarning(object message) { } }
    public static class Time { public static float unscaledDeltaTime, captureDeltaTime, maximumDeltaTime, timeScale; }
    public class HideInInspector : Attribute { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type component) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
}

namespace UnityEditor
{
    public static class FileUtil { public static string GetPhysicalPath(string logicalPath) => null; }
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
