#pragma once

#include "agents/adapter.h"

#include <QCoreApplication>

namespace wai::codex {

class Adapter : public wai::Adapter {
    Q_DECLARE_TR_FUNCTIONS(wai::codex::Adapter)

public:
    Agent agent() const override;
    QString program() const override;
    bool isConnected() const override;
    QString install() const override;
    QString nextStep() const override;
    QString uninstall() const override;
    QString refresh() const override;
    QString stillNeedsFolder(const QStringList &configDirs) const override;
    QList<Check> diagnose() const override;
    std::unique_ptr<wai::Listener> listen(const Host &host) const override;
    bool hasStarted(qint64 pid) const override;
    QList<Message> history(const Session &session, int count) const override;
    bool isUsualConfigDir(const QString &configDir) const override;
    QString resumeCommand(const QString &id, const QString &configDir) const override;
    void clean(QProcessEnvironment &environment, const Session &resumed) const override;

private:
    /// Why Codex would not run them, or nothing.
    QString troubleWithHooks() const;
};

} // namespace wai::codex
