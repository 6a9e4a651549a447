using UnrealBuildTool;

// The module is not called Twoshot, since Unreal would then define TWOSHOT_API, which is the C header's.
public class TwoshotCameras : ModuleRules
{
    public TwoshotCameras(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
        PrivateDependencyModuleNames.Add("Projects");

        bool isWindows = Target.Platform == UnrealTargetPlatform.Win64;
        RuntimeDependencies.Add("$(PluginDir)/assets/*", StagedFileType.UFS);
        RuntimeDependencies.Add("$(PluginDir)/Libraries/" + (isWindows ? "twoshot.dll" : "libtwoshot.so"));
        if (Target.Configuration != UnrealTargetConfiguration.Shipping)
            RuntimeDependencies.Add("$(PluginDir)/Libraries/" + (isWindows ? "twoshot_live.dll" : "libtwoshot_live.so"));
    }
}
