// The certificates of network cameras that the user has trusted: one for each protocol, host and port.
#pragma once

#include <string>

namespace bellwether {

/// Its fingerprint, or nothing.
[[nodiscard]] std::string trustedCertificateOf(const std::string& address);

/// From now on, in place of any other. Throws `Failure`.
void trustCertificate(const std::string& address, const std::string& fingerprint);

}  // namespace bellwether
