<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="rainhop" tilewidth="16" tileheight="16" tilecount="20" columns="4">
 <image source="rainhop.png" width="64" height="80" />
 <tile id="0" type="solid" />
 <tile id="1" type="one_way" />
 <tile id="2" type="spikes" />
 <tile id="3" type="crumble" />
 <tile id="8" type="decor">
  <properties>
   <property name="decoration" type="int" value="0" />
  </properties>
 </tile>
 <tile id="9" type="decor">
  <properties>
   <property name="decoration" type="int" value="1" />
  </properties>
 </tile>
 <tile id="10" type="decor">
  <properties>
   <property name="decoration" type="int" value="2" />
  </properties>
 </tile>
 <tile id="11" type="decor">
  <properties>
   <property name="decoration" type="int" value="3" />
  </properties>
 </tile>
 <tile id="12" type="decor">
  <properties>
   <property name="decoration" type="int" value="4" />
  </properties>
 </tile>
 <tile id="13" type="decor">
  <properties>
   <property name="decoration" type="int" value="5" />
  </properties>
 </tile>
 <tile id="14" type="decor">
  <properties>
   <property name="decoration" type="int" value="6" />
  </properties>
 </tile>
 <tile id="15" type="decor">
  <properties>
   <property name="decoration" type="int" value="7" />
  </properties>
 </tile>
 <tile id="16" type="decor">
  <properties>
   <property name="decoration" type="int" value="8" />
  </properties>
 </tile>
 <tile id="17" type="decor">
  <properties>
   <property name="decoration" type="int" value="9" />
  </properties>
 </tile>
 <tile id="18" type="decor">
  <properties>
   <property name="decoration" type="int" value="10" />
  </properties>
 </tile>
 <tile id="19" type="decor">
  <properties>
   <property name="decoration" type="int" value="11" />
  </properties>
 </tile>
</tileset>
