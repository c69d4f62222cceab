#include "ui/preferences.h"

#include "core/transition.h"
#include "ui/agent_row.h"
#include "ui/remotes_page.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace wai {
namespace {

constexpr int dialogWidth = 600;

QPushButton *button(const QString &text)
{
    auto *made = new QPushButton(text);
    made->setAutoDefault(false);
    return made;
}

QWidget *addTo(QFormLayout *form, const QString &label, QWidget *field)
{
    label.isEmpty() ? form->addRow(field) : form->addRow(label, field);
    return field;
}

Session sampleSession()
{
    Session session{.cwd = u"demo-app"_s};
    session = advance(
        session,
        PromptSubmitted{.request = {.goal = Preferences::tr("Make the login check safe against timing attacks")}}, {});
    const QList<Task> tasks{{u"1"_s, Preferences::tr("Building"), {}, Task::Status::Active},
                            {u"2"_s, Preferences::tr("add a test for wrong passwords")}};
    session = advance(session, TasksListed{tasks}, {});
    session = advance(session, DialogOpened{.wording = {Preferences::tr("allow sh build.sh?")}}, {});
    return advance(session, TimePassed{}, Time(1s));
}

} // namespace

Preferences::Preferences(Settings &settings, LaunchAtLogin &launchAtLogin, SavedKey &savedKey, ApiProvider &api,
                         const Models &models, SessionActions &actions, Remotes &remotes, QmlItems &items, bool canDock)
    : m_settings(settings), m_savedKey(savedKey), m_api(api), m_models(models), m_actions(actions),
      m_widgets(settings, m_status)
{
    setWindowTitle(tr("Where Am I preferences"));
    auto *tabs = new QTabWidget;
    // Its frame would be a grey slab in the dark theme.
    tabs->setDocumentMode(true);
    tabs->addTab(recapsPage(), tr("&Recaps"));
    tabs->addTab(bandPage(items.theme(), canDock), tr("&Band"));
    tabs->addTab(generalPage(launchAtLogin), tr("&General"));
    tabs->addTab(agentsPage(items.theme()), tr("&Agents"));
    tabs->addTab(new RemotesPage(remotes, m_status), tr("Remote&s"));
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(button(tr("Close")), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_status->setMinimumHeight(2 * fontMetrics().height());
    m_status->setText(settings.problems().join(u'\n'));

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(preview(items));
    layout->addWidget(tabs, 1);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    connect(&settings, &Settings::changed, this, &Preferences::refresh);
    connect(&items.theme(), &Theme::changed, this, &Preferences::refresh);
    refresh();
}

QWidget *Preferences::preview(QmlItems &items)
{
    m_preview = std::make_unique<QmlWindow>(items, u"Band"_s, m_sample, QString());
    m_preview->setFlag(Qt::WindowTransparentForInput);
    m_preview->item()->setEnabled(false);
    m_previewFrame = createWindowContainer(m_preview.get(), this);
    m_previewFrame->setFocusPolicy(Qt::NoFocus);
    m_previewFrame->setMinimumWidth(dialogWidth);
    return m_previewFrame;
}

QWidget *Preferences::recapsPage()
{
    m_model = m_widgets.editableChoice(option::model);
    m_key = new QLineEdit;
    m_key->setEchoMode(QLineEdit::Password);
    connect(m_key, &QLineEdit::editingFinished, m_status, [this] { saveKey(); });
    m_removeKey = button(tr("Remove"));
    connect(m_removeKey, &QPushButton::clicked, this, [this] { m_savedKey.erase(reporter()); });
    auto *keyRow = new QWidget;
    auto *keyLayout = new QHBoxLayout(keyRow);
    keyLayout->setContentsMargins({});
    keyLayout->addWidget(m_key);
    keyLayout->addWidget(m_removeKey);
    auto *keyLabel = new QLabel(tr("API &key:"));
    keyLabel->setBuddy(m_key);
    auto *testButton = button(tr("&Test"));
    connect(testButton, &QPushButton::clicked, this, &Preferences::test);
    // A form in a tab does not grow for a label that wraps.
    m_account->setMinimumHeight(4 * fontMetrics().height());
    auto *accountRow = new QHBoxLayout;
    accountRow->addWidget(m_account, 1);
    accountRow->addWidget(testButton);

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(tr("&Provider:"),
                 m_widgets.choice(option::provider, {tr("Automatic"), tr("API key or own server"),
                                                     tr("The session's own login"), tr("Local, no model")}));
    form->addRow(tr("&Model:"), m_model);
    const QList<QWidget *> forApi{m_widgets.line(option::baseUrl, m_api.baseUrl()), keyRow};
    form->addRow(tr("Base &URL:"), forApi.first());
    form->addRow(keyLabel, keyRow);
    const QList<QWidget *> forModels{
        m_model,
        testButton,
        addTo(form, tr("T&one:"), m_widgets.line(option::tone, tr("such as “terse” or “friendly”"))),
        addTo(form, tr("Language:"), m_widgets.line(option::language, u"auto"_s)),
        addTo(form, tr("Tool calls to send:"), m_widgets.number(option::toolLog)),
        addTo(form, tr("Most calls an hour:"), m_widgets.number(option::callsPerHour)),
        addTo(form, {}, m_widgets.check(option::midTurnRecaps, tr("Also update the goal during long turns")))};
    form->addRow(accountRow);
    const auto uses = [&settings = m_settings](const QStringList &providers) {
        return [&settings, providers] { return providers.contains(settings.text(option::provider)); };
    };
    m_widgets.enableWhile(form, forApi, uses({u"auto"_s, u"api"_s}));
    m_widgets.enableWhile(form, forModels, uses({u"auto"_s, u"api"_s, u"session"_s}));
    return page;
}

QWidget *Preferences::bandPage(const Theme &theme, bool canDock)
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(tr("&Clip length:"), m_widgets.number(option::clipLength, tr(" characters")));
    form->addRow(tr("&Font size:"), m_widgets.number(option::fontSize, u" px"_s));
    m_widgets.enableWhile(form, {addTo(form, tr("&Opacity:"), m_widgets.number(option::opacity, u" %"_s))},
                          [&theme] { return theme.isComposited(); });
    form->addRow(tr("Theme:"), m_widgets.choice(option::theme, {tr("Follow the desktop"), tr("Dark"), tr("Light")}));
    form->addRow(tr("Inside the terminal:"),
                 m_widgets.choice(option::inlineBand, {tr("When it has no other place"), tr("Always"), tr("Never")}));
    m_widgets.enableWhile(
        form,
        {addTo(form, {}, m_widgets.check(option::reserveSpace, tr("Keep a strip free above maximised terminals"))),
         addTo(form, {}, m_widgets.check(option::alwaysShow, tr("Always show it, even when its terminal is hidden")))},
        [canDock] { return canDock; });
    form->addRow(m_widgets.check(option::showUnattended, tr("Show unattended runs, such as those of scripts")));
    return page;
}

QWidget *Preferences::generalPage(LaunchAtLogin &launchAtLogin)
{
    const auto seconds = [this](const Option &option) {
        QSpinBox *box = m_widgets.number(option, u" s"_s);
        box->setSpecialValueText(tr("never"));
        box->setSingleStep(30);
        return box;
    };
    const auto isOn = [&settings = m_settings](const Option &option) {
        return [&settings, &option] { return settings.isOn(option); };
    };
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(m_widgets.check(launchAtLogin));
    form->addRow(m_widgets.check(option::notify, tr("Notify me when a session that I cannot see needs me")));
    m_widgets.enableWhile(form,
                          {addTo(form, {}, m_widgets.check(option::notifySound, tr("Play a sound with it"))),
                           addTo(form, tr("Remind me once after:"), seconds(option::remindAfter)),
                           addTo(form, tr("Notify after turns longer than:"), seconds(option::notifyAfter))},
                          isOn(option::notify));
    form->addRow(m_widgets.check(option::remember, tr("Remember sessions on this computer")));
    m_widgets.enableWhile(form, {addTo(form, tr("Keep them for:"), m_widgets.number(option::keepDays, tr(" days")))},
                          isOn(option::remember));
    form->addRow(tr("Never send or save:"), m_widgets.line(option::privateFolders, tr("folders, separated by colons")));
    form->addRow(tr("Resume sessions in:"), m_widgets.line(option::terminal, tr("the default terminal")));
    return page;
}

QWidget *Preferences::agentsPage(const Theme &theme)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    for (const Adapter *adapter : AgentRow::offered()) {
        auto *row = new AgentRow(*adapter, {.canDisconnect = true}, theme, dialogWidth - 2 * layout->spacing());
        if (const Agent agent = adapter->agent(); !agent.lendsModel)
            row->addWidget(m_widgets.member(option::modelFor, agent.key,
                                            tr("Send excerpts from %1 to the recaps' API").arg(agent.name)));
        layout->addWidget(row);
    }
    layout->addStretch();
    return page;
}

void Preferences::refresh()
{
    m_sample.showLines({viewOf(sampleSession(), m_settings.number(option::clipLength))}, Time(2min));
    m_preview->setColor(QApplication::palette().window().color());
    m_previewFrame->setFixedHeight(int(m_preview->item()->implicitHeight()));

    m_account->setText(tr("Recaps: %1.").arg(m_models.describeChoice()) + u'\n' + m_models.usageToday());
    const QString keyUrl = m_settings.text(option::keyUrl);
    m_key->setPlaceholderText(keyUrl.isEmpty() ? tr("not needed with a subscription")
                                               : tr("in the keychain, for %1").arg(keyUrl));
    m_removeKey->setEnabled(!keyUrl.isEmpty());
    loadModels();
}

void Preferences::loadModels()
{
    const QString source = m_api.baseUrl() + m_settings.text(option::keyUrl);
    if (std::exchange(m_modelsFrom, source) == source)
        return;
    m_api.listModels([box = QPointer(m_model)](const QStringList &models) {
        if (!box || models.isEmpty())
            return;
        const QString typed = box->currentText();
        box->clear();
        box->addItems(QStringList{QString::fromLatin1(option::model.fallback)} + models);
        box->setEditText(typed);
    });
}

std::function<void(const QString &)> Preferences::reporter()
{
    return [self = QPointer(this)](const QString &text) {
        if (!self)
            return;
        self->m_status->setText(text);
        self->refresh();
    };
}

void Preferences::saveKey()
{
    const QString key = m_key->text().trimmed();
    if (key.isEmpty() || std::exchange(m_savingKey, true))
        return;
    const auto saved = [self = QPointer(this), report = reporter()](const QString &error) {
        report(error.isEmpty() ? tr("The key is saved in the keychain.") : error);
        if (!self)
            return;
        self->m_savingKey = false;
        if (error.isEmpty())
            self->m_key->clear();
        if (std::exchange(self->m_testAfterSave, false) && error.isEmpty())
            self->test();
    };
    // A base URL typed just before may still be on its way to the disk, and the key is for that one.
    m_settings.reload([&savedKey = m_savedKey, &api = m_api, key, saved](const QString &) {
        savedKey.save(api.baseUrl(), key, saved);
    });
}

void Preferences::test()
{
    saveKey();
    m_testAfterSave = m_savingKey;
    if (m_savingKey)
        return;
    m_status->setText(tr("Testing…"));
    m_settings.reload([&actions = m_actions, report = reporter()](const QString &) {
        actions.testModel([report](bool, const QString &verdict) { report(verdict); });
    });
}

} // namespace wai
