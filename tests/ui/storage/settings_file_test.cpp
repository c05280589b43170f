#include "ui/storage/settings_file.h"

#include <gtest/gtest.h>

#include <QDir>
#include <QStringEncoder>

#include "tests/support/scratch_folder.h"
#include "ui/base/failure.h"

namespace bellwether {
namespace {

class SettingsFile : public testing::Test {
protected:
    SettingsFile() {
        qputenv("XDG_CONFIG_HOME", home_.path().c_str());
        QDir().mkpath(settingsPath(""));
    }

    static QSettings savedAs(const QString& name, const QByteArray& bytes) {
        std::ofstream(settingsPath(name).toStdString(), std::ios::binary) << bytes.toStdString();
        return openSettings(name);
    }

private:
    ScratchFolder home_;
};

TEST_F(SettingsFile, IsReadAsUtf8AndRefusedInAnotherEncoding) {
    const QString text = "[table]\r\nname=Zoë\r\n";
    EXPECT_EQ(savedAs("a.ini", "\xEF\xBB\xBF" + text.toUtf8()).value("table/name").toString().toStdString(),
              "Zoë");
    EXPECT_NO_THROW(requireSettingsInUtf8());
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    for (const QByteArray& bytes : {QByteArray(utf16(text)), text.toLatin1()}) {
        savedAs("b.ini", bytes);
        EXPECT_THROW(requireSettingsInUtf8(), Failure);
    }
}

TEST_F(SettingsFile, KeysAndWordsMayHaveCapitalsAndComments) {
    const QSettings file = savedAs("capitals", "[General]\nLanguage = DE  # mine\n[LOG]\nPictures=Off\n");
    EXPECT_EQ(wordAt(file, "language").toStdString(), "de");
    EXPECT_FALSE(switchAt(file, "log/pictures", true));
}

TEST_F(SettingsFile, ASwitchIsOffByAnyWordForIt) {
    const QSettings file =
        savedAs("switches", "a=No\nb=off # too loud\nc='false'\nd=nein\ne=Yes\nf=1\ng=nothing\n");
    for (const char* key : {"a", "b", "c", "d"}) {
        EXPECT_FALSE(switchAt(file, key, true)) << key;
    }
    EXPECT_TRUE(switchAt(file, "e", false));
    EXPECT_TRUE(switchAt(file, "f", false));
    EXPECT_TRUE(switchAt(file, "g", true));
    EXPECT_FALSE(switchAt(file, "g", false));
}

}  // namespace
}  // namespace bellwether
