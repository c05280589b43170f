<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Keep the line: sheep %1 is next.</source>
        <translation>Die Linie halten: Schaf %1 ist dran.</translation>
    </message>
    <message>
        <source>Stand in the way of sheep %1.</source>
        <translation>Stell dich Schaf %1 in den Weg.</translation>
    </message>
    <message>
        <source>The wolf blocks sheep %1, so another sheep steps in.</source>
        <translation>Der Wolf blockiert Schaf %1, also springt ein anderes Schaf ein.</translation>
    </message>
    <message>
        <source>Take the open path.</source>
        <translation>Nimm den freien Weg.</translation>
    </message>
    <message>
        <source>Draw the chain forward, and slip round behind it.</source>
        <translation>Locke die Kette vor und schlüpfe hinten herum.</translation>
    </message>
    <message>
        <source>Head for the gap.</source>
        <translation>Lauf auf die Lücke zu.</translation>
    </message>
    <message>
        <source>Close the gap.</source>
        <translation>Schließe die Lücke.</translation>
    </message>
    <message>
        <source>Move it one step toward you, to your left.</source>
        <translation>Geh einen Schritt schräg zu dir hin, nach links.</translation>
    </message>
    <message>
        <source>Move it one step toward you, to your right.</source>
        <translation>Geh einen Schritt schräg zu dir hin, nach rechts.</translation>
    </message>
    <message>
        <source>Move it one step away from you, to your left.</source>
        <translation>Geh einen Schritt schräg von dir weg, nach links.</translation>
    </message>
    <message>
        <source>Move it one step away from you, to your right.</source>
        <translation>Geh einen Schritt schräg von dir weg, nach rechts.</translation>
    </message>
    <message>
        <source>Take the sheep on your far left.</source>
        <translation>Nimm das Schaf ganz links von dir.</translation>
    </message>
    <message>
        <source>Take the second sheep from your left.</source>
        <translation>Nimm das zweite Schaf von links.</translation>
    </message>
    <message>
        <source>Take the second sheep from your right.</source>
        <translation>Nimm das zweite Schaf von rechts.</translation>
    </message>
    <message>
        <source>Take the sheep on your far right.</source>
        <translation>Nimm das Schaf ganz rechts von dir.</translation>
    </message>
    <message>
        <source>Take the sheep at the arrow on the screen.</source>
        <translation>Nimm das Schaf am Pfeil auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>Take the wolf.</source>
        <translation>Nimm den Wolf.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Wolf and Sheep</source>
        <translation>Wolf und Schafe</translation>
    </message>
    <message>
        <source>Four sheep try to trap the wolf. You need a checkerboard, one dark disc and four light ones.</source>
        <translation>Vier Schafe wollen den Wolf einsperren. Ihr braucht ein Damebrett, einen dunklen und vier helle Steine.</translation>
    </message>
    <message>
        <source>Put the four sheep on the dark squares of one edge, and the wolf in the dark corner on the far side.</source>
        <translation>Stellt die vier Schafe auf die dunklen Felder einer Randreihe und den Wolf gegenüber in die dunkle Ecke.</translation>
    </message>
    <message>
        <source>No checkerboard was found in &quot;%1&quot;.</source>
        <translation>In „%1“ wurde kein Damebrett gefunden.</translation>
    </message>
    <message>
        <source>Show the whole board from above in good light, or mark it with --corners.</source>
        <translation>Zeig das ganze Brett von oben bei gutem Licht, oder markiere es mit --corners.</translation>
    </message>
    <message>
        <source>Mark the outer corners of the 64 squares, without the board&apos;s frame.</source>
        <translation>Markiere die äußeren Ecken der 64 Felder, ohne den Rahmen des Bretts.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schafe</translation>
    </message>
    <message>
        <source>The wolf is to move.</source>
        <translation>Der Wolf ist am Zug.</translation>
    </message>
    <message>
        <source>The sheep are to move.</source>
        <translation>Die Schafe sind am Zug.</translation>
    </message>
    <message>
        <source>Then the wolf moves.</source>
        <translation>Dann zieht der Wolf.</translation>
    </message>
    <message>
        <source>Then the sheep move.</source>
        <translation>Dann ziehen die Schafe.</translation>
    </message>
    <message>
        <source>The wolf moves from %1 to %2.</source>
        <translation>Der Wolf zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>A sheep moves from %1 to %2.</source>
        <translation>Ein Schaf zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The wolf has moved.</source>
        <translation>Der Wolf hat gezogen.</translation>
    </message>
    <message>
        <source>A sheep has moved.</source>
        <translation>Ein Schaf hat gezogen.</translation>
    </message>
    <message>
        <source>Foul by the wolf.</source>
        <translation>Regelverletzung des Wolfs.</translation>
    </message>
    <message>
        <source>Foul by the sheep.</source>
        <translation>Regelverletzung der Schafe.</translation>
    </message>
    <message>
        <source>Put the wolf back from %1 to %2.</source>
        <translation>Stellt den Wolf von %1 zurück nach %2.</translation>
    </message>
    <message>
        <source>Put the sheep back from %1 to %2.</source>
        <translation>Stellt das Schaf von %1 zurück nach %2.</translation>
    </message>
    <message>
        <source>Put the wolf back on %1.</source>
        <translation>Stellt den Wolf zurück auf %1.</translation>
    </message>
    <message>
        <source>Put the sheep back on %1.</source>
        <translation>Stellt das Schaf zurück auf %1.</translation>
    </message>
    <message>
        <source>The wolf goes back to where it was.</source>
        <translation>Der Wolf geht dorthin zurück, wo er war.</translation>
    </message>
    <message>
        <source>The sheep that just moved goes back.</source>
        <translation>Das Schaf, das gerade gezogen hat, geht zurück.</translation>
    </message>
    <message>
        <source>The wolf comes back onto the board.</source>
        <translation>Der Wolf kommt zurück aufs Brett.</translation>
    </message>
    <message>
        <source>The missing sheep comes back onto the board.</source>
        <translation>Das fehlende Schaf kommt zurück aufs Brett.</translation>
    </message>
    <message>
        <source>The wolf wins.</source>
        <translation>Der Wolf gewinnt.</translation>
    </message>
    <message>
        <source>The sheep win.</source>
        <translation>Die Schafe gewinnen.</translation>
    </message>
    <message>
        <source>Pieces stay on the colour they started on.</source>
        <translation>Die Figuren bleiben auf ihrer Feldfarbe.</translation>
    </message>
    <message>
        <source>A move goes one square, no further.</source>
        <translation>Ein Zug geht ein Feld weit, nicht weiter.</translation>
    </message>
    <message>
        <source>That square was not free.</source>
        <translation>Das Feld war nicht frei.</translation>
    </message>
    <message>
        <source>Wrong colour of square</source>
        <translation>Falsche Feldfarbe</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>Zu weit</translation>
    </message>
    <message>
        <source>Square not free</source>
        <translation>Feld nicht frei</translation>
    </message>
    <message>
        <source>The wolf is trapped.</source>
        <translation>Der Wolf ist eingesperrt.</translation>
    </message>
    <message>
        <source>The wolf has broken through.</source>
        <translation>Der Wolf ist durchgebrochen.</translation>
    </message>
    <message>
        <source>No sheep can move.</source>
        <translation>Kein Schaf kann ziehen.</translation>
    </message>
    <message>
        <source>The wolf starts</source>
        <translation>Der Wolf beginnt</translation>
    </message>
    <message>
        <source>In the corner</source>
        <translation>In der Ecke</translation>
    </message>
    <message>
        <source>Anywhere on the far row</source>
        <translation>Irgendwo in der letzten Reihe</translation>
    </message>
    <message>
        <source>The wolf wins</source>
        <translation>Der Wolf gewinnt</translation>
    </message>
    <message>
        <source>Level with the last sheep</source>
        <translation>Auf Höhe des letzten Schafs</translation>
    </message>
    <message>
        <source>On the sheep&apos;s first row</source>
        <translation>Auf der Grundreihe der Schafe</translation>
    </message>
    <message>
        <source>Out of all sheep&apos;s reach</source>
        <translation>Außer Reichweite aller Schafe</translation>
    </message>
    <message>
        <source>Sheep may not go backward.</source>
        <translation>Schafe dürfen nicht rückwärts gehen.</translation>
    </message>
    <message>
        <source>Only one sheep may move at a time.</source>
        <translation>Es darf immer nur ein Schaf ziehen.</translation>
    </message>
    <message>
        <source>%1, it is your sheep&apos;s move.</source>
        <translation>%1, dein Schaf ist dran.</translation>
    </message>
    <message>
        <source>This board has %1 squares. Use an 8x8 board, or mark the corners of an 8x8 part.</source>
        <translation>Dieses Brett hat %1 Felder. Nehmt ein 8x8-Brett, oder markiert die Ecken eines 8x8-Ausschnitts.</translation>
    </message>
    <message>
        <source>The board in &quot;%1&quot; has %2 squares, not 8x8. Use an 8x8 board, or mark an 8x8 part of this one with --corners.</source>
        <translation>Das Brett in „%1“ hat %2 Felder statt 8x8. Nimm ein 8x8-Brett, oder markiere mit --corners einen 8x8-Ausschnitt.</translation>
    </message>
    <message>
        <source>The camera sees the sheep, but not the wolf. Put it in the far corner. If it is there, add light, or take a piece that stands out from its square.</source>
        <translation>Die Kamera sieht die Schafe, aber nicht den Wolf. Stell ihn in die Ecke gegenüber. Steht er schon dort, mach mehr Licht oder nimm eine Figur, die sich von ihrem Feld abhebt.</translation>
    </message>
    <message>
        <source>The camera sees only three sheep. Put the fourth in their row. If it is there, add light, or put the camera higher.</source>
        <translation>Die Kamera sieht nur drei Schafe. Stell das vierte in ihre Reihe. Steht es schon dort, mach mehr Licht oder stell die Kamera höher.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Four sheep stand on the dark squares of one edge. The wolf stands in the far corner, and begins. Then you take turns.</source>
        <translation>Vier Schafe stehen auf den dunklen Feldern an einem Rand. Der Wolf steht in der Ecke gegenüber und fängt an. Dann zieht ihr abwechselnd.</translation>
    </message>
    <message>
        <source>The wolf&apos;s move</source>
        <translation>So zieht der Wolf</translation>
    </message>
    <message>
        <source>The wolf goes one step to a free dark square, forward or back.</source>
        <translation>Der Wolf geht einen Schritt auf ein freies dunkles Feld, vor oder zurück.</translation>
    </message>
    <message>
        <source>A sheep&apos;s move</source>
        <translation>So zieht ein Schaf</translation>
    </message>
    <message>
        <source>One sheep goes one step to a free dark square, and only forward.</source>
        <translation>Ein Schaf geht einen Schritt auf ein freies dunkles Feld, und nur vorwärts.</translation>
    </message>
    <message>
        <source>How the sheep win</source>
        <translation>So gewinnen die Schafe</translation>
    </message>
    <message>
        <source>They shut the wolf in, so that it cannot move.</source>
        <translation>Sie sperren den Wolf ein, sodass er nicht mehr ziehen kann.</translation>
    </message>
    <message>
        <source>How the wolf wins</source>
        <translation>So gewinnt der Wolf</translation>
    </message>
    <message>
        <source>It gets as far as the last sheep&apos;s row. It also wins if no sheep can move.</source>
        <translation>Er kommt bis zur Reihe des letzten Schafs. Er gewinnt auch, wenn kein Schaf ziehen kann.</translation>
    </message>
    <message>
        <source>Foul: wrong colour</source>
        <translation>Fehler: falsche Farbe</translation>
    </message>
    <message>
        <source>Nobody steps on a light square, or off the board.</source>
        <translation>Niemand geht auf ein helles Feld oder vom Brett herunter.</translation>
    </message>
    <message>
        <source>Foul: backward</source>
        <translation>Fehler: rückwärts</translation>
    </message>
    <message>
        <source>A sheep never goes back.</source>
        <translation>Ein Schaf geht nie zurück.</translation>
    </message>
    <message>
        <source>Foul: too far</source>
        <translation>Fehler: zu weit</translation>
    </message>
    <message>
        <source>Nobody jumps, nobody is captured, and no two share a square.</source>
        <translation>Niemand springt, niemand wird geschlagen, und auf jedem Feld steht nur einer.</translation>
    </message>
    <message>
        <source>After a foul</source>
        <translation>Nach einer Regelverletzung</translation>
    </message>
    <message>
        <source>Put the piece back. Then it is the other side&apos;s turn. Moving two pieces, or when it is not your turn, is a foul too.</source>
        <translation>Stell die Figur zurück. Dann ist die andere Seite dran. Ein Fehler ist es auch, zwei Figuren zu ziehen, oder zu ziehen, wenn du nicht dran bist.</translation>
    </message>
    <message>
        <source>Wolf&apos;s turn.</source>
        <translation>Jetzt der Wolf.</translation>
    </message>
    <message>
        <source>Sheep&apos;s turn.</source>
        <translation>Jetzt die Schafe.</translation>
    </message>
    <message>
        <source>wolf back</source>
        <translation>Wolf zurück</translation>
    </message>
    <message>
        <source>sheep back</source>
        <translation>Schaf zurück</translation>
    </message>
    <message>
        <source>Where is the wolf?</source>
        <translation>Wo ist der Wolf?</translation>
    </message>
    <message>
        <source>A sheep is missing.</source>
        <translation>Ein Schaf fehlt.</translation>
    </message>
    <message>
        <source>The wolf is not back yet.</source>
        <translation>Der Wolf ist noch nicht zurück.</translation>
    </message>
    <message>
        <source>A sheep is not back yet.</source>
        <translation>Ein Schaf ist noch nicht zurück.</translation>
    </message>
    <message>
        <source>stay on your colour</source>
        <translation>nur schräg</translation>
    </message>
    <message>
        <source>only one step</source>
        <translation>nur ein Schritt</translation>
    </message>
    <message>
        <source>square taken</source>
        <translation>Feld besetzt</translation>
    </message>
</context>
</TS>
