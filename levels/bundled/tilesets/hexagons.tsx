<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hexagons" tilewidth="72" tileheight="72" tilecount="50" columns="10">
 <tileoffset x="-14" y="10" />
 <image source="hexagons.png" width="720" height="360" />
 <tile id="0">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
   <frame tileid="24" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="1" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="27" duration="260" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="2" duration="260" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="3" duration="260" />
   <frame tileid="31" duration="260" />
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="4" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
   <frame tileid="36" duration="260" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="bridge" type="bool" value="true" />
   <property name="move_cost" type="float" value="3.0" />
   <property name="terrain" value="ford" />
   <property name="y_sort" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="6" duration="260" />
   <frame tileid="37" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="bridge" type="bool" value="true" />
   <property name="move_cost" type="float" value="1.0" />
   <property name="terrain" value="land" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="move_cost" type="float" value="2.0" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="opaque" type="bool" value="true" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="move_cost" type="float" value="2.0" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="opaque" type="bool" value="true" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="move_cost" type="float" value="2.0" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="opaque" type="bool" value="true" />
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="opaque" type="bool" value="true" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="collides" type="bool" value="true" />
   <property name="opaque" type="bool" value="true" />
   <property name="terrain" value="building" />
  </properties>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="520" />
   <frame tileid="40" duration="520" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="bridge" type="bool" value="true" />
   <property name="move_cost" type="float" value="0.6" />
   <property name="terrain" value="pier" />
  </properties>
 </tile>
</tileset>
