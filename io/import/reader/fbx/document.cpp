#include "io/import/reader/fbx/document.h"

#include "io/import/reader/refusal.h"

#include <QByteArray>

#include <algorithm>

namespace twoshot {
namespace {

const FbxRecord* propertyIn(const FbxRecord* owner, std::string_view name) {
    if (!owner) {
        return nullptr;
    }
    const std::vector<FbxRecord>& properties = (*owner)["Properties70"].children;
    const auto found =
        std::ranges::find(properties, name, [](const FbxRecord& property) { return property.field(0).text; });
    return found == properties.end() ? nullptr : &*found;
}

} // namespace

std::string_view FbxObject::rawName() const {
    // Binary files write "name\0\1Class", and text files "Class::name".
    const std::string_view both = record->field(1).text;
    if (const std::size_t end = both.find(std::string_view("\0\1", 2)); end != std::string_view::npos) {
        return both.substr(0, end);
    }
    const std::size_t colons = both.find("::");
    return colons == std::string_view::npos ? both : both.substr(colons + 2);
}

std::string FbxObject::name() const {
    return QByteArrayView(rawName()).toByteArray().replace("&quot;", "\"").toStdString();
}

bool FbxObject::sets(std::string_view property) const {
    return propertyIn(record, property) != nullptr;
}

Vec3 FbxObject::vector(std::string_view property, const Vec3& fallback) const {
    constexpr std::size_t firstValue = 4;
    const FbxRecord* found = propertyIn(sets(property) ? record : defaults, property);
    return found ? Vec3(found->field(firstValue).number, found->field(firstValue + 1).number,
                        found->field(firstValue + 2).number)
                 : fallback;
}

std::size_t FbxObject::choice(std::string_view property, std::size_t fallback, std::size_t last) const {
    const double value = number(property, -1);
    return value >= 0 && value <= static_cast<double>(last) ? static_cast<std::size_t>(value) : fallback;
}

std::vector<const FbxObject*> FbxObject::sourcesOf(std::string_view sourceKind, std::string_view property) const {
    std::vector<const FbxObject*> found;
    for (const FbxLink& link : sources) {
        if (link.property == property && link.object->kind() == sourceKind) {
            found.push_back(link.object);
        }
    }
    return found;
}

FbxDocument::FbxDocument(std::string_view bytes)
    : m_file(bytes.starts_with("Kaydara FBX Binary") ? parseBinaryFbx(bytes) : parseTextFbx(bytes)) {
    constexpr std::int64_t oldestVersion = 7100;
    if (const std::int64_t version = m_file["FBXHeaderExtension"]["FBXVersion"].field(0).whole;
        version > 0 && version < oldestVersion) {
        refuse(ModelLoss::OldFbx, std::to_string(version));
    }
    if (m_file["Objects"].name.empty() || m_file["Connections"].name.empty()) {
        refuse(ModelLoss::DamagedAtByte, std::to_string(bytes.size()));
    }
    std::map<std::string_view, const FbxRecord*> defaults;
    for (const FbxRecord& type : m_file["Definitions"].children) {
        defaults.emplace(type.field(0).text, &type["PropertyTemplate"]);
    }
    for (const FbxRecord& record : m_file["Objects"].children) {
        m_objects[record.field(0).whole] = {&record, defaults[record.name]};
    }
    m_objects[0] = {&m_file["GlobalSettings"]};
    for (const FbxRecord& connection : m_file["Connections"].children) {
        const std::string_view type = connection.field(0).text;
        const auto source = m_objects.find(connection.field(1).whole);
        const auto destination = m_objects.find(connection.field(2).whole);
        if ((type == "OO" || type == "OP") && source != m_objects.end() && destination != m_objects.end()) {
            const std::string_view property = type == "OP" ? connection.field(3).text : "";
            destination->second.sources.push_back({&source->second, property});
            source->second.destinations.push_back({&destination->second, property});
        }
    }
}

std::vector<const FbxObject*> FbxDocument::objectsOf(std::string_view kind) const {
    std::vector<const FbxObject*> found;
    for (const FbxRecord& record : m_file["Objects"].children) {
        if (const FbxObject& object = m_objects.at(record.field(0).whole);
            record.name == kind && object.record == &record) {
            found.push_back(&object);
        }
    }
    return found;
}

double FbxDocument::ticksPerSecond() const {
    // Since FBX 2019.5 a file may choose a coarser tick.
    constexpr std::int64_t firstHeaderWithAChoice = 1004;
    constexpr std::int64_t keepsTheOldTick = 127;
    const FbxRecord& header = m_file["FBXHeaderExtension"];
    const FbxRecord& definition = header["OtherFlags"]["TCDefinition"];
    const bool isCoarse = header["FBXHeaderVersion"].field(0).whole >= firstHeaderWithAChoice &&
                          !definition.name.empty() && definition.field(0).whole != keepsTheOldTick;
    return isCoarse ? 141'120'000 : 46'186'158'000;
}

std::optional<double> FbxDocument::frameRate() const {
    constexpr double ntsc = 1000.0 / 1001;
    const std::array<double, 19> rates{0,  120, 100,       60,        50,
                                       48, 30,  30,        30 * ntsc, 30 * ntsc,
                                       25, 24,  1000,      24 * ntsc, root().number("CustomFrameRate"),
                                       96, 72,  60 * ntsc, 120 * ntsc};
    const double rate = rates[root().choice("TimeMode", 0, rates.size() - 1)];
    // Any faster, and two frames would be taken for the sides of a cut.
    constexpr double fastest = 240;
    return rate >= 1 && rate <= fastest ? std::optional(rate) : std::nullopt;
}

bool FbxDocument::isFromBlender() const {
    return m_file["FBXHeaderExtension"]["Creator"].field(0).text.starts_with("Blender");
}

} // namespace twoshot
