#include "widgets/diagram/model_facts.h"

#include "core/settings/access.h"
#include "widgets/document/document.h"

namespace twoshot {

ModelFacts::ModelFacts(Document& document, std::string pattern, QWidget* parent)
    : QLabel(parent), m_document(document), m_pattern(std::move(pattern)) {
    setTextFormat(Qt::PlainText);
    setProperty("role", "quiet");
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (const auto signal : {&Document::changed, &Document::settled, &Document::selectionChanged}) {
        connect(&document, signal, this, &ModelFacts::refresh);
    }
}

void ModelFacts::refresh() {
    const Asset* asset = m_document.asset();
    const std::optional<Located> place =
        asset ? locate(*settingsOf(*asset), m_document.pointerFor(m_pattern).value_or("/none")) : std::nullopt;
    const auto* file = place ? static_cast<const ModelFile*>(std::get<Record>(place->field).object) : nullptr;
    const Fight* fight = m_document.assetAs<Fight>();
    const std::optional<std::size_t> actor =
        m_pattern.starts_with("/actors") ? m_document.shownRow("/actors") : std::nullopt;
    if (fight && actor && !fight->actors[*actor].character.empty()) {
        setText(tr("Open the character to change its model, parts and clips."));
        return;
    }
    if (!file || file->path.empty()) {
        setText(tr("File > Import brings one in, at the right size."));
        return;
    }
    const ReadModel* read = m_document.models().find(modelFileOf(m_document.project(), m_document.path(), file->path));
    if (!read || !read->model) {
        setText(read ? tr("Not shown: %1.").arg(translated(read->issues.front().message)) : tr("Reading…"));
        return;
    }
    setText(translated(factsOf(*read->model, *file)));
}

} // namespace twoshot
