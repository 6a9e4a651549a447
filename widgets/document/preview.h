#pragma once

#include "core/editing/navigation.h"
#include "core/editing/shot_preview.h"
#include "core/fight/scenery.h"
#include "core/fight/take.h"
#include "widgets/document/document.h"
#include "widgets/document/rehearser.h"

#include <QElapsedTimer>
#include <QTimer>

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

    /// The rig that an open preset is shown over: at first the one in its folder. Empty for the fight's own.
    QString playersRig() const;
    void setPlayersRig(const QString& rig);

    double aspect() const { return m_aspect; }
    void setAspect(double aspect);

    /// Frames are worked out only when a view asks for them.
    Take& take() const { return *m_take; }

    double time() const { return m_time; }
    /// The frames a second that the ruler counts in.
    double rulerRate() const;
    /// Goes to the nearest frame of the ruler. In a shot that may lie past the last key.
    void seek(double time);

    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool playing);
    bool loops() const { return m_loops; }
    void setLoops(bool loops) { m_loops = loops; }

    /// The evaluator's frame, and everyone in it.
    Frame frame() const;
    Scenery scenery() const;
    Vec3 playersFeet() const;
    /// The feet and the top of the head of each figure.
    std::vector<Vec3> figureExtents() const;

    /// Shot Preview follows the fight until it is posed. Then the viewport shows the posed pair, until time moves.
    ShotPreview shotPreview() const;
    PosedPair posedPair() const;
    Viewer viewer() const;
    bool isPosed() const { return m_posed.has_value(); }
    void pose(const std::optional<ShotPreview>& posed);

    /// Poses the pair, and plays a move of the lock on them once.
    void rehearse(Rehearsed move);
    bool isRehearsing() const { return m_rehearser.take() != nullptr; }

    /// The pair as the fight has them at the playhead.
    ShotPreview fightsPreview() const;

    /// Brackets a drag that poses, so that Esc takes it back like any other.
    void beginPosing();
    void endPosing();
    bool isPosing() const { return m_isPosing; }

    /// Piloting flies the open shot's own camera. Nothing is kept until it is keyed.
    bool isPiloting() const { return m_piloting; }
    void setPiloting(bool piloting);
    bool hasUnkeyedView() const { return m_flown.has_value(); }
    void flyTo(const Vantage& vantage);

    /// Keys `pose` at the playhead. Any piloting goes on from the key.
    void key(const QString& stepName, Pose pose);

    /// The camera on show: the frame's, or the one being flown.
    Vantage camera() const;

Q_SIGNALS:
    /// Anything above has changed.
    void changed();
    /// The take is a new one, so every frame may differ. `changed` follows.
    void takeChanged();
    /// The take is of another fight or shot, so a view should start afresh. `takeChanged` follows.
    void subjectChanged();

private:
    void followDocument();
    void followSelectedKey();
    void restage();
    void tick();
    void moveTo(double time);
    double firstFramedTime() const;
    /// The fight that is on show, and its time.
    std::pair<std::shared_ptr<const Fight>, double> shownFight() const;
    std::pair<const FightActor&, const FightActor&> opponents() const;

    Document& m_document;
    std::map<QString, QString> m_chosenStages;
    std::map<QString, QString> m_chosenRigs;
    QString m_path;
    QString m_stage;
    std::optional<QString> m_subject;
    double m_aspect = wideAspect;
    std::unique_ptr<Take> m_take;
    /// Stands in for the target in a fight that has only the player.
    FightActor m_standIn;

    double m_time = 0;
    std::optional<ShotKey> m_selectedKey;
    bool m_loops = true;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    double m_timeAtClockStart = 0;

    std::optional<ShotPreview> m_posed;
    std::optional<ShotPreview> m_posedBeforeDrag;
    bool m_isPosing = false;
    Rehearser m_rehearser;
    bool m_piloting = false;
    std::optional<Vantage> m_flown;
};

} // namespace twoshot
