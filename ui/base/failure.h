#pragma once

#include <QString>
#include <stdexcept>

namespace bellwether {

/// The input or the machine failed. The text is for the user, and names the cause and the remedy.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& text) : std::runtime_error(text.toStdString()) {}
};

/// The program was called wrongly.
class WrongUsage : public Failure {
public:
    using Failure::Failure;
};

}  // namespace bellwether
