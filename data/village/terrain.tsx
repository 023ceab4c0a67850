<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="16" tileheight="16" tilecount="960" columns="16">
 <image source="terrain.png" width="256" height="960"/>
 <tile id="385"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 0,8"/></object></objectgroup><animation><frame tileid="385" duration="260"/><frame tileid="449" duration="260"/><frame tileid="513" duration="260"/><frame tileid="577" duration="260"/></animation></tile>
 <tile id="449"><animation><frame tileid="385" duration="260"/><frame tileid="449" duration="260"/><frame tileid="513" duration="260"/><frame tileid="577" duration="260"/></animation></tile>
 <tile id="386"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8"/></object></objectgroup><animation><frame tileid="386" duration="260"/><frame tileid="450" duration="260"/><frame tileid="514" duration="260"/><frame tileid="578" duration="260"/></animation></tile>
 <tile id="450"><animation><frame tileid="386" duration="260"/><frame tileid="450" duration="260"/><frame tileid="514" duration="260"/><frame tileid="578" duration="260"/></animation></tile>
 <tile id="387"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 0,8"/></object></objectgroup><animation><frame tileid="387" duration="260"/><frame tileid="451" duration="260"/><frame tileid="515" duration="260"/><frame tileid="579" duration="260"/></animation></tile>
 <tile id="451"><animation><frame tileid="387" duration="260"/><frame tileid="451" duration="260"/><frame tileid="515" duration="260"/><frame tileid="579" duration="260"/></animation></tile>
 <tile id="388"><objectgroup><object id="1" x="0" y="0"><polygon points="8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="388" duration="260"/><frame tileid="452" duration="260"/><frame tileid="516" duration="260"/><frame tileid="580" duration="260"/></animation></tile>
 <tile id="452"><animation><frame tileid="388" duration="260"/><frame tileid="452" duration="260"/><frame tileid="516" duration="260"/><frame tileid="580" duration="260"/></animation></tile>
 <tile id="389"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 8,16 0,16"/></object></objectgroup><animation><frame tileid="389" duration="260"/><frame tileid="453" duration="260"/><frame tileid="517" duration="260"/><frame tileid="581" duration="260"/></animation></tile>
 <tile id="453"><animation><frame tileid="389" duration="260"/><frame tileid="453" duration="260"/><frame tileid="517" duration="260"/><frame tileid="581" duration="260"/></animation></tile>
 <tile id="390"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8 8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="390" duration="260"/><frame tileid="454" duration="260"/><frame tileid="518" duration="260"/><frame tileid="582" duration="260"/></animation></tile>
 <tile id="454"><animation><frame tileid="390" duration="260"/><frame tileid="454" duration="260"/><frame tileid="518" duration="260"/><frame tileid="582" duration="260"/></animation></tile>
 <tile id="391"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 8,16 0,16"/></object></objectgroup><animation><frame tileid="391" duration="260"/><frame tileid="455" duration="260"/><frame tileid="519" duration="260"/><frame tileid="583" duration="260"/></animation></tile>
 <tile id="455"><animation><frame tileid="391" duration="260"/><frame tileid="455" duration="260"/><frame tileid="519" duration="260"/><frame tileid="583" duration="260"/></animation></tile>
 <tile id="392"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 8,16"/></object></objectgroup><animation><frame tileid="392" duration="260"/><frame tileid="456" duration="260"/><frame tileid="520" duration="260"/><frame tileid="584" duration="260"/></animation></tile>
 <tile id="456"><animation><frame tileid="392" duration="260"/><frame tileid="456" duration="260"/><frame tileid="520" duration="260"/><frame tileid="584" duration="260"/></animation></tile>
 <tile id="393"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="393" duration="260"/><frame tileid="457" duration="260"/><frame tileid="521" duration="260"/><frame tileid="585" duration="260"/></animation></tile>
 <tile id="457"><animation><frame tileid="393" duration="260"/><frame tileid="457" duration="260"/><frame tileid="521" duration="260"/><frame tileid="585" duration="260"/></animation></tile>
 <tile id="394"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 8,16"/></object></objectgroup><animation><frame tileid="394" duration="260"/><frame tileid="458" duration="260"/><frame tileid="522" duration="260"/><frame tileid="586" duration="260"/></animation></tile>
 <tile id="458"><animation><frame tileid="394" duration="260"/><frame tileid="458" duration="260"/><frame tileid="522" duration="260"/><frame tileid="586" duration="260"/></animation></tile>
 <tile id="395"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="395" duration="260"/><frame tileid="459" duration="260"/><frame tileid="523" duration="260"/><frame tileid="587" duration="260"/></animation></tile>
 <tile id="459"><animation><frame tileid="395" duration="260"/><frame tileid="459" duration="260"/><frame tileid="523" duration="260"/><frame tileid="587" duration="260"/></animation></tile>
 <tile id="396"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="396" duration="260"/><frame tileid="460" duration="260"/><frame tileid="524" duration="260"/><frame tileid="588" duration="260"/></animation></tile>
 <tile id="460"><animation><frame tileid="396" duration="260"/><frame tileid="460" duration="260"/><frame tileid="524" duration="260"/><frame tileid="588" duration="260"/></animation></tile>
 <tile id="397"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 0,16"/></object></objectgroup><animation><frame tileid="397" duration="260"/><frame tileid="461" duration="260"/><frame tileid="525" duration="260"/><frame tileid="589" duration="260"/></animation></tile>
 <tile id="461"><animation><frame tileid="397" duration="260"/><frame tileid="461" duration="260"/><frame tileid="525" duration="260"/><frame tileid="589" duration="260"/></animation></tile>
 <tile id="398"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="398" duration="260"/><frame tileid="462" duration="260"/><frame tileid="526" duration="260"/><frame tileid="590" duration="260"/></animation></tile>
 <tile id="462"><animation><frame tileid="398" duration="260"/><frame tileid="462" duration="260"/><frame tileid="526" duration="260"/><frame tileid="590" duration="260"/></animation></tile>
 <tile id="399"><animation><frame tileid="399" duration="260"/><frame tileid="463" duration="260"/><frame tileid="527" duration="260"/><frame tileid="591" duration="260"/></animation></tile>
 <tile id="463"><animation><frame tileid="399" duration="260"/><frame tileid="463" duration="260"/><frame tileid="527" duration="260"/><frame tileid="591" duration="260"/></animation></tile>
 <tile id="401"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 0,8"/></object></objectgroup><animation><frame tileid="401" duration="260"/><frame tileid="465" duration="260"/><frame tileid="529" duration="260"/><frame tileid="593" duration="260"/></animation></tile>
 <tile id="465"><animation><frame tileid="401" duration="260"/><frame tileid="465" duration="260"/><frame tileid="529" duration="260"/><frame tileid="593" duration="260"/></animation></tile>
 <tile id="402"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8"/></object></objectgroup><animation><frame tileid="402" duration="260"/><frame tileid="466" duration="260"/><frame tileid="530" duration="260"/><frame tileid="594" duration="260"/></animation></tile>
 <tile id="466"><animation><frame tileid="402" duration="260"/><frame tileid="466" duration="260"/><frame tileid="530" duration="260"/><frame tileid="594" duration="260"/></animation></tile>
 <tile id="403"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 0,8"/></object></objectgroup><animation><frame tileid="403" duration="260"/><frame tileid="467" duration="260"/><frame tileid="531" duration="260"/><frame tileid="595" duration="260"/></animation></tile>
 <tile id="467"><animation><frame tileid="403" duration="260"/><frame tileid="467" duration="260"/><frame tileid="531" duration="260"/><frame tileid="595" duration="260"/></animation></tile>
 <tile id="404"><objectgroup><object id="1" x="0" y="0"><polygon points="8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="404" duration="260"/><frame tileid="468" duration="260"/><frame tileid="532" duration="260"/><frame tileid="596" duration="260"/></animation></tile>
 <tile id="468"><animation><frame tileid="404" duration="260"/><frame tileid="468" duration="260"/><frame tileid="532" duration="260"/><frame tileid="596" duration="260"/></animation></tile>
 <tile id="405"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 8,16 0,16"/></object></objectgroup><animation><frame tileid="405" duration="260"/><frame tileid="469" duration="260"/><frame tileid="533" duration="260"/><frame tileid="597" duration="260"/></animation></tile>
 <tile id="469"><animation><frame tileid="405" duration="260"/><frame tileid="469" duration="260"/><frame tileid="533" duration="260"/><frame tileid="597" duration="260"/></animation></tile>
 <tile id="406"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8 8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="406" duration="260"/><frame tileid="470" duration="260"/><frame tileid="534" duration="260"/><frame tileid="598" duration="260"/></animation></tile>
 <tile id="470"><animation><frame tileid="406" duration="260"/><frame tileid="470" duration="260"/><frame tileid="534" duration="260"/><frame tileid="598" duration="260"/></animation></tile>
 <tile id="407"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 8,16 0,16"/></object></objectgroup><animation><frame tileid="407" duration="260"/><frame tileid="471" duration="260"/><frame tileid="535" duration="260"/><frame tileid="599" duration="260"/></animation></tile>
 <tile id="471"><animation><frame tileid="407" duration="260"/><frame tileid="471" duration="260"/><frame tileid="535" duration="260"/><frame tileid="599" duration="260"/></animation></tile>
 <tile id="408"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 8,16"/></object></objectgroup><animation><frame tileid="408" duration="260"/><frame tileid="472" duration="260"/><frame tileid="536" duration="260"/><frame tileid="600" duration="260"/></animation></tile>
 <tile id="472"><animation><frame tileid="408" duration="260"/><frame tileid="472" duration="260"/><frame tileid="536" duration="260"/><frame tileid="600" duration="260"/></animation></tile>
 <tile id="409"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="409" duration="260"/><frame tileid="473" duration="260"/><frame tileid="537" duration="260"/><frame tileid="601" duration="260"/></animation></tile>
 <tile id="473"><animation><frame tileid="409" duration="260"/><frame tileid="473" duration="260"/><frame tileid="537" duration="260"/><frame tileid="601" duration="260"/></animation></tile>
 <tile id="410"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 8,16"/></object></objectgroup><animation><frame tileid="410" duration="260"/><frame tileid="474" duration="260"/><frame tileid="538" duration="260"/><frame tileid="602" duration="260"/></animation></tile>
 <tile id="474"><animation><frame tileid="410" duration="260"/><frame tileid="474" duration="260"/><frame tileid="538" duration="260"/><frame tileid="602" duration="260"/></animation></tile>
 <tile id="411"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="411" duration="260"/><frame tileid="475" duration="260"/><frame tileid="539" duration="260"/><frame tileid="603" duration="260"/></animation></tile>
 <tile id="475"><animation><frame tileid="411" duration="260"/><frame tileid="475" duration="260"/><frame tileid="539" duration="260"/><frame tileid="603" duration="260"/></animation></tile>
 <tile id="412"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="412" duration="260"/><frame tileid="476" duration="260"/><frame tileid="540" duration="260"/><frame tileid="604" duration="260"/></animation></tile>
 <tile id="476"><animation><frame tileid="412" duration="260"/><frame tileid="476" duration="260"/><frame tileid="540" duration="260"/><frame tileid="604" duration="260"/></animation></tile>
 <tile id="413"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 0,16"/></object></objectgroup><animation><frame tileid="413" duration="260"/><frame tileid="477" duration="260"/><frame tileid="541" duration="260"/><frame tileid="605" duration="260"/></animation></tile>
 <tile id="477"><animation><frame tileid="413" duration="260"/><frame tileid="477" duration="260"/><frame tileid="541" duration="260"/><frame tileid="605" duration="260"/></animation></tile>
 <tile id="414"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="414" duration="260"/><frame tileid="478" duration="260"/><frame tileid="542" duration="260"/><frame tileid="606" duration="260"/></animation></tile>
 <tile id="478"><animation><frame tileid="414" duration="260"/><frame tileid="478" duration="260"/><frame tileid="542" duration="260"/><frame tileid="606" duration="260"/></animation></tile>
 <tile id="415"><animation><frame tileid="415" duration="260"/><frame tileid="479" duration="260"/><frame tileid="543" duration="260"/><frame tileid="607" duration="260"/></animation></tile>
 <tile id="479"><animation><frame tileid="415" duration="260"/><frame tileid="479" duration="260"/><frame tileid="543" duration="260"/><frame tileid="607" duration="260"/></animation></tile>
 <tile id="417"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 0,8"/></object></objectgroup><animation><frame tileid="417" duration="260"/><frame tileid="481" duration="260"/><frame tileid="545" duration="260"/><frame tileid="609" duration="260"/></animation></tile>
 <tile id="481"><animation><frame tileid="417" duration="260"/><frame tileid="481" duration="260"/><frame tileid="545" duration="260"/><frame tileid="609" duration="260"/></animation></tile>
 <tile id="418"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8"/></object></objectgroup><animation><frame tileid="418" duration="260"/><frame tileid="482" duration="260"/><frame tileid="546" duration="260"/><frame tileid="610" duration="260"/></animation></tile>
 <tile id="482"><animation><frame tileid="418" duration="260"/><frame tileid="482" duration="260"/><frame tileid="546" duration="260"/><frame tileid="610" duration="260"/></animation></tile>
 <tile id="419"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 0,8"/></object></objectgroup><animation><frame tileid="419" duration="260"/><frame tileid="483" duration="260"/><frame tileid="547" duration="260"/><frame tileid="611" duration="260"/></animation></tile>
 <tile id="483"><animation><frame tileid="419" duration="260"/><frame tileid="483" duration="260"/><frame tileid="547" duration="260"/><frame tileid="611" duration="260"/></animation></tile>
 <tile id="420"><objectgroup><object id="1" x="0" y="0"><polygon points="8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="420" duration="260"/><frame tileid="484" duration="260"/><frame tileid="548" duration="260"/><frame tileid="612" duration="260"/></animation></tile>
 <tile id="484"><animation><frame tileid="420" duration="260"/><frame tileid="484" duration="260"/><frame tileid="548" duration="260"/><frame tileid="612" duration="260"/></animation></tile>
 <tile id="421"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 8,16 0,16"/></object></objectgroup><animation><frame tileid="421" duration="260"/><frame tileid="485" duration="260"/><frame tileid="549" duration="260"/><frame tileid="613" duration="260"/></animation></tile>
 <tile id="485"><animation><frame tileid="421" duration="260"/><frame tileid="485" duration="260"/><frame tileid="549" duration="260"/><frame tileid="613" duration="260"/></animation></tile>
 <tile id="422"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8 8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="422" duration="260"/><frame tileid="486" duration="260"/><frame tileid="550" duration="260"/><frame tileid="614" duration="260"/></animation></tile>
 <tile id="486"><animation><frame tileid="422" duration="260"/><frame tileid="486" duration="260"/><frame tileid="550" duration="260"/><frame tileid="614" duration="260"/></animation></tile>
 <tile id="423"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 8,16 0,16"/></object></objectgroup><animation><frame tileid="423" duration="260"/><frame tileid="487" duration="260"/><frame tileid="551" duration="260"/><frame tileid="615" duration="260"/></animation></tile>
 <tile id="487"><animation><frame tileid="423" duration="260"/><frame tileid="487" duration="260"/><frame tileid="551" duration="260"/><frame tileid="615" duration="260"/></animation></tile>
 <tile id="424"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 8,16"/></object></objectgroup><animation><frame tileid="424" duration="260"/><frame tileid="488" duration="260"/><frame tileid="552" duration="260"/><frame tileid="616" duration="260"/></animation></tile>
 <tile id="488"><animation><frame tileid="424" duration="260"/><frame tileid="488" duration="260"/><frame tileid="552" duration="260"/><frame tileid="616" duration="260"/></animation></tile>
 <tile id="425"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="425" duration="260"/><frame tileid="489" duration="260"/><frame tileid="553" duration="260"/><frame tileid="617" duration="260"/></animation></tile>
 <tile id="489"><animation><frame tileid="425" duration="260"/><frame tileid="489" duration="260"/><frame tileid="553" duration="260"/><frame tileid="617" duration="260"/></animation></tile>
 <tile id="426"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 8,16"/></object></objectgroup><animation><frame tileid="426" duration="260"/><frame tileid="490" duration="260"/><frame tileid="554" duration="260"/><frame tileid="618" duration="260"/></animation></tile>
 <tile id="490"><animation><frame tileid="426" duration="260"/><frame tileid="490" duration="260"/><frame tileid="554" duration="260"/><frame tileid="618" duration="260"/></animation></tile>
 <tile id="427"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="427" duration="260"/><frame tileid="491" duration="260"/><frame tileid="555" duration="260"/><frame tileid="619" duration="260"/></animation></tile>
 <tile id="491"><animation><frame tileid="427" duration="260"/><frame tileid="491" duration="260"/><frame tileid="555" duration="260"/><frame tileid="619" duration="260"/></animation></tile>
 <tile id="428"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="428" duration="260"/><frame tileid="492" duration="260"/><frame tileid="556" duration="260"/><frame tileid="620" duration="260"/></animation></tile>
 <tile id="492"><animation><frame tileid="428" duration="260"/><frame tileid="492" duration="260"/><frame tileid="556" duration="260"/><frame tileid="620" duration="260"/></animation></tile>
 <tile id="429"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 0,16"/></object></objectgroup><animation><frame tileid="429" duration="260"/><frame tileid="493" duration="260"/><frame tileid="557" duration="260"/><frame tileid="621" duration="260"/></animation></tile>
 <tile id="493"><animation><frame tileid="429" duration="260"/><frame tileid="493" duration="260"/><frame tileid="557" duration="260"/><frame tileid="621" duration="260"/></animation></tile>
 <tile id="430"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="430" duration="260"/><frame tileid="494" duration="260"/><frame tileid="558" duration="260"/><frame tileid="622" duration="260"/></animation></tile>
 <tile id="494"><animation><frame tileid="430" duration="260"/><frame tileid="494" duration="260"/><frame tileid="558" duration="260"/><frame tileid="622" duration="260"/></animation></tile>
 <tile id="431"><animation><frame tileid="431" duration="260"/><frame tileid="495" duration="260"/><frame tileid="559" duration="260"/><frame tileid="623" duration="260"/></animation></tile>
 <tile id="495"><animation><frame tileid="431" duration="260"/><frame tileid="495" duration="260"/><frame tileid="559" duration="260"/><frame tileid="623" duration="260"/></animation></tile>
 <tile id="433"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 0,8"/></object></objectgroup><animation><frame tileid="433" duration="260"/><frame tileid="497" duration="260"/><frame tileid="561" duration="260"/><frame tileid="625" duration="260"/></animation></tile>
 <tile id="497"><animation><frame tileid="433" duration="260"/><frame tileid="497" duration="260"/><frame tileid="561" duration="260"/><frame tileid="625" duration="260"/></animation></tile>
 <tile id="434"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8"/></object></objectgroup><animation><frame tileid="434" duration="260"/><frame tileid="498" duration="260"/><frame tileid="562" duration="260"/><frame tileid="626" duration="260"/></animation></tile>
 <tile id="498"><animation><frame tileid="434" duration="260"/><frame tileid="498" duration="260"/><frame tileid="562" duration="260"/><frame tileid="626" duration="260"/></animation></tile>
 <tile id="435"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 0,8"/></object></objectgroup><animation><frame tileid="435" duration="260"/><frame tileid="499" duration="260"/><frame tileid="563" duration="260"/><frame tileid="627" duration="260"/></animation></tile>
 <tile id="499"><animation><frame tileid="435" duration="260"/><frame tileid="499" duration="260"/><frame tileid="563" duration="260"/><frame tileid="627" duration="260"/></animation></tile>
 <tile id="436"><objectgroup><object id="1" x="0" y="0"><polygon points="8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="436" duration="260"/><frame tileid="500" duration="260"/><frame tileid="564" duration="260"/><frame tileid="628" duration="260"/></animation></tile>
 <tile id="500"><animation><frame tileid="436" duration="260"/><frame tileid="500" duration="260"/><frame tileid="564" duration="260"/><frame tileid="628" duration="260"/></animation></tile>
 <tile id="437"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 8,16 0,16"/></object></objectgroup><animation><frame tileid="437" duration="260"/><frame tileid="501" duration="260"/><frame tileid="565" duration="260"/><frame tileid="629" duration="260"/></animation></tile>
 <tile id="501"><animation><frame tileid="437" duration="260"/><frame tileid="501" duration="260"/><frame tileid="565" duration="260"/><frame tileid="629" duration="260"/></animation></tile>
 <tile id="438"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,8 8,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="438" duration="260"/><frame tileid="502" duration="260"/><frame tileid="566" duration="260"/><frame tileid="630" duration="260"/></animation></tile>
 <tile id="502"><animation><frame tileid="438" duration="260"/><frame tileid="502" duration="260"/><frame tileid="566" duration="260"/><frame tileid="630" duration="260"/></animation></tile>
 <tile id="439"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,8 8,16 0,16"/></object></objectgroup><animation><frame tileid="439" duration="260"/><frame tileid="503" duration="260"/><frame tileid="567" duration="260"/><frame tileid="631" duration="260"/></animation></tile>
 <tile id="503"><animation><frame tileid="439" duration="260"/><frame tileid="503" duration="260"/><frame tileid="567" duration="260"/><frame tileid="631" duration="260"/></animation></tile>
 <tile id="440"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 8,16"/></object></objectgroup><animation><frame tileid="440" duration="260"/><frame tileid="504" duration="260"/><frame tileid="568" duration="260"/><frame tileid="632" duration="260"/></animation></tile>
 <tile id="504"><animation><frame tileid="440" duration="260"/><frame tileid="504" duration="260"/><frame tileid="568" duration="260"/><frame tileid="632" duration="260"/></animation></tile>
 <tile id="441"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="441" duration="260"/><frame tileid="505" duration="260"/><frame tileid="569" duration="260"/><frame tileid="633" duration="260"/></animation></tile>
 <tile id="505"><animation><frame tileid="441" duration="260"/><frame tileid="505" duration="260"/><frame tileid="569" duration="260"/><frame tileid="633" duration="260"/></animation></tile>
 <tile id="442"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 8,16"/></object></objectgroup><animation><frame tileid="442" duration="260"/><frame tileid="506" duration="260"/><frame tileid="570" duration="260"/><frame tileid="634" duration="260"/></animation></tile>
 <tile id="506"><animation><frame tileid="442" duration="260"/><frame tileid="506" duration="260"/><frame tileid="570" duration="260"/><frame tileid="634" duration="260"/></animation></tile>
 <tile id="443"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,0 16,16 8,16 0,8"/></object></objectgroup><animation><frame tileid="443" duration="260"/><frame tileid="507" duration="260"/><frame tileid="571" duration="260"/><frame tileid="635" duration="260"/></animation></tile>
 <tile id="507"><animation><frame tileid="443" duration="260"/><frame tileid="507" duration="260"/><frame tileid="571" duration="260"/><frame tileid="635" duration="260"/></animation></tile>
 <tile id="444"><objectgroup><object id="1" x="0" y="0"><polygon points="16,8 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="444" duration="260"/><frame tileid="508" duration="260"/><frame tileid="572" duration="260"/><frame tileid="636" duration="260"/></animation></tile>
 <tile id="508"><animation><frame tileid="444" duration="260"/><frame tileid="508" duration="260"/><frame tileid="572" duration="260"/><frame tileid="636" duration="260"/></animation></tile>
 <tile id="445"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 8,0 16,8 16,16 0,16"/></object></objectgroup><animation><frame tileid="445" duration="260"/><frame tileid="509" duration="260"/><frame tileid="573" duration="260"/><frame tileid="637" duration="260"/></animation></tile>
 <tile id="509"><animation><frame tileid="445" duration="260"/><frame tileid="509" duration="260"/><frame tileid="573" duration="260"/><frame tileid="637" duration="260"/></animation></tile>
 <tile id="446"><objectgroup><object id="1" x="0" y="0"><polygon points="8,0 16,0 16,16 0,16 0,8"/></object></objectgroup><animation><frame tileid="446" duration="260"/><frame tileid="510" duration="260"/><frame tileid="574" duration="260"/><frame tileid="638" duration="260"/></animation></tile>
 <tile id="510"><animation><frame tileid="446" duration="260"/><frame tileid="510" duration="260"/><frame tileid="574" duration="260"/><frame tileid="638" duration="260"/></animation></tile>
 <tile id="447"><animation><frame tileid="447" duration="260"/><frame tileid="511" duration="260"/><frame tileid="575" duration="260"/><frame tileid="639" duration="260"/></animation></tile>
 <tile id="511"><animation><frame tileid="447" duration="260"/><frame tileid="511" duration="260"/><frame tileid="575" duration="260"/><frame tileid="639" duration="260"/></animation></tile>
 <tile id="641"><animation><frame tileid="641" duration="260"/><frame tileid="705" duration="260"/><frame tileid="769" duration="260"/><frame tileid="833" duration="260"/></animation></tile>
 <tile id="642"><animation><frame tileid="642" duration="260"/><frame tileid="706" duration="260"/><frame tileid="770" duration="260"/><frame tileid="834" duration="260"/></animation></tile>
 <tile id="643"><animation><frame tileid="643" duration="260"/><frame tileid="707" duration="260"/><frame tileid="771" duration="260"/><frame tileid="835" duration="260"/></animation></tile>
 <tile id="644"><animation><frame tileid="644" duration="260"/><frame tileid="708" duration="260"/><frame tileid="772" duration="260"/><frame tileid="836" duration="260"/></animation></tile>
 <tile id="645"><animation><frame tileid="645" duration="260"/><frame tileid="709" duration="260"/><frame tileid="773" duration="260"/><frame tileid="837" duration="260"/></animation></tile>
 <tile id="646"><animation><frame tileid="646" duration="260"/><frame tileid="710" duration="260"/><frame tileid="774" duration="260"/><frame tileid="838" duration="260"/></animation></tile>
 <tile id="647"><animation><frame tileid="647" duration="260"/><frame tileid="711" duration="260"/><frame tileid="775" duration="260"/><frame tileid="839" duration="260"/></animation></tile>
 <tile id="648"><animation><frame tileid="648" duration="260"/><frame tileid="712" duration="260"/><frame tileid="776" duration="260"/><frame tileid="840" duration="260"/></animation></tile>
 <tile id="649"><animation><frame tileid="649" duration="260"/><frame tileid="713" duration="260"/><frame tileid="777" duration="260"/><frame tileid="841" duration="260"/></animation></tile>
 <tile id="650"><animation><frame tileid="650" duration="260"/><frame tileid="714" duration="260"/><frame tileid="778" duration="260"/><frame tileid="842" duration="260"/></animation></tile>
 <tile id="651"><animation><frame tileid="651" duration="260"/><frame tileid="715" duration="260"/><frame tileid="779" duration="260"/><frame tileid="843" duration="260"/></animation></tile>
 <tile id="652"><animation><frame tileid="652" duration="260"/><frame tileid="716" duration="260"/><frame tileid="780" duration="260"/><frame tileid="844" duration="260"/></animation></tile>
 <tile id="653"><animation><frame tileid="653" duration="260"/><frame tileid="717" duration="260"/><frame tileid="781" duration="260"/><frame tileid="845" duration="260"/></animation></tile>
 <tile id="654"><animation><frame tileid="654" duration="260"/><frame tileid="718" duration="260"/><frame tileid="782" duration="260"/><frame tileid="846" duration="260"/></animation></tile>
 <tile id="655"><animation><frame tileid="655" duration="260"/><frame tileid="719" duration="260"/><frame tileid="783" duration="260"/><frame tileid="847" duration="260"/></animation></tile>
 <tile id="657"><animation><frame tileid="657" duration="260"/><frame tileid="721" duration="260"/><frame tileid="785" duration="260"/><frame tileid="849" duration="260"/></animation></tile>
 <tile id="658"><animation><frame tileid="658" duration="260"/><frame tileid="722" duration="260"/><frame tileid="786" duration="260"/><frame tileid="850" duration="260"/></animation></tile>
 <tile id="659"><animation><frame tileid="659" duration="260"/><frame tileid="723" duration="260"/><frame tileid="787" duration="260"/><frame tileid="851" duration="260"/></animation></tile>
 <tile id="660"><animation><frame tileid="660" duration="260"/><frame tileid="724" duration="260"/><frame tileid="788" duration="260"/><frame tileid="852" duration="260"/></animation></tile>
 <tile id="661"><animation><frame tileid="661" duration="260"/><frame tileid="725" duration="260"/><frame tileid="789" duration="260"/><frame tileid="853" duration="260"/></animation></tile>
 <tile id="662"><animation><frame tileid="662" duration="260"/><frame tileid="726" duration="260"/><frame tileid="790" duration="260"/><frame tileid="854" duration="260"/></animation></tile>
 <tile id="663"><animation><frame tileid="663" duration="260"/><frame tileid="727" duration="260"/><frame tileid="791" duration="260"/><frame tileid="855" duration="260"/></animation></tile>
 <tile id="664"><animation><frame tileid="664" duration="260"/><frame tileid="728" duration="260"/><frame tileid="792" duration="260"/><frame tileid="856" duration="260"/></animation></tile>
 <tile id="665"><animation><frame tileid="665" duration="260"/><frame tileid="729" duration="260"/><frame tileid="793" duration="260"/><frame tileid="857" duration="260"/></animation></tile>
 <tile id="666"><animation><frame tileid="666" duration="260"/><frame tileid="730" duration="260"/><frame tileid="794" duration="260"/><frame tileid="858" duration="260"/></animation></tile>
 <tile id="667"><animation><frame tileid="667" duration="260"/><frame tileid="731" duration="260"/><frame tileid="795" duration="260"/><frame tileid="859" duration="260"/></animation></tile>
 <tile id="668"><animation><frame tileid="668" duration="260"/><frame tileid="732" duration="260"/><frame tileid="796" duration="260"/><frame tileid="860" duration="260"/></animation></tile>
 <tile id="669"><animation><frame tileid="669" duration="260"/><frame tileid="733" duration="260"/><frame tileid="797" duration="260"/><frame tileid="861" duration="260"/></animation></tile>
 <tile id="670"><animation><frame tileid="670" duration="260"/><frame tileid="734" duration="260"/><frame tileid="798" duration="260"/><frame tileid="862" duration="260"/></animation></tile>
 <tile id="671"><animation><frame tileid="671" duration="260"/><frame tileid="735" duration="260"/><frame tileid="799" duration="260"/><frame tileid="863" duration="260"/></animation></tile>
 <tile id="673"><animation><frame tileid="673" duration="260"/><frame tileid="737" duration="260"/><frame tileid="801" duration="260"/><frame tileid="865" duration="260"/></animation></tile>
 <tile id="674"><animation><frame tileid="674" duration="260"/><frame tileid="738" duration="260"/><frame tileid="802" duration="260"/><frame tileid="866" duration="260"/></animation></tile>
 <tile id="675"><animation><frame tileid="675" duration="260"/><frame tileid="739" duration="260"/><frame tileid="803" duration="260"/><frame tileid="867" duration="260"/></animation></tile>
 <tile id="676"><animation><frame tileid="676" duration="260"/><frame tileid="740" duration="260"/><frame tileid="804" duration="260"/><frame tileid="868" duration="260"/></animation></tile>
 <tile id="677"><animation><frame tileid="677" duration="260"/><frame tileid="741" duration="260"/><frame tileid="805" duration="260"/><frame tileid="869" duration="260"/></animation></tile>
 <tile id="678"><animation><frame tileid="678" duration="260"/><frame tileid="742" duration="260"/><frame tileid="806" duration="260"/><frame tileid="870" duration="260"/></animation></tile>
 <tile id="679"><animation><frame tileid="679" duration="260"/><frame tileid="743" duration="260"/><frame tileid="807" duration="260"/><frame tileid="871" duration="260"/></animation></tile>
 <tile id="680"><animation><frame tileid="680" duration="260"/><frame tileid="744" duration="260"/><frame tileid="808" duration="260"/><frame tileid="872" duration="260"/></animation></tile>
 <tile id="681"><animation><frame tileid="681" duration="260"/><frame tileid="745" duration="260"/><frame tileid="809" duration="260"/><frame tileid="873" duration="260"/></animation></tile>
 <tile id="682"><animation><frame tileid="682" duration="260"/><frame tileid="746" duration="260"/><frame tileid="810" duration="260"/><frame tileid="874" duration="260"/></animation></tile>
 <tile id="683"><animation><frame tileid="683" duration="260"/><frame tileid="747" duration="260"/><frame tileid="811" duration="260"/><frame tileid="875" duration="260"/></animation></tile>
 <tile id="684"><animation><frame tileid="684" duration="260"/><frame tileid="748" duration="260"/><frame tileid="812" duration="260"/><frame tileid="876" duration="260"/></animation></tile>
 <tile id="685"><animation><frame tileid="685" duration="260"/><frame tileid="749" duration="260"/><frame tileid="813" duration="260"/><frame tileid="877" duration="260"/></animation></tile>
 <tile id="686"><animation><frame tileid="686" duration="260"/><frame tileid="750" duration="260"/><frame tileid="814" duration="260"/><frame tileid="878" duration="260"/></animation></tile>
 <tile id="687"><animation><frame tileid="687" duration="260"/><frame tileid="751" duration="260"/><frame tileid="815" duration="260"/><frame tileid="879" duration="260"/></animation></tile>
 <tile id="689"><animation><frame tileid="689" duration="260"/><frame tileid="753" duration="260"/><frame tileid="817" duration="260"/><frame tileid="881" duration="260"/></animation></tile>
 <tile id="690"><animation><frame tileid="690" duration="260"/><frame tileid="754" duration="260"/><frame tileid="818" duration="260"/><frame tileid="882" duration="260"/></animation></tile>
 <tile id="691"><animation><frame tileid="691" duration="260"/><frame tileid="755" duration="260"/><frame tileid="819" duration="260"/><frame tileid="883" duration="260"/></animation></tile>
 <tile id="692"><animation><frame tileid="692" duration="260"/><frame tileid="756" duration="260"/><frame tileid="820" duration="260"/><frame tileid="884" duration="260"/></animation></tile>
 <tile id="693"><animation><frame tileid="693" duration="260"/><frame tileid="757" duration="260"/><frame tileid="821" duration="260"/><frame tileid="885" duration="260"/></animation></tile>
 <tile id="694"><animation><frame tileid="694" duration="260"/><frame tileid="758" duration="260"/><frame tileid="822" duration="260"/><frame tileid="886" duration="260"/></animation></tile>
 <tile id="695"><animation><frame tileid="695" duration="260"/><frame tileid="759" duration="260"/><frame tileid="823" duration="260"/><frame tileid="887" duration="260"/></animation></tile>
 <tile id="696"><animation><frame tileid="696" duration="260"/><frame tileid="760" duration="260"/><frame tileid="824" duration="260"/><frame tileid="888" duration="260"/></animation></tile>
 <tile id="697"><animation><frame tileid="697" duration="260"/><frame tileid="761" duration="260"/><frame tileid="825" duration="260"/><frame tileid="889" duration="260"/></animation></tile>
 <tile id="698"><animation><frame tileid="698" duration="260"/><frame tileid="762" duration="260"/><frame tileid="826" duration="260"/><frame tileid="890" duration="260"/></animation></tile>
 <tile id="699"><animation><frame tileid="699" duration="260"/><frame tileid="763" duration="260"/><frame tileid="827" duration="260"/><frame tileid="891" duration="260"/></animation></tile>
 <tile id="700"><animation><frame tileid="700" duration="260"/><frame tileid="764" duration="260"/><frame tileid="828" duration="260"/><frame tileid="892" duration="260"/></animation></tile>
 <tile id="701"><animation><frame tileid="701" duration="260"/><frame tileid="765" duration="260"/><frame tileid="829" duration="260"/><frame tileid="893" duration="260"/></animation></tile>
 <tile id="702"><animation><frame tileid="702" duration="260"/><frame tileid="766" duration="260"/><frame tileid="830" duration="260"/><frame tileid="894" duration="260"/></animation></tile>
 <tile id="703"><animation><frame tileid="703" duration="260"/><frame tileid="767" duration="260"/><frame tileid="831" duration="260"/><frame tileid="895" duration="260"/></animation></tile>
 <wangsets>
  <wangset name="Meadow" type="corner" tile="-1">
   <wangcolor name="Meadow" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shade" type="corner" tile="-1">
   <wangcolor name="Shade" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="137" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="177" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="179" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="185" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="187" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Soil" type="corner" tile="-1">
   <wangcolor name="Soil" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="193" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="199" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="201" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="203" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="209" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="210" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="211" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="212" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="213" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="214" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="215" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="216" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="217" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="219" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="220" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="221" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="225" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="226" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="227" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="230" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="231" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="233" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="235" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="237" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="241" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="243" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="245" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="247" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="248" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="249" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="250" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="251" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Road" type="corner" tile="-1">
   <wangcolor name="Road" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="257" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="261" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="262" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="263" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="264" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="265" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="268" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="269" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="273" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="274" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="275" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="279" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="280" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="281" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="282" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="283" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="284" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="285" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="289" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="290" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="291" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="292" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="295" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="296" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="297" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="299" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="300" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="301" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="305" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="306" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="307" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="308" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="309" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="310" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="311" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="313" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="314" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="315" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="317" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Cobbles" type="corner" tile="-1">
   <wangcolor name="Cobbles" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="321" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="324" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="325" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="326" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="327" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="328" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="329" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="331" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="332" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="333" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="337" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="339" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="340" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="341" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="342" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="343" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="344" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="345" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="347" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="349" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="353" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="354" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="355" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="356" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="357" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="359" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="360" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="361" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="363" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="365" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="366" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="369" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="370" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="371" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="372" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="373" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="374" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="375" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="376" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="377" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="378" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="379" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="380" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="381" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="382" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="383" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="-1">
   <wangcolor name="Water" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="385" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="386" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="387" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="388" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="389" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="390" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="391" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="392" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="393" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="394" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="395" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="396" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="397" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="398" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="401" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="402" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="403" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="404" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="405" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="406" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="407" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="408" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="409" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="410" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="411" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="412" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="413" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="414" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="415" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="417" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="418" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="419" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="420" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="421" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="422" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="423" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="424" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="425" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="427" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="428" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="429" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="430" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="433" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="434" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="435" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="436" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="437" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="438" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="439" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="440" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="441" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="442" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="443" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="444" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="445" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="446" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="447" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Deeps" type="corner" tile="-1">
   <wangcolor name="Deeps" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="641" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="642" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="643" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="644" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="645" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="646" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="647" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="648" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="649" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="650" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="651" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="652" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="653" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="655" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="657" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="658" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="659" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="660" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="661" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="662" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="663" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="664" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="665" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="666" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="667" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="668" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="669" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="670" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="673" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="674" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="675" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="676" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="677" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="678" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="679" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="680" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="681" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="682" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="683" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="684" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="685" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="686" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="687" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="689" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="690" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="691" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="692" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="693" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="694" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="695" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="696" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="697" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="698" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="699" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="700" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="701" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="702" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="703" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Mirror" type="corner" tile="-1">
   <wangcolor name="Mirror" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="897" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="898" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="899" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="900" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="901" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="902" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="903" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="904" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="905" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="906" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="907" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="908" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="909" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="910" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="911" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="913" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="914" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="915" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="916" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="917" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="918" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="919" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="920" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="921" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="922" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="923" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="924" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="925" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="926" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="927" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="929" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="930" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="931" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="932" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="933" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="934" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="935" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="936" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="937" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="938" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="939" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="940" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="941" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="942" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="943" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="945" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="946" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="947" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="948" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="949" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="950" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="951" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="952" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="953" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="954" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="955" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="956" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="957" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="958" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="959" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
