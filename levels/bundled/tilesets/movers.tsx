<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="movers" tilewidth="64" tileheight="64" tilecount="24" columns="6">
 <image source="movers.png" width="384" height="256" />
 <tile id="0">
  <properties>
   <property name="animation" value="idle_right" />
   <property name="character" value="boat" />
   <property name="profile" value="water, ford: 2, others: 0" />
  </properties>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
   <frame tileid="6" duration="260" />
   <frame tileid="7" duration="260" />
   <frame tileid="8" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="animation" value="walk_right" />
   <property name="character" value="boat" />
   <property name="profile" value="water, ford: 2, others: 0" />
  </properties>
  <animation>
   <frame tileid="1" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="animation" value="idle_right" />
   <property name="character" value="bird" />
   <property name="profile" value="water, mountain, building, others: 1" />
  </properties>
  <animation>
   <frame tileid="2" duration="130" />
   <frame tileid="14" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="18" duration="130" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="animation" value="walk_right" />
   <property name="character" value="bird" />
   <property name="profile" value="water, mountain, building, others: 1" />
  </properties>
  <animation>
   <frame tileid="3" duration="70" />
   <frame tileid="19" duration="70" />
   <frame tileid="20" duration="70" />
   <frame tileid="21" duration="70" />
   <frame tileid="22" duration="70" />
   <frame tileid="23" duration="70" />
  </animation>
 </tile>
</tileset>
