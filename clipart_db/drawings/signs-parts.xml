<drawings>
  <define name="s-flame">
    <path d="M36 6Q40 20 50 28Q58 36 57 47Q55 66 36 66Q17 66 15 47Q14 37 23 27Q24 35 28 36Q26 18 36 6Z" fill="orange"/>
    <path d="M36 34Q47 46 46 54Q44 63 36 63Q27 63 26 54Q26 46 36 34Z" fill="yellow" stroke="none"/>
  </define>
  <define name="s-side-car">
    <path d="M4 48V40Q4 36 10 35L17 34L25 23H46L55 34L64 36Q68 37 68 42V48Z" fill="red"/>
    <path d="M23 34L28 26H35V34Z" fill="light-blue"/>
    <path d="M39 26H44L50 34H39Z" fill="light-blue"/>
    <circle cx="19" cy="49" r="7" fill="charcoal"/>
    <circle cx="53" cy="49" r="7" fill="charcoal"/>
    <circle cx="19" cy="49" r="2" fill="white"/>
    <circle cx="53" cy="49" r="2" fill="white"/>
  </define>
  <define name="s-query-mark">
    <tube d="M22 23Q22 9 36 9Q50 9 50 22Q50 29 42 33Q36 37 36 45" width="8" fill="blue"/>
    <circle cx="36" cy="61" r="5.5" fill="blue"/>
  </define>
  <define name="s-leafy-tree">
    <rect x="31" y="40" width="10" height="26" fill="brown"/>
    <path d="M20 46A12 12 0 0 1 15 24A13 13 0 0 1 28 11A12 12 0 0 1 48 13A12 12 0 0 1 58 26A11 11 0 0 1 52 46Z" fill="light-green"/>
  </define>
  <define name="s-fir-tree">
    <rect x="32" y="54" width="8" height="13" fill="brown"/>
    <path d="M36 4L49 23H44L55 39H49L60 56H12L23 39H17L28 23H23Z" fill="green"/>
  </define>
  <define name="s-round-hut">
    <path d="M14 36H58V62Q36 68 14 62Z" fill="light-brown"/>
    <path d="M36 8L67 39Q36 45 5 39Z" fill="gold"/>
    <path d="M31 22L22 35M37 24V37M43 23L51 35"/>
    <path d="M29 65V54A7 7 0 0 1 43 54V65Z" fill="dark-brown"/>
  </define>
  <define name="s-open-box">
    <path d="M14 34L4 25L18 25L24 34Z" fill="brown"/>
    <path d="M58 34L68 25H54L48 34Z" fill="brown"/>
    <rect x="14" y="34" width="44" height="30" fill="light-brown"/>
  </define>
  <define name="s-plain-door">
    <rect x="17" y="5" width="38" height="62" fill="brown"/>
    <rect x="23" y="11" width="26" height="18"/>
    <rect x="23" y="43" width="26" height="18"/>
    <circle cx="49" cy="36" r="2.6" fill="yellow"/>
  </define>
  <define name="s-water-drop">
    <path d="M36 6Q56 34 56 46A20 20 0 0 1 16 46Q16 34 36 6Z" fill="light-blue"/>
  </define>
  <define name="s-burst">
    <path d="M36 4L42 22L58 11L52 29L69 34L52 42L60 59L42 51L36 68L29 51L12 60L20 42L3 35L20 29L13 12L30 22Z" fill="yellow"/>
  </define>
  <define name="s-bolt">
    <path d="M40 4L16 40H32L26 68L56 28H39L50 4Z" fill="yellow"/>
  </define>
  <define name="s-smoke-cloud">
    <path d="M18 54A13 13 0 0 1 14 29A14 14 0 0 1 36 18A13 13 0 0 1 58 29A13 13 0 0 1 55 54Z" fill="light-grey"/>
  </define>
  <define name="s-bin-body">
    <path d="M16 24H56L52 67H20Z" fill="grey"/>
    <rect x="13" y="19" width="46" height="6" rx="2" fill="light-grey"/>
    <path d="M27 32L28 60M36 32V60M45 32L44 60"/>
  </define>
  <define name="s-sea-water">
    <path d="M3 46q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0q5.5 5 11 0V68H3Z" fill="light-blue"/>
  </define>
  <define name="s-banknote">
    <rect x="5" y="20" width="62" height="32" rx="2" fill="light-green"/>
    <rect x="10" y="25" width="52" height="22" rx="5"/>
    <circle cx="36" cy="36" r="7" fill="white"/>
  </define>
  <define name="s-paper-ticket">
    <path d="M6 20H66V30A6 6 0 0 0 66 42V52H6V42A6 6 0 0 0 6 30Z" fill="gold"/>
    <path d="M51 23v3m0 4v4m0 4v4m0 4v3M19 30H43M19 36H43M19 42H34"/>
  </define>
  <define name="s-hourglass">
    <path d="M20 10Q20 28 33 36Q20 44 20 62H52Q52 44 39 36Q52 28 52 10Z" fill="white"/>
    <path d="M25 22H47Q44 29 36 34Q28 29 25 22ZM23 62Q36 42 49 62Z" fill="gold"/>
    <rect x="15" y="5" width="42" height="6" rx="2" fill="brown"/>
    <rect x="15" y="61" width="42" height="6" rx="2" fill="brown"/>
  </define>
  <define name="s-bubble">
    <path d="M14 6H58Q68 6 68 16V44Q68 54 58 54H30L12 68L16 54H14Q4 54 4 44V16Q4 6 14 6Z" fill="white"/>
  </define>
  <define name="s-helmet">
    <path d="M19 21Q19 3 36 3Q53 3 53 21Z" fill="yellow"/>
    <rect x="15" y="19" width="42" height="5" rx="2" fill="yellow"/>
    <path d="M33 4V14M39 4V14"/>
  </define>
  <define name="s-bus-end">
    <path d="M69 8H30Q22 8 22 16V58H69Z" fill="red"/>
    <path d="M22 16H29V34H22Z" fill="light-blue"/>
    <rect x="33" y="14" width="17" height="44" fill="cream"/>
    <rect x="55" y="16" width="14" height="17" fill="light-blue"/>
    <circle cx="61" cy="59" r="8" fill="charcoal"/>
    <circle cx="61" cy="59" r="3" fill="white"/>
    <rect x="22" y="46" width="5" height="5" fill="yellow"/>
  </define>
  <define name="s-side-bus">
    <rect x="3" y="20" width="66" height="32" rx="5" fill="red"/>
    <path d="M8 25h11v11h-11zM23 25h11v11h-11zM38 25h11v11h-11z" fill="light-blue"/>
    <rect x="54" y="25" width="11" height="27" fill="light-blue"/>
    <circle cx="17" cy="53" r="6" fill="charcoal"/>
    <circle cx="44" cy="53" r="6" fill="charcoal"/>
  </define>
  <define name="s-front-train">
    <path d="M22 58L14 69M50 58L58 69M18 64H54"/>
    <rect x="14" y="5" width="44" height="53" rx="10" fill="red"/>
    <rect x="20" y="14" width="32" height="20" rx="3" fill="light-blue"/>
    <circle cx="24" cy="46" r="4" fill="yellow"/>
    <circle cx="48" cy="46" r="4" fill="yellow"/>
  </define>
  <define name="s-box-lorry">
    <rect x="3" y="16" width="44" height="34" rx="1" fill="white"/>
    <path d="M47 50V25H59L68 37V50Z" fill="blue"/>
    <path d="M51 29H57L63 37H51Z" fill="pale-blue"/>
    <circle cx="16" cy="52" r="7" fill="charcoal"/>
    <circle cx="56" cy="52" r="7" fill="charcoal"/>
  </define>
  <define name="s-sprout">
    <path d="M36 68V36" stroke="green" stroke-width="4"/>
    <path d="M36 44Q10 48 8 18Q34 16 36 44ZM36 38Q38 8 64 10Q62 40 36 38Z" fill="light-green"/>
  </define>
  <define name="s-bloom">
    <path d="M36 69V34" stroke="green" stroke-width="4"/>
    <path d="M36 60Q20 60 18 46Q34 46 36 60Z" fill="light-green"/>
    <circle cx="36" cy="11" r="8" fill="pink"/>
    <circle cx="47" cy="19" r="8" fill="pink"/>
    <circle cx="43" cy="32" r="8" fill="pink"/>
    <circle cx="29" cy="32" r="8" fill="pink"/>
    <circle cx="25" cy="19" r="8" fill="pink"/>
    <circle cx="36" cy="22" r="6" fill="yellow"/>
  </define>
  <define name="s-wheelchair-user">
    <figure pose="sit" x="40" y="64" scale=".95"/>
    <path d="M22 28H28V44"/>
    <circle cx="30" cy="52" r="15"/>
    <circle cx="30" cy="52" r="12"/>
    <circle cx="30" cy="52" r="1.5" fill="black"/>
    <circle cx="52" cy="65" r="3" fill="grey"/>
  </define>
  <define name="s-toilet-bowl">
    <rect x="10" y="8" width="18" height="30" rx="3" fill="white"/>
    <path d="M10 38H64Q62 54 44 56L46 67H20L22 52Q12 48 10 38Z" fill="white"/>
    <rect x="26" y="33" width="39" height="5" rx="2" fill="light-grey"/>
  </define>
</drawings>
