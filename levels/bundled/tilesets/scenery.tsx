<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="232" tileheight="192" tilecount="32" columns="0">
 <tile id="0">
  <image width="172" height="140" source="scenery/tavern.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="44" width="64" height="96" />
   <object id="2" x="64" y="44" width="32" height="64" />
   <object id="3" x="96" y="44" width="64" height="96" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="140" height="108" source="scenery/bakery.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="44" width="32" height="64" />
   <object id="2" x="32" y="44" width="32" height="32" />
   <object id="3" x="64" y="44" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="140" height="108" source="scenery/blue-home.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="44" width="128" height="64" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="108" height="108" source="scenery/teal-home.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="44" width="96" height="64" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="108" height="192" source="scenery/tower.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="128" width="96" height="64" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="108" height="192" source="scenery/tower-with-bell.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="128" width="96" height="64" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="160" height="192" source="scenery/windmill.png" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="128" width="32" height="64" />
   <object id="2" x="64" y="128" width="32" height="32" />
   <object id="3" x="96" y="128" width="32" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="23" duration="130" />
   <frame tileid="24" duration="130" />
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
   <frame tileid="31" duration="130" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
  <image width="232" height="128" source="scenery/barrow.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="224" height="96" />
   <object id="2" x="0" y="96" width="96" height="32" />
   <object id="3" x="128" y="96" width="96" height="32" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="112" height="124" source="scenery/great-oak.png" />
  <objectgroup draworder="index">
   <object id="1" x="40" y="92" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="100" height="110" source="scenery/great-maple.png" />
  <objectgroup draworder="index">
   <object id="1" x="34" y="78" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="96" height="105" source="scenery/great-blossom.png" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="73" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="84" height="92" source="scenery/apple-tree.png" />
  <objectgroup draworder="index">
   <object id="1" x="26" y="60" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="88" height="108" source="scenery/tall-pine.png" />
  <objectgroup draworder="index">
   <object id="1" x="28" y="76" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="48" height="64" source="scenery/well.png" />
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="32" height="72" source="scenery/lamp.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="40" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="40" height="60" source="scenery/scarecrow.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="28" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="40" height="68" source="scenery/menhir.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="36" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="40" height="68" source="scenery/short-menhir.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="36" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="18">
  <image width="32" height="40" source="scenery/gravestone.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="32" height="32" source="scenery/stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="40" height="40" source="scenery/logs.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="160" height="192" source="scenery/windmill-1.png" />
 </tile>
 <tile id="22">
  <image width="160" height="192" source="scenery/windmill-2.png" />
 </tile>
 <tile id="23">
  <image width="160" height="192" source="scenery/windmill-3.png" />
 </tile>
 <tile id="24">
  <image width="160" height="192" source="scenery/windmill-4.png" />
 </tile>
 <tile id="25">
  <image width="160" height="192" source="scenery/windmill-5.png" />
 </tile>
 <tile id="26">
  <image width="160" height="192" source="scenery/windmill-6.png" />
 </tile>
 <tile id="27">
  <image width="160" height="192" source="scenery/windmill-7.png" />
 </tile>
 <tile id="28">
  <image width="160" height="192" source="scenery/windmill-8.png" />
 </tile>
 <tile id="29">
  <image width="160" height="192" source="scenery/windmill-9.png" />
 </tile>
 <tile id="30">
  <image width="160" height="192" source="scenery/windmill-10.png" />
 </tile>
 <tile id="31">
  <image width="160" height="192" source="scenery/windmill-11.png" />
 </tile>
</tileset>
