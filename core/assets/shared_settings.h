#pragma once

#include "core/base/issue.h"
#include "core/base/numbers.h"
#include "core/settings/setting.h"

// What the tables of several asset kinds have in common.
namespace twoshot {

constexpr double longestDuration = 3600;
constexpr Range anyTime{0, longestDuration};
constexpr Range anyAngle{-1e6, 1e6};
constexpr Range anyFieldOfView{5, 170};
constexpr Range anyBlendTime{0, 10};
constexpr Range anySpan{0.01, longestDuration};
constexpr Range anyTimeScale{0, 10};
constexpr Range anyAspect{0.1, 10};
constexpr Range anyLength{0, 10000};
constexpr Range anyReach{0, 100000};
constexpr Range anySpot{-0.5, 0.5};
constexpr Range anyPitch{-89, 89};
constexpr Range anyArm{20, 10000};
constexpr Range anySpeed{0, 1000};
constexpr Range anyPace{0, 100000};
constexpr Range anyOffset{-10000, 10000};
constexpr Range anyTilt{-45, 45};
constexpr Range anyPlayRate{0.01, 100};
constexpr Range anyPriority{-1000, 1000};
constexpr Range anyWeight{0.01, 100};
constexpr Range anyRowCount{0, 1e6};

inline constexpr Band fightBand{0, uiText("Band", "The Fight")};
inline constexpr Band castBand{1, uiText("Band", "The Cast")};
inline constexpr Band feelBand{5, uiText("Band", "Feel")};
inline constexpr Band advancedBand{9, uiText("Band", "Advanced")};

// The type of an inline array is spelled out, since MinGW 12 cannot link one that is deduced.
inline constexpr std::array<Option, 3> interpolationOptions{
    Option{"linear", uiText("Interpolation", "Linear")},
    Option{"smooth", uiText("Interpolation", "Smooth")},
    Option{"hold", uiText("Interpolation", "Hold")},
};

inline constexpr std::array<Option, 2> clockOptions{
    Option{"game", uiText("Clock", "Game Time")},
    Option{"real", uiText("Clock", "Real Time")},
};

template <class Asset, auto List>
Phrase summarizeList(const Asset& asset) {
    const std::size_t count = (asset.*List).size();
    return {count == 0 ? uiText("List", "None") : uiText("List", "%1 in all"), {std::to_string(count)}};
}

template <class Asset>
Phrase summarizeName(const Asset& asset) {
    return asset.name.empty() ? Phrase{uiText("About", "Goes by its file name")}
                              : Phrase{uiText("About", "Called “%1”"), {asset.name}};
}

template <class Asset>
inline constexpr Feature aboutFeature{
    .band = &advancedBand, .label = uiText("About", "About"), .summary = bound<summarizeName<Asset>>};

template <class Asset>
constexpr Setting nameSetting{.key = "name",
                              .field = field<&Asset::name>,
                              .feature = &aboutFeature<Asset>,
                              .resets = false,
                              .label = uiText("About", "Name"),
                              .tip = uiText("About", "What the editor and the game call it.")};

/// A length for a summary line, where metres read better than hundreds of centimetres.
inline std::string metresText(double centimetres) {
    return roundedText(centimetres / 100);
}

/// The rule for two settings that bound a range. The message takes the two values.
inline void checkOrder(double low, double high, std::string pointer, Text message, Issues& issues) {
    if (low > high) {
        issues.push_back(errorAt(std::move(pointer), message, {shortestText(low), shortestText(high)}));
    }
}

inline Issue timeOutOfOrder(const std::string& list, std::size_t row, double time, double before) {
    return errorAt(childPointer(list, row) + "/time",
                   uiText("Rules", "%1 s is not later than the %2 s before it; times must rise"),
                   {roundedText(time, 6), roundedText(before, 6)});
}

/// The rule for any list of timed rows.
template <class Row>
void checkTimesRise(const std::vector<Row>& rows, const std::string& pointer, Issues& issues) {
    for (std::size_t i = 1; i < rows.size(); ++i) {
        if (rows[i].time <= rows[i - 1].time) {
            issues.push_back(timeOutOfOrder(pointer, i, rows[i].time, rows[i - 1].time));
        }
    }
}

} // namespace twoshot
