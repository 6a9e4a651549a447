#include "core/trace/trace.h"

#include "core/assets/asset_text.h"
#include "core/assets/project_settings.h"
#include "core/assets/shared_settings.h"

#include <numeric>

namespace twoshot {
namespace {

/// Takes the numbers of a row in turn, and remembers whether any was amiss.
class RowReader {
public:
    explicit RowReader(const Json::Array& row) : m_row(row) {}

    bool wasWhole() const { return m_isSound && m_next == m_row.size(); }

    double number() {
        const double* value = m_next < m_row.size() ? m_row[m_next++].number() : nullptr;
        m_isSound = m_isSound && value && validCoordinate.contains(*value);
        return value ? *value : 0;
    }

    Vec3 point() { return Vec3{number(), number(), number()}; }

    std::optional<Vec3> pointIfAny() {
        if (m_next < m_row.size() && m_row[m_next].isNull()) {
            m_next += 3;
            return std::nullopt;
        }
        return point();
    }

private:
    const Json::Array& m_row;
    std::size_t m_next = 0;
    bool m_isSound = true;
};

std::optional<TraceStep> stepFrom(const Json::Array& numbers, const Trace& trace) {
    RowReader row(numbers);
    TraceStep step{{row.point(), {row.number(), row.number(), row.number()}, row.number()}};
    for (const FightActor& actor : trace.fight->actors) {
        TracedActor traced{row.point(), row.number(), row.number(), row.number() != 0};
        std::generate_n(std::back_inserter(traced.lockPoints), actor.lockPoints.size(), [&] { return row.point(); });
        std::generate_n(std::back_inserter(traced.bones), trace.bones.size(), [&] { return row.pointIfAny(); });
        step.actors.push_back(std::move(traced));
    }
    return row.wasWhole() ? std::optional(std::move(step)) : std::nullopt;
}

class TraceReader {
public:
    TraceReader(const Json& file, Issues& issues) : m_file(file), m_issues(issues) {}

    Trace read() {
        m_trace.framesPerSecond = number("fps", validFrameRate);
        m_trace.aspect = number("aspect", validAspect);
        m_trace.fight = sharedAs<Fight>(asset(member("fight"), "/fight"));
        if (require(m_trace.fight != nullptr, "/fight") && require(member("assets").object() != nullptr, "/assets")) {
            for (const auto& [name, json] : *member("assets").object()) {
                m_trace.assets[name] = asset(json, childPointer("/assets", excerpt(name)));
            }
            readBones();
            readSteps();
            readLevel();
        }
        return std::move(m_trace);
    }

private:
    /// Only the first fault is told: a trace is not written by hand.
    bool require(bool holds, const std::string& pointer) {
        if (!holds && !firstError(m_issues)) {
            m_issues.push_back(errorAt(pointer, uiText("Trace", "this is missing or damaged; export the trace again")));
        }
        return holds;
    }

    const Json& member(std::string_view key) const { return m_file.member(key) ? *m_file.member(key) : m_nothing; }

    std::span<const Json> list(std::string_view key) {
        const Json::Array* items = member(key).array();
        require(items != nullptr, childPointer("", key));
        return items ? std::span(*items) : std::span<const Json>();
    }

    double number(std::string_view key, const Range& range) {
        const double* value = member(key).number();
        require(value && range.contains(*value), childPointer("", key));
        return value ? *value : range.min;
    }

    std::shared_ptr<const Asset> asset(const Json& json, const std::string& pointer) {
        ParsedAsset parsed = readAsset({json});
        if (const Issue* error = firstError(parsed.issues)) {
            m_issues.push_back({Severity::Error, pointer + error->pointer, error->message});
        }
        return parsed.asset ? std::make_shared<Asset>(std::move(*parsed.asset)) : nullptr;
    }

    void readBones() {
        for (const Json& bone : list("bones")) {
            require(bone.text() != nullptr, "/bones");
            m_trace.bones.push_back(bone.text() ? *bone.text() : "");
        }
    }

    void readSteps() {
        require(!list("steps").empty(), "/steps");
        for (const Json& row : list("steps")) {
            std::optional<TraceStep> step = row.array() ? stepFrom(*row.array(), m_trace) : std::nullopt;
            if (!require(step.has_value(), childPointer("/steps", m_trace.steps.size()))) {
                return;
            }
            m_trace.steps.push_back(std::move(*step));
        }
    }

    void readLevel() {
        if (member("placement").isNull()) {
            return;
        }
        const Json::Array none;
        RowReader numbers(member("placement").array() ? *member("placement").array() : none);
        glm::dmat4 placement(1);
        for (const int column : {0, 1, 2, 3}) {
            placement[column] = glm::dvec4(numbers.point(), column == 3 ? 1 : 0);
        }
        require(numbers.wasWhole() && std::isnormal(determinant(placement)), "/placement");

        std::vector<float> points;
        for (const Json& triangle : list("triangles")) {
            RowReader corners(triangle.array() ? *triangle.array() : none);
            std::generate_n(std::back_inserter(points), 9, [&] { return static_cast<float>(corners.number()); });
            if (!require(corners.wasWhole(), childPointer("/triangles", points.size() / 9 - 1))) {
                return;
            }
        }
        std::vector<int> indices(points.size() / 3);
        std::iota(indices.begin(), indices.end(), 0);
        std::vector<std::uint32_t> parts(indices.size() / 3);
        m_trace.level.emplace(
            parts.empty() ? nullptr
                          : std::make_shared<MeshSolid>(std::move(points), std::move(indices), std::move(parts)),
            PartUses(1), placement);
    }

    const Json& m_file;
    const Json m_nothing;
    Issues& m_issues;
    Trace m_trace;
};

} // namespace

ParsedTrace parseTrace(std::string_view bytes) {
    ParsedJson file = parseJson(bytes);
    ParsedTrace parsed;
    if (takeHeader(file, traceFormat, parsed.issues)) {
        Trace trace = TraceReader(file.value, parsed.issues).read();
        parsed.trace = firstError(parsed.issues) ? std::nullopt : std::optional(std::move(trace));
    }
    return parsed;
}

} // namespace twoshot
