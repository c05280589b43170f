#include "tests/ui/devices/phone/phone_table.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "tests/ui/devices/phone/test_phone.h"

namespace bellwether {

PhoneTable::PhoneTable(const QStringList& arguments) {
    needApplication();
    QProcessEnvironment environment;
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", QString::fromStdString(home.path()));
    program_.setProcessEnvironment(environment);
    QObject::connect(&program_, &QProcess::readyReadStandardOutput, [this] {
        while (program_.canReadLine()) {
            hear(QJsonDocument::fromJson(program_.readLine()).object());
        }
    });
    program_.start(PROGRAM, arguments + QStringList{"--json", "--quiet", "--listen", "127.0.0.1:0"});
    url_ = awaitLine("kind", "pair")["url"].toString();
}

PhoneTable::~PhoneTable() {
    program_.kill();
    program_.waitForFinished(-1);
}

void PhoneTable::hear(const QJsonObject& line) {
    lines_ << line;
    const auto all = [&](const char* key) {
        return line[key].toVariant().toStringList().join('+').toStdString();
    };
    const std::string event = all("event");
    if (event == "question" && line["kind"] == "unsure") {
        type("yes");
    } else if (event == "move") {
        rulings_.push_back(all("from") + "-" + all("to"));
    } else if (event == "violation") {
        rulings_.push_back("foul " + all("offenders") + " " + all("kinds"));
    } else if (event == "end") {
        rulings_.push_back("end " + all("winner"));
    } else if (event == "start" || event == "restored" || event == "question") {
        rulings_.push_back(event);
    }
}

void PhoneTable::awaitRulings(std::size_t count) {
    awaitThat("ruling " + std::to_string(count), [&] { return rulings_.size() >= count; });
}

QJsonObject PhoneTable::awaitLine(const QString& key, const QJsonValue& value) {
    awaitThat("a line with its " + key.toStdString(), [&] {
        while (awaited_ < lines_.size()) {
            if (lines_[awaited_++].value(key) == value) {
                return true;
            }
        }
        if (program_.state() == QProcess::NotRunning) {
            throw std::runtime_error("the program has ended: " + standardError().toStdString());
        }
        return false;
    });
    return lines_[awaited_ - 1];
}

int PhoneTable::close() {
    program_.terminate();
    program_.waitForFinished(-1);
    return program_.exitStatus() == QProcess::NormalExit ? program_.exitCode() : -1;
}

}  // namespace bellwether
