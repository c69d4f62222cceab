#include "ui/setting_widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace wai {

void SettingWidgets::save(const Option &option, const QString &value) const
{
    if (value != m_desk.settings.text(option))
        m_status->setText(m_desk.settings.set(option, value));
}

void SettingWidgets::follow(QWidget *widget, const std::function<void()> &show) const
{
    show();
    QObject::connect(&m_desk.settings, &Settings::changed, widget, show);
}

QCheckBox *SettingWidgets::check(const Option &option, const QString &text) const
{
    auto *box = new QCheckBox(text);
    follow(box, [*this, box, &option] { box->setChecked(m_desk.settings.isOn(option)); });
    QObject::connect(box, &QCheckBox::clicked, box,
                     [*this, &option](bool on) { save(option, on ? u"true"_s : u"false"_s); });
    return box;
}

QSpinBox *SettingWidgets::number(const Option &option, const QString &suffix) const
{
    auto *box = new QSpinBox;
    box->setRange(option.least, option.most);
    box->setSuffix(suffix);
    // On the way to 30, a typed 3 would erase saved sessions.
    box->setKeyboardTracking(false);
    follow(box, [*this, box, &option] { box->setValue(m_desk.settings.number(option)); });
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [*this, &option](int value) { save(option, QString::number(value)); });
    return box;
}

QComboBox *SettingWidgets::choice(const Option &option, const QStringList &labels) const
{
    auto *box = new QComboBox;
    box->addItems(labels);
    follow(box, [*this, box, &option] {
        box->setCurrentIndex(int(option.choiceList().indexOf(m_desk.settings.text(option))));
    });
    QObject::connect(box, &QComboBox::activated, box,
                     [*this, &option](int index) { save(option, option.choiceList()[index]); });
    return box;
}

void SettingWidgets::bind(const Option &option, QLineEdit *edit) const
{
    follow(edit, [*this, edit, &option] {
        if (!edit->hasFocus())
            edit->setText(m_desk.settings.text(option));
    });
    QObject::connect(edit, &QLineEdit::editingFinished, m_status,
                     [*this, edit, &option] { save(option, edit->text()); });
}

QLineEdit *SettingWidgets::line(const Option &option, const QString &placeholder) const
{
    auto *edit = new QLineEdit;
    edit->setPlaceholderText(placeholder);
    bind(option, edit);
    return edit;
}

QComboBox *SettingWidgets::editableChoice(const Option &option) const
{
    auto *box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItem(QString::fromLatin1(option.fallback));
    bind(option, box->lineEdit());
    QObject::connect(box, &QComboBox::textActivated, box,
                     [*this, &option](const QString &text) { save(option, text); });
    return box;
}

QCheckBox *SettingWidgets::launchAtLogin() const
{
    auto *box = new QCheckBox(tr("&Launch at login"));
    box->setChecked(m_desk.autostart.isOn());
    QObject::connect(box, &QCheckBox::clicked, box, [*this, box](bool on) {
        m_status->setText(m_desk.autostart.set(on));
        box->setChecked(m_desk.autostart.isOn());
    });
    return box;
}

QLabel *SettingWidgets::note(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace wai
