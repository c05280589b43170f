<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>&quot;%1&quot; is no pattern. Give the inner corners across and down, 3 or more each, such as 9x6.</source>
        <translation>„%1“ ist kein Muster. Gib die inneren Ecken in Breite und Höhe an, jeweils mindestens 3, etwa 9x6.</translation>
    </message>
    <message>
        <source>It does not show a whole pattern of %1 inner corners.</source>
        <translation>Es zeigt kein ganzes Muster mit %1 inneren Ecken.</translation>
    </message>
    <message>
        <source>It is %1, and the others are %2.</source>
        <translation>Es hat %1, die anderen haben %2.</translation>
    </message>
    <message>
        <source> Skipped &quot;%1&quot;: %2</source>
        <translation> Ausgelassen wurde „%1“: %2</translation>
    </message>
    <message>
        <source>Only %1 of %2 photos can be used, and %3 are needed. Take about ten of the whole pattern, and check that --pattern counts its inner corners.</source>
        <translation>Nur %1 von %2 Fotos sind brauchbar, nötig sind %3. Mach etwa zehn vom ganzen Muster und prüfe, ob --pattern seine inneren Ecken zählt.</translation>
    </message>
    <message>
        <source>These photos do not fix the focal length. Take more, from close by, with the pattern tilted by 20 to 45 degrees in different directions.</source>
        <translation>Diese Fotos legen die Brennweite nicht fest. Mach weitere aus der Nähe und neige das Muster um 20 bis 45 Grad in verschiedene Richtungen.</translation>
    </message>
    <message>
        <source>These photos do not agree on one lens. Take sharp ones of a flat pattern, with one camera and without zooming.</source>
        <translation>Diese Fotos passen nicht zu einem einzigen Objektiv. Mach scharfe Fotos eines ebenen Musters, mit einer Kamera und ohne Zoom.</translation>
    </message>
    <message>
        <source>The lens fits %1 photos to within %2 pixels.</source>
        <translation>Das Objektiv passt auf %2 Pixel genau zu %1 Fotos.</translation>
    </message>
    <message>
        <source>Focal length: %1 across, %2 down. Centre: %3, %4.</source>
        <translation>Brennweite: %1 waagerecht, %2 senkrecht. Mitte: %3, %4.</translation>
    </message>
    <message>
        <source>Distortion: %1.</source>
        <translation>Verzeichnung: %1.</translation>
    </message>
    <message>
        <source>It disagrees with the others; it may be blurred, or the pattern bent.</source>
        <translation>Es passt nicht zu den anderen; vielleicht ist es unscharf oder das Muster gewölbt.</translation>
    </message>
    <message>
        <source>Skipped &quot;%1&quot;: %2</source>
        <translation>Ausgelassen wurde „%1“: %2</translation>
    </message>
    <message>
        <source>The lens is saved in %1.</source>
        <translation>Das Objektiv ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, or watch a recording or a phone&apos;s stream.</source>
        <translation>Es wurde keine Kamera gefunden. Schließ eine an oder nimm eine Aufnahme oder den Stream eines Handys.</translation>
    </message>
    <message>
        <source>%1  %2 (%3), %4 at %5 frames a second</source>
        <translation>%1  %2 (%3), %4 mit %5 Bildern pro Sekunde</translation>
    </message>
    <message>
        <source>List the cameras</source>
        <translation>Die Kameras auflisten</translation>
    </message>
    <message>
        <source>Measure a camera or a set of pieces</source>
        <translation>Eine Kamera oder einen Satz Figuren vermessen</translation>
    </message>
    <message>
        <source>Measure the lens from photos of a checkered pattern</source>
        <translation>Das Objektiv mit Fotos eines Schachbrettmusters vermessen</translation>
    </message>
    <message>
        <source>About ten photos, or a folder of them</source>
        <translation>Etwa zehn Fotos oder ein Ordner damit</translation>
    </message>
    <message>
        <source>The inner corners of a printed pattern, such as 9x6; without it, your empty 8x8 board</source>
        <translation>Die inneren Ecken eines gedruckten Musters, etwa 9x6; ohne Angabe dein leeres 8x8-Brett</translation>
    </message>
    <message>
        <source>Add the lens to a profile</source>
        <translation>Das Objektiv in einem Profil speichern</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is not valid JSON at line %2. Mend it, or save a new one.</source>
        <translation>Das Profil „%1“ ist in Zeile %2 kein gültiges JSON. Korrigiere es oder speichere ein neues.</translation>
    </message>
    <message>
        <source>The settings in &quot;%1&quot; are no UTF-8 text. Save the file as UTF-8.</source>
        <translation>Die Einstellungen in „%1“ sind kein UTF-8-Text. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no UTF-8 text. Save it as UTF-8, or choose another profile.</source>
        <translation>„%1“ ist kein UTF-8-Text. Speichere die Datei als UTF-8, oder wähle ein anderes Profil.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Bellwether profile. Choose another file or name.</source>
        <translation>„%1“ ist kein Profil von Bellwether. Wähle eine andere Datei oder einen anderen Namen.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is from a newer Bellwether. Update the program, or save a new profile.</source>
        <translation>Das Profil „%1“ stammt von einem neueren Bellwether. Aktualisiere das Programm oder speichere ein neues Profil.</translation>
    </message>
    <message>
        <source>In the profile &quot;%1&quot;, &quot;%2&quot; is missing or makes no sense. Mend it, or save a new profile.</source>
        <translation>Im Profil „%1“ fehlt „%2“ oder ergibt keinen Sinn. Korrigiere es oder speichere ein neues Profil.</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;. For the file, write &quot;./%1&quot;.</source>
        <translation>Es gibt kein Profil namens „%1“. Schreib für die Datei „./%1“.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. Make it with &quot;scan --save&quot; or &quot;calibrate lens --save&quot;.</source>
        <translation>Es gibt kein Profil „%1“. Leg es mit „scan --save“ oder „calibrate lens --save“ an.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; cannot be read. Check that it is a file that you may read.</source>
        <translation>Das Profil „%1“ lässt sich nicht lesen. Prüfe, ob es eine Datei ist, die du lesen darfst.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is for pictures of %2, and %3 has another shape, so it cannot be scaled. Set or turn the camera as it was, or use a new profile.</source>
        <translation>Das Profil „%1“ gilt für Bilder mit %2, und %3 hat ein anderes Seitenverhältnis, daher lässt es sich nicht umrechnen. Stell oder dreh die Kamera wie vorher oder nimm ein neues Profil.</translation>
    </message>
    <message>
        <source>The profile cannot be written to &quot;%1&quot; (%2). Choose another place.</source>
        <translation>Das Profil lässt sich nicht nach „%1“ schreiben (%2). Wähle einen anderen Ort.</translation>
    </message>
    <message>
        <source>The pieces are discs: white&apos;s are %1 mm across, and black&apos;s %2 mm.</source>
        <translation>Die Figuren sind Scheiben: die von Weiß messen %1 mm, die von Schwarz %2 mm.</translation>
    </message>
    <message>
        <source>The pieces are meeples, which need no teaching.</source>
        <translation>Die Figuren sind Holzfiguren. Sie müssen nicht angelernt werden.</translation>
    </message>
    <message>
        <source>This camera can tell standing from sleeping. The set is saved in %1.</source>
        <translation>Diese Kamera kann stehend und schlafend unterscheiden. Die Figuren sind in %1 gespeichert.</translation>
    </message>
    <message>
        <source>The printed mat has four spaces. Draw a bridge of another length yourself, and mark it with --corners.</source>
        <translation>Die gedruckte Matte hat vier Felder. Zeichne eine Brücke anderer Länge selbst und markiere sie mit --corners.</translation>
    </message>
    <message>
        <source>The mat and the tokens are in %1. Print it at 100 % (actual size), in colour or grey.</source>
        <translation>Matte und Spielmarken stehen in %1. Drucke die Datei mit 100 % (tatsächliche Größe), farbig oder grau.</translation>
    </message>
    <message>
        <source>Learn a set of coins for the bridge from two photos, or check a set of meeples</source>
        <translation>Münzen für die Brücke aus zwei Fotos lernen oder Holzfiguren prüfen</translation>
    </message>
    <message>
        <source>All ten standing (heads), each side on its own bank</source>
        <translation>Alle zehn stehend (Kopf), jede Seite auf ihrem eigenen Ufer</translation>
    </message>
    <message>
        <source>The same with all ten sleeping (tails)</source>
        <translation>Dasselbe mit allen zehn schlafend (Zahl)</translation>
    </message>
    <message>
        <source>Add the set to a profile</source>
        <translation>Die Figuren in einem Profil speichern</translation>
    </message>
    <message>
        <source>The outer corners of a bridge without markers, clockwise, in pixels</source>
        <translation>Die äußeren Ecken einer Brücke ohne Marker, im Uhrzeigersinn, in Pixeln</translation>
    </message>
    <message>
        <source>Write the bridge game&apos;s mat and tokens as a PDF</source>
        <translation>Matte und Spielmarken des Brückenspiels als PDF schreiben</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Die PDF-Datei, die geschrieben wird</translation>
    </message>
    <message>
        <source>The paper; without it, that of your country</source>
        <translation>Das Papier; ohne Angabe das deines Landes</translation>
    </message>
    <message>
        <source>The demo plays on the printed mat, which has four spaces. Leave out the house rule &quot;spaces&quot;.</source>
        <translation>Die Vorführung spielt auf der gedruckten Matte, und die hat vier Felder. Lass die Hausregel „spaces“ weg.</translation>
    </message>
    <message>
        <source>the photo of the standing sheep</source>
        <translation>dem Foto der stehenden Schafe</translation>
    </message>
    <message>
        <source>the photo of the sleeping sheep</source>
        <translation>dem Foto der schlafenden Schafe</translation>
    </message>
    <message>
        <source>No mat was found in %1. Show the printed mat with at least two of its four markers, or mark a home-made bridge by its corners.</source>
        <translation>Auf %1 wurde keine Matte gefunden. Zeig die gedruckte Matte mit mindestens zwei ihrer vier Marker oder markiere die Ecken einer selbst gemachten Brücke.</translation>
    </message>
    <message>
        <source>There is too much blur in %1. Hold the camera still, let it focus, and take it again.</source>
        <translation>Auf %1 ist alles zu unscharf. Halte die Kamera ruhig, lass sie scharf stellen und mach es noch einmal.</translation>
    </message>
    <message>
        <source>In %1, the number of pieces found is %2 on white&apos;s bank and %3 on black&apos;s. Put five of one kind on each bank, a little apart.</source>
        <translation>Auf %1 wurden auf dem weißen Ufer %2 und auf dem schwarzen %3 Figuren gefunden. Leg auf jedes Ufer fünf gleiche, mit etwas Abstand.</translation>
    </message>
    <message>
        <source>The photos are swapped: the sheep sleep in the first and stand in the second. Give them the other way round.</source>
        <translation>Die Fotos sind vertauscht: Auf dem ersten schlafen die Schafe, auf dem zweiten stehen sie. Gib sie andersherum an.</translation>
    </message>
    <message>
        <source>The sides are swapped. In both photos, put white&apos;s five on the bank beside space 1, and black&apos;s on the other.</source>
        <translation>Die Seiten sind vertauscht. Leg auf beiden Fotos die fünf von Weiß auf das Ufer neben Feld 1 und die von Schwarz auf das andere.</translation>
    </message>
    <message>
        <source>The pieces look alike in both photos. Take one with all ten standing (heads) and one with all ten sleeping (tails).</source>
        <translation>Die Figuren sehen auf beiden Fotos gleich aus. Mach eines, auf dem alle zehn stehen (Kopf), und eines, auf dem alle zehn schlafen (Zahl).</translation>
    </message>
    <message>
        <source>This camera cannot tell standing from sleeping on these pieces, which are %1 pixels across. Move it closer, put a sticker on each head, or use the printed tokens.</source>
        <translation>Diese Kamera kann bei diesen Figuren, die %1 Pixel breit sind, stehend und schlafend nicht unterscheiden. Geh näher heran, kleb auf jede Kopfseite einen Punkt oder nimm die gedruckten Spielmarken.</translation>
    </message>
    <message>
        <source>White&apos;s and black&apos;s pieces look the same. Use coins of two sizes, or the printed tokens.</source>
        <translation>Die Figuren von Weiß und Schwarz sehen gleich aus. Nimm Münzen in zwei Größen oder die gedruckten Spielmarken.</translation>
    </message>
    <message>
        <source>Not all meeples are seen to stand in the first photo and to lie in the second. Check all ten; if they do, move the camera closer or use the printed tokens.</source>
        <translation>Nicht alle Figuren sind auf dem ersten Foto stehend und auf dem zweiten liegend zu erkennen. Prüfe alle zehn; wenn sie stimmen, geh mit der Kamera näher heran oder nimm die gedruckten Spielmarken.</translation>
    </message>
    <message>
        <source>This line is 100 mm long. If not, print again at 100 % (actual size).</source>
        <translation>Diese Linie ist 100 mm lang. Falls nicht, drucke noch einmal mit 100 % (tatsächliche Größe).</translation>
    </message>
    <message>
        <source>White starts here</source>
        <translation>Hier beginnt Weiß</translation>
    </message>
    <message>
        <source>Black starts here</source>
        <translation>Hier beginnt Schwarz</translation>
    </message>
    <message>
        <source>Black Sheep and White Sheep</source>
        <translation>Schwarzes Schaf und weißes Schaf</translation>
    </message>
    <message>
        <source>A game by Jason Lin</source>
        <translation>Ein Spiel von Jason Lin</translation>
    </message>
    <message>
        <source>Each side tosses its five sheep onto its own bank. A sheep lands standing or sleeping, and stays that way.</source>
        <translation>Jede Seite wirft ihre fünf Schafe auf ihr eigenes Ufer. Ein Schaf landet stehend oder schlafend und bleibt so.</translation>
    </message>
    <message>
        <source>Take turns to move one sheep toward the far bank. It may:</source>
        <translation>Zieht abwechselnd ein Schaf zum anderen Ufer hin. Es darf:</translation>
    </message>
    <message>
        <source>• step to the next space, if that is empty;</source>
        <translation>• auf das nächste Feld gehen, wenn es leer ist;</translation>
    </message>
    <message>
        <source>• jump spaces that hold a sheep of its own status, of either colour;</source>
        <translation>• Felder überspringen, auf denen ein Schaf gleicher Haltung ist, egal welcher Farbe;</translation>
    </message>
    <message>
        <source>• stack on a space that holds a sheep of the other status.</source>
        <translation>• auf ein Feld stapeln, auf dem ein Schaf der anderen Haltung ist.</translation>
    </message>
    <message>
        <source>You may move any sheep of yours in a stack. Its status decides the move, and the whole stack goes along. On a bank, lay the sheep out singly.</source>
        <translation>Ihr dürft jedes eigene Schaf in einem Stapel ziehen. Seine Haltung bestimmt den Zug, und der ganze Stapel kommt mit. Am Ufer legt ihr die Schafe einzeln hin.</translation>
    </message>
    <message>
        <source>The first side with all five across wins. The same position for the third time is a draw.</source>
        <translation>Wer zuerst alle fünf drüben hat, gewinnt. Entsteht dieselbe Stellung zum dritten Mal, ist es unentschieden.</translation>
    </message>
    <message>
        <source>After a foul, put the pieces back. The other side moves next.</source>
        <translation>Nach einer Regelverletzung kommen die Figuren zurück. Dann ist die andere Seite am Zug.</translation>
    </message>
    <message>
        <source>The rules in brief</source>
        <translation>Die Regeln in Kürze</translation>
    </message>
    <message>
        <source>Sheep tokens</source>
        <translation>Schaf-Spielmarken</translation>
    </message>
    <message>
        <source>Cut along the outline, fold on the dashed lines, and glue each token round a coin. For a thick draughts disc, cut the strip through and glue one face on each side. The referee knows these tokens with no set-up.</source>
        <translation>Am Umriss ausschneiden, an den gestrichelten Linien falten und jede Marke um eine Münze kleben. Für einen dicken Damestein den Steg durchschneiden und auf jede Seite ein Bild kleben. Diese Marken werden ohne Einrichtung erkannt.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; cannot be deleted (%2). Check that you may change its folder.</source>
        <translation>Das Profil „%1“ lässt sich nicht löschen (%2). Prüfe, ob du seinen Ordner ändern darfst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than %2 MB, which no profile is. Choose another file or name.</source>
        <translation>„%1“ ist größer als %2 MB und damit kein Profil. Wähle eine andere Datei oder einen anderen Namen.</translation>
    </message>
    <message>
        <source>In the profile &quot;%1&quot;, brackets are nested more than %2 deep. Save a new one.</source>
        <translation>Im Profil „%1“ sind Klammern mehr als %2 Ebenen tief verschachtelt. Speichere ein neues.</translation>
    </message>
</context>
</TS>
