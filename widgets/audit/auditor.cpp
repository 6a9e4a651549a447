#include "widgets/audit/auditor.h"

#include "io/audit/advice.h"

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
    m_wholeJob.start([this, plan, library = m_document.library(), rules = m_document.auditRules()](Progress& progress) {
        // The last share of the bar is for the advice.
        progress.count = plan.caseCount() + plan.fights.size();
        const AuditOptions options{.rules = rules, .readings = KeepMetrics::Kept, .progress = &progress};
        Audited audited{plan, runAudit(plan, options), rules.thresholds, "."};
        advise(audited.report, plan, library, options);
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
    const QString name = m_document.assetAs<Fight>() ? displayName(path, *m_document.asset())
                                                     : QString::fromStdString(m_preview.take().fight().name);
    const AuditFight fight{path, name, {}, m_preview.take().staging(), m_preview.stage()};
    m_shownJob.start([this, fight, aspect = m_preview.aspect(),
                      rules = m_document.auditRules()](Progress& /*progress*/) {
        AuditResult auditResult = audit(fight.staging, aspect, rules.thresholds, KeepMetrics::Kept);
        std::erase_if(auditResult.findings,
                      [&](const Finding& finding) { return waiverFor(finding.rule, fight, rules.waivers) != nullptr; });
        return [this, auditResult = std::move(auditResult)] {
            m_shown = auditResult;
            Q_EMIT shownChanged();
        };
    });
}

bool Auditor::isStillThere(const AuditFight& fight) const {
    return fight.asset == m_document.path() && m_document.asset() &&
           (fight.stage.isEmpty() || assetAt<Fight>(m_document.library(), fight.stage));
}

void Auditor::goTo(const AuditEntry& entry) {
    const AuditPlan& plan = m_audited.plan;
    if (entry.place >= plan.caseCount() || !isStillThere(plan.fightOf(entry.place))) {
        return;
    }
    const AuditFight& fight = plan.fightOf(entry.place);
    m_preview.setPlaying(false);
    if (!fight.stage.isEmpty()) {
        m_preview.setStage(fight.stage);
    }
    if (fight.stock.isEmpty() && fight.stage.isEmpty() && plan.variationNumberOf(entry.place) == 0) {
        m_preview.setVisit(std::nullopt);
    } else {
        const Variation variation = plan.variationAt(entry.place);
        const auto restaged = [this, fight, variation](Staging defaults) {
            if (!isStillThere(fight)) {
                return defaults;
            }
            Staging staging = stagingOf(m_document.library(), fight, variation);
            addModels(staging, m_document.project(), fight.home(),
                      [this](const QString& file) { return m_document.models().request(file); });
            return staging;
        };
        m_preview.setVisit(Preview::Visit{placeOf(plan, entry.place), restaged,
                                          variation.aspect.value_or(fight.staging.fight->aspect),
                                          ShotTrial{.showsFight = true}});
    }
    // A finding may last one step, which need not be on a frame of the ruler.
    m_preview.pose(std::nullopt);
    m_preview.playhead().moveTo(entry.finding.worstAt);
}

void Auditor::revealRemedy(const AuditEntry& entry) {
    if (const std::optional<Advice>& advice = entry.advice) {
        if (m_document.library().contains(advice->path)) {
            m_document.reveal(advice->path, std::string(advice->pointer));
        } else {
            Q_EMIT m_document.refused(tr("This was played with a default, which has no file. Add a %1 to change it.")
                                          .arg(translated(namesOf(advice->kind).label)));
        }
        return;
    }
    const AuditFight& fight = m_audited.plan.fightOf(entry.place);
    QString path =
        m_document.assetAs<Shot>() && entry.finding.remedy.kind == AssetKind::Shot ? fight.asset : fight.home();
    for (const FightEvent& event : fight.staging.fight->events) {
        if (entry.finding.remedy.kind == AssetKind::Shot && !fight.staging.solo && playsShot(event) &&
            event.time <= entry.finding.to) {
            path = resolveReference(fight.home(), event.shot);
        }
    }
    m_document.reveal(path, std::string(entry.finding.remedy.pointer));
}

void Auditor::openAsAFight(const AuditFight& fight, std::size_t variation) {
    if (!isStillThere(fight)) {
        return;
    }
    Library library = m_document.library();
    const QString name = variation > 0
                             ? placeOf(fight, variation)
                             : tr("%1, with %2").arg(fight.name, displayName(fight.asset, *library.at(fight.asset)));
    Fight trial = savedFightOf(library, fight, fight.variation(m_seed, variation));
    trial.name = name.toStdString();
    const QString path = m_document.project().freePath(library, QFileInfo(fight.home()).path(), name, AssetKind::Fight);
    library[path] = std::make_shared<Asset>(std::move(trial));
    m_document.apply(tr("Open As A Fight"), std::move(library), path);
}

} // namespace twoshot
