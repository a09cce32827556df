<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="solid" color="#7d8597" />
 <objecttype name="one_way" color="#c08552" />
 <objecttype name="ramp_up" color="#98a2b8" />
 <objecttype name="ramp_down" color="#98a2b8" />
 <objecttype name="spikes" color="#e5484d" />
 <objecttype name="ladder" color="#e0b657" />
 <objecttype name="lift" color="#52a9ff">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="pause" type="float" default="0" />
 </objecttype>
 <objecttype name="spring" color="#52a9ff">
  <property name="height" type="float" default="6" />
 </objecttype>
 <objecttype name="spin" color="#52a9ff">
  <property name="speed" type="float" default="45" />
 </objecttype>
 <objecttype name="conveyor" color="#52a9ff">
  <property name="speed" type="float" default="3" />
 </objecttype>
 <objecttype name="blink" color="#52a9ff">
  <property name="on" type="float" default="1" />
  <property name="off" type="float" default="1" />
 </objecttype>
 <objecttype name="crumble" color="#52a9ff">
  <property name="delay" type="float" default="0.6" />
  <property name="respawn" type="float" default="3" />
 </objecttype>
 <objecttype name="door" color="#b083f0">
  <property name="open" type="bool" default="false" />
 </objecttype>
 <objecttype name="bounds" color="#52a9ff" />
 <objecttype name="player" color="#4cc38a">
  <property name="archetype" type="string" propertytype="archetype" default="hero" />
  <property name="facing" type="string" propertytype="facing" default="right" />
  <property name="health" type="string" default="" />
 </objecttype>
 <objecttype name="enemy" color="#e5484d">
  <property name="archetype" type="string" propertytype="archetype" default="grunt" />
  <property name="facing" type="string" propertytype="facing" default="right" />
  <property name="relentless" type="bool" default="false" />
  <property name="boss" type="bool" default="false" />
  <property name="patrol" type="object" default="0" />
  <property name="pause" type="float" default="1.5" />
  <property name="reserve" type="float" default="0" />
  <property name="warded" type="bool" default="false" />
  <property name="health" type="string" default="" />
 </objecttype>
 <objecttype name="exit" color="#4cc38a">
  <property name="needs" type="string" propertytype="needs" default="nothing" />
 </objecttype>
 <objecttype name="checkpoint" color="#4cc38a" />
 <objecttype name="coin" color="#f5d90a" />
 <objecttype name="relic" color="#f5d90a" />
 <objecttype name="heart" color="#f5d90a" />
 <objecttype name="claws" color="#f5d90a" />
 <objecttype name="key" color="#b083f0">
  <property name="doors" type="object" default="0" />
 </objecttype>
 <objecttype name="lever" color="#b083f0">
  <property name="doors" type="object" default="0" />
 </objecttype>
 <objecttype name="plate" color="#b083f0">
  <property name="doors" type="object" default="0" />
  <property name="hold" type="float" default="3" />
 </objecttype>
 <objecttype name="bell" color="#f5d90a">
  <property name="range" type="float" default="20" />
 </objecttype>
 <objecttype name="hiding_place" color="#f5d90a" />
 <objecttype name="pot" color="#f5d90a">
  <property name="length" type="float" default="2" />
  <property name="loudness" type="float" default="1" />
 </objecttype>
 <objecttype name="chain" color="#f5d90a">
  <property name="length" type="float" default="2" />
  <property name="loudness" type="float" default="1" />
 </objecttype>
 <objecttype name="lantern" color="#f5d90a">
  <property name="length" type="float" default="2" />
  <property name="loudness" type="float" default="1" />
 </objecttype>
 <objecttype name="scenery" color="#f5d90a">
  <property name="name" type="string" default="" />
  <property name="scale" type="float" default="1" />
  <property name="flip" type="bool" default="false" />
  <property name="front" type="bool" default="false" />
  <property name="columns" type="int" default="1" />
  <property name="rows" type="int" default="1" />
 </objecttype>
 <objecttype name="hint" color="#f5d90a">
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="arena_gate" color="#f5d90a" />
 <objecttype name="path" color="#f5d90a" />
</objecttypes>
