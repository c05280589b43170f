#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QString>

namespace bellwether::phone {

/// In the user's data folder.
[[nodiscard]] QString usualCertificateFile();

/// A self-signed certificate and its key, as PEM. Throws `Failure`.
[[nodiscard]] QByteArray makeCertificate(const QDateTime& now = QDateTime::currentDateTimeUtc());

/// The same, kept in the file, so that a browser's warning need be
/// passed only once, and made anew if that is missing, damaged or about to run out. Throws `Failure`.
[[nodiscard]] QByteArray keptCertificate(const QString& file,
                                         const QDateTime& now = QDateTime::currentDateTimeUtc());

}  // namespace bellwether::phone
