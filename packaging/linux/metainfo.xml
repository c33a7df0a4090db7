<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Neon Parlor</name>
  <summary>Four in a row and a number duel, under neon lights</summary>
  <developer_name>The Neon Parlor developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Neon Parlor holds two games. Four Drop is four in a row with powers, twelve opponents with
      faces, and a coach that explains your errors. Race to 21 is a number duel with rules to crack.
    </p>
    <p>
      Play alone, beside a friend or over the network, with a mouse, touch, keys or a gamepad.
    </p>
  </description>
  <launchable type="desktop-id">neon-parlor.desktop</launchable>
  <url type="homepage">$homepage</url>
  <screenshots>
    <screenshot type="default">
      <caption>A bout against Vesper on the Tour</caption>
      <image width="1280" height="720">$screenshots/parlor.jpg</image>
    </screenshot>
    <screenshot>
      <caption>The parlor, with a neon sign for each mode</caption>
      <image width="1280" height="720">$screenshots/home.jpg</image>
    </screenshot>
    <screenshot>
      <caption>Choosing a charm in After Hours</caption>
      <image width="1280" height="720">$screenshots/after-hours.jpg</image>
    </screenshot>
    <screenshot>
      <caption>Race to 21</caption>
      <image width="1280" height="720">$screenshots/race.jpg</image>
    </screenshot>
  </screenshots>
  <provides>
    <binary>neon-parlor</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
