#include "TwoshotActorComponent.h"

#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/Actor.h"

#include <cstring>

TArray<UTwoshotActorComponent*>& UTwoshotActorComponent::All() {
    static TArray<UTwoshotActorComponent*> InPlay;
    return InPlay;
}

void UTwoshotActorComponent::BeginPlay() {
    Super::BeginPlay();
    const auto AddName = [this](const FString& Name) {
        const FTCHARToUTF8 Text(*Name);
        Names.Add(TArray<ANSICHAR>(reinterpret_cast<const ANSICHAR*>(Text.Get()), Text.Length() + 1));
    };
    Names.Reset();
    AddName(GetOwner()->GetName());
    for (int32 Index = 0; Index < LockPoints.Num() + Bones.Num(); ++Index) {
        AddName((Index < LockPoints.Num() ? LockPoints[Index] : Bones[Index - LockPoints.Num()]).ToString());
    }
    All().Add(this);
}

void UTwoshotActorComponent::EndPlay(EEndPlayReason::Type Reason) {
    All().Remove(this);
    Super::EndPlay(Reason);
}

TwoshotActor UTwoshotActorComponent::Describe(const TwoshotLibrary* Library, const TwoshotSetup* Loaded) {
    const FVector Feet = GetComponentLocation();
    const FVector Forward = GetForwardVector();
    TwoshotActor Actor = TWOSHOT(default_actor)();
    TWOSHOT(actor_from_engine)(TWOSHOT_ENGINE_UNREAL, &Feet.X, &Forward.X, &Actor);
    Actor.id = GetOwner()->GetUniqueID();
    Actor.name = Names[0].GetData();
    Actor.height = Height;
    Actor.radius = Radius;
    Actor.frame_height = FrameHeight;
    Actor.is_lockable = bIsLockable;
    Actor.reach = Reach;
    Actor.acquire_weight = AcquireWeight;
    Actor.preset_priority = PresetPriority;
    Actor.preset = Preset ? TWOSHOT(library_find)(Library, TCHAR_TO_UTF8(*Preset->File)) : nullptr;

    Points.Reset();
    const USkeletalMeshComponent* Mesh = GetOwner()->FindComponentByClass<USkeletalMeshComponent>();
    if (Mesh && Names.Num() == 1 + LockPoints.Num() + Bones.Num()) {
        for (int32 Index = 0; Index + 1 < Names.Num(); ++Index) {
            const FVector Place =
                Mesh->GetSocketLocation(Index < LockPoints.Num() ? LockPoints[Index] : Bones[Index - LockPoints.Num()]);
            TwoshotLockPoint Point = TWOSHOT(default_lock_point)();
            TWOSHOT(lock_point_from_engine)(TWOSHOT_ENGINE_UNREAL, &Actor, &Place.X, &Point);
            Point.name = Names[Index + 1].GetData();
            Points.Add(Point);
        }
        Actor.lock_point_count = static_cast<uint32>(LockPoints.Num());
        Actor.lock_points = Points.GetData();
        Actor.bone_count = static_cast<uint32>(Bones.Num());
        Actor.bones = Points.GetData() + LockPoints.Num();
    }
    if (Loaded) {
        TakeFromSetup(Loaded, Actor);
    }
    return Actor;
}

void UTwoshotActorComponent::TakeFromSetup(const TwoshotSetup* Loaded, TwoshotActor& Actor) {
    const FTCHARToUTF8 Encoded(*SetupActor);
    const char* Name = reinterpret_cast<const char*>(Encoded.Get());
    if (TWOSHOT(setup_get_actor)(Loaded, Name, &Actor) != TWOSHOT_OK) {
        if (!bHasComplained) {
            UE_LOG(LogTwoshot, Warning, TEXT("%s has no actor called %s"), *Setup->File, *SetupActor);
        }
        bHasComplained = true;
        return;
    }
    Actor.is_lockable = Actor.is_lockable && bIsLockable;
    // A shot's role finds them by it.
    for (uint32 Index = 0; const char* Known = TWOSHOT(setup_get_actor_name)(Loaded, Index); ++Index) {
        Actor.name = std::strcmp(Known, Name) == 0 ? Known : Actor.name;
    }
    TwoshotLockPoint FramePoint = TWOSHOT(default_lock_point)();
    if (FollowBone(TWOSHOT(setup_get_bone)(Loaded, Name, 0), Actor, FramePoint)) {
        Actor.frame_height = FramePoint.offset[2];
    }
    SetupPoints.Reset();
    for (uint32 Index = 0; Index < Actor.lock_point_count; ++Index) {
        TwoshotLockPoint Point = Actor.lock_points[Index];
        FollowBone(TWOSHOT(setup_get_bone)(Loaded, Name, Index + 1), Actor, Point);
        SetupPoints.Add(Point);
    }
    Actor.lock_points = SetupPoints.GetData();
}

bool UTwoshotActorComponent::FollowBone(const char* Bone, const TwoshotActor& Actor, TwoshotLockPoint& Point) const {
    const USkeletalMeshComponent* Mesh = Bone ? GetOwner()->FindComponentByClass<USkeletalMeshComponent>() : nullptr;
    const FName Socket(UTF8_TO_TCHAR(Bone ? Bone : ""));
    if (!Mesh || !Mesh->DoesSocketExist(Socket)) {
        return false;
    }
    const FVector Place = Mesh->GetSocketLocation(Socket);
    return TWOSHOT(lock_point_from_engine)(TWOSHOT_ENGINE_UNREAL, &Actor, &Place.X, &Point) == TWOSHOT_OK;
}
