#include "core/evaluator/debug/readout.h"

#include "core/base/numbers.h"
#include "core/evaluator/projection/depth_of_field.h"

namespace twoshot {
namespace {

using Lines = std::vector<ReadoutLine>;

std::string nameOr(std::string_view name, std::uint64_t id) {
    return name.empty() ? '#' + std::to_string(id) : excerpt(name);
}

Phrase whoHasCamera(const Frame& frame) {
    if (frame.showsShot && frame.rig.isIdle) {
        return {uiText("Readout", "Idle shot")};
    }
    if (frame.showsShot) {
        return {frame.shot.isOverride ? uiText("Readout", "Override") : uiText("Readout", "Shot")};
    }
    std::string name = nameOr(frame.targetName, frame.target.value_or(frame.companion.value_or(0)));
    if (frame.targetPoint > 0) {
        name += " (" + nameOr(frame.pointName, frame.targetPoint) + ')';
    }
    if (frame.companion) {
        return {uiText("Readout", "Framed with %1"), {name}};
    }
    if (frame.target) {
        return {frame.phase == LockPhase::LockingOn ? uiText("Readout", "Locking on to %1")
                                                    : uiText("Readout", "Locked on %1"),
                {name}};
    }
    if (frame.phase == LockPhase::Free) {
        return {uiText("Readout", "Player's camera")};
    }
    const LockMoment ending = frame.latest ? frame.latest->moment : LockMoment::LetGo;
    if (ending == LockMoment::Broken) {
        return {uiText("Readout", "Lock broken")};
    }
    return {ending == LockMoment::Lost ? uiText("Readout", "Target lost") : uiText("Readout", "Letting go")};
}

Phrase phraseOf(const PresetRequest& entry) {
    constexpr std::array texts{uiText("Readout", "%1, the base preset (%3)"),
                               uiText("Readout", "%1, for the volume %2 (%3)"),
                               uiText("Readout", "%1, brought by %2 (%3)"), uiText("Readout", "%1, pushed as %2 (%3)")};
    const std::string& preset = entry.preset.settings().name;
    return {texts[static_cast<std::size_t>(entry.source)],
            {preset.empty() ? "–" : excerpt(preset), nameOr(entry.name, entry.id), wholeText(entry.priority)}};
}

void addPresetRequests(Lines& lines, const Frame& frame) {
    if (!frame.preset) {
        lines.push_back({{{uiText("Readout", "No preset: it turns to look")}}});
    }
    for (const PresetRequest& entry : frame.presetRequests) {
        if (&entry == &frame.presetRequests.front()) {
            lines.push_back({{phraseOf(entry)}});
        } else {
            lines.push_back({{{uiText("Readout", "Beneath")}, phraseOf(entry)}, Tone::Quiet});
        }
    }
}

/// The default third-person view gets no line.
void addView(Lines& lines, const Frame& frame) {
    constexpr std::array texts{uiText("Readout", "%1, the default view (%2)"),
                               uiText("Readout", "%1, for a volume (%2)"),
                               uiText("Readout", "%1, asked for by the game (%2)")};
    const ActiveView& activeView = frame.rig.activeView;
    const Rig& rig = activeView.rig.settings();
    if (activeView.isExternal) {
        lines.push_back({{{uiText("Readout", "The game's own camera")}}});
    } else if (activeView.source != ViewSource::Default || rig.view != ViewKind::ThirdPerson) {
        lines.push_back({{{labelOf(rig.view)},
                          {texts[static_cast<std::size_t>(activeView.source)],
                           {rig.name.empty() ? "–" : excerpt(rig.name), wholeText(activeView.priority)}}}});
    }
    if (frame.target) {
        lines.push_back({{{uiText("Readout", "The lock leaves this view the camera")}}, Tone::Quiet});
    } else if (frame.rig.isIdle) {
        lines.push_back({{{uiText("Readout", "Idle")}}, Tone::Quiet});
    }
}

void addLayers(Lines& lines, const Frame& frame) {
    ReadoutLine line{{}, Tone::Quiet};
    for (const LayerReport& layer : frame.rig.layers) {
        const Text text = layer.weight == 1 ? uiText("Readout", "%1") : uiText("Readout", "%1 at %2%");
        line.phrases.push_back(
            {text, {nameOr(layer.label, layer.state.value_or(0) + 1), wholeText(layer.weight * 100)}});
    }
    if (!line.phrases.empty()) {
        line.phrases.insert(line.phrases.begin(), {uiText("Readout", "Layers")});
        lines.push_back(std::move(line));
    }
}

void addSpots(Lines& lines, const Frame& frame) {
    const auto at = [](const std::optional<Spot>& spot, Text seen, Text unseen) {
        return spot ? Phrase{seen, {fixedText(spot->x, 2), fixedText(spot->y, 2)}} : Phrase{unseen};
    };
    ReadoutLine line{
        {at(frame.playerSpot, uiText("Readout", "You at %1, %2"), uiText("Readout", "You are behind the camera")),
         at(frame.targetSpot, uiText("Readout", "target at %1, %2"),
            uiText("Readout", "the target is behind the camera"))},
        Tone::Quiet};
    if (frame.wanted && frame.wanted->areMirrored) {
        line.phrases.push_back({uiText("Readout", "mirrored")});
    }
    lines.push_back(std::move(line));
}

void addFocus(Lines& lines, const CameraPose& camera) {
    constexpr double narrowest = 1.0 / 64;
    if (camera.inverseFStop < narrowest) {
        return;
    }
    const SharpRange sharp = sharpRangeOf(camera);
    const auto metres = [](double centimetres) { return fixedText(centimetres / 100, 1); };
    const Phrase range =
        std::isfinite(sharp.to)
            ? Phrase{uiText("Readout", "sharp from %1 to %2 m"), {metres(sharp.from), metres(sharp.to)}}
            : Phrase{uiText("Readout", "sharp from %1 m on"), {metres(sharp.from)}};
    lines.push_back(
        {{{uiText("Readout", "Focus %1 m at f/%2"), {metres(camera.focus), roundedText(1 / camera.inverseFStop, 1)}},
          range},
         Tone::Quiet});
}

void addEffects(Lines& lines, const Frame& frame) {
    constexpr std::array texts{uiText("Readout", "Lock effect"), uiText("Readout", "Switch effect"),
                               uiText("Readout", "Release effect"), uiText("Readout", "Break effect"),
                               uiText("Readout", "Loss effect")};
    ReadoutLine line{{}, Tone::Quiet};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if ((frame.effectsPlaying >> i & 1U) != 0) {
            line.phrases.push_back({texts[i]});
        }
    }
    if (constexpr double readingTime = 1.2; frame.latest && frame.sinceLatest < readingTime) {
        for (const auto& [text, name] : {std::pair(uiText("Readout", "Cue %1"), frame.latest->cue),
                                         std::pair(uiText("Readout", "Event %1"), frame.latest->hook)}) {
            if (!name.empty()) {
                line.phrases.push_back({text, {excerpt(name)}});
            }
        }
    }
    if (frame.preset.settings().camera.handheld.enabled && !frame.showsShot) {
        line.phrases.push_back({uiText("Readout", "Handheld")});
    }
    if (!line.phrases.empty()) {
        lines.push_back(std::move(line));
    }
}

void addWalls(Lines& lines, const Frame& frame) {
    if (const std::optional<Phrase> variant = variantPhraseOf(frame.shot)) {
        lines.push_back({{*variant}, Tone::Limit});
    }
    if (constexpr double noticed = 0.01; frame.playerFade >= noticed) {
        lines.push_back(
            {{{uiText("Readout", "You are faded by %1%"), {wholeText(frame.playerFade * 100)}}}, Tone::Quiet});
    }
}

void addAsksOfGame(Lines& lines, const Frame& frame) {
    constexpr std::array facings{uiText("Readout", "Faces the way they move"),
                                 uiText("Readout", "Faces the way you look"), uiText("Readout", "Faces the target")};
    ReadoutLine line{{}, Tone::Quiet};
    if (frame.facing) {
        line.phrases.push_back({facings[static_cast<std::size_t>(*frame.facing)]});
    }
    for (const GameplayTag& row : frame.preset.settings().hooks.tags) {
        line.phrases.push_back({uiText("Readout", "Tag %1"), {excerpt(row.tag)}});
    }
    if (!line.phrases.empty()) {
        lines.push_back(std::move(line));
    }
}

} // namespace

std::vector<ReadoutLine> readoutOf(const Frame& frame) {
    Lines lines{{{whoHasCamera(frame), {uiText("Readout", "lens %1°"), {wholeText(frame.camera.pose.fieldOfView)}}}}};
    if (!frame.showsShot && frame.camera.arm > 0) {
        lines.front().phrases.push_back({uiText("Readout", "arm %1 cm"), {wholeText(frame.camera.arm)}});
    }
    if (!frame.showsShot && !frame.rig.lockHasCamera) {
        addView(lines, frame);
    }
    if (!frame.showsShot) {
        addLayers(lines, frame);
    }
    if (frame.target && frame.rig.lockHasCamera && !frame.showsShot) {
        addPresetRequests(lines, frame);
        addSpots(lines, frame);
        addAsksOfGame(lines, frame);
        if (frame.preset.settings().group.enabled && frame.wanted) {
            lines.push_back(
                {{{uiText("Readout", "Others in the group: %1"), {std::to_string(frame.group.count)}}}, Tone::Quiet});
        }
    }
    if (frame.timeScale != 1) {
        lines.push_back(
            {{{frame.timeScale == 0 ? uiText("Readout", "Hit-stop") : uiText("Readout", "The world runs at %1×"),
               {roundedText(frame.timeScale)}}}});
    }
    addFocus(lines, frame.camera);
    addEffects(lines, frame);
    std::ranges::move(readoutOf(frame.deviations), std::back_inserter(lines));
    addWalls(lines, frame);
    if (frame.shot.fault != ShotFault::None) {
        lines.push_back({{phraseOf(frame.shot.fault, frame.shot.missingRole)}, Tone::Limit});
    }
    return lines;
}

std::vector<ReadoutLine> readoutOf(const Deviations& deviations) {
    Lines lines;
    ReadoutLine motion{{{uiText("Readout", "In motion")}}, Tone::Quiet};
    for (const Cause cause : causes) {
        // One wall has several effects at once. The minor ones get a line only when they are large enough to see.
        if (deviations.amount(cause) > (isFromWall(cause) && cause != Cause::Wall ? 1 : 0)) {
            (isLimit(cause) ? lines.emplace_back(ReadoutLine{{}, Tone::Limit}) : motion)
                .phrases.push_back(deviations.phraseOf(cause));
        }
    }
    if (motion.phrases.size() > 1) {
        lines.push_back(std::move(motion));
    }
    return lines;
}

std::optional<Phrase> variantPhraseOf(const ShotReport& shot) {
    constexpr std::array texts{
        Text{}, uiText("Readout", "It plays mirrored"), uiText("Readout", "It plays turned by %1°"),
        uiText("Readout", "Its fallback plays instead"), uiText("Readout", "The gameplay camera stays")};
    if (shot.variant == ShotVariant::Authored) {
        return std::nullopt;
    }
    return Phrase{texts[static_cast<std::size_t>(shot.variant)], {wholeText(shot.turn)}};
}

std::string inEnglish(const ReadoutLine& line) {
    std::string text;
    for (const Phrase& phrase : line.phrases) {
        text.append(text.empty() ? "" : readoutSeparator).append(inEnglish(phrase));
    }
    return text;
}

} // namespace twoshot
