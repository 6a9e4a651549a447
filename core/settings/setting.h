#pragma once

#include "core/base/text.h"
#include "core/settings/field.h"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

// A setting is a struct member, which gives its type and default, and one table row, which gives all the rest.
// Files, checks, the panel, undo names and the reference are each a loop over rows.
namespace twoshot {

enum class Unit : std::uint8_t {
    None,
    Centimetres,
    Seconds,
    Degrees,
    DegreesPerSecond,
    PerSecond,
    ScreenFraction,
    Times,
    Count,
    FStop,
    LensAngle,
    CentimetresPerSecond
};

struct Range {
    double min = 0;
    double max = 0;

    bool contains(double value) const { return value >= min && value <= max; }
    double clamped(double value) const { return std::clamp(value, min, max); }
};

constexpr Range validCoordinate{-farthestCoordinate, farthestCoordinate};

/// One value of an enum, in the order of its enumerators.
struct Option {
    std::string_view key;
    Text label;
};

/// What a text setting names.
enum class Reference : std::uint8_t {
    None,
    LockOn,
    Shot,
    AutoView,
    Rig,
    Character,
    Enemy,
    Actor,
    Role,
    Marker,
    Block,
    PairedRole,
    Model,
    Sound,
    Clip,
    Bone
};

/// A section heading in the settings panel. A lower order is shown higher up.
struct Heading {
    int order = 0;
    Text label;
};

/// A collapsible group of settings in the panel, with a switch and a summary line.
struct Feature {
    const Heading* heading = nullptr;
    Text label;
    /// Says in plain words what the feature is set to. It is given the whole asset.
    Phrase (*summary)(const void* asset) = nullptr;
    bool startsOpen = false;
    /// If set, it is hidden while none of its settings applies. Otherwise it is greyed out.
    bool hidesWhenUnused = false;
    /// If set to a row's pattern, such as /keys/*, `summary` is given the selected row instead of the asset.
    std::string_view summarizes = {};
};

/// Where a setting is shown within its feature. A Change is shown only while it is ticked, and is added from a menu.
/// A Hidden one is the editor's own record: it is saved and checked, and never shown.
enum class Placement : std::uint8_t { Main, Switch, More, Change, Hidden };

struct Setting {
    std::string_view key;
    Field (*field)(void* owner) = nullptr;
    Unit unit = Unit::None;
    /// The values allowed; for a list, the number of rows.
    Range range = {};
    std::span<const Option> options = {};
    Reference refersTo = Reference::None;
    /// For an override, the pointer of the rig's setting that applies in its absence.
    std::string_view inherits = {};
    /// Or a function that returns the inherited number, given the struct that owns the setting.
    double (*fallback)(const void* owner) = nullptr;
    /// Null takes the feature of the group or list above.
    const Feature* feature = nullptr;
    Placement placement = Placement::Main;
    /// Whether the panel marks a change from the default. Names, times and places have no default worth returning to.
    bool resets = true;
    /// For a group whose first setting is a switch: a file that has the group turns it on, and a group at its defaults
    /// is not written.
    bool givenMeansOn = false;
    /// For a list of pairs of names: a file holds it as one group, { "first": "second" }.
    bool isKeyed = false;
    /// For a list whose rows have one setting each: a file holds just their values, [ "first", "second" ].
    bool isBare = false;
    /// A number that is typed or set outside its range is brought inside. In a file it is still an error.
    bool clamps = false;
    /// Dragging it is finest at the low end.
    bool isCubic = false;
    /// Whether the setting has an effect, given the struct that owns it. Null means always.
    bool (*appliesWhen)(const void* owner) = nullptr;
    /// The same for a condition that lies elsewhere. It is given the whole asset.
    bool (*appliesIn)(const void* asset) = nullptr;
    /// A group's label, if it has one, goes before those of its settings.
    Text label = {};
    Text tip = {};

    bool appliesTo(const Record& owner) const { return !appliesWhen || appliesWhen(owner.object); }
};

struct Table {
    std::span<const Setting> settings;
    /// Makes the struct with every member at its default.
    std::shared_ptr<void> (*makeDefault)() = nullptr;
    bool (*isDefault)(const void* object) = nullptr;

    const Setting* find(std::string_view key) const;
};

/// Whether a field is a group that is at its defaults and need not be written or visited.
bool isAbsent(const Setting& setting, const Field& field);

namespace detail {

struct AnyMember {
    template <class T>
    operator T() const;
};

template <class T, class... Members>
consteval std::size_t memberCount() {
    if constexpr (requires { T{Members{}..., AnyMember{}}; }) {
        return memberCount<T, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

/// A member called `linked` holds the asset that a setting names, once that is loaded. It is never saved.
template <class T>
concept HoldsLink = requires(T object) { object.linked; };

/// The rows without what only the panel shows. The linker then leaves those words and summaries out of a game.
template <class Rows>
consteval Rows withoutPanelText(Rows rows) {
    for (Setting& row : rows) {
        row.feature = nullptr;
        row.label = row.tip = {};
    }
    return rows;
}

} // namespace detail

template <std::size_t... Sizes>
constexpr auto joined(const std::array<Setting, Sizes>&... parts) {
    std::array<Setting, (Sizes + ...)> all{};
    auto next = all.begin();
    ((next = std::copy(parts.begin(), parts.end(), next)), ...);
    return all;
}

/// The table of `T`, which has the rows of its `Base` too if it has one. A member with no row fails the build.
template <class T, const auto& Settings, class... Base>
const Table& tableFrom() {
    static_assert(std::size(Settings) + (KeepsUnknownKeys<T> ? 1 : 0) + (detail::HoldsLink<T> ? 1 : 0) ==
                      ((detail::memberCount<Base>() - 1) + ... + detail::memberCount<T>()),
                  "Every member needs exactly one row.");
#ifdef TWOSHOT_WITHOUT_PANEL
    static constexpr auto rows = detail::withoutPanelText(Settings);
#else
    constexpr std::span<const Setting> rows = Settings;
#endif
    static constexpr Table table{rows, []() -> std::shared_ptr<void> { return std::make_shared<T>(); },
                                 [](const void* object) {
                                     static const T defaults{};
                                     return *static_cast<const T*>(object) == defaults;
                                 }};
    return table;
}

/// A number with its unit, such as `350 cm` or `60°`.
std::string withUnit(std::string number, Unit unit);
std::string quantityText(double value, Unit unit);

} // namespace twoshot
