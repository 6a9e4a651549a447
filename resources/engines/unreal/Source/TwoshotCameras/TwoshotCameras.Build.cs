using System.IO;
using UnrealBuildTool;

// The module is not called Twoshot, since Unreal would then define TWOSHOT_API, which is the C header's.
public class TwoshotCameras : ModuleRules
{
    public TwoshotCameras(ReadOnlyTargetRules Target) : base(Target)
    {
        PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
        PrivateDependencyModuleNames.Add("Projects");
        PublicSystemIncludePaths.Add(Path.Combine(PluginDirectory, "Source", "ThirdParty", "Twoshot"));

        // The runtime's source must not meet the engine's macros.
        PCHUsage = PCHUsageMode.NoPCHs;
        bUseUnity = false;

        bool isShipping = Target.Configuration == UnrealTargetConfiguration.Shipping;
        // So that each export has these folders looked at again.
        string record = Path.Combine(PluginDirectory, "twoshot-export.json");
        if (File.Exists(record))
            ExternalDependencies.Add(record);
        Stage("assets");
        Stage("setups");
        if (!isShipping)
            Stage("traces");

        bool isWindows = Target.Platform == UnrealTargetPlatform.Win64;
        string library = Path.Combine(PluginDirectory, "Libraries", isWindows ? "twoshot{0}.dll" : "libtwoshot{0}.so");
        string runtime = library.Replace("{0}", "");
        bool hasLibrary = (isWindows || Target.Platform == UnrealTargetPlatform.Linux) && File.Exists(runtime);
        PublicDefinitions.Add("TWOSHOT_FROM_SOURCE=" + (hasLibrary ? "0" : "1"));
        PublicDefinitions.Add("TWOSHOT_LIVE_TUNE=" + (!isShipping && (hasLibrary || Target.Platform == UnrealTargetPlatform.Mac) ? "1" : "0"));
        if (hasLibrary)
        {
            RuntimeDependencies.Add(runtime);
            if (!isShipping)
                RuntimeDependencies.Add(library.Replace("{0}", "_live"));
            if (!isShipping && !isWindows)
                RuntimeDependencies.Add(runtime + ".0");
        }
        else
        {
            CppStandard = CppStandardVersion.Cpp20;
            PublicDefinitions.Add("TWOSHOT_API=TWOSHOTCAMERAS_API");
        }
    }

    void Stage(string folder)
    {
        if (Directory.Exists(Path.Combine(PluginDirectory, folder)))
            RuntimeDependencies.Add("$(PluginDir)/" + folder + "/*", StagedFileType.UFS);
    }
}
