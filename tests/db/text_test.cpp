// Reading the letters and the times that people type.
#include <gtest/gtest.h>

#include "db/exchange/text_decoder.h"
#include "db/identity.h"
#include "tests/db/utf16.h"

namespace bellwether {
namespace {

TEST(TextDecoding, IsTheSameByteByByteAndRefusesHalfALetter) {
    const std::string text = "\uFEFFZoë\r\n羊 🐑";
    for (const std::string& bytes : {text, utf16(text, false), utf16(text, true)}) {
        TextDecoder decoder;
        std::string decoded;
        for (const char& byte : bytes) {
            ASSERT_TRUE(decoder.decode({&byte, 1}, false, decoded));
        }
        EXPECT_TRUE(decoder.decode({}, true, decoded));
        EXPECT_EQ(decoded, "Zoë\n羊 🐑");
        for (const std::size_t missing : {1, 2, 3}) {
            EXPECT_EQ(decodedText(bytes.substr(0, bytes.size() - missing)), std::nullopt) << missing;
        }
    }
}

TEST(Times, AreReadWithTheirZone) {
    EXPECT_EQ(utcText(parseTime("2026-01-31T00:05:09.25+01:30").value()), "2026-01-30T22:35:09Z");
    EXPECT_EQ(parseTime("2026-01-31T01:30+0130"), parseTime("2026-01-30T22:00-02"));
    EXPECT_EQ(parseTime("31.1.2026"), parseTime("2026-01-31 12:00"));
    for (const char* wrong : {"", "2026-02-30", "31.01.26", "2026-01-31T24:00Z", "2026-01-31 noon",
                              "2026-01.31", "2026-01-31T10:00+24:00"}) {
        EXPECT_FALSE(parseTime(wrong)) << wrong;
    }
}

}  // namespace
}  // namespace bellwether
