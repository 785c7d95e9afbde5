<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="isometric" tilewidth="64" tileheight="96" tilecount="60" columns="12">
 <image source="isometric.png" width="768" height="480" />
 <tile id="1">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="move_cost" type="float" value="3.0" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="move_cost" type="float" value="3.0" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="move_cost" type="float" value="3.0" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="move_cost" type="float" value="3.0" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="20" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
   <frame tileid="37" duration="260" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="21" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
   <frame tileid="40" duration="260" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="22" duration="260" />
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="23" duration="260" />
   <frame tileid="44" duration="260" />
   <frame tileid="45" duration="260" />
   <frame tileid="46" duration="260" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="24" duration="260" />
   <frame tileid="47" duration="260" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="25" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="26" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="27" duration="260" />
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
   <frame tileid="58" duration="260" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="bridge" type="bool" value="true" />
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="bridge" type="bool" value="true" />
   <property name="move_cost" type="float" value="0.6" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
