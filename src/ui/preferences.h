#pragma once

#include "ui/look.h"
#include "ui/setting_widgets.h"

#include <QDialog>

class QQuickItem;

namespace wai {

class Preferences : public QDialog {
    Q_OBJECT

public:
    Preferences(const Desk &desk, Look &look);

private:
    QWidget *recapsPage();
    QWidget *bandPage();
    QWidget *generalPage();
    QWidget *preview(Look &look);
    void refresh();
    void saveKey();
    void test();
    void loadModels();
    /// Shows a late result, if the dialog is still open.
    std::function<void(const QString &)> reporter();

    const Desk &m_desk;
    QLabel *m_status = SettingWidgets::note();
    SettingWidgets m_widgets;
    QLabel *m_account = SettingWidgets::note();
    QComboBox *m_model = nullptr;
    QLineEdit *m_key = nullptr;
    QPushButton *m_removeKey = nullptr;
    QWidget *m_previewFrame = nullptr;
    QQuickItem *m_preview = nullptr;
    QString m_modelsFrom;
    bool m_savingKey = false;
    bool m_testAfterSave = false;
};

} // namespace wai
