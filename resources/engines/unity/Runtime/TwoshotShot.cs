namespace Twoshot
{
    /// <summary>A camera shot, or a sequence of them.</summary>
    public sealed class TwoshotShot : TwoshotAsset { }
}
