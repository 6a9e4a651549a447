#include "core/assets/rig.h"

#include "core/assets/priorities.h"
#include "core/assets/rig/features.h"
#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

bool drifts(const Idle& idle) {
    return idle.kind == IdleKind::Drift;
}

bool playsAShot(const Idle& idle) {
    return idle.enabled && idle.kind == IdleKind::Shot;
}

bool takesLookInput(const Rig& rig) {
    return isOnScreen(rig) || rig.firstPerson.yawMode == YawMode::Free;
}

bool blends(const Directing& directing) {
    return directing.curve != ViewCurve::Cut;
}

double defaultPriority(const Directing& /*directing*/) {
    return priority::defaultView;
}

double defaultBlendTime(const Directing& /*directing*/) {
    return defaultViewBlendTime;
}

constexpr std::array viewOptions{
    Option{"thirdPerson", uiText("Rig", "Third Person")},
    Option{"firstPerson", uiText("Rig", "First Person")},
    Option{"fixed", uiText("Rig", "Fixed")},
    Option{"rail", uiText("Rig", "Rail")},
    Option{"topDown", uiText("Rig", "Top-Down")},
};

constexpr std::array aspectOptions{
    Option{"keepHorizontal", uiText("Rig", "Keep The Width")},
    Option{"keepVertical", uiText("Rig", "Keep The Height")},
};

constexpr std::array idleOptions{
    Option{"drift", uiText("Rig", "Drifts")},
    Option{"shot", uiText("Rig", "Plays A Shot")},
};

constexpr std::array curveOptions{
    Option{"cut", uiText("Rig", "Cut")},
    Option{"linear", uiText("Rig", "Linear")},
    Option{"easeIn", uiText("Rig", "Ease In")},
    Option{"easeOut", uiText("Rig", "Ease Out")},
    Option{"easeInOut", uiText("Rig", "Ease In-Out")},
};

constexpr std::array wallAvoidanceSettings{
    Setting{.key = "enabled",
            .field = field<&WallAvoidance::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Walls", "Walls"),
            .tip = uiText("Walls", "Keeps the camera out of the level and the fight in view, as near the authored shot "
                                   "as the level allows. Characters never count.")},
    Setting{.key = "swingUpTo",
            .field = field<&WallAvoidance::swingUpTo>,
            .unit = Unit::Degrees,
            .range = {0, 180},
            .label = uiText("Walls", "Swing Up To"),
            .tip = uiText("Walls",
                          "How far a lock may go round the player to find room, or to see the target; 0 means never.")},
    Setting{.key = "riseUpTo",
            .field = field<&WallAvoidance::riseUpTo>,
            .unit = Unit::Degrees,
            .range = {0, 80},
            .label = uiText("Walls", "Rise Up To"),
            .tip = uiText("Walls", "How far the camera may rise over something, or duck under it; 0 means never.")},
    Setting{.key = "widenUpTo",
            .field = field<&WallAvoidance::widenUpTo>,
            .unit = Unit::Degrees,
            .range = {0, 170},
            .label = uiText("Walls", "Widen Up To"),
            .tip = uiText(
                "Walls", "The widest lens that it may take to hold both fighters when it is squeezed; 0 means never.")},
    Setting{
        .key = "looksAhead",
        .field = field<&WallAvoidance::looksAhead>,
        .unit = Unit::Seconds,
        .range = {0, 2},
        .label = uiText("Walls", "Looks Ahead"),
        .tip = uiText(
            "Walls", "How early it makes way for where the fighters are going. At 0 it only answers what it has met.")},
    Setting{.key = "playerFade",
            .field = field<&WallAvoidance::playerFade>,
            .range = {0, 1},
            .label = uiText("Walls", "Fade The Player"),
            .tip = uiText("Walls", "How far the player fades out while they fill the picture or hide the target; 0 "
                                   "means never, and 1 wholly.")},
    Setting{
        .key = "probeRadius",
        .field = field<&WallAvoidance::probeRadius>,
        .unit = Unit::Centimetres,
        .range = {1, 500},
        .placement = Placement::More,
        .label = uiText("Walls", "Keep Clear By"),
        .tip = uiText(
            "Walls",
            "The radius of the sphere that is swept. It grows by itself to take in the corners of the near plane.")},
    Setting{.key = "minDistance",
            .field = field<&WallAvoidance::minDistance>,
            .unit = Unit::Centimetres,
            .range = {0, 500},
            .placement = Placement::More,
            .label = uiText("Walls", "No Closer Than"),
            .tip = uiText(
                "Walls",
                "It looks for a place at least this far from the player. With none to be had, it climbs the wall.")},
    Setting{.key = "inSpeed",
            .field = field<&WallAvoidance::inSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .placement = Placement::More,
            .label = uiText("Walls", "Comes In At"),
            .tip = uiText("Walls",
                          "How fast it comes in ahead of something; 0 means at once. It never waits to leave a wall.")},
    Setting{.key = "outSpeed",
            .field = field<&WallAvoidance::outSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .placement = Placement::More,
            .label = uiText("Walls", "Goes Out At"),
            .tip = uiText("Walls", "How fast the arm grows back when there is room; 0 means at once.")},
    Setting{.key = "patience",
            .field = field<&WallAvoidance::patience>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .placement = Placement::More,
            .label = uiText("Walls", "Lets Things Pass For"),
            .tip = uiText("Walls", "How long the player may stand still behind a pole or a trunk before the camera "
                                   "moves. On the move it waits four times as long.")},
    Setting{.key = "countsProps",
            .field = field<&WallAvoidance::countsProps>,
            .placement = Placement::More,
            .label = uiText("Walls", "Moving Props Count"),
            .tip = uiText("Walls", "Doors, crates and the like push the camera too.")},
    Setting{.key = "swingsWithNoLock",
            .field = field<&WallAvoidance::swingsWithNoLock>,
            .placement = Placement::More,
            .label = uiText("Walls", "Swings With No Lock"),
            .tip = uiText("Walls",
                          "It swings even while the player or a held angle owns the yaw. Their aim stays as it is.")},
    Setting{.key = "movesPlacedViews",
            .field = field<&WallAvoidance::movesPlacedViews>,
            .appliesIn = bound<isPlacedInLevel>,
            .label = uiText("Walls", "Moves This View Too"),
            .tip = uiText("Walls", "A fixed or rail view leaves its place when the level hides the player from it. "
                                   "Off, only a lock over it avoids walls.")},
};

constexpr std::array lookControlSettings{
    Setting{.key = "yawSensitivity",
            .field = field<&LookControl::yawSensitivity>,
            .unit = Unit::Times,
            .range = {0, 100},
            .label = uiText("Rig", "Yaw Sensitivity"),
            .tip = uiText("Rig", "Multiplies the look input across. It holds during a lock too.")},
    Setting{.key = "pitchSensitivity",
            .field = field<&LookControl::pitchSensitivity>,
            .unit = Unit::Times,
            .range = {0, 100},
            .appliesIn = bound<isOnScreen>,
            .label = uiText("Rig", "Pitch Sensitivity"),
            .tip = uiText("Rig", "Multiplies the look input up and down.")},
    Setting{.key = "invertsYaw",
            .field = field<&LookControl::invertsYaw>,
            .label = uiText("Rig", "Invert Yaw"),
            .tip = uiText("Rig", "Steering right turns left.")},
    Setting{.key = "invertsPitch",
            .field = field<&LookControl::invertsPitch>,
            .appliesIn = bound<isOnScreen>,
            .label = uiText("Rig", "Invert Pitch"),
            .tip = uiText("Rig", "Steering up looks down.")},
};

constexpr std::array idleSettings{
    Setting{.key = "enabled",
            .field = field<&Idle::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Rig", "Idle"),
            .tip = uiText("Rig", "Does something after a spell in which the player neither moves nor steers.")},
    Setting{.key = "delay",
            .field = field<&Idle::delay>,
            .unit = Unit::Seconds,
            .range = {0.1, 3600},
            .label = uiText("Rig", "After"),
            .tip = uiText("Rig", "How long the spell must last.")},
    Setting{.key = "do",
            .field = field<&Idle::kind>,
            .options = idleOptions,
            .label = uiText("Rig", "It"),
            .tip = uiText("Rig", "A drift circles the player, or sways a view that cannot. A shot is placed on them. "
                                 "Either ends when they stir.")},
    Setting{.key = "driftRate",
            .field = field<&Idle::driftRate>,
            .unit = Unit::DegreesPerSecond,
            .range = {-90, 90},
            .appliesWhen = bound<drifts>,
            .label = uiText("Rig", "Drifts At"),
            .tip = uiText("Rig", "Positive turns right.")},
    Setting{.key = "shot",
            .field = field<&Idle::shot>,
            .refersTo = Reference::Shot,
            .resets = false,
            .appliesWhen = bound<playsAShot>,
            .label = uiText("Rig", "Shot"),
            .tip = uiText("Rig", "The shot to play. Its time-scale track is left out.")},
    Setting{.key = "blendTime",
            .field = field<&Idle::blendTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .label = uiText("Rig", "Blend Time"),
            .tip = uiText("Rig", "The time taken to get under way, and to come back.")},
};

constexpr std::array directingSettings{
    Setting{.key = "priority",
            .field = field<&Directing::priority>,
            .unit = Unit::Count,
            .range = validPriority,
            .fallback = bound<defaultPriority>,
            .label = uiText("Rig", "Priority"),
            .tip = uiText("Rig", "The director shows the highest. Unticked, it has 10 as the default view, 20 from a "
                                 "volume and 50 from gameplay. A request's own comes first.")},
    Setting{.key = "blendTime",
            .field = field<&Directing::blendTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .fallback = bound<defaultBlendTime>,
            .appliesWhen = bound<blends>,
            .label = uiText("Rig", "Blend Time"),
            .tip = uiText("Rig", "The time taken to reach this view, unless the request says.")},
    Setting{.key = "curve",
            .field = field<&Directing::curve>,
            .options = curveOptions,
            .label = uiText("Rig", "Curve"),
            .tip = uiText("Rig", "The shape of that blend.")},
    Setting{.key = "changeSpeed",
            .field = field<&Directing::changeSpeed>,
            .unit = Unit::PerSecond,
            .range = validDampingSpeed,
            .placement = Placement::More,
            .appliesIn = bound<travelsWithPlayer>,
            .label = uiText("Rig", "Base Change Speed"),
            .tip = uiText("Rig", "How fast arm, offset, tilt and lens ease when this becomes the base rig in place of "
                                 "one of its kind; 0 means at once.")},
};

constexpr std::array rigSettings{
    nameSetting<Rig>,
    basedOnSetting<Rig, Reference::Rig>,
    Setting{.key = "view",
            .field = field<&Rig::view>,
            .options = viewOptions,
            .feature = &rig_features::view,
            .label = uiText("Rig", "Kind"),
            .tip = uiText("Rig", "The kind of camera.")},
    Setting{.key = "fieldOfView",
            .field = field<&Rig::fieldOfView>,
            .unit = Unit::Degrees,
            .range = validFieldOfView,
            .feature = &rig_features::view,
            .label = uiText("Rig", "Field Of View"),
            .tip = uiText("Rig", "The horizontal angle of the lens.")},
    Setting{.key = "inheritsLens",
            .field = field<&Rig::inheritsLens>,
            .feature = &rig_features::view,
            .placement = Placement::More,
            .label = uiText("Rig", "Inherits The Lens"),
            .tip =
                uiText("Rig", "When a volume or gameplay asks for this view, it takes the base rig's field of view.")},
    Setting{.key = "nearPlane",
            .field = field<&Rig::nearPlane>,
            .unit = Unit::Centimetres,
            .range = {0.1, 1000},
            .feature = &rig_features::view,
            .placement = Placement::More,
            .label = uiText("Rig", "Near Plane"),
            .tip = uiText("Rig", "Nothing nearer than this is drawn.")},
    Setting{.key = "aspectPolicy",
            .field = field<&Rig::aspectPolicy>,
            .options = aspectOptions,
            .feature = &rig_features::view,
            .placement = Placement::More,
            .label = uiText("Rig", "On Other Screens"),
            .tip = uiText(
                "Rig",
                "What stays as it is at 16:9 when the screen is wider or narrower. It holds for locks and shots too.")},
    Setting{.key = "thirdPerson",
            .field = field<&Rig::thirdPerson>,
            .feature = &rig_features::arm,
            .appliesWhen = bound<hasView<ViewKind::ThirdPerson>>},
    Setting{.key = "firstPerson",
            .field = field<&Rig::firstPerson>,
            .feature = &rig_features::eyes,
            .appliesWhen = bound<hasView<ViewKind::FirstPerson>>},
    Setting{.key = "fixed",
            .field = field<&Rig::fixed>,
            .feature = &rig_features::fixed,
            .appliesWhen = bound<hasView<ViewKind::Fixed>>},
    Setting{.key = "rail",
            .field = field<&Rig::rail>,
            .feature = &rig_features::rail,
            .appliesWhen = bound<hasView<ViewKind::Rail>>},
    Setting{.key = "topDown",
            .field = field<&Rig::topDown>,
            .feature = &rig_features::topDown,
            .appliesWhen = bound<hasView<ViewKind::TopDown>>},
    Setting{
        .key = "walls", .field = field<&Rig::walls>, .feature = &rig_features::walls, .appliesWhen = bound<isOnScreen>},
    Setting{.key = "look",
            .field = field<&Rig::look>,
            .feature = &rig_features::control,
            .appliesWhen = bound<takesLookInput>},
    Setting{
        .key = "idle", .field = field<&Rig::idle>, .feature = &rig_features::idle, .appliesWhen = bound<isOnScreen>},
    Setting{.key = "states",
            .field = field<&Rig::states>,
            .range = {0, maxStates},
            .feature = &rig_features::states,
            .label = uiText("Rig", "State"),
            .tip = uiText("Rig", "Changes that the player's tags switch on.")},
    Setting{.key = "modifiers",
            .field = field<&Rig::modifiers>,
            .range = {0, maxModifiers},
            .feature = &rig_features::modifiers,
            .appliesWhen = bound<isOnScreen>,
            .label = uiText("Rig", "Modifier"),
            .tip = uiText("Rig", "Framing and effects, which run after the director's blend.")},
    Setting{.key = "director", .field = field<&Rig::director>, .feature = &rig_features::director},
};

void checkViews(const Rig& rig, Issues& issues) {
    constexpr Text pitches =
        uiText("Rules", "the lowest pitch, %1°, is above the highest, %2°; it may be equal at most");
    const ThirdPerson& arm = rig.thirdPerson;
    checkOrder(arm.minPitch, arm.maxPitch, "/thirdPerson/minPitch", pitches, issues);
    checkOrder(arm.softFollow.minPitch, arm.softFollow.maxPitch, "/thirdPerson/softFollow/minPitch", pitches, issues);
    checkOrder(arm.floor, arm.ceiling, "/thirdPerson/floor",
               uiText("Rules", "the floor, %1 cm, is above the ceiling, %2 cm; it may be equal at most"), issues);
    checkOrder(arm.zoom.minDistance, arm.zoom.maxDistance, "/thirdPerson/zoom/minDistance",
               uiText("Rules", "the shortest arm, %1 cm, is above the longest, %2 cm; it may be equal at most"),
               issues);
    checkOrder(
        arm.yawLimits.minYaw, arm.yawLimits.maxYaw, "/thirdPerson/yawLimits/minYaw",
        uiText("Rules", "the leftmost yaw, %1°, is above the rightmost, %2°; for a range across 180°, go on past it"),
        issues);
    if (hasView<ViewKind::ThirdPerson>(rig) && arm.zoom.enabled &&
        !Range{arm.zoom.minDistance, arm.zoom.maxDistance}.contains(arm.armLength)) {
        issues.push_back(warningAt("/thirdPerson/armLength",
                                   uiText("Rules", "it lies outside the limits of Zoom, which hold it to them")));
    }
    if (const std::vector<RailPoint>& points = rig.rail.points;
        hasView<ViewKind::Rail>(rig) && !points.empty() &&
        std::ranges::count(points, points.front().position, &RailPoint::position) == std::ssize(points)) {
        issues.push_back(
            warningAt("/rail/points", uiText("Rules", "the points are all in one place, so the camera cannot move")));
    }
    const std::vector<ZoomLevel>& levels = rig.topDown.zoomLevels;
    for (std::size_t i = 1; i < levels.size(); ++i) {
        checkOrder(levels[i - 1].distance, levels[i].distance, childPointer("/topDown/zoomLevels", i),
                   uiText("Rules", "%2 cm is nearer than the %1 cm before it; list the nearest first"), issues);
    }
}

} // namespace

Text labelOf(ViewKind kind) {
    return viewOptions[static_cast<std::size_t>(kind)].label;
}

const Table& tableOf(TableTag<WallAvoidance>) {
    return tableFrom<WallAvoidance, wallAvoidanceSettings>();
}

const Table& tableOf(TableTag<LookControl>) {
    return tableFrom<LookControl, lookControlSettings>();
}

const Table& tableOf(TableTag<Idle>) {
    return tableFrom<Idle, idleSettings>();
}

const Table& tableOf(TableTag<Directing>) {
    return tableFrom<Directing, directingSettings>();
}

const Table& tableOf(TableTag<Rig>) {
    return tableFrom<Rig, rigSettings>();
}

void checkRules(const Rig& rig, Issues& issues) {
    checkViews(rig, issues);
    for (std::size_t i = 0; i < rig.states.size(); ++i) {
        checkState(rig.states[i], childPointer("/states", i), issues);
        for (const auto& [isIdle, key] :
             {std::pair(rig.states[i].armLength.enabled && !hasArm(rig), "/armLength"),
              {rig.states[i].socketOffset.enabled && !hasView<ViewKind::ThirdPerson>(rig), "/socketOffset"}}) {
            issues.insert(
                issues.end(), isIdle ? 1 : 0,
                warningAt(childPointer("/states", i) + key, uiText("Rules", "this kind of view has no use for it")));
        }
    }
    for (std::size_t i = 0; i < rig.modifiers.size(); ++i) {
        if (const Modifier& kick = rig.modifiers[i]; kick.kind == ModifierKind::SpeedKick) {
            checkOrder(kick.fromSpeed, kick.fullSpeed, childPointer("/modifiers", i) + "/fromSpeed",
                       uiText("Rules",
                              "it starts at %1 cm/s but is in full at %2 cm/s; the first may equal the second at most"),
                       issues);
        }
    }
    if (playsAShot(rig.idle) && rig.idle.shot.empty()) {
        issues.push_back(
            warningAt("/idle/shot", uiText("Rules", "no shot is chosen, so nothing happens when the player is idle")));
    }
}

} // namespace twoshot
