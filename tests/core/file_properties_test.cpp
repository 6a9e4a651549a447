#include "core/assets/asset_text.h"
#include "core/base/json_writer.h"
#include "tests/support/presets.h"
#include "tests/support/random_edits.h"
#include "tests/support/rigs.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

/// Assets of each kind, after each of a run of random edits.
std::vector<Asset> randomAssets(std::uint32_t seed) {
    Dice dice(seed);
    std::vector<Asset> assets;
    for (const Asset& start : std::vector<Asset>{presetsOfEveryKind().front(), shotsOfEveryKind().front(), AutoView{},
                                                 rigsOfEveryKind().front(), fightWithEverything()}) {
        assets.push_back(start);
        for (int step = 0; step < 60; ++step) {
            assets.push_back(randomlyEdited(assets.back(), dice));
        }
    }
    return assets;
}

/// The value as a person might type it: in any order, with comments, CRLF and trailing commas.
std::string untidyText(const Json& value, Dice& dice) {
    const char* comma = std::array{",", " ,\r\n\t", ", // \"a\": [\r\n", "/* } */,"}[dice.below(4)];
    std::string text;
    if (const Json::Object* members = value.object()) {
        const std::size_t first = dice.below(members->size() + 1);
        for (std::size_t i = 0; i < members->size(); ++i) {
            const Json::Member& member = (*members)[(first + i) % members->size()];
            // The order of roles is kept, as that of a list.
            text += toLine(member.key) + ':' +
                    (member.key == "roles" ? toLine(member.value) : untidyText(member.value, dice)) + comma;
        }
        return '{' + text + '}';
    }
    if (const Json::Array* items = value.array()) {
        for (const Json& item : *items) {
            text += untidyText(item, dice) + comma;
        }
        return '[' + text + ']';
    }
    text = toLine(value);
    return value.number() && text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

} // namespace

class FilePropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void whatIsSavedLoadsTheSame() {
        for (const std::uint32_t seed : {1U, 2U, 3U, 4U}) {
            for (const Asset& asset : randomAssets(seed)) {
                const std::string text = assetText(asset);
                const std::optional<Asset> loaded = parseAsset(text).asset;
                QVERIFY2(loaded == asset && assetText(*loaded) == text, text.c_str());
            }
        }
    }

    static void anUntidyFileLoadsAsTheTidyOne() {
        Dice dice(5);
        for (const Asset& asset : randomAssets(6)) {
            const std::string text = "\xEF\xBB\xBF" + untidyText(assetJson(asset), dice);
            QVERIFY2(parseAsset(text).asset == asset, text.c_str());
        }
    }

    static void aFileThatIsCutShortIsRefused() {
        Dice dice(7);
        for (const Asset& asset : randomAssets(8)) {
            const std::string text = assetText(asset);
            const ParsedAsset parsed = parseAsset(text.substr(0, dice.below(text.size() - 1)));
            QVERIFY(!parsed.asset && firstError(parsed.issues));
        }
    }
};

ADD_TO_SUITE(FilePropertiesTest);

} // namespace twoshot::test

#include "file_properties_test.moc"
