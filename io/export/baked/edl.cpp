#include "io/export/baked/formats.h"

#include <QString>

namespace twoshot {
namespace {

/// A line break in a name would start another entry.
QString onOneLine(const std::string& name) {
    return QString::fromStdString(name).simplified();
}

} // namespace

QByteArray encodeEdl(const BakedCamera& camera) {
    const long rate = std::max(std::lround(camera.framesPerSecond), 1L);
    const auto timecodeOf = [&](double time) {
        const auto frame = static_cast<long>(std::ceil(time * camera.framesPerSecond - 1e-3));
        const long seconds = frame / rate;
        return QString::asprintf("%02ld:%02ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60, seconds % 60,
                                 frame % rate);
    };
    QString text = "TITLE: " + onOneLine(camera.name) + "\nFCM: NON-DROP FRAME\n";
    auto marker = camera.markers.begin();
    for (std::size_t i = 0; i < camera.cutList.size(); ++i) {
        const auto& [start, name] = camera.cutList[i];
        const bool isLast = i + 1 == camera.cutList.size();
        const double end = isLast ? camera.duration() : camera.cutList[i + 1].time;
        const QString span = timecodeOf(start) + ' ' + timecodeOf(end);
        text += QString::asprintf("\n%03zu  AX       V     C        ", i + 1) + span + ' ' + span + '\n';
        text += name.empty() ? QString() : "* FROM CLIP NAME: " + onOneLine(name) + '\n';
        for (; marker != camera.markers.end() && marker->time < end + (isLast ? 1e-4 : -1e-4); ++marker) {
            text += "* LOC: " + timecodeOf(marker->time) + " WHITE   " + onOneLine(marker->name) + '\n';
        }
    }
    return text.toUtf8();
}

} // namespace twoshot
