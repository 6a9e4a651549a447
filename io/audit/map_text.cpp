#include "io/audit/map_text.h"

#include "core/base/json_writer.h"
#include "core/base/numbers.h"
#include "io/project/problem.h"

#include <QCoreApplication>

namespace twoshot {
namespace {

struct MapWords {
    Q_DECLARE_TR_FUNCTIONS(MapText)
};

Json::Object membersOf(const FrameCounts& counts) {
    const auto count = [](std::size_t number) {
        return Json::Number{static_cast<double>(number), std::to_string(number)};
    };
    Json::Object causes;
    for (std::size_t reason = 0; reason < unshownCount; ++reason) {
        if (counts.unshown[reason] > 0) {
            causes.push_back({std::string(namesOf(static_cast<Unshown>(reason)).key), count(counts.unshown[reason])});
        }
    }
    return {
        {"shown", roundTo(counts.shownShare(), 4)}, {"frames", count(counts.judged)}, {"causes", std::move(causes)}};
}

} // namespace

QString percentText(double share) {
    return MapWords::tr("%1%").arg(std::floor(share * 1000 + 1e-6) / 10, 0, 'f', 1);
}

QString headlineOf(const LevelMap& map) {
    return MapWords::tr("%1 of frames show the fight").arg(percentText(map.whole.shownShare()));
}

QString mapText(const LevelMap& map) {
    constexpr std::size_t listed = 10;
    QStringList lines{MapWords::tr("%1. Duels: %2. Floor: %3 m².")
                          .arg(headlineOf(map))
                          .arg(map.duels)
                          .arg(std::lround(map.plan->floorArea() / 1e4))};
    std::vector<Tile> worst = map.worstTiles();
    worst.resize(std::min(worst.size(), listed));
    for (const Tile& tile : worst) {
        const FrameCounts& counts = map.tiles.at(tile);
        lines.append(MapWords::tr("At %1, %2: %3 shown. %4.")
                         .arg(std::lround(map.middleOf(tile).x))
                         .arg(std::lround(map.middleOf(tile).y))
                         .arg(percentText(counts.shownShare()), translated(namesOf(counts.mainReason()).label)));
    }
    return lines.join('\n');
}

QByteArray mapJson(const LevelMap& map) {
    Json::Array places;
    for (const Tile& tile : map.worstTiles()) {
        Json::Object place = membersOf(map.tiles.at(tile));
        const Vec2 middle = glm::round(map.middleOf(tile));
        place.insert(place.begin(), {"center", Json::Array{middle.x, middle.y}});
        places.emplace_back(std::move(place));
    }
    Json::Object whole = membersOf(map.whole);
    whole.insert(
        whole.end(),
        {{"duels", static_cast<double>(map.duels)}, {"tileSize", map.tileSize}, {"places", std::move(places)}});
    return QByteArray::fromStdString(toFileText(whole));
}

} // namespace twoshot
