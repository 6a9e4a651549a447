#pragma once

#include <QByteArray>
#include <QString>
#include <glm/mat4x4.hpp>

#include <assimp/Importer.hpp>
#include <functional>
#include <vector>

namespace twoshot {

/// Called with fractions from 0 to 1.
using TellProgress = std::function<void(double)>;

/// A file as Assimp has read it. Assimp may abort on a bad one, so this is for the reader's own process only.
class AssimpFile {
public:
    /// With `glb` it reads those bytes in place of the file. Throws a `Refusal` with Assimp's reason.
    AssimpFile(const QString& file, const TellProgress& progress, const QByteArray& glb = {});

    const aiScene& scene() const { return *m_importer.GetScene(); }
    const std::vector<std::string>& filesOpened() const { return m_opened; }

private:
    std::vector<std::string> m_opened;
    Assimp::Importer m_importer;
};

glm::dmat4 matrixOf(const aiMatrix4x4& matrix);

inline glm::dvec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace twoshot
