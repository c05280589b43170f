#include "tests/support/tls_front.h"

#include <openssl/ssl.h>
#include <poll.h>

#include <array>
#include <csignal>
#include <memory>

#include "tests/support/process.h"

namespace bellwether {
namespace {

/// Returns its fingerprint.
std::string makeCertificate(const ScratchFolder& folder, const std::string& subject) {
    const ProcessResult made =
        Process(
            {"sh", "-ec",
             R"(cd "$0"; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=camera \
                    -addext "subjectAltName=$1" -keyout key.pem -out certificate.pem
                    openssl x509 -in certificate.pem -outform der | sha256sum)",
             folder.path(), subject})
            .finish();
    if (made.status != 0) {
        throw std::runtime_error("openssl failed: " + made.err);
    }
    return made.out.substr(0, made.out.find(' '));
}

}  // namespace

TlsFront::TlsFront(const std::string& plainHost, const std::string& subject)
    : fingerprint_(makeCertificate(folder_, subject)),
      server_([this, plainHost](int client, const std::stop_token& closing) {
          serve(client, plainHost, closing);
      }) {}

void TlsFront::serve(int client, const std::string& plainHost, const std::stop_token& closing) {
    sigset_t brokenPipe;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);

    const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context(SSL_CTX_new(TLS_server_method()),
                                                               SSL_CTX_free);
    SSL_CTX_use_certificate_file(context.get(), certificateFile().c_str(), SSL_FILETYPE_PEM);
    SSL_CTX_use_PrivateKey_file(context.get(), (folder_ / "key.pem").c_str(), SSL_FILETYPE_PEM);
    const std::unique_ptr<SSL, void (*)(SSL*)> session(SSL_new(context.get()), SSL_free);
    const std::unique_ptr<BIO, void (*)(BIO*)> plain(BIO_new_connect(plainHost.c_str()), BIO_free_all);
    SSL_set_fd(session.get(), client);
    if (SSL_accept(session.get()) != 1 || BIO_do_connect(plain.get()) != 1) {
        return;
    }
    std::array<pollfd, 2> ends{
        {{client, POLLIN, 0}, {static_cast<int>(BIO_get_fd(plain.get(), nullptr)), POLLIN, 0}}};
    std::array<char, 16384> bytes{};
    while (!closing.stop_requested() && poll(ends.data(), ends.size(), 20) >= 0) {
        if (ends[0].revents != 0) {
            const int count = SSL_read(session.get(), bytes.data(), bytes.size());
            if (count <= 0 || BIO_write(plain.get(), bytes.data(), count) != count) {
                return;
            }
            heardAnything_ = true;
        }
        if (ends[1].revents != 0) {
            const int count = BIO_read(plain.get(), bytes.data(), bytes.size());
            if (count <= 0 || SSL_write(session.get(), bytes.data(), count) != count) {
                return;
            }
        }
    }
}

}  // namespace bellwether
