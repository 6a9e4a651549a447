#include "core/assets/asset_text.h"
#include "core/assets/inheritance.h"
#include "core/assets/shared_settings.h"
#include "core/assets/shot/sequence.h"
#include "core/base/json_reader.h"
#include "core/capi/conversion.h"
#include "core/evaluator/resting_frame.h"
#include "core/settings/access.h"

using namespace twoshot;

namespace {

/// Alone, a child or a sequence would be a different camera from the one that its designer saw.
std::optional<Issue> whyItNeedsLibrary(const Asset& asset) {
    if (const Shot* shot = std::get_if<Shot>(&asset); shot && isSequence(*shot)) {
        return errorAt("/blocks", uiText("Runtime", "it plays other shots; add it and them to a library"));
    }
    if (isChild(asset)) {
        return errorAt(std::string(basedOnPointer),
                       uiText("Runtime", "it needs its parent; add both to a library, or load its exported copy"));
    }
    return std::nullopt;
}

} // namespace

TwoshotStatus twoshot_asset_load(const void* bytes, size_t byte_count, const char* name, TwoshotAsset** asset,
                                 char* message, size_t message_size) {
    report({}, name, message, message_size);
    if (!asset || (!bytes && byte_count > 0)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    ParsedAsset parsed = parseAsset({static_cast<const char*>(bytes), byte_count});
    if (const std::optional<Issue> error = parsed.asset ? whyItNeedsLibrary(*parsed.asset) : std::nullopt) {
        parsed = {.issues = {*error}};
    }
    report(parsed.issues, name, message, message_size);
    *asset = parsed.asset ? new TwoshotAsset{std::make_shared<Asset>(std::move(*parsed.asset))} : nullptr;
    return *asset ? TWOSHOT_OK : TWOSHOT_BAD_ASSET;
}

void twoshot_asset_release(TwoshotAsset* asset) {
    if (asset && !asset->library) {
        delete asset;
    }
}

TwoshotStatus twoshot_asset_get_number(const TwoshotAsset* asset, const char* pointer, double* value) {
    if (!asset || !pointer || !value) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const std::optional<Json> json = valueAt(settingsOf(*asset->asset), pointer);
    if (!json) {
        return TWOSHOT_NO_SUCH_SETTING;
    }
    if (!json->number() && !json->flag()) {
        return TWOSHOT_WRONG_KIND;
    }
    *value = json->number() ? *json->number() : static_cast<double>(*json->flag());
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_asset_get_text(const TwoshotAsset* asset, const char* pointer, char* text, size_t text_size) {
    if (!asset || !pointer || !text) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const std::optional<Json> json = valueAt(settingsOf(*asset->asset), pointer);
    if (!json || !json->text()) {
        return json ? TWOSHOT_WRONG_KIND : TWOSHOT_NO_SUCH_SETTING;
    }
    writeText(*json->text(), text, text_size);
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_asset_set_starting_rig(TwoshotAsset* preset, const TwoshotAsset* rig) {
    if (!preset || preset->library) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (!presetFrom(preset) || (rig && !sharedAs<Rig>(*rig))) {
        return TWOSHOT_WRONG_KIND;
    }
    preset->rig = rig ? sharedAs<Rig>(*rig) : nullptr;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_asset_set_idle_shot(TwoshotAsset* rig, const TwoshotAsset* shot) {
    if (!rig || rig->library) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (!rigFrom(rig) || (shot && !sharedAs<Shot>(*shot))) {
        return TWOSHOT_WRONG_KIND;
    }
    rig->namedShot = shot ? playedShotOf(*shot) : nullptr;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_asset_set_fallback_shot(TwoshotAsset* shot, const TwoshotAsset* fallback) {
    if (!shot || shot->library) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (!sharedAs<Shot>(*shot) || (fallback && !sharedAs<Shot>(*fallback))) {
        return TWOSHOT_WRONG_KIND;
    }
    shot->namedShot = fallback ? playedShotOf(*fallback) : nullptr;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_asset_set(TwoshotAsset* asset, const char* pointer, const char* json, char* message,
                                size_t message_size) {
    report({}, nullptr, message, message_size);
    if (!asset || !pointer || !json) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const ParsedJson parsed = parseJson(json);
    const Asset original = *asset->asset;
    std::optional<Issue> error = parsed.error ? parsed.error : setValue(*asset->asset, pointer, parsed.value);
    if (!error && asset->library) {
        followEdit(*asset, original);
    } else if (!error && whyItNeedsLibrary(*asset->asset)) {
        error = whyItNeedsLibrary(*asset->asset);
        *asset->asset = original;
    }
    if (!error) {
        return TWOSHOT_OK;
    }
    report({*error}, nullptr, message, message_size);
    return locate(settingsOf(*asset->asset), pointer) ? TWOSHOT_BAD_ASSET : TWOSHOT_NO_SUCH_SETTING;
}

TwoshotStatus twoshot_solve(const TwoshotAsset* preset, const TwoshotAsset* rig, const double* player,
                            const double* target, double aspect, TwoshotFrame* frame) {
    const std::optional<Vec3> playerPoint = pointFrom(player);
    const std::optional<Vec3> targetPoint = pointFrom(target);
    if (!preset || !playerPoint || !targetPoint || !validAspect.contains(aspect) || !isSized(frame)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const std::optional<Preset> lockOn = presetFrom(preset);
    const Rig* camera = rig ? std::get_if<Rig>(rig->asset.get()) : &defaultRig();
    if (!lockOn || !camera) {
        return TWOSHOT_WRONG_KIND;
    }
    writeFrame(restingFrame(*lockOn, *camera, *playerPoint, *targetPoint, aspect), false, *frame);
    return TWOSHOT_OK;
}
