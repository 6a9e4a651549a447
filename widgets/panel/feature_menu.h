#pragma once

#include "core/assets/asset.h"

#include <QObject>

namespace twoshot {

class Document;
class FeatureBox;

/// Copies, pastes and reverts whole features of presets or of rigs.
class FeatureMenu : public QObject {
    Q_OBJECT

public:
    FeatureMenu(Document& document, QObject* parent) : QObject(parent), m_document(document) {}

    /// Gives a box its menu and its revert button. `pointers` are those of the values that make up its feature.
    void attach(FeatureBox& box, const std::vector<std::string>& pointers);
    /// Shows the revert button of each feature in which the open asset sets a value that it could inherit.
    void refresh();

private:
    struct Attached {
        FeatureBox* box;
        std::vector<std::string> pointers;
    };
    struct Copied {
        const FeatureBox* box = nullptr;
        std::shared_ptr<const Asset> asset = {};
        QString path = {};
    };

    bool canRevert(const Attached& feature) const;
    void revert(const Attached& feature);
    void offer(const Attached& feature, const QPoint& place);

    Document& m_document;
    std::vector<Attached> m_features;
    Copied m_copied;
};

} // namespace twoshot
