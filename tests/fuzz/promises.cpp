#include "tests/fuzz/promises.h"

#include "core/assets/asset_text.h"
#include "io/project/staging.h"
#include "tests/fuzz/target.h"

namespace twoshot::test {

void requireSound(const Asset& asset) {
    require(!firstError(checkAsset(asset)), "it is valid");
    const std::string text = assetText(asset);
    const std::optional<Asset> again = parseAsset(text).asset;
    require(again == asset, "a save reads back the same");
    require(assetText(*again) == text, "a second save has the same bytes");

    // A few long steps reach more of a fight than many short ones.
    constexpr double stepsASecond = 4;
    constexpr double seconds = 1.5;
    const Take take(stagingOf({{"asset", std::make_shared<Asset>(asset)}}, "asset"), stepsASecond, wideAspect);
    take.playThrough(std::min(take.duration(), seconds), [](double, const Input&, const Frame& frame) {
        const auto& [position, turn, lens] = frame.camera.pose;
        require(std::isfinite(position.x + position.y + position.z + turn.pitch + turn.yaw + turn.roll + lens),
                "its poses are finite");
    });
}

void requireASoundImport(const CameraSource& source) {
    if (!source.model || source.model->cameras.empty()) {
        return;
    }
    require(isWhole(*source.model), "its indices are in range");
    // A frame a second keeps an hour's camera quick.
    const ShotImportOptions options{.frameRate = 1};
    if (const std::optional<Shot> shot = importShot(source, options).shot) {
        requireSound(*shot);
    }
}

} // namespace twoshot::test
