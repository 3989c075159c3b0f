<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="furniture" tilewidth="160" tileheight="96" tilecount="248" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_1.png" width="48" height="32"/>
  <animation>
   <frame tileid="0" duration="700"/>
   <frame tileid="1" duration="700"/>
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_1.1.png" width="48" height="32"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_2.png" width="48" height="32"/>
  <animation>
   <frame tileid="2" duration="830"/>
   <frame tileid="3" duration="830"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_2.1.png" width="48" height="32"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_3.png" width="48" height="32"/>
  <animation>
   <frame tileid="4" duration="960"/>
   <frame tileid="5" duration="960"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_3.1.png" width="48" height="32"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_4.png" width="48" height="32"/>
  <animation>
   <frame tileid="6" duration="1090"/>
   <frame tileid="7" duration="1090"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_4.1.png" width="48" height="32"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_5.png" width="48" height="32"/>
  <animation>
   <frame tileid="8" duration="1220"/>
   <frame tileid="9" duration="1220"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_5.1.png" width="48" height="32"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_6.png" width="48" height="32"/>
  <animation>
   <frame tileid="10" duration="1350"/>
   <frame tileid="11" duration="1350"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_6.1.png" width="48" height="32"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_7.png" width="48" height="32"/>
  <animation>
   <frame tileid="12" duration="1480"/>
   <frame tileid="13" duration="1480"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_7.1.png" width="48" height="32"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_8.png" width="48" height="32"/>
  <animation>
   <frame tileid="14" duration="1610"/>
   <frame tileid="15" duration="1610"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_8.1.png" width="48" height="32"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_grand.png" width="48" height="32"/>
  <animation>
   <frame tileid="16" duration="1100"/>
   <frame tileid="17" duration="1100"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/desk_grand.1.png" width="48" height="32"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/phone.png" width="16" height="16"/>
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
   <property name="facing" value="left"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/wooden_chair_left.png" width="16" height="32"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="right"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/wooden_chair_right.png" width="16" height="32"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="up"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/wooden_chair_up.png" width="16" height="32"/>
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
  </properties>
  <image source="furniture/wooden_chair_back.png" width="16" height="32"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/padded_chair_back.png" width="16" height="32"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/sofa_left.png" width="16" height="32"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/sofa_right.png" width="16" height="32"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/sofa_end_left.png" width="16" height="32"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/sofa_end_right.png" width="16" height="32"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/printer.png" width="32" height="32"/>
  <animation>
   <frame tileid="32" duration="900"/>
   <frame tileid="33" duration="900"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/printer.1.png" width="32" height="32"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/water_cooler.png" width="16" height="32"/>
  <animation>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/water_cooler.1.png" width="16" height="32"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/water_cooler.2.png" width="16" height="32"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/water_cooler.3.png" width="16" height="32"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/water_cooler.4.png" width="16" height="32"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/water_cooler.5.png" width="16" height="32"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/vending_machine.png" width="32" height="48"/>
  <animation>
   <frame tileid="40" duration="800"/>
   <frame tileid="41" duration="800"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/vending_machine.1.png" width="32" height="48"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/counter_mugs.png" width="16" height="32"/>
 </tile>
 <tile id="43">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/counter_microwave.png" width="16" height="32"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/counter_cake.png" width="16" height="32"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/counter_bread.png" width="16" height="32"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/coffee_machine.png" width="16" height="32"/>
  <animation>
   <frame tileid="46" duration="300"/>
   <frame tileid="47" duration="300"/>
   <frame tileid="48" duration="300"/>
   <frame tileid="49" duration="300"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/coffee_machine.1.png" width="16" height="32"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/coffee_machine.2.png" width="16" height="32"/>
 </tile>
 <tile id="49">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/coffee_machine.3.png" width="16" height="32"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/sink.png" width="32" height="32"/>
 </tile>
 <tile id="51">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stove.png" width="16" height="32"/>
  <animation>
   <frame tileid="51" duration="340"/>
   <frame tileid="52" duration="340"/>
   <frame tileid="53" duration="340"/>
   <frame tileid="54" duration="340"/>
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stove.1.png" width="16" height="32"/>
 </tile>
 <tile id="53">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stove.2.png" width="16" height="32"/>
 </tile>
 <tile id="54">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stove.3.png" width="16" height="32"/>
 </tile>
 <tile id="55">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fridge.png" width="16" height="48"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="footprint" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/table.png" width="48" height="48"/>
 </tile>
 <tile id="57">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/cabinet.png" width="16" height="32"/>
 </tile>
 <tile id="58">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/bookshelf.png" width="32" height="48"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/bookshelf_dark.png" width="32" height="48"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/sideboard.png" width="32" height="32"/>
 </tile>
 <tile id="61">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/low_table.png" width="32" height="32"/>
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/bin.png" width="16" height="32"/>
 </tile>
 <tile id="63">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/boxes.png" width="16" height="32"/>
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/coat_stand.png" width="16" height="32"/>
 </tile>
 <tile id="65">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/globe.png" width="16" height="32"/>
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/flip_chart.png" width="16" height="32"/>
 </tile>
 <tile id="67">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/table_football.png" width="32" height="32"/>
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/aquarium.png" width="32" height="32"/>
  <animation>
   <frame tileid="68" duration="420"/>
   <frame tileid="69" duration="420"/>
   <frame tileid="70" duration="420"/>
   <frame tileid="71" duration="420"/>
   <frame tileid="72" duration="420"/>
   <frame tileid="73" duration="420"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/aquarium.1.png" width="32" height="32"/>
 </tile>
 <tile id="70">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/aquarium.2.png" width="32" height="32"/>
 </tile>
 <tile id="71">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/aquarium.3.png" width="32" height="32"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/aquarium.4.png" width="32" height="32"/>
 </tile>
 <tile id="73">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/aquarium.5.png" width="32" height="32"/>
 </tile>
 <tile id="74">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/plant_fig.png" width="16" height="32"/>
 </tile>
 <tile id="75">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/plant_palm.png" width="16" height="32"/>
 </tile>
 <tile id="76">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/plant_snake.png" width="16" height="32"/>
 </tile>
 <tile id="77">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="window" type="bool" value="true"/>
  </properties>
  <image source="furniture/window.png" width="32" height="32"/>
 </tile>
 <tile id="78">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/door.png" width="32" height="32"/>
 </tile>
 <tile id="79">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/whiteboard.png" width="64" height="32"/>
 </tile>
 <tile id="80">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/notice_board.png" width="32" height="32"/>
 </tile>
 <tile id="81">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/cupboard.png" width="16" height="32"/>
 </tile>
 <tile id="82">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/spice_shelf.png" width="32" height="32"/>
 </tile>
 <tile id="83">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/painting.png" width="32" height="32"/>
 </tile>
 <tile id="84">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/painting_hills.png" width="32" height="32"/>
 </tile>
 <tile id="85">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/screen.png" width="32" height="32"/>
 </tile>
 <tile id="86">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/clock.png" width="16" height="32"/>
 </tile>
 <tile id="87">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/calendar.png" width="16" height="32"/>
 </tile>
 <tile id="88">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/poster_peak.png" width="16" height="32"/>
 </tile>
 <tile id="89">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/poster_music.png" width="16" height="32"/>
 </tile>
 <tile id="90">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/diploma.png" width="16" height="32"/>
 </tile>
 <tile id="91">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/dartboard.png" width="16" height="32"/>
 </tile>
 <tile id="92">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/extinguisher.png" width="16" height="32"/>
 </tile>
 <tile id="93">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blackboard.png" width="80" height="32"/>
 </tile>
 <tile id="94">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/drawings.png" width="32" height="32"/>
 </tile>
 <tile id="95">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/school_desk.png" width="16" height="32"/>
 </tile>
 <tile id="96">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="up"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/bench.png" width="16" height="32"/>
 </tile>
 <tile id="97">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/lockers.png" width="48" height="48"/>
 </tile>
 <tile id="98">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/toy_box.png" width="16" height="32"/>
 </tile>
 <tile id="99">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/toilet.png" width="16" height="32"/>
 </tile>
 <tile id="100">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/basin.png" width="16" height="32"/>
 </tile>
 <tile id="101">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/mirror.png" width="16" height="32"/>
 </tile>
 <tile id="102">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/towel_rail.png" width="16" height="32"/>
 </tile>
 <tile id="103">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/mop.png" width="16" height="32"/>
 </tile>
 <tile id="104">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/towel.png" width="16" height="16"/>
 </tile>
 <tile id="105">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/bucket.png" width="16" height="16"/>
 </tile>
 <tile id="106">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/alarm_bell.png" width="16" height="32"/>
 </tile>
 <tile id="107">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/floor_extinguisher.png" width="16" height="16"/>
 </tile>
 <tile id="108">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/hose.png" width="16" height="16"/>
 </tile>
 <tile id="109">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_hose.png" width="16" height="32"/>
 </tile>
 <tile id="110">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_extinguisher.png" width="16" height="32"/>
 </tile>
 <tile id="111">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/town_map.png" width="32" height="32"/>
 </tile>
 <tile id="112">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/gear_rack.png" width="48" height="48"/>
 </tile>
 <tile id="113">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/shelf_crockery.png" width="48" height="48"/>
 </tile>
 <tile id="114">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/shelf_jars.png" width="48" height="48"/>
 </tile>
 <tile id="115">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/shelf_fruit.png" width="48" height="32"/>
 </tile>
 <tile id="116">
  <properties>
   <property name="footprint" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/shop_counter.png" width="80" height="48"/>
 </tile>
 <tile id="117">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pedestal.png" width="16" height="32"/>
 </tile>
 <tile id="118">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/pot_blue.png" width="16" height="32"/>
 </tile>
 <tile id="119">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/pot_red.png" width="16" height="32"/>
 </tile>
 <tile id="120">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/pot_green.png" width="16" height="32"/>
 </tile>
 <tile id="121">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/plates.png" width="32" height="32"/>
 </tile>
 <tile id="122">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/kiln.png" width="32" height="48"/>
  <animation>
   <frame tileid="122" duration="260"/>
   <frame tileid="123" duration="260"/>
   <frame tileid="124" duration="260"/>
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/kiln.1.png" width="32" height="48"/>
 </tile>
 <tile id="124">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/kiln.2.png" width="32" height="48"/>
 </tile>
 <tile id="125">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/urns.png" width="32" height="32"/>
 </tile>
 <tile id="126">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/potters_wheel.png" width="16" height="32"/>
 </tile>
 <tile id="127">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="window" type="bool" value="true"/>
  </properties>
  <image source="furniture/front_window.png" width="32" height="32"/>
 </tile>
 <tile id="128">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="4"/>
  </properties>
  <image source="furniture/wall_lamp.png" width="16" height="32"/>
 </tile>
 <tile id="129">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/garage_door.png" width="64" height="32"/>
 </tile>
 <tile id="130">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="window" type="bool" value="true"/>
  </properties>
  <image source="furniture/shop_window.png" width="64" height="32"/>
 </tile>
 <tile id="131">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_school.png" width="64" height="32"/>
 </tile>
 <tile id="132">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_fire.png" width="48" height="32"/>
 </tile>
 <tile id="133">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_police.png" width="64" height="32"/>
 </tile>
 <tile id="134">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_pottery.png" width="64" height="32"/>
 </tile>
 <tile id="135">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_office.png" width="64" height="32"/>
 </tile>
 <tile id="136">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_hostel.png" width="64" height="32"/>
 </tile>
 <tile id="137">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_cafe.png" width="48" height="32"/>
 </tile>
 <tile id="138">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_library.png" width="64" height="32"/>
 </tile>
 <tile id="139">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_workshop.png" width="80" height="32"/>
 </tile>
 <tile id="140">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="window" type="bool" value="true"/>
  </properties>
  <image source="furniture/cafe_window.png" width="64" height="32"/>
 </tile>
 <tile id="141">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/tree.png" width="32" height="48"/>
 </tile>
 <tile id="142">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/bush.png" width="16" height="32"/>
 </tile>
 <tile id="143">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/football.png" width="16" height="16"/>
 </tile>
 <tile id="144">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fence.png" width="16" height="32"/>
 </tile>
 <tile id="145">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/hydrant.png" width="16" height="32"/>
 </tile>
 <tile id="146">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/street_lamp.png" width="16" height="48"/>
 </tile>
 <tile id="147">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/park_bench.png" width="32" height="32"/>
 </tile>
 <tile id="148">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/swing.png" width="48" height="48"/>
 </tile>
 <tile id="149">
  <properties>
   <property name="footprint" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/sandpit.png" width="32" height="32"/>
 </tile>
 <tile id="150">
  <properties>
   <property name="footprint" type="int" value="5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/house.png" width="96" height="96"/>
 </tile>
 <tile id="151">
  <properties>
   <property name="footprint" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fire_engine.png" width="80" height="48"/>
 </tile>
 <tile id="152">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/police_car.png" width="48" height="32"/>
 </tile>
 <tile id="153">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/car_red.png" width="48" height="32"/>
 </tile>
 <tile id="154">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/car_teal.png" width="48" height="32"/>
 </tile>
 <tile id="155">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/car_yellow.png" width="48" height="32"/>
 </tile>
 <tile id="156">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="lie"/>
  </properties>
  <image source="furniture/bed.png" width="16" height="32"/>
 </tile>
 <tile id="157">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/nightstand.png" width="16" height="32"/>
 </tile>
 <tile id="158">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/wardrobe.png" width="32" height="48"/>
 </tile>
 <tile id="159">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fireplace.png" width="32" height="48"/>
  <animation>
   <frame tileid="159" duration="260"/>
   <frame tileid="160" duration="260"/>
   <frame tileid="161" duration="260"/>
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fireplace.1.png" width="32" height="48"/>
 </tile>
 <tile id="161">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fireplace.2.png" width="32" height="48"/>
 </tile>
 <tile id="162">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/vase.png" width="16" height="32"/>
 </tile>
 <tile id="163">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/round_table.png" width="16" height="32"/>
 </tile>
 <tile id="164">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/reading_desk.png" width="32" height="32"/>
 </tile>
 <tile id="165">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/armchair_red.png" width="16" height="32"/>
 </tile>
 <tile id="166">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/armchair_blue.png" width="16" height="32"/>
 </tile>
 <tile id="167">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/armchair_green.png" width="16" height="32"/>
 </tile>
 <tile id="168">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_red.png" width="16" height="32"/>
 </tile>
 <tile id="169">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_blue.png" width="16" height="32"/>
 </tile>
 <tile id="170">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_yellow.png" width="16" height="32"/>
 </tile>
 <tile id="171">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_green.png" width="16" height="32"/>
 </tile>
 <tile id="172">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_purple.png" width="16" height="32"/>
 </tile>
 <tile id="173">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_pink.png" width="16" height="32"/>
 </tile>
 <tile id="174">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_teal.png" width="16" height="32"/>
 </tile>
 <tile id="175">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/tree_blossom.png" width="32" height="48"/>
 </tile>
 <tile id="176">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/tree_autumn.png" width="32" height="48"/>
 </tile>
 <tile id="177">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/tree_apple.png" width="32" height="48"/>
 </tile>
 <tile id="178">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pine.png" width="32" height="48"/>
 </tile>
 <tile id="179">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/hedge.png" width="16" height="32"/>
 </tile>
 <tile id="180">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/hedge_side.png" width="16" height="32"/>
 </tile>
 <tile id="181">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fence_side.png" width="16" height="32"/>
 </tile>
 <tile id="182">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/cat.png" width="16" height="32"/>
  <animation>
   <frame tileid="182" duration="700"/>
   <frame tileid="183" duration="700"/>
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/cat.1.png" width="16" height="32"/>
 </tile>
 <tile id="184">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/gate.png" width="32" height="32"/>
 </tile>
 <tile id="185">
  <properties>
   <property name="footprint" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/cabbages.png" width="32" height="32"/>
 </tile>
 <tile id="186">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.png" width="160" height="96"/>
  <animation>
   <frame tileid="186" duration="450"/>
   <frame tileid="187" duration="450"/>
   <frame tileid="188" duration="450"/>
   <frame tileid="189" duration="450"/>
   <frame tileid="190" duration="450"/>
   <frame tileid="191" duration="450"/>
   <frame tileid="192" duration="450"/>
   <frame tileid="193" duration="450"/>
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.1.png" width="160" height="96"/>
 </tile>
 <tile id="188">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.2.png" width="160" height="96"/>
 </tile>
 <tile id="189">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.3.png" width="160" height="96"/>
 </tile>
 <tile id="190">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.4.png" width="160" height="96"/>
 </tile>
 <tile id="191">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.5.png" width="160" height="96"/>
 </tile>
 <tile id="192">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.6.png" width="160" height="96"/>
 </tile>
 <tile id="193">
  <properties>
   <property name="footprint" type="int" value="6"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/pond.7.png" width="160" height="96"/>
 </tile>
 <tile id="194">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/park_seat_left.png" width="16" height="32"/>
 </tile>
 <tile id="195">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/park_seat_right.png" width="16" height="32"/>
 </tile>
 <tile id="196">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/garden_seat.png" width="16" height="32"/>
 </tile>
 <tile id="197">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/flowerbed_red.png" width="48" height="32"/>
 </tile>
 <tile id="198">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/flowerbed_yellow.png" width="48" height="32"/>
 </tile>
 <tile id="199">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/flowerbed_purple.png" width="48" height="32"/>
 </tile>
 <tile id="200">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stall_fruit.png" width="48" height="64"/>
 </tile>
 <tile id="201">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stall_bread.png" width="48" height="64"/>
 </tile>
 <tile id="202">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stall_fish.png" width="48" height="64"/>
 </tile>
 <tile id="203">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stall_flower.png" width="48" height="64"/>
 </tile>
 <tile id="204">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stall_cheese.png" width="48" height="64"/>
 </tile>
 <tile id="205">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/stall_cloth.png" width="48" height="64"/>
 </tile>
 <tile id="206">
  <properties>
   <property name="footprint" type="int" value="3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fountain.png" width="64" height="64"/>
  <animation>
   <frame tileid="206" duration="160"/>
   <frame tileid="207" duration="160"/>
   <frame tileid="208" duration="160"/>
   <frame tileid="209" duration="160"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="footprint" type="int" value="3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fountain.1.png" width="64" height="64"/>
 </tile>
 <tile id="208">
  <properties>
   <property name="footprint" type="int" value="3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fountain.2.png" width="64" height="64"/>
 </tile>
 <tile id="209">
  <properties>
   <property name="footprint" type="int" value="3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/fountain.3.png" width="64" height="64"/>
 </tile>
 <tile id="210">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/town_board.png" width="32" height="48"/>
 </tile>
 <tile id="211">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/planter_tree.png" width="32" height="48"/>
 </tile>
 <tile id="212">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/parasol.png" width="48" height="48"/>
 </tile>
 <tile id="213">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/menu_board.png" width="16" height="32"/>
 </tile>
 <tile id="214">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/postbox.png" width="16" height="32"/>
 </tile>
 <tile id="215">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/duckboard.png" width="16" height="32"/>
 </tile>
 <tile id="216">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/bicycle.png" width="32" height="32"/>
 </tile>
 <tile id="217">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/pigeons.png" width="32" height="32"/>
  <animation>
   <frame tileid="217" duration="380"/>
   <frame tileid="218" duration="380"/>
   <frame tileid="219" duration="380"/>
   <frame tileid="220" duration="380"/>
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/pigeons.1.png" width="32" height="32"/>
 </tile>
 <tile id="219">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/pigeons.2.png" width="32" height="32"/>
 </tile>
 <tile id="220">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/pigeons.3.png" width="32" height="32"/>
 </tile>
 <tile id="221">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/bunting.png" width="160" height="64"/>
 </tile>
 <tile id="222">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="sit"/>
  </properties>
  <image source="furniture/stool.png" width="16" height="32"/>
 </tile>
 <tile id="223">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/workbench_joinery.png" width="80" height="32"/>
 </tile>
 <tile id="224">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/workbench_looms.png" width="80" height="32"/>
 </tile>
 <tile id="225">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/workbench_sewing.png" width="80" height="32"/>
 </tile>
 <tile id="226">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/tool_rack.png" width="32" height="32"/>
 </tile>
 <tile id="227">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/timber.png" width="32" height="32"/>
 </tile>
 <tile id="228">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/cloth_rack.png" width="32" height="32"/>
 </tile>
 <tile id="229">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/barrel.png" width="16" height="32"/>
 </tile>
 <tile id="230">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="facing" value="down"/>
   <property name="pose" value="lie"/>
  </properties>
  <image source="furniture/bunk.png" width="16" height="32"/>
 </tile>
 <tile id="231">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/blanket_grey.png" width="16" height="32"/>
 </tile>
 <tile id="232">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/bars.png" width="16" height="32"/>
 </tile>
 <tile id="233">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="window" type="bool" value="true"/>
  </properties>
  <image source="furniture/barred_window.png" width="16" height="32"/>
 </tile>
 <tile id="234">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/tally.png" width="16" height="32"/>
 </tile>
 <tile id="235">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/hatch.png" width="48" height="48"/>
  <animation>
   <frame tileid="235" duration="340"/>
   <frame tileid="236" duration="340"/>
   <frame tileid="237" duration="340"/>
   <frame tileid="238" duration="340"/>
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/hatch.1.png" width="48" height="48"/>
 </tile>
 <tile id="237">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/hatch.2.png" width="48" height="48"/>
 </tile>
 <tile id="238">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/hatch.3.png" width="48" height="48"/>
 </tile>
 <tile id="239">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/mess_table.png" width="48" height="32"/>
 </tile>
 <tile id="240">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="light" type="float" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/guard_desk.png" width="32" height="32"/>
 </tile>
 <tile id="241">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/key.png" width="16" height="32"/>
 </tile>
 <tile id="242">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/weights.png" width="32" height="32"/>
 </tile>
 <tile id="243">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_prison.png" width="64" height="32"/>
 </tile>
 <tile id="244">
  <properties>
   <property name="footprint" type="int" value="5"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/house_slate.png" width="96" height="96"/>
 </tile>
 <tile id="245">
  <properties>
   <property name="footprint" type="int" value="1"/>
  </properties>
  <image source="furniture/sign_tavern.png" width="64" height="32"/>
 </tile>
 <tile id="246">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/crate.png" width="16" height="32"/>
 </tile>
 <tile id="247">
  <properties>
   <property name="footprint" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image source="furniture/chest.png" width="16" height="32"/>
 </tile>
</tileset>
