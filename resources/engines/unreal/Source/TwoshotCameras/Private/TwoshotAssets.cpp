#include "TwoshotAssets.h"

#include "TwoshotModule.h"

TArray<FString> UTwoshotAsset::GetFiles() const {
    return FTwoshotModule::Get().ListFiles(GetFolder(), GetEnding());
}
