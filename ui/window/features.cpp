#include "ui/base/text.h"
#include "ui/window/feature.h"
#include "ui/window/library/library_feature.h"
#include "ui/window/practice/practice_feature.h"
#include "ui/window/practice/rules/rules_page.h"

namespace bellwether {

std::vector<Feature> features() {
    std::vector<Feature> all;
    all.push_back(practiceFeature());
    all.push_back(libraryFeature());
    all.push_back({.pages = {{"rules", Text::tr("Rules"), Icon::question, makeRulesPage}}});
    return all;
}

}  // namespace bellwether
