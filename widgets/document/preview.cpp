#include "widgets/document/preview.h"

#include "core/assets/shared_settings.h"
#include "core/editing/rig/layer_rows.h"
#include "core/editing/shot/key_edits.h"
#include "core/fight/replay/paths.h"
#include "io/project/play_check.h"
#include "io/project/staging.h"

namespace twoshot {

Preview::Preview(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_standIn(defaultStage().actors.back()) {
    connect(&m_playhead, &Playhead::changed, this, &Preview::changed);
    connect(&document, &Document::closing, this, [this] {
        m_chosenStages.clear();
        m_chosenRigs.clear();
        m_soundFiles.clear();
        m_comparison = {.showsSeveralAspects = m_comparison.showsSeveralAspects};
        m_path.clear();
        m_stage.clear();
        m_subject.reset();
        leaveAsset();
    });
    connect(&m_demoPlayer, &LockDemoPlayer::changed, this, &Preview::changed);
    connect(&document, &Document::changed, this, &Preview::followDocument);
    connect(&document.models(), &ModelLoader::loaded, this, &Preview::restage);
    connect(&document, &Document::selectionChanged, this, [this] { followSelectedKey(nullptr); });
    connect(&document, &Document::gestureCancelled, this, [this] {
        if (std::exchange(m_isPosing, false)) {
            pose(m_posedBeforeDrag);
            setTrial(m_trialBeforeDrag);
        }
    });
    followDocument();
}

void Preview::setStage(const QString& fight) {
    m_visit.reset();
    m_stage = m_chosenStages[m_path] = fight;
    m_trial = {.mirrored = m_trial.mirrored, .showsFight = m_trial.showsFight};
    m_guessedStart.reset();
    restage();
}

void Preview::setVisit(std::optional<Visit> visit) {
    m_visit = std::move(visit);
    m_subject.reset();
    restage();
}

QString Preview::playerRig() const {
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

void Preview::holdTag(const std::string& tag, bool isHeld) {
    std::erase(m_heldTags, tag);
    m_heldTags.insert(m_heldTags.end(), isHeld ? 1 : 0, tag);
    restage();
}

void Preview::setComparison(const Comparison& comparison) {
    m_comparison = comparison;
    restage();
}

Preset Preview::presetB() const {
    if (m_comparison.suggestion) {
        return m_comparison.suggestion;
    }
    const QString& path = m_comparison.presetB;
    return m_document.assetAs<LockOnPreset>()
               ? presetAt(path == m_path ? m_document.project().assets() : m_document.library(), path)
               : Preset{};
}

void Preview::stageOtherViews() {
    m_otherTakes.clear();
    if (const Preset other = presetB(); other && m_comparison.shown != Compared::A) {
        m_otherTakes.push_back(std::make_unique<Take>(withPresetExchanged(take().staging(), viewer().preset, other),
                                                      previewFrameRate, aspect()));
    } else if (m_comparison.showsSeveralAspects) {
        for (const double shape : {21.0 / 9, 4.0 / 3, 9.0 / 16}) {
            m_otherTakes.push_back(std::make_unique<Take>(shownTake().staging(), previewFrameRate, shape));
        }
    }
}

std::vector<Preview::OtherView> Preview::otherViews() const {
    std::vector<OtherView> views;
    for (const std::unique_ptr<Take>& other :
         isPosed() || isLive() || isPiloting() ? std::span<const std::unique_ptr<Take>>() : m_otherTakes) {
        views.push_back({other->aspect(), quickFrameAt(*other, shownTimeOf(time()))});
    }
    return views;
}

void Preview::showLive(Sparring* live) {
    const bool isNewTake = std::exchange(m_live, live) != live;
    m_frame.reset();
    if (!live) {
        restage();
        return;
    }
    m_fightAround.reset();
    m_soundtrack.clear();
    m_playhead.setWhole({0, std::max(live->time(), 1.0)});
    m_playhead.moveTo(live->time());
    if (isNewTake) {
        setPiloting(false);
        pose(std::nullopt);
        Q_EMIT takeChanged();
    }
}

void Preview::setAspect(double aspect) {
    m_aspect = aspect;
    if (m_visit) {
        m_visit->aspect.reset();
    }
    restage();
}

double Preview::rulerRate() const {
    return ownFrameRateOf(take().staging());
}

void Preview::setTrial(const ShotTrial& trial) {
    (m_visit && m_visit->trial ? *m_visit->trial : m_trial) = trial;
    restage();
}

double Preview::shownTimeOf(double time) const {
    const FightEvent& cue = take().staging().cue;
    return m_fightAround ? std::max(m_fightAround->timeOfFightTime(cue.time) + time / cue.playRate, 0.0) : time;
}

void Preview::setPlaying(bool playing) {
    if (playing != isPlaying()) {
        play(playing ? 1 : 0);
    }
}

void Preview::shuttle(int direction) {
    constexpr double fastest = 8;
    const double speed = m_playhead.speed() * direction;
    play(direction * (speed > 0 ? std::min(2 * speed, fastest) : 1));
}

void Preview::play(double speed) {
    if (speed != 0) {
        m_flown.reset();
        m_piloting = false;
    }
    seek(time());
    m_playhead.play(speed);
}

Frame Preview::frame() const {
    if (isRehearsing()) {
        return m_demoPlayer.take()->frameAt(m_demoPlayer.time());
    }
    return m_posed ? posedPair().frame : playheadsFrame();
}

const Frame& Preview::playheadsFrame() const {
    if (!m_frame || m_frame->first != time()) {
        m_frame = {time(), quickFrameAt(shownTake(), shownTimeOf(time()))};
    }
    return m_frame->second;
}

Scenery Preview::scenery() const {
    const auto [staging, now] = shownFight();
    return m_flown ? sceneryOf(staging, now) : sceneryOf(staging, now, frame());
}

RigScene Preview::rigScene() const {
    return {playheadsFrame().rig, bodyOf(actorAt(take().staging(), actorIndex(take().fight(), playerId).value_or(0),
                                                 take().fightTime(time())))};
}

Vec3 Preview::playersFeet() const {
    const auto [staging, now] = shownFight();
    const Fight* fight = staging.fight.get();
    return groundPoseAt(fight->actors[actorIndex(*fight, playerId).value_or(0)], now).position;
}

std::vector<Vec3> Preview::figureExtents() const {
    const auto [staging, now] = shownFight();
    const Fight* fight = staging.fight.get();
    return extentsOf(*fight, now);
}

ShotPreview Preview::shotPreview() const {
    return m_posed ? *m_posed : fightsPreview();
}

ShotPreview Preview::fightsPreview() const {
    const auto [player, target] = opponents();
    ShotPreview preview = previewOf(player, target, take().fightTime(time()));
    preview.groupSize = static_cast<double>(playheadsFrame().group.count);
    return preview;
}

PosedPair Preview::posedPair() const {
    const auto [player, target] = opponents();
    return posePair(shotPreview(), player, target, viewer(),
                    placesOf(playheadsFrame().group, target, fightsPreview().bearing, take().fightTime(time())));
}

Viewer Preview::viewer() const {
    return {presetAt(m_document.library(), m_path), take().rig(), aspect()};
}

void Preview::pose(const std::optional<ShotPreview>& posed) {
    setPlaying(isPlaying() && !posed);
    m_posed = posed;
    m_demoPlayer.stop();
    Q_EMIT changed();
}

void Preview::playDemo(LockMove move) {
    pose(shotPreview());
    m_demoPlayer.play(posedPair(), move);
}

void Preview::beginPosing() {
    m_document.beginGesture({});
    m_posedBeforeDrag = m_posed;
    m_trialBeforeDrag = trial();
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

void Preview::flyTo(const FreeCamera& freeCamera) {
    m_flown = freeCamera;
    setPiloting(true);
}

void Preview::setAutoKeys(bool autoKeys) {
    m_autoKeys = autoKeys;
    Q_EMIT changed();
}

void Preview::goToKey(std::size_t key) {
    moveTo(showingTimeOf(*m_document.assetAs<Shot>(), key));
}

void Preview::key(const QString& stepName, const Pose& pose, const std::string& mergeKey) {
    applyKeying(
        stepName, [&](const Shot& shot) { return keyPose(shot, time(), pose, scenes()); }, mergeKey);
}

void Preview::keyBlock(const QString& stepName, const Pose& pose) {
    applyKeying(stepName, [&](const Shot& shot) { return keyWholeBlock(shot, time(), pose, scenes()); }, {});
}

void Preview::applyKeying(const QString& stepName, const std::function<ShotEdit(const Shot&)>& keying,
                          const std::string& mergeKey) {
    if (time() < 0) {
        Q_EMIT m_document.refused(tr("The playhead is before the start of the shot"));
    } else if (m_document.apply(stepName, editOf(keying(*m_document.assetAs<Shot>())), mergeKey)) {
        m_flown.reset();
        Q_EMIT changed();
    }
}

void Preview::setHud(const QImage& image) {
    m_hud = image;
    Q_EMIT changed();
}

FreeCamera Preview::camera() const {
    const CameraPose shown = frame().camera;
    return m_flown.value_or(FreeCamera{shown.pose, shown.focus});
}

FreeCamera Preview::steadyCamera() const {
    const Frame shown = m_fightAround ? quickFrameAt(take(), std::max(time(), 0.0)) : frame();
    return m_flown.value_or(FreeCamera{shown.shot.steady, shown.camera.focus});
}

void Preview::leaveAsset() {
    m_posed.reset();
    m_piloting = false;
    m_flown.reset();
    m_trial = {};
    m_guessedStart.reset();
    m_heldTags.clear();
    m_visit.reset();
    m_comparison.suggestion = {};
}

void Preview::followDocument() {
    const Library& library = m_document.library();
    const bool isAnotherAsset = std::exchange(m_path, m_document.path()) != m_document.path();
    if (isAnotherAsset) {
        leaveAsset();
    }
    if (m_document.assetAs<Fight>()) {
        m_stage = m_path;
    } else if (isAnotherAsset || (!m_stage.isEmpty() && !library.contains(m_stage))) {
        const auto chosen = m_chosenStages.find(m_path);
        const bool stillThere =
            chosen != m_chosenStages.end() && (chosen->second.isEmpty() || library.contains(chosen->second));
        m_stage = stillThere ? chosen->second : bestStageFor(library, m_path, m_stage);
        m_guessedStart.reset();
    }
    const std::shared_ptr<const Shot> before = m_take ? take().staging().solo : nullptr;
    restage();
    // A slower preset may not have arrived where the last one had.
    if (isAnotherAsset && m_document.assetAs<LockOnPreset>() && !isPlaying() && frame().phase == LockPhase::LockingOn) {
        moveTo(std::max(time(), firstFramedTime()));
    }
    if (isAnotherAsset && m_document.assetAs<AutoView>() && !isPlaying()) {
        seek(autoViewsTime());
    }
    followSelectedKey(isAnotherAsset ? nullptr : before.get());
}

/// The panel edits the selected key, so the viewport goes to show one that has just been chosen or changed.
void Preview::followSelectedKey(const Shot* before) {
    const Shot* shot = m_document.assetAs<Shot>();
    const Rows keys = m_document.selectedRows(keysPointer);
    if (!shot || keys.size() != 1 || isPlaying() || m_flown) {
        return;
    }
    const ShotKey& key = shot->keys[keys.front()];
    const std::size_t was =
        before
            ? keyIndexAt(before->keys, key.time) -
                  (isBeforeCut(*shot, keys.front()) && isAfterCut(*before, keyIndexAt(before->keys, key.time)) ? 1 : 0)
            : 0;
    if (!before || before->keys[was] != key) {
        goToKey(keys.front());
    }
}

Staging Preview::defaultStaging() const {
    Staging staging = stagingOf(m_document.library(), m_path, m_stage);
    addModels(staging, m_document.project(), m_stage,
              [this](const QString& file) { return m_document.models().request(file); });
    staging.tags = m_heldTags;
    if (LoadedRig rig = m_document.assetAs<LockOnPreset>() ? rigAt(m_document.library(), playerRig()) : LoadedRig{}) {
        staging.rig = std::move(rig);
    }
    if (m_guessedStart && !stagePlaysShot()) {
        staging.cue.time = std::min(*m_guessedStart, staging.fight->duration);
    }
    applyTrial(staging, m_trial);
    return staging;
}

bool Preview::stagePlaysShot() const {
    return assetAt<Fight>(m_document.library(), m_stage) &&
           shotsPlayedBy(m_document.library(), m_stage).contains(m_path);
}

void Preview::restage() {
    if (m_live) {
        return;
    }
    if (const Rig* open = m_document.assetAs<Rig>()) {
        // A tag that has been edited away has no box left to untick.
        std::erase_if(m_heldTags,
                      [tags = tagsOf(*open)](const std::string& tag) { return std::ranges::count(tags, tag) == 0; });
    }
    Staging staging = m_visit ? m_visit->restaged(defaultStaging()) : defaultStaging();
    if (staging.solo && !m_visit && !m_trial.start) {
        m_guessedStart = staging.cue.time;
    }
    // The user's choice of aspect ratio stands until a fight has a different one from the last fight's.
    if (!m_visit && std::exchange(m_fightsAspect, staging.fight->aspect) != staging.fight->aspect) {
        m_aspect = m_fightsAspect;
    }
    m_fightAround = staging.solo && trial().showsFight
                        ? std::make_unique<Take>(withFightAround(staging), previewFrameRate, aspect())
                        : nullptr;
    m_take = std::make_unique<Take>(std::move(staging), previewFrameRate, aspect());
    m_frame.reset();
    m_soundtrack = soundtrackOf(m_document.project(), m_document.library(), take().staging().solo ? m_path : m_stage,
                                take(), m_soundFiles);
    stageOtherViews();
    m_playhead.setWhole(playable());

    const QString& subject = m_visit ? m_visit->name : (take().staging().solo ? m_path : m_stage);
    const bool isAnotherSubject = std::exchange(m_subject, subject) != subject;
    if (const double kept = isAnotherSubject ? firstFramedTime() : withinReach(time());
        kept != time() || isAnotherSubject) {
        // The views are told once all is ready.
        const QSignalBlocker quiet(m_playhead);
        m_playhead.moveTo(kept);
        m_playhead.setRange(isAnotherSubject ? std::nullopt : m_playhead.range());
    }
    if (isAnotherSubject) {
        Q_EMIT subjectChanged();
    }
    if (isRehearsing() && m_posed) {
        m_demoPlayer.recast(posedPair());
    } else {
        m_demoPlayer.stop();
    }
    Q_EMIT takeChanged();
    Q_EMIT changed();
}

/// Round a shot, a second of gameplay on either side of its blends.
Interval Preview::playable() const {
    if (!m_fightAround) {
        return {0, take().duration()};
    }
    const FightEvent& cue = take().staging().cue;
    return {-nearestFrame(std::min(shownTimeOf(0), 1.0) * cue.playRate),
            take().duration() + nearestFrame((playingOf(cue, *take().staging().solo).blendOut + 1) * cue.playRate)};
}

double Preview::withinReach(double time) const {
    const Interval& whole = m_playhead.whole();
    return std::clamp(time, whole.from, take().staging().solo && !m_fightAround ? longestDuration : whole.to);
}

void Preview::moveTo(double time) {
    m_posed.reset();
    m_demoPlayer.stop();
    m_playhead.moveTo(withinReach(time));
}

/// A fight opens a little way into its first lock, if that comes soon: there is a framed shot to look at, and it
/// stays framed when an edit makes locking on take longer.
double Preview::firstFramedTime() const {
    constexpr int soon = 5;
    const auto isLockedAt = [this](int second) {
        return !take().staging().solo && second <= take().duration() &&
               take().frameAt(second).phase == LockPhase::Locked;
    };
    for (int second = 1; second <= soon; ++second) {
        if (isLockedAt(second)) {
            return isLockedAt(second + 1) ? second + 1 : second;
        }
    }
    return 0;
}

/// Once the open view has blended in, in the first action that uses it.
double Preview::autoViewsTime() const {
    const AutoView* view = m_document.assetAs<AutoView>();
    const auto usesIt = [&](const PairedRole& role) {
        return loadedAt(take().staging().autoViews, role.autoView).get() == view;
    };
    for (const PairedAction& action : take().fight().pairedActions) {
        if (std::ranges::any_of(action.roles, usesIt)) {
            return take().timeOfFightTime(action.time +
                                          std::min(2 * view->autoView.blendIn + 0.1, fightSecondsOf(action) / 2));
        }
    }
    return time();
}

std::pair<Staging, double> Preview::shownFight() const {
    if (isRehearsing()) {
        return {m_demoPlayer.take()->staging(), m_demoPlayer.time()};
    }
    return {m_posed ? Staging{std::make_shared<Fight>(posedPair().fight)} : take().staging(),
            shownTake().fightTime(shownTimeOf(time()))};
}

std::pair<const FightActor&, const FightActor&> Preview::opponents() const {
    const std::vector<FightActor>& actors = take().fight().actors;
    const std::size_t player = actorIndex(take().fight(), playerId).value_or(0);
    const std::size_t target = playheadsFrame().target.value_or(player == 0 ? 1 : 0);
    return {actors[player], target < actors.size() ? actors[target] : m_standIn};
}

} // namespace twoshot
