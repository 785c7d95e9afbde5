<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="people" tilewidth="48" tileheight="54" tilecount="19" columns="19">
 <tileoffset x="-8" y="0" />
 <image source="people.png" width="912" height="54" />
 <tile id="0" type="Unit">
  <properties>
   <property name="look" value="hero" />
  </properties>
 </tile>
 <tile id="1" type="Unit">
  <properties>
   <property name="look" value="ranger" />
  </properties>
 </tile>
 <tile id="2" type="Unit">
  <properties>
   <property name="look" value="knight" />
  </properties>
 </tile>
 <tile id="3" type="Unit">
  <properties>
   <property name="look" value="thief" />
  </properties>
 </tile>
 <tile id="4" type="Unit">
  <properties>
   <property name="look" value="wizard" />
  </properties>
 </tile>
 <tile id="5" type="Unit">
  <properties>
   <property name="look" value="farmer" />
  </properties>
 </tile>
 <tile id="6" type="Unit">
  <properties>
   <property name="look" value="baker" />
  </properties>
 </tile>
 <tile id="7" type="Unit">
  <properties>
   <property name="look" value="woodcutter" />
  </properties>
 </tile>
 <tile id="8" type="Unit">
  <properties>
   <property name="look" value="innkeeper" />
  </properties>
 </tile>
 <tile id="9" type="Unit">
  <properties>
   <property name="look" value="merchant" />
  </properties>
 </tile>
 <tile id="10" type="Unit">
  <properties>
   <property name="look" value="mayor" />
  </properties>
 </tile>
 <tile id="11" type="Unit">
  <properties>
   <property name="look" value="elder" />
  </properties>
 </tile>
 <tile id="12" type="Unit">
  <properties>
   <property name="look" value="granny" />
  </properties>
 </tile>
 <tile id="13" type="Unit">
  <properties>
   <property name="look" value="child" />
  </properties>
 </tile>
 <tile id="14" type="Unit">
  <properties>
   <property name="look" value="guard" />
  </properties>
 </tile>
 <tile id="15" type="Unit">
  <properties>
   <property name="look" value="skeleton" />
  </properties>
 </tile>
 <tile id="16" type="Unit">
  <properties>
   <property name="look" value="goblin" />
  </properties>
 </tile>
 <tile id="17" type="Unit">
  <properties>
   <property name="look" value="slime" />
  </properties>
 </tile>
 <tile id="18" type="Unit">
  <properties>
   <property name="look" value="ghost" />
  </properties>
 </tile>
</tileset>
