<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>knights-tour.desktop</id>
  <name>Knight's Tour</name>
  <summary>Watch and understand a backtracking search</summary>
  <description>
    <p>
      Shows a knight searching for a tour of any board, live and in reverse, beside the code, the
      call stack and the search tree. It can present a lecture, and check the tours that students'
      programs print.
    </p>
  </description>
  <launchable type="desktop-id">knights-tour.desktop</launchable>
  <provides>
    <binary>knights-tour</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
