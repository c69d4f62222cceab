#pragma once

#include "ui/desk.h"

#include <QLabel>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace wai {

/// Makes widgets that show a setting and save it as it is edited. A refusal appears in `status`.
class SettingWidgets {
    Q_DECLARE_TR_FUNCTIONS(SettingWidgets)

public:
    SettingWidgets(const Desk &desk, QLabel *status) : m_desk(desk), m_status(status) {}

    QCheckBox *check(const Option &option, const QString &text) const;
    QSpinBox *number(const Option &option, const QString &suffix = {}) const;
    /// `labels` follow the order of the option's choices.
    QComboBox *choice(const Option &option, const QStringList &labels) const;
    QLineEdit *line(const Option &option, const QString &placeholder) const;
    QComboBox *editableChoice(const Option &option) const;
    QCheckBox *launchAtLogin() const;

    /// A label that wraps, and never reads its text as markup.
    static QLabel *note(const QString &text = {});

private:
    void bind(const Option &option, QLineEdit *edit) const;
    void follow(QWidget *widget, const std::function<void()> &show) const;
    void save(const Option &option, const QString &value) const;

    const Desk &m_desk;
    QLabel *m_status;
};

} // namespace wai
