#include "core/trace/tracing.h"

#include "core/assets/asset_text.h"
#include "core/base/json_writer.h"
#include "core/fight/preview/staged_actors.h"
#include "core/settings/access.h"

#include <set>

namespace twoshot {
namespace {

std::vector<std::string> bonesNamedIn(const NamedAssets& assets) {
    std::set<std::string> bones;
    for (const auto& [name, asset] : assets) {
        forEachSetting(*settingsOf(*asset), [&](const std::string& /*pointer*/, const Located& place) {
            if (place.setting->refersTo == Reference::Bone) {
                bones.insert(*std::get<std::string*>(place.field));
            }
        });
    }
    bones.erase("");
    return {bones.begin(), bones.end()};
}

void addPoint(Json::Array& row, const std::optional<Vec3>& point) {
    for (const int axis : {0, 1, 2}) {
        row.push_back(point ? Json((*point)[axis]) : Json());
    }
}

constexpr std::string_view rowIndent = "\n    ";

/// Notes the triangles of a level that sweeps come near. No other could change a replay.
class WatchedLevel final : public Obstacles {
public:
    explicit WatchedLevel(const StageLevel& level) : m_level(level) {}

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        // Another system's arithmetic puts the sweeps a little elsewhere.
        constexpr double margin = 1;
        m_level.mesh().gatherAlong(from, to, radius + margin, m_triangles);
        return m_level.sweep(from, to, radius);
    }

    /// The members of the trace that hold them.
    std::string text() const {
        Json::Array placement;
        for (const int column : {0, 1, 2, 3}) {
            addPoint(placement, Vec3(m_level.mesh().placement()[column]));
        }
        std::string rows;
        for (const auto& [index, corners] : m_triangles) {
            Json::Array row;
            std::ranges::for_each(corners, [&](const Vec3& corner) { addPoint(row, corner); });
            rows.append(rows.empty() ? "" : ",").append(rowIndent).append(toLine(row));
        }
        return ",\n  \"placement\": " + toLine(placement) + ",\n  \"triangles\": [" + rows + "\n  ]";
    }

    std::size_t valueCount() const { return 10 * m_triangles.size(); }

private:
    const StageLevel& m_level;
    mutable std::map<std::size_t, Triangle> m_triangles;
};

} // namespace

TraceWriter::TraceWriter(const Take& take, const NamedAssets& assets) : m_take(take), m_bones(bonesNamedIn(assets)) {
    Json::Object named;
    for (const auto& [name, asset] : assets) {
        named.push_back({name, assetJson(*asset)});
    }
    m_head = toFileText(withHeader(traceFormat.front(), {{"fps", take.framesPerSecond()},
                                                         {"aspect", take.aspect()},
                                                         {"fight", assetJson(take.fight())},
                                                         {"assets", std::move(named)},
                                                         {"bones", Json::Array(m_bones.begin(), m_bones.end())},
                                                         {"steps", Json::Array()}}));
    m_head.erase(m_head.rfind(']'));
}

bool TraceWriter::isLikelyToFit() const {
    constexpr std::size_t samples = 32;
    const std::size_t rows = m_take.stepAt(m_take.duration()) + 1;
    std::size_t bytes = 0;
    std::size_t values = 0;
    for (std::size_t i = 0; i < samples; ++i) {
        const Json::Array row = rowOf({}, m_take.timeOf(rows * (2 * i + 1) / (2 * samples)));
        bytes += toLine(row).size() + rowIndent.size();
        values = row.size() + 1;
    }
    // The header has at most one value for every two bytes.
    return m_head.size() + bytes * rows / samples <= largestFileBytes &&
           m_head.size() / 2 + values * rows <= maxJsonValues;
}

bool TraceWriter::write(const std::function<bool(std::string_view)>& sink) const {
    std::size_t size = 0;
    const auto add = [&](std::string_view text) { return (size += text.size()) <= largestFileBytes && sink(text); };
    const WatchedLevel level(m_take.level());
    bool isWhole = add(m_head);
    m_take.playThrough(
        m_take.duration(),
        [&](double time, const Input& /*input*/, const Frame& frame) {
            isWhole = add(std::string(time > 0 ? "," : "").append(rowIndent) + toLine(rowOf(frame.worldPose(), time)));
        },
        [&] { return isWhole; }, &level);
    const std::size_t values = (rowOf({}, 0).size() + 1) * (m_take.stepAt(m_take.duration()) + 1) + level.valueCount();
    return isWhole && m_head.size() / 2 + values <= maxJsonValues && add("\n  ]") &&
           add(m_take.fight().level.path.empty() ? "" : level.text()) && add("\n}\n");
}

Json::Array TraceWriter::rowOf(const Pose& camera, double time) const {
    Json::Array row;
    addPoint(row, camera.position);
    row.insert(row.end(), {camera.rotation.pitch, camera.rotation.yaw, camera.rotation.roll, camera.fieldOfView});
    const StagedActors actors(m_take.staging(), m_take.fightTime(time));
    for (std::size_t id = 0; id < m_take.fight().actors.size(); ++id) {
        const ActorId playersId = actors.player().id;
        const Actor& actor = id == playersId ? actors.player() : actors.others()[id < playersId ? id : id - 1];
        addPoint(row, actor.position);
        row.insert(row.end(), {actor.yaw, actor.frameHeight, actor.lockable ? 1.0 : 0.0});
        for (const ActorPoint& point : actor.lockPoints) {
            addPoint(row, point.offset);
        }
        for (const std::string& bone : m_bones) {
            addPoint(row, actor.skeleton->offsetOf(bone));
        }
    }
    return row;
}

} // namespace twoshot
