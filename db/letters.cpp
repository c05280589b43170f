#include "db/letters.h"

#include <QStringList>
#include <algorithm>

namespace bellwether {

namespace {

QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// Qt's `toLower` knows more letters. But logs store search keys, and the identity of a typed game is made of
/// them, so a name such as Άννα would no longer be found, and its games would be imported anew.
char16_t lower(char16_t letter) {
    const auto within = [&](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (within(U'A', U'Z') || within(U'À', U'Ö') || within(U'Ø', U'Þ') || within(U'Α', U'Ω') ||
        within(U'А', U'Я')) {
        return letter + 0x20;
    }
    if (within(U'Ѐ', U'Џ')) {
        return letter + 0x50;
    }
    // Latin Extended-A has each capital just before its small letter.
    const bool capitalsEven = within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ');
    const bool capitalsOdd = within(U'Ĺ', U'ň') || within(U'Ź', U'ž');
    return (capitalsEven && letter % 2 == 0) || (capitalsOdd && letter % 2 == 1) ? letter + 1 : letter;
}

}  // namespace

std::size_t letterCount(std::string_view text) {
    return qt(text).toUcs4().size();
}

std::string lowerCase(std::string_view text) {
    return QByteArrayView(text).toByteArray().toLower().toStdString();
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string tidyName(std::string_view name) {
    QString words = qt(name);
    std::ranges::replace_if(
        words,
        [](QChar letter) { return letter.category() == QChar::Other_Control || letter == QChar::Nbsp; },
        u' ');
    return words.split(u' ', Qt::SkipEmptyParts).join(u' ').toStdString();
}

std::string searchKey(std::string_view text) {
    constexpr std::u16string_view fromGraveA = u"aaaaaaæceeeeiiiiðnooooo÷ouuuuyþy";
    QString key;
    for (const QChar typed : qt(text)) {
        const char16_t letter = lower(typed.unicode());
        const bool looseAccent = letter >= 0x300 && letter <= 0x36F;
        if (letter == u'ß') {
            key += u"ss";
        } else if (!looseAccent) {
            key += QChar(letter >= u'à' && letter <= u'ÿ' ? fromGraveA[letter - u'à'] : letter);
        }
    }
    return key.toStdString();
}

}  // namespace bellwether
