<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="furniture" tilewidth="160" tileheight="160" tilecount="29" columns="0">
 <tile id="0">
  <image width="32" height="32" source="furniture/stool.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="32" height="48" source="furniture/plant.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="32" height="40" source="furniture/sacks.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="36" height="84" source="furniture/pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="52" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="40" source="furniture/urn.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="44" height="72" source="furniture/throne.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="40" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="64" height="40" source="furniture/table.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="64" height="44" source="furniture/bar.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="64" height="44" source="furniture/bread-counter.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="64" height="76" source="furniture/bottle-shelves.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="44" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="64" height="76" source="furniture/bread-shelves.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="44" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="64" height="92" source="furniture/millstone.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="60" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="64" height="44" source="furniture/tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="32" height="64" source="furniture/bed.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="64" />
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="64" height="96" source="furniture/hearth.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="64" width="64" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="180" />
   <frame tileid="20" duration="180" />
   <frame tileid="21" duration="180" />
   <frame tileid="22" duration="180" />
  </animation>
 </tile>
 <tile id="15">
  <image width="64" height="96" source="furniture/oven.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="64" width="64" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="15" duration="180" />
   <frame tileid="23" duration="180" />
   <frame tileid="24" duration="180" />
   <frame tileid="25" duration="180" />
  </animation>
 </tile>
 <tile id="16">
  <image width="32" height="56" source="furniture/brazier.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="180" />
   <frame tileid="26" duration="180" />
   <frame tileid="27" duration="180" />
   <frame tileid="28" duration="180" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
  <image width="32" height="56" source="furniture/window.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
  <image width="32" height="60" source="furniture/banner.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
  <image width="160" height="160" source="furniture/firelight.png" />
 </tile>
 <tile id="20">
  <image width="64" height="96" source="furniture/hearth-1.png" />
 </tile>
 <tile id="21">
  <image width="64" height="96" source="furniture/hearth-2.png" />
 </tile>
 <tile id="22">
  <image width="64" height="96" source="furniture/hearth-3.png" />
 </tile>
 <tile id="23">
  <image width="64" height="96" source="furniture/oven-1.png" />
 </tile>
 <tile id="24">
  <image width="64" height="96" source="furniture/oven-2.png" />
 </tile>
 <tile id="25">
  <image width="64" height="96" source="furniture/oven-3.png" />
 </tile>
 <tile id="26">
  <image width="32" height="56" source="furniture/brazier-1.png" />
 </tile>
 <tile id="27">
  <image width="32" height="56" source="furniture/brazier-2.png" />
 </tile>
 <tile id="28">
  <image width="32" height="56" source="furniture/brazier-3.png" />
 </tile>
</tileset>
