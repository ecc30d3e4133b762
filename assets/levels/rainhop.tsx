<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="rainhop" tilewidth="112" tileheight="80" tilecount="78" columns="0" objectalignment="bottom">
 <tile id="0" type="solid">
  <image width="16" height="16" source="rainhop-palette/solid.png" />
 </tile>
 <tile id="1" type="one_way">
  <image width="16" height="16" source="rainhop-palette/one_way.png" />
 </tile>
 <tile id="2" type="spikes">
  <image width="16" height="16" source="rainhop-palette/spikes.png" />
 </tile>
 <tile id="3" type="crumble">
  <image width="16" height="16" source="rainhop-palette/crumble.png" />
 </tile>
 <tile id="4" type="brittle">
  <image width="16" height="16" source="rainhop-palette/brittle.png" />
 </tile>
 <tile id="5" type="water">
  <image width="16" height="16" source="rainhop-palette/water.png" />
 </tile>
 <tile id="20" type="start">
  <image width="32" height="32" source="rainhop-palette/start.png" />
 </tile>
 <tile id="21" type="exit">
  <image width="48" height="64" source="rainhop-palette/exit.png" />
 </tile>
 <tile id="22" type="checkpoint">
  <image width="32" height="48" source="rainhop-palette/checkpoint.png" />
 </tile>
 <tile id="23" type="gem">
  <image width="32" height="32" source="rainhop-palette/gem.png" />
 </tile>
 <tile id="24" type="lotus">
  <image width="32" height="32" source="rainhop-palette/lotus.png" />
 </tile>
 <tile id="25" type="sign">
  <properties>
   <property name="text" value="" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/sign.png" />
 </tile>
 <tile id="26" type="spring">
  <image width="32" height="16" source="rainhop-palette/spring.png" />
 </tile>
 <tile id="27" type="box">
  <image width="32" height="32" source="rainhop-palette/box.png" />
 </tile>
 <tile id="28" type="trap">
  <image width="48" height="32" source="rainhop-palette/trap.png" />
 </tile>
 <tile id="29" type="mover">
  <properties>
   <property name="across" type="float" value="6" />
   <property name="speed" type="float" value="3" />
   <property name="up" type="float" value="0" />
  </properties>
  <image width="48" height="16" source="rainhop-palette/mover.png" />
 </tile>
 <tile id="30" type="key">
  <properties>
   <property name="colour" value="gold" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/key.gold.png" />
 </tile>
 <tile id="31" type="key">
  <properties>
   <property name="colour" value="jade" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/key.jade.png" />
 </tile>
 <tile id="32" type="key">
  <properties>
   <property name="colour" value="coral" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/key.coral.png" />
 </tile>
 <tile id="33" type="door">
  <properties>
   <property name="colour" value="gold" />
  </properties>
  <image width="16" height="48" source="rainhop-palette/door.gold.png" />
 </tile>
 <tile id="34" type="door">
  <properties>
   <property name="colour" value="jade" />
  </properties>
  <image width="16" height="48" source="rainhop-palette/door.jade.png" />
 </tile>
 <tile id="35" type="door">
  <properties>
   <property name="colour" value="coral" />
  </properties>
  <image width="16" height="48" source="rainhop-palette/door.coral.png" />
 </tile>
 <tile id="36" type="patroller">
  <image width="48" height="32" source="rainhop-palette/patroller.png" />
 </tile>
 <tile id="37" type="charger">
  <image width="48" height="32" source="rainhop-palette/charger.png" />
 </tile>
 <tile id="38" type="cannon">
  <image width="32" height="32" source="rainhop-palette/cannon.png" />
 </tile>
 <tile id="39" type="flyer">
  <image width="48" height="64" source="rainhop-palette/flyer.png" />
 </tile>
 <tile id="40" type="wind">
  <properties>
   <property name="direction" value="up" />
   <property name="speed" type="float" value="14" />
  </properties>
  <image width="48" height="48" source="rainhop-palette/wind.up.png" />
 </tile>
 <tile id="41" type="wind">
  <properties>
   <property name="direction" value="left" />
   <property name="speed" type="float" value="4" />
  </properties>
  <image width="48" height="48" source="rainhop-palette/wind.left.png" />
 </tile>
 <tile id="42" type="wind">
  <properties>
   <property name="direction" value="right" />
   <property name="speed" type="float" value="4" />
  </properties>
  <image width="48" height="48" source="rainhop-palette/wind.right.png" />
 </tile>
 <tile id="43" type="flood">
  <properties>
   <property name="speed" type="float" value="3" />
  </properties>
  <image width="48" height="48" source="rainhop-palette/flood.png" />
 </tile>
 <tile id="44" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="brute" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/boss.brute.png" />
 </tile>
 <tile id="45" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="rooster" />
  </properties>
  <image width="64" height="64" source="rainhop-palette/boss.rooster.png" />
 </tile>
 <tile id="46" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="hound" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/boss.hound.png" />
 </tile>
 <tile id="47" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="thunder_lord" />
  </properties>
  <image width="80" height="64" source="rainhop-palette/boss.thunder_lord.png" />
 </tile>
 <tile id="48" type="switch">
  <properties>
   <property name="colour" value="gold" />
   <property name="seconds" type="float" value="0" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/switch.gold.png" />
 </tile>
 <tile id="49" type="switch">
  <properties>
   <property name="colour" value="jade" />
   <property name="seconds" type="float" value="0" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/switch.jade.png" />
 </tile>
 <tile id="50" type="switch">
  <properties>
   <property name="colour" value="coral" />
   <property name="seconds" type="float" value="0" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/switch.coral.png" />
 </tile>
 <tile id="51" type="gate">
  <properties>
   <property name="colour" value="gold" />
   <property name="open" type="bool" value="false" />
  </properties>
  <image width="16" height="48" source="rainhop-palette/gate.gold.png" />
 </tile>
 <tile id="52" type="gate">
  <properties>
   <property name="colour" value="jade" />
   <property name="open" type="bool" value="false" />
  </properties>
  <image width="16" height="48" source="rainhop-palette/gate.jade.png" />
 </tile>
 <tile id="53" type="gate">
  <properties>
   <property name="colour" value="coral" />
   <property name="open" type="bool" value="false" />
  </properties>
  <image width="16" height="48" source="rainhop-palette/gate.coral.png" />
 </tile>
 <tile id="54" type="shrine">
  <properties>
   <property name="hero" value="toad" />
  </properties>
  <image width="32" height="48" source="rainhop-palette/shrine.toad.png" />
 </tile>
 <tile id="55" type="shrine">
  <properties>
   <property name="hero" value="fox" />
  </properties>
  <image width="32" height="48" source="rainhop-palette/shrine.fox.png" />
 </tile>
 <tile id="56" type="shrine">
  <properties>
   <property name="hero" value="bear" />
  </properties>
  <image width="32" height="48" source="rainhop-palette/shrine.bear.png" />
 </tile>
 <tile id="57" type="crab">
  <image width="32" height="32" source="rainhop-palette/crab.png" />
 </tile>
 <tile id="58" type="wasp">
  <properties>
   <property name="nest" type="bool" value="false" />
   <property name="range" type="float" value="12" />
  </properties>
  <image width="32" height="32" source="rainhop-palette/wasp.png" />
 </tile>
 <tile id="59" type="carp">
  <properties>
   <property name="across" type="float" value="0" />
   <property name="delay" type="float" value="0" />
   <property name="every" type="float" value="2.5" />
   <property name="height" type="float" value="4" />
  </properties>
  <image width="48" height="32" source="rainhop-palette/carp.png" />
 </tile>
 <tile id="60" type="hook">
  <properties>
   <property name="across" type="float" value="0" />
   <property name="rests" type="float" value="0" />
   <property name="speed" type="float" value="3" />
   <property name="up" type="float" value="0" />
  </properties>
  <image width="32" height="64" source="rainhop-palette/hook.png" />
 </tile>
 <tile id="61" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="crab" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.crab.png" />
 </tile>
 <tile id="62" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="tiger" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.tiger.png" />
 </tile>
 <tile id="63" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="bee" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.bee.png" />
 </tile>
 <tile id="64" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="mountain_lord" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.mountain_lord.png" />
 </tile>
 <tile id="65" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="heron" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.heron.png" />
 </tile>
 <tile id="66" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="turtle" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.turtle.png" />
 </tile>
 <tile id="67" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="toad" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.toad.png" />
 </tile>
 <tile id="68" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="fox" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.fox.png" />
 </tile>
 <tile id="69" type="friend">
  <properties>
   <property name="text" value="" />
   <property name="who" value="bear" />
  </properties>
  <image width="64" height="48" source="rainhop-palette/friend.bear.png" />
 </tile>
 <tile id="70" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="catfish" />
  </properties>
  <image width="112" height="48" source="rainhop-palette/boss.catfish.png" />
 </tile>
 <tile id="71" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="elephant" />
  </properties>
  <image width="112" height="80" source="rainhop-palette/boss.elephant.png" />
 </tile>
 <tile id="72" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="serpent" />
  </properties>
  <image width="80" height="48" source="rainhop-palette/boss.serpent.png" />
 </tile>
 <tile id="73" type="boss">
  <properties>
   <property name="heals" type="bool" value="true" />
   <property name="kind" value="water_lord" />
  </properties>
  <image width="80" height="80" source="rainhop-palette/boss.water_lord.png" />
 </tile>
 <tile id="8" type="decor">
  <properties>
   <property name="decoration" type="int" value="0" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.0.png" />
 </tile>
 <tile id="9" type="decor">
  <properties>
   <property name="decoration" type="int" value="1" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.1.png" />
 </tile>
 <tile id="10" type="decor">
  <properties>
   <property name="decoration" type="int" value="2" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.2.png" />
 </tile>
 <tile id="11" type="decor">
  <properties>
   <property name="decoration" type="int" value="3" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.3.png" />
 </tile>
 <tile id="12" type="decor">
  <properties>
   <property name="decoration" type="int" value="4" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.4.png" />
 </tile>
 <tile id="13" type="decor">
  <properties>
   <property name="decoration" type="int" value="5" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.5.png" />
 </tile>
 <tile id="14" type="decor">
  <properties>
   <property name="decoration" type="int" value="6" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.6.png" />
 </tile>
 <tile id="15" type="decor">
  <properties>
   <property name="decoration" type="int" value="7" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.7.png" />
 </tile>
 <tile id="16" type="decor">
  <properties>
   <property name="decoration" type="int" value="8" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.8.png" />
 </tile>
 <tile id="17" type="decor">
  <properties>
   <property name="decoration" type="int" value="9" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.9.png" />
 </tile>
 <tile id="18" type="decor">
  <properties>
   <property name="decoration" type="int" value="10" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.10.png" />
 </tile>
 <tile id="19" type="decor">
  <properties>
   <property name="decoration" type="int" value="11" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.11.png" />
 </tile>
 <tile id="74" type="decor">
  <properties>
   <property name="decoration" type="int" value="12" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.12.png" />
 </tile>
 <tile id="75" type="decor">
  <properties>
   <property name="decoration" type="int" value="13" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.13.png" />
 </tile>
 <tile id="76" type="decor">
  <properties>
   <property name="decoration" type="int" value="14" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.14.png" />
 </tile>
 <tile id="77" type="decor">
  <properties>
   <property name="decoration" type="int" value="15" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.15.png" />
 </tile>
 <tile id="78" type="decor">
  <properties>
   <property name="decoration" type="int" value="16" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.16.png" />
 </tile>
 <tile id="79" type="decor">
  <properties>
   <property name="decoration" type="int" value="17" />
  </properties>
  <image width="16" height="16" source="rainhop-palette/decor.17.png" />
 </tile>
</tileset>
