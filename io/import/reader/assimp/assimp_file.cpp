#include "io/import/reader/assimp/assimp_file.h"

#include "io/import/reader/refusal.h"
#include "io/project/file_names.h"

#include <QDir>
#include <glm/gtc/type_ptr.hpp>

#include <assimp/DefaultIOSystem.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace twoshot {
namespace {

class Progress final : public Assimp::ProgressHandler {
public:
    explicit Progress(TellProgress tell) : m_tell(std::move(tell)) {}
    bool Update(float fraction) override {
        m_tell(std::max(fraction, 0.0F));
        return true;
    }

private:
    TellProgress m_tell;
};

/// Finds each file that Assimp asks for in any letter case, and notes those that it opens.
class FileRecorder final : public Assimp::DefaultIOSystem {
public:
    explicit FileRecorder(std::vector<std::string>& opened) : m_opened(opened) {}
    bool Exists(const char* file) const override { return DefaultIOSystem::Exists(onDisk(file).c_str()); }
    Assimp::IOStream* Open(const char* file, const char* mode) override {
        const std::string spelled = onDisk(file);
        Assimp::IOStream* stream = DefaultIOSystem::Open(spelled.c_str(), mode);
        m_opened.insert(m_opened.end(), stream ? 1 : 0, spelled);
        return stream;
    }

private:
    static std::string onDisk(const char* file) {
        return Spellings().onDisk(".", QDir::fromNativeSeparators(file)).toStdString();
    }

    std::vector<std::string>& m_opened;
};

} // namespace

AssimpFile::AssimpFile(const QString& file, const TellProgress& progress, const QByteArray& glb) {
    // The importer deletes both.
    m_importer.SetIOHandler(new FileRecorder(m_opened));
    m_importer.SetProgressHandler(new Progress(progress));
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    for (const char* unused : {AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS,
                               AI_CONFIG_IMPORT_FBX_READ_CAMERAS, AI_CONFIG_IMPORT_FBX_READ_LIGHTS}) {
        m_importer.SetPropertyBool(unused, false);
    }
    const aiScene* scene = glb.isEmpty()
                               ? m_importer.ReadFile(file.toStdString(), aiProcess_Triangulate)
                               : m_importer.ReadFileFromMemory(glb.constData(), static_cast<std::size_t>(glb.size()),
                                                               aiProcess_Triangulate, "glb");
    if (!scene || !scene->mRootNode) {
        const std::string reason = m_importer.GetErrorString();
        if (reason.find("bad_alloc") != std::string::npos || reason.find("bad_array_new_length") != std::string::npos) {
            throw std::bad_alloc();
        }
        refuse(reason.starts_with("No suitable reader") ? ModelLoss::UnknownFormat : ModelLoss::RefusedByAssimp,
               reason.substr(0, reason.find('\n')));
    }
}

glm::dmat4 matrixOf(const aiMatrix4x4& matrix) {
    return transpose(glm::dmat4(glm::make_mat4(&matrix.a1)));
}

} // namespace twoshot
