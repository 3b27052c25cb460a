<drawings>
  <drawing name="village">
    <rect x="3" y="34" width="66" height="33" rx="6" fill="light-green"/>
    <part name="s-leafy-tree" x="45" y="3" size="26" outline="1.4"/>
    <part name="s-round-hut" x="18" y="6" size="32" outline="1.4"/>
    <part name="s-round-hut" x="1" y="31" size="34"/>
    <part name="s-round-hut" x="37" y="31" size="34"/>
  </drawing>
  <drawing name="river">
    <path d="M3 22Q36 12 69 22V67H3Z" fill="light-green"/>
    <path d="M34 17H44Q32 27 50 35Q70 48 56 67H12Q42 54 30 43Q14 28 34 17Z" fill="blue"/>
    <path d="M38 41q3 2 6 0M42 51q3 2 7 0M31 60q4 2 8 0" stroke="white" stroke-width="2"/>
    <part name="s-leafy-tree" x="48" y="2" size="24" outline="1.4"/>
  </drawing>
  <drawing name="lake">
    <path d="M4 34L21 9L34 26L46 13L68 34Z" fill="grey"/>
    <rect x="3" y="32" width="66" height="35" rx="5" fill="light-green"/>
    <path d="M10 46Q14 36 36 37Q64 36 64 49Q62 62 40 61Q30 64 18 60Q6 56 10 46Z" fill="blue"/>
    <path d="M20 47q4 3 8 0t8 0M38 54q4 3 8 0t8 0" stroke="white" stroke-width="2"/>
    <part name="s-fir-tree" x="51" y="16" size="22" outline="1.4"/>
  </drawing>
  <drawing name="pond">
    <ellipse cx="36" cy="50" rx="33" ry="17" fill="light-green"/>
    <ellipse cx="36" cy="50" rx="27" ry="12" fill="blue"/>
    <emoji code="1F986" x="24" y="24" size="32"/>
    <path d="M13 46V22M20 42V16"/>
    <rect x="10.5" y="18" width="5" height="12" rx="2.5" fill="brown"/>
    <rect x="17.5" y="11" width="5" height="12" rx="2.5" fill="brown"/>
  </drawing>
  <drawing name="forest">
    <part name="s-fir-tree" x="16" y="2" size="42"/>
    <part name="s-leafy-tree" x="-2" y="10" size="38"/>
    <part name="s-leafy-tree" x="37" y="9" size="38"/>
    <part name="s-fir-tree" x="-3" y="30" size="38"/>
    <part name="s-fir-tree" x="37" y="30" size="38"/>
    <part name="s-leafy-tree" x="16" y="29" size="40"/>
  </drawing>
  <drawing name="field">
    <circle cx="56" cy="14" r="7" fill="yellow"/>
    <path d="M3 28Q36 20 69 28V66H3Z" fill="light-green"/>
    <path d="M26 29L8 52M32 29L22 62M39 29L42 62M46 29L62 60M53 30L66 40M18 30L7 38" stroke="green" stroke-width="3"/>
    <part name="s-leafy-tree" x="4" y="4" size="26" outline="1.4"/>
  </drawing>
  <drawing name="hill">
    <circle cx="58" cy="14" r="7" fill="yellow"/>
    <path d="M30 62Q50 26 69 44V62Z" fill="green"/>
    <path d="M3 62V48Q26 12 48 44Q54 54 64 62Z" fill="light-green"/>
    <path d="M24 60Q34 52 26 46T28 34" stroke="tan" stroke-width="3"/>
  </drawing>
  <drawing name="valley">
    <path d="M69 10Q52 14 36 48V66H69Z" fill="green"/>
    <path d="M3 10Q20 14 36 48V66H3Z" fill="light-green"/>
    <path d="M35 46H38Q36 54 48 66H24Q36 56 35 46Z" fill="blue"/>
    <circle cx="36" cy="16" r="6" fill="yellow"/>
  </drawing>
  <drawing name="cave">
    <path d="M3 64L8 34L20 16L38 9L56 18L66 38L69 64Z" fill="grey"/>
    <path d="M20 64L22 42L30 32L42 31L50 42L53 64Z" fill="black"/>
    <path d="M20 16L23 25M56 18L51 28M8 44L14 47M64 48L58 50"/>
  </drawing>
  <drawing name="waterfall">
    <path d="M4 58V12H68V58Z" fill="grey"/>
    <path d="M4 8H24V15H4ZM48 8H68V15H48Z" fill="light-green"/>
    <ellipse cx="36" cy="59" rx="32" ry="9" fill="blue"/>
    <rect x="24" y="8" width="24" height="48" fill="light-blue"/>
    <path d="M30 14V34M36 22V46M42 13V38" stroke="white" stroke-width="2"/>
    <path d="M20 59A5 5 0 0 1 27 52A6 6 0 0 1 36 51A6 6 0 0 1 45 52A5 5 0 0 1 52 59Z" fill="white"/>
  </drawing>
  <drawing name="grass">
    <path d="M5 62Q8 44 4 32Q14 38 17 50Q17 28 14 16Q26 28 28 48Q30 24 37 10Q42 28 41 48Q46 28 57 18Q53 34 53 50Q58 38 68 33Q64 46 67 62Z" fill="light-green"/>
  </drawing>
  <drawing name="bush">
    <path d="M12 60A11 11 0 0 1 10 39A12 12 0 0 1 24 23A13 13 0 0 1 48 23A12 12 0 0 1 62 39A11 11 0 0 1 60 60Z" fill="green"/>
    <path d="M20 42q3 5 8 2M34 30q4 4 8 0M42 47q5 3 8 -2M28 53q3 3 7 1" stroke="light-green" stroke-width="2.5"/>
    <path d="M3 60H69"/>
  </drawing>
  <drawing name="stick">
    <tube d="M34 40L32 18M46 27L62 31" width="4" fill="brown"/>
    <tube d="M10 63L30 44L44 29L58 9" width="6" fill="brown"/>
  </drawing>
  <drawing name="branch">
    <tube d="M10 44Q36 42 62 24" width="5" fill="brown"/>
    <rect x="3" y="4" width="13" height="64" fill="brown"/>
    <path d="M34 36Q24 24 33 14Q42 24 34 36ZM42 39Q56 38 58 52Q44 53 42 39ZM49 29Q42 18 51 9Q58 20 49 29ZM59 28Q70 29 68 42Q57 39 59 28Z" fill="light-green"/>
  </drawing>
  <drawing name="root">
    <rect x="4" y="28" width="64" height="39" rx="2" fill="light-brown"/>
    <path d="M36 28V62M36 34Q22 38 14 54M36 36Q50 40 58 56M36 46L26 60M36 47L46 61M24 41L12 40M49 43L61 41" stroke="dark-brown" stroke-width="3"/>
    <path d="M36 28V16"/>
    <path d="M36 20Q22 22 20 7Q34 6 36 20ZM36 18Q38 4 52 5Q50 20 36 18Z" fill="light-green"/>
  </drawing>
  <drawing name="soil">
    <path d="M4 60Q12 52 18 40Q26 24 36 25Q48 25 54 40Q60 52 68 60Z" fill="dark-brown"/>
    <path d="M24 48h.1M34 38h.1M44 46h.1M36 53h.1M53 54h.1M17 55h.1" stroke="light-brown" stroke-width="3"/>
    <path d="M36 25V16"/>
    <path d="M36 18Q26 19 25 9Q35 8 36 18ZM36 17Q37 7 47 8Q46 18 36 17Z" fill="light-green"/>
  </drawing>
  <drawing name="ground">
    <rect x="3" y="42" width="66" height="24" fill="brown"/>
    <path d="M3 38H10l2 -6l3 6H52l3 -7l3 7H69V45H3Z" fill="light-green"/>
    <path d="M12 54h4M30 59h5M50 53h5"/>
    <arrow x1="34" y1="6" x2="34" y2="35"/>
  </drawing>
  <drawing name="sand">
    <path d="M3 62Q16 54 24 40Q32 28 42 42Q52 56 69 62Z" fill="gold"/>
    <path d="M24 52h.1M32 44h.1M38 53h.1M46 57h.1M30 57h.1M18 58h.1"/>
    <path d="M48 34H67L64 54H51Z" fill="red"/>
    <path d="M48 34Q57 18 67 34"/>
    <tube d="M18 42L12 18M8 18L16 16" width="2" fill="blue"/>
  </drawing>
  <drawing name="mud">
    <path d="M4 54Q2 44 16 44Q36 38 54 44Q72 44 68 56Q66 66 46 65Q30 69 18 64Q4 64 4 54Z" fill="brown"/>
    <path d="M20 6H41V34Q58 38 58 52H20Z" fill="yellow"/>
    <rect x="18" y="5" width="25" height="6" rx="2" fill="gold"/>
    <path d="M19 54V36Q23 30 26 38Q31 32 35 42Q40 36 44 44Q52 38 59 47V54Q40 59 19 54Z" fill="dark-brown"/>
    <circle cx="10" cy="32" r="3" fill="dark-brown"/>
    <circle cx="60" cy="29" r="3" fill="dark-brown"/>
    <circle cx="30" cy="24" r="2" fill="dark-brown"/>
  </drawing>
  <drawing name="puddle">
    <path d="M6 50Q4 40 20 41Q34 34 50 40Q70 40 67 51Q66 60 48 59Q34 66 20 60Q6 60 6 50Z" fill="light-blue"/>
    <ellipse cx="36" cy="50" rx="12" ry="4"/>
    <part name="s-water-drop" x="28" y="20" size="16" outline="1.4"/>
    <part name="s-water-drop" x="12" y="8" size="14" outline="1.4"/>
    <part name="s-water-drop" x="46" y="6" size="14" outline="1.4"/>
  </drawing>
  <drawing name="hole">
    <rect x="3" y="24" width="66" height="40" rx="5" fill="light-green"/>
    <path d="M42 32Q54 4 68 32Z" fill="brown"/>
    <ellipse cx="33" cy="46" rx="24" ry="13" fill="brown"/>
    <path d="M13 52Q33 32 53 52Q33 65 13 52Z" fill="black"/>
  </drawing>
  <drawing name="water well">
    <path d="M16 18h4v28h-4zM52 18h4v28h-4z" fill="brown"/>
    <path d="M8 20L20 5H52L64 20Z" fill="red"/>
    <path d="M36 20V29"/>
    <path d="M30 29H42L40 39H32Z" fill="light-blue"/>
    <rect x="12" y="44" width="48" height="23" rx="2" fill="light-grey"/>
    <path d="M12 52H60M12 60H60M28 44v8M44 44v8M20 52v8M36 52v8M52 52v8M28 60v7M44 60v7"/>
  </drawing>
  <drawing name="hay">
    <path d="M5 30L19 17H67L54 30Z" fill="yellow"/>
    <path d="M54 30L67 17V45L54 59Z" fill="gold"/>
    <rect x="5" y="30" width="49" height="29" rx="2" fill="yellow"/>
    <path d="M9 37h7M24 36h11M43 39h8M8 46h8M25 44h9M43 48h7M23 52h12M9 54h6" stroke="gold" stroke-width="2"/>
    <path d="M19 59V30L32 17M40 59V30L53 17" stroke="dark-brown" stroke-width="2.5"/>
    <path d="M5 40L2 37M22 17L19 11M44 17L46 11M60 17L64 12M12 59L7 64M32 59L35 64M48 59L54 64"/>
  </drawing>
  <drawing name="farm">
    <path d="M52 62V20A8 8 0 0 1 68 20V62Z" fill="light-grey"/>
    <path d="M5 62V30L13 16L29 8L45 16L53 30V62Z" fill="red"/>
    <rect x="17" y="38" width="24" height="24" fill="white"/>
    <path d="M17 38L41 62M41 38L17 62"/>
    <rect x="24" y="21" width="10" height="9" fill="white"/>
    <rect x="3" y="62" width="66" height="5" fill="light-green"/>
  </drawing>
  <drawing name="market">
    <path d="M10 24V50M62 24V50"/>
    <path d="M11 7H61L68 23Q62 31 55 23Q49 31 42 23Q36 31 30 23Q23 31 17 23Q10 31 4 23Z" fill="white"/>
    <path d="M11 7H21L17 23Q10 31 4 23ZM31 7H41L42 23Q36 31 30 23ZM51 7H61L68 23Q62 31 55 23Z" fill="red"/>
    <circle cx="19" cy="45" r="5" fill="red"/>
    <circle cx="27" cy="45" r="5" fill="red"/>
    <circle cx="37" cy="44" r="6" fill="light-green"/>
    <circle cx="47" cy="45" r="5" fill="orange"/>
    <circle cx="55" cy="45" r="5" fill="orange"/>
    <rect x="7" y="48" width="58" height="18" fill="brown"/>
    <path d="M7 57H65"/>
  </drawing>
  <drawing name="garden">
    <path d="M6 50V16l5 -6l5 6V50M19 50V16l5 -6l5 6V50M32 50V16l5 -6l5 6V50M45 50V16l5 -6l5 6V50M58 50V16l5 -6l5 6V50" fill="white"/>
    <rect x="3" y="48" width="66" height="18" rx="3" fill="light-green"/>
    <part name="s-bloom" x="-1" y="30" size="32" outline="1.4"/>
    <part name="s-bloom" x="20" y="26" size="32" outline="1.4"/>
    <part name="s-bloom" x="41" y="30" size="32" outline="1.4"/>
  </drawing>
  <drawing name="public park">
    <rect x="3" y="52" width="66" height="14" rx="4" fill="light-green"/>
    <part name="s-leafy-tree" x="-3" y="2" size="56"/>
    <circle cx="59" cy="13" r="7" fill="yellow"/>
    <path d="M40 38V60M63 38V60"/>
    <rect x="36" y="37" width="31" height="7" fill="brown"/>
    <rect x="34" y="48" width="35" height="5" fill="brown"/>
  </drawing>
  <drawing name="bench">
    <path d="M14 20V60M58 20V60" stroke="black" stroke-width="3"/>
    <rect x="8" y="17" width="56" height="8" rx="2" fill="brown"/>
    <rect x="8" y="28" width="56" height="8" rx="2" fill="brown"/>
    <rect x="4" y="42" width="64" height="7" rx="2" fill="brown"/>
  </drawing>
  <drawing name="picnic table">
    <tube d="M28 26L16 60M44 26L56 60" width="4" fill="brown"/>
    <rect x="13" y="20" width="46" height="7" rx="2" fill="light-brown"/>
    <rect x="3" y="41" width="66" height="6" rx="2" fill="light-brown"/>
    <path d="M4 64H68" stroke="green" stroke-width="3"/>
  </drawing>
  <drawing name="playground">
    <tube d="M5 65L14 10L21 65M51 65L58 10L67 65" width="3" fill="red"/>
    <tube d="M12 10H60" width="4" fill="blue"/>
    <path d="M29 13V50M43 13V50"/>
    <rect x="25" y="49" width="22" height="5" rx="2" fill="gold"/>
  </drawing>
  <drawing name="campfire">
    <part name="s-flame" x="9" y="0" size="54"/>
    <tube d="M12 64L60 51" width="7" fill="brown"/>
    <tube d="M12 51L60 64" width="7" fill="brown"/>
  </drawing>
  <drawing name="fire pit">
    <ellipse cx="36" cy="52" rx="29" ry="11" fill="charcoal"/>
    <part name="s-flame" x="11" y="6" size="50"/>
    <ellipse cx="9" cy="53" rx="6" ry="6" fill="light-grey"/>
    <ellipse cx="63" cy="53" rx="6" ry="6" fill="light-grey"/>
    <ellipse cx="20" cy="59" rx="8" ry="7" fill="light-grey"/>
    <ellipse cx="52" cy="59" rx="8" ry="7" fill="light-grey"/>
    <ellipse cx="36" cy="61" rx="9" ry="7" fill="light-grey"/>
  </drawing>
  <drawing name="firewood">
    <path d="M20 26L46 14Q58 14 58 28Q70 32 66 44L42 62Z" fill="brown"/>
    <path d="M36 33L58 23M47 46L63 37"/>
    <circle cx="15" cy="53" r="11" fill="light-brown"/>
    <circle cx="37" cy="53" r="11" fill="light-brown"/>
    <circle cx="26" cy="34" r="11" fill="light-brown"/>
    <circle cx="15" cy="53" r="4"/>
    <circle cx="37" cy="53" r="4"/>
    <circle cx="26" cy="34" r="4"/>
  </drawing>
  <drawing name="barbecue">
    <part name="s-flame" x="14" y="9" size="24" outline="1.4"/>
    <part name="s-flame" x="32" y="4" size="30" outline="1.4"/>
    <path d="M26 48L17 67M46 48L55 67M22 59H50" stroke="black" stroke-width="3"/>
    <path d="M10 31H62Q60 52 36 52Q12 52 10 31Z" fill="charcoal"/>
    <rect x="7" y="29" width="58" height="4" rx="2" fill="light-grey"/>
  </drawing>
  <drawing name="camping stove">
    <rect x="16" y="4" width="36" height="14" rx="3" fill="light-grey"/>
    <path d="M52 8H68" stroke="black" stroke-width="3"/>
    <part name="s-flame" x="23" y="17" size="22" outline="1.4"/>
    <path d="M16 22L22 39H46L52 22"/>
    <rect x="30" y="39" width="8" height="6" fill="grey"/>
    <rect x="16" y="45" width="36" height="23" rx="9" fill="blue"/>
    <rect x="38" y="40" width="9" height="4" rx="1" fill="red"/>
  </drawing>
  <drawing name="generator">
    <rect x="6" y="16" width="60" height="42" rx="6"/>
    <rect x="12" y="20" width="48" height="12" rx="3" fill="red"/>
    <rect x="28" y="11" width="12" height="5" fill="charcoal"/>
    <rect x="12" y="32" width="48" height="22" fill="grey"/>
    <circle cx="25" cy="43" r="8" fill="light-grey"/>
    <part name="s-bolt" x="37" y="32" size="22" outline="1.4"/>
    <circle cx="16" cy="60" r="6" fill="charcoal"/>
    <circle cx="56" cy="60" r="6" fill="charcoal"/>
  </drawing>
  <drawing name="gas cylinder">
    <path d="M26 19V6H46V19"/>
    <rect x="33" y="11" width="6" height="8" fill="gold"/>
    <rect x="24" y="62" width="24" height="6" fill="charcoal"/>
    <rect x="17" y="19" width="38" height="44" rx="12" fill="red"/>
    <circle cx="36" cy="41" r="12" fill="white"/>
    <part name="s-flame" x="26" y="31" size="20" outline="1.4"/>
  </drawing>
  <drawing name="fuel can">
    <tube d="M20 20L8 8" width="4" fill="charcoal"/>
    <path d="M14 26L28 12H56Q62 12 62 18V62Q62 66 58 66H18Q14 66 14 62Z" fill="red"/>
    <rect x="34" y="17" width="21" height="6" rx="3" fill="white"/>
    <rect x="25" y="32" width="26" height="28" rx="3" fill="white"/>
    <emoji code="26FD" x="23" y="31" size="30"/>
  </drawing>
  <drawing name="swimming pool">
    <path d="M11 24H61L70 64H2Z" fill="light-grey"/>
    <path d="M15 29H57L63 59H9Z" fill="blue"/>
    <path d="M17 50q4 3 8 0t8 0M20 39q3 3 7 0" stroke="white" stroke-width="2"/>
    <tube d="M41 48V16Q41 9 35 11M53 48V16Q53 9 47 11M41 28H53M41 38H53" width="2" fill="white"/>
  </drawing>
  <drawing name="fence">
    <path d="M3 26H69V32H3ZM3 48H69V54H3Z" fill="brown"/>
    <path d="M7 64V17l5 -8l5 8V64ZM23 64V17l5 -8l5 8V64ZM39 64V17l5 -8l5 8V64ZM55 64V17l5 -8l5 8V64Z" fill="light-brown"/>
  </drawing>
  <drawing name="gate">
    <tube d="M13 24H59M13 34H59M13 44H59M13 54H59M14 54L58 24" width="3" fill="light-brown"/>
    <rect x="4" y="14" width="8" height="50" rx="2" fill="brown"/>
    <rect x="60" y="14" width="8" height="50" rx="2" fill="brown"/>
    <rect x="53" y="29" width="11" height="4" fill="grey"/>
    <path d="M3 65H69" stroke="green" stroke-width="3"/>
  </drawing>
  <drawing name="wall">
    <rect x="4" y="12" width="64" height="48" fill="red"/>
    <path d="M6 24H66M6 36H66M6 48H66M20 14V24M44 14V24M32 24V36M56 24V36M10 24V36M20 36V48M44 36V48M32 48V58M56 48V58M10 48V58" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="roof">
    <rect x="15" y="42" width="42" height="24" fill="white"/>
    <rect x="31" y="52" width="10" height="14" fill="white"/>
    <rect x="48" y="10" width="8" height="14" fill="grey"/>
    <path d="M16 18H56L69 44H3Z" fill="red"/>
    <path d="M12 27H60M8 36H64M28 18v9M44 18v9M20 27v9M36 27v9M52 27v9M28 36v8M44 36v8"/>
  </drawing>
  <drawing name="stairs">
    <path d="M5 66V55H17V44H29V33H41V22H53V12H67V66Z" fill="light-grey"/>
    <tube d="M8 36L42 5" width="2" fill="brown"/>
    <path d="M11 35V55M35 13V33"/>
  </drawing>
  <drawing name="escalator">
    <figure pose="stand" x="28" y="46" scale=".64"/>
    <path d="M10 66A7 7 0 0 1 10 50H18L48 20H62A7 7 0 0 1 62 36H54L24 66Z" fill="grey"/>
    <path d="M14 60H24V54H30V48H36V42H42V36H48V30H58" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="ramp">
    <path d="M3 66L69 42V66Z" fill="light-grey"/>
    <g transform="rotate(-20 34 55)">
      <figure pose="sit" x="38" y="50" scale=".72"/>
      <circle cx="31" cy="43" r="12"/>
      <circle cx="31" cy="43" r="9.5"/>
      <circle cx="47" cy="52" r="3" fill="grey"/>
      <path d="M31 43L45 49"/>
    </g>
  </drawing>
  <drawing name="building site">
    <rect x="12" y="12" width="7" height="54" fill="gold"/>
    <rect x="4" y="8" width="62" height="6" fill="gold"/>
    <path d="M12 22l7 8l-7 8l7 8l-7 8l7 8M54 14V26"/>
    <rect x="43" y="26" width="22" height="5" fill="grey"/>
    <path d="M30 66V44H42V51H54V58H66V66Z" fill="red"/>
    <path d="M30 51H42M30 58H54M42 58v8M3 66H69"/>
  </drawing>
  <drawing name="shop">
    <rect x="8" y="24" width="56" height="42" fill="light-grey"/>
    <rect x="13" y="36" width="27" height="20" fill="light-blue"/>
    <rect x="45" y="36" width="14" height="30" fill="brown"/>
    <emoji code="1F6CD" x="15" y="35" size="23"/>
    <path d="M9 9H63L68 24Q62 32 55 24Q49 32 42 24Q36 32 30 24Q23 32 17 24Q10 32 4 24Z" fill="white"/>
    <path d="M9 9H20L17 24Q10 32 4 24ZM31 9H41L42 24Q36 32 30 24ZM52 9H63L68 24Q62 32 55 24Z" fill="green"/>
  </drawing>
  <drawing name="cash register">
    <rect x="44" y="16" width="6" height="12" fill="grey"/>
    <rect x="35" y="7" width="25" height="11" rx="2" fill="light-green"/>
    <rect x="17" y="14" width="13" height="16" fill="white"/>
    <path d="M14 28H58L64 50H8Z" fill="light-grey"/>
    <path d="M22 35h3m7 0h3m7 0h3M20 43h3m8 0h3m8 0h3" stroke="black" stroke-width="3"/>
    <rect x="5" y="50" width="62" height="14" rx="2" fill="grey"/>
    <circle cx="36" cy="57" r="2" fill="black"/>
  </drawing>
  <drawing name="cash machine">
    <rect x="9" y="4" width="54" height="50" rx="4" fill="grey"/>
    <rect x="15" y="10" width="26" height="18" rx="1" fill="light-blue"/>
    <path d="M48 13h.1m7 0h.1M48 19h.1m7 0h.1M48 25h.1m7 0h.1" stroke="black" stroke-width="3"/>
    <path d="M19 37H53" stroke="black" stroke-width="4"/>
    <g transform="rotate(90 36 53)">
      <part name="s-banknote" x="18" y="35" size="36"/>
    </g>
  </drawing>
  <drawing name="vending machine">
    <rect x="13" y="4" width="46" height="64" rx="3" fill="red"/>
    <rect x="18" y="9" width="26" height="41" fill="white"/>
    <path d="M22 13h6v9h-6zM34 38h6v9h-6z" fill="orange"/>
    <path d="M34 13h6v9h-6zM22 26h6v9h-6z" fill="light-green"/>
    <path d="M34 26h6v9h-6zM22 38h6v9h-6z" fill="blue"/>
    <rect x="48" y="14" width="7" height="12" fill="light-grey"/>
    <circle cx="51.5" cy="33" r="2" fill="yellow"/>
    <rect x="18" y="55" width="26" height="8" fill="black"/>
  </drawing>
  <drawing name="locker">
    <rect x="6" y="6" width="20" height="60" fill="blue"/>
    <rect x="26" y="6" width="20" height="60" fill="blue"/>
    <rect x="46" y="6" width="20" height="60" fill="blue"/>
    <path d="M11 13h10m-10 5h10M31 13h10m-10 5h10M51 13h10m-10 5h10"/>
    <path d="M21 34v7M41 34v7M61 34v7" stroke="black" stroke-width="3"/>
    <emoji code="1F512" x="27" y="34" size="26"/>
  </drawing>
  <drawing name="library">
    <rect x="8" y="22" width="56" height="44" fill="light-brown"/>
    <path d="M4 22L36 5L68 22Z" fill="grey"/>
    <path d="M14 27h7v16h-7zM37 49h7v15h-7zM50 27h7v16h-7z" fill="red"/>
    <path d="M21 29h7v14h-7zM44 47h7v17h-7zM14 49h7v15h-7z" fill="blue"/>
    <path d="M28 27h7v16h-7zM51 50h7v14h-7z" fill="yellow"/>
    <path d="M35 30h7v13h-7zM21 47h7v17h-7z" fill="light-green"/>
    <path d="M8 43H64"/>
  </drawing>
  <drawing name="pharmacy">
    <rect x="7" y="26" width="58" height="40" fill="white"/>
    <rect x="4" y="22" width="64" height="7" fill="light-green"/>
    <path d="M31 3h10v8h8v10h-8v8h-10v-8h-8v-10h8z" fill="green"/>
    <rect x="12" y="35" width="28" height="24" fill="light-blue"/>
    <emoji code="1F48A" x="13" y="34" size="26"/>
    <rect x="46" y="36" width="13" height="30" fill="light-grey"/>
  </drawing>
  <drawing name="bin">
    <path d="M29 17V11H43V17"/>
    <part name="s-bin-body" x="0" y="-1" size="72"/>
  </drawing>
  <drawing name="rubbish">
    <path d="M26 20L20 8L31 11L39 7L35 20Q54 30 53 52Q52 64 30 64Q6 64 6 50Q7 30 26 20Z" fill="charcoal"/>
    <path d="M25 20H36" stroke="yellow" stroke-width="3"/>
    <path d="M22 30Q15 40 16 50" stroke="grey" stroke-width="2"/>
    <g transform="rotate(20 58 54)">
      <rect x="52" y="43" width="13" height="20" rx="2" fill="red"/>
      <path d="M52 47H65"/>
    </g>
    <path d="M30 67Q38 62 39 51Q42 62 51 67Q43 67 40 63Q37 68 30 67Z" fill="yellow"/>
  </drawing>
  <drawing name="drain cover">
    <rect x="5" y="30" width="62" height="34" rx="4" fill="grey"/>
    <path d="M15 38V56M25.5 38V56M36 38V56M46.5 38V56M57 38V56" stroke="black" stroke-width="4"/>
    <part name="s-water-drop" x="26" y="4" size="22" outline="1.4"/>
    <part name="s-water-drop" x="10" y="10" size="15" outline="1.4"/>
    <part name="s-water-drop" x="48" y="10" size="15" outline="1.4"/>
  </drawing>
  <drawing name="security camera">
    <tube d="M42 36V52H62" width="4" fill="grey"/>
    <rect x="61" y="41" width="7" height="22" rx="1" fill="grey"/>
    <g transform="rotate(-18 36 26)">
      <rect x="6" y="20" width="9" height="13" rx="1" fill="charcoal"/>
      <rect x="14" y="16" width="48" height="21" rx="3" fill="white"/>
      <rect x="9" y="12" width="55" height="6" rx="2" fill="light-grey"/>
      <circle cx="23" cy="28" r="2.5" fill="red"/>
    </g>
  </drawing>
  <drawing name="drone">
    <tube d="M14 24V32H58V24" width="3" fill="charcoal"/>
    <ellipse cx="14" cy="21" rx="12" ry="2.5" fill="light-blue"/>
    <ellipse cx="58" cy="21" rx="12" ry="2.5" fill="light-blue"/>
    <path d="M27 39L19 56H14M45 39L53 56H58" stroke="black" stroke-width="3"/>
    <rect x="24" y="26" width="24" height="14" rx="6" fill="white"/>
    <rect x="29" y="41" width="14" height="11" rx="2" fill="charcoal"/>
    <circle cx="36" cy="46.5" r="3" fill="light-blue"/>
  </drawing>
  <drawing name="vape">
    <head view="side" x="17" y="32" scale=".75" mouth="round"/>
    <rect x="29" y="39" width="8" height="4" rx="1" fill="black"/>
    <rect x="36" y="36" width="10" height="10" rx="1" fill="light-blue"/>
    <rect x="46" y="35" width="23" height="12" rx="3" fill="purple"/>
    <circle cx="54" cy="41" r="2" fill="white"/>
    <part name="s-smoke-cloud" x="35" y="0" size="35"/>
  </drawing>
  <drawing name="sign">
    <rect x="33" y="40" width="6" height="28" fill="grey"/>
    <rect x="8" y="7" width="56" height="36" rx="4" fill="blue"/>
    <path d="M18 19H54M18 31H44" stroke="white" stroke-width="4"/>
  </drawing>
  <drawing name="reception">
    <head view="front" x="28" y="20" scale=".68" long="1" top="dark-blue" face="happy"/>
    <rect x="7" y="46" width="58" height="22" fill="brown"/>
    <rect x="3" y="42" width="66" height="5" rx="1" fill="light-brown"/>
    <path d="M49 41A8 8 0 0 1 65 41Z" fill="gold"/>
    <path d="M57 33V29"/>
  </drawing>
  <drawing name="ticket office">
    <rect x="8" y="4" width="56" height="64" rx="2" fill="blue"/>
    <rect x="14" y="23" width="44" height="29" fill="white"/>
    <head view="front" x="36" y="33" scale=".42" top="red"/>
    <rect x="5" y="50" width="62" height="5" fill="light-brown"/>
    <part name="s-paper-ticket" x="20" y="-3" size="32" outline="1.4"/>
  </drawing>
  <drawing name="staff">
    <head view="front" x="36" y="26" top="dark-blue"/>
    <path d="M27 49L36 59L45 49" stroke="red" stroke-width="2.5"/>
    <rect x="28" y="57" width="16" height="12" rx="1" fill="white"/>
    <circle cx="33" cy="63" r="2" fill="blue"/>
    <path d="M38 61h3M38 65h3"/>
  </drawing>
  <drawing name="ranger">
    <head view="front" x="36" y="30" scale=".98" top="green"/>
    <path d="M22 18L27 4H45L50 18Z" fill="light-brown"/>
    <ellipse cx="36" cy="19" rx="27" ry="4" fill="light-brown"/>
    <emoji code="2B50" x="42" y="54" size="16"/>
  </drawing>
  <drawing name="lifeguard">
    <part name="s-sea-water" x="0" y="0" size="72"/>
    <figure pose="front" x="24" y="68" top="yellow" legs="red" shoes="skin"/>
    <emoji code="1F6DF" x="30" y="16" size="42"/>
  </drawing>
  <drawing name="changing room">
    <rect x="6" y="6" width="60" height="62" fill="cream"/>
    <figure pose="front" x="26" y="67" scale=".82" top="skin" elbow="48,28" hand="50,20"/>
    <emoji code="1F455" x="28" y="16" size="24"/>
    <path d="M48 7H66V64H56Q58 40 48 7Z" fill="purple"/>
    <path d="M3 7H69" stroke="black" stroke-width="3"/>
    <path d="M58 10Q62 40 61 62"/>
  </drawing>
  <drawing name="baby changing">
    <figure pose="reach" x="12" y="68" long="1" top="red" elbow="43,32" hand="52,36"/>
    <rect x="26" y="44" width="43" height="5" rx="2" fill="light-blue"/>
    <path d="M32 49V68M64 49V68"/>
    <tube d="M42 39L36 33M51 38L50 30" width="3" fill="skin"/>
    <rect x="44" y="35" width="13" height="9" rx="4" fill="yellow"/>
    <path d="M46 35V44H41Q37 40 41 35Z" fill="white"/>
    <circle cx="62" cy="37" r="6" fill="skin"/>
    <path d="M62 35h.1"/>
  </drawing>
  <drawing name="crowd">
    <head view="front" x="14" y="18" scale=".42" top="red"/>
    <head view="front" x="36" y="14" scale=".42" top="yellow" long="1"/>
    <head view="front" x="58" y="18" scale=".42" top="green"/>
    <head view="front" x="23" y="42" scale=".55" long="1" top="purple"/>
    <head view="front" x="50" y="42" scale=".55"/>
  </drawing>
  <drawing name="floor">
    <path d="M14 6H58V36H14Z" fill="cream"/>
    <path d="M14 36H58L70 66H2Z" fill="light-brown"/>
    <path d="M25 36L19 66M36 36V66M47 36L53 66M10 46H62M6 56H66"/>
    <arrow x1="36" y1="12" x2="36" y2="52"/>
  </drawing>
  <drawing name="ceiling">
    <path d="M14 26H58V66H14Z" fill="cream"/>
    <path d="M2 5H70L58 26H14Z" fill="blue"/>
    <path d="M46 14V30"/>
    <path d="M39 37Q46 23 53 37Z" fill="yellow"/>
    <arrow x1="26" y1="58" x2="26" y2="18"/>
  </drawing>
  <drawing name="campsite">
    <rect x="3" y="56" width="66" height="10" rx="4" fill="light-green"/>
    <part name="s-fir-tree" x="38" y="6" size="36"/>
    <part name="s-fir-tree" x="-4" y="12" size="30" outline="1.4"/>
    <path d="M6 60L34 20L62 60Z" fill="orange"/>
    <path d="M24 60L34 36L44 60Z" fill="dark-brown"/>
    <path d="M34 20V36"/>
  </drawing>
  <drawing name="viewpoint">
    <path fill="grey" d="M24 54L42 18L52 34L58 26L69 54Z"/>
    <path fill="white" d="M42 18L48 28L42 31L37 28Z"/>
    <circle fill="yellow" cx="60" cy="11" r="6"/>
    <rect fill="light-green" x="3" y="54" width="66" height="14" rx="2"/>
    <tube fill="charcoal" width="2" d="M18 36V62"/>
    <g x="18" y="32" rotate="-15">
      <path fill="dark-blue" d="M-13-3L13-7V7L-13 3z"/>
      <ellipse fill="light-blue" cx="13" cy="0" rx="2.5" ry="7"/>
    </g>
    <tube fill="brown" width="1.5" d="M4 50H68M34 50V64M52 50V64M66 50V64M6 50V64"/>
  </drawing>
  <drawing name="wildlife">
    <emoji code="1F98C" x="26" y="0" size="48"/>
    <emoji code="1F43F" x="0" y="4" size="30"/>
    <emoji code="1F407" x="0" y="34" size="36"/>
    <emoji code="1F994" x="34" y="38" size="34"/>
  </drawing>
  <drawing name="pets">
    <emoji code="1F415" x="-2" y="0" size="54"/>
    <emoji code="1F408" x="28" y="26" size="46"/>
  </drawing>
  <drawing name="ball games">
    <figure pose="run" x="24" y="68" knee="47,48" foot="57,53" knee2="31,54" foot2="28,66"/>
    <emoji code="26BD" x="45" y="40" size="30"/>
  </drawing>
  <drawing name="office">
    <tube d="M7 32V54H24M15 54V67" width="3" fill="charcoal"/>
    <figure pose="sit" x="21" y="68" scale=".98" hand="50,38"/>
    <rect x="34" y="41" width="35" height="4" fill="brown"/>
    <path d="M65 45V68"/>
    <rect x="47" y="16" width="21" height="17" rx="2" fill="light-blue"/>
    <path d="M57 33V41"/>
  </drawing>
  <drawing name="meeting">
    <head view="front" x="36" y="16" scale=".48" top="red" long="1"/>
    <head view="side" x="11" y="30" scale=".5"/>
    <head view="side" x="61" y="30" scale=".5" flip="1" top="green"/>
    <ellipse cx="36" cy="50" rx="32" ry="11" fill="light-brown"/>
    <path d="M16 59V68M56 59V68"/>
    <rect x="29" y="44" width="14" height="9" fill="white"/>
  </drawing>
  <drawing name="police station">
    <rect x="6" y="24" width="60" height="42" fill="light-grey"/>
    <rect x="4" y="20" width="64" height="8" fill="dark-blue"/>
    <path d="M29 20V12A7 7 0 0 1 43 12V20Z" fill="blue"/>
    <path d="M24 8L20 5M48 8L52 5"/>
    <rect x="51" y="42" width="11" height="24" fill="dark-blue"/>
    <emoji code="1F46E" x="4" y="26" size="46"/>
  </drawing>
  <drawing name="fire station">
    <path d="M5 66V22L36 6L67 22V66Z" fill="red"/>
    <rect x="12" y="30" width="48" height="36" fill="white"/>
    <emoji code="1F692" x="11" y="26" size="50"/>
    <part name="s-flame" x="27" y="10" size="18" outline="1.4"/>
  </drawing>
  <drawing name="launderette">
    <rect x="4" y="22" width="31" height="42" rx="3" fill="white"/>
    <rect x="37" y="22" width="31" height="42" rx="3" fill="white"/>
    <circle cx="19.5" cy="46" r="10" fill="light-blue"/>
    <circle cx="52.5" cy="46" r="10" fill="light-blue"/>
    <path d="M4 31H35M37 31H68"/>
    <emoji code="1F455" x="22" y="-2" size="27"/>
  </drawing>
  <drawing name="cloakroom">
    <rect x="3" y="8" width="66" height="7" rx="2" fill="brown"/>
    <path d="M20 12V22M52 12V22"/>
    <emoji code="1F9E5" x="-6" y="14" size="52"/>
    <emoji code="1F9E5" x="26" y="14" size="52"/>
  </drawing>
  <drawing name="doorbell">
    <part name="s-plain-door" x="-10" y="0" size="72"/>
    <rect x="52" y="32" width="14" height="20" rx="3" fill="white"/>
    <circle cx="59" cy="42" r="4" fill="red"/>
    <emoji code="1F514" x="45" y="4" size="27"/>
  </drawing>
  <drawing name="door handle">
    <rect x="8" y="4" width="56" height="64" fill="brown"/>
    <rect x="16" y="14" width="16" height="44" rx="5" fill="light-grey"/>
    <tube d="M24 26H54" width="6" fill="light-grey"/>
    <circle cx="24" cy="44" r="3" fill="black"/>
    <path d="M24 45V51" stroke="black" stroke-width="3"/>
  </drawing>
  <drawing name="balcony">
    <rect x="8" y="4" width="56" height="64" fill="tan"/>
    <rect x="22" y="11" width="28" height="42" fill="light-blue"/>
    <path d="M36 11V52"/>
    <rect x="5" y="53" width="62" height="6" fill="light-grey"/>
    <path d="M6 35H66M7 35V53M17 35V53M27 35V53M36 35V53M45 35V53M55 35V53M65 35V53" stroke="black" stroke-width="2.5"/>
  </drawing>
  <drawing name="corridor">
    <rect x="4" y="4" width="64" height="64" fill="cream"/>
    <path d="M4 68L28 44H44L68 68Z" fill="light-grey"/>
    <rect x="28" y="22" width="16" height="22" fill="white"/>
    <path d="M4 4L28 22M68 4L44 22"/>
    <path d="M11 61V22L20 26V52ZM61 61V22L52 26V52Z" fill="brown"/>
  </drawing>
  <drawing name="garage">
    <path d="M6 66V24L36 8L66 24V66Z" fill="tan"/>
    <rect x="14" y="28" width="44" height="38" fill="charcoal"/>
    <rect x="14" y="28" width="44" height="8" fill="light-grey"/>
    <emoji code="1F698" x="14" y="29" size="44"/>
  </drawing>
  <drawing name="shed">
    <path d="M10 66V28L36 10L62 28V66Z" fill="light-brown"/>
    <path d="M10 37H62M10 47H62M10 57H62"/>
    <tube d="M6 31L36 9L66 31" width="4" fill="dark-brown"/>
    <rect x="18" y="36" width="16" height="30" fill="brown"/>
    <rect x="42" y="37" width="13" height="12" fill="light-blue"/>
  </drawing>
  <drawing name="sea">
    <circle cx="54" cy="14" r="8" fill="yellow"/>
    <rect x="3" y="28" width="66" height="39" rx="3" fill="blue"/>
    <path d="M9 40q4 4 8 0q4 4 8 0M38 42q4 4 8 0q4 4 8 0M14 53q4 4 8 0q4 4 8 0M44 58q4 4 8 0q4 4 8 0" stroke="white" stroke-width="2.5"/>
    <path d="M21 5V23H33Z" fill="white"/>
    <path d="M11 26H33L29 32H15Z" fill="red"/>
  </drawing>
  <drawing name="sky">
    <rect x="3" y="4" width="66" height="56" rx="5" fill="light-blue"/>
    <circle cx="54" cy="18" r="8" fill="yellow"/>
    <path d="M14 34A6 6 0 0 1 15 22A9 9 0 0 1 31 20A7 7 0 0 1 35 34Z" fill="white"/>
    <path d="M42 40q4 -4 7 1q3 -5 7 -1"/>
    <rect x="3" y="59" width="66" height="8" rx="2" fill="light-green"/>
    <arrow x1="24" y1="60" x2="24" y2="39"/>
  </drawing>
  <drawing name="swamp">
    <ellipse cx="36" cy="55" rx="33" ry="12" fill="green"/>
    <ellipse cx="38" cy="56" rx="22" ry="6" fill="blue"/>
    <path d="M14 54V22M26 50V14M52 52V20M20 52L19 34M58 54L63 34M46 50L43 32"/>
    <rect x="11.5" y="16" width="5" height="14" rx="2.5" fill="brown"/>
    <rect x="23.5" y="7" width="5" height="14" rx="2.5" fill="brown"/>
    <rect x="49.5" y="13" width="5" height="14" rx="2.5" fill="brown"/>
  </drawing>
  <drawing name="crops">
    <rect x="3" y="44" width="66" height="23" rx="3" fill="brown"/>
    <part name="s-sprout" x="3" y="22" size="26" outline="1.4"/>
    <part name="s-sprout" x="23" y="22" size="26" outline="1.4"/>
    <part name="s-sprout" x="43" y="22" size="26" outline="1.4"/>
    <part name="s-sprout" x="10" y="38" size="27" outline="1.4"/>
    <part name="s-sprout" x="36" y="38" size="27" outline="1.4"/>
    <circle cx="58" cy="11" r="7" fill="yellow"/>
  </drawing>
  <drawing name="hoe">
    <rect x="3" y="60" width="66" height="8" fill="dark-brown"/>
    <tube d="M14 22L58 38" width="3" fill="light-brown"/>
    <path d="M56 34L62 36L60 58L48 54Z" fill="grey"/>
    <figure pose="push" x="24" y="62" scale=".85" elbow="36,33" hand="40,26" elbow2="46,34" hand2="54,31"/>
  </drawing>
  <drawing name="rake">
    <tube d="M62 4L30 44" width="4" fill="light-brown"/>
    <g transform="rotate(37 28 46)">
      <tube d="M10 57V46H46V57M19 46V57M28 46V57M37 46V57" width="2.5" fill="grey"/>
    </g>
  </drawing>
  <drawing name="clay pot">
    <path d="M26 14Q28 22 20 26Q4 38 12 54Q18 66 36 66Q54 66 60 54Q68 38 52 26Q44 22 46 14Z" fill="dark-orange"/>
    <ellipse cx="36" cy="13" rx="13" ry="4" fill="dark-brown"/>
    <path d="M14 43l6 -6l6 6l5 -6l5 6l5 -6l5 6l6 -6l6 6" stroke="cream" stroke-width="2.5"/>
  </drawing>
  <drawing name="sack">
    <path d="M28 20L22 7L32 10L38 6L48 8L43 20Q62 34 60 56Q60 66 36 66Q12 66 12 56Q10 34 28 20Z" fill="tan"/>
    <tube d="M27 20H44L52 26" width="2" fill="brown"/>
    <path d="M30 26Q22 36 22 46M40 26Q46 32 48 42" stroke="brown" stroke-width="2"/>
  </drawing>
  <drawing name="cage">
    <emoji code="1F426" x="16" y="26" size="40"/>
    <path d="M12 62V34A24 24 0 0 1 60 34V62M24 62V34Q24 14 36 10Q48 14 48 34V62M36 10V62M12 34H60"/>
    <circle cx="36" cy="6" r="3.5"/>
    <rect x="9" y="61" width="54" height="6" rx="2" fill="gold"/>
  </drawing>
  <drawing name="net">
    <tube d="M46 24L68 6" width="4" fill="brown"/>
    <path d="M8 26Q10 66 28 66Q46 66 48 26Z" fill="pale-blue"/>
    <path d="M16 30L22 64M28 32V66M40 30L34 64M10 41H46M14 53H42" stroke="black" stroke-width="1.3"/>
    <ellipse cx="28" cy="25" rx="21" ry="7" fill="white"/>
  </drawing>
  <drawing name="shadow">
    <circle cx="10" cy="11" r="7" fill="yellow"/>
    <path d="M26 64L58 56Q70 56 68 62Q66 68 56 66Z" fill="charcoal"/>
    <figure pose="front" x="28" y="66" scale=".85"/>
  </drawing>
  <drawing name="fetch water">
    <figure pose="walk" x="30" y="68" long="1" top="orange" hand2="52,38"/>
    <path d="M38 46H58L55 64H41Z" fill="blue"/>
    <ellipse cx="48" cy="46" rx="10" ry="3" fill="light-blue"/>
    <path d="M38 45Q47 30 58 45"/>
    <part name="s-water-drop" x="52" y="12" size="20" outline="1.4"/>
  </drawing>
  <drawing name="thorn">
    <path d="M8 64L14 50L8 40L20 44L30 32L26 19L37 25L56 6L62 11L52 22L63 27L47 30L37 41L47 49L31 48L14 68Z" fill="green"/>
  </drawing>
  <drawing name="embers">
    <ellipse cx="36" cy="59" rx="32" ry="8" fill="light-grey"/>
    <path d="M10 58l3 -13l13 -2l5 13l-9 6zM42 58l2 -14l14 0l5 12l-10 6z" fill="charcoal"/>
    <path d="M25 44l5 -12l13 0l5 12l-11 7z" fill="red"/>
    <path d="M28 60l3 -10l11 0l3 10l-9 4z" fill="orange"/>
    <path d="M26 25q-4 -5 0 -9t0 -9M37 24q-4 -5 0 -9t0 -9M48 26q-4 -5 0 -9t0 -9" stroke="grey" stroke-width="2.5"/>
  </drawing>
  <drawing name="cut tree">
    <part name="s-leafy-tree" x="-6" y="-2" size="68"/>
    <path d="M33 47L25 53L33 58Z" fill="white"/>
    <tube d="M49 42L52 67" width="3" fill="light-brown"/>
    <path d="M35 40Q33 48 37 56L46 50L55 49L54 42L45 43Z" fill="light-grey"/>
  </drawing>
  <drawing name="hammock">
    <rect x="4" y="10" width="6" height="56" fill="brown"/>
    <rect x="62" y="10" width="6" height="56" fill="brown"/>
    <path d="M10 22L18 32M62 22L54 32"/>
    <path d="M16 30Q36 44 56 30Q50 54 36 54Q22 54 16 30Z" fill="orange"/>
    <path d="M20 37Q36 54 52 37"/>
  </drawing>
  <drawing name="sleeping bag">
    <g transform="rotate(50 36 36)">
      <path d="M21 16A15 15 0 0 1 51 16L48 64Q36 74 24 64Z" fill="green"/>
      <path d="M22 32H50M23 43H49M24 54H48"/>
      <head view="front" x="36" y="17" scale=".42" top="none" face="asleep"/>
    </g>
  </drawing>
  <drawing name="cool box">
    <path d="M22 20V12H50V20"/>
    <rect x="8" y="28" width="56" height="34" rx="4" fill="blue"/>
    <rect x="5" y="19" width="62" height="10" rx="3" fill="white"/>
    <path d="M36 35V56M27 40L45 51M45 40L27 51" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="inflatable">
    <part name="s-sea-water" x="0" y="0" size="72"/>
    <ellipse cx="36" cy="42" rx="29" ry="15" fill="pink"/>
    <ellipse cx="36" cy="39" rx="14" ry="5" fill="light-blue"/>
    <path d="M15 33L24 38M57 33L48 38M36 45V57"/>
  </drawing>
  <drawing name="sauna">
    <rect x="4" y="4" width="64" height="64" rx="2" fill="tan"/>
    <rect x="8" y="52" width="28" height="5" fill="brown"/>
    <figure pose="sit" x="23" y="66" scale=".85" top="skin" legs="white" shoes="skin"/>
    <rect x="48" y="52" width="17" height="16" fill="charcoal"/>
    <circle cx="53" cy="49" r="4" fill="grey"/>
    <circle cx="61" cy="49" r="4" fill="grey"/>
    <path d="M52 40q-4 -6 0 -12t0 -12M61 40q-4 -6 0 -12t0 -12" stroke="white" stroke-width="3"/>
  </drawing>
  <drawing name="hot tub">
    <ellipse cx="36" cy="42" rx="31" ry="8" fill="light-blue"/>
    <head view="front" x="36" y="23" scale=".55" top="skin" face="happy"/>
    <path d="M5 42Q36 54 67 42V62Q36 72 5 62Z" fill="brown"/>
    <path d="M18 47V65M36 49V67M54 47V65"/>
    <path d="M12 30q-4 -5 0 -9t0 -9M60 30q-4 -5 0 -9t0 -9" stroke="blue" stroke-width="2.5"/>
  </drawing>
  <drawing name="graffiti">
    <rect x="3" y="6" width="52" height="50" fill="light-grey"/>
    <path d="M4 22H54M4 39H54M20 7V22M38 22V39M20 39V55" stroke="grey" stroke-width="1.3"/>
    <path d="M10 38Q14 12 20 20T22 38Q34 8 34 26T46 22" stroke="dark-pink" stroke-width="4.5"/>
    <rect x="56" y="33" width="6" height="6" fill="white"/>
    <rect x="52" y="39" width="14" height="29" rx="3" fill="dark-pink"/>
    <path d="M52 33L47 29M51 37H45" stroke="dark-pink" stroke-width="2"/>
  </drawing>
  <drawing name="elevator">
    <rect x="10" y="18" width="52" height="50" fill="grey"/>
    <rect x="20" y="22" width="32" height="46" fill="cream"/>
    <figure pose="front" x="29" y="66" scale=".62" outline="1.5"/>
    <figure pose="front" x="44" y="66" scale=".58" top="red" long="1" outline="1.5"/>
    <path d="M18 14L26 3L34 14Z" fill="green"/>
    <path d="M38 3L46 14L54 3Z" fill="red"/>
  </drawing>
  <drawing name="ladies toilet">
    <figure pose="front" x="18" y="68" dress="1" long="1" top="red" legs="skin"/>
    <part name="s-toilet-bowl" x="30" y="26" size="42"/>
  </drawing>
  <drawing name="gents toilet">
    <figure pose="front" x="18" y="68"/>
    <part name="s-toilet-bowl" x="30" y="26" size="42"/>
  </drawing>
  <drawing name="accessible toilet">
    <part name="s-wheelchair-user" x="-9" y="10" size="58"/>
    <part name="s-toilet-bowl" x="36" y="32" size="36"/>
  </drawing>
  <drawing name="wheelchair access">
    <rect x="42" y="6" width="27" height="62" fill="brown"/>
    <rect x="46" y="10" width="19" height="58" fill="cream"/>
    <part name="s-wheelchair-user" x="-10" y="0" size="70"/>
  </drawing>
  <drawing name="automatic door">
    <rect x="4" y="8" width="64" height="58" fill="light-grey"/>
    <rect x="8" y="16" width="56" height="50" fill="white"/>
    <path d="M8 16H27V66H8ZM45 16H64V66H45Z" fill="light-blue"/>
    <arrow x1="27" y1="40" x2="9" y2="40" width="3"/>
    <arrow x1="45" y1="40" x2="63" y2="40" width="3"/>
    <circle cx="36" cy="12" r="1.5" fill="red"/>
  </drawing>
  <drawing name="supermarket">
    <rect x="4" y="18" width="64" height="48" fill="white"/>
    <rect x="2" y="9" width="68" height="11" rx="2" fill="red"/>
    <circle cx="26" cy="32" r="5" fill="red"/>
    <rect x="32" y="24" width="8" height="14" fill="light-blue"/>
    <circle cx="46" cy="32" r="6" fill="light-green"/>
    <path d="M18 35H57L52 51H23Z" fill="light-grey"/>
    <path d="M10 29H16L24 56H52M30 35V51M38 35V51M46 35V51"/>
    <circle cx="28" cy="60" r="3" fill="charcoal"/>
    <circle cx="48" cy="60" r="3" fill="charcoal"/>
  </drawing>
  <drawing name="restaurant">
    <tube d="M5 34V67M5 56H17V67M67 34V67M67 56H55V67" width="2.5" fill="brown"/>
    <figure pose="sit" x="15" y="68" scale=".85"/>
    <figure pose="sit" x="57" y="68" scale=".85" flip="1" top="red" long="1"/>
    <rect x="34" y="46" width="4" height="22" fill="brown"/>
    <rect x="22" y="42" width="28" height="5" fill="white"/>
    <path d="M29 42A7 7 0 0 1 43 42Z" fill="light-grey"/>
    <path d="M36 2V10"/>
    <path d="M28 18Q36 2 44 18Z" fill="yellow"/>
  </drawing>
  <drawing name="picnic">
    <path d="M12 40H60L70 66H2Z" fill="white"/>
    <path d="M13 41H25L22 53H8ZM36 41H48L50 53H36ZM22 53H36V65H19ZM50 53H64L68 65H53Z" fill="red" stroke="none"/>
    <path d="M20 28Q32 2 44 28" stroke="dark-brown" stroke-width="3"/>
    <path d="M14 28H50L46 50H18Z" fill="light-brown"/>
    <path d="M16 36H48M17 43H47"/>
    <circle cx="56" cy="50" r="6" fill="light-green"/>
  </drawing>
  <drawing name="hospital ward">
    <path d="M42 4h8v6h6v8h-6v6h-8v-6h-6v-8h6z" fill="green"/>
    <tube d="M6 26V62M66 38V62" width="3" fill="grey"/>
    <rect x="8" y="46" width="57" height="8" fill="white"/>
    <rect x="9" y="37" width="15" height="9" rx="4" fill="white"/>
    <head view="side" x="18" y="34" scale=".36" top="none" tilt="-50"/>
    <path d="M25 37Q44 33 64 40V50H25Z" fill="light-blue"/>
    <circle cx="6" cy="65" r="3" fill="charcoal"/>
    <circle cx="66" cy="65" r="3" fill="charcoal"/>
  </drawing>
  <drawing name="information">
    <rect x="8" y="8" width="56" height="56" rx="8" fill="dark-blue"/>
    <circle cx="36" cy="20" r="5" fill="white"/>
    <path d="M28 30H41V52H46V57H26V52H31V35H28Z" fill="white"/>
  </drawing>
  <drawing name="classroom">
    <rect x="22" y="5" width="46" height="28" rx="1" fill="green"/>
    <path d="M30 24l4 -12l4 12m-7 -3h6M44 18h6m-3 -3v6M56 24h6l-3 -10z" stroke="white" stroke-width="2"/>
    <figure pose="point" x="11" y="56" scale=".78" long="1" top="red"/>
    <circle cx="34" cy="48" r="6" fill="hair"/>
    <path d="M25 68V60Q34 50 43 60V68Z" fill="yellow"/>
    <circle cx="57" cy="48" r="6" fill="hair"/>
    <path d="M48 68V60Q57 50 66 60V68Z" fill="blue"/>
  </drawing>
  <drawing name="town">
    <rect x="26" y="8" width="20" height="56" fill="light-grey"/>
    <rect x="4" y="32" width="22" height="32" fill="red"/>
    <path d="M2 32L15 19L28 32Z" fill="dark-brown"/>
    <rect x="46" y="26" width="22" height="38" fill="yellow"/>
    <path d="M9 38h5v7h-5zM17 38h5v7h-5zM51 32h5v7h-5zM59 32h5v7h-5zM51 44h5v7h-5zM59 44h5v7h-5z" fill="white"/>
    <circle cx="36" cy="19" r="6" fill="white"/>
    <path d="M31 31h10v7h-10z" fill="light-blue"/>
    <path d="M31 50h10v14h-10zM11 52h8v12h-8z" fill="brown"/>
    <rect x="2" y="63" width="68" height="5" fill="charcoal"/>
  </drawing>
  <drawing name="tree">
    <part name="s-leafy-tree" x="0" y="0" size="72"/>
  </drawing>
  <drawing name="zoo">
    <emoji code="1F992" x="0" y="2" size="46"/>
    <emoji code="1F418" x="28" y="12" size="44"/>
    <tube fill="brown" width="2" d="M4 50H68M4 64H68M8 46V68M22 46V68M36 46V68M50 46V68M64 46V68"/>
  </drawing>
  <drawing name="prison">
    <rect fill="grey" x="4" y="4" width="64" height="64"/>
    <rect fill="charcoal" x="12" y="12" width="48" height="48"/>
    <head view="front" x="36" y="32" scale=".7" face="sad" top="orange"/>
    <tube fill="light-grey" width="1.6" d="M18 12V60M30 12V60M42 12V60M54 12V60"/>
  </drawing>
  <drawing name="pub">
    <rect fill="cream" x="6" y="26" width="44" height="42"/>
    <path fill="dark-brown" d="M2 28L12 12H44L54 28z"/>
    <rect fill="dark-green" x="12" y="44" width="12" height="24"/>
    <rect fill="yellow" x="30" y="44" width="14" height="12"/>
    <path d="M50 22H70"/>
    <rect fill="white" x="44" y="24" width="26" height="26" rx="2"/>
    <emoji code="1F37A" x="44" y="24" size="26"/>
  </drawing>
  <drawing name="courtroom">
    <path fill="pale-grey" d="M4 24L36 4L68 24z"/>
    <rect fill="pale-grey" x="6" y="62" width="60" height="6"/>
    <rect fill="pale-grey" x="9" y="24" width="7" height="38"/>
    <rect fill="pale-grey" x="56" y="24" width="7" height="38"/>
    <emoji code="2696" x="16" y="23" size="40"/>
  </drawing>
  <drawing name="fine">
    <emoji code="1F46E" x="-6" y="4" size="50"/>
    <g x="52" y="26" rotate="10">
      <rect fill="yellow" x="-13" y="-20" width="26" height="36"/>
      <path stroke="dark-red" outline="4" d="M0-13V-2M0 5v.1"/>
    </g>
    <part name="s-banknote" x="26" y="36" scale=".6"/>
  </drawing>
  <drawing name="trap">
    <path fill="tan" d="M2 52L16 42H56L46 58v6H2z"/>
    <path d="M2 58H46"/>
    <path stroke="dark-grey" outline="3" d="M28 52L8 24L20 16L38 45"/>
    <path fill="yellow" d="M34 54V46L48 41V51z"/>
    <emoji code="1F401" x="34" y="4" size="38"/>
  </drawing>
  <drawing name="animals">
    <emoji code="1F418" x="26" y="-2" size="46"/>
    <emoji code="1F404" x="-2" y="4" size="40"/>
    <emoji code="1F415" x="2" y="34" size="38"/>
    <emoji code="1F413" x="36" y="36" size="34"/>
  </drawing>
  <drawing name="hyena">
    <tube fill="light-brown" width="4" d="M14 44L12 62M22 46V62M42 42V62M49 40V62"/>
    <tube fill="dark-brown" width="3" d="M9 38L4 50"/>
    <path fill="light-brown" d="M8 38Q26 28 44 18L54 26L52 44Q30 52 10 48z"/>
    <path stroke="dark-brown" outline="4" d="M24 29L44 17"/>
    <circle fill="light-brown" cx="50" cy="13" r="4"/>
    <path fill="light-brown" d="M46 20q8-8 16 2l7 5l-2 7l-15-1z"/>
    <path fill="charcoal" d="M62 23l7 4l-2 7l-6-1z" stroke="none"/>
    <path stroke="black" outline="2.5" d="M56 23h.1"/>
    <path stroke="dark-brown" outline="3.4" d="M18 41h.1M26 37h.1M28 44h.1M35 33h.1M37 41h.1M44 29h.1M45 37h.1"/>
  </drawing>
  <drawing name="ostrich">
    <tube fill="pink" width="1.6" d="M28 46L26 67h6M36 46L40 67h6"/>
    <path fill="white" d="M16 34L4 26q-2 12 12 16z"/>
    <tube fill="pink" width="3.5" d="M44 36Q54 34 52 10"/>
    <ellipse fill="charcoal" cx="31" cy="38" rx="18" ry="11"/>
    <ellipse fill="pink" cx="54" cy="8" rx="5" ry="4"/>
    <path fill="gold" d="M58 6l8 3l-8 2z"/>
    <path stroke="black" outline="2" d="M54 7h.1"/>
  </drawing>
  <drawing name="antelope">
    <tube fill="light-brown" width="2" d="M13 46L10 67M20 48V67M40 48V67M46 46L48 67"/>
    <path stroke="black" outline="2.6" d="M52 17Q44 10 47 2M56 17Q52 10 55 2"/>
    <path fill="light-brown" d="M10 36q14-4 30-2L50 18q6-4 9 2l8 8l-2 4l-10-2L48 48Q30 54 11 48z"/>
    <path stroke="dark-brown" outline="2.5" d="M16 45H42"/>
    <path fill="light-brown" d="M50 20l-9-3l7 7z"/>
    <path stroke="black" outline="2.4" d="M56 22h.1"/>
    <path d="M10 37l-5 6"/>
  </drawing>
  <drawing name="millipede">
    <path stroke="black" outline="22" d="M9 54Q14 26 32 40T60 26" stroke-dasharray="1.2 3" stroke-linecap="butt"/>
    <tube fill="dark-orange" width="9" d="M9 54Q14 26 32 40T60 26"/>
    <path stroke="black" outline="10" d="M9 54Q14 26 32 40T60 26" stroke-dasharray=".8 5" stroke-linecap="butt"/>
    <circle fill="dark-brown" cx="61" cy="22" r="6"/>
    <path d="M59 16l-3-8M64 17l5-7"/>
    <path stroke="white" outline="2" d="M63 21h.1"/>
  </drawing>
  <drawing name="vulture">
    <tube fill="brown" width="3" d="M6 66H60"/>
    <path stroke="black" outline="2" d="M30 56v8M38 56v8"/>
    <path fill="charcoal" d="M8 60Q8 24 34 22Q52 26 46 46Q40 60 8 60z"/>
    <tube fill="pink" width="4" d="M42 26Q50 30 52 14"/>
    <path fill="white" d="M34 22q10-6 14 8q-8 6-14-8z"/>
    <circle fill="pink" cx="54" cy="11" r="6"/>
    <path fill="gold" d="M59 8q10 2 7 12l-8-6z"/>
    <path stroke="black" outline="2.2" d="M55 10h.1"/>
    <path stroke="grey" outline="1.5" d="M16 54q16-4 20-18"/>
  </drawing>
  <drawing name="tail">
    <tube fill="orange" width="6" d="M34 40Q10 44 12 14"/>
    <path fill="light-grey" d="M32 36H56V24l3-8l4 5l5-4v18l-4 6V66h-6V52H40V66h-7z"/>
    <path stroke="black" outline="2" d="M64 27h.1"/>
    <arrow x1="4" y1="68" x2="15" y2="44" width="3"/>
  </drawing>
  <drawing name="beak">
    <path fill="light-blue" d="M4 68V36a22 22 0 0 1 44 0L44 68z"/>
    <circle fill="black" cx="32" cy="30" r="2.6"/>
    <path fill="orange" d="M44 28L70 38L44 48z"/>
    <path d="M46 38H68"/>
    <arrow x1="60" y1="4" x2="58" y2="30" width="3"/>
  </drawing>
  <drawing name="fly">
    <path fill="blue" d="M34 40Q14 32 14 6Q38 12 44 36z"/>
    <path fill="blue" d="M6 54L22 44Q36 32 52 32q6-8 12 0l-2 8Q50 58 24 52L14 60z"/>
    <path fill="gold" d="M63 31l8 3l-8 4z"/>
    <path stroke="black" outline="2.4" d="M58 33h.1"/>
    <path fill="light-blue" d="M32 44Q30 22 46 10Q52 28 44 44z"/>
    <path d="M2 36h10M4 44h7M30 66h14M50 62h10"/>
  </drawing>
  <drawing name="giant">
    <figure pose="front" x="27" y="69" scale="1.02" top="green" legs="dark-brown" face="angry"/>
    <part name="p-house" x="58" y="61" scale=".45"/>
    <figure pose="front" x="47" y="69" scale=".22"/>
    <part name="s-leafy-tree" x="56" y="44" scale=".18"/>
  </drawing>
  <drawing name="sandcastle">
    <ellipse fill="tan" cx="36" cy="62" rx="34" ry="7"/>
    <path fill="tan" d="M10 62V34h4v4h4v-4h4V46h4V24h5v4h3v-4h4v4h3v-4h5V46h4V34h4v4h4v-4h4V62z"/>
    <path fill="light-brown" d="M31 62V54a5 5 0 0 1 10 0v8z"/>
    <path d="M36 24V5"/>
    <path fill="red" d="M36 5l13 5l-13 5z"/>
  </drawing>
  <drawing name="statue">
    <figure pose="wave" x="36" y="50" scale=".76" top="grey" legs="grey" hair="grey" skin="grey"/>
    <rect fill="light-grey" x="22" y="50" width="28" height="13"/>
    <rect fill="grey" x="16" y="63" width="40" height="6"/>
  </drawing>
  <drawing name="tree trunk">
    <path fill="brown" d="M14 68Q26 60 26 44V14H46V44Q46 60 58 68z"/>
    <path fill="green" d="M4 4H68Q70 20 54 18Q46 26 36 19Q26 26 18 18Q2 20 4 4z"/>
    <path stroke="dark-brown" outline="1.6" d="M32 28v12M40 34v14M33 48v12"/>
    <arrow x1="70" y1="42" x2="50" y2="42" width="4"/>
  </drawing>
  <drawing name="plant stem">
    <tube fill="green" width="4" d="M32 68V22"/>
    <emoji code="1F338" x="15" y="0" size="34"/>
    <path fill="light-green" d="M30 56Q14 56 12 42Q28 42 30 56z"/>
    <arrow x1="68" y1="48" x2="39" y2="48" width="4"/>
  </drawing>
  <drawing name="elephant trunk">
    <ellipse fill="grey" cx="20" cy="24" rx="17" ry="19"/>
    <path fill="light-grey" d="M22 12Q42-2 50 20Q54 34 52 48Q52 58 60 54l6 8Q42 76 40 50Q40 42 30 40Q18 32 22 12z"/>
    <circle fill="black" cx="39" cy="20" r="1.6"/>
    <path fill="white" d="M36 38q-2 10-10 12q2-6 4-12z"/>
    <path d="M43 40h8M43 46h8M44 53l7-1"/>
    <arrow x1="70" y1="28" x2="56" y2="38" width="3"/>
  </drawing>
  <drawing name="mole">
    <path fill="charcoal" d="M18 56Q14 14 38 14Q50 14 60 26Q56 34 52 36V56z"/>
    <circle fill="pink" cx="61" cy="26" r="3.5"/>
    <path stroke="white" outline="2" d="M45 23h.1"/>
    <path fill="brown" d="M2 68Q10 48 36 50Q62 48 70 68z"/>
    <path fill="pink" d="M14 54l0-10l4 4l2-6l3 6l4-4l-1 10z"/>
    <path fill="pink" d="M44 54l0-10l4 4l2-6l3 6l4-4l-1 10z"/>
    <path stroke="black" outline="1.2" d="M58 31l6 6M58 21l5-7"/>
  </drawing>
  <drawing name="tadpole">
    <rect fill="pale-blue" x="2" y="12" width="68" height="48" rx="14" stroke="none"/>
    <path fill="dark-grey" d="M30 30Q42 24 50 32T68 28Q62 48 48 42T30 42z"/>
    <ellipse fill="charcoal" cx="21" cy="36" rx="15" ry="12"/>
    <circle fill="white" cx="15" cy="32" r="3"/>
    <circle fill="black" cx="14.5" cy="32" r=".8"/>
  </drawing>
  <drawing name="maggot">
    <circle fill="cream" cx="60" cy="48" r="6"/>
    <circle fill="cream" cx="53" cy="43" r="8"/>
    <circle fill="cream" cx="44" cy="38" r="10"/>
    <circle fill="cream" cx="33" cy="36" r="11"/>
    <circle fill="cream" cx="22" cy="40" r="10"/>
    <circle fill="cream" cx="14" cy="47" r="8"/>
    <circle fill="dark-brown" cx="8" cy="53" r="3.5"/>
  </drawing>
  <drawing name="hailstones">
    <emoji code="2601" x="4" y="-12" size="64"/>
    <circle fill="white" cx="16" cy="50" r="4"/>
    <circle fill="white" cx="34" cy="46" r="4"/>
    <circle fill="white" cx="54" cy="49" r="4"/>
    <circle fill="white" cx="24" cy="64" r="4"/>
    <circle fill="white" cx="44" cy="62" r="4"/>
    <circle fill="white" cx="62" cy="65" r="4"/>
    <path stroke="blue" outline="1.6" d="M19 39l-1 4M57 38l-1 4M27 53l-1 4M47 51l-1 4"/>
  </drawing>
  <drawing name="dam">
    <path fill="blue" d="M2 20H34V66H2z"/>
    <path fill="light-grey" d="M30 10H40L54 66H30z"/>
    <path fill="light-blue" d="M44 40Q62 40 64 60H70V66H54Q54 48 46 48z"/>
    <path stroke="white" outline="2" d="M7 30q4-4 8 0t8 0M7 44q4-4 8 0t8 0"/>
  </drawing>
  <drawing name="jackal">
    <tube fill="light-brown" width="3" d="M24 44V65M31 46l2 19M50 44l-2 21M56 42l3 23"/>
    <path fill="charcoal" d="M56 30Q70 36 68 56Q60 48 56 40z"/>
    <path fill="light-brown" d="M20 30H54q8 4 4 16H26q-8-4-6-16z"/>
    <path fill="charcoal" d="M26 29H54q4 3 4 7H30z"/>
    <path fill="light-brown" d="M12 18L12 4L19 14L25 4L27 22L28 34L18 32L2 28z"/>
    <circle fill="black" cx="15" cy="22" r="1"/>
    <circle fill="black" cx="3" cy="28" r="1.4"/>
  </drawing>
  <drawing name="sunrise">
    <rect fill="light-blue" x="4" y="6" width="64" height="60" rx="4"/>
    <path d="M12 44l-4-2M17 34l-5-5M55 34l5-5M60 44l4-2"/>
    <path fill="yellow" d="M18 52a18 18 0 0 1 36 0z"/>
    <path fill="green" d="M4 52h64v10q0 4-4 4h-56q-4 0-4-4z"/>
    <arrow x1="36" y1="30" x2="36" y2="9"/>
  </drawing>
  <drawing name="sunset">
    <rect fill="#6b4a9a" x="4" y="6" width="64" height="60" rx="4"/>
    <path fill="yellow" d="M60 12a7 7 0 1 0 4 11a6 6 0 0 1-4-11z"/>
    <path fill="orange" d="M19 52a19 19 0 0 1 34 0z"/>
    <path fill="#3f5a3a" d="M4 52h64v10q0 4-4 4h-56q-4 0-4-4z"/>
    <arrow x1="36" y1="13" x2="36" y2="37"/>
  </drawing>
  <drawing name="shrine">
    <path fill="dark-red" d="M4 26Q26 22 36 6Q46 22 68 26z"/>
    <rect fill="cream" x="14" y="26" width="44" height="36"/>
    <rect fill="wine" x="26" y="34" width="20" height="28"/>
    <rect fill="light-grey" x="8" y="62" width="56" height="6"/>
    <emoji code="1F56F" x="24" y="38" size="24"/>
    <emoji code="1F338" x="50" y="46" size="18"/>
    <emoji code="1F338" x="4" y="46" size="18"/>
  </drawing>
  <drawing name="windmill">
    <path fill="cream" d="M22 68L27 28H45L50 68z"/>
    <path fill="red" d="M25 28q11 -14 22 0z"/>
    <path fill="brown" d="M32 68V56h8V68z"/>
    <path fill="tan" d="M36 26L16 4L10 10L30 29zM36 26L58 6L63 12L40 31zM36 26L57 47L51 52L32 31zM36 26L15 47L10 41L31 22z"/>
    <circle fill="charcoal" cx="36" cy="26" r="2.5"/>
  </drawing>
  <drawing name="bakery">
    <rect fill="cream" x="8" y="22" width="56" height="46"/>
    <path fill="red" d="M4 24L10 8H62L68 24z"/>
    <path fill="white" d="M20 9h8l-2 14h-9zM44 9h8l3 14h-9z" stroke="none"/>
    <rect fill="pale-blue" x="12" y="30" width="48" height="32"/>
    <emoji code="1F35E" x="12" y="34" size="26"/>
    <emoji code="1F950" x="35" y="35" size="24"/>
  </drawing>
  <drawing name="monument">
    <path fill="light-grey" d="M31 52L33 12L36 4L39 12L41 52z"/>
    <rect fill="grey" x="26" y="52" width="20" height="8"/>
    <rect fill="light-grey" x="18" y="60" width="36" height="8"/>
    <part name="s-leafy-tree" x="46" y="40" scale=".4"/>
    <part name="s-leafy-tree" x="-3" y="40" scale=".4"/>
  </drawing>
  <drawing name="art gallery">
    <rect fill="gold" x="4" y="8" width="28" height="26"/>
    <rect fill="pale-blue" x="8" y="12" width="20" height="18"/>
    <path fill="green" d="M8 30l8 -12l12 12z"/>
    <rect fill="gold" x="42" y="8" width="26" height="26"/>
    <rect fill="light-pink" x="46" y="12" width="18" height="18"/>
    <circle fill="red" cx="55" cy="21" r="5"/>
    <figure pose="stand" x="34" y="70" scale=".7" top="purple"/>
    <path d="M2 69H70"/>
  </drawing>
  <drawing name="reserved table">
    <rect fill="white" x="4" y="40" width="64" height="12" rx="2"/>
    <path d="M12 52V69M60 52V69" outline="3"/>
    <path fill="gold" d="M18 40L22 20H50L54 40z"/>
    <head view="front" x="29" y="28" scale=".24"/>
    <path d="M37 28h9M37 33h9"/>
    <emoji code="1F377" x="52" y="20" size="22"/>
  </drawing>
  <drawing name="notice board">
    <rect fill="brown" x="4" y="8" width="64" height="52" rx="2"/>
    <rect fill="tan" x="8" y="12" width="56" height="44"/>
    <rect fill="white" x="12" y="18" width="16" height="22"/>
    <rect fill="yellow" x="32" y="16" width="14" height="14"/>
    <rect fill="light-blue" x="44" y="34" width="16" height="18"/>
    <circle fill="red" cx="20" cy="19" r="2"/>
    <circle fill="blue" cx="39" cy="17" r="2"/>
    <circle fill="red" cx="52" cy="35" r="2"/>
    <path d="M15 26h10M15 32h10M47 42h10M47 47h7" outline="1.3"/>
  </drawing>
  <drawing name="warehouse">
    <path fill="light-grey" d="M4 68V24L36 6L68 24V68z"/>
    <rect fill="charcoal" x="14" y="30" width="44" height="38"/>
    <rect fill="grey" x="14" y="30" width="44" height="8"/>
    <rect fill="light-brown" x="18" y="55" width="13" height="13"/>
    <rect fill="light-brown" x="31" y="55" width="13" height="13"/>
    <rect fill="light-brown" x="24" y="42" width="13" height="13"/>
  </drawing>
</drawings>
