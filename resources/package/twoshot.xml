<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twoshot+json">
    <comment>Twoshot file</comment>
    <comment xml:lang="de">Twoshot-Datei</comment>
    <comment xml:lang="ja">Twoshot ファイル</comment>
    <sub-class-of type="application/json"/>
    <icon name="twoshot"/>
    <glob pattern="*.lockon.json"/>
    <glob pattern="*.shot.json"/>
    <glob pattern="*.rig.json"/>
    <glob pattern="*.fight.json"/>
    <glob pattern="*.character.json"/>
    <glob pattern="twoshot.project.json"/>
  </mime-type>
</mime-info>
