<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="126" tileheight="108" tilecount="83" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties><property name="pivot_y" type="float" value="1"/></properties>
 <tile id="0" type="old-oak" x="0" y="0" width="126" height="108"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="54" y="97" width="18" height="18"><ellipse/></object></objectgroup></tile>
 <tile id="1" type="old-oak" x="0" y="0" width="126" height="108"><image source="props.png" width="640" height="256"/></tile>
 <tile id="2" type="pine" x="127" y="0" width="60" height="99"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="25" y="92" width="10" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="3" type="pine" x="127" y="0" width="60" height="99"><image source="props.png" width="640" height="256"/></tile>
 <tile id="4" type="tall-oak" x="188" y="0" width="64" height="87"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="27" y="80" width="10" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="5" type="tall-oak" x="188" y="0" width="64" height="87"><image source="props.png" width="640" height="256"/></tile>
 <tile id="6" type="tall-maple" x="253" y="0" width="64" height="87"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="27" y="80" width="10" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="7" type="tall-maple" x="253" y="0" width="64" height="87"><image source="props.png" width="640" height="256"/></tile>
 <tile id="8" type="oak" x="318" y="0" width="80" height="81"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="34" y="73" width="12" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="9" type="oak" x="318" y="0" width="80" height="81"><image source="props.png" width="640" height="256"/></tile>
 <tile id="10" type="maple" x="399" y="0" width="80" height="81"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="34" y="73" width="12" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="11" type="maple" x="399" y="0" width="80" height="81"><image source="props.png" width="640" height="256"/></tile>
 <tile id="12" type="cherry" x="480" y="0" width="86" height="74"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="37" y="66" width="12" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="13" type="cherry" x="480" y="0" width="86" height="74"><image source="props.png" width="640" height="256"/></tile>
 <tile id="14" type="small-pine" x="567" y="0" width="48" height="77"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="20" y="71" width="8" height="8"><ellipse/></object></objectgroup></tile>
 <tile id="15" type="small-pine" x="567" y="0" width="48" height="77"><image source="props.png" width="640" height="256"/></tile>
 <tile id="16" type="bush" x="0" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="8" y="12" width="14" height="14"><ellipse/></object></objectgroup></tile>
 <tile id="17" type="bush" x="0" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/></tile>
 <tile id="18" type="dark-bush" x="31" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="8" y="12" width="14" height="14"><ellipse/></object></objectgroup></tile>
 <tile id="19" type="dark-bush" x="31" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/></tile>
 <tile id="20" type="rose-bush" x="62" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="8" y="12" width="14" height="14"><ellipse/></object></objectgroup></tile>
 <tile id="21" type="rose-bush" x="62" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/></tile>
 <tile id="22" type="blue-bush" x="93" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="8" y="12" width="14" height="14"><ellipse/></object></objectgroup></tile>
 <tile id="23" type="blue-bush" x="93" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/></tile>
 <tile id="24" type="white-bush" x="124" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="8" y="12" width="14" height="14"><ellipse/></object></objectgroup></tile>
 <tile id="25" type="white-bush" x="124" y="109" width="30" height="21"><image source="props.png" width="640" height="256"/></tile>
 <tile id="26" type="haystack" x="0" y="131" width="28" height="27"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="5" y="16" width="18" height="18"><ellipse/></object></objectgroup></tile>
 <tile id="27" type="haystack" x="0" y="131" width="28" height="27"><image source="props.png" width="640" height="256"/></tile>
 <tile id="28" type="scarecrow" x="29" y="131" width="22" height="25"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="9" y="21" width="4" height="4"><ellipse/></object></objectgroup></tile>
 <tile id="29" type="scarecrow" x="29" y="131" width="22" height="25"><image source="props.png" width="640" height="256"/></tile>
 <tile id="30" type="sunflower" x="52" y="131" width="11" height="23"><image source="props.png" width="640" height="256"/></tile>
 <tile id="31" type="sunflower" x="52" y="131" width="11" height="23"><image source="props.png" width="640" height="256"/></tile>
 <tile id="32" type="signpost" x="155" y="109" width="18" height="19"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="7" y="15" width="4" height="4"><ellipse/></object></objectgroup></tile>
 <tile id="33" type="signpost" x="155" y="109" width="18" height="19"><image source="props.png" width="640" height="256"/></tile>
 <tile id="34" type="rock" x="174" y="109" width="24" height="16"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="5" y="7" width="14" height="14"><ellipse/></object></objectgroup></tile>
 <tile id="35" type="rock" x="174" y="109" width="24" height="16"><image source="props.png" width="640" height="256"/></tile>
 <tile id="36" type="pebble" x="199" y="109" width="14" height="10"><image source="props.png" width="640" height="256"/></tile>
 <tile id="37" type="pebble" x="199" y="109" width="14" height="10"><image source="props.png" width="640" height="256"/></tile>
 <tile id="38" type="barrel" x="214" y="109" width="14" height="17"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="2" y="10" width="10" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="39" type="barrel" x="214" y="109" width="14" height="17"><image source="props.png" width="640" height="256"/></tile>
 <tile id="40" type="sacks" x="229" y="109" width="19" height="13"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="3" y="5" width="12" height="12"><ellipse/></object></objectgroup></tile>
 <tile id="41" type="sacks" x="229" y="109" width="19" height="13"><image source="props.png" width="640" height="256"/></tile>
 <tile id="42" type="apples" x="249" y="109" width="16" height="13"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="3" y="6" width="10" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="43" type="apples" x="249" y="109" width="16" height="13"><image source="props.png" width="640" height="256"/></tile>
 <tile id="44" type="pears" x="266" y="109" width="16" height="13"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="3" y="6" width="10" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="45" type="pears" x="266" y="109" width="16" height="13"><image source="props.png" width="640" height="256"/></tile>
 <tile id="46" type="plums" x="283" y="109" width="16" height="13"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="3" y="6" width="10" height="10"><ellipse/></object></objectgroup></tile>
 <tile id="47" type="plums" x="283" y="109" width="16" height="13"><image source="props.png" width="640" height="256"/></tile>
 <tile id="48" type="red-pot" x="300" y="109" width="12" height="14"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="3" y="9" width="6" height="6"><ellipse/></object></objectgroup></tile>
 <tile id="49" type="red-pot" x="300" y="109" width="12" height="14"><image source="props.png" width="640" height="256"/></tile>
 <tile id="50" type="violet-pot" x="313" y="109" width="12" height="14"><image source="props.png" width="640" height="256"/><objectgroup><object id="1" x="3" y="9" width="6" height="6"><ellipse/></object></objectgroup></tile>
 <tile id="51" type="violet-pot" x="313" y="109" width="12" height="14"><image source="props.png" width="640" height="256"/></tile>
 <tile id="52" type="pumpkin" x="326" y="109" width="14" height="10"><image source="props.png" width="640" height="256"/></tile>
 <tile id="53" type="pumpkin" x="326" y="109" width="14" height="10"><image source="props.png" width="640" height="256"/></tile>
 <tile id="54" type="cabbage" x="341" y="109" width="12" height="8"><image source="props.png" width="640" height="256"/></tile>
 <tile id="55" type="cabbage" x="341" y="109" width="12" height="8"><image source="props.png" width="640" height="256"/></tile>
 <tile id="56" type="toadstools" x="354" y="109" width="13" height="9"><image source="props.png" width="640" height="256"/></tile>
 <tile id="57" type="toadstools" x="354" y="109" width="13" height="9"><image source="props.png" width="640" height="256"/></tile>
 <tile id="58" type="hen" x="368" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/><animation><frame tileid="59" duration="320"/><frame tileid="60" duration="320"/><frame tileid="61" duration="320"/><frame tileid="62" duration="320"/><frame tileid="63" duration="320"/><frame tileid="64" duration="320"/><frame tileid="65" duration="320"/><frame tileid="66" duration="320"/></animation></tile>
 <tile id="59" type="hen" x="368" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="60" type="hen" x="368" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="61" type="hen" x="368" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="62" type="hen" x="382" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="63" type="hen" x="396" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="64" type="hen" x="382" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="65" type="hen" x="396" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="66" type="hen" x="382" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="67" type="brown-hen" x="410" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/><animation><frame tileid="68" duration="320"/><frame tileid="69" duration="320"/><frame tileid="70" duration="320"/><frame tileid="71" duration="320"/><frame tileid="72" duration="320"/><frame tileid="73" duration="320"/><frame tileid="74" duration="320"/><frame tileid="75" duration="320"/></animation></tile>
 <tile id="68" type="brown-hen" x="410" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="69" type="brown-hen" x="424" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="70" type="brown-hen" x="410" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="71" type="brown-hen" x="424" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="72" type="brown-hen" x="410" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="73" type="brown-hen" x="438" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="74" type="brown-hen" x="438" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="75" type="brown-hen" x="438" y="109" width="13" height="11"><image source="props.png" width="640" height="256"/></tile>
 <tile id="76" type="duck" x="452" y="109" width="13" height="7"><image source="props.png" width="640" height="256"/><animation><frame tileid="77" duration="320"/><frame tileid="78" duration="320"/><frame tileid="79" duration="320"/><frame tileid="80" duration="320"/><frame tileid="81" duration="320"/><frame tileid="82" duration="320"/></animation></tile>
 <tile id="77" type="duck" x="452" y="109" width="13" height="7"><image source="props.png" width="640" height="256"/></tile>
 <tile id="78" type="duck" x="452" y="109" width="13" height="7"><image source="props.png" width="640" height="256"/></tile>
 <tile id="79" type="duck" x="452" y="109" width="13" height="7"><image source="props.png" width="640" height="256"/></tile>
 <tile id="80" type="duck" x="466" y="109" width="13" height="7"><image source="props.png" width="640" height="256"/></tile>
 <tile id="81" type="duck" x="466" y="109" width="13" height="7"><image source="props.png" width="640" height="256"/></tile>
 <tile id="82" type="duck" x="466" y="109" width="13" height="7"><image source="props.png" width="640" height="256"/></tile>
</tileset>
