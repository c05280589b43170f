#include "ui/words/wolf/wolf_rules.h"

namespace bellwether::wolf {

std::span<const RuleCard> ruleCards() {
    constexpr const char* rules = QT_TRANSLATE_NOOP("Wording", "The rules");
    static constexpr auto cards = std::to_array<RuleCard>({
        {rules, QT_TRANSLATE_NOOP("Wording", "Set up"),
         QT_TRANSLATE_NOOP("Wording",
                           "Four sheep stand on the dark squares of one edge. The wolf stands in the far "
                           "corner, and begins. Then you take turns."),
         "h8/a1,c1,e1,g1"},
        {rules, QT_TRANSLATE_NOOP("Wording", "The wolf's move"),
         QT_TRANSLATE_NOOP("Wording", "The wolf goes one step to a free dark square, forward or back."),
         "e5/b2,d2,f2,h2", "e5", "d4"},
        {rules, QT_TRANSLATE_NOOP("Wording", "A sheep's move"),
         QT_TRANSLATE_NOOP("Wording", "One sheep goes one step to a free dark square, and only forward."),
         "e5/b2,d2,f2,h2", "b2", "c3"},
        {rules, QT_TRANSLATE_NOOP("Wording", "How the sheep win"),
         QT_TRANSLATE_NOOP("Wording", "They shut the wolf in, so that it cannot move."), "h6/c5,e5,f4,g7",
         "f4", "g5"},
        {rules, QT_TRANSLATE_NOOP("Wording", "How the wolf wins"),
         QT_TRANSLATE_NOOP("Wording",
                           "It gets as far as the last sheep's row. It also wins if no sheep can move."),
         "d4/a3,c5,e5,g3", "d4", "e3"},
        {rules, QT_TRANSLATE_NOOP("Wording", "Foul: wrong colour"),
         QT_TRANSLATE_NOOP("Wording", "Nobody steps on a light square, or off the board."), "e5/b2,d2,f2,h2",
         "e5", "e4", "light-square"},
        {rules, QT_TRANSLATE_NOOP("Wording", "Foul: backward"),
         QT_TRANSLATE_NOOP("Wording", "A sheep never goes back."), "e5/b2,d2,f2,g3", "g3", "h2", "backward"},
        {rules, QT_TRANSLATE_NOOP("Wording", "Foul: too far"),
         QT_TRANSLATE_NOOP("Wording", "Nobody jumps, nobody is captured, and no two share a square."),
         "e5/b2,d4,f2,h2", "e5", "c3", "not-adjacent"},
        {rules, QT_TRANSLATE_NOOP("Wording", "After a foul"),
         QT_TRANSLATE_NOOP("Wording",
                           "Put the piece back. Then it is the other side's turn. Moving two pieces, or when "
                           "it is not your turn, is a foul too."),
         "e4/b2,d2,f2,h2", "e4", "e5", "put-back"},
    });
    return cards;
}

}  // namespace bellwether::wolf
