#include <gtest/gtest.h>

#include <future>

#include "ui/base/text.h"
#include "ui/words/language.h"

namespace bellwether {
namespace {

TEST(Translator, GivesGermanToSeveralThreadsAtOnce) {
    int count = 0;
    const QCoreApplication application(count, nullptr);
    useLanguage(Language::german);
    const auto misses = [] {
        int english = 0;
        for (int round = 0; round < 300'000; ++round) {
            english += Text::tr("Well done!") == "Gut gemacht!" ? 0 : 1;
        }
        return english;
    };
    std::future<int> other = std::async(std::launch::async, misses);
    EXPECT_EQ(misses() + other.get(), 0);
    useLanguage(Language::english);
}

}  // namespace
}  // namespace bellwether
