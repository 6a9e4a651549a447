#include "io/import/chan_camera.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/model/posing.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace twoshot {

std::variant<Model, Issue> readChan(const QByteArray& bytes, const ChanOptions& options) {
    static const QRegularExpression lineEnd("\r\n?|\n");
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
    std::array tracks{ModelTrack{0, Animated::Translation}, ModelTrack{0, Animated::Rotation},
                      ModelTrack{0, Animated::Lens}};
    std::size_t number = 0;
    for (const QString& line : text.split(lineEnd)) {
        const QStringList words = line.section('#', 0, 0).simplified().replace(',', '.').split(' ', Qt::SkipEmptyParts);
        ++number;
        if (words.isEmpty()) {
            continue;
        }
        std::vector<double> values;
        std::ranges::transform(words, std::back_inserter(values),
                               [](const QString& word) { return parseNumber(word.toStdString()).value_or(HUGE_VAL); });
        if (values.size() < 7 ||
            std::ranges::any_of(values, [](double value) { return std::abs(value) > farthestCoordinate; })) {
            return errorAt(
                "",
                uiText("Import", "line %1: \"%2\" is not the numbers frame tx ty tz rx ry rz, with or without a lens"),
                {std::to_string(number), excerpt(line.toStdString())});
        }
        const double time = values[0] / options.frameRate;
        if (!tracks[0].times.empty() && time <= tracks[0].times.back()) {
            return errorAt("", uiText("Import", "line %1: its frame is not later than the one before"),
                           {std::to_string(number)});
        }
        const glm::dquat turn = rotationOfEuler({values[4], values[5], values[6]}, options.order);
        const std::array<glm::dvec4, 3> keys{{{values[1], values[2], values[3], 0},
                                              {turn.x, turn.y, turn.z, turn.w},
                                              glm::dvec4(toRadians(values.back()))}};
        for (std::size_t i = 0; i < (values.size() == 8 ? 3U : 2U); ++i) {
            tracks[i].times.push_back(time);
            tracks[i].values.push_back(keys[i]);
        }
    }
    if (tracks[0].times.empty()) {
        return errorAt("", uiText("Import", "it has no lines of numbers"));
    }
    const bool hasLens = !tracks[2].times.empty();
    Model model{.unit = options.unit,
                .statesUnit = false,
                .nodes = {{}},
                .clips = {{.tracks = {tracks.begin(), tracks.end() - (hasLens ? 0 : 1)}}},
                .cameras = {{.aspect = options.sensor.x / options.sensor.y}},
                .frameRate = options.frameRate};
    model.notes.assign(hasLens ? 0 : 1, {ModelLoss::NoLens});
    return model;
}

} // namespace twoshot
