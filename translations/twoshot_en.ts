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
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for whoever opens this preset next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Based On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parent, which gives every value that this one does not set itself.</source>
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
    <message>
        <source>--%1 must be a whole number from 0 to %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the picture. The default is a fight&apos;s own, or else 16:9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second. The default is a shot&apos;s own, or else 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the output replace an asset. An input is never replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 &quot;none&quot; is the default stage.</source>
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
    <message>
        <source>Auto Cinematic View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>The player&apos;s head or frame point is outside %1% of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player is out of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s head or frame point is outside %1% of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is out of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fighter is up to %1 of the picture from their ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two swap sides, and swap back %1 s later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two swap sides across a cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cut goes only %1° round its subject, at much the same size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns by itself at %1°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes the player at %1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall pulls it in by %1 cm in one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame is %1 cm off its course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame is turned %1° off its course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame&apos;s lens is %1° off its course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on moving while everyone is still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its yaw dithers by %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its arm dithers by %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its arm pumps by %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lens pumps by %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control returns facing %1° from where the picture was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near plane is in the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near plane is within %1 cm of the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera is in a body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level blocks %1 of 9 lines of sight to the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level hides all of the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level blocks %1 of 9 lines of sight to the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level hides all of the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player blocks %1 of 9 lines of sight to the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level leaves no room for the shot, so the gameplay camera stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight is played without %1, which cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera is in the player, who is faded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy blocks %1 of 9 lines of sight to the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player covers %1% of the picture, and is not faded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy runs through the free camera</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AuditHtml</name>
    <message>
        <source>Twoshot Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in variation %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, up to %2, over %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and in %2 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AuditText</name>
    <message>
        <source>%1, variation %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Waived: %3. Fights: %4. Frames: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2: %3: %4 %5: %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More variations with it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played with the default rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path that the fight gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shot&apos;s keys, or the roles that the fight gives it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shot&apos;s keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For these %1, try %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one setting was found to help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AutoView</name>
    <message>
        <source>From %1°, lens %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 s, out %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it stands round the action&apos;s anchor: 0 is its front, 90 its right and 180 its back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On The Nearer Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors that angle when the camera is already on the anchor&apos;s other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1 the two just fill the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far above the middle of the two it stands.</source>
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
        <source>At Least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far away it stands, however small the two are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it keeps up with them; 0 means no lag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of the sphere that keeps it out of the level; 0 lets it through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach it; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to return when the role ends; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among shots and overrides the highest shows, and the newest on a tie.</source>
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
    <message>
        <source>The Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without The Two-Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States And Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In The Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BigTargets</name>
    <message>
        <source>Frame Big Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands back and lifts until a tall target&apos;s head is in frame. Past the caps the target is cropped, never the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taller Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height from which a target counts as big.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand Back Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that is added to the arm, within Stand Back No More Than.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera rises when it stands right back. The player sits lower in the picture for it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bone</name>
    <message>
        <source>Hips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Clavicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Upper Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Forearm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Thigh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Shin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Toes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Clavicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Upper Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Forearm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Thigh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Shin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Toes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Camera</name>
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
    <message>
        <source>Hold An Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the camera&apos;s tilt and heading, for a top-down or isometric view. The lock only moves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 0 looks down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the world: 0 looks along X, and 90 along Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the view wander a little, as if someone carried the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanders By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The furthest that the view strays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanders At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About how many times a second it changes direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Way They Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Way You Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Character Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells the game which way to turn the player&apos;s character. The preview shows it as an arrow on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the character should face during the lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch Response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the arm and the lens as the stick steers up and down from rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Looking Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm at full steer up, as a multiple of its length at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Looking Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm at full steer down, as a multiple of its length at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Looking Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is added to the field of view at full steer up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Looking Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is added to the field of view at full steer down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Composition As You Steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts the player on screen as the stick steers, to make room where you look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Looking Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Looking Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the player moves on screen at full steer right. Steering left mirrors it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start From A Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the arm, the lens, the socket and the lag from a named rig, and not from the player&apos;s camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig that this preset&apos;s other changes apply to.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CameraOverlay</name>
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
    <message>
        <source>AUTO-KEY  ·  every move makes a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B  ·  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A  ·  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WASD moves · mouse looks · click strikes · Space dodges · F locks · Q, E switch · R shot · Enter keeps, Esc drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STAND-IN LEVEL  ·  The file is being read, or Problems says why not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FROM THE AUDIT  ·  %1  ·  Esc returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE LEVEL IS IN THE WAY  ·  %1  ·  Way In And Out shows that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE FIGHT SETS THE BLENDS  ·  Untick them on its Play Shot event to use the shot&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MARKERS FOLLOW CLIPS ONLY IN A FIGHT THAT PLAYS THE SHOT  ·  In The Fight &gt; Play It Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CandidatePainter</name>
    <message>
        <source>Nothing in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim Z</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>The mannequin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it wears and holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips From Other Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For clips of other skeletons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the body whose bone was guessed wrongly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the right bone. Leave it empty if the skeleton has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bones that are set here replace the guessed ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with clips for this skeleton or any human one. A single clip takes the file&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a performance that was not captured facing forwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s own height. An actor of another height is scaled from this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts that are not drawn, such as spare weapons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files whose clips the character plays besides its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its hips, thighs and upper arms were not all found; name them in the Bone Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the character&apos;s own hips, thighs and upper arms were not all found; name them in the Bone Map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near the player a candidate must be, unless they bring a reach of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within The View By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the middle of the view a candidate may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 picks whoever is nearest the middle of the view, and 0 whoever is nearest the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must Be In Sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those behind walls are no candidates, and a target who stays hidden is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sees Over Low Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts one whose top shows from the player&apos;s eyes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long on end the target may stay unseen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks Past Reach By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far beyond reach the target may go before the lock breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing A Target</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Game Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Close Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second pair of spots, with hollow rings, that takes over as the two close in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You Sit Close At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player is on screen at sword range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target Sits Close At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the target is on screen at sword range. Spots near each other stay exact at a shorter gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fully In Force Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this gap or less, only the close spots count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this gap or more, only the main spots count.</source>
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
    <message>
        <source>Draws the camera&apos;s picture as a PNG, or a video. It needs a display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .png for one picture, an .mp4 for a video, or a name such as frame_####.png for numbered pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment to draw, or the start of a video, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a video ends, if not at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the name, frame and lens on the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--until is for a video: give an .mp4, or a name with # in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a shot of the camera in a glTF, FBX or .chan file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The *.shot.json to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which camera to take, if not the first that moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the shot may stray from the file&apos;s position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for its rotation and its lens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes assets and a plug-in for an engine, or bakes a camera into a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, or for an engine the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes FBX as text, for Unreal or Unity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an engine: adds a trace of each fight that uses what is exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ascii goes only with --to fbx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--traces goes only with --to unreal, unity or godot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints JSON in place of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes a web page, with plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also plays this many variations of each fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the variations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads to use; 0 is one for each core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays fights, and says where the camera lets the player down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no asset here to audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight to bake shots in. For an engine, the default is each shot&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To bake it as the editor shows it, add --fight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a fight itself; --fight is for a shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s camera, if not the rig beside the preset. &quot;none&quot; is the default rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight to play a shot in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. The default has the fight&apos;s own shape, and is 720 on its shorter side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight to show a shot in, if not the one that plays it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rotation order of a .chan, from the axis that turns first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sensor of a .chan, in millimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of a .chan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is only for a .chan, since other files state their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sensor must be like 36x24, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of its takes, if not the likeliest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame rate, if not the file&apos;s own. For a .chan it is 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays duels all over a level, and says where the camera does not show them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is played in %1 fights; say whose level to map with --fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight whose level a preset is tried in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor to fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many to play; 0 suits the level&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the duels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a fight itself; --fight is for a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no enemy who can be locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no enemy called %1; the nearest is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two have no room to fight; put the player on a floor of the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of frames show the fight, and the project asks for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image to lay over the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out the depth of field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Godot: makes a game to play of a fight, with the add-on in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--demo goes only with --to godot.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Compare With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset B, which is played in the same fight over the same rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V flips between the two, and Shift+V splits the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one to go to its setting.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComposedRings</name>
    <message>
        <source>Distance %1 cm  ·  the wheel sets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no key on this frame. Press I to add one, or turn on Auto-Key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move A Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize A Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Distance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CurvePainter</name>
    <message>
        <source>Speed %1 m/s, at most %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dynamics</name>
    <message>
        <source>Dynamics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts springs on the turn and the arm. With this and How It Follows off, every frame is the exact solve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fastest that the camera turns of its own accord once the lock has arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the heading trails a steady turn. It never overshoots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the tilt trails a steady change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Spring Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the arm trails when it pulls back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Spring In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the arm trails when it comes in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay Back For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a pull-back is kept after it was last needed, so that the arm does not pump with the fight.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Effects</name>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Kick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A brief change to the field of view. Below 0 punches in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the view shakes at first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name handed to the game, for a sound or a rumble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lens kick, a shake and a cue for each moment of a lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales every kick, shake and cue. At 0 there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Kick Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in which the lens goes out and back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Shake Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in which a shake dies away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shakes At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About how many times a second a shake changes direction.</source>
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
        <source>glTF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FBX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nuke .chan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreal Engine 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>focus and aperture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zoom, in a reader that does not know KHR_animation_pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frame rate and the picture&apos;s shape; each cut, which becomes a move of one frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frame rate and the picture&apos;s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the aperture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the slowing of the world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such asset any longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no assets here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a shot or a fight can be baked; export anything else for unreal, unity or godot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this would be replaced, and is not from an export; choose a folder of the plug-in&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>following the fighters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a fight itself; only a shot is baked against another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project itself is here; choose a folder of the plug-in&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this holds an export for another engine; choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would bake to %1 frames, and the most is %2; lower the frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1, baked %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game knows %1 by this name; rename one of the two, or replace it on purpose with --force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this could be any of %1; rename the others, or export the one that the game means by itself, with --force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its trace would be too large to load; shorten the fight, or export without traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut list (EDL)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the names of the blocks, which a cut list has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letterbox and fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a demo is made of one fight, for Godot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this holds a plug-in; choose an empty folder for the demo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportFolder</name>
    <message>
        <source>Removed, since this export no longer makes them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These had been changed by hand. Those versions are in the trash, or hidden beside them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FamilyEdits</name>
    <message>
        <source>In %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has other rows in that list; edit it by itself</source>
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
        <source>The event acts from this time on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Out</source>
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
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What frames a lock unless another preset outranks it. With none, the camera simply turns to look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That preset&apos;s priority. The highest wins, and the newest request on a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the plane at a height of 0 is solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes that stop the camera and block sight. Actors pass through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As A Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as head, or weak spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the actor&apos;s feet: forward, right and up as they stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can Be Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unticked, the actor is a bystander.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far away this actor can be locked from. 0 takes the preset&apos;s reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acquire Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 2 this actor is picked over another who is up to twice as well placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset that is requested while this actor is the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places that can be locked besides the frame point. Cycling goes through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the mannequin is seen to do, in rising time. One who has fallen cannot be locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefer Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Lock picks a target ahead, or lets go. Lock On takes the one named. Frame Together holds two in the picture with no lock, until Let Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way on screen to look for the next target or lock point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the stick turns right and looks up, until the next Stick event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset to push, or the one whose Two Subject Framing frames the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an enemy brings to a lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role, as the shot&apos;s keys call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor who plays it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor whose feet and heading the shot&apos;s space starts from. With nobody, the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space moves and turns with them. Off, it stays where they were when the shot began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The origin of the shot&apos;s space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot to play. With no reference its keys are in world space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays the shot&apos;s roles. One that is not listed means the actor with that id, or for target whoever is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the shot with left and right exchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends On Gameplay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last key gives way to the gameplay camera, so there is nothing to blend back from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot Runs On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On game time the fight&apos;s own hit-stops hold the shot too. The shot&apos;s time-scale track never does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blends Run On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On game time any hit-stop or slow motion holds the blends back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is a hit-stop, and 0.25 is slow motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In real time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places that request a preset or a view while the player is in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grabs and executions, whose roles carry hooks for the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap Shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Base Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride Rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trauma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor to lock, prefer, follow or frame. With nobody, a view is of the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0 it shortens the arm of a rig that zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pans a top-down view right and up the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the mouse is on screen, for Edge Scroll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pop releases only the push of this name, and a push replaces one of the same name. An End event ends the shots, layers or views of this name; End Shot with none ends all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as State.Sprinting. The rig&apos;s states answer to the player&apos;s tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first slot that holds a rig supplies every base value: weapon, combat style, default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig to put in the slot, or the view to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach the view. Unticked, the view&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unticked, until End View.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor whose layer it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a top-down view: 1 turns right or zooms in, and -1 the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 at the rail&apos;s first point to 1 at its end. Unticked, nearest the target again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trauma added, the strength of the recoil, or how far the zoom is held in. The rig needs a modifier of that kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed For Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides how the enemies circle and lunge when you play this fight yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this actor looks like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For their path and actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On The Bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bone that the point rides, in place of an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bone for the frame point to ride. With none it rides the root, which is far steadier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips of the model to play. A later one lies over an earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor already starts an action then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width over height of the screen that this fight is audited on, and opens at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Of Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of a lift, a deck or a planet that carries the whole fight, level and all. The camera is carried too, and takes its up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the shot out of the level, in the ways that its own Walls allow. Off, it plays exactly as keyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera cuts to rest wherever the player now is, with its heading turned right by this. Give their path a Hold point at the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the frame is here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the fight&apos;s origin is in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear moves steadily. Smooth eases. Hold waits and then jumps, as a shifted origin does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character of the project, which is scaled to the actor&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is drawn, and what is an obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circles And Lunges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces Their Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy faces the player, and the player their target, whatever the path&apos;s points say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When You Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this enemy does when you take over the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie. Unticked, a push has 40, a shot its own, and a view its own or 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts. Unticked, the shot&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to return after the last key; 0 cuts. Unticked, the shot&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FightHandles</name>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add An Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Point To The Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point At %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume %1</source>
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
    <message>
        <source>%1 is an Auto Cinematic View, which only a paired action&apos;s autoView plays; give a shot with keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a shot with keys; give an Auto Cinematic View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only; check it out of version control, or make it writable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads back to this file, in a circle; give a *%2 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project&apos;s folder is no longer there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder cannot be read, so any assets in it are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this link leads nowhere, so any assets behind it are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is one of the inputs, so it was left alone; choose another output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses this file, so it was left alone; choose another output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an asset, so it was left alone; choose another output, or replace it on purpose with --force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twoshot did not make this file, so it was left alone; choose another output, or replace it on purpose with --force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be replaced, and is as it was; if another program has it open, close that (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the game a depth of field. The preview tints the plane of focus, and dims what is not sharp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Is Sharp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For both, the lens stops down as far as it must to hold the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The f-number of the lens, on a sensor 36 mm wide. Lower blurs more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the focus trails its subject.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Follow</name>
    <message>
        <source>How It Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the camera lag behind each fighter&apos;s moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it catches up with a move across the picture. Lower is lazier; 0 means no lag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it catches up with a move towards or away from the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it catches up with a jump or a fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each spot a dead zone and a soft zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from their spot a fighter may stray before the camera follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The furthest from their spot that lag may leave them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull Back, Widen, Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull Back, Tilt, Widen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen, Pull Back, Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen, Tilt, Pull Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt, Pull Back, Widen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt, Widen, Pull Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who Keeps Their Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who stays on their ring when both cannot. The player stays in frame either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The border of the picture that the other fighter is kept out of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is tried first to keep the other in frame. Each is used up to its cap before the next; pulling back is capped in Limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen The Lens Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that may be added to the field of view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt Past The Limit Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may go beyond its lowest or highest tilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framing Detail</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameExport</name>
    <message>
        <source>Wrote %1. Assets: %2. Baked cameras: %3. Traces: %4. Its README.md says what to do next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no libraries for %1, since this Twoshot has none; the README says how to build them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assets lost nothing. The baked copies in shots dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game knows these by other names: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baked %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no baked copy: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has older versions of these, which were not part of this export: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote the demo game %1. Open its project.godot in Godot 4, and press F5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Linux libraries need a system as new as this one; the README says how to build others.</source>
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
    <message>
        <source>World Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The world yaw range held back %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens widened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widened the lens by %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilted past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilted %1° past the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stood back %1 cm for a big target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulled back %1 cm for the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept you in frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved %1 cm to keep you in frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground lifted it %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top Turn Rate left it %1° behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading held %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lag %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>springs %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steered %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>effects %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is out of frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key cannot be solved, so the pose holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall brought it in %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swung round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall swung it %1° round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aimed again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aimed %1° aside after a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall widened the lens by %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is in the way, so the shot is moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level leaves no room for the shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall raised it %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ducked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall lowered it %1°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Group</name>
    <message>
        <source>Frame The Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls back to keep the enemies near the target in frame as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many other enemies count. Those nearest the target do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near the target they must be. They fade in over the outer quarter of this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull Back Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest arm that the group may ask for, as a multiple of the arm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hooks</name>
    <message>
        <source>Event On Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name handed to the game when a lock starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event On Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name handed to the game when the target changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event On Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name handed to the game when the player lets go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event On Break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name handed to the game when the lock breaks or the target is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tags that the game is given for as long as this preset frames a lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>the file states no unit, so check that size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not the numbers frame tx ty tz rx ry rz, with or without a lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: its frame is not later than the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no lines of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no camera with a perspective lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no camera called &quot;%1&quot;; it has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its camera runs for more than an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its camera makes no valid shot: %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera does not move, so the shot holds for a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keys over %2 s at %3 fps, within %4 cm and %5° of every frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it took &quot;%1&quot;, of the cameras %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the skeleton is the character&apos;s own, so the clips play as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clips are retargeted, and the character&apos;s Bone Map shows how</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera has no take called &quot;%1&quot;, nor any other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera has no take called &quot;%1&quot;; it has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the take &quot;%1&quot; is a guess, since these move the camera differently: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .chan does not say how to read it, so it is taken as %1 fps, the order %2, a sensor of %3 by %4 mm and a unit of %5 cm; Blender&apos;s usual order and sensor are XYZ and 36 by 24</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuts found: %1</source>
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
        <source>this key is given twice; keep one of the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the %1 MB allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON at %3; check the commas, brackets and straight quotes here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this list holds more than the %1 entries allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: a zero byte; this is not UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than the %1 values allowed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyGizmo</name>
    <message>
        <source>Turn Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Keys On The Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn A Tangent</source>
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
    <message>
        <source>The key on frame %1 cannot be solved here, so it has no picture to keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key on frame %1 could not show this view as it was composed, so its anchors or modes have changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key&apos;s anchors and modes cannot show that picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first key stays at the start, so it cannot be pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything must stay between the start and one hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A selection cannot be scaled to nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must end after it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing comes after the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys, markers and effects deleted with that time: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each marker needs a name of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys that were replaced by the paste: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ripple cannot pass the key before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot can have %1 blocks, and last an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block already starts here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut on frame %1. Fly to the new angle: Shift+Enter holds it to the next cut, and Enter keys it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first block stays at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot needs at least one block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each block needs a name of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marker “%1” follows the clip “%2”, which nobody plays in the fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marker “%1” cannot follow its clip, since a key or the shot&apos;s start is in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block plays another shot. Double-click it to change that one&apos;s keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera follows no path here whose speed could be set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key and a cut cannot pass each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would leave a block with no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That marker follows a clip; move the clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That time has a cut in it; trim or delete the blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key is at a cut to another shot; trim or delete the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view now holds from frame %1 to %2, in place of the keys that were there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A marker can follow a clip only once a fight plays this shot; click Play It Here, under In The Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard takes no blocks. Right-click one to duplicate it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubic Ease In-Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the arm of a third-person view, or the distance of a top-down one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace sets the value; Add and Scale act on what lies below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centimetres, or a factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Socket Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the socket offset of a third-person view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward, right and up: centimetres, or a factor for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how far the view is tilted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees, or a factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the lens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share Of The Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the blend has gone by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the change is in force by then. Above 1 it overshoots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the table of layers calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It applies while the player has all of these. State is met by State.Sprinting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not apply while the player has any of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher is on top. On a tie, the later row, and a pushed layer over any state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to come into force; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to go; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of both blends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve runs in straight lines from 0 through these to 1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its whole length, breadth and height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the upright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the readout calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box or a sphere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of the volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the centre to its edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset that it requests while the player&apos;s frame point is inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving Prop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands for a door or a crate: it blocks no sight, and only a rig that counts moving props avoids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks For The Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks For The View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig that it asks the director for meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest wins, and the newest request on a tie. Unticked it is 20, or for a view, the view&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach the view. Unticked, the view&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far past its edge the player must go before it lets go, so that standing on the edge does not flicker.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Limits</name>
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
        <source>How far from you the camera may pull back to keep others in frame. It never shortens the arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit The World Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the camera facing one way in the world, as on a set with no fourth wall. It outranks Come Round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leftmost Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest heading in the world. 0 looks along X, and 90 along Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rightmost Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest heading in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest Tilt On A Low Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the place of Lowest Tilt as a short enemy comes within Close Range, so that the view does not dive.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>The Smaller Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Authored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hysteresis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much turning the other side must save before the camera takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to settle after a change of side, or after one fighter has passed through the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold The Heading Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearer than this the two count as overlapping, and the line keeps its heading. With Dynamics on it stays slack a little further out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which side of the line the camera takes. On the other side the spots are mirrored, so a roll through the enemy does not swing it round. The Smaller Turn also leaves a side that a wall has cramped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Turn To Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady At Close Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Subject Framing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With This Far To Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle still between the view and the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns This Much Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Turns To The Target is multiplied by at that angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a clinch the camera turns more slowly, ignores small shuffles and does not dive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap at which it is fully in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap at which it no longer acts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt No Lower Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may look down at close range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between The Two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns To The Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the view closes on the target. 0 means that it does not turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds Against The Stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the player&apos;s steering is ignored. At 1 the view cannot be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glides To A New Target Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of the eased turn to a new target. At 0 it turns as it does to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aims At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What goes in the middle of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framing Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where between the two it aims: 0 at you, 1 at the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim Height Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises the point that it aims at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may look down. Set both tilts alike to hold one.</source>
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
        <source>Dead Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the target may stray from the middle before the camera turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the turn by the angle still to go. The curve is straight between its points; with none it is flat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the camera to hold both in the picture. A game can also ask for it without a lock, for a conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide Towards Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1 the arm hangs from the point midway between the two, as it always does on a held angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull Back To Fit You Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lengthens the arm until both are in frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room Around You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space kept between each of you and the edge of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull Back Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest arm that fitting may ask for, as a multiple of the arm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>The target is out of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level hides the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player hides the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player is out of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level hides the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall pushes the camera onto the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall makes the view too steep or too wide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of frames show the fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Duels: %2. Floor: %3 m².</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2: %3 shown. %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Markers</name>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the game a marker to draw over the target, with its place on screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape that is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a fraction of the picture&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time that a marker takes to come and go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark The Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also marks everyone, and every lock point, that could be locked now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a multiple of the target&apos;s marker.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>As In The File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glTF, FBX, OBJ, Collada or BVH file. It is read again whenever it changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s own unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of its axes points up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where its origin lies: in the world for a level, and from the feet for a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns it about the upright. A character should face along X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip that loops while the actor stands still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip that loops while they move along their path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Striking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip for a strike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip for a roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staggering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip for a stagger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip for a fall. Its last pose holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the model&apos;s clips. With none, its first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the clip&apos;s start is left out, such as a frame of T-pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loops, or is cut short, to fill this. Unticked, it plays once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip&apos;s travel over the ground moves the actor, on top of their path. Off, it plays on the spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach it, and to leave it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the texture %1 is missing or cannot be read, so a plain colour stands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 triangles are left out because their corners are not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cm tall, %2 by %3 m. Triangles: %4. Clips: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading it needs more than %1 MB of memory; it may be damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or holds something that Assimp cannot handle: the reader stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of file cannot be read; give a glTF, FBX, OBJ, Collada or BVH file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short, damaged or not supported. Assimp says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no triangles, motion or camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its size is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file that can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twoshot-model-reader is missing from beside Twoshot, or cannot be run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading it was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading it takes more than %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the actor has no bone called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no clip called &quot;%1&quot;, nor any other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no clip called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rigid mesh, so it cannot be a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a part of the model. A * stands for any letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What parts of the level are for. A later rule replaces an earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the part is seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the part stops the camera and blocks sight. Untick it for foliage and glass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip that loops while they move backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strafing Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip that loops while they move to their left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strafing Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip that loops while they move to their right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodging Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip for a roll that goes backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodging Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip for a roll that goes to their left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodging Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip for a roll that goes to their right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it uses the extension %1, which is not read, so it may not be as its maker meant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its take &quot;%1&quot; is left out, since it runs for more than an hour or holds too many keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file gives no lens that can be read, so 60° stands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format gives no zoom, focus or curve tangents; use FBX or glTF to keep them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lens shift of &quot;%1&quot; is dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is taller than wide, so the sensor&apos;s width is taken to span its height, as Blender&apos;s Auto fit has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or damaged, at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or damaged, at line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or damaged, at byte %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs the file %1, which is missing or cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs the extension %1, which cannot be read; export it without that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is FBX of version %1, which cannot be read; export it as FBX 2011 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its take &quot;%1&quot; runs for more than an hour, or holds too many keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no part called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the skeleton has no bone called &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds Its Last Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor stays as the clip leaves them until their next clip, so that the dead stay down.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Modifier</name>
    <message>
        <source>Dead-Zone Framing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus Pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed Lens Kick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head Bob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Director</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framing modifiers run first, and rest while a lock frames the picture. Shake, Zoom and Recoil wait for the game to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of it is in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belongs To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A view&apos;s acts while that view shows. The director&apos;s acts over every view while this is the base rig, and after the view&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera keeps its rotation while the subject is this near the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From The Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off, the point is one of the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller f-number leaves less in focus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest turn: of a shake at full trauma, of one recoil, or of a lean at full speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times a second it changes direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trauma Fades At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trauma lost in a second. The shake goes with the square of what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed always shakes the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is added to the lens at full speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnifies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much larger things look while the game holds the zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it sinks: in each step, or after a landing at full speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground covered in one bob.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Person Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rests in any other view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s speed at which it begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Full At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s speed: over the ground, sideways for a lean, or downwards for a landing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it follows; 0 means at once. A recoil or a landing peaks after one over this, and at 0 does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for the rotation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberPrompt</name>
    <message>
        <source>Type a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Player&apos;s Lens Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player&apos;s option: added to the field of view of every view and lock, and not to shots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player&apos;s Motion Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player&apos;s option: takes every effect down to zero.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Paired</name>
    <message>
        <source>Authored Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot that plays on the action&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot Starts At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the action&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role whose feet and heading the shot&apos;s space starts from. With nobody, the anchor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A role that the camera turns to, whatever its keys say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From that role&apos;s frame point: forward, right and up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among shots the highest shows, and the newest on a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot Blend In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot Blend Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to return; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the hooks and a shot&apos;s keys call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor who plays it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the action&apos;s clock. Unticked, the role runs for the whole action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto Cinematic View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames this role and another for as long as it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other role in the picture. With nobody, the nearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor whose feet and heading it starts from, as the action begins. With nobody, the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the action takes place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way that its front faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the timeline calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When its clock starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On its own clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast its clock runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those who take part, each with any hooks for the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role&apos;s Camera Layer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Turn Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spot Error</source>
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
    <name>Readout</name>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framed with %1</source>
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
        <source>Player&apos;s camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letting go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the base preset (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for the volume %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, brought by %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pushed as %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preset: it turns to look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beneath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are behind the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the target is behind the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sharp from %1 to %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sharp from %1 m on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus %1 m at f/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces the way they move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces the way you look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag %1</source>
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
        <source>Others in the group: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit-stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The world runs at %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the default view (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for a volume (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, asked for by the game (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s own camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lock leaves this view the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It plays mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It plays turned by %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its fallback plays instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gameplay camera stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are faded by %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes in towards its subject</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecoveryWords</name>
    <message>
        <source>%1 (to be deleted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (its file has changed since)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twoshot was stopped with unsaved work in %1. It was last autosaved on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the starter project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Now</source>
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
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First person, lens %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed, lens %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a rail, lens %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-down, lens %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a headset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned by look input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning with the character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quite still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracking and zooming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loop through %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° down from %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s, up to %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1° to %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 s, at %2°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifts after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blends in over %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where It Stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto Recenter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among The Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the character&apos;s eyes: forward, right and up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time constant with which the eyes follow a step or a crouch. Nothing else lags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the player can look up and down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following, the game turns the character and the view with them. Free, look input turns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives only a position and a yaw, for the headset to add to. Nothing tilts, rolls or shakes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it stands in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks Its Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns to the player, or to whoever the game names, and focuses on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the target&apos;s feet to the point that it looks at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracking Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time constant with which it turns after them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrows the lens as they go further off: never under 5°, nor over its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills The Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length at the target that fills the picture&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rail runs through it. Drag it in the Stage view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smooth curve runs through these. Double-click the rail in the Stage view to add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the target&apos;s feet to the point that it rides nearest to, and looks at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leads By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far along the rail it rides beyond the nearest point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time constant with which it follows along the rail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks At Its Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off, it looks along the rail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the focus to the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks Down By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the horizon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way that it faces before the player turns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distances that the player steps between, nearest first. It starts on the middle one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time constant with which the focus follows the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops To The Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the focus on whatever lies beneath it, so that a leap does not lift the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns In Steps Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each turn takes it round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Turn Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is eased; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time constant from one level to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a distance of 1,400 cm, and in proportion at any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pans Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the focus may leave the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge Scroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pans while the pointer is at the border of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near the border, as a fraction of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the zoom axis shorten and lengthen the arm, beneath any state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zooms At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the arm shortens with the axis at 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Nearer Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Further Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the yaw to a range: of the world while it is free, or round the character while it follows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leftmost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a range across 180°, let the rightmost go on past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rightmost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other end of the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings behind the character while they move and the player does not steer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long since the player last steered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it comes round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed that the character must have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no lock, turns towards the game&apos;s pick, or else the best candidate for a lock, while they are ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the angle outside the dead zone closes; 0 is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not turn while the target is this near the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks Down To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest pitch that it asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest pitch that it asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the view up or down, and leaves the arm and the player&apos;s aim alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts the pivot while the camera is low and looks up: forward, right and up. The arm&apos;s pitch mixes the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same while the camera is high and looks down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest pitch that the player can steer to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest pitch that the player can steer to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm shortens to keep the camera below this height over the feet. It does not bind a lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm shortens to keep the camera above this height over the feet. It does not bind a lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation Lag Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the arm catches up with the player&apos;s aim; 0 means no lag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look Ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the pivot leads a player who runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Full At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at which it leads by all of that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free, only the player turns it. Following, it turns with the character, and steering is an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoulder Swap Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swap mirrors the socket offset, after the states have changed it; 0 cuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows The Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays A Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease In-Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the look input across. It holds during a lock too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the look input up and down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering right turns left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering up looks down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does something after a spell in which the player neither moves nor steers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the spell must last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drift circles the player, or sways a view that cannot. A shot is placed on them. Either ends when they stir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifts At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive turns right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot to play. Its time-scale track is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to get under way, and to come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The director shows the highest. Unticked, it has 10 as the default view, 20 from a volume and 50 from gameplay. A request&apos;s own comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach this view, unless the request says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of that blend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base Change Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast arm, offset, tilt and lens ease when this becomes the base rig in place of one of its kind; 0 means at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherits The Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a volume or gameplay asks for this view, it takes the base rig&apos;s field of view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing nearer than this is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes that the player&apos;s tags switch on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framing and effects, which run after the director&apos;s blend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings %1°, rises %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a lock: swings %1°, rises %2°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RigHandles</name>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Point To The Rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove A Point From The Rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1, %2, replaces the arm here. Edit it under States, or go to where it does not apply.</source>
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
    <message>
        <source>Move Your Close Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move The Target&apos;s Close Spot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Inside Geometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out Of Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player Hides Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses The Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off Its Spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy Hides Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player Fills Picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleDialogs</name>
    <message>
        <source>Audit Thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are saved with the project, and the command line uses them too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this is acceptable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule will no longer fail this fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reason is saved with the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule will no longer fail this asset in %1, or in any fight if you tick the box.</source>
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
    <message>
        <source>a push needs a name, by which a pop releases it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event needs the path of a preset to push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is pushed as &quot;%1&quot;, so this pop does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° is not above the %2° before it; angles must rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in full force within %1 cm but gone by %2 cm; the first may equal the second at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the leftmost yaw, %1°, is above the rightmost, %2°; for a range across 180°, go on past it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dead zone, %1, is larger than the soft zone, %2; it may be equal at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rig is chosen, so the preset starts from the player&apos;s camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no actor called &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each role needs a name of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shot has no marker called &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key already has a tangent for this channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it turns %1° from the key before, the long way round; Take The Short Way mends that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor At Screen needs a look-at aim on a different anchor; until it has one, the pose holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of anchor needs at least one role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dead zone must lie within the soft edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a role needs a name, such as player or target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each marker needs a name of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event needs the path of a rig to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the action has no role called &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the role has ended by then, so the shot never plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used to %2 here; it must be from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both required and blocked; it may be only one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls under the blocked tag &quot;%2&quot;, so the state never applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is below the %1 before it; a curve&apos;s shares must rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is ticked, so it changes nothing; give it an armLength, socketOffset, tilt or fieldOfView</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the blend is custom but has no curve, so it is linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state has no tags, so it always applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lowest pitch, %1°, is above the highest, %2°; it may be equal at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the floor, %1 cm, is above the ceiling, %2 cm; it may be equal at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shortest arm, %1 cm, is above the longest, %2 cm; it may be equal at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 cm is nearer than the %1 cm before it; list the nearest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it starts at %1 cm/s but is in full at %2 cm/s; the first may equal the second at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no shot is chosen, so nothing happens when the player is idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing begins as &quot;%1&quot;, so this ends nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies outside the limits of Zoom, which hold it to them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the points are all in one place, so the camera cannot move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of view has no use for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tag; give words joined by dots, such as State.Sprinting, in at most %2 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a waiver must give its reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parents from %1 on go round in a ring, or there are over %2 of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shot has no block called &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first block is at %1 s; it must start at 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a block must start before the last key, at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another block has this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads back to this shot; a sequence cannot play itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>this value cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the wrong kind of asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a layer needs an owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another kind of asset has this name already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the library, or is the wrong kind of asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs its parent; add both to a library, or load its exported copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it plays other shots; add it and them to a library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has this file name already; rename one of the two</source>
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
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose A 3D File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose A Sound…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingText</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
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
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a group of names in { }</source>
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
        <source>Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus Distance</source>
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
    <message>
        <source>A Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Centre Of Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Middle Of Bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit An Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor At Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look At An Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyed Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit The Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Aim Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Placement Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Anchor Of Its Own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of those whom the centre lies among.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centre lies nearer to a heavier member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One whose whole body counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A role&apos;s frame point, a weighted centre of several, the middle of their bodies, or a point in the shot&apos;s space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever plays this role. One that is not bound means the actor of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roles whose frame points are averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roles whose whole bodies it is the middle of, so that a fit is centred on a giant as on a goblin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place in the shot&apos;s space, which is the world unless it is played with a reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the frame point: ahead of the actor, to their right, and up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset Grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the offset by the actor&apos;s height over 180 cm, so that it finds a head on anyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the anchor drift round its spot before the camera follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within this much of the spot on each side, the camera holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The anchor is never let further from its spot than this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the excess over the dead zone decays, across and up. 0 allows none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit stands off in a direction. Anchor At Screen puts its anchor on a spot while the aim puts another on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera stands, in the shot&apos;s space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the anchor: straight in an orbit, and in depth for Anchor At Screen. The wheel sets it on the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sits At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the anchor is on screen. Drag its ring on the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way from the anchor to the camera. In a role&apos;s frame 0 is their front, 90 their right and 180 their back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0 the camera is higher than the anchor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In The Frame Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role that the direction turns with. With none, or one that is missing, it is the shot&apos;s own space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows With Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1 the distance is scaled by the height of the tallest role in the key&apos;s anchors, over 180 cm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damps changes of distance; the first frame snaps. 0 means no lag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns to put an anchor on a spot, or keeps the rotation that is keyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fit zooms, within 12° to 100°, until the bodies fill their share of the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share Of The Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the frame&apos;s width or height the bodies span, whichever is more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stays in focus. Where the key has no such anchor, Focus Distance is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Composed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key says how the picture should look, and is solved against the actors on every frame. Switching keeps the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0 dips the camera&apos;s right side. The anchors stay on their spots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 on its spot, %1 m deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills %1 of the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°, a %2 mm lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 at f/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m at f/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve that it shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve&apos;s change a second as it reaches the key, and as it leaves unless the tangents are broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve&apos;s change a second as it leaves a key whose tangents are broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera stands, from the shot&apos;s reference: X forward, Y right, Z up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horizontal angle of the lens. A focal length can be typed too, as in 35 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far ahead the picture is sharp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower number blurs more of what is not in focus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the key its own slopes, to drag in Curves or on the stage. They shape Smooth segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a curve leave the key at another slope than it arrived at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slopes of each channel. One that is not listed stays automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the shake starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it takes to die away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that it turns the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times a second it changes direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On real time it rattles through a hit-stop. On game time it freezes and slows with the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the world&apos;s speed changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the shot it covers. The shot itself is not slowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is a hit-stop, and 0.25 is slow motion. Where two overlap they multiply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jolts that are added after everything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit-stops and slow motion, which the game is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is fitted. With none, the roles of the key&apos;s anchors, or else the player and the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bone of theirs to ride. With none, their frame point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to where there is room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives way to another camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only comes in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never cropped at the sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the rig says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faster than %1°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly as keyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow Screens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a fight or a game, the shot stays out of the level. When it starts it takes the first of these that shows its subjects, and then comes in wherever it must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May Be Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may play from the other side of the line between the fighters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May Be Turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be turned about its subject, as little as will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tighter shot whose camera may be used instead. The length, shakes and slow motion stay this shot&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May Keep The Gameplay Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When nothing else fits, the picture stays with the gameplay camera. Off, the shot plays as keyed and comes in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps Its Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a screen narrower than 16:9 nothing is cropped from its sides, even under a rig that keeps the height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top Turn Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a fight or a game, it goes round its subject no faster than this when a fighter spins or rolls past. Unticked, it follows them exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the timeline, the cut list and the game call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts In At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lasts until the next block, or the shot&apos;s last key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another shot, with its own markers and effects. With none, this shot&apos;s keys show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of that shot&apos;s start is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its curves go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eased</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In over %1 s, out over %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blends And Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way to the next key is timed by distance, and its shape stays. Even Speed and Eased Speed set this along a whole move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets Off At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed as it leaves this key, against its mean speed to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed as it reaches the next key, against its mean speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to reach the shot; 0 cuts. An event or a game may give its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the blend in gathers and loses speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to return after the last key; 0 cuts. An event or a game may give its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the blend out gathers and loses speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the shots that are playing the highest shows, and the newest on a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the event that the game gets. Things are pinned to it by this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment that it names. All that is pinned to it moves with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip in the fight that plays this shot. When that moves or changes its length, the marker moves, and all after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose clip it is. If empty, whoever plays it nearest to the marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its end, a blow keeps its marker when the wind-up is made longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into The Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the moment is from that end. Unticked, it is taken from where the marker is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A WAV, Ogg or MP3 file of up to ten minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the sound starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the file&apos;s start is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops after this long, or at the end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is as loud as the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves whenever this marker does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1 the bars are all the way in, and at 0 there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1 the picture is black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it has this value. Before the first key and after the last, the value holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear changes at one speed. Smooth eases and never overshoots. Hold stays, then jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belongs To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts only while this block shows, and moves with it. With none, it always counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stretches between cuts. Each shows keys of this shot, or plays another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named moments, such as an impact. The game gets an event as each passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zoom with its own timing. It takes the place of the camera keys&apos; lens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rack focus with its own timing. It takes the place of the camera keys&apos; focus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll with its own timing. It takes the place of the camera keys&apos; roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letterbox Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black bars above and below the picture, which the game is asked to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crops To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width over the height of what the bars leave. A screen that is as wide gets none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fade to black, which the game is asked to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guides for timing. They are heard in the editor and in videos, and stay out of the game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShotFault</name>
    <message>
        <source>Nobody plays the role “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor At Screen needs a look-at aim on a different anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The anchors are too close together for these spots at this distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spots cannot be held without tilting past straight up or down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera stands on the anchor that it looks at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever plays the role has no bone called “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody plays the role “%1”, since nothing is locked; lock on first, or give the role to an actor such as “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody plays the role “%1”; the nearest name is “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever plays the role has no bone called “%1”; the nearest is “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2 s a shot cannot be solved. %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShotPainter</name>
    <message>
        <source>Gameplay</source>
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
    <message>
        <source>Bearing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way the target lies in the world. The player&apos;s camera starts out looking along 0°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many other enemies stand round the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the stick: 1 is full steer right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the stick: 1 is full steer up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays one move of the lock on the pair as they stand, with its effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Player&apos;s Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig that this preset is shown over. It starts as the one in the preset&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShotTrial</name>
    <message>
        <source>Starts At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment of the fight at which the shot is played. The fight is chosen beside the transport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays the role target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the shot with left and right exchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the fight an event that plays this shot as it is shown, in place of any other shot at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>it is not a WAV, Ogg or MP3 file that can be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lasts longer than ten minutes; cut out the part that is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a shot to add a sound to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Sound</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>at %1 fps and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the default stage, at %1 fps and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1, at %2 fps and %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Rig Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A view with a higher priority keeps the camera during the lock. The default view has 10, a volume&apos;s 20 and gameplay&apos;s 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not While Locked On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the clock of the rig&apos;s idle shot at zero during the lock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among The Views</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stick</name>
    <message>
        <source>The Stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the player steer the shot from rest. Their input is never damped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steers Round By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steers Up And Down By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far above and below the resting tilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the stick must be still before the shot eases home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time that easing home takes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Needs the two-shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused: the player turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused: the angle is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centred as a pair</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>From %1 m, in full by %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cranes there in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s; the player turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s, up to %2 s for a long turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1°, tilt %2° to %3°, back to %4 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %1 within %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s camera, unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm %1 m, lens %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig&apos;s arm and lens, %3 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm %1 m, and %3 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens %2°, and %3 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm %1 m, lens %2°, and %3 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the target at %1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the two at %1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up to %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearer side, crossing in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always the authored side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° round, %2° up and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over %1 m tall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You keep your spot, margin %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They keep their spot, margin %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 and %3/s, with zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lags at %1, %2 and %3/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns at up to %1°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spring on the arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves on when one falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends when the target falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the target at f/%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On you at f/%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On both, from f/%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1% strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the target and the candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within %1 m and %2°, in sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within %1 m and %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events: %1, tags: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs the two-shot off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over views up to priority %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tag</name>
    <message>
        <source>Tag Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as State.Sprinting.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Thresholds</name>
    <message>
        <source>Inside Geometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warning when the near plane is this close to the level. Contact is an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warning when a head or a frame point is outside this fraction of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target Out For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error when the target&apos;s frame point is out of the picture this long. The player&apos;s is one at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half Hidden For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error when the level hides all of a fighter this long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn: Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning that the stick did not ask for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn: Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop: Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far one frame may be off its course. A wall&apos;s pull-in is only a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop: Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far one frame may be turned off its course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop: Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far one frame&apos;s field of view may be off its course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Crossings Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warning when the two swap sides twice in this time. Across a cut, once is an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off Its Spot By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a fighter may be from their ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off Its Spot For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For how long they may be further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settles Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the camera may go on moving once everyone is still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel: Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s speed past the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel: Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak Cut: Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cut must go this far round its subject, or change their size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak Cut: Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change of size that makes a cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand Back: Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may turn by itself as control returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand Back: Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time over which that turn is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warning when the level hides half of a fighter, or one fighter half of the other, this long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player Fills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A warning when the player, unfaded, covers this fraction of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map: Shows The Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map of a level fails when less than this fraction of its frames shows the fight.</source>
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
    <message>
        <source>Camera Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes longer to lock on, or to glide to a new target, when the camera has further to turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who Turns The Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the player turns it, the lock only moves the camera to keep both in frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing Camera Style Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to crane between a camera that turns and one that holds an angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time taken to blend to this preset from another during a lock. A blend that would pass the top turn rate takes longer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>this is missing or damaged; export the trace again</source>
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
        <source>Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transitions</name>
    <message>
        <source>Transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How locking on spends its time. Smooth and Gentle start and end at rest; the others start or stop with a jolt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How letting go spends its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the glide to a new target spends its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move On When One Falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the target can no longer be locked, the lock takes the best candidate that is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TwoShot</name>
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
        <source>Target Sits At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the target is on screen, as far as the limits allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player is on screen: 0 is the centre, 0.5 the right or top edge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are numbered PNGs, because ffmpeg was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°  %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1 could not be drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be drawn: OpenGL 3.3 is missing here, or cannot make a picture this large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and the frames after it are from an earlier video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an MP4, install FFmpeg (%1) and start Twoshot again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Walls</name>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Clear By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of the sphere that is swept. It grows by itself to take in the corners of the near plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Closer Than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes In At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes Out At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the arm grows back when there is room; 0 means at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets Things Pass For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving Props Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors, crates and the like push the camera too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the camera out of the level and the fight in view, as near the authored shot as the level allows. Characters never count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a lock may go round the player to find room, or to see the target; 0 means never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera may rise over something, or duck under it; 0 means never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widen Up To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widest lens that it may take to hold both fighters when it is squeezed; 0 means never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks Ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How early it makes way for where the fighters are going. At 0 it only answers what it has met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade The Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the player fades out while they fill the picture or hide the target; 0 means never, and 1 wholly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks for a place at least this far from the player. With none to be had, it climbs the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it comes in ahead of something; 0 means at once. It never waits to leave a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the player may stand still behind a pole or a trunk before the camera moves. On the move it waits four times as long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings With No Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It swings even while the player or a held angle owns the yaw. Their aim stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves This View Too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed or rail view leaves its place when the level hides the player from it. Off, only a lock over it avoids walls.</source>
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
    <message>
        <source>New Child</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Presets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Child</source>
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
    <name>twoshot::AuditView</name>
    <message>
        <source>Run Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last run was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows where the shot holds, by gap and height, in place of the plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest A Fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches for a nearby preset with fewer findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try It Everywhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open A Variation As A Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save A Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More Of The Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A waived finding stays in the list, and fails nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open As A Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the fight that this was found in to the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an asset, and it is played through many fights here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found. This runs again after each edit, and Variations tries harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing the fights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw The Waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive A Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change The Thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which variation? 0 is the fight as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save A Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many more times each fight is played, at other speeds, sizes, headings and shapes of screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw A Waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed Of The Variations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed Of The Variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command line plays the same ones with this --seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays it all over the level of the fight that it is shown in, and maps where it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the setting. The fight was played again with that value, and it helped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one setting was found to help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Auditor</name>
    <message>
        <source>This was played with a default, which has no file. Add a %1 to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open As A Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Autosaver</name>
    <message>
        <source>autosave: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::BoneMap</name>
    <message>
        <source>Skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Character&apos;s Own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no skeleton to map yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the character&apos;s own rig, so its bones are paired by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retargeting needs a bone for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guessed from the names. Correct any that is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change The Bone Map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ChannelList</name>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a channel to see it alone, and Ctrl-click to add or drop one. With none selected, all are shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ComparisonBox</name>
    <message>
        <source>A/B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, This Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both, Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Itself, As Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Differences: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares two presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Suggested Fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::CurveEditor</name>
    <message>
        <source>Normalised: Every Curve Fills The Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Camera&apos;s Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Camera Shot to shape its curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, frame %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn A Tangent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::DifferenceList</name>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::DiskWatcher</name>
    <message>
        <source>%1 is no longer there. Save Into A Folder keeps the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed outside Twoshot, and reloaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files have been changed outside Twoshot, and you have unsaved edits to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Document</name>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow The Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers have moved to keep to their clips.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::EverywhereDialog</name>
    <message>
        <source>Target size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try It Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mended By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing the shot all over the level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every size of target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A target of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2, heading %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 trials pass. To try another level, choose its fight beside the transport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 trials fail. Mirroring would mend %3, Avoid Walls %4, and the two together %5 more. Click a wedge to see its trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirroring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two have no room to stand anywhere in this level. Choose another fight beside the transport.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ExportDialog</name>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake Shots Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Text, For Unreal Or Unity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Reference Traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Default Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each fight&apos;s inputs and the poses to expect, for the plug-in to replay in your engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Whole Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, And What It Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder with the assets, the plug-in that runs them, and each shot baked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file with a key on every frame. It no longer follows the fighters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where The Plug-In&apos;s Folder Goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Fight That Plays Each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Shot&apos;s Own, Or 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again On Every Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot Demo Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that is running from Godot&apos;s editor then takes up each save at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Godot 4 project in which you play that fight, in its level and with its cameras.</source>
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
        <source>This cannot be exported until its problems are mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the file that is there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Again For %1, To %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game may know other assets by these names. Give the names to yours?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export A Godot Demo Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, but not exported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, and exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, and exported all but these, which have been changed in the game: %1. Export Again replaces them.</source>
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
    <message>
        <source>Add A Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert %1 To The Parent&apos;s Values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::FeatureMenu</name>
    <message>
        <source>Revert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::FindingList</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More variations with it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have one cause.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::GameConnection</name>
    <message>
        <source>Live Tune dropped a connection that was not from a game with this version&apos;s library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game kept its last good asset: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over Live Tune&apos;s 4 MB, so the game keeps its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s %1 could be any of %2, so it is not tuned. Export to the game from here.</source>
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
    <message>
        <source>Exact: the pair is centred on its spots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steered away from rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level moves the camera</source>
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
    <message>
        <source>Set a composed key&apos;s distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel on the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a key, marker or effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click its lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box, or Ctrl-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale a selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the bar at either end of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag between frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the loop range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift and drag on the ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move only in time or in value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift while dragging a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten a tangent, break it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift, Alt while dragging its handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::HoldMapView</name>
    <message>
        <source>Hold map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot at rest, by gap across and by the target&apos;s height above you. Click to try a place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of frame</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ImportCommand</name>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file cannot be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels, characters, clips, cameras and sounds (*.gltf *.glb *.fbx *.obj *.dae *.bvh *.chan *.wav *.ogg *.mp3);;Any file (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use It As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Fight&apos;s Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Camera Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A New Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As In The File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim The Clip By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For The Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips For A Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actor takes this height. Scale changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Fight&apos;s Own Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::JobBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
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
    <message>
        <source>Add A Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Hit-Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add At The Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Hit-Stop Or Slow Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste puts it at the playhead, in this shot or another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To The Next Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Composed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin To A Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take The Short Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale The Selection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Or Remove Time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripple: a move takes everything after it along  (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to frames, keys, markers and events; Alt does the opposite  (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Or Remove Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key, marker and effect after frame %1 moves by this much. Removing time deletes what starts within it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale The Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection takes this many times as long, from its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Lens Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Focus Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Roll Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Letterbox Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Fade Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds (*.wav *.ogg *.mp3);;Any file (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut At The Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Sound…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Another Shot As A Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Lens, Focus, Roll, Letterbox Or Fade Key, Or Another Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eased Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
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
    <name>twoshot::LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As The System</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::LayerTable</name>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushed layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result, shoulder swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries the rig as if the player had %1. Nothing is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight gives no tags at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight gives %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::LevelMapView</name>
    <message>
        <source>Map of the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 frames here show the fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::LevelPlanView</name>
    <message>
        <source>Plan of the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails, but can be mended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::LiveBar</name>
    <message>
        <source>Live Tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Live Tune Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Tune cannot use port %1: %2. Another Twoshot may have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Tune: waiting for a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a game on this computer with Live Tune turned on in its plug-in. It connects to port %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Tune: recording, %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live Tune: in the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has none of this project&apos;s assets. Export the project to it, and start it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording cannot be kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records the game as a new fight: the walls, how everyone moves, and what the camera is asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now one of the project&apos;s fights.</source>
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
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language will change when Twoshot next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add To The Fight</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Manual</name>
    <message>
        <source>Twoshot Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ManualPage</name>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::MapDialog</name>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume&apos;s preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop A Volume Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try It Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly Because</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a volume to the fight, which asks for that preset round the chosen place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a fight with an enemy in it, beside the transport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing duels all over the level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two have no room to fight. Put the player on a floor of the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duels: %1. Click a place to play its worst moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight Spot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop A Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a new child of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ModelFacts</name>
    <message>
        <source>File &gt; Import brings one in, at the right size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the character to change its model, parts and clips.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::NumberField</name>
    <message>
        <source>“%1” is not a number. Type one like 2.5, 2,5 or 10/4, with no thousands separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm</source>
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
    <message>
        <source>Edits also go to %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::PartList</name>
    <message>
        <source>Find a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Or Hide Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change What Is An Obstacle</source>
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
    <name>twoshot::PlaySession</name>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gamepad was unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: A sprints, B dodges, X strikes, Y fires the shot, the right stick&apos;s click locks, the bumpers switch, and Start keeps the take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is looping. Tune as it plays; Undo takes it away.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::PlotView</name>
    <message>
        <source>Plots of turn rate, arm and spot error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::PresetTable</name>
    <message>
        <source>Compare Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey values are inherited. Click a value to go to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Preview</name>
    <message>
        <source>The playhead is before the start of the shot</source>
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
    <message>
        <source>These files have been deleted or renamed outside Twoshot. Save them again under these names?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From The Starter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose A Folder For The New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That folder holds a project already. Open it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starter project is built in. Make a project of your work and what it uses, or of the whole starter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only These (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Whole Starter (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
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
        <source>Drag a ring to say where that fighter sits on screen; hold Ctrl to snap to the thirds. The arrow keys nudge a ring, and Enter picks the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-shot off: there are no spots</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::SettingRow</name>
    <message>
        <source>It is different in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set here. The arrow goes back to the value of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ShotImportRows</name>
    <message>
        <source>The first, middle and last frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The First That Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor Width In mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor Height In mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And Within</source>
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
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Locking On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play A Switch Of Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Letting Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play The Lock Breaking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::ShotTrialBox</name>
    <message>
        <source>In The Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 s on %2, mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 s on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play It Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight now plays this shot, in place of any other at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::SideDiagram</name>
    <message>
        <source>Side view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the camera to set the arm, or a dot on its wedge to set the lens. Blue is set here, and grey is the rig&apos;s. The hollow cameras are at full steer up and down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm Length %1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Of View %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Arm Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Field Of View</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::Speaker</name>
    <message>
        <source>There is no sound device, so nothing is heard here. Videos still have their sound.</source>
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
        <source>Drag a ring on a composed key, or fly with the right button and WASD and press Enter to key the view. B plays the way in and out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It frames two roles of a paired action. Give it to a role in a fight&apos;s Paired Actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rig is the player&apos;s camera, shown with no lock or shot. Drag its handles in the Stage view (Ctrl+2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag things in the Stage view (Ctrl+2) and on the timeline, and right-click the timeline to add. F9 hands you the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character can play any actor of any fight. Drop clip files on the window to give it more moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::SuggestionDialog</name>
    <message>
        <source>Suggest A Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that may change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick a setting to lock it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept The Suggested Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 fights that the search had not seen, errors go from %2 to %3 and warnings from %4 to %5. The viewport shows both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search tries small changes in your own fights, or else the stock ones. Nothing is changed until you accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing nearby did better in fights that the search had not seen. Tick more settings, or give it fights in which people move.</source>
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
    <message>
        <source>Show The Layers Of The Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take The Short Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scale the selection in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This turns more than 180°. Click to take the short way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed key on frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Composed key on frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move On The Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change How Long It Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Paired Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move it. Double-click for its settings; Delete removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to add one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Lock Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Shot Or Time Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Rig Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add An Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add An Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete From The Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Path Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move it in the fight. Right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move The Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim The Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip The Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder The Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move the cut. Shift-drag trims this side alone, and later blocks follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to reorder, and Ctrl-drag to slip what it shows. Double-click opens its shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to reorder, and Ctrl-drag to slip what it shows. Double-click names it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Its Last Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Its Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename The Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate The Block</source>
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
    <message>
        <source>Way In And Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the shot inside the fight, with the gameplay camera and the blends on either side  (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backwards, Or Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forwards, Or Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start The Loop Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End The Loop Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop The Whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::TurnPicture</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn to someone 90° to the side and well away, with the times to a quarter, a half and three quarters of it. It has arrived when 1° is left. The dots are a glide to a new target at even times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera does not turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half way in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No glide to a new target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glides over %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twoshot::VideoDialog</name>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames A Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burn In Name, Frame And Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only The Loop Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the files that are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth Of Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HUD Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that was chosen in the View menu</source>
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
    <message>
        <source>Full Readout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Shot&apos;s Plane Of Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HUD Image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add An Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add A Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play It Yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Between A And B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split Into A And B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose An Image To Lay Over The Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall Candidates On The Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth Of Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold The View For The Whole Block</source>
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
    <message>
        <source>Auto-Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click the rail to add a point  ·  Delete removes the selected one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select  ·  Double-click the floor to send the selected actor there at the playhead  ·  Delete removes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
