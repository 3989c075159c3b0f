<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="furniture" tilewidth="64" tileheight="48" tilecount="34" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_1.png" width="48" height="32"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_2.png" width="48" height="32"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_3.png" width="48" height="32"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_4.png" width="48" height="32"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_5.png" width="48" height="32"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_6.png" width="48" height="32"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_7.png" width="48" height="32"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_8.png" width="48" height="32"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/water_cooler.png" width="16" height="32"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/coffee_machine.png" width="16" height="32"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fridge.png" width="16" height="32"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stove.png" width="16" height="32"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/plant_fig.png" width="16" height="32"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/plant_palm.png" width="16" height="32"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/plant_snake.png" width="16" height="32"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/cabinet.png" width="16" height="32"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/printer.png" width="32" height="32"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/sink.png" width="32" height="32"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/vending_machine.png" width="32" height="32"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/office_chair_down.png" width="16" height="32"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/leather_chair_down.png" width="16" height="32"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/wooden_chair_down.png" width="16" height="32"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="up"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/wooden_chair_up.png" width="16" height="32"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="left"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/wooden_chair_left.png" width="16" height="32"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="right"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/wooden_chair_right.png" width="16" height="32"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="up"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/padded_chair_up.png" width="16" height="32"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_grand.png" width="48" height="32"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/table.png" width="48" height="48"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/phone.png" width="16" height="16"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/window.png" width="32" height="32"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/notice_board.png" width="32" height="32"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/whiteboard.png" width="64" height="32"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/sofa_left.png" width="16" height="32"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/sofa_right.png" width="16" height="32"/>
 </tile>
</tileset>
