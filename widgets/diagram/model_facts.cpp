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
    const Fight* fight = m_document.assetAs<Fight>();
    const std::optional<Located> place =
        fight ? locate(*RecordView(*fight), m_document.pointerFor(m_pattern).value_or("/none")) : std::nullopt;
    const auto* file = place ? static_cast<const ModelFile*>(std::get<Record>(place->field).object) : nullptr;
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
