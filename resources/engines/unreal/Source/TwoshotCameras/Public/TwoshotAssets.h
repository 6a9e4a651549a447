#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "TwoshotAssets.generated.h"

/// Stands for one of the plug-in's files. The script make_assets.py makes one for each.
UCLASS(Abstract, BlueprintType)
class TWOSHOTCAMERAS_API UTwoshotAsset : public UDataAsset {
    GENERATED_BODY()

public:
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Twoshot", meta = (GetOptions = "GetFiles"))
    FString File;

    /// Those of this kind.
    UFUNCTION()
    TArray<FString> GetFiles() const;

protected:
    virtual const TCHAR* GetFolder() const { return TEXT("assets"); }
    virtual const TCHAR* GetEnding() const { return TEXT(".json"); }
};

UCLASS(BlueprintType)
class TWOSHOTCAMERAS_API UTwoshotPreset : public UTwoshotAsset {
    GENERATED_BODY()

protected:
    const TCHAR* GetEnding() const override { return TEXT(".lockon.json"); }
};

UCLASS(BlueprintType)
class TWOSHOTCAMERAS_API UTwoshotRig : public UTwoshotAsset {
    GENERATED_BODY()

protected:
    const TCHAR* GetEnding() const override { return TEXT(".rig.json"); }
};

UCLASS(BlueprintType)
class TWOSHOTCAMERAS_API UTwoshotShot : public UTwoshotAsset {
    GENERATED_BODY()

protected:
    const TCHAR* GetEnding() const override { return TEXT(".shot.json"); }
};

/// A fight's rig, preset and volumes, and what each of its actors is.
UCLASS(BlueprintType)
class TWOSHOTCAMERAS_API UTwoshotFightSetup : public UTwoshotAsset {
    GENERATED_BODY()

protected:
    const TCHAR* GetFolder() const override { return TEXT("setups"); }
    const TCHAR* GetEnding() const override { return TEXT(".twoshot"); }
};

UCLASS()
class TWOSHOTCAMERAS_API UTwoshotAssetConversions : public UBlueprintFunctionLibrary {
    GENERATED_BODY()

public:
    /// Lets an asset be wired to any pin that takes a file name.
    UFUNCTION(BlueprintPure, Category = "Twoshot",
              meta = (DisplayName = "To File Name (Twoshot Asset)", CompactNodeTitle = "->", BlueprintAutocast))
    static FString Conv_TwoshotAssetToString(const UTwoshotAsset* Asset) { return Asset ? Asset->File : FString(); }
};
