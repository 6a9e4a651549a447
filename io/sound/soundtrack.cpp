#include "io/sound/soundtrack.h"

#include "io/project/model_paths.h"

namespace twoshot {
namespace {

class SoundGatherer {
public:
    SoundGatherer(const Project& project, const Library& library, SoundFiles& files)
        : m_project(project), m_library(library), m_files(files) {}

    const Soundtrack& gather(const QString& path) {
        // It stays empty while its blocks are being gathered, which ends a ring.
        const auto [known, isNew] = m_gathered.try_emplace(path);
        const std::shared_ptr<const Shot> shot = isNew ? assetAt<Shot>(m_library, path) : nullptr;
        Soundtrack all;
        for (std::size_t row = 0; shot && row < shot->sounds.size(); ++row) {
            const ShotSound& own = shot->sounds[row];
            if (const auto sound = own.path.empty() ? nullptr : m_files.find(modelFileOf(m_project, path, own.path))) {
                all.push_back({sound,
                               {own.time, own.time + std::min(own.duration, sound->duration() - own.from)},
                               own.from,
                               own.volume,
                               row});
            }
        }
        for (std::size_t block = 0; shot && block < shot->blocks.size(); ++block) {
            if (playsAnotherShot(shot->blocks[block])) {
                addWithin(all, gather(resolveReference(path, shot->blocks[block].shot)), spanOf(*shot, block),
                          shot->blocks[block].from);
            }
        }
        return isNew ? known->second = std::move(all) : known->second;
    }

private:
    static void addWithin(Soundtrack& into, const Soundtrack& sounds, const Interval& span, double from) {
        constexpr std::size_t mostSounds = 10000;
        for (const PlacedSound& placed : sounds) {
            const double start = placed.times.from - from + span.from;
            const Interval part{std::max(start, span.from), std::min(placed.times.to - from + span.from, span.to)};
            if (part.to > part.from && into.size() < mostSounds) {
                into.push_back({placed.sound, part, placed.from + part.from - start, placed.volume});
            }
        }
    }

    const Project& m_project;
    const Library& m_library;
    SoundFiles& m_files;
    std::map<QString, Soundtrack> m_gathered;
};

} // namespace

Soundtrack soundtrackOfShot(const Project& project, const Library& library, const QString& path, SoundFiles& files) {
    return SoundGatherer(project, library, files).gather(path);
}

Soundtrack soundtrackOf(const Project& project, const Library& library, const QString& path, const Take& take,
                        SoundFiles& files) {
    SoundGatherer gatherer(project, library, files);
    Soundtrack all = gatherer.gather(path);
    for (const FightEvent& event : assetAt<Fight>(library, path) ? take.fight().events : std::vector<FightEvent>()) {
        if (playsShot(event)) {
            std::ranges::move(playedAt(gatherer.gather(resolveReference(path, event.shot)),
                                       take.timeOfFightTime(event.time), event.playRate),
                              std::back_inserter(all));
        }
    }
    return all;
}

Soundtrack playedAt(Soundtrack soundtrack, double start, double playRate) {
    for (PlacedSound& placed : soundtrack) {
        const double length = placed.times.to - placed.times.from;
        placed.times.from = start + placed.times.from / playRate;
        placed.times.to = placed.times.from + length;
    }
    return soundtrack;
}

std::vector<StereoSample> mix(const Soundtrack& soundtrack, double time, double speed, std::size_t count) {
    const double step = speed / mixingRate;
    const auto [earliest, latest] = std::minmax({time, time + step * static_cast<double>(count)});
    std::vector<Vec2> sums(count, Vec2(0));
    for (const PlacedSound& placed : soundtrack) {
        const std::vector<StereoSample>& samples = placed.sound->samples;
        for (std::size_t i = 0; placed.times.from <= latest && placed.times.to > earliest && i < count; ++i) {
            const double now = time + step * static_cast<double>(i);
            const double place = (now - placed.times.from + placed.from) * placed.sound->sampleRate;
            if (now >= placed.times.from && now < placed.times.to && place + 1 < static_cast<double>(samples.size())) {
                const auto levelAt = [&](std::size_t index) { return Vec2(samples[index][0], samples[index][1]); };
                const auto before = static_cast<std::size_t>(place);
                sums[i] += lerp(levelAt(before), levelAt(before + 1), place - std::floor(place)) * placed.volume;
            }
        }
    }
    std::vector<StereoSample> mixed(count);
    std::ranges::transform(sums, mixed.begin(), [](const Vec2& sum) {
        const auto level = [](double value) {
            return static_cast<std::int16_t>(std::clamp<double>(value, -INT16_MAX, INT16_MAX));
        };
        return StereoSample{level(sum.x), level(sum.y)};
    });
    return mixed;
}

} // namespace twoshot
