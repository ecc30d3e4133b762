<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="moon" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="tiles.png" width="128" height="64"/>
 <tile id="18" probability="0.1"/>
 <tile id="19" probability="0.15"/>
 <tile id="20" type="spikes"/>
 <tile id="21" type="crumble"/>
 <tile id="22" type="one_way"/>
 <tile id="23" type="one_way"/>
 <tile id="24" type="decor">
  <animation>
   <frame tileid="24" duration="600"/>
   <frame tileid="25" duration="300"/>
   <frame tileid="24" duration="300"/>
   <frame tileid="26" duration="150"/>
  </animation>
 </tile>
 <tile id="25" type="decor"/>
 <tile id="26" type="decor"/>
 <tile id="27" type="decor"/>
 <tile id="28" type="decor"/>
 <tile id="29" type="decor"/>
 <tile id="30" probability="0.05"/>
 <tile id="31" probability="0.08"/>
 <wangsets>
  <wangset name="ground" type="edge" tile="1">
   <wangcolor name="ground" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
