#include "core/evaluator/gave.h"

#include "core/base/numbers.h"

#include <algorithm>

namespace twoshot {
namespace {

struct CauseNames {
    std::string_view key;
    Text label;
    Text phrase;
};

constexpr std::array<CauseNames, causes.size()> causeNames{{
    {"closeRange", uiText("Gave", "Close Range"), uiText("Gave", "Close Range added %1 cm")},
    {"tooClose", uiText("Gave", "Too close"), uiText("Gave", "Too close for these spots")},
    {"comeRound", uiText("Gave", "Come Round"), uiText("Gave", "Come Round held back %1°")},
    {"minPitch", uiText("Gave", "Lowest Tilt"), uiText("Gave", "Lowest Tilt held back %1°")},
    {"maxPitch", uiText("Gave", "Highest Tilt"), uiText("Gave", "Highest Tilt held back %1°")},
    {"pullBack", uiText("Gave", "Pulled back"), uiText("Gave", "Pulled back %1 cm")},
    {"maxArmLength", uiText("Gave", "Stand Back"), uiText("Gave", "Cannot stand back far enough")},
}};

} // namespace

Text labelOf(Cause cause) {
    return causeNames[static_cast<std::size_t>(cause)].label;
}

void Gave::note(Cause cause, double amount) {
    constexpr double rounding = 1e-7;
    if (amount > rounding) {
        double& kept = m_amounts[static_cast<std::size_t>(cause)];
        kept = std::max(kept, amount);
    }
}

Cause Gave::foremost() const {
    const auto* first = std::ranges::find_if(causes, [this](Cause cause) { return amount(cause) > 0; });
    return first == causes.end() || amount(Cause::MaxArmLength) > 0 ? Cause::MaxArmLength : *first;
}

std::string Gave::keys() const {
    std::string joined;
    for (std::size_t i = 0; i < causes.size(); ++i) {
        if (m_amounts[i] > 0) {
            joined.append(joined.empty() ? "" : "+").append(causeNames[i].key);
        }
    }
    return joined;
}

std::vector<Phrase> Gave::phrases() const {
    std::vector<Phrase> all;
    for (std::size_t i = 0; i < causes.size(); ++i) {
        if (const double amount = m_amounts[i]; amount > 0) {
            all.push_back({causeNames[i].phrase, {roundedText(std::max(amount, 0.1), amount < 10 ? 1 : 0)}});
        }
    }
    return all;
}

} // namespace twoshot
