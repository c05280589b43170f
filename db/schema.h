#pragma once

#include "db/log_error.h"

namespace bellwether {

class Database;

inline constexpr int logVersion = 3;

/// Makes sure that the database is a log of this version. An empty one gets the tables, in memory if it is
/// open to be read. Any other file is refused with a `LogError` before anything is written to it.
void prepareSchema(Database& database, OnDamage onDamage = OnDamage::refuse);

}  // namespace bellwether
