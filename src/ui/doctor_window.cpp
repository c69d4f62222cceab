#include "ui/doctor_window.h"

#include "text/pattern.h"
#include "ui/check_row.h"
#include "ui/self_command.h"
#include "ui/setting_widgets.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace wai {
namespace {

constexpr int rowWidth = 560;

struct Finding {
    CheckRow::Result result;
    QString check;
    QString text;
};

QList<Finding> findingsIn(const QString &report)
{
    using enum CheckRow::Result;
    static const Pattern form(uR"(^(ok|note|FAIL) ++([^:]++): (.*)$)"_s);
    QList<Finding> findings;
    for (const QString &line : report.split(u'\n')) {
        const QRegularExpressionMatch match = form.match(line);
        const QString word = match.captured(1);
        if (match.hasMatch())
            findings.append({word == u"ok"     ? Passed
                             : word == u"note" ? Open
                                               : Failed,
                             match.captured(2), match.captured(3)});
        else if (findings.isEmpty())
            findings.append({Failed, u"Where Am I"_s, line});
        else
            findings.last().text += u'\n' + line;
    }
    std::ranges::stable_sort(findings, {}, &Finding::result);
    return findings;
}

} // namespace

DoctorWindow::DoctorWindow(const Theme &theme) : m_theme(theme), m_list(new QScrollArea)
{
    setWindowTitle(tr("Where Am I doctor"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWidgetResizable(true);
    m_list->setMinimumWidth(rowWidth + 44);
    auto *buttons = new QDialogButtonBox;
    m_again = buttons->addButton(tr("Check &again"), QDialogButtonBox::ActionRole);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(m_again, &QPushButton::clicked, this, &DoctorWindow::check);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resize(rowWidth, 600);
    check();
}

void DoctorWindow::check()
{
    m_again->setEnabled(false);
    QLabel *waiting = SettingWidgets::note(tr("Checking…"));
    waiting->setAlignment(Qt::AlignCenter);
    m_list->setWidget(waiting);
    runOwnCommand(u"doctor"_s, this, [this](bool, const QString &report) { showReport(report); });
}

void DoctorWindow::showReport(const QString &report)
{
    auto *page = new QWidget;
    auto *rows = new QVBoxLayout(page);
    rows->setSpacing(10);
    for (const auto &[result, check, text] : findingsIn(report)) {
        auto *row = new CheckRow(m_theme, rowWidth);
        row->setResult(result, check);
        row->detail()->setText(text);
        rows->addWidget(row);
    }
    rows->addStretch();
    m_list->setWidget(page);
    m_again->setEnabled(true);
}

} // namespace wai
