#include "viewport/render/materials.h"

#include "widgets/look/theme.h"

#include <QBlendEquationArguments>
#include <QCullFace>
#include <QDepthTest>
#include <QEffect>
#include <QFile>
#include <QGraphicsApiFilter>
#include <QMaterial>
#include <QNoDepthMask>
#include <QParameter>
#include <QRenderPass>
#include <QShaderProgram>
#include <QTechnique>

namespace twoshot {
namespace {

using namespace Qt3DRender;

QByteArray shaderFile(const QString& name) {
    QFile file(":/shaders/" + name);
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

void addStates(QRenderPass& pass, Compositing compositing) {
    const bool isInWorld = compositing != Compositing::Backdrop && compositing != Compositing::Translucent;
    auto* depth = new QDepthTest;
    depth->setDepthFunction(isInWorld ? QDepthTest::Less : QDepthTest::Always);
    pass.addRenderState(depth);

    auto* culling = new QCullFace;
    culling->setMode(compositing == Compositing::Solid ? QCullFace::Back : QCullFace::NoCulling);
    pass.addRenderState(culling);

    if (compositing == Compositing::Translucent || compositing == Compositing::Glass) {
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgba(QBlendEquationArguments::One);
        blending->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        pass.addRenderState(blending);
        pass.addRenderState(new QNoDepthMask);
    }
}

} // namespace

QMaterial* makeMaterial(const QString& vertexShader, const QString& fragmentShader, Compositing compositing) {
    const QByteArray common = shaderFile("common.glsl");
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(common + shaderFile(vertexShader));
    program->setFragmentShaderCode(common + shaderFile(fragmentShader));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    addStates(*pass, compositing);

    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    technique->addRenderPass(pass);

    auto* effect = new QEffect;
    effect->addTechnique(technique);
    effect->addParameter(new QParameter("focusColour", theme::accent));
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

} // namespace twoshot
