#include "core/evaluator/types/deviations.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <bit>

namespace twoshot {
namespace {

struct CauseNames {
    std::string_view key;
    Text label;
    Text phrase;
    bool isLimit = true;
};

constexpr std::array<CauseNames, causeCount> causeNames{{
    {"closeRange", uiText("Gave", "Close Range"), uiText("Gave", "Close Range added %1 cm")},
    {"tooClose", uiText("Gave", "Too close"), uiText("Gave", "Too close for these spots")},
    {"comeRound", uiText("Gave", "Come Round"), uiText("Gave", "Come Round held back %1°")},
    {"minPitch", uiText("Gave", "Lowest Tilt"), uiText("Gave", "Lowest Tilt held back %1°")},
    {"maxPitch", uiText("Gave", "Highest Tilt"), uiText("Gave", "Highest Tilt held back %1°")},
    {"pullBack", uiText("Gave", "Pulled back"), uiText("Gave", "Pulled back %1 cm")},
    {"maxArmLength", uiText("Gave", "Stand Back"), uiText("Gave", "Cannot stand back far enough")},
    {"worldYaw", uiText("Gave", "World Yaw"), uiText("Gave", "The world yaw range held back %1°")},
    {"widenLens", uiText("Gave", "Lens widened"), uiText("Gave", "Widened the lens by %1°")},
    {"tiltPast", uiText("Gave", "Tilted past"), uiText("Gave", "Tilted %1° past the limit")},
    {"bigTarget", uiText("Gave", "Big target"), uiText("Gave", "Stood back %1 cm for a big target")},
    {"group", uiText("Gave", "The group"), uiText("Gave", "Pulled back %1 cm for the group")},
    {"keepPlayer", uiText("Gave", "Kept you in frame"), uiText("Gave", "Moved %1 cm to keep you in frame")},
    {"ground", uiText("Gave", "The ground"), uiText("Gave", "The ground lifted it %1 cm")},
    {"wall", uiText("Gave", "A wall"), uiText("Gave", "A wall brought it in %1 cm")},
    {"turnRate", uiText("Gave", "Top Turn Rate"), uiText("Gave", "Top Turn Rate left it %1° behind")},
    {"outOfFrame", uiText("Gave", "Out of frame"), uiText("Gave", "The target is out of frame")},
    {"heldLine", uiText("Gave", "Heading held"), uiText("Gave", "heading held %1°"), false},
    {"follow", uiText("Gave", "Lag"), uiText("Gave", "lag %1 cm"), false},
    {"dynamics", uiText("Gave", "Springs"), uiText("Gave", "springs %1°"), false},
    {"stick", uiText("Gave", "The Stick"), uiText("Gave", "steered %1°"), false},
    {"blend", uiText("Gave", "Blending"), uiText("Gave", "blending"), false},
    {"effects", uiText("Gave", "Effects"), uiText("Gave", "effects %1°"), false},
    {"unsolved", uiText("Gave", "Unsolved"), uiText("Gave", "A key cannot be solved, so the pose holds")},
    {"swing", uiText("Gave", "Swung round"), uiText("Gave", "A wall swung it %1° round")},
    {"rise", uiText("Gave", "Rose"), uiText("Gave", "A wall raised it %1°")},
    {"duck", uiText("Gave", "Ducked"), uiText("Gave", "A wall lowered it %1°")},
    {"reaim", uiText("Gave", "Aimed again"), uiText("Gave", "Aimed %1° aside after a wall")},
    {"widen", uiText("Gave", "Widened"), uiText("Gave", "A wall widened the lens by %1°")},
    {"shotMoved", uiText("Gave", "Shot moved"), uiText("Gave", "The level is in the way, so the shot is moved")},
    {"shotReplaced", uiText("Gave", "Shot replaced"), uiText("Gave", "The level leaves no room for the shot")},
}};

const CauseNames& namesOf(Cause cause) {
    return causeNames[static_cast<std::size_t>(cause)];
}

constexpr std::uint32_t limitBits = [] {
    std::uint32_t bits = 0;
    for (const Cause cause : causes) {
        bits |= causeNames[static_cast<std::size_t>(cause)].isLimit ? bitOf(cause) : 0;
    }
    return bits;
}();

constexpr std::uint32_t wallBits = bitOf(Cause::Wall) | bitOf(Cause::WallSwing) | bitOf(Cause::WallRise) |
                                   bitOf(Cause::WallDuck) | bitOf(Cause::WallAim) | bitOf(Cause::WallWiden);

template <class Visit>
void forEachCause(std::uint32_t bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<Cause>(std::countr_zero(bits)));
    }
}

} // namespace

bool isLimit(Cause cause) {
    return namesOf(cause).isLimit;
}

bool isFromWall(Cause cause) {
    return (bitOf(cause) & wallBits) != 0;
}

Text labelOf(Cause cause) {
    return namesOf(cause).label;
}

void Deviations::record(const Deviations& other) {
    forEachCause(other.m_causes, [&](Cause cause) { record(cause, other.amount(cause)); });
}

void Deviations::dropInvisibleMotion(double miss) {
    constexpr double unseenMiss = 0.25;
    constexpr double slight = 0.05;
    const bool isUnseen = miss < unseenMiss;
    std::uint32_t dropped = 0;
    forEachCause(m_causes & ~limitBits,
                 [&](Cause cause) { dropped |= isUnseen || amount(cause) < slight ? bitOf(cause) : 0; });
    // Through a long lens even tiny motion shows. Keep it if it is the only explanation for the error.
    if (isUnseen || dropped != m_causes) {
        forEachCause(dropped, [this](Cause cause) { m_amounts[static_cast<std::size_t>(cause)] = 0; });
        m_causes &= ~dropped;
    }
}

bool Deviations::anyLimit() const {
    return (m_causes & limitBits) != 0;
}

bool Deviations::anyWall() const {
    return (m_causes & wallBits) != 0;
}

Cause Deviations::mainCause() const {
    const auto first = std::ranges::find_if(causes, [this](Cause cause) { return amount(cause) > 0; });
    return first == causes.end() || amount(Cause::MaxArmLength) > 0 ? Cause::MaxArmLength : *first;
}

std::string Deviations::keys() const {
    std::string joined;
    for (const Cause cause : causes) {
        if (amount(cause) > 0) {
            joined.append(joined.empty() ? "" : "+").append(namesOf(cause).key);
        }
    }
    return joined;
}

Phrase Deviations::phraseOf(Cause cause) const {
    return {namesOf(cause).phrase, {roundedText(std::max(amount(cause), 0.1), amount(cause) < 10 ? 1 : 0)}};
}

} // namespace twoshot
