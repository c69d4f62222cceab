#pragma once

#include "engine/session_actions.h"
#include "ui/band_model.h"
#include "ui/overlay.h"
#include "ui/setting_widgets.h"

#include <QDialog>

namespace wai {

class Preferences : public QDialog {
    Q_OBJECT

public:
    Preferences(Settings &settings, LaunchAtLogin &launchAtLogin, SavedKey &savedKey, ApiProvider &api,
                const Models &models, SessionActions &actions, Remotes &remotes, QmlItems &items, bool canDock);

private:
    QWidget *recapsPage();
    QWidget *bandPage(const Theme &theme, bool canDock);
    QWidget *generalPage(LaunchAtLogin &launchAtLogin);
    QWidget *agentsPage(const Theme &theme);
    QWidget *preview(QmlItems &items);
    void refresh();
    void saveKey();
    void test();
    void loadModels();
    /// Shows a late result, if the dialog is still open.
    std::function<void(const QString &)> reporter();

    Settings &m_settings;
    SavedKey &m_savedKey;
    ApiProvider &m_api;
    const Models &m_models;
    SessionActions &m_actions;
    QLabel *m_status = SettingWidgets::note();
    SettingWidgets m_widgets;
    QLabel *m_account = SettingWidgets::note();
    QComboBox *m_model = nullptr;
    QLineEdit *m_key = nullptr;
    QPushButton *m_removeKey = nullptr;
    QWidget *m_previewFrame = nullptr;
    BandModel m_sample;
    /// Its frame would delete it only after the sample that it shows.
    std::unique_ptr<QmlWindow> m_preview;
    QString m_modelsFrom;
    bool m_savingKey = false;
    bool m_testAfterSave = false;
};

} // namespace wai
