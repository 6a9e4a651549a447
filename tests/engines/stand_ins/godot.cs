using System;

namespace Godot
{
    public class Node
    {
        public string Name;
        public int ProcessPriority;
        public static bool IsInstanceValid(Node instance) => true;
        public Node GetParent() => this;
        public Viewport GetViewport() => null;
        public virtual void _EnterTree() { }
        public virtual void _ExitTree() { }
        public virtual void _Process(double delta) { }
    }
    public class Node3D : Node { public Vector3 GlobalPosition; public Transform3D GlobalTransform; public World3D GetWorld3D() => null; }
    public class Camera3D : Node3D { public enum KeepAspectEnum { Width, Height } public KeepAspectEnum KeepAspect; public float Fov, Near; }
    public class Viewport { public Rect2 GetVisibleRect() => default(Rect2); }
    public class World3D { public PhysicsDirectSpaceState3D DirectSpaceState; }
    public class SphereShape3D { public float Radius; }
    public class PhysicsShapeQueryParameters3D { public object Shape; public uint CollisionMask; public Transform3D Transform; public Vector3 Motion; }
    public class PhysicsDirectSpaceState3D
    {
        public float[] CastMotion(PhysicsShapeQueryParameters3D parameters) => null;
        public Collections.Dictionary GetRestInfo(PhysicsShapeQueryParameters3D parameters) => null;
    }
    public struct Variant { public Vector3 AsVector3() => Vector3.Up; }
    public struct Rect2 { public Vector2 Size; }
    public struct Vector2 { public float X, Y; public float Aspect() => 1; }
    public struct Vector3
    {
        public static Vector3 Zero, Up;
        public float X, Y, Z;
        public Vector3(float x, float y, float z) : this() { }
        public static Vector3 operator -(Vector3 a) => a;
        public static Vector3 operator -(Vector3 a, Vector3 b) => a;
        public static Vector3 operator +(Vector3 a, Vector3 b) => a;
        public static Vector3 operator *(Vector3 a, float b) => a;
    }
    public struct Quaternion { public float X, Y, Z, W; public Quaternion(float x, float y, float z, float w) : this() { } }
    public struct Basis
    {
        public static Basis Identity;
        public Vector3 Z;
        public Basis(Quaternion quaternion) : this() { }
        public Quaternion GetRotationQuaternion() => default(Quaternion);
    }
    public struct Transform3D { public Basis Basis; public Transform3D(Basis basis, Vector3 origin) : this() { } }
    public static class FileAccess { public static string GetFileAsString(string path) => ""; public static byte[] GetFileAsBytes(string path) => null; }
    public static class GD { public static void Print(string what) { } public static void PushWarning(string message) { } }
    public static class OS
    {
        public static bool IsDebugBuild() => true;
        public static bool HasFeature(string tagName) => true;
        public static string GetName() => "";
        public static string GetExecutablePath() => "";
    }
    public static class ProjectSettings { public static string GlobalizePath(string path) => path; }
    public static class Time { public static ulong GetTicksUsec() => 0; }
    public enum PropertyHint { None, File, Layers3DPhysics }
    public class GlobalClassAttribute : Attribute { }
    public class ExportAttribute : Attribute { public ExportAttribute(PropertyHint hint = PropertyHint.None, string hintString = "") { } }
}

namespace Godot.Collections
{
    public class Dictionary : System.Collections.Generic.Dictionary<string, Variant> { }
}

// Mono's class library is older than this.
namespace System.Runtime.InteropServices
{
    public static class NativeLibrary
    {
        public static void SetDllImportResolver(Reflection.Assembly assembly, Func<string, Reflection.Assembly, DllImportSearchPath?, IntPtr> resolver) { }
        public static bool TryLoad(string libraryPath, out IntPtr handle) => throw null;
    }
}
