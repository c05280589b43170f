#pragma once

#include <QJsonObject>
#include <QProcess>

#include "tests/support/scratch_folder.h"

namespace bellwether {

/// The real program, waiting for a phone on loopback, with a home of its own.
class PhoneTable {
public:
    /// Such as {"watch", "phone", "--game", "wolf"}. Returns once the code is printed.
    explicit PhoneTable(const QStringList& arguments);
    PhoneTable(const PhoneTable&) = delete;
    PhoneTable& operator=(const PhoneTable&) = delete;
    ~PhoneTable();

    [[nodiscard]] const QString& url() const { return url_; }
    void type(const QByteArray& line) { program_.write(line + '\n'); }
    /// Until there are that many rulings. A busy machine leaves gaps between frames, after which the referee
    /// rightly asks whether it saw a foul; that is answered with yes.
    void awaitRulings(std::size_t count);
    /// The next line, after the last one that was awaited, with this value under that key.
    QJsonObject awaitLine(const QString& key, const QJsonValue& value);
    /// Such as "start", "h8-g7", "foul sheep light-square", "restored" and "end wolf".
    [[nodiscard]] const std::vector<std::string>& rulings() const { return rulings_; }
    /// Ends it as Ctrl-C does, and returns its exit status.
    int close();
    [[nodiscard]] QString standardError() { return QString::fromUtf8(program_.readAllStandardError()); }

    ScratchFolder home;

private:
    void hear(const QJsonObject& line);

    QProcess program_;
    QString url_;
    QList<QJsonObject> lines_;
    qsizetype awaited_ = 0;
    std::vector<std::string> rulings_;
};

}  // namespace bellwether
