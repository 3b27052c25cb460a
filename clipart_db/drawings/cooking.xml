<drawings>
  <drawing name="eat">
    <!-- Faces left, so that the slash of a ban misses what goes into the mouth. -->
    <g x="72" flip="1">
      <head x="21" y="29" mouth="open"/>
      <part name="k-fork" x="47" y="42" scale=".55" rotate="-70"/>
      <part name="k-chunk" x="43" y="40" scale=".9" fill="light-green"/>
      <hand pose="grip" x="61" y="46" scale=".45" rotate="10"/>
    </g>
    <slot x="0" y="1" size="32">
      <part name="k-plate" x="16" y="18" scale=".42" outline="1.5"/>
      <part name="k-bits" x="16" y="16" scale=".55"/>
    </slot>
  </drawing>
  <drawing name="drink">
    <!-- Faces left, so that the slash of a ban misses what goes into the mouth. -->
    <g x="72" flip="1">
      <head x="21" y="30" mouth="open"/>
      <tube d="M32 43L49 36L53 58" width="2" fill="red" outline="1.2"/>
      <part name="k-glass" x="55" y="55" scale=".6" fill="blue"/>
      <hand pose="grip" x="58" y="58" scale=".45" rotate="-80"/>
    </g>
    <slot x="0" y="1" size="32">
    </slot>
  </drawing>
  <drawing name="stir">
    <part name="k-pot" x="36" y="42" fill="cream"/>
    <tube d="M34 43L46 6" width="3" fill="light-brown"/>
    <path d="M25 41q-2 5 10 5t11-5" fill="none" stroke="black" stroke-width="1.4"/>
    <hand pose="grip" x="45" y="11" scale=".55" rotate="-72"/>
    <arrow x1="14" y1="21" x2="60" y2="27" bend="-9" width="3"/>
  </drawing>
  <drawing name="mix">
    <part name="k-bowl" x="36" y="43" fill="cream" color="blue"/>
    <path d="M20 43q3-6 17-5M52 43q-3 6-17 5" fill="none" stroke="dark-orange" stroke-width="2.4"/>
    <tube d="M35 44L46 7" width="3" fill="light-brown"/>
    <hand pose="grip" x="45" y="11" scale=".55" rotate="-72"/>
    <arrow x1="13" y1="20" x2="61" y2="26" bend="-8" width="3"/>
  </drawing>
  <drawing name="whisk">
    <ellipse cx="36" cy="45" rx="28" ry="8" fill="cream"/>
    <part name="k-whisk" x="36" y="37" scale=".9" rotate="22"/>
    <part name="k-bowl-front" x="36" y="45" scale=".99" fill="blue"/>
    <hand pose="grip" x="46" y="12" scale=".5" rotate="-68"/>
    <path d="M20 30q-4 4-3 9M55 29q4 4 2 9" fill="none"/>
  </drawing>
  <drawing name="cut">
    <part name="k-board" x="36" y="61"/>
    <slot x="8" y="28" size="38">
      <path d="M10 61V50q0-8 8-8h12V61z" fill="cream"/>
      <rect x="36" y="42" width="9" height="19" rx="2" fill="cream"/>
    </slot>
    <part name="k-knife" x="48" y="27" scale="1" rotate="-14"/>
    <hand pose="grip" x="60" y="23" scale=".52" rotate="166"/>
    <arrow x1="16" y1="4" x2="16" y2="23"/>
  </drawing>
  <drawing name="chop">
    <part name="k-board" x="36" y="62"/>
    <part name="k-knife" x="48" y="28" scale="1" rotate="-14"/>
    <hand pose="grip" x="60" y="24" scale=".52" rotate="166"/>
    <arrow x1="16" y1="4" x2="16" y2="23"/>
    <slot x="2" y="34" size="32">
      <part name="k-cube" x="12" y="55" fill="light-green"/>
    <part name="k-cube" x="25" y="55" fill="light-green"/>
    <part name="k-cube" x="18" y="46" fill="light-green"/>
    </slot>
    <part name="k-cube" x="41" y="55" fill="orange"/>
    <part name="k-cube" x="56" y="55" fill="orange"/>
    <part name="k-cube" x="49" y="46" fill="orange"/>
  </drawing>
  <drawing name="slice">
    <part name="k-board" x="36" y="62"/>
    <slot x="0" y="33" size="33">
      <path d="M6 62V52q0-9 9-9h14V62z" fill="tan"/>
    </slot>
    <ellipse cx="34" cy="52" rx="4" ry="10" fill="cream"/>
    <ellipse cx="44" cy="52" rx="4" ry="10" transform="rotate(14 44 52)" fill="cream"/>
    <ellipse cx="54" cy="53" rx="4" ry="10" transform="rotate(32 54 53)" fill="cream"/>
    <part name="k-knife" x="48" y="26" scale="1" rotate="-14"/>
    <hand pose="grip" x="60" y="22" scale=".52" rotate="166"/>
    <arrow x1="16" y1="3" x2="16" y2="21"/>
  </drawing>
  <drawing name="peel">
    <slot x="0" y="18" size="48">
      <ellipse cx="25" cy="42" rx="19" ry="23" transform="rotate(15 25 42)" fill="light-brown"/>
      <path d="M29 20c14 1 18 15 14 27q-12 2-22-3z" fill="cream" outline="1.4"/>
    </slot>
    <tube d="M42 36c14-2 16 10 8 12s-2 11 8 8s4 10-3 10" width="4" fill="light-brown" outline="1.4"/>
    <g x="42" y="29" scale="1" rotate="40">
      <tube d="M0-12V-28" width="4.5" fill="red"/>
      <tube d="M-10 0V-5Q-10-12 0-12T10-5V0" width="2" fill="red"/>
      <rect x="-11" y="-1" width="22" height="5" rx="1" fill="light-grey" outline="1.4"/>
    </g>
    <hand pose="grip" x="56" y="12" scale=".5" rotate="-50"/>
  </drawing>
  <drawing name="grate">
    <part name="k-grater" x="30" y="33"/>
    <slot x="36" y="12" size="32">
      <path d="M45 22l15-4l4 16l-17 4z" fill="cream"/>
    </slot>
    <hand pose="cupped" x="58" y="25" scale=".5" rotate="-40"/>
    <arrow x1="60" y1="44" x2="60" y2="66"/>
    <path d="M14 67l4-3M22 65l4 3M30 68l3-4M38 64l3 4M45 67l3-2" fill="none" stroke="gold" stroke-width="2.2"/>
  </drawing>
  <drawing name="boil">
    <part name="k-flames" x="36" y="70"/>
    <part name="k-pot" x="36" y="30" fill="blue"/>
    <circle cx="24" cy="27" r="4.5" fill="pale-blue" outline="1.3"/>
    <circle cx="36" cy="29" r="3.5" fill="pale-blue" outline="1.3"/>
    <circle cx="47" cy="26" r="5" fill="pale-blue" outline="1.3"/>
    <circle cx="16" cy="16" r="2.5" fill="pale-blue" outline="1.3"/>
    <circle cx="57" cy="15" r="3" fill="pale-blue" outline="1.3"/>
    <slot x="21" y="0" size="30">
      <part name="k-steam" x="36" y="17"/>
      <circle cx="35" cy="21" r="2.5" fill="pale-blue" outline="1.3"/>
    </slot>
  </drawing>
  <drawing name="simmer">
    <part name="k-flame" x="36" y="70" scale=".65"/>
    <part name="k-pot" x="36" y="34" fill="light-blue"/>
    <circle cx="27" cy="34" r="2" fill="white" outline="1.1"/>
    <circle cx="44" cy="35" r="2" fill="white" outline="1.1"/>
    <path d="M24 70h24" fill="none"/>
    <slot x="21" y="4" size="30">
      <part name="k-steam" x="36" y="22"/>
    </slot>
  </drawing>
  <drawing name="heat">
    <part name="k-flames" x="27" y="70" scale="1.25"/>
    <slot x="8" y="6" size="40">
      <part name="k-heat" x="27" y="42" scale="1.5"/>
    </slot>
    <path fill="white" d="M55 50V9a5 5 0 0 1 10 0V50a9 9 0 1 1-10 0z"/>
    <circle fill="dark-red" cx="60" cy="58" r="5.5" stroke="none"/>
    <path stroke="dark-red" outline="4" d="M60 56V12"/>
    <arrow x1="47" y1="50" x2="47" y2="22" width="2.5"/>
  </drawing>
  <drawing name="low heat">
    <part name="k-saucepan" x="28" y="14" fill="grey"/>
    <part name="k-flame" x="28" y="58" scale=".7"/>
    <rect x="12" y="59" width="32" height="5" rx="2" fill="charcoal"/>
    <arrow x1="60" y1="38" x2="60" y2="68"/>
  </drawing>
  <drawing name="high heat">
    <part name="k-flames" x="30" y="62" scale="1.35"/>
    <part name="k-saucepan" x="28" y="10" fill="grey"/>
    <rect x="8" y="63" width="40" height="5" rx="2" fill="charcoal"/>
    <arrow x1="63" y1="68" x2="63" y2="38" fill="red"/>
  </drawing>
  <drawing name="cook">
    <figure pose="reach" x="17" elbow="44,31" hand="52,26"/>
    <rect x="38" y="45" width="31" height="24" rx="2" fill="pale-grey"/>
    <rect x="43" y="54" width="21" height="11" rx="1" fill="charcoal"/>
    <path d="M45 49.5h.1M53.5 49.5h.1M62 49.5h.1" stroke="black" stroke-width="2.5"/>
    <part name="k-pot" x="53" y="31" scale=".52" fill="orange" outline="1.6"/>
    <tube d="M34 24L49 31" width="1.6" fill="light-brown" outline="1.2"/>
    <part name="k-steam" x="55" y="23" scale=".9"/>
  </drawing>
  <drawing name="fry">
    <part name="k-flames" x="30" y="69" scale="1.1"/>
    <part name="k-pan" x="30" y="38"/>
    <ellipse cx="30" cy="39" rx="19" ry="6" fill="gold" stroke="none"/>
    <slot x="12" y="10" size="36">
      <part name="k-bits" x="30" y="35" scale=".9"/>
    </slot>
    <path d="M8 24l-3-5M52 22l3-5M13 17l-1-4M46 15l1-4" fill="none"/>
  </drawing>
  <drawing name="deep fry">
    <part name="k-pot" x="34" y="42" fill="gold"/>
    <tube d="M49 22L67 14" width="3" fill="charcoal"/>
    <part name="k-chip" x="24" y="19" scale=".9" rotate="-15"/>
    <part name="k-chip" x="32" y="17" scale=".9"/>
    <part name="k-chip" x="40" y="19" scale=".9" rotate="15"/>
    <path d="M17 21H50L47 41H20z" fill="pale-grey"/>
    <path d="M18 28h31M19 35h29M26 21v20M34 21v20M42 21v20" fill="none" outline="1.2"/>
    <path d="M17 43h.1M28 45h.1M41 45h.1M51 43h.1" stroke="white" stroke-width="3"/>
  </drawing>
  <drawing name="bake">
    <part name="k-oven" x="36" y="35" scale="1.1" fill="orange"/>
    <path d="M16 57h40" fill="none" stroke="black" stroke-width="2"/>
    <slot x="21" y="28" size="30">
      <part name="k-heat" x="36" y="44" scale=".8"/>
      <path d="M22 48h28l-3 9H25z" fill="light-grey"/>
    </slot>
  </drawing>
  <drawing name="roast">
    <part name="k-oven" x="36" y="35" scale="1.1" fill="dark-orange"/>
    <slot x="21" y="27" size="30">
      <ellipse cx="36" cy="49" rx="12" ry="8" fill="light-brown"/>
      <path d="M27 38q-2-2 0-5M36 37q-2-2 0-5M45 38q-2-2 0-5" fill="none" stroke="yellow" stroke-width="2"/>
    </slot>
    <path d="M18 51h36l-3 7H21z" fill="light-grey"/>
  </drawing>
  <drawing name="preheat">
    <part name="k-oven" x="27" y="38" scale=".9" fill="orange"/>
    <part name="k-heat" x="27" y="52" scale="1"/>
    <tube d="M62 10V52" width="5" fill="white"/>
    <path d="M62 24V56" fill="none" stroke="red" stroke-width="3"/>
    <circle cx="62" cy="57" r="6.5" fill="red"/>
    <arrow x1="12" y1="9" x2="42" y2="8" bend="4" width="3"/>
  </drawing>
  <drawing name="grill">
    <part name="k-flames" x="36" y="70" scale="1.5"/>
    <path d="M13 26H59L68 46H4z" fill="pale-grey"/>
    <path d="M22 26l-5 20M31 26l-2 20M41 26l2 20M50 26l5 20" fill="none"/>
    <slot x="17" y="6" size="38">
      <ellipse cx="36" cy="32" rx="17" ry="9" fill="light-brown"/>
      <path d="M26 29l4 7M34 27l5 10M43 27l4 7" fill="none" stroke="dark-brown" stroke-width="2.4"/>
      <part name="k-steam" x="36" y="18"/>
    </slot>
  </drawing>
  <drawing name="steam food">
    <part name="k-pot" x="36" y="46" scale=".9" fill="blue"/>
    <path d="M14 30v14q22 9 44 0V30z" fill="tan"/>
    <path d="M14 37q22 9 44 0" fill="none" outline="1.2"/>
    <ellipse cx="36" cy="30" rx="22" ry="6" fill="cream"/>
    <part name="k-steam" x="14" y="20" scale=".7"/>
    <part name="k-steam" x="58" y="20" scale=".7"/>
    <slot x="21" y="3" size="30">
      <part name="k-bits" x="36" y="26" scale=".8"/>
      <part name="k-steam" x="36" y="16"/>
    </slot>
  </drawing>
  <drawing name="cool">
    <part name="k-bowl" x="25" y="46" scale=".82" fill="cream" color="blue"/>
    <slot x="9" y="18" size="31">
      <part name="k-steam" x="25" y="35"/>
    </slot>
    <tube d="M62 8V52" width="5" fill="white"/>
    <path d="M62 44V56" fill="none" stroke="blue" stroke-width="3"/>
    <circle cx="62" cy="57" r="6.5" fill="blue"/>
    <arrow x1="49" y1="6" x2="49" y2="34" fill="light-blue"/>
  </drawing>
  <drawing name="drain">
    <part name="k-colander" x="36" y="27" scale="1.1" fill="dark-grey"/>
    <slot x="21" y="1" size="31">
      <part name="k-bits" x="36" y="23"/>
    </slot>
    <part name="k-drop" x="22" y="62" fill="blue"/>
    <part name="k-drop" x="36" y="65" fill="blue"/>
    <part name="k-drop" x="50" y="62" fill="blue"/>
  </drawing>
  <drawing name="rinse">
    <path d="M32 24h8l3 22H29z" fill="light-blue" outline="1.3"/>
    <slot x="17" y="33" size="38">
      <ellipse cx="36" cy="54" rx="20" ry="11" transform="rotate(-15 36 54)" fill="white"/>
      <ellipse cx="36" cy="54" rx="12" ry="6" transform="rotate(-15 36 54)" fill="none" outline="1.2"/>
    </slot>
    <part name="k-tap" x="36" y="17" scale="1"/>
    <part name="k-drop" x="12" y="40" scale="1" rotate="50" fill="blue"/>
    <part name="k-drop" x="60" y="38" scale="1" rotate="-50" fill="blue"/>
    <part name="k-drop" x="10" y="62" fill="blue"/>
    <part name="k-drop" x="62" y="62" fill="blue"/>
  </drawing>
  <drawing name="wash">
    <path d="M32 23h8l2 26H30z" fill="light-blue" outline="1.3"/>
    <part name="k-tap" x="36" y="16"/>
    <ellipse cx="36" cy="50" rx="28" ry="7" fill="light-blue"/>
    <slot x="19" y="24" size="34">
      <hand pose="open" x="37" y="42" scale=".6" rotate="-30"/>
    </slot>
    <part name="k-bowl-front" x="36" y="50" scale="1" fill="blue" transform="matrix(1,0,0,.75,0,12.5)"/>
    <part name="k-suds" x="15" y="44"/>
    <part name="k-suds" x="55" y="43"/>
  </drawing>
  <drawing name="add">
    <part name="k-bowl" x="36" y="46" scale=".92" fill="pale-grey" color="blue"/>
    <slot x="3" y="1" size="35">
      <part name="k-bits" x="21" y="18" scale=".95"/>
    </slot>
    <arrow x1="41" y1="13" x2="46" y2="48" bend="9"/>
    <path d="M62 5v14M55 12h14" fill="none" stroke="black" stroke-width="3.5"/>
  </drawing>
  <drawing name="pour">
    <part name="k-bowl" x="24" y="52" scale=".68" fill="light-blue" color="white"/>
    <tube d="M30 27Q23 32 23 51" width="3" fill="light-blue" outline="1.3"/>
    <part name="k-jug" x="49" y="22" scale=".85" rotate="-50" fill="light-blue"/>
  </drawing>
  <drawing name="fill">
    <part name="k-glass" x="32" y="50" scale=".8" fill="blue"/>
    <path d="M29 22h6v18h-6z" fill="blue" outline="1.2"/>
    <part name="k-tap" x="32" y="16"/>
    <arrow x1="58" y1="68" x2="58" y2="34"/>
  </drawing>
  <drawing name="measure out">
    <part name="k-jug" x="33" y="38" scale="1.45" fill="light-blue"/>
    <path d="M22 21h12M22 29h7M22 37h12M22 45h7M22 53h12" fill="none" stroke="dark-red" stroke-width="2"/>
  </drawing>
  <drawing name="spread">
    <part name="k-slice" x="30" y="43" scale="1" fill="light-brown" color="cream"/>
    <path d="M18 36q10-6 22-1v18q-12 6-22 0z" fill="gold" outline="1.2"/>
    <part name="k-table-knife" x="35" y="41" scale=".8" rotate="-125"/>
    <hand pose="grip" x="60" y="23" scale=".5" rotate="-35"/>
    <arrow x1="36" y1="8" x2="8" y2="8"/>
  </drawing>
  <drawing name="sprinkle">
    <hand pose="pinch" x="38" y="29" scale=".75" rotate="-130"/>
    <path d="M36 34h.1M31 39h.1M40 40h.1M35 44h.1M27 46h.1M44 47h.1M32 50h.1M39 51h.1" stroke="dark-brown" stroke-width="2.4"/>
    <part name="k-bowl" x="36" y="55" scale=".75" fill="cream" color="blue" transform="matrix(1,0,0,.75,0,14)"/>
  </drawing>
  <drawing name="season">
    <g x="46" y="20" scale="1" rotate="-125">
      <path d="M-8-8H8L10 16H-10z" fill="white"/>
      <path d="M-8-8q0-8 8-8t8 8z" fill="grey"/>
    </g>
    <path d="M28 31h.1M24 37h.1M32 38h.1M20 43h.1M28 44h.1M36 44h.1" stroke="black" stroke-width="2"/>
    <part name="k-plate" x="34" y="58" scale=".9" transform="matrix(1,0,0,.7,0,17)"/>
    <part name="k-bits" x="34" y="54"/>
  </drawing>
  <drawing name="mash">
    <path d="M54.1 47.4A5.8 5.8 0 0 1 45.4 51.7A8.4 8.4 0 0 1 31.4 52.9A7.8 7.8 0 0 1 18.6 50.4A4.5 4.5 0 0 1 13 45.4A4 4 0 0 1 17.3 40.2A7.5 7.5 0 0 1 29.3 37.2A8.6 8.6 0 0 1 43.6 37.9A6.3 6.3 0 0 1 53.4 41.9A3.3 3.3 0 0 1 54.1 47.4z" fill="cream"/>
    <part name="k-masher" x="34" y="37" scale=".9"/>
    <part name="k-bowl-front" x="34" y="46" scale=".92" fill="blue"/>
    <hand pose="grip" x="35" y="11" scale=".52" rotate="-90"/>
    <arrow x1="63" y1="14" x2="63" y2="38"/>
  </drawing>
  <drawing name="crack egg">
    <part name="k-bowl" x="36" y="54" scale=".7" fill="white" color="blue" transform="matrix(1,0,0,.85,0,8)"/>
    <path d="M31 22q3 8-2 16c-3 13 17 13 14 0q-5-8-2-16z" fill="pale-blue" outline="1.2"/>
    <circle cx="36" cy="40" r="5" fill="gold" outline="1.4"/>
    <path d="M33 5l-4 6l4 5l-5 4l2 7C4 30 4 2 33 5z" fill="tan"/>
    <path d="M39 5l5 6l-4 5l5 4l-3 7C68 30 68 2 39 5z" fill="tan"/>
  </drawing>
  <drawing name="cover pan">
    <part name="k-pot" x="31" y="43" fill="dark-grey"/>
    <part name="k-lid" x="31" y="28"/>
    <hand pose="pinch" x="31" y="15" scale=".42" rotate="-120"/>
    <arrow x1="64" y1="8" x2="64" y2="38"/>
  </drawing>
  <drawing name="remove lid">
    <part name="k-pot" x="31" y="43" fill="cream"/>
    <part name="k-lid" x="30" y="21" scale=".95" rotate="-20"/>
    <arrow x1="64" y1="40" x2="64" y2="6"/>
    <path d="M38 35q-3-3 0-6t0-5M47 35q-3-3 0-6t0-6" fill="none" stroke="dark-grey" stroke-width="1.8"/>
  </drawing>
  <drawing name="pierce film">
    <part name="k-dish" x="36" y="48" fill="pale-blue" color="charcoal"/>
    <path d="M18 44h.1M22 44h.1M26 44h.1M48 46h.1M52 46h.1" stroke="black" stroke-width="2.2"/>
    <part name="k-fork" x="37" y="35" scale=".7" rotate="180"/>
    <hand pose="grip" x="38" y="11" scale=".5" rotate="-90"/>
    <arrow x1="15" y1="8" x2="15" y2="31"/>
  </drawing>
  <drawing name="defrost">
    <path d="M8 60q-6-8 10-9h36q16 2 10 9t-28 7t-28-7z" fill="light-blue"/>
    <rect x="13" y="22" width="34" height="34" rx="7" fill="pale-blue"/>
    <slot x="14" y="23" size="32">
      <part name="k-snow" x="30" y="39"/>
    </slot>
    <part name="k-drop" x="55" y="42" fill="blue"/>
    <part name="k-heat" x="57" y="22" scale=".9"/>
  </drawing>
  <drawing name="melt">
    <part name="k-flames" x="30" y="70"/>
    <part name="k-pan" x="30" y="40"/>
    <path d="M12 40q0-6 18-6t19 6t-19 7t-18-7z" fill="yellow" outline="1.3"/>
    <slot x="14" y="11" size="32">
      <path d="M20 38V24l9-4l11 3v15q-3 4-5 0q-2 6-6 2q-5 3-9-2z" fill="yellow"/>
      <path d="M20 24l11 3l9-4M31 27v7" fill="none" outline="1.2"/>
    </slot>
  </drawing>
  <drawing name="freeze">
    <rect x="8" y="14" width="56" height="50" rx="6" fill="pale-blue"/>
    <path d="M8 20q0-8 8-8h40q8 0 8 8v4l-4 8l-4-10H17l-4 12l-5-10z" fill="white"/>
    <slot x="20" y="28" size="34">
      <part name="k-snow" x="36" y="43" scale="1.3"/>
    </slot>
    <circle cx="59" cy="12" r="10" fill="white"/>
    <part name="k-snow" x="59" y="12" scale=".62"/>
  </drawing>
  <drawing name="serve">
    <figure pose="carry" x="18" hand="52,32" hand2="52,32"/>
    <path d="M29 31H69l-6 5H35z" fill="white"/>
    <slot x="34" y="3" size="30">
      <path d="M33 31a16 15 0 0 1 32 0z" fill="light-grey"/>
      <circle cx="49" cy="14" r="2.2" fill="light-grey"/>
    </slot>
    <arrow x1="42" y1="50" x2="68" y2="50"/>
  </drawing>
  <drawing name="squeeze">
    <slot x="14" y="15" size="38">
      <path d="M14 14q20-5 36 0Q40 32 50 50q-18 5-36 0Q26 32 14 14z" fill="yellow"/>
      <path d="M24 18h.1M38 19h.1M23 46h.1M36 46h.1" stroke="gold" stroke-width="3.5"/>
    </slot>
    <hand pose="grip" x="41" y="32" scale=".8" rotate="-90"/>
    <part name="k-drop" x="22" y="62" fill="blue"/>
    <part name="k-drop" x="33" y="65" fill="blue"/>
    <part name="k-drop" x="44" y="61" fill="blue"/>
    <path d="M8 26l5 2M7 33h6M8 40l5-2" fill="none"/>
  </drawing>
  <drawing name="knead">
    <part name="k-board" x="36" y="62"/>
    <path d="M10 62C4 46 16 40 26 44q10 5 20 0c12-4 22 4 16 18z" fill="cream"/>
    <hand pose="grip" x="23" y="39" scale=".7" rotate="170"/>
    <hand pose="grip" x="49" y="39" scale=".7" rotate="190" flip="1"/>
    <arrow x1="36" y1="3" x2="36" y2="23"/>
  </drawing>
  <drawing name="roll out">
    <ellipse cx="36" cy="47" rx="31" ry="18" fill="cream"/>
    <part name="k-pin" x="36" y="42" scale="1"/>
    <hand pose="grip" x="9" y="43" scale=".42"/>
    <hand pose="grip" x="63" y="43" scale=".42" flip="1"/>
    <arrow x1="36" y1="31" x2="36" y2="5"/>
  </drawing>
  <drawing name="sift">
    <tube d="M48 18H68" width="3.5" fill="red"/>
    <path d="M14 18q14-20 28 0z" fill="white"/>
    <path d="M8 18a20 18 0 0 0 40 0z" fill="pale-grey"/>
    <path d="M11 25h34M17 31h22M18 18v14M28 18v18M38 18v14" fill="none" outline="1.2"/>
    <path d="M21 41h.1M28 42h.1M35 41h.1M24 47h.1M32 47h.1" stroke="grey" stroke-width="2"/>
    <part name="k-heap" x="28" y="66" scale=".85" fill="white"/>
  </drawing>
  <drawing name="blend">
    <part name="blender" x="0" y="0" size="72"/>
    <path d="M12 16q-4 8 0 16M6 13q-5 11 0 22" fill="none"/>
    <path d="M29 27q7 6 14 0M31 33q5 4 10 0" fill="none" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="marinate">
    <part name="k-dish" x="36" y="48" fill="brown" color="white"/>
    <slot x="13" y="22" size="30">
      <ellipse cx="28" cy="42" rx="10" ry="5" fill="pink"/>
      <ellipse cx="45" cy="44" rx="9" ry="4" fill="pink"/>
    </slot>
    <tube d="M40 25q-2 6-2 14" width="2" fill="brown" outline="1.2"/>
    <part name="k-bottle" x="54" y="15" scale=".5" rotate="-120" fill="brown" color="red" outline="1.6"/>
  </drawing>
  <drawing name="soak">
    <path d="M9 36H63L58 66H14z" fill="light-blue" stroke="none"/>
    <slot x="20" y="35" size="32">
      <part name="k-shirt" x="36" y="52" scale=".75" fill="white"/>
    </slot>
    <path d="M9 36q4.5-4 9 0t9 0t9 0t9 0t9 0t9 0" fill="none" stroke="dark-blue" stroke-width="1.8"/>
    <path d="M7 26L14 66H58L65 26" fill="none"/>
    <arrow x1="36" y1="3" x2="36" y2="29"/>
  </drawing>
  <drawing name="grease">
    <part name="k-tray" x="36" y="54"/>
    <path d="M16 55q5-8 9-3t10-1" fill="none" stroke="yellow" stroke-width="5"/>
    <g x="37" y="48" scale="1" rotate="35">
      <rect x="-2.5" y="-42" width="5" height="30" rx="2" fill="red"/>
      <path d="M-6-13H6L8 2H-8z" fill="gold"/>
      <path d="M-3-7v9M3-7v9" fill="none" outline="1.2"/>
    </g>
    <hand pose="grip" x="56" y="20" scale=".5" rotate="-55"/>
    <part name="k-drop" x="18" y="25" scale="1.8" fill="yellow"/>
  </drawing>
  <drawing name="flip food">
    <part name="k-pan" x="30" y="53"/>
    <slot x="16" y="12" size="30">
      <ellipse cx="30" cy="28" rx="15" ry="6" transform="rotate(-25 30 28)" fill="gold"/>
    </slot>
    <arrow x1="8" y1="36" x2="54" y2="34" bend="30" width="3"/>
  </drawing>
  <drawing name="taste">
    <head x="22" y="29" face="happy"/>
    <part name="k-spoon" x="43" y="42" scale=".6" rotate="-78" fill="light-brown"/>
    <ellipse cx="43" cy="42" rx="4" ry="2.5" fill="dark-orange" stroke="none"/>
    <hand pose="grip" x="58" y="45" scale=".42" rotate="10"/>
    <part name="k-sparkle" x="52" y="20" scale="1.2"/>
    <part name="k-sparkle" x="63" y="28" scale=".8"/>
  </drawing>
  <drawing name="dip">
    <part name="k-bowl" x="34" y="48" scale=".8" fill="dark-orange" color="white"/>
    <slot x="17" y="19" size="32">
      <rect x="29" y="22" width="10" height="28" rx="3" fill="tan"/>
    </slot>
    <hand pose="pinch" x="36" y="23" scale=".55" rotate="-150"/>
    <arrow x1="63" y1="22" x2="63" y2="46"/>
  </drawing>
  <drawing name="scoop">
    <part name="k-bowl" x="30" y="48" scale=".85" fill="cream" color="blue"/>
    <part name="k-spoon" x="24" y="30" scale=".85" rotate="-105" fill="light-grey"/>
    <path d="M16 31q7-16 16-3z" fill="cream" outline="1.4"/>
    <hand pose="grip" x="54" y="22" scale=".5" rotate="-15"/>
    <arrow x1="7" y1="40" x2="12" y2="12" bend="3" width="3"/>
  </drawing>
  <drawing name="grind">
    <path fill="grey" d="M10 38q2 20 16 24l-3 6h26l-3-6q14-4 16-24z"/>
    <ellipse fill="charcoal" cx="36" cy="38" rx="26" ry="7"/>
    <path fill="pale-grey" d="M28 40q-2-7 5-11L50 5q6-2 8 4L44 34q-1 9-16 6z"/>
    <path stroke="gold" outline="3" d="M18 38h.1M22 40h.1M50 39h.1M54 37h.1M47 42h.1"/>
    <path stroke="brown" outline="3" d="M20 26h.1M14 29h.1M24 21h.1M58 27h.1"/>
    <path stroke="black" outline="1.5" d="M24 31l-3-3M49 31l3-3"/>
  </drawing>
  <drawing name="shake">
    <slot x="17" y="17" size="38">
      <part name="k-jar" x="35" y="36" scale=".65" rotate="15" fill="light-blue" color="red"/>
    </slot>
    <hand pose="grip" x="50" y="39" scale=".6" rotate="-75"/>
    <arrow x1="10" y1="33" x2="10" y2="8"/>
    <arrow x1="10" y1="39" x2="10" y2="64"/>
    <path d="M28 10q9-3 18 2M24 62q9 5 18 2" fill="none"/>
  </drawing>
  <drawing name="wrap food">
    <path d="M8 44q2 16 16 22h24q14-6 16-22z" fill="white"/>
    <path d="M6 40Q14 26 36 26T66 40l-2 10l-6-4l-7 7l-7-5l-8 6l-8-6l-7 5l-7-7l-6 4z" fill="light-grey"/>
    <path d="M20 36l8-3l-2 8M42 32l6 5l-5 4" fill="none" stroke="white" stroke-width="2"/>
    <arrow x1="36" y1="2" x2="36" y2="23"/>
  </drawing>
  <drawing name="fill kettle">
    <path d="M33 21h6v16h-6z" fill="blue" outline="1.2"/>
    <part name="k-tap" x="36" y="15"/>
    <part name="k-kettle" x="36" y="49" scale=".72" fill="red"/>
    <path d="M36 25v10" fill="none" stroke="blue" stroke-width="3.6"/>
  </drawing>
  <drawing name="boil kettle">
    <part name="k-kettle" x="41" y="44" scale=".88" fill="red"/>
    <part name="k-steam" x="15" y="22" scale="1.1"/>
    <part name="k-suds" x="37" y="50" scale="1"/>
  </drawing>
  <drawing name="food">
    <emoji code="1F34E" x="0" y="2" size="38"/>
    <part name="bread" x="30" y="0" size="40" outline="1.5"/>
    <emoji code="1F9C0" x="0" y="34" size="36"/>
    <emoji code="1F357" x="34" y="30" size="42" rotate="40"/>
    <emoji code="1F955" x="18" y="18" size="38"/>
  </drawing>
  <drawing name="meal">
    <circle cx="36" cy="36" r="23" fill="white"/>
    <circle cx="36" cy="36" r="18" stroke="light-grey" outline="1.2"/>
    <ellipse cx="31" cy="29" rx="10" ry="6.5" transform="rotate(-25 31 29)" fill="light-brown" outline="1.4"/>
    <part name="k-peas" x="31" y="42" scale="1"/>
    <path d="M49.8 39.8A3.3 3.3 0 0 1 46.1 43.9A3.1 3.1 0 0 1 41.3 42.1A3.6 3.6 0 0 1 40.2 36.2A3.3 3.3 0 0 1 43.9 32.1A3.1 3.1 0 0 1 48.7 33.9A3.6 3.6 0 0 1 49.8 39.8z" fill="cream" outline="1.4"/>
    <part name="k-fork" x="6" y="24" scale=".68" outline="1.5"/>
    <part name="k-table-knife" x="66" y="24" scale=".68" outline="1.5"/>
  </drawing>
  <drawing name="pureed food">
    <part name="k-bowl" x="27" y="47" scale=".85" fill="orange" color="white"/>
    <path d="M17 47q4-5 14-3t2 6" fill="none" stroke="dark-orange" stroke-width="1.6"/>
    <part name="blender" x="36" y="0" size="40" outline="1.5"/>
    <part name="k-spoon" x="15" y="30" scale=".55" rotate="-150" fill="orange" outline="1.5"/>
  </drawing>
  <drawing name="vegetarian">
    <circle cx="36" cy="36" r="32" fill="pale-green"/>
    <emoji code="1F966" x="5" y="8" size="40"/>
    <emoji code="1F955" x="28" y="5" size="42"/>
    <emoji code="1F345" x="19" y="32" size="35"/>
  </drawing>
  <drawing name="vegan">
    <circle cx="36" cy="36" r="32" fill="pale-green"/>
    <tube d="M20 22L33 57L43 32" width="5" fill="green"/>
    <part name="k-leaf" x="42" y="35" scale="1.15" rotate="28" fill="light-green"/>
  </drawing>
  <drawing name="spicy">
    <emoji code="1F525" x="16" y="-3" size="58"/>
    <emoji code="1F336" x="-2" y="14" size="62"/>
  </drawing>
  <drawing name="halal">
    <circle cx="36" cy="36" r="32" fill="dark-green"/>
    <path d="M48 33q2-4 6-2l9 5q-8 6-17 6q-4 0-4-5V20M42 34q0 8-13 9M29 23q7 7 8 17M23 21V44q0 7-7 7q-7-1-4-11" fill="none" stroke="white" stroke-width="3"/>
  </drawing>
  <drawing name="teaspoon">
    <part name="k-spoon" x="47" y="25" scale=".85" rotate="45" fill="light-grey"/>
  </drawing>
  <drawing name="tablespoon">
    <g x="72" y="0" flip="1">
      <path d="M31 35C14 40 2 24 6 10C20 2 38 12 36 30L67 61a4 4 0 0 1-6 6z" fill="light-grey"/>
      <path d="M12 15q0 9 8 14" fill="none" stroke="white" stroke-width="2.5"/>
    </g>
  </drawing>
  <drawing name="cup">
    <ellipse cx="35" cy="57" rx="30" ry="8" fill="white"/>
    <tube d="M55 27c16-2 12 18-6 19" width="3" fill="blue"/>
    <path d="M10 21q0 32 16 35h14q16-3 16-35z" fill="blue"/>
    <ellipse cx="33" cy="21" rx="23" ry="7" fill="white"/>
  </drawing>
  <drawing name="shape dough">
    <circle cx="36" cy="36" r="13" fill="cream"/>
    <hand pose="flat" x="34" y="17" scale=".72" rotate="-90"/>
    <hand pose="flat" x="38" y="55" scale=".72" rotate="90"/>
  </drawing>
  <drawing name="make tea">
    <part name="k-mug" x="22" y="42" scale=".75" fill="#c47a3d" color="white"/>
    <path d="M18 43v9" fill="none" outline="1.2"/>
    <rect x="14" y="52" width="8" height="8" fill="green" outline="1.3"/>
    <tube d="M27 27q-4 5-4 14" width="2" fill="light-blue" outline="1.2"/>
    <part name="k-kettle" x="49" y="22" scale=".62" rotate="-45" fill="red"/>
  </drawing>
  <drawing name="set timer">
    <rect x="28" y="6" width="10" height="7" rx="2" fill="grey"/>
    <circle cx="33" cy="39" r="26" fill="red"/>
    <circle cx="33" cy="39" r="19" fill="white"/>
    <path d="M33 24h.1M48 39h.1M33 54h.1M18 39h.1" stroke="black" stroke-width="2"/>
    <path d="M33 39V28" fill="none"/>
    <hand pose="point" x="38" y="42" scale=".62" rotate="-50"/>
  </drawing>
  <drawing name="burn food">
    <part name="k-pan" x="28" y="56" scale=".95"/>
    <ellipse fill="black" cx="25" cy="52" rx="13" ry="5"/>
    <path fill="dark-grey" d="M20 42q-12 -6 -4 -14q-4 -14 10 -14q6 -14 18 -6q16 -2 14 12q8 10 -6 14q-8 8 -14 2q-8 8 -18 6z"/>
    <part name="k-flame" x="10" y="46" scale="1.2"/>
    <part name="k-flame" x="42" y="47" scale="1.2"/>
  </drawing>
  <drawing name="lumps">
    <path fill="blue" d="M6 34H66Q64 64 36 64T6 34z"/>
    <ellipse fill="cream" cx="36" cy="34" rx="30" ry="12"/>
    <path fill="tan" d="M16 34q0 -10 8 -8t6 9zM34 30q2 -10 9 -7t4 9zM38 42q0 -8 7 -7t5 6z"/>
    <arrow x1="62" y1="4" x2="48" y2="20" width="3"/>
  </drawing>
  <drawing name="cooking fat">
    <ellipse fill="white" cx="32" cy="54" rx="28" ry="10"/>
    <path fill="cream" d="M12 38L22 30H48V46L40 54H12z"/>
    <path d="M12 38H40L48 30M40 38V54"/>
    <path fill="gold" d="M58 8q14 20 0 24q-14 -4 0 -24z"/>
  </drawing>
  <drawing name="paste">
    <path fill="white" d="M6 8L30 2L38 26L32 34L24 34z"/>
    <path fill="red" d="M9 14L32 8L35 18L16 24z"/>
    <tube fill="dark-red" width="6" d="M30 38q2 10 -10 12t4 8q16 -8 20 -2"/>
    <ellipse fill="none" cx="34" cy="60" rx="30" ry="8"/>
    <tube fill="light-grey" width="4" d="M46 54L68 38"/>
  </drawing>
  <drawing name="stuff food">
    <path fill="red" d="M14 34q-8 18 2 32q6 4 12 -1q8 6 15 0q7 5 12 0q9 -14 1 -31z"/>
    <path d="M28 65q-4 -12 -1 -22M43 65q4 -12 1 -22" outline="1.3"/>
    <path fill="tan" d="M14 35q4 -16 21 -14t21 14q-20 8 -42 0z"/>
    <path stroke="brown" outline="2" d="M24 31h2M33 27h2M42 32h2M34 34h1"/>
    <path fill="red" d="M46 18q4 -12 22 -2l-2 6q-10 2 -20 -4z"/>
    <tube fill="green" width="2.5" d="M58 12q0 -6 5 -8"/>
    <arrow x1="22" y1="2" x2="30" y2="20" width="4"/>
  </drawing>
  <drawing name="rotten food">
    <path fill="brown" d="M34 24q-22 -10 -24 16q2 28 24 24q22 4 24 -24q-2 -26 -24 -16z"/>
    <path d="M34 24l3 -9"/>
    <circle fill="light-green" cx="24" cy="42" r="7"/>
    <circle fill="dark-green" cx="43" cy="52" r="5"/>
    <circle fill="light-green" cx="46" cy="35" r="4"/>
    <path stroke="green" outline="2" d="M14 20q4 -4 0 -8t0 -8M26 14q4 -4 0 -8"/>
    <emoji code="1FAB0" x="46" y="0" size="24"/>
  </drawing>
  <drawing name="mould">
    <path fill="tan" d="M14 66V30Q4 26 8 16Q14 6 36 6T64 16Q68 26 58 30V66z"/>
    <circle fill="green" cx="28" cy="28" r="7" stroke="dark-green" stroke-dasharray="1 3"/>
    <circle fill="dark-green" cx="44" cy="46" r="6" stroke="green" stroke-dasharray="1 3"/>
    <circle fill="green" cx="26" cy="52" r="4" stroke="none"/>
    <circle fill="grey" cx="46" cy="22" r="4" stroke="none"/>
  </drawing>
  <drawing name="warm">
    <path d="M34 38q12 0 10 10t-10 8" outline="3"/>
    <rect fill="orange" x="6" y="32" width="30" height="32" rx="5"/>
    <part name="k-steam" x="21" y="18"/>
    <rect fill="white" x="56" y="10" width="9" height="44" rx="4.5"/>
    <circle fill="orange" cx="60.5" cy="57" r="7"/>
    <path stroke="orange" outline="4" d="M60.5 55V32"/>
  </drawing>
</drawings>
