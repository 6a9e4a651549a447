#pragma once

#include <QLabel>

namespace twoshot {

class Document;

/// Says how large a level or a character comes out; or why it is not there.
class ModelFacts : public QLabel {
    Q_OBJECT

public:
    /// `pattern` leads to the model's settings.
    ModelFacts(Document& document, std::string pattern, QWidget* parent = nullptr);

private:
    void refresh();

    Document& m_document;
    std::string m_pattern;
};

} // namespace twoshot
