#include "TwoshotCameraModifier.h"

#include "Camera/PlayerCameraManager.h"
#include "Components/MeshComponent.h"
#include "CoreGlobals.h"
#include "Engine/HitResult.h"
#include "Engine/LocalPlayer.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/WorldSettings.h"
#include "TwoshotActorComponent.h"

namespace {

void LogIfRefused(TwoshotStatus Status, const TCHAR* Call) {
    if (Status != TWOSHOT_OK) {
        const char* Why = TWOSHOT(status_text)(Status);
        UE_LOG(LogTwoshot, Warning, TEXT("%s: %s"), Call, UTF8_TO_TCHAR(Why));
    }
}

FString FileOf(const UTwoshotAsset* Asset) {
    return Asset ? Asset->File : FString();
}

} // namespace

UTwoshotCameraModifier* UTwoshotCameraModifier::AddTwoshot(APlayerController* Player, const UTwoshotRig* Rig,
                                                           const UTwoshotPreset* Preset) {
    if (!Player || !Player->PlayerCameraManager || !FTwoshotModule::Get().HasRuntime()) {
        return nullptr;
    }
    auto* Modifier = Cast<UTwoshotCameraModifier>(Player->PlayerCameraManager->AddNewCameraModifier(StaticClass()));
    if (Modifier) {
        Modifier->SetRig(Rig);
        Modifier->SetPreset(Preset);
    }
    return Modifier;
}

void UTwoshotCameraModifier::SetRig(const UTwoshotRig* Rig) {
    LogIfRefused(TWOSHOT(camera_set_rig)(Camera, Find(Rig)), TEXT("SetRig"));
}

void UTwoshotCameraModifier::SetPreset(const UTwoshotPreset* Preset) {
    LogIfRefused(TWOSHOT(camera_set_preset)(Camera, Find(Preset)), TEXT("SetPreset"));
}

void UTwoshotCameraModifier::UseSetup(const UTwoshotFightSetup* Setup) {
    LogIfRefused(TWOSHOT(camera_use_setup)(Camera, Load(Setup)), TEXT("UseSetup"));
}

void UTwoshotCameraModifier::PushPreset(const UTwoshotPreset* Preset, double Rung) {
    LogIfRefused(TWOSHOT(camera_push_preset)(Camera, TCHAR_TO_UTF8(*FileOf(Preset)), Find(Preset), Rung),
                 TEXT("PushPreset"));
}

void UTwoshotCameraModifier::PopPreset(const UTwoshotPreset* Preset) {
    LogIfRefused(TWOSHOT(camera_pop_preset)(Camera, TCHAR_TO_UTF8(*FileOf(Preset))), TEXT("PopPreset"));
}

void UTwoshotCameraModifier::ToggleLock() {
    LogIfRefused(TWOSHOT(camera_toggle_lock)(Camera), TEXT("ToggleLock"));
}

void UTwoshotCameraModifier::LockOn(AActor* Target) {
    LogIfRefused(TWOSHOT(camera_lock_on)(Camera, Target ? Target->GetUniqueID() : 0), TEXT("LockOn"));
}

void UTwoshotCameraModifier::CycleTarget(bool bToTheRight) {
    LogIfRefused(TWOSHOT(camera_cycle_target)(Camera, bToTheRight ? TWOSHOT_RIGHT : TWOSHOT_LEFT), TEXT("CycleTarget"));
}

void UTwoshotCameraModifier::LetGo() {
    LogIfRefused(TWOSHOT(camera_let_go)(Camera), TEXT("LetGo"));
}

void UTwoshotCameraModifier::FrameTogether(AActor* Other, const UTwoshotPreset* Preset) {
    LogIfRefused(TWOSHOT(camera_frame_together)(Camera, Other ? Other->GetUniqueID() : 0, Find(Preset)),
                 TEXT("FrameTogether"));
}

void UTwoshotCameraModifier::AddTag(const FString& Tag) {
    LogIfRefused(TWOSHOT(camera_add_tag)(Camera, TCHAR_TO_UTF8(*Tag)), TEXT("AddTag"));
}

void UTwoshotCameraModifier::RemoveTag(const FString& Tag) {
    LogIfRefused(TWOSHOT(camera_remove_tag)(Camera, TCHAR_TO_UTF8(*Tag)), TEXT("RemoveTag"));
}

void UTwoshotCameraModifier::SwapShoulder() {
    LogIfRefused(TWOSHOT(camera_swap_shoulder)(Camera), TEXT("SwapShoulder"));
}

void UTwoshotCameraModifier::AddTrauma(double Trauma) {
    LogIfRefused(TWOSHOT(camera_add_trauma)(Camera, Trauma), TEXT("AddTrauma"));
}

void UTwoshotCameraModifier::Teleport(double Turn) {
    LogIfRefused(TWOSHOT(camera_teleport)(Camera, Turn), TEXT("Teleport"));
}

double UTwoshotCameraModifier::GetPlayerFade() const {
    return TWOSHOT(camera_get_player_fade)(Camera);
}

double UTwoshotCameraModifier::GetLetterbox() const {
    return TWOSHOT(camera_get_letterbox)(Camera);
}

double UTwoshotCameraModifier::GetScreenFade() const {
    return TWOSHOT(camera_get_screen_fade)(Camera);
}

void UTwoshotCameraModifier::SkipShots() {
    LogIfRefused(TWOSHOT(camera_skip_shot)(Camera, 0), TEXT("SkipShots"));
}

void UTwoshotCameraModifier::EndShots() {
    LogIfRefused(TWOSHOT(camera_end_shots)(Camera), TEXT("EndShots"));
}

void UTwoshotCameraModifier::PlayShot(const UTwoshotShot* Shot, AActor* Target) {
    FindPlayer();
    const uint64_t Player = Followed.IsValid() ? Followed->GetUniqueID() : 0;
    TwoshotRole Role = TWOSHOT(default_role)();
    Role.name = "target";
    Role.actor = Target ? Target->GetUniqueID() : 0;
    TwoshotShotOptions Options = TWOSHOT(shot_options_of)(Find(Shot));
    Options.roles = &Role;
    Options.role_count = Target ? 1 : 0;
    Options.reference_actor = &Player;
    Options.follows_actor = 0;
    LogIfRefused(TWOSHOT(camera_play_shot)(Camera, Find(Shot), &Options, nullptr), TEXT("PlayShot"));
}

void UTwoshotCameraModifier::SetVolume(int32 Id, FVector Center, FVector Size, double Yaw, const UTwoshotPreset* Preset,
                                       const UTwoshotRig* View) {
    TwoshotVolume Volume = TWOSHOT(default_volume)();
    TWOSHOT(point_from_engine)(TWOSHOT_ENGINE_UNREAL, &Center.X, Volume.center);
    TWOSHOT(point_from_engine)(TWOSHOT_ENGINE_UNREAL, &Size.X, Volume.box_size);
    Volume.id = static_cast<uint32>(Id);
    Volume.yaw = Yaw;
    Volume.preset = Find(Preset);
    Volume.view = Find(View);
    LogIfRefused(TWOSHOT(camera_set_volume)(Camera, &Volume), TEXT("SetVolume"));
}

void UTwoshotCameraModifier::RemoveVolume(int32 Id) {
    LogIfRefused(TWOSHOT(camera_remove_volume)(Camera, static_cast<uint32>(Id)), TEXT("RemoveVolume"));
}

void UTwoshotCameraModifier::StartLiveTune([[maybe_unused]] int32 Port) {
#if TWOSHOT_LIVE_TUNE
    if (!Live && FTwoshotModule::Get().HasLiveTune()) {
        Live = TWOSHOT(live_create)(Library, Port);
    }
#endif
}

void UTwoshotCameraModifier::PlayTrace(const FString& Name) {
    const TArray<uint8> Bytes = FTwoshotModule::Get().ReadFile(FString(TEXT("traces")) / Name);
    char Message[2048];
    TWOSHOT(trace_destroy)(Trace);
    TwoshotTraceReport Report = TWOSHOT(default_trace_report)();
    if (TWOSHOT(trace_load)(Bytes.GetData(), static_cast<size_t>(Bytes.Num()), TCHAR_TO_UTF8(*Name), &Trace, Message,
                            sizeof Message) != TWOSHOT_OK) {
        UE_LOG(LogTwoshot, Error, TEXT("%s"), UTF8_TO_TCHAR(Message));
    } else if (TWOSHOT(trace_get_report)(Trace, &Report) == TWOSHOT_OK && Report.needs_level) {
        TWOSHOT(trace_set_sweep)(Trace, &Sweep, this);
    }
}

AActor* UTwoshotCameraModifier::GetTarget() const {
    const bool bIsLocked = Frame.phase == TWOSHOT_LOCKING_ON || Frame.phase == TWOSHOT_LOCKED;
    for (const UTwoshotActorComponent* Actor : UTwoshotActorComponent::All()) {
        if (bIsLocked && Actor->GetOwner()->GetUniqueID() == Frame.target) {
            return Actor->GetOwner();
        }
    }
    return nullptr;
}

FString UTwoshotCameraModifier::GetReadout() const {
    char Text[4096];
    TWOSHOT(camera_get_readout)(Camera, Text, sizeof Text);
    return UTF8_TO_TCHAR(Text);
}

bool UTwoshotCameraModifier::GetTargetMarker(FVector2D& Spot, double& Opacity) const {
    TwoshotMarker Marker = TWOSHOT(default_marker)();
    for (uint32 Index = 0; TWOSHOT(camera_get_marker)(Camera, Index, &Marker) == TWOSHOT_OK; ++Index) {
        if (Marker.is_target && Marker.is_ahead && Marker.actor == Frame.target) {
            Spot.X = Marker.spot[0];
            Spot.Y = Marker.spot[1];
            Opacity = Marker.opacity;
            return true;
        }
    }
    return false;
}

bool UTwoshotCameraModifier::GetFacing(double& Yaw) const {
    Yaw = Frame.facing_yaw;
    return Frame.facing == TWOSHOT_FACE_AIM || Frame.facing == TWOSHOT_FACE_TARGET;
}

const TwoshotAsset* UTwoshotCameraModifier::Find(const FString& Name) const {
    const TwoshotAsset* Asset = TWOSHOT(library_find)(Library, TCHAR_TO_UTF8(*Name));
    if (!Asset && !Name.IsEmpty()) {
        UE_LOG(LogTwoshot, Error, TEXT("There is no asset called %s. Export it again."), *Name);
    }
    return Asset;
}

void UTwoshotCameraModifier::AddedToCamera(APlayerCameraManager* Manager) {
    Super::AddedToCamera(Manager);
    if (!Camera && FTwoshotModule::Get().HasRuntime()) {
        Library = FTwoshotModule::Get().LoadAssets();
        Camera = TWOSHOT(camera_create)();
        TracesCamera = TWOSHOT(camera_create)();
        Input = TWOSHOT(default_input)();
        Frame = TWOSHOT(default_frame)();
    }
}

bool UTwoshotCameraModifier::ModifyCamera(float /*DeltaTime*/, FMinimalViewInfo& InOutPOV) {
    if (bPendingDisable) {
        DisableModifier(true);
        return false;
    }
    // During a blend between view targets, Unreal asks twice in a frame: once for the view of each.
    if (Camera && SteppedOn != GFrameCounter) {
        SteppedOn = GFrameCounter;
        bHasAFrame = Trace ? Replay() : Play();
    }
    const bool bIsIncoming = &InOutPOV == &CameraOwner->PendingViewTarget.POV;
    const AActor* Subject = bIsIncoming ? CameraOwner->PendingViewTarget.Target : CameraOwner->ViewTarget.Target;
    if (bHasAFrame && (Trace || Subject == Followed.Get())) {
        Show(Frame, InOutPOV);
        if (Frame.cut) {
            CameraOwner->SetGameCameraCutThisFrame();
        }
    } else if (Subject && Subject == FormerlyFollowed.Get()) {
        Show(FormerFrame, InOutPOV);
    }
    return false;
}

void UTwoshotCameraModifier::DisableModifier(bool bImmediate) {
    FadePlayer(0);
    Super::DisableModifier(bImmediate);
}

void UTwoshotCameraModifier::BeginDestroy() {
#if TWOSHOT_LIVE_TUNE
    if (Live) {
        TWOSHOT(live_destroy)(Live);
    }
#endif
    if (Camera) {
        TWOSHOT(trace_destroy)(Trace);
        TWOSHOT(camera_destroy)(TracesCamera);
        TWOSHOT(camera_destroy)(Camera);
        for (const auto& Named : Setups) {
            TWOSHOT(setup_destroy)(Named.Value);
        }
        TWOSHOT(library_destroy)(Library);
    }
    Super::BeginDestroy();
}

void UTwoshotCameraModifier::FindPlayer() {
    // A view of an enemy does not make them the player, but a controller with no such pawn may watch anyone.
    AActor* Pawn = CameraOwner->GetOwningPlayerController()->GetPawn();
    AActor* Latest = Pawn && Pawn->FindComponentByClass<UTwoshotActorComponent>() ? Pawn : GetViewTarget();
    if (Latest && Latest != Followed.Get() && Latest->FindComponentByClass<UTwoshotActorComponent>()) {
        FadePlayer(0);
        Faded = 0;
        FormerlyFollowed = bHasAFrame ? Followed.Get() : nullptr;
        FormerFrame = Frame;
        Followed = Latest;
    }
}

void UTwoshotCameraModifier::FadePlayer(double Amount) {
    if (Amount == Faded || !Followed.IsValid()) {
        return;
    }
    TArray<UMeshComponent*> Meshes;
    Followed->GetComponents(Meshes);
    for (UMeshComponent* Mesh : Meshes) {
        Mesh->SetScalarParameterValueOnMaterials(TEXT("TwoshotFade"), static_cast<float>(Amount));
    }
    APlayerController* Controller = CameraOwner->GetOwningPlayerController();
    if (Amount >= 1) {
        Controller->HiddenActors.Add(Followed.Get());
    } else if (Faded >= 1) {
        Controller->HiddenActors.Remove(Followed.Get());
    }
    Faded = Amount;
}

const TwoshotSetup* UTwoshotCameraModifier::Load(const UTwoshotFightSetup* Setup) {
    if (!Setup) {
        return nullptr;
    }
    if (!Setups.Contains(Setup->File)) {
        const TArray<uint8> Bytes = FTwoshotModule::Get().ReadFile(FString(TEXT("setups")) / Setup->File);
        char Message[2048];
        TwoshotSetup* Loaded = nullptr;
        if (TWOSHOT(setup_load)(Library, Bytes.GetData(), static_cast<size_t>(Bytes.Num()), TCHAR_TO_UTF8(*Setup->File),
                                &Loaded, Message, sizeof Message) != TWOSHOT_OK) {
            UE_LOG(LogTwoshot, Error, TEXT("%s"), UTF8_TO_TCHAR(Message));
        }
        Setups.Add(Setup->File, Loaded);
    }
    return Setups[Setup->File];
}

bool UTwoshotCameraModifier::Play() {
    FindPlayer();
    TwoshotActor Player = {};
    Others.Reset();
    WithoutTheActors = FCollisionQueryParams();
    for (UTwoshotActorComponent* Actor : UTwoshotActorComponent::All()) {
        if (Actor->GetWorld() != GetWorld()) {
            continue;
        }
        const TwoshotActor Described = Actor->Describe(Library, Load(Actor->Setup));
        if (Actor->GetOwner() == Followed.Get()) {
            Player = Described;
            Input.player = &Player;
        } else {
            Others.Add(Described);
        }
        // Nor do their weapons stop the camera.
        TArray<AActor*> Carried;
        Actor->GetOwner()->GetAttachedActors(Carried, true, true);
        WithoutTheActors.AddIgnoredActor(Actor->GetOwner());
        WithoutTheActors.AddIgnoredActors(Carried);
    }
    if (!Input.player) {
        return false;
    }
    Input.aspect = GetAspect();
    Input.others = Others.GetData();
    Input.other_count = static_cast<uint32>(Others.Num());
    Input.look_right = Look.X;
    Input.look_up = Look.Y;
    const AWorldSettings* Settings = GetWorld()->GetWorldSettings();
    const double Scale = TWOSHOT(time_scale_from_engine)(Settings->GetEffectiveTimeDilation(), TimeScale,
                                                         bHasAFrame ? Frame.time_scale : 1);
    const bool bIsPaused = Scale == TWOSHOT_UNSET || GetWorld()->IsPaused();
    Input.time_scale = bIsPaused ? TimeScale : Scale;
    Input.zoom = Zoom;
    Input.pan_right = Pan.X;
    Input.pan_up = Pan.Y;
    Input.lens_offset = LensOffset;
    Input.motion_scale = MotionScale;
    Input.sweep = &Sweep;
    Input.sweep_context = this;

    // The world does not catch up after a long frame, so neither does the camera.
    const double Seconds =
        bIsPaused ? 0 : FMath::Min(GetWorld()->DeltaRealTimeSeconds, Settings->MaxUndilatedFrameTime);
    const bool bHasStepped = TWOSHOT(camera_step)(Camera, &Input, Seconds, &Frame) == TWOSHOT_OK;
    // A step that leaves an actor out succeeds, and says so. Once is enough.
    const char* Error = TWOSHOT(camera_get_error)(Camera);
    if (*Error && !bHadAnError) {
        UE_LOG(LogTwoshot, Warning, TEXT("%s"), UTF8_TO_TCHAR(Error));
    }
    bHadAnError = *Error != 0;
#if TWOSHOT_LIVE_TUNE
    if (bHasStepped && Live) {
        TWOSHOT(live_update)(Live, Camera, &Input, Seconds, &Frame);
    }
#endif
    Input.player = nullptr;
    if (bHasStepped) {
        const bool bShowsPlayer = bFadesPlayer && GetViewTarget() == Followed.Get();
        FadePlayer(!bShowsPlayer ? 0 : HidesPlayer() ? 1 : GetPlayerFade());
        Announce();
    }
    return bHasStepped;
}

/// Of this player's share of the screen.
double UTwoshotCameraModifier::GetAspect() const {
    const APlayerController* Controller = CameraOwner->GetOwningPlayerController();
    const ULocalPlayer* Local = Controller->GetLocalPlayer();
    int32 Width = 0;
    int32 Height = 0;
    Controller->GetViewportSize(Width, Height);
    return Local && Width * Local->Size.X > 0 && Height * Local->Size.Y > 0
               ? Width * Local->Size.X / (Height * Local->Size.Y)
               : Input.aspect;
}

void UTwoshotCameraModifier::Announce() {
    TwoshotEvent Change = TWOSHOT(default_event)();
    for (uint32 Index = 0; TWOSHOT(camera_get_event)(Camera, Index, &Change) == TWOSHOT_OK; ++Index) {
        OnLockChanged.Broadcast(Change.kind, UTF8_TO_TCHAR(Change.hook), UTF8_TO_TCHAR(Change.cue));
    }
    TwoshotShotEvent Passed = TWOSHOT(default_shot_event)();
    for (uint32 Index = 0; TWOSHOT(camera_get_shot_event)(Camera, Index, &Passed) == TWOSHOT_OK; ++Index) {
        if (Passed.kind == TWOSHOT_SHOT_EVENT_MARKER) {
            OnShotMarker.Broadcast(UTF8_TO_TCHAR(Passed.name), Passed.was_skipped != 0);
        }
    }
    if (Frame.cut) {
        OnCut.Broadcast();
    }
}

bool UTwoshotCameraModifier::Replay() {
    // What the engine made of the step before. Before the first there is none, and this is refused.
    const FMinimalViewInfo& Shown = CameraOwner->GetCameraCacheView();
    Frame.position[0] = Shown.Location.X;
    Frame.position[1] = Shown.Location.Y;
    Frame.position[2] = Shown.Location.Z;
    Frame.pitch = Shown.Rotation.Pitch;
    Frame.yaw = Shown.Rotation.Yaw;
    Frame.roll = Shown.Rotation.Roll;
    Frame.field_of_view = Shown.FOV;
    TWOSHOT(trace_compare)(Trace, &Frame);

    double Seconds = 0;
    TwoshotInput Traced = TWOSHOT(default_input)();
    if (TWOSHOT(trace_next)(Trace, TracesCamera, &Traced, &Seconds)) {
        return TWOSHOT(camera_step)(TracesCamera, &Traced, Seconds, &Frame) == TWOSHOT_OK;
    }
    TwoshotTraceReport Report = TWOSHOT(default_trace_report)();
    TWOSHOT(trace_get_report)(Trace, &Report);
    UE_LOG(LogTwoshot, Display, TEXT("%u of %u steps, off by at most %g cm, %g degrees and %g degrees of lens"),
           Report.compared_count, Report.step_count, Report.worst_distance, Report.worst_angle, Report.worst_lens);
    TWOSHOT(trace_destroy)(Trace);
    Trace = nullptr;
    return false;
}

void UTwoshotCameraModifier::Show(const TwoshotFrame& Shown, FMinimalViewInfo& View) const {
    View.Location = FVector(Shown.position[0], Shown.position[1], Shown.position[2]);
    View.Rotation = FRotator(Shown.pitch, Shown.yaw, Shown.roll);
    View.FOV = static_cast<float>(Shown.field_of_view);
    // With the screen's own shape, a game that keeps the vertical angle arrives at the same horizontal one.
    View.AspectRatio = static_cast<float>(GetAspect());
    View.PerspectiveNearClipPlane = static_cast<float>(Shown.near_plane);
    if (Shown.aperture > 0) {
        FPostProcessSettings& Effects = View.PostProcessSettings;
        View.PostProcessBlendWeight = 1;
        Effects.bOverride_DepthOfFieldFocalDistance = true;
        Effects.bOverride_DepthOfFieldFstop = true;
        Effects.bOverride_DepthOfFieldSensorWidth = true;
        Effects.DepthOfFieldFocalDistance = static_cast<float>(Shown.focus_distance);
        Effects.DepthOfFieldFstop = static_cast<float>(Shown.aperture);
        Effects.DepthOfFieldSensorWidth = 36;
    }
}

double UTwoshotCameraModifier::Sweep(void* Context, const double* From, const double* To, double Radius,
                                     double* Normal) {
    const auto* Modifier = static_cast<const UTwoshotCameraModifier*>(Context);
    FHitResult Hit;
    if (!Modifier->GetWorld()->SweepSingleByChannel(
            Hit, FVector(From[0], From[1], From[2]), FVector(To[0], To[1], To[2]), FQuat::Identity, ECC_Camera,
            FCollisionShape::MakeSphere(static_cast<float>(Radius)), Modifier->WithoutTheActors)) {
        return 1;
    }
    Normal[0] = Hit.Normal.X;
    Normal[1] = Hit.Normal.Y;
    Normal[2] = Hit.Normal.Z;
    return Hit.bStartPenetrating ? 0 : Hit.Time;
}
