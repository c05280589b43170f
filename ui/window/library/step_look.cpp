#include "ui/window/library/step_look.h"

#include "ui/base/text.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "ui/words/wording.h"

namespace bellwether {

using wording::phrase;
using wording::Topic;

StepLook lookOf(const Step& step, const MoveRemark* remark) {
    const Event& event = step.event;
    if (const auto* move = event.as<MoveEvent>()) {
        const QString brief =
            QStringLiteral("%1 %2–%3").arg(phrase(Topic::side, move->side), qt(move->from), qt(move->to));
        return remark != nullptr
                   ? StepLook{Icon::none, Meaning::hint, qt(remark->symbol), brief + ' ' + qt(remark->symbol)}
                   : StepLook{.brief = brief};
    }
    if (const auto* violation = event.as<ViolationEvent>()) {
        QStringList kinds;
        for (const std::string& kind : violation->kinds) {
            kinds << phrase(Topic::foulTitle, kind);
        }
        if (step.notPutBack) {
            kinds << Text::tr("not put back");
        }
        return {Icon::foul, Meaning::foul, {}, kinds.join(", ")};
    }
    if (event.is<StartEvent>()) {
        return {.brief = Text::tr("Start", "of a game")};
    }
    if (event.is<RestoredEvent>()) {
        return {Icon::tick, Meaning::good, {}, Text::tr("Put back", "it has been done")};
    }
    if (const auto* end = event.as<EndEvent>()) {
        return {Icon::flag, Meaning::good, {}, records::resultText(resultOf(*end))};
    }
    const QString sentence = qt(wording::describe(event));
    if (const auto* correction = event.as<CorrectionEvent>()) {
        return {correction->cancels.empty() ? Icon::edit : Icon::undo, Meaning::question, {}, sentence};
    }
    if (event.is<QuestionEvent>()) {
        return {Icon::question, Meaning::question, {}, sentence};
    }
    return event.is<HintEvent>() ? StepLook{Icon::hint, Meaning::hint, {}, sentence}
                                 : StepLook{.brief = sentence};
}

BoardMarks marksOf(const Step& step, const MoveRemark* remark) {
    constexpr std::array meanings{Meaning::good, Meaning::foul, Meaning::hint};
    BoardMarks marks;
    for (const StepArrow& arrow : step.arrows) {
        const Meaning meaning = meanings.at(static_cast<std::size_t>(arrow.kind));
        marks.push_back(arrow.from == arrow.to
                            ? BoardMark{BoardMark::Shape::frame, {arrow.to}, meaning}
                            : BoardMark{BoardMark::Shape::arrow, {arrow.from, arrow.to}, meaning});
    }
    if (remark != nullptr) {
        marks.push_back({BoardMark::Shape::arrow, {remark->betterFrom, remark->betterTo}, Meaning::hint});
    }
    return marks;
}

}  // namespace bellwether
