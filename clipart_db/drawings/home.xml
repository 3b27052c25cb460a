<drawings>
  <drawing name="table">
    <part name="k-table" x="36" y="30"/>
  </drawing>
  <drawing name="desk">
    <rect x="6" y="36" width="5" height="30" fill="brown"/>
    <rect x="42" y="36" width="24" height="30" fill="light-brown"/>
    <path d="M42 51H66M51 44h6M51 58h6" fill="none"/>
    <rect x="3" y="32" width="66" height="5" rx="1" fill="brown"/>
    <path d="M54 32L60 18L50 11" fill="none"/>
    <path d="M52 8L38 12L46 22z" fill="yellow"/>
    <rect x="12" y="26" width="20" height="6" rx="1" fill="blue"/>
  </drawing>
  <drawing name="sofa">
    <path d="M11 58v5M61 58v5" fill="none"/>
    <rect x="10" y="16" width="52" height="28" rx="7" fill="blue"/>
    <path d="M36 17V41" fill="none"/>
    <rect x="12" y="40" width="24" height="10" rx="3" fill="light-blue"/>
    <rect x="36" y="40" width="24" height="10" rx="3" fill="light-blue"/>
    <path d="M3 36c0-8 11-8 11 0V50H58V36c0-8 11-8 11 0V58H3z" fill="blue"/>
  </drawing>
  <drawing name="armchair">
    <path d="M17 60v7M55 60v7" fill="none"/>
    <rect x="17" y="6" width="38" height="42" rx="10" fill="red"/>
    <rect x="18" y="40" width="36" height="11" rx="3" fill="red"/>
    <path d="M8 36c0-8 12-8 12 0V51H52V36c0-8 12-8 12 0V60H8z" fill="red"/>
    <path d="M29 12V34M43 12V34" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="stool">
    <tube d="M24 20L16 66M48 20L56 66M20 48H52" width="3" fill="brown"/>
    <path d="M14 14v5q22 11 44 0v-5z" fill="light-brown"/>
    <ellipse cx="36" cy="14" rx="22" ry="7" fill="tan"/>
  </drawing>
  <drawing name="shelf">
    <path d="M14 50v12l10-12M58 50v12L48 50" fill="none"/>
    <rect x="3" y="44" width="66" height="6" rx="1" fill="light-brown"/>
    <rect x="9" y="18" width="7" height="26" fill="red"/>
    <rect x="16" y="22" width="7" height="22" fill="blue"/>
    <emoji code="1FAB4" x="22" y="16" size="32"/>
    <part name="k-jar" x="58" y="33" scale=".36" fill="gold" color="red" outline="1.4"/>
  </drawing>
  <drawing name="bookshelf">
    <rect x="11" y="4" width="50" height="64" fill="light-brown"/>
    <rect x="15" y="8" width="42" height="26" fill="cream"/>
    <rect x="15" y="38" width="42" height="26" fill="cream"/>
    <rect x="17" y="13" width="7" height="21" fill="red"/>
    <rect x="24" y="16" width="7" height="18" fill="blue"/>
    <rect x="31" y="12" width="7" height="22" fill="green"/>
    <path d="M39 16l6-2l8 18l-6 2z" fill="gold"/>
    <rect x="20" y="44" width="7" height="20" fill="purple"/>
    <rect x="27" y="42" width="7" height="22" fill="gold"/>
    <rect x="34" y="46" width="7" height="18" fill="red"/>
    <rect x="41" y="43" width="9" height="21" fill="blue"/>
  </drawing>
  <drawing name="drawer">
    <path d="M14 62v5M58 62v5" fill="none"/>
    <rect x="10" y="10" width="52" height="52" rx="2" fill="light-brown"/>
    <path d="M10 46H62" fill="none"/>
    <path d="M14 20H58L65 29H7z" fill="dark-brown"/>
    <rect x="7" y="29" width="58" height="15" rx="1" fill="tan"/>
    <path d="M36 36.5h.1M36 54h.1M36 15h.1" stroke="black" stroke-width="4"/>
  </drawing>
  <drawing name="wardrobe">
    <rect x="6" y="5" width="48" height="61" fill="cream"/>
    <path d="M28 14H54M42 14v7" fill="none"/>
    <part name="k-shirt" x="41" y="34" scale=".7" fill="red"/>
    <rect x="6" y="5" width="22" height="61" fill="light-brown"/>
    <path d="M54 5L67 2V70L54 66z" fill="light-brown"/>
    <path d="M23 36h.1M63 36h.1" stroke="black" stroke-width="3.5"/>
  </drawing>
  <drawing name="hanger">
    <path d="M36 30V24c12-4 7-16 0-15q-6 0-7 6" fill="none"/>
    <tube d="M36 31L7 52H65z" width="3.5" fill="light-brown"/>
  </drawing>
  <drawing name="lamp">
    <rect x="34" y="34" width="4" height="10" fill="grey"/>
    <path d="M26 66C16 38 56 38 46 66z" fill="blue"/>
    <path d="M25 7H47L57 35H15z" fill="yellow"/>
    <path d="M8 14l6 3M64 14l-6 3M4 28h6M68 28h-6" fill="none" stroke="gold" stroke-width="2"/>
  </drawing>
  <drawing name="pillow">
    <path d="M5 18q31 5 62 0q-5 18 0 36q-31-5-62 0q5-18 0-36z" fill="white"/>
    <path d="M20 22V50M31 23V49M42 23V49M53 22V50" fill="none" stroke="light-blue" stroke-width="3"/>
  </drawing>
  <drawing name="cushion">
    <path d="M9 9q27 6 54 0q-6 27 0 54q-27-6-54 0q6-27 0-54z" fill="red"/>
    <path d="M27 27l5 5M45 27l-5 5M27 45l5-5M45 45l-5-5" fill="none" outline="1.2"/>
    <circle cx="36" cy="36" r="3.5" fill="gold"/>
  </drawing>
  <drawing name="blanket">
    <part name="k-bed" x="36" y="38" fill="dark-red"/>
    <path d="M24 30H57q7 0 7 7V60H24z" fill="dark-red"/>
    <path d="M34 32V58M45 32V58M56 32V58M26 40H62M26 51H62" fill="none" stroke="gold" stroke-width="2.5"/>
    <path d="M28 60v5M36 60v5M44 60v5M52 60v5M60 60v5" fill="none"/>
  </drawing>
  <drawing name="bedding">
    <part name="k-bed" x="36" y="43" fill="white"/>
    <path d="M22 26q12-18 26-10t20-6L62 42Q44 34 26 46z" fill="light-blue"/>
  </drawing>
  <drawing name="mattress">
    <path d="M4 38v12l42 12l22-26V24z" fill="light-blue"/>
    <path d="M4 38L30 14L68 24L46 49z" fill="white"/>
    <path d="M46 49V62" fill="none"/>
    <path d="M20 34h.1M32 23h.1M34 39h.1M46 27h.1M46 40h.1M56 28h.1" stroke="grey" stroke-width="3"/>
  </drawing>
  <drawing name="curtains">
    <rect x="14" y="12" width="44" height="44" fill="pale-blue"/>
    <path d="M36 12V56M14 34H58" fill="none"/>
    <path d="M7 9H32Q30 34 16 44L20 66H7zM65 9H40Q42 34 56 44L52 66H65z" fill="red"/>
    <path d="M16 10q0 20-4 32M56 10q0 20 4 32" fill="none" outline="1.2"/>
    <tube d="M4 8H68" width="2.5" fill="brown"/>
  </drawing>
  <drawing name="rug">
    <path d="M8 54l-2 6M18 54l-1 6M30 54v6M42 54v6M54 54l1 6M64 54l2 6M18 20l1-4M27 20v-4M36 20v-4M45 20v-4M54 20l-1-4" fill="none"/>
    <path d="M16 20H56L67 54H5z" fill="dark-red"/>
    <path d="M20 25H52L60 49H12z" stroke="gold"/>
    <path d="M36 28l12 9l-12 9l-12-9z" fill="gold" outline="1.2"/>
  </drawing>
  <drawing name="remote control">
    <rect x="24" y="16" width="24" height="53" rx="5" fill="charcoal"/>
    <circle cx="31" cy="23" r="3" fill="red" stroke="none"/>
    <circle cx="36" cy="36" r="7" fill="light-grey" stroke="none"/>
    <circle cx="36" cy="36" r="2.5" fill="charcoal" stroke="none"/>
    <path d="M30 50h.1M36 50h.1M42 50h.1M30 56h.1M36 56h.1M42 56h.1M30 62h.1M36 62h.1M42 62h.1" stroke="white" stroke-width="3.5"/>
    <path d="M29 11q7-5 14 0M25 6q11-7 22 0" fill="none" stroke="blue" stroke-width="2"/>
  </drawing>
  <drawing name="radiator">
    <tube d="M4 58H68M10 34H62" width="3" fill="grey"/>
    <rect x="9" y="27" width="10" height="39" rx="5" fill="white"/>
    <rect x="20" y="27" width="10" height="39" rx="5" fill="white"/>
    <rect x="31" y="27" width="10" height="39" rx="5" fill="white"/>
    <rect x="42" y="27" width="10" height="39" rx="5" fill="white"/>
    <rect x="53" y="27" width="10" height="39" rx="5" fill="white"/>
    <part name="k-heat" x="36" y="20" scale="1.2"/>
  </drawing>
  <drawing name="electric fan">
    <path d="M33 50h6v11l11 6H22l11-6z" fill="grey"/>
    <circle cx="36" cy="29" r="25" fill="pale-blue"/>
    <ellipse cx="36" cy="17" rx="7" ry="10" fill="blue"/>
    <ellipse cx="25.5" cy="35" rx="7" ry="10" transform="rotate(60 25.5 35)" fill="blue"/>
    <ellipse cx="46.5" cy="35" rx="7" ry="10" transform="rotate(-60 46.5 35)" fill="blue"/>
    <circle cx="36" cy="29" r="4" fill="white"/>
  </drawing>
  <drawing name="vase">
    <emoji code="1F337" x="6" y="2" size="38" rotate="-18"/>
    <emoji code="1F33C" x="28" y="0" size="38" rotate="15"/>
    <path d="M27 32H45q-5 8 3 16q5 10-4 20H28q-9-10-4-20q8-8 3-16z" fill="blue"/>
  </drawing>
  <drawing name="bedroom">
    <path d="M3 24L36 4L69 24V68H3z" fill="cream"/>
    <rect x="40" y="22" width="16" height="14" fill="pale-blue"/>
    <path d="M48 22v14M40 29h16" fill="none" outline="1.2"/>
    <part name="k-bed" x="36" y="48" scale=".85" fill="blue"/>
  </drawing>
  <drawing name="living room">
    <path d="M3 24L36 4L69 24V68H3z" fill="cream"/>
    <part name="sofa" x="5" y="28" size="44" outline="1.5"/>
    <rect x="50" y="52" width="16" height="14" fill="brown"/>
    <rect x="48" y="34" width="19" height="14" rx="1" fill="charcoal"/>
    <path d="M57 48v4" fill="none"/>
    <rect x="26" y="20" width="16" height="11" fill="light-green"/>
  </drawing>
  <drawing name="dining room">
    <path d="M3 24L36 4L69 24V68H3z" fill="cream"/>
    <path d="M36 6V20M9 36V66M9 54H19V66M63 36V66M63 54H53V66" fill="none"/>
    <path d="M29 27q7-14 14 0z" fill="yellow"/>
    <part name="k-table" x="36" y="48" scale=".6"/>
    <ellipse cx="29" cy="45" rx="5" ry="2" fill="white" outline="1.2"/>
    <ellipse cx="43" cy="45" rx="5" ry="2" fill="white" outline="1.2"/>
  </drawing>
  <drawing name="furniture">
    <part name="wardrobe" x="30" y="0" size="42" outline="1.5"/>
    <part name="sofa" x="0" y="28" size="46" outline="1.5"/>
    <part name="k-table" x="54" y="56" scale=".42" outline="1.5"/>
  </drawing>
  <drawing name="bathroom">
    <rect fill="pale-blue" x="2" y="3" width="68" height="66" rx="2"/>
    <emoji code="1F6C1" x="0" y="14" size="50"/>
    <part name="s-toilet-bowl" x="74" y="32" scale=".5" flip="1"/>
    <ellipse fill="white" cx="56" cy="18" rx="8" ry="10"/>
  </drawing>
  <drawing name="room">
    <path fill="cream" d="M3 4H69V68H3z"/>
    <path fill="tan" d="M3 68L16 50H56L69 68z"/>
    <path d="M3 4L16 14H56L69 4M16 14V50M56 14V50"/>
    <rect fill="light-blue" x="22" y="21" width="14" height="14"/>
    <path d="M29 21v14M22 28h14"/>
    <rect fill="brown" x="42" y="26" width="11" height="24"/>
    <ellipse fill="red" cx="36" cy="60" rx="14" ry="4"/>
  </drawing>
  <drawing name="cot">
    <rect fill="light-blue" x="8" y="44" width="56" height="9"/>
    <tube fill="tan" width="3" d="M7 14V66M65 14V66M7 22H65M7 56H65"/>
    <tube fill="tan" width="1.5" d="M19 23V55M30 23V55M42 23V55M53 23V55"/>
  </drawing>
  <drawing name="doll">
    <tube fill="light-pink" width="4" d="M31 54V66M41 54V66M28 34L16 44M44 34L56 44"/>
    <path fill="pink" d="M30 28H42L52 56H20z"/>
    <tube fill="gold" width="5" d="M24 12L15 24M48 12L57 24"/>
    <circle fill="light-pink" cx="36" cy="17" r="13"/>
    <path fill="gold" d="M23 16a13 13 0 0 1 26 0q-10 0-13-6q-3 6-13 6z"/>
    <path stroke="black" outline="3" d="M31 19h.1M41 19h.1"/>
    <path stroke="dark-red" outline="1.5" d="M32 24q4 3 8 0"/>
    <path stroke="white" outline="3" d="M36 36h.1M36 43h.1"/>
  </drawing>
  <drawing name="sticker">
    <path fill="yellow" d="M64 40A29 29 0 1 0 40 64z"/>
    <path fill="white" d="M64 40Q42 38 40 64z"/>
    <path fill="red" d="M34 15l5 11l12 1l-9 8l3 12l-11-6l-11 6l3-12l-9-8l12-1z" outline="1.3"/>
  </drawing>
  <drawing name="bottle cap">
    <path fill="pale-blue" d="M27 32v8Q12 44 12 58V69H60V58Q60 44 45 40v-8z"/>
    <path d="M27 36h18"/>
    <rect fill="red" x="23" y="6" width="26" height="16" rx="3"/>
    <path d="M29 10v9M36 10v9M43 10v9"/>
    <arrow x1="71" y1="14" x2="52" y2="14" width="3"/>
  </drawing>
  <drawing name="ash">
    <path fill="grey" d="M4 66Q18 60 26 46Q36 34 46 46Q54 60 68 66z"/>
    <tube fill="charcoal" width="4" d="M20 60L38 54M44 60l12 2"/>
    <path stroke="dark-orange" outline="2.6" d="M32 48h.1M42 52h.1"/>
    <path stroke="grey" outline="2.4" d="M34 34q-7-8 0-14t0-15M46 34q-4-5 0-10"/>
  </drawing>
  <drawing name="playground swing">
    <tube fill="red" width="3" d="M6 68L14 6H58L66 68"/>
    <path d="M27 8V50M45 8V50"/>
    <rect fill="brown" x="22" y="50" width="28" height="5" rx="2"/>
  </drawing>
  <drawing name="pane of glass">
    <path fill="pale-blue" d="M14 12L58 4V60L14 68z"/>
    <path fill="light-blue" d="M58 4l4 2V62l-4-2z"/>
    <path stroke="blue" outline="2" d="M22 34L38 16M24 44L46 20M38 54L50 41"/>
  </drawing>
  <drawing name="litter tray">
    <emoji code="1F408" x="12" y="0" size="50"/>
    <path fill="tan" d="M8 48q28-10 56 0z"/>
    <path fill="blue" d="M4 48H68L63 67H9z"/>
    <path stroke="brown" outline="1.6" d="M18 46h.1M30 45h.1M52 46h.1"/>
  </drawing>
  <drawing name="feed pet">
    <slot x="34" y="14" size="38">
      <emoji code="1F43E" x="38" y="18" size="32"/>
    </slot>
    <rect fill="orange" x="6" y="4" width="16" height="22" rx="2" transform="rotate(30 14 15)"/>
    <circle fill="brown" cx="20" cy="34" r="1.6"/>
    <circle fill="brown" cx="17" cy="41" r="1.6"/>
    <circle fill="brown" cx="23" cy="42" r="1.6"/>
    <path fill="brown" d="M10 55q11 -14 22 0z"/>
    <path fill="red" d="M8 54H34L38 67H4z"/>
  </drawing>
  <drawing name="stroke pet">
    <slot x="8" y="18" size="54">
      <emoji code="1F408" x="4" y="14" size="62"/>
    </slot>
    <hand pose="flat" x="52" y="27" scale=".6" rotate="-90"/>
    <arrow x1="26" y1="10" x2="62" y2="10" bend="4" width="3"/>
  </drawing>
  <drawing name="incense">
    <path fill="brown" d="M10 60H62Q56 68 36 68T10 60z"/>
    <tube fill="dark-brown" width="1.5" d="M34 60L24 32M38 60L48 32"/>
    <circle fill="red" cx="24" cy="31" r="2"/>
    <circle fill="red" cx="48" cy="31" r="2"/>
    <path stroke="grey" outline="2.4" d="M23 25q-7-6 0-11t-1-10M49 25q7-6 0-11t1-10"/>
  </drawing>
  <drawing name="toy bricks">
    <rect fill="red" x="6" y="40" width="28" height="26" rx="2"/>
    <rect fill="blue" x="38" y="40" width="28" height="26" rx="2"/>
    <rect fill="yellow" x="22" y="14" width="28" height="26" rx="2"/>
    <circle fill="white" cx="20" cy="53" r="7"/>
    <path fill="white" d="M52 46l8 14H44z"/>
    <rect fill="white" x="30" y="21" width="12" height="12"/>
  </drawing>
  <drawing name="doormat">
    <rect fill="brown" x="20" y="3" width="32" height="42" rx="1"/>
    <circle fill="gold" cx="46" cy="26" r="2"/>
    <path fill="tan" d="M14 49H58L68 67H4z"/>
    <path fill="light-brown" d="M18 53H54L60 63H12z"/>
  </drawing>
  <drawing name="wallet">
    <rect fill="light-green" x="14" y="12" width="40" height="20" rx="1"/>
    <rect fill="brown" x="6" y="22" width="58" height="38" rx="5"/>
    <rect fill="light-brown" x="44" y="34" width="24" height="14" rx="5"/>
    <circle fill="gold" cx="52" cy="41" r="2.5"/>
    <path stroke="tan" outline="1.2" d="M11 27H58M11 55H58" stroke-dasharray="3 3"/>
  </drawing>
  <drawing name="passport">
    <rect fill="wine" x="14" y="4" width="44" height="64" rx="4"/>
    <circle fill="none" cx="36" cy="32" r="13" stroke="gold"/>
    <ellipse fill="none" cx="36" cy="32" rx="6" ry="13" stroke="gold"/>
    <path stroke="gold" outline="2" d="M23 32H49M26 12H46M28 54H44"/>
    <rect fill="none" x="31" y="59" width="10" height="5" stroke="gold" outline="1.2"/>
  </drawing>
  <drawing name="calculator">
    <rect fill="dark-grey" x="12" y="4" width="48" height="64" rx="5"/>
    <rect fill="pale-green" x="18" y="10" width="36" height="13" rx="1"/>
    <rect fill="white" x="18" y="29" width="9" height="8" rx="1"/>
    <rect fill="white" x="31.5" y="29" width="9" height="8" rx="1"/>
    <rect fill="orange" x="45" y="29" width="9" height="8" rx="1"/>
    <rect fill="white" x="18" y="41" width="9" height="8" rx="1"/>
    <rect fill="white" x="31.5" y="41" width="9" height="8" rx="1"/>
    <rect fill="white" x="18" y="53" width="9" height="8" rx="1"/>
    <rect fill="white" x="31.5" y="53" width="9" height="8" rx="1"/>
    <rect fill="orange" x="45" y="41" width="9" height="20" rx="1"/>
    <path d="M42 14v6M48 14v6"/>
  </drawing>
  <drawing name="pumpkin">
    <tube fill="green" width="3" d="M36 22q0 -9 6 -12"/>
    <ellipse fill="dark-orange" cx="22" cy="43" rx="17" ry="21"/>
    <ellipse fill="dark-orange" cx="50" cy="43" rx="17" ry="21"/>
    <ellipse fill="orange" cx="36" cy="43" rx="15" ry="23"/>
  </drawing>
  <drawing name="website">
    <rect fill="white" x="4" y="10" width="64" height="52" rx="3"/>
    <path fill="light-blue" d="M4 22V13q0 -3 3 -3H65q3 0 3 3V22z"/>
    <rect fill="white" x="20" y="13" width="42" height="6" rx="3"/>
    <circle fill="red" cx="11" cy="16" r="2"/>
    <emoji code="1F310" x="17" y="23" size="38"/>
  </drawing>
  <drawing name="necklace">
    <path stroke="gold" outline="5" d="M14 6Q6 44 36 48Q66 44 58 6" stroke-dasharray="0.1 5"/>
    <path d="M14 6Q6 44 36 48Q66 44 58 6" outline="1"/>
    <path fill="red" d="M36 48l9 8l-9 13l-9 -13z"/>
  </drawing>
  <drawing name="seesaw">
    <path fill="blue" d="M36 48L46 66H26z"/>
    <tube fill="red" width="3" d="M4 56L68 38"/>
    <figure pose="sit" x="15" y="64" scale=".55" top="green" face="happy"/>
    <figure pose="sit" x="58" y="52" scale=".55" flip="1" top="yellow" face="happy"/>
    <path d="M2 67H70"/>
  </drawing>
  <drawing name="necktie">
    <path fill="white" d="M16 4H56L46 20L36 10L26 20z"/>
    <path fill="red" d="M31 10H41L39 20L48 56L36 68L24 56L33 20z"/>
    <path d="M33 20H39"/>
    <path stroke="white" outline="2" d="M31 36l9 -7M28 49l15 -11"/>
  </drawing>
  <drawing name="dumbbell">
    <rect fill="light-grey" x="4" y="32" width="64" height="8" rx="2"/>
    <rect fill="dark-blue" x="10" y="22" width="8" height="28" rx="2"/>
    <rect fill="dark-blue" x="54" y="22" width="8" height="28" rx="2"/>
    <rect fill="blue" x="17" y="16" width="9" height="40" rx="2"/>
    <rect fill="blue" x="46" y="16" width="9" height="40" rx="2"/>
  </drawing>
  <drawing name="fireplace">
    <rect fill="red" x="8" y="18" width="56" height="48"/>
    <rect fill="brown" x="3" y="10" width="66" height="8" rx="1"/>
    <path fill="charcoal" d="M18 66V40q0 -12 18 -12t18 12V66z"/>
    <part name="s-flame" x="18" y="30" scale=".5"/>
    <tube fill="brown" width="3" d="M25 63H47"/>
    <path d="M8 34h8M56 34h8M8 50h10M54 50h10"/>
  </drawing>
  <drawing name="whistle">
    <path d="M14 30Q0 12 14 8t8 18"/>
    <path fill="gold" d="M26 26H68V38H46A20 20 0 1 1 26 26z"/>
    <rect fill="charcoal" x="38" y="26" width="9" height="5"/>
    <circle fill="yellow" cx="26" cy="46" r="8"/>
    <path d="M42 18V10M50 19l5 -7M34 19l-3 -6"/>
  </drawing>
  <drawing name="postage stamp">
    <rect fill="white" x="10" y="6" width="52" height="60" stroke-dasharray="4 3" outline="3"/>
    <rect fill="light-blue" x="17" y="13" width="38" height="46"/>
    <emoji code="1F54A" x="18" y="18" size="36"/>
    <path d="M44 50q6 -5 12 0t12 0M44 57q6 -5 12 0t12 0" outline="1.3"/>
  </drawing>
  <drawing name="greenhouse">
    <path fill="pale-blue" d="M6 66V30L36 8L66 30V66z"/>
    <path stroke="grey" outline="1.5" d="M21 20V65M51 20V65M36 9V65M7 31H65"/>
    <part name="s-sprout" x="4" y="36" scale=".4"/>
    <part name="s-bloom" x="22" y="34" scale=".42"/>
    <part name="s-sprout" x="40" y="36" scale=".4"/>
  </drawing>
  <drawing name="bunk bed">
    <rect fill="blue" x="12" y="22" width="48" height="7" rx="2"/>
    <rect fill="red" x="12" y="52" width="48" height="7" rx="2"/>
    <ellipse fill="white" cx="19" cy="19" rx="6" ry="3"/>
    <ellipse fill="white" cx="19" cy="49" rx="6" ry="3"/>
    <tube fill="brown" width="2.5" d="M8 8V68M64 8V68M8 31H64M8 61H64"/>
    <tube fill="light-brown" width="1.2" d="M44 22V68M54 22V68M44 39H54M44 47H54"/>
  </drawing>
  <drawing name="coaster">
    <ellipse fill="light-brown" cx="36" cy="56" rx="28" ry="10"/>
    <ellipse fill="none" cx="36" cy="56" rx="22" ry="7" stroke="brown"/>
    <part name="k-glass" x="36" y="26" scale=".9"/>
    <arrow x1="6" y1="26" x2="14" y2="48" width="3"/>
  </drawing>
  <drawing name="ice cube tray">
    <path fill="blue" d="M4 52L14 30H68L58 52z"/>
    <path fill="blue" d="M4 52H58V58H4zM58 52L68 30V36L58 58z"/>
    <path fill="pale-blue" d="M16 33H30L27 40H13zM33 33H47L44 40H30zM50 33H63L60 40H47zM12 43H26L23 50H9zM29 43H43L40 50H26zM46 43H59L56 50H43z"/>
    <part name="k-snow" x="36" y="14" scale="1.1"/>
  </drawing>
  <drawing name="tangled">
    <path stroke="dark-red" outline="3" d="M4 58Q40 60 48 30Q48 6 26 18Q8 36 36 50Q62 52 56 26Q40 4 22 34Q22 62 46 44Q56 20 30 28Q18 46 40 38Q54 30 68 14"/>
  </drawing>
  <drawing name="patio">
    <path fill="light-grey" d="M2 68L12 50H60L70 68z"/>
    <path d="M7 59H65M28 50L24 68M44 50L48 68"/>
    <tube fill="brown" width="2" d="M36 20V58M24 42H48M10 34V56M10 46H19V56M62 34V56M62 46H53V56"/>
    <path fill="red" d="M12 20Q36 -8 60 20z"/>
  </drawing>
  <drawing name="kennel">
    <path fill="red" d="M12 34L36 12L60 34V66H12z"/>
    <tube fill="dark-brown" width="4" d="M6 36L36 8L66 36"/>
    <path fill="charcoal" d="M22 66V48a14 14 0 0 1 28 0V66z"/>
    <emoji code="1F436" x="20" y="38" size="32"/>
  </drawing>
  <drawing name="bird feeder">
    <path d="M30 2V12"/>
    <rect fill="pale-blue" x="20" y="18" width="20" height="38"/>
    <rect fill="tan" x="20" y="30" width="20" height="26"/>
    <path fill="green" d="M14 19L30 9L46 19z"/>
    <rect fill="green" x="12" y="56" width="50" height="4" rx="2"/>
    <emoji code="1F426" x="38" y="28" size="32"/>
    <path stroke="brown" outline="2" d="M25 36h1M33 39h1M27 45h1M35 49h1M24 51h1"/>
  </drawing>
</drawings>
