#include "ui/devices/cameras/camera_trust.h"

#include <QRegularExpression>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/settings_file.h"
#include "vision/sources/network_stream.h"

namespace bellwether {
namespace {

constexpr const char* fileName = "cameras.ini";

QString keyOf(const std::string& address) {
    return "trusted/" + qt(withoutSecrets(address)).toLower().replace("://", "-").replace(':', '-');
}

}  // namespace

std::string trustedCertificateOf(const std::string& address) {
    return wordAt(openSettings(fileName), keyOf(address)).toStdString();
}

void trustCertificate(const std::string& address, const std::string& fingerprint) {
    static const QRegularExpression encrypted("^(https|rtsps)://", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sha256("^[0-9a-f]{64}$");
    const QString digits = qt(fingerprint).toLower().remove(':').remove(' ');
    if (!encrypted.match(qt(address)).hasMatch() || !sha256.match(digits).hasMatch()) {
        throw WrongUsage(
            Text::tr("--trust takes the SHA-256 fingerprint of a camera at an https or rtsps address. Leave "
                     "it out to be shown that."));
    }
    QSettings file = openSettings(fileName);
    file.setValue(keyOf(address), digits);
    file.sync();
    if (file.status() == QSettings::AccessError) {
        throw Failure(Text::tr("The settings could not be saved in \"%1\". Check the room on the disk and "
                               "your right to write there.")
                          .arg(file.fileName()));
    }
}

}  // namespace bellwether
