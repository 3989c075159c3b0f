<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="interior" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="interior.png" width="256" height="64"/>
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
 <tile id="12" type="wall_plaster_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="wall_tiled_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="wall_striped_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" type="wall_panelled_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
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
 <tile id="28" type="wall_plaster_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29" type="wall_tiled_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="wall_striped_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31" type="wall_panelled_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32" type="wall_slatted_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33" type="wall_brick_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34" type="wall_top_0_0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48" type="wall_slatted_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49" type="wall_brick_0_1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
