#pragma once

#include "core/base/issue.h"
#include "core/base/numbers.h"
#include "core/settings/setting.h"

// What the tables of several asset kinds have in common.
namespace twoshot {

constexpr double longestDuration = 3600;
constexpr Range validTime{0, longestDuration};
constexpr Range validAngle{-1e6, 1e6};
constexpr Range validFieldOfView{5, 170};
constexpr Range validBlendTime{0, 10};
constexpr Range validDuration{0.01, longestDuration};
constexpr Range validTimeScale{0, 10};
constexpr Range validAspect{0.1, 10};
constexpr Range validLength{0, 10000};
constexpr Range validDistance{0, 100000};
constexpr Range validSpot{-0.5, 0.5};
constexpr Range validPitch{-89, 89};
constexpr Range validArm{20, 10000};
constexpr Range validDampingSpeed{0, 1000};
constexpr Range validLinearSpeed{0, 100000};
constexpr Range validOffset{-10000, 10000};
constexpr Range validTilt{-45, 45};
constexpr Range validPlayRate{0.01, 100};
constexpr Range validPriority{-1000, 1000};
constexpr Range validWeight{0.01, 100};
constexpr Range validRowCount{0, 1e6};

inline constexpr Heading fightHeading{0, uiText("Band", "The Fight")};
inline constexpr Heading castHeading{1, uiText("Band", "The Cast")};
inline constexpr Heading feelHeading{5, uiText("Band", "Feel")};
inline constexpr Heading advancedHeading{9, uiText("Band", "Advanced")};

// The type of an inline array is spelled out, since MinGW 12 cannot link one that is deduced.
inline constexpr std::array<Option, 3> interpolationOptions{
    Option{"linear", uiText("Interpolation", "Linear")},
    Option{"smooth", uiText("Interpolation", "Smooth")},
    Option{"hold", uiText("Interpolation", "Hold")},
};

inline constexpr std::array<Option, 5> easeOptions{
    Option{"smooth", uiText("Transitions", "Smooth")},  Option{"gentle", uiText("Transitions", "Gentle")},
    Option{"easeIn", uiText("Transitions", "Ease In")}, Option{"easeOut", uiText("Transitions", "Ease Out")},
    Option{"linear", uiText("Transitions", "Linear")},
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
    .heading = &advancedHeading, .label = uiText("About", "About"), .summary = bound<summarizeName<Asset>>};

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
