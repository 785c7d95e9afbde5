<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="things" tilewidth="32" tileheight="32" tilecount="60" columns="12">
 <image source="things.png" width="384" height="160" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200" />
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="200" />
   <frame tileid="31" duration="200" />
   <frame tileid="32" duration="200" />
   <frame tileid="33" duration="200" />
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="200" />
   <frame tileid="34" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="200" />
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
   <frame tileid="39" duration="200" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="200" />
   <frame tileid="40" duration="200" />
   <frame tileid="41" duration="200" />
   <frame tileid="42" duration="200" />
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="200" />
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="240" />
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
   <frame tileid="48" duration="240" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="collides" type="bool" value="true" />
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
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Railings" type="edge" tile="12">
   <wangcolor name="Railings" color="#ff7700" tile="12" probability="1" />
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="15" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="18" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="19" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="21" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="24" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="25" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="26" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="27" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
