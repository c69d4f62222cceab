#pragma once

#include "ui/desk.h"

#include <QDialog>

namespace wai {

/// Says what the app does, sends and saves, and offers to connect. Claude Code is changed only by its button.
class Welcome : public QDialog {
    Q_OBJECT

public:
    explicit Welcome(const Desk &desk);
};

} // namespace wai
