<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>w is a light disc, b a dark one, and ? a square that cannot be read.</source>
        <translation>w ist ein heller Stein, b ein dunkler und ? ein Feld, das nicht zu erkennen ist.</translation>
    </message>
    <message>
        <source>An 8x8 board with the corners %1:</source>
        <translation>Ein 8x8-Brett mit den Ecken %1:</translation>
    </message>
    <message>
        <source>Photo %1:</source>
        <translation>Foto %1:</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Bei %1:</translation>
    </message>
    <message>
        <source>The board was never in plain view and at rest.</source>
        <translation>Das Brett war nie frei und in Ruhe zu sehen.</translation>
    </message>
    <message>
        <source>The corners and the looks of the discs are saved in %1.</source>
        <translation>Die Ecken und das Aussehen der Steine sind in %1 gespeichert.</translation>
    </message>
    <message>
        <source>The corners are saved in %1. To add the looks of the discs, scan a board with both sets on it.</source>
        <translation>Die Ecken sind in %1 gespeichert. Für das Aussehen der Steine nimm ein Foto mit beiden Farben auf dem Brett.</translation>
    </message>
    <message>
        <source>Find a checkerboard and its discs in one photo</source>
        <translation>Ein Damebrett und seine Steine auf einem Foto finden</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>Das Foto</translation>
    </message>
    <message>
        <source>Add the corners and the looks of the discs to a profile</source>
        <translation>Die Ecken und das Aussehen der Steine in ein Profil aufnehmen</translation>
    </message>
    <message>
        <source>Print each resting position of the discs, with no rules</source>
        <translation>Jede ruhende Stellung der Steine ausgeben, ohne Regeln</translation>
    </message>
    <message>
        <source>The window cannot be opened. Check that the display works, or use a command such as &quot;bellwether demo --headless&quot;.</source>
        <translation>Das Fenster lässt sich nicht öffnen. Prüfe die Anzeige, oder nutze einen Befehl wie „bellwether demo --headless“.</translation>
    </message>
    <message>
        <source>The results cannot be written. Check where the output goes, and the room there.</source>
        <translation>Die Ergebnisse lassen sich nicht schreiben. Prüfe, wohin die Ausgabe geht und ob dort Platz ist.</translation>
    </message>
    <message>
        <source>For every command</source>
        <translation>Für jeden Befehl</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>Ein JSON-Objekt je Zeile ausgeben</translation>
    </message>
    <message>
        <source>The game log, instead of the one in your data folder</source>
        <translation>Das Spielprotokoll, statt dem in deinem Datenordner</translation>
    </message>
    <message>
        <source>The language: en or de</source>
        <translation>Die Sprache: en oder de</translation>
    </message>
    <message>
        <source>Make no sound</source>
        <translation>Keinen Ton ausgeben</translation>
    </message>
    <message>
        <source>The game: %1</source>
        <translation>Das Spiel: %1</translation>
    </message>
    <message>
        <source>A house rule; may be repeated</source>
        <translation>Eine Hausregel; mehrfach möglich</translation>
    </message>
    <message>
        <source>Remind of a missing piece after this long (%1)</source>
        <translation>Nach dieser Zeit an eine fehlende Figur erinnern (%1)</translation>
    </message>
    <message>
        <source>Ask about a missing piece after this long (%1)</source>
        <translation>Nach dieser Zeit nach einer fehlenden Figur fragen (%1)</translation>
    </message>
    <message>
        <source>Play a recording at its own pace</source>
        <translation>Eine Aufnahme in ihrem eigenen Tempo abspielen</translation>
    </message>
    <message>
        <source>The corners of the playing area in pixels, clockwise</source>
        <translation>Die Ecken der Spielfläche in Pixeln, im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>A profile&apos;s name, or its file if it holds a slash</source>
        <translation>Der Name eines Profils, oder seine Datei, wenn er einen Schrägstrich enthält</translation>
    </message>
    <message>
        <source>Write every stage&apos;s picture and time to a folder</source>
        <translation>Bild und Zeit jeder Stufe in einen Ordner schreiben</translation>
    </message>
    <message>
        <source>A camera referee for board games. With no command, it opens the window.</source>
        <translation>Ein Kamera-Schiedsrichter für Brettspiele. Ohne Befehl öffnet er das Fenster.</translation>
    </message>
    <message>
        <source>No game began: the pieces never stood in a start position.</source>
        <translation>Keine Partie hat begonnen: Die Figuren standen nie in einer Grundstellung.</translation>
    </message>
    <message>
        <source>The game is unfinished. %1</source>
        <translation>Die Partie ist nicht beendet. %1</translation>
    </message>
    <message>
        <source>the demo</source>
        <translation>die Vorführung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Name a text file with one position a line, or use &quot;watch&quot; for photos.</source>
        <translation>„%1“ ist ein Ordner. Nenne eine Textdatei mit einer Stellung je Zeile, oder nutze „watch“ für Fotos.</translation>
    </message>
    <message>
        <source>Referee a game on a simulated table</source>
        <translation>Eine Partie an einem simulierten Tisch leiten</translation>
    </message>
    <message>
        <source>Print the game instead of opening the window</source>
        <translation>Die Partie ausgeben, statt das Fenster zu öffnen</translation>
    </message>
    <message>
        <source>Referee a camera, stream or recording, and log the games</source>
        <translation>Partien vor einer Kamera, in einem Stream oder einer Aufnahme leiten und protokollieren</translation>
    </message>
    <message>
        <source>Referee typed positions, one a line, and log the games</source>
        <translation>Getippte Stellungen beurteilen, eine je Zeile, und die Partien protokollieren</translation>
    </message>
    <message>
        <source>A text file, or - for standard input</source>
        <translation>Eine Textdatei, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Diagram of the board</source>
        <translation>Diagramm des Bretts</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>standing white sheep</source>
        <translation>stehendes weißes Schaf</translation>
    </message>
    <message>
        <source>sleeping white sheep</source>
        <translation>schlafendes weißes Schaf</translation>
    </message>
    <message>
        <source>standing black sheep</source>
        <translation>stehendes schwarzes Schaf</translation>
    </message>
    <message>
        <source>sleeping black sheep</source>
        <translation>schlafendes schwarzes Schaf</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Sheep</source>
        <comment>one</comment>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>There is no display for the window. Use a command such as &quot;bellwether demo&quot;; &quot;bellwether --help&quot; lists them.</source>
        <translation>Es gibt keine Anzeige für das Fenster. Nutze einen Befehl wie „bellwether demo“; „bellwether --help“ nennt alle.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Waiting for the picture…</source>
        <translation>Warte auf das Bild …</translation>
    </message>
    <message>
        <source>Looking for cameras…</source>
        <translation>Suche Kameras …</translation>
    </message>
    <message>
        <source>There is no file or folder &quot;%1&quot;. Check the name.</source>
        <translation>Es gibt keine Datei und keinen Ordner „%1“. Prüfe den Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. Check its permissions.</source>
        <translation>„%1“ lässt sich nicht lesen. Prüfe die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>The photo &quot;%1&quot; is damaged or incomplete. Copy it again, or take a new one.</source>
        <translation>Das Foto „%1“ ist beschädigt oder unvollständig. Kopiere es noch einmal, oder mach ein neues.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; has more than %1 megapixels. Scale it down.</source>
        <translation>„%2“ hat mehr als %1 Megapixel. Verkleinere es.</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; holds no photos. Choose one with JPEG or PNG files in it.</source>
        <translation>Der Ordner „%1“ enthält keine Fotos. Wähle einen mit JPEG- oder PNG-Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a video, or is too damaged to play. Use a complete MP4, MOV, MKV, WebM or AVI file.</source>
        <translation>„%1“ ist kein Video oder zu stark beschädigt. Nimm eine vollständige MP4-, MOV-, MKV-, WebM- oder AVI-Datei.</translation>
    </message>
    <message>
        <source>The recording &quot;%1&quot; breaks off before its end; all that was seen until then is kept. Copy the file again to get the rest.</source>
        <translation>Die Aufnahme „%1“ bricht vor ihrem Ende ab; alles bis dahin bleibt erhalten. Kopiere die Datei noch einmal, um den Rest zu bekommen.</translation>
    </message>
    <message>
        <source>%1 is not a camera stream. Give an address that begins with http://, https:// or rtsp://.</source>
        <translation>%1 ist kein Kamerastream. Gib eine Adresse an, die mit http://, https:// oder rtsp:// beginnt.</translation>
    </message>
    <message>
        <source>No video comes from %1. Check the address and password, and that the camera is on and in this network.</source>
        <translation>Von %1 kommt kein Video. Prüfe Adresse und Passwort, und ob die Kamera eingeschaltet und in diesem Netz ist.</translation>
    </message>
    <message>
        <source>There is no file or camera &quot;%1&quot;, and no camera is connected. Check the name, or plug a camera in.</source>
        <translation>Es gibt keine Datei oder Kamera „%1“, und keine Kamera ist angeschlossen. Prüfe den Namen, oder schließe eine Kamera an.</translation>
    </message>
    <message>
        <source>There is no file or camera &quot;%1&quot;. Check the name; &quot;bellwether cameras&quot; lists the cameras.</source>
        <translation>Es gibt keine Datei oder Kamera „%1“. Prüfe den Namen; „bellwether cameras“ nennt die Kameras.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; fits several cameras. Give the number that &quot;bellwether cameras&quot; shows.</source>
        <translation>„%1“ passt auf mehrere Kameras. Gib die Nummer an, die „bellwether cameras“ zeigt.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; gives no picture. Close other programs that use it, and check that you may use cameras.</source>
        <translation>Die Kamera „%1“ liefert kein Bild. Schließe andere Programme, die sie nutzen, und prüfe, ob du Kameras nutzen darfst.</translation>
    </message>
    <message>
        <source>A camera does not answer. Unplug it, or try another one.</source>
        <translation>Eine Kamera antwortet nicht. Zieh ihren Stecker, oder versuch es mit einer anderen.</translation>
    </message>
    <message>
        <source>The memory has run out. Close other programs, or use smaller pictures.</source>
        <translation>Der Arbeitsspeicher ist voll. Schließe andere Programme, oder nimm kleinere Bilder.</translation>
    </message>
    <message>
        <source>Something went wrong inside Bellwether (%1). Please report it, with the input.</source>
        <translation>In Bellwether ist etwas schiefgegangen (%1). Bitte melde das, zusammen mit der Eingabe.</translation>
    </message>
    <message>
        <source>The corners &quot;%1&quot; are not eight numbers. Give them in pixels, as x,y,x,y,x,y,x,y.</source>
        <translation>Die Ecken „%1“ sind nicht acht Zahlen. Gib sie in Pixeln an, als x,y,x,y,x,y,x,y.</translation>
    </message>
    <message>
        <source>The corners do not go clockwise round the board. Give them in the order top left, top right, bottom right, bottom left.</source>
        <translation>Die Ecken laufen nicht im Uhrzeigersinn um das Brett. Gib sie in der Reihenfolge oben links, oben rechts, unten rechts, unten links an.</translation>
    </message>
    <message>
        <source>The corners mark no board in a picture of %1. Give them in pixels of the upright picture at its full size.</source>
        <translation>Die Ecken umfassen in einem Bild von %1 kein Brett. Gib sie in Pixeln des aufrechten Bildes in voller Größe an.</translation>
    </message>
    <message>
        <source>Debug pictures cannot be written to &quot;%1&quot;. Choose a folder that you may write to, on a disk with room.</source>
        <translation>Nach „%1“ lassen sich keine Prüfbilder schreiben. Wähle einen Ordner, in den du schreiben darfst, auf einem Laufwerk mit Platz.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Argumente:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>[OPTIONS]</source>
        <translation>[OPTIONEN]</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>NÖTIG</translation>
    </message>
    <message>
        <source>This was not expected: %1.</source>
        <translation>Das war nicht erwartet: %1.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 has too few values, or too many.</source>
        <translation>%1 hat zu wenige oder zu viele Werte.</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 muss eines davon sein: %2.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>A value is not understood (%1).</source>
        <translation>Ein Wert ist unverständlich (%1).</translation>
    </message>
    <message>
        <source>Say every move aloud, not only fouls and results</source>
        <translation>Jeden Zug ansagen, nicht nur Regelverletzungen und Ergebnisse</translation>
    </message>
    <message>
        <source>A player&apos;s name, such as wolf=Ann, or sheep2=Max for one sheep; may be repeated</source>
        <translation>Wer spielt, etwa wolf=Anna, oder sheep2=Max für ein Schaf; mehrfach möglich</translation>
    </message>
    <message>
        <source>Go on with the latest unfinished game</source>
        <translation>Die letzte nicht beendete Partie fortsetzen</translation>
    </message>
    <message>
        <source>Store no pictures with the rulings</source>
        <translation>Keine Bilder zu den Entscheidungen speichern</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>%1 See &quot;bellwether --help&quot;.</source>
        <translation>%1 Siehe „bellwether --help“.</translation>
    </message>
    <message>
        <source>Type &quot;yes&quot; or &quot;no&quot; to answer, or &quot;help&quot; for all commands.</source>
        <translation>Antworte mit „ja“ oder „nein“; „hilfe“ zeigt alle Befehle.</translation>
    </message>
    <message>
        <source>A game is under way</source>
        <translation>Eine Partie läuft</translation>
    </message>
    <message>
        <source>Live picture</source>
        <translation>Kamerabild</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Vorführung</translation>
    </message>
    <message>
        <source>This game is not being logged. %1</source>
        <translation>Diese Partie wird nicht protokolliert. %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>This is your referee. Have a good game!</source>
        <translation>Hier spricht euer Schiedsrichter. Viel Spaß beim Spielen!</translation>
    </message>
    <message>
        <source>Close this note</source>
        <translation>Diesen Hinweis schließen</translation>
    </message>
    <message>
        <source>Move the pieces along the arrows.</source>
        <translation>Setzt die Figuren entlang der Pfeile.</translation>
    </message>
    <message>
        <source>Set up the pieces again for a new game.</source>
        <translation>Stellt die Figuren für eine neue Partie wieder auf.</translation>
    </message>
    <message>
        <source>The camera gives no picture.</source>
        <translation>Die Kamera liefert kein Bild.</translation>
    </message>
    <message>
        <source>Wait with your move. The game is kept, and goes on when the picture is back.</source>
        <translation>Wartet mit dem Zug. Die Partie bleibt erhalten und geht weiter, sobald das Bild wieder da ist.</translation>
    </message>
    <message>
        <source>Play begins by itself when the picture is there.</source>
        <translation>Es geht von selbst los, sobald das Bild da ist.</translation>
    </message>
    <message>
        <source>The referee cannot see the table.</source>
        <translation>Der Schiedsrichter sieht den Tisch nicht.</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <translation>Die Aufnahme ist zu Ende.</translation>
    </message>
    <message>
        <source>The game is unfinished.</source>
        <translation>Die Partie ist nicht beendet.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>Nothing is ruled on until you go on.</source>
        <translation>Bis ihr weiterspielt, wird nichts gewertet.</translation>
    </message>
    <message>
        <source>Set up the pieces.</source>
        <translation>Stellt die Figuren auf.</translation>
    </message>
    <message>
        <source>Enter a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Click the piece, and then where it went.</source>
        <translation>Klicke auf die Figur und dann auf ihr Ziel.</translation>
    </message>
    <message>
        <source>Set the position</source>
        <translation>Stellung festlegen</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Von hier aus weiter</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>Die Stellung als Text</translation>
    </message>
    <message>
        <source>Who moves next</source>
        <translation>Wer als Nächstes zieht</translation>
    </message>
    <message>
        <source>Click a piece, and then where it belongs.</source>
        <translation>Klicke auf eine Figur und dann dorthin, wo sie hingehört.</translation>
    </message>
    <message>
        <source>Click it twice to turn it over.</source>
        <translation>Zweimal klicken dreht sie um.</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>How does it count?</source>
        <translation>Wie soll sie zählen?</translation>
    </message>
    <message>
        <source>Nobody wins: the game is abandoned.</source>
        <translation>Niemand gewinnt: Die Partie wird abgebrochen.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Y; J</source>
        <comment>the keys for yes</comment>
        <translation>J; Y</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Cancel the last ruling</source>
        <translation>Letzte Entscheidung aufheben</translation>
    </message>
    <message>
        <source>Enter a move…</source>
        <translation>Zug eingeben …</translation>
    </message>
    <message>
        <source>Set the position…</source>
        <translation>Stellung festlegen …</translation>
    </message>
    <message>
        <source>End the game…</source>
        <translation>Partie beenden …</translation>
    </message>
    <message>
        <source>Turn the diagram</source>
        <translation>Diagramm drehen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <translation>Vollbild verlassen (Esc)</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation>Kamera wählen</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Berichtigen</translation>
    </message>
    <message>
        <source>The moves will be listed here.</source>
        <translation>Hier werden die Züge stehen.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>colours</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Play tones and speak the rulings</source>
        <translation>Töne spielen und Entscheidungen ansagen</translation>
    </message>
    <message>
        <source>Speak every move too</source>
        <translation>Auch jeden Zug ansagen</translation>
    </message>
    <message>
        <source>Try the sound</source>
        <translation>Ton ausprobieren</translation>
    </message>
    <message>
        <source>Y / N</source>
        <comment>the keys for yes and no</comment>
        <translation>J / N</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Eine Frage beantworten</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Anhalten oder weiterspielen</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Strg+Z</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Einen Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Strg+N</translation>
    </message>
    <message>
        <source>Ctrl+1, 2, …</source>
        <translation>Strg+1, 2, …</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu einer Seite wechseln</translation>
    </message>
    <message>
        <source>Language and colours</source>
        <translation>Sprache und Farben</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Keys at the table</source>
        <translation>Tasten am Tisch</translation>
    </message>
    <message>
        <source>Which camera sees the table?</source>
        <translation>Welche Kamera sieht den Tisch?</translation>
    </message>
    <message>
        <source>The pictures stay on this computer.</source>
        <translation>Die Bilder bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>Eine Aufnahme</translation>
    </message>
    <message>
        <source>Have a filmed game refereed.</source>
        <translation>Lass eine gefilmte Partie beurteilen.</translation>
    </message>
    <message>
        <source>Watch the demo</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>The demo</source>
        <translation>Die Vorführung</translation>
    </message>
    <message>
        <source>See a game with fouls on a simulated table.</source>
        <translation>Eine Partie mit Regelverletzungen an einem simulierten Tisch.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The stream&apos;s address</source>
        <translation>Die Adresse des Streams</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>A phone</source>
        <translation>Ein Handy</translation>
    </message>
    <message>
        <source>Video…</source>
        <translation>Video …</translation>
    </message>
    <message>
        <source>Photos…</source>
        <translation>Fotos …</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>Ordner mit Fotos wählen</translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation>Video wählen</translation>
    </message>
    <message>
        <source>Type the address that the app on the phone shows.</source>
        <translation>Gib die Adresse ein, die die App auf dem Handy anzeigt.</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>„%1“ nehmen</translation>
    </message>
    <message>
        <source>No camera was found.</source>
        <translation>Keine Kamera gefunden.</translation>
    </message>
    <message>
        <source>Plug one in, and it appears here. Or choose something below.</source>
        <translation>Schließe eine an, dann erscheint sie hier. Oder wähle unten etwas aus.</translation>
    </message>
    <message>
        <source>No camera can be used.</source>
        <translation>Keine Kamera lässt sich nutzen.</translation>
    </message>
    <message>
        <source>Point the camera at the board</source>
        <translation>Richte die Kamera auf das Brett</translation>
    </message>
    <message>
        <source>It should see the whole board, from as high up as you can put it.</source>
        <translation>Sie soll das ganze Brett sehen, von so weit oben wie möglich.</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>Laptop</translation>
    </message>
    <message>
        <source>Put it on a box, and tilt the lid down toward the board.</source>
        <translation>Stell ihn auf eine Kiste und neige den Deckel zum Brett.</translation>
    </message>
    <message>
        <source>Webcam</source>
        <translation>Webcam</translation>
    </message>
    <message>
        <source>Clip it to a lamp or a shelf above the board.</source>
        <translation>Klemm sie an eine Lampe oder ein Regal über dem Brett.</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Lay it on a pile of books, with the lens over the edge.</source>
        <translation>Leg es auf einen Bücherstapel, die Linse über der Kante.</translation>
    </message>
    <message>
        <source>Another camera</source>
        <translation>Andere Kamera</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>begin the game</comment>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Only if you need it:</source>
        <translation>Nur wenn nötig:</translation>
    </message>
    <message>
        <source>Mark the corners</source>
        <translation>Ecken markieren</translation>
    </message>
    <message>
        <source>Correct the lens</source>
        <translation>Objektiv entzerren</translation>
    </message>
    <message>
        <source>Teach the pieces</source>
        <translation>Figuren anlernen</translation>
    </message>
    <message>
        <source>Print the mat</source>
        <translation>Matte drucken</translation>
    </message>
    <message>
        <source>Forget calibration</source>
        <translation>Kalibrierung löschen</translation>
    </message>
    <message>
        <source>The board is in view.</source>
        <translation>Das Brett ist zu sehen.</translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation>Es gibt noch kein Bild.</translation>
    </message>
    <message>
        <source>The light and the angle are good.</source>
        <translation>Licht und Blickwinkel sind gut.</translation>
    </message>
    <message>
        <source>The pieces are set up.</source>
        <translation>Die Figuren sind aufgestellt.</translation>
    </message>
    <message>
        <source>Forget the corners, the lens and the pieces that were saved for this camera and game?</source>
        <translation>Ecken, Objektiv und Figuren löschen, die für diese Kamera und dieses Spiel gespeichert sind?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>bridge-mat.pdf</source>
        <translation>bruecke-matte.pdf</translation>
    </message>
    <message>
        <source>The camera mirrors</source>
        <translation>Die Kamera spiegelt</translation>
    </message>
    <message>
        <source>The corners of the board</source>
        <translation>Die Ecken des Bretts</translation>
    </message>
    <message>
        <source>Click them anew</source>
        <translation>Neu anklicken</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Click corner %1 of 4, going round the board.</source>
        <translation>Klicke auf Ecke %1 von 4, reihum um das Brett.</translation>
    </message>
    <message>
        <source>Drag the corners until the lines fit. Or press 1 to 4, and use the arrow keys.</source>
        <translation>Zieh an den Ecken, bis die Linien passen. Oder drücke 1 bis 4 und nimm die Pfeiltasten.</translation>
    </message>
    <message>
        <source>The lines cross. Drag the corners so that they go round the board.</source>
        <translation>Die Linien kreuzen sich. Zieh die Ecken so, dass sie reihum um das Brett liegen.</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>Was spielen wir?</translation>
    </message>
    <message>
        <source>Bellwether watches your table through a camera, and tells you when a rule is broken.</source>
        <translation>Bellwether schaut durch eine Kamera auf euren Tisch und sagt, wenn eine Regel verletzt wird.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show the whole empty board.</source>
        <translation>Zeig das ganze leere Brett.</translation>
    </message>
    <message>
        <source>Good. Now tilt the board another way, or move it to another part of the picture.</source>
        <translation>Gut. Neige das Brett jetzt anders, oder halte es an eine andere Stelle im Bild.</translation>
    </message>
    <message>
        <source>Hold it still.</source>
        <translation>Halte es still.</translation>
    </message>
    <message>
        <source>The lens is measured. Save it, and put the board back.</source>
        <translation>Das Objektiv ist vermessen. Speichere, und leg das Brett zurück.</translation>
    </message>
    <message>
        <source>A few more, please. Tilt the board further, and keep it flat.</source>
        <translation>Bitte noch ein paar. Neige das Brett stärker, ohne es zu biegen.</translation>
    </message>
    <message>
        <source>This helps if straight edges look bent. Hold an empty checkerboard in front of the camera, at eight different tilts.</source>
        <translation>Das hilft, wenn gerade Kanten krumm aussehen. Halte ein leeres Damebrett vor die Kamera, achtmal verschieden geneigt.</translation>
    </message>
    <message>
        <source>Views of the board so far</source>
        <translation>Bisherige Ansichten des Bretts</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>Two pictures teach Bellwether your coins. Meeples and the printed tokens need none.</source>
        <translation>Mit zwei Bildern lernt Bellwether eure Münzen. Spielfiguren und die gedruckten Plättchen brauchen das nicht.</translation>
    </message>
    <message>
        <source>Keep the sheep apart from each other, and take your hands away.</source>
        <translation>Lass Abstand zwischen den Schafen, und nimm die Hände weg.</translation>
    </message>
    <message>
        <source>Take the picture</source>
        <translation>Bild aufnehmen</translation>
    </message>
    <message>
        <source>Picture 1 of 2: put each side&apos;s five sheep on its own bank, all standing (heads up).</source>
        <translation>Bild 1 von 2: Stell die fünf Schafe jeder Seite auf ihr Ufer, alle stehend (Kopf oben).</translation>
    </message>
    <message>
        <source>Picture 2 of 2: now turn all ten sheep to sleeping (tails up).</source>
        <translation>Bild 2 von 2: Dreh jetzt alle zehn Schafe auf schlafend (Zahl oben).</translation>
    </message>
    <message>
        <source>Learning the pieces…</source>
        <translation>Lerne die Figuren …</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>No more pictures come from %1. Check its cable or connection.</source>
        <translation>Von %1 kommen keine Bilder mehr. Prüfe das Kabel oder die Verbindung.</translation>
    </message>
    <message>
        <source>The picture from %1 is frozen. Unplug the camera and plug it in again, or restart its app.</source>
        <translation>Das Bild von %1 ist eingefroren. Steck die Kamera aus und wieder ein, oder starte ihre App neu.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; is not connected. Plug it in.</source>
        <translation>Die Kamera „%1“ ist nicht angeschlossen. Steck sie ein.</translation>
    </message>
    <message>
        <source>Another program is using the camera &quot;%1&quot;. Close that program, such as a video call.</source>
        <translation>Ein anderes Programm nutzt die Kamera „%1“. Schließe es, etwa einen Videoanruf.</translation>
    </message>
    <message>
        <source>You are not allowed to use the camera. Have your user added to the group &quot;video&quot;, and log in again.</source>
        <translation>Du darfst die Kamera nicht nutzen. Lass dein Konto in die Gruppe „video“ aufnehmen, und melde dich neu an.</translation>
    </message>
    <message>
        <source>There is no sound device, so rulings are shown but not spoken. Connect a loudspeaker to hear them.</source>
        <translation>Es gibt kein Tongerät; Entscheidungen werden gezeigt, aber nicht angesagt. Schließe einen Lautsprecher an, um sie zu hören.</translation>
    </message>
    <message>
        <source>There is no voice, so you hear tones alone. Install espeak-ng to have rulings spoken.</source>
        <translation>Es gibt keine Stimme, darum hörst du nur Töne. Installiere espeak-ng, damit Entscheidungen angesagt werden.</translation>
    </message>
    <message>
        <source>yes: answer the open question with yes</source>
        <translation>ja: die offene Frage mit Ja beantworten</translation>
    </message>
    <message>
        <source>no: answer the open question with no</source>
        <translation>nein: die offene Frage mit Nein beantworten</translation>
    </message>
    <message>
        <source>cancel: cancel the last ruling</source>
        <translation>aufheben: die letzte Entscheidung aufheben</translation>
    </message>
    <message>
        <source>back [NUMBER]: take back one move, or that many</source>
        <translation>zurück [ANZAHL]: einen Zug zurücknehmen, oder so viele</translation>
    </message>
    <message>
        <source>move FROM TO [POSITION]: enter a move; the position after it tells like moves apart</source>
        <translation>zug VON NACH [STELLUNG]: einen Zug eingeben; die Stellung danach unterscheidet ähnliche Züge</translation>
    </message>
    <message>
        <source>set POSITION SIDE: set the position and the side to move</source>
        <translation>stellung STELLUNG SEITE: die Stellung festlegen und wer am Zug ist</translation>
    </message>
    <message>
        <source>toss POSITION: say what the start position was</source>
        <translation>wurf STELLUNG: sagen, wie die Grundstellung war</translation>
    </message>
    <message>
        <source>pause: stop ruling for now</source>
        <translation>pause: vorerst nichts werten</translation>
    </message>
    <message>
        <source>resume: go on after a pause</source>
        <translation>weiter: nach einer Pause weiterspielen</translation>
    </message>
    <message>
        <source>Several sheep can make that move. Add the position after it, which is one of: %1</source>
        <translation>Mehrere Schafe können so ziehen. Hänge die Stellung danach an, eine von diesen: %1</translation>
    </message>
    <message>
        <source>That is no command. Type &quot;help&quot; to see them.</source>
        <translation>Das ist kein Befehl. „hilfe“ zeigt alle.</translation>
    </message>
    <message>
        <source>That command is mistyped. Write %1.</source>
        <translation>Der Befehl ist falsch geschrieben. Schreibe %1.</translation>
    </message>
    <message>
        <source>A position looks like %1, and the sides are %2 and %3.</source>
        <translation>Eine Stellung sieht aus wie %1, und die Seiten heißen %2 und %3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Let the computer play, as in wolf=easy or sheep3=line; may be repeated</source>
        <translation>Den Computer spielen lassen, etwa wolf=easy oder sheep3=line; mehrfach möglich</translation>
    </message>
    <message>
        <source>hint: ask the coach for a move</source>
        <translation>tipp: den Trainer nach einem Zug fragen</translation>
    </message>
    <message>
        <source>There is no hint now. Ask when it is a person&apos;s turn to move.</source>
        <translation>Jetzt gibt es keinen Tipp. Frag, wenn ein Mensch am Zug ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an AVIF photo, which cannot be read. Export it as JPEG.</source>
        <translation>„%1“ ist ein AVIF-Foto und kann nicht gelesen werden. Exportiere es als JPEG.</translation>
    </message>
    <message>
        <source>The line is longer than %1 KB. Write one position or command on each line.</source>
        <translation>Die Zeile ist länger als %1 KB. Schreibe in jede Zeile eine Stellung oder einen Befehl.</translation>
    </message>
    <message>
        <source>This is no UTF-8 text. Save the positions as a text file, in UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Speichere die Stellungen als Textdatei, in UTF-8.</translation>
    </message>
    <message>
        <source>The rest cannot be read. Copy the file to another disk.</source>
        <translation>Der Rest kann nicht gelesen werden. Kopiere die Datei auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>This is a report already. Leave out --report.</source>
        <translation>Das ist schon ein Bericht. Lass --report weg.</translation>
    </message>
    <message>
        <source>--reread is for the file of a report. Name one, or leave it out.</source>
        <translation>--reread ist für die Datei eines Berichts. Nenne eine, oder lass es weg.</translation>
    </message>
    <message>
        <source>At the end, save a report of the last rulings</source>
        <translation>Am Ende einen Bericht über die letzten Entscheidungen speichern</translation>
    </message>
    <message>
        <source>With a report as the source, recognise its pictures anew</source>
        <translation>Ist die Quelle ein Bericht, seine Bilder neu erkennen</translation>
    </message>
    <message>
        <source>report [FILE]: save a report of a wrong ruling</source>
        <translation>melden [DATEI]: einen Bericht über eine Fehlentscheidung speichern</translation>
    </message>
    <message>
        <source>For a report from a recording, start again with --report FILE or --realtime.</source>
        <translation>Für einen Bericht aus einer Aufnahme starte neu, mit --report DATEI oder --realtime.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Verein</translation>
    </message>
    <message>
        <source>Report a wrong ruling</source>
        <translation>Fehlentscheidung melden</translation>
    </message>
    <message>
        <source>The other tables use every camera. Plug in another, or choose something below.</source>
        <translation>Die anderen Tische nutzen alle Kameras. Schließe eine weitere an, oder wähle unten etwas aus.</translation>
    </message>
    <message>
        <source>If the referee was wrong, press R to save a report of it.</source>
        <translation>Wenn der Schiedsrichter falsch lag, speichert die Taste R einen Bericht darüber.</translation>
    </message>
    <message>
        <source>Where a phone reaches this computer, once one is asked for</source>
        <translation>Wo ein Handy diesen Computer erreicht, sobald eines gewünscht ist</translation>
    </message>
    <message>
        <source>A camera&apos;s number or name, &quot;phone&quot;, a video, a folder of photos, or an MJPEG or RTSP address</source>
        <translation>Nummer oder Name einer Kamera, „phone“ für ein Handy, ein Video, ein Ordner mit Fotos oder eine MJPEG- oder RTSP-Adresse</translation>
    </message>
    <message>
        <source>or a camera app: 192.168.0.12:8080</source>
        <translation>oder Kamera-App: 192.168.0.12:8080</translation>
    </message>
    <message>
        <source>Use my phone</source>
        <translation>Mein Handy nehmen</translation>
    </message>
    <message>
        <source>Scan a code. No app is needed.</source>
        <translation>Scanne einen Code. Du brauchst keine App.</translation>
    </message>
    <message>
        <source>The phone sends no pictures. Unlock it, keep its page open, and check its Wi-Fi.</source>
        <translation>Das Handy sendet keine Bilder. Entsperre es, lass seine Seite offen und prüfe sein WLAN.</translation>
    </message>
    <message>
        <source>The settings could not be saved in &quot;%1&quot;. Check the room on the disk and your right to write there.</source>
        <translation>Die Einstellungen ließen sich nicht in „%1“ speichern. Prüfe den Platz auf der Platte und dein Schreibrecht dort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no report. Get the file again, or read an exported game with &quot;bellwether games import&quot;.</source>
        <translation>„%1“ ist kein Bericht. Besorge die Datei noch einmal, oder lies eine exportierte Partie mit „bellwether games import“ ein.</translation>
    </message>
    <message>
        <source>end [WINNER]: end the game; with no winner it is abandoned; on the bridge also end draw</source>
        <translation>ende [SIEGER]: die Partie beenden; ohne Sieger gilt sie als abgebrochen; auf der Brücke auch ende remis</translation>
    </message>
    <message>
        <source>%1-%2 is a move, not a position. Write &quot;move %1 %2&quot;, or read a whole game of moves with &quot;bellwether games import&quot;.</source>
        <translation>%1-%2 ist ein Zug und keine Stellung. Schreibe „zug %1 %2“, oder lies eine ganze Partie aus Zügen mit „bellwether games import“ ein.</translation>
    </message>
    <message>
        <source>From now on, accept this certificate from that camera</source>
        <translation>Dieses Zertifikat von nun an für diese Kamera annehmen</translation>
    </message>
    <message>
        <source>Nobody vouches for the certificate of %1. Trust it only if this is the SHA-256 fingerprint of your camera&apos;s own:</source>
        <translation>Für das Zertifikat von %1 bürgt niemand. Vertraue ihm nur, wenn dies der SHA-256-Fingerabdruck deiner Kamera ist:</translation>
    </message>
    <message>
        <source>Trust this camera</source>
        <translation>Dieser Kamera vertrauen</translation>
    </message>
    <message>
        <source>Save it with its password, as plain text</source>
        <translation>Samt Passwort im Klartext speichern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a photo. Use a JPEG, HEIC, PNG, WebP, TIFF or BMP file.</source>
        <translation>„%1“ ist kein Foto. Nimm eine JPEG-, HEIC-, PNG-, WebP-, TIFF- oder BMP-Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a HEIC photo, for which libheif has no decoder here. Install libheif-plugin-libde265, or export it as JPEG.</source>
        <translation>„%1“ ist ein HEIC-Foto, für das libheif hier keinen Decoder hat. Installiere libheif-plugin-libde265, oder exportiere es als JPEG.</translation>
    </message>
    <message>
        <source>Nobody vouches for the certificate of %1, so nothing was sent there. If it is the camera&apos;s own, trust it: connect anew in the window, or add --trust %2 once.</source>
        <translation>Für das Zertifikat von %1 bürgt niemand, darum wurde nichts dorthin gesendet. Wenn es das der Kamera ist, vertraue ihm: Verbinde im Fenster neu, oder gib einmal --trust %2 an.</translation>
    </message>
    <message>
        <source>%1 gives a single picture, and no video. Use the camera&apos;s address for MJPEG or RTSP.</source>
        <translation>%1 liefert ein einzelnes Bild und kein Video. Nimm die Adresse der Kamera für MJPEG oder RTSP.</translation>
    </message>
    <message>
        <source>--trust takes the SHA-256 fingerprint of a camera at an https or rtsps address. Leave it out to be shown that.</source>
        <translation>--trust nimmt den SHA-256-Fingerabdruck einer Kamera unter einer https- oder rtsps-Adresse. Lass es weg, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>The move stands</source>
        <translation>Der Zug gilt</translation>
    </message>
    <message>
        <source>Again, without penalty</source>
        <translation>Noch einmal, ohne Strafe</translation>
    </message>
    <message>
        <source>Go on from the board as it stands</source>
        <translation>Mit der Stellung auf dem Brett weiterspielen</translation>
    </message>
    <message>
        <source>stands: cancel the foul, and let the move stand</source>
        <translation>gilt: die Regelverletzung aufheben und den Zug gelten lassen</translation>
    </message>
    <message>
        <source>again: cancel the foul, and have the move made again without penalty</source>
        <translation>nochmal: die Regelverletzung aufheben und ohne Strafe noch einmal ziehen lassen</translation>
    </message>
    <message>
        <source>go on [SIDE]: go on from the board as it stands, with that side to move</source>
        <translation>übernehmen [SEITE]: mit der Stellung auf dem Brett weiterspielen; diese Seite ist am Zug</translation>
    </message>
    <message>
        <source>Correct the start position</source>
        <translation>Startstellung berichtigen</translation>
    </message>
    <message>
        <source>Print a code with which a phone or tablet joins as a screen</source>
        <translation>Einen Code ausgeben, mit dem ein Handy oder Tablet als Bildschirm dazukommt</translation>
    </message>
    <message>
        <source>Let the players cancel fouls and take moves back on the phone</source>
        <translation>Die Spielenden dürfen am Handy Fehler aufheben und Züge zurücknehmen</translation>
    </message>
    <message>
        <source>For a time-lapse: how many times too fast it runs</source>
        <translation>Für einen Zeitraffer: wievielfach er beschleunigt ist</translation>
    </message>
    <message>
        <source>--sped-up is for a video file. Name one, or leave it out.</source>
        <translation>--sped-up gilt für eine Videodatei. Nenne eine, oder lass es weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no PDF, and was left as it is. Choose another name.</source>
        <translation>„%1“ ist kein PDF und bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written (%2). Choose another place.</source>
        <translation>„%1“ lässt sich nicht schreiben (%2). Wähle einen anderen Ort.</translation>
    </message>
    <message>
        <source>It shows the board for %1. Choose that game (--game %2).</source>
        <translation>Zu sehen ist das Brett für %1. Wähle dieses Spiel (--game %2).</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Save for printing</source>
        <translation>Zum Drucken speichern</translation>
    </message>
    <message>
        <source>Saved in %1. Print it at its actual size.</source>
        <translation>Gespeichert in %1. Drucke es in tatsächlicher Größe.</translation>
    </message>
    <message>
        <source>A game is under way. It stays in the log, but nobody referees it. Quit?</source>
        <translation>Eine Partie läuft noch. Sie bleibt gespeichert, aber niemand leitet sie weiter. Beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>This table calls the teacher.</source>
        <translation>Dieser Tisch ruft die Lehrkraft.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>What to rebuild</source>
        <translation>Was umzubauen ist</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Build this</source>
        <translation>So bauen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Switch the game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>A screen at the table</source>
        <translation>Ein Bildschirm am Tisch</translation>
    </message>
    <message>
        <source>Keep the sides</source>
        <translation>Seiten behalten</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Bellwether&apos;s own</source>
        <translation>Die von Bellwether</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tones only, no words</source>
        <translation>Nur Töne, keine Worte</translation>
    </message>
    <message>
        <source>your pieces</source>
        <translation>deine Figuren</translation>
    </message>
    <message>
        <source>the lens</source>
        <translation>das Objektiv</translation>
    </message>
    <message>
        <source>the corners</source>
        <translation>die Ecken</translation>
    </message>
    <message>
        <source>the mirroring</source>
        <translation>die Spiegelung</translation>
    </message>
    <message>
        <source>Learnt and in use: %1 (profile &quot;%2&quot;).</source>
        <translation>Gelernt und in Gebrauch: %1 (Profil „%2“).</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for a hint</comment>
        <translation>H</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>&quot;%1&quot; is not on the board. Write a position like %2.</source>
        <translation>„%1“ liegt nicht auf dem Brett. Schreibe eine Stellung wie %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong number of pieces. Name every piece once, as in %2.</source>
        <translation>In „%1“ stimmt die Zahl der Figuren nicht. Nenne jede Figur einmal, wie in %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position. Write one like %2.</source>
        <translation>„%1“ ist keine Stellung. Schreibe eine wie %2.</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. Choose from: %2.</source>
        <translation>Es gibt kein Spiel „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a house rule. Write NAME=VALUE, with one of these names: %2.</source>
        <translation>„%1“ ist keine Hausregel. Schreibe NAME=WERT, mit einem dieser Namen: %2.</translation>
    </message>
    <message>
        <source>This game has no house rule &quot;%1&quot;. Choose from: %2.</source>
        <translation>Dieses Spiel hat keine Hausregel „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The house rule &quot;%1&quot; has an unknown value. Choose from: %2.</source>
        <translation>Die Hausregel „%1“ hat einen unbekannten Wert. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>No game is under way. Set up a start position first.</source>
        <translation>Es läuft keine Partie. Stellt zuerst eine Grundstellung auf.</translation>
    </message>
    <message>
        <source>Nothing has been ruled in this game yet. To change the position, set it instead.</source>
        <translation>In dieser Partie wurde noch nichts entschieden. Um die Stellung zu ändern, lege sie fest.</translation>
    </message>
    <message>
        <source>That number of moves cannot be taken back. Choose from one up to the number played.</source>
        <translation>So viele Züge lassen sich nicht zurücknehmen. Wähle eine Zahl von eins bis zur Zahl der gespielten Züge.</translation>
    </message>
    <message>
        <source>That is no legal move for the side to move. Enter another, or set the position.</source>
        <translation>Das ist kein erlaubter Zug der Seite, die am Zug ist. Gib einen anderen ein, oder lege die Stellung fest.</translation>
    </message>
    <message>
        <source>No game can go on from that position. Give each piece a place where it may stand.</source>
        <translation>Aus dieser Stellung kann keine Partie weitergehen. Gib jeder Figur einen Platz, auf dem sie stehen darf.</translation>
    </message>
    <message>
        <source>The game is paused already. Resume it to play on.</source>
        <translation>Die Partie ist schon angehalten. Setze sie fort, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The game is not paused. Just play on.</source>
        <translation>Die Partie ist nicht angehalten. Spielt einfach weiter.</translation>
    </message>
    <message>
        <source>No question is open. To overrule the referee, cancel its ruling.</source>
        <translation>Es ist keine Frage offen. Um den Schiedsrichter zu überstimmen, hebe seine Entscheidung auf.</translation>
    </message>
    <message>
        <source>The game log %1 cannot be opened. Name a file in a folder that you may write to, with --db.</source>
        <translation>Das Spielprotokoll %1 lässt sich nicht öffnen. Nenne mit --db eine Datei in einem Ordner, in den du schreiben darfst.</translation>
    </message>
    <message>
        <source>%1 is not a Bellwether game log, and was left as it is. Name another file with --db.</source>
        <translation>%1 ist kein Spielprotokoll von Bellwether und blieb unverändert. Nenne mit --db eine andere Datei.</translation>
    </message>
    <message>
        <source>The game log %1 is from a newer Bellwether, and was left as it is. Update Bellwether, or name another file with --db.</source>
        <translation>Das Spielprotokoll %1 stammt von einem neueren Bellwether und blieb unverändert. Aktualisiere Bellwether, oder nenne mit --db eine andere Datei.</translation>
    </message>
    <message>
        <source>The game log %1 is damaged, and was left as it is. Restore it from a backup, or name another file with --db.</source>
        <translation>Das Spielprotokoll %1 ist beschädigt und blieb unverändert. Hol es aus einer Sicherung zurück, oder nenne mit --db eine andere Datei.</translation>
    </message>
    <message>
        <source>The game log %1 is locked by another program. Close that program and try again.</source>
        <translation>Das Spielprotokoll %1 ist von einem anderen Programm gesperrt. Schließe es und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The game log %1 cannot be written. Check that the disk has room and that you may write to the file.</source>
        <translation>Das Spielprotokoll %1 lässt sich nicht schreiben. Prüfe, ob auf dem Laufwerk Platz ist und ob du die Datei ändern darfst.</translation>
    </message>
    <message>
        <source>A game of %1 begins from %2.</source>
        <translation>Eine Partie %1 beginnt mit %2.</translation>
    </message>
    <message>
        <source>Foul by both sides.</source>
        <translation>Regelverletzung beider Seiten.</translation>
    </message>
    <message>
        <source>All pieces are in place.</source>
        <translation>Alle Figuren stehen richtig.</translation>
    </message>
    <message>
        <source>There is glare on the board.</source>
        <translation>Das Brett spiegelt das Licht.</translation>
    </message>
    <message>
        <source>There is glare on %1.</source>
        <translation>Auf %1 spiegelt sich das Licht.</translation>
    </message>
    <message>
        <source>Move the lamp or the camera a little to one side.</source>
        <translation>Rückt die Lampe oder die Kamera etwas zur Seite.</translation>
    </message>
    <message>
        <source>Waiting for a start position, such as %1, with no other pieces on the board.</source>
        <translation>Warte auf eine Grundstellung wie %1, ohne andere Figuren auf dem Brett.</translation>
    </message>
    <message>
        <source>The pieces stand on the light squares, so this game is played on those.</source>
        <translation>Die Figuren stehen auf den hellen Feldern, also wird diese Partie auf ihnen gespielt.</translation>
    </message>
    <message>
        <source>Please set up the last confirmed position, %1, with no other pieces on the board.</source>
        <translation>Bitte stellt die letzte bestätigte Stellung auf, %1, ohne andere Figuren auf dem Brett.</translation>
    </message>
    <message>
        <source>The piece from %1 is not on the board. Please put it down.</source>
        <translation>Die Figur von %1 ist nicht auf dem Brett. Bitte setzt sie ab.</translation>
    </message>
    <message>
        <source>The board or the camera has moved. The game goes on.</source>
        <translation>Das Brett oder die Kamera hat sich bewegt. Die Partie geht weiter.</translation>
    </message>
    <message>
        <source>The board is out of view. Please wait with your move.</source>
        <translation>Das Brett ist nicht zu sehen. Bitte wartet mit dem Zug.</translation>
    </message>
    <message>
        <source>The board is in view again.</source>
        <translation>Das Brett ist wieder zu sehen.</translation>
    </message>
    <message>
        <source>The picture is too dark. Switch on a lamp.</source>
        <translation>Das Bild ist zu dunkel. Macht eine Lampe an.</translation>
    </message>
    <message>
        <source>The board is too small in the picture. Move the camera closer.</source>
        <translation>Das Brett ist im Bild zu klein. Rückt die Kamera näher heran.</translation>
    </message>
    <message>
        <source>The camera sees the board too much from the side. Put it higher up.</source>
        <translation>Die Kamera sieht das Brett zu sehr von der Seite. Stellt sie höher.</translation>
    </message>
    <message>
        <source>Part of the board is outside the picture. Turn the camera or move it back.</source>
        <translation>Ein Teil des Bretts liegt außerhalb des Bildes. Dreht die Kamera, oder rückt sie weiter weg.</translation>
    </message>
    <message>
        <source>The picture is out of focus. Clean the lens, or focus the camera on the board.</source>
        <translation>Das Bild ist unscharf. Putzt die Linse, oder stellt die Kamera auf das Brett scharf.</translation>
    </message>
    <message>
        <source>The piece from %1 is nowhere to be seen. Has it been taken off the board?</source>
        <translation>Die Figur von %1 ist nirgends zu sehen. Wurde sie vom Brett genommen?</translation>
    </message>
    <message>
        <source>A piece is missing. Do two pieces lie on %1, one on the other?</source>
        <translation>Eine Figur fehlt. Liegen auf %1 zwei Figuren übereinander?</translation>
    </message>
    <message>
        <source>What just happened was not clear to see. Is %1 what was played?</source>
        <translation>Was eben geschah, war nicht klar zu sehen. Wurde %1 gespielt?</translation>
    </message>
    <message>
        <source>The pieces stand in a start position. Begin a new game?</source>
        <translation>Die Figuren stehen in einer Grundstellung. Eine neue Partie beginnen?</translation>
    </message>
    <message>
        <source>The position is %1.</source>
        <translation>Die Stellung ist %1.</translation>
    </message>
    <message>
        <source>The ruling is cancelled.</source>
        <translation>Die Entscheidung ist aufgehoben.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>The person in charge enters a move.</source>
        <translation>Die Spielleitung gibt einen Zug ein.</translation>
    </message>
    <message>
        <source>The person in charge sets the position.</source>
        <translation>Die Spielleitung legt die Stellung fest.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Die Partie geht weiter.</translation>
    </message>
    <message>
        <source>The game is stopped.</source>
        <translation>Die Partie wird beendet.</translation>
    </message>
    <message>
        <source>The answer is yes.</source>
        <translation>Die Antwort ist Ja.</translation>
    </message>
    <message>
        <source>The answer is no.</source>
        <translation>Die Antwort ist Nein.</translation>
    </message>
    <message>
        <source>Set up the pieces.</source>
        <translation>Stellt die Figuren auf.</translation>
    </message>
    <message>
        <source>Put the pieces back.</source>
        <translation>Stellt die Figuren zurück.</translation>
    </message>
    <message>
        <source>The game is a draw.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>Either side may begin.</source>
        <translation>Beide Seiten dürfen anfangen.</translation>
    </message>
    <message>
        <source>The game was abandoned.</source>
        <translation>Die Partie wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The person in charge has ended the game.</source>
        <translation>Die Spielleitung hat die Partie beendet.</translation>
    </message>
    <message>
        <source>A piece was moved out of turn.</source>
        <translation>Eine Figur hat gezogen, obwohl sie nicht am Zug war.</translation>
    </message>
    <message>
        <source>No piece may leave the board.</source>
        <translation>Keine Figur darf das Brett verlassen.</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>Nicht am Zug</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>Vom Brett</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>After a foul</source>
        <translation>Nach einer Regelverletzung</translation>
    </message>
    <message>
        <source>The turn is lost</source>
        <translation>Der Zug verfällt</translation>
    </message>
    <message>
        <source>Try again (for beginners)</source>
        <translation>Noch einmal (für Anfänger)</translation>
    </message>
    <message>
        <source>The game has gone on since. Look at the board, and try again.</source>
        <translation>Die Partie ist inzwischen weitergegangen. Schau aufs Brett und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Put the stack on %1 back in its order.</source>
        <translation>Bringt den Stapel auf %1 wieder in seine Reihenfolge.</translation>
    </message>
    <message>
        <source>The camera is unplugged. Plug it in again, and the game goes on.</source>
        <translation>Die Kamera ist ausgesteckt. Steckt sie wieder ein, dann geht die Partie weiter.</translation>
    </message>
    <message>
        <source>Another program is using the camera. Close it, and the game goes on.</source>
        <translation>Ein anderes Programm nutzt die Kamera. Schließt es, dann geht die Partie weiter.</translation>
    </message>
    <message>
        <source>The camera may not be used. Allow it, and the game goes on.</source>
        <translation>Die Kamera darf nicht genutzt werden. Erlaubt es, dann geht die Partie weiter.</translation>
    </message>
    <message>
        <source>The picture is frozen. Restart the camera, and the game goes on.</source>
        <translation>Das Bild ist eingefroren. Startet die Kamera neu, dann geht die Partie weiter.</translation>
    </message>
    <message>
        <source>The camera sends no pictures. Check its cable or connection, and wait with your move.</source>
        <translation>Die Kamera sendet keine Bilder. Prüft das Kabel oder die Verbindung, und wartet mit dem Zug.</translation>
    </message>
    <message>
        <source>The piece on %1 lies on a line. Please straighten it.</source>
        <translation>Die Figur auf %1 liegt auf einer Linie. Bitte rückt sie zurecht.</translation>
    </message>
    <message>
        <source>No board or mat is in view. Point the camera at the whole of it.</source>
        <translation>Kein Brett und keine Matte ist zu sehen. Richtet die Kamera auf die ganze Spielfläche.</translation>
    </message>
    <message>
        <source>The picture is back. The game goes on.</source>
        <translation>Das Bild ist wieder da. Die Partie geht weiter.</translation>
    </message>
    <message>
        <source>That is not the move that was called.</source>
        <translation>Das ist nicht der angesagte Zug.</translation>
    </message>
    <message>
        <source>Then either side may begin.</source>
        <translation>Dann dürfen beide Seiten anfangen.</translation>
    </message>
    <message>
        <source>All missing pieces come back.</source>
        <translation>Alle fehlenden Figuren kommen zurück.</translation>
    </message>
    <message>
        <source>All pieces that just moved go back.</source>
        <translation>Alle Figuren, die gerade gezogen haben, gehen zurück.</translation>
    </message>
    <message>
        <source>Foul by %1.</source>
        <translation>Regelverletzung von %1.</translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation>Die Partie beginnt.</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <translation>%1 hat gezogen.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gewinnt.</translation>
    </message>
    <message>
        <source>Take all other pieces off the board.</source>
        <translation>Nehmt alle anderen Figuren vom Brett.</translation>
    </message>
    <message>
        <source>Some pieces are not yet in their places.</source>
        <translation>Einige Figuren stehen noch nicht richtig.</translation>
    </message>
    <message>
        <source>Set the pieces as the screen shows.</source>
        <translation>Stellt die Figuren wie auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>Nobody is penalised.</source>
        <translation>Niemand wird bestraft.</translation>
    </message>
    <message>
        <source>Please straighten the piece.</source>
        <translation>Bitte rückt die Figur zurecht.</translation>
    </message>
    <message>
        <source>It lies on a line.</source>
        <translation>Sie liegt auf einer Linie.</translation>
    </message>
    <message>
        <source>A piece is missing.</source>
        <translation>Eine Figur fehlt.</translation>
    </message>
    <message>
        <source>Please put it down.</source>
        <translation>Bitte setzt sie ab.</translation>
    </message>
    <message>
        <source>Has a piece been taken off the board?</source>
        <translation>Wurde eine Figur vom Brett genommen?</translation>
    </message>
    <message>
        <source>Does one piece lie on another?</source>
        <translation>Liegt eine Figur auf einer anderen?</translation>
    </message>
    <message>
        <source>Do the pieces stand as the screen shows?</source>
        <translation>Stehen die Figuren wie auf dem Bildschirm?</translation>
    </message>
    <message>
        <source>Go on from the position on the screen?</source>
        <translation>Mit der Stellung auf dem Bildschirm weiterspielen?</translation>
    </message>
    <message>
        <source>Begin a new game?</source>
        <translation>Eine neue Partie beginnen?</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Then %1 moves.</source>
        <translation>Dann zieht %1.</translation>
    </message>
    <message>
        <source>The phone sends no pictures. Unlock it, check its Wi-Fi, and wait with your move.</source>
        <translation>Das Handy sendet keine Bilder. Entsperre es, prüfe sein WLAN und warte mit deinem Zug.</translation>
    </message>
    <message>
        <source>The last ruling is no foul. To undo it, cancel it.</source>
        <translation>Die letzte Entscheidung ist keine Regelverletzung. Hebe sie auf, um sie zurückzunehmen.</translation>
    </message>
    <message>
        <source>No game can go on with the pieces as they stand. Put each where it may stand.</source>
        <translation>So wie die Figuren stehen, kann keine Partie weitergehen. Stelle jede auf ein erlaubtes Feld.</translation>
    </message>
    <message>
        <source>Something that is not in the game lies on %1. The game goes on.</source>
        <translation>Auf %1 liegt etwas, das nicht zum Spiel gehört. Die Partie geht weiter.</translation>
    </message>
    <message>
        <source>Part of the recording is damaged or missing. No foul is called for that part.</source>
        <translation>Ein Teil der Aufnahme ist beschädigt oder fehlt. Für diesen Teil wird niemand bestraft.</translation>
    </message>
    <message>
        <source>Some moves were not seen. The position is now %1. Go on from there?</source>
        <translation>Einige Züge waren nicht zu sehen. Die Stellung ist jetzt %1. Von dort weiterspielen?</translation>
    </message>
    <message>
        <source>The move stands.</source>
        <translation>Der Zug gilt.</translation>
    </message>
    <message>
        <source>The foul was not put back, and play went on.</source>
        <translation>Der falsche Zug wurde nicht zurückgenommen, und es wurde weitergespielt.</translation>
    </message>
    <message>
        <source>Play went on, and the referee goes along.</source>
        <translation>Es wurde weitergespielt, und der Schiedsrichter folgt.</translation>
    </message>
    <message>
        <source>The referee misread the board, and nobody is to blame.</source>
        <translation>Der Schiedsrichter hat sich versehen, und niemand hat Schuld.</translation>
    </message>
    <message>
        <source>If a foul is not put back</source>
        <translation>Bleibt ein falscher Zug stehen</translation>
    </message>
    <message>
        <source>Go along after three moves</source>
        <translation>Nach drei Zügen gelten lassen</translation>
    </message>
    <message>
        <source>Wait until it is</source>
        <translation>Auf das Zurückstellen warten</translation>
    </message>
    <message>
        <source>Something that is not in the game lies on the board.</source>
        <translation>Auf dem Brett liegt etwas, das nicht zum Spiel gehört.</translation>
    </message>
    <message>
        <source>Yes: this game is given up. No: it goes on.</source>
        <translation>Ja: Diese Partie wird abgebrochen. Nein: Sie geht weiter.</translation>
    </message>
    <message>
        <source>It counts as played.</source>
        <translation>Es gilt als gespielt.</translation>
    </message>
    <message>
        <source>Yes: %1 No: The pieces go back, with no penalty.</source>
        <translation>Ja: %1 Nein: Die Figuren kommen ohne Strafe zurück.</translation>
    </message>
    <message>
        <source>A piece may not go backward.</source>
        <translation>Eine Figur darf nicht rückwärts gehen.</translation>
    </message>
    <message>
        <source>Only one piece may move at a time.</source>
        <translation>Es darf immer nur eine Figur ziehen.</translation>
    </message>
    <message>
        <source>Several pieces at once</source>
        <translation>Mehrere Figuren zugleich</translation>
    </message>
    <message>
        <source>%1, it is your piece&apos;s move.</source>
        <translation>%1, deine Figur ist dran.</translation>
    </message>
    <message>
        <source>That event is no move that counts. Choose a move of the game as it stands.</source>
        <translation>Dieses Ereignis ist kein gültiger Zug. Wähle einen Zug der Partie, wie sie jetzt steht.</translation>
    </message>
    <message>
        <source>Afterwards you can answer a question, cancel a foul, change a move or set the result.</source>
        <translation>Nachträglich kannst du eine Frage beantworten, eine Regelverletzung aufheben, einen Zug ändern oder das Ergebnis setzen.</translation>
    </message>
    <message>
        <source>This is the board for %1. Switch the game, or the board.</source>
        <translation>Das ist das Brett für %1. Wechselt das Spiel oder das Brett.</translation>
    </message>
    <message>
        <source>The teacher has been called.</source>
        <translation>Die Lehrkraft ist gerufen.</translation>
    </message>
    <message>
        <source>The call for the teacher is over.</source>
        <translation>Der Ruf nach der Lehrkraft ist erledigt.</translation>
    </message>
    <message>
        <source>The date was corrected afterwards.</source>
        <translation>Das Datum wurde nachträglich korrigiert.</translation>
    </message>
    <message>
        <source>The names were corrected afterwards.</source>
        <translation>Die Namen wurden nachträglich korrigiert.</translation>
    </message>
    <message>
        <source>The game is corrected afterwards.</source>
        <translation>Die Partie wird nachträglich korrigiert.</translation>
    </message>
    <message>
        <source>not your turn</source>
        <translation>nicht dein Zug</translation>
    </message>
    <message>
        <source>stay on the board</source>
        <translation>nur aufs Brett</translation>
    </message>
    <message>
        <source>only forward</source>
        <translation>nur vorwärts</translation>
    </message>
    <message>
        <source>one at a time</source>
        <translation>nur eins ziehen</translation>
    </message>
    <message>
        <source>The screen shows how.</source>
        <translation>Der Bildschirm zeigt, wie.</translation>
    </message>
    <message>
        <source>You swap sides for the next game.</source>
        <translation>Für die nächste Partie tauscht ihr die Seiten.</translation>
    </message>
    <message>
        <source>Next game: %1.</source>
        <translation>Nächste Partie: %1.</translation>
    </message>
    <message>
        <source>both back</source>
        <translation>beide zurück</translation>
    </message>
    <message>
        <source>all back</source>
        <translation>alle zurück</translation>
    </message>
    <message>
        <source>put it back</source>
        <translation>stell zurück</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>Jetzt %1.</translation>
    </message>
    <message>
        <source>Both of you: put your pieces back.</source>
        <translation>Ihr beide: Stellt eure Figuren zurück.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Noch einmal.</translation>
    </message>
    <message>
        <source>From here, stacks hide each other. Put the camera at the long side of the mat, or higher up.</source>
        <translation>Von hier aus verdecken sich die Stapel. Stellt die Kamera an die lange Seite der Matte oder höher.</translation>
    </message>
</context>
</TS>
