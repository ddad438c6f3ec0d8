<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.backrooms.backrooms</id>
  <name>The Backrooms</name>
  <summary>Find the door that leads down, before they find you</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Backrooms project</developer_name>
  <description>
    <p>
      Walk an endless maze one tile at a time, through damp rooms, flooded pools, a hotel and worse.
      Shades hunt you, and one touch ends the run. With headphones, you hear them before you see them.
    </p>
    <p>
      Play alone or with up to three friends. Every run is recorded, and the game can edit it into a
      short film. The lights flicker and being caught is a jump scare; the settings soften both.
    </p>
  </description>
  <launchable type="desktop-id">backrooms.desktop</launchable>
  <provides>
    <binary>backrooms</binary>
    <mediatype>application/x-backrooms-recording</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
</component>
