namespace Twoshot
{
    /// <summary>A lock-on preset.</summary>
    public sealed class TwoshotPreset : TwoshotAsset { }
}
