<tileset name="tiles" tilewidth="32" tileheight="32" tilecount="5" columns="5">
 <image source="tiles.png" width="160" height="32"/>
 <tile id="1"><properties>
  <property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties>
  <property name="move_cost" type="int" value="4"/></properties></tile>
 <tile id="3"><objectgroup>
  <object x="0" y="0" width="32" height="32"/></objectgroup></tile>
 <tile id="4"><animation>
  <frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
</tileset>