<drawings>
  <drawing name="take turns">
    <figure pose="front" x="14" y="68" scale=".8" top="green" face="happy"/>
    <figure pose="front" x="58" y="68" scale=".8" top="purple" face="happy"/>
    <emoji code="1F3B2" x="25" y="34" size="22"/>
    <arrow x1="18" y1="11" x2="54" y2="11" bend="5" width="3.5"/>
    <arrow x1="47" y1="62" x2="25" y2="62" bend="2" width="3"/>
  </drawing>
  <drawing name="trampoline">
    <path d="M12 58V69M60 58V69M36 62V70" outline="3"/>
    <ellipse fill="blue" cx="36" cy="56" rx="30" ry="7"/>
    <ellipse fill="charcoal" cx="36" cy="56" rx="23" ry="4"/>
    <figure pose="jump" x="36" y="50" scale=".72" face="happy" top="red"/>
    <path d="M20 36v8M52 36v8"/>
  </drawing>
  <drawing name="whiteboard">
    <path d="M20 50L14 69M52 50L58 69" outline="3"/>
    <rect fill="brown" x="4" y="6" width="64" height="46" rx="2"/>
    <rect fill="dark-green" x="8" y="10" width="56" height="38"/>
    <path stroke="white" outline="2" d="M14 32l5 -14l5 14M16 27h6M30 18v14q10 -2 2 -8q7 -5 -2 -6M54 20q-10 -3 -10 6t10 5M14 40H44"/>
    <rect fill="white" x="50" y="44" width="10" height="4" rx="1"/>
  </drawing>
  <drawing name="chalk">
    <rect fill="dark-green" x="4" y="26" width="64" height="40" rx="2"/>
    <path stroke="white" outline="2.5" d="M10 56q6 -14 12 -2t14 -2"/>
    <tube fill="white" width="7" d="M39 47L54 26"/>
    <tube fill="pink" width="6" d="M12 16H32"/>
  </drawing>
  <drawing name="play dough">
    <path fill="red" d="M6 62q-2 -16 12 -16t14 16z"/>
    <tube fill="blue" width="6" d="M38 62q6 -8 12 -2t14 -2"/>
    <rect fill="yellow" x="42" y="18" width="24" height="26" rx="2"/>
    <ellipse fill="green" cx="54" cy="18" rx="14" ry="5"/>
    <hand pose="flat" x="20" y="36" scale=".65" rotate="170"/>
  </drawing>
  <drawing name="sandpit">
    <path fill="tan" d="M4 50L16 36H58L68 50z"/>
    <rect fill="brown" x="4" y="50" width="64" height="12" rx="1"/>
    <path fill="gold" d="M20 46q8 -16 18 0z"/>
    <path fill="red" d="M42 26h16l-2 18H44z"/>
    <path d="M42 26q8 -16 16 0"/>
    <tube fill="blue" width="2" d="M14 14L22 32"/>
    <path fill="blue" d="M18 33l8 -4l4 10l-6 3z"/>
  </drawing>
  <drawing name="climbing frame">
    <tube fill="red" width="2.5" d="M8 68V14H64V68M20 14V68M8 28H20M8 42H20M8 56H20"/>
    <figure pose="cheer" x="42" y="68" scale=".78" top="yellow" face="happy"/>
  </drawing>
  <drawing name="skipping rope">
    <path stroke="dark-red" outline="2.5" d="M15 36C4 -10 68 -10 57 36"/>
    <figure pose="jump" x="36" y="70" scale=".85" face="happy" elbow="49,32" hand="60,28" elbow2="23,32" hand2="12,28"/>
    <path d="M26 70H46"/>
  </drawing>
  <drawing name="puppet">
    <path fill="red" d="M22 68V46L8 34l5 -7l13 8H46l13 -8l5 7L50 46V68z"/>
    <circle fill="tan" cx="36" cy="22" r="13"/>
    <path fill="yellow" d="M24 15L36 0L48 15z"/>
    <circle fill="red" cx="36" cy="24" r="2.5"/>
    <path d="M31 20v1M41 20v1M30 28q6 5 12 0"/>
    <rect fill="skin" x="27" y="62" width="18" height="9"/>
  </drawing>
  <drawing name="crossword">
    <rect fill="white" x="6" y="6" width="52" height="52"/>
    <path d="M19 6V58M32 6V58M45 6V58M6 19H58M6 32H58M6 45H58"/>
    <path fill="black" d="M6 6h13v13H6zM45 6h13v13H45zM6 32h13v13H6zM32 32h13v13H32zM45 45h13v13H45z" stroke="none"/>
    <path stroke="dark-blue" outline="1.6" d="M22 29l3.5 -8l3.5 8M23 26h5M35 22h7M38.5 22v8M16 23q-6 -2 -6 3t6 3"/>
    <emoji code="270F" x="36" y="36" size="36"/>
  </drawing>
  <drawing name="bingo">
    <rect fill="white" x="4" y="8" width="46" height="52" rx="2"/>
    <rect fill="red" x="4" y="8" width="46" height="10" rx="2"/>
    <path d="M19 18V60M35 18V60M4 32H50M4 46H50"/>
    <circle fill="pink" cx="11.5" cy="25" r="4"/>
    <circle fill="pink" cx="27" cy="39" r="4"/>
    <circle fill="pink" cx="42" cy="53" r="4"/>
    <path d="M25 22h4l-3 7M42 22v7M10 50h4l-3 7M11 36v7"/>
    <circle fill="blue" cx="56" cy="54" r="13"/>
    <circle fill="white" cx="56" cy="54" r="7"/>
    <path d="M53 50h6l-4 9"/>
  </drawing>
  <drawing name="knitting">
    <rect fill="red" x="18" y="26" width="30" height="36" rx="2"/>
    <path stroke="dark-red" outline="1.5" d="M22 34l4 4l4 -4l4 4l4 -4l4 4M22 44l4 4l4 -4l4 4l4 -4l4 4M22 53l4 4l4 -4l4 4l4 -4l4 4"/>
    <tube fill="light-grey" width="2" d="M4 34L56 14M62 34L12 12"/>
    <circle fill="red" cx="60" cy="60" r="9"/>
    <path d="M54 55q8 2 11 10M60 52q5 2 8 8M48 56q2 4 4 3"/>
  </drawing>
  <drawing name="exam">
    <figure pose="sit" x="16" y="69" scale=".85" top="red" elbow="36,38" hand="48,38"/>
    <tube fill="brown" width="2.5" d="M24 47H46M42 47V68"/>
    <rect fill="white" x="42" y="3" width="27" height="36" rx="2"/>
    <path stroke="dark-red" outline="2.5" d="M48 22l5 -13l5 13M50 18h6M62 10v6M59 13h6"/>
    <path d="M47 28H64M47 33H60" outline="1.4"/>
    <path stroke="gold" outline="2.5" d="M33 44l4 -8"/>
  </drawing>
  <drawing name="alphabet">
    <path stroke="dark-red" outline="4" d="M4 50L14 20L24 50M8 40H20"/>
    <path stroke="dark-blue" outline="4" d="M30 50V20q20 2 4 14q20 12 -4 16"/>
    <path stroke="green" outline="4" d="M68 24q-18 -10 -18 11t18 11"/>
  </drawing>
  <drawing name="numbers">
    <path stroke="dark-red" outline="4" d="M7 27l8 -7V50"/>
    <path stroke="dark-blue" outline="4" d="M26 26q4 -9 12 -5q8 6 -12 29H43"/>
    <path stroke="green" outline="4" d="M52 23q14 -8 14 4q0 7 -8 7q10 0 10 9q-2 12 -17 5"/>
  </drawing>
  <drawing name="sports">
    <emoji code="26BD" x="0" y="0" size="40"/>
    <emoji code="1F3C0" x="32" y="2" size="38"/>
    <emoji code="1F3BE" x="16" y="32" size="42"/>
  </drawing>
  <drawing name="race">
    <figure pose="run" x="18" y="62" scale=".7" top="red"/>
    <figure pose="run" x="42" y="68" scale=".8" top="blue"/>
    <path d="M62 8V68"/>
    <rect fill="white" x="48" y="6" width="20" height="14"/>
    <path fill="black" d="M48 6h5v7h-5zM58 6h5v7h-5zM53 13h5v7h-5zM63 13h5v7h-5z" stroke="none"/>
  </drawing>
  <drawing name="treadmill">
    <tube fill="charcoal" width="4" d="M6 66H60"/>
    <tube fill="grey" width="3" d="M58 64L62 28L46 32"/>
    <rect fill="charcoal" x="56" y="18" width="13" height="10" rx="2"/>
    <figure pose="run" x="28" y="66" scale=".85" top="red"/>
  </drawing>
  <drawing name="somersault">
    <figure pose="crouch" x="32" y="10" scale=".9" rotate="170" top="red"/>
    <arrow x1="10" y1="46" x2="30" y2="4" bend="10" width="3"/>
    <arrow x1="56" y1="14" x2="56" y2="54" bend="10" width="3"/>
    <rect fill="blue" x="6" y="64" width="60" height="5" rx="2"/>
  </drawing>
  <drawing name="pinch skin">
    <rect fill="skin" x="2" y="48" width="68" height="18" rx="4"/>
    <path fill="skin" d="M22 49q10 -2 12 -14q4 -3 6 0q2 12 12 14"/>
    <path fill="skin" d="M23 48.5H51v4H23z" stroke="none"/>
    <hand pose="pinch" x="37" y="38" scale=".95" rotate="180"/>
    <path stroke="dark-red" outline="2" d="M20 40l-6 -4M54 40l6 -4"/>
  </drawing>
  <drawing name="pull hair">
    <head view="front" x="22" y="38" scale=".85" face="pain" long="1" top="purple"/>
    <tube fill="hair" width="5" d="M30 22L52 12"/>
    <hand pose="grip" x="52" y="14" scale=".65" rotate="-110"/>
    <arrow x1="50" y1="34" x2="68" y2="26" width="3"/>
  </drawing>
  <drawing name="tease">
    <figure pose="point" x="16" y="68" face="laugh" top="red"/>
    <figure pose="front" x="58" y="68" scale=".9" face="sad" top="blue"/>
    <part name="p-drop" x="66" y="20" scale=".6"/>
    <path stroke="dark-red" outline="1.8" d="M29 4v9M29 8h5M34 4v9M37 13l3 -9l3 9M38 10h4"/>
  </drawing>
  <drawing name="brave">
    <path fill="red" d="M28 20L10 60q20 6 40 0L44 20z"/>
    <figure pose="front" x="36" y="68" face="happy" elbow="52,22" hand="52,11" elbow2="22,31" hand2="30,39"/>
    <emoji code="1F6E1" x="44" y="34" size="28"/>
  </drawing>
  <drawing name="pop balloon">
    <part name="s-burst" x="10" y="2" scale=".75"/>
    <path fill="red" d="M30 20l-8 -8q6 -6 12 -6l2 8zM44 22l8 -8q6 8 2 16l-6 -2zM30 36l4 -4l6 6l6 -4q-4 10 -9 10q-6 0 -7 -8z"/>
    <path d="M37 45q-6 10 0 14t-2 11M2 40L20 32"/>
    <circle fill="blue" cx="3" cy="40" r="2"/>
  </drawing>
  <drawing name="loiter">
    <rect fill="light-grey" x="2" y="4" width="12" height="65"/>
    <path d="M2 20H14M2 36H14M2 52H14M2 69H70"/>
    <figure pose="stand" x="24" y="68" rotate="-6" top="charcoal" knee="44,50" foot="33,56"/>
    <figure pose="stand" x="54" y="68" flip="1" top="green"/>
    <emoji code="1F553" x="30" y="0" size="18"/>
  </drawing>
  <drawing name="stranger">
    <path fill="charcoal" d="M6 68q0 -22 22 -22t22 22z"/>
    <circle fill="charcoal" cx="28" cy="30" r="14"/>
    <path fill="charcoal" d="M8 22H48L42 20L39 8H17L14 20z"/>
    <part name="s-query-mark" x="36" y="10" scale=".6"/>
  </drawing>
  <drawing name="protect">
    <path fill="light-blue" d="M36 3q14 8 28 8q2 42 -28 58Q6 53 8 11q14 0 28 -8z"/>
    <slot x="19" y="15" size="34">
      <figure pose="front" x="36" y="56" scale=".62" face="happy"/>
    </slot>
  </drawing>
  <drawing name="welcome">
    <rect fill="tan" x="14" y="2" width="44" height="66"/>
    <rect fill="cream" x="19" y="7" width="34" height="61"/>
    <figure pose="front" x="36" y="68" scale=".9" face="laugh" elbow="52,29" hand="65,25" elbow2="20,29" hand2="7,25"/>
    <rect fill="red" x="12" y="66" width="48" height="4" rx="1"/>
  </drawing>
  <drawing name="healthy food">
    <path fill="pale-green" d="M36 68C-14 34 10 -8 36 14C62 -8 86 34 36 68z"/>
    <emoji code="1F966" x="8" y="12" size="28"/>
    <emoji code="1F34E" x="36" y="12" size="28"/>
    <emoji code="1F955" x="22" y="32" size="28"/>
  </drawing>
  <drawing name="sour">
    <head view="front" x="28" y="30" scale=".95" face="pain" mouth="round"/>
    <emoji code="1F34B" x="38" y="36" size="34"/>
  </drawing>
  <drawing name="team">
    <figure pose="front" x="14" y="68" scale=".75" top="red" legs="white" face="happy"/>
    <figure pose="front" x="58" y="68" scale=".75" top="red" legs="white" face="happy" long="1"/>
    <figure pose="front" x="36" y="66" scale=".82" top="red" legs="white" face="happy"/>
    <emoji code="26BD" x="27" y="53" size="19"/>
  </drawing>
  <drawing name="interview">
    <figure pose="sit" x="14" y="68" scale=".8" top="charcoal" face="talk"/>
    <figure pose="sit" x="58" y="68" scale=".8" flip="1" top="green"/>
    <tube fill="brown" width="2" d="M26 46H46M36 46V68"/>
    <part name="s-bubble" x="20" y="-2" scale=".4"/>
    <part name="p-question" x="35" y="11"/>
    <rect fill="white" x="29" y="37" width="8" height="8"/>
  </drawing>
  <drawing name="blame">
    <figure pose="point" x="14" y="68" face="angry" top="red"/>
    <figure pose="shrug" x="52" y="68" scale=".78" face="worried"/>
    <path stroke="dark-red" outline="3" d="M38 3v6M38 13v.1"/>
  </drawing>
  <drawing name="ignore">
    <figure pose="stand" x="14" y="68" face="talk" top="green"/>
    <part name="p-waves" x="28" y="12" scale=".9"/>
    <figure pose="stand" x="54" y="68" tilt="-25" face="asleep" elbow="38,32" hand="44,26"/>
  </drawing>
  <drawing name="complain">
    <head view="side" x="18" y="42" scale=".75" face="angry" mouth="open"/>
    <part name="s-bubble" x="30" y="0" scale=".58"/>
    <emoji code="1F44E" x="38" y="4" size="26"/>
  </drawing>
  <drawing name="lose something">
    <figure pose="shrug" x="24" y="68" face="worried"/>
    <circle fill="none" cx="54" cy="48" r="6" stroke-dasharray="2 3"/>
    <path d="M54 54V68M54 62h5M54 67h5" stroke-dasharray="2 3"/>
    <part name="s-query-mark" x="40" y="4" scale=".45"/>
  </drawing>
  <drawing name="stamp feet">
    <figure pose="stand" x="36" y="66" face="angry" top="red" knee="48,44" foot="48,57"/>
    <arrow x1="62" y1="40" x2="62" y2="62" width="3"/>
    <path d="M6 68H66"/>
    <path stroke="dark-red" outline="2" d="M42 66l-2 -3M54 66l2 -3"/>
  </drawing>
  <drawing name="homework">
    <part name="p-home-outline"/>
    <emoji code="1F4D6" x="14" y="28" size="38"/>
    <emoji code="270F" x="36" y="26" size="26"/>
  </drawing>
  <drawing name="science">
    <emoji code="1F52C" x="0" y="10" size="52"/>
    <emoji code="1F9EA" x="36" y="26" size="38"/>
  </drawing>
  <drawing name="snatch">
    <figure pose="pull" x="18" y="68" scale=".9" top="red" face="angry"/>
    <figure pose="reach" x="60" y="68" scale=".8" flip="1" face="sad"/>
    <emoji code="1F9F8" x="28" y="26" size="22"/>
    <arrow x1="46" y1="12" x2="28" y2="12" width="3"/>
  </drawing>
  <drawing name="push up">
    <figure pose="lie" x="36" y="68" head="62,32" neck="54,36" hip="32,46" elbow="54,48" hand="55,60" elbow2="52,48" hand2="52,60" knee="19,52" foot="6,58" knee2="19,52" foot2="7,58" top="red"/>
    <path d="M2 64H70"/>
    <arrow x1="36" y1="34" x2="36" y2="12" width="3.5"/>
  </drawing>
  <drawing name="sit cross legged">
    <ellipse fill="red" cx="36" cy="62" rx="32" ry="7"/>
    <figure pose="front" x="36" y="68" head="36,20" neck="36,29" hip="36,51" elbow="47,42" hand="50,52" elbow2="25,42" hand2="22,52" knee="54,57" foot="32,62" knee2="18,57" foot2="40,62" face="happy"/>
  </drawing>
  <define name="p-days">
    <rect fill="white" x="3" y="36" width="66" height="30" rx="2"/>
    <rect fill="red" x="3" y="30" width="66" height="9" rx="2"/>
    <path d="M25 39V66M47 39V66M14 26v7M58 26v7"/>
  </define>
  <drawing name="today">
    <part name="p-days"/>
    <rect fill="yellow" x="25" y="39" width="22" height="27"/>
    <figure pose="front" x="36" y="64" scale=".38"/>
    <arrow x1="36" y1="3" x2="36" y2="27" width="6"/>
  </drawing>
  <drawing name="tomorrow">
    <part name="p-days"/>
    <rect fill="yellow" x="47" y="39" width="22" height="27"/>
    <figure pose="front" x="36" y="64" scale=".38"/>
    <part name="p-sun" x="58" y="52" scale=".7"/>
    <arrow x1="34" y1="26" x2="60" y2="24" bend="12" width="4"/>
    <emoji code="1F319" x="2" y="0" size="22"/>
  </drawing>
  <drawing name="yesterday">
    <part name="p-days"/>
    <rect fill="yellow" x="3" y="39" width="22" height="27"/>
    <figure pose="front" x="36" y="64" scale=".38"/>
    <arrow x1="38" y1="26" x2="12" y2="24" bend="-12" width="4"/>
  </drawing>
</drawings>
