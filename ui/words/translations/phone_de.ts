<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Scan the code with a phone in the same network, or open %1 on it. Its browser warns once of the certificate; go on to the page, and allow the camera.</source>
        <translation>Scanne den Code mit einem Handy im selben Netz oder öffne darauf %1 im Browser. Er warnt einmal vor dem Zertifikat; geh weiter zur Seite und erlaube die Kamera.</translation>
    </message>
    <message>
        <source>Another phone, which shows the number %1, wants to be the camera. Type &quot;allow&quot; or &quot;deny&quot;.</source>
        <translation>Ein anderes Handy, das die Nummer %1 zeigt, will die Kamera sein. Tippe „erlauben“ oder „ablehnen“.</translation>
    </message>
    <message>
        <source>allow</source>
        <translation>erlauben</translation>
    </message>
    <message>
        <source>deny</source>
        <translation>ablehnen</translation>
    </message>
    <message>
        <source>The other phone is the camera now.</source>
        <translation>Jetzt ist das andere Handy die Kamera.</translation>
    </message>
    <message>
        <source>The other phone was turned away.</source>
        <translation>Das andere Handy wurde abgelehnt.</translation>
    </message>
    <message>
        <source>No other phone is asking.</source>
        <translation>Kein anderes Handy fragt an.</translation>
    </message>
    <message>
        <source>Another phone wants to be the camera.</source>
        <translation>Ein anderes Handy will die Kamera sein.</translation>
    </message>
    <message>
        <source>It shows the number %1. If you allow it, it takes the place of the first phone, and the game goes on.</source>
        <translation>Es zeigt die Nummer %1. Wenn du es erlaubst, ersetzt es das erste Handy, und die Partie geht weiter.</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Das erste behalten</translation>
    </message>
    <message>
        <source>Use the other</source>
        <translation>Das andere nehmen</translation>
    </message>
    <message>
        <source>The code for the phone</source>
        <translation>Der Code für das Handy</translation>
    </message>
    <message>
        <source>Scan the code with your phone</source>
        <translation>Scanne den Code mit deinem Handy</translation>
    </message>
    <message>
        <source>No app is needed. The pictures go from the phone to this computer, and nowhere else.</source>
        <translation>Du brauchst keine App. Die Bilder gehen vom Handy zu diesem Computer und sonst nirgendwohin.</translation>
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
        <source>The phone&apos;s network</source>
        <translation>Das Netz des Handys</translation>
    </message>
    <message>
        <source>This computer is in several networks. Choose the phone&apos;s:</source>
        <translation>Dieser Computer ist in mehreren Netzen. Wähle das des Handys:</translation>
    </message>
    <message>
        <source>1  Use the same network</source>
        <translation>1  Dasselbe Netz nehmen</translation>
    </message>
    <message>
        <source>Put the phone in the Wi-Fi of this computer&apos;s network. Then point its camera app at the code, and tap the address.</source>
        <translation>Verbinde das Handy mit dem WLAN, zu dem auch dieser Computer gehört. Richte dann die Kamera-App auf den Code und tippe auf die Adresse.</translation>
    </message>
    <message>
        <source>2  Pass the warning, once</source>
        <translation>2  Die Warnung einmal bestätigen</translation>
    </message>
    <message>
        <source>The page does not load?</source>
        <translation>Die Seite lädt nicht?</translation>
    </message>
    <message>
        <source>Wi-Fi in schools and hotels often keeps devices apart. Switch on the phone&apos;s hotspot, connect this computer to it, and scan the new code.</source>
        <translation>Das WLAN in Schulen und Hotels trennt oft die Geräte voneinander. Schalte den Hotspot des Handys ein, verbinde diesen Computer damit und scanne den neuen Code.</translation>
    </message>
    <message>
        <source>No certificate for the phone can be made. Check that OpenSSL is installed.</source>
        <translation>Für das Handy lässt sich kein Zertifikat erstellen. Prüfe, ob OpenSSL installiert ist.</translation>
    </message>
    <message>
        <source>This computer is in no network. Connect it to the phone&apos;s Wi-Fi or hotspot.</source>
        <translation>Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN oder dem Hotspot des Handys.</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Anderes Netz</translation>
    </message>
    <message>
        <source>--listen needs an address of this computer and a port, such as 192.168.0.12:8443.</source>
        <translation>--listen braucht eine Adresse dieses Computers und einen Port, zum Beispiel 192.168.0.12:8443.</translation>
    </message>
    <message>
        <source>Allow the camera, and point it at the board.</source>
        <translation>Erlaube die Kamera und richte sie auf das Brett.</translation>
    </message>
    <message>
        <source>The camera is not allowed. Allow it in the browser&apos;s settings for this page, and load the page again.</source>
        <translation>Die Kamera ist nicht erlaubt. Erlaube sie in den Einstellungen des Browsers für diese Seite und lade die Seite neu.</translation>
    </message>
    <message>
        <source>The camera gives no picture. Close other apps that use it, and tap here.</source>
        <translation>Die Kamera liefert kein Bild. Schließ andere Apps, die sie benutzen, und tippe hier.</translation>
    </message>
    <message>
        <source>This browser has no camera. Open the address in Safari or Chrome.</source>
        <translation>Dieser Browser hat keine Kamera. Öffne die Adresse in Safari oder Chrome.</translation>
    </message>
    <message>
        <source>The computer does not answer. Check the Wi-Fi; the game goes on by itself.</source>
        <translation>Der Computer antwortet nicht. Prüfe das WLAN; die Partie geht von selbst weiter.</translation>
    </message>
    <message>
        <source>This table is closed. Scan the new code on the computer.</source>
        <translation>Dieser Tisch ist geschlossen. Scanne den neuen Code am Computer.</translation>
    </message>
    <message>
        <source>This table has a phone already. To use this one, allow number %1 on the computer.</source>
        <translation>Dieser Tisch hat schon ein Handy. Um dieses zu nehmen, erlaube am Computer die Nummer %1.</translation>
    </message>
    <message>
        <source>The computer cannot read this browser&apos;s pictures. Try Safari or Chrome.</source>
        <translation>Der Computer kann die Bilder dieses Browsers nicht lesen. Versuch es mit Safari oder Chrome.</translation>
    </message>
    <message>
        <source>Tap the screen to keep it on. If this note stays, switch off the phone&apos;s automatic lock.</source>
        <translation>Tippe auf den Bildschirm, damit er anbleibt. Bleibt dieser Hinweis stehen, schalte die automatische Sperre des Handys aus.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer. Choose another network, or another address with --listen.</source>
        <translation>%1 ist keine Adresse dieses Computers. Wähle ein anderes Netz oder mit --listen eine andere Adresse.</translation>
    </message>
    <message>
        <source>Port %1 at %2 is in use or not allowed. Choose another with --listen.</source>
        <translation>Port %1 an %2 ist belegt oder nicht erlaubt. Wähle mit --listen einen anderen.</translation>
    </message>
    <message>
        <source>Qt finds no encryption for the phone&apos;s link. Install OpenSSL 3.</source>
        <translation>Qt findet keine Verschlüsselung für die Verbindung zum Handy. Installiere OpenSSL 3.</translation>
    </message>
    <message>
        <source>Another phone is the camera. To ask for this one, reload in half a minute.</source>
        <translation>Ein anderes Handy ist die Kamera. Um für dieses zu fragen, lade die Seite in einer halben Minute neu.</translation>
    </message>
    <message>
        <source>For a screen at the table, scan this code or open %1. It works once.</source>
        <translation>Für einen Bildschirm am Tisch scanne diesen Code oder öffne %1. Er gilt einmal.</translation>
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
        <source>Hint</source>
        <translation>Tipp</translation>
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
        <source>Keep the sides</source>
        <translation>Seiten behalten</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Teacher called. Take it back</source>
        <translation>Hilfe gerufen. Zurücknehmen</translation>
    </message>
    <message>
        <source>Call the teacher</source>
        <translation>Lehrkraft rufen</translation>
    </message>
    <message>
        <source>Connected. Wait for the computer.</source>
        <translation>Verbunden. Warte auf den Computer.</translation>
    </message>
    <message>
        <source>Tap to start</source>
        <translation>Zum Starten tippen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Front camera</source>
        <translation>Vorne</translation>
    </message>
    <message>
        <source>Rear camera</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Add a screen</source>
        <translation>Bildschirm dazu</translation>
    </message>
    <message>
        <source>Scan this with a second phone or a tablet. Tap to close.</source>
        <translation>Scanne das mit einem zweiten Handy oder einem Tablet. Zum Schließen tippen.</translation>
    </message>
    <message>
        <source>This code has been used. Ask for a new one at the table or on the computer.</source>
        <translation>Dieser Code ist verbraucht. Hol dir am Tisch oder am Computer einen neuen.</translation>
    </message>
    <message>
        <source>Turn the diagram</source>
        <translation>Diagramm drehen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Build this</source>
        <translation>So bauen</translation>
    </message>
    <message>
        <source>The browser warns because this computer made its own certificate. iPhone: &quot;Show Details&quot;, then &quot;visit this website&quot;. Android: &quot;Advanced&quot;, then &quot;Proceed&quot;. Then tap to start, and allow the camera.</source>
        <translation>Der Browser warnt, weil dieser Computer sein Zertifikat selbst erstellt hat. iPhone: „Details einblenden“, dann „öffne diese Website“. Android: „Erweitert“, dann „Weiter“. Tippe dann zum Starten, und erlaube die Kamera.</translation>
    </message>
    <message>
        <source>A screen at the table</source>
        <translation>Ein Bildschirm am Tisch</translation>
    </message>
    <message>
        <source>Disconnect the screen</source>
        <translation>Bildschirm trennen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Scan the code with a phone or tablet in the same network, and pass its browser&apos;s warning. It shows and speaks the rulings, and has buttons for the players.</source>
        <translation>Scanne den Code mit einem Handy oder Tablet im selben Netz, und bestätige die Warnung des Browsers. Es zeigt und spricht die Entscheidungen und hat Knöpfe für die Spielenden.</translation>
    </message>
    <message>
        <source>A screen is connected. Whoever scans this code takes its place.</source>
        <translation>Ein Bildschirm ist verbunden. Wer diesen Code scannt, löst ihn ab.</translation>
    </message>
    <message>
        <source>No screen is connected. The code works once.</source>
        <translation>Kein Bildschirm ist verbunden. Der Code gilt einmal.</translation>
    </message>
    <message>
        <source>Let the players cancel fouls and take moves back on the phone</source>
        <translation>Die Spielenden dürfen am Handy Fehler aufheben und Züge zurücknehmen</translation>
    </message>
</context>
</TS>
