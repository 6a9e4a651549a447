#include "core/editing/fight/clip_names.h"

#include "core/settings/access.h"

#include <algorithm>

namespace twoshot {
namespace {

enum class Way : std::uint8_t { Any, Forward, Back, Left, Right };

using Words = std::initializer_list<std::string_view>;

/// A clip's name, taken apart.
class ClipName {
public:
    /// Blender puts the armature's name before a bar, and a file with several clips has its own before a slash.
    explicit ClipName(std::string_view name) : m_words(wordsOfName(name.substr(name.find_last_of("|/") + 1))) {
        // Mixamo's "Stand To Roll" is no transition.
        if (m_words.size() > 2 && m_words[0] == "stand" && m_words[1] == "to") {
            m_words.erase(m_words.begin(), m_words.begin() + 2);
        }
    }

    /// The place in `starts` of the first that begins one of its words.
    std::optional<std::size_t> rankIn(Words starts) const {
        const auto found = std::ranges::find_if(starts, [this](std::string_view start) {
            return std::ranges::any_of(m_words, [start](const std::string& word) { return word.starts_with(start); });
        });
        return found == starts.end() ? std::nullopt : std::optional<std::size_t>(found - starts.begin());
    }

    bool has(Words whole) const {
        return std::ranges::any_of(whole,
                                   [this](std::string_view word) { return std::ranges::count(m_words, word) > 0; });
    }

    /// A diagonal is none of the four.
    bool goes(Way way) const {
        const std::array<bool, 4> ways{has({"forward", "forwards", "fwd", "front"}),
                                       has({"back", "backward", "backwards", "bwd", "backstep"}), has({"left", "l"}),
                                       has({"right", "r"})};
        const auto count = std::ranges::count(ways, true);
        return way == Way::Any || (count == 0 && way == Way::Forward) ||
               (count == 1 && ways[static_cast<std::size_t>(way) - 1]);
    }

    /// Whether it is a transition, a still, or the same move in some other state.
    bool isSideline() const {
        return has({"to", "start", "end", "stop", "pose", "lie", "up", "air", "aim", "aiming"}) ||
               rankIn({"block", "sit", "lying", "jump", "crouch", "crawl", "swim", "climb", "turn", "ranged", "shoot",
                       "wheelchair", "land", "additive"});
    }

    /// The letters in A and B or 01 and 02 only tell takes apart.
    std::size_t wordCount() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(m_words, [](const std::string& word) { return word.size() > 2; }));
    }

private:
    std::vector<std::string> m_words;
};

/// The name with the earliest of `wanted`, none of `unwanted`, and then the fewest other words.
std::string bestClip(std::span<const std::string> names, Words wanted, Words unwanted, Way way) {
    std::string best;
    std::pair<std::size_t, std::size_t> bestRank;
    for (const std::string& name : names) {
        const ClipName clip(name);
        const std::optional<std::size_t> rank = clip.rankIn(wanted);
        if (rank && !clip.rankIn(unwanted) && clip.goes(way) && !clip.isSideline() &&
            (best.empty() || std::pair(*rank, clip.wordCount()) < bestRank)) {
            best = name;
            bestRank = {*rank, clip.wordCount()};
        }
    }
    return best;
}

} // namespace

DefaultClips withGuessedClips(DefaultClips clips, std::span<const std::string> names) {
    const auto guess = [names](std::string& clip, Words wanted, Words unwanted, Way way) {
        clip = clip.empty() ? bestClip(names, wanted, unwanted, way) : clip;
    };
    const Words moves{"run", "jog", "strafe", "sprint", "walk"};
    const Words rolls{"roll", "dodg", "evade", "dash", "backstep", "sidestep"};
    const Words notMoves{"attack", "slash", "dodg", "roll", "dive", "slide"};
    guess(clips.idle, {"idle", "breath"}, {"fall"}, Way::Any);
    guess(clips.move, moves, {"attack", "slash", "dodg", "roll", "dive", "slide", "strafe"}, Way::Forward);
    guess(clips.moveBack, moves, notMoves, Way::Back);
    guess(clips.moveLeft, moves, notMoves, Way::Left);
    guess(clips.moveRight, moves, notMoves, Way::Right);
    guess(clips.roll, rolls, {"attack"}, Way::Forward);
    guess(clips.rollBack, rolls, {"attack"}, Way::Back);
    guess(clips.rollLeft, rolls, {"attack"}, Way::Left);
    guess(clips.rollRight, rolls, {"attack"}, Way::Right);
    guess(clips.strike, {"attack", "slash", "strike", "swing", "stab", "punch", "melee", "kick"},
          {"idle", "react", "hit", "run", "spin"}, Way::Any);
    guess(clips.stagger, {"hit", "stagger", "react", "impact", "hurt", "damage", "flinch"}, {"attack", "death"},
          Way::Any);
    guess(clips.fall, {"death", "die", "dying", "dead", "defeat", "knock"}, {"idle"}, Way::Any);
    return clips;
}

DefaultClips withClipsGuessedAgain(DefaultClips clips, std::span<const std::string> before,
                                   std::span<const std::string> after) {
    const DefaultClips guessed = withGuessedClips({}, before);
    forEachSetting(*RecordView(guessed), [&](const std::string& pointer, const Located& guess) {
        std::string& own = *std::get<std::string*>(locate(recordOf(clips), pointer)->field);
        own = own == *std::get<std::string*>(guess.field) ? "" : own;
    });
    return withGuessedClips(std::move(clips), after);
}

bool isAmong(const DefaultClips& clips, const std::string& name) {
    bool isFound = false;
    forEachSetting(*RecordView(clips), [&](const std::string& /*pointer*/, const Located& clip) {
        isFound = isFound || *std::get<std::string*>(clip.field) == name;
    });
    return isFound;
}

} // namespace twoshot
