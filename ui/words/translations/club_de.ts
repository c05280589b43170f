<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>This report is of the game &quot;%1&quot;. Leave out --game.</source>
        <translation>Dieser Bericht gehört zum Spiel „%1“. Lass --game weg.</translation>
    </message>
    <message>
        <source>A report brings its own game, rules and profile. Leave out --rule, --profile, --corners, --resume and --computer.</source>
        <translation>Ein Bericht bringt Partie, Regeln und Profil selbst mit. Lass --rule, --profile, --corners, --resume und --computer weg.</translation>
    </message>
    <message>
        <source>This report holds no pictures. Leave out --reread.</source>
        <translation>Dieser Bericht enthält keine Bilder. Lass --reread weg.</translation>
    </message>
    <message>
        <source>The replay gives the same rulings as the report.</source>
        <translation>Beim Nachspielen fallen dieselben Entscheidungen wie im Bericht.</translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>nichts mehr</translation>
    </message>
    <message>
        <source>The replay rules differently.
In the report: %1
In the replay: %2</source>
        <translation>Beim Nachspielen wird anders entschieden.
Im Bericht: %1
Nachgespielt: %2</translation>
    </message>
    <message>
        <source>So far the game as it was recorded. What follows is ruled anew.</source>
        <translation>So weit die aufgezeichnete Partie. Was folgt, wird neu entschieden.</translation>
    </message>
    <message>
        <source>There can be %1 tables at most. Close one first.</source>
        <translation>Mehr als %1 Tische gehen nicht. Schließe erst einen.</translation>
    </message>
    <message>
        <source>For a club evening or a class, add a table for each board. Each has its own camera, game and names. Rulings are spoken in turn, with the table&apos;s number, and all games go into one library.</source>
        <translation>Füge für einen Vereinsabend oder eine Klasse je Brett einen Tisch hinzu. Jeder hat seine Kamera, sein Spiel und seine Namen. Entscheidungen werden nacheinander mit der Nummer des Tisches angesagt, und alle Partien kommen in dieselbe Liste.</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle Tische</translation>
    </message>
    <message>
        <source>Add a table</source>
        <translation>Tisch hinzufügen</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>This table is being set up.</source>
        <translation>Dieser Tisch wird noch eingerichtet.</translation>
    </message>
    <message>
        <source>Go to table %1</source>
        <translation>Zu Tisch %1</translation>
    </message>
    <message>
        <source>Close table %1</source>
        <translation>Tisch %1 schließen</translation>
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
        <source>Close table %1? Its game is unfinished. You can go on with it from the library.</source>
        <translation>Tisch %1 schließen? Seine Partie ist nicht zu Ende. Du kannst sie unter „Partien“ fortsetzen.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>No pieces are found on the simulated table of %1. Build Bellwether with another version of OpenCV, such as 4.6.</source>
        <translation>Auf dem simulierten Tisch von %1 werden keine Figuren gefunden. Baue Bellwether mit einer anderen Version von OpenCV, etwa 4.6.</translation>
    </message>
    <message>
        <source>Board and pieces are found on the simulated table of each game.</source>
        <translation>Brett und Figuren werden auf dem simulierten Tisch jedes Spiels gefunden.</translation>
    </message>
    <message>
        <source>These formats cannot be read: %1. Install qt6-image-formats-plugins.</source>
        <translation>Diese Formate können nicht gelesen werden: %1. Installiere qt6-image-formats-plugins.</translation>
    </message>
    <message>
        <source>Games cannot be stored in %1. Check the permissions of the file and its folder, or name another with --db.</source>
        <translation>In %1 lassen sich keine Partien speichern. Prüfe die Rechte der Datei und ihres Ordners, oder nenne mit --db eine andere.</translation>
    </message>
    <message>
        <source>%1 is sound. Games in it: %2.</source>
        <translation>%1 ist in Ordnung. Partien darin: %2.</translation>
    </message>
    <message>
        <source>%1 will be made for the first game.</source>
        <translation>%1 wird für die erste Partie angelegt.</translation>
    </message>
    <message>
        <source>Its disk has only %1 MB left. Make room on it.</source>
        <translation>Auf dem Datenträger sind nur noch %1 MB frei. Schaffe dort Platz.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives %2 pixels at %3 frames a second.</source>
        <translation>„%1“ liefert %2 Pixel mit %3 Bildern pro Sekunde.</translation>
    </message>
    <message>
        <source>Its picture is black. Open its shutter, or switch on a lamp.</source>
        <translation>Ihr Bild ist schwarz. Öffne die Abdeckung, oder mach Licht.</translation>
    </message>
    <message>
        <source>That is slow. Switch on a lamp, close other programs, or try another socket.</source>
        <translation>Das ist langsam. Mach Licht, schließe andere Programme, oder nimm einen anderen Anschluss.</translation>
    </message>
    <message>
        <source>There is no display. Start Bellwether from a desktop to get the window; every command works without one.</source>
        <translation>Es gibt keinen Bildschirm. Starte Bellwether vom Desktop, um das Fenster zu bekommen; alle Befehle gehen auch ohne.</translation>
    </message>
    <message>
        <source>A display is set, and Qt has the plug-in for it.</source>
        <translation>Ein Bildschirm ist eingestellt, und Qt hat das Plug-in dafür.</translation>
    </message>
    <message>
        <source>Qt has no plug-in for this display. Install %1.</source>
        <translation>Qt hat kein Plug-in für diesen Bildschirm. Installiere %1.</translation>
    </message>
    <message>
        <source>QT_MEDIA_BACKEND is set to &quot;%1&quot;, but cameras work reliably only with FFmpeg. Unset it.</source>
        <translation>QT_MEDIA_BACKEND steht auf „%1“, aber Kameras laufen nur mit FFmpeg zuverlässig. Entferne die Variable.</translation>
    </message>
    <message>
        <source>Qt Multimedia lacks its FFmpeg back end, which cameras need. Install libqt6multimedia6.</source>
        <translation>Qt Multimedia fehlt das FFmpeg-Backend, das Kameras brauchen. Installiere libqt6multimedia6.</translation>
    </message>
    <message>
        <source>Qt Multimedia has its FFmpeg back end.</source>
        <translation>Qt Multimedia hat sein FFmpeg-Backend.</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, or use a phone or a recording.</source>
        <translation>Keine Kamera gefunden. Schließe eine an, oder nimm ein Handy oder eine Aufnahme.</translation>
    </message>
    <message>
        <source>There is no sound device, so rulings are only shown. Connect a loudspeaker, and check that PulseAudio or PipeWire runs.</source>
        <translation>Es gibt kein Tongerät, daher werden Entscheidungen nur angezeigt. Schließe einen Lautsprecher an, und prüfe, ob PulseAudio oder PipeWire läuft.</translation>
    </message>
    <message>
        <source>Sound goes to &quot;%1&quot;.</source>
        <translation>Der Ton geht an „%1“.</translation>
    </message>
    <message>
        <source>There is no voice for English and German, so you hear tones alone. Install espeak-ng.</source>
        <translation>Es gibt keine Stimme für Englisch und Deutsch, daher hörst du nur Töne. Installiere espeak-ng.</translation>
    </message>
    <message>
        <source>espeak-ng speaks English and German.</source>
        <translation>espeak-ng spricht Englisch und Deutsch.</translation>
    </message>
    <message>
        <source>These checks failed: %1. Their lines say what to do.</source>
        <translation>Diese Prüfungen sind fehlgeschlagen: %1. Ihre Zeilen sagen, was zu tun ist.</translation>
    </message>
    <message>
        <source>Games can be refereed on this machine.</source>
        <translation>Auf diesem Rechner lassen sich Partien leiten.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FEHLER</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Check this machine, and say what to install or change</source>
        <translation>Diesen Rechner prüfen und sagen, was zu installieren oder zu ändern ist</translation>
    </message>
    <message>
        <source>The report cannot be saved as &quot;%1&quot;. Check that its folder exists, that you may write there, and that the disk has room.</source>
        <translation>Der Bericht lässt sich nicht als „%1“ speichern. Prüfe, ob es den Ordner gibt, ob du dort schreiben darfst und ob genug Platz ist.</translation>
    </message>
    <message>
        <source>The report &quot;%1&quot; was made by a newer Bellwether. Update this one.</source>
        <translation>Der Bericht „%1“ stammt von einem neueren Bellwether. Aktualisiere dieses.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than %2 MB, which no report is. Get the file again.</source>
        <translation>„%1“ ist größer als %2 MB, und so groß ist kein Bericht. Besorge die Datei noch einmal.</translation>
    </message>
    <message>
        <source>The report &quot;%1&quot; is damaged or incomplete. Get the file again.</source>
        <translation>Der Bericht „%1“ ist beschädigt oder unvollständig. Besorge die Datei noch einmal.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no report, and was left as it is. Choose another name.</source>
        <translation>„%1“ ist kein Bericht und blieb unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The report is saved as %1. It holds no pictures and no names, and you may pass it on.</source>
        <translation>Der Bericht ist als %1 gespeichert. Er enthält weder Bilder noch Namen, und du kannst ihn weitergeben.</translation>
    </message>
    <message>
        <source>The report is saved as %1. It shows only the board and holds no names, and you may pass it on.</source>
        <translation>Der Bericht ist als %1 gespeichert. Er zeigt nur das Brett und enthält keine Namen, und du kannst ihn weitergeben.</translation>
    </message>
    <message>
        <source>Its replay rules differently, as the cause lies too far back.</source>
        <translation>Beim Nachspielen wird anders entschieden, weil die Ursache zu weit zurückliegt.</translation>
    </message>
    <message>
        <source>FFmpeg cannot decode these formats: %1. Install a complete FFmpeg, such as Debian&apos;s.</source>
        <translation>FFmpeg kann diese Formate nicht dekodieren: %1. Installiere ein vollständiges FFmpeg, etwa das von Debian.</translation>
    </message>
    <message>
        <source>FFmpeg %1 decodes H.264, HEVC, VP9 and MJPEG.</source>
        <translation>FFmpeg %1 dekodiert H.264, HEVC, VP9 und MJPEG.</translation>
    </message>
    <message>
        <source>The link is encrypted by %1.</source>
        <translation>Die Verbindung wird mit %1 verschlüsselt.</translation>
    </message>
    <message>
        <source>This computer is in no network. Connect it to the phone&apos;s Wi-Fi or hotspot.</source>
        <translation>Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN oder dem Hotspot des Handys.</translation>
    </message>
    <message>
        <source>The likeliest network for a phone is %1.</source>
        <translation>Das wahrscheinlichste Netz für ein Handy ist %1.</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>The camera&apos;s address may hold a password, and is no longer saved. To save it, press K, choose another camera, and type the address again.</source>
        <translation>Die Adresse der Kamera kann ein Passwort enthalten und wird nicht mehr gespeichert. Um sie zu speichern, drücke K, wähle eine andere Kamera und gib die Adresse neu ein.</translation>
    </message>
    <message>
        <source>The HEIC photos of iPhones cannot be read. Install libheif-plugin-libde265.</source>
        <translation>Die HEIC-Fotos von iPhones lassen sich nicht lesen. Installiere libheif-plugin-libde265.</translation>
    </message>
    <message>
        <source>JPEG, HEIC, PNG, WebP and TIFF can be read.</source>
        <translation>JPEG, HEIC, PNG, WebP und TIFF lassen sich lesen.</translation>
    </message>
    <message>
        <source>This table calls the teacher.</source>
        <translation>Dieser Tisch ruft die Lehrkraft.</translation>
    </message>
</context>
</TS>
