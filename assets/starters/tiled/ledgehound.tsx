<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ledgehound" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="ledgehound.png" width="96" height="16" />
 <tile id="0" type="solid" />
 <tile id="1" type="one_way" />
 <tile id="2" type="ramp_up" />
 <tile id="3" type="ramp_down" />
 <tile id="4" type="spikes" />
 <tile id="5" type="ladder" />
</tileset>
