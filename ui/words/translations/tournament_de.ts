<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Players: %1</source>
        <translation>Spieler: %1</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Das Turnier ist zu Ende.</translation>
    </message>
    <message>
        <source>The tournament&apos;s name</source>
        <translation>Der Name des Turniers</translation>
    </message>
    <message>
        <source>Begin a tournament</source>
        <translation>Ein Turnier beginnen</translation>
    </message>
    <message>
        <source>A text or CSV file with a name a line</source>
        <translation>Eine Text- oder CSV-Datei mit einem Namen je Zeile</translation>
    </message>
    <message>
        <source>round-robin or swiss</source>
        <translation>round-robin (jeder gegen jeden) oder swiss (Schweizer System)</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>Die Zahl der Runden</translation>
    </message>
    <message>
        <source>List the tournaments</source>
        <translation>Die Turniere auflisten</translation>
    </message>
    <message>
        <source>The first round that lacks a result; it is paired if need be</source>
        <translation>Die erste Runde, in der ein Ergebnis fehlt; wenn nötig, wird sie ausgelost</translation>
    </message>
    <message>
        <source>Enter or correct the result of a table</source>
        <translation>Das Ergebnis eines Tischs eintragen oder korrigieren</translation>
    </message>
    <message>
        <source>The table&apos;s number</source>
        <translation>Die Nummer des Tischs</translation>
    </message>
    <message>
        <source>Of both games, such as 2-0 or 1-1</source>
        <translation>Aus beiden Partien, etwa 2-0 oder 1-1</translation>
    </message>
    <message>
        <source>An earlier round</source>
        <translation>Eine frühere Runde</translation>
    </message>
    <message>
        <source>Ranks and points</source>
        <translation>Plätze und Punkte</translation>
    </message>
    <message>
        <source>Write them to this file, for a spreadsheet</source>
        <translation>In diese Datei schreiben, für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>For csv: a comma, or the semicolon that German spreadsheets expect</source>
        <translation>Für csv: ein Komma, oder das Semikolon, das deutsche Tabellenprogramme erwarten</translation>
    </message>
    <message>
        <source>Let a player take part from the next round on</source>
        <translation>Jemanden ab der nächsten Runde mitspielen lassen</translation>
    </message>
    <message>
        <source>The player&apos;s name</source>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>Leave a player out from the next round on</source>
        <translation>Jemanden ab der nächsten Runde auslassen</translation>
    </message>
    <message>
        <source>Write a PDF to print</source>
        <translation>Ein PDF zum Drucken schreiben</translation>
    </message>
    <message>
        <source>pairings, standings or certificates</source>
        <translation>pairings (Paarungen), standings (Tabelle) oder certificates (Urkunden)</translation>
    </message>
    <message>
        <source>The PDF file</source>
        <translation>Die PDF-Datei</translation>
    </message>
    <message>
        <source>Delete a tournament, and keep its games</source>
        <translation>Ein Turnier löschen; seine Partien bleiben</translation>
    </message>
    <message>
        <source>Run a round robin or a Swiss tournament</source>
        <translation>Ein Turnier leiten, jeder gegen jeden oder im Schweizer System</translation>
    </message>
    <message>
        <source>The list has several columns. Write &quot;Name&quot; above the one with the names, or &quot;First name&quot; and &quot;Last name&quot;.</source>
        <translation>Die Liste hat mehrere Spalten. Schreib „Name“ über die mit den Namen, oder „Vorname“ und „Nachname“.</translation>
    </message>
    <message>
        <source>There can be %1 players at most. Shorten the list.</source>
        <translation>Es können höchstens %1 mitspielen. Kürze die Liste.</translation>
    </message>
    <message>
        <source>Line %1: Give a name of 1 to %2 letters.</source>
        <translation>Zeile %1: Gib einen Namen mit 1 bis %2 Zeichen an.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is on the list twice. Add a letter of the last name, or delete one.</source>
        <translation>Zeile %1: „%2“ steht zweimal auf der Liste. Ergänze einen Buchstaben des Nachnamens, oder lösche einen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. Check its name and its permissions.</source>
        <translation>„%1“ lässt sich nicht lesen. Prüfe den Namen und die Rechte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large for a list of players. Name a text file with a name a line.</source>
        <translation>„%1“ ist zu groß für eine Namensliste. Nenne eine Textdatei mit einem Namen je Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no text in UTF-8. Save it as UTF-8, or from a spreadsheet as &quot;CSV UTF-8&quot;.</source>
        <translation>„%1“ ist kein Text in UTF-8. Speichere die Datei als UTF-8, in einer Tabellenkalkulation als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>Give a name of 1 to %1 letters.</source>
        <translation>Gib einen Namen mit 1 bis %1 Zeichen an.</translation>
    </message>
    <message>
        <source>The tournament has no name. Give it one.</source>
        <translation>Das Turnier hat keinen Namen. Gib ihm einen.</translation>
    </message>
    <message>
        <source>A tournament needs at least two players. Give a name a line.</source>
        <translation>Ein Turnier braucht mindestens zwei Spieler. Schreib in jede Zeile einen Namen.</translation>
    </message>
    <message>
        <source>%1 players can play %2 rounds at most, as nobody meets twice. Choose fewer rounds.</source>
        <translation>%1 Spieler können höchstens %2 Runden spielen, da sich niemand zweimal trifft. Wähle weniger Runden.</translation>
    </message>
    <message>
        <source>There is a tournament &quot;%1&quot; already. Choose another name.</source>
        <translation>Es gibt schon ein Turnier „%1“. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no tournament &quot;%1&quot;. &quot;bellwether tournament list&quot; shows the names.</source>
        <translation>Es gibt kein Turnier „%1“. „bellwether tournament list“ zeigt die Namen.</translation>
    </message>
    <message>
        <source>Round %1 has not been paired. Name one from 1 to %2.</source>
        <translation>Runde %1 ist nicht ausgelost. Nenne eine von 1 bis %2.</translation>
    </message>
    <message>
        <source>Round %1 has no game at table %2. Name a table from 1 to %3.</source>
        <translation>In Runde %1 wird an Tisch %2 nicht gespielt. Nenne einen Tisch von 1 bis %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes part already. Add a letter of the last name.</source>
        <translation>„%1“ spielt schon mit. Ergänze einen Buchstaben des Nachnamens.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take part. The standings show the names.</source>
        <translation>„%1“ spielt nicht mit. Die Tabelle zeigt die Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no result of two games. Write 2-0, 1-1 or 1.5-0.5: it adds up to 2.</source>
        <translation>„%1“ ist kein Ergebnis aus zwei Partien. Schreib 2-0, 1-1 oder 1,5-0,5: Zusammen ergibt es 2.</translation>
    </message>
    <message>
        <source>Play two games, and swap sides after the first.</source>
        <translation>Spielt zwei Partien, und tauscht nach der ersten die Seiten.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Points won in each round, with the opponent&apos;s number in brackets. A dash is a bye.</source>
        <translation>Die Punkte aus jeder Runde, in Klammern die Nummer des Gegners. Ein Strich heißt spielfrei.</translation>
    </message>
    <message>
        <source>Points won against the player with the column&apos;s number.</source>
        <translation>Die Punkte gegen den Spieler mit der Nummer der Spalte.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>There is nothing to print yet. Start the first round.</source>
        <translation>Es gibt noch nichts zu drucken. Starte die erste Runde.</translation>
    </message>
    <message>
        <source>Games afternoon %1</source>
        <translation>Spielenachmittag %1</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>Round robin: everybody meets everybody</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Swiss: a few rounds, and equals meet</source>
        <translation>Schweizer System: wenige Runden, Punktgleiche treffen sich</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Each pairing plays two games, and swaps sides in between.</source>
        <translation>Jede Paarung spielt zwei Partien und tauscht dazwischen die Seiten.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Begin the tournament</source>
        <translation>Turnier beginnen</translation>
    </message>
    <message>
        <source>A new tournament</source>
        <translation>Ein neues Turnier</translation>
    </message>
    <message>
        <source>Type or paste a name a line.</source>
        <translation>Schreib in jede Zeile einen Namen, oder füge eine Liste ein.</translation>
    </message>
    <message>
        <source>Read a file…</source>
        <translation>Datei lesen…</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Namenslisten</translation>
    </message>
    <message>
        <source>Bellwether – move this to the projector, and press F11</source>
        <translation>Bellwether – auf den Beamer schieben und F11 drücken</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Calling for help: %1</source>
        <translation>Hilfe gerufen: %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Urkunden</translation>
    </message>
    <message>
        <source>A table for spreadsheets</source>
        <translation>Eine Tabelle für Tabellenprogramme</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Tables with a camera get their names and results by themselves; add them under Club. For any other board, click its result.</source>
        <translation>Tische mit Kamera bekommen Namen und Ergebnisse von selbst; füge sie unter Verein hinzu. Bei jedem anderen Brett klickst du das Ergebnis an.</translation>
    </message>
    <message>
        <source>Comes late…</source>
        <translation>Kommt dazu…</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <translation>Runde %1 starten</translation>
    </message>
    <message>
        <source>Who takes part from the next round on?</source>
        <translation>Wer spielt ab der nächsten Runde mit?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Geht</translation>
    </message>
</context>
</TS>
