#include "ui/window/practice/practice_feature.h"

#include "ui/base/text.h"
#include "ui/window/practice/coach_panel.h"
#include "ui/window/practice/lessons/lessons_page.h"
#include "ui/window/practice/play/play_page.h"

namespace bellwether {

Feature practiceFeature() {
    return {.pages = {{"screen", Text::tr("On screen"), Icon::screen, makePlayPage},
                      {"lessons", Text::tr("Lessons"), Icon::lesson, makeLessonsPage}},
            .makePanel = makeCoachPanel};
}

}  // namespace bellwether
