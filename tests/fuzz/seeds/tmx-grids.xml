<map width="3" height="2" tilewidth="10" tileheight="10" infinite="1">
<tileset firstgid="1" name="set"><tile id="1" type="ladder"/></tileset>
<layer name="Tile Layer 1" width="3" height="2"><data encoding="base64" compression="zlib">eJxjYIAARlTcAAAAwACF</data></layer>
<layer name="Stuff" width="2" height="1" offsetx="5"><data><tile gid="2"/><tile/></data></layer>
<layer name="Background"><data encoding="csv">
<chunk x="-2" y="0" width="2" height="2">1,0,3,1</chunk>
</data></layer>
<imagelayer name="Sky"/>
<objectgroup name="Things">
<object id="1" name="start" x="5" y="10"/>
</objectgroup>
</map>
