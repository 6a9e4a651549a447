#pragma once

#include <cstdint>

#define UCLASS(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()                                                                                               \
public:                                                                                                                \
    using Super = Self;                                                                                                \
    static UClass* StaticClass();
#define TWOSHOTCAMERAS_API
#define TEXT(text) u##text
#define DECLARE_LOG_CATEGORY_EXTERN(...)
#define DEFINE_LOG_CATEGORY(...)
#define IMPLEMENT_MODULE(...)
#define UE_LOG(category, verbosity, ...) Log(__VA_ARGS__)
#define TWOSHOT_FROM_SOURCE 0
#define TWOSHOT_LIVE_TUNE 1
#define PLATFORM_WINDOWS 0
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, First, first, Second, second, Third, third)               \
    struct Name {                                                                                                      \
        void Broadcast(First, Second, Third);                                                                          \
    }

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, First, first, Second, second)                               \
    struct Name {                                                                                                      \
        void Broadcast(First, Second);                                                                                 \
    }
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name)                                                                       \
    struct Name {                                                                                                      \
        void Broadcast();                                                                                              \
    }

using TCHAR = char16_t;
using ANSICHAR = char;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
using uint8 = std::uint8_t;
using uint64 = unsigned long long;

extern uint64 GFrameCounter;

void Log(const TCHAR* format, ...);
const TCHAR* UTF8_TO_TCHAR(const char* text);
const char* TCHAR_TO_UTF8(const TCHAR* text);

template <class T>
struct TArray {
    TArray();
    TArray(const T* items, int32 count);
    int32 Num() const;
    T* GetData();
    const T* GetData() const;
    T& operator[](int32 index);
    T* begin();
    T* end();
    void Add(const T& item);
    void Remove(const T& item);
    void Reset();
};

template <class Key, class Item>
struct TMap {
    struct Pair {
        Item Value;
    };
    bool Contains(const Key& key) const;
    void Add(const Key& key, const Item& item);
    Item& operator[](const Key& key);
    Pair* begin();
    Pair* end();
};
template <class T>
using TObjectPtr = T*;
template <class T>
struct TWeakObjectPtr {
    TWeakObjectPtr& operator=(T* object);
    bool IsValid() const;
    T* Get() const;
    T* operator->() const;
};
struct FMath {
    static float Min(float first, float second);
};

struct FString {
    FString();
    FString(const TCHAR* text);
    const TCHAR* operator*() const;
    bool IsEmpty() const;
};
FString operator/(const FString& first, const FString& second);
FString operator+(const FString& first, const FString& second);
struct FName {
    FName(const TCHAR* text);
    FString ToString() const;
};
struct FTCHARToUTF8 {
    explicit FTCHARToUTF8(const TCHAR* text);
    const char* Get() const;
    int32 Length() const;
};
struct FVector {
    FVector();
    FVector(double x, double y, double z);
    double X, Y, Z;
};
struct FVector2D {
    static const FVector2D ZeroVector;
    double X, Y;
};
struct FRotator {
    FRotator(double pitch, double yaw, double roll);
    double Pitch, Yaw, Roll;
};
struct FQuat {
    static const FQuat Identity;
};

struct IModuleInterface {
    virtual void StartupModule();
};
struct FModuleManager {
    template <class T>
    static T& LoadModuleChecked(const char* name);
};
struct IPlugin {
    FString GetBaseDir() const;
};
struct IPluginManager {
    static IPluginManager& Get();
    IPlugin* FindPlugin(const FString& name);
};
struct FPlatformProcess {
    static void* GetDllHandle(const TCHAR* file);
    static void* GetDllExport(void* handle, const TCHAR* name);
};
struct IFileManager {
    static IFileManager& Get();
    void FindFiles(TArray<FString>& names, const TCHAR* pattern, bool files, bool folders);
};
struct FFileHelper {
    static bool LoadFileToArray(TArray<uint8>& result, const TCHAR* file);
    static bool LoadFileToStringArray(TArray<FString>& result, const TCHAR* file);
};

struct UClass;
struct UWorld;
struct UObject {
    virtual void BeginDestroy();
    UWorld* GetWorld() const;
    uint32 GetUniqueID() const;
    FString GetName() const;
};
template <class T>
T* Cast(UObject* object);
struct AActor : UObject {
    template <class T>
    T* FindComponentByClass() const;
    template <class T>
    void GetComponents(TArray<T*>& components) const;
    void GetAttachedActors(TArray<AActor*>& actors, bool resets, bool recurses) const;
};
struct UDataAsset : UObject {
    using Self = UDataAsset;
};

struct EEndPlayReason {
    enum Type {};
};
struct USceneComponent : UObject {
    using Self = USceneComponent;
    virtual void BeginPlay();
    virtual void EndPlay(EEndPlayReason::Type reason);
    AActor* GetOwner() const;
    FVector GetComponentLocation() const;
    FVector GetForwardVector() const;
};
struct UMeshComponent : USceneComponent {
    void SetScalarParameterValueOnMaterials(FName name, float value);
};
struct USkeletalMeshComponent : UMeshComponent {
    bool DoesSocketExist(FName name) const;
    FVector GetSocketLocation(FName name) const;
};

enum ECollisionChannel { ECC_Camera };
struct FHitResult {
    FVector Normal;
    float Time;
    bool bStartPenetrating;
};
struct FCollisionShape {
    static FCollisionShape MakeSphere(float radius);
};
struct FCollisionQueryParams {
    void AddIgnoredActors(const TArray<AActor*>& actors);
    void AddIgnoredActor(const AActor* actor);
};
struct AWorldSettings {
    float GetEffectiveTimeDilation() const;
    float MaxUndilatedFrameTime;
};
struct UWorld {
    AWorldSettings* GetWorldSettings() const;
    bool IsPaused() const;
    bool SweepSingleByChannel(FHitResult& hit, const FVector& start, const FVector& end, const FQuat& rotation,
                              ECollisionChannel channel, const FCollisionShape& shape,
                              const FCollisionQueryParams& params) const;
    float DeltaRealTimeSeconds;
};

struct FPostProcessSettings {
    bool bOverride_DepthOfFieldFocalDistance, bOverride_DepthOfFieldFstop, bOverride_DepthOfFieldSensorWidth;
    float DepthOfFieldFocalDistance, DepthOfFieldFstop, DepthOfFieldSensorWidth;
};
struct FMinimalViewInfo {
    FVector Location;
    FRotator Rotation;
    float FOV, AspectRatio, PerspectiveNearClipPlane, PostProcessBlendWeight;
    FPostProcessSettings PostProcessSettings;
};
struct APlayerCameraManager;
struct ULocalPlayer {
    FVector2D Size;
};
class APlayerController {
public:
    ULocalPlayer* GetLocalPlayer() const;
    AActor* GetPawn() const;
    void GetViewportSize(int32& x, int32& y) const;
    APlayerCameraManager* PlayerCameraManager;
    TArray<AActor*> HiddenActors;
};
struct UCameraModifier : UObject {
    using Self = UCameraModifier;
    virtual void AddedToCamera(APlayerCameraManager* camera);
    virtual bool ModifyCamera(float deltaTime, FMinimalViewInfo& view);
    virtual void DisableModifier(bool immediately);
    AActor* GetViewTarget() const;
    bool bPendingDisable;
    APlayerCameraManager* CameraOwner;
    uint8 Priority;
};
struct FTViewTarget {
    AActor* Target;
    FMinimalViewInfo POV;
};
struct APlayerCameraManager {
    FTViewTarget ViewTarget, PendingViewTarget;
    UCameraModifier* AddNewCameraModifier(UClass* kind);
    APlayerController* GetOwningPlayerController() const;
    const FMinimalViewInfo& GetCameraCacheView() const;
    void SetGameCameraCutThisFrame();
};
