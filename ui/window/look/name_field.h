#pragma once

#include <QLineEdit>
#include <string>
#include <vector>

namespace bellwether {

/// What every name field offers from now on.
void setKnownPlayers(const std::vector<std::string>& names);

/// Limits its length, and has it complete from the known players.
void makeNameFieldOf(QLineEdit* field);

}  // namespace bellwether
