<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dungeon" tilewidth="32" tileheight="32" tilecount="160" columns="16">
 <image source="dungeon.png" width="512" height="320" />
 <tile id="10">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="y_sort" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="13" duration="110" />
   <frame tileid="143" duration="110" />
   <frame tileid="144" duration="110" />
   <frame tileid="145" duration="110" />
   <frame tileid="146" duration="110" />
   <frame tileid="147" duration="110" />
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="150" />
   <frame tileid="148" duration="150" />
   <frame tileid="149" duration="150" />
   <frame tileid="150" duration="150" />
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="180" />
   <frame tileid="151" duration="180" />
   <frame tileid="152" duration="180" />
  </animation>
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
 <tile id="28">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="collides" type="bool" value="true" />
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
 <tile id="35">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="collides" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Wall" type="mixed" tile="19">
   <wangcolor name="Wall" color="#ff7700" tile="19" probability="1" />
   <wangtile tileid="20" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="21" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="22" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="23" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="25" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="26" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="27" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="28" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="29" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="30" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="32" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="33" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="34" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="36" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="37" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="38" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="39" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="40" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="42" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="43" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="44" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="45" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="46" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="47" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="48" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="49" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="50" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="51" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="53" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="55" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="57" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="59" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="60" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="62" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="63" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="64" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="65" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="66" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="67" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="69" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="70" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="71" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="72" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="73" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="74" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="77" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Carpet" type="mixed" tile="81">
   <wangcolor name="Carpet" color="#ff7700" tile="81" probability="1" />
   <wangtile tileid="82" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="84" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="86" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="89" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="92" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="93" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="94" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="95" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="96" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="97" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="99" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="100" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="101" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="102" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="103" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="104" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="105" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="106" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="107" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="108" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="109" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="110" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="111" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="112" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="113" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="114" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="115" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="116" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="117" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="118" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="119" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="120" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="122" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="123" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="124" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="125" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="126" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="128" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="129" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="130" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="131" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="132" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="133" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="134" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="135" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="136" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="138" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="139" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="140" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="141" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
