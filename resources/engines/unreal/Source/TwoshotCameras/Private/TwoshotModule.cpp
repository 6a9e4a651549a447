#include "TwoshotModule.h"

#include "HAL/FileManager.h"
#include "HAL/PlatformProcess.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/FileHelper.h"

DEFINE_LOG_CATEGORY(LogTwoshot);
IMPLEMENT_MODULE(FTwoshotModule, TwoshotCameras)

void FTwoshotModule::StartupModule() {
    Folder = IPluginManager::Get().FindPlugin(TEXT("Twoshot"))->GetBaseDir();
    Runtime = TWOSHOT_FROM_SOURCE ? nullptr : Open(TEXT("twoshot"));
    Live = Runtime && TWOSHOT_LIVE_TUNE ? Open(TEXT("twoshot_live")) : nullptr;
}

void* FTwoshotModule::FindFunction(const TCHAR* Name) const {
    void* Found = FPlatformProcess::GetDllExport(Runtime, Name);
    return Found || !Live ? Found : FPlatformProcess::GetDllExport(Live, Name);
}

TArray<uint8> FTwoshotModule::ReadFile(const FString& Path) const {
    TArray<uint8> Bytes;
    if (!FFileHelper::LoadFileToArray(Bytes, *(Folder / Path))) {
        UE_LOG(LogTwoshot, Error, TEXT("%s cannot be read"), *(Folder / Path));
    }
    return Bytes;
}

TwoshotLibrary* FTwoshotModule::LoadAssets() const {
    TwoshotLibrary* Library = TWOSHOT(library_create)();
    TArray<FString> Names;
    FFileHelper::LoadFileToStringArray(Names, *(Folder / TEXT("assets/library.twoshot")));
    char Message[2048];
    for (const FString& Name : Names) {
        const TArray<uint8> Bytes = ReadFile(FString(TEXT("assets")) / Name);
        if (TWOSHOT(library_add)(Library, TCHAR_TO_UTF8(*Name), Bytes.GetData(), static_cast<size_t>(Bytes.Num()),
                                 Message, sizeof Message) != TWOSHOT_OK) {
            UE_LOG(LogTwoshot, Error, TEXT("%s"), UTF8_TO_TCHAR(Message));
        }
    }
    if (TWOSHOT(library_check)(Library, Message, sizeof Message) != TWOSHOT_OK) {
        UE_LOG(LogTwoshot, Error, TEXT("%s"), UTF8_TO_TCHAR(Message));
    }
    return Library;
}

TArray<FString> FTwoshotModule::ListFiles(const FString& Within, const FString& Ending) const {
    TArray<FString> Names;
    IFileManager::Get().FindFiles(Names, *(Folder / Within / (TEXT("*") + Ending)), true, false);
    return Names;
}

void* FTwoshotModule::Open(const FString& Name) const {
    const FString Path =
        Folder / TEXT("Libraries") / (PLATFORM_WINDOWS ? Name + TEXT(".dll") : TEXT("lib") + Name + TEXT(".so"));
    void* Handle = FPlatformProcess::GetDllHandle(*Path);
    if (!Handle) {
        UE_LOG(LogTwoshot, Error, TEXT("%s cannot be opened; see the plug-in's README.md"), *Path);
    }
    return Handle;
}
