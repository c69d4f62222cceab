#include "ui/preferences.h"

#include "core/transition.h"
#include "ui/band_content.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QQuickItem>
#include <QQuickWidget>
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

Session sampleSession()
{
    Session session{.cwd = u"demo-app"_s};
    session =
        advance(session, PromptSubmitted{Preferences::tr("Make the login check safe against timing attacks")}, {});
    session.recap.next = Preferences::tr("add a test for wrong passwords");
    return advance(session, DialogOpened{.ask = {Preferences::tr("allow sh build.sh?")}}, {});
}

} // namespace

Preferences::Preferences(const Desk &desk, Look &look) : m_desk(desk), m_widgets(desk, m_status)
{
    setWindowTitle(tr("Where Am I preferences"));
    auto *tabs = new QTabWidget;
    tabs->addTab(recapsPage(), tr("&Recaps"));
    tabs->addTab(bandPage(), tr("&Band"));
    tabs->addTab(generalPage(), tr("&General"));
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(button(tr("Close")), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_status->setMinimumHeight(2 * fontMetrics().height());
    m_status->setText(desk.settings.problems().join(u'\n'));

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(preview(look));
    layout->addWidget(tabs, 1);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    connect(&desk.settings, &Settings::changed, this, &Preferences::refresh);
    refresh();
}

QWidget *Preferences::preview(Look &look)
{
    auto *view = new QQuickWidget(look.engine(), this);
    view->setClearColor(palette().window().color());
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumWidth(dialogWidth);
    view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    m_preview = qobject_cast<QQuickItem *>(look.create(u"Band"_s));
    m_preview->setEnabled(false);
    m_preview->setParent(view);
    m_preview->setParentItem(view->quickWindow()->contentItem());
    connect(view->quickWindow(), &QWindow::widthChanged, m_preview, [this](int width) { m_preview->setWidth(width); });
    m_preview->setWidth(dialogWidth);
    m_previewFrame = view;
    return view;
}

QWidget *Preferences::recapsPage()
{
    m_model = m_widgets.editableChoice(option::model);
    m_key = new QLineEdit;
    m_key->setEchoMode(QLineEdit::Password);
    connect(m_key, &QLineEdit::editingFinished, m_status, [this] { saveKey(); });
    m_removeKey = button(tr("Remove"));
    connect(m_removeKey, &QPushButton::clicked, this, [this] { m_desk.keychain.erase(reporter()); });
    auto *keyRow = new QHBoxLayout;
    keyRow->addWidget(m_key);
    keyRow->addWidget(m_removeKey);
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
                                                     tr("The session's Claude login"), tr("Local, no model")}));
    form->addRow(tr("&Model:"), m_model);
    form->addRow(tr("Base &URL:"), m_widgets.line(option::baseUrl, m_desk.api.baseUrl()));
    form->addRow(keyLabel, keyRow);
    form->addRow(tr("T&one:"), m_widgets.line(option::tone, tr("such as “terse” or “friendly”")));
    form->addRow(tr("Language:"), m_widgets.line(option::language, u"auto"_s));
    form->addRow(tr("Tool calls to send:"), m_widgets.number(option::toolLog));
    form->addRow(tr("Most calls an hour:"), m_widgets.number(option::callsPerHour));
    form->addRow(accountRow);
    return page;
}

QWidget *Preferences::bandPage()
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(tr("&Clip length:"), m_widgets.number(option::clipLength, tr(" characters")));
    form->addRow(tr("&Font size:"), m_widgets.number(option::fontSize, u" px"_s));
    form->addRow(tr("&Opacity:"), m_widgets.number(option::opacity, u" %"_s));
    form->addRow(tr("Theme:"), m_widgets.choice(option::theme, {tr("Follow the desktop"), tr("Dark"), tr("Light")}));
    form->addRow(tr("Inside the terminal:"), m_widgets.choice(option::inlineBand, {tr("When there is no room above it"),
                                                                                   tr("Always"), tr("Never")}));
    form->addRow(m_widgets.check(option::alwaysShow, tr("Always show it, even when its terminal is hidden")));
    form->addRow(m_widgets.check(option::showUnattended, tr("Show unattended runs, such as claude -p")));
    return page;
}

QWidget *Preferences::generalPage()
{
    QSpinBox *longTurn = m_widgets.number(option::notifyAfter, u" s"_s);
    longTurn->setSpecialValueText(tr("never"));
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(m_widgets.launchAtLogin());
    form->addRow(m_widgets.check(option::notify, tr("Notify me when a session that I cannot see needs me")));
    form->addRow(m_widgets.check(option::notifySound, tr("Play a sound with it")));
    form->addRow(tr("Notify after turns longer than:"), longTurn);
    form->addRow(m_widgets.check(option::remember, tr("Remember sessions on this computer")));
    form->addRow(tr("Keep them for:"), m_widgets.number(option::keepDays, tr(" days")));
    form->addRow(tr("Never send or save:"), m_widgets.line(option::privateFolders, tr("folders, separated by colons")));
    return page;
}

void Preferences::refresh()
{
    const Session sample = sampleSession();
    assign(m_preview,
           linesFor({&sample, sample.project(), summarize(sample, m_desk.clipLength())}, {}, Time(2min)).properties);
    m_previewFrame->setFixedHeight(int(m_preview->implicitHeight()));

    m_account->setText(tr("Recaps: %1.").arg(m_desk.models.describeChoice()) + u'\n' + m_desk.models.usageToday());
    const QString keyUrl = m_desk.settings.text(option::keyUrl);
    m_key->setPlaceholderText(keyUrl.isEmpty() ? tr("not needed with a subscription")
                                               : tr("in the keychain, for %1").arg(keyUrl));
    m_removeKey->setEnabled(!keyUrl.isEmpty());
    loadModels();
}

void Preferences::loadModels()
{
    const QString source = m_desk.api.baseUrl() + m_desk.settings.text(option::keyUrl);
    if (std::exchange(m_modelsFrom, source) == source)
        return;
    m_desk.api.listModels([box = QPointer(m_model)](const QStringList &models) {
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
    m_desk.keychain.save(m_desk.api.baseUrl(), key, [self = QPointer(this), report = reporter()](const QString &error) {
        report(error.isEmpty() ? tr("The key is saved in the keychain.") : error);
        if (!self)
            return;
        self->m_savingKey = false;
        if (error.isEmpty())
            self->m_key->clear();
        if (std::exchange(self->m_testAfterSave, false) && error.isEmpty())
            self->test();
    });
}

void Preferences::test()
{
    saveKey();
    m_testAfterSave = m_savingKey;
    if (m_savingKey)
        return;
    m_status->setText(tr("Testing…"));
    m_desk.models.test([report = reporter()](bool, const QString &verdict) { report(verdict); });
}

} // namespace wai
