#pragma once

#include "CoreMinimal.h"
#include "Modules/ModuleManager.h"
#include "twoshot_live.h"

DECLARE_LOG_CATEGORY_EXTERN(LogTwoshot, Log, All);

/// Any function of twoshot.h, without its prefix: TWOSHOT(camera_let_go)(Camera).
#if TWOSHOT_FROM_SOURCE
#define TWOSHOT(Function) twoshot_##Function
#else
#define TWOSHOT(Function)                                                                                              \
    ([] {                                                                                                              \
        static const auto Found = reinterpret_cast<decltype(&twoshot_##Function)>(                                     \
            FTwoshotModule::Get().FindFunction(UTF8_TO_TCHAR("twoshot_" #Function)));                                  \
        return Found;                                                                                                  \
    }())
#endif

/// Opens the runtime, which may come from another compiler than the game.
class TWOSHOTCAMERAS_API FTwoshotModule : public IModuleInterface {
public:
    static FTwoshotModule& Get() { return FModuleManager::LoadModuleChecked<FTwoshotModule>("TwoshotCameras"); }

    void StartupModule() override;

    bool HasRuntime() const { return TWOSHOT_FROM_SOURCE || Runtime; }
    bool HasLiveTune() const { return TWOSHOT_FROM_SOURCE || Live; }
    void* FindFunction(const TCHAR* Name) const;

    /// A path within the plug-in. It is empty, and logged, if it cannot be read.
    TArray<uint8> ReadFile(const FString& Path) const;
    /// Every exported asset, as it is on disk now. The caller destroys it.
    TwoshotLibrary* LoadAssets() const;
    /// The files of a folder of the plug-in whose names have an ending.
    TArray<FString> ListFiles(const FString& Within, const FString& Ending) const;

private:
    void* Open(const FString& Name) const;

    FString Folder;
    void* Runtime = nullptr;
    void* Live = nullptr;
};
