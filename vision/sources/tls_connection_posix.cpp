#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <poll.h>

#include <array>
#include <csignal>
#include <span>

#include "vision/sources/source_error.h"
#include "vision/sources/tls_connection.h"

namespace bellwether {
namespace {

std::string fingerprintOfCertificate(const X509* certificate) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned size = 0;
    std::string text;
    if (certificate != nullptr && X509_digest(certificate, EVP_sha256(), digest.data(), &size) == 1) {
        for (const unsigned char byte : std::span(digest).first(size)) {
            text.append({digits[byte / 16], digits[byte % 16]});
        }
    }
    return text;
}

void holdBackBrokenPipes() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

bool expectHost(SSL* session, const std::string& host) {
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1) {
        return true;
    }
    return SSL_set1_host(session, host.c_str()) == 1 && SSL_set_tlsext_host_name(session, host.c_str()) == 1;
}

}  // namespace

TlsConnection::TlsConnection(const TlsPeer& peer, const std::function<bool()>& givesUp)
    : stream_(nullptr, BIO_free_all) {
    holdBackBrokenPipes();
    const auto require = [&](bool done) {
        if (!done) {
            throw SourceError(SourceFault::unreachable, peer.name);
        }
    };
    const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context(SSL_CTX_new(TLS_client_method()),
                                                               SSL_CTX_free);
    require(context && SSL_CTX_set_default_verify_paths(context.get()) == 1);
    stream_.reset(BIO_new_ssl_connect(context.get()));
    SSL* session = nullptr;
    require(stream_ && BIO_get_ssl(stream(), &session) > 0 && expectHost(session, peer.host));
    const bool ipv6 = peer.host.find(':') != std::string::npos;
    const std::string target = (ipv6 ? '[' + peer.host + ']' : peer.host) + ':' + std::to_string(peer.port);
    BIO_set_conn_hostname(stream(), target.c_str());
    BIO_set_nbio(stream(), 1);
    while (BIO_do_handshake(stream()) <= 0) {
        require(BIO_should_retry(stream()) && !givesUp());
        pollfd ready{socket(), static_cast<short>(BIO_should_read(stream()) ? POLLIN : POLLOUT), 0};
        poll(&ready, 1, 50);
    }
    const std::string fingerprint = fingerprintOfCertificate(SSL_get0_peer_certificate(session));
    require(!fingerprint.empty());
    if (SSL_get_verify_result(session) != X509_V_OK && fingerprint != peer.trusted) {
        throw SourceError(SourceFault::untrusted, peer.name, fingerprint);
    }
}

int TlsConnection::socket() const {
    return static_cast<int>(BIO_get_fd(stream(), nullptr));
}

}  // namespace bellwether
