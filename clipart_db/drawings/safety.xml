<drawings>
  <drawing name="explosion">
    <path d="M36 3L43 19L60 8L55 27L70 34L55 43L63 62L43 54L36 69L28 54L9 62L17 43L2 35L17 28L11 9L29 19Z" fill="red"/>
    <part name="s-burst" x="15" y="15" size="42"/>
    <path d="M20 5l4 2l-2 4zM65 19l4 2l-4 3zM4 50l5 -1l-1 5zM49 63l5 2l-4 3z" fill="black"/>
  </drawing>
  <drawing name="flammable">
    <part name="s-flame" x="5" y="0" size="62"/>
    <rect x="12" y="61" width="48" height="6" fill="black"/>
  </drawing>
  <drawing name="naked flame">
    <g x="72" flip="1">
      <tube d="M28 42L62 65" width="5" fill="light-brown"/>
      <part name="s-flame" x="2" y="0" size="48"/>
      <ellipse cx="27" cy="41" rx="6" ry="5" fill="red"/>
    </g>
  </drawing>
  <drawing name="toxic">
    <rect x="28" y="4" width="16" height="8" rx="1" fill="charcoal"/>
    <path d="M30 12H42V17Q58 20 58 30V63Q58 68 53 68H19Q14 68 14 63V30Q14 20 30 17Z" fill="green"/>
    <rect x="19" y="28" width="34" height="35" rx="2" fill="white"/>
    <emoji code="2620" x="17" y="26" size="38"/>
  </drawing>
  <drawing name="chemical">
    <path d="M29 14V30L11 60Q9 66 16 66H56Q63 66 61 60L43 30V14Z" fill="white"/>
    <path d="M21 44H51L61 60Q63 66 56 66H16Q9 66 11 60Z" fill="light-green"/>
    <rect x="26" y="11" width="20" height="4" rx="2" fill="light-grey"/>
    <circle cx="31" cy="55" r="3" fill="white"/>
    <circle cx="43" cy="58" r="2" fill="white"/>
    <circle cx="37" cy="37" r="2" fill="light-green"/>
    <circle cx="40" cy="5" r="2" fill="light-green"/>
  </drawing>
  <drawing name="fumes">
    <rect fill="grey" x="20" y="48" width="28" height="21" rx="2"/>
    <ellipse fill="light-green" cx="34" cy="49" rx="14" ry="3"/>
    <path fill="pale-green" d="M30 46q-2-8-10-9a10 10 0 0 1-5-18a13 13 0 0 1 21-11a12 12 0 0 1 20 8a10 10 0 0 1-6 20q-9 2-11 10z"/>
    <emoji code="2620" x="19" y="6" size="34"/>
  </drawing>
  <drawing name="smoke">
    <path d="M28 50Q22 44 18 40A9 9 0 0 1 16 23A11 11 0 0 1 32 10A12 12 0 0 1 54 11A11 11 0 0 1 60 30Q54 40 44 42L42 50Z" fill="grey"/>
    <path d="M24 30q0 -8 8 -5M38 19q7 -5 10 3M38 34q7 2 10 -4" stroke="charcoal" stroke-width="2"/>
    <part name="s-flame" x="8" y="40" size="30" outline="1.4"/>
    <part name="s-flame" x="32" y="40" size="30" outline="1.4"/>
    <part name="s-flame" x="18" y="36" size="34"/>
  </drawing>
  <drawing name="aerosol">
    <rect x="23" y="9" width="9" height="8" rx="1" fill="white"/>
    <path d="M15 27Q16 17 27 17Q39 17 40 27Z" fill="light-grey"/>
    <rect x="15" y="27" width="25" height="41" rx="2" fill="blue"/>
    <rect x="15" y="39" width="25" height="15" fill="white"/>
    <path d="M38 11L62 4M40 14H66M40 18L62 26" stroke="blue" stroke-width="2.5"/>
  </drawing>
  <drawing name="electricity">
    <part name="s-bolt" x="0" y="0" size="72"/>
  </drawing>
  <drawing name="power line">
    <path d="M16 68L28 6H34L46 68M12 18H50M8 30H54M24 30L41 46L17 66M38 30L21 46L45 66" stroke="black" stroke-width="2.5"/>
    <path d="M50 18Q58 28 69 27M12 18Q8 23 3 24"/>
    <part name="s-bolt" x="42" y="32" size="32" outline="1.4"/>
  </drawing>
  <drawing name="electric fence">
    <path d="M3 24H69M3 38H69M3 52H69"/>
    <rect x="8" y="14" width="6" height="52" fill="brown"/>
    <rect x="58" y="14" width="6" height="52" fill="brown"/>
    <part name="s-bolt" x="9" y="8" size="54"/>
  </drawing>
  <drawing name="barbed wire">
    <rect x="4" y="10" width="7" height="56" fill="brown"/>
    <rect x="61" y="10" width="7" height="56" fill="brown"/>
    <path d="M11 22Q24 27 36 22T61 22M11 48Q24 53 36 48T61 48M19 17l9 14m0 -14l-9 14M43 13l9 14m0 -14l-9 14M19 43l9 14m0 -14l-9 14M43 39l9 14m0 -14l-9 14" stroke="black" stroke-width="2.5"/>
  </drawing>
  <drawing name="laser">
    <path d="M26 36H52M52 18V54M40 24L64 48M64 24L40 48M52 36H69" stroke="red" stroke-width="3"/>
    <circle cx="52" cy="36" r="6" fill="red"/>
    <rect x="3" y="29" width="24" height="14" rx="2" fill="charcoal"/>
    <rect x="24" y="32" width="5" height="8" fill="light-grey"/>
  </drawing>
  <drawing name="radio waves">
    <path d="M24 67L36 30L48 67M29 53H43" stroke="black" stroke-width="3"/>
    <circle cx="36" cy="27" r="5" fill="red"/>
    <path d="M25 17Q18 27 25 37M47 17Q54 27 47 37M15 9Q2 27 15 45M57 9Q70 27 57 45" stroke="blue" stroke-width="3.5"/>
  </drawing>
  <drawing name="falling rocks">
    <path d="M4 5H18L22 22L20 32L30 46L32 67H4Z" fill="brown"/>
    <path d="M33 17l8 -3l6 6l-3 8l-9 -1zM46 40l10 -4l9 7l-3 11l-13 0zM38 60l6 -3l5 5l-2 5h-8z" fill="grey"/>
    <path d="M28 7l4 5M36 5l3 5M50 27l2 5M57 26l2 5"/>
  </drawing>
  <drawing name="flood">
    <rect x="16" y="26" width="40" height="30" fill="white"/>
    <path d="M9 28L36 6L63 28Z" fill="red"/>
    <rect x="22" y="32" width="10" height="9" fill="yellow"/>
    <rect x="39" y="33" width="10" height="20" fill="brown"/>
    <part name="s-sea-water" x="0" y="-1" size="72"/>
    <path d="M12 57q4 3 8 0t8 0M42 60q4 3 8 0t8 0" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="strong current">
    <rect x="3" y="22" width="66" height="45" rx="5" fill="blue"/>
    <head view="front" x="24" y="24" scale=".5" top="none" face="scared"/>
    <tube d="M42 38L47 16" width="3.5" fill="skin"/>
    <path d="M5 35H66V50H5Z" fill="blue" stroke="none"/>
    <path d="M8 38q5 4 10 0t10 0t10 0t10 0" stroke="white" stroke-width="3"/>
    <arrow x1="10" y1="49" x2="50" y2="49" fill="white" width="3"/>
    <arrow x1="26" y1="60" x2="65" y2="60" fill="white" width="3"/>
  </drawing>
  <drawing name="icy road">
    <path d="M14 36H58L69 67H3Z" fill="light-blue"/>
    <g transform="rotate(12 36 26)">
      <emoji code="1F698" x="15" y="2" size="46"/>
    </g>
    <path d="M26 45q-10 5 -2 9t-6 10M48 48q-10 4 -2 8t-6 8" stroke="black" stroke-width="3"/>
    <emoji code="2744" x="-1" y="0" size="24"/>
  </drawing>
  <drawing name="broken glass">
    <path d="M19 5H29V18Q38 23 38 32V48L32 41L27 52L21 42L16 50L10 42V32Q10 23 19 18Z" fill="light-green"/>
    <path d="M44 50L54 36L60 56ZM26 66L36 56L44 67ZM54 66L66 58L67 67ZM6 64L13 56L18 66Z" fill="light-green"/>
  </drawing>
  <drawing name="fragile">
    <path d="M18 6H34L30 16L39 20L34 30L46 18L40 14L44 6H54Q58 38 39 42V60L50 66H22L33 60V42Q14 38 18 6Z" fill="light-blue"/>
  </drawing>
  <drawing name="saw blade">
    <path d="M36 4L42 13L52 8L53 19L64 20L59 30L68 36L59 42L64 52L53 53L52 64L42 59L36 68L30 59L20 64L19 53L8 52L13 42L4 36L13 30L8 20L19 19L20 8L30 13Z" fill="light-grey"/>
    <circle cx="36" cy="36" r="6" fill="charcoal"/>
    <path d="M21 36A15 15 0 0 1 36 21M51 36A15 15 0 0 1 36 51"/>
  </drawing>
  <drawing name="moving parts">
    <circle cx="25" cy="27" r="18" stroke-width="9" stroke-dasharray="7 7.140" stroke-linecap="butt"/><circle cx="52" cy="52" r="13" stroke-width="8" stroke-dasharray="5.5 6.170" stroke-linecap="butt"/>
    <circle cx="25" cy="27" r="16" fill="grey"/>
    <circle cx="25" cy="27" r="5" fill="white"/>
    <circle cx="52" cy="52" r="11" fill="gold"/>
    <circle cx="52" cy="52" r="4" fill="white"/>
    <path d="M48 10Q60 14 61 28M56 24L61 29L66 23"/>
  </drawing>
  <drawing name="overhead load">
    <rect x="4" y="4" width="64" height="7" fill="gold"/>
    <path d="M36 11V20"/>
    <path d="M36 19V23A4 4 0 1 1 32 28" stroke="black" stroke-width="3"/>
    <path d="M36 31L16 44M36 31L56 44"/>
    <rect x="13" y="44" width="46" height="22" fill="brown"/>
    <path d="M13 44L59 66M59 44L13 66"/>
  </drawing>
  <drawing name="heavy">
    <circle cx="36" cy="17" r="8"/>
    <path d="M19 24H53L65 64H7Z" fill="charcoal"/>
    <path d="M25 36V54M34 38L26 46L34 54M48 43A5 5 0 1 0 48 50M48 41V54Q48 60 40 58" stroke="white" stroke-width="3.5"/>
  </drawing>
  <drawing name="fire alarm">
    <rect x="4" y="26" width="36" height="38" rx="3" fill="red"/>
    <rect x="10" y="41" width="24" height="17" fill="white"/>
    <circle cx="22" cy="49.5" r="4" fill="black"/>
    <part name="s-flame" x="15" y="27" size="14" outline="1.4"/>
    <emoji code="1F514" x="32" y="4" size="38"/>
    <path d="M34 12q2 -5 6 -7M68 12q-2 -5 -6 -7"/>
  </drawing>
  <drawing name="smoke alarm">
    <rect x="6" y="6" width="60" height="6" fill="light-grey"/>
    <path d="M14 12H58L53 26H19Z" fill="white"/>
    <path d="M26 17v5M33 17v5M40 17v5"/>
    <circle cx="48" cy="19" r="2" fill="red"/>
    <path d="M10 22Q10 30 16 33M62 22Q62 30 56 33" stroke="red" stroke-width="2.5"/>
    <part name="s-smoke-cloud" x="12" y="27" size="48"/>
  </drawing>
  <drawing name="fire hose">
    <circle cx="30" cy="30" r="25" fill="red"/>
    <circle cx="30" cy="30" r="18"/>
    <circle cx="30" cy="30" r="11"/>
    <circle cx="30" cy="30" r="4" fill="white"/>
    <tube d="M53 34V50" width="4" fill="red"/>
    <path d="M49 50H57L55 66H51Z" fill="gold"/>
    <part name="s-flame" x="4" y="46" size="24" outline="1.4"/>
  </drawing>
  <drawing name="fire hydrant">
    <rect x="13" y="32" width="46" height="11" rx="2" fill="gold"/>
    <rect x="32" y="5" width="8" height="7" fill="red"/>
    <path d="M23 23A13 13 0 0 1 49 23V62H23Z" fill="red"/>
    <rect x="19" y="22" width="34" height="5" rx="2" fill="red"/>
    <rect x="17" y="61" width="38" height="6" rx="2" fill="red"/>
    <circle cx="36" cy="38" r="6" fill="gold"/>
  </drawing>
  <drawing name="fire blanket">
    <figure pose="reach" x="12" y="68" elbow="45,22" hand="54,18"/>
    <part name="s-flame" x="36" y="36" scale=".45"/>
    <path fill="pale-grey" d="M30 16Q50 8 70 20L68 42Q52 30 32 44z"/>
    <path stroke="dark-red" outline="2" d="M33 21Q50 14 67 24"/>
    <circle fill="skin" cx="30" cy="18" r="2.8"/>
  </drawing>
  <drawing name="fire door">
    <rect x="6" y="5" width="38" height="62" fill="red"/>
    <rect x="16" y="12" width="18" height="16" fill="light-blue"/>
    <rect x="10" y="37" width="30" height="5" rx="2" fill="light-grey"/>
    <part name="s-flame" x="38" y="30" size="38"/>
  </drawing>
  <drawing name="emergency stop">
    <rect x="8" y="40" width="56" height="25" rx="4" fill="yellow"/>
    <rect x="27" y="31" width="18" height="14" fill="charcoal"/>
    <path d="M14 33Q14 18 36 18Q58 18 58 33Z" fill="red"/>
    <path d="M36 11V4M20 13L16 7M52 13L56 7"/>
  </drawing>
  <drawing name="emergency phone">
    <rect fill="gold" x="10" y="3" width="52" height="66" rx="4"/>
    <emoji code="1F4DE" x="12" y="24" size="48"/>
    <rect fill="dark-red" x="14" y="7" width="44" height="18" rx="2"/>
    <path stroke="white" outline="2.4" d="M26 12q-7-3-7 1q0 2 4 3t3 3q-2 3-7 1M53 12q-7-3-7 1q0 2 4 3t3 3q-2 3-7 1M36 11a4.5 5 0 1 0 .1 0"/>
  </drawing>
  <drawing name="defibrillator">
    <path d="M26 14V7H46V14"/>
    <rect x="6" y="14" width="60" height="52" rx="6" fill="green"/>
    <path d="M36 61Q12 44 14 31Q18 16 36 27Q54 16 58 31Q60 44 36 61Z" fill="white"/>
    <part name="s-bolt" x="22" y="27" size="28" outline="1.4"/>
  </drawing>
  <drawing name="life jacket">
    <path d="M19 7H28Q28 22 36 24Q44 22 44 7H53Q52 26 62 31V62Q62 66 58 66H14Q10 66 10 62V31Q20 26 19 7Z" fill="orange"/>
    <path d="M36 24V66"/>
    <path d="M11 42H61M11 55H61" stroke="black" stroke-width="4"/>
    <rect x="31" y="38" width="10" height="8" rx="1" fill="white"/>
    <rect x="31" y="51" width="10" height="8" rx="1" fill="white"/>
    <path d="M20 24h7v7h-7zM45 24h7v7h-7z" fill="white"/>
  </drawing>
  <drawing name="lifeboat">
    <path d="M20 36L25 18H46L53 36Z" fill="white"/>
    <rect x="29" y="23" width="14" height="8" fill="light-blue"/>
    <part name="s-sea-water" x="0" y="2" size="72"/>
    <path d="M4 34H68Q64 54 52 54H14Q6 50 4 34Z" fill="orange"/>
    <circle cx="36" cy="44" r="7" fill="white"/>
    <circle cx="36" cy="44" r="3" fill="orange"/>
    <path d="M36 18V9"/>
  </drawing>
  <drawing name="hard hat">
    <path d="M10 48Q10 18 36 17Q62 18 62 48Z" fill="yellow"/>
    <path d="M30 14H42V38H30Z" fill="gold"/>
    <path d="M4 48H68V52Q36 62 4 52Z" fill="yellow"/>
    <path d="M20 32V42M52 32V42"/>
  </drawing>
  <drawing name="cycle helmet">
    <path d="M20 40L34 62L48 42" stroke="black" stroke-width="2.5"/>
    <rect x="30" y="58" width="9" height="6" rx="2" fill="charcoal"/>
    <path d="M4 38Q10 12 38 12Q62 12 68 40Q50 46 34 40Q18 44 4 38Z" fill="blue"/>
    <path d="M17 30Q20 23 27 20M31 31Q33 24 39 20M46 32Q47 26 51 23" stroke="black" stroke-width="3.5"/>
  </drawing>
  <drawing name="safety boots">
    <path d="M10 10H36V30Q42 38 54 39Q67 41 67 56H8Z" fill="brown"/>
    <path d="M50 38Q67 40 67 56H48Q46 46 50 38Z" fill="light-grey"/>
    <path d="M7 55H68V63H30V60H24V63H7Z" fill="charcoal"/>
    <rect x="8" y="8" width="30" height="7" rx="3" fill="yellow"/>
    <path d="M29 22h7M30 29l6 -1M35 37l4 -4"/>
  </drawing>
  <drawing name="protective gloves">
    <path d="M22 54L8 36Q8 28 15 32L21 38V14Q25 7 29 14V9Q33 2 38 9V12Q42 5 46 12V19Q51 13 54 20V44L51 54Z" fill="yellow"/>
    <path d="M29 14V30M38 12V29M46 19V31"/>
    <path d="M21 53H52L55 68H18Z" fill="blue"/>
  </drawing>
  <drawing name="overalls">
    <path d="M29 5H43L55 10L65 38L57 41L50 24L52 68H40L36 44L32 68H20L22 24L15 41L7 38L17 10Z" fill="blue"/>
    <path d="M29 5L36 13L43 5M36 13V38"/>
    <path d="M22 33H50V38H22ZM21 56H34L33 61H20ZM38 56H51L52 61H39Z" fill="yellow"/>
  </drawing>
  <drawing name="harness">
    <path d="M36 26Q62 28 60 11" stroke="orange" stroke-width="3"/>
    <ellipse cx="60" cy="8" rx="4" ry="5"/>
    <figure pose="front" x="32" y="69" scale="1.02" top="yellow" legs="light-blue"/>
    <path d="M27 22V43L31 50M37 22V43L33 50M27 30H37M25 41H39M25 51H30M34 51H39" stroke="black" stroke-width="3.2"/>
  </drawing>
  <drawing name="pacemaker">
    <path d="M42 66Q16 48 19 35Q24 20 42 32Q60 20 66 35Q68 48 42 66Z" fill="red"/>
    <path d="M24 12Q44 6 42 46" stroke="black" stroke-width="2.5"/>
    <circle cx="42" cy="47" r="3" fill="white"/>
    <rect x="5" y="6" width="22" height="20" rx="8" fill="light-grey"/>
    <path d="M9 17h4l2 -5l3 9l2 -4h3"/>
  </drawing>
  <drawing name="chainsaw">
    <rect x="30" y="33" width="38" height="14" rx="7" stroke-width="4" stroke-dasharray="2 3" stroke-linecap="butt"/>
    <rect x="30" y="34" width="37" height="12" rx="6" fill="light-grey"/>
    <path d="M14 32H4V48H14M22 28Q22 14 33 18V30" stroke="black" stroke-width="3.5"/>
    <rect x="12" y="27" width="24" height="24" rx="4" fill="orange"/>
    <circle cx="23" cy="39" r="5" fill="charcoal"/>
  </drawing>
  <drawing name="ventilation">
    <rect x="20" y="8" width="36" height="54" fill="light-blue"/>
    <path d="M56 8L69 3V68L56 62Z" fill="white"/>
    <path d="M20 8L9 3V68L20 62Z" fill="white"/>
    <path d="M3 27H38A5 5 0 1 0 33 21M8 36H46A5 5 0 1 1 41 43M3 45H28A5 5 0 1 1 24 52" stroke="dark-blue" stroke-width="3"/>
  </drawing>
  <drawing name="drinking water">
    <tube d="M8 16H36Q44 16 44 24" width="6" fill="light-grey"/>
    <tube d="M24 11V6M18 5H30" width="2" fill="grey"/>
    <path d="M44 31V46" stroke="blue" stroke-width="4"/>
    <path d="M30 38H58L55 68H33Z" fill="white"/>
    <path d="M31 48H57L55 68H33Z" fill="light-blue"/>
  </drawing>
  <drawing name="dog lead">
    <emoji code="1F415" x="23" y="25" size="50"/>
    <figure pose="stand" x="10" y="68" hand="44,28" elbow="37,31"/>
    <path d="M19 28Q24 44 37 46" stroke="red" stroke-width="2.5"/>
    <path d="M34 49L41 43" stroke="red" stroke-width="3.5"/>
  </drawing>
  <drawing name="dog mess">
    <g x="72" flip="1">
      <emoji code="1F415" x="-3" y="4" size="56"/>
      <path d="M46 66Q41 60 49 58Q47 52 54 52Q56 49 56 46Q63 50 62 54Q68 55 66 59Q72 62 67 66Z" fill="dark-brown"/>
      <path d="M49 58H62M56 41q-3 -4 0 -8M64 44q-3 -4 0 -8"/>
    </g>
  </drawing>
  <drawing name="jet ski">
    <part name="s-sea-water" x="0" y="3" size="72"/>
    <path d="M42 29L37 19H30" stroke="black" stroke-width="3"/>
    <path d="M8 42L12 35H32L40 26Q56 28 67 40Z" fill="yellow"/>
    <rect x="13" y="30" width="20" height="6" rx="3" fill="charcoal"/>
    <path d="M6 42L68 39Q62 54 46 54H8Z" fill="red"/>
  </drawing>
  <drawing name="wet floor">
    <path d="M14 63Q14 57 30 58Q48 54 62 59Q72 66 52 68Q30 71 14 63Z" fill="light-blue"/>
    <figure pose="fall" x="38" y="61" scale="1.02"/>
  </drawing>
  <drawing name="trip">
    <rect x="8" y="56" width="14" height="11" fill="red"/>
    <path d="M3 67H69"/>
    <figure pose="run" x="38" y="68" head="55,21" neck="48,26" hip="31,40" elbow="54,37" hand="63,42" elbow2="42,17" hand2="47,8" knee="40,51" foot="36,64" knee2="20,45" foot2="11,51"/>
  </drawing>
  <drawing name="fall">
    <figure pose="fall" x="39" y="64" scale=".96" rotate="-12"/>
    <path d="M3 68H69"/>
    <arrow x1="62" y1="6" x2="62" y2="30"/>
  </drawing>
  <drawing name="sheer drop">
    <path d="M3 30H24L20 42L25 52L21 68H3Z" fill="brown"/>
    <rect x="3" y="27" width="22" height="5" fill="light-green"/>
    <figure pose="fall" x="42" y="56" scale=".75" flip="1" rotate="20"/>
    <arrow x1="64" y1="44" x2="64" y2="70"/>
  </drawing>
  <drawing name="mind the step">
    <path d="M3 50H34V63H69V69H3Z" fill="light-grey"/>
    <rect x="22" y="50" width="12" height="5" fill="yellow"/>
    <figure pose="walk" x="33" y="58" scale=".84" knee2="32,51" foot2="22,57" knee="45,53" foot="50,68"/>
    <arrow x1="66" y1="36" x2="48" y2="58" width="3"/>
  </drawing>
  <drawing name="mind your head">
    <rect x="38" y="4" width="31" height="16" fill="yellow"/>
    <path d="M44 20l7 -16h6l-7 16zM57 20l7 -16h5v2l-6 14z" fill="black"/>
    <head view="side" x="28" y="33" scale=".9" face="pain"/>
    <part name="s-burst" x="26" y="7" size="22" outline="1.4"/>
  </drawing>
  <drawing name="mind the gap">
    <rect x="3" y="54" width="22" height="14" fill="light-grey"/>
    <rect x="15" y="54" width="10" height="4" fill="yellow"/>
    <part name="s-front-train" x="28" y="14" size="50"/>
    <path d="M27 60H36V68H27Z" fill="black"/>
    <figure pose="walk" x="25" y="54" scale=".76" foot2="20,65" foot="56,63" knee="48,50"/>
  </drawing>
  <drawing name="hot surface">
    <rect x="6" y="56" width="60" height="11" rx="2" fill="red"/>
    <path d="M18 50q-6 -6 0 -11t0 -11M36 50q-6 -6 0 -11t0 -11M54 50q-6 -6 0 -11t0 -11" stroke="red" stroke-width="4"/>
    <hand pose="flat" x="34" y="15" scale=".8" rotate="90"/>
  </drawing>
  <drawing name="burn">
    <hand pose="open" x="30" y="28" rotate="70"/>
    <ellipse cx="33" cy="29" rx="7" ry="6" fill="red"/>
    <part name="s-flame" x="20" y="36" size="36"/>
  </drawing>
  <drawing name="corrosive">
    <hand pose="flat" x="34" y="55" rotate="90"/>
    <path d="M28 46q3 4 6 1q3 4 7 0q3 6 -2 10q-10 3 -11 -11z" fill="red"/>
    <g transform="rotate(-110 52 16)">
      <path d="M49 0H55V10L64 28H40L49 10Z" fill="white"/>
      <path d="M45 18H59L64 28H40Z" fill="light-green"/>
    </g>
    <path d="M34 25Q40 34 38 37A4.5 4.5 0 0 1 30 37Q28 34 34 25Z" fill="light-green"/>
    <path d="M22 41q-4 -4 0 -8t0 -8M13 41q-4 -4 0 -8t0 -8" stroke="grey" stroke-width="2.5"/>
  </drawing>
  <drawing name="choking">
    <head view="front" x="36" y="24" scale=".95" face="scared"/>
    <hand pose="flat" x="24" y="54" scale=".55" rotate="55"/>
    <hand pose="flat" x="48" y="54" scale=".55" rotate="-55" flip="1"/>
  </drawing>
  <drawing name="call for help">
    <figure pose="wave" x="23" y="68" flip="1" face="scared"/>
    <part name="s-bubble" x="34" y="2" size="36"/>
    <path d="M49 8h6l-1.5 11h-3z" fill="red"/>
    <circle cx="52" cy="24" r="2.3" fill="red"/>
  </drawing>
  <drawing name="falling objects">
    <head view="front" x="30" y="44" scale=".66" face="worried"/>
    <g transform="rotate(20 34 16)">
      <rect x="24" y="11" width="20" height="10" fill="red"/>
    </g>
    <g transform="rotate(-25 58 32)">
      <rect x="50" y="26" width="15" height="12" fill="light-brown"/>
    </g>
    <path d="M28 2V6M36 2V7M54 12V20M61 10V18"/>
  </drawing>
  <drawing name="crush hand">
    <hand pose="flat" x="30" y="40" scale=".95" rotate="90"/>
    <rect x="36" y="20" width="32" height="11" fill="grey"/>
    <rect x="36" y="50" width="32" height="11" fill="grey"/>
    <arrow x1="52" y1="1" x2="52" y2="19"/>
    <part name="s-burst" x="48" y="30" size="20" outline="1.4"/>
  </drawing>
  <drawing name="reach in">
    <rect x="34" y="10" width="35" height="52" rx="3" fill="grey"/>
    <ellipse cx="48" cy="36" rx="10" ry="18" fill="black"/>
    <hand pose="flat" x="30" y="36" scale=".85" rotate="90"/>
    <arrow x1="6" y1="60" x2="30" y2="60"/>
  </drawing>
  <drawing name="step on">
    <rect x="8" y="56" width="56" height="11" fill="light-grey"/>
    <path d="M20 4H38V36H20Z" fill="dark-blue"/>
    <path d="M20 36H38Q42 43 54 45Q60 47 60 54H19Z" fill="brown"/>
    <arrow x1="56" y1="6" x2="56" y2="36"/>
  </drawing>
  <drawing name="hold handrail">
    <path d="M22 36V64M62 14V40"/>
    <tube d="M8 44L66 12" width="4" fill="gold"/>
    <path d="M4 69V64H26V56H44V48H60V40H69V69Z" fill="light-grey"/>
    <hand pose="grip" x="40" y="29" scale=".85" rotate="-28"/>
  </drawing>
  <drawing name="keep door closed">
    <rect fill="dark-brown" x="16" y="3" width="40" height="66"/>
    <rect fill="light-brown" x="20" y="7" width="32" height="62"/>
    <rect fill="tan" x="25" y="12" width="22" height="20"/>
    <rect fill="tan" x="25" y="46" width="22" height="18"/>
    <circle fill="gold" cx="47" cy="39" r="2.5"/>
    <path d="M3 69H69"/>
    <arrow x1="3" y1="38" x2="14" y2="38" width="3"/>
    <arrow x1="69" y1="38" x2="58" y2="38" width="3"/>
  </drawing>
  <drawing name="block way">
    <rect x="16" y="4" width="40" height="62" fill="green"/>
    <rect x="22" y="10" width="28" height="56" fill="white"/>
    <rect x="8" y="46" width="28" height="22" fill="light-brown"/>
    <rect x="36" y="46" width="28" height="22" fill="light-brown"/>
    <rect x="22" y="26" width="28" height="20" fill="light-brown"/>
    <path d="M22 46v7M50 46v7M36 26v7"/>
  </drawing>
  <drawing name="fire exit">
    <rect x="38" y="4" width="30" height="64" fill="green"/>
    <rect x="43" y="9" width="20" height="59" fill="white"/>
    <part name="s-flame" x="-2" y="2" size="30" outline="1.4"/>
    <figure pose="run" x="36" y="70" scale=".92"/>
  </drawing>
  <drawing name="assembly point">
    <figure pose="front" x="25" y="52" scale=".48" top="red" outline="1.3"/>
    <figure pose="front" x="47" y="52" scale=".48" top="yellow" outline="1.3"/>
    <figure pose="front" x="36" y="57" scale=".52" outline="1.3"/>
    <arrow x1="3" y1="3" x2="18" y2="18" fill="green"/>
    <arrow x1="69" y1="3" x2="54" y2="18" fill="green"/>
    <arrow x1="3" y1="69" x2="18" y2="54" fill="green"/>
    <arrow x1="69" y1="69" x2="54" y2="54" fill="green"/>
  </drawing>
  <drawing name="eyewash">
    <path d="M8 20Q36 -4 64 20Q36 42 8 20Z" fill="white"/>
    <circle cx="36" cy="19" r="9" fill="brown"/>
    <circle cx="36" cy="19" r="3" fill="black"/>
    <path d="M36 52V36M31 52L22 35M41 52L50 35" stroke="blue" stroke-width="3"/>
    <path d="M22 54H50L42 62V69H30V62Z" fill="green"/>
  </drawing>
  <drawing name="safety shower">
    <figure pose="front" x="30" y="69" scale=".7"/>
    <path d="M6 68V4H30V8" stroke="black" stroke-width="3"/>
    <path d="M20 14Q30 2 40 14Z" fill="green"/>
    <path d="M21 18L14 34M39 18L46 34M27 17v3M33 17v3" stroke="blue" stroke-width="2"/>
    <path d="M55 6h7v6h6v7h-6v6h-7v-6h-6v-7h6z" fill="green"/>
  </drawing>
  <drawing name="ear defenders">
    <head view="front" x="36" y="30" scale=".98"/>
    <tube d="M16 26Q16 5 36 5Q56 5 56 26" width="3" fill="charcoal"/>
    <rect x="9" y="21" width="13" height="22" rx="6" fill="red"/>
    <rect x="50" y="21" width="13" height="22" rx="6" fill="red"/>
  </drawing>
  <drawing name="safety goggles">
    <head view="front" x="36" y="29"/>
    <path d="M18 28H54" stroke="black" stroke-width="4"/>
    <path d="M23 21H49Q53 21 53 26V32Q53 37 46 37Q40 37 36 32Q32 37 26 37Q19 37 19 32V26Q19 21 23 21Z" fill="pale-blue"/>
    <circle cx="28" cy="29" r="1.5" fill="black"/>
    <circle cx="44" cy="29" r="1.5" fill="black"/>
  </drawing>
  <drawing name="face shield">
    <head view="front" x="36" y="29"/>
    <path d="M15 17H57V42Q57 56 36 56Q15 56 15 42Z" fill="light-blue" fill-opacity=".55"/>
    <rect x="14" y="12" width="44" height="7" rx="2" fill="dark-blue"/>
    <path d="M21 26V42" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="welding mask">
    <head view="front" x="30" y="29" scale=".98"/>
    <path d="M12 12Q30 -2 48 12V42Q44 54 30 54Q16 54 12 42Z" fill="charcoal"/>
    <rect x="19" y="21" width="22" height="10" rx="1" fill="green"/>
    <part name="s-burst" x="44" y="38" size="28" outline="1.4"/>
  </drawing>
  <drawing name="respirator">
    <head view="front" x="36" y="28"/>
    <path d="M19 28L30 36M53 28L42 36"/>
    <path d="M36 30Q46 34 47 46Q36 56 25 46Q26 34 36 30Z" fill="grey"/>
    <circle cx="22" cy="46" r="7" fill="yellow"/>
    <circle cx="50" cy="46" r="7" fill="yellow"/>
    <circle cx="36" cy="44" r="3" fill="charcoal"/>
  </drawing>
  <drawing name="hairnet">
    <head view="front" x="36" y="31" scale=".96"/>
    <path d="M17 25Q8 4 36 4Q64 4 55 25Q36 16 17 25Z" fill="pale-blue"/>
    <path d="M24 8L22 20M32 6V18M40 6V18M48 8L50 20M18 14Q36 8 54 14" stroke="dark-blue" stroke-width="1.2"/>
  </drawing>
  <drawing name="loud noise">
    <head view="front" x="36" y="30" scale=".85" face="pain"/>
    <hand pose="flat" x="18" y="38" scale=".55" flip="1"/>
    <hand pose="flat" x="54" y="38" scale=".55"/>
    <path d="M3 8l7 2l-2 5l7 3M69 8l-7 2l2 5l-7 3M2 26l6 2M70 26l-6 2" stroke="red" stroke-width="3"/>
  </drawing>
  <drawing name="deep water">
    <figure pose="cheer" x="30" y="62" scale=".84" face="scared"/>
    <path d="M3 20q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0V69H3Z" fill="blue" fill-opacity=".55"/>
    <arrow x1="58" y1="28" x2="58" y2="66"/>
  </drawing>
  <drawing name="shallow water">
    <figure pose="front" x="36" y="63" scale=".92" legs="skin" shoes="skin"/>
    <path d="M29 37H43L44 46H28Z" fill="red"/>
    <path d="M3 54q5.5 4 11 0q5.5 4 11 0q5.5 4 11 0q5.5 4 11 0q5.5 4 11 0q5.5 4 11 0V64H3Z" fill="light-blue"/>
    <rect x="3" y="64" width="66" height="5" fill="gold"/>
  </drawing>
  <drawing name="dive">
    <g x="72" flip="1">
      <part name="s-sea-water" x="0" y="6" size="66"/>
      <rect x="2" y="38" width="14" height="4" fill="light-grey"/>
      <figure pose="stand" x="36" y="68" top="skin" legs="skin" shoes="skin" head="45,38" neck="41,30" hip="28,15" knee="17,10" foot="6,9" knee2="17,12" foot2="6,12" elbow="52,38" hand="57,48" elbow2="52,36" hand2="58,46" tilt="120"/>
      <path d="M23 8L33 12L28 22L20 16Z" fill="red"/>
    </g>
  </drawing>
  <drawing name="jump in water">
    <part name="s-sea-water" x="0" y="4" size="70"/>
    <figure pose="jump" x="36" y="56" scale=".8" top="skin" legs="red" shoes="skin"/>
    <arrow x1="62" y1="14" x2="62" y2="44"/>
  </drawing>
  <drawing name="thin ice">
    <rect x="3" y="40" width="66" height="28" rx="3" fill="pale-blue"/>
    <path d="M16 52L26 44L38 47L50 43L58 53L48 62L36 59L24 63Z" fill="dark-blue"/>
    <head view="front" x="36" y="28" scale=".55" face="scared"/>
    <tube d="M23 45L14 28M49 45L58 28" width="4" fill="blue"/>
    <circle cx="13" cy="25" r="3" fill="skin"/>
    <circle cx="59" cy="25" r="3" fill="skin"/>
    <path d="M18 52Q36 46 56 52L48 62L36 59L24 63Z" fill="blue"/>
    <path d="M16 52L6 56M58 53L67 50M48 62L52 67"/>
  </drawing>
  <drawing name="guard dog">
    <path d="M5 68L9 32L13 5L25 20L32 7L37 22Q44 28 64 28Q68 36 60 39L36 43L58 54Q58 61 50 60L34 56L32 68Z" fill="dark-brown"/>
    <path d="M36 43L60 39L58 54Z" fill="red"/>
    <path d="M43 42l3 6l3 -7zM52 40l3 7l3 -8zM48 50l4 -3l2 6z" fill="white"/>
    <circle cx="33" cy="31" r="3" fill="white"/>
    <path d="M28 25L38 29" stroke="black" stroke-width="2.5"/>
    <circle cx="63" cy="30" r="3.5" fill="black"/>
    <path d="M6 56L33 60L32 67L5 63Z" fill="red"/>
    <circle cx="13" cy="60.5" r="1.5" fill="white"/>
    <circle cx="24" cy="62.5" r="1.5" fill="white"/>
  </drawing>
  <drawing name="supervise children">
    <figure pose="front" x="24" y="68" long="1" top="red" hand="51,42" elbow="46,32"/>
    <figure pose="front" x="50" y="68" child="1" top="yellow" elbow2="24,33" hand2="18,26"/>
  </drawing>
  <drawing name="unattended bag">
    <emoji code="1F9F3" x="-4" y="26" size="46"/>
    <figure pose="walk" x="56" y="68" scale=".85"/>
    <part name="s-query-mark" x="6" y="2" size="26" outline="1.4"/>
  </drawing>
  <drawing name="thief">
    <circle cx="20" cy="24" r="14" fill="light-brown"/>
    <figure pose="run" x="36" y="70" top="charcoal" legs="charcoal" elbow="36,31" hand="32,22"/>
    <path d="M39 13H52" stroke="black" stroke-width="4"/>
    <path d="M48 13h.5" stroke="white" stroke-width="1.6"/>
  </drawing>
  <drawing name="keep distance">
    <figure pose="front" x="11" y="66" scale=".8"/>
    <figure pose="front" x="61" y="66" scale=".8" top="red" long="1"/>
    <arrow x1="36" y1="34" x2="21" y2="34" width="3"/>
    <arrow x1="36" y1="34" x2="51" y2="34" width="3"/>
  </drawing>
  <drawing name="read instructions">
    <path d="M4 14Q22 8 36 16Q50 8 68 14V60Q50 54 36 62Q22 54 4 60Z" fill="white"/>
    <path d="M36 16V62M43 26H61M43 35H61M43 44H56"/>
    <circle cx="20" cy="35" r="12" fill="dark-blue"/>
    <path d="M20 34V42M20 28v.1" stroke="white" stroke-width="3.5"/>
  </drawing>
  <drawing name="water pollution">
    <path d="M3 42q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0V68H3Z" fill="light-green"/>
    <path d="M22 14Q38 16 36 48H24Q26 28 22 26Z" fill="dark-brown"/>
    <rect x="3" y="12" width="20" height="16" fill="grey"/>
    <path d="M30 57Q42 44 56 55L65 49V63L56 58Q42 68 30 57Z" fill="light-grey"/>
    <path d="M37 54l4 4m0 -4l-4 4"/>
  </drawing>
  <drawing name="strong wind">
    <path d="M10 68V8" stroke="black" stroke-width="3"/>
    <path d="M16 10L66 22V32L16 36Z" fill="white"/>
    <path d="M16 10L27 12.6V35L16 36ZM38 15.3L48 17.7V33.4L38 34.2ZM58 20L66 22V32L58 32.6Z" fill="red"/>
    <path d="M10 22L16 10M10 22L16 36"/>
    <path d="M22 48H56A5 5 0 1 0 52 41M26 57H60A5 5 0 1 1 56 64" stroke="blue" stroke-width="3"/>
  </drawing>
  <drawing name="deadly">
    <emoji code="2620" x="-6" y="-6" size="84"/>
  </drawing>
  <drawing name="high visibility vest">
    <path d="M19 6H28L36 28L44 6H53Q52 26 61 30V66H11V30Q20 26 19 6Z" fill="yellow"/>
    <path d="M21 6H26V42H21ZM46 6H51V42H46ZM11 42H61V48H11ZM11 54H61V60H11Z" fill="light-grey"/>
    <path d="M36 28V66"/>
  </drawing>
  <drawing name="protective equipment">
    <part name="s-helmet" x="-6" y="2" scale=".75"/>
    <path fill="pale-blue" d="M42 10H69V20Q61 25 56 18Q50 25 42 20Z"/>
    <hand pose="flat" x="18" y="50" scale=".7" fill="orange" sleeve="gold"/>
    <emoji code="1F97E" x="32" y="30" size="40"/>
  </drawing>
  <drawing name="knee pads">
    <path d="M17 4H55L53 62H40L36 20L32 62H19Z" fill="dark-blue"/>
    <rect x="16" y="30" width="18" height="18" rx="7" fill="red"/>
    <rect x="38" y="30" width="18" height="18" rx="7" fill="red"/>
    <path d="M19 62H32V68H12ZM53 62H40V68H60Z" fill="charcoal"/>
  </drawing>
  <drawing name="child seat">
    <path d="M14 16Q14 4 36 4Q58 4 58 16L56 44Q66 48 62 66H10Q6 48 16 44Z" fill="charcoal"/>
    <rect x="20" y="10" width="32" height="48" rx="8" fill="light-grey"/>
    <rect x="25" y="32" width="22" height="22" rx="7" fill="yellow"/>
    <tube d="M30 54V63M42 54V63" width="4" fill="skin"/>
    <head view="front" x="36" y="22" scale=".48" top="none" face="happy"/>
    <path d="M29 33L36 46L43 33M36 46V55" stroke="red" stroke-width="3"/>
  </drawing>
  <drawing name="run over">
    <part name="s-side-car" x="-1" y="26" size="48"/>
    <figure pose="shrug" x="56" y="66" scale=".8" face="scared" elbow="48,22" hand="50,12" elbow2="24,22" hand2="20,12"/>
    <part name="s-burst" x="34" y="44" size="20" outline="1.4"/>
    <path d="M3 67H69M4 36h10M8 30h10"/>
  </drawing>
  <drawing name="overboard">
    <path d="M3 26H26L19 54H3Z" fill="red"/>
    <path d="M3 17H24V26M13 17V26"/>
    <figure pose="fall" x="44" y="50" scale=".72" flip="1" rotate="-5"/>
    <part name="s-sea-water" x="0" y="4" size="70"/>
  </drawing>
  <drawing name="extreme cold">
    <rect x="12" y="5" width="12" height="48" rx="6" fill="white"/>
    <circle cx="18" cy="56" r="10" fill="blue"/>
    <path d="M18 52V42" stroke="blue" stroke-width="5"/>
    <path d="M24 14h4M24 23h4M24 32h4"/>
    <path d="M50 12V52M33 22L67 42M67 22L33 42M45 14l5 5l5 -5M45 50l5 -5l5 5" stroke="blue" stroke-width="3.5"/>
  </drawing>
  <drawing name="hot steam">
    <rect x="3" y="56" width="66" height="11" fill="grey"/>
    <rect x="29" y="49" width="14" height="7" fill="grey"/>
    <path d="M30 43Q14 36 16 26T8 8M36 42q-6 -9 0 -18t0 -19M42 43Q58 36 56 26T64 8" stroke="grey" stroke-width="4"/>
    <path d="M26 28q-5 -5 -1 -10t-2 -10M46 28q5 -5 1 -10t2 -10" stroke="red" stroke-width="3"/>
  </drawing>
  <drawing name="eye damage">
    <path d="M4 32Q36 0 68 32Q36 62 4 32Z" fill="light-pink"/>
    <path d="M8 32l8 -3l5 3M14 38l7 -1M64 32l-8 -3l-5 3M58 38l-7 -1" stroke="red" stroke-width="2"/>
    <circle cx="36" cy="31" r="12" fill="brown"/>
    <circle cx="36" cy="31" r="5" fill="black"/>
    <part name="s-water-drop" x="44" y="44" size="24" outline="1.4"/>
  </drawing>
  <drawing name="evacuation chair">
    <path d="M3 40H16V49H30V58H44V68H3Z" fill="light-grey"/>
    <g transform="rotate(-12 36 44)">
      <tube d="M24 8L27 42H44V54" width="4" fill="green"/>
      <figure pose="sit" x="39" y="58" scale=".78"/>
    </g>
    <circle cx="30" cy="51" r="5" fill="charcoal"/>
    <arrow x1="52" y1="40" x2="69" y2="62" fill="green"/>
  </drawing>
  <drawing name="emergency hammer">
    <rect x="4" y="6" width="46" height="50" rx="3" fill="light-blue"/>
    <path d="M28 30L14 12M28 30L8 34M28 30L20 52M28 30L32 10M18 18L12 32L23 44"/>
    <tube d="M44 28L62 64" width="5" fill="red"/>
    <path d="M29 32L38 24L52 16L56 24L42 32Z" fill="grey"/>
  </drawing>
  <drawing name="weapon">
    <path d="M6 16H66V30H38L34 38H26L23 58H7L13 30H6Z" fill="charcoal"/>
    <path d="M38 30Q42 42 28 42"/>
    <path d="M12 20v6M17 20v6M22 20v6" stroke="grey" stroke-width="2"/>
  </drawing>
  <drawing name="hunting">
    <figure pose="walk" x="16" y="68" scale=".95" top="green" legs="brown" elbow2="46,24" hand2="56,24"/>
    <tube d="M30 6Q44 26 30 46" width="2" fill="brown"/>
    <path d="M30 6L20 26L30 46M20 26H46l-4 -3m4 3l-4 3"/>
    <emoji code="1F98C" x="40" y="32" size="34"/>
  </drawing>
  <drawing name="stay on path">
    <rect x="3" y="20" width="66" height="48" rx="4" fill="light-green"/>
    <path d="M30 20H42L58 68H14Z" fill="light-brown"/>
    <figure pose="front" x="36" y="64" scale=".85"/>
    <arrow x1="4" y1="48" x2="20" y2="48" width="3"/>
    <arrow x1="68" y1="48" x2="52" y2="48" width="3"/>
  </drawing>
  <drawing name="clean up after dog">
    <emoji code="1F415" x="34" y="30" size="40" flip="1"/>
    <figure pose="bend" x="16" y="68" scale=".95"/>
    <path d="M26 52H34L33 56Q40 66 30 67Q20 66 27 56Z" fill="green"/>
    <path d="M37 68Q36 63 40 62Q41 58 44 62Q48 64 46 68Z" fill="dark-brown"/>
  </drawing>
  <drawing name="first aid">
    <path d="M26 16V9H46V16" stroke="black" stroke-width="3"/>
    <rect x="5" y="16" width="62" height="48" rx="6" fill="green"/>
    <path d="M30 23H42V34H53V46H42V57H30V46H19V34H30Z" fill="white"/>
  </drawing>
  <drawing name="smoking">
    <rect x="3" y="46" width="16" height="11" fill="orange"/>
    <rect x="19" y="46" width="42" height="11" fill="white"/>
    <rect x="61" y="46" width="7" height="11" fill="red"/>
    <path d="M64 39Q68 30 58 26T52 8M55 39Q54 33 47 31T42 16" stroke="grey" stroke-width="3.5"/>
  </drawing>
  <drawing name="face mask">
    <head view="front" x="36" y="29"/>
    <path d="M19 28L24 35M53 28L48 35"/>
    <path d="M23 34Q36 29 49 34V44Q36 57 23 44Z" fill="light-blue"/>
    <path d="M28 39H44M29 44H43" stroke="white" stroke-width="1.5"/>
  </drawing>
  <drawing name="stand behind line">
    <path d="M3 50H52L60 68H3Z" fill="light-grey"/>
    <path d="M34 50H41L47 68H38Z" fill="yellow"/>
    <figure pose="stand" x="16" y="62" scale=".9"/>
    <part name="s-front-train" x="42" y="14" size="32" outline="1.4"/>
  </drawing>
  <drawing name="emergency">
    <path d="M18 52V36A18 18 0 0 1 54 36V52Z" fill="red"/>
    <rect x="12" y="52" width="48" height="11" rx="3" fill="charcoal"/>
    <path d="M26 38Q26 28 34 26" stroke="white" stroke-width="3"/>
    <path d="M36 4V11M12 12l6 6M60 12l-6 6M3 34h7M62 34h7" stroke="red" stroke-width="3.5"/>
  </drawing>
  <drawing name="hot water">
    <tube d="M6 24H32Q42 24 42 32" width="8" fill="light-grey"/>
    <rect x="18" y="12" width="5" height="8" fill="grey"/>
    <rect x="11" y="7" width="19" height="6" rx="3" fill="red"/>
    <path d="M38 38H46L49 68H35Z" fill="light-blue"/>
    <path d="M26 64q-5 -6 0 -11t0 -11M58 64q-5 -6 0 -11t0 -11" stroke="red" stroke-width="3.5"/>
  </drawing>
  <drawing name="spark">
    <tube fill="red" width="5" d="M3 62L20 48"/>
    <tube fill="blue" width="5" d="M69 62L52 48"/>
    <path stroke="dark-orange" outline="3" d="M22 46l6-4M50 46l-6-4"/>
    <part name="s-burst" x="18" y="14" scale=".5"/>
    <path stroke="dark-orange" outline="2.4" d="M20 16l-7-8M36 10V3M52 16l7-8M14 30H6M58 30h8"/>
  </drawing>
  <drawing name="metal implant">
    <emoji code="1F9B4" x="0" y="0" size="72"/>
    <g x="36" y="36" rotate="-45">
      <rect fill="grey" x="-17" y="-5" width="34" height="10" rx="4"/>
      <path stroke="black" outline="3.4" d="M-11 0h.1M-4 0h.1M4 0h.1M11 0h.1"/>
    </g>
  </drawing>
  <drawing name="gas leak">
    <rect fill="gold" x="3" y="50" width="66" height="12"/>
    <rect fill="grey" x="12" y="47" width="6" height="18"/>
    <rect fill="grey" x="54" y="47" width="6" height="18"/>
    <path fill="pale-green" d="M35 50L24 34a10 10 0 0 1-6-18a12 12 0 0 1 20-8a12 12 0 0 1 18 12a9 9 0 0 1-8 14L37 50z"/>
    <path d="M33 50l3 5l-2 3M36 42V26M32 40l-5-14M40 40l6-14"/>
  </drawing>
  <drawing name="dust cloud">
    <path fill="light-grey" d="M22 58A10 10 0 0 1 20 38A12 12 0 0 1 38 24A13 13 0 0 1 60 34A12 12 0 0 1 58 58Z"/>
    <path stroke="brown" outline="1.8" d="M26 46h.1M32 38h.1M36 50h.1M44 32h.1M48 44h.1M58 48h.1M54 38h.1M12 28h.1M24 20h.1M46 14h.1M62 20h.1M34 11h.1M68 28h.1M16 14h.1"/>
    <path d="M4 44h9M2 52h9"/>
    <path fill="tan" d="M8 68q26-14 58 0z"/>
  </drawing>
  <drawing name="fire ladder">
    <tube fill="red" width="3" d="M10 4V68M32 4V68M10 13H32M10 25H32M10 37H32M10 49H32M10 61H32"/>
    <part name="s-flame" x="32" y="18" scale=".58"/>
  </drawing>
  <drawing name="machine guard">
    <emoji code="2699" x="8" y="10" size="56"/>
    <path stroke="dark-grey" outline="1" d="M18 10v54M30 10v54M42 10v54M54 10v54M6 23h60M6 37h60M6 51h60"/>
    <rect x="6" y="10" width="60" height="54" rx="4" outline="7"/>
    <rect x="6" y="10" width="60" height="54" rx="4" stroke="yellow" outline="4"/>
  </drawing>
  <drawing name="weld">
    <figure pose="kneel" x="22" y="68" top="dark-green"/>
    <rect fill="charcoal" x="24" y="13" width="9" height="16" rx="3"/>
    <path stroke="light-blue" outline="2" d="M29 19h3"/>
    <tube fill="charcoal" width="1.5" d="M36 44L52 54"/>
    <rect fill="grey" x="44" y="58" width="25" height="9"/>
    <part name="s-burst" x="42" y="40" scale=".34"/>
  </drawing>
  <drawing name="lean out">
    <rect fill="light-grey" x="3" y="3" width="30" height="66"/>
    <rect fill="charcoal" x="12" y="10" width="21" height="32"/>
    <figure pose="bend" x="30" y="72" head="62,25" neck="54,29" hip="31,40" elbow="55,39" hand="58,48" elbow2="60,38" hand2="67,42" knee="31,52" foot="31,62" knee2="30,52" foot2="30,62"/>
    <rect fill="light-grey" x="3" y="44" width="30" height="25"/>
    <rect fill="white" x="8" y="42" width="29" height="4"/>
  </drawing>
  <drawing name="feet on seat">
    <path fill="dark-green" d="M4 22h7v26h18v8H4zM68 22h-7v26H43v8H68z"/>
    <path d="M16 56v12M56 56v12"/>
    <figure pose="sit" x="24" y="64" knee="46,47" foot="60,47" knee2="46,46" foot2="62,46" top="orange"/>
  </drawing>
  <drawing name="hitchhike">
    <rect fill="grey" x="2" y="60" width="68" height="9"/>
    <figure pose="front" x="15" y="62" scale=".85" elbow="51,26" hand="61,25"/>
    <hand pose="thumb" x="38" y="25" scale=".38" rotate="90" sleeve="none"/>
    <g x="34" y="32" scale=".52">
      <part name="s-side-car"/>
    </g>
  </drawing>
  <drawing name="busk">
    <figure pose="front" x="28" y="68" hand="52,28" hand2="32,39"/>
    <emoji code="1F3B8" x="8" y="14" size="42" rotate="15"/>
    <path fill="charcoal" d="M50 58h18l-2 10h-14z"/>
    <circle fill="gold" cx="56" cy="54" r="3"/>
    <circle fill="gold" cx="63" cy="53" r="3"/>
    <emoji code="1F3B5" x="46" y="4" size="24"/>
  </drawing>
  <drawing name="beg">
    <figure pose="crouch" x="26" y="68" head="31,29" neck="29,38" hip="27,61" knee="43,50" foot="50,66" knee2="41,52" foot2="46,66" elbow="40,44" hand="53,40" top="grey" legs="dark-brown" face="sad"/>
    <path fill="white" d="M44 30h13l-2 12h-9z"/>
    <circle fill="gold" cx="52" cy="18" r="5"/>
    <path d="M52 4v5"/>
  </drawing>
  <drawing name="step back">
    <rect fill="yellow" x="56" y="60" width="14" height="8"/>
    <figure pose="walk" x="36" y="62" scale=".88" head="33,10" neck="34,19" elbow="42,30" hand="50,25"/>
    <arrow x1="34" y1="66" x2="3" y2="66"/>
    <arrow x1="20" y1="28" x2="2" y2="28" width="3"/>
  </drawing>
  <drawing name="water ski">
    <part name="s-sea-water" x="0" y="14" transform="matrix(1,0,0,.82,0,2)"/>
    <figure pose="pull" x="26" y="56" scale=".8" top="red"/>
    <tube fill="yellow" width="2" d="M12 57H42q5 0 7-5"/>
    <path d="M36 29L71 32M36 25v8"/>
    <part name="p-foam" x="8" y="52"/>
  </drawing>
  <drawing name="kitesurf">
    <rect fill="light-blue" x="2" y="60" width="68" height="9"/>
    <path fill="red" d="M36 6Q62-2 70 28Q56 12 36 6z"/>
    <path stroke="black" outline="1" d="M36 6L28 40L70 28"/>
    <figure pose="pull" x="22" y="60" scale=".62"/>
    <tube fill="yellow" width="2.5" d="M10 61H38"/>
  </drawing>
  <drawing name="parasail">
    <rect fill="light-blue" x="2" y="62" width="68" height="7"/>
    <path fill="red" d="M3 22Q8 0 30 3Q42 6 44 14Q22 8 3 22z"/>
    <path stroke="black" outline="1" d="M3 22L26 36L44 14M22 13L26 36L56 58"/>
    <figure pose="sit" x="29" y="54" scale=".42"/>
    <path fill="white" d="M48 57H70L65 64H50z"/>
  </drawing>
  <drawing name="body board">
    <path fill="light-blue" d="M2 68V20Q20 4 30 20Q16 20 18 40Q30 56 70 56V68z"/>
    <g x="40" y="48" rotate="8">
      <rect fill="yellow" x="-16" y="0" width="42" height="6" rx="3"/>
    </g>
    <figure pose="lie" x="36" y="64" scale=".8" flip="1" head="12,36" neck="20,42" elbow="18,50" hand="9,50" top="red" legs="skin" shoes="skin"/>
  </drawing>
  <drawing name="sand yacht">
    <rect fill="tan" x="2" y="62" width="68" height="7"/>
    <path fill="red" d="M40 4V44H10z"/>
    <path d="M40 4V54"/>
    <path fill="yellow" d="M12 50H62L56 57H16z"/>
    <circle fill="charcoal" cx="18" cy="60" r="6"/>
    <circle fill="charcoal" cx="58" cy="60" r="6"/>
  </drawing>
  <drawing name="breathing apparatus">
    <rect fill="yellow" x="3" y="30" width="15" height="39" rx="7"/>
    <rect fill="grey" x="7" y="24" width="7" height="6"/>
    <head view="side" x="40" y="26" scale=".95" top="dark-blue"/>
    <path fill="pale-blue" d="M44 14H58L62 32H44z" fill-opacity=".7"/>
    <path fill="charcoal" d="M44 32H62L60 46H48z"/>
    <tube fill="grey" width="2.5" d="M55 46Q52 62 32 54T11 25"/>
    <path stroke="black" outline="2.5" d="M44 18L25 14M44 36L28 36"/>
  </drawing>
  <drawing name="gas detector">
    <rect fill="yellow" x="4" y="20" width="30" height="48" rx="6"/>
    <rect fill="pale-green" x="9" y="36" width="20" height="13" rx="1"/>
    <circle fill="dark-red" cx="19" cy="15" r="5"/>
    <path stroke="black" outline="2" d="M12 27h14M12 58h.1M19 58h.1M26 58h.1"/>
    <path stroke="dark-red" outline="2" d="M8 9L5 6M19 5V2M30 9l3-3"/>
    <g x="34" y="16" scale=".52">
      <path fill="pale-green" d="M18 54A13 13 0 0 1 14 29A14 14 0 0 1 36 18A13 13 0 0 1 58 29A13 13 0 0 1 55 54Z"/>
    </g>
    <path stroke="green" outline="2.4" d="M46 66q-4-5 0-9t0-8M58 66q-4-5 0-9t0-8"/>
  </drawing>
  <drawing name="slackline">
    <rect fill="brown" x="3" y="6" width="7" height="62"/>
    <rect fill="brown" x="62" y="6" width="7" height="62"/>
    <path stroke="dark-orange" outline="3" d="M10 48L36 56L62 48"/>
    <figure pose="front" x="36" y="55" scale=".75" elbow="50,21" hand="60,17" elbow2="22,26" hand2="12,29" foot="37,66" foot2="35,66" knee="38,54" knee2="34,54"/>
  </drawing>
  <drawing name="drunk">
    <figure pose="walk" x="28" y="68" scale=".95" rotate="-12" face="tired" elbow="46,30" hand="55,26" elbow2="26,26" hand2="18,22"/>
    <part name="k-bottle" x="50" y="22" scale=".42" rotate="25" fill="green" color="gold"/>
    <path stroke="purple" outline="1.8" d="M4 12q0-8 10-8M34 6q5 2 4 7M46 66q4-6 8 0t8 0t8 0"/>
  </drawing>
  <drawing name="step over barrier">
    <rect fill="grey" x="33" y="46" width="6" height="22"/>
    <rect fill="white" x="16" y="42" width="40" height="7"/>
    <path stroke="dark-red" outline="5" d="M22 45.5h3M34 45.5h4M47 45.5h3" stroke-linecap="butt"/>
    <figure pose="stand" x="26" y="68" hip="38,36" neck="42,17" head="45,9" knee="54,33" foot="61,48" knee2="30,51" foot2="24,66" elbow="50,24" hand="58,22" elbow2="32,24" hand2="26,31"/>
  </drawing>
  <drawing name="pull cord">
    <rect fill="white" x="18" y="3" width="24" height="7" rx="2"/>
    <path stroke="dark-red" outline="2.5" d="M30 10V54"/>
    <path d="M30 54l8 13H22z" stroke="dark-red" outline="3.5"/>
    <hand pose="grip" x="34" y="34" scale=".65" rotate="-90"/>
    <arrow x1="62" y1="14" x2="62" y2="56"/>
  </drawing>
  <drawing name="button battery">
    <path fill="grey" d="M6 34v9a30 17 0 0 0 60 0V34z"/>
    <ellipse fill="pale-grey" cx="36" cy="34" rx="30" ry="17"/>
    <path stroke="black" outline="3" d="M36 26v14M26 33H46"/>
    <part name="s-bolt" x="48" y="-1" scale=".3"/>
  </drawing>
  <drawing name="ice pack">
    <rect fill="light-blue" x="6" y="14" width="60" height="44" rx="10"/>
    <rect x="11" y="19" width="50" height="34" rx="7" stroke="white"/>
    <part name="k-snow" x="36" y="36" scale="1.15"/>
  </drawing>
  <drawing name="grab rail">
    <rect fill="pale-blue" x="3" y="3" width="66" height="66" stroke="light-grey"/>
    <path stroke="light-grey" outline="1" d="M3 25H69M3 47H69M25 3V69M47 3V69"/>
    <circle fill="grey" cx="12" cy="48" r="7"/>
    <circle fill="grey" cx="60" cy="18" r="7"/>
    <tube fill="white" width="5" d="M12 48L60 18"/>
    <hand pose="grip" x="38" y="36" scale=".7" rotate="-30"/>
  </drawing>
  <drawing name="turn around">
    <figure pose="front" x="36" y="68"/>
    <arrow x1="12" y1="36" x2="62" y2="40" bend="-12" width="3.5"/>
    <path stroke="black" outline="1.5" d="M12 33q2-5 10-6M60 33q-2-5-10-6"/>
  </drawing>
  <drawing name="tilt">
    <rect x="14" y="22" width="26" height="44" rx="3" stroke="grey" stroke-dasharray="2 4"/>
    <g x="40" y="66" rotate="30">
      <rect fill="orange" x="-26" y="-44" width="26" height="44" rx="3"/>
    </g>
    <path d="M3 67H69"/>
    <arrow x1="24" y1="12" x2="62" y2="16" bend="5" width="3.5"/>
  </drawing>
  <drawing name="hot water bottle">
    <path fill="red" d="M30 16q-16 2-16 14V58q0 10 10 10H48q10 0 10-10V30q0-12-16-14l5-11H25z"/>
    <path stroke="dark-red" outline="2" d="M22 34l28-4M22 43l28-4M22 52l28-4M22 61l28-4"/>
    <path stroke="red" outline="2.4" d="M65 30q-3-3 0-6t0-6M7 30q-3-3 0-6t0-6"/>
  </drawing>
  <drawing name="nail varnish">
    <path fill="red" d="M14 34H40q6 30-4 34H18q-10-4-4-34z"/>
    <path fill="black" d="M22 6h10l2 28H20z"/>
    <tube fill="skin" width="13" d="M58 69V36"/>
    <rect fill="red" x="53" y="30" width="10" height="14" rx="5"/>
  </drawing>
  <drawing name="wedge door open">
    <rect fill="charcoal" x="8" y="3" width="40" height="60"/>
    <path fill="light-brown" d="M8 3L38 10V66L8 63z"/>
    <circle fill="gold" cx="33" cy="38" r="2"/>
    <path d="M2 63H8M48 63H70"/>
    <path fill="red" d="M34 69L58 69V57z"/>
    <arrow x1="66" y1="34" x2="56" y2="52" width="3.5"/>
  </drawing>
  <drawing name="shine torch">
    <path fill="yellow" d="M30 32L70 6V66L30 40z" stroke="none"/>
    <path stroke="gold" outline="2" d="M42 28L62 16M44 36H66M42 44L62 56"/>
    <rect fill="dark-blue" x="2" y="31" width="20" height="10" rx="2"/>
    <path fill="blue" d="M21 31L31 26V46L21 41z"/>
    <rect fill="red" x="9" y="28" width="6" height="3"/>
  </drawing>
  <drawing name="run into road">
    <rect fill="dark-grey" x="22" y="46" width="48" height="23"/>
    <path stroke="white" outline="2.5" d="M36 58h8M54 58h8"/>
    <rect fill="light-grey" x="2" y="46" width="20" height="23"/>
    <part name="s-side-car" x="74" y="18" scale=".56" flip="1"/>
    <figure pose="run" x="20" y="64" scale=".72" top="yellow"/>
  </drawing>
  <drawing name="rough play">
    <figure pose="push" x="18" y="68" scale=".8" top="red" face="laugh"/>
    <figure pose="fall" x="50" y="64" scale=".62" flip="1" face="surprised" top="green"/>
    <part name="s-burst" x="28" y="6" scale=".28"/>
  </drawing>
  <drawing name="pick nose">
    <head view="side" x="26" y="26" scale="1.05"/>
    <hand pose="point" x="45" y="32" scale=".7" rotate="-18"/>
  </drawing>
  <drawing name="electrical appliance">
    <part name="kettle" x="-2" y="2" scale=".55"/>
    <part name="toaster" x="32" y="4" scale=".55"/>
    <emoji code="1F50C" x="16" y="32" size="40"/>
  </drawing>
  <drawing name="knock on glass">
    <rect fill="pale-blue" x="26" y="8" width="44" height="56" rx="2"/>
    <emoji code="1F420" x="40" y="24" size="28"/>
    <path stroke="white" outline="2" d="M32 20l8 -7"/>
    <hand pose="point" x="32" y="38" scale=".7" rotate="75"/>
    <path stroke="dark-red" outline="2" d="M33 30l3 -5M34 46l3 5"/>
  </drawing>
  <drawing name="sunbathe">
    <part name="p-sun" x="52" y="18" scale="1.2"/>
    <rect fill="red" x="2" y="54" width="68" height="6" rx="2"/>
    <figure pose="lie" x="36" y="70" top="skin" legs="yellow" face="happy"/>
    <rect fill="tan" x="2" y="60" width="68" height="8"/>
  </drawing>
  <drawing name="metal detector">
    <figure pose="walk" x="20" y="68"/>
    <tube fill="grey" width="2" d="M32 38L54 60"/>
    <ellipse fill="charcoal" cx="56" cy="62" rx="12" ry="3.5"/>
    <path stroke="dark-red" outline="2" d="M48 52l-2 -4M64 54l3 -4"/>
    <circle fill="gold" cx="58" cy="69" r="2"/>
  </drawing>
  <drawing name="gazebo">
    <path d="M10 30V66M62 30V66M22 30V58M50 30V58" outline="2.5"/>
    <path fill="green" d="M4 28L36 6L68 28z"/>
    <rect fill="white" x="4" y="28" width="64" height="6"/>
  </drawing>
  <drawing name="hoverboard">
    <figure pose="front" x="36" y="56" scale=".82" top="green"/>
    <rect fill="blue" x="18" y="56" width="36" height="6" rx="2"/>
    <rect fill="charcoal" x="10" y="51" width="9" height="17" rx="4"/>
    <rect fill="charcoal" x="53" y="51" width="9" height="17" rx="4"/>
  </drawing>
  <drawing name="air horn">
    <rect fill="red" x="14" y="32" width="22" height="36" rx="4"/>
    <rect fill="charcoal" x="19" y="24" width="12" height="8"/>
    <path fill="white" d="M18 18H34L52 8V32L34 24H18z"/>
    <path stroke="dark-red" outline="2.5" d="M58 12l9 -5M59 20H69M58 28l9 5"/>
  </drawing>
  <drawing name="bollard">
    <path fill="dark-grey" d="M8 64V24a7 7 0 0 1 14 0V64zM29 64V24a7 7 0 0 1 14 0V64zM50 64V24a7 7 0 0 1 14 0V64z"/>
    <rect fill="yellow" x="8" y="28" width="14" height="6"/>
    <rect fill="yellow" x="29" y="28" width="14" height="6"/>
    <rect fill="yellow" x="50" y="28" width="14" height="6"/>
    <rect fill="light-grey" x="2" y="64" width="68" height="5"/>
  </drawing>
  <drawing name="wipe feet">
    <rect fill="brown" x="6" y="58" width="60" height="10" rx="2"/>
    <part name="p-shoe" x="6" y="-2" scale=".9"/>
    <rect fill="dark-blue" x="13" y="4" width="18" height="32"/>
    <arrow x1="40" y1="22" x2="66" y2="22" width="3"/>
    <arrow x1="62" y1="32" x2="44" y2="32" width="3"/>
  </drawing>
  <drawing name="bunsen burner">
    <path fill="blue" d="M36 4q12 16 0 26q-12 -10 0 -26z"/>
    <rect fill="light-grey" x="31" y="30" width="10" height="28"/>
    <rect fill="gold" x="29" y="48" width="14" height="6"/>
    <path fill="dark-grey" d="M16 68q2 -10 20 -10t20 10z"/>
    <tube fill="dark-orange" width="2.5" d="M43 56Q60 52 68 62"/>
  </drawing>
  <drawing name="drink and drive">
    <circle fill="none" cx="44" cy="42" r="22" outline="8"/>
    <circle fill="none" cx="44" cy="42" r="22" stroke="dark-grey" outline="4.5"/>
    <tube fill="dark-grey" width="3" d="M23 40H65M44 42V63"/>
    <circle fill="dark-grey" cx="44" cy="42" r="6"/>
    <emoji code="1F37A" x="-2" y="0" size="42"/>
  </drawing>
  <drawing name="adult">
    <figure pose="front" x="56" y="68" scale=".62" child="1" top="pale-grey" legs="light-grey" opacity=".4"/>
    <figure pose="front" x="26" y="68" face="happy"/>
    <arrow x1="68" y1="12" x2="42" y2="12" width="4"/>
  </drawing>
</drawings>
