#include "tests/support/schemas.h"

#include "core/assets/asset.h"
#include "core/assets/file_header.h"
#include "core/assets/project_settings.h"
#include "core/base/json_writer.h"
#include "core/base/overloaded.h"
#include "core/settings/writing.h"

namespace twoshot::test {
namespace {

using Schema = Json::Object;

Schema schemaOf(const Setting& setting, const Field& field);

Schema numberSchema(const Setting& setting, Json type) {
    return {{"type", std::move(type)}, {"minimum", setting.range.min}, {"maximum", setting.range.max}};
}

Schema propertiesOf(const Record& defaults) {
    Schema properties;
    for (const Setting& setting : defaults.table->settings) {
        const Field field = setting.field(defaults.object);
        const bool isOpaque = setting.placement == Placement::Hidden && std::holds_alternative<ListField>(field);
        Schema schema = isOpaque ? Schema{{"type", "array"}} : schemaOf(setting, field);
        if (*setting.tip.source) {
            schema.insert(schema.begin(), {{"title", setting.label.source}, {"description", setting.tip.source}});
        }
        if (!std::holds_alternative<Record>(field)) {
            schema.push_back({"default", writeField(setting, field)});
        }
        properties.push_back({std::string(setting.key), std::move(schema)});
    }
    return properties;
}

Schema groupSchema(Schema properties) {
    return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

Schema listSchema(const Setting& setting, const ListField& list) {
    const std::shared_ptr<void> row = list.rowTable->makeDefault();
    const Setting& last = list.rowTable->settings.back();
    const Schema value = schemaOf(last, last.field(row.get()));
    if (setting.isKeyed) {
        return {{"type", "object"}, {"additionalProperties", value}, {"maxProperties", setting.range.max}};
    }
    return {{"type", "array"},
            {"items", setting.isBare ? value : groupSchema(propertiesOf({list.rowTable, row.get()}))},
            {"maxItems", setting.range.max}};
}

Schema schemaOf(const Setting& setting, const Field& field) {
    return std::visit(Overloaded{
                          [](const bool*) -> Schema {
                              return {{"type", "boolean"}};
                          },
                          [](const std::string*) -> Schema {
                              return {{"type", "string"}};
                          },
                          [&](const double*) { return numberSchema(setting, "number"); },
                          [&](const std::optional<double>*) {
                              return numberSchema(setting, Json::Array{"number", "null"});
                          },
                          [&](VectorField parts) -> Schema {
                              const auto count = static_cast<double>(parts.size());
                              return {{"type", "array"},
                                      {"items", numberSchema(setting, "number")},
                                      {"minItems", count},
                                      {"maxItems", count}};
                          },
                          [&](ChoiceField) -> Schema {
                              Json::Array keys;
                              for (const Option& option : setting.options) {
                                  keys.emplace_back(std::string(option.key));
                              }
                              return {{"enum", keys}};
                          },
                          [](const Record& group) { return groupSchema(propertiesOf(group)); },
                          [&](const ListField& list) { return listSchema(setting, list); },
                      },
                      field);
}

/// Two kinds that share a format share a schema.
std::string schemaText(std::string_view format, const std::vector<const Table*>& tables) {
    Schema properties{{"$schema", Schema{{"type", "string"}}},
                      {"format", Schema{{"const", std::string(format)}}},
                      {"version", Schema{{"const", static_cast<double>(formatVersion)}}}};
    for (const Table* table : tables) {
        for (Json::Member& property : propertiesOf({table, table->makeDefault().get()})) {
            if (std::ranges::find(properties, property.key, &Json::Member::key) == properties.end()) {
                properties.push_back(std::move(property));
            }
        }
    }
    Schema schema = groupSchema(std::move(properties));
    schema.insert(schema.begin(), {{"$schema", "http://json-schema.org/draft-07/schema#"},
                                   {"title", std::string(format)},
                                   {"required", Json::Array{"format", "version"}}});
    return toFileText(schema);
}

} // namespace

std::map<std::string, std::string> schemaFiles() {
    std::map<std::string_view, std::vector<const Table*>> formats{
        {"twoshot.project", {&tableOf(TableTag<ProjectSettings>{})}}};
    for (const AssetKind kind : assetKinds) {
        formats[namesOf(kind).format].push_back(&tableOf(kind));
    }
    std::map<std::string, std::string> files;
    for (const auto& [format, tables] : formats) {
        files[std::string(format.substr(format.find('.') + 1)) + ".schema.json"] = schemaText(format, tables);
    }
    return files;
}

} // namespace twoshot::test
