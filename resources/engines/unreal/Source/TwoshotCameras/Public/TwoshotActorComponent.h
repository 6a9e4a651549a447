#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "TwoshotAssets.h"
#include "TwoshotModule.h"

#include "TwoshotActorComponent.generated.h"

/// Marks the player or a target. Put it at the feet, with its X the way that they face.
UCLASS(ClassGroup = Camera, meta = (BlueprintSpawnableComponent))
class TWOSHOTCAMERAS_API UTwoshotActorComponent : public USceneComponent {
    GENERATED_BODY()

public:
    /// With the name of one of its actors, it takes the place of all but Is Lockable and Bones.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    TObjectPtr<UTwoshotFightSetup> Setup;
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    FString SetupActor = TEXT("enemy");
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    double Height = 180;
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    double Radius = 35;
    /// The height of the point that a ring puts on screen.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    double FrameHeight = 130;
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    bool bIsLockable = true;
    /// How far away it can be locked from. 0 takes the preset's.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    double Reach = 0;
    /// At 2 it is picked over another that is up to twice as well placed.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    double AcquireWeight = 1;
    /// Frames the lock while this is the target.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    TObjectPtr<UTwoshotPreset> Preset;
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    double PresetPriority = 30;
    /// Bones or sockets of the owner's skeletal mesh: those that can be locked, and those that shots are anchored on.
    UPROPERTY(EditAnywhere, Category = "Twoshot")
    TArray<FName> LockPoints;
    UPROPERTY(EditAnywhere, Category = "Twoshot")
    TArray<FName> Bones;

    /// Those that are in play, in any world.
    static TArray<UTwoshotActorComponent*>& All();

    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;

    /// What it points to lasts until the next call. `Loaded` is its setup, or null.
    TwoshotActor Describe(const TwoshotLibrary* Library, const TwoshotSetup* Loaded);

private:
    void TakeFromSetup(const TwoshotSetup* Loaded, TwoshotActor& Actor);
    bool FollowBone(const char* Bone, const TwoshotActor& Actor, TwoshotLockPoint& Point) const;

    /// In UTF-8: the owner's, then the lock points' and the bones'.
    TArray<TArray<ANSICHAR>> Names;
    TArray<TwoshotLockPoint> Points;
    TArray<TwoshotLockPoint> SetupPoints;
    bool bHasComplained = false;
};
