<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="outdoor" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="outdoor.png" width="256" height="176"/>
 <tile id="0" type="grass_0_0"/>
 <tile id="1" type="grass_1_0"/>
 <tile id="2" type="closed_grass_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="closed_grass_1_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="paving_0_0"/>
 <tile id="5" type="paving_1_0"/>
 <tile id="6" type="asphalt_0_0"/>
 <tile id="7" type="asphalt_1_0"/>
 <tile id="8" type="hopscotch_0_0"/>
 <tile id="9" type="hopscotch_1_0"/>
 <tile id="10" type="hopscotch_2_0"/>
 <tile id="11" type="hopscotch_3_0"/>
 <tile id="12" type="facade_brick_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="facade_red_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="facade_stone_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" type="facade_boards_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" type="grass_0_1"/>
 <tile id="17" type="grass_1_1"/>
 <tile id="18" type="closed_grass_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19" type="closed_grass_1_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20" type="paving_0_1"/>
 <tile id="21" type="paving_1_1"/>
 <tile id="22" type="asphalt_0_1"/>
 <tile id="23" type="asphalt_1_1"/>
 <tile id="24" type="hopscotch_0_1"/>
 <tile id="25" type="hopscotch_1_1"/>
 <tile id="26" type="hopscotch_2_1"/>
 <tile id="27" type="hopscotch_3_1"/>
 <tile id="28" type="facade_brick_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29" type="facade_red_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="facade_stone_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31" type="facade_boards_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32" type="playground_0_0"/>
 <tile id="33" type="playground_1_0"/>
 <tile id="34" type="playground_2_0"/>
 <tile id="35" type="road_line_0_0"/>
 <tile id="36" type="crossing_0_0"/>
 <tile id="37" type="flowers_0_0"/>
 <tile id="38" type="kerb_top_0_0"/>
 <tile id="39" type="kerb_left_0_0"/>
 <tile id="40" type="kerb_right_0_0"/>
 <tile id="41" type="facade_cream_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42" type="facade_pink_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43" type="facade_blue_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44" type="facade_yellow_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45" type="gravel_0_0"/>
 <tile id="46" type="gravel_1_0"/>
 <tile id="48" type="playground_0_1"/>
 <tile id="49" type="playground_1_1"/>
 <tile id="50" type="playground_2_1"/>
 <tile id="57" type="facade_cream_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58" type="facade_pink_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59" type="facade_blue_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60" type="facade_yellow_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61" type="gravel_0_1"/>
 <tile id="62" type="gravel_1_1"/>
 <tile id="64" type="playground_0_2"/>
 <tile id="65" type="playground_1_2"/>
 <tile id="66" type="playground_2_2"/>
 <tile id="80" type="cobbles_0_0"/>
 <tile id="81" type="cobbles_1_0"/>
 <tile id="82" type="mosaic_0_0"/>
 <tile id="83" type="mosaic_1_0"/>
 <tile id="84" type="mosaic_2_0"/>
 <tile id="85" type="pond_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="pond_1_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87" type="pond_2_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88" type="pond_3_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89" type="pond_4_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90" type="pond_5_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91" type="pond_6_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92" type="pond_7_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93" type="pond_8_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94" type="pond_9_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96" type="cobbles_0_1"/>
 <tile id="97" type="cobbles_1_1"/>
 <tile id="98" type="mosaic_0_1"/>
 <tile id="99" type="mosaic_1_1"/>
 <tile id="100" type="mosaic_2_1"/>
 <tile id="101" type="pond_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102" type="pond_1_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103" type="pond_2_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104" type="pond_3_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105" type="pond_4_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106" type="pond_5_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107" type="pond_6_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108" type="pond_7_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109" type="pond_8_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110" type="pond_9_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114" type="mosaic_0_2"/>
 <tile id="115" type="mosaic_1_2"/>
 <tile id="116" type="mosaic_2_2"/>
 <tile id="117" type="pond_0_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118" type="pond_1_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119" type="pond_2_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120" type="pond_3_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121" type="pond_4_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122" type="pond_5_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123" type="pond_6_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124" type="pond_7_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125" type="pond_8_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126" type="pond_9_2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133" type="pond_0_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134" type="pond_1_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135" type="pond_2_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136" type="pond_3_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137" type="pond_4_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138" type="pond_5_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139" type="pond_6_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140" type="pond_7_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141" type="pond_8_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142" type="pond_9_3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149" type="pond_0_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150" type="pond_1_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151" type="pond_2_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152" type="pond_3_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153" type="pond_4_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154" type="pond_5_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155" type="pond_6_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156" type="pond_7_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157" type="pond_8_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158" type="pond_9_4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165" type="pond_0_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166" type="pond_1_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167" type="pond_2_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168" type="pond_3_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169" type="pond_4_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170" type="pond_5_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171" type="pond_6_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172" type="pond_7_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173" type="pond_8_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174" type="pond_9_5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
