#include "widgets/audit/auditor.h"

#include <QFileInfo>

namespace twoshot {

Auditor::Auditor(Document& document, Preview& preview, QObject* parent)
    : QObject(parent), m_document(document), m_preview(preview) {
    for (QTimer* delay : {&m_wholeDelay, &m_shownDelay}) {
        delay->setSingleShot(true);
        delay->setInterval(delay == &m_shownDelay ? 120 : 350);
    }
    connect(&m_wholeDelay, &QTimer::timeout, this, &Auditor::runAgain);
    connect(&m_shownDelay, &QTimer::timeout, this, &Auditor::auditShownTake);
    connect(&document, &Document::changed, this, &Auditor::outdate);
    // The list must not go on offering to waive what has been waived.
    connect(&document, &Document::changed, this, [this, waivers = std::vector<Waiver>()]() mutable {
        if (waivers != m_document.auditRules().waivers) {
            waivers = m_document.auditRules().waivers;
            applyWaivers(m_audited.report, m_audited.plan, waivers);
            Q_EMIT auditedChanged();
        }
    });
    connect(&document.models(), &ModelLoader::loaded, this, &Auditor::outdate);
    connect(&document, &Document::settled, this, [this] {
        if (!m_isUpToDate && !m_wholeJob.isRunning()) {
            m_wholeDelay.start();
        }
    });
    for (const auto signal : {&Document::assetOpened, &Document::opened}) {
        connect(&document, signal, this, [this] {
            m_audited = {};
            Q_EMIT auditedChanged();
        });
    }
    connect(&preview, &Preview::subjectChanged, this, [this] {
        m_shown = {};
        Q_EMIT shownChanged();
    });
    connect(&preview, &Preview::takeChanged, this, [this] {
        m_shownJob.cancel();
        m_shownDelay.start();
    });
}

void Auditor::setVariations(std::size_t variations) {
    m_variations = variations;
    outdate();
}

void Auditor::setSeed(std::uint64_t seed) {
    m_seed = seed;
    outdate();
}

void Auditor::outdate() {
    m_isUpToDate = false;
    m_wholeDelay.start();
    m_wholeJob.cancel();
}

std::vector<AuditFight> Auditor::fights() const {
    const auto find = [this](const QString& file) { return m_document.models().request(file); };
    return m_document.asset() ? auditFightsOf(m_document.project(), m_document.library(), m_document.path(), find)
                              : std::vector<AuditFight>{};
}

void Auditor::runAgain() {
    if (m_document.gestureStart()) {
        return;
    }
    const AuditPlan plan{fights(), m_variations, m_seed};
    // A level that is still being read would be reported as missing. Its arrival starts another run.
    if (m_document.models().progress()) {
        return;
    }
    m_wholeJob.start([this, plan, rules = m_document.auditRules()](Progress& progress) {
        progress.count = plan.caseCount();
        const Audited audited{plan,
                              runAudit(plan, {.rules = rules, .readings = KeepMetrics::Kept, .progress = &progress}),
                              rules.thresholds, "."};
        return [this, audited] {
            m_audited = audited;
            m_isUpToDate = true;
            Q_EMIT auditedChanged();
        };
    });
}

void Auditor::auditShownTake() {
    // A fight that is being played by hand changes under whoever reads it.
    if (m_preview.isLive() || !m_document.asset() || m_document.models().progress()) {
        m_shown = {};
        Q_EMIT shownChanged();
        return;
    }
    const QString& path = m_document.path();
    const QString fight = m_document.assetAs<Fight>() ? displayName(path, *m_document.asset())
                                                      : QString::fromStdString(m_preview.take().fight().name);
    m_shownJob.start([this, path, fight, staging = m_preview.take().staging(), aspect = m_preview.aspect(),
                      rules = m_document.auditRules()](Progress& /*progress*/) {
        AuditResult auditResult = audit(staging, aspect, rules.thresholds, KeepMetrics::Kept);
        std::erase_if(auditResult.findings, [&](const Finding& finding) {
            return waiverFor(finding.rule, path, fight, rules.waivers) != nullptr;
        });
        return [this, auditResult = std::move(auditResult)] {
            m_shown = auditResult;
            Q_EMIT shownChanged();
        };
    });
}

void Auditor::goTo(const AuditEntry& entry) {
    const AuditPlan& plan = m_audited.plan;
    const AuditFight& fight = plan.fightOf(entry.place);
    m_preview.setPlaying(false);
    if (!fight.stage.isEmpty()) {
        m_preview.setStage(fight.stage);
    }
    if (fight.stock.isEmpty() && plan.variationNumberOf(entry.place) == 0) {
        m_preview.setVisit(std::nullopt);
    } else {
        const Variation variation = plan.variationAt(entry.place);
        const auto restaged = [&document = m_document, stock = fight.stock, variation](Staging defaults) {
            if (stock.isEmpty()) {
                defaults.fight = std::make_shared<Fight>(varied(*defaults.fight, variation));
                return defaults;
            }
            return trialStagingOf(document.library(), document.path(),
                                  trialFightOf(document.library(), document.path(), stock, variation));
        };
        m_preview.setVisit(
            Preview::Visit{placeOf(plan, entry.place), restaged, variation.aspect, ShotTrial{.showsFight = true}});
    }
    // A finding may last one step, which need not be on a frame of the ruler.
    m_preview.pose(std::nullopt);
    m_preview.playhead().moveTo(entry.finding.worstAt);
}

void Auditor::revealRemedy(const AuditEntry& entry) {
    const Remedy remedy = entry.finding.remedy;
    const QString open = m_document.path();
    const std::shared_ptr<const Fight> fight = m_audited.plan.fightOf(entry.place).staging.fight;
    std::string reference = remedy.kind == AssetKind::Rig ? fight->rig : fight->lockOn;
    for (const FightEvent& event : fight->events) {
        reference = remedy.kind == AssetKind::Shot && playsShot(event) && event.time <= entry.finding.to ? event.shot
                                                                                                         : reference;
    }
    const QString& stage = m_audited.plan.fightOf(entry.place).stage;
    const QString home = stage.isEmpty() ? open : stage;
    const QString named = remedy.kind == AssetKind::Fight ? home : resolveReference(home, reference);
    const QString path = kindOf(*m_document.asset()) == remedy.kind ? open : named;
    if (m_document.library().contains(path)) {
        m_document.reveal(path, std::string(remedy.pointer));
    } else {
        Q_EMIT m_document.refused(tr("This was played with a default, which has no file. Add a %1 to change it.")
                                      .arg(translated(namesOf(remedy.kind).label)));
    }
}

void Auditor::openAsAFight(const AuditFight& fight, std::size_t variation) {
    const Variation changes = fight.variation(m_seed, variation);
    Library library = m_document.library();
    const QString name = variation > 0
                             ? placeOf(fight, variation)
                             : tr("%1, with %2").arg(fight.name, displayName(fight.asset, *library.at(fight.asset)));
    Fight trial = fight.stock.isEmpty() ? varied(*fight.staging.fight, changes)
                                        : trialFightOf(library, fight.asset, fight.stock, changes);
    trial.name = name.toStdString();
    const QString path = m_document.project().freePath(
        library, QFileInfo(fight.stage.isEmpty() ? fight.asset : fight.stage).path(), name, AssetKind::Fight);
    library[path] = std::make_shared<Asset>(std::move(trial));
    m_document.apply(tr("Open As A Fight"), std::move(library), path);
}

} // namespace twoshot
