<drawings>
  <drawing name="happy">
    <head view="front" face="happy" mouth="grin"/>
    <part name="p-sparkle" x="9" y="18"/>
    <part name="p-sparkle" x="63" y="18"/>
  </drawing>
  <drawing name="smile">
    <head view="front" y="37" scale="1.4" top="none" face="happy" eyes="happy" long="1"/>
  </drawing>
  <drawing name="laugh">
    <head view="front" face="laugh" tilt="-10"/>
    <path d="M11 22l-6 -3M10 32h-7M12 41l-6 4M58 18l6 -5M60 28l8 -2M60 38l7 2"/>
  </drawing>
  <drawing name="sad">
    <head view="front" face="sad"/>
  </drawing>
  <drawing name="cry">
    <head view="front" face="sad" eyes="closed"/>
    <part name="p-drop" x="27" y="37" scale=".6"/>
    <part name="p-drop" x="45" y="37" scale=".6"/>
    <part name="p-drop" x="13" y="44" scale=".8"/>
    <part name="p-drop" x="59" y="44" scale=".8"/>
  </drawing>
  <drawing name="angry">
    <head view="front" face="angry" top="red"/>
    <path d="M11 22l-5 -4l4 -3l-5 -5M61 22l5 -4l-4 -3l5 -5" stroke="dark-red" outline="2.6"/>
  </drawing>
  <drawing name="scared">
    <head view="front" face="scared" mouth="grimace"/>
    <hand pose="open" x="15" y="49" scale=".5" rotate="15"/>
    <hand pose="open" x="57" y="49" scale=".5" rotate="-15" flip="1"/>
    <part name="p-drop" x="60" y="16" scale=".8"/>
  </drawing>
  <drawing name="worried">
    <head view="front" face="worried"/>
    <part name="p-drop" x="58" y="20"/>
  </drawing>
  <drawing name="surprised">
    <head view="front" face="surprised"/>
    <path d="M63 8v14M63 28v.1M9 8v14M9 28v.1" stroke="dark-orange" outline="3.6"/>
  </drawing>
  <drawing name="excited">
    <tube fill="blue" width="5" d="M22 60l-12 -10l-2 -18"/>
    <tube fill="blue" width="5" d="M50 60l12 -10l2 -18"/>
    <head view="front" y="35" scale=".85" face="laugh"/>
    <circle cx="8" cy="28" r="4.5" fill="skin"/>
    <circle cx="64" cy="28" r="4.5" fill="skin"/>
    <part name="p-sparkle" x="13" y="11"/>
    <part name="p-sparkle" x="59" y="11"/>
  </drawing>
  <drawing name="calm">
    <circle cx="36" cy="34" r="32" fill="pale-blue" stroke="none"/>
    <head view="front" face="asleep" top="light-green"/>
  </drawing>
  <drawing name="confused">
    <head view="front" y="31" scale=".95" face="worried" tilt="10"/>
    <part name="p-question" x="9" y="18" scale="1.2"/>
    <part name="p-question" x="64" y="14" scale="1.1"/>
  </drawing>
  <drawing name="bored">
    <head view="front" x="33" face="tired" brows="level" tilt="14"/>
    <hand pose="cupped" x="51" y="46" scale=".6" rotate="-5" arm="14"/>
    <path d="M56 12h.1M62 12h.1M68 12h.1" outline="3.5"/>
  </drawing>
  <drawing name="proud">
    <figure pose="front" face="happy" elbow="53,31" hand="44,39" elbow2="19,31" hand2="28,39"/>
    <path d="M33 21l3 6l3 -6" stroke="red"/>
    <circle cx="36" cy="30" r="3.5" fill="yellow" outline="1.2"/>
    <part name="p-sparkle" x="16" y="12"/>
    <part name="p-sparkle" x="56" y="12"/>
  </drawing>
  <drawing name="shy">
    <head view="front" eyes="closed" brows="worried" tilt="-10"/>
    <ellipse cx="25" cy="37" rx="4" ry="2.6" fill="red" stroke="none"/>
    <ellipse cx="44" cy="34" rx="4" ry="2.6" fill="red" stroke="none"/>
    <hand pose="flat" x="42" y="52" scale=".5" rotate="-35"/>
  </drawing>
  <drawing name="alone">
    <ellipse cx="22" cy="66" rx="18" ry="4" fill="light-grey" stroke="none"/>
    <figure pose="front" x="22" face="sad" y="66" scale=".92"/>
    <g opacity=".3">
      <figure pose="front" x="52" y="36" scale=".45"/>
      <figure pose="front" x="64" y="36" scale=".45"/>
    </g>
  </drawing>
  <drawing name="strong">
    <figure pose="front" face="happy" top="red" elbow="53,24" hand="54,12" elbow2="19,24" hand2="18,12" foot="44,66" knee="42,54" foot2="28,66" knee2="30,54"/>
    <path fill="red" d="M42 21q4 -9 9 0M30 21q-4 -9 -9 0" outline="1.5"/>
  </drawing>
  <drawing name="weak">
    <figure x="26" face="tired" head="47,19" neck="40,24" hip="33,43" elbow="43,37" hand="44,48" elbow2="40,37" hand2="39,48" knee="40,54" foot="33,66" knee2="37,55" foot2="28,66"/>
    <rect x="53" y="22" width="13" height="26" rx="2" fill="white"/>
    <rect x="57" y="19" width="5" height="3" fill="black"/>
    <rect x="55.5" y="41" width="8" height="4.5" fill="dark-red" stroke="none"/>
  </drawing>
  <drawing name="feel better">
    <head view="front" x="15" y="46" scale=".52" face="sad" top="grey"/>
    <head view="front" x="51" y="38" scale=".74" face="happy"/>
    <arrow x1="10" y1="28" x2="34" y2="12" bend="4" fill="light-green"/>
  </drawing>
  <drawing name="feel worse">
    <head view="front" x="15" y="24" scale=".52" mouth="flat"/>
    <head view="front" x="51" y="38" scale=".74" face="pain"/>
    <arrow x1="8" y1="50" x2="30" y2="63" bend="-4" fill="red"/>
  </drawing>
  <drawing name="friend">
    <figure pose="wave" x="47" face="happy" top="green" long="1"/>
    <figure pose="front" x="24" face="happy" elbow="47,22" hand="54,21"/>
  </drawing>
  <drawing name="together">
    <figure pose="front" x="14" scale=".78" y="60" hand="50,38"/>
    <figure pose="front" x="58" scale=".78" y="60" top="green" hand2="22,38"/>
    <figure pose="front" scale=".78" y="60" top="red" long="1" hand="50,38" hand2="22,38"/>
    <path d="M5 63q31 11 62 0" stroke="gold" outline="3"/>
  </drawing>
  <drawing name="people">
    <head view="front" x="22" y="17" scale=".5" top="green" hair="light-grey"/>
    <head view="front" x="50" y="17" scale=".5" top="orange" long="1"/>
    <head view="front" x="14" y="46" scale=".5" top="red" long="1"/>
    <head view="front" x="58" y="46" scale=".5" top="purple"/>
    <head view="front" y="46" scale=".56"/>
  </drawing>
  <drawing name="mother">
    <figure pose="front" x="26" long="1" dress="1" top="red" legs="skin" face="happy" hand="50,42"/>
    <figure pose="front" child="1" x="52" face="happy" top="yellow" elbow2="25,31" hand2="18,29"/>
    <part name="p-heart" x="54" y="12" scale=".7"/>
  </drawing>
  <drawing name="father">
    <figure pose="front" x="26" face="happy" hand="50,42"/>
    <figure pose="front" child="1" x="52" face="happy" top="yellow" elbow2="25,31" hand2="18,29"/>
    <part name="p-heart" x="54" y="12" scale=".7"/>
  </drawing>
  <drawing name="parents">
    <figure pose="front" x="15" long="1" dress="1" top="red" legs="skin" face="happy"/>
    <figure pose="front" x="57" face="happy"/>
    <figure pose="shrug" child="1" face="happy" top="yellow" scale=".9"/>
  </drawing>
  <drawing name="brother">
    <part name="p-home-outline"/>
    <figure pose="front" child="1" x="24" top="light-grey" legs="grey"/>
    <figure pose="wave" child="1" x="46" scale="1.15" face="happy" top="green"/>
  </drawing>
  <drawing name="son">
    <figure pose="front" x="20" top="light-grey" legs="grey" hand="51,42"/>
    <figure pose="front" child="1" x="47" face="happy" top="green"/>
    <arrow x1="54" y1="3" x2="49" y2="22"/>
  </drawing>
  <drawing name="daughter">
    <figure pose="front" x="20" top="light-grey" legs="grey" hand="51,42"/>
    <figure pose="front" child="1" x="47" face="happy" top="red" long="1" dress="1" legs="skin"/>
    <arrow x1="54" y1="3" x2="49" y2="22"/>
  </drawing>
  <drawing name="neighbour">
    <part name="p-house" x="18" y="22" scale=".9"/>
    <part name="p-house" x="54" y="22" scale=".9"/>
    <figure pose="wave" x="18" y="70" scale=".6"/>
    <figure pose="wave" x="54" y="70" scale=".6" top="red" long="1" flip="1"/>
    <path d="M36 44v26" stroke="brown" outline="3"/>
  </drawing>
  <drawing name="old person">
    <head view="front" hair="light-grey" top="green" face="happy"/>
    <g outline="1.3">
      <circle cx="29" cy="29" r="5.5" fill="none"/>
      <circle cx="43" cy="29" r="5.5" fill="none"/>
      <path d="M34.5 29h3M31 20.5h10M26 38l-1 3M46 38l1 3"/>
    </g>
  </drawing>
  <drawing name="clever">
    <head view="front" x="30" y="34" scale=".88" face="happy"/>
    <emoji code="1F4A1" x="42" y="0" size="30"/>
    <g outline="1.3">
      <circle cx="24" cy="34" r="5" fill="none"/>
      <circle cx="36" cy="34" r="5" fill="none"/>
    </g>
  </drawing>
  <drawing name="rich">
    <head view="front" x="24" y="28" scale=".85" face="happy" top="purple"/>
    <emoji code="1F4B0" x="30" y="28" size="44"/>
    <part name="p-sparkle" x="58" y="16"/>
  </drawing>
  <drawing name="kind">
    <head x="20" y="34" scale=".82" face="happy"/>
    <part name="p-heart" x="55" y="36" scale="1.3"/>
    <hand pose="cupped" x="50" y="53" scale=".7" rotate="90" flip="1"/>
  </drawing>
</drawings>
