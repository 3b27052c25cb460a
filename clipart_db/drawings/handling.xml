<drawings>
  <drawing name="glue">
    <g transform="rotate(-140 38 32)">
      <path d="M35 2H41L44 16H32Z" fill="orange"/>
      <rect x="30" y="15" width="16" height="6" rx="1" fill="orange"/>
      <rect x="25" y="21" width="26" height="38" rx="5" fill="white"/>
      <rect x="25" y="31" width="26" height="17" fill="blue"/>
    </g>
    <path d="M6 64Q4 58 14 59Q18 54 24 59Q38 58 36 64Q22 70 6 64Z" fill="white"/>
  </drawing>
  <drawing name="tape">
    <path d="M30 47H66L63 51L67 54L63 57L66 60H30Z" fill="gold"/>
    <circle cx="30" cy="35" r="25" fill="gold"/>
    <circle cx="30" cy="35" r="14" fill="light-brown"/>
    <circle cx="30" cy="35" r="10" fill="white"/>
  </drawing>
  <drawing name="rope">
    <tube d="M6 62Q30 66 46 52" width="4" fill="light-brown"/>
    <g>
      <tube d="M36 54A23 21 0 1 1 37 54" width="4" fill="light-brown"/>
      <tube d="M36 47A15 14 0 1 1 37 47" width="4" fill="light-brown"/>
    </g>
    <tube d="M30 50Q48 64 66 60" width="4" fill="light-brown"/>
    <path d="M12 30l4 3M22 15l3 4M38 10l-1 5M54 19l-4 3M61 35l-5 0M20 61l2 5M52 58l1 5"/>
  </drawing>
  <drawing name="wire">
    <tube d="M6 62Q34 66 22 46Q12 28 42 28" width="5" fill="charcoal"/>
    <path d="M45 26L57 15" stroke="red" stroke-width="3.5"/>
    <path d="M45 30L58 38" stroke="blue" stroke-width="3.5"/>
    <path d="M58 14L65 8M59 39L67 43" stroke="orange" stroke-width="2"/>
  </drawing>
  <drawing name="pipe">
    <tube d="M11 20H28Q38 20 38 30V42Q38 52 48 52H61" width="11" fill="light-grey"/>
    <rect x="5" y="10" width="7" height="20" rx="1" fill="grey"/>
    <rect x="60" y="42" width="7" height="20" rx="1" fill="grey"/>
    <rect x="28" y="33" width="20" height="6" rx="1" fill="grey"/>
  </drawing>
  <drawing name="hose">
    <tube d="M5 64H28A17 15 0 1 0 11 49A14 11 0 0 0 38 48Q38 28 44 24" width="4" fill="green"/>
    <tube d="M43 25L50 19" width="5" fill="orange"/>
    <path d="M54 13L59 5M57 16L67 11M57 21L68 22" stroke="blue" stroke-width="2.5"/>
  </drawing>
  <drawing name="metal nail">
    <g transform="rotate(30 36 36)">
      <path d="M32 10H40V56L36 69L32 56Z" fill="light-grey"/>
      <rect x="23" y="4" width="26" height="6" rx="2" fill="grey"/>
    </g>
  </drawing>
  <drawing name="screw">
    <g transform="rotate(30 36 36)">
      <path d="M30 16H42V54L36 69L30 54Z" fill="light-grey"/>
      <path d="M21 6H33V10H39V6H51L42 18H30Z" fill="grey"/>
      <path d="M27 29L45 24M27 37L45 32M27 45L45 40M27 53L45 48M31 60L42 56"/>
    </g>
  </drawing>
  <drawing name="drill">
    <rect x="54" y="21" width="15" height="4" fill="light-grey"/>
    <rect x="46" y="17" width="10" height="12" rx="2" fill="charcoal"/>
    <path d="M17 32H32L28 56H13Z" fill="charcoal"/>
    <rect x="5" y="12" width="42" height="22" rx="7" fill="gold"/>
    <rect x="8" y="55" width="28" height="11" rx="2" fill="gold"/>
    <path d="M12 19h10M12 26h10"/>
    <rect x="32" y="34" width="5" height="7" rx="1" fill="red"/>
  </drawing>
  <drawing name="pliers">
    <tube d="M32 36Q20 48 22 66M40 36Q52 48 50 66" width="5" fill="red"/>
    <path d="M33 4L35 20H37L39 4Q48 14 45 28L42 38H30L27 28Q24 14 33 4Z" fill="grey"/>
    <circle cx="36" cy="29" r="2.5" fill="white"/>
  </drawing>
  <drawing name="tape measure">
    <rect x="36" y="44" width="32" height="11" fill="yellow"/>
    <path d="M46 44v5M52 44v7M58 44v5M64 44v7M68 44V59"/>
    <path d="M4 55V34A18 18 0 0 1 40 34V55Z" fill="red"/>
    <circle cx="22" cy="36" r="9" fill="light-grey"/>
  </drawing>
  <drawing name="plank">
    <path d="M4 46L48 12L68 20L24 56Z" fill="light-brown"/>
    <path d="M4 46L24 56L68 20V28L24 64L4 54Z" fill="brown"/>
    <path d="M16 45L36 29M28 46L56 22M42 24L48 19" stroke="brown" stroke-width="1.5"/>
    <path d="M24 56V64"/>
  </drawing>
  <drawing name="cardboard box">
    <part name="s-open-box" x="-4" y="-14" size="80"/>
    <path d="M28 40H44"/>
  </drawing>
  <drawing name="fabric">
    <path d="M18 14H66L62 21L66 28L62 35L66 42L62 49L66 58H18Z" fill="purple"/>
    <rect x="6" y="8" width="17" height="56" rx="7" fill="purple"/>
    <path d="M33 24h.1M50 24h.1M42 36h.1M56 36h.1M33 48h.1M50 48h.1M14 24h.1M14 42h.1" stroke="white" stroke-width="4"/>
    <ellipse cx="14.5" cy="11" rx="7" ry="3" fill="white"/>
  </drawing>
  <drawing name="watering can">
    <g transform="rotate(-20 44 24)">
      <circle cx="58" cy="24" r="9" stroke-width="3"/>
      <tube d="M36 32L18 18" width="3" fill="blue"/>
      <rect x="34" y="12" width="24" height="26" rx="3" fill="blue"/>
      <path d="M12 21L20 11L23 21Z" fill="blue"/>
    </g>
    <path d="M10 33v4M16 33v5M22 32v4" stroke="blue" stroke-width="2.5"/>
    <part name="s-sprout" x="3" y="39" size="28" outline="1.4"/>
    <path d="M4 68Q17 60 30 68Z" fill="dark-brown"/>
  </drawing>
  <drawing name="seed">
    <path d="M14 12Q34 14 30 30Q14 36 14 12ZM58 10Q64 32 48 32Q38 20 58 10ZM8 58Q14 38 27 46Q32 62 8 58ZM40 38Q60 42 55 58Q38 62 40 38Z" fill="light-brown"/>
    <path d="M19 18L25 26M55 18L51 26M15 55L22 51M45 45L50 53"/>
  </drawing>
  <drawing name="switch">
    <rect x="10" y="8" width="52" height="56" rx="6" fill="white"/>
    <rect x="26" y="19" width="20" height="34" rx="2" fill="light-grey"/>
    <path d="M26 19H46L49 38H23Z" fill="white"/>
    <path d="M16 36h.1M56 36h.1"/>
  </drawing>
  <drawing name="sharp">
    <g transform="rotate(-40 36 36)">
      <rect x="-1" y="30" width="25" height="11" rx="4" fill="dark-brown"/>
      <path d="M24 29H74Q62 48 24 48Z" fill="light-grey"/>
      <path d="M28 44Q54 44 66 33" stroke="white" stroke-width="2"/>
    </g>
    <part name="s-burst" x="48" y="2" size="22" outline="1.4"/>
    <path d="M58 42Q65 52 63 56A5.5 5.5 0 0 1 53 56Q51 52 58 42Z" fill="red"/>
  </drawing>
  <drawing name="empty">
    <path fill="white" d="M6 6H44L39 62H11z"/>
    <ellipse fill="white" cx="25" cy="6" rx="19" ry="4"/>
    <ellipse fill="pale-grey" cx="25" cy="59" rx="12" ry="2" outline="1"/>
    <part name="p-gauge" x="52" y="65"/>
    <path stroke="black" outline="3" d="M52 65L42 63"/>
    <circle fill="black" cx="52" cy="65" r="2"/>
  </drawing>
  <drawing name="full">
    <path fill="blue" d="M6 8H44L39 62H11z"/>
    <path fill="light-blue" d="M6 8q19-9 38 0q-19 7-38 0z"/>
    <part name="p-gauge" x="52" y="65"/>
    <path stroke="black" outline="3" d="M52 65L62 63"/>
    <circle fill="black" cx="52" cy="65" r="2"/>
  </drawing>
  <drawing name="dry">
    <part name="p-sun" x="56" y="15" scale=".95"/>
    <slot x="4" y="26" size="44">
      <rect fill="orange" x="8" y="42" width="34" height="26" rx="4"/>
    </slot>
    <part name="k-steam" x="25" y="36"/>
    <part name="p-drop" x="14" y="14" scale=".9" opacity=".35"/>
    <part name="p-drop" x="30" y="10" scale=".7" opacity=".2"/>
  </drawing>
  <drawing name="wet">
    <slot x="10" y="4" size="52">
      <rect fill="orange" x="18" y="12" width="36" height="34" rx="5"/>
    </slot>
    <path fill="light-blue" d="M8 66q-4-6 10-7q18-4 34 0q16 0 12 6q-26 7-56 1z"/>
    <part name="p-drop" x="28" y="26" scale="1.1"/>
    <part name="p-drop" x="44" y="32" scale="1.1"/>
    <part name="p-drop" x="22" y="52" scale=".8"/>
    <part name="p-drop" x="50" y="52" scale=".8"/>
    <part name="p-drop" x="60" y="14" scale=".9"/>
    <part name="p-drop" x="10" y="18" scale=".9"/>
  </drawing>
  <drawing name="more">
    <path d="M5 54h16v13h-16z" fill="light-grey"/>
    <path d="M46 54h18v13h-18zM46 41h18v13h-18zM46 28h18v13h-18zM46 15h18v13h-18z" fill="red"/>
    <arrow x1="12" y1="44" x2="38" y2="14"/>
  </drawing>
  <drawing name="less">
    <path d="M7 54h18v13h-18zM7 41h18v13h-18zM7 28h18v13h-18zM7 15h18v13h-18z" fill="light-grey"/>
    <path d="M49 54h16v13h-16z" fill="red"/>
    <arrow x1="32" y1="16" x2="57" y2="46"/>
  </drawing>
  <drawing name="finished">
    <path d="M12 68V6" stroke="black" stroke-width="3"/>
    <rect x="12" y="8" width="52" height="36" fill="white"/>
    <path d="M12 8h13v12h-13zM38 8h13v12h-13zM25 20h13v12h-13zM51 20h13v12h-13zM12 32h13v12h-13zM38 32h13v12h-13z" fill="black" stroke="none"/>
  </drawing>
  <drawing name="before">
    <rect x="4" y="38" width="20" height="22" rx="3" fill="red"/>
    <rect x="28" y="38" width="18" height="22" rx="3" fill="light-grey"/>
    <rect x="50" y="38" width="18" height="22" rx="3" fill="white"/>
    <tube d="M38 32Q36 12 22 14Q15 16 14 24" width="4" fill="yellow"/>
    <path d="M6 23H22L14 34Z" fill="yellow"/>
  </drawing>
  <drawing name="after">
    <rect x="48" y="38" width="20" height="22" rx="3" fill="red"/>
    <rect x="26" y="38" width="18" height="22" rx="3" fill="light-grey"/>
    <rect x="4" y="38" width="18" height="22" rx="3" fill="white"/>
    <tube d="M34 32Q36 12 50 14Q57 16 58 24" width="4" fill="yellow"/>
    <path d="M66 23H50L58 34Z" fill="yellow"/>
  </drawing>
  <drawing name="again">
    <tube d="M57 44A23 23 0 1 1 50 19" width="8" fill="yellow"/>
    <path d="M61 6L65 33L39 29Z" fill="yellow"/>
  </drawing>
  <drawing name="big">
    <circle cx="43" cy="40" r="26" fill="red"/>
    <circle cx="9" cy="61" r="5" fill="white"/>
    <arrow x1="8" y1="7" x2="22" y2="20"/>
  </drawing>
  <drawing name="small">
    <circle cx="45" cy="42" r="24" fill="white"/>
    <circle cx="11" cy="60" r="6" fill="red"/>
    <arrow x1="11" y1="20" x2="11" y2="50"/>
  </drawing>
  <drawing name="long">
    <rect x="4" y="38" width="64" height="10" rx="2" fill="red"/>
    <rect x="4" y="56" width="20" height="10" rx="2" fill="white"/>
    <arrow x1="36" y1="26" x2="5" y2="26"/>
    <arrow x1="36" y1="26" x2="67" y2="26"/>
  </drawing>
  <drawing name="inside">
    <path d="M16 30L22 22H50L56 30Z" fill="brown"/>
    <circle cx="36" cy="38" r="13" fill="red"/>
    <part name="s-open-box" x="0" y="4" size="72"/>
    <arrow x1="36" y1="2" x2="36" y2="22"/>
  </drawing>
  <drawing name="outside">
    <rect x="6" y="32" width="28" height="30" fill="white"/>
    <path d="M2 33L20 15L38 33Z" fill="red"/>
    <rect x="15" y="44" width="10" height="18" fill="brown"/>
    <circle cx="58" cy="12" r="7" fill="yellow"/>
    <figure pose="front" x="54" y="62" scale=".6"/>
    <rect x="3" y="62" width="66" height="5" fill="light-green"/>
  </drawing>
  <drawing name="on top">
    <rect x="14" y="42" width="44" height="25" fill="light-brown"/>
    <circle cx="36" cy="30" r="12" fill="red"/>
    <arrow x1="62" y1="6" x2="48" y2="20"/>
  </drawing>
  <drawing name="under">
    <path d="M10 20h6v44h-6zM56 20h6v44h-6z" fill="brown"/>
    <rect x="4" y="14" width="64" height="8" rx="2" fill="light-brown"/>
    <circle cx="36" cy="52" r="12" fill="red"/>
  </drawing>
  <drawing name="above">
    <rect x="14" y="48" width="44" height="19" fill="light-brown"/>
    <circle cx="36" cy="15" r="11" fill="red"/>
    <arrow x1="36" y1="45" x2="36" y2="29"/>
  </drawing>
  <drawing name="behind">
    <circle cx="50" cy="28" r="15" fill="red"/>
    <path d="M8 30H50V64H8Z" fill="light-brown"/>
  </drawing>
  <drawing name="in front">
    <rect x="16" y="10" width="46" height="38" fill="light-brown"/>
    <circle cx="30" cy="50" r="16" fill="red"/>
  </drawing>
  <drawing name="between">
    <rect x="3" y="20" width="19" height="36" fill="light-brown"/>
    <rect x="50" y="20" width="19" height="36" fill="light-brown"/>
    <circle cx="36" cy="45" r="11" fill="red"/>
    <arrow x1="36" y1="8" x2="36" y2="30"/>
  </drawing>
  <drawing name="next to">
    <rect x="5" y="22" width="34" height="36" fill="light-brown"/>
    <circle cx="54" cy="45" r="13" fill="red"/>
    <path d="M3 58H69"/>
  </drawing>
  <drawing name="through">
    <ellipse cx="36" cy="36" rx="13" ry="28" fill="light-brown"/>
    <ellipse cx="36" cy="36" rx="7" ry="20" fill="white"/>
    <arrow x1="4" y1="36" x2="69" y2="36"/>
    <path d="M36 8A13 28 0 0 1 36 64V56A7 20 0 0 0 36 16Z" fill="light-brown"/>
  </drawing>
  <drawing name="top">
    <rect x="30" y="6" width="34" height="20" fill="red"/>
    <rect x="30" y="26" width="34" height="20" fill="white"/>
    <rect x="30" y="46" width="34" height="20" fill="white"/>
    <arrow x1="4" y1="16" x2="27" y2="16"/>
  </drawing>
  <drawing name="middle">
    <rect x="30" y="6" width="34" height="20" fill="white"/>
    <rect x="30" y="26" width="34" height="20" fill="red"/>
    <rect x="30" y="46" width="34" height="20" fill="white"/>
    <arrow x1="4" y1="36" x2="27" y2="36"/>
  </drawing>
  <drawing name="bottom part">
    <rect x="30" y="6" width="34" height="20" fill="white"/>
    <rect x="30" y="26" width="34" height="20" fill="white"/>
    <rect x="30" y="46" width="34" height="20" fill="red"/>
    <arrow x1="4" y1="56" x2="27" y2="56"/>
  </drawing>
  <drawing name="edge">
    <rect x="26" y="10" width="40" height="52" fill="white"/>
    <rect x="24" y="10" width="6" height="52" fill="red"/>
    <arrow x1="2" y1="36" x2="22" y2="36"/>
  </drawing>
  <drawing name="corner">
    <rect x="22" y="22" width="44" height="44" fill="white"/>
    <path d="M22 22H42V29H29V42H22Z" fill="red"/>
    <arrow x1="4" y1="4" x2="20" y2="20"/>
  </drawing>
  <drawing name="join">
    <path d="M4 28H28V38A7 7 0 1 1 28 50V62H4Z" fill="blue"/>
    <path d="M44 28H68V62H44V50A7 7 0 1 0 44 38Z" fill="red"/>
    <arrow x1="6" y1="15" x2="32" y2="15"/>
    <arrow x1="66" y1="15" x2="40" y2="15"/>
  </drawing>
  <drawing name="separate">
    <path d="M3 28H23V38A7 7 0 1 1 23 50V62H3Z" fill="blue"/>
    <path d="M47 28H69V62H47V50A7 7 0 1 0 47 38Z" fill="red"/>
    <arrow x1="31" y1="15" x2="4" y2="15"/>
    <arrow x1="41" y1="15" x2="68" y2="15"/>
  </drawing>
  <drawing name="fold">
    <path d="M6 28H36V66H6Z" fill="white"/>
    <path d="M36 28L60 18V56L36 66Z" fill="light-blue"/>
    <tube d="M58 12Q38 -2 22 14" width="3" fill="yellow"/>
    <path d="M15 10L28 19L14 24Z" fill="yellow"/>
  </drawing>
  <drawing name="tear">
    <path d="M4 16L28 8L26 20L33 26L29 37L35 44L33 62L16 66Z" fill="white"/>
    <path d="M46 8L69 16L58 66L39 62L43 44L38 37L46 27L41 20Z" fill="white"/>
    <path d="M13 26L21 24M15 36L23 34M51 34L59 36M49 44L57 46"/>
  </drawing>
  <drawing name="roll up">
    <path fill="green" d="M18 8H54L62 42H10z"/>
    <tube fill="light-green" width="15" d="M14 46H56"/>
    <circle fill="light-green" cx="58" cy="46" r="9.5"/>
    <path d="M58 46q3-1 2 3q-3 2-6-1q-1-6 5-6q5 1 5 7"/>
    <hand pose="flat" x="19" y="55" scale=".52" flip="1"/>
    <hand pose="flat" x="41" y="55" scale=".52"/>
    <arrow x1="36" y1="34" x2="36" y2="12"/>
  </drawing>
  <drawing name="plug in">
    <rect x="44" y="14" width="25" height="44" rx="4" fill="white"/>
    <path d="M52 30h9M52 42h9" stroke="black" stroke-width="3.5"/>
    <path d="M12 36Q2 38 5 60" stroke="black" stroke-width="3"/>
    <path d="M30 28h10v4h-10zM30 40h10v4h-10z" fill="gold"/>
    <path d="M31 23V49H22Q11 46 11 36Q11 26 22 23Z" fill="charcoal"/>
    <arrow x1="12" y1="11" x2="40" y2="11"/>
  </drawing>
  <drawing name="unplug">
    <rect x="48" y="14" width="21" height="44" rx="4" fill="white"/>
    <path d="M54 30h9M54 42h9" stroke="black" stroke-width="3.5"/>
    <path d="M10 36Q2 38 5 60" stroke="black" stroke-width="3"/>
    <path d="M26 28h10v4h-10zM26 40h10v4h-10z" fill="gold"/>
    <path d="M27 23V49H19Q8 46 8 36Q8 26 19 23Z" fill="charcoal"/>
    <arrow x1="42" y1="11" x2="8" y2="11"/>
  </drawing>
  <drawing name="charge battery">
    <rect x="60" y="29" width="7" height="14" rx="1" fill="grey"/>
    <rect x="5" y="19" width="56" height="34" rx="4" fill="white"/>
    <rect x="9" y="23" width="32" height="26" rx="2" fill="light-green"/>
    <part name="s-bolt" x="9" y="11" size="50"/>
  </drawing>
  <drawing name="insert">
    <rect fill="grey" x="8" y="44" width="56" height="22" rx="4"/>
    <path stroke="black" outline="5" d="M20 52H52"/>
    <slot x="17" y="12" size="38">
      <rect fill="orange" x="25" y="18" width="22" height="34" rx="3"/>
    </slot>
    <arrow x1="61" y1="8" x2="61" y2="38"/>
  </drawing>
  <drawing name="put in">
    <slot x="8" y="0" size="36"><rect x="15.2" y="9" width="21.6" height="21.6" rx="3" fill="red"/></slot>
    <part name="s-open-box" x="0" y="4" size="72"/>
    <arrow x1="52" y1="4" x2="46" y2="34"/>
  </drawing>
  <drawing name="take out">
    <part name="s-open-box" x="0" y="4" size="72"/>
    <slot x="8" y="0" size="36"><rect x="15.2" y="9" width="21.6" height="21.6" rx="3" fill="red"/></slot>
    <arrow x1="48" y1="36" x2="56" y2="4"/>
  </drawing>
  <drawing name="turn over">
    <path d="M14 44H68L58 64H4Z" fill="light-blue"/>
    <tube d="M16 36Q18 10 36 10Q52 10 54 26" width="5" fill="yellow"/>
    <path d="M44 25H64L55 40Z" fill="yellow"/>
  </drawing>
  <drawing name="stack">
    <rect x="10" y="50" width="52" height="16" rx="2" fill="blue"/>
    <rect x="15" y="35" width="44" height="15" rx="2" fill="red"/>
    <rect x="12" y="21" width="42" height="14" rx="2" fill="gold"/>
    <g transform="rotate(-8 36 12)">
      <rect x="20" y="5" width="34" height="12" rx="2" fill="light-green"/>
    </g>
  </drawing>
  <drawing name="hang up">
    <rect x="10" y="4" width="52" height="9" rx="2" fill="brown"/>
    <path d="M36 9V20" stroke="black" stroke-width="3"/>
    <slot x="10" y="16" size="52">
      <emoji code="1F9E5" x="7" y="12" size="58"/>
    </slot>
  </drawing>
  <drawing name="paint">
    <path d="M6 4H44V22H6Z" fill="blue" stroke="none"/>
    <path d="M6 20H30V56Q18 62 6 56Z" fill="blue" stroke="none"/>
    <path d="M52 24H60V38H36V48" stroke="black" stroke-width="3"/>
    <rect x="14" y="16" width="40" height="15" rx="5" fill="blue"/>
    <rect x="32" y="47" width="8" height="21" rx="3" fill="red"/>
  </drawing>
  <drawing name="draw">
    <rect x="4" y="14" width="52" height="52" rx="2" fill="white"/>
    <path d="M13 58V42L25 30L37 42V58H13M21 58V48H28V58" stroke="dark-blue" stroke-width="2.5"/>
    <g transform="rotate(38 40 44)">
      <path d="M35 -2H45V34H35Z" fill="gold"/>
      <path d="M35 34H45L40 45Z" fill="light-brown"/>
    </g>
  </drawing>
  <drawing name="spray">
    <path d="M17 26H29Q29 34 37 42V67H9V42Q17 34 17 26Z" fill="light-blue"/>
    <path d="M10 10H40V18H31V26H15Q16 18 10 16Z" fill="red"/>
    <path d="M33 18Q33 26 38 30"/>
    <path d="M46 11L66 4M47 15H69M46 19L66 28" stroke="blue" stroke-width="2.5"/>
  </drawing>
  <drawing name="light fire">
    <rect x="5" y="46" width="44" height="20" rx="2" fill="blue"/>
    <rect x="5" y="57" width="44" height="9" fill="dark-brown"/>
    <tube d="M36 36L66 52" width="3" fill="light-brown"/>
    <part name="s-flame" x="16" y="2" size="38"/>
  </drawing>
  <drawing name="put out fire">
    <part name="s-flame" x="4" y="32" size="32" outline="1.4"/>
    <tube d="M6 66L36 62" width="4" fill="brown"/>
    <path d="M40 13Q18 16 14 40Q20 34 22 42Q28 36 32 42Q32 30 44 30Z" fill="light-blue"/>
    <g transform="rotate(-100 52 20)">
      <path d="M38 9H66L62 33H42Z" fill="grey"/>
    </g>
  </drawing>
  <drawing name="spill">
    <path d="M24 52Q40 46 54 49Q72 51 66 60Q56 68 38 65Q16 66 24 52Z" fill="light-blue"/>
    <g transform="rotate(100 24 32)">
      <path d="M10 14H38L35 52H13Z" fill="white"/>
    </g>
    <path d="M40 36Q52 40 50 53H41Q43 47 36 46Z" fill="light-blue"/>
  </drawing>
  <drawing name="turn on">
    <slot x="23" y="6" size="44">
      <circle fill="green" cx="45" cy="27" r="16"/>
      <part name="p-power" x="45" y="27"/>
    </slot>
    <path stroke="orange" outline="3" d="M45 2v4M67 7l-4 4M23 7l4 4M70 28h-3M17 28h6"/>
    <rect fill="green" x="4" y="50" width="38" height="18" rx="9"/>
    <circle fill="white" cx="33" cy="59" r="7"/>
    <hand pose="point" x="35" y="59" scale=".45" rotate="-70"/>
  </drawing>
  <drawing name="turn off">
    <slot x="22" y="2" size="46" opacity=".4">
      <circle fill="charcoal" cx="45" cy="27" r="16"/>
      <part name="p-power" x="45" y="27"/>
    </slot>
    <rect fill="grey" x="4" y="50" width="38" height="18" rx="9"/>
    <circle fill="white" cx="13" cy="59" r="7"/>
    <arrow x1="68" y1="59" x2="45" y2="59"/>
  </drawing>
  <drawing name="open">
    <path fill="dark-brown" d="M10 44L20 35H56L48 44z"/>
    <path fill="light-brown" d="M10 44H48V68H10z"/>
    <path fill="brown" d="M48 44L56 35V58L48 68z"/>
    <path fill="tan" d="M20 35L14 8H50L56 35z"/>
    <rect fill="gold" x="25" y="44" width="8" height="7"/>
    <arrow x1="62" y1="46" x2="58" y2="4" bend="-5" width="4"/>
  </drawing>
  <drawing name="close">
    <path fill="light-brown" d="M8 44H46V68H8z"/>
    <path fill="brown" d="M46 44L56 35V58L46 68z"/>
    <path fill="tan" d="M6 42L18 32H58L47 42z"/>
    <rect fill="tan" x="6" y="42" width="41" height="5"/>
    <path fill="light-brown" d="M47 42L58 32v5L47 47z"/>
    <rect fill="gold" x="23" y="44" width="8" height="8"/>
    <path stroke="grey" outline="1.5" d="M18 30L12 6H50L57 30" stroke-dasharray="2 4"/>
    <hand pose="flat" x="36" y="25" scale=".55" rotate="-90"/>
    <arrow x1="66" y1="4" x2="66" y2="40" width="4"/>
  </drawing>
  <drawing name="closed">
    <part name="s-plain-door" x="-6" y="0" size="72"/>
    <emoji code="1F512" x="28" y="24" size="48"/>
  </drawing>
  <drawing name="out of order">
    <rect x="6" y="22" width="44" height="46" rx="3" fill="light-grey"/>
    <rect x="12" y="29" width="32" height="22" fill="white"/>
    <path d="M18 34l5 5m0 -5l-5 5M33 34l5 5m0 -5l-5 5M22 47Q28 42 34 47" stroke="black" stroke-width="2.2"/>
    <path d="M14 58h10M14 63h18"/>
    <path d="M24 21A6 6 0 0 1 22 10A8 8 0 0 1 36 6A7 7 0 0 1 42 18Z" fill="grey"/>
    <tube d="M58 64V40" width="5" fill="grey"/>
    <path d="M52 24V32H64V24Q72 32 66 40Q58 46 50 40Q44 32 52 24Z" fill="grey"/>
  </drawing>
  <drawing name="push">
    <rect x="50" y="4" width="13" height="64" fill="brown"/>
    <circle cx="54" cy="42" r="1.8" fill="yellow"/>
    <figure pose="push" x="28" y="68"/>
    <arrow x1="50" y1="13" x2="70" y2="13"/>
  </drawing>
  <drawing name="pull">
    <rect x="57" y="4" width="12" height="64" fill="brown"/>
    <path d="M57 27H51V41H57" stroke="black" stroke-width="3"/>
    <figure pose="pull" x="37" y="68"/>
    <arrow x1="22" y1="40" x2="2" y2="40"/>
  </drawing>
  <drawing name="wait">
    <tube d="M10 30V66M10 54H30V66" width="3" fill="brown"/>
    <figure pose="sit" x="25" y="68"/>
    <part name="s-hourglass" x="37" y="2" size="36"/>
  </drawing>
  <drawing name="waiting room">
    <tube d="M5 38V66M5 57H20V66M39 38V66M39 57H54V66" width="2.5" fill="brown"/>
    <figure pose="sit" x="16" y="68" scale=".8"/>
    <figure pose="sit" x="50" y="68" scale=".8" top="red" long="1"/>
    <part name="s-hourglass" x="24" y="1" size="24" outline="1.4"/>
  </drawing>
  <drawing name="queue">
    <figure pose="stand" x="11" y="66" scale=".85" top="green"/>
    <figure pose="stand" x="27" y="66" scale=".85" top="red" long="1"/>
    <figure pose="stand" x="43" y="66" scale=".85"/>
    <rect x="55" y="38" width="14" height="28" fill="brown"/>
    <arrow x1="54" y1="24" x2="70" y2="24"/>
  </drawing>
  <drawing name="pay">
    <part name="s-banknote" x="20" y="-4" size="50"/>
    <hand pose="pinch" x="28" y="22" scale=".72" rotate="90"/>
    <hand pose="cupped" x="44" y="57" scale=".85" rotate="-90" flip="1" sleeve="green"/>
    <circle cx="52" cy="41" r="5.5" fill="gold"/>
  </drawing>
  <drawing name="give">
    <figure pose="reach" x="12" y="68" scale=".95" elbow="42,32" hand="52,33"/>
    <figure pose="reach" x="61" y="68" scale=".95" flip="1" top="green" long="1" elbow="39,33" hand="48,38"/>
    <slot x="23" y="20" size="27"><rect x="28.4" y="26.8" width="16.2" height="16.2" rx="3" fill="red"/></slot>
    <arrow x1="25" y1="12" x2="50" y2="12"/>
  </drawing>
  <drawing name="take">
    <rect x="38" y="48" width="31" height="5" fill="brown"/>
    <rect x="58" y="53" width="5" height="15" fill="brown"/>
    <slot x="34" y="17" size="36"><rect x="41.2" y="26" width="21.6" height="21.6" rx="3" fill="red"/></slot>
    <hand pose="pinch" x="40" y="35" scale=".85" rotate="90"/>
    <arrow x1="50" y1="10" x2="10" y2="10"/>
  </drawing>
  <drawing name="put">
    <rect x="4" y="61" width="64" height="6" rx="1" fill="brown"/>
    <slot x="10" y="24" size="38"><rect x="17.6" y="33.5" width="22.8" height="22.8" rx="3" fill="red"/></slot>
    <hand pose="pinch" x="29" y="31" scale=".72" rotate="180"/>
    <arrow x1="58" y1="14" x2="58" y2="56"/>
  </drawing>
  <drawing name="pick up">
    <figure pose="bend" x="26" y="68" scale="1.05"/>
    <slot x="28" y="42" size="28"><rect x="33.6" y="49" width="16.8" height="16.8" rx="3" fill="red"/></slot>
    <arrow x1="62" y1="62" x2="62" y2="22"/>
  </drawing>
  <drawing name="hold">
    <slot x="12" y="-2" size="52"><rect x="22.4" y="11" width="31.2" height="31.2" rx="3" fill="red"/></slot>
    <hand pose="cupped" x="32" y="54" scale="1.15" rotate="90"/>
  </drawing>
  <drawing name="carry">
    <figure pose="carry" x="28" y="68"/>
    <slot x="30" y="8" size="36"><rect x="37.2" y="17" width="21.6" height="21.6" rx="3" fill="red"/></slot>
    <tube d="M30 33L38 38" width="4" fill="blue"/>
    <circle cx="42" cy="38" r="3" fill="skin"/>
  </drawing>
  <drawing name="lift up">
    <figure pose="crouch" x="22" y="68" scale="1.15"/>
    <rect x="35" y="38" width="22" height="20" fill="light-brown"/>
    <path d="M46 38V45"/>
    <circle cx="39" cy="52" r="3" fill="skin"/>
    <arrow x1="63" y1="52" x2="63" y2="10"/>
  </drawing>
  <drawing name="throw">
    <figure pose="walk" x="20" y="68" scale=".95" elbow="46,20" hand="54,12" elbow2="28,29" hand2="22,35"/>
    <path d="M42 12Q48 7 53 9M43 19Q47 15 52 16"/>
    <slot x="49" y="3" size="24"><rect x="53.8" y="9" width="14.4" height="14.4" rx="3" fill="red"/></slot>
  </drawing>
  <drawing name="let go">
    <hand pose="open" x="26" y="16" scale=".7" rotate="100"/>
    <slot x="22" y="36" size="36"><rect x="29.2" y="45" width="21.6" height="21.6" rx="3" fill="red"/></slot>
    <path d="M33 32V40M40 30V39M47 32V40"/>
    <arrow x1="62" y1="26" x2="62" y2="66"/>
  </drawing>
  <drawing name="go">
    <figure pose="walk" x="20" y="68"/>
    <arrow x1="40" y1="36" x2="70" y2="36" width="7"/>
  </drawing>
  <drawing name="come">
    <figure pose="walk" x="13" y="68" scale=".85"/>
    <figure pose="wave" x="58" y="68" scale=".9" top="green" long="1" flip="1"/>
    <arrow x1="25" y1="46" x2="47" y2="46"/>
  </drawing>
  <drawing name="help">
    <rect x="36" y="56" width="33" height="12" fill="light-grey"/>
    <figure pose="pull" x="56" y="56" scale=".8" flip="1" top="green" long="1"/>
    <figure pose="climb" x="20" y="68" scale=".85" elbow="46,22" hand="58,20" elbow2="28,31" hand2="26,40" knee="46,44" foot="54,52"/>
  </drawing>
  <drawing name="want">
    <figure pose="reach" x="14" y="68" elbow2="44,32" hand2="54,32"/>
    <rect x="44" y="36" width="25" height="4" fill="brown"/>
    <slot x="42" y="10" size="30"><rect x="48" y="17.5" width="18" height="18" rx="3" fill="red"/></slot>
    <emoji code="2764" x="20" y="-1" size="20"/>
  </drawing>
  <drawing name="enter">
    <rect x="38" y="4" width="30" height="64" fill="brown"/>
    <rect x="43" y="9" width="20" height="59" fill="cream"/>
    <figure pose="walk" x="20" y="68" scale=".9"/>
    <arrow x1="33" y1="30" x2="60" y2="30"/>
  </drawing>
  <drawing name="entrance">
    <path d="M8 60V8H64V60Z" fill="light-grey"/>
    <rect x="22" y="18" width="28" height="42" fill="charcoal"/>
    <path d="M22 18L13 14V66L22 60ZM50 18L59 14V66L50 60Z" fill="light-blue"/>
    <arrow x1="36" y1="70" x2="36" y2="34" width="7"/>
  </drawing>
  <drawing name="exit">
    <rect x="4" y="4" width="30" height="64" fill="brown"/>
    <rect x="9" y="9" width="20" height="59" fill="cream"/>
    <figure pose="walk" x="32" y="68" scale=".9"/>
    <arrow x1="46" y1="28" x2="70" y2="28"/>
  </drawing>
  <drawing name="get on">
    <part name="s-bus-end" x="0" y="0" size="72"/>
    <figure pose="walk" x="28" y="69" scale=".76" knee="48,44" foot="53,53"/>
    <arrow x1="1" y1="44" x2="19" y2="34"/>
  </drawing>
  <drawing name="get off">
    <part name="s-bus-end" x="0" y="0" size="72"/>
    <figure pose="walk" x="32" y="69" scale=".76" flip="1" knee2="28,50" foot2="18,53"/>
    <arrow x1="20" y1="34" x2="1" y2="44"/>
  </drawing>
  <drawing name="take ticket">
    <rect x="3" y="4" width="22" height="62" rx="3" fill="blue"/>
    <rect x="7" y="10" width="14" height="10" fill="white"/>
    <path d="M20 27V45" stroke="black" stroke-width="4"/>
    <part name="s-paper-ticket" x="18" y="18" size="36"/>
    <hand pose="pinch" x="48" y="36" scale=".6" rotate="-90"/>
    <arrow x1="36" y1="58" x2="66" y2="58"/>
  </drawing>
  <drawing name="show ticket">
    <part name="s-paper-ticket" x="0" y="4" size="42"/>
    <hand pose="pinch" x="18" y="34" scale=".8"/>
    <head view="side" x="56" y="36" scale=".68" flip="1" top="dark-blue"/>
    <path d="M44 27V19H68V27H38Z" fill="dark-blue"/>
  </drawing>
  <drawing name="tap card">
    <rect x="42" y="22" width="26" height="45" rx="4" fill="charcoal"/>
    <rect x="46" y="27" width="18" height="11" fill="light-green"/>
    <path d="M49 46h.1m6 0h.1m6 0h.1M49 53h.1m6 0h.1m6 0h.1M49 60h.1m6 0h.1m6 0h.1" stroke="white" stroke-width="3"/>
    <rect x="4" y="12" width="32" height="21" rx="3" fill="gold"/>
    <rect x="8" y="18" width="7" height="6" fill="white"/>
    <hand pose="pinch" x="20" y="34" scale=".75"/>
    <path d="M42 8q3 4 0 9M48 5q5 7 0 13M54 3q6 8 1 15" stroke="dark-blue" stroke-width="2.5"/>
  </drawing>
  <drawing name="press button">
    <rect x="12" y="3" width="40" height="36" rx="5" fill="light-grey"/>
    <circle cx="32" cy="20" r="12" fill="green"/>
    <hand pose="point" x="32" y="21"/>
  </drawing>
  <drawing name="press down">
    <rect x="8" y="56" width="56" height="10" rx="2" fill="light-brown"/>
    <hand pose="cupped" x="34" y="47" scale="1.1" rotate="90" flip="1"/>
    <arrow x1="38" y1="4" x2="38" y2="34" width="7"/>
  </drawing>
  <drawing name="tap screen">
    <rect x="10" y="3" width="34" height="56" rx="5" fill="charcoal"/>
    <rect x="14" y="9" width="26" height="43" fill="light-blue"/>
    <circle cx="28" cy="24" r="8" fill="white"/>
    <hand pose="point" x="28" y="24" scale=".95" rotate="-25"/>
  </drawing>
  <drawing name="choose">
    <rect x="4" y="8" width="16" height="16" fill="light-grey"/>
    <circle cx="36" cy="16" r="11" fill="red"/>
    <path d="M52 24L60 8L68 24Z" fill="light-grey"/>
    <hand pose="point" x="36" y="25" scale=".95"/>
  </drawing>
  <drawing name="touch">
    <rect x="6" y="56" width="60" height="11" rx="2" fill="light-grey"/>
    <hand pose="point" x="32" y="55" rotate="205"/>
    <path d="M22 51L15 47M44 52L52 49"/>
  </drawing>
  <drawing name="wipe">
    <rect x="3" y="12" width="66" height="44" rx="3" fill="light-grey"/>
    <path d="M17 18Q36 12 54 18Q50 34 56 48Q36 54 16 48Q21 34 17 18Z" fill="yellow"/>
    <hand pose="flat" x="36" y="44" scale=".85"/>
    <arrow x1="18" y1="62" x2="2" y2="62"/>
    <arrow x1="54" y1="62" x2="70" y2="62"/>
  </drawing>
  <drawing name="turn knob">
    <circle cx="36" cy="44" r="21" fill="light-grey"/>
    <g transform="rotate(35 36 44)">
      <rect x="31" y="24" width="10" height="40" rx="4" fill="charcoal"/>
    </g>
    <arrow x1="8" y1="24" x2="66" y2="26" bend="16"/>
  </drawing>
  <drawing name="tighten screw">
    <rect x="6" y="58" width="60" height="10" fill="light-brown"/>
    <rect x="33" y="49" width="6" height="14" fill="light-grey"/>
    <rect x="27" y="45" width="18" height="5" rx="2" fill="grey"/>
    <rect x="34" y="24" width="4" height="21" fill="light-grey"/>
    <rect x="29" y="3" width="14" height="24" rx="5" fill="red"/>
    <arrow x1="14" y1="30" x2="60" y2="30" bend="-9" width="3"/>
  </drawing>
  <drawing name="tie">
    <tube d="M36 30Q10 6 8 24Q10 38 36 30Q62 6 64 24Q62 38 36 30M36 30L20 50M36 30L52 50" width="3" fill="red"/>
    <circle cx="36" cy="30" r="5" fill="red"/>
    <hand pose="pinch" x="19" y="50" scale=".5" rotate="30"/>
    <hand pose="pinch" x="53" y="50" scale=".5" rotate="-30" flip="1"/>
  </drawing>
  <drawing name="dig">
    <path d="M38 68Q50 48 58 50Q64 52 69 68Z" fill="dark-brown"/>
    <tube d="M25 28L46 54" width="2.5" fill="brown"/>
    <path d="M41 56L49 49L56 60L53 64Z" fill="light-grey"/>
    <figure pose="push" x="25" y="68" scale=".92" elbow="32,32" hand="38,29" elbow2="44,35" hand2="50,42"/>
  </drawing>
  <drawing name="plant seed">
    <path d="M3 52H20Q30 66 40 52H69V68H3Z" fill="dark-brown"/>
    <hand pose="pinch" x="30" y="30" scale=".72" rotate="180"/>
    <ellipse cx="30" cy="41" rx="3" ry="4" fill="light-brown"/>
    <ellipse cx="30" cy="53" rx="3" ry="4" fill="light-brown"/>
    <part name="s-sprout" x="41" y="25" size="28" outline="1.4"/>
  </drawing>
  <drawing name="grow">
    <part name="s-sprout" x="1" y="46" size="16" outline="1.4"/>
    <part name="s-sprout" x="12" y="34" size="28" outline="1.4"/>
    <part name="s-leafy-tree" x="28" y="16" size="48"/>
    <rect x="3" y="60" width="66" height="7" fill="dark-brown"/>
    <arrow x1="6" y1="32" x2="34" y2="8"/>
  </drawing>
  <drawing name="build">
    <path d="M34 56h17v11h-17zM51 56h17v11h-17zM42 45h17v11h-17zM59 45h9v11h-9zM51 34h17v11h-17z" fill="red"/>
    <figure pose="reach" x="16" y="68" elbow="44,32" hand="53,30"/>
    <rect x="34" y="20" width="17" height="10" fill="red"/>
  </drawing>
  <drawing name="pick flowers">
    <rect x="3" y="62" width="66" height="6" fill="light-green"/>
    <part name="s-bloom" x="0" y="32" size="32" outline="1.4"/>
    <part name="s-bloom" x="14" y="0" size="52"/>
    <hand pose="pinch" x="40" y="43" scale=".62" rotate="-90"/>
    <arrow x1="62" y1="30" x2="62" y2="4"/>
  </drawing>
  <drawing name="feed animals">
    <g x="72" flip="1">
      <emoji code="1F986" x="22" y="22" size="52"/>
      <hand pose="pinch" x="26" y="14" scale=".62" rotate="110"/>
      <circle cx="24" cy="28" r="2" fill="gold"/>
      <circle cx="17" cy="36" r="2" fill="gold"/>
      <circle cx="22" cy="46" r="2" fill="gold"/>
      <circle cx="12" cy="56" r="2" fill="gold"/>
      <circle cx="22" cy="62" r="2" fill="gold"/>
    </g>
  </drawing>
  <drawing name="drop litter">
    <figure pose="walk" x="22" y="68" flip="1" elbow="28,29" hand="18,32"/>
    <g transform="rotate(30 50 44)">
      <rect x="46" y="38" width="9" height="14" rx="2" fill="red"/>
    </g>
    <path d="M52 62l3 -6l7 1l4 6l-5 5h-6z" fill="white"/>
    <path d="M36 67l3 -7l8 4v3z" fill="yellow"/>
    <path d="M51 29l2 4M57 31l1 4"/>
  </drawing>
  <drawing name="use bin">
    <part name="s-bin-body" x="28" y="26" size="44"/>
    <figure pose="reach" x="16" y="68" elbow="45,26" hand="56,21"/>
    <path d="M45 23l3 -5l6 1l2 6l-5 4z" fill="white"/>
    <path d="M43 14l4 1"/>
  </drawing>
  <drawing name="knock">
    <part name="s-plain-door" x="14" y="0" size="72"/>
    <hand pose="grip" x="28" y="34" scale=".85" rotate="50"/>
    <path d="M44 17l4 -5M48 24l6 -2M47 32l6 2"/>
  </drawing>
  <drawing name="lean">
    <rect x="6" y="4" width="10" height="64" fill="light-grey"/>
    <figure pose="stand" x="36" y="68" head="23,11" neck="22,20" hip="30,41" elbow="24,33" hand="33,33" elbow2="27,32" hand2="34,31" knee="38,53" foot="45,66" knee2="41,52" foot2="50,66"/>
  </drawing>
  <drawing name="climb">
    <path d="M48 4H68V68H36L44 56L42 44L50 34L46 20Z" fill="grey"/>
    <figure pose="climb" x="32" y="66" scale=".98"/>
    <arrow x1="10" y1="50" x2="10" y2="14"/>
  </drawing>
  <drawing name="go upstairs">
    <path d="M4 68V62H22V53H38V44H54V35H68V68Z" fill="light-grey"/>
    <figure pose="walk" x="26" y="55" scale=".75" knee="48,44" foot="52,52"/>
    <arrow x1="44" y1="26" x2="68" y2="8"/>
  </drawing>
  <drawing name="go downstairs">
    <path d="M68 68V62H50V54H34V46H18V38H4V68Z" fill="light-grey"/>
    <figure pose="walk" x="33" y="52" scale=".74" foot2="25,57" knee2="35,51" foot="47,67"/>
    <arrow x1="46" y1="22" x2="69" y2="42"/>
  </drawing>
  <drawing name="open window">
    <rect x="22" y="8" width="28" height="50" fill="light-blue"/>
    <path d="M50 8L66 3V63L50 58Z" fill="white"/>
    <path d="M22 8L6 3V63L22 58Z" fill="white"/>
    <path d="M6 33H22M50 33H66"/>
    <arrow x1="34" y1="66" x2="12" y2="68" width="2.5"/>
    <arrow x1="38" y1="66" x2="60" y2="68" width="2.5"/>
  </drawing>
  <drawing name="close window">
    <rect x="19" y="8" width="34" height="54" fill="white"/>
    <path d="M23 12h11v21h-11zM38 12h11v21h-11zM23 37h11v21h-11zM38 37h11v21h-11z" fill="light-blue"/>
    <arrow x1="1" y1="35" x2="17" y2="35"/>
    <arrow x1="71" y1="35" x2="55" y2="35"/>
  </drawing>
  <drawing name="open parcel">
    <part name="s-open-box" x="0" y="4" size="72"/>
    <arrow x1="32" y1="28" x2="10" y2="8" bend="-5"/>
    <arrow x1="40" y1="28" x2="62" y2="8" bend="5"/>
  </drawing>
  <drawing name="lock up">
    <tube d="M14 34V22A11 11 0 0 1 36 22V34" width="4" fill="light-grey"/>
    <rect x="6" y="32" width="38" height="32" rx="4" fill="gold"/>
    <tube d="M26 48H54M32 48v6M38 48v5" width="3" fill="light-grey"/>
    <circle cx="60" cy="48" r="8" fill="light-grey"/>
    <circle cx="62" cy="48" r="2.5" fill="white"/>
    <arrow x1="52" y1="10" x2="42" y2="28" width="3"/>
  </drawing>
  <drawing name="sign name">
    <rect x="4" y="14" width="58" height="50" rx="2" fill="white"/>
    <path d="M10 54H56"/>
    <path d="M12 48Q22 24 22 38T26 46Q30 36 32 44T42 44" stroke="dark-blue" stroke-width="2.5"/>
    <g transform="rotate(32 43 44)">
      <rect x="39" y="0" width="8" height="34" rx="2" fill="dark-blue"/>
      <path d="M39 34H47L43 44Z" fill="light-grey"/>
    </g>
  </drawing>
  <drawing name="fill in form">
    <rect x="8" y="5" width="46" height="62" rx="2" fill="white"/>
    <path d="M14 13h9v9h-9zM14 31h9v9h-9zM14 49h9v9h-9z"/>
    <path d="M29 18H47M29 36H45M29 54H36"/>
    <path d="M15 16l4 4l7 -10M15 34l4 4l7 -10" stroke="green" stroke-width="3"/>
    <g transform="rotate(32 44 60)">
      <rect x="40" y="16" width="8" height="34" rx="2" fill="dark-blue"/>
      <path d="M40 50H48L44 60Z" fill="light-grey"/>
    </g>
  </drawing>
  <drawing name="permit">
    <rect x="5" y="12" width="62" height="46" rx="4" fill="white"/>
    <rect x="5" y="12" width="62" height="11" rx="4" fill="green"/>
    <path d="M12 33H38M12 41H34M12 49H30"/>
    <path d="M46 48L43 64L52 59L61 64L58 48Z" fill="red"/>
    <circle cx="52" cy="42" r="9" fill="gold"/>
  </drawing>
  <drawing name="booking">
    <rect x="7" y="11" width="58" height="54" rx="4" fill="white"/>
    <rect x="7" y="11" width="58" height="13" rx="4" fill="red"/>
    <path d="M21 6V15M51 6V15" stroke="black" stroke-width="3"/>
    <path d="M22 44L32 54L51 33" stroke="green" stroke-width="7"/>
  </drawing>
  <drawing name="scan code">
    <rect x="16" y="3" width="40" height="66" rx="6" fill="charcoal"/>
    <rect x="20" y="11" width="32" height="50" fill="white"/>
    <path d="M25 24h7v7h-7zM40 24h7v7h-7zM25 40h7v7h-7z" stroke-width="2.5"/>
    <path d="M38 38h4v4h-4zM44 44h4v4h-4zM38 45h3v3h-3zM45 37h3v3h-3z" fill="black" stroke="none"/>
    <path d="M8 35.5H64" stroke="red" stroke-width="2.5"/>
  </drawing>
  <drawing name="sew">
    <rect x="4" y="34" width="64" height="32" rx="2" fill="light-blue"/>
    <path d="M10 52h6m5 0h6m5 0h6" stroke="red" stroke-width="3"/>
    <tube d="M42 52L60 12" width="2" fill="light-grey"/>
    <path d="M59 14Q36 -2 34 20T38 50" stroke="red" stroke-width="2"/>
  </drawing>
  <drawing name="colour in">
    <rect x="4" y="14" width="54" height="52" rx="2" fill="white"/>
    <circle cx="28" cy="42" r="17" fill="white"/>
    <path d="M28 26A16 16 0 0 0 28 58L35 50L28 46L36 40L28 35Z" fill="red" stroke="none"/>
    <g transform="rotate(38 36 44)">
      <rect x="31" y="0" width="11" height="32" rx="1" fill="red"/>
      <rect x="31" y="7" width="11" height="18" fill="white"/>
      <path d="M33 32H40L36.5 44Z" fill="red"/>
    </g>
  </drawing>
  <drawing name="cut out">
    <rect x="26" y="6" width="43" height="60" rx="2" fill="yellow"/>
    <path d="M46 36h4m4 0h4m4 0h4"/>
    <tube d="M16 26L48 44M16 46L48 28" width="3" fill="light-grey"/>
    <g stroke="red" stroke-width="4">
      <circle cx="10" cy="22" r="6"/>
      <circle cx="10" cy="50" r="6"/>
    </g>
  </drawing>
  <drawing name="rub out">
    <rect x="4" y="26" width="64" height="40" rx="2" fill="white"/>
    <path d="M10 54q4 -12 8 0t8 0" stroke="charcoal" stroke-width="2.5"/>
    <g transform="rotate(-45 44 40)">
      <rect x="28" y="31" width="38" height="18" rx="4" fill="pink"/>
      <rect x="44" y="31" width="22" height="18" rx="2" fill="blue"/>
    </g>
    <path d="M34 61h.1M42 60h.1M48 62h.1"/>
  </drawing>
  <drawing name="sand down">
    <rect x="3" y="46" width="66" height="14" rx="1" fill="light-brown"/>
    <rect x="18" y="38" width="36" height="8" rx="2" fill="gold"/>
    <hand pose="cupped" x="34" y="31" scale=".9" rotate="90" flip="1"/>
    <arrow x1="34" y1="66" x2="10" y2="66" width="2.5"/>
    <arrow x1="38" y1="66" x2="62" y2="66" width="2.5"/>
    <path d="M60 40h.1M65 36h.1M66 42h.1"/>
  </drawing>
  <drawing name="slide across">
    <path d="M3 54H69M4 30h10M8 38h8M4 46h10"/>
    <slot x="14" y="18" size="42"><rect x="22.4" y="28.5" width="25.2" height="25.2" rx="3" fill="red"/></slot>
    <arrow x1="20" y1="63" x2="62" y2="63"/>
  </drawing>
  <drawing name="swap">
    <rect x="4" y="26" width="20" height="20" rx="3" fill="red"/>
    <circle cx="58" cy="36" r="11" fill="blue"/>
    <arrow x1="14" y1="20" x2="58" y2="20" bend="12"/>
    <arrow x1="58" y1="52" x2="14" y2="52" bend="12"/>
  </drawing>
  <drawing name="sort">
    <path d="M3 40H33L30 66H6ZM39 40H69L66 66H42Z" fill="white"/>
    <circle cx="13" cy="58" r="5" fill="red"/>
    <circle cx="23" cy="58" r="5" fill="red"/>
    <circle cx="18" cy="49" r="5" fill="red"/>
    <path d="M45 54h9v9h-9zM55 54h9v9h-9zM50 44h9v9h-9z" fill="blue"/>
    <circle cx="28" cy="10" r="6" fill="red"/>
    <rect x="39" y="4" width="11" height="11" fill="blue"/>
    <arrow x1="25" y1="20" x2="18" y2="37" width="3"/>
    <arrow x1="47" y1="20" x2="54" y2="37" width="3"/>
  </drawing>
  <drawing name="repair">
    <rect x="30" y="26" width="38" height="40" rx="3" fill="light-grey"/>
    <circle cx="49" cy="48" r="11" fill="light-blue"/>
    <path d="M30 34H68"/>
    <tube d="M14 40L32 20" width="4" fill="grey"/>
    <path d="M36 4Q24 8 28 20Q36 28 45 20Q48 16 46 12L40 17L35 13Z" fill="grey"/>
    <hand pose="grip" x="17" y="38" scale=".62" rotate="40"/>
  </drawing>
  <drawing name="blow up balloon">
    <head view="side" x="16" y="34" scale=".72" mouth="round"/>
    <path d="M28 43Q34 24 52 22Q70 24 68 42Q64 56 46 54Q36 52 28 43Z" fill="red"/>
    <path d="M52 28Q61 30 62 37" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="list">
    <rect x="12" y="4" width="48" height="64" rx="3" fill="white"/>
    <circle cx="22" cy="17" r="2.5" fill="black"/>
    <circle cx="22" cy="30" r="2.5" fill="black"/>
    <circle cx="22" cy="43" r="2.5" fill="black"/>
    <circle cx="22" cy="56" r="2.5" fill="black"/>
    <path d="M30 17H52M30 30H48M30 43H52M30 56H45" stroke="dark-blue" stroke-width="3"/>
  </drawing>
  <drawing name="layer">
    <path d="M4 48L36 36L68 48L36 62Z" fill="blue"/>
    <path d="M4 37L36 25L68 37L36 51Z" fill="yellow"/>
    <path d="M4 25L36 12L68 25L36 39Z" fill="red"/>
  </drawing>
  <drawing name="same">
    <circle cx="14" cy="36" r="12" fill="red"/>
    <circle cx="58" cy="36" r="12" fill="red"/>
    <path d="M31 31H41M31 41H41" stroke="black" stroke-width="3.5"/>
  </drawing>
  <drawing name="different">
    <circle cx="19" cy="19" r="12" fill="light-grey"/>
    <circle cx="53" cy="19" r="12" fill="light-grey"/>
    <circle cx="19" cy="53" r="12" fill="light-grey"/>
    <path d="M38 65L53 39L68 65Z" fill="red"/>
  </drawing>
  <drawing name="tall">
    <figure pose="front" x="24" y="68" scale="1.02" top="red"/>
    <figure pose="front" x="55" y="68" scale=".55" top="light-grey" legs="grey"/>
    <arrow x1="6" y1="66" x2="6" y2="4" width="3"/>
  </drawing>
  <drawing name="around">
    <circle cx="36" cy="38" r="11" fill="red"/>
    <tube d="M22 58A25 25 0 1 1 54 56" width="4" fill="yellow"/>
    <path d="M47 48L60 62L42 66Z" fill="yellow"/>
  </drawing>
  <drawing name="far away">
    <path d="M3 24H69V68H3Z" fill="light-green"/>
    <path d="M56 24H60L36 68H8Z" fill="light-brown"/>
    <emoji code="1F3E0" x="48" y="6" size="20"/>
    <figure pose="stand" x="14" y="67" scale=".72"/>
    <arrow x1="30" y1="52" x2="53" y2="28" width="2.5"/>
  </drawing>
  <drawing name="start">
    <circle cx="36" cy="36" r="30" fill="green"/>
    <path d="M27 20L53 36L27 52Z" fill="white"/>
  </drawing>
  <drawing name="left">
    <path d="M4 36L32 10V26H68V46H32V62Z" fill="yellow"/>
  </drawing>
  <drawing name="right">
    <path d="M68 36L40 10V26H4V46H40V62Z" fill="yellow"/>
  </drawing>
  <drawing name="up">
    <path d="M36 4L10 32H26V68H46V32H62Z" fill="yellow"/>
  </drawing>
  <drawing name="down">
    <path d="M36 68L10 40H26V4H46V40H62Z" fill="yellow"/>
  </drawing>
  <drawing name="this way up">
    <rect x="8" y="10" width="56" height="54" fill="light-brown"/>
    <path d="M25 17L16 31H22V48H28V31H34ZM47 17L38 31H44V48H50V31H56Z" fill="black"/>
    <path d="M18 55H54" stroke="black" stroke-width="4"/>
  </drawing>
  <drawing name="keep dry">
    <path d="M8 38Q10 16 36 16Q62 16 64 38Q57 33 50 38Q43 33 36 38Q29 33 22 38Q15 33 8 38Z" fill="blue"/>
    <path d="M36 38V50"/>
    <rect x="23" y="48" width="26" height="20" fill="light-brown"/>
    <path d="M36 48V55"/>
    <path d="M12 6l-2 6M24 4l-2 6M38 3l-2 6M52 4l-2 6M64 9l-2 6" stroke="blue" stroke-width="2.5"/>
  </drawing>
  <drawing name="move">
    <rect x="5" y="36" width="22" height="22" rx="3" stroke-dasharray="3 4"/>
    <slot x="36" y="27" size="36"><rect x="43.2" y="36" width="21.6" height="21.6" rx="3" fill="red"/></slot>
    <arrow x1="14" y1="30" x2="54" y2="26" bend="14"/>
  </drawing>
  <drawing name="wrap up">
    <path d="M3 50L22 30H50L69 50L52 67H20Z" fill="purple"/>
    <rect x="22" y="32" width="28" height="24" fill="light-brown"/>
    <path d="M50 32L66 16L69 42L50 56Z" fill="purple"/>
    <path d="M12 50h.1M26 62h.1M44 62h.1M60 30h.1M58 42h.1" stroke="white" stroke-width="3"/>
    <arrow x1="58" y1="10" x2="30" y2="24" bend="-8" width="3"/>
  </drawing>
  <drawing name="stick on">
    <rect x="4" y="24" width="50" height="42" rx="2" fill="white"/>
    <rect x="14" y="36" width="24" height="20" fill="red"/>
    <path d="M9 39l10 -9l4 5l-10 9zM29 57l10 -9l4 5l-10 9z" fill="tan"/>
    <hand pose="point" x="36" y="42" scale=".7" rotate="-125"/>
  </drawing>
  <drawing name="check">
    <tube d="M48 48L64 64" width="7" fill="brown"/>
    <circle cx="30" cy="30" r="24" fill="pale-blue"/>
    <path d="M18 31L27 40L43 21" stroke="green" stroke-width="6"/>
  </drawing>
  <drawing name="send">
    <rect x="22" y="18" width="46" height="32" rx="2" fill="white"/>
    <path d="M22 19L45 37L68 19M4 24H16M8 34H16M4 44H16"/>
    <arrow x1="18" y1="61" x2="66" y2="61"/>
  </drawing>
  <drawing name="download">
    <rect x="6" y="10" width="60" height="42" rx="3" fill="pale-blue"/>
    <path d="M2 62L7 52H65L70 62Z" fill="light-grey"/>
    <arrow x1="36" y1="15" x2="36" y2="42" width="7" fill="green"/>
    <path d="M22 41V46H50V41" stroke="black" stroke-width="3"/>
  </drawing>
  <drawing name="fast">
    <figure pose="run" x="40" y="70"/>
    <path d="M6 18H28M2 28H20M6 40H22" stroke="blue" stroke-width="3"/>
  </drawing>
  <drawing name="broken">
    <path d="M6 20H30L25 31L33 40L26 50L29 60H16Q6 56 6 20Z" fill="light-blue"/>
    <g transform="translate(-2) rotate(9 46 60)">
      <path d="M56 28Q70 26 66 40Q62 48 54 46"/>
      <path d="M35 20H58Q58 56 46 60H34L31 50L38 40L30 31Z" fill="light-blue"/>
    </g>
    <path d="M30 12l-2 -6M38 11l2 -6"/>
  </drawing>
  <drawing name="dirty">
    <path d="M26 8Q36 16 46 8L66 20L59 32L52 28V66H20V28L13 32L6 20Z" fill="white"/>
    <path d="M28 30q8 -6 12 2q8 2 2 9q-2 7 -9 2q-10 0 -5 -13zM40 54q6 -4 8 2q0 6 -7 4zM24 52q4 -3 6 1q-1 5 -6 3z" fill="dark-brown" stroke="none"/>
  </drawing>
  <drawing name="thick">
    <rect x="6" y="34" width="60" height="26" rx="2" fill="red"/>
    <rect x="6" y="12" width="60" height="4" rx="1" fill="white"/>
    <arrow x1="36" y1="19" x2="36" y2="33" width="3"/>
  </drawing>
  <drawing name="thin">
    <rect x="6" y="40" width="60" height="26" rx="2" fill="white"/>
    <rect x="6" y="26" width="60" height="4" rx="1" fill="red"/>
    <arrow x1="36" y1="4" x2="36" y2="24"/>
  </drawing>
  <drawing name="short">
    <rect x="4" y="54" width="64" height="10" rx="2" fill="white"/>
    <rect x="4" y="34" width="20" height="10" rx="2" fill="red"/>
    <arrow x1="14" y1="8" x2="14" y2="31"/>
  </drawing>
  <drawing name="half">
    <path d="M39 8A28 28 0 0 1 39 64Z" stroke-dasharray="3 4"/>
    <path d="M33 8A28 28 0 0 0 33 64Z" fill="red"/>
  </drawing>
  <drawing name="line">
    <rect x="4" y="50" width="64" height="14" rx="1" fill="yellow"/>
    <path d="M12 50v6M20 50v4M28 50v6M36 50v4M44 50v6M52 50v4M60 50v6"/>
    <path d="M5 45H44" stroke="dark-blue" stroke-width="3"/>
    <g transform="rotate(30 45 45)">
      <path d="M40 0H50V35H40Z" fill="gold"/>
      <path d="M40 35H50L45 46Z" fill="light-brown"/>
    </g>
  </drawing>
  <drawing name="rectangle">
    <rect x="4" y="19" width="64" height="34" fill="light-purple"/>
  </drawing>
  <drawing name="circle">
    <circle cx="36" cy="36" r="29" fill="light-purple"/>
  </drawing>
  <drawing name="square">
    <rect x="9" y="9" width="54" height="54" fill="light-purple"/>
  </drawing>
  <drawing name="triangle">
    <path d="M36 8L67 62H5Z" fill="light-purple"/>
  </drawing>
  <drawing name="oval">
    <ellipse cx="36" cy="36" rx="32" ry="21" fill="light-purple"/>
  </drawing>
  <drawing name="open jar">
    <rect x="16" y="34" width="34" height="34" rx="6" fill="pale-blue"/>
    <rect x="20" y="29" width="26" height="6" rx="1" fill="pale-blue"/>
    <g transform="rotate(-14 33 14)">
      <rect x="17" y="10" width="32" height="9" rx="2" fill="red"/>
    </g>
    <arrow x1="60" y1="40" x2="60" y2="6"/>
  </drawing>
  <drawing name="close jar">
    <rect x="16" y="30" width="34" height="38" rx="6" fill="pale-blue"/>
    <rect x="17" y="22" width="32" height="9" rx="2" fill="red"/>
    <hand pose="cupped" x="31" y="16" scale=".8" rotate="90" flip="1"/>
    <arrow x1="62" y1="10" x2="62" y2="44"/>
  </drawing>
  <drawing name="close gate">
    <part name="gate" x="0" y="12" size="60"/>
    <arrow x1="8" y1="12" x2="56" y2="12"/>
    <rect x="50" y="34" width="14" height="5" rx="1" fill="grey"/>
  </drawing>
  <drawing name="take litter home">
    <emoji code="1F3E0" x="36" y="-2" size="38"/>
    <figure pose="walk" x="18" y="68" scale=".95" hand2="50,38"/>
    <path d="M31 42L28 37H37L35 42Q45 48 43 58Q33 64 24 58Q22 48 31 42Z" fill="charcoal"/>
    <arrow x1="48" y1="58" x2="62" y2="36"/>
  </drawing>
  <drawing name="wet paint">
    <path d="M4 6H68V30Q66 44 62 30H52V42Q48 50 45 42V30H14V48Q10 56 7 48V30H4Z" fill="blue"/>
    <hand pose="open" x="31" y="48" scale=".72"/>
    <path d="M23 31v4M30 28v5M37 29v5M43 35l-1 3" stroke="blue" stroke-width="4"/>
  </drawing>
  <drawing name="pierce">
    <slot x="12" y="26" size="46">
      <rect fill="orange" x="14" y="40" width="44" height="26" rx="5"/>
    </slot>
    <circle fill="black" cx="36" cy="46" r="2.5"/>
    <path fill="light-grey" d="M36 46L33 34V14h6V34z"/>
    <rect fill="red" x="30" y="2" width="12" height="15" rx="4"/>
    <arrow x1="54" y1="6" x2="54" y2="32"/>
    <path d="M28 41l-4-4M44 41l3-3"/>
  </drawing>
  <drawing name="set on fire">
    <part name="s-flame" x="0" y="-3"/>
    <slot x="20" y="33" size="34">
      <path fill="white" d="M25 44l5 3l5-4l5 4l6-3V67H25z"/>
      <path fill="charcoal" d="M25 44l5 3l5-4l5 4l6-3v6l-6 3l-5-4l-5 4l-5-3z"/>
    </slot>
  </drawing>
  <drawing name="bend object">
    <path stroke="light-grey" outline="5" d="M6 44H66"/>
    <tube fill="orange" width="6" d="M10 56Q36 0 62 56"/>
    <arrow x1="8" y1="16" x2="4" y2="40" bend="-3" width="3"/>
    <arrow x1="64" y1="16" x2="68" y2="40" bend="3" width="3"/>
    <hand pose="grip" x="12" y="56" scale=".5" rotate="25"/>
    <hand pose="grip" x="60" y="56" scale=".5" rotate="-25" flip="1"/>
  </drawing>
  <drawing name="break">
    <g x="33" y="30" rotate="-25">
      <path fill="light-brown" d="M-30-5H0l-4 3l4 3l-3 4H-30z"/>
    </g>
    <g x="39" y="30" rotate="25">
      <path fill="light-brown" d="M30-5H0l-3 3l4 3l-3 4H30z"/>
    </g>
    <path stroke="dark-red" outline="2.4" d="M36 18V8M27 19l-5-8M45 19l5-8"/>
    <hand pose="grip" x="15" y="45" scale=".62" flip="1"/>
    <hand pose="grip" x="57" y="45" scale=".62"/>
  </drawing>
  <drawing name="suck">
    <head view="side" x="24" y="30" mouth="round" eyes="closed"/>
    <slot x="36" y="30" size="28">
      <circle fill="red" cx="39" cy="42" r="5.5"/>
    </slot>
    <path d="M26 36q-4 5 0 10"/>
    <arrow x1="70" y1="22" x2="47" y2="30" width="3"/>
    <arrow x1="70" y1="64" x2="46" y2="56" width="3"/>
  </drawing>
  <drawing name="rub">
    <rect fill="tan" x="4" y="50" width="64" height="16" rx="3"/>
    <hand pose="flat" x="34" y="44" scale=".85" rotate="-100"/>
    <arrow x1="34" y1="16" x2="6" y2="16"/>
    <arrow x1="38" y1="16" x2="66" y2="16"/>
    <path d="M6 40h5M4 45h6"/>
  </drawing>
  <drawing name="cover">
    <slot x="19" y="38" size="34">
      <rect fill="orange" x="24" y="48" width="24" height="19" rx="3"/>
    </slot>
    <path fill="light-blue" d="M12 20H60L66 48q-8-6-15-1t-15 0t-15 0t-15 1z"/>
    <path stroke="blue" outline="1.6" d="M22 26l-3 16M50 26l3 16M36 28v14"/>
    <hand pose="grip" x="13" y="16" scale=".5" rotate="160"/>
    <hand pose="grip" x="59" y="16" scale=".5" rotate="-160" flip="1"/>
    <arrow x1="36" y1="2" x2="36" y2="18" width="3"/>
    <path d="M3 68H69"/>
  </drawing>
  <drawing name="put away">
    <rect fill="tan" x="18" y="8" width="38" height="56" rx="2"/>
    <path fill="brown" d="M56 8l13-4v64l-13-4z"/>
    <path d="M18 24h38M18 58h38M65 33v7"/>
    <slot x="24" y="28" size="30">
      <rect fill="orange" x="31" y="38" width="19" height="19" rx="3"/>
    </slot>
    <arrow x1="3" y1="44" x2="28" y2="44"/>
  </drawing>
  <drawing name="skip">
    <rect fill="blue" x="3" y="48" width="18" height="18" rx="3"/>
    <rect fill="blue" x="51" y="48" width="18" height="18" rx="3"/>
    <rect x="27" y="48" width="18" height="18" rx="3" stroke="grey" stroke-dasharray="2 4"/>
    <arrow x1="10" y1="44" x2="62" y2="44" bend="28" width="5"/>
  </drawing>
  <drawing name="change">
    <rect fill="blue" x="3" y="24" width="22" height="22" rx="2"/>
    <circle fill="red" cx="58" cy="35" r="12"/>
    <arrow x1="27" y1="35" x2="45" y2="35"/>
    <part name="p-sparkle" x="56" y="13"/>
    <part name="p-sparkle" x="66" y="56" scale=".8"/>
  </drawing>
  <drawing name="pour away">
    <path fill="light-grey" d="M4 48H68L60 68H12z"/>
    <ellipse fill="charcoal" cx="40" cy="60" rx="10" ry="4"/>
    <path stroke="light-grey" outline="1.4" d="M35 58v4M40 57v6M45 58v4"/>
    <tube fill="light-green" width="3" d="M34 24q7 8 6 32"/>
    <part name="k-bottle" x="16" y="17" scale=".6" rotate="110" fill="pale-green" color="none"/>
  </drawing>
  <drawing name="dump rubbish">
    <g x="4" y="8" scale=".5">
      <part name="s-box-lorry" flip="1" x="70"/>
    </g>
    <rect fill="light-green" x="2" y="62" width="68" height="7" rx="2"/>
    <path fill="charcoal" d="M34 64q-4-18 8-22l-2-5h8l-2 5q12 4 8 22z"/>
    <circle fill="charcoal" cx="22" cy="56" r="9"/>
    <circle fill="white" cx="22" cy="56" r="3.5"/>
    <rect fill="light-brown" x="52" y="50" width="15" height="14"/>
    <arrow x1="40" y1="16" x2="56" y2="38" bend="6" width="3"/>
  </drawing>
  <drawing name="valve">
    <rect fill="grey" x="3" y="46" width="66" height="14"/>
    <rect fill="light-grey" x="16" y="41" width="6" height="24" rx="1"/>
    <rect fill="light-grey" x="50" y="41" width="6" height="24" rx="1"/>
    <circle fill="light-grey" cx="36" cy="53" r="13"/>
    <rect fill="grey" x="32" y="22" width="8" height="20"/>
    <ellipse cx="36" cy="18" rx="20" ry="9" outline="7"/>
    <ellipse cx="36" cy="18" rx="20" ry="9" outline="3.5" stroke="red"/>
    <path stroke="dark-red" outline="3" d="M18 18H54M36 10V26"/>
  </drawing>
  <drawing name="bottle opener">
    <part name="k-bottle" x="20" y="44" scale=".85" fill="brown" color="gold"/>
    <g x="22" y="14" rotate="15">
      <rect fill="light-grey" x="-10" y="-9" width="24" height="18" rx="7"/>
      <rect fill="white" x="-5" y="-4" width="12" height="8" rx="3"/>
      <rect fill="red" x="14" y="-4" width="32" height="8" rx="4"/>
    </g>
    <arrow x1="60" y1="52" x2="64" y2="34" bend="-2" width="3"/>
  </drawing>
  <drawing name="corkscrew">
    <rect fill="brown" x="10" y="6" width="52" height="12" rx="6"/>
    <path stroke="black" outline="3" d="M36 18V28q12 3 0 8q-10 3 0 3q12 3 0 8"/>
    <rect fill="tan" x="27" y="46" width="18" height="23" rx="3"/>
    <path stroke="brown" outline="2" d="M32 53h.1M40 58h.1M34 63h.1"/>
  </drawing>
  <drawing name="metal objects">
    <emoji code="1F511" x="0" y="0" size="40"/>
    <emoji code="231A" x="34" y="0" size="38"/>
    <emoji code="1F529" x="2" y="36" size="36"/>
    <circle fill="light-grey" cx="48" cy="52" r="10"/>
    <circle fill="grey" cx="58" cy="59" r="10"/>
    <circle cx="58" cy="59" r="6" outline="1"/>
  </drawing>
  <drawing name="polish">
    <rect fill="brown" x="4" y="44" width="64" height="22" rx="3"/>
    <path stroke="white" outline="3" d="M12 60l8-10M20 60l5-6"/>
    <path fill="yellow" d="M28 46q-2-16 14-14t18 16q-16 8-32-2z"/>
    <hand pose="flat" x="46" y="30" scale=".6" rotate="-150"/>
    <part name="p-sparkle" x="12" y="30" scale="1.5"/>
    <part name="p-sparkle" x="24" y="14" scale="1.1"/>
  </drawing>
  <drawing name="scratch surface">
    <rect fill="dark-blue" x="4" y="26" width="64" height="40" rx="4"/>
    <path stroke="white" outline="1.8" d="M12 58l12-10l3 3l16-13M18 62l14-10l3 2l12-9M10 48l14-12"/>
    <g x="44" y="38" rotate="40">
      <path fill="light-grey" d="M0 0l-3-7V-34h6V-7z"/>
      <rect fill="grey" x="-7" y="-37" width="14" height="4" rx="1"/>
    </g>
  </drawing>
  <drawing name="scrape">
    <rect fill="tan" x="3" y="54" width="66" height="12"/>
    <path fill="dark-brown" d="M3 54V49H22q-9-12 2-14q-2 7 8 19z"/>
    <path fill="light-grey" d="M30 54l8-22l12 12z"/>
    <tube fill="red" width="5" d="M46 36L62 16"/>
    <arrow x1="38" y1="14" x2="10" y2="14"/>
  </drawing>
  <drawing name="unfold">
    <path fill="white" d="M8 26H36V66H8z"/>
    <path fill="pale-blue" d="M36 26L62 16V56L36 66z"/>
    <arrow x1="16" y1="20" x2="68" y2="10" bend="10" width="3.5"/>
    <path stroke="grey" outline="1.5" d="M36 26V66"/>
  </drawing>
  <drawing name="staple">
    <rect fill="white" x="6" y="54" width="44" height="5"/>
    <rect fill="charcoal" x="6" y="59" width="60" height="7" rx="3"/>
    <path fill="red" d="M64 58V46L14 22q-7 0-7 8L54 54z"/>
    <path fill="light-grey" d="M10 32l-1 6l42 20l3-4z"/>
    <arrow x1="26" y1="2" x2="26" y2="22"/>
  </drawing>
  <drawing name="copy">
    <rect fill="white" x="4" y="4" width="30" height="38" rx="2"/>
    <path d="M10 13h18M10 21h18M10 29h12"/>
    <rect fill="white" x="38" y="30" width="30" height="38" rx="2"/>
    <path d="M44 39h18M44 47h18M44 55h12"/>
    <arrow x1="14" y1="46" x2="36" y2="60" bend="-6"/>
  </drawing>
  <drawing name="brush on">
    <ellipse fill="tan" cx="34" cy="56" rx="28" ry="11"/>
    <ellipse fill="gold" cx="28" cy="54" rx="14" ry="5" stroke="none"/>
    <g x="32" y="52" rotate="35">
      <path fill="cream" d="M-8 0l2-16h12l2 16z"/>
      <path d="M-3 0v-9M3 0v-9"/>
      <rect fill="light-grey" x="-6" y="-21" width="12" height="5"/>
      <rect fill="light-brown" x="-3" y="-52" width="6" height="31" rx="3"/>
    </g>
  </drawing>
  <drawing name="skim">
    <part name="k-pot" x="34" y="42" fill="gold"/>
    <tube fill="light-grey" width="2.5" d="M38 28L66 8"/>
    <ellipse fill="light-grey" cx="28" cy="30" rx="13" ry="5"/>
    <part name="p-foam" x="28" y="24" scale="1.2"/>
    <part name="p-foam" x="42" y="42" scale=".8"/>
  </drawing>
  <drawing name="dough rising">
    <path fill="cream" d="M12 44C8 8 64 8 60 44z"/>
    <path stroke="light-brown" outline="1.6" d="M16 44q20-18 40 0" stroke-dasharray="2 4"/>
    <part name="k-bowl-front" x="36" y="43" fill="blue"/>
    <arrow x1="6" y1="34" x2="6" y2="8" width="3"/>
    <arrow x1="66" y1="34" x2="66" y2="8" width="3"/>
  </drawing>
  <drawing name="loosen">
    <rect fill="tan" x="6" y="54" width="60" height="14"/>
    <rect fill="light-grey" x="31" y="30" width="10" height="24"/>
    <path d="M31 37l10-3M31 43l10-3M31 49l10-3"/>
    <path fill="grey" d="M22 22h28v9h-28z"/>
    <arrow x1="58" y1="18" x2="14" y2="18" bend="-9" width="3.5"/>
    <arrow x1="62" y1="50" x2="62" y2="28" width="3"/>
  </drawing>
  <drawing name="decorate cake">
    <rect fill="light-brown" x="8" y="48" width="50" height="20" rx="3"/>
    <path fill="pink" d="M8 48q0-4 4-4h42q4 0 4 4v6q-6 5-12 0t-13 0t-13 0t-12 0z"/>
    <path fill="white" d="M32 36L46 4L66 18z"/>
    <circle fill="white" cx="30" cy="41" r="4"/>
    <circle fill="white" cx="19" cy="41" r="4"/>
  </drawing>
  <drawing name="mark">
    <rect fill="tan" x="3" y="44" width="66" height="22"/>
    <path stroke="dark-red" outline="3" d="M20 50l10 10M30 50l-10 10"/>
    <g x="28" y="52" rotate="40">
      <path fill="gold" d="M0 0l-4-10V-52h8V-10z"/>
      <path fill="tan" d="M0 0l-4-10h8z"/>
    </g>
  </drawing>
  <drawing name="measure length">
    <rect fill="blue" x="10" y="20" width="52" height="18" rx="2"/>
    <rect fill="yellow" x="3" y="42" width="66" height="16" rx="1"/>
    <path d="M10 42v8M18 42v5M27 42v8M36 42v5M45 42v8M54 42v5M62 42v8"/>
    <path d="M10 10H62M15 6l-5 4l5 4M57 6l5 4l-5 4"/>
  </drawing>
  <drawing name="soft">
    <path fill="pink" d="M6 46q0-14 16-12q14 14 28 0q16-2 16 12q2 20-30 20T6 46z"/>
    <hand pose="point" x="36" y="42" scale=".8" rotate="180"/>
    <path d="M26 50q10 6 20 0"/>
  </drawing>
  <drawing name="cold">
    <path fill="white" d="M16 48V9a6 6 0 0 1 12 0V48a11 11 0 1 1-12 0z"/>
    <circle fill="blue" cx="22" cy="57" r="7" stroke="none"/>
    <path stroke="blue" outline="5" d="M22 56V42"/>
    <part name="k-snow" x="52" y="28" scale="1.4"/>
  </drawing>
  <drawing name="hot">
    <path fill="white" d="M16 48V9a6 6 0 0 1 12 0V48a11 11 0 1 1-12 0z"/>
    <circle fill="dark-red" cx="22" cy="57" r="7" stroke="none"/>
    <path stroke="dark-red" outline="5" d="M22 56V10"/>
    <part name="k-heat" x="53" y="30" scale="1.3"/>
    <part name="k-flame" x="53" y="62" scale="1.7"/>
  </drawing>
  <drawing name="wide">
    <rect fill="blue" x="3" y="16" width="8" height="40" rx="2"/>
    <rect fill="blue" x="61" y="16" width="8" height="40" rx="2"/>
    <arrow x1="36" y1="36" x2="12" y2="36" width="6"/>
    <arrow x1="36" y1="36" x2="60" y2="36" width="6"/>
    <path stroke="yellow" outline="5" d="M33 36h6"/>
  </drawing>
  <drawing name="narrow">
    <rect fill="blue" x="24" y="6" width="8" height="60" rx="2"/>
    <rect fill="blue" x="40" y="6" width="8" height="60" rx="2"/>
    <arrow x1="1" y1="36" x2="23" y2="36" width="6"/>
    <arrow x1="71" y1="36" x2="49" y2="36" width="6"/>
  </drawing>
  <drawing name="float">
    <circle fill="red" cx="36" cy="34" r="17"/>
    <path fill="white" d="M36 17q-12 17 0 34q12-17 0-34z"/>
    <part name="s-sea-water" fill-opacity=".8"/>
    <arrow x1="10" y1="66" x2="10" y2="50" width="2.5"/>
    <arrow x1="62" y1="66" x2="62" y2="50" width="2.5"/>
  </drawing>
  <drawing name="chewing gum">
    <head view="side" x="20" y="30" scale=".95"/>
    <circle fill="pink" cx="52" cy="41" r="16"/>
    <path stroke="white" outline="2.5" d="M55 31q7 2 8 9"/>
  </drawing>
  <drawing name="selfie">
    <figure pose="reach" x="14" y="68" elbow="44,27" hand="52,24" face="happy" look="front"/>
    <tube fill="grey" width="1.2" d="M31 23L54 22"/>
    <rect fill="charcoal" x="50" y="4" width="18" height="30" rx="3"/>
    <rect fill="light-blue" x="52.5" y="8" width="13" height="21" stroke="none"/>
    <head view="front" x="59" y="18" scale=".27" face="happy"/>
  </drawing>
  <drawing name="tripod">
    <tube fill="charcoal" width="2" d="M36 30L16 68M36 30V66M36 30L56 68"/>
    <rect fill="charcoal" x="20" y="8" width="32" height="21" rx="3"/>
    <rect fill="charcoal" x="24" y="4" width="9" height="4"/>
    <circle fill="light-grey" cx="37" cy="18" r="7"/>
    <circle fill="light-blue" cx="37" cy="18" r="3"/>
  </drawing>
  <define name="p-gauge">
    <path fill="white" d="M-18 3a18 18 0 0 1 36 0z"/>
    <path stroke="light-grey" outline="4" d="M-9-7a13 13 0 0 1 18 0"/>
    <path stroke="dark-red" outline="4" d="M-13 0l2-4"/>
    <path stroke="green" outline="4" d="M13 0l-2-4"/>
  </define>
  <drawing name="safety pin">
    <path stroke="black" outline="4" d="M14 56L54 14M18 62L62 24"/>
    <path stroke="light-grey" outline="1.5" d="M14 56L54 14M18 62L62 24"/>
    <circle cx="13" cy="61" r="6" outline="3"/>
    <path fill="light-grey" d="M46 16l8-9q12-2 12 12l-8 10l-2-10z"/>
  </drawing>
  <drawing name="weigh">
    <slot x="21" y="6" size="30">
      <rect fill="orange" x="25" y="14" width="22" height="20" rx="3"/>
    </slot>
    <rect fill="light-grey" x="10" y="34" width="52" height="5" rx="2"/>
    <path fill="light-blue" d="M20 39H52L58 68H14z"/>
    <circle fill="white" cx="36" cy="54" r="11"/>
    <path stroke="dark-red" outline="2.4" d="M36 54l6-6"/>
    <path stroke="black" outline="1.2" d="M36 44v2M27 54h2M43 54h2"/>
  </drawing>
  <drawing name="sticky">
    <path fill="gold" d="M8 66q2-7 12-8q4-12 0-28h5q0 16 4 26q4-10 3-26h5q-3 16 3 26q4-10 3-26h4q-1 20 4 28q10 1 12 8z"/>
    <hand pose="flat" x="42" y="21" scale=".95" rotate="-90"/>
    <path d="M3 67H69"/>
  </drawing>
  <drawing name="strips">
    <g x="36" y="36" rotate="18">
      <rect fill="orange" x="-24" y="-28" width="10" height="56" rx="1"/>
      <rect fill="orange" x="-5" y="-28" width="10" height="56" rx="1"/>
      <rect fill="orange" x="14" y="-28" width="10" height="56" rx="1"/>
    </g>
  </drawing>
  <drawing name="rubber band">
    <tube fill="light-brown" width="3" d="M14 44C2 26 30 10 46 14C72 20 70 44 52 54C36 64 24 58 14 44z"/>
    <tube fill="red" width="3" d="M22 60C6 52 20 32 38 30C60 28 68 50 54 60C44 67 32 65 22 60z"/>
  </drawing>
  <drawing name="tip over">
    <g x="8" y="34">
      <rect fill="none" x="0" y="0" width="16" height="32" rx="2" stroke-dasharray="3 4"/>
    </g>
    <g x="44" y="44" rotate="62">
      <path fill="light-blue" d="M-9 18V-8q0-6 5-9v-9h8v9q5 3 5 9V18z"/>
    </g>
    <arrow x1="16" y1="26" x2="56" y2="18" bend="8" width="4"/>
    <path d="M3 67H69"/>
    <part name="p-drop" x="67" y="48" scale=".6"/>
  </drawing>
  <drawing name="reach up">
    <rect fill="light-brown" x="46" y="15" width="24" height="4" rx="1"/>
    <rect fill="orange" x="54" y="3" width="12" height="12" rx="2"/>
    <figure pose="stand" x="28" y="69" hand="54,7" elbow="46,16"/>
  </drawing>
  <drawing name="spin">
    <path fill="red" d="M36 66L14 36Q36 18 58 36z"/>
    <path fill="yellow" d="M20 44Q36 52 52 44L58 36Q36 44 14 36z"/>
    <rect fill="brown" x="33" y="12" width="6" height="16" rx="2"/>
    <arrow x1="8" y1="50" x2="8" y2="20" bend="6" width="3"/>
    <arrow x1="64" y1="20" x2="64" y2="50" bend="6" width="3"/>
  </drawing>
  <drawing name="funnel">
    <path fill="light-blue" d="M6 14L31 42V66L41 60V42L66 14z"/>
    <ellipse fill="pale-blue" cx="36" cy="14" rx="30" ry="7"/>
  </drawing>
  <drawing name="squeeze tube">
    <g x="36" y="36" rotate="40">
      <path fill="white" d="M-14-32H14L9 20H-9z"/>
      <path d="M-14-27H14"/>
      <path fill="blue" d="M-12.5-14H12.5L10.5 6H-10.5z"/>
      <rect fill="charcoal" x="-7" y="20" width="14" height="11" rx="2"/>
    </g>
  </drawing>
  <drawing name="picture frame">
    <rect fill="brown" x="10" y="6" width="52" height="60" rx="2"/>
    <rect fill="white" x="19" y="15" width="34" height="42"/>
    <path d="M10 6l9 9M62 6l-9 9M10 66l9-9M62 66l-9-9"/>
  </drawing>
  <drawing name="plastic">
    <path fill="pale-blue" d="M8 66V32q0-7 7-12v-5h8v5q7 5 7 12V66q0 2-2 2H10q-2 0-2-2z"/>
    <rect fill="blue" x="14" y="9" width="10" height="6" rx="1"/>
    <rect fill="blue" x="8" y="38" width="22" height="11"/>
    <path d="M8 55H30M8 60H30"/>
    <path fill="white" d="M35 68L37 22h7v12h14V22h7L68 68z"/>
    <path stroke="grey" outline="1.4" d="M44 44l-2 16M58 44l2 16"/>
  </drawing>
  <drawing name="gold bars">
    <path fill="gold" d="M4 62L9 44H31L36 62z"/>
    <path fill="gold" d="M36 62L41 44H63L68 62z"/>
    <path fill="yellow" d="M20 44L25 26H47L52 44z"/>
    <path stroke="dark-orange" outline="2" d="M36 18V8M20 20l-6-7M52 20l6-7"/>
  </drawing>
  <drawing name="password">
    <rect fill="white" x="3" y="38" width="66" height="24" rx="4"/>
    <circle fill="black" cx="15" cy="50" r="3"/>
    <circle fill="black" cx="29" cy="50" r="3"/>
    <circle fill="black" cx="43" cy="50" r="3"/>
    <circle fill="black" cx="57" cy="50" r="3"/>
    <emoji code="1F512" x="18" y="0" size="38"/>
  </drawing>
  <drawing name="app">
    <rect fill="charcoal" x="16" y="3" width="40" height="66" rx="6"/>
    <rect fill="white" x="20" y="9" width="32" height="52" rx="1"/>
    <rect fill="red" x="23" y="13" width="11" height="11" rx="3"/>
    <rect fill="green" x="38" y="13" width="11" height="11" rx="3"/>
    <rect fill="blue" x="23" y="29" width="11" height="11" rx="3"/>
    <rect fill="yellow" x="38" y="29" width="11" height="11" rx="3"/>
    <rect fill="purple" x="23" y="45" width="11" height="11" rx="3"/>
    <rect fill="orange" x="38" y="45" width="11" height="11" rx="3"/>
  </drawing>
  <drawing name="scroll screen">
    <rect fill="charcoal" x="6" y="3" width="40" height="66" rx="6"/>
    <rect fill="white" x="10" y="9" width="32" height="52" rx="1"/>
    <path stroke="grey" outline="2" d="M15 16H37M15 23H37M15 30H24"/>
    <hand pose="point" x="31" y="42" scale=".6" rotate="-10"/>
    <arrow x1="60" y1="32" x2="60" y2="6" width="4"/>
    <arrow x1="60" y1="40" x2="60" y2="66" width="4"/>
  </drawing>
  <drawing name="clip on">
    <rect fill="white" x="12" y="28" width="48" height="40"/>
    <path d="M20 52H52M20 59H44"/>
    <tube fill="light-grey" width="1.5" d="M30 24L26 8q10 -8 20 0L42 24"/>
    <path fill="charcoal" d="M20 22H52L48 38H24z"/>
  </drawing>
  <drawing name="strap">
    <rect fill="dark-blue" x="2" y="28" width="28" height="16"/>
    <rect fill="dark-blue" x="44" y="28" width="26" height="16"/>
    <rect fill="charcoal" x="20" y="22" width="18" height="28" rx="3"/>
    <path fill="grey" d="M38 26H50V46H38z"/>
    <rect fill="red" x="25" y="30" width="8" height="12" rx="2"/>
    <arrow x1="8" y1="60" x2="30" y2="60" width="3"/>
    <arrow x1="64" y1="60" x2="42" y2="60" width="3"/>
  </drawing>
  <drawing name="hinge">
    <rect fill="gold" x="12" y="10" width="22" height="52" rx="2"/>
    <rect fill="gold" x="38" y="10" width="22" height="52" rx="2"/>
    <rect fill="gold" x="32" y="6" width="8" height="60" rx="4"/>
    <path d="M32 21h8M32 36h8M32 51h8"/>
    <circle fill="charcoal" cx="21" cy="20" r="2"/>
    <circle fill="charcoal" cx="21" cy="36" r="2"/>
    <circle fill="charcoal" cx="21" cy="52" r="2"/>
    <circle fill="charcoal" cx="51" cy="20" r="2"/>
    <circle fill="charcoal" cx="51" cy="36" r="2"/>
    <circle fill="charcoal" cx="51" cy="52" r="2"/>
  </drawing>
  <drawing name="shelf bracket">
    <rect fill="light-grey" x="4" y="4" width="10" height="64"/>
    <rect fill="light-brown" x="14" y="14" width="54" height="8"/>
    <tube fill="dark-grey" width="4" d="M18 58V26H54M18 50L44 26"/>
    <circle fill="white" cx="18" cy="56" r="1"/>
    <circle fill="white" cx="51" cy="26" r="1"/>
  </drawing>
  <drawing name="lever">
    <path fill="grey" d="M16 66a20 16 0 0 1 40 0z"/>
    <tube fill="light-grey" width="4" d="M36 56L22 18"/>
    <circle fill="red" cx="20" cy="13" r="8"/>
    <arrow x1="36" y1="10" x2="62" y2="34" bend="6" width="4"/>
  </drawing>
  <drawing name="pedal">
    <tube fill="grey" width="4" d="M56 6L46 40"/>
    <tube fill="charcoal" width="7" d="M52 40L26 62"/>
    <part name="p-shoe" x="2" y="-6" scale=".8" rotate="-35"/>
    <arrow x1="62" y1="46" x2="52" y2="66" width="3"/>
  </drawing>
  <drawing name="tiles">
    <rect fill="light-blue" x="6" y="6" width="20" height="20"/>
    <rect fill="white" x="26" y="6" width="20" height="20"/>
    <rect fill="light-blue" x="46" y="6" width="20" height="20"/>
    <rect fill="white" x="6" y="26" width="20" height="20"/>
    <rect fill="light-blue" x="26" y="26" width="20" height="20"/>
    <rect fill="white" x="46" y="26" width="20" height="20"/>
    <rect fill="light-blue" x="6" y="46" width="20" height="20"/>
    <rect fill="white" x="26" y="46" width="20" height="20"/>
    <rect fill="light-blue" x="50" y="50" width="19" height="19" transform="rotate(14 60 60)"/>
  </drawing>
  <drawing name="wallpaper">
    <rect fill="cream" x="4" y="4" width="64" height="64"/>
    <rect fill="pink" x="4" y="4" width="22" height="64"/>
    <rect fill="pink" x="26" y="4" width="22" height="40"/>
    <rect fill="light-pink" x="24" y="42" width="26" height="9" rx="4.5"/>
    <part name="s-bloom" x="4" y="8" scale=".3"/>
    <part name="s-bloom" x="4" y="38" scale=".3"/>
    <part name="s-bloom" x="26" y="12" scale=".3"/>
    <hand pose="flat" x="56" y="44" scale=".55" rotate="-30"/>
  </drawing>
  <drawing name="cement">
    <path fill="grey" d="M4 66Q10 44 24 44T46 66z"/>
    <rect fill="tan" x="36" y="20" width="30" height="44" rx="4"/>
    <rect fill="dark-orange" x="42" y="34" width="18" height="8"/>
    <rect fill="dark-orange" x="42" y="42" width="18" height="8"/>
    <path fill="light-grey" d="M14 42L8 22L28 28z"/>
    <tube fill="brown" width="3" d="M18 24L24 8"/>
  </drawing>
  <drawing name="clay">
    <path fill="grey" d="M10 62H62V68H10z"/>
    <path fill="dark-orange" d="M26 61Q12 44 28 30V22H44V30Q60 44 46 61z"/>
    <ellipse fill="brown" cx="36" cy="22" rx="10" ry="3"/>
    <hand pose="cupped" x="15" y="38" scale=".7" rotate="20" flip="1"/>
    <hand pose="cupped" x="57" y="38" scale=".7" rotate="-20"/>
  </drawing>
  <drawing name="dye">
    <part name="k-shirt" x="36" y="24" scale="1.2" fill="white"/>
    <path fill="purple" d="M25.5 24H46.5V40H25.5z" stroke="none"/>
    <path fill="light-grey" d="M8 42H64L58 68H14z"/>
    <ellipse fill="purple" cx="36" cy="42" rx="28" ry="6"/>
    <path fill="purple" d="M62 14q8 12 0 14q-8 -2 0 -14z"/>
  </drawing>
  <drawing name="ink">
    <path fill="dark-blue" d="M12 66V46q0 -8 10 -10V28H42V36q10 2 10 10V66z"/>
    <rect fill="white" x="20" y="46" width="24" height="14"/>
    <path fill="dark-blue" d="M32 48q6 9 0 10q-6 -1 0 -10z"/>
    <emoji code="1FAB6" x="28" y="-2" size="42"/>
  </drawing>
  <drawing name="leather">
    <path fill="brown" d="M26 6H46Q50 16 64 12L66 24Q54 28 56 44L66 56L58 66Q48 56 36 66Q24 56 14 66L6 56L16 44Q18 28 6 24L8 12Q22 16 26 6z"/>
    <path stroke="tan" outline="1.5" d="M28 16H44Q52 34 48 52H24Q20 34 28 16z" stroke-dasharray="3 3"/>
  </drawing>
  <drawing name="metal">
    <path fill="light-grey" d="M4 40L22 20H68L50 40z"/>
    <path fill="grey" d="M4 40H50V52H4z"/>
    <path fill="dark-grey" d="M50 40L68 20V32L50 52z"/>
    <path stroke="white" outline="2.5" d="M22 36L32 24M31 36L41 24"/>
    <emoji code="1F529" x="36" y="42" size="30"/>
    <part name="p-sparkle" x="12" y="16" scale="1.6"/>
  </drawing>
  <drawing name="stain">
    <part name="k-shirt" x="36" y="37" scale="1.6" fill="white"/>
    <path fill="dark-brown" d="M30 30q6 -6 10 0q8 0 5 7q3 8 -6 7q-6 6 -9 -1q-7 -4 0 -13z"/>
    <circle fill="dark-brown" cx="44" cy="52" r="1.5"/>
  </drawing>
  <drawing name="crack">
    <rect fill="light-grey" x="6" y="6" width="60" height="60" rx="2"/>
    <path d="M34 6L28 20L40 30L30 44L38 54L34 66M40 30L52 34L56 44M30 44L18 48" outline="3"/>
  </drawing>
  <drawing name="leak">
    <tube fill="grey" width="10" d="M4 20H68"/>
    <rect fill="dark-grey" x="30" y="11" width="12" height="18" rx="1"/>
    <part name="p-drop" x="36" y="38" scale="1.2"/>
    <part name="p-drop" x="38" y="52" scale=".8"/>
    <ellipse fill="light-blue" cx="36" cy="64" rx="24" ry="4"/>
  </drawing>
  <drawing name="sharpen">
    <path fill="pink" d="M3 34H9V46H3z"/>
    <rect fill="yellow" x="9" y="34" width="24" height="12"/>
    <path fill="tan" d="M33 34L46 40L33 46z"/>
    <rect fill="blue" x="40" y="28" width="28" height="24" rx="3"/>
    <rect fill="light-grey" x="44" y="36" width="20" height="7"/>
    <circle fill="grey" cx="54" cy="39.5" r="1"/>
    <path fill="tan" d="M46 26l-2 -8l5 -1l1 -6l6 2l4 -4l4 6l5 1L56 26z"/>
    <arrow x1="12" y1="56" x2="32" y2="56" bend="-5" width="3"/>
  </drawing>
  <drawing name="carve">
    <rect fill="tan" x="4" y="34" width="64" height="32" rx="3"/>
    <path stroke="dark-brown" outline="3" d="M12 56q6 -16 14 -6t10 -4"/>
    <tube fill="light-grey" width="4" d="M38 44L50 26"/>
    <tube fill="red" width="7" d="M52 23L63 7"/>
    <path fill="cream" d="M30 38q-10 -4 -4 -12q6 0 4 12z"/>
  </drawing>
  <drawing name="smooth out">
    <path fill="light-blue" d="M4 56H44q3 -12 7 0q4 -12 8 0q4 -12 8 0v10H4z"/>
    <hand pose="flat" x="26" y="45" scale=".8" rotate="90"/>
    <arrow x1="18" y1="18" x2="60" y2="18" width="4"/>
  </drawing>
  <drawing name="slam door">
    <part name="s-plain-door" x="8" y="0"/>
    <part name="s-burst" x="-2" y="14" scale=".5"/>
    <path d="M64 18h6M64 30h7M64 42h6"/>
  </drawing>
  <drawing name="scribble">
    <rect fill="white" x="8" y="6" width="50" height="60" rx="2"/>
    <path stroke="dark-red" outline="2.5" d="M16 24q34 -16 26 -4T16 38q40 -16 32 -2T18 52q20 -30 16 2t10 -8"/>
    <emoji code="1F58D" x="34" y="30" size="38"/>
  </drawing>
  <drawing name="outline">
    <rect fill="white" x="6" y="6" width="56" height="60" rx="2"/>
    <path stroke="dark-blue" outline="2.5" d="M34 56C0 34 16 10 34 26C52 10 68 34 34 56z" stroke-dasharray="4 4"/>
    <emoji code="270F" x="36" y="2" size="36"/>
  </drawing>
  <drawing name="shapes">
    <circle fill="red" cx="20" cy="20" r="14"/>
    <rect fill="blue" x="40" y="7" width="26" height="26"/>
    <path fill="yellow" d="M36 36L56 66H16z"/>
  </drawing>
  <drawing name="compare">
    <emoji code="1F34E" x="0" y="24" size="34"/>
    <emoji code="1F34F" x="38" y="24" size="34"/>
    <part name="s-query-mark" x="22" y="1" scale=".4"/>
    <arrow x1="36" y1="64" x2="8" y2="64" width="3"/>
    <arrow x1="36" y1="64" x2="64" y2="64" width="3"/>
  </drawing>
  <drawing name="decorate">
    <path d="M2 8Q36 28 70 8"/>
    <path fill="red" d="M8 11l12 5l-10 12zM44 17l12 -3l-2 15z"/>
    <path fill="yellow" d="M26 17h12l-6 14z"/>
    <path fill="blue" d="M59 13l9 -4l0 14z"/>
    <figure pose="stand" x="24" y="70" scale=".65" hand="50,2" elbow="46,14" face="happy"/>
    <emoji code="1F388" x="36" y="34" size="34"/>
  </drawing>
  <drawing name="plan">
    <rect fill="white" x="10" y="8" width="52" height="58" rx="3"/>
    <rect fill="red" x="10" y="8" width="52" height="12" rx="3"/>
    <path d="M22 4v8M50 4v8M28 30H54M28 43H54M28 56H46"/>
    <part name="p-tick" x="19" y="29" scale=".9"/>
    <circle fill="white" cx="19" cy="43" r="3"/>
    <circle fill="white" cx="19" cy="56" r="3"/>
    <emoji code="270F" x="42" y="38" size="30"/>
  </drawing>
  <drawing name="arrow sign">
    <rect fill="dark-blue" x="6" y="14" width="60" height="44" rx="5"/>
    <path fill="white" d="M14 31H40V21L59 36L40 51V41H14z"/>
  </drawing>
  <drawing name="ahead">
    <path fill="dark-grey" d="M28 4H44L68 68H4z"/>
    <path fill="yellow" d="M30 60L33 30H25L36 12L47 30H39L42 60z"/>
  </drawing>
  <drawing name="first">
    <figure pose="stand" x="58" y="69" scale=".72" top="red"/>
    <figure pose="stand" x="34" y="69" scale=".72" top="light-grey" legs="grey"/>
    <figure pose="stand" x="12" y="69" scale=".72" top="light-grey" legs="grey"/>
    <circle fill="gold" cx="58" cy="11" r="9"/>
    <path d="M55 8l4 -3V17" outline="2.5"/>
  </drawing>
  <drawing name="drag">
    <figure pose="pull" x="54" y="68" flip="1" top="green"/>
    <rect fill="light-brown" x="3" y="48" width="22" height="20"/>
    <path d="M25 54L42 35M2 69H70"/>
    <arrow x1="8" y1="30" x2="30" y2="30" width="3"/>
  </drawing>
  <drawing name="sewing machine">
    <rect fill="light-grey" x="4" y="56" width="64" height="10" rx="2"/>
    <path fill="white" d="M10 14H56q6 0 6 6V56H46V30H24V40H10z"/>
    <path d="M17 40V54"/>
    <circle fill="grey" cx="54" cy="26" r="4.5"/>
    <rect fill="red" x="42" y="4" width="8" height="10"/>
    <path stroke="dark-red" outline="1.5" d="M42 8H17V14"/>
    <rect fill="blue" x="4" y="52" width="32" height="4"/>
    <rect fill="grey" x="62" y="18" width="5" height="16" rx="2"/>
  </drawing>
  <drawing name="exercise ball">
    <circle fill="purple" cx="32" cy="50" r="19"/>
    <figure pose="sit" x="36" y="56" scale=".8" top="red" face="happy" knee="52,52" foot="56,80" knee2="55,51" foot2="60,80"/>
  </drawing>
  <drawing name="headband">
    <head view="front" x="36" y="31" face="happy" long="1"/>
    <tube fill="red" width="4" d="M20 22Q36 2 52 22"/>
  </drawing>
  <drawing name="wreath">
    <circle fill="none" cx="36" cy="34" r="21" outline="17"/>
    <circle fill="none" cx="36" cy="34" r="21" stroke="green" outline="13"/>
    <circle fill="red" cx="18" cy="24" r="2.5"/>
    <circle fill="red" cx="36" cy="12" r="2.5"/>
    <circle fill="red" cx="54" cy="24" r="2.5"/>
    <circle fill="red" cx="56" cy="42" r="2.5"/>
    <circle fill="red" cx="16" cy="42" r="2.5"/>
    <path fill="red" d="M36 56L22 48V64zM36 56L50 48V64z"/>
    <circle fill="dark-red" cx="36" cy="56" r="3"/>
  </drawing>
  <drawing name="spirit level">
    <rect fill="yellow" x="2" y="26" width="68" height="18" rx="2"/>
    <rect fill="light-green" x="24" y="30" width="24" height="10" rx="5"/>
    <ellipse fill="white" cx="36" cy="34" rx="3.5" ry="2.5"/>
    <path d="M30 30V40M42 30V40" outline="1.2"/>
    <circle fill="light-green" cx="11" cy="35" r="4"/>
    <circle fill="light-green" cx="61" cy="35" r="4"/>
    <rect fill="light-brown" x="2" y="44" width="68" height="8"/>
  </drawing>
  <drawing name="cone shape">
    <path fill="orange" d="M36 4L60 56a24 10 0 0 1 -48 0z"/>
    <path d="M12 56a24 10 0 0 1 48 0" stroke-dasharray="3 4" outline="1.2"/>
  </drawing>
  <drawing name="seam">
    <rect fill="light-blue" x="6" y="8" width="30" height="56"/>
    <rect fill="blue" x="36" y="8" width="30" height="56"/>
    <path stroke="dark-red" outline="2" d="M31 14L41 20L31 26L41 32L31 38L41 44L31 50L41 56"/>
    <tube fill="light-grey" width="1.2" d="M44 56L66 36"/>
  </drawing>
  <drawing name="wire mesh">
    <rect fill="none" x="8" y="8" width="56" height="56" outline="4"/>
    <path stroke="dark-grey" outline="1.5" d="M8 22L22 8M8 36L36 8M8 50L50 8M8 64L64 8M22 64L64 22M36 64L64 36M50 64L64 50M8 50L22 64M8 36L36 64M8 22L50 64M8 8L64 64M22 8L64 50M36 8L64 36M50 8L64 22"/>
  </drawing>
  <drawing name="air pump">
    <tube fill="light-grey" width="2.5" d="M24 26V10"/>
    <tube fill="charcoal" width="4" d="M12 8H36"/>
    <rect fill="red" x="19" y="26" width="10" height="38" rx="2"/>
    <rect fill="charcoal" x="10" y="63" width="28" height="5" rx="2"/>
    <path d="M29 58q8 8 14 -2" outline="3"/>
    <emoji code="26BD" x="38" y="30" size="34"/>
    <arrow x1="6" y1="18" x2="6" y2="42" width="3"/>
  </drawing>
  <drawing name="pressure gauge">
    <rect fill="gold" x="31" y="54" width="10" height="14"/>
    <circle fill="light-grey" cx="36" cy="32" r="27"/>
    <circle fill="white" cx="36" cy="32" r="22"/>
    <path stroke="green" outline="4" d="M21 42A17 17 0 0 1 36 15"/>
    <path stroke="red" outline="4" d="M48 20A17 17 0 0 1 51 42"/>
    <path d="M36 33L46 22" outline="3"/>
    <circle fill="black" cx="36" cy="33" r="2"/>
  </drawing>
  <drawing name="make craft">
    <rect fill="tan" x="2" y="56" width="68" height="6" rx="1"/>
    <head view="front" x="36" y="16" scale=".6" face="happy"/>
    <rect fill="red" x="26" y="42" width="20" height="14"/>
    <path fill="yellow" d="M23 42L36 30L49 42z"/>
    <emoji code="2702" x="0" y="32" size="26"/>
    <rect fill="white" x="56" y="42" width="9" height="14" rx="2"/>
    <path fill="orange" d="M58 42L60.5 34L63 42z"/>
  </drawing>
  <drawing name="piggy bank">
    <rect fill="pink" x="18" y="54" width="8" height="12" rx="2"/>
    <rect fill="pink" x="40" y="54" width="8" height="12" rx="2"/>
    <ellipse fill="pink" cx="33" cy="42" rx="26" ry="19"/>
    <path fill="pink" d="M42 26l8 -8l3 14"/>
    <rect fill="dark-pink" x="56" y="36" width="10" height="12" rx="4"/>
    <circle fill="black" cx="49" cy="37" r="1"/>
    <path d="M24 28H38" outline="3"/>
    <circle fill="gold" cx="31" cy="12" r="8"/>
    <path d="M31 8v8"/>
  </drawing>
  <drawing name="chunks">
    <rect fill="orange" x="8" y="38" width="22" height="22" rx="4" transform="rotate(-10 19 49)"/>
    <rect fill="orange" x="38" y="40" width="22" height="22" rx="4" transform="rotate(12 49 51)"/>
    <rect fill="orange" x="24" y="12" width="22" height="22" rx="4" transform="rotate(25 35 23)"/>
  </drawing>
  <drawing name="hair clippers">
    <rect fill="light-grey" x="24" y="4" width="24" height="12"/>
    <path d="M28 4v7M32 4v7M36 4v7M40 4v7M44 4v7" outline="1.5"/>
    <path fill="charcoal" d="M22 16H50L46 62q-10 8 -20 0z"/>
    <rect fill="red" x="33" y="30" width="6" height="12" rx="3"/>
    <path stroke="dark-grey" outline="2" d="M14 20q-4 6 0 12M58 20q4 6 0 12"/>
    <path stroke="hair" outline="2" d="M8 6l6 4M60 4l4 6M12 50l4 6M56 48l6 4"/>
  </drawing>
</drawings>
