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
#define UE_BUILD_SHIPPING 0
#define PLATFORM_WINDOWS 0
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, First, first, Second, second, Third, third)               \
    struct Name {                                                                                                      \
        void Broadcast(First, Second, Third);                                                                          \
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

struct FString {
    FString();
    FString(const TCHAR* text);
    const TCHAR* operator*() const;
    bool IsEmpty() const;
};
FString operator/(const FString& first, const FString& second);
FString operator+(const FString& first, const FString& second);
struct FName {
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
struct USkeletalMeshComponent : USceneComponent {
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
    void ClearIgnoredActors();
    void AddIgnoredActor(const AActor* actor);
};
struct UWorld {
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
    void GetViewportSize(int32& x, int32& y) const;
    APlayerCameraManager* PlayerCameraManager;
};
struct UCameraModifier : UObject {
    using Self = UCameraModifier;
    virtual void AddedToCamera(APlayerCameraManager* camera);
    virtual bool ModifyCamera(float deltaTime, FMinimalViewInfo& view);
    AActor* GetViewTarget() const;
    APlayerCameraManager* CameraOwner;
    uint8 Priority;
};
struct APlayerCameraManager {
    UCameraModifier* AddNewCameraModifier(UClass* kind);
    APlayerController* GetOwningPlayerController() const;
    const FMinimalViewInfo& GetCameraCacheView() const;
    void SetGameCameraCutThisFrame();
};
