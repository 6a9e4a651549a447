#include "core/audit/audit.h"

#include "core/audit/rule_checkers.h"
#include "core/fight/figures/appearance.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/preview/unsolved.h"

namespace twoshot {
namespace {

bool locks(const FightEvent& event) {
    using enum EventKind;
    return event.kind == ToggleLock || event.kind == LockOn || event.kind == FrameTogether;
}

/// A missing file is an error here, though the editor plays on: without it the audit would be of a different fight.
void addMissingFiles(const Staging& staging, double duration, Findings& findings) {
    const Fight& fight = *staging.fight;
    const auto add = [&](const std::string& path) {
        findings.push_back({Rule::Missing,
                            Severity::Error,
                            0,
                            duration,
                            0,
                            {uiText("Audit", "The fight is played without %1, which cannot be used"), {excerpt(path)}},
                            {AssetKind::Fight}});
    };
    if (lacksLevel(fight, staging.models)) {
        add(fight.level.path);
    }
    for (const FightActor& actor : fight.actors) {
        std::ranges::for_each(Appearance(actor, staging).missingFiles(), add);
    }
    for (const std::string& path : staging.missing) {
        add(path);
    }
}

Findings withoutLesserEchoes(Findings findings) {
    const Findings all = findings;
    std::erase_if(findings, [&](const Finding& warning) {
        return warning.severity == Severity::Warning && std::ranges::any_of(all, [&](const Finding& error) {
                   constexpr double adjoining = 0.1;
                   return error.severity == Severity::Error && error.rule == warning.rule &&
                          error.from <= warning.to + adjoining && warning.from <= error.to + adjoining;
               });
    });
    std::ranges::stable_sort(findings, {},
                             [](const Finding& finding) { return std::pair(finding.from, finding.rule); });
    return findings;
}

} // namespace

AuditResult audit(const Staging& staging, double aspect, const Thresholds& limits, KeepMetrics readings) {
    AuditResult auditResult;
    RuleCheckers checkers;
    for (const auto add : {addSightRules, addFramingRules, addMotionRules}) {
        add(checkers, limits, auditResult.findings);
    }
    const Take take(staging.solo ? withFightAround(staging) : staging, previewFrameRate, aspect);
    const double rate = staging.solo ? staging.cue.playRate : 1;
    const double start = staging.solo ? take.timeOfFightTime(staging.cue.time) : 0;
    const double end = staging.solo ? start + durationOf(*staging.solo) / rate +
                                          std::max(playingOf(staging.cue, *staging.solo).blendOut, limits.handBackTime)
                                    : take.duration();
    const auto ownTime = [&](double time) { return std::max(time - start, 0.0) * rate; };
    // Enough to see the way into a shot.
    constexpr double leadIn = 2.5 / previewFrameRate;

    const bool isWithoutLocks = !staging.solo && std::ranges::none_of(staging.fight->events, locks);

    std::vector<UnsolvedSpan> unsolved;
    std::optional<std::pair<Axes, std::uint32_t>> last;
    take.playThrough(end, [&](double time, const Input& input, const Frame& frame) {
        if (time < start - leadIn) {
            return;
        }
        const Sample sample(take, time, input, frame, isWithoutLocks);
        for (const std::unique_ptr<RuleChecker>& judge : checkers) {
            judge->see(sample);
        }
        recordUnsolved(unsolved, take, time, frame.shot);
        ++auditResult.frames;
        if (readings == KeepMetrics::Kept) {
            const double turn = last && last->second == frame.cuts ? turnBetween(last->first, sample.view.axes()) : 0;
            auditResult.readings.push_back(
                {static_cast<float>(ownTime(time)), static_cast<float>(turn * previewFrameRate),
                 static_cast<float>(distance(sample.pose.position, sample.player.framePoint())),
                 static_cast<float>(spotErrorOf(sample))});
            last = {sample.view.axes(), frame.cuts};
        }
    });
    checkers.clear();
    for (const UnsolvedSpan& span : unsolved) {
        const auto [from, to] = span.times;
        auditResult.findings.push_back(
            {Rule::Unsolved, span.severity(), from, to, (from + to) / 2, span.reason, {AssetKind::Shot, "/keys"}});
    }
    addMissingFiles(staging, end, auditResult.findings);
    for (Finding& finding : auditResult.findings) {
        for (double* time : {&finding.from, &finding.to, &finding.worstAt}) {
            *time = ownTime(*time);
        }
        // The blend out of a shot counts as part of the shot.
        if (staging.solo &&
            (finding.rule == Rule::TurnRate || finding.rule == Rule::Pop || finding.rule == Rule::Travel)) {
            finding.remedy = {AssetKind::Shot, "/keys"};
        }
    }
    auditResult.findings = withoutLesserEchoes(std::move(auditResult.findings));
    return auditResult;
}

} // namespace twoshot
