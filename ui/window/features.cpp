#include "ui/base/text.h"
#include "ui/window/feature.h"
#include "ui/window/library/library_feature.h"
#include "ui/window/practice/coach_panel.h"
#include "ui/window/practice/lessons/lessons_page.h"
#include "ui/window/practice/play/play_page.h"
#include "ui/window/practice/rules/rules_page.h"

namespace bellwether {

std::vector<Feature> features() {
    return {{.pages = {{"screen", Text::tr("On screen"), Icon::screen, makePlayPage},
                       {"lessons", Text::tr("Lessons"), Icon::lesson, makeLessonsPage}},
             .makePanel = makeCoachPanel},
            libraryFeature(),
            {.pages = {{"rules", Text::tr("Rules"), Icon::question, makeRulesPage}}}};
}

}  // namespace bellwether
