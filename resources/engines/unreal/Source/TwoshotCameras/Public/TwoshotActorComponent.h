#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "TwoshotModule.h"

#include "TwoshotActorComponent.generated.h"

/// Marks the player or a target. Put it at the feet, with its X the way that they face.
UCLASS(ClassGroup = Camera, meta = (BlueprintSpawnableComponent))
class TWOSHOTCAMERAS_API UTwoshotActorComponent : public USceneComponent {
    GENERATED_BODY()

public:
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
    /// The file name of a preset that frames the lock while this is the target.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Twoshot")
    FString Preset;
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

    /// What it points to lasts until the next call.
    TwoshotActor Describe(const TwoshotLibrary* Library);

private:
    /// In UTF-8: the owner's, then the lock points' and the bones'.
    TArray<TArray<ANSICHAR>> Names;
    TArray<TwoshotLockPoint> Points;
};
