#pragma once

#include "core/settings/outline.h"
#include "widgets/document/preview.h"

#include <QCoreApplication>

class QWidget;

namespace twoshot {

/// One setting of the open asset, as an editor reads and writes it.
class SettingBinding {
    Q_DECLARE_TR_FUNCTIONS(SettingBinding)

public:
    SettingBinding(OutlineEntry entry, Document& document, const Preview& preview)
        : m_entry(std::move(entry)), m_document(&document), m_preview(&preview) {}

    const OutlineEntry& entry() const { return m_entry; }
    const Setting& setting() const { return *m_entry.setting; }
    Document& document() const { return *m_document; }
    const Preview& preview() const { return *m_preview; }
    QString label() const;

    /// Empty while a list on the way has no row selected, or the setting has no effect.
    std::optional<std::string> pointer() const;

    /// Null when there is no pointer.
    Json value() const;

    /// What an override falls back to.
    double inheritedValue() const;

    /// Whether the open asset has a parent that can give the value, and whether it sets it all the same.
    bool canInherit() const;
    bool isOwn() const;
    /// The pointer of the value that is inherited or not, which is the whole list for a setting of a row.
    std::string_view inheritable() const;
    EditContext context() const;

    /// `part` extends the pointer, to one component of a vector. A refusal is shown beside `editor`.
    void set(const Json& value, QWidget* editor, const std::string& part = {}, bool joinsLastStep = false) const;
    /// To the parent's value, or else to the default.
    void reset(QWidget* editor) const;

    /// Returns the pointer that the drag writes to. It is fixed at the start, since rows may change places.
    std::string beginDrag(const std::string& part) const;
    void drag(const std::string& pointer, double value) const;

    void apply(const QString& name, Edit edit, QWidget* editor, const std::string& mergeKey = {}) const;

private:
    OutlineEntry m_entry;
    Document* m_document;
    const Preview* m_preview;
};

} // namespace twoshot
