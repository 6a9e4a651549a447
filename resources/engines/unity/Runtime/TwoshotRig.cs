namespace Twoshot
{
    /// <summary>The player's camera, or a view of a room.</summary>
    public sealed class TwoshotRig : TwoshotAsset { }
}
