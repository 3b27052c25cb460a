<drawings>
  <drawing name="bread">
    <path d="M22 16H54C70 16 70 30 63 33V56H22z" fill="light-brown"/>
    <path d="M48 20q5 2 6 7M56 20q5 2 5 6" fill="none" stroke="dark-brown" stroke-width="1.6"/>
    <part name="k-slice" x="25" y="38" scale=".85" fill="light-brown" color="cream"/>
  </drawing>
  <drawing name="walnut">
    <path d="M58.9 44A8.1 8.1 0 0 1 52.3 55.8A7.7 7.7 0 0 1 41.3 62.3A7.5 7.5 0 0 1 28.9 61.8A7.7 7.7 0 0 1 18.4 54.3A8.2 8.2 0 0 1 12.6 42A8.4 8.4 0 0 1 13.1 28A8.1 8.1 0 0 1 19.7 16.2A7.7 7.7 0 0 1 30.7 9.7A7.5 7.5 0 0 1 43.1 10.2A7.7 7.7 0 0 1 53.6 17.7A8.2 8.2 0 0 1 59.4 30A8.4 8.4 0 0 1 58.9 44z" fill="light-brown"/>
    <path d="M36 10V62" fill="none"/>
    <path d="M29 18q-9 3-4 9t-5 8M29 36q-8 5-3 9t-2 9M43 18q9 3 4 9t5 8M43 36q8 5 3 9t2 9" fill="none" stroke="dark-brown" stroke-width="2"/>
  </drawing>
  <drawing name="almond">
    <g x="36" y="36" scale="1" rotate="30">
      <path d="M0-31C26-4 22 29 0 29S-26-4 0-31z" fill="#c47a3d"/>
      <path d="M0-18V22M-6-10Q-12 6-8 19M6-10Q12 6 8 19" fill="none" stroke="dark-brown" stroke-width="1.6"/>
    </g>
  </drawing>
  <drawing name="cashew">
    <path d="M24 10c12 0 12 12 8 18c-3 10 8 16 16 10c10-6 21 4 13 14C46 70 10 62 9 32Q10 11 24 10z" fill="tan"/>
    <path d="M19 24q-3 26 28 30" fill="none" stroke="light-brown" stroke-width="2"/>
  </drawing>
  <drawing name="scallop">
    <path d="M22 54v11h28V54z" fill="orange"/>
    <path d="M36 62L7 36q-3-10 5-13q1-10 11-10q5-7 13-4q8-3 13 4q10 0 11 10q8 3 5 13z" fill="#fbd9b0"/>
    <path d="M36 62L12 23M36 62L23 13M36 62V9M36 62L49 13M36 62L60 23" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="mussels">
    <path d="M20 64C-4 42 8 8 24 8C36 14 30 46 20 64z" fill="#35406b"/>
    <path d="M14 38q-2-14 8-22" fill="none" stroke="light-blue" stroke-width="1.6"/>
    <path d="M24 64C26 34 46 12 62 20C74 36 52 62 24 64z" fill="#35406b"/>
    <path d="M29 60C32 38 46 20 59 24C67 36 51 57 29 60z" fill="pale-grey" outline="1.2"/>
    <ellipse cx="48" cy="39" rx="7" ry="12" transform="rotate(40 48 39)" fill="orange" outline="1.4"/>
  </drawing>
  <drawing name="clam">
    <path d="M7 48q29-9 58 0C60 68 12 68 7 48z" fill="cream"/>
    <path d="M36 9C22 9 4 30 7 42q29 15 58 0C68 30 50 9 36 9z" fill="tan"/>
    <path d="M12 32q24 13 48 0M19 22q17 10 34 0M27 14q9 6 18 0" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="shellfish">
    <emoji code="1F990" x="-4" y="-2" size="46"/>
    <part name="scallop" x="34" y="2" size="36" outline="1.5"/>
    <emoji code="1F980" x="12" y="28" size="48"/>
  </drawing>
  <drawing name="dairy">
    <part name="milk" x="0" y="0" size="60"/>
    <emoji code="1F9C0" x="32" y="36" size="40"/>
  </drawing>
  <drawing name="water">
    <part name="k-glass" x="32" y="37" scale="1.25" fill="blue"/>
    <path d="M22 27l2 30" fill="none" stroke="white" stroke-width="2.5"/>
    <part name="k-drop" x="61" y="20" scale="2.1" fill="blue"/>
  </drawing>
  <drawing name="oil">
    <part name="k-bottle" x="30" y="37" scale="1.03" fill="gold" color="green"/>
    <emoji code="1F33B" x="17" y="37" size="26"/>
    <part name="k-drop" x="58" y="52" scale="2.3" fill="gold"/>
  </drawing>
  <drawing name="olive oil">
    <part name="k-bottle" x="22" y="37" scale="1.03" fill="light-green" color="dark-green"/>
    <part name="k-drop" x="22" y="50" scale="1.4" fill="gold"/>
    <part name="k-leaf" x="52" y="38" scale=".9" rotate="25" fill="green"/>
    <ellipse cx="47" cy="56" rx="7" ry="10" transform="rotate(15 47 56)" fill="green"/>
    <ellipse cx="61" cy="51" rx="7" ry="10" transform="rotate(-15 61 51)" fill="charcoal"/>
    <path d="M50 46l2-8l6 4" fill="none"/>
  </drawing>
  <drawing name="vinegar">
    <tube d="M42 20c22-4 22 18 10 24" width="2.5" fill="pale-blue"/>
    <path d="M27 16H42V28C62 40 60 68 46 68H24C10 68 8 40 29 28z" fill="pale-blue"/>
    <path d="M16 44H54C58 56 54 68 46 68H24C16 68 12 56 16 44z" fill="dark-brown" outline="1.4"/>
    <rect x="30" y="6" width="10" height="10" rx="2" fill="light-brown"/>
    <part name="k-drop" x="14" y="20" scale="1.3" fill="dark-brown"/>
  </drawing>
  <drawing name="salt">
    <g x="41" y="30" scale="1.15" rotate="-130">
      <path d="M-9-8H9L12 18q0 3-3 3H-9q-3 0-3-3z" fill="white"/>
      <path d="M-9-8q0-9 9-9t9 9z" fill="light-grey"/>
      <path d="M-4 -11h.1M0 -13h.1M4 -11h.1" stroke="black" stroke-width="1.4"/>
      <path d="M4 1c-9-3-10 4-4 5s5 8-4 5" fill="none" outline="1.2"/>
    </g>
    <path d="M21 45h.1M26 48h.1M18 50h.1" stroke="grey" stroke-width="2"/>
    <part name="k-heap" x="22" y="66" scale=".7" fill="white"/>
  </drawing>
  <drawing name="black pepper">
    <circle cx="26" cy="7" r="3" fill="light-grey"/>
    <ellipse cx="26" cy="18" rx="11" ry="8" fill="dark-brown"/>
    <path d="M17 27H35q-6 14 3 32v8H14v-8q9-18 3-32z" fill="dark-brown"/>
    <rect x="16" y="25" width="20" height="4" rx="1" fill="light-grey"/>
    <part name="k-heap" x="55" y="66" scale=".6" fill="charcoal"/>
    <path d="M48 45h.1M57 42h.1M63 50h.1" stroke="black" stroke-width="4"/>
  </drawing>
  <drawing name="salt and pepper">
    <path d="M10 26H30L33 62q0 4-4 4H11q-4 0-4-4z" fill="white"/>
    <path d="M10 26q0-14 10-14t10 14z" fill="light-grey"/>
    <path d="M42 26H62L65 62q0 4-4 4H43q-4 0-4-4z" fill="charcoal"/>
    <path d="M42 26q0-14 10-14t10 14z" fill="light-grey"/>
    <path d="M16 21h.1M20 17h.1M24 21h.1M48 21h.1M52 17h.1M56 21h.1" stroke="black" stroke-width="2"/>
    <path d="M24 39c-9-4-12 4-4 6s5 10-5 7" fill="none"/>
    <path d="M48 54V38c12-1 12 10 0 9" fill="none" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="sugar">
    <part name="k-cube" x="25" y="30" scale="1.6" fill="white"/>
    <part name="k-cube" x="47" y="30" scale="1.6" fill="white"/>
    <part name="k-cube" x="36" y="17" scale="1.6" fill="white"/>
    <path d="M11 43c-9-2-8 12 3 10M61 43c9-2 8 12-3 10" fill="none"/>
    <part name="k-bowl-front" x="36" y="36" scale=".95" fill="pink" transform="matrix(1,0,0,1.2,0,-7)"/>
  </drawing>
  <drawing name="flour">
    <path d="M14 18Q31-6 48 18z" fill="white"/>
    <path d="M12 22H50L54 62q0 6-6 6H14q-6 0-6-6z" fill="tan"/>
    <rect x="9" y="16" width="44" height="8" rx="3" fill="cream"/>
    <part name="k-wheat" x="30" y="46" scale=".75"/>
    <part name="k-heap" x="55" y="67" scale=".65" fill="white"/>
  </drawing>
  <drawing name="dough">
    <part name="k-board" x="36" y="60"/>
    <path d="M10 60C4 22 68 22 62 60z" fill="cream"/>
    <path d="M25 42q4-4 9-4M44 41l4 4" fill="none" stroke="light-brown" stroke-width="1.6"/>
    <part name="k-pin" x="36" y="18" scale=".95" rotate="-8"/>
  </drawing>
  <drawing name="batter">
    <part name="k-bowl" x="36" y="44" fill="#f8e2a0" color="pink"/>
    <tube d="M28 26v17" width="3" fill="#f8e2a0" outline="1.3"/>
    <part name="k-spoon" x="26" y="22" scale=".85" rotate="-105" fill="light-brown"/>
    <ellipse cx="25" cy="22" rx="7" ry="4" transform="rotate(-15 25 22)" fill="#f8e2a0" stroke="none"/>
  </drawing>
  <drawing name="mixture">
    <tube fill="light-brown" width="3.5" d="M40 38L58 8"/>
    <part name="k-bowl" x="36" y="40" scale="1.05" fill="cream" color="blue"/>
    <path stroke="light-brown" outline="2.4" d="M18 40q3-7 22-5M54 40q-3 7-22 5"/>
    <emoji code="1F95A" x="2" y="6" size="22"/>
    <part name="k-cube" x="32" y="16" scale=".8" fill="yellow"/>
  </drawing>
  <drawing name="ingredients">
    <part name="flour" x="0" y="0" size="42" outline="1.5"/>
    <emoji code="1F955" x="34" y="0" size="38"/>
    <emoji code="1F95A" x="0" y="40" size="32"/>
    <emoji code="1F9C8" x="20" y="38" size="34"/>
    <emoji code="1F345" x="42" y="36" size="32"/>
  </drawing>
  <drawing name="sauce">
    <path d="M22 62l6-10h16l6 10z" fill="white"/>
    <tube d="M56 32c16-8 14 16-4 14" width="2.5" fill="white"/>
    <path d="M4 24Q20 32 58 28C60 62 16 62 14 38z" fill="white"/>
    <path d="M4 24Q30 18 58 28Q30 38 4 24z" fill="dark-orange"/>
    <part name="k-drop" x="7" y="38" scale="1.1" fill="dark-orange"/>
  </drawing>
  <drawing name="gravy">
    <path d="M22 64l6-10h16l6 10z" fill="white"/>
    <tube d="M56 34c16-8 14 16-4 14" width="2.5" fill="white"/>
    <path d="M4 26Q20 34 58 30C60 64 16 64 14 40z" fill="white"/>
    <path d="M4 26Q30 20 58 30Q30 40 4 26z" fill="dark-brown"/>
    <part name="k-drop" x="7" y="40" scale="1.1" fill="dark-brown"/>
    <part name="k-steam" x="34" y="18"/>
  </drawing>
  <drawing name="ketchup">
    <part name="k-bottle" x="36" y="37" scale="1.05" fill="dark-red" color="white"/>
    <emoji code="1F345" x="22" y="36" size="28"/>
  </drawing>
  <drawing name="tomato sauce">
    <part name="k-jar" x="36" y="36" scale="1.08" fill="dark-red" color="gold"/>
    <emoji code="1F345" x="19" y="25" size="34"/>
  </drawing>
  <drawing name="mayonnaise">
    <part name="k-jar" x="30" y="36" scale="1.05" fill="cream" color="blue"/>
    <ellipse cx="30" cy="42" rx="9" ry="11" fill="white" outline="1.4"/>
    <circle cx="30" cy="44" r="5" fill="gold" outline="1.2"/>
    <path d="M44 66q-2-8 5-9q0-6 7-10q0 6 6 9q8 2 5 10z" fill="cream"/>
  </drawing>
  <drawing name="soy sauce">
    <path d="M23 20H35C35 36 47 44 47 62q0 5-5 5H16q-5 0-5-5C11 44 23 36 23 20z" fill="dark-brown"/>
    <path d="M19 20V8H39l6 3l-6 3v6z" fill="red"/>
    <part name="soya" x="15" y="40" size="27" outline="1.5"/>
    <part name="k-bowl" x="56" y="57" scale=".45" fill="dark-brown" color="white" outline="1.6"/>
  </drawing>
  <drawing name="hot sauce">
    <part name="k-bottle" x="28" y="37" scale="1.05" fill="dark-orange" color="green"/>
    <emoji code="1F336" x="14" y="36" size="28"/>
    <part name="k-flame" x="57" y="50" scale="2"/>
  </drawing>
  <drawing name="salad dressing">
    <emoji code="1F957" x="-2" y="20" size="56"/>
    <part name="k-bottle" x="49" y="18" scale=".58" rotate="-115" fill="gold" color="green"/>
    <part name="k-drop" x="29" y="30" scale=".8" fill="gold"/>
  </drawing>
  <drawing name="jam">
    <part name="k-jar" x="36" y="36" scale="1.08" fill="wine" color="red"/>
    <emoji code="1F353" x="20" y="26" size="32"/>
    <path d="M22 10h.1M31 10h.1M41 10h.1M50 10h.1" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="marmalade">
    <part name="k-jar" x="36" y="36" scale="1.08" fill="dark-orange" color="gold"/>
    <emoji code="1F34A" x="19" y="25" size="34"/>
  </drawing>
  <drawing name="peanut butter">
    <part name="k-jar" x="36" y="36" scale="1.08" fill="light-brown" color="red"/>
    <part name="peanut" x="22" y="28" size="29" outline="1.5"/>
  </drawing>
  <drawing name="syrup">
    <tube d="M38 16c14-4 16 12 10 16" width="3" fill="#b8661e"/>
    <path d="M27 12H39V24q14 4 14 14V64q0 4-4 4H17q-4 0-4-4V38q0-10 14-14z" fill="#b8661e"/>
    <rect x="25" y="5" width="16" height="7" rx="2" fill="cream"/>
    <circle cx="33" cy="48" r="14" fill="cream" outline="1.4"/>
    <emoji code="1F341" x="19" y="34" size="28"/>
  </drawing>
  <drawing name="cream">
    <part name="k-bowl" x="25" y="52" scale=".72" fill="cream" color="pink"/>
    <tube d="M30 27Q23 32 23 51" width="3.5" fill="cream" outline="1.3"/>
    <part name="k-jug" x="49" y="22" scale=".85" rotate="-50" fill="cream"/>
    <emoji code="1F404" x="40" y="13" size="20" rotate="-50"/>
  </drawing>
  <drawing name="whipped cream">
    <path d="M12 46q-4-11 8-14q-1-10 10-12q7-3 6-14q12 6 10 15q9 2 7 11q11 3 7 14z" fill="white"/>
    <path d="M20 32q14 6 33 0M30 20q6 4 16 1" fill="none" outline="1.2"/>
    <part name="k-bowl-front" x="36" y="42" scale=".95" fill="light-blue"/>
  </drawing>
  <drawing name="yoghurt">
    <tube d="M38 26L52 6" width="3" fill="light-grey"/>
    <path d="M13 26L19 66H53L59 26z" fill="white"/>
    <path d="M15 38H57L54.5 58H17.5z" fill="blue" outline="1.4"/>
    <ellipse cx="36" cy="26" rx="24" ry="6" fill="cream"/>
    <path d="M12 26Q4 14 12 6Q26 10 26 21z" fill="light-grey"/>
    <tube d="M40 25L52 6" width="3" fill="light-grey"/>
    <part name="k-spoon" x="26" y="48" scale=".45" rotate="-90" fill="white" outline="1.2"/>
  </drawing>
  <drawing name="cream cheese">
    <path d="M7 34l4 24q25 12 50 0l4-24z" fill="light-blue"/>
    <ellipse cx="36" cy="34" rx="29" ry="10" fill="white"/>
    <path d="M18 34q10-6 20 0t16-1" fill="none" stroke="light-grey" stroke-width="2"/>
    <emoji code="1F9C0" x="24" y="42" size="24"/>
    <part name="k-table-knife" x="44" y="28" scale=".6" rotate="-140"/>
  </drawing>
  <drawing name="mozzarella">
    <part name="k-board" x="36" y="60"/>
    <circle cx="25" cy="41" r="19" fill="white"/>
    <ellipse cx="47" cy="46" rx="7" ry="14" transform="rotate(18 47 46)" fill="white"/>
    <ellipse cx="58" cy="49" rx="6" ry="11" transform="rotate(30 58 49)" fill="white"/>
    <part name="k-leaf" x="26" y="24" scale=".75" rotate="-50" fill="green"/>
    <part name="k-leaf" x="26" y="24" scale=".75" rotate="35" fill="green"/>
  </drawing>
  <drawing name="tofu">
    <part name="k-plate" x="36" y="52" scale="1" transform="matrix(1,0,0,.8,0,11)"/>
    <part name="k-cube" x="24" y="46" scale="2" fill="cream"/>
    <part name="k-cube" x="48" y="48" scale="2" fill="cream"/>
    <part name="k-cube" x="36" y="28" scale="2" fill="cream"/>
    <part name="soya" x="44" y="0" size="28" outline="1.5"/>
  </drawing>
  <drawing name="cooking stock">
    <part name="k-jug" x="38" y="44" scale="1.25" fill="light-brown"/>
    <part name="k-steam" x="40" y="18"/>
    <part name="k-cube" x="11" y="58" scale="1.4" fill="brown"/>
  </drawing>
  <drawing name="herbs">
    <part name="rosemary" x="-8" y="6" size="60" rotate="-50"/>
    <part name="basil" x="22" y="6" size="56" rotate="25"/>
    <part name="parsley" x="8" y="4" size="60"/>
    <rect x="31" y="54" width="13" height="5" rx="2" fill="red" outline="1.4"/>
  </drawing>
  <drawing name="parsley">
    <path d="M36 68V24M36 56L18 36M36 56L54 36" fill="none" stroke="dark-green" stroke-width="2.5"/>
    <path d="M24.6 34.7A4.1 4.1 0 0 1 20.2 40A4.1 4.1 0 0 1 13.3 40.6A4.1 4.1 0 0 1 8 36.2A4.1 4.1 0 0 1 7.4 29.3A4.1 4.1 0 0 1 11.8 24A4.1 4.1 0 0 1 18.7 23.4A4.1 4.1 0 0 1 24 27.8A4.1 4.1 0 0 1 24.6 34.7z" fill="green"/>
    <path d="M64.6 34.7A4.1 4.1 0 0 1 60.2 40A4.1 4.1 0 0 1 53.3 40.6A4.1 4.1 0 0 1 48 36.2A4.1 4.1 0 0 1 47.4 29.3A4.1 4.1 0 0 1 51.8 24A4.1 4.1 0 0 1 58.7 23.4A4.1 4.1 0 0 1 64 27.8A4.1 4.1 0 0 1 64.6 34.7z" fill="green"/>
    <path d="M46.5 20A4.3 4.3 0 0 1 42 25.4A4.5 4.5 0 0 1 34.6 26.9A4.4 4.4 0 0 1 27.9 23.8A4.2 4.2 0 0 1 25 17.5A4.1 4.1 0 0 1 27.2 11A4.4 4.4 0 0 1 33.6 7.2A4.5 4.5 0 0 1 41 8.1A4.3 4.3 0 0 1 46.1 13.1A4.1 4.1 0 0 1 46.5 20z" fill="green"/>
    <path d="M16 34v-5M56 34v-5M36 22v-9M32 16l4 4l4-4" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="basil">
    <path d="M36 68V30" fill="none" stroke="dark-green" stroke-width="2.5"/>
    <part name="k-leaf" x="36" y="52" scale="1.4" rotate="-70" fill="green"/>
    <part name="k-leaf" x="36" y="52" scale="1.4" rotate="70" fill="green"/>
    <part name="k-leaf" x="36" y="34" scale="1.05" rotate="-45" fill="light-green"/>
    <part name="k-leaf" x="36" y="34" scale="1.05" rotate="45" fill="light-green"/>
    <part name="k-leaf" x="36" y="30" scale="1.1" fill="light-green"/>
  </drawing>
  <drawing name="mint">
    <path d="M36 68V46" fill="none" stroke="dark-green" stroke-width="2.5"/>
    <part name="k-mint-leaf" x="36" y="52" scale="1" rotate="-62"/>
    <part name="k-mint-leaf" x="36" y="52" scale="1" rotate="62"/>
    <part name="k-mint-leaf" x="36" y="46" scale="1.25"/>
  </drawing>
  <drawing name="rosemary">
    <g x="36" y="36" scale="1" rotate="25">
      <tube d="M0 20l-12-11M0 20l12-11M0 9l-12-11M0 9l12-11M0-2l-11-11M0-2l11-11M0-13l-8-11M0-13l8-11M0-20v-11" width="2" fill="green" outline="1.2"/>
      <path d="M0 33V-18" fill="none" stroke="dark-brown" stroke-width="2.5"/>
    </g>
  </drawing>
  <drawing name="bay leaf">
    <part name="k-leaf" x="20" y="60" scale="2.7" rotate="35" fill="#8a9a4a"/>
    <path d="M20 60l-4 6" fill="none"/>
  </drawing>
  <drawing name="spices">
    <part name="k-heap" x="36" y="22" scale=".7" fill="gold"/>
    <part name="k-bowl-front" x="36" y="21" scale=".55" fill="white"/>
    <part name="k-heap" x="19" y="52" scale=".7" fill="dark-red"/>
    <part name="k-bowl-front" x="19" y="51" scale=".55" fill="white"/>
    <part name="k-heap" x="53" y="52" scale=".7" fill="brown"/>
    <part name="k-bowl-front" x="53" y="51" scale=".55" fill="white"/>
  </drawing>
  <drawing name="chilli powder">
    <part name="k-heap" x="30" y="48" scale="1.1" fill="dark-red"/>
    <part name="k-bowl-front" x="30" y="46" scale=".9" fill="white"/>
    <emoji code="1F336" x="32" y="0" size="40"/>
  </drawing>
  <drawing name="cinnamon">
    <g x="32" y="32" scale="1" rotate="40">
      <rect x="-13" y="-28" width="12" height="56" rx="3" fill="#b8661e"/>
      <rect x="1" y="-25" width="12" height="56" rx="3" fill="#b8661e"/>
      <path d="M-7-28V28M7-25V31" fill="none" outline="1.2"/>
    </g>
    <part name="k-heap" x="53" y="66" scale=".7" fill="#b8661e"/>
  </drawing>
  <drawing name="vanilla">
    <tube d="M8 64Q42 54 64 12M14 67Q50 62 67 30" width="2.5" fill="dark-brown"/>
    <part name="k-leaf" x="27" y="28" scale="1" fill="cream"/>
    <part name="k-leaf" x="27" y="28" scale="1" rotate="72" fill="cream"/>
    <part name="k-leaf" x="27" y="28" scale="1" rotate="144" fill="cream"/>
    <part name="k-leaf" x="27" y="28" scale="1" rotate="216" fill="cream"/>
    <part name="k-leaf" x="27" y="28" scale="1" rotate="288" fill="cream"/>
    <circle cx="27" cy="28" r="4.5" fill="gold"/>
  </drawing>
  <drawing name="baking powder">
    <rect x="10" y="20" width="36" height="46" rx="3" fill="white"/>
    <rect x="8" y="13" width="40" height="8" rx="2" fill="red"/>
    <emoji code="1F9C1" x="11" y="27" size="34"/>
    <part name="k-heap" x="55" y="66" scale=".6" fill="white"/>
  </drawing>
  <drawing name="yeast">
    <rect x="8" y="6" width="40" height="54" rx="2" fill="yellow"/>
    <path d="M8 12h40M8 54h40" fill="none" outline="1.2"/>
    <path d="M14 46c-4-22 32-22 28 0z" fill="light-brown"/>
    <arrow x1="28" y1="28" x2="28" y2="14" bend="0" width="2" fill="white"/>
    <part name="k-heap" x="52" y="67" scale=".75" fill="tan"/>
  </drawing>
  <drawing name="oats">
    <part name="k-heap" x="32" y="46" scale="1.2" fill="tan"/>
    <part name="k-oat" x="24" y="40"/>
    <part name="k-oat" x="32" y="32"/>
    <part name="k-oat" x="38" y="41"/>
    <part name="k-oat" x="46" y="44"/>
    <part name="k-oat" x="16" y="45"/>
    <part name="k-oat" x="31" y="46"/>
    <part name="k-bowl-front" x="32" y="46" scale=".9" fill="brown"/>
    <path d="M62 44Q64 14 50 5" fill="none"/>
    <part name="k-seed" x="50" y="14" scale=".6"/>
    <part name="k-seed" x="66" y="20" scale=".6"/>
    <part name="k-seed" x="54" y="26" scale=".6"/>
  </drawing>
  <drawing name="lentils">
    <part name="k-heap" x="36" y="40" scale="1.3" fill="dark-orange"/>
    <part name="k-lentil" x="36" y="20"/>
    <part name="k-lentil" x="30" y="27"/>
    <part name="k-lentil" x="40" y="27"/>
    <part name="k-lentil" x="24" y="34"/>
    <part name="k-lentil" x="34" y="34"/>
    <part name="k-lentil" x="45" y="34"/>
    <part name="k-lentil" x="16" y="39"/>
    <part name="k-lentil" x="54" y="39"/>
    <part name="k-bowl-front" x="36" y="39" scale="1.05" fill="white"/>
    <part name="k-lentil" x="10" y="66"/>
    <part name="k-lentil" x="61" y="66"/>
    <part name="k-lentil" x="66" y="61"/>
  </drawing>
  <drawing name="chickpeas">
    <part name="k-chickpea" x="29" y="22"/>
    <part name="k-chickpea" x="43" y="22"/>
    <part name="k-chickpea" x="22" y="32"/>
    <part name="k-chickpea" x="36" y="31"/>
    <part name="k-chickpea" x="50" y="32"/>
    <part name="k-chickpea" x="13" y="38"/>
    <part name="k-chickpea" x="59" y="38"/>
    <part name="k-chickpea" x="29" y="40"/>
    <part name="k-chickpea" x="43" y="40"/>
    <part name="k-bowl-front" x="36" y="40" scale="1.05" fill="blue"/>
  </drawing>
  <drawing name="peas">
    <emoji code="1FADB" x="0" y="-10" size="68"/>
    <part name="k-pea" x="22" y="60" scale="2"/>
    <part name="k-pea" x="35" y="62" scale="2"/>
    <part name="k-pea" x="48" y="60" scale="2"/>
    <part name="k-pea" x="42" y="51" scale="2"/>
    <part name="k-pea" x="59" y="54" scale="2"/>
  </drawing>
  <drawing name="green beans">
    <tube d="M8 44Q20 16 52 9" width="5" fill="green"/>
    <tube d="M11 55Q30 28 62 22" width="5" fill="light-green"/>
    <tube d="M20 64Q42 44 63 37" width="5" fill="green"/>
    <path d="M55 8l6-3M65 21l4-3M66 36l3-2" fill="none"/>
  </drawing>
  <drawing name="cabbage">
    <circle cx="36" cy="32" r="23" fill="pale-green"/>
    <path d="M26 12q18 8 20 30M36 19l12-4" fill="none" outline="1.2"/>
    <path d="M66 26C44 26 30 44 34 65C58 66 68 48 66 26z" fill="light-green"/>
    <path d="M6 26C28 26 44 44 40 65C14 68 4 48 6 26z" fill="green"/>
    <path d="M35 61L14 34M26 50l-12-2M26 50l1-10M46 56L60 35" fill="none" stroke="pale-green" stroke-width="1.8"/>
  </drawing>
  <drawing name="cauliflower">
    <path d="M58 35.6A6.9 6.9 0 0 1 50.8 44.5A7.6 7.6 0 0 1 38.9 48.8A7.7 7.7 0 0 1 26.1 47.2A7.2 7.2 0 0 1 16.5 40A6.5 6.5 0 0 1 13 29.7A6.6 6.6 0 0 1 16.8 19.5A7.2 7.2 0 0 1 26.7 12.6A7.8 7.8 0 0 1 39.6 11.2A7.5 7.5 0 0 1 51.3 15.8A6.8 6.8 0 0 1 58.2 24.9A6.4 6.4 0 0 1 58 35.6z" fill="cream"/>
    <path d="M24 24q4-5 8 0M40 20q4-4 8 1M34 34q4-5 8 0" fill="none" outline="1.2"/>
    <part name="k-leaf" x="34" y="66" scale="1.8" rotate="-45" fill="green"/>
    <part name="k-leaf" x="38" y="66" scale="1.8" rotate="45" fill="green"/>
    <part name="k-leaf" x="36" y="67" scale="1.1" fill="green"/>
  </drawing>
  <drawing name="spinach">
    <path d="M36 68L24 44M36 68L48 44M36 68V38" fill="none" stroke="green" stroke-width="3"/>
    <ellipse cx="19" cy="34" rx="12" ry="18" transform="rotate(-28 19 34)" fill="dark-green"/>
    <ellipse cx="53" cy="34" rx="12" ry="18" transform="rotate(28 53 34)" fill="dark-green"/>
    <ellipse cx="36" cy="24" rx="13" ry="19" fill="green"/>
    <path d="M36 42V12M36 32l-7-7M36 32l7-7M23 44L13 24M49 44L59 24" fill="none" stroke="pale-green" stroke-width="1.5"/>
  </drawing>
  <drawing name="leek">
    <g x="36" y="36" scale="1" rotate="38">
      <path d="M-6-2L-17-31l9-3L0-14L8-34l9 3L6-2z" fill="dark-green"/>
      <path d="M-6 0L-4-36h8L6 0z" fill="green"/>
      <path d="M-6-4L0 2L6-4V14H-6z" fill="pale-green"/>
      <path d="M-6 12V28q6 7 12 0V12" fill="white"/>
      <path d="M-4 32l-2 5M0 32v6M4 32l2 5" fill="none" outline="1.2"/>
    </g>
  </drawing>
  <drawing name="spring onion">
    <tube d="M33 40L44 6M33 40L56 8M33 40L64 18" width="3" fill="green" outline="1.5"/>
    <g x="33" y="40" scale="1.15" rotate="35">
      <path d="M-3-2V15C-11 29 11 29 3 15V-2z" fill="white"/>
      <path d="M-2 26l-2 4M0 26v5M2 26l2 4" fill="none" outline="1.2"/>
    </g>
  </drawing>
  <drawing name="asparagus">
    <part name="k-spear" x="26" y="36" scale="1" rotate="6"/>
    <part name="k-spear" x="36" y="36" scale="1" rotate="14"/>
    <part name="k-spear" x="46" y="38" scale="1" rotate="24"/>
    <rect x="20" y="47" width="25" height="5" rx="1" fill="red" outline="1.4"/>
  </drawing>
  <drawing name="courgette">
    <g x="32" y="32" scale="1" rotate="45">
      <rect x="-3" y="-35" width="6" height="8" rx="1" fill="light-green"/>
      <path d="M-7-27q7-5 14 0L11 24q-11 16-22 0z" fill="dark-green"/>
      <path d="M-3-22L-5 22M3-22L5 22" fill="none" stroke="light-green" stroke-width="1.5"/>
    </g>
    <circle cx="54" cy="55" r="12" fill="green"/>
    <circle cx="54" cy="55" r="9" fill="cream" stroke="none"/>
    <path d="M54 51h.1M50 57h.1M58 57h.1" stroke="light-green" stroke-width="2"/>
  </drawing>
  <drawing name="squash">
    <rect x="24" y="4" width="5" height="8" rx="1" fill="green"/>
    <path d="M17 18c0-11 19-11 19 0q0 14 6 22C56 72-3 72 11 40q6-8 6-22z" fill="orange"/>
    <path d="M45 26c0-9 15-9 15 0q0 10 5 18C75 74 30 74 40 44q5-8 5-18z" fill="dark-orange"/>
    <ellipse cx="52.5" cy="53" rx="6" ry="8" fill="cream" outline="1.3"/>
    <path d="M51 50h.1M54 54h.1M51 57h.1" stroke="brown" stroke-width="2"/>
  </drawing>
  <drawing name="beetroot">
    <part name="k-leaf" x="36" y="26" scale="1" rotate="-35" fill="green"/>
    <part name="k-leaf" x="36" y="26" scale="1" rotate="35" fill="green"/>
    <path d="M36 30l-6-12M36 30l6-12" fill="none" stroke="wine" stroke-width="2.5"/>
    <path d="M36 27C62 27 60 54 40 61L36 69L32 61C12 54 10 27 36 27z" fill="#8e2456"/>
    <path d="M24 40q2-5 7-6M40 52h6" fill="none" stroke="dark-pink" stroke-width="1.6"/>
  </drawing>
  <drawing name="turnip">
    <part name="k-leaf" x="36" y="26" scale="1" rotate="-35" fill="green"/>
    <part name="k-leaf" x="36" y="26" scale="1" rotate="35" fill="green"/>
    <part name="k-leaf" x="36" y="26" scale="1" fill="green"/>
    <path d="M36 25C66 25 64 54 40 61L36 69L32 61C8 54 6 25 36 25z" fill="cream"/>
    <path d="M36 25Q56 25 57 41Q36 47 15 41Q16 25 36 25z" fill="light-purple" outline="1.2"/>
  </drawing>
  <drawing name="parsnip">
    <g x="36" y="36" scale="1" rotate="40">
      <part name="k-leaf" x="0" y="-22" scale=".6" rotate="-25" fill="green"/>
    <part name="k-leaf" x="0" y="-22" scale=".6" rotate="25" fill="green"/>
      <path d="M-11-16c0-11 22-11 22 0Q5 10 0 40Q-5 10-11-16z" fill="cream"/>
      <path d="M-9-10h7M7-2H1M-5 8h4" fill="none" outline="1.2"/>
    </g>
  </drawing>
  <drawing name="brussels sprouts">
    <part name="k-sprout" x="36" y="22"/>
    <part name="k-sprout" x="20" y="49"/>
    <part name="k-sprout" x="52" y="49"/>
  </drawing>
  <drawing name="artichoke">
    <rect x="32" y="54" width="8" height="14" rx="1" fill="light-green"/>
    <part name="k-leaf" x="36" y="28" scale="1" fill="light-green"/>
    <part name="k-leaf" x="28" y="36" scale="1" rotate="-18" fill="light-green"/>
    <part name="k-leaf" x="44" y="36" scale="1" rotate="18" fill="light-green"/>
    <part name="k-leaf" x="36" y="44" scale="1.1" fill="green"/>
    <part name="k-leaf" x="26" y="50" scale="1.1" rotate="-28" fill="green"/>
    <part name="k-leaf" x="46" y="50" scale="1.1" rotate="28" fill="green"/>
    <part name="k-leaf" x="33" y="58" scale="1" rotate="-55" fill="light-green"/>
    <part name="k-leaf" x="39" y="58" scale="1" rotate="55" fill="light-green"/>
    <part name="k-leaf" x="36" y="59" scale="1" fill="light-green"/>
  </drawing>
  <drawing name="rhubarb">
    <tube d="M14 64L38 26M24 66L46 30" width="4.5" fill="dark-pink"/>
    <tube d="M8 56L34 24" width="4.5" fill="dark-red"/>
    <path d="M63.2 24.8A6 6 0 0 1 56.2 31.9A6.9 6.9 0 0 1 44.9 33.9A6.7 6.7 0 0 1 34.5 29.8A5.6 5.6 0 0 1 30 21.6A5.5 5.5 0 0 1 33.5 13.1A6.5 6.5 0 0 1 43.2 8.3A7 7 0 0 1 54.8 9.4A6.1 6.1 0 0 1 62.7 16A5.3 5.3 0 0 1 63.2 24.8z" fill="green"/>
    <path d="M36 31L56 14M44 24l-2-9M44 24l12 2" fill="none" stroke="wine" stroke-width="1.5"/>
  </drawing>
  <drawing name="pickle">
    <rect x="14" y="14" width="44" height="54" rx="8" fill="pale-green"/>
    <rect x="17" y="6" width="38" height="8" rx="2" fill="gold"/>
    <tube d="M25 26q-3 16 1 32M37 24q3 16-1 34M48 28q2 14-1 30" width="8" fill="green" outline="1.5"/>
    <path d="M24 32h.1M25 44h.1M25 54h.1M38 30h.1M38 42h.1M37 52h.1M48 36h.1M48 48h.1" stroke="dark-green" stroke-width="2"/>
  </drawing>
  <drawing name="raspberry">
    <part name="k-leaf" x="36" y="20" scale=".75" rotate="-65" fill="green"/>
    <part name="k-leaf" x="36" y="20" scale=".75" rotate="65" fill="green"/>
    <part name="k-berry" x="36" y="42" scale="1.1" fill="#e0446a"/>
  </drawing>
  <drawing name="blackberry">
    <part name="k-leaf" x="36" y="20" scale=".75" rotate="-65" fill="green"/>
    <part name="k-leaf" x="36" y="20" scale=".75" rotate="65" fill="green"/>
    <part name="k-berry" x="36" y="42" scale="1.1" fill="#40304f"/>
    <path d="M29 35h.1M40 35h.1M34 45h.1M20 40h.1M49 40h.1M27 52h.1M42 52h.1M35 60h.1" stroke="light-purple" stroke-width="2"/>
  </drawing>
  <drawing name="berries">
    <emoji code="1F353" x="0" y="0" size="44"/>
    <part name="raspberry" x="32" y="6" size="40" outline="1.5"/>
    <emoji code="1FAD0" x="14" y="32" size="42"/>
  </drawing>
  <drawing name="plum">
    <path d="M36 20q0-9-4-13" fill="none"/>
    <part name="k-leaf" x="36" y="16" scale=".9" rotate="70" fill="green"/>
    <path d="M36 20C68 10 68 66 36 66S4 10 36 20z" fill="purple"/>
    <path d="M36 20q-12 22-2 45" fill="none" outline="1.2"/>
    <path d="M50 30q4 5 4 12" fill="none" stroke="light-purple" stroke-width="2.5"/>
  </drawing>
  <drawing name="apricot">
    <part name="k-leaf" x="36" y="20" scale=".9" rotate="60" fill="green"/>
    <circle cx="36" cy="42" r="24" fill="orange"/>
    <path d="M36 18q-13 22-2 47" fill="none" outline="1.2"/>
    <path d="M52 38q2 10-5 16" fill="none" stroke="dark-orange" stroke-width="3"/>
  </drawing>
  <drawing name="fig">
    <path d="M33 5h6C40 24 62 30 62 48C62 74 10 74 10 48C10 30 32 24 33 5z" fill="purple"/>
    <path d="M36 22C44 32 57 36 57 48C57 68 15 68 15 48C15 36 28 32 36 22z" fill="cream" stroke="none"/>
    <path d="M36 31C60 44 54 59 36 59S12 44 36 31z" fill="red" stroke="none"/>
    <path d="M36 40h.1M28 47h.1M44 47h.1M32 53h.1M40 53h.1M36 47h.1" stroke="yellow" stroke-width="2"/>
  </drawing>
  <drawing name="grapefruit">
    <circle cx="44" cy="28" r="22" fill="gold"/>
    <circle cx="30" cy="44" r="24" fill="gold"/>
    <circle cx="30" cy="44" r="21" fill="cream" stroke="none"/>
    <circle cx="30" cy="44" r="19" fill="#f0707a" stroke="none"/>
    <path d="M11 44h38M30 25v38M17 31l26 26M17 57l26-26" fill="none" stroke="cream" stroke-width="1.6"/>
  </drawing>
  <drawing name="raisins">
    <part name="k-raisin" x="36" y="28" scale="1" rotate="20"/>
    <part name="k-raisin" x="24" y="42" scale="1" rotate="-40"/>
    <part name="k-raisin" x="47" y="42" scale="1" rotate="60"/>
    <part name="k-raisin" x="14" y="57" scale="1" rotate="70"/>
    <part name="k-raisin" x="35" y="56" scale="1" rotate="10"/>
    <part name="k-raisin" x="57" y="57" scale="1" rotate="-30"/>
    <emoji code="1F347" x="44" y="0" size="28"/>
  </drawing>
  <drawing name="fruit">
    <emoji code="1F34C" x="26" y="2" size="44"/>
    <emoji code="1F347" x="0" y="6" size="42"/>
    <emoji code="1F34E" x="17" y="14" size="38"/>
    <part name="k-bowl-front" x="36" y="41" scale="1.05" fill="brown"/>
  </drawing>
  <drawing name="vegetables">
    <emoji code="1F966" x="-2" y="0" size="48"/>
    <emoji code="1F955" x="26" y="-2" size="50"/>
    <emoji code="1F9C5" x="0" y="32" size="40"/>
    <emoji code="1FAD1" x="30" y="30" size="42"/>
  </drawing>
  <drawing name="meat">
    <emoji code="1F357" x="32" y="-2" size="44" rotate="40"/>
    <emoji code="1F969" x="-2" y="14" size="64"/>
  </drawing>
  <drawing name="beef">
    <emoji code="1F404" x="20" y="-8" size="52"/>
    <emoji code="1F969" x="-2" y="20" size="60"/>
  </drawing>
  <drawing name="pork">
    <emoji code="1F416" x="22" y="-8" size="50"/>
    <part name="k-chop-bone" x="32" y="53" scale="1.1" fill="pink"/>
  </drawing>
  <drawing name="lamb meat">
    <emoji code="1F411" x="22" y="-8" size="50"/>
    <part name="k-chop-bone" x="32" y="53" scale="1.1" fill="red"/>
  </drawing>
  <drawing name="chicken">
    <part name="k-roast-bird" x="34" y="50"/>
    <emoji code="1F414" x="0" y="-2" size="34"/>
  </drawing>
  <drawing name="duck meat">
    <part name="k-roast-bird" x="34" y="50"/>
    <emoji code="1F986" x="0" y="-2" size="36"/>
  </drawing>
  <drawing name="turkey meat">
    <part name="k-roast-bird" x="34" y="50"/>
    <emoji code="1F983" x="0" y="-2" size="36"/>
  </drawing>
  <drawing name="ham">
    <tube d="M48 24L62 11" width="5" fill="cream"/>
    <path d="M10 32C24 16 42 20 52 16l5 6C52 34 56 52 36 63z" fill="#b8603a"/>
    <ellipse cx="23" cy="47" rx="15" ry="20" transform="rotate(-38 23 47)" fill="cream"/>
    <ellipse cx="23" cy="47" rx="12" ry="17" transform="rotate(-38 23 47)" fill="pink" stroke="none"/>
    <circle cx="23" cy="47" r="4" fill="white" outline="1.4"/>
  </drawing>
  <drawing name="sausage">
    <path d="M12 52l-8 4l6 6zM58 20l4-9l6 7z" fill="#b8603a"/>
    <tube d="M17 50Q46 52 57 25" width="14" fill="#b8603a"/>
    <path d="M26 46l3 7M36 43l5 6M45 37l6 4" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="salami">
    <tube d="M24 32L54 15" width="18" fill="wine"/>
    <circle cx="23" cy="36" r="13" fill="dark-red"/>
    <circle cx="46" cy="52" r="15" fill="dark-red"/>
    <path d="M19 32h.1M27 34h.1M21 41h.1M40 47h.1M48 44h.1M53 52h.1M45 54h.1M39 57h.1M49 61h.1" stroke="light-pink" stroke-width="3"/>
  </drawing>
  <drawing name="minced meat">
    <part name="k-tray" x="36" y="52"/>
    <path d="M57 45.8A5 5 0 0 1 51 51.5A6.3 6.3 0 0 1 40.9 54.7A6.8 6.8 0 0 1 29.5 54.4A6.2 6.2 0 0 1 19.9 50.8A4.8 4.8 0 0 1 14.5 44.9A4 4 0 0 1 15 38.2A5 5 0 0 1 21 32.5A6.3 6.3 0 0 1 31.1 29.3A6.8 6.8 0 0 1 42.5 29.6A6.2 6.2 0 0 1 52.1 33.2A4.8 4.8 0 0 1 57.5 39.1A4 4 0 0 1 57 45.8z" fill="red"/>
    <path d="M20 38q4-5 8 0t8 0t8 0t8 0M18 45q4-5 9 0t9 0t9 0t9 0M26 51q4-4 8 0t8 0M28 32q4-3 8 0t8 0" fill="none" stroke="light-pink" stroke-width="1.8"/>
  </drawing>
  <drawing name="meatballs">
    <part name="k-plate" x="36" y="46"/>
    <ellipse cx="36" cy="47" rx="24" ry="11" fill="dark-red" outline="1.2"/>
    <circle cx="36" cy="30" r="10" fill="brown"/>
    <circle cx="25" cy="44" r="10" fill="brown"/>
    <circle cx="47" cy="44" r="10" fill="brown"/>
    <path d="M33 27h.1M40 30h.1M22 42h.1M28 47h.1M44 41h.1M50 47h.1" stroke="dark-brown" stroke-width="2"/>
    <part name="k-sprig" x="37" y="24"/>
  </drawing>
  <drawing name="ribs">
    <tube d="M16 20l-2 36M29 16v40M43 16v40M56 20l2 36" width="4" fill="cream"/>
    <path d="M7 28q29-12 58 0v22q-29-8-58 0z" fill="#a3452a"/>
    <path d="M22 24l-1 22M36 22v23M50 24l1 22" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="salmon">
    <part name="k-fish" x="44" y="17" scale=".7" fill="light-grey"/>
    <path d="M6 52v8l38 7l22-14v-8z" fill="grey"/>
    <path d="M6 52L28 33L66 45L44 60z" fill="#fa8a66"/>
    <path d="M16 52l14-7l3-8M26 54l13-6l3-8M36 56l12-6l3-7" fill="none" stroke="white" stroke-width="1.6"/>
  </drawing>
  <drawing name="egg yolk">
    <circle cx="36" cy="32" r="15" fill="gold"/>
    <path d="M28 28q2-5 7-5" fill="none" stroke="cream" stroke-width="2.5"/>
    <path d="M14 34l8 7l7-5l7 7l7-7l7 5l8-7C60 76 12 76 14 34z" fill="tan"/>
  </drawing>
  <drawing name="breadcrumbs">
    <part name="k-slice" x="48" y="26" scale=".75" fill="light-brown" color="cream"/>
    <part name="k-heap" x="28" y="64" scale="1.1" fill="tan"/>
    <path d="M28 50h.1M22 57h.1M32 56h.1M38 61h.1M16 62h.1M27 62h.1M56 62h.1M61 56h.1M63 65h.1" stroke="brown" stroke-width="2"/>
  </drawing>
  <drawing name="cocoa">
    <part name="k-heap" x="30" y="48" scale="1.1" fill="dark-brown"/>
    <part name="k-bowl-front" x="30" y="46" scale=".9" fill="white"/>
    <emoji code="1F36B" x="34" y="0" size="38"/>
  </drawing>
  <drawing name="tea bag">
    <path d="M28 24C28 2 56 4 56 26" fill="none" outline="1.2"/>
    <path d="M10 34l9-10h18l9 10v33H10z" fill="white"/>
    <path d="M14 46q14-6 28 0v17H14z" fill="brown" stroke="none"/>
    <rect x="48" y="26" width="17" height="18" rx="1" fill="green"/>
    <part name="k-leaf" x="56.5" y="42" scale=".55" fill="light-green"/>
  </drawing>
  <drawing name="lettuce">
    <path d="M51.3 31A5.6 5.6 0 0 1 46.3 39A5.5 5.5 0 0 1 38 42.9A5.4 5.4 0 0 1 29.1 41.4A5.6 5.6 0 0 1 22.4 35A5.7 5.7 0 0 1 20 25.8A5.7 5.7 0 0 1 22.7 16.6A5.6 5.6 0 0 1 29.6 10.4A5.4 5.4 0 0 1 38.5 9.2A5.5 5.5 0 0 1 46.7 13.3A5.7 5.7 0 0 1 51.4 21.4A5.7 5.7 0 0 1 51.3 31z" fill="green"/>
    <path d="M31.5 43.3A6 6 0 0 1 27.2 52.4A4.7 4.7 0 0 1 20.2 56A4.7 4.7 0 0 1 13.1 52.7A6 6 0 0 1 8.6 43.8A6.7 6.7 0 0 1 8.5 32.7A6 6 0 0 1 12.8 23.6A4.7 4.7 0 0 1 19.8 20A4.7 4.7 0 0 1 26.9 23.3A6 6 0 0 1 31.4 32.2A6.7 6.7 0 0 1 31.5 43.3z" fill="light-green"/>
    <path d="M63.5 43.3A6 6 0 0 1 59.2 52.4A4.7 4.7 0 0 1 52.2 56A4.7 4.7 0 0 1 45.1 52.7A6 6 0 0 1 40.6 43.8A6.7 6.7 0 0 1 40.5 32.7A6 6 0 0 1 44.8 23.6A4.7 4.7 0 0 1 51.8 20A4.7 4.7 0 0 1 58.9 23.3A6 6 0 0 1 63.4 32.2A6.7 6.7 0 0 1 63.5 43.3z" fill="light-green"/>
    <path d="M50.3 51.6A5.6 5.6 0 0 1 46.2 59.9A5 5 0 0 1 39.3 64.5A4.7 4.7 0 0 1 31.6 64.2A5 5 0 0 1 25 58.9A5.7 5.7 0 0 1 21.4 50.2A5.9 5.9 0 0 1 21.7 40.4A5.6 5.6 0 0 1 25.8 32.1A5 5 0 0 1 32.7 27.5A4.7 4.7 0 0 1 40.4 27.8A5 5 0 0 1 47 33.1A5.7 5.7 0 0 1 50.6 41.8A5.9 5.9 0 0 1 50.3 51.6z" fill="pale-green"/>
    <path d="M36 64V34M36 54l-8-8M36 54l8-8M36 44l-6-6M36 44l6-6" fill="none" stroke="green" stroke-width="1.8"/>
  </drawing>
  <drawing name="radish">
    <part name="k-leaf" x="36" y="30" scale="1.1" rotate="-30" fill="green"/>
    <part name="k-leaf" x="36" y="30" scale="1.1" rotate="30" fill="green"/>
    <path d="M36 28C58 28 58 54 39 60L36 69L33 60C14 54 14 28 36 28z" fill="dark-red"/>
    <path d="M26 55q10-4 20 0l-7 5l-3 9l-3-9z" fill="white" outline="1.2"/>
  </drawing>
  <drawing name="seeds to eat">
    <part name="k-seed" x="36" y="22" scale=".7" rotate="10"/>
    <part name="k-seed" x="26" y="29" scale=".7" rotate="-50"/>
    <part name="k-seed" x="46" y="29" scale=".7" rotate="60"/>
    <part name="k-seed" x="18" y="37" scale=".7" rotate="-80"/>
    <part name="k-seed" x="36" y="34" scale=".7" rotate="90"/>
    <part name="k-seed" x="54" y="37" scale=".7" rotate="30"/>
    <part name="k-bowl-front" x="36" y="39" scale="1.05" fill="brown"/>
  </drawing>
  <drawing name="couscous">
    <part name="k-heap" x="36" y="40" scale="1.3" fill="#f8e2a0"/>
    <path d="M36 18h.1M31 25h.1M40 24h.1M26 32h.1M35 30h.1M44 32h.1M18 39h.1M28 39h.1M38 38h.1M50 38h.1" stroke="brown" stroke-width="1.6"/>
    <part name="k-bowl-front" x="36" y="39" scale="1.05" fill="dark-orange"/>
  </drawing>
  <drawing name="fish fillet">
    <part name="k-fish" x="38" y="15" scale=".65" fill="light-blue"/>
    <part name="k-plate" x="36" y="50"/>
    <path d="M11 50C16 34 44 36 60 46C46 56 20 62 11 50z" fill="cream"/>
    <path d="M22 42l5 7l-4 7M33 41l5 7l-4 7M44 42l4 5l-3 6" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="grated cheese">
    <part name="k-heap" x="32" y="64" scale="1.2" fill="yellow"/>
    <path d="M20 60l6-4M30 50l5-5M34 61l6-5M44 62l6-1M28 62l2-5" fill="none" stroke="dark-orange" stroke-width="1.4"/>
    <emoji code="1F9C0" x="0" y="4" size="38"/>
    <part name="k-grater" x="54" y="26" scale=".7"/>
  </drawing>
  <drawing name="blue cheese">
    <path d="M6 34V60L66 56V30z" fill="cream"/>
    <path d="M6 34L48 14Q62 18 66 30z" fill="cream"/>
    <path d="M14 42l5 3l-2 6M28 40l5 2M34 50l6-4l4 5M52 38l4 4l4-2M54 50h4M36 27l6-3l6 2" fill="none" stroke="#3c7a8a" stroke-width="2.4"/>
  </drawing>
  <drawing name="brie">
    <path d="M5 32v16q10 14 38 12V44L36 32L64 38v14l3-4V32z" fill="white"/>
    <path d="M43 44V60L36 46V32zM36 32L64 38V52L36 46z" fill="#f8e2a0"/>
    <path d="M36 32L43 44C0 48-8 20 36 18C60 18 74 28 64 38z" fill="white"/>
  </drawing>
  <drawing name="slice of bread">
    <part name="k-slice" x="36" y="37" scale="1.2" fill="light-brown" color="cream"/>
    <path d="M28 26h.1M44 32h.1M32 44h.1M44 52h.1" stroke="tan" stroke-width="2.5"/>
  </drawing>
  <drawing name="apple core">
    <path d="M36 14q0-7 5-10"/>
    <path fill="cream" d="M18 22Q36 38 18 54H54Q36 38 54 22z"/>
    <path fill="red" d="M16 23Q20 8 36 14Q52 8 56 23Q36 28 16 23z"/>
    <path fill="red" d="M16 53Q36 48 56 53Q52 70 36 65Q20 70 16 53z"/>
    <ellipse fill="dark-brown" cx="33" cy="38" rx="1" ry="2.5"/>
    <ellipse fill="dark-brown" cx="39" cy="38" rx="1" ry="2.5"/>
  </drawing>
  <drawing name="fruit stone">
    <circle fill="orange" cx="32" cy="40" r="27"/>
    <circle fill="yellow" cx="32" cy="40" r="22" stroke="none"/>
    <path fill="brown" d="M32 25Q50 40 32 55Q14 40 32 25z"/>
    <path stroke="dark-brown" outline="1.4" d="M30 33q-3 6 0 13M35 34q2 6 0 12"/>
    <arrow x1="68" y1="6" x2="42" y2="31" width="4"/>
  </drawing>
  <drawing name="pastry sheet">
    <path fill="tan" d="M14 22H66L58 58H4z"/>
    <path fill="cream" d="M58 58L46 58Q58 52 61 42z"/>
    <tube fill="light-brown" width="3" d="M6 20L68 12"/>
    <tube fill="light-brown" width="10" d="M18 18.5L56 13.5"/>
  </drawing>
  <drawing name="pigs in blankets">
    <ellipse fill="white" cx="36" cy="40" rx="33" ry="24"/>
    <tube fill="brown" width="10" d="M16 34L52 26"/>
    <tube fill="dark-pink" width="4" d="M26 25l3 13M35 23l3 13M44 21l2 13" stroke-linecap="butt"/>
    <tube fill="brown" width="10" d="M20 53L56 45"/>
    <tube fill="dark-pink" width="4" d="M30 44l3 13M39 42l3 13M48 40l2 13"/>
  </drawing>
</drawings>
