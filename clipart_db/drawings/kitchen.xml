<drawings>
  <drawing name="blender">
    <tube d="M50 14h8v18l-11 4" width="2.5" fill="white"/>
    <path d="M20 10H52L46 46H26z" fill="pale-blue"/>
    <path d="M22 22H50L46 46H26z" fill="orange" outline="1.2"/>
    <rect x="19" y="5" width="34" height="6" rx="2" fill="charcoal"/>
    <path d="M24 46H48L53 68H19z" fill="red"/>
    <circle cx="36" cy="57" r="5" fill="white"/>
    <path d="M36 57l2-3" fill="none"/>
  </drawing>
  <drawing name="saucepan">
    <part name="k-saucepan" x="24" y="25" scale="1.08" fill="grey"/>
  </drawing>
  <drawing name="pot">
    <part name="k-pot" x="36" y="31" scale="1.15" fill="grey"/>
    <part name="k-lid" x="36" y="29" scale="1.15"/>
  </drawing>
  <drawing name="frying pan">
    <tube d="M46 26L65 8" width="5" fill="charcoal"/>
    <circle cx="28" cy="44" r="24" fill="dark-grey"/>
    <circle cx="28" cy="44" r="18" fill="grey"/>
    <path d="M16 42q1-9 10-11" fill="none" stroke="light-grey" stroke-width="2"/>
  </drawing>
  <drawing name="wok">
    <tube d="M52 33L68 24" width="4" fill="brown"/>
    <path d="M4 33c4 30 50 30 54 0z" fill="charcoal"/>
    <ellipse cx="31" cy="33" rx="27" ry="9" fill="dark-grey"/>
  </drawing>
  <drawing name="lid">
    <part name="k-pot" x="36" y="44" scale=".9" fill="pale-grey"/>
    <part name="k-lid" x="36" y="27" scale="1.35"/>
  </drawing>
  <drawing name="empty bowl">
    <part name="k-bowl" x="36" y="27" scale="1.15" fill="pale-blue" color="blue"/>
  </drawing>
  <drawing name="plate">
    <circle cx="36" cy="36" r="31" fill="white"/>
    <circle cx="36" cy="36" r="26" stroke="blue" stroke-width="3"/>
    <circle cx="36" cy="36" r="19" fill="pale-grey" outline="1.2"/>
  </drawing>
  <drawing name="dishes">
    <circle cx="28" cy="28" r="23" fill="white"/>
    <circle cx="28" cy="28" r="17" stroke="blue"/>
    <part name="k-bowl" x="24" y="50" scale=".68" fill="pale-grey" color="gold"/>
    <part name="k-mug" x="52" y="43" scale=".62" fill="pale-grey" color="red"/>
  </drawing>
  <drawing name="mug">
    <part name="k-mug" x="30" y="16" scale="1.3" fill="pale-grey" color="red"/>
  </drawing>
  <drawing name="drinking glass">
    <path d="M16 10L22 62q14 7 28 0L56 10z" fill="pale-blue"/>
    <ellipse cx="36" cy="10" rx="20" ry="5" fill="white"/>
    <path d="M24 22l3 32" fill="none" stroke="white" stroke-width="3"/>
    <path d="M22 58q14 6 28 0" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="jug">
    <part name="k-jug" x="33" y="38" scale="1.45" fill="light-blue"/>
  </drawing>
  <drawing name="fork">
    <part name="k-fork" x="36" y="19" scale="1.05" transform="matrix(1.5,0,0,1,-18,0)"/>
  </drawing>
  <drawing name="spoon">
    <part name="k-spoon" x="51" y="21" scale="1.25" rotate="45" fill="light-grey"/>
  </drawing>
  <drawing name="wooden spoon">
    <part name="k-spoon" x="51" y="21" scale="1.25" rotate="45" fill="light-brown"/>
  </drawing>
  <drawing name="knife">
    <part name="k-knife" x="25" y="43" scale="1.25" rotate="-40" flip="1"/>
  </drawing>
  <drawing name="cutlery">
    <part name="k-fork" x="15" y="19"/>
    <part name="k-table-knife" x="36" y="19"/>
    <part name="k-spoon" x="57" y="19" fill="light-grey"/>
  </drawing>
  <drawing name="spatula">
    <g x="36" y="36" scale="1" rotate="40">
      <rect x="-3" y="6" width="6" height="30" rx="3" fill="charcoal"/>
      <rect x="-2" y="-8" width="4" height="14" fill="light-grey"/>
      <path d="M-13-32H13L10-7H-10z" fill="light-grey"/>
      <path d="M-6-27l1 14M0-27v14M6-27l-1 14" fill="none"/>
    </g>
  </drawing>
  <drawing name="ladle">
    <tube d="M42 46L50 12q3-9 11-3" width="3.5" fill="light-grey"/>
    <path d="M8 46a18 20 0 0 0 36 0z" fill="light-grey"/>
    <ellipse cx="26" cy="46" rx="18" ry="5" fill="grey"/>
  </drawing>
  <drawing name="tongs">
    <tube d="M18 42L62 9L34 55" width="4" fill="light-grey"/>
    <ellipse cx="14" cy="45" rx="9" ry="5" transform="rotate(-35 14 45)" fill="light-grey"/>
    <ellipse cx="30" cy="60" rx="9" ry="5" transform="rotate(-58 30 60)" fill="light-grey"/>
    <tube d="M44 22L62 9L50 29" width="4.5" fill="red"/>
  </drawing>
  <drawing name="grater">
    <part name="k-grater" x="36" y="38" scale="1.12"/>
  </drawing>
  <drawing name="colander">
    <part name="k-colander" x="36" y="26" scale="1.12" fill="dark-grey"/>
  </drawing>
  <drawing name="rolling pin">
    <part name="k-pin" x="36" y="36" scale="1.2" rotate="-35"/>
  </drawing>
  <drawing name="chopping board">
    <path d="M6 18H50q4 0 4 4v8h10q8 6 0 12H54v8q0 4-4 4H6q-3 0-3-4V22q0-4 3-4z" fill="tan"/>
    <circle cx="62" cy="36" r="2" fill="white" outline="1.3"/>
    <path d="M9 24h22M20 49h26" fill="none" stroke="light-brown" stroke-width="1.4"/>
    <part name="k-knife" x="35" y="33" scale=".68" rotate="-12"/>
  </drawing>
  <drawing name="baking tray">
    <path d="M14 18H58L69 50v5H3v-5z" fill="grey"/>
    <path d="M17 22H55L63 47H9z" fill="light-grey" outline="1.3"/>
    <ellipse cx="27" cy="29" rx="6" ry="3.5" fill="light-brown" outline="1.3"/>
    <ellipse cx="45" cy="29" rx="6" ry="3.5" fill="light-brown" outline="1.3"/>
    <ellipse cx="24" cy="40" rx="7" ry="4" fill="light-brown" outline="1.3"/>
    <ellipse cx="48" cy="40" rx="7" ry="4" fill="light-brown" outline="1.3"/>
  </drawing>
  <drawing name="baking dish">
    <part name="k-dish" x="36" y="35" scale="1" fill="cream" color="dark-red"/>
    <path d="M14 24l3 13M58 24l-3 13" fill="none"/>
  </drawing>
  <drawing name="cake tin">
    <path fill="grey" d="M7 32v20q29 20 58 0V32z"/>
    <ellipse fill="light-grey" cx="36" cy="32" rx="29" ry="13"/>
    <path fill="pale-grey" d="M14 40q22-16 44 0q-22 10-44 0z" outline="1.2"/>
    <rect fill="light-grey" x="50" y="46" width="5" height="10" rx="1"/>
  </drawing>
  <drawing name="tray">
    <path d="M12 34H60L69 54v5H3v-5z" fill="light-brown"/>
    <path d="M3 54H69" fill="none" outline="1.2"/>
    <part name="k-mug" x="46" y="29" scale=".5" fill="brown" color="red"/>
    <part name="k-plate" x="24" y="45" scale=".42" outline="1.5"/>
  </drawing>
  <drawing name="kitchen scales">
    <rect x="32" y="22" width="8" height="8" fill="grey"/>
    <path d="M10 10H62q-4 14-26 14T10 10z" fill="light-grey"/>
    <path d="M20 30H52L58 67H14z" fill="red"/>
    <circle cx="36" cy="49" r="13" fill="white"/>
    <path d="M36 49l6-7" fill="none"/>
    <path d="M36 39h.1M26 49h.1M46 49h.1M36 59h.1" stroke="black" stroke-width="1.5"/>
  </drawing>
  <drawing name="tin opener">
    <path d="M7 34V62q18 9 36 0V34z" fill="light-grey"/>
    <path d="M7 42q18 8 36 0V57q-18 8-36 0z" fill="red"/>
    <ellipse cx="25" cy="34" rx="18" ry="6" fill="pale-grey"/>
    <tube d="M41 29L66 14M43 33L68 26" width="3.5" fill="charcoal"/>
    <circle cx="40" cy="31" r="6" fill="grey"/>
    <rect x="36" y="14" width="7" height="16" rx="3" fill="light-grey"/>
  </drawing>
  <drawing name="oven gloves">
    <path d="M24 56L10 38c-5-9 5-13 12-4V20c0-20 34-20 34 0V56z" fill="red"/>
    <path d="M27 16L52 41M26 30L47 52M50 15L26 40M53 28L30 52" fill="none" stroke="light-pink" stroke-width="1.3"/>
    <rect x="21" y="55" width="38" height="11" rx="3" fill="white"/>
  </drawing>
  <drawing name="apron">
    <path d="M27 20c-2-20 20-20 18 0M16 38L5 44M56 38l11 6" fill="none"/>
    <path d="M26 18H46q1 16 11 19V67H15V37q10-3 11-19z" fill="red"/>
    <path d="M26 46H46v6q0 7-10 7t-10-7z" fill="white"/>
  </drawing>
  <drawing name="foil">
    <path d="M10 22H58L64 60l-7-3l-6 5l-7-4l-6 5l-7-5l-6 4l-6-5l-5 3z" fill="light-grey"/>
    <path d="M22 32l8 6l-4 10M44 30l-3 10l10 6" fill="none" stroke="white" stroke-width="2"/>
    <rect x="6" y="10" width="56" height="14" rx="3" fill="grey"/>
    <ellipse cx="62" cy="17" rx="4" ry="7" fill="brown"/>
    <path d="M12 14h40" fill="none" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="cling film">
    <path d="M10 22H58L64 60q-12 5-25 0t-25 1z" fill="pale-blue" outline="1.3"/>
    <emoji code="1F96A" x="20" y="28" size="34"/>
    <path d="M20 50l8-18M50 52l5-14" fill="none" stroke="white" stroke-width="2.5"/>
    <rect x="6" y="10" width="56" height="14" rx="3" fill="light-blue"/>
    <ellipse cx="62" cy="17" rx="4" ry="7" fill="brown"/>
  </drawing>
  <drawing name="baking paper">
    <part name="k-tray" x="36" y="52"/>
    <path d="M16 24H54L62 56H12z" fill="cream"/>
    <rect x="12" y="14" width="46" height="12" rx="3" fill="tan"/>
    <ellipse cx="58" cy="20" rx="3.5" ry="6" fill="brown"/>
  </drawing>
  <drawing name="kitchen roll">
    <ellipse cx="28" cy="64" rx="22" ry="5" fill="brown"/>
    <path d="M44 18H64V58H44z" fill="white"/>
    <path d="M12 14V59q16 8 32 0V14z" fill="white"/>
    <ellipse cx="28" cy="14" rx="16" ry="5" fill="white"/>
    <tube d="M28 14V5" width="3" fill="brown"/>
    <path d="M20 28h.1M34 30h.1M27 40h.1M20 50h.1M35 52h.1M54 28h.1M54 46h.1" stroke="light-blue" stroke-width="2.5"/>
  </drawing>
  <drawing name="napkin">
    <path d="M24 12H64V60H24z" fill="light-blue"/>
    <path d="M24 12H64L24 60z" fill="white"/>
    <part name="k-fork" x="11" y="22" scale=".85"/>
  </drawing>
  <drawing name="tea towel">
    <tube d="M6 11H66" width="3" fill="grey"/>
    <rect x="15" y="7" width="42" height="58" rx="2" fill="white"/>
    <path d="M23 9V63M49 9V63M17 50H55M17 57H55M17 22H55" fill="none" stroke="red" stroke-width="3"/>
    <rect x="15" y="7" width="42" height="58" rx="2" fill="none"/>
  </drawing>
  <drawing name="straw">
    <tube d="M26 66L36 20L58 8" width="5" fill="white"/>
    <path d="M26 66L36 20L58 8" stroke="red" stroke-width="5" stroke-dasharray="5 5" stroke-linecap="butt"/>
  </drawing>
  <drawing name="toothpick">
    <tube d="M28 40L16 10M34 40L30 6M39 40L44 7M44 40L56 11" width="1.8" fill="tan" outline="1.3"/>
    <rect x="22" y="36" width="28" height="30" rx="4" fill="light-blue"/>
  </drawing>
  <drawing name="food container">
    <path d="M9 32l4 26h46l4-26z" fill="pale-blue"/>
    <path d="M14 16H58L67 29v6H5v-6z" fill="blue"/>
    <path d="M5 29H67" fill="none" outline="1.2"/>
    <rect x="28" y="32" width="16" height="9" rx="2" fill="blue" outline="1.4"/>
    <path d="M17 41l1 11" fill="none" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="freezer bag">
    <rect x="11" y="8" width="50" height="56" rx="3" fill="pale-blue"/>
    <path d="M13 16H59" fill="none" stroke="dark-blue" stroke-width="2.5"/>
    <rect x="44" y="12" width="8" height="8" rx="1" fill="red" outline="1.3"/>
    <part name="k-bits" x="36" y="48" scale="1.1"/>
    <path d="M18 24v12" fill="none" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="packet">
    <path d="M14 6l4 3l5-3l4 3l5-3l4 3l4-3l5 3l4-3l5 3l4-3q-5 30 0 60l-4-3l-5 3l-4-3l-5 3l-4-3l-4 3l-5-3l-4 3l-5-3l-4 3q5-30 0-60z" fill="orange"/>
    <path d="M16 15H56M16 57H56" fill="none" outline="1.2"/>
    <ellipse cx="36" cy="36" rx="13" ry="10" fill="white"/>
  </drawing>
  <drawing name="carton">
    <path d="M18 24L25 12H47L54 24V67H18z" fill="white"/>
    <rect x="25" y="5" width="22" height="7" fill="white"/>
    <rect x="18" y="36" width="36" height="18" fill="orange"/>
    <path d="M18 24H54" fill="none" outline="1.2"/>
    <circle cx="36" cy="18" r="3.5" fill="blue" outline="1.4"/>
  </drawing>
  <drawing name="flask">
    <rect x="14" y="18" width="26" height="50" rx="5" fill="dark-green"/>
    <path d="M16 20V9q0-4 4-4H34q4 0 4 4V20z" fill="light-grey"/>
    <path d="M20 28V58" fill="none" stroke="light-green" stroke-width="2.5"/>
    <part name="k-mug" x="54" y="50" scale=".45" fill="brown" color="light-grey" outline="1.6"/>
    <part name="k-steam" x="54" y="42" scale=".7"/>
  </drawing>
  <drawing name="oven">
    <part name="k-oven" x="36" y="35" scale="1.1" fill="charcoal"/>
    <path d="M17 48H55M20 40l6-6" fill="none" stroke="grey" stroke-width="2"/>
  </drawing>
  <drawing name="hob">
    <rect x="10" y="28" width="52" height="40" rx="2" fill="pale-grey"/>
    <path d="M17 10H55L62 28H10z" fill="light-grey"/>
    <ellipse cx="27" cy="14.5" rx="6" ry="2" fill="dark-red" outline="1.3"/>
    <ellipse cx="45" cy="14.5" rx="6" ry="2" fill="charcoal" outline="1.3"/>
    <ellipse cx="25" cy="22.5" rx="7.5" ry="2.8" fill="charcoal" outline="1.3"/>
    <ellipse cx="47" cy="22.5" rx="7.5" ry="2.8" fill="dark-red" outline="1.3"/>
    <path d="M19 34h.1M30 34h.1M42 34h.1M53 34h.1" stroke="black" stroke-width="4"/>
    <rect x="17" y="44" width="38" height="18" rx="2" fill="charcoal"/>
    <path d="M20 40H52" fill="none"/>
  </drawing>
  <drawing name="microwave">
    <part name="k-microwave" x="36" y="35" fill="light-blue"/>
    <ellipse cx="29" cy="45" rx="15" ry="3" fill="white" outline="1.3"/>
    <slot x="14" y="20" size="30">
      <part name="k-bowl" x="29" y="35" scale=".38" fill="cream" color="red" outline="1.4"/>
      <part name="k-heat" x="29" y="30" scale=".6"/>
    </slot>
  </drawing>
  <drawing name="fridge">
    <rect x="8" y="4" width="38" height="64" rx="3" fill="pale-blue"/>
    <path d="M8 26H46M8 47H46" fill="none"/>
    <part name="k-bottle" x="18" y="16" scale=".3" fill="white" color="blue" outline="1.2"/>
    <emoji code="1F9C0" x="24" y="7" size="22"/>
    <emoji code="1F34E" x="8" y="28" size="21"/>
    <emoji code="1F955" x="24" y="26" size="23"/>
    <emoji code="1F966" x="15" y="46" size="23"/>
    <path d="M46 4L64 9V64L46 68z" fill="white"/>
    <path d="M59 28v14" fill="none"/>
    <part name="k-snow" x="54" y="18" scale=".45"/>
  </drawing>
  <drawing name="freezer">
    <path d="M8 30L14 8H58L64 30z" fill="pale-blue"/>
    <rect x="6" y="30" width="60" height="35" rx="3" fill="white"/>
    <rect x="28" y="30" width="16" height="4" fill="grey" outline="1.3"/>
    <part name="k-snow" x="36" y="49" scale="1"/>
    <part name="k-cube" x="24" y="24" fill="light-blue"/>
    <part name="k-cube" x="38" y="23" fill="light-blue"/>
    <part name="k-cube" x="50" y="24" fill="light-blue"/>
  </drawing>
  <drawing name="kettle">
    <part name="k-kettle" x="35" y="37" scale="1.08" fill="red"/>
  </drawing>
  <drawing name="toaster">
    <part name="k-slice" x="34" y="24" scale=".68" fill="brown" color="tan"/>
    <path d="M7 62V38q0-10 10-10H51q10 0 10 10V62z" fill="light-grey"/>
    <rect x="5" y="60" width="58" height="6" rx="2" fill="charcoal"/>
    <rect x="61" y="38" width="7" height="5" rx="1" fill="charcoal"/>
    <circle cx="46" cy="50" r="4" fill="red"/>
    <path d="M14 38v14" fill="none" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="coffee maker">
    <path d="M12 5H60V68H10V61H46V22H12z" fill="charcoal"/>
    <rect x="21" y="22" width="14" height="5" fill="grey"/>
    <tube d="M17 40H9v12h6" width="1.5" fill="charcoal"/>
    <path d="M19 33H37q10 16 3 27H16q-7-11 3-27z" fill="pale-blue"/>
    <path d="M14 46H42q1 8-2 14H16q-3-6-2-14z" fill="dark-brown" outline="1.2"/>
    <circle cx="53" cy="13" r="3" fill="red" outline="1.2"/>
    <emoji code="E0C6" x="16" y="5" size="17"/>
  </drawing>
  <drawing name="mixer">
    <path d="M20 34V48M34 34V48" fill="none"/>
    <ellipse cx="20" cy="56" rx="6" ry="10" fill="none" outline="1.5"/>
    <ellipse cx="34" cy="56" rx="6" ry="10" fill="none" outline="1.5"/>
    <path d="M20 46V66M34 46V66" fill="none" outline="1.2"/>
    <tube d="M24 20V9H56V20" width="4" fill="red"/>
    <path d="M8 28q0-10 12-10H56q8 0 8 8v10H12q-4 0-4-8z" fill="red"/>
    <path d="M50 25h8M50 30h8" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="air fryer">
    <path d="M13 62V24Q13 6 36 6T59 24V62q0 5-5 5H18q-5 0-5-5z" fill="charcoal"/>
    <circle cx="36" cy="17" r="5" fill="light-grey"/>
    <part name="k-chip" x="26" y="38" scale=".7" rotate="-15"/>
    <part name="k-chip" x="33" y="36" scale=".7"/>
    <part name="k-chip" x="40" y="36" scale=".7" rotate="8"/>
    <part name="k-chip" x="47" y="38" scale=".7" rotate="15"/>
    <rect x="13" y="39" width="46" height="24" rx="2" fill="dark-grey"/>
    <rect x="31" y="45" width="10" height="20" rx="3" fill="light-grey"/>
  </drawing>
  <drawing name="dishwasher">
    <rect x="11" y="4" width="50" height="50" rx="2" fill="white"/>
    <path d="M11 14H61" fill="none"/>
    <path d="M48 9h.1M55 9h.1" stroke="black" stroke-width="3"/>
    <rect x="15" y="18" width="42" height="34" fill="light-blue"/>
    <circle cx="27" cy="39" r="10" fill="white" outline="1.4"/>
    <circle cx="36" cy="39" r="10" fill="white" outline="1.4"/>
    <circle cx="45" cy="39" r="10" fill="white" outline="1.4"/>
    <path d="M15 44H57M22 44v8M31 44v8M41 44v8M50 44v8" fill="none" outline="1.2"/>
    <part name="k-drop" x="24" y="23" scale=".6" fill="blue"/>
    <part name="k-drop" x="36" y="23" scale=".6" fill="blue"/>
    <part name="k-drop" x="48" y="23" scale=".6" fill="blue"/>
    <path d="M11 54H61L68 67H4z" fill="light-grey"/>
  </drawing>
  <drawing name="sink">
    <rect x="8" y="44" width="56" height="24" fill="tan"/>
    <path d="M36 46V68M31 54v6M41 54v6" fill="none"/>
    <path d="M11 30H61L68 45H4z" fill="light-grey"/>
    <path d="M18 34H54L57 42H15z" fill="light-blue" outline="1.4"/>
    <tube d="M46 31V13c0-10-14-10-14 0v3" width="3.5" fill="light-grey"/>
    <part name="k-drop" x="32" y="27" scale=".8" fill="blue"/>
    <rect x="52" y="24" width="6" height="6" rx="1" fill="red" outline="1.3"/>
  </drawing>
  <drawing name="tap">
    <part name="k-tap" x="48" y="30" scale="1.7"/>
    <part name="k-drop" x="48" y="58" scale="1.9" fill="blue"/>
    <rect x="4" y="17" width="5" height="22" rx="1" fill="grey"/>
  </drawing>
  <drawing name="dish rack">
    <circle cx="22" cy="34" r="16" fill="white"/>
    <circle cx="36" cy="34" r="16" fill="light-blue"/>
    <circle cx="50" cy="34" r="16" fill="white"/>
    <circle cx="50" cy="34" r="10" stroke="light-grey"/>
    <path d="M5 40H67L63 58H9zM18 40v18M30 40v18M42 40v18M54 40v18" fill="none"/>
    <rect x="4" y="58" width="64" height="5" rx="2" fill="grey"/>
  </drawing>
  <drawing name="worktop">
    <rect x="6" y="40" width="60" height="27" fill="pale-grey"/>
    <path d="M26 40V67M46 40V67M21 47v6M31 47v6M51 47v6" fill="none"/>
    <path d="M10 26H62L69 37v5H3v-5z" fill="light-brown"/>
    <path d="M3 37H69" fill="none" outline="1.2"/>
    <arrow x1="36" y1="4" x2="36" y2="32"/>
  </drawing>
  <drawing name="cupboard">
    <rect x="6" y="10" width="46" height="52" fill="tan"/>
    <path d="M29 36H52" fill="none"/>
    <part name="k-mug" x="39" y="22" scale=".32" fill="white" color="red" outline="1.3"/>
    <part name="k-bowl" x="40" y="52" scale=".33" fill="white" color="blue" outline="1.3"/>
    <rect x="6" y="10" width="23" height="52" fill="light-brown"/>
    <path d="M52 10L67 5V67L52 62z" fill="light-brown"/>
    <path d="M24 36h.1M62 36h.1" stroke="black" stroke-width="3.5"/>
  </drawing>
  <drawing name="kitchen">
    <rect x="4" y="5" width="38" height="17" fill="tan"/>
    <path d="M23 5V22" fill="none"/>
    <path d="M19 17h.1M27 17h.1" stroke="black" stroke-width="2"/>
    <rect x="47" y="10" width="21" height="57" rx="2" fill="white"/>
    <path d="M47 31H68M51 20v6M51 36v9" fill="none"/>
    <part name="k-oven" x="23" y="53" scale=".48" fill="charcoal" outline="1.6"/>
    <rect x="4" y="40" width="6" height="27" fill="tan"/>
    <rect x="36" y="40" width="8" height="27" fill="tan"/>
    <part name="k-pot" x="23" y="29" scale=".38" fill="red" outline="1.4"/>
  </drawing>
  <drawing name="wire rack">
    <path fill="none" d="M16 22H68L56 52H4z" outline="3"/>
    <path d="M25 22L13 52M34 22L22 52M43 22L31 52M52 22L40 52M60 22L48 52M10 37H62"/>
    <path stroke="black" outline="3" d="M6 52v7h5M54 52v7h-5M67 23v8"/>
  </drawing>
  <drawing name="crust">
    <path fill="brown" d="M14 66V32q-10-4-6-14q6-12 24-12t24 12q4 10-6 14V66z"/>
    <path fill="cream" d="M20 60V28q-8-2-6-8q4-8 18-8t18 8q2 6-6 8V60z" outline="1"/>
    <arrow x1="71" y1="50" x2="51" y2="50" width="3"/>
  </drawing>
  <drawing name="water filter">
    <tube fill="light-grey" width="3" d="M52 20H64V48H52"/>
    <path fill="pale-blue" d="M6 12H54L51 67H14z"/>
    <path fill="blue" d="M12.5 50H50.7L50 66H15z" stroke="none"/>
    <path fill="light-blue" d="M12 14H52L51 28H14z"/>
    <path fill="white" d="M25 26H41L38 42H28z"/>
    <rect fill="white" x="8" y="7" width="47" height="6" rx="2"/>
    <part name="p-drop" x="33" y="48" scale=".5"/>
  </drawing>
  <drawing name="pestle and mortar">
    <tube fill="light-brown" width="8" d="M36 40L56 8"/>
    <path fill="grey" d="M8 32H64Q62 54 48 59l3 8H21l3-8Q10 54 8 32z"/>
    <rect fill="light-grey" x="6" y="29" width="60" height="6" rx="3"/>
  </drawing>
  <drawing name="mixing bowl">
    <tube fill="light-brown" width="3" d="M40 34L60 6"/>
    <path fill="light-blue" d="M6 30H66Q64 58 48 63v4H24v-4Q8 58 6 30z"/>
    <rect fill="white" x="4" y="27" width="64" height="6" rx="3"/>
  </drawing>
  <drawing name="skewer">
    <tube fill="tan" width="2" d="M6 66L67 5"/>
    <g x="36" y="36" rotate="-45">
      <rect fill="brown" x="-26" y="-8" width="13" height="16" rx="4"/>
      <rect fill="green" x="-12" y="-9" width="7" height="18" rx="3"/>
      <rect fill="brown" x="-4" y="-8" width="13" height="16" rx="4"/>
      <rect fill="red" x="10" y="-9" width="7" height="18" rx="3"/>
      <rect fill="yellow" x="18" y="-7" width="8" height="14" rx="3"/>
    </g>
  </drawing>
  <drawing name="recipe">
    <rect fill="white" x="10" y="4" width="52" height="64" rx="3"/>
    <emoji code="1F372" x="20" y="4" size="32"/>
    <circle fill="red" cx="19" cy="42" r="2"/>
    <circle fill="green" cx="19" cy="51" r="2"/>
    <circle fill="gold" cx="19" cy="60" r="2"/>
    <path d="M26 42H54M26 51H48M26 60H52"/>
  </drawing>
  <drawing name="stick blender">
    <path fill="pale-blue" d="M16 36H56L52 68H20z"/>
    <path fill="orange" d="M17.5 48H54.5L52 68H20z"/>
    <rect fill="light-grey" x="33" y="28" width="6" height="28"/>
    <path fill="light-grey" d="M26 62q0 -8 10 -8t10 8z"/>
    <rect fill="charcoal" x="29" y="2" width="14" height="28" rx="5"/>
    <circle fill="red" cx="36" cy="11" r="2.5"/>
  </drawing>
  <drawing name="slow cooker">
    <path fill="red" d="M10 28H62V54q0 10 -10 10H20q-10 0 -10 -10z"/>
    <path d="M10 36H4M62 36H68M20 65v3M52 65v3" outline="4"/>
    <path fill="pale-blue" d="M10 28Q36 4 62 28z"/>
    <rect fill="charcoal" x="31" y="10" width="10" height="6" rx="2"/>
    <circle fill="white" cx="36" cy="50" r="6"/>
    <path d="M36 50l3 -4"/>
  </drawing>
  <drawing name="container">
    <rect fill="pale-blue" x="34" y="16" width="30" height="46" rx="6"/>
    <rect fill="red" x="36" y="8" width="26" height="9" rx="2"/>
    <path fill="white" d="M6 42H46L43 66H9z"/>
    <rect fill="blue" x="3" y="35" width="46" height="8" rx="3"/>
  </drawing>
  <drawing name="liquid">
    <path fill="pale-blue" d="M14 26H58V62q0 6 -6 6H20q-6 0 -6 -6z"/>
    <path fill="blue" d="M14 44q6 -5 11 0t11 0t11 0t11 0V62q0 6 -6 6H20q-6 0 -6 -6z"/>
    <part name="s-water-drop" x="20" y="0" scale=".45"/>
  </drawing>
</drawings>
