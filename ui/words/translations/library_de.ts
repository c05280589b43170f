<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>There are no games in %1 yet.</source>
        <translation>In %1 sind noch keine Partien.</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot; in %2. &quot;bellwether games list&quot; shows the numbers.</source>
        <translation>In %2 gibt es keine Partie „%1“. „bellwether games list“ zeigt die Nummern.</translation>
    </message>
    <message>
        <source>List the games</source>
        <translation>Die Partien auflisten</translation>
    </message>
    <message>
        <source>Print the events of one game</source>
        <translation>Die Ereignisse einer Partie ausgeben</translation>
    </message>
    <message>
        <source>Its number or UUID</source>
        <translation>Ihre Nummer oder UUID</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it like 2026-01-31.</source>
        <translation>„%1“ ist kein Datum. Schreib es wie 31.1.2026 oder 2026-01-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Choose from: %2.</source>
        <translation>„%1“ ist hier nicht bekannt. Wähle aus: %2.</translation>
    </message>
    <message>
        <source>Only games of this kind</source>
        <translation>Nur Partien dieses Spiels</translation>
    </message>
    <message>
        <source>Only games of this player</source>
        <translation>Nur Partien dieser Person</translation>
    </message>
    <message>
        <source>From this day on, such as 2026-01-31</source>
        <translation>Ab diesem Tag, etwa 31.1.2026</translation>
    </message>
    <message>
        <source>Up to and with this day</source>
        <translation>Bis einschließlich zu diesem Tag</translation>
    </message>
    <message>
        <source>The side that won, or draw, abandoned or unfinished</source>
        <translation>Die Seite, die gewonnen hat, oder draw, abandoned oder unfinished</translation>
    </message>
    <message>
        <source>any, none, or a kind of foul</source>
        <translation>any, none oder eine Art von Regelverletzung</translation>
    </message>
    <message>
        <source>Words in the names or the note</source>
        <translation>Wörter in den Namen oder der Notiz</translation>
    </message>
    <message>
        <source>There is no foul &quot;%1&quot;. Write any, none, or a kind such as out-of-turn.</source>
        <translation>Die Regelverletzung „%1“ gibt es nicht. Schreib any, none oder eine Art wie out-of-turn.</translation>
    </message>
    <message>
        <source>There is no game log %1. Play a game first, or name the log with --db.</source>
        <translation>Das Spielprotokoll %1 gibt es nicht. Spiel zuerst eine Partie, oder nenne das Protokoll mit --db.</translation>
    </message>
    <message>
        <source>Games deleted: %1.</source>
        <translation>Gelöschte Partien: %1.</translation>
    </message>
    <message>
        <source>Give a name of 1 to %1 letters.</source>
        <translation>Gib einen Namen mit 1 bis %1 Zeichen an.</translation>
    </message>
    <message>
        <source>Nobody in the log is called &quot;%1&quot;. &quot;bellwether games stats&quot; shows the names.</source>
        <translation>Im Protokoll heißt niemand „%1“. „bellwether games stats“ zeigt die Namen.</translation>
    </message>
    <message>
        <source>Games in which the name was changed: %1.</source>
        <translation>Partien, in denen der Name geändert wurde: %1.</translation>
    </message>
    <message>
        <source>A note may have %1 letters at most. Shorten it.</source>
        <translation>Eine Notiz darf höchstens %1 Zeichen haben. Kürze sie.</translation>
    </message>
    <message>
        <source>Add the games of a JSON or text export</source>
        <translation>Die Partien eines JSON- oder Textexports hinzufügen</translation>
    </message>
    <message>
        <source>The file, or - for standard input</source>
        <translation>Die Datei, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Delete games for good</source>
        <translation>Partien endgültig löschen</translation>
    </message>
    <message>
        <source>Their numbers or UUIDs</source>
        <translation>Ihre Nummern oder UUIDs</translation>
    </message>
    <message>
        <source>Rename a player in all games</source>
        <translation>Eine Person in allen Partien umbenennen</translation>
    </message>
    <message>
        <source>The present name</source>
        <translation>Der bisherige Name</translation>
    </message>
    <message>
        <source>The new name; if it is in use, the two become one player</source>
        <translation>Der neue Name; gibt es ihn schon, werden beide eine Person</translation>
    </message>
    <message>
        <source>Set the note of a game</source>
        <translation>Die Notiz einer Partie setzen</translation>
    </message>
    <message>
        <source>The note; an empty one removes it</source>
        <translation>Die Notiz; eine leere entfernt sie</translation>
    </message>
    <message>
        <source>Delete the pictures of old games, and keep their events</source>
        <translation>Die Bilder alter Partien löschen und ihre Ereignisse behalten</translation>
    </message>
    <message>
        <source>In days; 0 means all games</source>
        <translation>In Tagen; 0 bedeutet alle Partien</translation>
    </message>
    <message>
        <source>No game fits the filters.</source>
        <translation>Keine Partie passt zu den Filtern.</translation>
    </message>
    <message>
        <source>(cancelled)</source>
        <translation>(aufgehoben)</translation>
    </message>
    <message>
        <source>Name the games to export by their numbers, or else give --all or filters.</source>
        <translation>Nenne die Partien für den Export mit ihren Nummern, oder gib stattdessen --all oder Filter an.</translation>
    </message>
    <message>
        <source>Games exported to %1: %2.</source>
        <translation>Nach %1 exportierte Partien: %2.</translation>
    </message>
    <message>
        <source>The log is sound. Games: %1.</source>
        <translation>Das Protokoll ist in Ordnung. Partien: %1.</translation>
    </message>
    <message>
        <source>The order: %1</source>
        <translation>Die Reihenfolge: %1</translation>
    </message>
    <message>
        <source>From the largest or latest down</source>
        <translation>Vom Größten oder Neuesten abwärts</translation>
    </message>
    <message>
        <source>No more games than this</source>
        <translation>Höchstens so viele Partien</translation>
    </message>
    <message>
        <source>Write games to a file</source>
        <translation>Partien in eine Datei schreiben</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Das ganze Protokoll</translation>
    </message>
    <message>
        <source>json, text, csv or html; by default as the file&apos;s ending says</source>
        <translation>json, text, csv oder html; ohne Angabe nach der Endung der Datei</translation>
    </message>
    <message>
        <source>The file; by default standard output</source>
        <translation>Die Datei; ohne Angabe die Standardausgabe</translation>
    </message>
    <message>
        <source>For csv: a comma, or the semicolon that German spreadsheets expect</source>
        <translation>Für csv: ein Komma, oder das Semikolon, das deutsche Tabellenprogramme erwarten</translation>
    </message>
    <message>
        <source>Look at the logged games, and export or import them</source>
        <translation>Die gespeicherten Partien ansehen, exportieren und importieren</translation>
    </message>
    <message>
        <source>Results by player and side, fouls, and the length of games</source>
        <translation>Ergebnisse nach Person und Seite, Regelverletzungen und die Länge der Partien</translation>
    </message>
    <message>
        <source>Read the whole log, and report any damage</source>
        <translation>Das ganze Protokoll lesen und Schäden melden</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partien: %1</translation>
    </message>
    <message>
        <source>Fouls: %1</source>
        <translation>Regelverletzungen: %1</translation>
    </message>
    <message>
        <source>Fouls by kind</source>
        <translation>Regelverletzungen nach Art</translation>
    </message>
    <message>
        <source>Fouls over time</source>
        <translation>Regelverletzungen im Lauf der Zeit</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Bisher keine.</translation>
    </message>
    <message>
        <source>Note and players of this game</source>
        <translation>Notiz und Spieler dieser Partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>No game has names yet. Give them with the button &quot;Note&quot;.</source>
        <translation>Noch hat keine Partie Namen. Trag sie mit dem Knopf „Notiz“ ein.</translation>
    </message>
    <message>
        <source>This name is in use. The two will become one player.</source>
        <translation>Diesen Namen gibt es schon. Aus beiden wird eine Person.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Delete these pictures</source>
        <translation>Diese Bilder löschen</translation>
    </message>
    <message>
        <source>The pictures show the board alone, and stay on this computer.</source>
        <translation>Die Bilder zeigen nur das Brett und bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Pictures of</source>
        <translation>Bilder von</translation>
    </message>
    <message>
        <source>Pictures: %1 (%2). Their games stay in the log.</source>
        <translation>Bilder: %1 (%2). Ihre Partien bleiben im Protokoll.</translation>
    </message>
    <message>
        <source>games older than a year</source>
        <translation>Partien, die älter als ein Jahr sind</translation>
    </message>
    <message>
        <source>games older than 30 days</source>
        <translation>Partien, die älter als 30 Tage sind</translation>
    </message>
    <message>
        <source>games older than 7 days</source>
        <translation>Partien, die älter als 7 Tage sind</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>allen Partien</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Search names and notes</source>
        <translation>Name oder Notiz</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Jedes Datum</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>Letzte 365 Tage</translation>
    </message>
    <message>
        <source>Choose days</source>
        <translation>Tage wählen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Verstöße</translation>
    </message>
    <message>
        <source>Fouls or none</source>
        <translation>Verstöße egal</translation>
    </message>
    <message>
        <source>With fouls</source>
        <translation>Mit Verstößen</translation>
    </message>
    <message>
        <source>Without fouls</source>
        <translation>Ohne Verstöße</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Alle exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Nachspielen</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Delete this game and its pictures for good?</source>
        <translation>Diese Partie und ihre Bilder endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete these %1 games and their pictures for good?</source>
        <translation>Diese %1 Partien und ihre Bilder endgültig löschen?</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The last game is unfinished. Go on with it?</source>
        <translation>Die letzte Partie ist nicht zu Ende. Weiterspielen?</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Partie fortsetzen</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Look at the foul</source>
        <translation>Regelverletzung ansehen</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Diese Partie nachspielen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>There is no picture of this moment.</source>
        <translation>Von diesem Moment gibt es kein Bild.</translation>
    </message>
    <message>
        <source>Next foul</source>
        <translation>Nächste Regelverletzung</translation>
    </message>
    <message>
        <source>Show all events</source>
        <translation>Alle Ereignisse zeigen</translation>
    </message>
    <message>
        <source>Before the foul</source>
        <translation>Vor der Regelverletzung</translation>
    </message>
    <message>
        <source>At the ruling</source>
        <translation>Bei der Entscheidung</translation>
    </message>
    <message>
        <source>Also what was taken back or cancelled, and the referee&apos;s reminders</source>
        <translation>Auch was zurückgenommen oder aufgehoben wurde, und die Erinnerungen des Schiedsrichters</translation>
    </message>
    <message>
        <source>Back to the library</source>
        <translation>Zurück zu den Partien</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game</comment>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>End</source>
        <comment>of a game</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Turn the diagram</source>
        <translation>Diagramm drehen</translation>
    </message>
    <message>
        <source>This game is no longer in the log.</source>
        <translation>Diese Partie ist nicht mehr im Protokoll.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>This game cannot be resumed any more.</source>
        <translation>Diese Partie lässt sich nicht mehr fortsetzen.</translation>
    </message>
    <message>
        <source>Results by side</source>
        <translation>Ergebnisse nach Seite</translation>
    </message>
    <message>
        <source>Results by player</source>
        <translation>Ergebnisse nach Spieler</translation>
    </message>
    <message>
        <source>Fouls in a game, on average</source>
        <translation>Regelverletzungen je Partie, im Schnitt</translation>
    </message>
    <message>
        <source>Game length: %1</source>
        <translation>Länge der Partien: %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>it has been done</comment>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Everything, to import elsewhere</source>
        <translation>Alles, zum Importieren an anderer Stelle</translation>
    </message>
    <message>
        <source>A web page that replays the games</source>
        <translation>Eine Webseite, die die Partien nachspielt</translation>
    </message>
    <message>
        <source>Moves as text</source>
        <translation>Züge als Text</translation>
    </message>
    <message>
        <source>A table for spreadsheets</source>
        <translation>Eine Tabelle für Tabellenprogramme</translation>
    </message>
    <message>
        <source>Exported games</source>
        <translation>Exportierte Partien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Angehalten. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no player. Write %2=NAME or %3=NAME, or %3%4=NAME for one piece.</source>
        <translation>„%1“ nennt keinen Spieler. Schreib %2=NAME oder %3=NAME, oder %3%4=NAME für eine einzelne Figur.</translation>
    </message>
    <message>
        <source>A name may have %1 letters at most. Shorten it.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben. Kürze ihn.</translation>
    </message>
    <message>
        <source>%1 holds no unfinished game of %2. Leave out --resume to begin a new one.</source>
        <translation>In %1 ist keine offene Partie „%2“. Lass --resume weg, um eine neue zu beginnen.</translation>
    </message>
    <message>
        <source>The unfinished game is played with %1=%2. Leave out --rule to go on with it.</source>
        <translation>Die offene Partie wird mit %1=%2 gespielt. Lass --rule weg, um sie fortzusetzen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written. Check that its folder exists, that you may write there, and that the disk has room.</source>
        <translation>„%1“ lässt sich nicht schreiben. Prüfe, ob es den Ordner gibt, ob du dort schreiben darfst und ob noch Platz ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a database, and was left as it is. Export to another file.</source>
        <translation>„%1“ ist eine Datenbank und blieb unverändert. Exportiere in eine andere Datei.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;. Check the name.</source>
        <translation>Die Datei „%1“ gibt es nicht. Prüfe den Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Name an exported file.</source>
        <translation>„%1“ ist ein Ordner. Nenne eine exportierte Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. Check its permissions.</source>
        <translation>„%1“ lässt sich nicht lesen. Prüfe die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm</source>
        <translation>dd.MM.yyyy HH:mm</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Nach Zug %1</translation>
    </message>
    <message>
        <source>%1 into the game</source>
        <translation>Spielzeit %1</translation>
    </message>
    <message>
        <source>took %1 s</source>
        <translation>Bedenkzeit %1 s</translation>
    </message>
    <message>
        <source>Moves in a finished game: %1 on average, from %2 to %3.</source>
        <translation>Züge je beendeter Partie: im Schnitt %1, von %2 bis %3.</translation>
    </message>
    <message>
        <source>Time: %1 on average.</source>
        <translation>Dauer: im Schnitt %1.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Pictures deleted: %1 (%2).</source>
        <translation>Gelöschte Bilder: %1 (%2).</translation>
    </message>
    <message>
        <source>The file cannot be read to its end. Copy it to another disk.</source>
        <translation>Die Datei lässt sich nicht bis zum Ende lesen. Kopiere sie auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>This is no UTF-8 text. Save it as UTF-8, or import a JSON or text export.</source>
        <translation>Das ist kein UTF-8-Text. Speichere ihn als UTF-8, oder importiere einen JSON- oder Textexport.</translation>
    </message>
    <message>
        <source>This is a database. Export its games first, with &quot;bellwether games export --all --db FILE&quot;.</source>
        <translation>Das ist eine Datenbank. Exportiere ihre Partien zuerst mit „bellwether games export --all --db DATEI“.</translation>
    </message>
    <message>
        <source>It holds no games. Import a JSON or text export, or moves typed under a tag such as [Game &quot;wolf&quot;].</source>
        <translation>Darin sind keine Partien. Importiere einen JSON- oder Textexport, oder getippte Züge unter einer Kopfzeile wie [Game &quot;wolf&quot;].</translation>
    </message>
    <message>
        <source>It is from a newer Bellwether. Update Bellwether.</source>
        <translation>Die Datei stammt von einem neueren Bellwether. Aktualisiere Bellwether.</translation>
    </message>
    <message>
        <source>The file ends before the game does. Copy or export it again.</source>
        <translation>Die Datei endet mitten in der Partie. Kopiere oder exportiere sie noch einmal.</translation>
    </message>
    <message>
        <source>A game is larger than %1 MB. Export it as text, without its pictures.</source>
        <translation>Eine Partie ist größer als %1 MB. Exportiere sie als Text, ohne ihre Bilder.</translation>
    </message>
    <message>
        <source>A line or value is longer than %1 KB. Shorten it, or break the line.</source>
        <translation>Eine Zeile oder ein Wert ist länger als %1 KB. Kürze das, oder teile die Zeile.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep. Export the game again.</source>
        <translation>Klammern sind mehr als %1 Ebenen tief verschachtelt. Exportiere die Partie noch einmal.</translation>
    </message>
    <message>
        <source>A typed game has more than %1 moves. Split it.</source>
        <translation>Eine getippte Partie hat mehr als %1 Züge. Teile sie auf.</translation>
    </message>
    <message>
        <source>The game lacks %1. Add that, or export the game again.</source>
        <translation>Der Partie fehlt %1. Ergänze das, oder exportiere die Partie noch einmal.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is wrong or too long. Correct it, or export the game again.</source>
        <translation>„%1“ ist falsch oder zu lang. Berichtige das, oder exportiere die Partie noch einmal.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date, or has two readings. Write it like 2026-01-31 18:05.</source>
        <translation>„%1“ ist kein Datum oder hat zwei Lesarten. Schreib es wie 31.1.2026 18:05.</translation>
    </message>
    <message>
        <source>The tag &quot;%1&quot; comes a second time before any move. Remove one of the two.</source>
        <translation>Die Kopfzeile „%1“ kommt vor dem ersten Zug zweimal vor. Entferne eine der beiden.</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. Correct the name, or update Bellwether.</source>
        <translation>Das Spiel „%1“ gibt es nicht. Berichtige den Namen, oder aktualisiere Bellwether.</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; cannot be read. Export the game again, or update Bellwether.</source>
        <translation>Das Ereignis „%1“ lässt sich nicht lesen. Exportiere die Partie noch einmal, oder aktualisiere Bellwether.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the rest of the game. Correct it, or export the game again.</source>
        <translation>„%1“ passt nicht zum Rest der Partie. Berichtige das, oder exportiere die Partie noch einmal.</translation>
    </message>
    <message>
        <source>%1 is no legal move here, or does not lead to the position after it. Correct it.</source>
        <translation>%1 ist hier kein erlaubter Zug oder führt nicht zu der Stellung dahinter. Berichtige ihn.</translation>
    </message>
    <message>
        <source>%1 can mean several moves. Add the position that it leads to, in braces.</source>
        <translation>%1 kann mehrere Züge meinen. Schreib die Stellung danach in geschweiften Klammern dazu.</translation>
    </message>
    <message>
        <source>The game has %1 events, and this tag says otherwise. If the file was cut off, copy it again; if it was edited, remove the tag.</source>
        <translation>Die Partie hat %1 Ereignisse, diese Kopfzeile sagt etwas anderes. Ist die Datei abgeschnitten, kopiere sie noch einmal; wurde sie bearbeitet, entferne die Kopfzeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be understood. Correct it, or export the game again.</source>
        <translation>„%1“ ist unverständlich. Berichtige das, oder exportiere die Partie noch einmal.</translation>
    </message>
    <message>
        <source>Nothing was imported from &quot;%1&quot;. Line %2: %3</source>
        <translation>Aus „%1“ wurde nichts importiert. Zeile %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported from &quot;%1&quot;. %2</source>
        <translation>Aus „%1“ wurde nichts importiert. %2</translation>
    </message>
    <message>
        <source>Games added: %1.</source>
        <translation>Hinzugefügte Partien: %1.</translation>
    </message>
    <message>
        <source>Brought up to date: %1.</source>
        <translation>Ergänzt: %1.</translation>
    </message>
    <message>
        <source>Already in the log: %1.</source>
        <translation>Schon im Protokoll: %1.</translation>
    </message>
    <message>
        <source>Left out, as the log has the same game with other events: %1, such as game %2.</source>
        <translation>Ausgelassen, weil das Protokoll dieselbe Partie mit anderen Ereignissen hat: %1, etwa Partie %2.</translation>
    </message>
    <message>
        <source>Another program has locked the game log %1. Play on: the game is stored as soon as the log is free.</source>
        <translation>Ein anderes Programm sperrt das Spielprotokoll %1. Spielt weiter: Die Partie wird gespeichert, sobald es frei ist.</translation>
    </message>
    <message>
        <source>The game log %1 cannot be written; the disk may be full. Play on and make room: the game is stored as soon as that is possible.</source>
        <translation>Das Spielprotokoll %1 lässt sich nicht schreiben; vielleicht ist der Datenträger voll. Spielt weiter und schafft Platz: Die Partie wird gespeichert, sobald das geht.</translation>
    </message>
    <message>
        <source>The game log %1 is damaged, and nothing more is written to it. Play on: the game is kept beside it. Afterwards restore the log from a backup.</source>
        <translation>Das Spielprotokoll %1 ist beschädigt, und es wird nichts mehr hineingeschrieben. Spielt weiter: Die Partie wird daneben aufbewahrt. Stellt es danach aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The game log works again, and everything is stored.</source>
        <translation>Das Spielprotokoll geht wieder, und alles ist gespeichert.</translation>
    </message>
    <message>
        <source>The game log could still not be written. The games wait in %1, and Bellwether takes them in the next time that it can.</source>
        <translation>Das Spielprotokoll ließ sich immer noch nicht schreiben. Die Partien warten in %1, und Bellwether übernimmt sie, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>The game log could still not be written. The games are in %1: make room, then import that file.</source>
        <translation>Das Spielprotokoll ließ sich immer noch nicht schreiben. Die Partien sind in %1: Schaff Platz und importiere dann diese Datei.</translation>
    </message>
    <message>
        <source>Neither the game log nor any other file could be written, so the last events are not stored. Make room on the disk.</source>
        <translation>Weder das Spielprotokoll noch eine andere Datei ließ sich schreiben, die letzten Ereignisse sind also nicht gespeichert. Schaff Platz auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Enlarge the pictures</source>
        <translation>Bilder vergrößern</translation>
    </message>
    <message>
        <source>A picture has more than %1 megapixels. Export the game as text, without its pictures.</source>
        <translation>Ein Bild hat mehr als %1 Megapixel. Exportiere die Partie als Text, ohne ihre Bilder.</translation>
    </message>
    <message>
        <source>This game has no side &quot;%1&quot;, so who played what is unclear. Name the players with [Wolf] and [Sheep], or on the bridge with [White] and [Black].</source>
        <translation>Dieses Spiel hat keine Seite „%1“, also ist unklar, wer was gespielt hat. Nenne die Spieler mit [Wolf] und [Sheep], auf der Brücke mit [White] und [Black].</translation>
    </message>
    <message>
        <source>%1 can be a move or the result. Add the position that it leads to, in braces, or remove it.</source>
        <translation>%1 kann ein Zug oder das Ergebnis sein. Ergänze in geschweiften Klammern die Stellung danach, oder entferne es.</translation>
    </message>
    <message>
        <source>The end does not follow from the moves. Correct the result, or export the game again.</source>
        <translation>Das Ende folgt nicht aus den Zügen. Berichtige das Ergebnis, oder exportiere die Partie noch einmal.</translation>
    </message>
    <message>
        <source>Differing in names or note, where the log keeps its own: %1, such as game %2.</source>
        <translation>Mit anderen Namen oder anderer Notiz, wobei das Protokoll seine eigenen behält: %1, etwa Partie %2.</translation>
    </message>
    <message>
        <source>Line %1: The tag &quot;%2&quot; is not understood, and was left out.</source>
        <translation>Zeile %1: Die Kopfzeile „%2“ ist unbekannt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Line %1: The date &quot;%2&quot; is incomplete. The game has the first day that it may be.</source>
        <translation>Zeile %1: Das Datum „%2“ ist unvollständig. Die Partie erhält den ersten Tag, der dazu passt.</translation>
    </message>
    <message>
        <source>Delete for good, with the pictures? Type yes or no.</source>
        <translation>Endgültig löschen, samt Bildern? Tippe ja oder nein.</translation>
    </message>
    <message>
        <source>Do not ask, even at a terminal</source>
        <translation>Nicht nachfragen, auch nicht im Terminal</translation>
    </message>
    <message>
        <source>The log is copied to %1. Games: %2.</source>
        <translation>Das Protokoll ist nach %1 kopiert. Partien: %2.</translation>
    </message>
    <message>
        <source>Copy the whole log to a new file, also during play</source>
        <translation>Das ganze Protokoll in eine neue Datei kopieren, auch während des Spiels</translation>
    </message>
    <message>
        <source>The copy</source>
        <translation>Die Kopie</translation>
    </message>
    <message>
        <source>The unfinished game has other players (%1). Leave out --player and --computer to go on with it, or --resume to begin a new one.</source>
        <translation>Die offene Partie hat andere Spieler (%1). Lass --player und --computer weg, um sie fortzusetzen, oder --resume, um eine neue zu beginnen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there already, and was left as it is. Choose another name.</source>
        <translation>„%1“ gibt es schon und bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>These games of %1 are damaged: %2. &quot;bellwether games export --all --out FILE&quot; saves all the others.</source>
        <translation>Diese Partien in %1 sind beschädigt: %2. „bellwether games export --all --out DATEI“ rettet alle anderen.</translation>
    </message>
    <message>
        <source>These games are damaged, and were left out: %1. Take them from a backup. Games exported: %2.</source>
        <translation>Diese Partien sind beschädigt und wurden ausgelassen: %1. Nimm sie aus einer Sicherung. Exportierte Partien: %2.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>These games are unfinished. Go on with them?</source>
        <translation>Diese Partien sind noch offen. Weiterspielen?</translation>
    </message>
    <message>
        <source>Resume the games</source>
        <translation>Partien fortsetzen</translation>
    </message>
    <message>
        <source>not put back</source>
        <translation>nicht zurückgestellt</translation>
    </message>
    <message>
        <source>Played on: %1</source>
        <translation>Weitergespielt: %1</translation>
    </message>
    <message>
        <source>Self-corrections: %1</source>
        <translation>Selbstkorrekturen: %1</translation>
    </message>
    <message>
        <source>List the players, and add those of a file</source>
        <translation>Die Spieler auflisten, und die aus einer Datei hinzufügen</translation>
    </message>
    <message>
        <source>A text or CSV file with a name a line</source>
        <translation>Eine Text- oder CSV-Datei mit einem Namen je Zeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no correction. Write yes, no, cancel, &quot;move FROM TO&quot; or &quot;end WINNER&quot;.</source>
        <translation>„%1“ ist keine Korrektur. Schreib ja, nein, aufheben, &quot;zug VON NACH&quot; oder &quot;ende SIEGER&quot;.</translation>
    </message>
    <message>
        <source>Name the event with --event. &quot;bellwether games show&quot; gives the numbers.</source>
        <translation>Nenne das Ereignis mit --event. „bellwether games show“ zeigt die Nummern.</translation>
    </message>
    <message>
        <source>Say what to correct: a change, --player, --date or --film.</source>
        <translation>Gib an, was zu korrigieren ist: eine Änderung, --player, --date oder --film.</translation>
    </message>
    <message>
        <source>Game %1, event %2: %3</source>
        <translation>Partie %1, Ereignis %2: %3</translation>
    </message>
    <message>
        <source>Correct a logged game</source>
        <translation>Eine gespeicherte Partie korrigieren</translation>
    </message>
    <message>
        <source>yes, no, cancel, &quot;move FROM TO&quot; or &quot;end WINNER&quot;</source>
        <translation>ja, nein, aufheben, &quot;zug VON NACH&quot; oder &quot;ende SIEGER&quot;</translation>
    </message>
    <message>
        <source>The number of the question, foul or move</source>
        <translation>Die Nummer der Frage, der Regelverletzung oder des Zugs</translation>
    </message>
    <message>
        <source>A player&apos;s name, such as wolf=Ann, or sheep2=Max for one sheep; may be repeated</source>
        <translation>Wer spielt, etwa wolf=Anna, oder sheep2=Max für ein Schaf; mehrfach möglich</translation>
    </message>
    <message>
        <source>When it was played, such as &quot;2026-01-31 18:05&quot;</source>
        <translation>Wann sie gespielt wurde, etwa &quot;31.1.2026 18:05&quot;</translation>
    </message>
    <message>
        <source>Where its film is now</source>
        <translation>Wo ihr Film jetzt liegt</translation>
    </message>
    <message>
        <source>List the open questions of games from films</source>
        <translation>Die offenen Fragen der Partien aus Filmen auflisten</translation>
    </message>
    <message>
        <source>This game is still at a table. Correct it there, or start another game there first.</source>
        <translation>Diese Partie läuft noch an einem Tisch. Korrigiere sie dort, oder beginne dort erst eine andere.</translation>
    </message>
    <message>
        <source>The game has gone on meanwhile, and nothing was changed. Try again.</source>
        <translation>Die Partie ist inzwischen weitergegangen, und nichts wurde geändert. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The game would not add up with this change, and was left as it is.</source>
        <translation>Mit dieser Änderung ginge die Partie nicht auf. Sie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Corrected. What follows was refereed again from the film.</source>
        <translation>Korrigiert. Was folgt, wurde anhand des Films neu entschieden.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>Korrigiert.</translation>
    </message>
    <message>
        <source>Corrected. What follows was kept, as far as it fits.</source>
        <translation>Korrigiert. Was folgt, bleibt erhalten, soweit es passt.</translation>
    </message>
    <message>
        <source>This game was not refereed from a film.</source>
        <translation>Diese Partie stammt nicht aus einem Film.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not this game&apos;s film. Look for &quot;%2&quot;, as it was before any editing.</source>
        <translation>„%1“ ist nicht der Film dieser Partie. Such „%2“, unbearbeitet.</translation>
    </message>
    <message>
        <source>No board or mat was found in &quot;%1&quot;. Film the whole of it, from above and in good light.</source>
        <translation>In „%1“ ist kein Brett und keine Matte zu finden. Filme das ganze Brett, von oben und bei gutem Licht.</translation>
    </message>
    <message>
        <source>Games in the library: %1.</source>
        <translation>Gespeicherte Partien: %1.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>No game began: the pieces never stood in a start position.</source>
        <translation>Keine Partie hat begonnen: Die Figuren standen nie in einer Grundstellung.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>That was no foul</source>
        <translation>Das war erlaubt</translation>
    </message>
    <message>
        <source>Change the move…</source>
        <translation>Zug ändern…</translation>
    </message>
    <message>
        <source>Names and date</source>
        <translation>Namen und Datum</translation>
    </message>
    <message>
        <source>Find the film…</source>
        <translation>Film suchen…</translation>
    </message>
    <message>
        <source>Keep a picture with each ruling, and a replay of each foul</source>
        <translation>Zu jeder Entscheidung ein Bild speichern, zu Regelverletzungen auch die Wiederholung</translation>
    </message>
    <message>
        <source>Every name field offers these names, and those of all who have played.</source>
        <translation>Jedes Namensfeld schlägt diese Namen vor, und die aller, die gespielt haben.</translation>
    </message>
    <message>
        <source>Replay of the foul</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Time in the film</source>
        <translation>Zeit im Film</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Ein Bild zurück</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Ein Bild vor</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Wartet…</translation>
    </message>
    <message>
        <source>Open questions</source>
        <translation>Offene Fragen</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Video öffnen</translation>
    </message>
    <message>
        <source>Time-lapses</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>How many times too fast does it run?</source>
        <translation>Wievielfach ist es beschleunigt?</translation>
    </message>
    <message>
        <source>Refereeing: %1 %</source>
        <translation>Wird ausgewertet: %1 %</translation>
    </message>
    <message>
        <source>Close this note</source>
        <translation>Diesen Hinweis schließen</translation>
    </message>
    <message>
        <source>Open question in %1 at %2: %3</source>
        <translation>Offene Frage in %1 bei %2: %3</translation>
    </message>
    <message>
        <source>No games yet. Each game that is refereed appears here. You can also drop a video of a game here.</source>
        <translation>Noch keine Partien. Jede geleitete Partie erscheint hier. Du kannst auch das Video einer Partie hierher ziehen.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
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
        <source>Correct</source>
        <translation>Berichtigen</translation>
    </message>
    <message>
        <source>The result…</source>
        <translation>Das Ergebnis…</translation>
    </message>
    <message>
        <source>Won – drawn – lost</source>
        <translation>Gewonnen – remis – verloren</translation>
    </message>
    <message>
        <source>Line %1: The tournament &quot;%2&quot; went another way in this log, which keeps its own.</source>
        <translation>Zeile %1: Das Turnier „%2“ verlief in diesem Protokoll anders, und das bleibt so.</translation>
    </message>
    <message>
        <source>(from the screen at the table)</source>
        <translation>(vom Bildschirm am Tisch)</translation>
    </message>
    <message>
        <source>(from the phone)</source>
        <translation>(vom Handy)</translation>
    </message>
    <message>
        <source>By side: won – drawn – lost</source>
        <translation>Nach Seite: gewonnen – remis – verloren</translation>
    </message>
    <message>
        <source>This recording is in the log already (game %1), and is not added twice. To log it anew, delete it there first.</source>
        <translation>Diese Aufnahme ist schon gespeichert (Partie %1) und kommt nicht doppelt dazu. Um sie neu zu speichern, lösche die Partie zuerst.</translation>
    </message>
    <message>
        <source>Name the squares</source>
        <translation>Felder nennen</translation>
    </message>
</context>
</TS>
