<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Goes by its file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Called “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the editor and the game call it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The default is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1

%2

%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one file may be given, but &quot;%1&quot; is a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be like 1280x720, each side from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--aspect must be like 16:9 or 2.39, from 1:10 to 10:1, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twoshot: %1
Usage: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Asset</name>
    <message>
        <source>Lock-On Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock-On Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fights</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Band</name>
    <message>
        <source>The Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Arm %1 m, lens %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s camera, unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The straight distance from the camera to the player during a lock. Unticked, it is the rig&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horizontal angle of the lens during a lock. Unticked, it is the rig&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CameraOverlay</name>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player&apos;s camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locking on to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lens %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arm %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PILOTING, NOT KEYED  ·  Enter keys it at the playhead, Esc drops it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PILOTING  ·  Right button with WASD and QE flies, Ctrl+wheel zooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHOT PREVIEW  ·  Play or scrub to return to the fight</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>twoshot: the editor and `render` need a display, and none could be opened. On a machine without one, run it under `xvfb-run`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twoshot: standard output cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validates assets. Warnings alone exit 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrites files as the editor would save them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a lock&apos;s resting pose for each line px,py,pz,tx,ty,tz of standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the camera on every frame, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bakes the camera into a file for another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the camera&apos;s picture as a PNG. It needs a display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: twoshot [FILE|FOLDER]      opens the editor
       twoshot COMMAND [--help]
       twoshot --version

Commands:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twoshot: &quot;%1&quot; is not understood.
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formatting would drop its comments; allow that with --drop-comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no assets in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats files that have comments, which are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the wrong kind of file here; it must be one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--to must be one of: %1; not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output must end in one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment to draw, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be drawn: OpenGL 3.3 is missing here, or cannot make a picture this large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s camera to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not six numbers px,py,pz,tx,ty,tz with commas between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2 is &quot;%3&quot;; it must be a number within %4 cm of 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock-on preset to use.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the file&apos;s name must end in one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF has no focus distance, and a zoom needs a reader that knows KHR_animation_pointer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fight</name>
    <message>
        <source>%1 s, with no preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where this actor goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this actor is seen to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the actor is here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the actor&apos;s feet are: X forward, Y right, Z up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way the actor faces. Between points they turn the short way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To The Next Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear walks straight. Smooth curves and eases. Hold waits, then jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the action starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pose that the mannequin takes. One who falls stays down until their next action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor called &quot;player&quot; is the player; the others can be locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the feet to the top of the head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How broad the body is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height above the feet of the point that a spot puts on screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the actor is, in rising time. They wait at both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the mannequin is seen to do, in rising time. The camera takes no notice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event acts from this time on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Lock picks a target ahead, or lets go. Lock On takes the one named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor to lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot to play. Its keys are in world space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to return after the last key; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 plays the shot twice as fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the fight lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s camera. With none, the default rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock-On Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What frames a lock. With none, the camera simply turns to look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player and those who can be locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the game asks of the camera, and when.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>the version is missing; it must be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1 is from a newer Twoshot; this one reads version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a version; it must be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file must hold one group of settings in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format is missing; it must be one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key, kept but not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, where a file is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with the file&apos;s name; it must be &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the wrong kind of asset; give a *%2 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has errors of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file %1; give a path relative to this file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Gave</name>
    <message>
        <source>Close Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Range added %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too close for these spots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come Round held back %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest Tilt held back %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest Tilt held back %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulled back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulled back %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot stand back far enough</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Interpolation</name>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>line %1, column %2: nested more than %3 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: the number %3 is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: the file ends before its JSON does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: a merge conflict is still unresolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: this text is not Unicode; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key is given twice; keep one of the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s UTF-16 text is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: a zero byte; this is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the %1 MB allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3; put text in straight double quotes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The first key stays at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must stay between the start and one hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 already has a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced the key on frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added a key on frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot needs at least two keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot starts on its first key, so the others have moved %1 s earlier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>Not used with the two-shot off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1°, tilt %2° to %3°, back to %4 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come Round No More Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may swing from the line that joins you to the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may look down. Below 0 is below the horizon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may look up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long before a limit the camera starts to slow, so that it never hits one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighters nearer than this are framed as if they stood this far apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand Back No More Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from you the camera may pull back to keep the target in frame. It never shortens the arm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>…and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rig</name>
    <message>
        <source>Third person, lens %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m straight behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m back, over the right shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m back, over the left shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half way there in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep The Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep The Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far behind the player&apos;s frame point the camera hangs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Socket Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts the camera at the end of its arm: forward, right and up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position Lag Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the camera catches up with the player. Lower is lazier; 0 means no lag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horizontal angle of the lens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Other Screens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stays as it is at 16:9 when the screen is wider or narrower. It holds for locks and shots too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rings</name>
    <message>
        <source>Move Your Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move The Target&apos;s Spot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>a fight needs an actor whose id is &quot;player&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an actor needs an id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another actor is called &quot;%1&quot;; each needs its own id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be locked; give the id of an actor other than the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event needs the path of a shot to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fight ends at %1 s, so this event never happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lowest tilt, %1°, is above the highest, %2°; it may be equal at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s is not later than the %2 s before it; times must rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first key is at %1 s; a shot must start at 0</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingBinding</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>%1 is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key, kept but not used; the nearest known key is &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of %4 holds %1; it must hold from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number; give one from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not text; put it in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a list of %2 numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a group of settings in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Shot</name>
    <message>
        <source>%1 keys over %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0 looks up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0 turns right. Angles play as keyed: 0 to 720 is two turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0 dips the camera&apos;s right side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the camera is here, counted from the start of the shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera stands in the world: X forward, Y right, Z up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horizontal angle of the lens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far ahead the picture is sharp. The game is told; the Stage view draws the plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To The Next Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear moves at one speed. Smooth eases and never overshoots. Hold stays put, then cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames that the ruler shows and keys snap to. Playback is smooth at any rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s poses, in rising time from 0.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShotPreview</name>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far apart the two stand. Close it to see what gives at sword range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the target&apos;s feet are above yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How tall the target is: 100 cm is a goblin, 500 cm a giant.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f%1</source>
        <comment>frame</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timing</name>
    <message>
        <source>%1 s, up to %2 s for a long turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framing Blend Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest time that locking on takes, and the time that letting go takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Follows The Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes longer to lock on when the camera has further to turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average rate of a long turn onto the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Longer Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most time that a long turn may take.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrackPainter</name>
    <message>
        <source>Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locking on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TwoShot</name>
    <message>
        <source>In line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve The Two-Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands the camera where both fighters land on their spots. Off, the player&apos;s camera simply turns to look at the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You Sit At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player is on screen: 0 is the centre, 0.5 the right or top edge. The player keeps this spot whatever gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target Sits At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the target is on screen, as far as the limits allow.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::AssetActions</name>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back; a save moves its file to the trash.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::AssetList</name>
    <message>
        <source>Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot Be Read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::AssetPage</name>
    <message>
        <source>No setting matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ExportMenu</name>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Shot As glTF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Fight&apos;s Camera As glTF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be exported until its problems are mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export As glTF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF (*.gltf *.glb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::FeatureBox</name>
    <message>
        <source>More of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::GapStrip</name>
    <message>
        <source>Gap strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot at every gap: green where it is exact, striped amber where something gives, crossed red where the target leaves the frame. Drag to try a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: both are on their spots</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse And Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Twoshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button with W, A, S, D, Q, E; Shift is faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt and the left button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dolly, zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, Ctrl and the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap a ring to the thirds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl while dragging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click the Camera lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select several keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the lane, or Ctrl-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom, pan, fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, middle button, F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways; Shift is finer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click; sums and units work, as in 3.5 m + 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel any drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twoshot %1

Lock-on cameras and camera shots for games.
Free to use under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::KeyActions</name>
    <message>
        <source>Add A Key On The Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Keys Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Keys Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::LabelledRow</name>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::MainWindow</name>
    <message>
        <source>New Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline And Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset The Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starter Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::NumberField</name>
    <message>
        <source>“%1” is not a number. Type one like 2.5, 2,5 or 10/4, with no thousands separator</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Panel</name>
    <message>
        <source>Find A Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is open. Make an asset with + in the Assets list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear The Search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Plan</name>
    <message>
        <source>Plan view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above: the line from you to the target, the camera with its lens, and the arc that Come Round allows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held at %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems. A fault in a file would be listed here, and a click would go to its setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ProjectCommands</name>
    <message>
        <source>Open Project Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Project Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twoshot assets (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Into A Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload From Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (to be deleted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose A Folder For This Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (to be replaced)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write these files among what is already there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files have been changed outside Twoshot. Replace them with yours?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving drops the comments in these files. Save all the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything could be saved. Your changes are still here, and Save Into A Folder can put them elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starter Project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::RingPicture</name>
    <message>
        <source>Two-shot diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a ring to say where that fighter sits on screen; hold Ctrl to snap to the thirds. The arrow keys nudge a ring, and Enter picks the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-shot off: the camera turns to look</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ShotPreviewBox</name>
    <message>
        <source>Shot Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posed; play to return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following the fight</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::StatusLine</name>
    <message>
        <source>Not done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a ring to say where each fighter sits. Space plays the fight. Close the gap to see what gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrub to a time, hold the right button on the picture to fly with WASD and QE, then Enter keys the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig is the player&apos;s camera, shown here with no lock or shot. Space plays the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an actor or an event in the panel to change it. Space plays the fight.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Transport</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To The Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To The End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Key Or Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Key Or Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s   frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight that the open asset is shown in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default stage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Viewport</name>
    <message>
        <source>OpenGL 3.3 is not available, so the stage is drawn flat. Everything else works as usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame The Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key The View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return To The Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture shape</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ViewportCanvas</name>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button with WASD and QE flies  ·  Alt-drag orbits  ·  Middle button pans  ·  F frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  Enter keys this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the game&apos;s camera. Fly in the Stage view, or open a shot to pilot its camera.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
