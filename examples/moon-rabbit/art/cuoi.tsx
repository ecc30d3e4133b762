<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cuoi" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="cuoi.png" width="128" height="32"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="300"/>
   <frame tileid="1" duration="300"/>
   <frame tileid="2" duration="300"/>
   <frame tileid="3" duration="300"/>
  </animation>
 </tile>
</tileset>
