#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"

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
