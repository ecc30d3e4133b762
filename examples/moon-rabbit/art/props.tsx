<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="240" tileheight="192" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="240" height="192" source="banyan.png"/>
 </tile>
 <tile id="1">
  <image width="112" height="80" source="leaves.png"/>
 </tile>
 <tile id="2">
  <image width="48" height="48" source="glow.png"/>
 </tile>
 <tile id="3">
  <image width="192" height="96" source="limb.png"/>
 </tile>
</tileset>
