#pragma once

#include "CoreMinimal.h"
#include "Camera/CameraModifier.h"
#include "CollisionQueryParams.h"
#include "TwoshotAssets.h"
#include "TwoshotModule.h"

#include "TwoshotCameraModifier.generated.h"

class APlayerController;

/// The kind is TWOSHOT_EVENT_. The hook and the cue are the names that the preset gives the moment.
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(FTwoshotLockChanged, int32, Kind, const FString&, Hook, const FString&,
                                               Cue);

/// After a skip, open the gate but play no sound.
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FTwoshotShotMarker, const FString&, MarkerName, bool, bWasSkipped);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FTwoshotCut);

/// Gives a player's camera to Twoshot. The player's pawn needs a Twoshot Actor component.
UCLASS(BlueprintType)
class TWOSHOTCAMERAS_API UTwoshotCameraModifier : public UCameraModifier {
    GENERATED_BODY()

public:
    /// The player's steering in degrees a second: X turns right and Y looks up.
    UPROPERTY(BlueprintReadWrite, Category = "Twoshot")
    FVector2D Look = FVector2D::ZeroVector;
    /// The game's own hit-stop, leaving out what shots ask for.
    UPROPERTY(BlueprintReadWrite, Category = "Twoshot")
    double TimeScale = 1;
    /// From -1 to 1.
    UPROPERTY(BlueprintReadWrite, Category = "Twoshot")
    double Zoom = 0;
    UPROPERTY(BlueprintReadWrite, Category = "Twoshot")
    FVector2D Pan = FVector2D::ZeroVector;
    /// The player's options: degrees on the lens, and from 0 to 1 on every effect.
    UPROPERTY(BlueprintReadWrite, Category = "Twoshot")
    double LensOffset = 0;
    UPROPERTY(BlueprintReadWrite, Category = "Twoshot")
    double MotionScale = 1;
    /// Sets TwoshotFade, from 0 to 1, in the player's materials, and hides them from this camera when it reaches 1.
    UPROPERTY(BlueprintReadWrite, Category = "Twoshot")
    bool bFadesPlayer = true;

    UPROPERTY(BlueprintAssignable, Category = "Twoshot")
    FTwoshotLockChanged OnLockChanged;
    UPROPERTY(BlueprintAssignable, Category = "Twoshot")
    FTwoshotShotMarker OnShotMarker;
    UPROPERTY(BlueprintAssignable, Category = "Twoshot")
    FTwoshotCut OnCut;

    /// Gives none if the runtime could not be opened.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    static UTwoshotCameraModifier* AddTwoshot(APlayerController* Player, const UTwoshotRig* Rig,
                                              const UTwoshotPreset* Preset);

    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void SetRig(const UTwoshotRig* Rig);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void SetPreset(const UTwoshotPreset* Preset);
    /// The rig and the preset that it names, and its volumes in place of the last one's.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void UseSetup(const UTwoshotFightSetup* Setup);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void PushPreset(const UTwoshotPreset* Preset, double Rung = 40);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void PopPreset(const UTwoshotPreset* Preset);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void ToggleLock();
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void LockOn(AActor* Target);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void CycleTarget(bool bToTheRight);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void LetGo();
    /// Holds the player and another in the picture with no lock, as for a conversation. The preset may be none.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void FrameTogether(AActor* Other, const UTwoshotPreset* Preset);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void AddTag(const FString& Tag);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void RemoveTag(const FString& Tag);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void SwapShoulder();
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void AddTrauma(double Trauma);
    /// Cuts to rest at the player's new place, with the heading turned right by so many degrees.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void Teleport(double Turn = 0);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void EndShots();
    /// Cuts out of every shot, and still reports their markers.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void SkipShots();
    /// Plays from where the player stands, clear of walls. With no target, it is whoever is locked.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void PlayShot(const UTwoshotShot* Shot, AActor* Target);
    /// An upright box that requests a preset, a rig's view or both while the player is in it. The same id moves it.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void SetVolume(int32 Id, FVector Center, FVector Size, double Yaw, const UTwoshotPreset* Preset,
                   const UTwoshotRig* View);
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void RemoveVolume(int32 Id);
    /// Lets the Twoshot editor tune the running game. It does nothing in a shipping build.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void StartLiveTune(int32 Port = 27820);
    /// Plays a file of the traces folder in place of the game, and logs how well the camera agreed.
    UFUNCTION(BlueprintCallable, Category = "Twoshot")
    void PlayTrace(const FString& Name);

    UFUNCTION(BlueprintPure, Category = "Twoshot")
    AActor* GetTarget() const;
    /// For the control rotation: without lag or shake, and beneath any shot.
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    FRotator GetAim() const { return FRotator(Frame.aim_pitch, Frame.aim_yaw, 0); }
    /// How fast shots ask the world to run.
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    double GetShotsTimeScale() const { return Frame.time_scale; }
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    FString GetReadout() const;
    /// False with no marker on the target. The spot runs from -0.5 to 0.5, with X right and Y up.
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    bool GetTargetMarker(FVector2D& Spot, double& Opacity) const;
    /// False unless the preset asks the character to face the aim or the target.
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    bool GetFacing(double& Yaw) const;
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    bool HidesPlayer() const { return Frame.hides_player != 0; }
    /// From 0 to 1: how far to fade the player out while they fill the picture or hide the target.
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    double GetPlayerFade() const;
    /// The height of each black bar that a shot asks for, as a fraction of the picture's.
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    double GetLetterbox() const;
    /// From 0 to 1: how far a shot asks to fade the picture to black.
    UFUNCTION(BlueprintPure, Category = "Twoshot")
    double GetScreenFade() const;

    /// For the rest of twoshot.h.
    TwoshotCamera* GetCamera() const { return Camera; }
    const TwoshotFrame& GetFrame() const { return Frame; }
    /// For the members that have no property here. They are kept from step to step.
    TwoshotInput& GetInput() { return Input; }
    const TwoshotAsset* Find(const FString& Name) const;
    const TwoshotAsset* Find(const UTwoshotAsset* Asset) const { return Asset ? Find(Asset->File) : nullptr; }

    void AddedToCamera(APlayerCameraManager* Manager) override;
    bool ModifyCamera(float DeltaTime, FMinimalViewInfo& InOutPOV) override;
    void DisableModifier(bool bImmediate = false) override;
    void BeginDestroy() override;

private:
    bool Play();
    bool Replay();
    double GetAspect() const;
    void Announce();
    void FindPlayer();
    void FadePlayer(double Amount);
    const TwoshotSetup* Load(const UTwoshotFightSetup* Setup);
    void Show(const TwoshotFrame& Shown, FMinimalViewInfo& View) const;
    static double Sweep(void* Context, const double* From, const double* To, double Radius, double* Normal);

    TwoshotLibrary* Library = nullptr;
    TwoshotCamera* Camera = nullptr;
    TwoshotLive* Live = nullptr;
    TwoshotTrace* Trace = nullptr;
    TwoshotCamera* TracesCamera = nullptr;
    TwoshotInput Input = {};
    TwoshotFrame Frame = {};
    /// The player stays the same while the view is of something else, such as a cinematic's camera.
    TWeakObjectPtr<AActor> Followed;
    /// The player before, whose last frame a blend of view targets leaves from.
    TWeakObjectPtr<AActor> FormerlyFollowed;
    TwoshotFrame FormerFrame = {};
    double Faded = 0;
    /// By file. One that could not be loaded is null.
    TMap<FString, TwoshotSetup*> Setups;
    uint64 SteppedOn = 0;
    bool bHasAFrame = false;
    bool bHadAnError = false;
    TArray<TwoshotActor> Others;
    FCollisionQueryParams WithoutTheActors;
};
