<drawings>
  <drawing name="washing machine">
    <part name="k-washer" x="36" y="36" fill="blue"/>
    <part name="k-suds" x="35" y="44" scale="1.1"/>
  </drawing>
  <drawing name="tumble dryer">
    <part name="k-washer" x="36" y="36" fill="cream"/>
    <part name="k-heat" x="36" y="48" scale=".85"/>
  </drawing>
  <drawing name="do laundry">
    <part name="k-washer" x="46" y="40" scale=".85" fill="blue"/>
    <part name="k-shirt" x="15" y="17" scale=".65" fill="red"/>
    <arrow x1="10" y1="33" x2="40" y2="47" bend="-6"/>
  </drawing>
  <drawing name="laundry">
    <part name="k-shirt" x="26" y="26" scale=".8" rotate="-20" fill="red"/>
    <part name="k-shirt" x="47" y="27" scale=".75" rotate="25" fill="light-green"/>
    <path d="M10 35L16 66H56L62 35z" fill="light-blue"/>
    <rect x="7" y="31" width="58" height="6" rx="3" fill="blue"/>
    <path d="M22 44l1 14M31 44v14M41 44v14M50 44l-1 14" fill="none"/>
  </drawing>
  <drawing name="detergent">
    <rect x="15" y="6" width="14" height="9" rx="1" fill="blue"/>
    <path d="M14 15H30L50 19q8 2 8 10V63q0 5-5 5H14q-5 0-5-5V26z" fill="orange"/>
    <rect x="43" y="25" width="8" height="15" rx="4" fill="white"/>
    <circle cx="27" cy="48" r="14" fill="white" outline="1.4"/>
    <part name="k-shirt" x="27" y="48" scale=".5" fill="blue" outline="1.3"/>
    <part name="k-suds" x="60" y="12" scale=".8"/>
  </drawing>
  <drawing name="washing up liquid">
    <rect x="18" y="5" width="8" height="9" rx="1" fill="red"/>
    <path d="M16 14H28q9 10 8 22V64q0 4-4 4H12q-4 0-4-4V36q-1-12 8-22z" fill="green"/>
    <part name="k-drop" x="22" y="44" scale="1.6" fill="white"/>
    <circle cx="52" cy="52" r="15" fill="white"/>
    <circle cx="52" cy="52" r="9" stroke="light-grey"/>
    <part name="k-suds" x="52" y="30" scale="1.2"/>
  </drawing>
  <drawing name="spray bottle">
    <path d="M30 17q-1 7-6 10" fill="none"/>
    <path d="M36 24H47q0 10 9 18V64q0 4-4 4H29q-4 0-4-4V44q11-10 11-20z" fill="light-blue"/>
    <path d="M24 8H48q6 3 5 10H47v6H36V17H24z" fill="red"/>
    <part name="k-sparkle" x="41" y="52" scale="1.3"/>
    <path d="M18 12H6M18 8L9 4M18 16l-9 5" fill="none" stroke="blue" stroke-width="2"/>
  </drawing>
  <drawing name="bleach">
    <rect x="22" y="5" width="14" height="9" rx="1" fill="red"/>
    <path d="M22 14H36L50 22q6 3 6 10V63q0 5-5 5H19q-5 0-5-5V28z" fill="white"/>
    <rect x="42" y="27" width="7" height="13" rx="3" fill="pale-grey"/>
    <rect x="14" y="44" width="42" height="17" fill="dark-blue"/>
    <part name="k-sparkle" x="35" y="52" scale="1.1"/>
    <part name="k-sparkle" x="61" y="13" scale="1"/>
  </drawing>
  <drawing name="cloth">
    <path d="M30 10Q22 30 6 54l14-1l6 12l13-9l14 6l2-12l12-4Q48 30 40 10z" fill="yellow"/>
    <path d="M32 18L20 53M36 20l3 36M39 18L55 50" fill="none" outline="1.2"/>
    <hand pose="pinch" x="35" y="15" scale=".45" rotate="-110"/>
    <part name="k-sparkle" x="10" y="22" scale="1.1"/>
  </drawing>
  <drawing name="rubber gloves">
    <hand pose="open" x="22" y="30" scale=".85" rotate="-8" fill="yellow" sleeve="yellow" arm="20"/>
    <hand pose="open" x="50" y="33" scale=".85" rotate="8" fill="yellow" sleeve="yellow" arm="18" flip="1"/>
  </drawing>
  <drawing name="mop">
    <part name="k-mop" x="24" y="58" scale="1" rotate="12"/>
    <path d="M44 44l3 23H65l3-23z" fill="blue"/>
    <ellipse cx="56" cy="44" rx="12" ry="3.5" fill="light-blue"/>
  </drawing>
  <drawing name="mop floor">
    <ellipse cx="50" cy="65" rx="20" ry="5" fill="light-blue" stroke="none"/>
    <figure pose="walk" x="20" elbow="41,31" hand="50,31" elbow2="45,28" hand2="47,22"/>
    <part name="k-mop" x="50" y="56" scale=".75" rotate="-29"/>
    <part name="k-suds" x="63" y="50" scale=".6"/>
  </drawing>
  <drawing name="sweep">
    <figure pose="walk" x="20" elbow="41,31" hand="50,31" elbow2="45,28" hand2="47,22"/>
    <tube d="M28 17L47 52" width="2" fill="brown" outline="1.4"/>
    <path d="M43 52l7-4L62 62L46 68z" fill="gold"/>
    <path d="M48 56l3 9M51 54l6 9" fill="none" outline="1.2"/>
    <path d="M65 66h.1M68 61h.1M60 68h.1M66 56h.1" stroke="dark-grey" stroke-width="2.5"/>
  </drawing>
  <drawing name="dustpan">
    <tube d="M24 36V16" width="4" fill="blue"/>
    <path d="M10 36H38L45 64H3z" fill="blue"/>
    <path d="M13 42H35L40 64H8z" fill="light-blue" outline="1.2"/>
    <tube d="M57 40V10" width="4" fill="red"/>
    <path d="M51 40H63L68 62H47z" fill="gold"/>
    <path d="M54 46l-1 16M60 46l2 16" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="vacuum cleaner">
    <tube d="M52 44C56 4 30 0 27 20" width="3" fill="dark-grey"/>
    <tube d="M27 20L16 60" width="3" fill="light-grey"/>
    <rect x="3" y="60" width="24" height="7" rx="2" fill="charcoal"/>
    <path d="M36 62c-2-26 32-26 32 0z" fill="red"/>
    <circle cx="56" cy="61" r="7" fill="charcoal"/>
    <circle cx="56" cy="61" r="2.5" fill="light-grey" stroke="none"/>
  </drawing>
  <drawing name="vacuum">
    <figure pose="walk" x="20" elbow="41,31" hand="51,33"/>
    <tube d="M35 33L54 61" width="2" fill="grey" outline="1.4"/>
    <tube d="M44 46L51 57" width="8" fill="red" outline="1.5"/>
    <rect x="48" y="61" width="17" height="6" rx="2" fill="charcoal"/>
    <path d="M68 66h.1M69 61h.1" stroke="dark-grey" stroke-width="2"/>
  </drawing>
  <drawing name="clothes iron">
    <part name="k-iron" x="37" y="42" scale="1.15"/>
    <part name="k-steam" x="14" y="30" scale=".8"/>
  </drawing>
  <drawing name="iron clothes">
    <path d="M20 46L52 68M52 46L20 68" fill="none"/>
    <path d="M3 43q8-5 20-5H68v8H14z" fill="light-grey"/>
    <path d="M14 37H50V55H38V46H26v6l-12-3z" fill="red"/>
    <part name="k-iron" x="38" y="29" scale=".7"/>
    <hand pose="grip" x="44" y="15" scale=".42" rotate="180"/>
  </drawing>
  <drawing name="hang washing">
    <tube d="M4 14V68M68 14V68" width="2" fill="brown"/>
    <path d="M4 18q32 8 64 0" fill="none"/>
    <part name="k-shirt" x="25" y="34" scale=".85" fill="red"/>
    <path d="M45 21H63L64 54H56L54 32L52 54H44z" fill="blue"/>
    <path d="M18 18v7M32 19v7M48 18v7M60 16v7" fill="none" stroke="gold" stroke-width="3"/>
  </drawing>
  <drawing name="clothes peg">
    <g x="36" y="36" scale="1" rotate="30">
      <path d="M-1-30H-8V0L-14 30h6L-1 2zM1-30H8V0L14 30H8L1 2z" fill="tan"/>
      <circle cx="0" cy="0" r="4.5" fill="light-grey"/>
      <path d="M-8-12H8" fill="none"/>
    </g>
  </drawing>
  <drawing name="fold clothes">
    <part name="k-shirt" x="20" y="18" scale=".85" fill="red"/>
    <rect x="26" y="58" width="40" height="9" rx="4" fill="blue"/>
    <rect x="26" y="49" width="40" height="9" rx="4" fill="light-green"/>
    <rect x="26" y="38" width="40" height="11" rx="4" fill="red"/>
    <path d="M39 38l7 6l7-6" fill="none" outline="1.2"/>
    <arrow x1="42" y1="10" x2="56" y2="34" bend="6"/>
  </drawing>
  <drawing name="make bed">
    <part name="k-bed" x="38" y="47" scale=".88" fill="white"/>
    <figure pose="reach" x="14" hand="55,33" elbow="45,30" hand2="53,29" elbow2="45,26"/>
    <path d="M33 28Q44 20 52 30T65 40V58H40Q42 42 33 36z" fill="blue"/>
    <arrow x1="62" y1="22" x2="38" y2="12" bend="-4" width="3"/>
  </drawing>
  <drawing name="wash dishes">
    <circle cx="32" cy="32" r="20" fill="white"/>
    <circle cx="32" cy="32" r="13" stroke="light-grey"/>
    <rect x="34" y="22" width="18" height="13" rx="3" fill="yellow"/>
    <hand pose="flat" x="53" y="21" scale=".5" rotate="-120"/>
    <path d="M5 46H67L62 67H10z" fill="blue"/>
    <part name="k-suds" x="14" y="42"/>
    <part name="k-suds" x="30" y="46"/>
    <part name="k-suds" x="46" y="45"/>
    <part name="k-suds" x="59" y="42"/>
  </drawing>
  <drawing name="dry dishes">
    <circle cx="28" cy="36" r="24" fill="white"/>
    <circle cx="28" cy="36" r="16" stroke="light-grey"/>
    <path d="M34 24L60 18L66 62L40 66z" fill="white"/>
    <path d="M41 24l5 39M54 21l5 41M40 56l24-4" fill="none" stroke="red" stroke-width="2.5"/>
    <hand pose="flat" x="50" y="34" scale=".58" rotate="-60"/>
    <part name="k-sparkle" x="16" y="24" scale="1.2"/>
  </drawing>
  <drawing name="clean">
    <slot x="2" y="22" size="42">
      <part name="spray bottle" x="0" y="18" size="50" flip="1"/>
    </slot>
    <path d="M38 32L64 26L68 54L42 60z" fill="yellow"/>
    <hand pose="flat" x="54" y="46" scale=".58" rotate="-15"/>
    <part name="k-sparkle" x="48" y="13" scale="1.4"/>
    <part name="k-sparkle" x="63" y="12" scale=".9"/>
  </drawing>
  <drawing name="scrub">
    <path d="M15 46H57L60 60H12z" fill="gold"/>
    <path d="M22 48l-1 12M29 48v12M36 48v12M43 48v12M50 48l1 12" fill="none" outline="1.2"/>
    <rect x="12" y="38" width="48" height="9" rx="4" fill="light-brown"/>
    <hand pose="grip" x="36" y="33" scale=".8" rotate="180"/>
    <part name="k-suds" x="10" y="61"/>
    <part name="k-suds" x="60" y="62"/>
    <arrow x1="20" y1="22" x2="3" y2="22" bend="0" width="3"/>
    <arrow x1="52" y1="22" x2="69" y2="22" bend="0" width="3"/>
  </drawing>
  <drawing name="dust furniture">
    <rect x="3" y="60" width="66" height="6" rx="1" fill="light-brown"/>
    <tube d="M34 34L60 10" width="2.5" fill="brown"/>
    <g x="38" y="31" scale="1" rotate="-133">
      <path d="M0 0Q-16-8-15-22l5 3l-1-12l6 5l5-11l5 11l6-5l-1 12l5-3Q16-8 0 0z" fill="pink"/>
      <path d="M0 0V-24M0 0L-8-17M0 0L8-17" fill="none" outline="1.2"/>
    </g>
    <hand pose="grip" x="57" y="13" scale=".5" rotate="-45"/>
    <path d="M6 44h.1M12 24h.1M46 54h.1M54 49h.1M60 55h.1" stroke="grey" stroke-width="3"/>
  </drawing>
  <drawing name="clean window">
    <rect x="6" y="5" width="52" height="56" fill="light-blue"/>
    <path d="M32 5V61M6 33H58" fill="none"/>
    <part name="k-sparkle" x="19" y="19" scale="1.3"/>
    <path d="M36 26L60 22L63 46L40 50z" fill="yellow"/>
    <hand pose="flat" x="52" y="42" scale=".6" rotate="-20"/>
    <part name="k-suds" x="20" y="47" scale=".9"/>
  </drawing>
  <drawing name="throw away">
    <part name="k-bin" x="32" y="49" scale=".82" fill="grey"/>
    <rect x="15" y="33" width="34" height="4" rx="2" fill="dark-grey"/>
    <slot x="16" y="1" size="31">
      <path d="M38.7 22.1A4.2 4.2 0 0 1 33.6 26.8A4.2 4.2 0 0 1 26.9 24.8A4.2 4.2 0 0 1 25.3 17.9A4.2 4.2 0 0 1 30.4 13.2A4.2 4.2 0 0 1 37.1 15.2A4.2 4.2 0 0 1 38.7 22.1z" fill="white"/>
      <path d="M28 18l5 2l-2 4" fill="none" outline="1.2"/>
    </slot>
    <hand pose="open" x="55" y="12" scale=".5" rotate="-105"/>
    <arrow x1="60" y1="30" x2="60" y2="60"/>
  </drawing>
  <drawing name="take out rubbish">
    <figure pose="walk" x="18" elbow2="43,30" hand2="52,34"/>
    <path d="M35 39l-3-5h7l-2 5C52 56 44 61 36 61S22 56 35 39z" fill="charcoal"/>
    <circle cx="64" cy="65" r="3" fill="black"/>
    <path d="M49 34H69L67 66H51z" fill="green"/>
    <rect x="47" y="30" width="23" height="4" rx="1" fill="green"/>
  </drawing>
  <drawing name="bin bag">
    <path d="M32 20L24 6l12 4l12-4l-8 14C68 36 68 67 36 67S4 36 32 20z" fill="charcoal"/>
    <rect x="30" y="18" width="12" height="4" rx="1" fill="yellow" outline="1.4"/>
    <path d="M30 28q-9 10-9 22M42 28q5 6 7 14" fill="none" stroke="grey" stroke-width="2"/>
  </drawing>
  <drawing name="lay table">
    <path d="M10 34H62L69 66H3z" fill="light-brown"/>
    <ellipse cx="36" cy="50" rx="15" ry="10" fill="white"/>
    <ellipse cx="36" cy="50" rx="9" ry="5.5" stroke="light-grey"/>
    <part name="k-fork" x="14" y="45" scale=".38" outline="1.2"/>
    <part name="k-table-knife" x="58" y="44" scale=".4" outline="1.2"/>
    <hand pose="pinch" x="56" y="34" scale=".55" rotate="180"/>
    <arrow x1="32" y1="6" x2="32" y2="34"/>
  </drawing>
  <drawing name="clear table">
    <part name="k-table" x="30" y="51" scale=".8" transform="matrix(1,0,0,.7,0,15)"/>
    <path d="M16 26H52l-6 6H22zM16 20H52l-6 6H22z" fill="white"/>
    <part name="k-mug" x="32" y="8" scale=".35" fill="white" color="red" outline="1.4"/>
    <hand pose="grip" x="54" y="27" scale=".42" rotate="-90"/>
    <arrow x1="8" y1="38" x2="8" y2="8"/>
  </drawing>
  <drawing name="tidy">
    <emoji code="1F9F8" x="4" y="2" size="32"/>
    <rect x="30" y="32" width="9" height="14" fill="red"/>
    <circle cx="52" cy="41" r="8" fill="light-green"/>
    <rect x="20" y="42" width="46" height="25" rx="2" fill="light-brown"/>
    <rect x="36" y="49" width="14" height="4" rx="2" fill="dark-brown"/>
    <arrow x1="36" y1="12" x2="50" y2="32" bend="6"/>
  </drawing>
  <drawing name="cut with scissors">
    <slot x="0" y="4" size="42">
      <rect x="5" y="6" width="36" height="46" fill="white"/>
      <path d="M8 33h4M16 33h4M24 33h4" fill="none" outline="1.2"/>
    </slot>
    <path d="M24 22L54 38l-3 5Q32 36 24 22zM24 46L54 30l-3-5Q32 32 24 46z" fill="pale-grey"/>
    <tube d="M52 28a7.5 6 -30 1 1 .1 .1" width="2.5" fill="red"/>
    <tube d="M52 40a7.5 6 30 1 0 .1-.1" width="2.5" fill="red"/>
    <path d="M43 34h.1" stroke="black" stroke-width="3"/>
  </drawing>
  <drawing name="hob off">
    <g x="1" y="4">
      <rect fill="light-grey" x="2" y="20" width="26" height="18" rx="2"/>
      <tube fill="charcoal" width="2" d="M7 18H23"/>
      <part name="k-flame" x="9" y="10" scale=".9"/>
      <part name="k-flame" x="21" y="10" scale=".9"/>
      <circle fill="white" cx="15" cy="29" r="5"/>
      <path d="M11 29H19" outline="2.5"/>
    </g>
    <arrow x1="32" y1="14" x2="52" y2="32" bend="6" width="3.5"/>
    <rect fill="light-grey" x="26" y="44" width="44" height="25" rx="3"/>
    <tube fill="charcoal" width="3" d="M34 41H62"/>
    <circle fill="white" cx="48" cy="57" r="8"/>
    <path d="M48 49V65" outline="3.5"/>
    <hand pose="pinch" x="42" y="57" scale=".5" rotate="80"/>
  </drawing>
  <drawing name="unload dishwasher">
    <part name="dishwasher" x="0" y="20" scale=".72"/>
    <ellipse fill="white" cx="54" cy="12" rx="14" ry="7"/>
    <ellipse fill="none" cx="54" cy="12" rx="8" ry="3.5" stroke="grey"/>
    <arrow x1="44" y1="42" x2="56" y2="23" bend="-3" width="3.5"/>
  </drawing>
  <drawing name="repot">
    <path fill="dark-orange" d="M4 46H24L21 66H7z"/>
    <path fill="dark-orange" d="M36 42H68L63 68H41z"/>
    <part name="s-sprout" x="34" y="4" scale=".5"/>
    <ellipse fill="dark-brown" cx="52" cy="38" rx="9" ry="5"/>
    <arrow x1="12" y1="40" x2="38" y2="22" bend="8" width="3"/>
  </drawing>
  <drawing name="hutch">
    <rect fill="light-brown" x="4" y="18" width="64" height="38"/>
    <path fill="dark-brown" d="M1 18L6 10H66L71 18z"/>
    <rect fill="cream" x="8" y="22" width="36" height="30"/>
    <emoji code="1F407" x="10" y="22" size="32"/>
    <path stroke="dark-grey" outline="1" d="M14 22V52M20 22V52M26 22V52M32 22V52M38 22V52"/>
    <rect fill="tan" x="49" y="24" width="14" height="26"/>
    <path d="M10 57V68M62 57V68" outline="4"/>
  </drawing>
  <drawing name="hand wash clothes">
    <part name="k-shirt" x="36" y="32" scale=".9" fill="red"/>
    <path fill="light-blue" d="M6 42H66L60 68H12z"/>
    <part name="k-suds" x="18" y="40" scale="1.2"/>
    <part name="k-suds" x="54" y="40" scale="1.2"/>
    <hand pose="grip" x="20" y="24" scale=".55" rotate="140"/>
    <hand pose="grip" x="52" y="24" scale=".55" rotate="-140" flip="1"/>
  </drawing>
  <drawing name="fill line">
    <path fill="pale-blue" d="M14 6H50L47 66H17z"/>
    <path fill="blue" d="M15 26H49L47 66H17z"/>
    <path stroke="dark-red" outline="3" d="M12 26H52"/>
    <arrow x1="70" y1="26" x2="55" y2="26" width="3.5"/>
  </drawing>
  <drawing name="small parts">
    <emoji code="1F529" x="2" y="4" size="28"/>
    <rect fill="red" x="42" y="12" width="18" height="11" rx="1"/>
    <rect fill="red" x="45" y="8" width="4" height="4"/>
    <rect fill="red" x="53" y="8" width="4" height="4"/>
    <circle fill="blue" cx="16" cy="50" r="7"/>
    <circle fill="yellow" cx="38" cy="42" r="6"/>
    <circle fill="black" cx="36" cy="42" r=".6"/>
    <circle fill="black" cx="40" cy="42" r=".6"/>
    <hand pose="pinch" x="56" y="52" scale=".55" rotate="170"/>
    <circle fill="green" cx="56" cy="56" r="2.5"/>
  </drawing>
</drawings>
