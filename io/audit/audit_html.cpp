#include "core/fight/preview/take.h"
#include "io/audit/audit_text.h"
#include "io/audit/plots.h"

#include <QCoreApplication>

namespace twoshot {
namespace {

constexpr const char* style = R"(
body { margin: 32px auto; max-width: 1100px; padding: 0 16px; background: #1e2127; color: #dfe3ea; font: 14px/1.5 Inter, system-ui, sans-serif }
h2 { margin: 40px 0 0 } h3 { margin: 24px 0 6px } small, th, figcaption, .waived { color: #98a1b0; font-weight: normal }
table { border-collapse: collapse; width: 100%; margin-bottom: 8px } td, th { padding: 3px 12px 3px 0; text-align: left; vertical-align: top }
td { border-top: 1px solid #353a45 } td:nth-child(-n+3) { white-space: nowrap; width: 1% }
.error { color: #ff5c5c; fill: #ff5c5c } .warning { color: #e8b045; fill: #e8b045 } rect.waived { fill: #98a1b0 } rect { opacity: .22 }
.plots { display: flex; gap: 12px } figure { flex: 1; margin: 0 } figcaption { font-size: 12px }
svg { width: 100%; height: 64px; background: #14161a; border-radius: 4px }
polyline, line { fill: none; stroke: #5ba2ff; stroke-width: 1.5; vector-effect: non-scaling-stroke } line { stroke: #626a78; stroke-dasharray: 4 4 }
)";

class Page {
    Q_DECLARE_TR_FUNCTIONS(AuditHtml)

public:
    Page() {
        m_html = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n" + element("title", tr("Twoshot Audit")) + "<style>" +
                 style + "</style>\n" + element("h1", tr("Twoshot Audit"));
    }

    void add(const Audited& audited) {
        m_html += element("p", summaryOf(audited.report));
        const std::vector<AuditFight>& fights = audited.plan.fights;
        for (std::size_t fight = 0; fight < fights.size(); ++fight) {
            if (fight == 0 || fights[fight].asset != fights[fight - 1].asset) {
                m_html +=
                    element("h2", audited.fileOf(fights[fight].asset)) + element("small", audited.rigOf(fights[fight]));
            }
            std::vector<AuditEntry> entries;
            std::ranges::copy_if(audited.report.entries, std::back_inserter(entries), [&](const AuditEntry& entry) {
                return &audited.plan.fightOf(entry.place) == &fights[fight];
            });
            m_html += element("h3", fights[fight].name);
            addTable(audited.plan, entries);
            std::erase_if(entries,
                          [&](const AuditEntry& entry) { return audited.plan.variationNumberOf(entry.place) > 0; });
            m_html += "<div class=\"plots\">\n";
            for (const Plot& plot : plotsFor(audited.thresholds)) {
                addPlot(plot, audited.report.readings[fight], entries);
            }
            m_html += "</div>\n";
        }
    }

    QByteArray bytes() const { return m_html.toUtf8(); }

private:
    /// All text goes through here.
    static QString element(const QString& tag, const QString& text, const QString& kind = {}) {
        return '<' + tag + (kind.isEmpty() ? "" : " class=\"" + kind + '"') + '>' + text.toHtmlEscaped() + "</" + tag +
               ">\n";
    }

    static QString kindOf(const AuditEntry& entry) {
        return entry.waived ? "waived" : (entry.finding.severity == Severity::Error ? "error" : "warning");
    }

    void addTable(const AuditPlan& plan, const std::vector<AuditEntry>& entries) {
        m_html += "<table>\n";
        for (const AuditEntry& entry : entries) {
            const Finding& finding = entry.finding;
            const QString severity =
                entry.waived ? tr("Waived") : (finding.severity == Severity::Error ? tr("Error") : tr("Warning"));
            const std::size_t number = plan.variationNumberOf(entry.place);
            QString times =
                number == 0 ? timesOf(finding) : tr("%1, in variation %2").arg(timesOf(finding)).arg(number);
            const QString advice = remedyOf(entry).isEmpty() ? QString() : tr("Try %1").arg(remedyOf(entry));
            times = entry.alsoIn == 0 ? times : tr("%1, and in %2 more").arg(times).arg(entry.alsoIn);
            m_html += "<tr>" + element("td", severity, kindOf(entry)) +
                      element("td", translated(optionOf(finding.rule).label)) + element("td", times) +
                      element("td", translated(finding.cause)) +
                      element("td", entry.waived ? QString::fromStdString(*entry.waived) : advice, "waived") +
                      "</tr>\n";
        }
        m_html += "</table>\n";
    }

    /// Its units are seconds across, and hundredths of its height.
    void addPlot(const Plot& plot, const std::vector<FrameMetrics>& readings, const std::vector<AuditEntry>& entries) {
        constexpr std::size_t maxPoints = 500;
        const double top = plot.topFor(readings);
        const double length = readings.empty() ? 1 : readings.back().time;
        constexpr double frame = 1 / previewFrameRate;
        const auto yOf = [top](double value) { return QString::number(100 - 98 * value / top, 'f', 1); };
        const QString caption = tr("%1, up to %2, over %3 s")
                                    .arg(translated(plot.label), QString::fromStdString(quantityText(top, plot.unit)),
                                         QString::number(length, 'f', 0));
        m_html += "<figure>" + element("figcaption", caption) +
                  QStringLiteral("<svg viewBox=\"0 0 %1 100\" preserveAspectRatio=\"none\">").arg(length);
        for (const AuditEntry& entry : entries) {
            m_html += QStringLiteral("<rect class=\"%1\" x=\"%2\" width=\"%3\" height=\"100\"/>")
                          .arg(kindOf(entry))
                          .arg(entry.finding.from - frame)
                          .arg(entry.finding.to - entry.finding.from + 2 * frame);
        }
        if (plot.limit > 0) {
            m_html += QStringLiteral("<line x2=\"%1\" y1=\"%2\" y2=\"%2\"/>").arg(length).arg(yOf(plot.limit));
        }
        m_html += "<polyline points=\"";
        const std::size_t stride = readings.size() / maxPoints + 1;
        for (std::size_t i = 0; i < readings.size(); i += stride) {
            const FrameMetrics peak = std::ranges::max(
                std::span(readings).subspan(i, std::min(stride, readings.size() - i)), {}, plot.figure);
            m_html += QString::number(peak.time, 'f', 2) + ',' + yOf(peak.*plot.figure) + ' ';
        }
        m_html += "\"/></svg></figure>\n";
    }

    QString m_html;
};

} // namespace

QByteArray auditHtml(const std::vector<Audited>& audits) {
    Page page;
    for (const Audited& audited : audits) {
        page.add(audited);
    }
    return page.bytes();
}

} // namespace twoshot
