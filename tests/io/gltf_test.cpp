#include "core/fight/preview/stage_level.h"
#include "tests/io/importing.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// One triangle in the plane x = 0. `node` and `root` are more members for those two objects.
QByteArray gltfTriangle(const char* node, const char* root) {
    const std::array<float, 15> numbers{0, 0, -9, 0, 0, 9, 0, 9, 0, 2, 0, 0, -3, 0, 0};
    return json("{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0 NODE}] ROOT,"
                "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
                "'buffers': [{'byteLength': 60, 'uri': 'data:application/octet-stream;base64,DATA'}],"
                "'bufferViews': [{'buffer': 0, 'byteLength': 60}],"
                "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},"
                "{'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 2, 'type': 'VEC3'}]}")
        .replace("NODE", json(node))
        .replace("ROOT", json(root))
        .replace("DATA", QByteArray(reinterpret_cast<const char*>(numbers.data()), sizeof numbers).toBase64());
}

/// The colour that each triangle's texture has at its middle, averaged by area.
Vec3 fingerprintOf(const StageModel& staged) {
    const Model& model = staged.model;
    const std::uint32_t side = model.textures.side;
    Vec3 sum(0);
    double area = 0;
    for (std::size_t i = 0; i < model.indices.size(); i += 3) {
        const std::array corners{staged.mesh[model.indices[i]], staged.mesh[model.indices[i + 1]],
                                 staged.mesh[model.indices[i + 2]]};
        const double own =
            length(cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position));
        const glm::uvec2 place(fract((corners[0].paint.uv + corners[1].paint.uv + corners[2].paint.uv) / 3.0F) *
                               static_cast<float>(side));
        const std::uint32_t texel = model.textures.texels.at(place.y * side + place.x);
        sum += own * Vec3(texel >> 16 & 255, texel >> 8 & 255, texel & 255);
        area += own;
    }
    return sum / area;
}

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyInstanceIsAnObstacle() {
        const ReadModel read = readBytes(gltfTriangle(", 'translation': [1, 0, 0], 'extensions': "
                                                      "{'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 1}}}",
                                                      ", 'extensionsRequired': ['EXT_mesh_gpu_instancing']"),
                                         "a.gltf");
        QVERIFY(read.model && read.issues.empty());
        const StageLevel level({.level = {"a"}, .ground = false}, {{"a", read.model}});
        VERIFY_NEAR(level.sweep({0, 0, 100}, {1000, 0, 100}, 0).value_or(Hit{}).fraction, 0.3, 1e-6);
        VERIFY_NEAR(level.sweep({0, 0, 100}, {-1000, 0, 100}, 0).value_or(Hit{}).fraction, 0.2, 1e-6);
    }

    static void anExtensionThatIsNotReadIsNamed() {
        const ReadModel used =
            readBytes(gltfTriangle("", ", 'extensionsUsed': ['KHR_materials_sheen', 'MSFT_lod']"), "a.gltf");
        QVERIFY(used.model && used.issues.size() == 1 && wordsOf(used).contains("MSFT_lod"));
        const ReadModel required = readBytes(gltfTriangle("", ", 'extensionsRequired': ['EXT_mesh_curves']"), "a.gltf");
        QVERIFY(!required.model && wordsOf(required).contains("EXT_mesh_curves"));
    }

    static void aMissingBufferAndALoopOfNodesAreNamed() {
        QVERIFY(wordsOf(readBytes(gltfTriangle("", "").replace("data:application", "far%20away.bin\", \"x\": \""),
                                  "a.gltf"))
                    .contains("far away.bin"));
        QVERIFY(wordsOf(readBytes(gltfTriangle(", 'children': [0]", ""), "a.gltf")).endsWith("/nodes/0"));
    }

    static void dracoGivesTheModelThatWasCompressed() {
        SKIP_WITHOUT(TWOSHOT_ASSIMP_MODELS);
        const ReadModel plain =
            readModel(TWOSHOT_ASSIMP_MODELS "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb");
        const ReadModel packed = readModel(TWOSHOT_ASSIMP_MODELS "glTF2/draco/2CylinderEngine.gltf");
        QVERIFY2(packed.model, qPrintable(wordsOf(packed)));
        VERIFY_NEAR(distance(sizeOf(*packed.model, {}), sizeOf(*plain.model, {})) / length(sizeOf(*plain.model, {})), 0,
                    1e-3);
        // Draco drops triangles that have no area.
        VERIFY_NEAR(static_cast<double>(packed.model->model.indices.size()) /
                        static_cast<double>(plain.model->model.indices.size()),
                    1, 0.1);
    }

    static void meshoptGivesTheCharacterThatWasCompressed() {
        SKIP_WITHOUT_PROGRAM("gltfpack");
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute("gltfpack", {"-i", QString(TWOSHOT_SAMPLES "Knight.glb"), "-o",
                                                folder.filePath("a.glb"), "-cc", "-kn"}),
                 0);
        const ReadModel plain = readModel(TWOSHOT_SAMPLES "Knight.glb");
        const ReadModel packed = readModel(folder.filePath("a.glb"));
        QVERIFY2(packed.model && packed.issues.empty(), qPrintable(wordsOf(packed)));
        VERIFY_NEAR(distance(sizeOf(*packed.model, {}), sizeOf(*plain.model, {})), 0, 0.2);
        VERIFY_NEAR(distance(fingerprintOf(*packed.model), fingerprintOf(*plain.model)), 0, 1);
        const auto handOf = [](const Model& model) {
            return Vec3(
                matrixAt(model, {clipCalled(model, "Running_A"), 1}, 0.3, boneIndex(model, "hand.r").value_or(0))[3]);
        };
        VERIFY_NEAR(distance(handOf(packed.model->model), handOf(plain.model->model)), 0, 0.005);
    }
};

ADD_TO_SUITE(GltfTest);

} // namespace twoshot::test

#include "gltf_test.moc"
