<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Goes by its file name</source>
        <translation>Heißt wie seine Datei</translation>
    </message>
    <message>
        <source>Called “%1”</source>
        <translation>Heißt „%1“</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the editor and the game call it.</source>
        <translation>Wie es im Editor und im Spiel heißt.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A note for whoever opens this preset next.</source>
        <translation>Eine Notiz für alle, die dieses Preset später öffnen.</translation>
    </message>
    <message>
        <source>Based On</source>
        <translation>Basiert auf</translation>
    </message>
    <message>
        <source>The parent, which gives every value that this one does not set itself.</source>
        <translation>Die Vorlage. Sie liefert jeden Wert, der hier nicht gesetzt ist.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>%1 The default is %2.</source>
        <translation>%1 Standard ist %2.</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>Usage: %1

%2

%3</source>
        <translation>Aufruf: %1

%2

%3</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
        <source>Only one file may be given, but &quot;%1&quot; is a second.</source>
        <translation>Nur eine Datei ist erlaubt, aber &quot;%1&quot; ist eine zweite.</translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation>--%1 wird benötigt.</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 muss eine Zahl von %2 bis %3 sein, nicht &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>--%1 must be like 1280x720, each side from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 muss die Form 1280x720 haben, jede Seite von %2 bis %3, nicht &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>--aspect must be like 16:9 or 2.39, from 1:10 to 10:1, not &quot;%1&quot;.</source>
        <translation>--aspect muss die Form 16:9 oder 2.39 haben, von 1:10 bis 10:1, nicht &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>twoshot: %1
Usage: %2</source>
        <translation>twoshot: %1
Aufruf: %2</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 0 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 muss eine ganze Zahl von 0 bis %2 sein, nicht &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>The shape of the picture. The default is a fight&apos;s own, or else 16:9.</source>
        <translation>Das Seitenverhältnis des Bildes. Standard ist das des Kampfes, sonst 16:9.</translation>
    </message>
    <message>
        <source>Frames a second. The default is a shot&apos;s own, or else 30.</source>
        <translation>Frames pro Sekunde. Standard ist die Rate des Shots, sonst 30.</translation>
    </message>
    <message>
        <source>Lets the output replace an asset. An input is never replaced.</source>
        <translation>Erlaubt der Ausgabe, ein Asset zu ersetzen. Eine Eingabe wird nie ersetzt.</translation>
    </message>
    <message>
        <source>%1 &quot;none&quot; is the default stage.</source>
        <translation>%1 „none“ ist die Standardbühne.</translation>
    </message>
</context>
<context>
    <name>Asset</name>
    <message>
        <source>Lock-On Preset</source>
        <translation>Lock-on-Preset</translation>
    </message>
    <message>
        <source>Lock-On Presets</source>
        <translation>Lock-on-Presets</translation>
    </message>
    <message>
        <source>Camera Shot</source>
        <translation>Kamera-Shot</translation>
    </message>
    <message>
        <source>Camera Shots</source>
        <translation>Kamera-Shots</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>Rigs</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Auto Cinematic View</source>
        <translation>Automatische Filmansicht</translation>
    </message>
    <message>
        <source>Auto Views</source>
        <translation>Auto-Ansichten</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>The player&apos;s head or frame point is outside %1% of the picture</source>
        <translation>Kopf oder Bezugspunkt des Spielers liegt außerhalb von %1 % des Bilds</translation>
    </message>
    <message>
        <source>The player is out of the picture</source>
        <translation>Der Spieler ist nicht im Bild</translation>
    </message>
    <message>
        <source>The target&apos;s head or frame point is outside %1% of the picture</source>
        <translation>Kopf oder Bezugspunkt des Ziels liegt außerhalb von %1 % des Bilds</translation>
    </message>
    <message>
        <source>The target is out of the picture</source>
        <translation>Das Ziel ist nicht im Bild</translation>
    </message>
    <message>
        <source>A fighter is up to %1 of the picture from their ring</source>
        <translation>Ein Kämpfer ist bis zu %1 des Bilds von seinem Ring entfernt</translation>
    </message>
    <message>
        <source>The two swap sides, and swap back %1 s later</source>
        <translation>Die beiden tauschen die Seiten, und %1 s später wieder zurück</translation>
    </message>
    <message>
        <source>The two swap sides across a cut</source>
        <translation>Die beiden tauschen über einen Schnitt die Seiten</translation>
    </message>
    <message>
        <source>The cut goes only %1° round its subject, at much the same size</source>
        <translation>Der Schnitt geht nur %1° um sein Motiv, bei fast gleicher Größe</translation>
    </message>
    <message>
        <source>It turns by itself at %1°/s</source>
        <translation>Die Kamera dreht von selbst mit %1°/s</translation>
    </message>
    <message>
        <source>It passes the player at %1 m/s</source>
        <translation>Die Kamera passiert den Spieler mit %1 m/s</translation>
    </message>
    <message>
        <source>A wall pulls it in by %1 cm in one frame</source>
        <translation>Eine Wand zieht sie in einem Frame um %1 cm heran</translation>
    </message>
    <message>
        <source>One frame is %1 cm off its course</source>
        <translation>Ein Frame weicht um %1 cm von der Bahn ab</translation>
    </message>
    <message>
        <source>One frame is turned %1° off its course</source>
        <translation>Ein Frame ist um %1° aus der Bahn gedreht</translation>
    </message>
    <message>
        <source>One frame&apos;s lens is %1° off its course</source>
        <translation>Das Sichtfeld eines Frames weicht um %1° ab</translation>
    </message>
    <message>
        <source>It goes on moving while everyone is still</source>
        <translation>Die Kamera bewegt sich weiter, während alle stillstehen</translation>
    </message>
    <message>
        <source>Its yaw dithers by %1°</source>
        <translation>Ihr Schwenk zittert um %1°</translation>
    </message>
    <message>
        <source>Its arm dithers by %1 cm</source>
        <translation>Ihr Arm zittert um %1 cm</translation>
    </message>
    <message>
        <source>Its arm pumps by %1 cm</source>
        <translation>Ihr Arm pumpt um %1 cm</translation>
    </message>
    <message>
        <source>Its lens pumps by %1°</source>
        <translation>Ihr Sichtfeld pumpt um %1°</translation>
    </message>
    <message>
        <source>Control returns facing %1° from where the picture was</source>
        <translation>Die Steuerung kehrt um %1° gegenüber dem Bild gedreht zurück</translation>
    </message>
    <message>
        <source>The near plane is in the level</source>
        <translation>Die Nahebene steckt im Level</translation>
    </message>
    <message>
        <source>The near plane is within %1 cm of the level</source>
        <translation>Die Nahebene ist weniger als %1 cm vom Level entfernt</translation>
    </message>
    <message>
        <source>The camera is in a body</source>
        <translation>Die Kamera steckt in einem Körper</translation>
    </message>
    <message>
        <source>The level blocks %1 of 9 lines of sight to the player</source>
        <translation>Das Level verdeckt %1 von 9 Sichtlinien zum Spieler</translation>
    </message>
    <message>
        <source>The level hides all of the player</source>
        <translation>Das Level verdeckt den Spieler ganz</translation>
    </message>
    <message>
        <source>The level blocks %1 of 9 lines of sight to the target</source>
        <translation>Das Level verdeckt %1 von 9 Sichtlinien zum Ziel</translation>
    </message>
    <message>
        <source>The level hides all of the target</source>
        <translation>Das Level verdeckt das Ziel ganz</translation>
    </message>
    <message>
        <source>The player blocks %1 of 9 lines of sight to the target</source>
        <translation>Der Spieler verdeckt %1 von 9 Sichtlinien zum Ziel</translation>
    </message>
    <message>
        <source>The level leaves no room for the shot, so the gameplay camera stays</source>
        <translation>Das Level lässt keinen Platz für den Shot, daher bleibt die Gameplay-Kamera</translation>
    </message>
    <message>
        <source>The fight is played without %1, which cannot be used</source>
        <translation>Der Kampf wird ohne %1 gespielt, das sich nicht verwenden lässt</translation>
    </message>
    <message>
        <source>The camera is in the player, who is faded</source>
        <translation>Die Kamera steckt im ausgeblendeten Spieler</translation>
    </message>
    <message>
        <source>An enemy blocks %1 of 9 lines of sight to the player</source>
        <translation>Ein Gegner verdeckt %1 von 9 Sichtlinien zum Spieler</translation>
    </message>
    <message>
        <source>The player covers %1% of the picture, and is not faded</source>
        <translation>Der Spieler bedeckt %1 % des Bildes und ist nicht ausgeblendet</translation>
    </message>
    <message>
        <source>An enemy runs through the free camera</source>
        <translation>Ein Gegner läuft durch die freie Kamera</translation>
    </message>
</context>
<context>
    <name>AuditHtml</name>
    <message>
        <source>Twoshot Audit</source>
        <translation>Twoshot-Prüfung</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Ausgenommen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1, in variation %2</source>
        <translation>%1, in Variante %2</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 versuchen</translation>
    </message>
    <message>
        <source>%1, up to %2, over %3 s</source>
        <translation>%1, bis zu %2, über %3 s</translation>
    </message>
    <message>
        <source>%1, and in %2 more</source>
        <translation>%1, und in %2 weiteren</translation>
    </message>
</context>
<context>
    <name>AuditText</name>
    <message>
        <source>%1, variation %2</source>
        <translation>%1, Variante %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 to %2 s</source>
        <translation>%1 bis %2 s</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Waived: %3. Fights: %4. Frames: %5.</source>
        <translation>Fehler: %1. Warnungen: %2. Ausgenommen: %3. Kämpfe: %4. Frames: %5.</translation>
    </message>
    <message>
        <source>%1: %2: %3: %4 %5: %6.</source>
        <translation>%1: %2: %3: %4 %5: %6.</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>ausgenommen</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Versuchen Sie %1.</translation>
    </message>
    <message>
        <source>More variations with it: %1.</source>
        <translation>Weitere Varianten damit: %1.</translation>
    </message>
    <message>
        <source>Played with the default rig.</source>
        <translation>Mit dem Standard-Rig gespielt.</translation>
    </message>
    <message>
        <source>Played with %1.</source>
        <translation>Mit %1 gespielt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the path that the fight gives</source>
        <translation>den Pfad, den der Kampf angibt</translation>
    </message>
    <message>
        <source>the shot&apos;s keys, or the roles that the fight gives it</source>
        <translation>die Keys des Shots oder die Rollen, die der Kampf ihm gibt</translation>
    </message>
    <message>
        <source>a rig</source>
        <translation>ein Rig</translation>
    </message>
    <message>
        <source>%1 at %2, in %3</source>
        <translation>%1 auf %2, in %3</translation>
    </message>
    <message>
        <source>the shot&apos;s keys</source>
        <translation>die Keys des Shots</translation>
    </message>
    <message>
        <source>For these %1, try %2.</source>
        <translation>Für diese %1 versuchen: %2.</translation>
    </message>
    <message>
        <source>No one setting was found to help.</source>
        <translation>Keine einzelne Einstellung hat geholfen.</translation>
    </message>
</context>
<context>
    <name>AutoView</name>
    <message>
        <source>From %1°, lens %2°</source>
        <translation>Aus %1°, Sichtfeld %2°</translation>
    </message>
    <message>
        <source>In %1 s, out %2 s</source>
        <translation>Ein %1 s, aus %2 s</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Bildausschnitt</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>View Angle</source>
        <translation>Blickwinkel</translation>
    </message>
    <message>
        <source>Where it stands round the action&apos;s anchor: 0 is its front, 90 its right and 180 its back.</source>
        <translation>Wo sie um den Anker der Aktion steht: 0 ist vorn, 90 rechts und 180 hinten.</translation>
    </message>
    <message>
        <source>On The Nearer Side</source>
        <translation>Auf der näheren Seite</translation>
    </message>
    <message>
        <source>Mirrors that angle when the camera is already on the anchor&apos;s other side.</source>
        <translation>Spiegelt den Winkel, wenn die Kamera schon auf der anderen Seite des Ankers steht.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>At 1 the two just fill the picture.</source>
        <translation>Bei 1 füllen die beiden das Bild gerade aus.</translation>
    </message>
    <message>
        <source>Height Offset</source>
        <translation>Höhenversatz</translation>
    </message>
    <message>
        <source>How far above the middle of the two it stands.</source>
        <translation>Wie weit sie über der Mitte der beiden steht.</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens.</source>
        <translation>Der horizontale Bildwinkel.</translation>
    </message>
    <message>
        <source>At Least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>How far away it stands, however small the two are.</source>
        <translation>Wie weit sie entfernt steht, egal wie klein die beiden sind.</translation>
    </message>
    <message>
        <source>Follow Speed</source>
        <translation>Folgetempo</translation>
    </message>
    <message>
        <source>How fast it keeps up with them; 0 means no lag.</source>
        <translation>Wie schnell sie ihnen folgt; 0 heißt ohne Verzögerung.</translation>
    </message>
    <message>
        <source>Wall Probe</source>
        <translation>Wandsonde</translation>
    </message>
    <message>
        <source>The radius of the sphere that keeps it out of the level; 0 lets it through.</source>
        <translation>Der Radius der Kugel, die sie aus dem Level hält; 0 lässt sie hindurch.</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>The time taken to reach it; 0 cuts.</source>
        <translation>Die Zeit, um sie zu erreichen; 0 schneidet.</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The time taken to return when the role ends; 0 cuts.</source>
        <translation>Die Zeit für die Rückkehr, wenn die Rolle endet; 0 schneidet.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Among shots and overrides the highest shows, and the newest on a tie.</source>
        <translation>Unter Shots und Overrides gilt die höchste, bei Gleichstand die neueste.</translation>
    </message>
</context>
<context>
    <name>Band</name>
    <message>
        <source>The Fight</source>
        <translation>Der Kampf</translation>
    </message>
    <message>
        <source>The Cast</source>
        <translation>Die Besetzung</translation>
    </message>
    <message>
        <source>The Shot</source>
        <translation>Der Shot</translation>
    </message>
    <message>
        <source>The Camera</source>
        <translation>Die Kamera</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>Gefühl</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>The Level</source>
        <translation>Das Level</translation>
    </message>
    <message>
        <source>Without The Two-Shot</source>
        <translation>Ohne Two-Shot</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>Der Key</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>States And Layers</source>
        <translation>Zustände und Ebenen</translation>
    </message>
    <message>
        <source>In The Game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
</context>
<context>
    <name>BigTargets</name>
    <message>
        <source>Frame Big Targets</source>
        <translation>Große Ziele einfassen</translation>
    </message>
    <message>
        <source>Stands back and lifts until a tall target&apos;s head is in frame. Past the caps the target is cropped, never the player.</source>
        <translation>Weicht zurück und steigt, bis der Kopf eines großen Ziels im Bild ist. Jenseits der Grenzen wird das Ziel angeschnitten, nie der Spieler.</translation>
    </message>
    <message>
        <source>Taller Than</source>
        <translation>Größer als</translation>
    </message>
    <message>
        <source>The height from which a target counts as big.</source>
        <translation>Die Höhe, ab der ein Ziel als groß gilt.</translation>
    </message>
    <message>
        <source>Stand Back Up To</source>
        <translation>Zurück um bis zu</translation>
    </message>
    <message>
        <source>The most that is added to the arm, within Stand Back No More Than.</source>
        <translation>Wie viel der Arm höchstens länger wird, innerhalb von „Höchstens zurück“.</translation>
    </message>
    <message>
        <source>Lift Up To</source>
        <translation>Anheben um bis zu</translation>
    </message>
    <message>
        <source>How far the camera rises when it stands right back. The player sits lower in the picture for it.</source>
        <translation>Wie weit die Kamera steigt, wenn sie ganz zurückweicht. Der Spieler sitzt dafür tiefer im Bild.</translation>
    </message>
</context>
<context>
    <name>Bone</name>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Wirbelsäule</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Left Clavicle</source>
        <translation>Linkes Schlüsselbein</translation>
    </message>
    <message>
        <source>Left Upper Arm</source>
        <translation>Linker Oberarm</translation>
    </message>
    <message>
        <source>Left Forearm</source>
        <translation>Linker Unterarm</translation>
    </message>
    <message>
        <source>Left Hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Left Thigh</source>
        <translation>Linker Oberschenkel</translation>
    </message>
    <message>
        <source>Left Shin</source>
        <translation>Linker Unterschenkel</translation>
    </message>
    <message>
        <source>Left Foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Left Toes</source>
        <translation>Linke Zehen</translation>
    </message>
    <message>
        <source>Right Clavicle</source>
        <translation>Rechtes Schlüsselbein</translation>
    </message>
    <message>
        <source>Right Upper Arm</source>
        <translation>Rechter Oberarm</translation>
    </message>
    <message>
        <source>Right Forearm</source>
        <translation>Rechter Unterarm</translation>
    </message>
    <message>
        <source>Right Hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Right Thigh</source>
        <translation>Rechter Oberschenkel</translation>
    </message>
    <message>
        <source>Right Shin</source>
        <translation>Rechter Unterschenkel</translation>
    </message>
    <message>
        <source>Right Foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>Right Toes</source>
        <translation>Rechte Zehen</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation>Armlänge</translation>
    </message>
    <message>
        <source>The straight distance from the camera to the player during a lock. Unticked, it is the rig&apos;s.</source>
        <translation>Der direkte Abstand von der Kamera zum Spieler während eines Locks. Ohne Haken gilt der des Rigs.</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens during a lock. Unticked, it is the rig&apos;s.</source>
        <translation>Der horizontale Bildwinkel während eines Locks. Ohne Haken gilt der des Rigs.</translation>
    </message>
    <message>
        <source>Hold An Angle</source>
        <translation>Winkel halten</translation>
    </message>
    <message>
        <source>Fixes the camera&apos;s tilt and heading, for a top-down or isometric view. The lock only moves it.</source>
        <translation>Legt Neigung und Richtung der Kamera fest, für Draufsicht oder Isometrie. Der Lock verschiebt sie nur.</translation>
    </message>
    <message>
        <source>Held Tilt</source>
        <translation>Feste Neigung</translation>
    </message>
    <message>
        <source>Below 0 looks down.</source>
        <translation>Unter 0 blickt sie nach unten.</translation>
    </message>
    <message>
        <source>Held Heading</source>
        <translation>Feste Richtung</translation>
    </message>
    <message>
        <source>In the world: 0 looks along X, and 90 along Y.</source>
        <translation>In der Welt: 0 blickt entlang X, 90 entlang Y.</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>Handkamera</translation>
    </message>
    <message>
        <source>Lets the view wander a little, as if someone carried the camera.</source>
        <translation>Lässt den Blick etwas wandern, als trüge jemand die Kamera.</translation>
    </message>
    <message>
        <source>Wanders By</source>
        <translation>Wandert um</translation>
    </message>
    <message>
        <source>The furthest that the view strays.</source>
        <translation>Wie weit der Blick höchstens abweicht.</translation>
    </message>
    <message>
        <source>Wanders At</source>
        <translation>Wandert mit</translation>
    </message>
    <message>
        <source>About how many times a second it changes direction.</source>
        <translation>Etwa wie oft pro Sekunde er die Richtung wechselt.</translation>
    </message>
    <message>
        <source>The Way They Move</source>
        <translation>In Laufrichtung</translation>
    </message>
    <message>
        <source>The Way You Look</source>
        <translation>In Blickrichtung</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The Character Faces</source>
        <translation>Ausrichtung der Figur</translation>
    </message>
    <message>
        <source>Tells the game which way to turn the player&apos;s character. The preview shows it as an arrow on the floor.</source>
        <translation>Sagt dem Spiel, wohin es die Spielfigur drehen soll. Die Vorschau zeigt das als Pfeil am Boden.</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Blickt</translation>
    </message>
    <message>
        <source>What the character should face during the lock.</source>
        <translation>Wohin die Figur während des Locks blicken soll.</translation>
    </message>
    <message>
        <source>Pitch Response</source>
        <translation>Reaktion auf Neigung</translation>
    </message>
    <message>
        <source>Changes the arm and the lens as the stick steers up and down from rest.</source>
        <translation>Ändert Arm und Sichtfeld, wenn der Stick aus der Ruhelage nach oben oder unten lenkt.</translation>
    </message>
    <message>
        <source>Arm Looking Up</source>
        <translation>Arm beim Hochblicken</translation>
    </message>
    <message>
        <source>The arm at full steer up, as a multiple of its length at rest.</source>
        <translation>Der Arm bei vollem Ausschlag nach oben, als Vielfaches seiner Ruhelänge.</translation>
    </message>
    <message>
        <source>Arm Looking Down</source>
        <translation>Arm beim Herabblicken</translation>
    </message>
    <message>
        <source>The arm at full steer down, as a multiple of its length at rest.</source>
        <translation>Der Arm bei vollem Ausschlag nach unten, als Vielfaches seiner Ruhelänge.</translation>
    </message>
    <message>
        <source>Lens Looking Up</source>
        <translation>Sichtfeld nach oben</translation>
    </message>
    <message>
        <source>What is added to the field of view at full steer up.</source>
        <translation>Was bei vollem Ausschlag nach oben zum Sichtfeld hinzukommt.</translation>
    </message>
    <message>
        <source>Lens Looking Down</source>
        <translation>Sichtfeld nach unten</translation>
    </message>
    <message>
        <source>What is added to the field of view at full steer down.</source>
        <translation>Was bei vollem Ausschlag nach unten zum Sichtfeld hinzukommt.</translation>
    </message>
    <message>
        <source>Composition As You Steer</source>
        <translation>Bildaufbau beim Lenken</translation>
    </message>
    <message>
        <source>Shifts the player on screen as the stick steers, to make room where you look.</source>
        <translation>Verschiebt den Spieler beim Lenken im Bild, um in Blickrichtung Platz zu schaffen.</translation>
    </message>
    <message>
        <source>Shift Looking Up</source>
        <translation>Versatz nach oben</translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer up.</source>
        <translation>Wie weit der Spieler bei vollem Ausschlag nach oben im Bild wandert.</translation>
    </message>
    <message>
        <source>Shift Looking Down</source>
        <translation>Versatz nach unten</translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer down.</source>
        <translation>Wie weit der Spieler bei vollem Ausschlag nach unten im Bild wandert.</translation>
    </message>
    <message>
        <source>Shift Turning</source>
        <translation>Versatz beim Drehen</translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer right. Steering left mirrors it.</source>
        <translation>Wie weit der Spieler bei vollem Ausschlag nach rechts im Bild wandert. Links gilt es gespiegelt.</translation>
    </message>
    <message>
        <source>Start From A Rig</source>
        <translation>Von einem Rig ausgehen</translation>
    </message>
    <message>
        <source>Takes the arm, the lens, the socket and the lag from a named rig, and not from the player&apos;s camera.</source>
        <translation>Nimmt Arm, Sichtfeld, Sockel und Verzögerung von einem benannten Rig statt von der Spielerkamera.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>The rig that this preset&apos;s other changes apply to.</source>
        <translation>Das Rig, auf das die übrigen Änderungen dieses Presets wirken.</translation>
    </message>
</context>
<context>
    <name>CameraOverlay</name>
    <message>
        <source>PILOTING, NOT KEYED  ·  Enter keys it at the playhead, Esc drops it</source>
        <translation>PILOT, KEIN KEY  ·  Enter setzt ihn am Abspielkopf, Esc verwirft</translation>
    </message>
    <message>
        <source>PILOTING  ·  Right button with WASD and QE flies, Ctrl+wheel zooms</source>
        <translation>PILOT  ·  Rechte Taste mit WASD und QE fliegt, Strg+Rad zoomt</translation>
    </message>
    <message>
        <source>SHOT PREVIEW  ·  Play or scrub to return to the fight</source>
        <translation>SHOT-VORSCHAU  ·  Abspielen oder Spulen führt zum Kampf zurück</translation>
    </message>
    <message>
        <source>AUTO-KEY  ·  every move makes a key</source>
        <translation>AUTO-KEY  ·  jede Bewegung setzt einen Key</translation>
    </message>
    <message>
        <source>B  ·  %1</source>
        <translation>B  ·  %1</translation>
    </message>
    <message>
        <source>A  ·  %1</source>
        <translation>A  ·  %1</translation>
    </message>
    <message>
        <source>%1, as saved</source>
        <translation>%1, wie gespeichert</translation>
    </message>
    <message>
        <source>WASD moves · mouse looks · click strikes · Space dodges · F locks · Q, E switch · R shot · Enter keeps, Esc drops</source>
        <translation>WASD läuft · Maus blickt · Klick schlägt · Leertaste weicht aus · F Lock · Q, E wechseln · R Shot · Enter behält, Esc verwirft</translation>
    </message>
    <message>
        <source>STAND-IN LEVEL  ·  The file is being read, or Problems says why not</source>
        <translation>ERSATZ-LEVEL  ·  Die Datei wird gelesen, oder „Probleme“ nennt den Grund</translation>
    </message>
    <message>
        <source>FROM THE AUDIT  ·  %1  ·  Esc returns</source>
        <translation>AUS DER PRÜFUNG  ·  %1  ·  Esc kehrt zurück</translation>
    </message>
    <message>
        <source>THE LEVEL IS IN THE WAY  ·  %1  ·  Way In And Out shows that</source>
        <translation>DAS LEVEL IST IM WEG  ·  %1  ·  Ein- und Ausstieg zeigt das</translation>
    </message>
    <message>
        <source>THE FIGHT SETS THE BLENDS  ·  Untick them on its Play Shot event to use the shot&apos;s own</source>
        <translation>DER KAMPF LEGT DIE ÜBERBLENDUNGEN FEST  ·  Im Ereignis abwählen, damit die des Shots gelten</translation>
    </message>
    <message>
        <source>MARKERS FOLLOW CLIPS ONLY IN A FIGHT THAT PLAYS THE SHOT  ·  In The Fight &gt; Play It Here</source>
        <translation>MARKER FOLGEN CLIPS NUR IN EINEM KAMPF, DER DEN SHOT SPIELT  ·  Im Kampf &gt; Hier spielen</translation>
    </message>
</context>
<context>
    <name>CandidatePainter</name>
    <message>
        <source>Nothing in the way</source>
        <translation>Nichts im Weg</translation>
    </message>
    <message>
        <source>Chosen %1</source>
        <translation>Gewählt %1</translation>
    </message>
    <message>
        <source>Authored</source>
        <translation>Wie entworfen</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Orbit Yaw</source>
        <translation>Orbit-Schwenk</translation>
    </message>
    <message>
        <source>Orbit Pitch</source>
        <translation>Orbit-Neigung</translation>
    </message>
    <message>
        <source>Anchor Across</source>
        <translation>Anker quer</translation>
    </message>
    <message>
        <source>Anchor Up</source>
        <translation>Anker hoch</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Schwenk</translation>
    </message>
    <message>
        <source>Aim Across</source>
        <translation>Blickziel quer</translation>
    </message>
    <message>
        <source>Aim Up</source>
        <translation>Blickziel hoch</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Fit Share</source>
        <translation>Bildanteil</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Anchor X</source>
        <translation>Anker X</translation>
    </message>
    <message>
        <source>Anchor Y</source>
        <translation>Anker Y</translation>
    </message>
    <message>
        <source>Anchor Z</source>
        <translation>Anker Z</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Aim X</source>
        <translation>Blickziel X</translation>
    </message>
    <message>
        <source>Aim Y</source>
        <translation>Blickziel Y</translation>
    </message>
    <message>
        <source>Aim Z</source>
        <translation>Blickziel Z</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>The mannequin</source>
        <translation>Die Gliederpuppe</translation>
    </message>
    <message>
        <source>What it wears and holds</source>
        <translation>Was er trägt und hält</translation>
    </message>
    <message>
        <source>Clips From Other Files</source>
        <translation>Clips aus anderen Dateien</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>Knochenzuordnung</translation>
    </message>
    <message>
        <source>For clips of other skeletons</source>
        <translation>Für Clips anderer Skelette</translation>
    </message>
    <message>
        <source>Body Part</source>
        <translation>Körperteil</translation>
    </message>
    <message>
        <source>The part of the body whose bone was guessed wrongly.</source>
        <translation>Der Körperteil, dessen Knochen falsch erraten wurde.</translation>
    </message>
    <message>
        <source>Its Bone</source>
        <translation>Sein Knochen</translation>
    </message>
    <message>
        <source>The name of the right bone. Leave it empty if the skeleton has none.</source>
        <translation>Der Name des richtigen Knochens. Leer lassen, wenn das Skelett keinen hat.</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Bones that are set here replace the guessed ones.</source>
        <translation>Hier gesetzte Knochen ersetzen die erratenen.</translation>
    </message>
    <message>
        <source>A file with clips for this skeleton or any human one. A single clip takes the file&apos;s name.</source>
        <translation>Eine Datei mit Clips für dieses oder ein beliebiges menschliches Skelett. Ein einzelner Clip erhält den Namen der Datei.</translation>
    </message>
    <message>
        <source>Turns a performance that was not captured facing forwards.</source>
        <translation>Dreht eine Aufnahme, die nicht nach vorn gerichtet ist.</translation>
    </message>
    <message>
        <source>Stands At</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>The model&apos;s own height. An actor of another height is scaled from this.</source>
        <translation>Die Größe des Modells selbst. Für eine Figur anderer Größe wird es von hier aus skaliert.</translation>
    </message>
    <message>
        <source>Hidden Part</source>
        <translation>Verborgenes Teil</translation>
    </message>
    <message>
        <source>Parts that are not drawn, such as spare weapons.</source>
        <translation>Teile, die nicht gezeichnet werden, etwa Ersatzwaffen.</translation>
    </message>
    <message>
        <source>Clip File</source>
        <translation>Clip-Datei</translation>
    </message>
    <message>
        <source>Files whose clips the character plays besides its own.</source>
        <translation>Dateien, deren Clips der Charakter neben seinen eigenen spielt.</translation>
    </message>
    <message>
        <source>it has no clips</source>
        <translation>sie hat keine Clips</translation>
    </message>
    <message>
        <source>its hips, thighs and upper arms were not all found; name them in the Bone Map</source>
        <translation>Hüfte, Oberschenkel und Oberarme wurden nicht alle gefunden; bitte in der Knochenzuordnung angeben</translation>
    </message>
    <message>
        <source>the character&apos;s own hips, thighs and upper arms were not all found; name them in the Bone Map</source>
        <translation>Hüfte, Oberschenkel und Oberarme des Charakters wurden nicht alle gefunden; bitte in der Knochenzuordnung angeben</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How near the player a candidate must be, unless they bring a reach of their own.</source>
        <translation>Wie nah ein Kandidat am Spieler sein muss, sofern er keine eigene Reichweite hat.</translation>
    </message>
    <message>
        <source>Within The View By</source>
        <translation>Im Blick innerhalb von</translation>
    </message>
    <message>
        <source>How far from the middle of the view a candidate may be.</source>
        <translation>Wie weit ein Kandidat von der Bildmitte entfernt sein darf.</translation>
    </message>
    <message>
        <source>Aim Bias</source>
        <translation>Blickgewichtung</translation>
    </message>
    <message>
        <source>1 picks whoever is nearest the middle of the view, and 0 whoever is nearest the player.</source>
        <translation>1 wählt, wer der Bildmitte am nächsten ist, und 0, wer dem Spieler am nächsten ist.</translation>
    </message>
    <message>
        <source>Must Be In Sight</source>
        <translation>Muss sichtbar sein</translation>
    </message>
    <message>
        <source>Those behind walls are no candidates, and a target who stays hidden is lost.</source>
        <translation>Wer hinter Wänden steht, ist kein Kandidat, und ein Ziel, das verdeckt bleibt, geht verloren.</translation>
    </message>
    <message>
        <source>Sees Over Low Cover</source>
        <translation>Sieht über Deckung</translation>
    </message>
    <message>
        <source>Accepts one whose top shows from the player&apos;s eyes.</source>
        <translation>Akzeptiert jeden, dessen Scheitel von den Augen des Spielers aus zu sehen ist.</translation>
    </message>
    <message>
        <source>Lost After</source>
        <translation>Verloren nach</translation>
    </message>
    <message>
        <source>How long on end the target may stay unseen.</source>
        <translation>Wie lange das Ziel am Stück unsichtbar bleiben darf.</translation>
    </message>
    <message>
        <source>Breaks Past Reach By</source>
        <translation>Reißt jenseits von</translation>
    </message>
    <message>
        <source>How far beyond reach the target may go before the lock breaks.</source>
        <translation>Wie weit das Ziel die Reichweite überschreiten darf, bevor der Lock abreißt.</translation>
    </message>
    <message>
        <source>Choosing A Target</source>
        <translation>Zielwahl</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Game Time</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Real Time</source>
        <translation>Echtzeit</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Close Up</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>A second pair of spots, with hollow rings, that takes over as the two close in.</source>
        <translation>Ein zweites Paar Plätze mit hohlen Ringen, das übernimmt, wenn sich die beiden nähern.</translation>
    </message>
    <message>
        <source>You Sit Close At</source>
        <translation>Spieler nah bei</translation>
    </message>
    <message>
        <source>Where the player is on screen at sword range.</source>
        <translation>Wo der Spieler auf Schwertlänge im Bild ist.</translation>
    </message>
    <message>
        <source>Target Sits Close At</source>
        <translation>Ziel nah bei</translation>
    </message>
    <message>
        <source>Where the target is on screen at sword range. Spots near each other stay exact at a shorter gap.</source>
        <translation>Wo das Ziel auf Schwertlänge im Bild ist. Nahe beieinander liegende Plätze bleiben bei kleinerem Abstand exakt.</translation>
    </message>
    <message>
        <source>Fully In Force Within</source>
        <translation>Voll wirksam bis</translation>
    </message>
    <message>
        <source>At this gap or less, only the close spots count.</source>
        <translation>Bis zu diesem Abstand zählen nur die nahen Plätze.</translation>
    </message>
    <message>
        <source>Gone By</source>
        <translation>Vorbei ab</translation>
    </message>
    <message>
        <source>At this gap or more, only the main spots count.</source>
        <translation>Ab diesem Abstand zählen nur die Hauptplätze.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>twoshot: the editor and `render` need a display, and none could be opened. On a machine without one, run it under `xvfb-run`.</source>
        <translation>twoshot: Der Editor und `render` brauchen ein Display, doch keines ließ sich öffnen. Starten Sie es auf einem Rechner ohne Display unter `xvfb-run`.</translation>
    </message>
    <message>
        <source>twoshot: standard output cannot be written</source>
        <translation>twoshot: Die Standardausgabe ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Validates assets. Warnings alone exit 0.</source>
        <translation>Validiert Assets. Bei bloßen Warnungen ist der Exit-Code 0.</translation>
    </message>
    <message>
        <source>Rewrites files as the editor would save them.</source>
        <translation>Schreibt Dateien so neu, wie der Editor sie speichern würde.</translation>
    </message>
    <message>
        <source>Prints a lock&apos;s resting pose for each line px,py,pz,tx,ty,tz of standard input.</source>
        <translation>Gibt für jede Zeile px,py,pz,tx,ty,tz der Standardeingabe die Ruhepose eines Locks aus.</translation>
    </message>
    <message>
        <source>Prints the camera on every frame, as CSV.</source>
        <translation>Gibt die Kamera für jeden Frame als CSV aus.</translation>
    </message>
    <message>
        <source>Usage: twoshot [FILE|FOLDER]      opens the editor
       twoshot COMMAND [--help]
       twoshot --version

Commands:
%1</source>
        <translation>Aufruf: twoshot [DATEI|ORDNER]    öffnet den Editor
        twoshot BEFEHL [--help]
        twoshot --version

Befehle:
%1</translation>
    </message>
    <message>
        <source>twoshot: &quot;%1&quot; is not understood.
%2</source>
        <translation>twoshot: &quot;%1&quot; wird nicht verstanden.
%2</translation>
    </message>
    <message>
        <source>formatting would drop its comments; allow that with --drop-comments</source>
        <translation>das Formatieren würde die Kommentare entfernen; erlauben Sie das mit --drop-comments</translation>
    </message>
    <message>
        <source>there are no assets in this folder</source>
        <translation>in diesem Ordner gibt es keine Assets</translation>
    </message>
    <message>
        <source>Formats files that have comments, which are lost.</source>
        <translation>Formatiert auch Dateien mit Kommentaren, die dabei verloren gehen.</translation>
    </message>
    <message>
        <source>this is the wrong kind of file here; it must be one of: %1</source>
        <translation>das ist hier die falsche Dateiart; erlaubt ist: %1</translation>
    </message>
    <message>
        <source>--to must be one of: %1; not &quot;%2&quot;.</source>
        <translation>--to muss eines davon sein: %1; nicht &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The output must end in one of: %1</source>
        <translation>Die Ausgabe muss auf eines davon enden: %1</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>The player&apos;s camera to use.</source>
        <translation>Die zu verwendende Spielerkamera.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not six numbers px,py,pz,tx,ty,tz with commas between</source>
        <translation>Zeile %1: &quot;%2&quot; sind nicht sechs durch Kommas getrennte Zahlen px,py,pz,tx,ty,tz</translation>
    </message>
    <message>
        <source>line %1: %2 is &quot;%3&quot;; it must be a number within %4 cm of 0</source>
        <translation>Zeile %1: %2 ist &quot;%3&quot;; es muss eine Zahl höchstens %4 cm von 0 entfernt sein</translation>
    </message>
    <message>
        <source>The lock-on preset to use.</source>
        <translation>Das zu verwendende Lock-on-Preset.</translation>
    </message>
    <message>
        <source>Draws the camera&apos;s picture as a PNG, or a video. It needs a display.</source>
        <translation>Zeichnet das Kamerabild als PNG oder Video. Braucht ein Display.</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Frame %1 von %2</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>A .png for one picture, an .mp4 for a video, or a name such as frame_####.png for numbered pictures.</source>
        <translation>Eine .png für ein Bild, eine .mp4 für ein Video oder ein Name wie frame_####.png für nummerierte Bilder.</translation>
    </message>
    <message>
        <source>The moment to draw, or the start of a video, in seconds.</source>
        <translation>Der zu zeichnende Moment oder der Beginn eines Videos, in Sekunden.</translation>
    </message>
    <message>
        <source>Where a video ends, if not at the end.</source>
        <translation>Wo ein Video endet, falls nicht am Ende.</translation>
    </message>
    <message>
        <source>Writes the name, frame and lens on the picture.</source>
        <translation>Schreibt Name, Frame und Objektiv ins Bild.</translation>
    </message>
    <message>
        <source>--until is for a video: give an .mp4, or a name with # in it.</source>
        <translation>--until gilt für Videos: Geben Sie eine .mp4 oder einen Namen mit # an.</translation>
    </message>
    <message>
        <source>Makes a shot of the camera in a glTF, FBX or .chan file.</source>
        <translation>Macht aus der Kamera einer glTF-, FBX- oder .chan-Datei einen Shot.</translation>
    </message>
    <message>
        <source>The *.shot.json to write.</source>
        <translation>Die zu schreibende *.shot.json.</translation>
    </message>
    <message>
        <source>Which camera to take, if not the first that moves.</source>
        <translation>Welche Kamera, falls nicht die erste bewegte.</translation>
    </message>
    <message>
        <source>How far the shot may stray from the file&apos;s position.</source>
        <translation>Wie weit der Shot von der Position in der Datei abweichen darf.</translation>
    </message>
    <message>
        <source>The same for its rotation and its lens.</source>
        <translation>Dasselbe für Drehung und Sichtfeld.</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s unit.</source>
        <translation>Multipliziert die Einheit der Datei.</translation>
    </message>
    <message>
        <source>Writes assets and a plug-in for an engine, or bakes a camera into a file.</source>
        <translation>Schreibt Assets und ein Plug-in für eine Engine oder backt eine Kamera in eine Datei.</translation>
    </message>
    <message>
        <source>The file to write, or for an engine the folder.</source>
        <translation>Die zu schreibende Datei, bei einer Engine der Ordner.</translation>
    </message>
    <message>
        <source>Writes FBX as text, for Unreal or Unity.</source>
        <translation>Schreibt FBX als Text, für Unreal oder Unity.</translation>
    </message>
    <message>
        <source>For an engine: adds a trace of each fight that uses what is exported.</source>
        <translation>Für eine Engine: fügt einen Trace jedes Kampfs hinzu, der das Exportierte verwendet.</translation>
    </message>
    <message>
        <source>--ascii goes only with --to fbx.</source>
        <translation>--ascii geht nur mit --to fbx.</translation>
    </message>
    <message>
        <source>--traces goes only with --to unreal, unity or godot.</source>
        <translation>--traces geht nur mit --to unreal, unity oder godot.</translation>
    </message>
    <message>
        <source>Prints JSON in place of text.</source>
        <translation>Gibt JSON statt Text aus.</translation>
    </message>
    <message>
        <source>Also writes a web page, with plots.</source>
        <translation>Schreibt auch eine Webseite mit Diagrammen.</translation>
    </message>
    <message>
        <source>Also plays this many variations of each fight.</source>
        <translation>Spielt zusätzlich so viele Varianten jedes Kampfs.</translation>
    </message>
    <message>
        <source>Chooses the variations.</source>
        <translation>Wählt die Varianten.</translation>
    </message>
    <message>
        <source>How many threads to use; 0 is one for each core.</source>
        <translation>Wie viele Threads; 0 heißt einer pro Kern.</translation>
    </message>
    <message>
        <source>Plays fights, and says where the camera lets the player down.</source>
        <translation>Spielt Kämpfe und sagt, wo die Kamera den Spieler im Stich lässt.</translation>
    </message>
    <message>
        <source>there is no asset here to audit</source>
        <translation>hier gibt es kein Asset zum Prüfen</translation>
    </message>
    <message>
        <source>The fight to bake shots in. For an engine, the default is each shot&apos;s own.</source>
        <translation>Der Kampf, in dem Shots gebacken werden. Für eine Engine ist es sonst der eigene jedes Shots.</translation>
    </message>
    <message>
        <source>To bake it as the editor shows it, add --fight %1</source>
        <translation>Um ihn so zu backen, wie der Editor ihn zeigt, ergänzen Sie --fight %1</translation>
    </message>
    <message>
        <source>this is a fight itself; --fight is for a shot</source>
        <translation>dies ist selbst ein Kampf; --fight gilt für einen Shot</translation>
    </message>
    <message>
        <source>The player&apos;s camera, if not the rig beside the preset. &quot;none&quot; is the default rig.</source>
        <translation>Die Spielerkamera, falls nicht das Rig neben dem Preset. „none“ ist das Standard-Rig.</translation>
    </message>
    <message>
        <source>Solved with %1.</source>
        <translation>Gelöst mit %1.</translation>
    </message>
    <message>
        <source>The fight to play a shot in.</source>
        <translation>Der Kampf, in dem ein Shot gespielt wird.</translation>
    </message>
    <message>
        <source>Played %1.</source>
        <translation>Gespielt %1.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. The default has the fight&apos;s own shape, and is 720 on its shorter side.</source>
        <translation>Die Bildgröße in Pixeln. Standard ist das Seitenverhältnis des Kampfes mit 720 an der kürzeren Seite.</translation>
    </message>
    <message>
        <source>The fight to show a shot in, if not the one that plays it.</source>
        <translation>Der Kampf, in dem ein Shot gezeigt wird, falls nicht der, der ihn abspielt.</translation>
    </message>
    <message>
        <source>Drawn %1.</source>
        <translation>Gezeichnet %1.</translation>
    </message>
    <message>
        <source>The rotation order of a .chan, from the axis that turns first.</source>
        <translation>Die Drehreihenfolge einer .chan, beginnend mit der zuerst gedrehten Achse.</translation>
    </message>
    <message>
        <source>The sensor of a .chan, in millimetres.</source>
        <translation>Der Sensor einer .chan, in Millimetern.</translation>
    </message>
    <message>
        <source>The unit of a .chan.</source>
        <translation>Die Einheit einer .chan.</translation>
    </message>
    <message>
        <source>--%1 is only for a .chan, since other files state their own.</source>
        <translation>--%1 gilt nur für eine .chan, da andere Dateien das selbst angeben.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>--sensor must be like 36x24, not &quot;%1&quot;.</source>
        <translation>--sensor muss wie 36x24 aussehen, nicht „%1“.</translation>
    </message>
    <message>
        <source>Which of its takes, if not the likeliest.</source>
        <translation>Welcher ihrer Takes, wenn nicht der wahrscheinlichste.</translation>
    </message>
    <message>
        <source>The frame rate, if not the file&apos;s own. For a .chan it is 30.</source>
        <translation>Die Bildrate, wenn nicht die der Datei. Bei einer .chan ist sie 30.</translation>
    </message>
    <message>
        <source>Plays duels all over a level, and says where the camera does not show them.</source>
        <translation>Spielt Duelle im ganzen Level und sagt, wo die Kamera sie nicht zeigt.</translation>
    </message>
    <message>
        <source>it is played in %1 fights; say whose level to map with --fight</source>
        <translation>es wird in %1 Kämpfen gespielt; mit --fight angeben, wessen Level kartiert wird</translation>
    </message>
    <message>
        <source>The fight whose level a preset is tried in.</source>
        <translation>Der Kampf, in dessen Level ein Preset getestet wird.</translation>
    </message>
    <message>
        <source>The actor to fight.</source>
        <translation>Die Figur, gegen die gekämpft wird.</translation>
    </message>
    <message>
        <source>How many to play; 0 suits the level&apos;s size.</source>
        <translation>Wie viele gespielt werden; 0 richtet sich nach der Größe des Levels.</translation>
    </message>
    <message>
        <source>Chooses the duels.</source>
        <translation>Wählt die Duelle.</translation>
    </message>
    <message>
        <source>this is a fight itself; --fight is for a preset</source>
        <translation>dies ist selbst ein Kampf; --fight gilt für ein Preset</translation>
    </message>
    <message>
        <source>it has no enemy who can be locked</source>
        <translation>er hat keinen Gegner, der anvisiert werden kann</translation>
    </message>
    <message>
        <source>it has no enemy called %1; the nearest is %2</source>
        <translation>er hat keinen Gegner namens %1; am nächsten kommt %2</translation>
    </message>
    <message>
        <source>the two have no room to fight; put the player on a floor of the level</source>
        <translation>die beiden haben keinen Platz zum Kämpfen; den Spieler auf einen Boden des Levels stellen</translation>
    </message>
    <message>
        <source>%1 of frames show the fight, and the project asks for %2</source>
        <translation>%1 der Frames zeigen den Kampf, das Projekt verlangt %2</translation>
    </message>
    <message>
        <source>An image to lay over the picture.</source>
        <translation>Ein Bild, das darübergelegt wird.</translation>
    </message>
    <message>
        <source>Leaves out the depth of field.</source>
        <translation>Lässt die Schärfentiefe weg.</translation>
    </message>
    <message>
        <source>For Godot: makes a game to play of a fight, with the add-on in it.</source>
        <translation>Für Godot: macht aus einem Kampf ein spielbares Spiel, samt Add-on.</translation>
    </message>
    <message>
        <source>--demo goes only with --to godot.</source>
        <translation>--demo geht nur mit --to godot.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Preset B, which is played in the same fight over the same rig.</source>
        <translation>Preset B, das im selben Kampf über demselben Rig gespielt wird.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>V flips between the two, and Shift+V splits the picture.</source>
        <translation>V wechselt zwischen beiden, Umschalt+V teilt das Bild.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Click one to go to its setting.</source>
        <translation>Ein Klick führt zur Einstellung.</translation>
    </message>
</context>
<context>
    <name>ComposedRings</name>
    <message>
        <source>Distance %1 cm  ·  the wheel sets it</source>
        <translation>Abstand %1 cm  ·  mit dem Rad einstellbar</translation>
    </message>
    <message>
        <source>There is no key on this frame. Press I to add one, or turn on Auto-Key.</source>
        <translation>Auf diesem Frame ist kein Key. Drücken Sie I für einen neuen oder schalten Sie Auto-Key ein.</translation>
    </message>
    <message>
        <source>Move A Spot</source>
        <translation>Platz verschieben</translation>
    </message>
    <message>
        <source>Resize A Zone</source>
        <translation>Zonengröße ändern</translation>
    </message>
    <message>
        <source>Change Distance</source>
        <translation>Abstand ändern</translation>
    </message>
</context>
<context>
    <name>CurvePainter</name>
    <message>
        <source>Speed %1 m/s, at most %2</source>
        <translation>Tempo %1 m/s, höchstens %2</translation>
    </message>
</context>
<context>
    <name>Dynamics</name>
    <message>
        <source>Dynamics</source>
        <translation>Dynamik</translation>
    </message>
    <message>
        <source>Puts springs on the turn and the arm. With this and How It Follows off, every frame is the exact solve.</source>
        <translation>Legt Federn auf Drehung und Arm. Sind dies und „Folgen“ aus, ist jeder Frame die exakte Lösung.</translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation>Höchste Drehrate</translation>
    </message>
    <message>
        <source>The fastest that the camera turns of its own accord once the lock has arrived.</source>
        <translation>Wie schnell die Kamera höchstens von selbst dreht, sobald der Lock angekommen ist.</translation>
    </message>
    <message>
        <source>Yaw Spring</source>
        <translation>Schwenkfeder</translation>
    </message>
    <message>
        <source>How long the heading trails a steady turn. It never overshoots.</source>
        <translation>Wie lange die Richtung einer stetigen Drehung nachläuft. Sie schwingt nie über.</translation>
    </message>
    <message>
        <source>Pitch Spring</source>
        <translation>Neigungsfeder</translation>
    </message>
    <message>
        <source>How long the tilt trails a steady change.</source>
        <translation>Wie lange die Neigung einer stetigen Änderung nachläuft.</translation>
    </message>
    <message>
        <source>Arm Spring Out</source>
        <translation>Armfeder hinaus</translation>
    </message>
    <message>
        <source>How long the arm trails when it pulls back.</source>
        <translation>Wie lange der Arm beim Zurückweichen nachläuft.</translation>
    </message>
    <message>
        <source>Arm Spring In</source>
        <translation>Armfeder herein</translation>
    </message>
    <message>
        <source>How long the arm trails when it comes in again.</source>
        <translation>Wie lange der Arm beim Wiederherankommen nachläuft.</translation>
    </message>
    <message>
        <source>Stay Back For</source>
        <translation>Hinten bleiben für</translation>
    </message>
    <message>
        <source>How long a pull-back is kept after it was last needed, so that the arm does not pump with the fight.</source>
        <translation>Wie lange ein Zurückweichen nach dem letzten Bedarf anhält, damit der Arm nicht mit dem Kampf pumpt.</translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Lens Kick</source>
        <translation>Zoom-Stoß</translation>
    </message>
    <message>
        <source>A brief change to the field of view. Below 0 punches in.</source>
        <translation>Eine kurze Änderung des Sichtfelds. Unter 0 zoomt hinein.</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Wackeln</translation>
    </message>
    <message>
        <source>How far the view shakes at first.</source>
        <translation>Wie stark das Bild anfangs wackelt.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>A name handed to the game, for a sound or a rumble.</source>
        <translation>Ein Name für das Spiel, für einen Klang oder eine Vibration.</translation>
    </message>
    <message>
        <source>A lens kick, a shake and a cue for each moment of a lock.</source>
        <translation>Zoom-Stoß, Wackeln und Signal für jeden Moment eines Locks.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Scales every kick, shake and cue. At 0 there are none.</source>
        <translation>Skaliert jeden Stoß, jedes Wackeln und Signal. Bei 0 gibt es keine.</translation>
    </message>
    <message>
        <source>On Lock</source>
        <translation>Beim Lock</translation>
    </message>
    <message>
        <source>On Switch</source>
        <translation>Beim Wechsel</translation>
    </message>
    <message>
        <source>On Release</source>
        <translation>Beim Lösen</translation>
    </message>
    <message>
        <source>On Break</source>
        <translation>Beim Abriss</translation>
    </message>
    <message>
        <source>A Kick Lasts</source>
        <translation>Ein Stoß dauert</translation>
    </message>
    <message>
        <source>The time in which the lens goes out and back.</source>
        <translation>Die Zeit, in der das Sichtfeld hin- und zurückgeht.</translation>
    </message>
    <message>
        <source>A Shake Lasts</source>
        <translation>Wackeln dauert</translation>
    </message>
    <message>
        <source>The time in which a shake dies away.</source>
        <translation>Die Zeit, in der ein Wackeln abklingt.</translation>
    </message>
    <message>
        <source>Shakes At</source>
        <translation>Wackelt mit</translation>
    </message>
    <message>
        <source>About how many times a second a shake changes direction.</source>
        <translation>Etwa wie oft pro Sekunde ein Wackeln die Richtung wechselt.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the file&apos;s name must end in one of: %1</source>
        <translation>der Dateiname muss auf eines davon enden: %1</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>FBX</source>
        <translation>FBX</translation>
    </message>
    <message>
        <source>USD</source>
        <translation>USD</translation>
    </message>
    <message>
        <source>Nuke .chan</source>
        <translation>Nuke .chan</translation>
    </message>
    <message>
        <source>Unreal Engine 5</source>
        <translation>Unreal Engine 5</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>focus and aperture</source>
        <translation>Fokus und Blende</translation>
    </message>
    <message>
        <source>the zoom, in a reader that does not know KHR_animation_pointer</source>
        <translation>der Zoom, in einem Programm ohne KHR_animation_pointer</translation>
    </message>
    <message>
        <source>the frame rate and the picture&apos;s shape; each cut, which becomes a move of one frame</source>
        <translation>Framerate und Seitenverhältnis; jeder Schnitt, der zu einer Bewegung von einem Frame wird</translation>
    </message>
    <message>
        <source>the frame rate and the picture&apos;s shape</source>
        <translation>Framerate und Seitenverhältnis</translation>
    </message>
    <message>
        <source>the aperture</source>
        <translation>die Blende</translation>
    </message>
    <message>
        <source>the slowing of the world</source>
        <translation>die Verlangsamung der Welt</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>there is no such asset any longer</source>
        <translation>dieses Asset gibt es nicht mehr</translation>
    </message>
    <message>
        <source>there are no assets here</source>
        <translation>hier gibt es keine Assets</translation>
    </message>
    <message>
        <source>only a shot or a fight can be baked; export anything else for unreal, unity or godot</source>
        <translation>nur ein Shot oder ein Kampf lässt sich backen; exportieren Sie anderes für unreal, unity oder godot</translation>
    </message>
    <message>
        <source>this is not a fight</source>
        <translation>das ist kein Kampf</translation>
    </message>
    <message>
        <source>Nothing was dropped.</source>
        <translation>Nichts ist entfallen.</translation>
    </message>
    <message>
        <source>Dropped: %1.</source>
        <translation>Entfallen: %1.</translation>
    </message>
    <message>
        <source>this would be replaced, and is not from an export; choose a folder of the plug-in&apos;s own</source>
        <translation>dies würde ersetzt und stammt aus keinem Export; wählen Sie einen eigenen Ordner für das Plug-in</translation>
    </message>
    <message>
        <source>following the fighters</source>
        <translation>das Verfolgen der Kämpfer</translation>
    </message>
    <message>
        <source>this is a fight itself; only a shot is baked against another</source>
        <translation>das ist selbst ein Kampf; nur ein Shot wird gegen einen anderen gebacken</translation>
    </message>
    <message>
        <source>the project itself is here; choose a folder of the plug-in&apos;s own</source>
        <translation>hier liegt das Projekt selbst; wählen Sie einen eigenen Ordner für das Plug-in</translation>
    </message>
    <message>
        <source>this holds an export for another engine; choose another folder</source>
        <translation>hier liegt ein Export für eine andere Engine; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>dieser Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>it would bake to %1 frames, and the most is %2; lower the frame rate</source>
        <translation>das ergäbe %1 Frames, erlaubt sind höchstens %2; senken Sie die Framerate</translation>
    </message>
    <message>
        <source>Wrote %1, baked %2.</source>
        <translation>%1 geschrieben, gebacken %2.</translation>
    </message>
    <message>
        <source>the game knows %1 by this name; rename one of the two, or replace it on purpose with --force</source>
        <translation>das Spiel kennt unter diesem Namen %1; benennen Sie eines der beiden um oder ersetzen Sie es bewusst mit --force</translation>
    </message>
    <message>
        <source>this could be any of %1; rename the others, or export the one that the game means by itself, with --force</source>
        <translation>dies könnte jedes von %1 sein; benennen Sie die anderen um oder exportieren Sie das vom Spiel gemeinte einzeln mit --force</translation>
    </message>
    <message>
        <source>its trace would be too large to load; shorten the fight, or export without traces</source>
        <translation>sein Trace wäre zu groß zum Laden; kürzen Sie den Kampf oder exportieren Sie ohne Traces</translation>
    </message>
    <message>
        <source>Cut list (EDL)</source>
        <translation>Schnittliste (EDL)</translation>
    </message>
    <message>
        <source>the camera itself</source>
        <translation>die Kamera selbst</translation>
    </message>
    <message>
        <source>the names of the blocks, which a cut list has</source>
        <translation>die Namen der Blöcke, die eine Schnittliste enthält</translation>
    </message>
    <message>
        <source>letterbox and fade</source>
        <translation>Letterbox und Abblende</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>a demo is made of one fight, for Godot</source>
        <translation>eine Demo entsteht aus einem einzelnen Kampf, für Godot</translation>
    </message>
    <message>
        <source>this holds a plug-in; choose an empty folder for the demo</source>
        <translation>hier liegt ein Plug-in; wählen Sie für die Demo einen leeren Ordner</translation>
    </message>
</context>
<context>
    <name>ExportFolder</name>
    <message>
        <source>Removed, since this export no longer makes them: %1.</source>
        <translation>Entfernt, da dieser Export sie nicht mehr erzeugt: %1.</translation>
    </message>
    <message>
        <source>These had been changed by hand. Those versions are in the trash, or hidden beside them: %1.</source>
        <translation>Diese waren von Hand geändert. Jene Fassungen liegen im Papierkorb oder versteckt daneben: %1.</translation>
    </message>
</context>
<context>
    <name>FamilyEdits</name>
    <message>
        <source>In %1, %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>%1 has other rows in that list; edit it by itself</source>
        <translation>%1 hat in dieser Liste andere Zeilen; bitte einzeln bearbeiten</translation>
    </message>
</context>
<context>
    <name>Fight</name>
    <message>
        <source>%1 s, with no preset</source>
        <translation>%1 s, ohne Preset</translation>
    </message>
    <message>
        <source>%1 s long</source>
        <translation>%1 s lang</translation>
    </message>
    <message>
        <source>The player against %1</source>
        <translation>Der Spieler gegen %1</translation>
    </message>
    <message>
        <source>The player alone</source>
        <translation>Der Spieler allein</translation>
    </message>
    <message>
        <source>Where this actor goes</source>
        <translation>Wohin diese Figur geht</translation>
    </message>
    <message>
        <source>What this actor is seen to do</source>
        <translation>Was diese Figur sichtbar tut</translation>
    </message>
    <message>
        <source>Set-Up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Abrollen</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>Taumeln</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Toggle Lock</source>
        <translation>Lock umschalten</translation>
    </message>
    <message>
        <source>Lock On</source>
        <translation>Lock-on</translation>
    </message>
    <message>
        <source>Play Shot</source>
        <translation>Shot abspielen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>When the actor is here.</source>
        <translation>Wann die Figur hier ist.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where the actor&apos;s feet are: X forward, Y right, Z up.</source>
        <translation>Wo die Füße der Figur sind: X vorwärts, Y rechts, Z oben.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>The way the actor faces. Between points they turn the short way.</source>
        <translation>Wohin die Figur blickt. Zwischen Punkten dreht sie auf dem kurzen Weg.</translation>
    </message>
    <message>
        <source>To The Next Point</source>
        <translation>Zum nächsten Punkt</translation>
    </message>
    <message>
        <source>Linear walks straight. Smooth curves and eases. Hold waits, then jumps.</source>
        <translation>Linear geht geradeaus. Weich rundet und federt ab. Halten wartet und springt dann.</translation>
    </message>
    <message>
        <source>When the action starts.</source>
        <translation>Wann die Aktion beginnt.</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Tut</translation>
    </message>
    <message>
        <source>The pose that the mannequin takes. One who falls stays down until their next action.</source>
        <translation>Die Pose der Gliederpuppe. Wer fällt, bleibt bis zur nächsten Aktion liegen.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The actor called &quot;player&quot; is the player; the others can be locked.</source>
        <translation>Die Figur namens &quot;player&quot; ist der Spieler; die anderen lassen sich anvisieren.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>From the feet to the top of the head.</source>
        <translation>Von den Füßen bis zum Scheitel.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How broad the body is.</source>
        <translation>Wie breit der Körper ist.</translation>
    </message>
    <message>
        <source>Frame Height</source>
        <translation>Bezugshöhe</translation>
    </message>
    <message>
        <source>The height above the feet of the point that a spot puts on screen.</source>
        <translation>Die Höhe des Punkts über den Füßen, den ein Platz ins Bild setzt.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Where the actor is, in rising time. They wait at both ends.</source>
        <translation>Wo die Figur ist, in aufsteigender Zeit. An beiden Enden wartet sie.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>The event acts from this time on.</source>
        <translation>Das Ereignis wirkt ab dieser Zeit.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Shot</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation>Abspielrate</translation>
    </message>
    <message>
        <source>2 plays the shot twice as fast.</source>
        <translation>2 spielt den Shot doppelt so schnell.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the fight lasts.</source>
        <translation>Wie lange der Kampf dauert.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>The player&apos;s camera. With none, the default rig.</source>
        <translation>Die Spielerkamera. Ohne Angabe das Standard-Rig.</translation>
    </message>
    <message>
        <source>Lock-On Preset</source>
        <translation>Lock-on-Preset</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>The player and those who can be locked.</source>
        <translation>Der Spieler und alle, die sich anvisieren lassen.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>What the game asks of the camera, and when.</source>
        <translation>Was das Spiel wann von der Kamera verlangt.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>What frames a lock unless another preset outranks it. With none, the camera simply turns to look.</source>
        <translation>Was einen Lock ins Bild setzt, sofern kein anderes Preset Vorrang hat. Ohne Angabe dreht sich die Kamera nur hin.</translation>
    </message>
    <message>
        <source>Its Priority</source>
        <translation>Seine Priorität</translation>
    </message>
    <message>
        <source>That preset&apos;s priority. The highest wins, and the newest request on a tie.</source>
        <translation>Der Rang dieses Presets. Die größere Zahl gewinnt, dann der spätere Anspruch.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Whether the plane at a height of 0 is solid.</source>
        <translation>Ob die Ebene auf Höhe 0 fest ist.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Boxes that stop the camera and block sight. Actors pass through them.</source>
        <translation>Quader, die Kamera und Sicht aufhalten. Figuren gehen hindurch.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>As A Target</source>
        <translation>Als Ziel</translation>
    </message>
    <message>
        <source>Point Name</source>
        <translation>Punktname</translation>
    </message>
    <message>
        <source>Such as head, or weak spot.</source>
        <translation>Etwa Kopf oder Schwachstelle.</translation>
    </message>
    <message>
        <source>Point Offset</source>
        <translation>Punktversatz</translation>
    </message>
    <message>
        <source>From the actor&apos;s feet: forward, right and up as they stand.</source>
        <translation>Von den Füßen der Figur: vorwärts, rechts und oben, so wie sie steht.</translation>
    </message>
    <message>
        <source>Can Be Locked</source>
        <translation>Anvisierbar</translation>
    </message>
    <message>
        <source>Unticked, the actor is a bystander.</source>
        <translation>Ohne Haken ist die Figur unbeteiligt.</translation>
    </message>
    <message>
        <source>Own Reach</source>
        <translation>Eigene Reichweite</translation>
    </message>
    <message>
        <source>How far away this actor can be locked from. 0 takes the preset&apos;s reach.</source>
        <translation>Aus welcher Entfernung sich diese Figur anvisieren lässt. 0 nimmt die Reichweite des Presets.</translation>
    </message>
    <message>
        <source>Acquire Weight</source>
        <translation>Auswahlgewicht</translation>
    </message>
    <message>
        <source>At 2 this actor is picked over another who is up to twice as well placed.</source>
        <translation>Bei 2 wird diese Figur einer anderen vorgezogen, die bis zu doppelt so günstig steht.</translation>
    </message>
    <message>
        <source>Own Preset</source>
        <translation>Eigenes Preset</translation>
    </message>
    <message>
        <source>The preset that is requested while this actor is the target.</source>
        <translation>Das Preset, das beansprucht wird, solange diese Figur das Ziel ist.</translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie.</source>
        <translation>Die größere Zahl gewinnt, dann der spätere Anspruch.</translation>
    </message>
    <message>
        <source>Lock Point</source>
        <translation>Lock-Punkt</translation>
    </message>
    <message>
        <source>Places that can be locked besides the frame point. Cycling goes through them.</source>
        <translation>Stellen, die sich neben dem Bezugspunkt anvisieren lassen. Der Zielwechsel geht sie durch.</translation>
    </message>
    <message>
        <source>What the mannequin is seen to do, in rising time. One who has fallen cannot be locked.</source>
        <translation>Was die Gliederpuppe sichtbar tut, in aufsteigender Zeit. Wer gefallen ist, lässt sich nicht anvisieren.</translation>
    </message>
    <message>
        <source>Cycle Target</source>
        <translation>Ziel wechseln</translation>
    </message>
    <message>
        <source>Let Go</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Prefer Target</source>
        <translation>Ziel bevorzugen</translation>
    </message>
    <message>
        <source>Frame Together</source>
        <translation>Gemeinsam zeigen</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>Push Preset</source>
        <translation>Preset auflegen</translation>
    </message>
    <message>
        <source>Pop Preset</source>
        <translation>Preset abnehmen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Toggle Lock picks a target ahead, or lets go. Lock On takes the one named. Frame Together holds two in the picture with no lock, until Let Go.</source>
        <translation>„Lock umschalten“ wählt ein Ziel voraus oder löst. „Lock-on“ nimmt das genannte. „Gemeinsam zeigen“ hält zwei ohne Lock im Bild, bis „Lösen“.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Which way on screen to look for the next target or lock point.</source>
        <translation>In welcher Bildrichtung das nächste Ziel oder der nächste Lock-Punkt gesucht wird.</translation>
    </message>
    <message>
        <source>Steers</source>
        <translation>Lenkt</translation>
    </message>
    <message>
        <source>How fast the stick turns right and looks up, until the next Stick event.</source>
        <translation>Wie schnell der Stick nach rechts dreht und nach oben blickt, bis zum nächsten Stick-Ereignis.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>The preset to push, or the one whose Two Subject Framing frames the two.</source>
        <translation>Das aufzulegende Preset oder das, dessen „Zwei im Bild“ die beiden einfasst.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>What an enemy brings to a lock</source>
        <translation>Was ein Gegner zum Lock mitbringt</translation>
    </message>
    <message>
        <source>End Shot</source>
        <translation>Shot beenden</translation>
    </message>
    <message>
        <source>Scale Time</source>
        <translation>Zeit skalieren</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Its Name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>The role, as the shot&apos;s keys call it.</source>
        <translation>Die Rolle, wie die Keys des Shots sie nennen.</translation>
    </message>
    <message>
        <source>Played By</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>The actor who plays it.</source>
        <translation>Die Figur, die sie spielt.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>The actor whose feet and heading the shot&apos;s space starts from. With nobody, the world.</source>
        <translation>Die Figur, von deren Füßen und Richtung der Raum des Shots ausgeht. Ohne Angabe die Welt.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>The space moves and turns with them. Off, it stays where they were when the shot began.</source>
        <translation>Der Raum bewegt und dreht sich mit ihr. Aus: Er bleibt, wo sie zu Beginn des Shots war.</translation>
    </message>
    <message>
        <source>The origin of the shot&apos;s space.</source>
        <translation>Der Ursprung des Shot-Raums.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The shot to play. With no reference its keys are in world space.</source>
        <translation>Der abzuspielende Shot. Ohne Bezug liegen seine Keys in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Who plays the shot&apos;s roles. One that is not listed means the actor with that id, or for target whoever is locked.</source>
        <translation>Wer die Rollen des Shots spielt. Eine nicht genannte meint die Figur mit dieser ID, bei target das anvisierte Ziel.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Plays the shot with left and right exchanged.</source>
        <translation>Spielt den Shot mit vertauschten Seiten.</translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation>Wände meiden</translation>
    </message>
    <message>
        <source>Ends On Gameplay</source>
        <translation>Endet im Gameplay</translation>
    </message>
    <message>
        <source>The last key gives way to the gameplay camera, so there is nothing to blend back from.</source>
        <translation>Der letzte Key weicht der Spielkamera, sodass kein Übergang zurück nötig ist.</translation>
    </message>
    <message>
        <source>Shot Runs On</source>
        <translation>Shot läuft in</translation>
    </message>
    <message>
        <source>On game time the fight&apos;s own hit-stops hold the shot too. The shot&apos;s time-scale track never does.</source>
        <translation>In Spielzeit halten die Hit-Stops des Kampfs auch den Shot an. Seine eigene Zeitspur tut das nie.</translation>
    </message>
    <message>
        <source>Blends Run On</source>
        <translation>Übergänge laufen in</translation>
    </message>
    <message>
        <source>On game time any hit-stop or slow motion holds the blends back.</source>
        <translation>In Spielzeit hält jeder Hit-Stop und jede Zeitlupe die Übergänge auf.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Bezug</translation>
    </message>
    <message>
        <source>World Speed</source>
        <translation>Welttempo</translation>
    </message>
    <message>
        <source>0 is a hit-stop, and 0.25 is slow motion.</source>
        <translation>0 ist ein Hit-Stop, 0,25 ist Zeitlupe.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauert</translation>
    </message>
    <message>
        <source>In real time.</source>
        <translation>In Echtzeit.</translation>
    </message>
    <message>
        <source>Paired Actions</source>
        <translation>Paaraktionen</translation>
    </message>
    <message>
        <source>Places that request a preset or a view while the player is in them.</source>
        <translation>Orte, die ein Preset oder eine Ansicht beanspruchen, solange der Spieler darin ist.</translation>
    </message>
    <message>
        <source>Paired Action</source>
        <translation>Paaraktion</translation>
    </message>
    <message>
        <source>Grabs and executions, whose roles carry hooks for the camera.</source>
        <translation>Griffe und Exekutionen, deren Rollen Hooks für die Kamera tragen.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Combat Style</source>
        <translation>Kampfstil</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Add Tag</source>
        <translation>Tag hinzufügen</translation>
    </message>
    <message>
        <source>Remove Tag</source>
        <translation>Tag entfernen</translation>
    </message>
    <message>
        <source>Swap Shoulder</source>
        <translation>Schulter wechseln</translation>
    </message>
    <message>
        <source>Set Base Rig</source>
        <translation>Basis-Rig setzen</translation>
    </message>
    <message>
        <source>Push Layer</source>
        <translation>Ebene auflegen</translation>
    </message>
    <message>
        <source>End Layer</source>
        <translation>Ebene beenden</translation>
    </message>
    <message>
        <source>Show View</source>
        <translation>Ansicht zeigen</translation>
    </message>
    <message>
        <source>End View</source>
        <translation>Ansicht beenden</translation>
    </message>
    <message>
        <source>Soft Target</source>
        <translation>Weiches Ziel</translation>
    </message>
    <message>
        <source>Turn View</source>
        <translation>Ansicht drehen</translation>
    </message>
    <message>
        <source>Step Zoom</source>
        <translation>Zoomstufe wechseln</translation>
    </message>
    <message>
        <source>Reset Pan</source>
        <translation>Verschiebung zurücksetzen</translation>
    </message>
    <message>
        <source>Ride Rail</source>
        <translation>Schiene fahren</translation>
    </message>
    <message>
        <source>Trauma</source>
        <translation>Erschütterung</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>The actor to lock, prefer, follow or frame. With nobody, a view is of the player.</source>
        <translation>Die Figur, die anvisiert, bevorzugt, verfolgt oder gezeigt wird. Ohne Angabe zeigt eine Ansicht den Spieler.</translation>
    </message>
    <message>
        <source>Zoom Axis</source>
        <translation>Zoomachse</translation>
    </message>
    <message>
        <source>Above 0 it shortens the arm of a rig that zooms.</source>
        <translation>Über 0 verkürzt sie den Arm eines Rigs mit Zoom.</translation>
    </message>
    <message>
        <source>Pan Axes</source>
        <translation>Verschiebeachsen</translation>
    </message>
    <message>
        <source>Pans a top-down view right and up the picture.</source>
        <translation>Verschiebt eine Draufsicht im Bild nach rechts und oben.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Where the mouse is on screen, for Edge Scroll.</source>
        <translation>Wo die Maus im Bild ist, für „Randscrollen“.</translation>
    </message>
    <message>
        <source>A pop releases only the push of this name, and a push replaces one of the same name. An End event ends the shots, layers or views of this name; End Shot with none ends all.</source>
        <translation>Abnehmen löst nur das unter diesem Namen Aufgelegte, und Auflegen ersetzt Gleichnamiges. Ein Beenden-Ereignis beendet die Shots, Ebenen oder Ansichten dieses Namens; „Shot beenden“ ohne Namen beendet alle.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Such as State.Sprinting. The rig&apos;s states answer to the player&apos;s tags.</source>
        <translation>Etwa State.Sprinting. Die Zustände des Rigs reagieren auf die Tags des Spielers.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>The first slot that holds a rig supplies every base value: weapon, combat style, default.</source>
        <translation>Der erste Slot mit einem Rig liefert alle Basiswerte: Waffe, Kampfstil, Standard.</translation>
    </message>
    <message>
        <source>The rig to put in the slot, or the view to show.</source>
        <translation>Das Rig für den Slot oder die zu zeigende Ansicht.</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>Übergangszeit</translation>
    </message>
    <message>
        <source>The time taken to reach the view. Unticked, the view&apos;s own.</source>
        <translation>Die Zeit, um die Ansicht zu erreichen. Ohne Haken ihre eigene.</translation>
    </message>
    <message>
        <source>Unticked, until End View.</source>
        <translation>Ohne Haken bis „Ansicht beenden“.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>The actor whose layer it is.</source>
        <translation>Die Figur, der die Ebene gehört.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Of a top-down view: 1 turns right or zooms in, and -1 the other way.</source>
        <translation>Bei einer Draufsicht: 1 dreht nach rechts oder zoomt hinein, -1 umgekehrt.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>From 0 at the rail&apos;s first point to 1 at its end. Unticked, nearest the target again.</source>
        <translation>Von 0 am ersten Punkt der Schiene bis 1 an ihrem Ende. Ohne Haken wieder dem Ziel am nächsten.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>The trauma added, the strength of the recoil, or how far the zoom is held in. The rig needs a modifier of that kind.</source>
        <translation>Die hinzugefügte Erschütterung, die Stärke des Rückstoßes oder wie weit der Zoom gehalten wird. Das Rig braucht einen passenden Modifikator.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Seed For Play</source>
        <translation>Seed zum Spielen</translation>
    </message>
    <message>
        <source>Decides how the enemies circle and lunge when you play this fight yourself.</source>
        <translation>Bestimmt, wie die Gegner kreisen und angreifen, wenn Sie diesen Kampf selbst spielen.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>What this actor looks like</source>
        <translation>Wie diese Figur aussieht</translation>
    </message>
    <message>
        <source>Usual Clips</source>
        <translation>Übliche Clips</translation>
    </message>
    <message>
        <source>For their path and actions</source>
        <translation>Für ihren Pfad und ihre Aktionen</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>Auf der Zeitleiste</translation>
    </message>
    <message>
        <source>On The Bone</source>
        <translation>Am Knochen</translation>
    </message>
    <message>
        <source>A bone that the point rides, in place of an offset.</source>
        <translation>Ein Knochen, dem der Punkt folgt, statt eines Versatzes.</translation>
    </message>
    <message>
        <source>Frame Bone</source>
        <translation>Bezugsknochen</translation>
    </message>
    <message>
        <source>A bone for the frame point to ride. With none it rides the root, which is far steadier.</source>
        <translation>Ein Knochen, dem der Bezugspunkt folgt. Ohne Angabe folgt er der Wurzel, was viel ruhiger ist.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Clips of the model to play. A later one lies over an earlier.</source>
        <translation>Abzuspielende Clips des Modells. Ein späterer liegt über einem früheren.</translation>
    </message>
    <message>
        <source>The actor already starts an action then</source>
        <translation>Die Figur beginnt dann schon eine Aktion</translation>
    </message>
    <message>
        <source>Screen Shape</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Width over height of the screen that this fight is audited on, and opens at.</source>
        <translation>Breite durch Höhe des Bildschirms, auf dem dieser Kampf geprüft und geöffnet wird.</translation>
    </message>
    <message>
        <source>Frame Of Reference</source>
        <translation>Bezugssystem</translation>
    </message>
    <message>
        <source>The path of a lift, a deck or a planet that carries the whole fight, level and all. The camera is carried too, and takes its up.</source>
        <translation>Der Weg eines Aufzugs, Decks oder Planeten, der den ganzen Kampf samt Level trägt. Die Kamera wird mitgetragen und übernimmt sein Oben.</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Keeps the shot out of the level, in the ways that its own Walls allow. Off, it plays exactly as keyed.</source>
        <translation>Hält den Shot aus dem Level, soweit seine eigenen Wand-Einstellungen es erlauben. Ausgeschaltet läuft er genau wie gesetzt.</translation>
    </message>
    <message>
        <source>Turns By</source>
        <translation>Dreht um</translation>
    </message>
    <message>
        <source>The camera cuts to rest wherever the player now is, with its heading turned right by this. Give their path a Hold point at the same time.</source>
        <translation>Die Kamera schneidet in Ruhe dorthin, wo der Spieler jetzt ist, und ist um so viel nach rechts gedreht. Geben Sie seinem Weg zur selben Zeit einen Punkt mit „Halten“.</translation>
    </message>
    <message>
        <source>When the frame is here.</source>
        <translation>Wann das Bezugssystem hier ist.</translation>
    </message>
    <message>
        <source>Where the fight&apos;s origin is in the world.</source>
        <translation>Wo der Ursprung des Kampfes in der Welt liegt.</translation>
    </message>
    <message>
        <source>Linear moves steadily. Smooth eases. Hold waits and then jumps, as a shifted origin does.</source>
        <translation>„Linear“ bewegt gleichmäßig, „Weich“ sanft. „Halten“ wartet und springt dann, wie ein verschobener Ursprung.</translation>
    </message>
    <message>
        <source>A character of the project, which is scaled to the actor&apos;s height.</source>
        <translation>Ein Charakter des Projekts, der auf die Größe der Figur skaliert wird.</translation>
    </message>
    <message>
        <source>What is drawn, and what is an obstacle</source>
        <translation>Was gezeichnet wird und was im Weg steht</translation>
    </message>
    <message>
        <source>Circles And Lunges</source>
        <translation>Umkreist und stößt vor</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Umkreist</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Bedrängt</translation>
    </message>
    <message>
        <source>Faces Their Opponent</source>
        <translation>Blickt zum Gegner</translation>
    </message>
    <message>
        <source>An enemy faces the player, and the player their target, whatever the path&apos;s points say.</source>
        <translation>Ein Gegner blickt zum Spieler und der Spieler zu seinem Ziel, unabhängig von den Pfadpunkten.</translation>
    </message>
    <message>
        <source>When You Play</source>
        <translation>Beim Selbstspielen</translation>
    </message>
    <message>
        <source>What this enemy does when you take over the player.</source>
        <translation>Was dieser Gegner tut, wenn Sie den Spieler übernehmen.</translation>
    </message>
    <message>
        <source>Skip Shot</source>
        <translation>Shot überspringen</translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie. Unticked, a push has 40, a shot its own, and a view its own or 50.</source>
        <translation>Die höchste gewinnt, bei Gleichstand die neueste Anforderung. Ohne Haken hat ein Push 40, ein Shot seine eigene und eine Ansicht ihre eigene oder 50.</translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts. Unticked, the shot&apos;s own.</source>
        <translation>Die Zeit bis zum Shot; 0 schneidet. Ohne Haken die des Shots.</translation>
    </message>
    <message>
        <source>The time taken to return after the last key; 0 cuts. Unticked, the shot&apos;s own.</source>
        <translation>Die Zeit für die Rückkehr nach dem letzten Key; 0 schneidet. Ohne Haken die des Shots.</translation>
    </message>
</context>
<context>
    <name>FightHandles</name>
    <message>
        <source>Turn %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>Add An Actor</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>Add A Point To The Path</source>
        <translation>Punkt zum Pfad hinzufügen</translation>
    </message>
    <message>
        <source>Add A Wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>Add A Volume</source>
        <translation>Bereich hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Point At %1 s</source>
        <translation>Punkt bei %1 s</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Wand %1</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>Bereich %1</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>the version is missing; it must be %1</source>
        <translation>die Version fehlt; sie muss %1 sein</translation>
    </message>
    <message>
        <source>version %1 is from a newer Twoshot; this one reads version %2</source>
        <translation>Version %1 stammt von einem neueren Twoshot; dieses liest Version %2</translation>
    </message>
    <message>
        <source>%1 is not a version; it must be %2</source>
        <translation>%1 ist keine Version; sie muss %2 sein</translation>
    </message>
    <message>
        <source>the file must hold one group of settings in { }</source>
        <translation>die Datei muss eine Gruppe von Einstellungen in { } enthalten</translation>
    </message>
    <message>
        <source>the format is missing; it must be one of: %1</source>
        <translation>das Format fehlt; erlaubt ist: %1</translation>
    </message>
    <message>
        <source>this is a folder, where a file is needed</source>
        <translation>das ist ein Ordner, wo eine Datei gebraucht wird</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>kann nicht gelöscht werden: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the file&apos;s name; it must be &quot;%2&quot;</source>
        <translation>&quot;%1&quot; passt nicht zum Dateinamen; es muss &quot;%2&quot; sein</translation>
    </message>
    <message>
        <source>%1 is the wrong kind of asset; give a *%2 file</source>
        <translation>%1 ist die falsche Art von Asset; geben Sie eine *%2-Datei an</translation>
    </message>
    <message>
        <source>%1 has errors of its own</source>
        <translation>%1 hat selbst Fehler</translation>
    </message>
    <message>
        <source>there is no file %1; give a path relative to this file</source>
        <translation>es gibt keine Datei %1; geben Sie einen Pfad relativ zu dieser Datei an</translation>
    </message>
    <message>
        <source>%1 is an Auto Cinematic View, which only a paired action&apos;s autoView plays; give a shot with keys</source>
        <translation>%1 ist eine automatische Filmansicht, die nur autoView einer Paaraktion abspielt; geben Sie einen Shot mit Keys an</translation>
    </message>
    <message>
        <source>%1 is a shot with keys; give an Auto Cinematic View</source>
        <translation>%1 ist ein Shot mit Keys; geben Sie eine automatische Filmansicht an</translation>
    </message>
    <message>
        <source>it is read-only; check it out of version control, or make it writable</source>
        <translation>sie ist schreibgeschützt; checken Sie sie aus der Versionsverwaltung aus oder machen Sie sie beschreibbar</translation>
    </message>
    <message>
        <source>%1 leads back to this file, in a circle; give a *%2 file</source>
        <translation>%1 führt im Kreis zu dieser Datei zurück; geben Sie eine *%2-Datei an</translation>
    </message>
    <message>
        <source>the project&apos;s folder is no longer there</source>
        <translation>der Projektordner ist nicht mehr da</translation>
    </message>
    <message>
        <source>this folder cannot be read, so any assets in it are left out</source>
        <translation>dieser Ordner ist nicht lesbar, daher fehlen etwaige Assets darin</translation>
    </message>
    <message>
        <source>this link leads nowhere, so any assets behind it are left out</source>
        <translation>dieser Link führt ins Leere, daher fehlen etwaige Assets dahinter</translation>
    </message>
    <message>
        <source>this is one of the inputs, so it was left alone; choose another output</source>
        <translation>dies ist eine der Eingaben und blieb unverändert; wählen Sie eine andere Ausgabe</translation>
    </message>
    <message>
        <source>%1 uses this file, so it was left alone; choose another output</source>
        <translation>%1 verwendet diese Datei, daher blieb sie unverändert; wählen Sie eine andere Ausgabe</translation>
    </message>
    <message>
        <source>this is an asset, so it was left alone; choose another output, or replace it on purpose with --force</source>
        <translation>dies ist ein Asset und blieb unverändert; wählen Sie eine andere Ausgabe oder ersetzen Sie es bewusst mit --force</translation>
    </message>
    <message>
        <source>Twoshot did not make this file, so it was left alone; choose another output, or replace it on purpose with --force</source>
        <translation>Twoshot hat diese Datei nicht erstellt und lässt sie unverändert; wählen Sie eine andere Ausgabe oder ersetzen Sie sie bewusst mit --force</translation>
    </message>
    <message>
        <source>it cannot be replaced, and is as it was; if another program has it open, close that (%1)</source>
        <translation>sie lässt sich nicht ersetzen und ist unverändert; falls ein anderes Programm sie geöffnet hat, schließen Sie es (%1)</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Gives the game a depth of field. The preview tints the plane of focus, and dims what is not sharp.</source>
        <translation>Gibt dem Spiel eine Schärfentiefe. Die Vorschau tönt die Schärfeebene und dunkelt Unscharfes ab.</translation>
    </message>
    <message>
        <source>What Is Sharp</source>
        <translation>Was scharf ist</translation>
    </message>
    <message>
        <source>For both, the lens stops down as far as it must to hold the two.</source>
        <translation>Für beide blendet das Objektiv so weit ab, wie es muss.</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>The f-number of the lens, on a sensor 36 mm wide. Lower blurs more.</source>
        <translation>Die Blendenzahl, bei einem 36 mm breiten Sensor. Kleiner macht unschärfer.</translation>
    </message>
    <message>
        <source>Pull Time</source>
        <translation>Nachziehzeit</translation>
    </message>
    <message>
        <source>How long the focus trails its subject.</source>
        <translation>Wie lange der Fokus seinem Motiv nachläuft.</translation>
    </message>
</context>
<context>
    <name>Follow</name>
    <message>
        <source>How It Follows</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Lets the camera lag behind each fighter&apos;s moves.</source>
        <translation>Lässt die Kamera den Bewegungen jedes Kämpfers nachlaufen.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>How fast it catches up with a move across the picture. Lower is lazier; 0 means no lag.</source>
        <translation>Wie schnell sie eine Bewegung quer durchs Bild aufholt. Kleiner ist träger; 0 heißt ohne Verzögerung.</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>How fast it catches up with a move towards or away from the camera.</source>
        <translation>Wie schnell sie eine Bewegung zur Kamera hin oder von ihr weg aufholt.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>How fast it catches up with a jump or a fall.</source>
        <translation>Wie schnell sie einen Sprung oder Fall aufholt.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Gives each spot a dead zone and a soft zone.</source>
        <translation>Gibt jedem Platz eine Totzone und eine weiche Zone.</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>How far from their spot a fighter may stray before the camera follows.</source>
        <translation>Wie weit ein Kämpfer von seinem Platz abweichen darf, bevor die Kamera folgt.</translation>
    </message>
    <message>
        <source>Soft Zone</source>
        <translation>Weiche Zone</translation>
    </message>
    <message>
        <source>The furthest from their spot that lag may leave them.</source>
        <translation>Wie weit die Verzögerung ihn höchstens von seinem Platz lässt.</translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>You</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Pull Back, Widen, Tilt</source>
        <translation>Zurück, weiten, neigen</translation>
    </message>
    <message>
        <source>Pull Back, Tilt, Widen</source>
        <translation>Zurück, neigen, weiten</translation>
    </message>
    <message>
        <source>Widen, Pull Back, Tilt</source>
        <translation>Weiten, zurück, neigen</translation>
    </message>
    <message>
        <source>Widen, Tilt, Pull Back</source>
        <translation>Weiten, neigen, zurück</translation>
    </message>
    <message>
        <source>Tilt, Pull Back, Widen</source>
        <translation>Neigen, zurück, weiten</translation>
    </message>
    <message>
        <source>Tilt, Widen, Pull Back</source>
        <translation>Neigen, weiten, zurück</translation>
    </message>
    <message>
        <source>Who Keeps Their Spot</source>
        <translation>Wer den Platz behält</translation>
    </message>
    <message>
        <source>Who stays on their ring when both cannot. The player stays in frame either way.</source>
        <translation>Wer auf seinem Ring bleibt, wenn es nicht beide können. Der Spieler bleibt so oder so im Bild.</translation>
    </message>
    <message>
        <source>Safe Margin</source>
        <translation>Sicherheitsrand</translation>
    </message>
    <message>
        <source>The border of the picture that the other fighter is kept out of.</source>
        <translation>Der Bildrand, aus dem der andere Kämpfer herausgehalten wird.</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>Abhilfen</translation>
    </message>
    <message>
        <source>What is tried first to keep the other in frame. Each is used up to its cap before the next; pulling back is capped in Limits.</source>
        <translation>Was zuerst versucht wird, um den anderen im Bild zu halten. Jedes wird bis zu seiner Grenze genutzt, dann das nächste; die Grenze fürs Zurückweichen steht unter „Grenzen“.</translation>
    </message>
    <message>
        <source>Widen The Lens Up To</source>
        <translation>Weiten um bis zu</translation>
    </message>
    <message>
        <source>The most that may be added to the field of view.</source>
        <translation>Wie viel höchstens zum Sichtfeld hinzukommt.</translation>
    </message>
    <message>
        <source>Tilt Past The Limit Up To</source>
        <translation>Überneigen um bis zu</translation>
    </message>
    <message>
        <source>How far the camera may go beyond its lowest or highest tilt.</source>
        <translation>Wie weit die Kamera ihre tiefste oder höchste Neigung überschreiten darf.</translation>
    </message>
    <message>
        <source>Framing Detail</source>
        <translation>Bildausschnitt im Detail</translation>
    </message>
</context>
<context>
    <name>GameExport</name>
    <message>
        <source>Wrote %1. Assets: %2. Baked cameras: %3. Traces: %4. Its README.md says what to do next.</source>
        <translation>%1 geschrieben. Assets: %2. Gebackene Kameras: %3. Traces: %4. Die README.md sagt, wie es weitergeht.</translation>
    </message>
    <message>
        <source>It has no libraries for %1, since this Twoshot has none; the README says how to build them.</source>
        <translation>Bibliotheken für %1 fehlen, da dieses Twoshot keine hat; die README sagt, wie man sie baut.</translation>
    </message>
    <message>
        <source>The assets lost nothing. The baked copies in shots dropped: %1.</source>
        <translation>Die Assets haben nichts verloren. In den gebackenen Kopien unter shots entfällt: %1.</translation>
    </message>
    <message>
        <source>The game knows these by other names: %1.</source>
        <translation>Das Spiel kennt diese unter anderen Namen: %1.</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>Baked %1: %2.</source>
        <translation>Gebacken %1: %2.</translation>
    </message>
    <message>
        <source>These have no baked copy: %1.</source>
        <translation>Diese haben keine gebackene Kopie: %1.</translation>
    </message>
    <message>
        <source>The game has older versions of these, which were not part of this export: %1.</source>
        <translation>Von diesen hat das Spiel ältere Fassungen; sie gehörten nicht zu diesem Export: %1.</translation>
    </message>
    <message>
        <source>Wrote the demo game %1. Open its project.godot in Godot 4, and press F5.</source>
        <translation>Das Demospiel %1 wurde geschrieben. Öffnen Sie seine project.godot in Godot 4 und drücken Sie F5.</translation>
    </message>
    <message>
        <source>Its Linux libraries need a system as new as this one; the README says how to build others.</source>
        <translation>Seine Linux-Bibliotheken brauchen ein System, das so neu ist wie dieses; die README erklärt, wie man andere baut.</translation>
    </message>
</context>
<context>
    <name>Gave</name>
    <message>
        <source>Close Range</source>
        <translation>Nahbereich</translation>
    </message>
    <message>
        <source>Close Range added %1 cm</source>
        <translation>Nahbereich fügte %1 cm hinzu</translation>
    </message>
    <message>
        <source>Too close</source>
        <translation>Zu nah</translation>
    </message>
    <message>
        <source>Too close for these spots</source>
        <translation>Zu nah für diese Plätze</translation>
    </message>
    <message>
        <source>Come Round</source>
        <translation>Herumkommen</translation>
    </message>
    <message>
        <source>Come Round held back %1°</source>
        <translation>Herumkommen hielt %1° zurück</translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation>Tiefste Neigung</translation>
    </message>
    <message>
        <source>Lowest Tilt held back %1°</source>
        <translation>Tiefste Neigung hielt %1° zurück</translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation>Höchste Neigung</translation>
    </message>
    <message>
        <source>Highest Tilt held back %1°</source>
        <translation>Höchste Neigung hielt %1° zurück</translation>
    </message>
    <message>
        <source>Pulled back</source>
        <translation>Zurückgewichen</translation>
    </message>
    <message>
        <source>Pulled back %1 cm</source>
        <translation>Um %1 cm zurückgewichen</translation>
    </message>
    <message>
        <source>Stand Back</source>
        <translation>Zurückweichen</translation>
    </message>
    <message>
        <source>Cannot stand back far enough</source>
        <translation>Kann nicht weit genug zurück</translation>
    </message>
    <message>
        <source>World Yaw</source>
        <translation>Weltrichtung</translation>
    </message>
    <message>
        <source>The world yaw range held back %1°</source>
        <translation>Der Bereich der Weltrichtung hielt %1° zurück</translation>
    </message>
    <message>
        <source>Lens widened</source>
        <translation>Sichtfeld geweitet</translation>
    </message>
    <message>
        <source>Widened the lens by %1°</source>
        <translation>Sichtfeld um %1° geweitet</translation>
    </message>
    <message>
        <source>Tilted past</source>
        <translation>Überneigt</translation>
    </message>
    <message>
        <source>Tilted %1° past the limit</source>
        <translation>%1° über die Grenze geneigt</translation>
    </message>
    <message>
        <source>Big target</source>
        <translation>Großes Ziel</translation>
    </message>
    <message>
        <source>Stood back %1 cm for a big target</source>
        <translation>Für ein großes Ziel %1 cm zurückgewichen</translation>
    </message>
    <message>
        <source>The group</source>
        <translation>Die Gruppe</translation>
    </message>
    <message>
        <source>Pulled back %1 cm for the group</source>
        <translation>Für die Gruppe %1 cm zurückgewichen</translation>
    </message>
    <message>
        <source>Kept you in frame</source>
        <translation>Spieler im Bild gehalten</translation>
    </message>
    <message>
        <source>Moved %1 cm to keep you in frame</source>
        <translation>%1 cm bewegt, um den Spieler im Bild zu halten</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Der Boden</translation>
    </message>
    <message>
        <source>The ground lifted it %1 cm</source>
        <translation>Der Boden hob sie um %1 cm</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Eine Wand</translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation>Höchste Drehrate</translation>
    </message>
    <message>
        <source>Top Turn Rate left it %1° behind</source>
        <translation>Höchste Drehrate ließ sie %1° zurück</translation>
    </message>
    <message>
        <source>Heading held</source>
        <translation>Richtung gehalten</translation>
    </message>
    <message>
        <source>heading held %1°</source>
        <translation>Richtung gehalten %1°</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>lag %1 cm</source>
        <translation>Verzögerung %1 cm</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>springs %1°</source>
        <translation>Federn %1°</translation>
    </message>
    <message>
        <source>The Stick</source>
        <translation>Der Stick</translation>
    </message>
    <message>
        <source>steered %1°</source>
        <translation>gelenkt %1°</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>blending</source>
        <translation>im Übergang</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>effects %1°</source>
        <translation>Effekte %1°</translation>
    </message>
    <message>
        <source>Out of frame</source>
        <translation>Nicht im Bild</translation>
    </message>
    <message>
        <source>The target is out of frame</source>
        <translation>Das Ziel ist nicht im Bild</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>A key cannot be solved, so the pose holds</source>
        <translation>Ein Key ist nicht lösbar, daher bleibt die Pose stehen</translation>
    </message>
    <message>
        <source>A wall brought it in %1 cm</source>
        <translation>Eine Wand holte sie %1 cm heran</translation>
    </message>
    <message>
        <source>Swung round</source>
        <translation>Herumgeschwenkt</translation>
    </message>
    <message>
        <source>A wall swung it %1° round</source>
        <translation>Eine Wand schwenkte sie um %1° herum</translation>
    </message>
    <message>
        <source>Aimed again</source>
        <translation>Neu gezielt</translation>
    </message>
    <message>
        <source>Aimed %1° aside after a wall</source>
        <translation>Nach einer Wand um %1° zur Seite gezielt</translation>
    </message>
    <message>
        <source>Widened</source>
        <translation>Geweitet</translation>
    </message>
    <message>
        <source>A wall widened the lens by %1°</source>
        <translation>Eine Wand weitete das Objektiv um %1°</translation>
    </message>
    <message>
        <source>Shot moved</source>
        <translation>Shot versetzt</translation>
    </message>
    <message>
        <source>The level is in the way, so the shot is moved</source>
        <translation>Das Level ist im Weg, daher wird der Shot versetzt</translation>
    </message>
    <message>
        <source>Shot replaced</source>
        <translation>Shot ersetzt</translation>
    </message>
    <message>
        <source>The level leaves no room for the shot</source>
        <translation>Das Level lässt keinen Platz für den Shot</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Gestiegen</translation>
    </message>
    <message>
        <source>A wall raised it %1°</source>
        <translation>Eine Wand hob sie um %1° an</translation>
    </message>
    <message>
        <source>Ducked</source>
        <translation>Abgetaucht</translation>
    </message>
    <message>
        <source>A wall lowered it %1°</source>
        <translation>Eine Wand senkte sie um %1° ab</translation>
    </message>
</context>
<context>
    <name>Group</name>
    <message>
        <source>Frame The Group</source>
        <translation>Gruppe einfassen</translation>
    </message>
    <message>
        <source>Pulls back to keep the enemies near the target in frame as well.</source>
        <translation>Weicht zurück, um auch die Gegner nahe dem Ziel im Bild zu halten.</translation>
    </message>
    <message>
        <source>Up To</source>
        <translation>Bis zu</translation>
    </message>
    <message>
        <source>How many other enemies count. Those nearest the target do.</source>
        <translation>Wie viele weitere Gegner zählen. Es zählen die dem Ziel nächsten.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>How near the target they must be. They fade in over the outer quarter of this.</source>
        <translation>Wie nah sie dem Ziel sein müssen. Im äußeren Viertel davon werden sie eingeblendet.</translation>
    </message>
    <message>
        <source>Pull Back Up To</source>
        <translation>Zurück bis zu</translation>
    </message>
    <message>
        <source>The longest arm that the group may ask for, as a multiple of the arm.</source>
        <translation>Der längste Arm, den die Gruppe verlangen darf, als Vielfaches des Arms.</translation>
    </message>
</context>
<context>
    <name>Hooks</name>
    <message>
        <source>Event On Lock</source>
        <translation>Ereignis beim Lock</translation>
    </message>
    <message>
        <source>A name handed to the game when a lock starts.</source>
        <translation>Ein Name für das Spiel, wenn ein Lock beginnt.</translation>
    </message>
    <message>
        <source>Event On Switch</source>
        <translation>Ereignis beim Wechsel</translation>
    </message>
    <message>
        <source>A name handed to the game when the target changes.</source>
        <translation>Ein Name für das Spiel, wenn das Ziel wechselt.</translation>
    </message>
    <message>
        <source>Event On Release</source>
        <translation>Ereignis beim Lösen</translation>
    </message>
    <message>
        <source>A name handed to the game when the player lets go.</source>
        <translation>Ein Name für das Spiel, wenn der Spieler den Lock löst.</translation>
    </message>
    <message>
        <source>Event On Break</source>
        <translation>Ereignis beim Abriss</translation>
    </message>
    <message>
        <source>A name handed to the game when the lock breaks or the target is lost.</source>
        <translation>Ein Name für das Spiel, wenn der Lock abreißt oder das Ziel verloren geht.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>The tags that the game is given for as long as this preset frames a lock.</source>
        <translation>Die Tags, die das Spiel erhält, solange dieses Preset einen Lock ins Bild setzt.</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Hooks</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>the file states no unit, so check that size</source>
        <translation>die Datei nennt keine Einheit, prüfen Sie also diese Größe</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not the numbers frame tx ty tz rx ry rz, with or without a lens</source>
        <translation>Zeile %1: &quot;%2&quot; sind nicht die Zahlen frame tx ty tz rx ry rz, mit oder ohne Objektiv</translation>
    </message>
    <message>
        <source>line %1: its frame is not later than the one before</source>
        <translation>Zeile %1: Ihr Frame liegt nicht nach dem vorigen</translation>
    </message>
    <message>
        <source>it has no lines of numbers</source>
        <translation>sie hat keine Zeilen mit Zahlen</translation>
    </message>
    <message>
        <source>it holds no camera with a perspective lens</source>
        <translation>sie enthält keine perspektivische Kamera</translation>
    </message>
    <message>
        <source>it has no camera called &quot;%1&quot;; it has %2</source>
        <translation>sie hat keine Kamera namens &quot;%1&quot;; sie hat %2</translation>
    </message>
    <message>
        <source>its camera runs for more than an hour</source>
        <translation>ihre Kamera läuft länger als eine Stunde</translation>
    </message>
    <message>
        <source>its camera makes no valid shot: %1: %2</source>
        <translation>ihre Kamera ergibt keinen gültigen Shot: %1: %2</translation>
    </message>
    <message>
        <source>the camera does not move, so the shot holds for a second</source>
        <translation>die Kamera bewegt sich nicht, daher steht der Shot eine Sekunde still</translation>
    </message>
    <message>
        <source>%1 keys over %2 s at %3 fps, within %4 cm and %5° of every frame</source>
        <translation>%1 Keys über %2 s bei %3 fps, höchstens %4 cm und %5° von jedem Frame entfernt</translation>
    </message>
    <message>
        <source>it took &quot;%1&quot;, of the cameras %2</source>
        <translation>gewählt wurde &quot;%1&quot;, von den Kameras %2</translation>
    </message>
    <message>
        <source>the skeleton is the character&apos;s own, so the clips play as they are</source>
        <translation>das Skelett ist das des Charakters, daher laufen die Clips unverändert</translation>
    </message>
    <message>
        <source>the clips are retargeted, and the character&apos;s Bone Map shows how</source>
        <translation>die Clips werden übertragen, und die Knochenzuordnung des Charakters zeigt wie</translation>
    </message>
    <message>
        <source>Clips: %1.</source>
        <translation>Clips: %1.</translation>
    </message>
    <message>
        <source>the camera has no take called &quot;%1&quot;, nor any other</source>
        <translation>die Kamera hat weder einen Take „%1“ noch einen anderen</translation>
    </message>
    <message>
        <source>the camera has no take called &quot;%1&quot;; it has %2</source>
        <translation>die Kamera hat keinen Take „%1“; sie hat %2</translation>
    </message>
    <message>
        <source>the take &quot;%1&quot; is a guess, since these move the camera differently: %2</source>
        <translation>der Take „%1“ ist geraten, denn diese bewegen die Kamera verschieden: %2</translation>
    </message>
    <message>
        <source>a .chan does not say how to read it, so it is taken as %1 fps, the order %2, a sensor of %3 by %4 mm and a unit of %5 cm; Blender&apos;s usual order and sensor are XYZ and 36 by 24</source>
        <translation>eine .chan sagt nicht, wie sie zu lesen ist, daher gelten %1 fps, die Reihenfolge %2, ein Sensor von %3 mal %4 mm und eine Einheit von %5 cm; bei Blender sind XYZ und 36 mal 24 üblich</translation>
    </message>
    <message>
        <source>cuts found: %1</source>
        <translation>gefundene Schnitte: %1</translation>
    </message>
</context>
<context>
    <name>Interpolation</name>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>line %1, column %2: the number %3 is too large</source>
        <translation>Zeile %1, Spalte %2: die Zahl %3 ist zu groß</translation>
    </message>
    <message>
        <source>line %1, column %2: the file ends before its JSON does</source>
        <translation>Zeile %1, Spalte %2: die Datei endet vor ihrem JSON</translation>
    </message>
    <message>
        <source>line %1, column %2: a merge conflict is still unresolved</source>
        <translation>Zeile %1, Spalte %2: ein Merge-Konflikt ist noch ungelöst</translation>
    </message>
    <message>
        <source>line %1, column %2: this text is not Unicode; save the file as UTF-8</source>
        <translation>Zeile %1, Spalte %2: dieser Text ist kein Unicode; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>this key is given twice; keep one of the two</source>
        <translation>dieser Schlüssel kommt zweimal vor; behalten Sie einen</translation>
    </message>
    <message>
        <source>line %1, column %2: the file is empty</source>
        <translation>Zeile %1, Spalte %2: die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is larger than the %1 MB allowed</source>
        <translation>die Datei ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON at %3; check the commas, brackets and straight quotes here</source>
        <translation>Zeile %1, Spalte %2: ungültiges JSON bei %3; prüfen Sie hier Kommas, Klammern und gerade Anführungszeichen</translation>
    </message>
    <message>
        <source>this list holds more than the %1 entries allowed</source>
        <translation>diese Liste enthält mehr als die erlaubten %1 Einträge</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>line %1, column %2: a zero byte; this is not UTF-8 text</source>
        <translation>Zeile %1, Spalte %2: ein Nullbyte; das ist kein UTF-8-Text</translation>
    </message>
    <message>
        <source>the file holds more than the %1 values allowed</source>
        <translation>die Datei enthält mehr als die erlaubten %1 Werte</translation>
    </message>
</context>
<context>
    <name>KeyGizmo</name>
    <message>
        <source>Turn Keys</source>
        <translation>Keys drehen</translation>
    </message>
    <message>
        <source>Move Keys On The Stage</source>
        <translation>Keys auf der Bühne verschieben</translation>
    </message>
    <message>
        <source>Turn A Tangent</source>
        <translation>Tangente drehen</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The first key stays at the start</source>
        <translation>Der erste Key bleibt am Anfang</translation>
    </message>
    <message>
        <source>Frame %1 already has a key</source>
        <translation>Frame %1 hat schon einen Key</translation>
    </message>
    <message>
        <source>Replaced the key on frame %1</source>
        <translation>Key auf Frame %1 ersetzt</translation>
    </message>
    <message>
        <source>Added a key on frame %1</source>
        <translation>Key auf Frame %1 hinzugefügt</translation>
    </message>
    <message>
        <source>A shot needs at least two keys</source>
        <translation>Ein Shot braucht mindestens zwei Keys</translation>
    </message>
    <message>
        <source>A shot starts on its first key, so the others have moved %1 s earlier</source>
        <translation>Ein Shot beginnt mit seinem ersten Key, daher sind die anderen %1 s nach vorn gerückt</translation>
    </message>
    <message>
        <source>The key on frame %1 cannot be solved here, so it has no picture to keep</source>
        <translation>Der Key auf Frame %1 ist hier nicht lösbar und hat daher kein Bild, das bleiben könnte</translation>
    </message>
    <message>
        <source>The key on frame %1 could not show this view as it was composed, so its anchors or modes have changed</source>
        <translation>Der Key auf Frame %1 konnte diese Ansicht so nicht zeigen, daher wurden seine Anker oder Modi geändert</translation>
    </message>
    <message>
        <source>The key&apos;s anchors and modes cannot show that picture</source>
        <translation>Anker und Modi des Keys können dieses Bild nicht zeigen</translation>
    </message>
    <message>
        <source>The first key stays at the start, so it cannot be pinned</source>
        <translation>Der erste Key bleibt am Anfang und lässt sich daher nicht anheften</translation>
    </message>
    <message>
        <source>Everything must stay between the start and one hour</source>
        <translation>Alles muss zwischen dem Anfang und einer Stunde bleiben</translation>
    </message>
    <message>
        <source>A selection cannot be scaled to nothing</source>
        <translation>Eine Auswahl lässt sich nicht auf null skalieren</translation>
    </message>
    <message>
        <source>It must end after it starts</source>
        <translation>Das Ende muss nach dem Anfang liegen</translation>
    </message>
    <message>
        <source>Nothing comes after the playhead</source>
        <translation>Nach dem Abspielkopf kommt nichts</translation>
    </message>
    <message>
        <source>Keys, markers and effects deleted with that time: %1</source>
        <translation>Mit dieser Zeit gelöschte Keys, Marker und Effekte: %1</translation>
    </message>
    <message>
        <source>Each marker needs a name of its own</source>
        <translation>Jeder Marker braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>The clipboard holds no keys</source>
        <translation>Die Zwischenablage enthält keine Keys</translation>
    </message>
    <message>
        <source>Keys that were replaced by the paste: %1</source>
        <translation>Beim Einfügen ersetzte Keys: %1</translation>
    </message>
    <message>
        <source>A ripple cannot pass the key before it</source>
        <translation>Ein Ripple kann den Key davor nicht überholen</translation>
    </message>
    <message>
        <source>A shot can have %1 blocks, and last an hour</source>
        <translation>Ein Shot kann %1 Blöcke haben und eine Stunde dauern</translation>
    </message>
    <message>
        <source>A block already starts here</source>
        <translation>Hier beginnt bereits ein Block</translation>
    </message>
    <message>
        <source>Cut on frame %1. Fly to the new angle: Shift+Enter holds it to the next cut, and Enter keys it</source>
        <translation>Schnitt auf Frame %1. Zum neuen Blickwinkel fliegen: Umschalt+Eingabe hält ihn bis zum nächsten Schnitt, Eingabe setzt einen Key</translation>
    </message>
    <message>
        <source>The first block stays at the start</source>
        <translation>Der erste Block bleibt am Anfang</translation>
    </message>
    <message>
        <source>A shot needs at least one block</source>
        <translation>Ein Shot braucht mindestens einen Block</translation>
    </message>
    <message>
        <source>Each block needs a name of its own</source>
        <translation>Jeder Block braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>The marker “%1” follows the clip “%2”, which nobody plays in the fight</source>
        <translation>Der Marker „%1“ folgt dem Clip „%2“, den im Kampf niemand spielt</translation>
    </message>
    <message>
        <source>The marker “%1” cannot follow its clip, since a key or the shot&apos;s start is in the way</source>
        <translation>Der Marker „%1“ kann seinem Clip nicht folgen, da ein Key oder der Anfang des Shots im Weg ist</translation>
    </message>
    <message>
        <source>This block plays another shot. Double-click it to change that one&apos;s keys</source>
        <translation>Dieser Block spielt einen anderen Shot. Ein Doppelklick öffnet dessen Keys</translation>
    </message>
    <message>
        <source>The camera follows no path here whose speed could be set</source>
        <translation>Die Kamera folgt hier keinem Pfad, dessen Tempo sich einstellen ließe</translation>
    </message>
    <message>
        <source>A key and a cut cannot pass each other</source>
        <translation>Ein Key und ein Schnitt können einander nicht überholen</translation>
    </message>
    <message>
        <source>That would leave a block with no length</source>
        <translation>Ein Block hätte dann keine Länge mehr</translation>
    </message>
    <message>
        <source>That marker follows a clip; move the clip</source>
        <translation>Dieser Marker folgt einem Clip; den Clip verschieben</translation>
    </message>
    <message>
        <source>That time has a cut in it; trim or delete the blocks</source>
        <translation>In dieser Zeit liegt ein Schnitt; die Blöcke trimmen oder löschen</translation>
    </message>
    <message>
        <source>That key is at a cut to another shot; trim or delete the block</source>
        <translation>Dieser Key liegt am Schnitt zu einem anderen Shot; den Block trimmen oder löschen</translation>
    </message>
    <message>
        <source>The view now holds from frame %1 to %2, in place of the keys that were there</source>
        <translation>Die Ansicht hält jetzt von Frame %1 bis %2, anstelle der bisherigen Keys</translation>
    </message>
    <message>
        <source>A marker can follow a clip only once a fight plays this shot; click Play It Here, under In The Fight</source>
        <translation>Ein Marker kann einem Clip erst folgen, wenn ein Kampf diesen Shot spielt; unter Im Kampf auf Hier spielen klicken</translation>
    </message>
    <message>
        <source>The clipboard takes no blocks. Right-click one to duplicate it</source>
        <translation>Die Zwischenablage nimmt keine Blöcke auf. Zum Duplizieren einen Block rechtsklicken</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Cubic Ease In-Out</source>
        <translation>Kubisch ein und aus</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Sanft anfahren</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Sanft auslaufen</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation>Armlänge</translation>
    </message>
    <message>
        <source>Changes the arm of a third-person view, or the distance of a top-down one.</source>
        <translation>Ändert den Arm einer Third-Person-Ansicht oder den Abstand einer Draufsicht.</translation>
    </message>
    <message>
        <source>Arm Mode</source>
        <translation>Arm-Modus</translation>
    </message>
    <message>
        <source>Replace sets the value; Add and Scale act on what lies below.</source>
        <translation>Ersetzen setzt den Wert; Addieren und Skalieren wirken auf das Darunterliegende.</translation>
    </message>
    <message>
        <source>Arm Value</source>
        <translation>Arm-Wert</translation>
    </message>
    <message>
        <source>Centimetres, or a factor.</source>
        <translation>Zentimeter oder ein Faktor.</translation>
    </message>
    <message>
        <source>Socket Offset</source>
        <translation>Sockelversatz</translation>
    </message>
    <message>
        <source>Changes the socket offset of a third-person view.</source>
        <translation>Ändert den Sockelversatz einer Third-Person-Ansicht.</translation>
    </message>
    <message>
        <source>Offset Mode</source>
        <translation>Versatz-Modus</translation>
    </message>
    <message>
        <source>Offset Value</source>
        <translation>Versatz-Wert</translation>
    </message>
    <message>
        <source>Forward, right and up: centimetres, or a factor for each.</source>
        <translation>Vorwärts, rechts und oben: Zentimeter oder je ein Faktor.</translation>
    </message>
    <message>
        <source>Camera Tilt</source>
        <translation>Kameraneigung</translation>
    </message>
    <message>
        <source>Changes how far the view is tilted.</source>
        <translation>Ändert, wie weit der Blick geneigt ist.</translation>
    </message>
    <message>
        <source>Tilt Mode</source>
        <translation>Neigungs-Modus</translation>
    </message>
    <message>
        <source>Tilt Value</source>
        <translation>Neigungs-Wert</translation>
    </message>
    <message>
        <source>Degrees, or a factor.</source>
        <translation>Grad oder ein Faktor.</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Changes the lens.</source>
        <translation>Ändert das Sichtfeld.</translation>
    </message>
    <message>
        <source>Lens Mode</source>
        <translation>Sichtfeld-Modus</translation>
    </message>
    <message>
        <source>Lens Value</source>
        <translation>Sichtfeld-Wert</translation>
    </message>
    <message>
        <source>Share Of The Time</source>
        <translation>Anteil der Zeit</translation>
    </message>
    <message>
        <source>How much of the blend has gone by.</source>
        <translation>Wie viel vom Übergang vergangen ist.</translation>
    </message>
    <message>
        <source>Weight There</source>
        <translation>Gewicht dort</translation>
    </message>
    <message>
        <source>How much of the change is in force by then. Above 1 it overshoots.</source>
        <translation>Wie viel der Änderung dann wirkt. Über 1 schwingt sie über.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>What the table of layers calls it.</source>
        <translation>Wie die Ebenentabelle es nennt.</translation>
    </message>
    <message>
        <source>Required Tag</source>
        <translation>Nötiges Tag</translation>
    </message>
    <message>
        <source>It applies while the player has all of these. State is met by State.Sprinting.</source>
        <translation>Gilt, solange der Spieler alle diese hat. State wird von State.Sprinting erfüllt.</translation>
    </message>
    <message>
        <source>Blocked Tag</source>
        <translation>Sperrendes Tag</translation>
    </message>
    <message>
        <source>It does not apply while the player has any of these.</source>
        <translation>Gilt nicht, solange der Spieler eines davon hat.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>The higher is on top. On a tie, the later row, and a pushed layer over any state.</source>
        <translation>Die höhere liegt oben. Bei Gleichstand die spätere Zeile, und eine aufgelegte Ebene über jedem Zustand.</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>The time taken to come into force; 0 cuts.</source>
        <translation>Die Zeit bis zur vollen Wirkung; 0 schneidet.</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The time taken to go; 0 cuts.</source>
        <translation>Die Zeit zum Verschwinden; 0 schneidet.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The shape of both blends.</source>
        <translation>Die Form beider Übergänge.</translation>
    </message>
    <message>
        <source>Curve Point</source>
        <translation>Kurvenpunkt</translation>
    </message>
    <message>
        <source>The curve runs in straight lines from 0 through these to 1.</source>
        <translation>Die Kurve läuft in Geraden von 0 durch diese Punkte bis 1.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The middle of the box.</source>
        <translation>Die Mitte des Quaders.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Its whole length, breadth and height.</source>
        <translation>Seine ganze Länge, Breite und Höhe.</translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation>Gedreht um</translation>
    </message>
    <message>
        <source>About the upright.</source>
        <translation>Um die Senkrechte.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the readout calls it.</source>
        <translation>Wie die Anzeige es nennt.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A box or a sphere.</source>
        <translation>Ein Quader oder eine Kugel.</translation>
    </message>
    <message>
        <source>The middle of the volume.</source>
        <translation>Die Mitte des Bereichs.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>From the centre to its edge.</source>
        <translation>Von der Mitte bis zum Rand.</translation>
    </message>
    <message>
        <source>The preset that it requests while the player&apos;s frame point is inside.</source>
        <translation>Das Preset, das er beansprucht, solange der Bezugspunkt des Spielers darin ist.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Moving Prop</source>
        <translation>Bewegliches Objekt</translation>
    </message>
    <message>
        <source>It stands for a door or a crate: it blocks no sight, and only a rig that counts moving props avoids it.</source>
        <translation>Steht für eine Tür oder Kiste: Es verdeckt keine Sicht, und nur ein Rig, das bewegliche Objekte zählt, weicht ihm aus.</translation>
    </message>
    <message>
        <source>Asks For The Preset</source>
        <translation>Verlangt das Preset</translation>
    </message>
    <message>
        <source>Asks For The View</source>
        <translation>Verlangt die Ansicht</translation>
    </message>
    <message>
        <source>The rig that it asks the director for meanwhile.</source>
        <translation>Das Rig, das er solange von der Regie verlangt.</translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie. Unticked it is 20, or for a view, the view&apos;s own.</source>
        <translation>Die größere Zahl gewinnt, dann der spätere Anspruch. Ohne Haken 20, bei einer Ansicht deren eigene.</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>Übergangszeit</translation>
    </message>
    <message>
        <source>The time taken to reach the view. Unticked, the view&apos;s own.</source>
        <translation>Die Zeit, um die Ansicht zu erreichen. Ohne Haken ihre eigene.</translation>
    </message>
    <message>
        <source>Leaves By</source>
        <translation>Verlassen nach</translation>
    </message>
    <message>
        <source>How far past its edge the player must go before it lets go, so that standing on the edge does not flicker.</source>
        <translation>Wie weit der Spieler über den Rand hinaus muss, bis der Bereich loslässt, damit es am Rand nicht flackert.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Come Round No More Than</source>
        <translation>Höchstens herum</translation>
    </message>
    <message>
        <source>How far the camera may swing from the line that joins you to the target.</source>
        <translation>Wie weit die Kamera von der Achse zwischen Spieler und Ziel abschwenken darf.</translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation>Tiefste Neigung</translation>
    </message>
    <message>
        <source>How far the camera may look down. Below 0 is below the horizon.</source>
        <translation>Wie weit die Kamera nach unten blicken darf. Unter 0 ist unter dem Horizont.</translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation>Höchste Neigung</translation>
    </message>
    <message>
        <source>How far the camera may look up.</source>
        <translation>Wie weit die Kamera nach oben blicken darf.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How long before a limit the camera starts to slow, so that it never hits one.</source>
        <translation>Wie weit vor einer Grenze die Kamera zu bremsen beginnt, damit sie nie anstößt.</translation>
    </message>
    <message>
        <source>Close Range</source>
        <translation>Nahbereich</translation>
    </message>
    <message>
        <source>Fighters nearer than this are framed as if they stood this far apart.</source>
        <translation>Kämpfer, die näher stehen, werden gezeigt, als stünden sie so weit auseinander.</translation>
    </message>
    <message>
        <source>Stand Back No More Than</source>
        <translation>Höchstens zurück</translation>
    </message>
    <message>
        <source>How far from you the camera may pull back to keep others in frame. It never shortens the arm.</source>
        <translation>Wie weit die Kamera vom Spieler zurückweichen darf, um andere im Bild zu halten. Es verkürzt den Arm nie.</translation>
    </message>
    <message>
        <source>Limit The World Yaw</source>
        <translation>Weltrichtung begrenzen</translation>
    </message>
    <message>
        <source>Keeps the camera facing one way in the world, as on a set with no fourth wall. It outranks Come Round.</source>
        <translation>Hält die Kamera in eine Weltrichtung, wie in einer Kulisse ohne vierte Wand. Hat Vorrang vor „Herumkommen“.</translation>
    </message>
    <message>
        <source>Leftmost Yaw</source>
        <translation>Schwenk ganz links</translation>
    </message>
    <message>
        <source>The lowest heading in the world. 0 looks along X, and 90 along Y.</source>
        <translation>Die kleinste Weltrichtung. 0 blickt entlang X, 90 entlang Y.</translation>
    </message>
    <message>
        <source>Rightmost Yaw</source>
        <translation>Schwenk ganz rechts</translation>
    </message>
    <message>
        <source>The highest heading in the world.</source>
        <translation>Die größte Weltrichtung.</translation>
    </message>
    <message>
        <source>Lowest Tilt On A Low Target</source>
        <translation>Tiefste Neigung bei niedrigem Ziel</translation>
    </message>
    <message>
        <source>Takes the place of Lowest Tilt as a short enemy comes within Close Range, so that the view does not dive.</source>
        <translation>Ersetzt die tiefste Neigung, wenn ein kleiner Gegner in den Nahbereich kommt, damit der Blick nicht abtaucht.</translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>The Smaller Turn</source>
        <translation>Die kleinere Drehung</translation>
    </message>
    <message>
        <source>As Authored</source>
        <translation>Wie gestaltet</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Hysteresis</source>
        <translation>Hysterese</translation>
    </message>
    <message>
        <source>How much turning the other side must save before the camera takes it.</source>
        <translation>Wie viel Drehung die andere Seite sparen muss, bevor die Kamera sie nimmt.</translation>
    </message>
    <message>
        <source>Crossing Time</source>
        <translation>Wechselzeit</translation>
    </message>
    <message>
        <source>The time taken to settle after a change of side, or after one fighter has passed through the other.</source>
        <translation>Die Zeit zum Einpendeln nach einem Seitenwechsel oder nachdem ein Kämpfer den anderen durchquert hat.</translation>
    </message>
    <message>
        <source>Hold The Heading Within</source>
        <translation>Richtung halten unter</translation>
    </message>
    <message>
        <source>Nearer than this the two count as overlapping, and the line keeps its heading. With Dynamics on it stays slack a little further out.</source>
        <translation>Näher als dies gelten die beiden als überlappend, und die Achse behält ihre Richtung. Mit Dynamik bleibt sie noch etwas weiter draußen locker.</translation>
    </message>
    <message>
        <source>The Line</source>
        <translation>Die Achse</translation>
    </message>
    <message>
        <source>Which side of the line the camera takes. On the other side the spots are mirrored, so a roll through the enemy does not swing it round. The Smaller Turn also leaves a side that a wall has cramped.</source>
        <translation>Auf welcher Seite der Achse die Kamera steht. Auf der anderen sind die Plätze gespiegelt, sodass eine Rolle durch den Gegner sie nicht herumreißt. „Die kleinere Drehung“ verlässt auch eine Seite, die eine Wand einengt.</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Turn To Look</source>
        <translation>Hindrehen</translation>
    </message>
    <message>
        <source>Steady At Close Range</source>
        <translation>Ruhig im Nahbereich</translation>
    </message>
    <message>
        <source>Two Subject Framing</source>
        <translation>Zwei im Bild</translation>
    </message>
    <message>
        <source>With This Far To Go</source>
        <translation>Bei diesem Restwinkel</translation>
    </message>
    <message>
        <source>The angle still between the view and the target.</source>
        <translation>Der Winkel, der noch zwischen Blick und Ziel liegt.</translation>
    </message>
    <message>
        <source>Turns This Much Faster</source>
        <translation>Dreht so viel schneller</translation>
    </message>
    <message>
        <source>What Turns To The Target is multiplied by at that angle.</source>
        <translation>Womit „Dreht zum Ziel“ bei diesem Winkel multipliziert wird.</translation>
    </message>
    <message>
        <source>In a clinch the camera turns more slowly, ignores small shuffles and does not dive.</source>
        <translation>Im Clinch dreht die Kamera langsamer, ignoriert kleine Schritte und taucht nicht ab.</translation>
    </message>
    <message>
        <source>Full At</source>
        <translation>Voll bei</translation>
    </message>
    <message>
        <source>The gap at which it is fully in force.</source>
        <translation>Der Abstand, bei dem es voll wirkt.</translation>
    </message>
    <message>
        <source>Gone By</source>
        <translation>Vorbei ab</translation>
    </message>
    <message>
        <source>The gap at which it no longer acts.</source>
        <translation>Der Abstand, bei dem es nicht mehr wirkt.</translation>
    </message>
    <message>
        <source>Tilt No Lower Than</source>
        <translation>Nicht tiefer neigen als</translation>
    </message>
    <message>
        <source>How far the camera may look down at close range.</source>
        <translation>Wie weit die Kamera im Nahbereich nach unten blicken darf.</translation>
    </message>
    <message>
        <source>The Target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Between The Two</source>
        <translation>Zwischen beide</translation>
    </message>
    <message>
        <source>Turns To The Target</source>
        <translation>Dreht zum Ziel</translation>
    </message>
    <message>
        <source>How fast the view closes on the target. 0 means that it does not turn.</source>
        <translation>Wie schnell der Blick das Ziel erreicht. Bei 0 dreht er nicht.</translation>
    </message>
    <message>
        <source>Holds Against The Stick</source>
        <translation>Hält gegen den Stick</translation>
    </message>
    <message>
        <source>How much of the player&apos;s steering is ignored. At 1 the view cannot be moved.</source>
        <translation>Wie viel vom Lenken des Spielers ignoriert wird. Bei 1 lässt sich der Blick nicht bewegen.</translation>
    </message>
    <message>
        <source>Glides To A New Target Over</source>
        <translation>Gleitet zum neuen Ziel in</translation>
    </message>
    <message>
        <source>The time of the eased turn to a new target. At 0 it turns as it does to the first.</source>
        <translation>Die Zeit der sanften Drehung zu einem neuen Ziel. Bei 0 dreht sie wie zum ersten.</translation>
    </message>
    <message>
        <source>Aims At</source>
        <translation>Zielt auf</translation>
    </message>
    <message>
        <source>What goes in the middle of the picture.</source>
        <translation>Was in die Bildmitte kommt.</translation>
    </message>
    <message>
        <source>Framing Bias</source>
        <translation>Gewichtung</translation>
    </message>
    <message>
        <source>Where between the two it aims: 0 at you, 1 at the target.</source>
        <translation>Wohin zwischen beide sie zielt: 0 auf den Spieler, 1 auf das Ziel.</translation>
    </message>
    <message>
        <source>Aim Height Offset</source>
        <translation>Zielhöhenversatz</translation>
    </message>
    <message>
        <source>Raises the point that it aims at.</source>
        <translation>Hebt den Punkt an, auf den sie zielt.</translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation>Tiefste Neigung</translation>
    </message>
    <message>
        <source>How far the camera may look down. Set both tilts alike to hold one.</source>
        <translation>Wie weit die Kamera nach unten blicken darf. Gleiche Werte für beide Neigungen halten eine fest.</translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation>Höchste Neigung</translation>
    </message>
    <message>
        <source>How far the camera may look up.</source>
        <translation>Wie weit die Kamera nach oben blicken darf.</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>How far the target may stray from the middle before the camera turns.</source>
        <translation>Wie weit das Ziel von der Mitte abweichen darf, bevor die Kamera dreht.</translation>
    </message>
    <message>
        <source>Curve Point</source>
        <translation>Kurvenpunkt</translation>
    </message>
    <message>
        <source>Scales the turn by the angle still to go. The curve is straight between its points; with none it is flat.</source>
        <translation>Skaliert die Drehung nach dem Restwinkel. Die Kurve ist zwischen ihren Punkten gerade; ohne Punkte ist sie flach.</translation>
    </message>
    <message>
        <source>Moves the camera to hold both in the picture. A game can also ask for it without a lock, for a conversation.</source>
        <translation>Bewegt die Kamera, um beide im Bild zu halten. Ein Spiel kann das auch ohne Lock verlangen, etwa für ein Gespräch.</translation>
    </message>
    <message>
        <source>Slide Towards Them</source>
        <translation>Zu ihnen gleiten</translation>
    </message>
    <message>
        <source>At 1 the arm hangs from the point midway between the two, as it always does on a held angle.</source>
        <translation>Bei 1 hängt der Arm in der Mitte zwischen beiden, wie immer bei festem Winkel.</translation>
    </message>
    <message>
        <source>Pull Back To Fit You Both</source>
        <translation>Zurück, bis beide passen</translation>
    </message>
    <message>
        <source>Lengthens the arm until both are in frame.</source>
        <translation>Verlängert den Arm, bis beide im Bild sind.</translation>
    </message>
    <message>
        <source>Room Around You</source>
        <translation>Raum ringsum</translation>
    </message>
    <message>
        <source>The space kept between each of you and the edge of the picture.</source>
        <translation>Der Raum zwischen jedem der beiden und dem Bildrand.</translation>
    </message>
    <message>
        <source>Pull Back Up To</source>
        <translation>Zurück bis zu</translation>
    </message>
    <message>
        <source>The longest arm that fitting may ask for, as a multiple of the arm.</source>
        <translation>Der längste Arm, den das Einpassen verlangen darf, als Vielfaches des Arms.</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>The target is out of the picture</source>
        <translation>Das Ziel ist außerhalb des Bildes</translation>
    </message>
    <message>
        <source>The level hides the target</source>
        <translation>Das Level verdeckt das Ziel</translation>
    </message>
    <message>
        <source>The player hides the target</source>
        <translation>Der Spieler verdeckt das Ziel</translation>
    </message>
    <message>
        <source>The player is out of the picture</source>
        <translation>Der Spieler ist außerhalb des Bildes</translation>
    </message>
    <message>
        <source>The level hides the player</source>
        <translation>Das Level verdeckt den Spieler</translation>
    </message>
    <message>
        <source>A wall pushes the camera onto the player</source>
        <translation>Eine Wand drückt die Kamera an den Spieler</translation>
    </message>
    <message>
        <source>A wall makes the view too steep or too wide</source>
        <translation>Eine Wand macht den Blick zu steil oder zu weit</translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 of frames show the fight</source>
        <translation>%1 der Frames zeigen den Kampf</translation>
    </message>
    <message>
        <source>%1. Duels: %2. Floor: %3 m².</source>
        <translation>%1. Duelle: %2. Boden: %3 m².</translation>
    </message>
    <message>
        <source>At %1, %2: %3 shown. %4.</source>
        <translation>Bei %1, %2: %3 gezeigt. %4.</translation>
    </message>
</context>
<context>
    <name>Markers</name>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Gives the game a marker to draw over the target, with its place on screen.</source>
        <translation>Gibt dem Spiel einen Marker über dem Ziel, samt seiner Stelle im Bild.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>The shape that is asked for.</source>
        <translation>Die gewünschte Form.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>As a fraction of the picture&apos;s height.</source>
        <translation>Als Anteil der Bildhöhe.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>The time that a marker takes to come and go.</source>
        <translation>Die Zeit, in der ein Marker kommt und geht.</translation>
    </message>
    <message>
        <source>Mark The Candidates</source>
        <translation>Kandidaten markieren</translation>
    </message>
    <message>
        <source>Also marks everyone, and every lock point, that could be locked now.</source>
        <translation>Markiert auch alle Figuren und Lock-Punkte, die sich jetzt anvisieren ließen.</translation>
    </message>
    <message>
        <source>Candidate Size</source>
        <translation>Kandidatengröße</translation>
    </message>
    <message>
        <source>As a multiple of the target&apos;s marker.</source>
        <translation>Als Vielfaches des Zielmarkers.</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>As In The File</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A glTF, FBX, OBJ, Collada or BVH file. It is read again whenever it changes.</source>
        <translation>Eine glTF-, FBX-, OBJ-, Collada- oder BVH-Datei. Sie wird bei jeder Änderung neu gelesen.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s own unit.</source>
        <translation>Multipliziert die eigene Einheit der Datei.</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Which of its axes points up.</source>
        <translation>Welche ihrer Achsen nach oben zeigt.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Where its origin lies: in the world for a level, and from the feet for a character.</source>
        <translation>Wo ihr Ursprung liegt: bei einem Level in der Welt, bei einem Charakter von den Füßen aus.</translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation>Gedreht um</translation>
    </message>
    <message>
        <source>Turns it about the upright. A character should face along X.</source>
        <translation>Dreht es um die Senkrechte. Ein Charakter sollte entlang X blicken.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>The clip that loops while the actor stands still.</source>
        <translation>Der Clip, der läuft, solange die Figur stillsteht.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>The clip that loops while they move along their path.</source>
        <translation>Der Clip, der läuft, solange sie ihrem Pfad folgt.</translation>
    </message>
    <message>
        <source>Striking</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>The clip for a strike.</source>
        <translation>Der Clip für einen Schlag.</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>Abrollen</translation>
    </message>
    <message>
        <source>The clip for a roll.</source>
        <translation>Der Clip für eine Rolle.</translation>
    </message>
    <message>
        <source>Staggering</source>
        <translation>Taumeln</translation>
    </message>
    <message>
        <source>The clip for a stagger.</source>
        <translation>Der Clip für ein Taumeln.</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>The clip for a fall. Its last pose holds.</source>
        <translation>Der Clip für einen Sturz. Seine letzte Pose bleibt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>When it starts.</source>
        <translation>Wann er beginnt.</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>One of the model&apos;s clips. With none, its first.</source>
        <translation>Einer der Clips des Modells. Ohne Angabe der erste.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>How much of the clip&apos;s start is left out, such as a frame of T-pose.</source>
        <translation>Wie viel vom Anfang des Clips entfällt, etwa ein Frame in T-Pose.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauert</translation>
    </message>
    <message>
        <source>It loops, or is cut short, to fill this. Unticked, it plays once.</source>
        <translation>Er wird wiederholt oder gekürzt, um dies zu füllen. Ohne Haken läuft er einmal.</translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation>Abspielrate</translation>
    </message>
    <message>
        <source>How fast it runs.</source>
        <translation>Wie schnell er läuft.</translation>
    </message>
    <message>
        <source>Root Motion</source>
        <translation>Root Motion</translation>
    </message>
    <message>
        <source>The clip&apos;s travel over the ground moves the actor, on top of their path. Off, it plays on the spot.</source>
        <translation>Der Weg des Clips über den Boden bewegt die Figur, zusätzlich zu ihrem Pfad. Aus: Er läuft auf der Stelle.</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>Übergangszeit</translation>
    </message>
    <message>
        <source>The time taken to reach it, and to leave it.</source>
        <translation>Die Zeit, um ihn zu erreichen und zu verlassen.</translation>
    </message>
    <message>
        <source>the texture %1 is missing or cannot be read, so a plain colour stands in</source>
        <translation>die Textur %1 fehlt oder ist unlesbar, daher steht eine Farbe für sie</translation>
    </message>
    <message>
        <source>%1 triangles are left out because their corners are not finite</source>
        <translation>%1 Dreiecke entfallen, weil ihre Ecken nicht endlich sind</translation>
    </message>
    <message>
        <source>%1 cm tall, %2 by %3 m. Triangles: %4. Clips: %5.</source>
        <translation>%1 cm hoch, %2 mal %3 m. Dreiecke: %4. Clips: %5.</translation>
    </message>
    <message>
        <source>reading it needs more than %1 MB of memory; it may be damaged</source>
        <translation>das Lesen braucht mehr als %1 MB Speicher; sie ist vielleicht beschädigt</translation>
    </message>
    <message>
        <source>it is damaged, or holds something that Assimp cannot handle: the reader stopped</source>
        <translation>sie ist beschädigt oder enthält etwas, das Assimp nicht verarbeiten kann: der Leser brach ab</translation>
    </message>
    <message>
        <source>this kind of file cannot be read; give a glTF, FBX, OBJ, Collada or BVH file</source>
        <translation>diese Dateiart ist nicht lesbar; geben Sie eine glTF-, FBX-, OBJ-, Collada- oder BVH-Datei an</translation>
    </message>
    <message>
        <source>it is cut short, damaged or not supported. Assimp says: %1</source>
        <translation>sie ist abgeschnitten, beschädigt oder wird nicht unterstützt. Assimp meldet: %1</translation>
    </message>
    <message>
        <source>it holds no triangles, motion or camera</source>
        <translation>sie enthält weder Dreiecke noch Bewegung noch eine Kamera</translation>
    </message>
    <message>
        <source>its size is not a finite number</source>
        <translation>ihre Größe ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>it is not a file that can be read</source>
        <translation>das ist keine lesbare Datei</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>twoshot-model-reader is missing from beside Twoshot, or cannot be run</source>
        <translation>twoshot-model-reader fehlt neben Twoshot oder lässt sich nicht starten</translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation>das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>reading it takes more than %1 s</source>
        <translation>das Lesen dauert länger als %1 s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the actor has no bone called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>die Figur hat keinen Knochen namens „%1“; am nächsten liegt „%2“</translation>
    </message>
    <message>
        <source>the model has no clip called &quot;%1&quot;, nor any other</source>
        <translation>das Modell hat keinen Clip namens „%1“ und auch keinen anderen</translation>
    </message>
    <message>
        <source>the model has no clip called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>das Modell hat keinen Clip namens „%1“; am nächsten liegt „%2“</translation>
    </message>
    <message>
        <source>%1 has no rigid mesh, so it cannot be a level</source>
        <translation>%1 hat kein starres Mesh und kann daher kein Level sein</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Part Name</source>
        <translation>Name des Teils</translation>
    </message>
    <message>
        <source>The name of a part of the model. A * stands for any letters.</source>
        <translation>Der Name eines Teils des Modells. Ein * steht für beliebige Zeichen.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What parts of the level are for. A later rule replaces an earlier.</source>
        <translation>Wozu Teile des Levels dienen. Eine spätere Regel ersetzt eine frühere.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Whether the part is seen.</source>
        <translation>Ob das Teil zu sehen ist.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Whether the part stops the camera and blocks sight. Untick it for foliage and glass.</source>
        <translation>Ob das Teil die Kamera aufhält und die Sicht versperrt. Für Laub und Glas ausschalten.</translation>
    </message>
    <message>
        <source>Backing Off</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>The clip that loops while they move backwards.</source>
        <translation>Der Clip, der beim Rückwärtsgehen in Schleife läuft.</translation>
    </message>
    <message>
        <source>Strafing Left</source>
        <translation>Seitwärts links</translation>
    </message>
    <message>
        <source>The clip that loops while they move to their left.</source>
        <translation>Der Clip, der bei Bewegung nach links in Schleife läuft.</translation>
    </message>
    <message>
        <source>Strafing Right</source>
        <translation>Seitwärts rechts</translation>
    </message>
    <message>
        <source>The clip that loops while they move to their right.</source>
        <translation>Der Clip, der bei Bewegung nach rechts in Schleife läuft.</translation>
    </message>
    <message>
        <source>Dodging Back</source>
        <translation>Ausweichen zurück</translation>
    </message>
    <message>
        <source>The clip for a roll that goes backwards.</source>
        <translation>Der Clip für eine Rolle nach hinten.</translation>
    </message>
    <message>
        <source>Dodging Left</source>
        <translation>Ausweichen links</translation>
    </message>
    <message>
        <source>The clip for a roll that goes to their left.</source>
        <translation>Der Clip für eine Rolle nach links.</translation>
    </message>
    <message>
        <source>Dodging Right</source>
        <translation>Ausweichen rechts</translation>
    </message>
    <message>
        <source>The clip for a roll that goes to their right.</source>
        <translation>Der Clip für eine Rolle nach rechts.</translation>
    </message>
    <message>
        <source>it uses the extension %1, which is not read, so it may not be as its maker meant</source>
        <translation>sie nutzt die Erweiterung %1, die nicht gelesen wird, und sieht daher vielleicht anders aus als gedacht</translation>
    </message>
    <message>
        <source>its take &quot;%1&quot; is left out, since it runs for more than an hour or holds too many keys</source>
        <translation>ihr Take „%1“ entfällt, da er länger als eine Stunde dauert oder zu viele Keys hat</translation>
    </message>
    <message>
        <source>the file gives no lens that can be read, so 60° stands in</source>
        <translation>die Datei nennt kein lesbares Objektiv, daher gelten 60°</translation>
    </message>
    <message>
        <source>this format gives no zoom, focus or curve tangents; use FBX or glTF to keep them</source>
        <translation>dieses Format liefert weder Zoom noch Fokus noch Tangenten; FBX oder glTF erhalten sie</translation>
    </message>
    <message>
        <source>the lens shift of &quot;%1&quot; is dropped</source>
        <translation>der Objektiv-Shift von „%1“ entfällt</translation>
    </message>
    <message>
        <source>the picture is taller than wide, so the sensor&apos;s width is taken to span its height, as Blender&apos;s Auto fit has it</source>
        <translation>das Bild ist höher als breit, daher gilt die Sensorbreite für seine Höhe, wie bei Blenders Anpassung „Auto“</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at %1</source>
        <translation>sie ist abgeschnitten oder beschädigt, bei %1</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at line %1</source>
        <translation>sie ist abgeschnitten oder beschädigt, in Zeile %1</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at byte %1</source>
        <translation>sie ist abgeschnitten oder beschädigt, bei Byte %1</translation>
    </message>
    <message>
        <source>it needs the file %1, which is missing or cannot be read</source>
        <translation>sie braucht die Datei %1, die fehlt oder nicht lesbar ist</translation>
    </message>
    <message>
        <source>it needs the extension %1, which cannot be read; export it without that</source>
        <translation>sie braucht die Erweiterung %1, die nicht gelesen werden kann; bitte ohne sie exportieren</translation>
    </message>
    <message>
        <source>it is FBX of version %1, which cannot be read; export it as FBX 2011 or later</source>
        <translation>sie ist FBX der Version %1, die nicht gelesen werden kann; bitte als FBX 2011 oder neuer exportieren</translation>
    </message>
    <message>
        <source>its take &quot;%1&quot; runs for more than an hour, or holds too many keys</source>
        <translation>ihr Take „%1“ dauert länger als eine Stunde oder hat zu viele Keys</translation>
    </message>
    <message>
        <source>the model has no part called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>das Modell hat kein Teil „%1“; am ähnlichsten ist „%2“</translation>
    </message>
    <message>
        <source>the skeleton has no bone called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>das Skelett hat keinen Knochen „%1“; am ähnlichsten ist „%2“</translation>
    </message>
    <message>
        <source>Holds Its Last Pose</source>
        <translation>Hält die letzte Pose</translation>
    </message>
    <message>
        <source>The actor stays as the clip leaves them until their next clip, so that the dead stay down.</source>
        <translation>Die Figur bleibt bis zum nächsten Clip in der Endpose, damit Tote liegen bleiben.</translation>
    </message>
</context>
<context>
    <name>Modifier</name>
    <message>
        <source>Dead-Zone Framing</source>
        <translation>Totzonen-Ausschnitt</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>Anblicken</translation>
    </message>
    <message>
        <source>Focus Pull</source>
        <translation>Schärfe ziehen</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Wackeln</translation>
    </message>
    <message>
        <source>Speed Lens Kick</source>
        <translation>Tempo-Zoom</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Head Bob</source>
        <translation>Kopfwippen</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Lehnen</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>This View</source>
        <translation>Diese Ansicht</translation>
    </message>
    <message>
        <source>The Director</source>
        <translation>Die Regie</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Framing modifiers run first, and rest while a lock frames the picture. Shake, Zoom and Recoil wait for the game to ask.</source>
        <translation>Ausschnitt-Modifikatoren laufen zuerst und ruhen, solange ein Lock das Bild bestimmt. Wackeln, Zoom und Rückstoß warten auf das Spiel.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much of it is in force.</source>
        <translation>Wie viel davon wirkt.</translation>
    </message>
    <message>
        <source>Belongs To</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>A view&apos;s acts while that view shows. The director&apos;s acts over every view while this is the base rig, and after the view&apos;s.</source>
        <translation>Der einer Ansicht wirkt, solange sie gezeigt wird. Der der Regie wirkt danach über jeder Ansicht, solange dies das Basis-Rig ist.</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>The camera keeps its rotation while the subject is this near the middle.</source>
        <translation>Die Kamera behält ihre Drehung, solange das Motiv so nah an der Mitte ist.</translation>
    </message>
    <message>
        <source>From The Subject</source>
        <translation>Vom Motiv aus</translation>
    </message>
    <message>
        <source>Off, the point is one of the world.</source>
        <translation>Aus: Der Punkt liegt in der Welt.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation>Worauf sie blickt.</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>A smaller f-number leaves less in focus.</source>
        <translation>Eine kleinere Blendenzahl lässt weniger scharf.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The largest turn: of a shake at full trauma, of one recoil, or of a lean at full speed.</source>
        <translation>Die größte Drehung: beim Wackeln mit voller Erschütterung, bei einem Rückstoß oder beim Lehnen in vollem Tempo.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>How many times a second it changes direction.</source>
        <translation>Wie oft pro Sekunde es die Richtung wechselt.</translation>
    </message>
    <message>
        <source>Trauma Fades At</source>
        <translation>Klingt ab mit</translation>
    </message>
    <message>
        <source>The trauma lost in a second. The shake goes with the square of what is left.</source>
        <translation>Die pro Sekunde verlorene Erschütterung. Das Wackeln folgt dem Quadrat des Rests.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed always shakes the same way.</source>
        <translation>Derselbe Seed wackelt immer gleich.</translation>
    </message>
    <message>
        <source>Widens By</source>
        <translation>Weitet um</translation>
    </message>
    <message>
        <source>What is added to the lens at full speed.</source>
        <translation>Was bei vollem Tempo zum Sichtfeld hinzukommt.</translation>
    </message>
    <message>
        <source>Magnifies</source>
        <translation>Vergrößert</translation>
    </message>
    <message>
        <source>How much larger things look while the game holds the zoom.</source>
        <translation>Wie viel größer alles wirkt, solange das Spiel den Zoom hält.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How far it sinks: in each step, or after a landing at full speed.</source>
        <translation>Wie weit sie einsinkt: bei jedem Schritt oder nach einer Landung in vollem Tempo.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittlänge</translation>
    </message>
    <message>
        <source>The ground covered in one bob.</source>
        <translation>Der Weg, der bei einem Wippen zurückgelegt wird.</translation>
    </message>
    <message>
        <source>First Person Only</source>
        <translation>Nur in der Ich-Ansicht</translation>
    </message>
    <message>
        <source>It rests in any other view.</source>
        <translation>In jeder anderen Ansicht ruht es.</translation>
    </message>
    <message>
        <source>Starts At</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>The player&apos;s speed at which it begins.</source>
        <translation>Das Tempo des Spielers, bei dem es beginnt.</translation>
    </message>
    <message>
        <source>In Full At</source>
        <translation>Voll bei</translation>
    </message>
    <message>
        <source>The player&apos;s speed: over the ground, sideways for a lean, or downwards for a landing.</source>
        <translation>Das Tempo des Spielers: über den Boden, seitwärts beim Lehnen oder abwärts bei einer Landung.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast it follows; 0 means at once. A recoil or a landing peaks after one over this, and at 0 does nothing.</source>
        <translation>Wie schnell es folgt; 0 heißt sofort. Rückstoß und Landung gipfeln nach dem Kehrwert davon und tun bei 0 nichts.</translation>
    </message>
    <message>
        <source>Turning Speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>The same for the rotation.</source>
        <translation>Dasselbe für die Drehung.</translation>
    </message>
</context>
<context>
    <name>NumberPrompt</name>
    <message>
        <source>Type a number from %1 to %2</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Player&apos;s Lens Offset</source>
        <translation>Sichtfeld-Option</translation>
    </message>
    <message>
        <source>A player&apos;s option: added to the field of view of every view and lock, and not to shots.</source>
        <translation>Eine Spieleroption: kommt zum Sichtfeld jeder Ansicht und jedes Locks hinzu, nicht zu Shots.</translation>
    </message>
    <message>
        <source>Player&apos;s Motion Scale</source>
        <translation>Bewegungs-Option</translation>
    </message>
    <message>
        <source>A player&apos;s option: takes every effect down to zero.</source>
        <translation>Eine Spieleroption: senkt jeden Effekt bis auf null.</translation>
    </message>
</context>
<context>
    <name>Paired</name>
    <message>
        <source>Authored Shot</source>
        <translation>Gestalteter Shot</translation>
    </message>
    <message>
        <source>A shot that plays on the action&apos;s clock.</source>
        <translation>Ein Shot, der nach der Uhr der Aktion läuft.</translation>
    </message>
    <message>
        <source>Shot Starts At</source>
        <translation>Shot beginnt bei</translation>
    </message>
    <message>
        <source>On the action&apos;s clock.</source>
        <translation>Nach der Uhr der Aktion.</translation>
    </message>
    <message>
        <source>Placed On</source>
        <translation>Platziert an</translation>
    </message>
    <message>
        <source>The role whose feet and heading the shot&apos;s space starts from. With nobody, the anchor.</source>
        <translation>Die Rolle, von deren Füßen und Richtung der Raum des Shots ausgeht. Ohne Angabe der Anker.</translation>
    </message>
    <message>
        <source>Looks At</source>
        <translation>Blickt auf</translation>
    </message>
    <message>
        <source>A role that the camera turns to, whatever its keys say.</source>
        <translation>Eine Rolle, zu der sich die Kamera dreht, egal was ihre Keys sagen.</translation>
    </message>
    <message>
        <source>Look Offset</source>
        <translation>Blickversatz</translation>
    </message>
    <message>
        <source>From that role&apos;s frame point: forward, right and up.</source>
        <translation>Vom Bezugspunkt dieser Rolle: vorwärts, rechts und oben.</translation>
    </message>
    <message>
        <source>Shot Priority</source>
        <translation>Shot-Priorität</translation>
    </message>
    <message>
        <source>Among shots the highest shows, and the newest on a tie.</source>
        <translation>Unter Shots gilt die höchste, bei Gleichstand die neueste.</translation>
    </message>
    <message>
        <source>Shot Blend In</source>
        <translation>Shot einblenden</translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts.</source>
        <translation>Die Zeit, um den Shot zu erreichen; 0 schneidet.</translation>
    </message>
    <message>
        <source>Shot Blend Out</source>
        <translation>Shot ausblenden</translation>
    </message>
    <message>
        <source>The time taken to return; 0 cuts.</source>
        <translation>Die Zeit für die Rückkehr; 0 schneidet.</translation>
    </message>
    <message>
        <source>Its Name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>What the hooks and a shot&apos;s keys call it.</source>
        <translation>Wie die Hooks und die Keys eines Shots sie nennen.</translation>
    </message>
    <message>
        <source>Played By</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>The actor who plays it.</source>
        <translation>Die Figur, die sie spielt.</translation>
    </message>
    <message>
        <source>Ends After</source>
        <translation>Endet nach</translation>
    </message>
    <message>
        <source>On the action&apos;s clock. Unticked, the role runs for the whole action.</source>
        <translation>Nach der Uhr der Aktion. Ohne Haken läuft die Rolle die ganze Aktion lang.</translation>
    </message>
    <message>
        <source>Auto Cinematic View</source>
        <translation>Automatische Filmansicht</translation>
    </message>
    <message>
        <source>Frames this role and another for as long as it runs.</source>
        <translation>Zeigt diese Rolle und eine weitere, solange sie läuft.</translation>
    </message>
    <message>
        <source>Focus Role</source>
        <translation>Zweite Rolle</translation>
    </message>
    <message>
        <source>The other role in the picture. With nobody, the nearest.</source>
        <translation>Die andere Rolle im Bild. Ohne Angabe die nächste.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>The actor whose feet and heading it starts from, as the action begins. With nobody, the world.</source>
        <translation>Die Figur, von deren Füßen und Richtung er zu Beginn der Aktion ausgeht. Ohne Angabe die Welt.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where the action takes place.</source>
        <translation>Wo die Aktion stattfindet.</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Schwenk</translation>
    </message>
    <message>
        <source>The way that its front faces.</source>
        <translation>Wohin seine Vorderseite zeigt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the timeline calls it.</source>
        <translation>Wie die Zeitleiste sie nennt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>When its clock starts.</source>
        <translation>Wann ihre Uhr startet.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauert</translation>
    </message>
    <message>
        <source>On its own clock.</source>
        <translation>Nach ihrer eigenen Uhr.</translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation>Abspielrate</translation>
    </message>
    <message>
        <source>How fast its clock runs.</source>
        <translation>Wie schnell ihre Uhr läuft.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Those who take part, each with any hooks for the camera.</source>
        <translation>Die Beteiligten, jeweils mit ihren Hooks für die Kamera.</translation>
    </message>
    <message>
        <source>While %1 runs</source>
        <translation>Solange %1 läuft</translation>
    </message>
    <message>
        <source>None for %1</source>
        <translation>Keine für %1</translation>
    </message>
    <message>
        <source>Role&apos;s Camera Layer</source>
        <translation>Kameraebene der Rolle</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Turn Rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Spot Error</source>
        <translation>Platzfehler</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>…and %1 more</source>
        <translation>…und %1 weitere</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Shot</source>
        <translation>Shot</translation>
    </message>
    <message>
        <source>Framed with %1</source>
        <translation>Im Bild mit %1</translation>
    </message>
    <message>
        <source>Locking on to %1</source>
        <translation>Visiert %1 an</translation>
    </message>
    <message>
        <source>Locked on %1</source>
        <translation>Lock auf %1</translation>
    </message>
    <message>
        <source>Player&apos;s camera</source>
        <translation>Spielerkamera</translation>
    </message>
    <message>
        <source>Lock broken</source>
        <translation>Lock abgerissen</translation>
    </message>
    <message>
        <source>Target lost</source>
        <translation>Ziel verloren</translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>%1, the base preset (%3)</source>
        <translation>%1, das Basis-Preset (%3)</translation>
    </message>
    <message>
        <source>%1, for the volume %2 (%3)</source>
        <translation>%1, für den Bereich %2 (%3)</translation>
    </message>
    <message>
        <source>%1, brought by %2 (%3)</source>
        <translation>%1, mitgebracht von %2 (%3)</translation>
    </message>
    <message>
        <source>%1, pushed as %2 (%3)</source>
        <translation>%1, aufgelegt als %2 (%3)</translation>
    </message>
    <message>
        <source>No preset: it turns to look</source>
        <translation>Kein Preset: Sie dreht sich hin</translation>
    </message>
    <message>
        <source>Beneath</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>You at %1, %2</source>
        <translation>Spieler bei %1, %2</translation>
    </message>
    <message>
        <source>You are behind the camera</source>
        <translation>Der Spieler ist hinter der Kamera</translation>
    </message>
    <message>
        <source>target at %1, %2</source>
        <translation>Ziel bei %1, %2</translation>
    </message>
    <message>
        <source>the target is behind the camera</source>
        <translation>das Ziel ist hinter der Kamera</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>sharp from %1 to %2 m</source>
        <translation>scharf von %1 bis %2 m</translation>
    </message>
    <message>
        <source>sharp from %1 m on</source>
        <translation>scharf ab %1 m</translation>
    </message>
    <message>
        <source>Focus %1 m at f/%2</source>
        <translation>Fokus %1 m bei f/%2</translation>
    </message>
    <message>
        <source>Lock effect</source>
        <translation>Lock-Effekt</translation>
    </message>
    <message>
        <source>Switch effect</source>
        <translation>Wechsel-Effekt</translation>
    </message>
    <message>
        <source>Release effect</source>
        <translation>Löse-Effekt</translation>
    </message>
    <message>
        <source>Break effect</source>
        <translation>Abriss-Effekt</translation>
    </message>
    <message>
        <source>Loss effect</source>
        <translation>Verlust-Effekt</translation>
    </message>
    <message>
        <source>Cue %1</source>
        <translation>Signal %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>Handkamera</translation>
    </message>
    <message>
        <source>Faces the way they move</source>
        <translation>Blickt in Laufrichtung</translation>
    </message>
    <message>
        <source>Faces the way you look</source>
        <translation>Blickt in Kamerarichtung</translation>
    </message>
    <message>
        <source>Faces the target</source>
        <translation>Blickt zum Ziel</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>lens %1°</source>
        <translation>Sichtfeld %1°</translation>
    </message>
    <message>
        <source>arm %1 cm</source>
        <translation>Arm %1 cm</translation>
    </message>
    <message>
        <source>Others in the group: %1</source>
        <translation>Weitere in der Gruppe: %1</translation>
    </message>
    <message>
        <source>In motion</source>
        <translation>In Bewegung</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Override</translation>
    </message>
    <message>
        <source>Hit-stop</source>
        <translation>Hit-Stop</translation>
    </message>
    <message>
        <source>The world runs at %1×</source>
        <translation>Die Welt läuft mit %1×</translation>
    </message>
    <message>
        <source>Idle shot</source>
        <translation>Leerlauf-Shot</translation>
    </message>
    <message>
        <source>%1, the default view (%2)</source>
        <translation>%1, die Standardansicht (%2)</translation>
    </message>
    <message>
        <source>%1, for a volume (%2)</source>
        <translation>%1, für einen Bereich (%2)</translation>
    </message>
    <message>
        <source>%1, asked for by the game (%2)</source>
        <translation>%1, vom Spiel verlangt (%2)</translation>
    </message>
    <message>
        <source>The game&apos;s own camera</source>
        <translation>Die eigene Kamera des Spiels</translation>
    </message>
    <message>
        <source>The lock leaves this view the camera</source>
        <translation>Der Lock überlässt dieser Ansicht die Kamera</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 bei %2 %</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>It plays mirrored</source>
        <translation>Er läuft gespiegelt</translation>
    </message>
    <message>
        <source>It plays turned by %1°</source>
        <translation>Er läuft um %1° gedreht</translation>
    </message>
    <message>
        <source>Its fallback plays instead</source>
        <translation>Stattdessen läuft sein Ersatz</translation>
    </message>
    <message>
        <source>The gameplay camera stays</source>
        <translation>Die Gameplay-Kamera bleibt</translation>
    </message>
    <message>
        <source>You are faded by %1%</source>
        <translation>Sie sind zu %1% ausgeblendet</translation>
    </message>
    <message>
        <source>It comes in towards its subject</source>
        <translation>Sie rückt an ihr Motiv heran</translation>
    </message>
</context>
<context>
    <name>RecoveryWords</name>
    <message>
        <source>%1 (to be deleted)</source>
        <translation>%1 (wird gelöscht)</translation>
    </message>
    <message>
        <source>%1 (its file has changed since)</source>
        <translation>%1 (die Datei hat sich seither geändert)</translation>
    </message>
    <message>
        <source>Twoshot was stopped with unsaved work in %1. It was last autosaved on %2.</source>
        <translation>Twoshot wurde mit ungespeicherter Arbeit in %1 beendet. Zuletzt automatisch gespeichert: %2.</translation>
    </message>
    <message>
        <source>the starter project</source>
        <translation>dem Startprojekt</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>Rig</name>
    <message>
        <source>Third person, lens %1°</source>
        <translation>Third Person, Sichtfeld %1°</translation>
    </message>
    <message>
        <source>%1 m straight behind</source>
        <translation>%1 m gerade dahinter</translation>
    </message>
    <message>
        <source>%1 m back, over the right shoulder</source>
        <translation>%1 m zurück, über der rechten Schulter</translation>
    </message>
    <message>
        <source>%1 m back, over the left shoulder</source>
        <translation>%1 m zurück, über der linken Schulter</translation>
    </message>
    <message>
        <source>Half way there in %1 s</source>
        <translation>Halber Weg in %1 s</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Third Person</source>
        <translation>Third Person</translation>
    </message>
    <message>
        <source>Keep The Width</source>
        <translation>Breite halten</translation>
    </message>
    <message>
        <source>Keep The Height</source>
        <translation>Höhe halten</translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation>Armlänge</translation>
    </message>
    <message>
        <source>How far behind the player&apos;s frame point the camera hangs.</source>
        <translation>Wie weit hinter dem Bezugspunkt des Spielers die Kamera hängt.</translation>
    </message>
    <message>
        <source>Socket Offset</source>
        <translation>Sockelversatz</translation>
    </message>
    <message>
        <source>Shifts the camera at the end of its arm: forward, right and up.</source>
        <translation>Verschiebt die Kamera am Ende ihres Arms: vorwärts, rechts und oben.</translation>
    </message>
    <message>
        <source>Position Lag Speed</source>
        <translation>Folgetempo Position</translation>
    </message>
    <message>
        <source>How fast the camera catches up with the player. Lower is lazier; 0 means no lag.</source>
        <translation>Wie schnell die Kamera den Spieler einholt. Kleiner ist träger; 0 heißt ohne Verzögerung.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The kind of camera.</source>
        <translation>Die Art der Kamera.</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens.</source>
        <translation>Der horizontale Bildwinkel.</translation>
    </message>
    <message>
        <source>On Other Screens</source>
        <translation>Auf anderen Formaten</translation>
    </message>
    <message>
        <source>What stays as it is at 16:9 when the screen is wider or narrower. It holds for locks and shots too.</source>
        <translation>Was wie bei 16:9 bleibt, wenn der Bildschirm breiter oder schmaler ist. Gilt auch für Locks und Shots.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>First person, lens %1°</source>
        <translation>Ich-Ansicht, Sichtfeld %1°</translation>
    </message>
    <message>
        <source>Fixed, lens %1°</source>
        <translation>Fest, Sichtfeld %1°</translation>
    </message>
    <message>
        <source>On a rail, lens %1°</source>
        <translation>Auf Schiene, Sichtfeld %1°</translation>
    </message>
    <message>
        <source>Top-down, lens %1°</source>
        <translation>Draufsicht, Sichtfeld %1°</translation>
    </message>
    <message>
        <source>In a headset</source>
        <translation>Im Headset</translation>
    </message>
    <message>
        <source>Turned by look input</source>
        <translation>Per Blickeingabe gedreht</translation>
    </message>
    <message>
        <source>Turning with the character</source>
        <translation>Dreht mit der Figur</translation>
    </message>
    <message>
        <source>Quite still</source>
        <translation>Ganz still</translation>
    </message>
    <message>
        <source>Tracking and zooming</source>
        <translation>Verfolgt und zoomt</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Verfolgt</translation>
    </message>
    <message>
        <source>A loop through %1 points</source>
        <translation>Eine Schleife durch %1 Punkte</translation>
    </message>
    <message>
        <source>Through %1 points</source>
        <translation>Durch %1 Punkte</translation>
    </message>
    <message>
        <source>%1° down from %2 m</source>
        <translation>%1° herab aus %2 m</translation>
    </message>
    <message>
        <source>Sensitivity %1×</source>
        <translation>Empfindlichkeit %1×</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>%1 m/s, up to %2 m</source>
        <translation>%1 m/s, bis zu %2 m</translation>
    </message>
    <message>
        <source>From %1 to %2 m</source>
        <translation>Von %1 bis %2 m</translation>
    </message>
    <message>
        <source>From %1° to %2°</source>
        <translation>Von %1° bis %2°</translation>
    </message>
    <message>
        <source>After %1 s, at %2°/s</source>
        <translation>Nach %1 s, mit %2°/s</translation>
    </message>
    <message>
        <source>Outside %1°</source>
        <translation>Außerhalb von %1°</translation>
    </message>
    <message>
        <source>Drifts after %1 s</source>
        <translation>Treibt nach %1 s</translation>
    </message>
    <message>
        <source>A shot after %1 s</source>
        <translation>Ein Shot nach %1 s</translation>
    </message>
    <message>
        <source>Cuts in</source>
        <translation>Schneidet hinein</translation>
    </message>
    <message>
        <source>Blends in over %1 s</source>
        <translation>Blendet in %1 s ein</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Where It Stands</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>From Above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Panning</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Yaw Limits</source>
        <translation>Schwenkgrenzen</translation>
    </message>
    <message>
        <source>Auto Recenter</source>
        <translation>Automatisch zentrieren</translation>
    </message>
    <message>
        <source>Soft Follow</source>
        <translation>Weiches Folgen</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Among The Views</source>
        <translation>Unter den Ansichten</translation>
    </message>
    <message>
        <source>Eye Offset</source>
        <translation>Augenversatz</translation>
    </message>
    <message>
        <source>From the character&apos;s eyes: forward, right and up.</source>
        <translation>Von den Augen der Figur: vorwärts, rechts und oben.</translation>
    </message>
    <message>
        <source>Height Smoothing</source>
        <translation>Höhenglättung</translation>
    </message>
    <message>
        <source>The time constant with which the eyes follow a step or a crouch. Nothing else lags.</source>
        <translation>Die Zeitkonstante, mit der die Augen einer Stufe oder dem Ducken folgen. Sonst verzögert nichts.</translation>
    </message>
    <message>
        <source>Pitch Limit</source>
        <translation>Neigungsgrenze</translation>
    </message>
    <message>
        <source>How far the player can look up and down.</source>
        <translation>Wie weit der Spieler nach oben und unten blicken kann.</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Schwenk</translation>
    </message>
    <message>
        <source>Following, the game turns the character and the view with them. Free, look input turns it.</source>
        <translation>Folgend dreht das Spiel die Figur und den Blick mit ihr. Frei dreht ihn die Blickeingabe.</translation>
    </message>
    <message>
        <source>Headset</source>
        <translation>Headset</translation>
    </message>
    <message>
        <source>Gives only a position and a yaw, for the headset to add to. Nothing tilts, rolls or shakes it.</source>
        <translation>Liefert nur Position und Schwenk, die das Headset ergänzt. Nichts neigt, rollt oder schüttelt sie.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where it stands in the world.</source>
        <translation>Wo sie in der Welt steht.</translation>
    </message>
    <message>
        <source>Tracks Its Target</source>
        <translation>Verfolgt ihr Ziel</translation>
    </message>
    <message>
        <source>Turns to the player, or to whoever the game names, and focuses on them.</source>
        <translation>Dreht sich zum Spieler oder zu dem, den das Spiel nennt, und stellt auf ihn scharf.</translation>
    </message>
    <message>
        <source>Target Offset</source>
        <translation>Zielversatz</translation>
    </message>
    <message>
        <source>From the target&apos;s feet to the point that it looks at.</source>
        <translation>Von den Füßen des Ziels zum Punkt, auf den sie blickt.</translation>
    </message>
    <message>
        <source>Tracking Time</source>
        <translation>Verfolgungszeit</translation>
    </message>
    <message>
        <source>The time constant with which it turns after them.</source>
        <translation>Die Zeitkonstante, mit der sie ihm nachdreht.</translation>
    </message>
    <message>
        <source>Frame Target</source>
        <translation>Ziel einfassen</translation>
    </message>
    <message>
        <source>Narrows the lens as they go further off: never under 5°, nor over its own.</source>
        <translation>Verengt das Sichtfeld, je weiter es weg ist: nie unter 5° und nie über ihr eigenes.</translation>
    </message>
    <message>
        <source>Fills The Height</source>
        <translation>Füllt die Höhe</translation>
    </message>
    <message>
        <source>The length at the target that fills the picture&apos;s height.</source>
        <translation>Die Länge am Ziel, die die Bildhöhe füllt.</translation>
    </message>
    <message>
        <source>The rail runs through it. Drag it in the Stage view.</source>
        <translation>Die Schiene läuft hindurch. Ziehen Sie ihn in der Bühnenansicht.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>A smooth curve runs through these. Double-click the rail in the Stage view to add one.</source>
        <translation>Eine weiche Kurve läuft durch diese Punkte. Ein Doppelklick auf die Schiene in der Bühnenansicht fügt einen hinzu.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>Verbindet den letzten Punkt mit dem ersten.</translation>
    </message>
    <message>
        <source>From the target&apos;s feet to the point that it rides nearest to, and looks at.</source>
        <translation>Von den Füßen des Ziels zum Punkt, dem sie am nächsten fährt und auf den sie blickt.</translation>
    </message>
    <message>
        <source>Leads By</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>How far along the rail it rides beyond the nearest point.</source>
        <translation>Wie weit sie auf der Schiene über den nächsten Punkt hinausfährt.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The time constant with which it follows along the rail.</source>
        <translation>Die Zeitkonstante, mit der sie auf der Schiene folgt.</translation>
    </message>
    <message>
        <source>Looks At Its Target</source>
        <translation>Blickt auf ihr Ziel</translation>
    </message>
    <message>
        <source>Off, it looks along the rail.</source>
        <translation>Aus: Sie blickt entlang der Schiene.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>From the focus to the camera.</source>
        <translation>Vom Blickpunkt zur Kamera.</translation>
    </message>
    <message>
        <source>Looks Down By</source>
        <translation>Blickt herab um</translation>
    </message>
    <message>
        <source>From the horizon.</source>
        <translation>Vom Horizont aus.</translation>
    </message>
    <message>
        <source>The way that it faces before the player turns it.</source>
        <translation>Wohin sie blickt, bevor der Spieler sie dreht.</translation>
    </message>
    <message>
        <source>Zoom Level</source>
        <translation>Zoomstufe</translation>
    </message>
    <message>
        <source>The distances that the player steps between, nearest first. It starts on the middle one.</source>
        <translation>Die Abstände, zwischen denen der Spieler wechselt, der nächste zuerst. Sie beginnt beim mittleren.</translation>
    </message>
    <message>
        <source>Follow Lag</source>
        <translation>Folgeverzögerung</translation>
    </message>
    <message>
        <source>The time constant with which the focus follows the player.</source>
        <translation>Die Zeitkonstante, mit der der Blickpunkt dem Spieler folgt.</translation>
    </message>
    <message>
        <source>Drops To The Ground</source>
        <translation>Sinkt auf den Boden</translation>
    </message>
    <message>
        <source>Keeps the focus on whatever lies beneath it, so that a leap does not lift the view.</source>
        <translation>Hält den Blickpunkt auf dem, was darunter liegt, damit ein Sprung die Ansicht nicht hebt.</translation>
    </message>
    <message>
        <source>Turns In Steps Of</source>
        <translation>Dreht in Schritten von</translation>
    </message>
    <message>
        <source>How far each turn takes it round.</source>
        <translation>Wie weit jede Drehung sie herumführt.</translation>
    </message>
    <message>
        <source>A Turn Takes</source>
        <translation>Eine Drehung dauert</translation>
    </message>
    <message>
        <source>It is eased; 0 cuts.</source>
        <translation>Sie verläuft sanft; 0 schneidet.</translation>
    </message>
    <message>
        <source>Zoom Time</source>
        <translation>Zoomzeit</translation>
    </message>
    <message>
        <source>The time constant from one level to the next.</source>
        <translation>Die Zeitkonstante von einer Stufe zur nächsten.</translation>
    </message>
    <message>
        <source>Pan Speed</source>
        <translation>Verschiebetempo</translation>
    </message>
    <message>
        <source>At a distance of 1,400 cm, and in proportion at any other.</source>
        <translation>Bei 1400 cm Abstand, bei jedem anderen im Verhältnis.</translation>
    </message>
    <message>
        <source>Pans Up To</source>
        <translation>Verschiebt bis zu</translation>
    </message>
    <message>
        <source>How far the focus may leave the player.</source>
        <translation>Wie weit der Blickpunkt den Spieler verlassen darf.</translation>
    </message>
    <message>
        <source>Edge Scroll</source>
        <translation>Randscrollen</translation>
    </message>
    <message>
        <source>Pans while the pointer is at the border of the picture.</source>
        <translation>Verschiebt, solange der Zeiger am Bildrand ist.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>How near the border, as a fraction of the picture.</source>
        <translation>Wie nah am Rand, als Anteil des Bilds.</translation>
    </message>
    <message>
        <source>Lets the zoom axis shorten and lengthen the arm, beneath any state.</source>
        <translation>Lässt die Zoomachse den Arm kürzen und verlängern, unter jedem Zustand.</translation>
    </message>
    <message>
        <source>Zooms At</source>
        <translation>Zoomt mit</translation>
    </message>
    <message>
        <source>How fast the arm shortens with the axis at 1.</source>
        <translation>Wie schnell der Arm kürzer wird, wenn die Achse auf 1 steht.</translation>
    </message>
    <message>
        <source>No Nearer Than</source>
        <translation>Nicht näher als</translation>
    </message>
    <message>
        <source>The shortest arm.</source>
        <translation>Der kürzeste Arm.</translation>
    </message>
    <message>
        <source>No Further Than</source>
        <translation>Nicht weiter als</translation>
    </message>
    <message>
        <source>The longest arm.</source>
        <translation>Der längste Arm.</translation>
    </message>
    <message>
        <source>Holds the yaw to a range: of the world while it is free, or round the character while it follows them.</source>
        <translation>Hält den Schwenk in einem Bereich: frei in der Welt, folgend um die Figur.</translation>
    </message>
    <message>
        <source>Leftmost</source>
        <translation>Ganz links</translation>
    </message>
    <message>
        <source>For a range across 180°, let the rightmost go on past it.</source>
        <translation>Für einen Bereich über 180° hinweg lassen Sie „Ganz rechts“ darüber hinausgehen.</translation>
    </message>
    <message>
        <source>Rightmost</source>
        <translation>Ganz rechts</translation>
    </message>
    <message>
        <source>The other end of the range.</source>
        <translation>Das andere Ende des Bereichs.</translation>
    </message>
    <message>
        <source>Swings behind the character while they move and the player does not steer.</source>
        <translation>Schwenkt hinter die Figur, solange sie sich bewegt und der Spieler nicht lenkt.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>How long since the player last steered.</source>
        <translation>Wie lange der Spieler nicht mehr gelenkt hat.</translation>
    </message>
    <message>
        <source>Swings At</source>
        <translation>Schwenkt mit</translation>
    </message>
    <message>
        <source>How fast it comes round.</source>
        <translation>Wie schnell sie herumkommt.</translation>
    </message>
    <message>
        <source>Only Above</source>
        <translation>Erst ab</translation>
    </message>
    <message>
        <source>The speed that the character must have.</source>
        <translation>Das Tempo, das die Figur haben muss.</translation>
    </message>
    <message>
        <source>With no lock, turns towards the game&apos;s pick, or else the best candidate for a lock, while they are ahead.</source>
        <translation>Dreht ohne Lock zur Wahl des Spiels oder sonst zum besten Kandidaten, solange er voraus ist.</translation>
    </message>
    <message>
        <source>Turns At</source>
        <translation>Dreht mit</translation>
    </message>
    <message>
        <source>How fast the angle outside the dead zone closes; 0 is off.</source>
        <translation>Wie schnell sich der Winkel außerhalb der Totzone schließt; 0 ist aus.</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>It does not turn while the target is this near the middle.</source>
        <translation>Die Kamera dreht nicht, solange das Ziel so nah an der Mitte ist.</translation>
    </message>
    <message>
        <source>Looks Down To</source>
        <translation>Blickt herab bis</translation>
    </message>
    <message>
        <source>The lowest pitch that it asks for.</source>
        <translation>Die tiefste Neigung, die es verlangt.</translation>
    </message>
    <message>
        <source>Looks Up To</source>
        <translation>Blickt hinauf bis</translation>
    </message>
    <message>
        <source>The highest pitch that it asks for.</source>
        <translation>Die höchste Neigung, die es verlangt.</translation>
    </message>
    <message>
        <source>Camera Tilt</source>
        <translation>Kameraneigung</translation>
    </message>
    <message>
        <source>Turns the view up or down, and leaves the arm and the player&apos;s aim alone.</source>
        <translation>Neigt den Blick nach oben oder unten und lässt Arm und Zielrichtung des Spielers unberührt.</translation>
    </message>
    <message>
        <source>Low Pivot</source>
        <translation>Tiefer Drehpunkt</translation>
    </message>
    <message>
        <source>Shifts the pivot while the camera is low and looks up: forward, right and up. The arm&apos;s pitch mixes the two.</source>
        <translation>Verschiebt den Drehpunkt, solange die Kamera tief steht und aufblickt: vorwärts, rechts und oben. Die Neigung des Arms mischt beide.</translation>
    </message>
    <message>
        <source>High Pivot</source>
        <translation>Hoher Drehpunkt</translation>
    </message>
    <message>
        <source>The same while the camera is high and looks down.</source>
        <translation>Dasselbe, solange die Kamera hoch steht und herabblickt.</translation>
    </message>
    <message>
        <source>The lowest pitch that the player can steer to.</source>
        <translation>Die tiefste Neigung, zu der der Spieler lenken kann.</translation>
    </message>
    <message>
        <source>The highest pitch that the player can steer to.</source>
        <translation>Die höchste Neigung, zu der der Spieler lenken kann.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>The arm shortens to keep the camera below this height over the feet. It does not bind a lock.</source>
        <translation>Der Arm verkürzt sich, damit die Kamera unter dieser Höhe über den Füßen bleibt. Für einen Lock gilt das nicht.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>The arm shortens to keep the camera above this height over the feet. It does not bind a lock.</source>
        <translation>Der Arm verkürzt sich, damit die Kamera über dieser Höhe über den Füßen bleibt. Für einen Lock gilt das nicht.</translation>
    </message>
    <message>
        <source>Rotation Lag Speed</source>
        <translation>Folgetempo Drehung</translation>
    </message>
    <message>
        <source>How fast the arm catches up with the player&apos;s aim; 0 means no lag.</source>
        <translation>Wie schnell der Arm die Zielrichtung des Spielers einholt; 0 heißt ohne Verzögerung.</translation>
    </message>
    <message>
        <source>Look Ahead</source>
        <translation>Vorausblick</translation>
    </message>
    <message>
        <source>How far the pivot leads a player who runs.</source>
        <translation>Wie weit der Drehpunkt einem laufenden Spieler vorauseilt.</translation>
    </message>
    <message>
        <source>In Full At</source>
        <translation>Voll bei</translation>
    </message>
    <message>
        <source>The speed at which it leads by all of that.</source>
        <translation>Das Tempo, bei dem er ganz vorauseilt.</translation>
    </message>
    <message>
        <source>Free, only the player turns it. Following, it turns with the character, and steering is an offset.</source>
        <translation>Frei dreht nur der Spieler sie. Folgend dreht sie mit der Figur, und Lenken ist ein Versatz.</translation>
    </message>
    <message>
        <source>Shoulder Swap Takes</source>
        <translation>Schulterwechsel dauert</translation>
    </message>
    <message>
        <source>A swap mirrors the socket offset, after the states have changed it; 0 cuts.</source>
        <translation>Ein Wechsel spiegelt den Sockelversatz, nachdem die Zustände ihn geändert haben; 0 schneidet.</translation>
    </message>
    <message>
        <source>Is Free</source>
        <translation>Ist frei</translation>
    </message>
    <message>
        <source>Follows The Character</source>
        <translation>Folgt der Figur</translation>
    </message>
    <message>
        <source>First Person</source>
        <translation>Ich-Ansicht</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Top-Down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>Treibt</translation>
    </message>
    <message>
        <source>Plays A Shot</source>
        <translation>Spielt einen Shot</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Sanft anfahren</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Sanft auslaufen</translation>
    </message>
    <message>
        <source>Ease In-Out</source>
        <translation>Sanft ein und aus</translation>
    </message>
    <message>
        <source>Yaw Sensitivity</source>
        <translation>Empfindlichkeit quer</translation>
    </message>
    <message>
        <source>Multiplies the look input across. It holds during a lock too.</source>
        <translation>Multipliziert die Blickeingabe zur Seite. Gilt auch während eines Locks.</translation>
    </message>
    <message>
        <source>Pitch Sensitivity</source>
        <translation>Empfindlichkeit hoch</translation>
    </message>
    <message>
        <source>Multiplies the look input up and down.</source>
        <translation>Multipliziert die Blickeingabe nach oben und unten.</translation>
    </message>
    <message>
        <source>Invert Yaw</source>
        <translation>Schwenk umkehren</translation>
    </message>
    <message>
        <source>Steering right turns left.</source>
        <translation>Lenken nach rechts dreht nach links.</translation>
    </message>
    <message>
        <source>Invert Pitch</source>
        <translation>Neigung umkehren</translation>
    </message>
    <message>
        <source>Steering up looks down.</source>
        <translation>Lenken nach oben blickt nach unten.</translation>
    </message>
    <message>
        <source>Does something after a spell in which the player neither moves nor steers.</source>
        <translation>Tut etwas, wenn der Spieler eine Weile weder läuft noch lenkt.</translation>
    </message>
    <message>
        <source>How long the spell must last.</source>
        <translation>Wie lange die Ruhe dauern muss.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>A drift circles the player, or sways a view that cannot. A shot is placed on them. Either ends when they stir.</source>
        <translation>Beim Treiben umkreist sie den Spieler oder wiegt sich, wenn sie das nicht kann. Ein Shot wird an ihm platziert. Beides endet, sobald er sich regt.</translation>
    </message>
    <message>
        <source>Drifts At</source>
        <translation>Treibt mit</translation>
    </message>
    <message>
        <source>Positive turns right.</source>
        <translation>Positiv dreht nach rechts.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Shot</translation>
    </message>
    <message>
        <source>The shot to play. Its time-scale track is left out.</source>
        <translation>Der abzuspielende Shot. Seine Zeitspur entfällt.</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>Übergangszeit</translation>
    </message>
    <message>
        <source>The time taken to get under way, and to come back.</source>
        <translation>Die Zeit zum Anlaufen und zum Zurückkehren.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>The director shows the highest. Unticked, it has 10 as the default view, 20 from a volume and 50 from gameplay. A request&apos;s own comes first.</source>
        <translation>Die Regie zeigt die höchste. Ohne Haken hat sie 10 als Standardansicht, 20 aus einem Bereich und 50 aus dem Gameplay. Die einer Anforderung geht vor.</translation>
    </message>
    <message>
        <source>The time taken to reach this view, unless the request says.</source>
        <translation>Die Zeit, um diese Ansicht zu erreichen, sofern die Anforderung nichts sagt.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The shape of that blend.</source>
        <translation>Die Form dieses Übergangs.</translation>
    </message>
    <message>
        <source>Base Change Speed</source>
        <translation>Tempo des Basiswechsels</translation>
    </message>
    <message>
        <source>How fast arm, offset, tilt and lens ease when this becomes the base rig in place of one of its kind; 0 means at once.</source>
        <translation>Wie schnell Arm, Versatz, Neigung und Sichtfeld nachziehen, wenn dies ein gleichartiges Basis-Rig ablöst; 0 heißt sofort.</translation>
    </message>
    <message>
        <source>Inherits The Lens</source>
        <translation>Erbt das Sichtfeld</translation>
    </message>
    <message>
        <source>When a volume or gameplay asks for this view, it takes the base rig&apos;s field of view.</source>
        <translation>Verlangt ein Bereich oder das Gameplay diese Ansicht, nimmt sie das Sichtfeld des Basis-Rigs.</translation>
    </message>
    <message>
        <source>Near Plane</source>
        <translation>Nahebene</translation>
    </message>
    <message>
        <source>Nothing nearer than this is drawn.</source>
        <translation>Näheres wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Changes that the player&apos;s tags switch on.</source>
        <translation>Änderungen, die die Tags des Spielers einschalten.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Framing and effects, which run after the director&apos;s blend.</source>
        <translation>Bildausschnitt und Effekte, die nach dem Übergang der Regie laufen.</translation>
    </message>
    <message>
        <source>Swings %1°, rises %2°</source>
        <translation>Schwenkt %1°, steigt %2°</translation>
    </message>
    <message>
        <source>In a lock: swings %1°, rises %2°</source>
        <translation>Im Lock: schwenkt %1°, steigt %2°</translation>
    </message>
</context>
<context>
    <name>RigHandles</name>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Add A Point To The Rail</source>
        <translation>Punkt zur Schiene hinzufügen</translation>
    </message>
    <message>
        <source>Remove A Point From The Rail</source>
        <translation>Punkt aus der Schiene entfernen</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Low Pivot</source>
        <translation>Tiefer Drehpunkt</translation>
    </message>
    <message>
        <source>High Pivot</source>
        <translation>Hoher Drehpunkt</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Blickziel</translation>
    </message>
    <message>
        <source>Target Offset</source>
        <translation>Zielversatz</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>State %1, %2, replaces the arm here. Edit it under States, or go to where it does not apply.</source>
        <translation>Zustand %1, %2, ersetzt hier den Arm. Bearbeiten Sie ihn unter „Zustände“ oder gehen Sie dorthin, wo er nicht gilt.</translation>
    </message>
</context>
<context>
    <name>Rings</name>
    <message>
        <source>Move Your Spot</source>
        <translation>Platz des Spielers verschieben</translation>
    </message>
    <message>
        <source>Move The Target&apos;s Spot</source>
        <translation>Platz des Ziels verschieben</translation>
    </message>
    <message>
        <source>Move Your Close Spot</source>
        <translation>Nahen Platz des Spielers verschieben</translation>
    </message>
    <message>
        <source>Move The Target&apos;s Close Spot</source>
        <translation>Nahen Platz des Ziels verschieben</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Inside Geometry</source>
        <translation>In der Geometrie</translation>
    </message>
    <message>
        <source>Out Of Frame</source>
        <translation>Nicht im Bild</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Player Hides Target</source>
        <translation>Spieler verdeckt Ziel</translation>
    </message>
    <message>
        <source>Turn Rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Crosses The Line</source>
        <translation>Achssprung</translation>
    </message>
    <message>
        <source>Off Its Spot</source>
        <translation>Neben dem Platz</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Unruhig</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Weak Cut</source>
        <translation>Schwacher Schnitt</translation>
    </message>
    <message>
        <source>Hand Back</source>
        <translation>Rückgabe</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Enemy Hides Player</source>
        <translation>Gegner verdeckt Spieler</translation>
    </message>
    <message>
        <source>Player Fills Picture</source>
        <translation>Spieler füllt das Bild</translation>
    </message>
</context>
<context>
    <name>RuleDialogs</name>
    <message>
        <source>Audit Thresholds</source>
        <translation>Schwellen der Prüfung</translation>
    </message>
    <message>
        <source>These are saved with the project, and the command line uses them too.</source>
        <translation>Sie werden mit dem Projekt gespeichert und gelten auch für die Kommandozeile.</translation>
    </message>
    <message>
        <source>Waive %1</source>
        <translation>„%1“ ausnehmen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why this is acceptable</source>
        <translation>Warum das vertretbar ist</translation>
    </message>
    <message>
        <source>In every fight</source>
        <translation>In jedem Kampf</translation>
    </message>
    <message>
        <source>This rule will no longer fail this fight.</source>
        <translation>Diese Regel lässt diesen Kampf nicht mehr scheitern.</translation>
    </message>
    <message>
        <source>The reason is saved with the project.</source>
        <translation>Der Grund wird mit dem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>This rule will no longer fail this asset in %1, or in any fight if you tick the box.</source>
        <translation>Diese Regel lässt das Asset in %1 nicht mehr durchfallen, mit dem Häkchen in keinem Kampf mehr.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>a fight needs an actor whose id is &quot;player&quot;</source>
        <translation>ein Kampf braucht eine Figur mit der ID &quot;player&quot;</translation>
    </message>
    <message>
        <source>an actor needs an id</source>
        <translation>eine Figur braucht eine ID</translation>
    </message>
    <message>
        <source>another actor is called &quot;%1&quot;; each needs its own id</source>
        <translation>eine andere Figur heißt &quot;%1&quot;; jede braucht eine eigene ID</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be locked; give the id of an actor other than the player</source>
        <translation>&quot;%1&quot; lässt sich nicht anvisieren; geben Sie die ID einer anderen Figur als des Spielers an</translation>
    </message>
    <message>
        <source>the event needs the path of a shot to play</source>
        <translation>das Ereignis braucht den Pfad eines abzuspielenden Shots</translation>
    </message>
    <message>
        <source>the fight ends at %1 s, so this event never happens</source>
        <translation>der Kampf endet bei %1 s, daher tritt dieses Ereignis nie ein</translation>
    </message>
    <message>
        <source>the lowest tilt, %1°, is above the highest, %2°; it may be equal at most</source>
        <translation>die tiefste Neigung, %1°, liegt über der höchsten, %2°; sie darf höchstens gleich sein</translation>
    </message>
    <message>
        <source>%1 s is not later than the %2 s before it; times must rise</source>
        <translation>%1 s liegt nicht nach den %2 s davor; die Zeiten müssen steigen</translation>
    </message>
    <message>
        <source>the first key is at %1 s; a shot must start at 0</source>
        <translation>der erste Key liegt bei %1 s; ein Shot muss bei 0 beginnen</translation>
    </message>
    <message>
        <source>a push needs a name, by which a pop releases it</source>
        <translation>das Auflegen braucht einen Namen, unter dem es abgenommen wird</translation>
    </message>
    <message>
        <source>the event needs the path of a preset to push</source>
        <translation>das Ereignis braucht den Pfad eines aufzulegenden Presets</translation>
    </message>
    <message>
        <source>nothing is pushed as &quot;%1&quot;, so this pop does nothing</source>
        <translation>nichts wird als &quot;%1&quot; aufgelegt, daher bewirkt dieses Abnehmen nichts</translation>
    </message>
    <message>
        <source>%1° is not above the %2° before it; angles must rise</source>
        <translation>%1° liegt nicht über den %2° davor; die Winkel müssen steigen</translation>
    </message>
    <message>
        <source>it is in full force within %1 cm but gone by %2 cm; the first may equal the second at most</source>
        <translation>es wirkt bis %1 cm voll, ist aber ab %2 cm vorbei; der erste Wert darf den zweiten nicht übersteigen</translation>
    </message>
    <message>
        <source>the leftmost yaw, %1°, is above the rightmost, %2°; for a range across 180°, go on past it</source>
        <translation>der Schwenk ganz links, %1°, liegt über dem ganz rechts, %2°; für einen Bereich über 180° hinweg gehen Sie darüber hinaus</translation>
    </message>
    <message>
        <source>the dead zone, %1, is larger than the soft zone, %2; it may be equal at most</source>
        <translation>die Totzone, %1, ist größer als die weiche Zone, %2; sie darf höchstens gleich sein</translation>
    </message>
    <message>
        <source>no rig is chosen, so the preset starts from the player&apos;s camera</source>
        <translation>kein Rig ist gewählt, daher geht das Preset von der Spielerkamera aus</translation>
    </message>
    <message>
        <source>there is no actor called &quot;%1&quot;</source>
        <translation>es gibt keine Figur namens &quot;%1&quot;</translation>
    </message>
    <message>
        <source>each role needs a name of its own</source>
        <translation>jede Rolle braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>the shot has no marker called &quot;%1&quot;</source>
        <translation>der Shot hat keinen Marker namens &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the key already has a tangent for this channel</source>
        <translation>der Key hat für diesen Kanal schon eine Tangente</translation>
    </message>
    <message>
        <source>it turns %1° from the key before, the long way round; Take The Short Way mends that</source>
        <translation>er dreht vom Key davor um %1°, auf dem langen Weg; „Kurzen Weg nehmen“ behebt das</translation>
    </message>
    <message>
        <source>Anchor At Screen needs a look-at aim on a different anchor; until it has one, the pose holds</source>
        <translation>„Anker im Bild“ braucht ein Blickziel auf einem anderen Anker; bis dahin bleibt die Pose stehen</translation>
    </message>
    <message>
        <source>this kind of anchor needs at least one role</source>
        <translation>diese Art Anker braucht mindestens eine Rolle</translation>
    </message>
    <message>
        <source>the dead zone must lie within the soft edge</source>
        <translation>die Totzone muss innerhalb des weichen Rands liegen</translation>
    </message>
    <message>
        <source>a role needs a name, such as player or target</source>
        <translation>eine Rolle braucht einen Namen, etwa player oder target</translation>
    </message>
    <message>
        <source>each marker needs a name of its own</source>
        <translation>jeder Marker braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>the event needs the path of a rig to show</source>
        <translation>das Ereignis braucht den Pfad eines zu zeigenden Rigs</translation>
    </message>
    <message>
        <source>the action has no role called &quot;%1&quot;</source>
        <translation>die Aktion hat keine Rolle namens &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the role has ended by then, so the shot never plays</source>
        <translation>die Rolle ist dann schon zu Ende, daher läuft der Shot nie</translation>
    </message>
    <message>
        <source>%1 cannot be used to %2 here; it must be from %3 to %4</source>
        <translation>%1 ist hier für %2 nicht möglich; erlaubt ist %3 bis %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both required and blocked; it may be only one</source>
        <translation>&quot;%1&quot; ist zugleich nötig und sperrend; es darf nur eines sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls under the blocked tag &quot;%2&quot;, so the state never applies</source>
        <translation>&quot;%1&quot; fällt unter das sperrende Tag &quot;%2&quot;, daher gilt der Zustand nie</translation>
    </message>
    <message>
        <source>%2 is below the %1 before it; a curve&apos;s shares must rise</source>
        <translation>%2 liegt unter den %1 davor; die Anteile einer Kurve müssen steigen</translation>
    </message>
    <message>
        <source>nothing is ticked, so it changes nothing; give it an armLength, socketOffset, tilt or fieldOfView</source>
        <translation>nichts ist angehakt, daher ändert es nichts; geben Sie armLength, socketOffset, tilt oder fieldOfView an</translation>
    </message>
    <message>
        <source>the blend is custom but has no curve, so it is linear</source>
        <translation>der Übergang ist ein eigener, hat aber keine Kurve und ist daher linear</translation>
    </message>
    <message>
        <source>the state has no tags, so it always applies</source>
        <translation>der Zustand hat keine Tags und gilt daher immer</translation>
    </message>
    <message>
        <source>the lowest pitch, %1°, is above the highest, %2°; it may be equal at most</source>
        <translation>die tiefste Neigung, %1°, liegt über der höchsten, %2°; sie darf höchstens gleich sein</translation>
    </message>
    <message>
        <source>the floor, %1 cm, is above the ceiling, %2 cm; it may be equal at most</source>
        <translation>die Untergrenze, %1 cm, liegt über der Obergrenze, %2 cm; sie darf höchstens gleich sein</translation>
    </message>
    <message>
        <source>the shortest arm, %1 cm, is above the longest, %2 cm; it may be equal at most</source>
        <translation>der kürzeste Arm, %1 cm, übersteigt den längsten, %2 cm; er darf höchstens gleich sein</translation>
    </message>
    <message>
        <source>%2 cm is nearer than the %1 cm before it; list the nearest first</source>
        <translation>%2 cm ist näher als die %1 cm davor; nennen Sie den nächsten zuerst</translation>
    </message>
    <message>
        <source>it starts at %1 cm/s but is in full at %2 cm/s; the first may equal the second at most</source>
        <translation>es beginnt bei %1 cm/s, wirkt aber bei %2 cm/s voll; der erste Wert darf den zweiten nicht übersteigen</translation>
    </message>
    <message>
        <source>no shot is chosen, so nothing happens when the player is idle</source>
        <translation>kein Shot ist gewählt, daher geschieht im Leerlauf nichts</translation>
    </message>
    <message>
        <source>nothing begins as &quot;%1&quot;, so this ends nothing</source>
        <translation>nichts beginnt als &quot;%1&quot;, daher beendet dies nichts</translation>
    </message>
    <message>
        <source>it lies outside the limits of Zoom, which hold it to them</source>
        <translation>es liegt außerhalb der Grenzen von „Zoom“, die es darauf beschränken</translation>
    </message>
    <message>
        <source>the points are all in one place, so the camera cannot move</source>
        <translation>die Punkte liegen alle an einem Ort, daher kann die Kamera nicht fahren</translation>
    </message>
    <message>
        <source>this kind of view has no use for it</source>
        <translation>diese Art Ansicht verwendet es nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tag; give words joined by dots, such as State.Sprinting, in at most %2 bytes</source>
        <translation>&quot;%1&quot; ist kein Tag; geben Sie durch Punkte verbundene Wörter an, etwa State.Sprinting, mit höchstens %2 Bytes</translation>
    </message>
    <message>
        <source>a waiver must give its reason</source>
        <translation>eine Ausnahme muss ihren Grund nennen</translation>
    </message>
    <message>
        <source>the parents from %1 on go round in a ring, or there are over %2 of them</source>
        <translation>die Vorlagen ab %1 bilden einen Ring, oder es sind mehr als %2</translation>
    </message>
    <message>
        <source>the shot has no block called &quot;%1&quot;</source>
        <translation>der Shot hat keinen Block namens &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the first block is at %1 s; it must start at 0</source>
        <translation>der erste Block liegt bei %1 s; er muss bei 0 beginnen</translation>
    </message>
    <message>
        <source>a block must start before the last key, at %1 s</source>
        <translation>ein Block muss vor dem letzten Key bei %1 s beginnen</translation>
    </message>
    <message>
        <source>another block has this name</source>
        <translation>ein anderer Block hat diesen Namen</translation>
    </message>
    <message>
        <source>%1 leads back to this shot; a sequence cannot play itself</source>
        <translation>%1 führt zu diesem Shot zurück; eine Sequenz kann sich nicht selbst spielen</translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>this value cannot be used</source>
        <translation>dieser Wert ist nicht verwendbar</translation>
    </message>
    <message>
        <source>this is the wrong kind of asset</source>
        <translation>das ist die falsche Art von Asset</translation>
    </message>
    <message>
        <source>a layer needs an owner</source>
        <translation>eine Ebene braucht einen Besitzer</translation>
    </message>
    <message>
        <source>another kind of asset has this name already</source>
        <translation>eine andere Art von Asset hat diesen Namen schon</translation>
    </message>
    <message>
        <source>%1 is not in the library, or is the wrong kind of asset</source>
        <translation>%1 ist nicht in der Bibliothek oder die falsche Art von Asset</translation>
    </message>
    <message>
        <source>it needs its parent; add both to a library, or load its exported copy</source>
        <translation>es braucht seine Vorlage; beide in eine Bibliothek aufnehmen oder die exportierte Kopie laden</translation>
    </message>
    <message>
        <source>it plays other shots; add it and them to a library</source>
        <translation>er spielt andere Shots; ihn und sie zu einer Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>%1 has this file name already; rename one of the two</source>
        <translation>%1 hat diesen Dateinamen schon; benennen Sie eine der beiden um</translation>
    </message>
</context>
<context>
    <name>SettingBinding</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Previous %1</source>
        <translation>Zurück: %1</translation>
    </message>
    <message>
        <source>Next %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 gewählt</translation>
    </message>
    <message>
        <source>Choose A 3D File…</source>
        <translation>3D-Datei wählen…</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Choose A Sound…</source>
        <translation>Ton wählen…</translation>
    </message>
</context>
<context>
    <name>SettingText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keines von: %2</translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation>diese Einstellung gibt es nicht</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs; erlaubt ist %2 bis %3</translation>
    </message>
    <message>
        <source>unknown key, kept but not used; the nearest known key is &quot;%1&quot;</source>
        <translation>unbekannter Schlüssel, behalten, aber nicht verwendet; am ähnlichsten ist &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the list of %4 holds %1; it must hold from %2 to %3</source>
        <translation>die Liste %4 hat %1 Einträge; erlaubt sind %2 bis %3</translation>
    </message>
    <message>
        <source>%1 is not a number; give one from %2 to %3</source>
        <translation>%1 ist keine Zahl; geben Sie eine von %2 bis %3 an</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 ist weder true noch false</translation>
    </message>
    <message>
        <source>%1 is not text; put it in double quotes</source>
        <translation>%1 ist kein Text; setzen Sie es in doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is not a list of %2 numbers</source>
        <translation>%1 ist keine Liste aus %2 Zahlen</translation>
    </message>
    <message>
        <source>%1 is not a group of settings in { }</source>
        <translation>%1 ist keine Gruppe von Einstellungen in { }</translation>
    </message>
    <message>
        <source>%1 is not a list in [ ]</source>
        <translation>%1 ist keine Liste in [ ]</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is not a group of names in { }</source>
        <translation>%1 ist keine Gruppe von Namen in { }</translation>
    </message>
</context>
<context>
    <name>Shot</name>
    <message>
        <source>%1 keys over %2 s</source>
        <translation>%1 Keys über %2 s</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Above 0 looks up.</source>
        <translation>Über 0 blickt nach oben.</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Schwenk</translation>
    </message>
    <message>
        <source>Above 0 turns right. Angles play as keyed: 0 to 720 is two turns.</source>
        <translation>Über 0 dreht nach rechts. Winkel laufen wie gesetzt: 0 bis 720 sind zwei Umdrehungen.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Above 0 dips the camera&apos;s right side.</source>
        <translation>Über 0 senkt die rechte Seite der Kamera.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>When the camera is here, counted from the start of the shot.</source>
        <translation>Wann die Kamera hier ist, ab Beginn des Shots.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Focus Distance</source>
        <translation>Fokusabstand</translation>
    </message>
    <message>
        <source>To The Next Key</source>
        <translation>Zum nächsten Key</translation>
    </message>
    <message>
        <source>Linear moves at one speed. Smooth eases and never overshoots. Hold stays put, then cuts.</source>
        <translation>Linear fährt gleichmäßig. Weich federt ab und schwingt nie über. Halten bleibt stehen und schneidet dann.</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source>The frames that the ruler shows and keys snap to. Playback is smooth at any rate.</source>
        <translation>Die Frames, die das Lineal zeigt und an denen Keys einrasten. Die Wiedergabe ist bei jeder Rate flüssig.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>The camera&apos;s poses, in rising time from 0.</source>
        <translation>Die Posen der Kamera, in aufsteigender Zeit ab 0.</translation>
    </message>
    <message>
        <source>A Role</source>
        <translation>Eine Rolle</translation>
    </message>
    <message>
        <source>A Centre Of Roles</source>
        <translation>Mitte mehrerer Rollen</translation>
    </message>
    <message>
        <source>The Middle Of Bodies</source>
        <translation>Mitte der Körper</translation>
    </message>
    <message>
        <source>A Point</source>
        <translation>Ein Punkt</translation>
    </message>
    <message>
        <source>Orbit An Anchor</source>
        <translation>Um einen Anker</translation>
    </message>
    <message>
        <source>Anchor At Screen</source>
        <translation>Anker im Bild</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Look At An Anchor</source>
        <translation>Auf einen Anker</translation>
    </message>
    <message>
        <source>Keyed Rotation</source>
        <translation>Gesetzte Drehung</translation>
    </message>
    <message>
        <source>A Field Of View</source>
        <translation>Ein Sichtfeld</translation>
    </message>
    <message>
        <source>Fit The Roles</source>
        <translation>Rollen einpassen</translation>
    </message>
    <message>
        <source>The Aim Anchor</source>
        <translation>Der Blickanker</translation>
    </message>
    <message>
        <source>The Placement Anchor</source>
        <translation>Der Standortanker</translation>
    </message>
    <message>
        <source>An Anchor Of Its Own</source>
        <translation>Ein eigener Anker</translation>
    </message>
    <message>
        <source>A Distance</source>
        <translation>Ein Abstand</translation>
    </message>
    <message>
        <source>Its Role</source>
        <translation>Seine Rolle</translation>
    </message>
    <message>
        <source>One of those whom the centre lies among.</source>
        <translation>Eine der Rollen, zwischen denen die Mitte liegt.</translation>
    </message>
    <message>
        <source>Its Weight</source>
        <translation>Sein Gewicht</translation>
    </message>
    <message>
        <source>The centre lies nearer to a heavier member.</source>
        <translation>Die Mitte liegt näher an einem schwereren Mitglied.</translation>
    </message>
    <message>
        <source>One whose whole body counts.</source>
        <translation>Eine Rolle, deren ganzer Körper zählt.</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>A role&apos;s frame point, a weighted centre of several, the middle of their bodies, or a point in the shot&apos;s space.</source>
        <translation>Der Bezugspunkt einer Rolle, die gewichtete Mitte mehrerer, die Mitte ihrer Körper oder ein Punkt im Raum des Shots.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Whoever plays this role. One that is not bound means the actor of that name.</source>
        <translation>Wer diese Rolle spielt. Eine unbesetzte meint die Figur dieses Namens.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>The roles whose frame points are averaged.</source>
        <translation>Die Rollen, deren Bezugspunkte gemittelt werden.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>The roles whose whole bodies it is the middle of, so that a fit is centred on a giant as on a goblin.</source>
        <translation>Die Rollen, in deren Körpermitte er liegt, damit ein Riese so mittig sitzt wie ein Goblin.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>A place in the shot&apos;s space, which is the world unless it is played with a reference.</source>
        <translation>Ein Ort im Raum des Shots; das ist die Welt, sofern er nicht mit einem Bezug gespielt wird.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>From the frame point: ahead of the actor, to their right, and up.</source>
        <translation>Vom Bezugspunkt: vor der Figur, rechts von ihr und oben.</translation>
    </message>
    <message>
        <source>Offset Grows</source>
        <translation>Versatz wächst mit</translation>
    </message>
    <message>
        <source>Scales the offset by the actor&apos;s height over 180 cm, so that it finds a head on anyone.</source>
        <translation>Skaliert den Versatz mit der Höhe der Figur durch 180 cm, damit er bei jedem den Kopf findet.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Lets the anchor drift round its spot before the camera follows.</source>
        <translation>Lässt den Anker um seinen Platz treiben, bevor die Kamera folgt.</translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>Within this much of the spot on each side, the camera holds.</source>
        <translation>So weit zu jeder Seite des Platzes bleibt die Kamera stehen.</translation>
    </message>
    <message>
        <source>Soft Edge</source>
        <translation>Weicher Rand</translation>
    </message>
    <message>
        <source>The anchor is never let further from its spot than this.</source>
        <translation>Der Anker kommt nie weiter als dies von seinem Platz weg.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the excess over the dead zone decays, across and up. 0 allows none.</source>
        <translation>Wie schnell der Überschuss über die Totzone abklingt, quer und hoch. 0 lässt keinen zu.</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>Orbit stands off in a direction. Anchor At Screen puts its anchor on a spot while the aim puts another on its own.</source>
        <translation>„Um einen Anker“ steht in einer Richtung davon. „Anker im Bild“ setzt seinen Anker auf einen Platz, während das Blickziel einen anderen auf den seinen setzt.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Where the camera stands, in the shot&apos;s space.</source>
        <translation>Wo die Kamera steht, im Raum des Shots.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>From the anchor: straight in an orbit, and in depth for Anchor At Screen. The wheel sets it on the picture.</source>
        <translation>Vom Anker: im Orbit direkt, bei „Anker im Bild“ in der Tiefe. Das Rad stellt ihn im Bild ein.</translation>
    </message>
    <message>
        <source>Sits At</source>
        <translation>Sitzt bei</translation>
    </message>
    <message>
        <source>Where the anchor is on screen. Drag its ring on the picture.</source>
        <translation>Wo der Anker im Bild ist. Ziehen Sie seinen Ring im Bild.</translation>
    </message>
    <message>
        <source>Orbit Yaw</source>
        <translation>Orbit-Schwenk</translation>
    </message>
    <message>
        <source>The way from the anchor to the camera. In a role&apos;s frame 0 is their front, 90 their right and 180 their back.</source>
        <translation>Die Richtung vom Anker zur Kamera. Bezogen auf eine Rolle ist 0 vorn, 90 rechts und 180 hinten.</translation>
    </message>
    <message>
        <source>Orbit Pitch</source>
        <translation>Orbit-Neigung</translation>
    </message>
    <message>
        <source>Above 0 the camera is higher than the anchor.</source>
        <translation>Über 0 steht die Kamera höher als der Anker.</translation>
    </message>
    <message>
        <source>In The Frame Of</source>
        <translation>Bezogen auf</translation>
    </message>
    <message>
        <source>The role that the direction turns with. With none, or one that is missing, it is the shot&apos;s own space.</source>
        <translation>Die Rolle, mit der die Richtung dreht. Ohne Angabe oder wenn sie fehlt, gilt der Raum des Shots.</translation>
    </message>
    <message>
        <source>Grows With Size</source>
        <translation>Wächst mit der Größe</translation>
    </message>
    <message>
        <source>At 1 the distance is scaled by the height of the tallest role in the key&apos;s anchors, over 180 cm.</source>
        <translation>Bei 1 wird der Abstand mit der Höhe der größten Rolle in den Ankern des Keys durch 180 cm skaliert.</translation>
    </message>
    <message>
        <source>Distance Speed</source>
        <translation>Abstandstempo</translation>
    </message>
    <message>
        <source>Damps changes of distance; the first frame snaps. 0 means no lag.</source>
        <translation>Dämpft Änderungen des Abstands; der erste Frame springt. 0 heißt ohne Verzögerung.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Zielt</translation>
    </message>
    <message>
        <source>Turns to put an anchor on a spot, or keeps the rotation that is keyed.</source>
        <translation>Dreht, um einen Anker auf einen Platz zu setzen, oder behält die gesetzte Drehung.</translation>
    </message>
    <message>
        <source>Set By</source>
        <translation>Bestimmt durch</translation>
    </message>
    <message>
        <source>A fit zooms, within 12° to 100°, until the bodies fill their share of the frame.</source>
        <translation>Einpassen zoomt zwischen 12° und 100°, bis die Körper ihren Bildanteil füllen.</translation>
    </message>
    <message>
        <source>Share Of The Frame</source>
        <translation>Bildanteil</translation>
    </message>
    <message>
        <source>How much of the frame&apos;s width or height the bodies span, whichever is more.</source>
        <translation>Wie viel der Bildbreite oder -höhe die Körper einnehmen, je nachdem, was mehr ist.</translation>
    </message>
    <message>
        <source>Fitted Role</source>
        <translation>Eingepasste Rolle</translation>
    </message>
    <message>
        <source>Sharp On</source>
        <translation>Scharf auf</translation>
    </message>
    <message>
        <source>What stays in focus. Where the key has no such anchor, Focus Distance is used.</source>
        <translation>Was scharf bleibt. Hat der Key keinen solchen Anker, gilt der Fokusabstand.</translation>
    </message>
    <message>
        <source>Composed</source>
        <translation>Komponiert</translation>
    </message>
    <message>
        <source>The key says how the picture should look, and is solved against the actors on every frame. Switching keeps the picture.</source>
        <translation>Der Key sagt, wie das Bild aussehen soll, und wird in jedem Frame gegen die Figuren gelöst. Das Umschalten erhält das Bild.</translation>
    </message>
    <message>
        <source>Above 0 dips the camera&apos;s right side. The anchors stay on their spots.</source>
        <translation>Über 0 senkt die rechte Seite der Kamera. Die Anker bleiben auf ihren Plätzen.</translation>
    </message>
    <message>
        <source>%1 m up</source>
        <translation>%1 m hoch</translation>
    </message>
    <message>
        <source>%1 m from %2</source>
        <translation>%1 m von %2</translation>
    </message>
    <message>
        <source>%2 on its spot, %1 m deep</source>
        <translation>%2 am Platz, %1 m tief</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Heading %1°</source>
        <translation>Richtung %1°</translation>
    </message>
    <message>
        <source>Fills %1 of the frame</source>
        <translation>Füllt %1 des Bilds</translation>
    </message>
    <message>
        <source>%1°, a %2 mm lens</source>
        <translation>%1°, ein %2-mm-Objektiv</translation>
    </message>
    <message>
        <source>On %1 at f/%2</source>
        <translation>Auf %1 bei f/%2</translation>
    </message>
    <message>
        <source>%1 m at f/%2</source>
        <translation>%1 m bei f/%2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Blickziel</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Use Tangents</source>
        <translation>Tangenten verwenden</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Wackeln</translation>
    </message>
    <message>
        <source>Time Scale</source>
        <translation>Zeitskala</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The curve that it shapes.</source>
        <translation>Die Kurve, die sie formt.</translation>
    </message>
    <message>
        <source>Arrives At</source>
        <translation>Kommt an mit</translation>
    </message>
    <message>
        <source>The curve&apos;s change a second as it reaches the key, and as it leaves unless the tangents are broken.</source>
        <translation>Die Änderung der Kurve pro Sekunde beim Erreichen des Keys, und beim Verlassen, sofern die Tangenten nicht gebrochen sind.</translation>
    </message>
    <message>
        <source>Leaves At</source>
        <translation>Geht ab mit</translation>
    </message>
    <message>
        <source>The curve&apos;s change a second as it leaves a key whose tangents are broken.</source>
        <translation>Die Änderung der Kurve pro Sekunde beim Verlassen eines Keys mit gebrochenen Tangenten.</translation>
    </message>
    <message>
        <source>Where the camera stands, from the shot&apos;s reference: X forward, Y right, Z up.</source>
        <translation>Wo die Kamera steht, vom Bezug des Shots aus: X vorwärts, Y rechts, Z oben.</translation>
    </message>
    <message>
        <source>The horizontal angle of the lens. A focal length can be typed too, as in 35 mm.</source>
        <translation>Der horizontale Bildwinkel. Auch eine Brennweite lässt sich eingeben, etwa 35 mm.</translation>
    </message>
    <message>
        <source>How far ahead the picture is sharp.</source>
        <translation>In welcher Entfernung das Bild scharf ist.</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>A lower number blurs more of what is not in focus.</source>
        <translation>Eine kleinere Zahl macht mehr von dem unscharf, was nicht im Fokus ist.</translation>
    </message>
    <message>
        <source>Pinned To</source>
        <translation>Angeheftet an</translation>
    </message>
    <message>
        <source>Gives the key its own slopes, to drag in Curves or on the stage. They shape Smooth segments.</source>
        <translation>Gibt dem Key eigene Steigungen, die sich unter „Kurven“ oder auf der Bühne ziehen lassen. Sie formen weiche Abschnitte.</translation>
    </message>
    <message>
        <source>Lets a curve leave the key at another slope than it arrived at.</source>
        <translation>Lässt eine Kurve den Key mit anderer Steigung verlassen, als sie ankam.</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>The slopes of each channel. One that is not listed stays automatic.</source>
        <translation>Die Steigungen jedes Kanals. Ein nicht genannter bleibt automatisch.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>When the shake starts.</source>
        <translation>Wann das Wackeln beginnt.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauert</translation>
    </message>
    <message>
        <source>How long it takes to die away.</source>
        <translation>Wie lange es zum Abklingen braucht.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>The most that it turns the camera.</source>
        <translation>Wie weit es die Kamera höchstens dreht.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>How many times a second it changes direction.</source>
        <translation>Wie oft pro Sekunde es die Richtung wechselt.</translation>
    </message>
    <message>
        <source>Runs On</source>
        <translation>Läuft in</translation>
    </message>
    <message>
        <source>On real time it rattles through a hit-stop. On game time it freezes and slows with the world.</source>
        <translation>In Echtzeit rüttelt es durch einen Hit-Stop. In Spielzeit stoppt und verlangsamt es mit der Welt.</translation>
    </message>
    <message>
        <source>When the world&apos;s speed changes.</source>
        <translation>Wann sich das Tempo der Welt ändert.</translation>
    </message>
    <message>
        <source>How much of the shot it covers. The shot itself is not slowed.</source>
        <translation>Wie viel vom Shot es abdeckt. Der Shot selbst wird nicht verlangsamt.</translation>
    </message>
    <message>
        <source>World Speed</source>
        <translation>Welttempo</translation>
    </message>
    <message>
        <source>0 is a hit-stop, and 0.25 is slow motion. Where two overlap they multiply.</source>
        <translation>0 ist ein Hit-Stop, 0,25 ist Zeitlupe. Überlappen sich zwei, werden sie multipliziert.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Jolts that are added after everything else.</source>
        <translation>Stöße, die nach allem anderen hinzukommen.</translation>
    </message>
    <message>
        <source>Hit-stops and slow motion, which the game is asked for.</source>
        <translation>Hit-Stops und Zeitlupe, die vom Spiel verlangt werden.</translation>
    </message>
    <message>
        <source>Who is fitted. With none, the roles of the key&apos;s anchors, or else the player and the target.</source>
        <translation>Wer eingepasst wird. Ohne Angabe die Rollen der Anker des Keys, sonst Spieler und Ziel.</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>A bone of theirs to ride. With none, their frame point.</source>
        <translation>Ein Knochen, dem er folgt. Ohne Angabe der Bezugspunkt.</translation>
    </message>
    <message>
        <source>Moves to where there is room</source>
        <translation>Weicht dorthin aus, wo Platz ist</translation>
    </message>
    <message>
        <source>Gives way to another camera</source>
        <translation>Überlässt das Bild einer anderen Kamera</translation>
    </message>
    <message>
        <source>Only comes in</source>
        <translation>Kommt nur heran</translation>
    </message>
    <message>
        <source>Never cropped at the sides</source>
        <translation>An den Seiten nie beschnitten</translation>
    </message>
    <message>
        <source>As the rig says</source>
        <translation>Wie das Rig es vorgibt</translation>
    </message>
    <message>
        <source>No faster than %1°/s</source>
        <translation>Nicht schneller als %1°/s</translation>
    </message>
    <message>
        <source>Exactly as keyed</source>
        <translation>Genau wie gesetzt</translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation>Wände meiden</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Narrow Screens</source>
        <translation>Schmale Bildschirme</translation>
    </message>
    <message>
        <source>In a fight or a game, the shot stays out of the level. When it starts it takes the first of these that shows its subjects, and then comes in wherever it must.</source>
        <translation>In einem Kampf oder Spiel bleibt der Shot aus dem Level. Beim Start nimmt er die erste dieser Möglichkeiten, die seine Motive zeigt, und kommt dann heran, wo er muss.</translation>
    </message>
    <message>
        <source>May Be Mirrored</source>
        <translation>Darf gespiegelt werden</translation>
    </message>
    <message>
        <source>It may play from the other side of the line between the fighters.</source>
        <translation>Er darf von der anderen Seite der Achse zwischen den Kämpfern laufen.</translation>
    </message>
    <message>
        <source>May Be Turned</source>
        <translation>Darf gedreht werden</translation>
    </message>
    <message>
        <source>It may be turned about its subject, as little as will do.</source>
        <translation>Er darf um sein Motiv gedreht werden, so wenig wie nötig.</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>A tighter shot whose camera may be used instead. The length, shakes and slow motion stay this shot&apos;s.</source>
        <translation>Ein engerer Shot, dessen Kamera stattdessen dienen darf. Länge, Wackeln und Zeitlupe bleiben die dieses Shots.</translation>
    </message>
    <message>
        <source>May Keep The Gameplay Camera</source>
        <translation>Darf die Gameplay-Kamera behalten</translation>
    </message>
    <message>
        <source>When nothing else fits, the picture stays with the gameplay camera. Off, the shot plays as keyed and comes in.</source>
        <translation>Wenn nichts anderes passt, bleibt das Bild bei der Gameplay-Kamera. Ausgeschaltet läuft der Shot wie gesetzt und kommt heran.</translation>
    </message>
    <message>
        <source>Keeps Its Width</source>
        <translation>Behält seine Breite</translation>
    </message>
    <message>
        <source>On a screen narrower than 16:9 nothing is cropped from its sides, even under a rig that keeps the height.</source>
        <translation>Auf einem Bildschirm, der schmaler als 16:9 ist, wird an den Seiten nichts beschnitten, auch unter einem Rig, das die Höhe hält.</translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation>Höchste Drehrate</translation>
    </message>
    <message>
        <source>In a fight or a game, it goes round its subject no faster than this when a fighter spins or rolls past. Unticked, it follows them exactly.</source>
        <translation>In einem Kampf oder Spiel umkreist er sein Motiv nicht schneller, wenn ein Kämpfer wirbelt oder vorbeirollt. Ohne Häkchen folgt er genau.</translation>
    </message>
    <message>
        <source>What the timeline, the cut list and the game call it.</source>
        <translation>So heißt er in der Zeitleiste, der Schnittliste und im Spiel.</translation>
    </message>
    <message>
        <source>Cuts In At</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>It lasts until the next block, or the shot&apos;s last key.</source>
        <translation>Er dauert bis zum nächsten Block oder zum letzten Key des Shots.</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Another shot, with its own markers and effects. With none, this shot&apos;s keys show.</source>
        <translation>Ein anderer Shot mit seinen Markern und Effekten. Ohne ihn gelten die Keys dieses Shots.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>How much of that shot&apos;s start is left out.</source>
        <translation>Wie viel vom Anfang jenes Shots wegfällt.</translation>
    </message>
    <message>
        <source>As its curves go</source>
        <translation>Wie die Kurven verlaufen</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Eased</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>In over %1 s, out over %2 s</source>
        <translation>Ein in %1 s, aus in %2 s</translation>
    </message>
    <message>
        <source>Paced</source>
        <translation>Tempo nach Strecke</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Lens Keys</source>
        <translation>Objektiv-Keys</translation>
    </message>
    <message>
        <source>Focus Keys</source>
        <translation>Fokus-Keys</translation>
    </message>
    <message>
        <source>Roll Keys</source>
        <translation>Roll-Keys</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>Letterbox</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Abblende</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Blends And Priority</source>
        <translation>Überblendung und Priorität</translation>
    </message>
    <message>
        <source>The way to the next key is timed by distance, and its shape stays. Even Speed and Eased Speed set this along a whole move.</source>
        <translation>Der Weg zum nächsten Key wird nach der Strecke getaktet und behält seine Form. Gleichmäßiges und weiches Tempo setzen das für eine ganze Fahrt.</translation>
    </message>
    <message>
        <source>Sets Off At</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>Its speed as it leaves this key, against its mean speed to the next.</source>
        <translation>Das Tempo beim Verlassen dieses Keys, gemessen am mittleren Tempo bis zum nächsten.</translation>
    </message>
    <message>
        <source>Ends At</source>
        <translation>Endtempo</translation>
    </message>
    <message>
        <source>Its speed as it reaches the next key, against its mean speed.</source>
        <translation>Das Tempo beim Erreichen des nächsten Keys, gemessen am mittleren Tempo.</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts. An event or a game may give its own.</source>
        <translation>Die Zeit bis zum Shot; 0 schneidet. Ein Ereignis oder ein Spiel kann eine eigene angeben.</translation>
    </message>
    <message>
        <source>Curve In</source>
        <translation>Kurve hinein</translation>
    </message>
    <message>
        <source>How the blend in gathers and loses speed.</source>
        <translation>Wie das Einblenden beschleunigt und abbremst.</translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The time taken to return after the last key; 0 cuts. An event or a game may give its own.</source>
        <translation>Die Zeit für die Rückkehr nach dem letzten Key; 0 schneidet. Ein Ereignis oder ein Spiel kann eine eigene angeben.</translation>
    </message>
    <message>
        <source>Curve Out</source>
        <translation>Kurve hinaus</translation>
    </message>
    <message>
        <source>How the blend out gathers and loses speed.</source>
        <translation>Wie das Ausblenden beschleunigt und abbremst.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Of the shots that are playing the highest shows, and the newest on a tie.</source>
        <translation>Von den laufenden Shots ist der höchste zu sehen, bei Gleichstand der neueste.</translation>
    </message>
    <message>
        <source>Its End</source>
        <translation>Seinem Ende</translation>
    </message>
    <message>
        <source>Its Start</source>
        <translation>Seinem Anfang</translation>
    </message>
    <message>
        <source>The name of the event that the game gets. Things are pinned to it by this.</source>
        <translation>Der Name des Ereignisses, das das Spiel erhält. Über ihn wird anderes angeheftet.</translation>
    </message>
    <message>
        <source>The moment that it names. All that is pinned to it moves with it.</source>
        <translation>Der Moment, den er benennt. Alles Angeheftete wandert mit.</translation>
    </message>
    <message>
        <source>Follows Clip</source>
        <translation>Folgt Clip</translation>
    </message>
    <message>
        <source>A clip in the fight that plays this shot. When that moves or changes its length, the marker moves, and all after it.</source>
        <translation>Ein Clip in dem Kampf, der diesen Shot spielt. Verschiebt er sich oder ändert seine Länge, wandert der Marker mit allem danach.</translation>
    </message>
    <message>
        <source>Played By</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>Whose clip it is. If empty, whoever plays it nearest to the marker.</source>
        <translation>Wessen Clip es ist. Wenn leer: wer ihn am nächsten zum Marker spielt.</translation>
    </message>
    <message>
        <source>Counts From</source>
        <translation>Zählt ab</translation>
    </message>
    <message>
        <source>From its end, a blow keeps its marker when the wind-up is made longer.</source>
        <translation>Vom Ende gezählt behält ein Schlag seinen Marker, wenn das Ausholen länger wird.</translation>
    </message>
    <message>
        <source>Into The Clip</source>
        <translation>Zeit im Clip</translation>
    </message>
    <message>
        <source>How far the moment is from that end. Unticked, it is taken from where the marker is.</source>
        <translation>Wie weit der Moment von diesem Ende entfernt ist. Ohne Haken wird die Lage des Markers übernommen.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A WAV, Ogg or MP3 file of up to ten minutes.</source>
        <translation>Eine WAV-, Ogg- oder MP3-Datei von bis zu zehn Minuten.</translation>
    </message>
    <message>
        <source>When the sound starts.</source>
        <translation>Wann der Ton beginnt.</translation>
    </message>
    <message>
        <source>How much of the file&apos;s start is left out.</source>
        <translation>Wie viel vom Anfang der Datei wegfällt.</translation>
    </message>
    <message>
        <source>It stops after this long, or at the end of the file.</source>
        <translation>Er endet nach dieser Zeit oder mit der Datei.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>1 is as loud as the file.</source>
        <translation>1 ist so laut wie die Datei.</translation>
    </message>
    <message>
        <source>It moves whenever this marker does.</source>
        <translation>Es wandert mit, wenn dieser Marker verschoben wird.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>At 1 the bars are all the way in, and at 0 there are none.</source>
        <translation>Bei 1 sind die Balken ganz eingefahren, bei 0 gibt es keine.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>At 1 the picture is black.</source>
        <translation>Bei 1 ist das Bild schwarz.</translation>
    </message>
    <message>
        <source>When it has this value. Before the first key and after the last, the value holds.</source>
        <translation>Wann dieser Wert gilt. Vor dem ersten und nach dem letzten Key bleibt der Wert stehen.</translation>
    </message>
    <message>
        <source>Linear changes at one speed. Smooth eases and never overshoots. Hold stays, then jumps.</source>
        <translation>Linear ändert sich gleichmäßig. Weich beschleunigt sanft und schießt nie über. Halten bleibt stehen und springt dann.</translation>
    </message>
    <message>
        <source>Belongs To</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>It counts only while this block shows, and moves with it. With none, it always counts.</source>
        <translation>Er zählt nur, solange dieser Block zu sehen ist, und wandert mit ihm. Ohne Block zählt er immer.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>The stretches between cuts. Each shows keys of this shot, or plays another.</source>
        <translation>Die Abschnitte zwischen den Schnitten. Jeder zeigt Keys dieses Shots oder spielt einen anderen.</translation>
    </message>
    <message>
        <source>Named moments, such as an impact. The game gets an event as each passes.</source>
        <translation>Benannte Momente, etwa ein Treffer. Das Spiel erhält zu jedem ein Ereignis.</translation>
    </message>
    <message>
        <source>Lens Key</source>
        <translation>Objektiv-Key</translation>
    </message>
    <message>
        <source>A zoom with its own timing. It takes the place of the camera keys&apos; lens.</source>
        <translation>Ein Zoom mit eigenem Timing. Er ersetzt das Objektiv der Kamera-Keys.</translation>
    </message>
    <message>
        <source>Focus Key</source>
        <translation>Fokus-Key</translation>
    </message>
    <message>
        <source>A rack focus with its own timing. It takes the place of the camera keys&apos; focus.</source>
        <translation>Eine Schärfeverlagerung mit eigenem Timing. Sie ersetzt den Fokus der Kamera-Keys.</translation>
    </message>
    <message>
        <source>Roll Key</source>
        <translation>Roll-Key</translation>
    </message>
    <message>
        <source>A roll with its own timing. It takes the place of the camera keys&apos; roll.</source>
        <translation>Ein Rollen mit eigenem Timing. Es ersetzt das Rollen der Kamera-Keys.</translation>
    </message>
    <message>
        <source>Letterbox Key</source>
        <translation>Letterbox-Key</translation>
    </message>
    <message>
        <source>Black bars above and below the picture, which the game is asked to draw.</source>
        <translation>Schwarze Balken über und unter dem Bild, die das Spiel zeichnen soll.</translation>
    </message>
    <message>
        <source>Crops To</source>
        <translation>Beschneidet auf</translation>
    </message>
    <message>
        <source>The width over the height of what the bars leave. A screen that is as wide gets none.</source>
        <translation>Breite durch Höhe dessen, was die Balken frei lassen. Ein ebenso breiter Bildschirm bekommt keine.</translation>
    </message>
    <message>
        <source>Fade Key</source>
        <translation>Abblende-Key</translation>
    </message>
    <message>
        <source>A fade to black, which the game is asked to draw.</source>
        <translation>Eine Abblende nach Schwarz, die das Spiel zeichnen soll.</translation>
    </message>
    <message>
        <source>Guides for timing. They are heard in the editor and in videos, and stay out of the game.</source>
        <translation>Hilfen für das Timing. Sie sind im Editor und in Videos zu hören und gelangen nicht ins Spiel.</translation>
    </message>
</context>
<context>
    <name>ShotFault</name>
    <message>
        <source>Nobody plays the role “%1”</source>
        <translation>Niemand spielt die Rolle „%1“</translation>
    </message>
    <message>
        <source>Anchor At Screen needs a look-at aim on a different anchor</source>
        <translation>„Anker im Bild“ braucht ein Blickziel auf einem anderen Anker</translation>
    </message>
    <message>
        <source>The anchors are too close together for these spots at this distance</source>
        <translation>Die Anker liegen für diese Plätze bei diesem Abstand zu nah beieinander</translation>
    </message>
    <message>
        <source>The spots cannot be held without tilting past straight up or down</source>
        <translation>Die Plätze lassen sich nur halten, wenn die Kamera über die Senkrechte kippt</translation>
    </message>
    <message>
        <source>The camera stands on the anchor that it looks at</source>
        <translation>Die Kamera steht auf dem Anker, auf den sie blickt</translation>
    </message>
    <message>
        <source>Whoever plays the role has no bone called “%1”</source>
        <translation>Wer die Rolle spielt, hat keinen Knochen namens „%1“</translation>
    </message>
    <message>
        <source>Nobody plays the role “%1”, since nothing is locked; lock on first, or give the role to an actor such as “%2”</source>
        <translation>Niemand spielt die Rolle „%1“, da nichts anvisiert ist; visieren Sie zuerst an oder geben Sie die Rolle einer Figur wie „%2“</translation>
    </message>
    <message>
        <source>Nobody plays the role “%1”; the nearest name is “%2”</source>
        <translation>Niemand spielt die Rolle „%1“; der nächste Name ist „%2“</translation>
    </message>
    <message>
        <source>Whoever plays the role has no bone called “%1”; the nearest is “%2”</source>
        <translation>Wer die Rolle spielt, hat keinen Knochen namens „%1“; am nächsten liegt „%2“</translation>
    </message>
    <message>
        <source>from %1 to %2 s a shot cannot be solved. %3</source>
        <translation>von %1 bis %2 s lässt sich ein Shot nicht lösen. %3</translation>
    </message>
</context>
<context>
    <name>ShotPainter</name>
    <message>
        <source>Gameplay</source>
        <translation>Gameplay</translation>
    </message>
</context>
<context>
    <name>ShotPreview</name>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far apart the two stand. Close it to see what gives at sword range.</source>
        <translation>Wie weit die beiden auseinanderstehen. Verringern Sie ihn, um zu sehen, was auf Schwertlänge nachgibt.</translation>
    </message>
    <message>
        <source>Height Difference</source>
        <translation>Höhenunterschied</translation>
    </message>
    <message>
        <source>How far the target&apos;s feet are above yours.</source>
        <translation>Wie weit die Füße des Ziels über denen des Spielers sind.</translation>
    </message>
    <message>
        <source>Target Size</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>How tall the target is: 100 cm is a goblin, 500 cm a giant.</source>
        <translation>Wie groß das Ziel ist: 100 cm ist ein Goblin, 500 cm ein Riese.</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Peilung</translation>
    </message>
    <message>
        <source>Which way the target lies in the world. The player&apos;s camera starts out looking along 0°.</source>
        <translation>In welcher Weltrichtung das Ziel liegt. Die Spielerkamera blickt anfangs nach 0°.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>How many other enemies stand round the target.</source>
        <translation>Wie viele weitere Gegner um das Ziel stehen.</translation>
    </message>
    <message>
        <source>Stick Across</source>
        <translation>Stick quer</translation>
    </message>
    <message>
        <source>Holds the stick: 1 is full steer right.</source>
        <translation>Hält den Stick: 1 ist voller Ausschlag nach rechts.</translation>
    </message>
    <message>
        <source>Stick Up</source>
        <translation>Stick hoch</translation>
    </message>
    <message>
        <source>Holds the stick: 1 is full steer up.</source>
        <translation>Hält den Stick: 1 ist voller Ausschlag nach oben.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Plays one move of the lock on the pair as they stand, with its effects.</source>
        <translation>Spielt eine Bewegung des Locks mit dem Paar, wie es steht, samt Effekten.</translation>
    </message>
    <message>
        <source>The Player&apos;s Camera</source>
        <translation>Die Spielerkamera</translation>
    </message>
    <message>
        <source>The rig that this preset is shown over. It starts as the one in the preset&apos;s folder.</source>
        <translation>Das Rig, über dem dieses Preset gezeigt wird. Anfangs das im Ordner des Presets.</translation>
    </message>
</context>
<context>
    <name>ShotTrial</name>
    <message>
        <source>Starts At</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>The moment of the fight at which the shot is played. The fight is chosen beside the transport.</source>
        <translation>Der Moment des Kampfs, in dem der Shot läuft. Der Kampf wird neben den Wiedergabetasten gewählt.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Who plays the role target.</source>
        <translation>Wer die Rolle target spielt.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Shows the shot with left and right exchanged.</source>
        <translation>Zeigt den Shot mit vertauschten Seiten.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Gives the fight an event that plays this shot as it is shown, in place of any other shot at that moment.</source>
        <translation>Gibt dem Kampf ein Ereignis, das diesen Shot wie gezeigt spielt, anstelle eines anderen Shots in diesem Moment.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>it is not a WAV, Ogg or MP3 file that can be played</source>
        <translation>es ist keine abspielbare WAV-, Ogg- oder MP3-Datei</translation>
    </message>
    <message>
        <source>it lasts longer than ten minutes; cut out the part that is needed</source>
        <translation>sie dauert länger als zehn Minuten; den benötigten Teil herausschneiden</translation>
    </message>
    <message>
        <source>Open a shot to add a sound to it</source>
        <translation>Einen Shot öffnen, um ihm einen Ton hinzuzufügen</translation>
    </message>
    <message>
        <source>Add A Sound</source>
        <translation>Ton hinzufügen</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>at %1 fps and %2</source>
        <translation>mit %1 fps und %2</translation>
    </message>
    <message>
        <source>on the default stage, at %1 fps and %2</source>
        <translation>auf der Standardbühne, mit %1 fps und %2</translation>
    </message>
    <message>
        <source>in %1, at %2 fps and %3</source>
        <translation>in %1, mit %2 fps und %3</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Rig Priority</source>
        <translation>Rig-Priorität</translation>
    </message>
    <message>
        <source>A view with a higher priority keeps the camera during the lock. The default view has 10, a volume&apos;s 20 and gameplay&apos;s 50.</source>
        <translation>Eine Ansicht mit höherer Priorität behält während des Locks die Kamera. Die Standardansicht hat 10, die eines Bereichs 20 und die des Gameplays 50.</translation>
    </message>
    <message>
        <source>Not While Locked On</source>
        <translation>Nicht während des Locks</translation>
    </message>
    <message>
        <source>Keeps the clock of the rig&apos;s idle shot at zero during the lock.</source>
        <translation>Hält die Uhr des Leerlauf-Shots während des Locks auf null.</translation>
    </message>
    <message>
        <source>Among The Views</source>
        <translation>Unter den Ansichten</translation>
    </message>
</context>
<context>
    <name>Stick</name>
    <message>
        <source>The Stick</source>
        <translation>Der Stick</translation>
    </message>
    <message>
        <source>Lets the player steer the shot from rest. Their input is never damped.</source>
        <translation>Lässt den Spieler das Bild aus der Ruhelage lenken. Seine Eingabe wird nie gedämpft.</translation>
    </message>
    <message>
        <source>Steers Round By</source>
        <translation>Lenkt seitlich um</translation>
    </message>
    <message>
        <source>How far to either side.</source>
        <translation>Wie weit zu jeder Seite.</translation>
    </message>
    <message>
        <source>Steers Up And Down By</source>
        <translation>Lenkt auf und ab um</translation>
    </message>
    <message>
        <source>How far above and below the resting tilt.</source>
        <translation>Wie weit über und unter die Ruheneigung.</translation>
    </message>
    <message>
        <source>Returns After</source>
        <translation>Kehrt zurück nach</translation>
    </message>
    <message>
        <source>How long the stick must be still before the shot eases home.</source>
        <translation>Wie lange der Stick ruhen muss, bevor das Bild zurückgleitet.</translation>
    </message>
    <message>
        <source>Returns Over</source>
        <translation>Kehrt zurück in</translation>
    </message>
    <message>
        <source>The time that easing home takes.</source>
        <translation>Die Zeit, die das Zurückgleiten dauert.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Needs the two-shot</source>
        <translation>Braucht den Two-Shot</translation>
    </message>
    <message>
        <source>Unused: the player turns</source>
        <translation>Ungenutzt: Der Spieler dreht</translation>
    </message>
    <message>
        <source>Unused: the angle is held</source>
        <translation>Ungenutzt: Der Winkel ist fest</translation>
    </message>
    <message>
        <source>Centred as a pair</source>
        <translation>Als Paar zentriert</translation>
    </message>
    <message>
        <source>In line</source>
        <translation>In einer Linie</translation>
    </message>
    <message>
        <source>You on the left</source>
        <translation>Spieler links</translation>
    </message>
    <message>
        <source>You on the right</source>
        <translation>Spieler rechts</translation>
    </message>
    <message>
        <source>From %1 m, in full by %2 m</source>
        <translation>Ab %1 m, voll bei %2 m</translation>
    </message>
    <message>
        <source>Cranes there in %1 s</source>
        <translation>Fährt in %1 s dorthin</translation>
    </message>
    <message>
        <source>%1 s; the player turns</source>
        <translation>%1 s; der Spieler dreht</translation>
    </message>
    <message>
        <source>%1 s, up to %2 s for a long turn</source>
        <translation>%1 s, bis %2 s bei langer Drehung</translation>
    </message>
    <message>
        <source>Always %1 s</source>
        <translation>Immer %1 s</translation>
    </message>
    <message>
        <source>Back to %1 m</source>
        <translation>Zurück bis %1 m</translation>
    </message>
    <message>
        <source>Round %1°, tilt %2° to %3°, back to %4 m</source>
        <translation>Herum %1°, Neigung %2° bis %3°, bis %4 m</translation>
    </message>
    <message>
        <source>Up to %1 within %2 m</source>
        <translation>Bis zu %1 innerhalb von %2 m</translation>
    </message>
    <message>
        <source>The player&apos;s camera, unchanged</source>
        <translation>Die Spielerkamera, unverändert</translation>
    </message>
    <message>
        <source>Arm %1 m</source>
        <translation>Arm %1 m</translation>
    </message>
    <message>
        <source>Lens %2°</source>
        <translation>Sichtfeld %2°</translation>
    </message>
    <message>
        <source>Arm %1 m, lens %2°</source>
        <translation>Arm %1 m, Sichtfeld %2°</translation>
    </message>
    <message>
        <source>The rig&apos;s arm and lens, %3 changed</source>
        <translation>Arm und Sichtfeld des Rigs, %3 geändert</translation>
    </message>
    <message>
        <source>Arm %1 m, and %3 more</source>
        <translation>Arm %1 m und %3 weitere</translation>
    </message>
    <message>
        <source>Lens %2°, and %3 more</source>
        <translation>Sichtfeld %2° und %3 weitere</translation>
    </message>
    <message>
        <source>Arm %1 m, lens %2°, and %3 more</source>
        <translation>Arm %1 m, Sichtfeld %2° und %3 weitere</translation>
    </message>
    <message>
        <source>Does not turn</source>
        <translation>Dreht nicht</translation>
    </message>
    <message>
        <source>To the target at %1/s</source>
        <translation>Zum Ziel mit %1/s</translation>
    </message>
    <message>
        <source>Between the two at %1/s</source>
        <translation>Zwischen beide mit %1/s</translation>
    </message>
    <message>
        <source>From %1 m</source>
        <translation>Ab %1 m</translation>
    </message>
    <message>
        <source>Back up to %1×</source>
        <translation>Zurück bis %1×</translation>
    </message>
    <message>
        <source>Slides only</source>
        <translation>Gleitet nur</translation>
    </message>
    <message>
        <source>The nearer side, crossing in %1 s</source>
        <translation>Nähere Seite, Wechsel in %1 s</translation>
    </message>
    <message>
        <source>Always the authored side</source>
        <translation>Immer die gestaltete Seite</translation>
    </message>
    <message>
        <source>%1° round, %2° up and down</source>
        <translation>%1° seitlich, %2° auf und ab</translation>
    </message>
    <message>
        <source>Over %1 m tall</source>
        <translation>Über %1 m groß</translation>
    </message>
    <message>
        <source>Margin %1%</source>
        <translation>Rand %1 %</translation>
    </message>
    <message>
        <source>You keep your spot, margin %1%</source>
        <translation>Spieler behält den Platz, Rand %1 %</translation>
    </message>
    <message>
        <source>They keep their spot, margin %1%</source>
        <translation>Ziel behält den Platz, Rand %1 %</translation>
    </message>
    <message>
        <source>%1, %2 and %3/s, with zones</source>
        <translation>%1, %2 und %3/s, mit Zonen</translation>
    </message>
    <message>
        <source>Lags at %1, %2 and %3/s</source>
        <translation>Folgt mit %1, %2 und %3/s</translation>
    </message>
    <message>
        <source>Turns at up to %1°/s</source>
        <translation>Dreht mit bis zu %1°/s</translation>
    </message>
    <message>
        <source>A spring on the arm</source>
        <translation>Eine Feder am Arm</translation>
    </message>
    <message>
        <source>Moves on when one falls</source>
        <translation>Wechselt, wenn einer fällt</translation>
    </message>
    <message>
        <source>Ends when the target falls</source>
        <translation>Endet, wenn das Ziel fällt</translation>
    </message>
    <message>
        <source>On the target at f/%1</source>
        <translation>Auf das Ziel bei f/%1</translation>
    </message>
    <message>
        <source>On you at f/%1</source>
        <translation>Auf den Spieler bei f/%1</translation>
    </message>
    <message>
        <source>On both, from f/%1</source>
        <translation>Auf beide, ab f/%1</translation>
    </message>
    <message>
        <source>At %1% strength</source>
        <translation>Mit %1 % Stärke</translation>
    </message>
    <message>
        <source>On the target and the candidates</source>
        <translation>Auf Ziel und Kandidaten</translation>
    </message>
    <message>
        <source>On the target</source>
        <translation>Auf dem Ziel</translation>
    </message>
    <message>
        <source>Changes in %1 s</source>
        <translation>Wechselt in %1 s</translation>
    </message>
    <message>
        <source>Within %1 m and %2°, in sight</source>
        <translation>Bis %1 m und %2°, in Sicht</translation>
    </message>
    <message>
        <source>Within %1 m and %2°</source>
        <translation>Bis %1 m und %2°</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Events: %1, tags: %2</source>
        <translation>Ereignisse: %1, Tags: %2</translation>
    </message>
    <message>
        <source>Needs the two-shot off</source>
        <translation>Nur ohne Two-Shot</translation>
    </message>
    <message>
        <source>Over views up to priority %1</source>
        <translation>Über Ansichten bis Priorität %1</translation>
    </message>
</context>
<context>
    <name>Tag</name>
    <message>
        <source>Tag Name</source>
        <translation>Tag-Name</translation>
    </message>
    <message>
        <source>Such as State.Sprinting.</source>
        <translation>Etwa State.Sprinting.</translation>
    </message>
</context>
<context>
    <name>Thresholds</name>
    <message>
        <source>Inside Geometry</source>
        <translation>In der Geometrie</translation>
    </message>
    <message>
        <source>A warning when the near plane is this close to the level. Contact is an error.</source>
        <translation>Eine Warnung, wenn die Nahebene dem Level so nah ist. Berührung ist ein Fehler.</translation>
    </message>
    <message>
        <source>Safe Frame</source>
        <translation>Sicherer Bereich</translation>
    </message>
    <message>
        <source>A warning when a head or a frame point is outside this fraction of the picture.</source>
        <translation>Eine Warnung, wenn ein Kopf oder Bezugspunkt außerhalb dieses Bildanteils liegt.</translation>
    </message>
    <message>
        <source>Target Out For</source>
        <translation>Ziel außerhalb für</translation>
    </message>
    <message>
        <source>An error when the target&apos;s frame point is out of the picture this long. The player&apos;s is one at once.</source>
        <translation>Ein Fehler, wenn der Bezugspunkt des Ziels so lange nicht im Bild ist. Beim Spieler sofort.</translation>
    </message>
    <message>
        <source>Half Hidden For</source>
        <translation>Halb verdeckt für</translation>
    </message>
    <message>
        <source>Hidden For</source>
        <translation>Verdeckt für</translation>
    </message>
    <message>
        <source>An error when the level hides all of a fighter this long.</source>
        <translation>Ein Fehler, wenn das Level einen Kämpfer so lange ganz verdeckt.</translation>
    </message>
    <message>
        <source>Turn: Warning</source>
        <translation>Drehung: Warnung</translation>
    </message>
    <message>
        <source>Turning that the stick did not ask for.</source>
        <translation>Drehung, die der Stick nicht verlangt hat.</translation>
    </message>
    <message>
        <source>Turn: Error</source>
        <translation>Drehung: Fehler</translation>
    </message>
    <message>
        <source>Pop: Distance</source>
        <translation>Sprung: Abstand</translation>
    </message>
    <message>
        <source>How far one frame may be off its course. A wall&apos;s pull-in is only a warning.</source>
        <translation>Wie weit ein Frame von der Bahn abweichen darf. Das Heranziehen durch eine Wand ist nur eine Warnung.</translation>
    </message>
    <message>
        <source>Pop: Turn</source>
        <translation>Sprung: Drehung</translation>
    </message>
    <message>
        <source>How far one frame may be turned off its course.</source>
        <translation>Wie weit ein Frame aus der Bahn gedreht sein darf.</translation>
    </message>
    <message>
        <source>Pop: Lens</source>
        <translation>Sprung: Sichtfeld</translation>
    </message>
    <message>
        <source>How far one frame&apos;s field of view may be off its course.</source>
        <translation>Wie weit das Sichtfeld eines Frames abweichen darf.</translation>
    </message>
    <message>
        <source>Two Crossings Within</source>
        <translation>Zwei Wechsel innerhalb</translation>
    </message>
    <message>
        <source>A warning when the two swap sides twice in this time. Across a cut, once is an error.</source>
        <translation>Eine Warnung, wenn die beiden in dieser Zeit zweimal die Seiten tauschen. Über einen Schnitt ist einmal ein Fehler.</translation>
    </message>
    <message>
        <source>Off Its Spot By</source>
        <translation>Neben dem Platz um</translation>
    </message>
    <message>
        <source>How far a fighter may be from their ring.</source>
        <translation>Wie weit ein Kämpfer von seinem Ring entfernt sein darf.</translation>
    </message>
    <message>
        <source>Off Its Spot For</source>
        <translation>Neben dem Platz für</translation>
    </message>
    <message>
        <source>For how long they may be further.</source>
        <translation>Wie lange er weiter entfernt sein darf.</translation>
    </message>
    <message>
        <source>Settles Within</source>
        <translation>Ruht innerhalb von</translation>
    </message>
    <message>
        <source>How long the camera may go on moving once everyone is still.</source>
        <translation>Wie lange sich die Kamera noch bewegen darf, wenn alle stillstehen.</translation>
    </message>
    <message>
        <source>Travel: Warning</source>
        <translation>Fahrt: Warnung</translation>
    </message>
    <message>
        <source>The camera&apos;s speed past the player.</source>
        <translation>Das Tempo der Kamera gegenüber dem Spieler.</translation>
    </message>
    <message>
        <source>Travel: Error</source>
        <translation>Fahrt: Fehler</translation>
    </message>
    <message>
        <source>Weak Cut: Round</source>
        <translation>Schwacher Schnitt: Winkel</translation>
    </message>
    <message>
        <source>A cut must go this far round its subject, or change their size.</source>
        <translation>Ein Schnitt muss so weit um sein Motiv gehen oder dessen Größe ändern.</translation>
    </message>
    <message>
        <source>Weak Cut: Size</source>
        <translation>Schwacher Schnitt: Größe</translation>
    </message>
    <message>
        <source>The change of size that makes a cut.</source>
        <translation>Die Größenänderung, die einen Schnitt ausmacht.</translation>
    </message>
    <message>
        <source>Hand Back: Turn</source>
        <translation>Rückgabe: Drehung</translation>
    </message>
    <message>
        <source>How far the camera may turn by itself as control returns.</source>
        <translation>Wie weit die Kamera von selbst drehen darf, wenn die Steuerung zurückkehrt.</translation>
    </message>
    <message>
        <source>Hand Back: Within</source>
        <translation>Rückgabe: innerhalb</translation>
    </message>
    <message>
        <source>The time over which that turn is measured.</source>
        <translation>Die Zeit, über die diese Drehung gemessen wird.</translation>
    </message>
    <message>
        <source>A warning when the level hides half of a fighter, or one fighter half of the other, this long.</source>
        <translation>Eine Warnung, wenn das Level einen Kämpfer oder ein Kämpfer den anderen so lange zur Hälfte verdeckt.</translation>
    </message>
    <message>
        <source>Player Fills</source>
        <translation>Spieler füllt</translation>
    </message>
    <message>
        <source>A warning when the player, unfaded, covers this fraction of the picture.</source>
        <translation>Eine Warnung, wenn der nicht ausgeblendete Spieler diesen Anteil des Bildes bedeckt.</translation>
    </message>
    <message>
        <source>Map: Shows The Fight</source>
        <translation>Karte: zeigt den Kampf</translation>
    </message>
    <message>
        <source>The map of a level fails when less than this fraction of its frames shows the fight.</source>
        <translation>Die Karte eines Levels fällt durch, wenn weniger als dieser Anteil ihrer Frames den Kampf zeigt.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>f%1</source>
        <comment>frame</comment>
        <translation>F%1</translation>
    </message>
</context>
<context>
    <name>Timing</name>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Framing Blend Time</source>
        <translation>Einschwenkzeit</translation>
    </message>
    <message>
        <source>The shortest time that locking on takes, and the time that letting go takes.</source>
        <translation>Die kürzeste Zeit fürs Anvisieren und die Zeit fürs Lösen.</translation>
    </message>
    <message>
        <source>Time Follows The Turn</source>
        <translation>Zeit folgt der Drehung</translation>
    </message>
    <message>
        <source>Turning At</source>
        <translation>Dreht mit</translation>
    </message>
    <message>
        <source>The average rate of a long turn onto the target.</source>
        <translation>Die mittlere Rate einer langen Drehung zum Ziel.</translation>
    </message>
    <message>
        <source>No Longer Than</source>
        <translation>Nicht länger als</translation>
    </message>
    <message>
        <source>The most time that a long turn may take.</source>
        <translation>Wie lange eine lange Drehung höchstens dauert.</translation>
    </message>
    <message>
        <source>Camera Style</source>
        <translation>Kamerastil</translation>
    </message>
    <message>
        <source>The Lock</source>
        <translation>Der Lock</translation>
    </message>
    <message>
        <source>The Player</source>
        <translation>Der Spieler</translation>
    </message>
    <message>
        <source>Takes longer to lock on, or to glide to a new target, when the camera has further to turn.</source>
        <translation>Braucht länger zum Anvisieren oder zum Gleiten zu einem neuen Ziel, wenn die Kamera weiter drehen muss.</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>Übergangszeit</translation>
    </message>
    <message>
        <source>Who Turns The Camera</source>
        <translation>Wer die Kamera dreht</translation>
    </message>
    <message>
        <source>When the player turns it, the lock only moves the camera to keep both in frame.</source>
        <translation>Dreht der Spieler sie, verschiebt der Lock die Kamera nur, um beide im Bild zu halten.</translation>
    </message>
    <message>
        <source>Changing Camera Style Takes</source>
        <translation>Stilwechsel dauert</translation>
    </message>
    <message>
        <source>The time taken to crane between a camera that turns and one that holds an angle.</source>
        <translation>Die Zeit für die Fahrt zwischen einer drehenden Kamera und einer mit festem Winkel.</translation>
    </message>
    <message>
        <source>The time taken to blend to this preset from another during a lock. A blend that would pass the top turn rate takes longer.</source>
        <translation>Die Zeit für den Übergang von einem anderen Preset zu diesem während eines Locks. Würde er die höchste Drehrate überschreiten, dauert er länger.</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>this is missing or damaged; export the trace again</source>
        <translation>dies fehlt oder ist beschädigt; exportieren Sie den Trace erneut</translation>
    </message>
</context>
<context>
    <name>TrackPainter</name>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Locking on</source>
        <translation>Visiert an</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Im Lock</translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Shot</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>gibt nach</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Blickziel</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Wackeln</translation>
    </message>
    <message>
        <source>Time Scale</source>
        <translation>Zeitskala</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Another view</source>
        <translation>Andere Ansicht</translation>
    </message>
    <message>
        <source>Paired action</source>
        <translation>Paaraktion</translation>
    </message>
    <message>
        <source>auto view</source>
        <translation>Auto-Ansicht</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>Shot</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Lens Keys</source>
        <translation>Objektiv-Keys</translation>
    </message>
    <message>
        <source>Focus Keys</source>
        <translation>Fokus-Keys</translation>
    </message>
    <message>
        <source>Roll Keys</source>
        <translation>Roll-Keys</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>Letterbox</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Abblende</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
</context>
<context>
    <name>Transitions</name>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Sanft anfahren</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Sanft auslaufen</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Lock Curve</source>
        <translation>Lock-Kurve</translation>
    </message>
    <message>
        <source>How locking on spends its time. Smooth and Gentle start and end at rest; the others start or stop with a jolt.</source>
        <translation>Wie das Anvisieren seine Zeit verteilt. Weich und Sanft beginnen und enden in Ruhe; die anderen starten oder stoppen mit einem Ruck.</translation>
    </message>
    <message>
        <source>Release Curve</source>
        <translation>Löse-Kurve</translation>
    </message>
    <message>
        <source>How letting go spends its time.</source>
        <translation>Wie das Lösen seine Zeit verteilt.</translation>
    </message>
    <message>
        <source>Switch Curve</source>
        <translation>Wechsel-Kurve</translation>
    </message>
    <message>
        <source>How the glide to a new target spends its time.</source>
        <translation>Wie das Gleiten zu einem neuen Ziel seine Zeit verteilt.</translation>
    </message>
    <message>
        <source>Move On When One Falls</source>
        <translation>Weiter, wenn einer fällt</translation>
    </message>
    <message>
        <source>When the target can no longer be locked, the lock takes the best candidate that is left.</source>
        <translation>Lässt sich das Ziel nicht mehr anvisieren, nimmt der Lock den besten verbliebenen Kandidaten.</translation>
    </message>
</context>
<context>
    <name>TwoShot</name>
    <message>
        <source>Solve The Two-Shot</source>
        <translation>Two-Shot berechnen</translation>
    </message>
    <message>
        <source>Stands the camera where both fighters land on their spots. Off, the player&apos;s camera simply turns to look at the target.</source>
        <translation>Stellt die Kamera dorthin, wo beide Kämpfer auf ihren Plätzen landen. Aus: Die Spielerkamera dreht sich nur zum Ziel.</translation>
    </message>
    <message>
        <source>You Sit At</source>
        <translation>Spieler sitzt bei</translation>
    </message>
    <message>
        <source>Target Sits At</source>
        <translation>Ziel sitzt bei</translation>
    </message>
    <message>
        <source>Where the target is on screen, as far as the limits allow.</source>
        <translation>Wo das Ziel im Bild ist, soweit die Grenzen es zulassen.</translation>
    </message>
    <message>
        <source>Where the player is on screen: 0 is the centre, 0.5 the right or top edge.</source>
        <translation>Wo der Spieler im Bild ist: 0 ist die Mitte, 0,5 der rechte oder obere Rand.</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist gescheitert: %1</translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2.</source>
        <translation>%1 Frames nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>They are numbered PNGs, because ffmpeg was not found.</source>
        <translation>Es sind nummerierte PNGs, weil ffmpeg nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>%1°  %2 mm</source>
        <translation>%1°  %2 mm</translation>
    </message>
    <message>
        <source>frame %1 could not be drawn</source>
        <translation>Frame %1 ließ sich nicht zeichnen</translation>
    </message>
    <message>
        <source>cannot be drawn: OpenGL 3.3 is missing here, or cannot make a picture this large</source>
        <translation>kann nicht gezeichnet werden: OpenGL 3.3 fehlt hier oder schafft kein so großes Bild</translation>
    </message>
    <message>
        <source>%1 and the frames after it are from an earlier video.</source>
        <translation>%1 und die folgenden Bilder stammen aus einem früheren Video.</translation>
    </message>
    <message>
        <source>For an MP4, install FFmpeg (%1) and start Twoshot again.</source>
        <translation>Für ein MP4 installieren Sie FFmpeg (%1) und starten Twoshot neu.</translation>
    </message>
</context>
<context>
    <name>Walls</name>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Keep Clear By</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>The radius of the sphere that is swept. It grows by itself to take in the corners of the near plane.</source>
        <translation>Der Radius der geprüften Kugel. Er wächst von selbst, um die Ecken der Nahebene einzuschließen.</translation>
    </message>
    <message>
        <source>No Closer Than</source>
        <translation>Nicht näher als</translation>
    </message>
    <message>
        <source>Comes In At</source>
        <translation>Kommt heran mit</translation>
    </message>
    <message>
        <source>Goes Out At</source>
        <translation>Geht hinaus mit</translation>
    </message>
    <message>
        <source>How fast the arm grows back when there is room; 0 means at once.</source>
        <translation>Wie schnell der Arm nachwächst, wenn Platz ist; 0 heißt sofort.</translation>
    </message>
    <message>
        <source>Lets Things Pass For</source>
        <translation>Lässt vorbeiziehen für</translation>
    </message>
    <message>
        <source>Moving Props Count</source>
        <translation>Bewegliches zählt</translation>
    </message>
    <message>
        <source>Doors, crates and the like push the camera too.</source>
        <translation>Türen, Kisten und Ähnliches schieben die Kamera ebenfalls.</translation>
    </message>
    <message>
        <source>Keeps the camera out of the level and the fight in view, as near the authored shot as the level allows. Characters never count.</source>
        <translation>Hält die Kamera aus dem Level und den Kampf im Bild, so nah am entworfenen Shot, wie das Level erlaubt. Figuren zählen nie.</translation>
    </message>
    <message>
        <source>Swing Up To</source>
        <translation>Schwenkt bis zu</translation>
    </message>
    <message>
        <source>How far a lock may go round the player to find room, or to see the target; 0 means never.</source>
        <translation>Wie weit ein Lock um den Spieler gehen darf, um Platz zu finden oder das Ziel zu sehen; 0 heißt nie.</translation>
    </message>
    <message>
        <source>Rise Up To</source>
        <translation>Steigt bis zu</translation>
    </message>
    <message>
        <source>How far the camera may rise over something, or duck under it; 0 means never.</source>
        <translation>Wie weit die Kamera über etwas steigen oder sich darunter ducken darf; 0 heißt nie.</translation>
    </message>
    <message>
        <source>Widen Up To</source>
        <translation>Weitet bis zu</translation>
    </message>
    <message>
        <source>The widest lens that it may take to hold both fighters when it is squeezed; 0 means never.</source>
        <translation>Das weiteste Objektiv, das sie nehmen darf, um in der Enge beide Kämpfer zu halten; 0 heißt nie.</translation>
    </message>
    <message>
        <source>Looks Ahead</source>
        <translation>Schaut voraus</translation>
    </message>
    <message>
        <source>How early it makes way for where the fighters are going. At 0 it only answers what it has met.</source>
        <translation>Wie früh sie dem Weg der Kämpfer Platz macht. Bei 0 antwortet sie nur auf das, was sie getroffen hat.</translation>
    </message>
    <message>
        <source>Fade The Player</source>
        <translation>Spieler ausblenden</translation>
    </message>
    <message>
        <source>How far the player fades out while they fill the picture or hide the target; 0 means never, and 1 wholly.</source>
        <translation>Wie weit der Spieler ausgeblendet wird, solange er das Bild füllt oder das Ziel verdeckt; 0 heißt nie, 1 ganz.</translation>
    </message>
    <message>
        <source>It looks for a place at least this far from the player. With none to be had, it climbs the wall.</source>
        <translation>Sie sucht einen Platz, der mindestens so weit vom Spieler entfernt ist. Gibt es keinen, klettert sie die Wand hinauf.</translation>
    </message>
    <message>
        <source>How fast it comes in ahead of something; 0 means at once. It never waits to leave a wall.</source>
        <translation>Wie schnell sie vor einem Hindernis herankommt; 0 heißt sofort. Eine Wand verlässt sie immer ohne Verzug.</translation>
    </message>
    <message>
        <source>How long the player may stand still behind a pole or a trunk before the camera moves. On the move it waits four times as long.</source>
        <translation>Wie lange der Spieler hinter einem Pfahl oder Stamm stehen darf, bevor die Kamera sich bewegt. In Bewegung wartet sie viermal so lange.</translation>
    </message>
    <message>
        <source>Swings With No Lock</source>
        <translation>Schwenkt auch ohne Lock</translation>
    </message>
    <message>
        <source>It swings even while the player or a held angle owns the yaw. Their aim stays as it is.</source>
        <translation>Sie schwenkt auch, wenn der Spieler oder ein fester Winkel das Gieren bestimmt. Die Zielrichtung bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Moves This View Too</source>
        <translation>Bewegt auch diese Ansicht</translation>
    </message>
    <message>
        <source>A fixed or rail view leaves its place when the level hides the player from it. Off, only a lock over it avoids walls.</source>
        <translation>Eine feste oder Schienen-Ansicht verlässt ihren Platz, wenn das Level ihr den Spieler verdeckt. Ausgeschaltet meidet nur ein Lock darüber die Wände.</translation>
    </message>
</context>
<context>
    <name>twoshot::AssetActions</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Duplicate Asset</source>
        <translation>Asset duplizieren</translation>
    </message>
    <message>
        <source>Mirror Asset</source>
        <translation>Asset spiegeln</translation>
    </message>
    <message>
        <source>Rename Asset</source>
        <translation>Asset umbenennen</translation>
    </message>
    <message>
        <source>Delete Asset</source>
        <translation>Asset löschen</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back; a save moves its file to the trash.</source>
        <translation>%1 gelöscht. Rückgängig holt es zurück; Speichern legt die Datei in den Papierkorb.</translation>
    </message>
    <message>
        <source>New Child</source>
        <translation>Neue Ableitung</translation>
    </message>
    <message>
        <source>Compare Presets…</source>
        <translation>Presets vergleichen…</translation>
    </message>
    <message>
        <source>%1 Child</source>
        <translation>%1 Ableitung</translation>
    </message>
</context>
<context>
    <name>twoshot::AssetList</name>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>Ungespeichert</translation>
    </message>
    <message>
        <source>Cannot Be Read</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>twoshot::AssetPage</name>
    <message>
        <source>No setting matches.</source>
        <translation>Keine Einstellung passt.</translation>
    </message>
</context>
<context>
    <name>twoshot::AuditView</name>
    <message>
        <source>Run Again</source>
        <translation>Erneut starten</translation>
    </message>
    <message>
        <source>The last run was stopped.</source>
        <translation>Der letzte Lauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Hold Map</source>
        <translation>Haltekarte</translation>
    </message>
    <message>
        <source>Shows where the shot holds, by gap and height, in place of the plots.</source>
        <translation>Zeigt statt der Diagramme, wo das Bild hält, nach Abstand und Höhe.</translation>
    </message>
    <message>
        <source>Suggest A Fix…</source>
        <translation>Vorschlag…</translation>
    </message>
    <message>
        <source>Searches for a nearby preset with fewer findings.</source>
        <translation>Sucht ein ähnliches Preset mit weniger Befunden.</translation>
    </message>
    <message>
        <source>Try It Everywhere…</source>
        <translation>Überall testen…</translation>
    </message>
    <message>
        <source>Thresholds…</source>
        <translation>Schwellen…</translation>
    </message>
    <message>
        <source>Open A Variation As A Fight</source>
        <translation>Variante als Kampf öffnen</translation>
    </message>
    <message>
        <source>Save A Report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>More Of The Audit</source>
        <translation>Mehr zur Prüfung</translation>
    </message>
    <message>
        <source>A waived finding stays in the list, and fails nothing.</source>
        <translation>Ein ausgenommener Befund bleibt in der Liste und lässt nichts scheitern.</translation>
    </message>
    <message>
        <source>Open As A Fight</source>
        <translation>Als Kampf öffnen</translation>
    </message>
    <message>
        <source>Adds the fight that this was found in to the project.</source>
        <translation>Fügt dem Projekt den Kampf hinzu, in dem dies gefunden wurde.</translation>
    </message>
    <message>
        <source>Open an asset, and it is played through many fights here.</source>
        <translation>Öffnen Sie ein Asset, dann wird es hier in vielen Kämpfen gespielt.</translation>
    </message>
    <message>
        <source>Nothing found. This runs again after each edit, and Variations tries harder.</source>
        <translation>Nichts gefunden. Dies läuft nach jeder Änderung erneut, und „Varianten“ prüft gründlicher.</translation>
    </message>
    <message>
        <source>Playing the fights…</source>
        <translation>Die Kämpfe laufen…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 versuchen</translation>
    </message>
    <message>
        <source>Withdraw The Waiver</source>
        <translation>Ausnahme aufheben</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Ausnehmen…</translation>
    </message>
    <message>
        <source>Waive A Finding</source>
        <translation>Befund ausnehmen</translation>
    </message>
    <message>
        <source>Change The Thresholds</source>
        <translation>Schwellen ändern</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Which variation? 0 is the fight as it is.</source>
        <translation>Welche Variante? 0 ist der Kampf, wie er ist.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save A Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>How many more times each fight is played, at other speeds, sizes, headings and shapes of screen.</source>
        <translation>Wie oft jeder Kampf zusätzlich gespielt wird, mit anderen Tempi, Größen, Richtungen und Bildformaten.</translation>
    </message>
    <message>
        <source>Withdraw A Waiver</source>
        <translation>Eine Ausnahme aufheben</translation>
    </message>
    <message>
        <source>Seed Of The Variations…</source>
        <translation>Seed der Varianten…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>%1: %2, in %3</source>
        <translation>%1: %2, in %3</translation>
    </message>
    <message>
        <source>every asset</source>
        <translation>jedes Asset</translation>
    </message>
    <message>
        <source>every fight</source>
        <translation>jedem Kampf</translation>
    </message>
    <message>
        <source>Seed Of The Variations</source>
        <translation>Seed der Varianten</translation>
    </message>
    <message>
        <source>The command line plays the same ones with this --seed.</source>
        <translation>Die Kommandozeile spielt mit diesem --seed dieselben.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Plays it all over the level of the fight that it is shown in, and maps where it fails.</source>
        <translation>Spielt es im ganzen Level des gezeigten Kampfes und kartiert, wo es versagt.</translation>
    </message>
    <message>
        <source>Goes to the setting. The fight was played again with that value, and it helped.</source>
        <translation>Springt zur Einstellung. Der Kampf wurde mit diesem Wert erneut gespielt, und es half.</translation>
    </message>
    <message>
        <source>No one setting was found to help</source>
        <translation>Keine einzelne Einstellung hat geholfen</translation>
    </message>
</context>
<context>
    <name>twoshot::Auditor</name>
    <message>
        <source>This was played with a default, which has no file. Add a %1 to change it.</source>
        <translation>Dies wurde mit einem Standard gespielt, der keine Datei hat. Fügen Sie ein %1 hinzu, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Open As A Fight</source>
        <translation>Als Kampf öffnen</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
</context>
<context>
    <name>twoshot::Autosaver</name>
    <message>
        <source>autosave: %1</source>
        <translation>automatisches Speichern: %1</translation>
    </message>
</context>
<context>
    <name>twoshot::BoneMap</name>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>The Character&apos;s Own</source>
        <translation>Das des Charakters</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>There is no skeleton to map yet.</source>
        <translation>Es gibt noch kein Skelett zum Zuordnen.</translation>
    </message>
    <message>
        <source>It is the character&apos;s own rig, so its bones are paired by name.</source>
        <translation>Es ist das Rig des Charakters, daher werden die Knochen nach Namen zugeordnet.</translation>
    </message>
    <message>
        <source>Retargeting needs a bone for %1.</source>
        <translation>Zum Übertragen fehlt ein Knochen für: %1.</translation>
    </message>
    <message>
        <source>Guessed from the names. Correct any that is wrong.</source>
        <translation>Aus den Namen erraten. Falsches bitte korrigieren.</translation>
    </message>
    <message>
        <source>Change The Bone Map</source>
        <translation>Knochenzuordnung ändern</translation>
    </message>
</context>
<context>
    <name>twoshot::ChannelList</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Click a channel to see it alone, and Ctrl-click to add or drop one. With none selected, all are shown.</source>
        <translation>Ein Klick zeigt einen Kanal allein, Strg+Klick nimmt einen hinzu oder weg. Ohne Auswahl werden alle gezeigt.</translation>
    </message>
</context>
<context>
    <name>twoshot::ComparisonBox</name>
    <message>
        <source>A/B</source>
        <translation>A/B</translation>
    </message>
    <message>
        <source>A, This Preset</source>
        <translation>A, dieses Preset</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Both, Split</source>
        <translation>Beide, geteilt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Itself, As Saved</source>
        <translation>Sich selbst, wie gespeichert</translation>
    </message>
    <message>
        <source>%1. Differences: %2</source>
        <translation>%1. Unterschiede: %2</translation>
    </message>
    <message>
        <source>Compares two presets</source>
        <translation>Vergleicht zwei Presets</translation>
    </message>
    <message>
        <source>The Suggested Fix</source>
        <translation>Der Vorschlag</translation>
    </message>
</context>
<context>
    <name>twoshot::CurveEditor</name>
    <message>
        <source>Normalised: Every Curve Fills The Height</source>
        <translation>Normiert: Jede Kurve füllt die Höhe</translation>
    </message>
    <message>
        <source>The Camera&apos;s Speed</source>
        <translation>Das Tempo der Kamera</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Open a Camera Shot to shape its curves.</source>
        <translation>Öffnen Sie einen Kamera-Shot, um seine Kurven zu formen.</translation>
    </message>
    <message>
        <source>%1 %2, frame %3</source>
        <translation>%1 %2, Frame %3</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sekunde</translation>
    </message>
    <message>
        <source>Turn A Tangent</source>
        <translation>Tangente drehen</translation>
    </message>
</context>
<context>
    <name>twoshot::DifferenceList</name>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
</context>
<context>
    <name>twoshot::DiskWatcher</name>
    <message>
        <source>%1 is no longer there. Save Into A Folder keeps the project.</source>
        <translation>%1 ist nicht mehr da. „In Ordner speichern“ erhält das Projekt.</translation>
    </message>
    <message>
        <source>Changed outside Twoshot, and reloaded: %1</source>
        <translation>Außerhalb von Twoshot geändert und neu geladen: %1</translation>
    </message>
    <message>
        <source>These files have been changed outside Twoshot, and you have unsaved edits to them.</source>
        <translation>Diese Dateien wurden außerhalb von Twoshot geändert, und Sie haben ungespeicherte Änderungen daran.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremde übernehmen</translation>
    </message>
</context>
<context>
    <name>twoshot::Document</name>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Follow The Clips</source>
        <translation>Den Clips folgen</translation>
    </message>
    <message>
        <source>Markers have moved to keep to their clips.</source>
        <translation>Marker wurden verschoben, um bei ihren Clips zu bleiben.</translation>
    </message>
</context>
<context>
    <name>twoshot::EverywhereDialog</name>
    <message>
        <source>Target size</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Try It Everywhere</source>
        <translation>Überall testen</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Mended By</source>
        <translation>Behoben durch</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Playing the shot all over the level…</source>
        <translation>Der Shot läuft überall im Level…</translation>
    </message>
    <message>
        <source>Every size of target</source>
        <translation>Jede Zielgröße</translation>
    </message>
    <message>
        <source>A target of %1</source>
        <translation>Ein Ziel von %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>At %1, %2, heading %3</source>
        <translation>Bei %1, %2, Richtung %3</translation>
    </message>
    <message>
        <source>All %1 trials pass. To try another level, choose its fight beside the transport.</source>
        <translation>Alle %1 Versuche bestehen. Für ein anderes Level wählen Sie dessen Kampf neben den Wiedergabetasten.</translation>
    </message>
    <message>
        <source>%1 of %2 trials fail. Mirroring would mend %3, Avoid Walls %4, and the two together %5 more. Click a wedge to see its trial.</source>
        <translation>%1 von %2 Versuchen scheitern. Spiegeln würde %3 beheben, „Wände meiden“ %4 und beides zusammen %5 weitere. Ein Klick auf einen Keil zeigt den Versuch.</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Eines von beiden</translation>
    </message>
    <message>
        <source>Mirroring</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation>Wände meiden</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Beides zusammen</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Erneut starten</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The two have no room to stand anywhere in this level. Choose another fight beside the transport.</source>
        <translation>Die beiden haben nirgends in diesem Level Platz. Wählen Sie neben der Wiedergabesteuerung einen anderen Kampf.</translation>
    </message>
</context>
<context>
    <name>twoshot::ExportDialog</name>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Bake Shots Against</source>
        <translation>Shots backen gegen</translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>As Text, For Unreal Or Unity</source>
        <translation>Als Text, für Unreal oder Unity</translation>
    </message>
    <message>
        <source>With Reference Traces</source>
        <translation>Mit Referenz-Traces</translation>
    </message>
    <message>
        <source>The Default Stage</source>
        <translation>Die Standardbühne</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Each fight&apos;s inputs and the poses to expect, for the plug-in to replay in your engine.</source>
        <translation>Die Eingaben jedes Kampfs und die erwarteten Posen, die das Plug-in in Ihrer Engine nachspielt.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The Whole Project</source>
        <translation>Das ganze Projekt</translation>
    </message>
    <message>
        <source>%1, And What It Uses</source>
        <translation>%1 und was es verwendet</translation>
    </message>
    <message>
        <source>Shot: %1</source>
        <translation>Shot: %1</translation>
    </message>
    <message>
        <source>Fight: %1</source>
        <translation>Kampf: %1</translation>
    </message>
    <message>
        <source>A folder with the assets, the plug-in that runs them, and each shot baked.</source>
        <translation>Ein Ordner mit den Assets, dem Plug-in dafür und jedem Shot gebacken.</translation>
    </message>
    <message>
        <source>One file with a key on every frame. It no longer follows the fighters.</source>
        <translation>Eine Datei mit einem Key auf jedem Frame. Sie folgt den Kämpfern nicht mehr.</translation>
    </message>
    <message>
        <source>Where The Plug-In&apos;s Folder Goes</source>
        <translation>Wohin der Ordner des Plug-ins kommt</translation>
    </message>
    <message>
        <source>The Fight That Plays Each</source>
        <translation>Den Kampf, der ihn jeweils abspielt</translation>
    </message>
    <message>
        <source>The Shot&apos;s Own, Or 30</source>
        <translation>Die des Shots, sonst 30</translation>
    </message>
    <message>
        <source>Again On Every Save</source>
        <translation>Bei jedem Speichern erneut</translation>
    </message>
    <message>
        <source>Godot Demo Game</source>
        <translation>Godot-Demospiel</translation>
    </message>
    <message>
        <source>A game that is running from Godot&apos;s editor then takes up each save at once.</source>
        <translation>Ein Spiel, das aus Godots Editor läuft, übernimmt dann jedes Speichern sofort.</translation>
    </message>
    <message>
        <source>A Godot 4 project in which you play that fight, in its level and with its cameras.</source>
        <translation>Ein Godot-4-Projekt, in dem Sie diesen Kampf spielen, in seinem Level und mit seinen Kameras.</translation>
    </message>
</context>
<context>
    <name>twoshot::ExportMenu</name>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>This cannot be exported until its problems are mended.</source>
        <translation>Dies lässt sich erst exportieren, wenn seine Probleme behoben sind.</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Der Export ist gescheitert.</translation>
    </message>
    <message>
        <source>Export Video…</source>
        <translation>Video exportieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Erneut exportieren</translation>
    </message>
    <message>
        <source>Replace the file that is there?</source>
        <translation>Die vorhandene Datei ersetzen?</translation>
    </message>
    <message>
        <source>Export Again For %1, To %2</source>
        <translation>Erneut für %1 exportieren, nach %2</translation>
    </message>
    <message>
        <source>The game may know other assets by these names. Give the names to yours?</source>
        <translation>Das Spiel kennt unter diesen Namen womöglich andere Assets. Die Namen Ihren geben?</translation>
    </message>
    <message>
        <source>Export A Godot Demo Game…</source>
        <translation>Godot-Demospiel exportieren…</translation>
    </message>
    <message>
        <source>Saved, but not exported: %1</source>
        <translation>Gespeichert, aber nicht exportiert: %1</translation>
    </message>
    <message>
        <source>Saved, and exported to %1</source>
        <translation>Gespeichert und nach %1 exportiert</translation>
    </message>
    <message>
        <source>Saved, and exported all but these, which have been changed in the game: %1. Export Again replaces them.</source>
        <translation>Gespeichert und exportiert, bis auf diese, die im Spiel geändert wurden: %1. „Erneut exportieren“ ersetzt sie.</translation>
    </message>
</context>
<context>
    <name>twoshot::FeatureBox</name>
    <message>
        <source>More of %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Add A Change</source>
        <translation>Änderung hinzufügen</translation>
    </message>
    <message>
        <source>Revert %1 To The Parent&apos;s Values</source>
        <translation>%1 auf die Werte der Vorlage zurücksetzen</translation>
    </message>
</context>
<context>
    <name>twoshot::FeatureMenu</name>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
</context>
<context>
    <name>twoshot::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation>Ausgenommen: %1</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>More variations with it: %1</source>
        <translation>Weitere Varianten damit: %1</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>These have one cause.</source>
        <translation>Diese haben dieselbe Ursache.</translation>
    </message>
</context>
<context>
    <name>twoshot::GameConnection</name>
    <message>
        <source>Live Tune dropped a connection that was not from a game with this version&apos;s library.</source>
        <translation>Live Tune hat eine Verbindung getrennt, die nicht von einem Spiel mit der Bibliothek dieser Version kam.</translation>
    </message>
    <message>
        <source>The game kept its last good asset: %1</source>
        <translation>Das Spiel hat sein letztes gültiges Asset behalten: %1</translation>
    </message>
    <message>
        <source>%1 is over Live Tune&apos;s 4 MB, so the game keeps its own.</source>
        <translation>%1 übersteigt die 4 MB von Live Tune, daher behält das Spiel sein eigenes.</translation>
    </message>
    <message>
        <source>The game&apos;s %1 could be any of %2, so it is not tuned. Export to the game from here.</source>
        <translation>%1 im Spiel könnte jedes von %2 sein und wird daher nicht abgestimmt. Exportieren Sie von hier ins Spiel.</translation>
    </message>
</context>
<context>
    <name>twoshot::GapStrip</name>
    <message>
        <source>Gap strip</source>
        <translation>Abstandsleiste</translation>
    </message>
    <message>
        <source>The shot at every gap: green where it is exact, striped amber where something gives, crossed red where the target leaves the frame. Drag to try a gap.</source>
        <translation>Das Bild bei jedem Abstand: grün, wo es exakt ist, gelb gestreift, wo etwas nachgibt, rot gekreuzt, wo das Ziel das Bild verlässt. Ziehen Sie, um einen Abstand zu testen.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Exact: both are on their spots</source>
        <translation>Exakt: Beide sind auf ihren Plätzen</translation>
    </message>
    <message>
        <source>Exact: the pair is centred on its spots</source>
        <translation>Exakt: Das Paar ist auf seine Plätze zentriert</translation>
    </message>
    <message>
        <source>Steered away from rest</source>
        <translation>Aus der Ruhelage gelenkt</translation>
    </message>
    <message>
        <source>The level moves the camera</source>
        <translation>Das Level bewegt die Kamera</translation>
    </message>
</context>
<context>
    <name>twoshot::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Mouse And Keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>About Twoshot</source>
        <translation>Über Twoshot</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Right button with W, A, S, D, Q, E; Shift is faster</source>
        <translation>Rechte Taste mit W, A, S, D, Q, E; Umschalt ist schneller</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Alt and the left button</source>
        <translation>Alt und linke Taste</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Mittlere Taste</translation>
    </message>
    <message>
        <source>Dolly, zoom</source>
        <translation>Fahren, zoomen</translation>
    </message>
    <message>
        <source>Wheel, Ctrl and the wheel</source>
        <translation>Rad, Strg und Rad</translation>
    </message>
    <message>
        <source>Snap a ring to the thirds</source>
        <translation>Ring an den Dritteln einrasten</translation>
    </message>
    <message>
        <source>Ctrl while dragging</source>
        <translation>Strg beim Ziehen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Zoom, pan, fit</source>
        <translation>Zoomen, verschieben, einpassen</translation>
    </message>
    <message>
        <source>Wheel, middle button, F</source>
        <translation>Rad, mittlere Taste, F</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Sideways; Shift is finer</source>
        <translation>Seitwärts; Umschalt ist feiner</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Click; sums and units work, as in 3.5 m + 20</source>
        <translation>Klicken; Rechnungen und Einheiten gehen, etwa 3,5 m + 20</translation>
    </message>
    <message>
        <source>Cancel any drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Twoshot %1

Lock-on cameras and camera shots for games.
Free to use under the MIT licence.</source>
        <translation>Twoshot %1

Lock-on-Kameras und Kamera-Shots für Spiele.
Frei nutzbar unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Set a composed key&apos;s distance</source>
        <translation>Abstand eines komponierten Keys setzen</translation>
    </message>
    <message>
        <source>Wheel on the picture</source>
        <translation>Rad über dem Bild</translation>
    </message>
    <message>
        <source>Add a key, marker or effect</source>
        <translation>Key, Marker oder Effekt hinzufügen</translation>
    </message>
    <message>
        <source>Double-click its lane</source>
        <translation>Doppelklick auf seine Spur</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>Mehrere auswählen</translation>
    </message>
    <message>
        <source>Drag a box, or Ctrl-click</source>
        <translation>Rahmen ziehen oder Strg+Klick</translation>
    </message>
    <message>
        <source>Scale a selection</source>
        <translation>Auswahl skalieren</translation>
    </message>
    <message>
        <source>Drag the bar at either end of it</source>
        <translation>Den Balken an einem ihrer Enden ziehen</translation>
    </message>
    <message>
        <source>Drag between frames</source>
        <translation>Zwischen Frames ziehen</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Set the loop range</source>
        <translation>Schleifenbereich setzen</translation>
    </message>
    <message>
        <source>Shift and drag on the ruler</source>
        <translation>Mit Umschalt auf dem Lineal ziehen</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Move only in time or in value</source>
        <translation>Nur in Zeit oder Wert verschieben</translation>
    </message>
    <message>
        <source>Shift while dragging a key</source>
        <translation>Umschalt beim Ziehen eines Keys</translation>
    </message>
    <message>
        <source>Flatten a tangent, break it</source>
        <translation>Tangente abflachen, brechen</translation>
    </message>
    <message>
        <source>Shift, Alt while dragging its handle</source>
        <translation>Umschalt, Alt beim Ziehen ihres Griffs</translation>
    </message>
    <message>
        <source>Zoom the values</source>
        <translation>Werte zoomen</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Strg und Rad</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch (englisch)</translation>
    </message>
</context>
<context>
    <name>twoshot::HoldMapView</name>
    <message>
        <source>Hold map</source>
        <translation>Haltekarte</translation>
    </message>
    <message>
        <source>The shot at rest, by gap across and by the target&apos;s height above you. Click to try a place.</source>
        <translation>Das Bild in Ruhe, quer nach Abstand und hoch nach Höhe des Ziels über dem Spieler. Klicken Sie, um eine Stelle zu testen.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Gibt nach</translation>
    </message>
    <message>
        <source>Out of frame</source>
        <translation>Nicht im Bild</translation>
    </message>
</context>
<context>
    <name>twoshot::ImportCommand</name>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>This file cannot be imported.</source>
        <translation>Diese Datei lässt sich nicht importieren.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Levels, characters, clips, cameras and sounds (*.gltf *.glb *.fbx *.obj *.dae *.bvh *.chan *.wav *.ogg *.mp3);;Any file (*)</source>
        <translation>Level, Charaktere, Clips, Kameras und Töne (*.gltf *.glb *.fbx *.obj *.dae *.bvh *.chan *.wav *.ogg *.mp3);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>twoshot::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Use It As</source>
        <translation>Verwenden als</translation>
    </message>
    <message>
        <source>The Fight&apos;s Level</source>
        <translation>Level des Kampfs</translation>
    </message>
    <message>
        <source>A Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>A Camera Shot</source>
        <translation>Kamera-Shot</translation>
    </message>
    <message>
        <source>A New Actor</source>
        <translation>Eine neue Figur</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>As In The File</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation>Gedreht um</translation>
    </message>
    <message>
        <source>Trim The Clip By</source>
        <translation>Clip kürzen um</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>For The Actor</source>
        <translation>Für die Figur</translation>
    </message>
    <message>
        <source>Clips For A Character</source>
        <translation>Clips für einen Charakter</translation>
    </message>
    <message>
        <source>The actor takes this height. Scale changes it.</source>
        <translation>Die Figur übernimmt diese Größe. Die Skalierung ändert sie.</translation>
    </message>
    <message>
        <source>The Fight&apos;s Own Walls</source>
        <translation>Eigene Wände des Kampfs</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>twoshot::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>twoshot::KeyActions</name>
    <message>
        <source>Add A Key On The Path</source>
        <translation>Key auf dem Pfad hinzufügen</translation>
    </message>
    <message>
        <source>Select All Keys</source>
        <translation>Alle Keys auswählen</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Nudge Keys Earlier</source>
        <translation>Keys etwas früher</translation>
    </message>
    <message>
        <source>Nudge Keys Later</source>
        <translation>Keys etwas später</translation>
    </message>
    <message>
        <source>Add A Key</source>
        <translation>Key hinzufügen</translation>
    </message>
    <message>
        <source>Add A Marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Add A Shake</source>
        <translation>Wackeln hinzufügen</translation>
    </message>
    <message>
        <source>Add A Hit-Stop</source>
        <translation>Hit-Stop hinzufügen</translation>
    </message>
    <message>
        <source>Add At The Playhead</source>
        <translation>Am Abspielkopf hinzufügen</translation>
    </message>
    <message>
        <source>Add A Hit-Stop Or Slow Motion</source>
        <translation>Hit-Stop oder Zeitlupe hinzufügen</translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation>Keys ausschneiden</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>Keys kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste puts it at the playhead, in this shot or another.</source>
        <translation>Kopiert. Einfügen setzt es am Abspielkopf ein, in diesem oder einem anderen Shot.</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <source>To The Next Key</source>
        <translation>Zum nächsten Key</translation>
    </message>
    <message>
        <source>Composed</source>
        <translation>Komponiert</translation>
    </message>
    <message>
        <source>Pin To A Marker</source>
        <translation>An Marker heften</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangenten</translation>
    </message>
    <message>
        <source>Automatic Tangents</source>
        <translation>Automatische Tangenten</translation>
    </message>
    <message>
        <source>Joined Tangents</source>
        <translation>Verbundene Tangenten</translation>
    </message>
    <message>
        <source>Broken Tangents</source>
        <translation>Gebrochene Tangenten</translation>
    </message>
    <message>
        <source>Take The Short Way</source>
        <translation>Kurzen Weg nehmen</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Scale The Selection…</source>
        <translation>Auswahl skalieren…</translation>
    </message>
    <message>
        <source>Insert Or Remove Time…</source>
        <translation>Zeit einfügen oder entfernen…</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Ripple</translation>
    </message>
    <message>
        <source>Ripple: a move takes everything after it along  (%1)</source>
        <translation>Ripple: Ein Verschieben nimmt alles Folgende mit  (%1)</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Snap to frames, keys, markers and events; Alt does the opposite  (%1)</source>
        <translation>An Frames, Keys, Markern und Ereignissen einrasten; Alt kehrt das um  (%1)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Insert Or Remove Time</source>
        <translation>Zeit einfügen oder entfernen</translation>
    </message>
    <message>
        <source>Every key, marker and effect after frame %1 moves by this much. Removing time deletes what starts within it.</source>
        <translation>Alle Keys, Marker und Effekte nach Frame %1 rücken um so viel. Das Entfernen von Zeit löscht, was darin beginnt.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Zeit einfügen</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Zeit entfernen</translation>
    </message>
    <message>
        <source>Scale The Selection</source>
        <translation>Auswahl skalieren</translation>
    </message>
    <message>
        <source>The selection takes this many times as long, from its start.</source>
        <translation>Die Auswahl dauert von ihrem Anfang an so viele Male so lang.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Add A Lens Key</source>
        <translation>Objektiv-Key hinzufügen</translation>
    </message>
    <message>
        <source>Add A Focus Key</source>
        <translation>Fokus-Key hinzufügen</translation>
    </message>
    <message>
        <source>Add A Roll Key</source>
        <translation>Roll-Key hinzufügen</translation>
    </message>
    <message>
        <source>Add A Letterbox Key</source>
        <translation>Letterbox-Key hinzufügen</translation>
    </message>
    <message>
        <source>Add A Fade Key</source>
        <translation>Abblende-Key hinzufügen</translation>
    </message>
    <message>
        <source>Add A Sound</source>
        <translation>Ton hinzufügen</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.mp3);;Any file (*)</source>
        <translation>Töne (*.wav *.ogg *.mp3);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Cut At The Playhead</source>
        <translation>An der Abspielposition schneiden</translation>
    </message>
    <message>
        <source>Add A Sound…</source>
        <translation>Ton hinzufügen…</translation>
    </message>
    <message>
        <source>Add Another Shot As A Block</source>
        <translation>Anderen Shot als Block hinzufügen</translation>
    </message>
    <message>
        <source>Add A Lens, Focus, Roll, Letterbox Or Fade Key, Or Another Shot</source>
        <translation>Objektiv-, Fokus-, Roll-, Letterbox- oder Abblende-Key oder anderen Shot hinzufügen</translation>
    </message>
    <message>
        <source>Even Speed</source>
        <translation>Gleichmäßiges Tempo</translation>
    </message>
    <message>
        <source>Eased Speed</source>
        <translation>Weiches Tempo</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>twoshot::LabelledRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>twoshot::LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As The System</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>twoshot::LayerTable</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>Basis: %1</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>Pushed layer</source>
        <translation>Aufgelegte Ebene</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1 %  %2</translation>
    </message>
    <message>
        <source>Result, shoulder swapped</source>
        <translation>Ergebnis, Schulter gewechselt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tries the rig as if the player had %1. Nothing is saved.</source>
        <translation>Testet das Rig, als hätte der Spieler %1. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>The fight gives no tags at the playhead</source>
        <translation>Der Kampf gibt am Abspielkopf keine Tags</translation>
    </message>
    <message>
        <source>The fight gives %1</source>
        <translation>Der Kampf gibt %1</translation>
    </message>
</context>
<context>
    <name>twoshot::LevelMapView</name>
    <message>
        <source>Map of the level</source>
        <translation>Karte des Levels</translation>
    </message>
    <message>
        <source>%1 of %2 frames here show the fight</source>
        <translation>%1 von %2 Frames zeigen hier den Kampf</translation>
    </message>
    <message>
        <source>%1% or more</source>
        <translation>%1 % oder mehr</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
</context>
<context>
    <name>twoshot::LevelPlanView</name>
    <message>
        <source>Plan of the level</source>
        <translation>Grundriss des Levels</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Besteht</translation>
    </message>
    <message>
        <source>Fails, but can be mended</source>
        <translation>Scheitert, aber behebbar</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Scheitert</translation>
    </message>
</context>
<context>
    <name>twoshot::LiveBar</name>
    <message>
        <source>Live Tune</source>
        <translation>Live Tune</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Turn Live Tune Off</source>
        <translation>Live Tune ausschalten</translation>
    </message>
    <message>
        <source>Live Tune cannot use port %1: %2. Another Twoshot may have it.</source>
        <translation>Live Tune kann Port %1 nicht nutzen: %2. Vielleicht belegt ihn ein anderes Twoshot.</translation>
    </message>
    <message>
        <source>Live Tune: waiting for a game</source>
        <translation>Live Tune: wartet auf ein Spiel</translation>
    </message>
    <message>
        <source>Start a game on this computer with Live Tune turned on in its plug-in. It connects to port %1.</source>
        <translation>Starten Sie auf diesem Rechner ein Spiel, in dessen Plug-in Live Tune eingeschaltet ist. Es verbindet sich mit Port %1.</translation>
    </message>
    <message>
        <source>Live Tune: recording, %1 s</source>
        <translation>Live Tune: Aufnahme, %1 s</translation>
    </message>
    <message>
        <source>Live Tune: in the game</source>
        <translation>Live Tune: im Spiel</translation>
    </message>
    <message>
        <source>The game has none of this project&apos;s assets. Export the project to it, and start it again.</source>
        <translation>Das Spiel hat keines der Assets dieses Projekts. Exportieren Sie das Projekt dorthin und starten Sie es neu.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Game Take %1</source>
        <translation>Spielaufnahme %1</translation>
    </message>
    <message>
        <source>The recording cannot be kept: %1</source>
        <translation>Die Aufnahme lässt sich nicht behalten: %1</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>%1 aufnehmen</translation>
    </message>
    <message>
        <source>Records the game as a new fight: the walls, how everyone moves, and what the camera is asked.</source>
        <translation>Zeichnet das Spiel als neuen Kampf auf: die Wände, alle Bewegungen und was von der Kamera verlangt wird.</translation>
    </message>
    <message>
        <source>%1 is now one of the project&apos;s fights.</source>
        <translation>%1 ist jetzt einer der Kämpfe des Projekts.</translation>
    </message>
</context>
<context>
    <name>twoshot::MainWindow</name>
    <message>
        <source>New Asset</source>
        <translation>Neues Asset</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Timeline And Problems</source>
        <translation>Zeitleiste und Probleme</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Reset The Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Rückgängig %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Wiederholen %1</translation>
    </message>
    <message>
        <source>Starter Project</source>
        <translation>Startprojekt</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Audit (%1)</source>
        <translation>Prüfung (%1)</translation>
    </message>
    <message>
        <source>The language will change when Twoshot next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Twoshot.</translation>
    </message>
    <message>
        <source>Add To The Fight</source>
        <translation>Zum Kampf hinzufügen</translation>
    </message>
</context>
<context>
    <name>twoshot::Manual</name>
    <message>
        <source>Twoshot Manual</source>
        <translation>Twoshot-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>twoshot::ManualPage</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>twoshot::MapDialog</name>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The volume&apos;s preset</source>
        <translation>Das Preset des Bereichs</translation>
    </message>
    <message>
        <source>Drop A Volume Here</source>
        <translation>Hier einen Bereich anlegen</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Try It Everywhere</source>
        <translation>Überall testen</translation>
    </message>
    <message>
        <source>The worst places</source>
        <translation>Die schlechtesten Stellen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Gezeigt</translation>
    </message>
    <message>
        <source>Mostly Because</source>
        <translation>Hauptgrund</translation>
    </message>
    <message>
        <source>Adds a volume to the fight, which asks for that preset round the chosen place.</source>
        <translation>Fügt dem Kampf einen Bereich hinzu, der um die gewählte Stelle dieses Preset anfordert.</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Reading the level…</source>
        <translation>Level wird gelesen…</translation>
    </message>
    <message>
        <source>Choose a fight with an enemy in it, beside the transport.</source>
        <translation>Wählen Sie neben der Wiedergabesteuerung einen Kampf mit einem Gegner.</translation>
    </message>
    <message>
        <source>Playing duels all over the level…</source>
        <translation>Duelle laufen im ganzen Level…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>The two have no room to fight. Put the player on a floor of the level.</source>
        <translation>Die beiden haben keinen Platz zum Kämpfen. Stellen Sie den Spieler auf einen Boden des Levels.</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>Vorher: %1.</translation>
    </message>
    <message>
        <source>Duels: %1. Click a place to play its worst moment.</source>
        <translation>Duelle: %1. Ein Klick auf eine Stelle spielt ihren schlechtesten Moment.</translation>
    </message>
    <message>
        <source>At %1, %2</source>
        <translation>Bei %1, %2</translation>
    </message>
    <message>
        <source>Tight Spot %1</source>
        <translation>Engstelle %1</translation>
    </message>
    <message>
        <source>Drop A Volume</source>
        <translation>Bereich anlegen</translation>
    </message>
    <message>
        <source>With a new child of %1</source>
        <translation>Mit einer neuen Ableitung von %1</translation>
    </message>
</context>
<context>
    <name>twoshot::ModelFacts</name>
    <message>
        <source>File &gt; Import brings one in, at the right size.</source>
        <translation>Datei &gt; Importieren holt eines in der richtigen Größe herein.</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>Nicht gezeigt: %1.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Open the character to change its model, parts and clips.</source>
        <translation>Modell, Teile und Clips lassen sich im Charakter selbst ändern.</translation>
    </message>
</context>
<context>
    <name>twoshot::NumberField</name>
    <message>
        <source>“%1” is not a number. Type one like 2.5, 2,5 or 10/4, with no thousands separator</source>
        <translation>„%1“ ist keine Zahl. Geben Sie etwa 2.5, 2,5 oder 10/4 ein, ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
</context>
<context>
    <name>twoshot::Panel</name>
    <message>
        <source>Find A Setting</source>
        <translation>Einstellung suchen</translation>
    </message>
    <message>
        <source>Nothing is open. Make an asset with + in the Assets list.</source>
        <translation>Nichts ist geöffnet. Legen Sie mit + in der Asset-Liste ein Asset an.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clear The Search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Edits also go to %1 more</source>
        <translation>Änderungen gelten auch für %1 weitere</translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation>Basiert auf %1</translation>
    </message>
</context>
<context>
    <name>twoshot::PartList</name>
    <message>
        <source>Find a part</source>
        <translation>Teil suchen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Show Or Hide Parts</source>
        <translation>Teile zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Change What Is An Obstacle</source>
        <translation>Hindernisse ändern</translation>
    </message>
</context>
<context>
    <name>twoshot::Plan</name>
    <message>
        <source>Plan view</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>From above: the line from you to the target, the camera with its lens, and the arc that Come Round allows it.</source>
        <translation>Von oben: die Achse vom Spieler zum Ziel, die Kamera mit ihrem Sichtfeld und der Bogen, den „Herumkommen“ erlaubt.</translation>
    </message>
    <message>
        <source>Held at %1°</source>
        <translation>Fest bei %1°</translation>
    </message>
    <message>
        <source>%1° round</source>
        <translation>%1° herum</translation>
    </message>
</context>
<context>
    <name>twoshot::PlaySession</name>
    <message>
        <source>Take %1</source>
        <translation>Aufnahme %1</translation>
    </message>
    <message>
        <source>The gamepad was unplugged.</source>
        <translation>Das Gamepad wurde getrennt.</translation>
    </message>
    <message>
        <source>%1: A sprints, B dodges, X strikes, Y fires the shot, the right stick&apos;s click locks, the bumpers switch, and Start keeps the take.</source>
        <translation>%1: A sprintet, B weicht aus, X schlägt, Y startet den Shot, Druck auf den rechten Stick visiert an, die Schultertasten wechseln, Start behält die Aufnahme.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>%1 aufnehmen</translation>
    </message>
    <message>
        <source>%1 is looping. Tune as it plays; Undo takes it away.</source>
        <translation>%1 läuft in Schleife. Stimmen Sie dabei ab; Rückgängig entfernt sie.</translation>
    </message>
</context>
<context>
    <name>twoshot::PlotView</name>
    <message>
        <source>Plots of turn rate, arm and spot error</source>
        <translation>Diagramme von Drehrate, Arm und Platzfehler</translation>
    </message>
</context>
<context>
    <name>twoshot::PresetTable</name>
    <message>
        <source>Compare Presets</source>
        <translation>Presets vergleichen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Settings to compare</source>
        <translation>Zu vergleichende Einstellungen</translation>
    </message>
    <message>
        <source>Grey values are inherited. Click a value to go to it.</source>
        <translation>Graue Werte sind geerbt. Ein Klick auf einen Wert springt dorthin.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
</context>
<context>
    <name>twoshot::Preview</name>
    <message>
        <source>The playhead is before the start of the shot</source>
        <translation>Der Abspielkopf steht vor dem Anfang des Shots</translation>
    </message>
</context>
<context>
    <name>twoshot::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>No problems. A fault in a file would be listed here, and a click would go to its setting.</source>
        <translation>Keine Probleme. Ein Fehler in einer Datei stünde hier, und ein Klick führte zu seiner Einstellung.</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…und %1 weitere</translation>
    </message>
</context>
<context>
    <name>twoshot::ProjectCommands</name>
    <message>
        <source>Open Project Folder…</source>
        <translation>Projektordner öffnen…</translation>
    </message>
    <message>
        <source>Open Project Folder</source>
        <translation>Projektordner öffnen</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Twoshot assets (*.json)</source>
        <translation>Twoshot-Assets (*.json)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save Into A Folder…</source>
        <translation>In Ordner speichern…</translation>
    </message>
    <message>
        <source>Reload From Disk</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 (to be deleted)</source>
        <translation>%1 (wird gelöscht)</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>Änderungen vorher speichern?</translation>
    </message>
    <message>
        <source>Choose A Folder For This Project</source>
        <translation>Ordner für dieses Projekt wählen</translation>
    </message>
    <message>
        <source>%1 (to be replaced)</source>
        <translation>%1 (wird ersetzt)</translation>
    </message>
    <message>
        <source>Write these files among what is already there?</source>
        <translation>Diese Dateien zu den vorhandenen schreiben?</translation>
    </message>
    <message>
        <source>These files have been changed outside Twoshot. Replace them with yours?</source>
        <translation>Diese Dateien wurden außerhalb von Twoshot geändert. Durch Ihre ersetzen?</translation>
    </message>
    <message>
        <source>Saving drops the comments in these files. Save all the same?</source>
        <translation>Das Speichern entfernt die Kommentare in diesen Dateien. Trotzdem speichern?</translation>
    </message>
    <message>
        <source>Not everything could be saved. Your changes are still here, and Save Into A Folder can put them elsewhere.</source>
        <translation>Nicht alles ließ sich speichern. Ihre Änderungen sind noch da, und „In Ordner speichern“ kann sie woanders ablegen.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Starter Project</source>
        <translation>Startprojekt</translation>
    </message>
    <message>
        <source>These files have been deleted or renamed outside Twoshot. Save them again under these names?</source>
        <translation>Diese Dateien wurden außerhalb von Twoshot gelöscht oder umbenannt. Erneut unter diesen Namen speichern?</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Empty…</source>
        <translation>Leer…</translation>
    </message>
    <message>
        <source>From The Starter…</source>
        <translation>Aus dem Starterprojekt…</translation>
    </message>
    <message>
        <source>Choose A Folder For The New Project</source>
        <translation>Ordner für das neue Projekt wählen</translation>
    </message>
    <message>
        <source>That folder holds a project already. Open it, or choose another folder.</source>
        <translation>Dieser Ordner enthält schon ein Projekt. Öffnen Sie es oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The project could not be made.</source>
        <translation>Das Projekt konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The starter project is built in. Make a project of your work and what it uses, or of the whole starter?</source>
        <translation>Das Starterprojekt ist eingebaut. Ein Projekt aus Ihrer Arbeit und dem, was sie nutzt, anlegen oder aus dem ganzen Starterprojekt?</translation>
    </message>
    <message>
        <source>Only These (%1)</source>
        <translation>Nur diese (%1)</translation>
    </message>
    <message>
        <source>The Whole Starter (%1)</source>
        <translation>Das ganze Starterprojekt (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>twoshot::RingPicture</name>
    <message>
        <source>Two-shot diagram</source>
        <translation>Two-Shot-Diagramm</translation>
    </message>
    <message>
        <source>Drag a ring to say where that fighter sits on screen; hold Ctrl to snap to the thirds. The arrow keys nudge a ring, and Enter picks the next.</source>
        <translation>Ziehen Sie einen Ring dorthin, wo der Kämpfer im Bild sitzen soll; mit Strg rastet er an den Dritteln ein. Die Pfeiltasten verschieben einen Ring, Enter wählt den nächsten.</translation>
    </message>
    <message>
        <source>Two-shot off: there are no spots</source>
        <translation>Two-Shot aus: Es gibt keine Plätze</translation>
    </message>
</context>
<context>
    <name>twoshot::SettingRow</name>
    <message>
        <source>It is different in %1.</source>
        <translation>In %1 ist es anders.</translation>
    </message>
    <message>
        <source>Set here. The arrow goes back to the value of %1.</source>
        <translation>Hier gesetzt. Der Pfeil stellt den Wert von %1 wieder her.</translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation>Von %1 geerbt.</translation>
    </message>
</context>
<context>
    <name>twoshot::ShotImportRows</name>
    <message>
        <source>The first, middle and last frames</source>
        <translation>Der erste, mittlere und letzte Frame</translation>
    </message>
    <message>
        <source>The First That Moves</source>
        <translation>Die erste bewegte</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Take</translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Rotation Order</source>
        <translation>Drehreihenfolge</translation>
    </message>
    <message>
        <source>Sensor Width In mm</source>
        <translation>Sensorbreite in mm</translation>
    </message>
    <message>
        <source>Sensor Height In mm</source>
        <translation>Sensorhöhe in mm</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Stays Within</source>
        <translation>Bleibt innerhalb von</translation>
    </message>
    <message>
        <source>And Within</source>
        <translation>Und innerhalb von</translation>
    </message>
</context>
<context>
    <name>twoshot::ShotPreviewBox</name>
    <message>
        <source>Shot Preview</source>
        <translation>Shot-Vorschau</translation>
    </message>
    <message>
        <source>Posed; play to return</source>
        <translation>Gestellt; Abspielen kehrt zurück</translation>
    </message>
    <message>
        <source>Following the fight</source>
        <translation>Folgt dem Kampf</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Lock</translation>
    </message>
    <message>
        <source>Play Locking On</source>
        <translation>Anvisieren abspielen</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Play A Switch Of Target</source>
        <translation>Zielwechsel abspielen</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Play Letting Go</source>
        <translation>Lösen abspielen</translation>
    </message>
    <message>
        <source>The fight&apos;s own</source>
        <translation>Das des Kampfs</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Abriss</translation>
    </message>
    <message>
        <source>Play The Lock Breaking</source>
        <translation>Abriss des Locks abspielen</translation>
    </message>
</context>
<context>
    <name>twoshot::ShotTrialBox</name>
    <message>
        <source>In The Fight</source>
        <translation>Im Kampf</translation>
    </message>
    <message>
        <source>At %1 s on %2, mirrored</source>
        <translation>Bei %1 s an %2, gespiegelt</translation>
    </message>
    <message>
        <source>At %1 s on %2</source>
        <translation>Bei %1 s an %2</translation>
    </message>
    <message>
        <source>Play It Here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>The fight now plays this shot, in place of any other at that moment.</source>
        <translation>Der Kampf spielt jetzt diesen Shot, anstelle eines anderen in diesem Moment.</translation>
    </message>
</context>
<context>
    <name>twoshot::SideDiagram</name>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>Drag the camera to set the arm, or a dot on its wedge to set the lens. Blue is set here, and grey is the rig&apos;s. The hollow cameras are at full steer up and down.</source>
        <translation>Ziehen Sie die Kamera für den Arm oder einen Punkt ihres Keils für das Sichtfeld. Blau ist hier gesetzt, Grau stammt vom Rig. Die hohlen Kameras zeigen vollen Ausschlag nach oben und unten.</translation>
    </message>
    <message>
        <source>Arm Length %1 cm</source>
        <translation>Armlänge %1 cm</translation>
    </message>
    <message>
        <source>Field Of View %1°</source>
        <translation>Sichtfeld %1°</translation>
    </message>
    <message>
        <source>Change Arm Length</source>
        <translation>Armlänge ändern</translation>
    </message>
    <message>
        <source>Change Field Of View</source>
        <translation>Sichtfeld ändern</translation>
    </message>
</context>
<context>
    <name>twoshot::Speaker</name>
    <message>
        <source>There is no sound device, so nothing is heard here. Videos still have their sound.</source>
        <translation>Es gibt kein Audiogerät, daher ist hier nichts zu hören. Videos haben trotzdem ihren Ton.</translation>
    </message>
</context>
<context>
    <name>twoshot::StatusLine</name>
    <message>
        <source>Not done: %1</source>
        <translation>Nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>Drag a ring to say where each fighter sits. Space plays the fight. Close the gap to see what gives.</source>
        <translation>Ziehen Sie einen Ring dorthin, wo der Kämpfer sitzen soll. Die Leertaste spielt den Kampf. Verringern Sie den Abstand, um zu sehen, was nachgibt.</translation>
    </message>
    <message>
        <source>Drag a ring on a composed key, or fly with the right button and WASD and press Enter to key the view. B plays the way in and out.</source>
        <translation>Ziehen Sie auf einem komponierten Key einen Ring, oder fliegen Sie mit rechter Taste und WASD und setzen Sie mit Enter einen Key. B spielt Ein- und Ausstieg.</translation>
    </message>
    <message>
        <source>It frames two roles of a paired action. Give it to a role in a fight&apos;s Paired Actions.</source>
        <translation>Sie zeigt zwei Rollen einer Paaraktion. Geben Sie sie einer Rolle in den Paaraktionen eines Kampfs.</translation>
    </message>
    <message>
        <source>The rig is the player&apos;s camera, shown with no lock or shot. Drag its handles in the Stage view (Ctrl+2).</source>
        <translation>Das Rig ist die Spielerkamera, gezeigt ohne Lock oder Shot. Ziehen Sie seine Griffe in der Bühnenansicht (Strg+2).</translation>
    </message>
    <message>
        <source>Stop Reading</source>
        <translation>Lesen stoppen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Drag things in the Stage view (Ctrl+2) and on the timeline, and right-click the timeline to add. F9 hands you the player.</source>
        <translation>Ziehen Sie Dinge in der Bühnenansicht (Strg+2) und auf der Zeitleiste; ein Rechtsklick dort fügt hinzu. Mit F9 übernehmen Sie den Spieler.</translation>
    </message>
    <message>
        <source>A character can play any actor of any fight. Drop clip files on the window to give it more moves.</source>
        <translation>Ein Charakter kann jede Figur jedes Kampfes spielen. Auf das Fenster gezogene Clip-Dateien geben ihm mehr Bewegungen.</translation>
    </message>
</context>
<context>
    <name>twoshot::SuggestionDialog</name>
    <message>
        <source>Suggest A Fix</source>
        <translation>Korrektur vorschlagen</translation>
    </message>
    <message>
        <source>Settings that may change</source>
        <translation>Einstellungen, die sich ändern dürfen</translation>
    </message>
    <message>
        <source>Suggested changes</source>
        <translation>Vorgeschlagene Änderungen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Accept B</source>
        <translation>B übernehmen</translation>
    </message>
    <message>
        <source>Untick a setting to lock it</source>
        <translation>Ohne Haken bleibt eine Einstellung fest</translation>
    </message>
    <message>
        <source>Accept The Suggested Fix</source>
        <translation>Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>In %1 fights that the search had not seen, errors go from %2 to %3 and warnings from %4 to %5. The viewport shows both.</source>
        <translation>In %1 Kämpfen, die die Suche nicht kannte, gehen die Fehler von %2 auf %3 und die Warnungen von %4 auf %5. Der Viewport zeigt beide.</translation>
    </message>
    <message>
        <source>Search tries small changes in your own fights, or else the stock ones. Nothing is changed until you accept.</source>
        <translation>Die Suche probiert kleine Änderungen in Ihren eigenen Kämpfen, sonst in den mitgelieferten. Nichts ändert sich, bis Sie zustimmen.</translation>
    </message>
    <message>
        <source>Nothing nearby did better in fights that the search had not seen. Tick more settings, or give it fights in which people move.</source>
        <translation>Nichts in der Nähe war in ungesehenen Kämpfen besser. Wählen Sie mehr Einstellungen oder Kämpfe mit mehr Bewegung.</translation>
    </message>
</context>
<context>
    <name>twoshot::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Show The Layers Of The Keys</source>
        <translation>Ebenen der Keys zeigen</translation>
    </message>
    <message>
        <source>Take The Short Way</source>
        <translation>Kurzen Weg nehmen</translation>
    </message>
    <message>
        <source>Drag to scale the selection in time.</source>
        <translation>Ziehen skaliert die Auswahl in der Zeit.</translation>
    </message>
    <message>
        <source>This turns more than 180°. Click to take the short way round.</source>
        <translation>Dies dreht um mehr als 180°. Ein Klick nimmt den kurzen Weg.</translation>
    </message>
    <message>
        <source>Placed key on frame %1</source>
        <translation>Platzierter Key auf Frame %1</translation>
    </message>
    <message>
        <source>Composed key on frame %1</source>
        <translation>Komponierter Key auf Frame %1</translation>
    </message>
    <message>
        <source>Move On The Timeline</source>
        <translation>Auf der Zeitleiste verschieben</translation>
    </message>
    <message>
        <source>Change How Long It Lasts</source>
        <translation>Dauer ändern</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Add A Paired Action</source>
        <translation>Paaraktion hinzufügen</translation>
    </message>
    <message>
        <source>Drag to move it. Double-click for its settings; Delete removes it.</source>
        <translation>Ziehen verschiebt es. Ein Doppelklick zeigt seine Einstellungen; Entf entfernt es.</translation>
    </message>
    <message>
        <source>Double-click to add one.</source>
        <translation>Ein Doppelklick fügt eines hinzu.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Add A Lock Event</source>
        <translation>Lock-Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add A Shot Or Time Event</source>
        <translation>Shot- oder Zeit-Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add A Rig Event</source>
        <translation>Rig-Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add An Event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add For %1</source>
        <translation>Für %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add An Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Add A Clip</source>
        <translation>Clip hinzufügen</translation>
    </message>
    <message>
        <source>Delete From The Timeline</source>
        <translation>Aus der Zeitleiste löschen</translation>
    </message>
    <message>
        <source>Path Point</source>
        <translation>Pfadpunkt</translation>
    </message>
    <message>
        <source>Add A Path Point</source>
        <translation>Pfadpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Drag to move it in the fight. Right-click for more.</source>
        <translation>Ziehen verschiebt es im Kampf. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Move The Cut</source>
        <translation>Schnitt verschieben</translation>
    </message>
    <message>
        <source>%1 frames long</source>
        <translation>%1 Frames lang</translation>
    </message>
    <message>
        <source>Trim The Block</source>
        <translation>Block trimmen</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Frames</translation>
    </message>
    <message>
        <source>Slip The Block</source>
        <translation>Blockinhalt verschieben</translation>
    </message>
    <message>
        <source>Reorder The Blocks</source>
        <translation>Blöcke umordnen</translation>
    </message>
    <message>
        <source>Drag to move the cut. Shift-drag trims this side alone, and later blocks follow.</source>
        <translation>Ziehen verschiebt den Schnitt. Mit Umschalt wird nur diese Seite getrimmt, und spätere Blöcke rücken nach.</translation>
    </message>
    <message>
        <source>Drag to reorder, and Ctrl-drag to slip what it shows. Double-click opens its shot.</source>
        <translation>Ziehen ordnet um, mit Strg verschiebt es den Inhalt. Ein Doppelklick öffnet seinen Shot.</translation>
    </message>
    <message>
        <source>Drag to reorder, and Ctrl-drag to slip what it shows. Double-click names it.</source>
        <translation>Ziehen ordnet um, mit Strg verschiebt es den Inhalt. Ein Doppelklick benennt ihn.</translation>
    </message>
    <message>
        <source>Hold Its Last Pose</source>
        <translation>Letzte Pose halten</translation>
    </message>
    <message>
        <source>Open Its Shot</source>
        <translation>Seinen Shot öffnen</translation>
    </message>
    <message>
        <source>Rename The Block</source>
        <translation>Block umbenennen</translation>
    </message>
    <message>
        <source>Duplicate The Block</source>
        <translation>Block duplizieren</translation>
    </message>
</context>
<context>
    <name>twoshot::Transport</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Preview in</source>
        <translation>Vorschau in</translation>
    </message>
    <message>
        <source>To The Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Voriger Frame</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>To The End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Previous Key Or Event</source>
        <translation>Voriger Key oder voriges Ereignis</translation>
    </message>
    <message>
        <source>Next Key Or Event</source>
        <translation>Nächster Key oder nächstes Ereignis</translation>
    </message>
    <message>
        <source>%1 s   frame %2</source>
        <translation>%1 s   Frame %2</translation>
    </message>
    <message>
        <source>The fight that the open asset is shown in</source>
        <translation>Der Kampf, in dem das geöffnete Asset gezeigt wird</translation>
    </message>
    <message>
        <source>Default stage</source>
        <translation>Standardbühne</translation>
    </message>
    <message>
        <source>Way In And Out</source>
        <translation>Ein- und Ausstieg</translation>
    </message>
    <message>
        <source>Plays the shot inside the fight, with the gameplay camera and the blends on either side  (%1)</source>
        <translation>Spielt den Shot im Kampf, mit der Spielkamera und den Übergängen davor und danach  (%1)</translation>
    </message>
    <message>
        <source>Backwards, Or Faster</source>
        <translation>Rückwärts oder schneller</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Forwards, Or Faster</source>
        <translation>Vorwärts oder schneller</translation>
    </message>
    <message>
        <source>Start The Loop Here</source>
        <translation>Schleife hier beginnen</translation>
    </message>
    <message>
        <source>End The Loop Here</source>
        <translation>Schleife hier beenden</translation>
    </message>
    <message>
        <source>Loop The Whole</source>
        <translation>Alles wiederholen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
</context>
<context>
    <name>twoshot::TurnPicture</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Turn diagram</source>
        <translation>Drehdiagramm</translation>
    </message>
    <message>
        <source>A turn to someone 90° to the side and well away, with the times to a quarter, a half and three quarters of it. It has arrived when 1° is left. The dots are a glide to a new target at even times.</source>
        <translation>Eine Drehung zu jemandem, der 90° seitlich und weit entfernt steht, mit den Zeiten für ein Viertel, die Hälfte und drei Viertel. Bei 1° Rest ist sie angekommen. Die Punkte zeigen das Gleiten zu einem neuen Ziel in gleichen Zeitschritten.</translation>
    </message>
    <message>
        <source>The camera does not turn</source>
        <translation>Die Kamera dreht nicht</translation>
    </message>
    <message>
        <source>Half way in %1</source>
        <translation>Halber Weg in %1</translation>
    </message>
    <message>
        <source>There in %1</source>
        <translation>Am Ziel in %1</translation>
    </message>
    <message>
        <source>No glide to a new target</source>
        <translation>Kein Gleiten zum neuen Ziel</translation>
    </message>
    <message>
        <source>Glides over %1</source>
        <translation>Gleitet in %1</translation>
    </message>
</context>
<context>
    <name>twoshot::VideoDialog</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Burn In Name, Frame And Lens</source>
        <translation>Name, Frame und Objektiv einbrennen</translation>
    </message>
    <message>
        <source>Only The Loop Range</source>
        <translation>Nur den Schleifenbereich</translation>
    </message>
    <message>
        <source>Export Video</source>
        <translation>Video exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>MP4</source>
        <translation>MP4</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>Nummerierte PNGs</translation>
    </message>
    <message>
        <source>Replace the files that are there?</source>
        <translation>Die vorhandenen Dateien ersetzen?</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>Die Frames werden gezeichnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Frame %1 von %2</translation>
    </message>
    <message>
        <source>The video could not be written.</source>
        <translation>Das Video ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Depth Of Field</source>
        <translation>Schärfentiefe</translation>
    </message>
    <message>
        <source>The HUD Image</source>
        <translation>Das HUD-Bild</translation>
    </message>
    <message>
        <source>The one that was chosen in the View menu</source>
        <translation>Das im Menü Ansicht gewählte</translation>
    </message>
</context>
<context>
    <name>twoshot::Viewport</name>
    <message>
        <source>OpenGL 3.3 is not available, so the stage is drawn flat. Everything else works as usual.</source>
        <translation>OpenGL 3.3 ist nicht verfügbar, daher wird die Bühne flach gezeichnet. Alles andere funktioniert wie gewohnt.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Drittel</translation>
    </message>
    <message>
        <source>Safe Frames</source>
        <translation>Sichere Bereiche</translation>
    </message>
    <message>
        <source>Frame The Action</source>
        <translation>Geschehen einpassen</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilot</translation>
    </message>
    <message>
        <source>Key The View</source>
        <translation>Key setzen</translation>
    </message>
    <message>
        <source>Return To The Playhead</source>
        <translation>Zurück zum Abspielkopf</translation>
    </message>
    <message>
        <source>Picture shape</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Full Readout</source>
        <translation>Volle Anzeige</translation>
    </message>
    <message>
        <source>A Shot&apos;s Plane Of Focus</source>
        <translation>Schärfeebene eines Shots</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>Auto-Key</translation>
    </message>
    <message>
        <source>HUD Image…</source>
        <translation>HUD-Bild…</translation>
    </message>
    <message>
        <source>Add An Actor</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Add A Wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Add A Volume</source>
        <translation>Bereich hinzufügen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Play It Yourself</source>
        <translation>Selbst spielen</translation>
    </message>
    <message>
        <source>Flip Between A And B</source>
        <translation>Zwischen A und B wechseln</translation>
    </message>
    <message>
        <source>Split Into A And B</source>
        <translation>In A und B teilen</translation>
    </message>
    <message>
        <source>Choose An Image To Lay Over The Picture</source>
        <translation>Bild zum Darüberlegen wählen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.svg)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Mehrere</translation>
    </message>
    <message>
        <source>Wall Candidates On The Stage</source>
        <translation>Ausweichkandidaten auf der Bühne</translation>
    </message>
    <message>
        <source>Depth Of Field</source>
        <translation>Schärfentiefe</translation>
    </message>
    <message>
        <source>Hold The View For The Whole Block</source>
        <translation>Ansicht für den ganzen Block halten</translation>
    </message>
</context>
<context>
    <name>twoshot::ViewportCanvas</name>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Right button with WASD and QE flies  ·  Alt-drag orbits  ·  Middle button pans  ·  F frames</source>
        <translation>Rechte Taste mit WASD und QE fliegt  ·  Alt+Ziehen umkreist  ·  Mittlere Taste verschiebt  ·  F passt ein</translation>
    </message>
    <message>
        <source>%1  ·  Enter keys this view</source>
        <translation>%1  ·  Enter setzt hier einen Key</translation>
    </message>
    <message>
        <source>This is the game&apos;s camera. Fly in the Stage view, or open a shot to pilot its camera.</source>
        <translation>Das ist die Kamera des Spiels. Fliegen Sie in der Bühnenansicht, oder öffnen Sie einen Shot, um seine Kamera zu steuern.</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>Auto-Key</translation>
    </message>
    <message>
        <source>Double-click the rail to add a point  ·  Delete removes the selected one</source>
        <translation>Doppelklick auf die Schiene fügt einen Punkt hinzu  ·  Entf entfernt den gewählten</translation>
    </message>
    <message>
        <source>Click to select  ·  Double-click the floor to send the selected actor there at the playhead  ·  Delete removes</source>
        <translation>Klick wählt  ·  Doppelklick auf den Boden schickt die gewählte Figur am Abspielkopf dorthin  ·  Entf entfernt</translation>
    </message>
</context>
</TS>
