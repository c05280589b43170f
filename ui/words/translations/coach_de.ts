<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Moves almost at random.</source>
        <translation>Zieht fast zufällig.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Looks one move ahead.</source>
        <translation>Denkt einen Zug voraus.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Looks three moves ahead.</source>
        <translation>Denkt drei Züge voraus.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Looks six moves ahead.</source>
        <translation>Denkt sechs Züge voraus.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Makes no mistake, and sets traps where it cannot win.</source>
        <translation>Macht keinen Fehler und stellt Fallen, wo er nicht gewinnen kann.</translation>
    </message>
    <message>
        <source>Blocks sheep 1</source>
        <translation>Blockiert Schaf 1</translation>
    </message>
    <message>
        <source>Waits for the moment to stand in the way of sheep 1.</source>
        <translation>Wartet auf den Moment, sich Schaf 1 in den Weg zu stellen.</translation>
    </message>
    <message>
        <source>Blocks sheep 3</source>
        <translation>Blockiert Schaf 3</translation>
    </message>
    <message>
        <source>Waits for the moment to stand in the way of sheep 3.</source>
        <translation>Wartet auf den Moment, sich Schaf 3 in den Weg zu stellen.</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Taktiker</translation>
    </message>
    <message>
        <source>Looks for an open path, then a chain, then a gap.</source>
        <translation>Sucht einen freien Weg, dann eine Kette, dann eine Lücke.</translation>
    </message>
    <message>
        <source>Keeps the line</source>
        <translation>Hält die Linie</translation>
    </message>
    <message>
        <source>Moves the line in order, and knows the answer to every block.</source>
        <translation>Zieht die Linie der Reihe nach und kennt die Antwort auf jede Blockade.</translation>
    </message>
    <message>
        <source>Sheep %1 is next, from %2 to %3.</source>
        <translation>Schaf %1 ist dran, von %2 nach %3.</translation>
    </message>
    <message>
        <source>The sheep form a line: sheep 1 to 4 stand on %1.</source>
        <translation>Die Schafe bilden eine Linie: Schaf 1 bis 4 stehen auf %1.</translation>
    </message>
    <message>
        <source>The wolf blocks sheep %1 on %2.</source>
        <translation>Der Wolf blockiert Schaf %1 auf %2.</translation>
    </message>
    <message>
        <source>Here there is no answer to it.</source>
        <translation>Hier gibt es darauf keine Antwort.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Die Antwort ist %1.</translation>
    </message>
    <message>
        <source>Also good: %1.</source>
        <translation>Auch gut: %1.</translation>
    </message>
    <message>
        <source>The chain on %1 can be drawn forward: the wolf threatens to pass at %2, and then slips round behind at %3.</source>
        <translation>Die Kette auf %1 lässt sich vorlocken: Der Wolf droht bei %2 durchzukommen und schlüpft dann bei %3 hinten herum.</translation>
    </message>
    <message>
        <source>The sheep cannot prevent it.</source>
        <translation>Die Schafe können das nicht verhindern.</translation>
    </message>
    <message>
        <source>The sheep still have time to meet this plan.</source>
        <translation>Die Schafe haben noch Zeit, diesen Plan abzuwehren.</translation>
    </message>
    <message>
        <source>There is a closable gap on %1: the sheep on %2 can get there in time.</source>
        <translation>Auf %1 ist eine schließbare Lücke: Das Schaf auf %2 ist rechtzeitig dort.</translation>
    </message>
    <message>
        <source>Heading for it keeps the sheep under pressure.</source>
        <translation>Wer auf sie zuläuft, hält die Schafe unter Druck.</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>Die Linie</translation>
    </message>
    <message>
        <source>Block of sheep %1</source>
        <translation>Blockade von Schaf %1</translation>
    </message>
    <message>
        <source>Open path</source>
        <translation>Freier Weg</translation>
    </message>
    <message>
        <source>Drawing a chain forward</source>
        <translation>Eine Kette vorlocken</translation>
    </message>
    <message>
        <source>Closable gap</source>
        <translation>Schließbare Lücke</translation>
    </message>
    <message>
        <source>The wolf has an open path: %1. No sheep can close it in time.</source>
        <translation>Der Wolf hat einen freien Weg: %1. Kein Schaf kann ihn rechtzeitig versperren.</translation>
    </message>
    <message>
        <source>With best play it is a draw.</source>
        <translation>Bei bestem Spiel endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>With best play it takes one move.</source>
        <translation>Bei bestem Spiel dauert es einen Zug.</translation>
    </message>
    <message>
        <source>With best play it takes %1 moves, counting both sides.</source>
        <translation>Bei bestem Spiel dauert es %1 Züge, beide Seiten gezählt.</translation>
    </message>
    <message>
        <source>That position is impossible: a piece is missing. Give every piece a place.</source>
        <translation>Diese Stellung ist unmöglich: Eine Figur fehlt. Gib jeder Figur einen Platz.</translation>
    </message>
    <message>
        <source>That position is impossible: two pieces stand on %1. Give each its own square.</source>
        <translation>Diese Stellung ist unmöglich: Auf %1 stehen zwei Figuren. Gib jeder ein eigenes Feld.</translation>
    </message>
    <message>
        <source>That position is impossible: %1 is not of the colour that the other pieces stand on. Put all five on one colour.</source>
        <translation>Diese Stellung ist unmöglich: %1 hat nicht die Farbe, auf der die anderen Figuren stehen. Stelle alle fünf auf eine Farbe.</translation>
    </message>
    <message>
        <source>That position is impossible: the stack on field %1 has one status only. Give it both a standing and a sleeping sheep, or part it.</source>
        <translation>Diese Stellung ist unmöglich: Im Stapel auf Feld %1 stehen alle oder schlafen alle. Gib ihm ein stehendes und ein schlafendes Schaf oder teile ihn.</translation>
    </message>
    <message>
        <source>That position is impossible: both sides are across, but the game ends with the first. White starts on the left.</source>
        <translation>Diese Stellung ist unmöglich: Beide Seiten sind drüben, aber die Partie endet mit der ersten. Weiß beginnt links.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no seat and opponent. Write it like --computer %2=perfect.</source>
        <translation>„%1“ nennt keinen Platz mit Gegner. Schreibe es wie --computer %2=perfect.</translation>
    </message>
    <message>
        <source>That side has no opponent &quot;%1&quot;. Choose from: %2.</source>
        <translation>Für diese Seite gibt es keinen Gegner „%1“. Wähle aus: %2.</translation>
    </message>
    <message>
        <source>The computer plays all its sheep in one way. Name the same opponent for each.</source>
        <translation>Der Computer spielt alle seine Schafe auf dieselbe Art. Nenne für jedes denselben Gegner.</translation>
    </message>
    <message>
        <source>Draw the chain forward, and slip round behind it.</source>
        <translation>Locke die Kette vor und schlüpfe hinten herum.</translation>
    </message>
    <message>
        <source>This game is too large to solve, but this move looks best.</source>
        <translation>Dieses Spiel ist zu groß zum Lösen, aber dieser Zug sieht am besten aus.</translation>
    </message>
    <message>
        <source>This is the best move.</source>
        <translation>Das ist der beste Zug.</translation>
    </message>
    <message>
        <source>Hint: from %1 to %2.</source>
        <translation>Tipp: von %1 nach %2.</translation>
    </message>
    <message>
        <source>The computer moves from %1 to %2.</source>
        <translation>Der Computer zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>%1, it is your sheep&apos;s move.</source>
        <translation>%1, dein Schaf ist dran.</translation>
    </message>
    <message>
        <source>This hint is for %1.</source>
        <translation>Dieser Tipp ist für %1.</translation>
    </message>
    <message>
        <source>Please make the computer&apos;s move.</source>
        <translation>Bitte ziehe für den Computer.</translation>
    </message>
    <message>
        <source>It could go on %1.</source>
        <translation>Es könnte so weitergehen: %1.</translation>
    </message>
    <message>
        <source>This move threw away the win.</source>
        <translation>Dieser Zug hat den Sieg verschenkt.</translation>
    </message>
    <message>
        <source>This move threw away the draw.</source>
        <translation>Dieser Zug hat das Unentschieden verschenkt.</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>Besser war %1.</translation>
    </message>
    <message>
        <source>This game has no side &quot;%1&quot;. Write --turn %2 or --turn %3.</source>
        <translation>In diesem Spiel gibt es keine Seite „%1“. Schreibe --turn %2 oder --turn %3.</translation>
    </message>
    <message>
        <source>This is a large game. Solving it can take half a minute.</source>
        <translation>Das ist ein großes Spiel. Das Lösen kann eine halbe Minute dauern.</translation>
    </message>
    <message>
        <source>This game has too many positions to count. Leave out --count.</source>
        <translation>Dieses Spiel hat zu viele Stellungen zum Zählen. Lass --count weg.</translation>
    </message>
    <message>
        <source>This game is too large to solve. Choose a shorter bridge, or a position with more sheep across. The computer can still play it, by a bounded search.</source>
        <translation>Dieses Spiel ist zu groß zum Lösen. Wähle eine kürzere Brücke oder eine Stellung, in der mehr Schafe drüben sind. Der Computer kann es mit einer begrenzten Suche trotzdem spielen.</translation>
    </message>
    <message>
        <source>Best moves: %1</source>
        <translation>Beste Züge: %1</translation>
    </message>
    <message>
        <source>Positions that can be reached: %1</source>
        <translation>Erreichbare Stellungen: %1</translation>
    </message>
    <message>
        <source>The sheep are not in line, but they leave the wolf no way through.</source>
        <translation>Die Schafe stehen nicht in Linie, lassen dem Wolf aber keinen Durchgang.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>A position, such as h8/a1,c1,e1,g1</source>
        <translation>Eine Stellung, zum Beispiel h8/a1,c1,e1,g1</translation>
    </message>
    <message>
        <source>The side to move</source>
        <translation>Die Seite am Zug</translation>
    </message>
    <message>
        <source>Find the winner and the best moves of a position</source>
        <translation>Den Sieger und die besten Züge einer Stellung finden</translation>
    </message>
    <message>
        <source>Also count the positions that can be reached</source>
        <translation>Auch die erreichbaren Stellungen zählen</translation>
    </message>
    <message>
        <source>Name the tactics in a position of Wolf and Sheep</source>
        <translation>Die Taktiken in einer Stellung von Wolf und Schafe nennen</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (freiwillig)</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>Four players</source>
        <translation>Vier Personen</translation>
    </message>
    <message>
        <source>Sheep %1 from the left</source>
        <translation>Schaf %1 von links</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A sheep each, from the left as the sheep see it.</source>
        <translation>Je ein Schaf, von links aus Sicht der Schafe.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Computer begins</source>
        <translation>Computer beginnt</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for a hint</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>Ask the coach (%1)</source>
        <translation>Den Trainer fragen (%1)</translation>
    </message>
    <message>
        <source>The computer is thinking.</source>
        <translation>Der Computer denkt nach.</translation>
    </message>
    <message>
        <source>The computer&apos;s sheep waits. One of you moves.</source>
        <translation>Das Schaf des Computers wartet. Jemand von euch zieht.</translation>
    </message>
    <message>
        <source>PC</source>
        <comment>two letters for the computer</comment>
        <translation>PC</translation>
    </message>
    <message>
        <source>Solved: %1 of %2. Stars: %3.</source>
        <translation>Gelöst: %1 von %2. Sterne: %3.</translation>
    </message>
    <message>
        <source>First set up the start position, so that the camera learns the board.</source>
        <translation>Baue zuerst die Startstellung auf, damit die Kamera das Brett kennenlernt.</translation>
    </message>
    <message>
        <source>Progress is not being saved.</source>
        <translation>Der Fortschritt wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Nächste Übung</translation>
    </message>
    <message>
        <source>Finish the lesson</source>
        <translation>Lektion abschließen</translation>
    </message>
    <message>
        <source>Now the sheep have time to close every way.</source>
        <translation>Jetzt haben die Schafe Zeit, jeden Weg zu versperren.</translation>
    </message>
    <message>
        <source>Now the wolf has an open path.</source>
        <translation>Jetzt hat der Wolf einen freien Weg.</translation>
    </message>
    <message>
        <source>Now the wolf can lure a sheep forward, and slip round behind it.</source>
        <translation>Jetzt kann der Wolf ein Schaf vorlocken und hinten herumschlüpfen.</translation>
    </message>
    <message>
        <source>It looks safe, but now a clever wolf gets through in the end.</source>
        <translation>Es sieht sicher aus, aber ein schlauer Wolf kommt jetzt am Ende durch.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>That move loses.</source>
        <translation>Dieser Zug verliert.</translation>
    </message>
    <message>
        <source>Good. Go on.</source>
        <translation>Gut. Weiter so.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>You have earned a star.</source>
        <translation>Du hast dir einen Stern verdient.</translation>
    </message>
    <message>
        <source>For a star, do it once more with no hint and no wrong move.</source>
        <translation>Für einen Stern schaffe es noch einmal ohne Tipp und ohne Fehler.</translation>
    </message>
    <message>
        <source>Follow the green arrow.</source>
        <translation>Folge dem grünen Pfeil.</translation>
    </message>
    <message>
        <source>Practise at the real board</source>
        <translation>Am echten Brett üben</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>You are the wolf.</source>
        <translation>Du bist der Wolf.</translation>
    </message>
    <message>
        <source>You lead the sheep.</source>
        <translation>Du führst die Schafe.</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Übung %1 von %2</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>Versuche einen anderen Zug.</translation>
    </message>
    <message>
        <source>If you are stuck, ask for a hint.</source>
        <translation>Wenn du nicht weiterweißt, hol dir einen Tipp.</translation>
    </message>
    <message>
        <source>Practise on screen</source>
        <translation>Am Bildschirm üben</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Answer the block. Then leave the wolf no way through, until the line stands again.</source>
        <translation>Beantworte die Blockade. Lass dem Wolf dann keinen Durchgang, bis die Linie wieder steht.</translation>
    </message>
    <message>
        <source>You have met the block.</source>
        <translation>Du hast die Blockade abgewehrt.</translation>
    </message>
    <message>
        <source>The wolf runs into a trap.</source>
        <translation>Der Wolf läuft in die Falle.</translation>
    </message>
    <message>
        <source>The wolf stands on the square that sheep 4 wants. That is harmless, because this square is at the edge.

Sheep 3 steps towards the wolf, and the wolf cannot move any more.</source>
        <translation>Der Wolf steht auf dem Feld, auf das Schaf 4 will. Das ist harmlos, denn dieses Feld liegt am Rand.

Schaf 3 geht auf den Wolf zu, und der Wolf kann nicht mehr ziehen.</translation>
    </message>
    <message>
        <source>Trap the wolf at the edge.</source>
        <translation>Fange den Wolf am Rand.</translation>
    </message>
    <message>
        <source>One step from the far end.</source>
        <translation>Ein Schritt vom anderen Ende.</translation>
    </message>
    <message>
        <source>The wolf stands on the square that sheep 2 wants. Sheep 2 and sheep 3 must stay, or they open a way.

So sheep 4 moves, towards the wolf. Then the others catch up until the line stands again.</source>
        <translation>Der Wolf steht auf dem Feld, auf das Schaf 2 will. Schaf 2 und Schaf 3 müssen stehen bleiben, sonst öffnen sie einen Weg.

Also zieht Schaf 4, auf den Wolf zu. Dann rücken die anderen nach, bis die Linie wieder steht.</translation>
    </message>
    <message>
        <source>Sheep 1 goes ahead.</source>
        <translation>Schaf 1 geht voraus.</translation>
    </message>
    <message>
        <source>The wolf stands on the square that sheep 3 wants. Sheep 3 and sheep 4 must stay, or they open a way.

So sheep 1 moves again, towards the wolf. Now take care: before each move, look where the wolf could slip through.</source>
        <translation>Der Wolf steht auf dem Feld, auf das Schaf 3 will. Schaf 3 und Schaf 4 müssen stehen bleiben, sonst öffnen sie einen Weg.

Also zieht Schaf 1 noch einmal, auf den Wolf zu. Jetzt pass auf: Schau vor jedem Zug, wo der Wolf durchschlüpfen könnte.</translation>
    </message>
    <message>
        <source>Begin at the other end.</source>
        <translation>Fang am anderen Ende an.</translation>
    </message>
    <message>
        <source>The wolf stands on the square that sheep 1 wants, so the line cannot even begin.

Sheep 4 moves first, towards the wolf. That leaves a gap at the far edge, but the wolf is too far from it. Watch that gap, and close it in time.</source>
        <translation>Der Wolf steht auf dem Feld, auf das Schaf 1 will. So kann die Linie gar nicht erst losgehen.

Schaf 4 zieht zuerst, auf den Wolf zu. Am anderen Rand entsteht eine Lücke, aber der Wolf ist zu weit weg. Behalte sie im Auge und schließe sie rechtzeitig.</translation>
    </message>
    <message>
        <source>Go forward without a gap.</source>
        <translation>Ohne Lücke vorrücken.</translation>
    </message>
    <message>
        <source>Four sheep side by side leave the wolf no way through. The one at the edge is sheep 1, and then come 2, 3 and 4.

Move them in that order, each away from that edge. No gap opens, and the line stands again one row on. Then count from the other edge.</source>
        <translation>Vier Schafe nebeneinander lassen dem Wolf keinen Durchgang. Das am Rand ist Schaf 1, dann kommen 2, 3 und 4.

Ziehe sie in dieser Reihenfolge, jedes von diesem Rand weg. So entsteht keine Lücke, und die Linie steht eine Reihe weiter wieder. Dann zählst du vom anderen Rand.</translation>
    </message>
    <message>
        <source>Move the sheep in order, until all four are in the next row.</source>
        <translation>Ziehe die Schafe nacheinander, bis alle vier in der nächsten Reihe stehen.</translation>
    </message>
    <message>
        <source>The line stands again.</source>
        <translation>Die Linie steht wieder.</translation>
    </message>
    <message>
        <source>That does not lose, but it breaks the line. Move the sheep in order: 1, 2, 3, 4.</source>
        <translation>Das verliert nicht, aber es zerreißt die Linie. Ziehe die Schafe nacheinander: 1, 2, 3, 4.</translation>
    </message>
    <message>
        <source>Be there before any sheep.</source>
        <translation>Sei vor jedem Schaf da.</translation>
    </message>
    <message>
        <source>The wolf wins when it reaches the row of the rearmost sheep.

Look for a way there, and count for each square: who gets there first, you or a sheep? If it is always you, the path is open. Sheep never go back, so behind them you are safe.</source>
        <translation>Der Wolf gewinnt, wenn er die Reihe des hintersten Schafs erreicht.

Suche einen Weg dorthin und zähle für jedes Feld: Wer ist zuerst da, du oder ein Schaf? Wenn immer du es bist, ist der Weg frei. Schafe gehen nie zurück, hinter ihnen bist du also sicher.</translation>
    </message>
    <message>
        <source>Find the open path, and run through.</source>
        <translation>Finde den freien Weg und lauf durch.</translation>
    </message>
    <message>
        <source>The wolf is through.</source>
        <translation>Der Wolf ist durch.</translation>
    </message>
    <message>
        <source>From there, a sheep could step in your way. Look for the path that none can reach.</source>
        <translation>Von dort könnte dir ein Schaf in den Weg treten. Suche den Weg, den keines erreicht.</translation>
    </message>
    <message>
        <source>Lure them, then slip behind.</source>
        <translation>Vorlocken, dann hinten herum.</translation>
    </message>
    <message>
        <source>A chain is one or more sheep along a diagonal. Head for the gap in front of it.

The first sheep has to close that gap, and leaves a new one behind. Go along the chain: each sheep has to follow, until none is left to close the last gap.</source>
        <translation>Eine Kette sind ein oder mehrere Schafe auf einer Diagonale. Lauf auf die Lücke vor ihr zu.

Das vorderste Schaf muss diese Lücke schließen und lässt hinter sich eine neue. Geh an der Kette entlang: Jedes Schaf muss nachrücken, bis für die letzte Lücke keines mehr übrig ist.</translation>
    </message>
    <message>
        <source>Keep up the pressure.</source>
        <translation>Bleib dran und mach Druck.</translation>
    </message>
    <message>
        <source>Here is a way through, but a sheep can close it in time. Good sheep will not lose.

Head for the gap all the same. The sheep then have to find the right move, and that is when they make mistakes.</source>
        <translation>Hier gibt es einen Durchgang, aber ein Schaf kann ihn rechtzeitig schließen. Gute Schafe verlieren nicht.

Lauf trotzdem auf die Lücke zu. Dann müssen die Schafe den richtigen Zug finden, und dabei machen sie Fehler.</translation>
    </message>
    <message>
        <source>Head for the gap, until the sheep have to close it.</source>
        <translation>Lauf auf die Lücke zu, bis die Schafe sie schließen müssen.</translation>
    </message>
    <message>
        <source>You made the sheep close the gap.</source>
        <translation>Du hast die Schafe gezwungen, die Lücke zu schließen.</translation>
    </message>
    <message>
        <source>That brings you no nearer to a gap, so the sheep can move as they like.</source>
        <translation>So kommst du keiner Lücke näher, und die Schafe können ziehen, wie sie wollen.</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>Wer lernt?</translation>
    </message>
    <message>
        <source>Learn Wolf and Sheep</source>
        <translation>Wolf und Schafe lernen</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Sterne: %1 von %2</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie beginnen</translation>
    </message>
    <message>
        <source>Play on screen</source>
        <translation>Am Bildschirm spielen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Andere Spieler</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>This game is not finished. Give it up?</source>
        <translation>Diese Partie ist nicht zu Ende. Willst du sie aufgeben?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>This game is not being saved.</source>
        <translation>Diese Partie wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The course of the game</source>
        <translation>Der Verlauf der Partie</translation>
    </message>
    <message>
        <source>Who wins with best play after each move. The longer the bar, the nearer the win.</source>
        <translation>Wer nach jedem Zug bei bestem Spiel gewinnt. Je länger der Balken, desto näher der Sieg.</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Try other moves</source>
        <translation>Züge probieren</translation>
    </message>
    <message>
        <source>The coach is going through the game.</source>
        <translation>Der Trainer geht die Partie durch.</translation>
    </message>
    <message>
        <source>At this point the game is too large to solve.</source>
        <translation>An dieser Stelle ist das Spiel zu groß zum Lösen.</translation>
    </message>
    <message>
        <source>Moves that threw away a win or a draw: %1</source>
        <translation>Züge, die Sieg oder Unentschieden verschenkt haben: %1</translation>
    </message>
    <message>
        <source>No move threw away a win or a draw.</source>
        <translation>Kein Zug hat einen Sieg oder ein Unentschieden verschenkt.</translation>
    </message>
    <message>
        <source>The coach found no mistake, but part of this game is too large to solve.</source>
        <translation>Der Trainer fand keinen Fehler, aber ein Teil dieser Partie ist zu groß zum Lösen.</translation>
    </message>
    <message>
        <source>What each move is worth</source>
        <translation>Was jeder Zug wert ist</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 draws.</source>
        <translation>%1 hält das Unentschieden.</translation>
    </message>
    <message>
        <source>%1 wins in %2.</source>
        <translation>%1 gewinnt in %2.</translation>
    </message>
    <message>
        <source>%1 loses in %2.</source>
        <translation>%1 verliert in %2.</translation>
    </message>
    <message>
        <source>On screen you need no board and no camera. The game is saved like any other.</source>
        <translation>Am Bildschirm brauchst du kein Brett und keine Kamera. Die Partie wird wie jede andere gespeichert.</translation>
    </message>
    <message>
        <source>It breaks the line, and a clever wolf gets through. Move the sheep in order: 1, 2, 3, 4.</source>
        <translation>Er zerreißt die Linie, und ein schlauer Wolf kommt durch. Ziehe die Schafe nacheinander: 1, 2, 3, 4.</translation>
    </message>
    <message>
        <source>Look at the green frame. Can you find the move?</source>
        <translation>Schau auf den grünen Rahmen. Findest du den Zug?</translation>
    </message>
    <message>
        <source>Drag a piece to its new place, or click the piece and then the place.</source>
        <translation>Zieh eine Figur mit der Maus an ihren neuen Platz, oder klicke erst die Figur und dann den Platz an.</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>That is not allowed.</source>
        <translation>Das ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The dots show where a piece may go.</source>
        <translation>Die Punkte zeigen, wohin eine Figur darf.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Picture %1 of %2</source>
        <translation>Bild %1 von %2</translation>
    </message>
    <message>
        <source>Print the rules</source>
        <translation>Regeln drucken</translation>
    </message>
    <message>
        <source>Try it.</source>
        <translation>Probier es aus.</translation>
    </message>
    <message>
        <source>Drag the piece along the arrow.</source>
        <translation>Zieh die Figur den Pfeil entlang.</translation>
    </message>
    <message>
        <source>Just so!</source>
        <translation>Genau so!</translation>
    </message>
    <message>
        <source>That is allowed too.</source>
        <translation>Das ist auch erlaubt.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Schweizer System</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>%1–%2 so far</source>
        <translation>bisher %1–%2</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Spielfrei</translation>
    </message>
    <message>
        <source>First game: %1</source>
        <translation>Erste Partie: %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation>%1 (gegangen)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
</context>
</TS>
