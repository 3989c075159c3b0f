<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="outdoor" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="outdoor.png" width="256" height="128"/>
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
 <tile id="45" type="picnic_0_0"/>
 <tile id="46" type="picnic_1_0"/>
 <tile id="47" type="kerb_bottom_0_0"/>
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
 <tile id="61" type="picnic_0_1"/>
 <tile id="62" type="picnic_1_1"/>
 <tile id="64" type="playground_0_2"/>
 <tile id="65" type="playground_1_2"/>
 <tile id="66" type="playground_2_2"/>
 <tile id="80" type="crossing_down_0_0"/>
 <tile id="81" type="verge_across_0_0"/>
 <tile id="82" type="verge_down_0_0"/>
 <tile id="83" type="verge_down_1_0"/>
 <tile id="84" type="gravel_0_0"/>
 <tile id="85" type="gravel_1_0"/>
 <tile id="86" type="cobbles_0_0"/>
 <tile id="87" type="cobbles_1_0"/>
 <tile id="88" type="mosaic_0_0"/>
 <tile id="89" type="mosaic_1_0"/>
 <tile id="90" type="mosaic_2_0"/>
 <tile id="97" type="verge_across_0_1"/>
 <tile id="100" type="gravel_0_1"/>
 <tile id="101" type="gravel_1_1"/>
 <tile id="102" type="cobbles_0_1"/>
 <tile id="103" type="cobbles_1_1"/>
 <tile id="104" type="mosaic_0_1"/>
 <tile id="105" type="mosaic_1_1"/>
 <tile id="106" type="mosaic_2_1"/>
 <tile id="120" type="mosaic_0_2"/>
 <tile id="121" type="mosaic_1_2"/>
 <tile id="122" type="mosaic_2_2"/>
</tileset>
