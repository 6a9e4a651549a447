#pragma once

#include "io/audit/level_mapping.h"
#include "widgets/audit/background_job.h"
#include "widgets/document/preview.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace twoshot {

class LevelMapView;

/// Maps the open preset, or a fight's own, all over the level of the stage, and again after each edit.
class MapDialog : public QDialog {
    Q_OBJECT

public:
    MapDialog(Document& document, Preview& preview, QWidget* parent);

    /// Null before the first duels are in.
    const std::shared_ptr<const LevelMap>& map() const { return m_map; }
    bool isFinished() const { return m_isFinished; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// All that a map depends on.
    struct Inputs {
        QString stage;
        QString mapped;
        Fight fight;
        LoadedRig rig;
        Preset preset;
        std::map<std::string, Preset> presets;
        std::map<std::string, LoadedRig> rigs;
        StageModels models;

        bool operator==(const Inputs&) const = default;
    };

    void layOut();
    void chooseWhatIsMapped();
    void listChoices();
    /// Empty while there is nothing to map.
    std::optional<Staging> staging() const;
    void runIfOutdated();
    void receive(std::shared_ptr<const LevelMap> map);
    QString stateText() const;
    void visit(const Tile& tile);
    void dropVolume();

    Document& m_document;
    Preview& m_preview;
    QTimer m_delay;
    /// The path of the preset or the fight.
    QString m_mapped;
    std::optional<Inputs> m_inputs;
    /// What the map was made of.
    Staging m_staging;
    std::shared_ptr<const LevelMap> m_map;
    bool m_isFinished = false;
    /// The figure of the last finished map of this stage, to compare the next with.
    std::optional<double> m_lastShare;
    std::optional<double> m_shareBefore;
    std::optional<Tile> m_chosen;
    QString m_listedFor;
    LevelMapView* m_view;
    QLabel* m_headline;
    QLabel* m_state;
    QComboBox* m_enemy;
    QTreeWidget* m_places;
    QComboBox* m_preset;
    QPushButton* m_drop;
    QPushButton* m_again;
    /// Last, since its work reports to the rest.
    BackgroundJob m_job;
};

} // namespace twoshot
