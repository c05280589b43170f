<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Take a standing sheep from the bank.</source>
        <translation>Nimm ein stehendes Schaf vom Ufer.</translation>
    </message>
    <message>
        <source>Take a sleeping sheep from the bank.</source>
        <translation>Nimm ein schlafendes Schaf vom Ufer.</translation>
    </message>
    <message>
        <source>Take only the top sheep.</source>
        <translation>Nimm nur das oberste Schaf.</translation>
    </message>
    <message>
        <source>Take only the top %1 sheep.</source>
        <translation>Nimm nur die obersten %1 Schafe.</translation>
    </message>
    <message>
        <source>Go to space %1.</source>
        <translation>Geh zu Feld %1.</translation>
    </message>
    <message>
        <source>Take the sheep on space %1.</source>
        <translation>Nimm das Schaf auf Feld %1.</translation>
    </message>
    <message>
        <source>Take the whole stack on space %1.</source>
        <translation>Nimm den ganzen Stapel auf Feld %1.</translation>
    </message>
    <message>
        <source>Put it on the far bank.</source>
        <translation>Zieh damit ans andere Ufer.</translation>
    </message>
    <message>
        <source>Put it on space %1.</source>
        <translation>Zieh damit auf Feld %1.</translation>
    </message>
    <message>
        <source>Put it on top, on space %1.</source>
        <translation>Zieh damit auf Feld %1, oben drauf.</translation>
    </message>
    <message>
        <source>Carry a stack.</source>
        <translation>Trag einen Stapel.</translation>
    </message>
    <message>
        <source>Look for a jump.</source>
        <translation>Such einen Sprung.</translation>
    </message>
    <message>
        <source>Bring a sheep home.</source>
        <translation>Bring ein Schaf ins Ziel.</translation>
    </message>
    <message>
        <source>One step is enough.</source>
        <translation>Ein Schritt genügt.</translation>
    </message>
    <message>
        <source>Build a stack.</source>
        <translation>Bau einen Stapel.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Black Sheep and White Sheep</source>
        <translation>Schwarzes Schaf und weißes Schaf</translation>
    </message>
    <message>
        <source>Two flocks cross one narrow bridge. You need the printed mat, and five coins, meeples or tokens each.</source>
        <translation>Zwei Herden, eine schmale Brücke. Ihr braucht die gedruckte Matte und je fünf Münzen, Figuren oder Plättchen.</translation>
    </message>
    <message>
        <source>Each player tosses five sheep and puts them on their own bank, standing or sleeping as they fell.</source>
        <translation>Jede Seite wirft fünf Schafe und stellt sie auf ihr Ufer, stehend oder schlafend, wie sie gefallen sind.</translation>
    </message>
    <message>
        <source>No mat was found in &quot;%1&quot;.</source>
        <translation>In „%1“ wurde keine Matte gefunden.</translation>
    </message>
    <message>
        <source>Show the whole mat from &quot;bellwether print bridge&quot;, or mark a bridge without markers with --corners.</source>
        <translation>Zeig die ganze Matte aus „bellwether print bridge“, oder markiere eine Brücke ohne Marken mit --corners.</translation>
    </message>
    <message>
        <source>Mark the outer corners of the whole playing area, with both banks.</source>
        <translation>Markiere die äußeren Ecken der ganzen Spielfläche, mit beiden Ufern.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White is to move.</source>
        <translation>Weiß ist am Zug.</translation>
    </message>
    <message>
        <source>Black is to move.</source>
        <translation>Schwarz ist am Zug.</translation>
    </message>
    <message>
        <source>Then White moves.</source>
        <translation>Dann zieht Weiß.</translation>
    </message>
    <message>
        <source>Then Black moves.</source>
        <translation>Dann zieht Schwarz.</translation>
    </message>
    <message>
        <source>White moves from field %1 to field %2.</source>
        <translation>Weiß zieht von Feld %1 nach Feld %2.</translation>
    </message>
    <message>
        <source>Black moves from field %1 to field %2.</source>
        <translation>Schwarz zieht von Feld %1 nach Feld %2.</translation>
    </message>
    <message>
        <source>White has moved.</source>
        <translation>Weiß hat gezogen.</translation>
    </message>
    <message>
        <source>Black has moved.</source>
        <translation>Schwarz hat gezogen.</translation>
    </message>
    <message>
        <source>Foul by White.</source>
        <translation>Regelverletzung von Weiß.</translation>
    </message>
    <message>
        <source>Foul by Black.</source>
        <translation>Regelverletzung von Schwarz.</translation>
    </message>
    <message>
        <source>Put a standing white sheep back from field %1 to field %2.</source>
        <translation>Stellt ein stehendes weißes Schaf von Feld %1 zurück auf Feld %2.</translation>
    </message>
    <message>
        <source>Put a sleeping white sheep back from field %1 to field %2.</source>
        <translation>Legt ein schlafendes weißes Schaf von Feld %1 zurück auf Feld %2.</translation>
    </message>
    <message>
        <source>Put a standing black sheep back from field %1 to field %2.</source>
        <translation>Stellt ein stehendes schwarzes Schaf von Feld %1 zurück auf Feld %2.</translation>
    </message>
    <message>
        <source>Put a sleeping black sheep back from field %1 to field %2.</source>
        <translation>Legt ein schlafendes schwarzes Schaf von Feld %1 zurück auf Feld %2.</translation>
    </message>
    <message>
        <source>Put a standing white sheep back on field %1.</source>
        <translation>Stellt ein stehendes weißes Schaf zurück auf Feld %1.</translation>
    </message>
    <message>
        <source>Put a sleeping white sheep back on field %1.</source>
        <translation>Legt ein schlafendes weißes Schaf zurück auf Feld %1.</translation>
    </message>
    <message>
        <source>Put a standing black sheep back on field %1.</source>
        <translation>Stellt ein stehendes schwarzes Schaf zurück auf Feld %1.</translation>
    </message>
    <message>
        <source>Put a sleeping black sheep back on field %1.</source>
        <translation>Legt ein schlafendes schwarzes Schaf zurück auf Feld %1.</translation>
    </message>
    <message>
        <source>The white sheep that just moved goes back.</source>
        <translation>Das weiße Schaf, das gerade gezogen hat, geht zurück.</translation>
    </message>
    <message>
        <source>The black sheep that just moved goes back.</source>
        <translation>Das schwarze Schaf, das gerade gezogen hat, geht zurück.</translation>
    </message>
    <message>
        <source>The missing white sheep comes back onto the mat.</source>
        <translation>Das fehlende weiße Schaf kommt zurück auf die Matte.</translation>
    </message>
    <message>
        <source>The missing black sheep comes back onto the mat.</source>
        <translation>Das fehlende schwarze Schaf kommt zurück auf die Matte.</translation>
    </message>
    <message>
        <source>The white sheep must stand again.</source>
        <translation>Das weiße Schaf muss wieder stehen.</translation>
    </message>
    <message>
        <source>The white sheep must sleep again.</source>
        <translation>Das weiße Schaf muss wieder schlafen.</translation>
    </message>
    <message>
        <source>The black sheep must stand again.</source>
        <translation>Das schwarze Schaf muss wieder stehen.</translation>
    </message>
    <message>
        <source>The black sheep must sleep again.</source>
        <translation>Das schwarze Schaf muss wieder schlafen.</translation>
    </message>
    <message>
        <source>White has %1 standing and %2 sleeping.</source>
        <translation>Weiß hat %1 stehend und %2 schlafend.</translation>
    </message>
    <message>
        <source>Black has %1 standing and %2 sleeping.</source>
        <translation>Schwarz hat %1 stehend und %2 schlafend.</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>Weiß gewinnt.</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>Schwarz gewinnt.</translation>
    </message>
    <message>
        <source>No sheep may leave the mat.</source>
        <translation>Kein Schaf darf die Matte verlassen.</translation>
    </message>
    <message>
        <source>A sheep may only jump over its own kind: standing over standing, sleeping over sleeping.</source>
        <translation>Ein Schaf springt nur über seinesgleichen: stehend über stehend, schlafend über schlafend.</translation>
    </message>
    <message>
        <source>A sheep may only stack on the other kind: standing on sleeping, sleeping on standing.</source>
        <translation>Auf einen Stapel geht es nur ungleich: stehend auf schlafend, schlafend auf stehend.</translation>
    </message>
    <message>
        <source>Part of the stack was left behind.</source>
        <translation>Ein Teil des Stapels blieb zurück.</translation>
    </message>
    <message>
        <source>A sheep stays standing or sleeping for the whole game.</source>
        <translation>Ein Schaf bleibt die ganze Partie stehend oder schlafend.</translation>
    </message>
    <message>
        <source>Wrong jump</source>
        <translation>Falscher Sprung</translation>
    </message>
    <message>
        <source>Wrong stack</source>
        <translation>Falscher Stapel</translation>
    </message>
    <message>
        <source>Stack split</source>
        <translation>Stapel geteilt</translation>
    </message>
    <message>
        <source>Sheep turned over</source>
        <translation>Schaf umgedreht</translation>
    </message>
    <message>
        <source>All five sheep are across.</source>
        <translation>Alle fünf Schafe sind drüben.</translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation>Dieselbe Stellung kam dreimal vor.</translation>
    </message>
    <message>
        <source>Spaces on the bridge</source>
        <translation>Felder auf der Brücke</translation>
    </message>
    <message>
        <source>A sheep in a stack carries</source>
        <translation>Ein Schaf im Stapel trägt</translation>
    </message>
    <message>
        <source>The whole stack</source>
        <translation>Den ganzen Stapel</translation>
    </message>
    <message>
        <source>Only those above it</source>
        <translation>Nur die Schafe über ihm</translation>
    </message>
    <message>
        <source>Who begins</source>
        <translation>Wer anfängt</translation>
    </message>
    <message>
        <source>Whoever moves first</source>
        <translation>Wer zuerst zieht</translation>
    </message>
    <message>
        <source>Same position three times</source>
        <translation>Dreimal dieselbe Stellung</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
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
        <source>Put %1 sheep back from field %2 to field %3.</source>
        <translation>Stellt %1 Schafe von Feld %2 zurück auf Feld %3.</translation>
    </message>
    <message>
        <source>The sheep that just moved together go back.</source>
        <translation>Die Schafe, die gerade zusammen gezogen haben, gehen zurück.</translation>
    </message>
    <message>
        <source>Each side needs five sheep on its own bank, and no others on the mat.</source>
        <translation>Jede Seite braucht fünf Schafe auf ihrem Ufer, und sonst darf keines auf der Matte sein.</translation>
    </message>
    <message>
        <source>The camera counts %1 white and %2 black sheep.</source>
        <translation>Die Kamera zählt %1 weiße und %2 schwarze Schafe.</translation>
    </message>
    <message>
        <source>This camera cannot tell standing from sleeping sheep. Move it closer, put a sticker on each head, or use the printed tokens.</source>
        <translation>Diese Kamera kann stehende und schlafende Schafe nicht unterscheiden. Rückt sie näher, klebt einen Punkt auf jede Kopfseite, oder nehmt die gedruckten Plättchen.</translation>
    </message>
    <message>
        <source>Is this what you tossed?</source>
        <translation>Habt ihr so geworfen?</translation>
    </message>
    <message>
        <source>Yes: the game begins. No: it waits for the right toss.</source>
        <translation>Ja: Die Partie beginnt. Nein: Sie wartet auf den richtigen Wurf.</translation>
    </message>
    <message>
        <source>Correct the toss…</source>
        <translation>Wurf berichtigen …</translation>
    </message>
    <message>
        <source>Correct the toss</source>
        <translation>Wurf berichtigen</translation>
    </message>
    <message>
        <source>Click a sheep to wake it up or to put it to sleep.</source>
        <translation>Klicke auf ein Schaf, um es zu wecken oder schlafen zu legen.</translation>
    </message>
    <message>
        <source>That is our toss</source>
        <translation>So haben wir geworfen</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapeln</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Tragen</translation>
    </message>
    <message>
        <source>A sheep steps to the next space if it is empty.</source>
        <translation>Ein Schaf geht auf das nächste Feld, wenn es leer ist.</translation>
    </message>
    <message>
        <source>Standing jumps over standing, and sleeping over sleeping. The colour does not matter.</source>
        <translation>Stehend springt über stehend, und schlafend über schlafend. Die Farbe ist egal.</translation>
    </message>
    <message>
        <source>Standing climbs on sleeping, and sleeping on standing. The colour does not matter.</source>
        <translation>Stehend klettert auf schlafend, und schlafend auf stehend. Die Farbe ist egal.</translation>
    </message>
    <message>
        <source>Choose any sheep of yours in a stack. It makes its move, and the whole stack goes along.</source>
        <translation>Wähle eines deiner Schafe in einem Stapel. Es macht seinen Zug, und der ganze Stapel kommt mit.</translation>
    </message>
    <message>
        <source>Toss</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Toss your five sheep onto your bank. Each lands standing or sleeping, and stays that way. Then you take turns.</source>
        <translation>Wirf deine fünf Schafe auf dein Ufer. Jedes landet stehend oder schlafend und bleibt so. Dann zieht ihr abwechselnd.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>Be the first with all five on the far bank. The same position three times is a draw.</source>
        <translation>Bring zuerst alle fünf ans andere Ufer. Dreimal dieselbe Stellung ist unentschieden.</translation>
    </message>
    <message>
        <source>Foul: backward</source>
        <translation>Fehler: rückwärts</translation>
    </message>
    <message>
        <source>A sheep never goes back by itself, and never leaves the mat.</source>
        <translation>Ein Schaf geht nie von selbst zurück und verlässt nie die Matte.</translation>
    </message>
    <message>
        <source>Foul: wrong jump</source>
        <translation>Fehler: falscher Sprung</translation>
    </message>
    <message>
        <source>No jump over the other kind, or over an empty space.</source>
        <translation>Kein Sprung über die andere Art oder über ein leeres Feld.</translation>
    </message>
    <message>
        <source>Foul: wrong stack</source>
        <translation>Fehler: falscher Stapel</translation>
    </message>
    <message>
        <source>No standing on standing, and no sleeping on sleeping.</source>
        <translation>Nicht stehend auf stehend, und nicht schlafend auf schlafend.</translation>
    </message>
    <message>
        <source>Foul: stack split</source>
        <translation>Fehler: Stapel geteilt</translation>
    </message>
    <message>
        <source>No sheep of a stack is left behind.</source>
        <translation>Kein Schaf eines Stapels bleibt zurück.</translation>
    </message>
    <message>
        <source>After a foul</source>
        <translation>Nach einer Regelverletzung</translation>
    </message>
    <message>
        <source>Put the sheep back. Then it is the other side&apos;s turn. Turning a sheep over, moving two, or moving when it is not your turn is a foul too.</source>
        <translation>Stell das Schaf zurück. Dann ist die andere Seite dran. Ein Fehler ist es auch, ein Schaf umzudrehen, zwei zu ziehen, oder zu ziehen, wenn du nicht dran bist.</translation>
    </message>
    <message>
        <source>Onto the bank</source>
        <translation>Ans Ufer</translation>
    </message>
    <message>
        <source>There is always room on the far bank. A sheep that has crossed stays there.</source>
        <translation>Am anderen Ufer ist immer Platz. Ein Schaf, das drüben ist, bleibt dort.</translation>
    </message>
    <message>
        <source>A long jump</source>
        <translation>Ein weiter Sprung</translation>
    </message>
    <message>
        <source>One jump can pass several spaces, if each holds a sheep of your kind.</source>
        <translation>Ein Sprung darf über mehrere Felder gehen, wenn auf jedem ein Schaf deiner Art ist.</translation>
    </message>
    <message>
        <source>Jump, then stack</source>
        <translation>Springen und stapeln</translation>
    </message>
    <message>
        <source>A jump may end on a sheep of the other kind.</source>
        <translation>Ein Sprung darf auf einem Schaf der anderen Art enden.</translation>
    </message>
    <message>
        <source>A stack jumps</source>
        <translation>Ein Stapel springt</translation>
    </message>
    <message>
        <source>Your standing sheep jumps the standing one, and carries the black sheep away from its goal.</source>
        <translation>Dein stehendes Schaf springt über das stehende und trägt das schwarze Schaf von seinem Ziel weg.</translation>
    </message>
    <message>
        <source>White&apos;s turn.</source>
        <translation>Jetzt Weiß.</translation>
    </message>
    <message>
        <source>Black&apos;s turn.</source>
        <translation>Jetzt Schwarz.</translation>
    </message>
    <message>
        <source>sheep back</source>
        <translation>Schaf zurück</translation>
    </message>
    <message>
        <source>stand it up</source>
        <translation>stell es hin</translation>
    </message>
    <message>
        <source>lay it down</source>
        <translation>leg es hin</translation>
    </message>
    <message>
        <source>A white sheep is missing.</source>
        <translation>Ein weißes Schaf fehlt.</translation>
    </message>
    <message>
        <source>A black sheep is missing.</source>
        <translation>Ein schwarzes Schaf fehlt.</translation>
    </message>
    <message>
        <source>A white sheep is not back yet.</source>
        <translation>Ein weißes Schaf ist noch nicht zurück.</translation>
    </message>
    <message>
        <source>A black sheep is not back yet.</source>
        <translation>Ein schwarzes Schaf ist noch nicht zurück.</translation>
    </message>
    <message>
        <source>stay on the mat</source>
        <translation>nicht daneben</translation>
    </message>
    <message>
        <source>no jumping there</source>
        <translation>falscher Sprung</translation>
    </message>
    <message>
        <source>no stacking there</source>
        <translation>nicht dorthin</translation>
    </message>
    <message>
        <source>take the whole stack</source>
        <translation>nimm alle mit</translation>
    </message>
    <message>
        <source>no turning over</source>
        <translation>nicht umdrehen</translation>
    </message>
    <message>
        <source>stack back</source>
        <translation>alle zurück</translation>
    </message>
</context>
</TS>
