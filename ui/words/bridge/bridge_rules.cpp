#include "ui/words/bridge/bridge_rules.h"

namespace bellwether::bridge {

std::span<const RuleCard> ruleCards() {
    constexpr const char* rules = QT_TRANSLATE_NOOP("Wording", "The rules");
    constexpr const char* step = QT_TRANSLATE_NOOP("Wording", "Step");
    constexpr const char* jump = QT_TRANSLATE_NOOP("Wording", "Jump");
    constexpr const char* stack = QT_TRANSLATE_NOOP("Wording", "Stack");
    constexpr const char* carry = QT_TRANSLATE_NOOP("Wording", "Carry");
    constexpr const char* stepRule =
        QT_TRANSLATE_NOOP("Wording", "A sheep steps to the next space if it is empty.");
    constexpr const char* jumpRule = QT_TRANSLATE_NOOP(
        "Wording", "Standing jumps over standing, and sleeping over sleeping. The colour does not matter.");
    constexpr const char* stackRule = QT_TRANSLATE_NOOP(
        "Wording", "Standing climbs on sleeping, and sleeping on standing. The colour does not matter.");
    constexpr const char* carryRule = QT_TRANSLATE_NOOP(
        "Wording",
        "Choose any sheep of yours in a stack. It makes its move, and the whole stack goes along.");
    static constexpr auto cards = std::to_array<RuleCard>({
        {rules, QT_TRANSLATE_NOOP("Wording", "Toss"),
         QT_TRANSLATE_NOOP("Wording",
                           "Toss your five sheep onto your bank. Each lands standing or sleeping, and stays "
                           "that way. Then you take turns."),
         "WWWww|-|-|-|-|BBbbb"},
        {rules, QT_TRANSLATE_NOOP("Wording", "How to win"),
         QT_TRANSLATE_NOOP(
             "Wording",
             "Be the first with all five on the far bank. The same position three times is a draw."),
         "BBb|b|-|b|W|WWww", "4", "5"},
        {rules, step, stepRule, "WWWww|-|-|-|-|BBbbb", "0", "1"},
        {rules, jump, jumpRule, "WWww|W|B|-|-|Bbbb", "1", "3"},
        {rules, stack, stackRule, "WWww|W|b|-|-|BBbb", "1", "2"},
        {rules, carry, carryRule, "WWww|-|bW|-|-|BBbb", "2", "3"},
        {rules, QT_TRANSLATE_NOOP("Wording", "Foul: backward"),
         QT_TRANSLATE_NOOP("Wording", "A sheep never goes back by itself, and never leaves the mat."),
         "WWww|-|W|-|-|BBbbb", "2", "1", "backward"},
        {rules, QT_TRANSLATE_NOOP("Wording", "Foul: wrong jump"),
         QT_TRANSLATE_NOOP("Wording", "No jump over the other kind, or over an empty space."),
         "WWww|W|b|-|-|BBbb", "1", "3", "bad-jump"},
        {rules, QT_TRANSLATE_NOOP("Wording", "Foul: wrong stack"),
         QT_TRANSLATE_NOOP("Wording", "No standing on standing, and no sleeping on sleeping."),
         "WWww|W|B|-|-|Bbbb", "1", "2", "bad-stack"},
        {rules, QT_TRANSLATE_NOOP("Wording", "Foul: stack split"),
         QT_TRANSLATE_NOOP("Wording", "No sheep of a stack is left behind."), "WWww|-|b|W|-|BBbb", "2", "3",
         "split-stack"},
        {rules, QT_TRANSLATE_NOOP("Wording", "After a foul"),
         QT_TRANSLATE_NOOP("Wording",
                           "Put the sheep back. Then it is the other side's turn. Turning a sheep over, "
                           "moving two, or moving when it is not your turn is a foul too."),
         "WWww|-|b|W|-|BBbb", "3", "2", "put-back"},

        {step, step, stepRule, "WWww|-|W|-|b|BBbb", "2", "3"},
        {step, QT_TRANSLATE_NOOP("Wording", "Onto the bank"),
         QT_TRANSLATE_NOOP("Wording",
                           "There is always room on the far bank. A sheep that has crossed stays there."),
         "WWww|-|-|-|W|BBbbb", "4", "5"},
        {jump, jump, jumpRule, "WWWw|w|b|-|-|BBbb", "1", "3"},
        {jump, QT_TRANSLATE_NOOP("Wording", "A long jump"),
         QT_TRANSLATE_NOOP("Wording",
                           "One jump can pass several spaces, if each holds a sheep of your kind."),
         "WWWw|w|b|b|-|BBb", "1", "4"},
        {stack, stack, stackRule, "WWWw|w|B|-|-|Bbbb", "1", "2"},
        {stack, QT_TRANSLATE_NOOP("Wording", "Jump, then stack"),
         QT_TRANSLATE_NOOP("Wording", "A jump may end on a sheep of the other kind."), "WWww|W|B|b|-|Bbb",
         "1", "3"},
        {carry, carry, carryRule, "WWWw|-|wB|-|-|Bbbb", "2", "3"},
        {carry, QT_TRANSLATE_NOOP("Wording", "A stack jumps"),
         QT_TRANSLATE_NOOP(
             "Wording",
             "Your standing sheep jumps the standing one, and carries the black sheep away from its goal."),
         "WWww|bW|B|-|-|Bbb", "1", "3"},
    });
    return cards;
}

}  // namespace bellwether::bridge
