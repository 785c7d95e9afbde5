<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="buildings" tilewidth="172" tileheight="140" tilecount="10" columns="0">
 <tile id="0">
  <image width="172" height="140" source="buildings/inn.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="160" height="128" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="140" height="108" source="buildings/farmhouse.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="128" height="96" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="140" height="108" source="buildings/blue-house.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="128" height="96" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="108" height="108" source="buildings/cottage.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="96" height="96" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="108" height="108" source="buildings/green-cottage.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="96" height="96" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="76" height="76" source="buildings/fountain.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="76" height="44" source="buildings/stall.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="76" height="76" source="buildings/red-tent.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="76" height="76" source="buildings/blue-tent.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="76" height="76" source="buildings/gold-tent.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="64" height="64" />
  </objectgroup>
 </tile>
</tileset>
