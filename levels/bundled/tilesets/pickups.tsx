<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pickups" tilewidth="32" tileheight="32" tilecount="24" columns="6">
 <image source="pickups.png" width="192" height="128" />
 <tile id="0" type="Coin">
  <animation>
   <frame tileid="0" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
  </animation>
 </tile>
 <tile id="1" type="Key">
  <animation>
   <frame tileid="1" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
  </animation>
 </tile>
 <tile id="2" type="Gem">
  <animation>
   <frame tileid="2" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
  </animation>
 </tile>
 <tile id="3" type="Heart">
  <animation>
   <frame tileid="3" duration="200" />
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
  </animation>
 </tile>
 <tile id="4" type="Potion">
  <animation>
   <frame tileid="4" duration="200" />
   <frame tileid="18" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
  </animation>
 </tile>
 <tile id="5" type="Apple">
  <animation>
   <frame tileid="5" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
  </animation>
 </tile>
</tileset>
