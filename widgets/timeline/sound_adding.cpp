#include "widgets/timeline/sound_adding.h"

#include "core/editing/shot/track_edits.h"
#include "io/project/model_paths.h"
#include "io/sound/sound_file.h"

#include <QCoreApplication>

namespace twoshot {

void addSoundFile(Document& document, double time, const QString& file) {
    const Shot* shot = document.assetAs<Shot>();
    if (!shot) {
        Q_EMIT document.refused(QCoreApplication::translate("Sound", "Open a shot to add a sound to it"));
    } else if (const std::optional<Issue> fault = faultOfSoundFile(file)) {
        Q_EMIT document.refused(Problem{file, *fault}.line());
    } else if (const std::shared_ptr<const Sound> sound = SoundFiles().find(file)) {
        document.apply(QCoreApplication::translate("Sound", "Add A Sound"),
                       editOf(addSound(*shot, time, modelReferenceTo(document.project(), document.path(), file),
                                       sound->duration())));
    }
}

} // namespace twoshot
