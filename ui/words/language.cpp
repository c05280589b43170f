#include "ui/words/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>
#include <atomic>
#include <mutex>

// Qt's macro works outside namespaces alone.
static void loadCatalogue() {
    Q_INIT_RESOURCE(translations);
}

namespace bellwether {
namespace {

std::atomic<Language> inUse = Language::english;

/// Qt 6.11's translator gives nothing to a thread that asks while another does, which leaves the English.
class PatientTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* remark, int count) const override {
        const std::scoped_lock lock(mutex_);
        return QTranslator::translate(context, text, remark, count);
    }

private:
    mutable std::mutex mutex_;
};

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::German || language == QLocale::English) {
            return language == QLocale::German ? Language::german : Language::english;
        }
    }
    return Language::english;
}

}  // namespace

Language languageFor(const std::string& code) {
    if (code == "de" || code == "en") {
        return code == "de" ? Language::german : Language::english;
    }
    return systemLanguage();
}

void useLanguage(Language language) {
    static QPointer<QObject> translators;
    delete translators;  // A translator that is destroyed takes itself out of the application.
    inUse = language;
    // Dates and numbers keep the system's form where that is of the same language.
    const QLocale::Language wanted = language == Language::german ? QLocale::German : QLocale::English;
    QLocale::setDefault(QLocale::system().language() == wanted ? QLocale::system() : QLocale(wanted));
    if (language == Language::english) {
        return;
    }
    loadCatalogue();
    translators = new QObject(QCoreApplication::instance());
    const QString qtsOwn = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm";
    for (const QString& file : {qtsOwn, QStringLiteral(":/translations/de.qm")}) {
        auto* translator = new PatientTranslator(translators);
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

Language currentLanguage() {
    return inUse;
}

}  // namespace bellwether
