#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace wai {

/// What one tmux server shows, and to which clients. It only asks: it attaches no client and sets no hook.
class Tmux : public QObject {
    Q_OBJECT

public:
    struct View {
        qint64 clientPid = 0;
        bool visible = false;
        /// The pane that has the keyboard.
        bool active = false;

        bool operator==(const View &) const = default;
    };

    explicit Tmux(QString socket);
    ~Tmux() override;

    /// One for each client attached to a session with that pane, the most recently used first.
    QList<View> views(const QString &pane) const { return m_views.value(pane); }
    void refresh();
    /// Brings the pane's window and the pane itself to the front.
    void select(const QString &pane);

signals:
    void changed();

private:
    void run(const QStringList &arguments, const std::function<void(const QString &)> &done);
    void take(const QString &output);

    QString m_socket;
    QHash<QString, QList<View>> m_views;
    /// tmux redraws a client's terminal on every switch, and changes its socket's mode when a client comes or goes.
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace wai
