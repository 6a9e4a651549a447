#pragma once

#include "core/editing/preset/posed_pair.h"
#include "core/editing/rig/rig_stage.h"
#include "core/editing/stage/navigation.h"
#include "core/fight/preview/scenery.h"
#include "core/fight/preview/shot_take.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/preview/take.h"
#include "core/play/sparring.h"
#include "io/sound/soundtrack.h"
#include "widgets/document/comparison.h"
#include "widgets/document/document.h"
#include "widgets/document/lock_demo_player.h"
#include "widgets/document/playhead.h"

#include <QImage>

namespace twoshot {

/// What the views show of the open asset: the stage it is on, the playhead, and the frame there.
/// None of it is an edit, and none of it is saved.
class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Document& document, QObject* parent = nullptr);

    /// The path of the fight that the open asset is shown in; empty for the default stage.
    const QString& stage() const { return m_stage; }
    void setStage(const QString& fight);

    /// A temporary stage that is not a fight of the project, such as a variation that the audit played.
    struct Visit {
        QString name;
        /// Builds the stage from the default staging. It is called again after each edit.
        std::function<Staging(Staging)> restaged;
        std::optional<double> aspect = {};
        /// It stands in for the user's while the visit lasts.
        std::optional<ShotTrial> trial = {};
    };

    /// It lasts until another stage is chosen, or another asset opened.
    void setVisit(std::optional<Visit> visit);
    const std::optional<Visit>& visit() const { return m_visit; }

    /// The open asset on its stage, whatever is being visited.
    Staging defaultStaging() const;
    /// Whether an event or a paired action of the stage's own plays the open shot.
    bool stagePlaysShot() const;

    /// The rig that an open preset is shown over: at first the one in its folder. Empty for the fight's own.
    QString playerRig() const;
    void setPlayersRig(const QString& rig);
    /// The tags that an open rig is tried with, besides any that its fight gives.
    const std::vector<std::string>& heldTags() const { return m_heldTags; }
    void holdTag(const std::string& tag, bool isHeld);

    double aspect() const { return m_visit ? m_visit->aspect.value_or(m_aspect) : m_aspect; }
    void setAspect(double aspect);

    /// Frames are worked out only when a view asks for them. For a shot, it is the shot alone.
    Take& take() const { return m_live ? m_live->take() : *m_take; }
    /// The open shot's actors at a time of the shot.
    ShotScene sceneAt(double time) const { return twoshot::sceneAt(take(), time); }
    SceneAt scenes() const {
        return [this](double time) { return sceneAt(time); };
    }

    const ShotTrial& trial() const { return m_visit && m_visit->trial ? *m_visit->trial : m_trial; }
    void setTrial(const ShotTrial& trial);
    /// The take that is on screen, which may be the whole fight round a shot, and its time for one of the ruler's.
    Take& shownTake() const { return m_fightAround ? *m_fightAround : take(); }
    double shownTimeOf(double time) const;

    /// It is read freely, but moved and played only through the functions beneath.
    Playhead& playhead() { return m_playhead; }
    const Playhead& playhead() const { return m_playhead; }
    double time() const { return m_playhead.time(); }
    /// The frames per second that the ruler counts in.
    double rulerRate() const;
    double nearestFrame(double time) const { return std::round(time * rulerRate()) / rulerRate(); }
    /// Goes to the nearest frame of the ruler. In a shot that may lie past the last key.
    void seek(double time) { moveTo(nearestFrame(time)); }

    bool isPlaying() const { return m_playhead.speed() != 0; }
    void setPlaying(bool playing);
    /// Plays forwards for 1 and backwards for -1, twice as fast each time that it is asked again.
    void shuttle(int direction);

    /// The sounds of the open shot, or of the shots that the fight plays, in the ruler's time.
    const Soundtrack& soundtrack() const { return m_soundtrack; }

    /// An image of the game's HUD, to lay over the picture. It may be null.
    const QImage& hud() const { return m_hud; }
    void setHud(const QImage& image);

    /// The evaluator's frame, and everyone in it.
    Frame frame() const;
    Scenery scenery() const;
    RigScene rigScene() const;
    Vec3 playersFeet() const;
    /// The feet and the top of the head of each figure.
    std::vector<Vec3> figureExtents() const;

    /// What is shown beside the camera's picture, or in its place.
    const Comparison& comparison() const { return m_comparison; }
    void setComparison(const Comparison& comparison);
    struct OtherView {
        double aspect;
        Frame frame;
    };
    /// Preset B's picture, or one for each other aspect ratio.
    std::vector<OtherView> otherViews() const;
    /// Empty if there is no preset B, or the open asset is not a preset.
    Preset presetB() const;
    bool rivalsItself() const { return !m_comparison.suggestion && m_comparison.presetB == m_document.path(); }

    /// Shows a fight that is being played by hand, in place of any other take. Null ends that.
    void showLive(Sparring* live);
    bool isLive() const { return m_live != nullptr; }

    /// Shot Preview follows the fight until it is posed. Then the viewport shows the posed pair, until time moves.
    ShotPreview shotPreview() const;
    PosedPair posedPair() const;
    Viewer viewer() const;
    bool isPosed() const { return m_posed.has_value(); }
    void pose(const std::optional<ShotPreview>& posed);

    /// Poses the pair, and plays a move of the lock on them once.
    void playDemo(LockMove move);
    bool isRehearsing() const { return m_demoPlayer.take() != nullptr; }

    /// The pair's positions in the fight at the playhead.
    ShotPreview fightsPreview() const;

    /// Begin and end a drag that poses the pair or changes the trial, so that Esc can cancel it.
    void beginPosing();
    void endPosing();
    bool isPosing() const { return m_isPosing; }

    /// Piloting flies the open shot's own camera. Nothing is kept until it is keyed.
    bool isPiloting() const { return m_piloting; }
    void setPiloting(bool piloting);
    bool hasUnkeyedView() const { return m_flown.has_value(); }
    void flyTo(const FreeCamera& freeCamera);

    /// Goes to where a key of the open shot is on screen.
    void goToKey(std::size_t key);
    /// Keys `pose` at the playhead. Any piloting goes on from the key.
    void key(const QString& stepName, const Pose& pose, const std::string& mergeKey = {});
    /// The same, to hold for the whole block.
    void keyBlock(const QString& stepName, const Pose& pose);
    /// While it is on, each move of the camera or of a spot is keyed at the playhead.
    bool autoKeys() const { return m_autoKeys && m_document.assetAs<Shot>(); }
    void setAutoKeys(bool autoKeys);

    /// The camera shown: the frame's, or the one being flown.
    FreeCamera camera() const;
    /// The same without any shake or blend, which is no part of what is flown and keyed.
    FreeCamera steadyCamera() const;

Q_SIGNALS:
    /// Anything above has changed.
    void changed();
    /// The take is a new one, so every frame may differ. `changed` follows.
    void takeChanged();
    /// The take is of another fight or shot, so a view should start afresh. `takeChanged` follows.
    void subjectChanged();

private:
    void leaveAsset();
    void followDocument();
    void applyKeying(const QString& stepName, const std::function<ShotEdit(const Shot&)>& keying,
                     const std::string& mergeKey);
    void followSelectedKey(const Shot* before);
    void restage();
    void stageOtherViews();
    void play(double speed);
    void moveTo(double time);
    Interval playable() const;
    double withinReach(double time) const;
    const Frame& playheadsFrame() const;
    double firstFramedTime() const;
    double autoViewsTime() const;
    /// The fight that is shown, and its time.
    std::pair<Staging, double> shownFight() const;
    std::pair<const FightActor&, const FightActor&> opponents() const;

    Document& m_document;
    std::map<QString, QString> m_chosenStages;
    std::map<QString, QString> m_chosenRigs;
    std::vector<std::string> m_heldTags;
    QString m_path;
    QString m_stage;
    std::optional<Visit> m_visit;
    std::optional<QString> m_subject;
    double m_aspect = wideAspect;
    double m_fightsAspect = wideAspect;
    std::unique_ptr<Take> m_take;
    Sparring* m_live = nullptr;
    Comparison m_comparison;
    std::vector<std::unique_ptr<Take>> m_otherTakes;
    /// Stands in for the target in a fight that has only the player.
    FightActor m_standIn;

    ShotTrial m_trial;
    /// Where a shot that the fight does not play was first put. It stays, so that no edit slides the fight beneath it.
    std::optional<double> m_guessedStart;
    ShotTrial m_trialBeforeDrag;
    std::unique_ptr<Take> m_fightAround;
    /// Every view asks for the same one.
    mutable std::optional<std::pair<double, Frame>> m_frame;

    Playhead m_playhead;
    SoundFiles m_soundFiles;
    Soundtrack m_soundtrack;
    QImage m_hud;

    std::optional<ShotPreview> m_posed;
    std::optional<ShotPreview> m_posedBeforeDrag;
    bool m_isPosing = false;
    LockDemoPlayer m_demoPlayer;
    bool m_piloting = false;
    bool m_autoKeys = false;
    std::optional<FreeCamera> m_flown;
};

} // namespace twoshot
