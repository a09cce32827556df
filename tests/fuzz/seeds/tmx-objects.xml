<map orientation="orthogonal" width="6" height="4" tilewidth="8" tileheight="8" infinite="0">
<properties>
<property name="name" value="A &amp; b"/>
<property name="archetypes">{"imp": {"base": "hound"}}</property>
<property name="archetypes.imp.movement.width" type="float" value="1"/>
<property name="alarm.doors" value="vault"/>
<property name="arena.roster" value="imp, brute"/>
<property name="pixels_per_tile" value="8"/>
</properties>
<tileset firstgid="1" source="set.tsx"/>
<group name="All" offsetx="0" visible="1" parallaxx="1">
<layer name="Ground" width="6" height="2"><data encoding="csv">0,2,3,4,5,0,
1,1,1,1,1,2147483649</data></layer>
</group>
<objectgroup name="Things" offsety="0">
<object id="1" type="player" x="4" y="8"><point/></object>
<object id="2" class="lift" x="8" y="0" width="16" height="4" rotation="0"><properties>
<property name="path" type="object" value="3"/>
<property name="speed" type="float" value="3"/>
<property name="blink.on" value="2"/>
<property name="spin" value="20"/>
</properties></object>
<object id="3" type="path" x="8" y="0"><polyline points="0,0 16,0"/></object>
<object id="4" name="vault" type="door" x="32" y="0" width="8" height="8"/>
<object id="5" type="lever" x="24" y="8"><properties>
<property name="doors" type="list"><item type="object" value="4"/></property>
</properties></object>
<object id="6" template="foe.tx" name="Bob" x="16" y="8"><properties>
<property name="mind" type="class"><properties>
<property name="patrol" value="1,1 3,1"/>
<property name="health" type="int" value="2"/>
<property name="next_phase" value="imp"/>
</properties></property>
</properties></object>
<object id="7" x="0" y="0" width="9" height="4"><text>Hello</text></object>
<object id="8" type="spikes" x="0" y="16"><polygon points="0,0 8,0 4,4"/></object>
<object id="9" name="bounds" x="0" y="0" width="48" height="32"/>
<object id="10" type="arena_gate" x="40" y="0" width="8" height="8"><ellipse/></object>
<object id="11" type="exit" gid="1" x="40" y="8" width="8" height="8"/>
</objectgroup>
</map>
<tileset name="set" tilewidth="8" tileheight="8" objectalignment="bottom">
<tileoffset x="0" y="0"/>
<tile id="0" type="solid"/>
<tile id="1"><properties><property name="slope" value="0_0.5"/></properties></tile>
<tile id="2" class="conveyor"><image source="belt.png" width="8" height="8"/></tile>
<tile id="3"><objectgroup><object x="0" y="4" width="8" height="4"/></objectgroup></tile>
</tileset>
<template>
<tileset firstgid="1" source="set.tsx"/>
<object type="enemy" gid="5" width="8" height="12"/>
</template>
