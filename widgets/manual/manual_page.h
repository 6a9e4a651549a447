#pragma once

#include <QTextBrowser>

namespace twoshot {

/// Shows the pages of `docs`, which are built in.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// The text and the target of each link of the page, in order.
    QList<std::pair<QString, QUrl>> links() const;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void dress();
};

} // namespace twoshot
