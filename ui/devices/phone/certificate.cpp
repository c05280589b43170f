#include "ui/devices/phone/certificate.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <QDir>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>
#include <memory>

#include "ui/base/failure.h"
#include "ui/base/text.h"

namespace bellwether::phone {
namespace {

template <auto Free>
struct Freeing {
    void operator()(auto* object) const { Free(object); }
};
using Buffer = std::unique_ptr<BIO, Freeing<BIO_free>>;
using Certificate = std::unique_ptr<X509, Freeing<X509_free>>;
using Extension = std::unique_ptr<X509_EXTENSION, Freeing<X509_EXTENSION_free>>;
using Key = std::unique_ptr<EVP_PKEY, Freeing<EVP_PKEY_free>>;
using Name = std::unique_ptr<X509_NAME, Freeing<X509_NAME_free>>;

void require(bool done) {
    if (!done) {
        throw Failure(Text::tr("No certificate for the phone can be made. Check that OpenSSL is installed."));
    }
}

bool usable(const QByteArray& pem, const QDateTime& now) {
    // OpenSSL's own way would be to ask on the terminal.
    const auto noPassword = [](char* /*password*/, int /*room*/, int /*writing*/, void* /*data*/) {
        return -1;
    };
    const Buffer text(BIO_new_mem_buf(pem.constData(), static_cast<int>(pem.size())));
    require(text != nullptr);
    const Certificate kept(PEM_read_bio_X509(text.get(), nullptr, noPassword, nullptr));
    const Key key(PEM_read_bio_PrivateKey(text.get(), nullptr, noPassword, nullptr));
    const bool good =
        kept && key && X509_check_private_key(kept.get(), key.get()) == 1 &&
        ASN1_TIME_cmp_time_t(X509_get0_notBefore(kept.get()), now.toSecsSinceEpoch()) == -1 &&
        ASN1_TIME_cmp_time_t(X509_get0_notAfter(kept.get()), now.addDays(7).toSecsSinceEpoch()) == 1;
    ERR_clear_error();  // Qt would take what is left in this thread's queue for faults of its own.
    return good;
}

}  // namespace

// iOS refuses a certificate that lasts over 825 days, or lacks an alternative name or the use "serverAuth".
QByteArray makeCertificate(const QDateTime& now) {
    constexpr int days = 800;
    const Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const Certificate made(X509_new());
    const Name name(X509_NAME_new());
    const Buffer pem(BIO_new(BIO_s_mem()));
    require(key && made && name && pem);
    const auto* title = reinterpret_cast<const unsigned char*>("Bellwether");
    require(X509_NAME_add_entry_by_txt(name.get(), "CN", MBSTRING_ASC, title, -1, -1, 0) &&
            X509_set_subject_name(made.get(), name.get()) && X509_set_issuer_name(made.get(), name.get()) &&
            X509_set_version(made.get(), X509_VERSION_3) && X509_set_pubkey(made.get(), key.get()) &&
            ASN1_INTEGER_set_uint64(X509_get_serialNumber(made.get()),
                                    QRandomGenerator::system()->generate64() | 1U) &&
            ASN1_TIME_set(X509_getm_notBefore(made.get()), now.addDays(-2).toSecsSinceEpoch()) &&
            ASN1_TIME_set(X509_getm_notAfter(made.get()), now.addDays(days).toSecsSinceEpoch()));
    for (const auto& [kind, value] : {std::pair{NID_basic_constraints, "critical,CA:FALSE"},
                                      {NID_key_usage, "critical,digitalSignature"},
                                      {NID_ext_key_usage, "serverAuth"},
                                      {NID_subject_alt_name, "DNS:bellwether.invalid"}}) {
        const Extension extension(X509V3_EXT_conf_nid(nullptr, nullptr, kind, value));
        require(extension && X509_add_ext(made.get(), extension.get(), -1));
    }
    require(X509_sign(made.get(), key.get(), EVP_sha256()) > 0 && PEM_write_bio_X509(pem.get(), made.get()) &&
            PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr));
    char* bytes = nullptr;
    const long size = BIO_get_mem_data(pem.get(), &bytes);
    return {bytes, size};
}

QString usualCertificateFile() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/phone-certificate.pem";
}

QByteArray keptCertificate(const QString& file, const QDateTime& now) {
    constexpr qint64 longest = 1 << 16;
    if (QFile kept(file); kept.open(QIODevice::ReadOnly)) {
        if (QByteArray pem = kept.read(longest); usable(pem, now)) {
            return pem;
        }
    }
    QByteArray pem = makeCertificate(now);
    // Where it cannot be kept it still works, and the browser warns again next time.
    QDir().mkpath(QFileInfo(file).path());
    if (QSaveFile saved(file);
        saved.open(QIODevice::WriteOnly) && saved.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) {
        saved.write(pem);
        saved.commit();
    }
    return pem;
}

}  // namespace bellwether::phone
