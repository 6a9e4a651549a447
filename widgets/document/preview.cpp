#include "widgets/document/preview.h"

#include "core/assets/shared_settings.h"
#include "core/fight/paths.h"
#include "io/project/staging.h"

namespace twoshot {

Preview::Preview(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_standIn(defaultStage().actors.back()) {
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(static_cast<int>(1000 / previewFrameRate));
    connect(&m_ticker, &QTimer::timeout, this, &Preview::tick);
    connect(&document, &Document::closing, this, [this] {
        m_chosenStages.clear();
        m_chosenRigs.clear();
        m_path.clear();
        m_subject.reset();
    });
    connect(&m_rehearser, &Rehearser::changed, this, &Preview::changed);
    connect(&document, &Document::changed, this, &Preview::followDocument);
    connect(&document, &Document::selectionChanged, this, &Preview::followSelectedKey);
    connect(&document, &Document::gestureCancelled, this, [this] {
        if (std::exchange(m_isPosing, false)) {
            pose(m_posedBeforeDrag);
        }
    });
    followDocument();
}

void Preview::setStage(const QString& fight) {
    m_stage = m_chosenStages[m_path] = fight;
    restage();
}

QString Preview::playersRig() const {
    const Library& library = m_document.library();
    const auto chosen = m_chosenRigs.find(m_path);
    const bool stillThere =
        chosen != m_chosenRigs.end() && (chosen->second.isEmpty() || library.contains(chosen->second));
    return stillThere ? chosen->second : rigBeside(library, m_path);
}

void Preview::setPlayersRig(const QString& rig) {
    m_chosenRigs[m_path] = rig;
    restage();
}

void Preview::setAspect(double aspect) {
    m_aspect = aspect;
    restage();
}

double Preview::rulerRate() const {
    return take().staging().solo ? take().staging().solo->frameRate : Shot{}.frameRate;
}

void Preview::seek(double time) {
    moveTo(std::round(time * rulerRate()) / rulerRate());
}

void Preview::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        m_flown.reset();
        m_piloting = false;
        m_ticker.start();
        moveTo(m_time < take().duration() - instant ? m_time : 0);
    } else {
        m_ticker.stop();
        seek(m_time);
    }
}

Frame Preview::frame() const {
    if (isRehearsing()) {
        return m_rehearser.take()->frameAt(m_rehearser.time());
    }
    return m_posed ? posedPair().frame : take().frameAt(m_time);
}

Scenery Preview::scenery() const {
    const auto [fight, time] = shownFight();
    return sceneryOf(*fight, time);
}

Vec3 Preview::playersFeet() const {
    const auto [fight, time] = shownFight();
    return footingAt(fight->actors[actorIndex(*fight, playerId).value_or(0)], time).position;
}

std::vector<Vec3> Preview::figureExtents() const {
    const auto [fight, time] = shownFight();
    return extentsOf(*fight, time);
}

ShotPreview Preview::shotPreview() const {
    return m_posed ? *m_posed : fightsPreview();
}

ShotPreview Preview::fightsPreview() const {
    const auto [player, target] = opponents();
    ShotPreview preview = previewOf(player, target, take().fightTime(m_time));
    preview.groupSize = static_cast<double>(take().frameAt(m_time).group.count);
    return preview;
}

PosedPair Preview::posedPair() const {
    const auto [player, target] = opponents();
    return posePair(shotPreview(), player, target, viewer(),
                    placesOf(take().frameAt(m_time).group, target, fightsPreview().bearing, take().fightTime(m_time)));
}

Viewer Preview::viewer() const {
    return {presetAt(m_document.library(), m_path), take().rig(), m_aspect};
}

void Preview::pose(const std::optional<ShotPreview>& posed) {
    setPlaying(isPlaying() && !posed);
    m_posed = posed;
    m_rehearser.stop();
    Q_EMIT changed();
}

void Preview::rehearse(Rehearsed move) {
    pose(shotPreview());
    m_rehearser.play(posedPair(), move);
}

void Preview::beginPosing() {
    m_document.beginGesture({});
    m_posedBeforeDrag = m_posed;
    m_isPosing = true;
}

void Preview::endPosing() {
    if (std::exchange(m_isPosing, false)) {
        m_document.endGesture();
    }
}

void Preview::setPiloting(bool piloting) {
    m_piloting = piloting && m_document.assetAs<Shot>();
    setPlaying(isPlaying() && !m_piloting);
    if (!m_piloting) {
        m_flown.reset();
    }
    Q_EMIT changed();
}

void Preview::flyTo(const Vantage& vantage) {
    m_flown = vantage;
    setPiloting(true);
}

void Preview::key(const QString& stepName, Pose pose) {
    pose.fieldOfView = authoredFieldOfView(pose.fieldOfView, take().rig().aspectPolicy, m_aspect);
    if (m_document.apply(stepName, editOf(keyPose(*m_document.assetAs<Shot>(), m_time, pose)))) {
        m_flown.reset();
        Q_EMIT changed();
    }
}

Vantage Preview::camera() const {
    const CameraPose camera = frame().camera;
    return m_flown.value_or(Vantage{camera.pose, camera.focus});
}

void Preview::followDocument() {
    const Library& library = m_document.library();
    const bool isAnotherAsset = std::exchange(m_path, m_document.path()) != m_document.path();
    if (isAnotherAsset) {
        m_posed.reset();
        m_piloting = false;
        m_flown.reset();
        m_selectedKey.reset();
    }
    if (m_document.assetAs<Fight>()) {
        m_stage = m_path;
    } else if (isAnotherAsset || (!m_stage.isEmpty() && !library.contains(m_stage))) {
        const auto chosen = m_chosenStages.find(m_path);
        const bool stillThere =
            chosen != m_chosenStages.end() && (chosen->second.isEmpty() || library.contains(chosen->second));
        m_stage = stillThere ? chosen->second : bestStageFor(library, m_path, m_stage);
    }
    restage();
    // A slower preset may not have arrived where the last one had.
    if (isAnotherAsset && m_document.assetAs<LockOnPreset>() && !isPlaying() && frame().phase == LockPhase::LockingOn) {
        moveTo(std::max(m_time, firstFramedTime()));
    }
    followSelectedKey();
}

/// The panel edits the selected key, so the viewport goes to show it.
void Preview::followSelectedKey() {
    const Shot* shot = m_document.assetAs<Shot>();
    const Rows keys = m_document.selectedRows(keysPointer);
    const auto key = shot && keys.size() == 1 ? std::optional(shot->keys[keys.front()]) : std::nullopt;
    if (std::exchange(m_selectedKey, key) != key && key && !isPlaying() && !m_flown) {
        moveTo(key->time);
    }
}

void Preview::restage() {
    Staging staging = stagingOf(m_document.library(), m_path, m_stage);
    if (auto rig = m_document.assetAs<LockOnPreset>() ? assetAt<Rig>(m_document.library(), playersRig()) : nullptr) {
        staging.rig = std::move(rig);
    }
    m_take = std::make_unique<Take>(std::move(staging), previewFrameRate, m_aspect);
    const QString& subject = take().staging().solo ? m_path : m_stage;
    if (std::exchange(m_subject, subject) != subject) {
        m_time = m_timeAtClockStart = firstFramedTime();
        m_clock.start();
        Q_EMIT subjectChanged();
    }
    m_time = take().staging().solo ? m_time : std::min(m_time, take().duration());
    if (isRehearsing() && m_posed) {
        m_rehearser.recast(posedPair());
    } else {
        m_rehearser.stop();
    }
    Q_EMIT takeChanged();
    Q_EMIT changed();
}

void Preview::tick() {
    const double duration = take().duration();
    const double time = m_timeAtClockStart + static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
    if (time < duration) {
        m_time = take().timeOf(take().stepAt(time));
        Q_EMIT changed();
    } else if (m_loops && duration > 0) {
        moveTo(0);
    } else {
        m_ticker.stop();
        moveTo(duration);
    }
}

void Preview::moveTo(double time) {
    m_time = m_timeAtClockStart = std::clamp(time, 0.0, take().staging().solo ? longestDuration : take().duration());
    m_clock.start();
    m_posed.reset();
    m_rehearser.stop();
    Q_EMIT changed();
}

/// A fight opens a little way into its first lock, if that comes soon: there is a framed shot to look at, and it
/// stays framed when an edit makes locking on take longer.
double Preview::firstFramedTime() const {
    constexpr int soon = 5;
    const auto isLockedAt = [this](int second) {
        return second <= take().duration() && take().frameAt(second).phase == LockPhase::Locked;
    };
    for (int second = 1; second <= soon; ++second) {
        if (isLockedAt(second)) {
            return isLockedAt(second + 1) ? second + 1 : second;
        }
    }
    return 0;
}

std::pair<std::shared_ptr<const Fight>, double> Preview::shownFight() const {
    if (isRehearsing()) {
        return {m_rehearser.take()->staging().fight, m_rehearser.time()};
    }
    return {m_posed ? std::make_shared<Fight>(posedPair().fight) : take().staging().fight, take().fightTime(m_time)};
}

std::pair<const FightActor&, const FightActor&> Preview::opponents() const {
    const std::vector<FightActor>& actors = take().fight().actors;
    const std::size_t player = actorIndex(take().fight(), playerId).value_or(0);
    const std::size_t target = take().frameAt(m_time).target.value_or(player == 0 ? 1 : 0);
    return {actors[player], target < actors.size() ? actors[target] : m_standIn};
}

} // namespace twoshot
