#include "core/editing/settings/setting_edits.h"
#include "core/fight/replay/paths.h"
#include "io/export/baked/formats.h"
#include "io/export/pose_csv.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace twoshot::test {
namespace {

QByteArray exported(double lastLens, Encoding encoding) {
    const Shot shot{
        .keys = {{.position = {100, 200, 300}, .rotation = {-20, 30, 10}, .fieldOfView = 90},
                 {.time = 2, .position = {500, -200, 150}, .rotation = {5, 750, 0}, .fieldOfView = lastLens}}};
    Take take({.fight = std::make_shared<Fight>(defaultStage()), .solo = std::make_shared<Shot>(shot)}, 24, wideAspect);
    return encodeGltf(bakeCamera(take, 24, "Coup \"de\" grâce"), encoding);
}

/// The numbers of each channel by its path, read with Qt's own JSON.
QMap<QString, QList<float>> channelsOf(const QJsonDocument& file, const QByteArray& buffer) {
    QMap<QString, QList<float>> channels;
    const QJsonValue animation = file["animations"][0];
    for (const QJsonValue channel : animation["channels"].toArray()) {
        const QJsonValue accessor =
            file["accessors"][animation["samplers"][channel["sampler"].toInt()]["output"].toInt()];
        const QJsonValue view = file["bufferViews"][accessor["bufferView"].toInt()];
        QList<float>& values = channels[channel["target"]["path"].toString()];
        values.resize(view["byteLength"].toInt() / 4);
        qFromLittleEndian<float>(buffer.constData() + view["byteOffset"].toInt(), values.size(), values.data());
    }
    return channels;
}

QByteArray embeddedBuffer(const QJsonDocument& file) {
    return QByteArray::fromBase64(file["buffers"][0]["uri"].toString().section(',', 1).toLatin1());
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The figures are a worked example that was checked in Blender, three.js and Godot.
    static void gltfHasThePoseAndTheZoom() {
        const QJsonDocument file = QJsonDocument::fromJson(exported(40, Encoding::Text));
        const QMap<QString, QList<float>> channels = channelsOf(file, embeddedBuffer(file));
        QCOMPARE(file["nodes"][0]["name"].toString(), "Coup \"de\" grâce");
        QCOMPARE(file["animations"][0]["channels"][0]["target"]["path"].toString(), "pointer");
        QCOMPARE(channels["translation"].size(), 49 * 3);
        QCOMPARE(channels["translation"].first(3), (QList<float>{1, 3, 2}));
        VERIFY_NEAR(channels["pointer"].front(), 1.024779F, 1e-6F);
        VERIFY_NEAR(channels["pointer"].back(), 0.403885F, 1e-6F);

        const QList<float> turns = channels["rotation"];
        const std::array expected{-0.01216F, -0.85719F, -0.19273F, 0.47742F};
        QVERIFY(std::abs(std::inner_product(expected.begin(), expected.end(), turns.begin(), 0.0F)) > 0.99999F);
        for (auto turn = turns.begin() + 4; turn != turns.end(); turn += 4) {
            QVERIFY(std::inner_product(turn, turn + 4, turn - 4, 0.0F) > 0);
        }
    }

    static void aFixedLensNeedsNoExtension() {
        const QJsonDocument file = QJsonDocument::fromJson(exported(90, Encoding::Text));
        QCOMPARE(channelsOf(file, embeddedBuffer(file)).keys(), (QStringList{"rotation", "translation"}));
        QVERIFY(file["extensionsUsed"].isUndefined());
        VERIFY_NEAR(file["cameras"][0]["perspective"]["yfov"].toDouble(), 1.024779, 1e-6);
    }

    static void glbHoldsTheSameCamera() {
        const QByteArray glb = exported(40, Encoding::Binary);
        const auto wordAt = [&](qsizetype offset) { return qFromLittleEndian<qint32>(glb.constData() + offset); };
        QCOMPARE(glb.first(4), "glTF");
        QCOMPARE(wordAt(8), glb.size());
        QCOMPARE(wordAt(12) % 4, 0);
        const QJsonDocument text = QJsonDocument::fromJson(exported(40, Encoding::Text));
        QCOMPARE(channelsOf(QJsonDocument::fromJson(glb.mid(20, wordAt(12))), glb.mid(28 + wordAt(12))),
                 channelsOf(text, embeddedBuffer(text)));
    }

    static void namesStayTextInCsv() {
        Fight fight = std::get<Fight>(templateOf(AssetKind::Fight));
        fight.actors[1].id = "=1+1";
        LockOnPreset preset;
        preset.name = "Duel, \"close\"";
        Take take({.fight = std::make_shared<Fight>(fight), .preset = {std::make_shared<LockOnPreset>(preset)}}, 60,
                  wideAspect);
        QCOMPARE(playRow(take.fight(), 0, take.frameAt(0)),
                 "0.000000,-350.000000,40.000000,190.000000,0.000000,0.000000,0.000000,90.000000,350."
                 "000000,350.000000,,,,0.000000,0.000000,0.000000,");
        QVERIFY(playRow(take.fight(), 2, take.frameAt(2))
                    .ends_with(",'=1+1,\"Duel, \"\"close\"\"\",,0.000000,0.000000,0.000000,"));
    }
};

ADD_TO_SUITE(ExportTest);

} // namespace twoshot::test

#include "export_test.moc"
