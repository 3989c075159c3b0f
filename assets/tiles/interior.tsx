<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="interior" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="interior.png" width="256" height="160"/>
 <tile id="0" type="carpet_0_0"/>
 <tile id="1" type="carpet_1_0"/>
 <tile id="2" type="checker_0_0"/>
 <tile id="3" type="checker_1_0"/>
 <tile id="4" type="stone_0_0"/>
 <tile id="5" type="stone_1_0"/>
 <tile id="6" type="parquet_0_0"/>
 <tile id="7" type="parquet_1_0"/>
 <tile id="8" type="green_carpet_0_0"/>
 <tile id="9" type="green_carpet_1_0"/>
 <tile id="10" type="planks_0_0"/>
 <tile id="11" type="planks_1_0"/>
 <tile id="12" type="blue_tiles_0_0"/>
 <tile id="13" type="blue_tiles_1_0"/>
 <tile id="14" type="terracotta_0_0"/>
 <tile id="15" type="terracotta_1_0"/>
 <tile id="16" type="carpet_0_1"/>
 <tile id="17" type="carpet_1_1"/>
 <tile id="18" type="checker_0_1"/>
 <tile id="19" type="checker_1_1"/>
 <tile id="20" type="stone_0_1"/>
 <tile id="21" type="stone_1_1"/>
 <tile id="22" type="parquet_0_1"/>
 <tile id="23" type="parquet_1_1"/>
 <tile id="24" type="green_carpet_0_1"/>
 <tile id="25" type="green_carpet_1_1"/>
 <tile id="26" type="planks_0_1"/>
 <tile id="27" type="planks_1_1"/>
 <tile id="28" type="blue_tiles_0_1"/>
 <tile id="29" type="blue_tiles_1_1"/>
 <tile id="30" type="terracotta_0_1"/>
 <tile id="31" type="terracotta_1_1"/>
 <tile id="32" type="mat_0_0"/>
 <tile id="33" type="mat_1_0"/>
 <tile id="34" type="shadow_top_0_0"/>
 <tile id="35" type="shadow_left_0_0"/>
 <tile id="36" type="rug_red_0_0"/>
 <tile id="37" type="rug_red_1_0"/>
 <tile id="38" type="rug_red_2_0"/>
 <tile id="39" type="rug_teal_0_0"/>
 <tile id="40" type="rug_teal_1_0"/>
 <tile id="41" type="rug_teal_2_0"/>
 <tile id="42" type="rug_sage_0_0"/>
 <tile id="43" type="rug_sage_1_0"/>
 <tile id="44" type="rug_sage_2_0"/>
 <tile id="45" type="sunlight_0_0"/>
 <tile id="46" type="sunlight_1_0"/>
 <tile id="47" type="sunlight_2_0"/>
 <tile id="52" type="rug_red_0_1"/>
 <tile id="53" type="rug_red_1_1"/>
 <tile id="54" type="rug_red_2_1"/>
 <tile id="55" type="rug_teal_0_1"/>
 <tile id="56" type="rug_teal_1_1"/>
 <tile id="57" type="rug_teal_2_1"/>
 <tile id="58" type="rug_sage_0_1"/>
 <tile id="59" type="rug_sage_1_1"/>
 <tile id="60" type="rug_sage_2_1"/>
 <tile id="61" type="sunlight_0_1"/>
 <tile id="62" type="sunlight_1_1"/>
 <tile id="63" type="sunlight_2_1"/>
 <tile id="68" type="rug_red_0_2"/>
 <tile id="69" type="rug_red_1_2"/>
 <tile id="70" type="rug_red_2_2"/>
 <tile id="71" type="rug_teal_0_2"/>
 <tile id="72" type="rug_teal_1_2"/>
 <tile id="73" type="rug_teal_2_2"/>
 <tile id="74" type="rug_sage_0_2"/>
 <tile id="75" type="rug_sage_1_2"/>
 <tile id="76" type="rug_sage_2_2"/>
 <tile id="80" type="shadow_corner_0_0"/>
 <tile id="81" type="wall_plaster_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82" type="wall_tiled_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83" type="wall_striped_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84" type="wall_panelled_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85" type="wall_slatted_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="wall_brick_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87" type="wall_school_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88" type="wall_rose_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89" type="wall_blue_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90" type="jamb_left_0_0"/>
 <tile id="91" type="jamb_right_0_0"/>
 <tile id="92" type="jamb_both_0_0"/>
 <tile id="93" type="sill_across_0_0"/>
 <tile id="94" type="sill_left_0_0"/>
 <tile id="95" type="sill_right_0_0"/>
 <tile id="97" type="wall_plaster_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98" type="wall_tiled_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99" type="wall_striped_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100" type="wall_panelled_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101" type="wall_slatted_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102" type="wall_brick_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103" type="wall_school_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104" type="wall_rose_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105" type="wall_blue_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106" type="jamb_left_0_1"/>
 <tile id="107" type="jamb_right_0_1"/>
 <tile id="108" type="jamb_both_0_1"/>
 <tile id="112" type="wall_top0_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113" type="wall_top1_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114" type="wall_top2_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115" type="wall_top4_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116" type="wall_top5_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117" type="wall_top8_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118" type="wall_top9_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119" type="wall_top10_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120" type="wall_top16_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121" type="wall_top17_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122" type="wall_top18_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123" type="wall_top20_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124" type="wall_top21_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125" type="wall_top32_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126" type="wall_top33_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127" type="wall_top34_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128" type="wall_top36_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129" type="wall_top37_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130" type="wall_top40_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131" type="wall_top41_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132" type="wall_top42_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133" type="wall_top64_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134" type="wall_top65_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135" type="wall_top66_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136" type="wall_top68_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137" type="wall_top69_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138" type="wall_top72_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139" type="wall_top73_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140" type="wall_top74_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141" type="wall_top80_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142" type="wall_top81_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143" type="wall_top82_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144" type="wall_top84_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145" type="wall_top85_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146" type="wall_top128_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147" type="wall_top130_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148" type="wall_top132_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149" type="wall_top136_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150" type="wall_top138_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151" type="wall_top144_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152" type="wall_top146_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153" type="wall_top148_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154" type="wall_top160_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155" type="wall_top162_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156" type="wall_top164_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157" type="wall_top168_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158" type="wall_top170_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
