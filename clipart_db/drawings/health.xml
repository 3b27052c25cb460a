<drawings>
  <drawing name="pain">
    <head view="front" face="pain"/>
    <part name="p-bolt" x="56" y="26" scale="1.1"/>
    <part name="p-bolt" x="16" y="26" scale="1.1" flip="1"/>
    <part name="p-bolt" x="55" y="44" scale=".75" rotate="35"/>
    <part name="p-bolt" x="17" y="44" scale=".75" rotate="-35" flip="1"/>
  </drawing>
  <drawing name="headache">
    <head view="front" y="32" face="pain" scale=".95"/>
    <part name="p-sore" x="36" y="23" scale=".7"/>
    <hand pose="cupped" x="17" y="36" scale=".6" rotate="10" flip="1"/>
    <hand pose="cupped" x="55" y="36" scale=".6" rotate="-10"/>
    <part name="p-bolt" x="54" y="18" scale=".85"/>
    <part name="p-bolt" x="18" y="18" scale=".85" flip="1"/>
  </drawing>
  <drawing name="stomach ache">
    <part name="p-upper-body"/>
    <head view="front" y="16" scale=".58" top="none" face="pain"/>
    <part name="p-ache" x="36" y="54"/>
    <tube fill="blue" width="5" d="M20 38l-9 16l11 8"/>
    <tube fill="blue" width="5" d="M52 38l9 16l-11 8"/>
    <circle cx="25" cy="62" r="4" fill="skin"/>
    <circle cx="47" cy="62" r="4" fill="skin"/>
  </drawing>
  <drawing name="chest pain">
    <part name="p-upper-body"/>
    <head view="front" y="16" scale=".58" top="none" face="pain"/>
    <tube fill="blue" width="5" d="M53 38l6 26"/>
    <part name="p-ache" x="39" y="43" scale=".9"/>
    <tube fill="blue" width="5" d="M19 38l-7 18l14 -3"/>
    <circle cx="30" cy="51" r="4" fill="skin"/>
  </drawing>
  <drawing name="heart attack">
    <part name="p-upper-body"/>
    <head view="front" y="16" scale=".58" top="none" face="pain"/>
    <tube fill="blue" width="5" d="M53 38l6 26"/>
    <part name="p-heart" x="39" y="47" scale="1.3"/>
    <path fill="yellow" d="M42 36l-8 12h5l-3 11l10 -14h-5l4 -9z" outline="1.2"/>
    <tube fill="blue" width="5" d="M19 38l-7 18l11 0"/>
    <circle cx="27" cy="55" r="4" fill="skin"/>
  </drawing>
  <drawing name="back pain">
    <figure face="pain" head="48,12" neck="43,20" hip="34,41" elbow="27,22" hand="27,33" elbow2="46,34" hand2="46,44" knee="39,54" knee2="42,53"/>
    <part name="p-sore" x="34" y="36" scale=".8"/>
    <part name="p-bolt" x="23" y="38" rotate="-110"/>
    <part name="p-bolt" x="26" y="44" rotate="-160"/>
  </drawing>
  <drawing name="joint pain">
    <part name="p-leg"/>
    <part name="p-ache" x="47" y="25" scale="1.1"/>
  </drawing>
  <drawing name="muscle pain">
    <emoji code="1F4AA" x="0" y="0" size="72"/>
    <part name="p-ache" x="40" y="48"/>
  </drawing>
  <drawing name="toothache">
    <emoji code="1F9B7" x="-2" y="8" size="66"/>
    <part name="p-sore" x="40" y="26"/>
    <part name="p-bolt" x="52" y="22" scale="1.1"/>
    <part name="p-bolt" x="53" y="32" scale=".9" rotate="50"/>
  </drawing>
  <drawing name="earache">
    <head x="40" face="pain" mouth="frown"/>
    <part name="p-ache" x="35" y="33" scale=".95"/>
  </drawing>
  <drawing name="sore throat">
    <head view="front" y="26" face="pain" mouth="frown"/>
    <part name="p-ache" x="36" y="53" scale=".95"/>
  </drawing>
  <drawing name="rash">
    <part name="p-forearm" x="0" y="38"/>
    <g fill="dark-red" stroke="pink" outline=".7">
      <circle cx="14" cy="34" r="2"/>
      <circle cx="17" cy="41" r="2.3"/>
      <circle cx="22" cy="35" r="2.3"/>
      <circle cx="26" cy="42" r="1.8"/>
      <circle cx="30" cy="36" r="2"/>
      <circle cx="35" cy="40" r="2"/>
      <circle cx="41" cy="36" r="1.8"/>
      <circle cx="47" cy="41" r="2"/>
      <circle cx="50" cy="34" r="1.7"/>
    </g>
    <path d="M15 22l-2 -6M25 22v-7M35 23l2 -6" stroke="dark-red"/>
  </drawing>
  <drawing name="itch">
    <part name="p-forearm" x="0" y="54"/>
    <path d="M16 51l5 9M23 50l5 9M30 50l4 8" stroke="dark-red"/>
    <hand pose="open" x="26" y="30" scale=".85" rotate="165"/>
    <path d="M6 36l3 3l-4 2l3 3M50 30l3 3l-4 2l3 3" stroke="dark-red"/>
  </drawing>
  <drawing name="swelling">
    <path fill="skin" d="M20 6v20c-14 8 -14 22 -5 29q-4 11 6 11h41q7 -2 3 -7q-13 -4 -19 -9c9 -10 4 -21 -6 -25v-19z"/>
    <ellipse cx="30" cy="41" rx="15" ry="12" fill="red" opacity=".75" stroke="none"/>
    <path d="M6 30q-5 11 0 22M53 27q6 7 4 17M58 23q8 9 5 22" stroke="dark-red"/>
  </drawing>
  <drawing name="bleeding">
    <part name="p-forearm" x="0" y="24"/>
    <path d="M20 20l8 8" stroke="dark-red" outline="4"/>
    <part name="p-blood" x="27" y="42" scale="1.2"/>
    <part name="p-blood" x="34" y="59" scale="1.2"/>
  </drawing>
  <drawing name="bruise">
    <part name="p-forearm" x="0" y="38"/>
    <ellipse cx="24" cy="38" rx="10" ry="6.5" fill="light-purple" stroke="none"/>
    <ellipse cx="24" cy="38" rx="6" ry="4" fill="purple" stroke="none"/>
    <arrow x1="24" y1="6" x2="24" y2="26"/>
  </drawing>
  <drawing name="drowsy">
    <head view="front" x="30" y="31" face="tired" scale=".95" tilt="-14" mouth="round"/>
    <part name="p-zzz" x="59" y="14" scale="1.2"/>
  </drawing>
  <drawing name="tired">
    <head view="front" x="28" y="31" face="tired" scale=".95" tilt="10"/>
    <rect x="55" y="12" width="13" height="26" rx="2" fill="white"/>
    <rect x="59" y="9" width="5" height="3" fill="black"/>
    <rect x="57.5" y="31" width="8" height="4.5" fill="dark-red" stroke="none"/>
  </drawing>
  <drawing name="dizzy">
    <head view="front" y="34" scale=".88" face="worried" eyes="heavy" tilt="12"/>
    <path d="M28 8c-26 4 -14 14 12 12s30 -14 2 -14c-14 0 -14 7 0 6" stroke="purple" outline="2.4"/>
    <part name="p-sparkle" x="10" y="18"/>
    <part name="p-sparkle" x="64" y="20"/>
    <part name="p-sparkle" x="18" y="6" scale=".7"/>
  </drawing>
  <drawing name="faint">
    <figure pose="lie" y="79" eyes="closed" elbow="22,38" hand="14,33" knee="51,42" foot="63,49"/>
    <path d="M14 30c-16 -3 -8 -12 6 -11s10 10 -2 7" stroke="purple"/>
    <part name="p-sparkle" x="34" y="20"/>
    <part name="p-sparkle" x="9" y="13" scale=".8"/>
    <path d="M3 67h66"/>
  </drawing>
  <drawing name="nausea">
    <head view="front" face="tired" mouth="none"/>
    <ellipse cx="26" cy="36" rx="4.5" ry="4" fill="light-green" stroke="none"/>
    <ellipse cx="46" cy="36" rx="4.5" ry="4" fill="light-green" stroke="none"/>
    <hand pose="flat" x="43" y="47" scale=".55" rotate="-65"/>
    <path d="M8 16q4 4 0 8t0 8M64 16q4 4 0 8t0 8" stroke="green"/>
  </drawing>
  <drawing name="vomit">
    <head x="22" y="25" scale=".9" face="pain" tilt="22"/>
    <path fill="light-green" d="M30 40q16 0 22 16h-13q0 -11 -9 -16z" outline="1.5"/>
    <path fill="light-grey" d="M30 56h36q-2 13 -12 13h-12q-10 0 -12 -13z"/>
  </drawing>
  <drawing name="diarrhoea">
    <part name="p-on-toilet" x="-3" y="0"/>
    <circle cx="57" cy="18" r="13" fill="white"/>
    <path fill="brown" d="M48 24q2 -4 8 -3q8 -2 10 3q-9 6 -18 0z" outline="1"/>
    <path fill="brown" d="M53 9q5 8 0 8t0 -8zM61 10q5 8 0 8t0 -8z" outline="1"/>
    <arrow x1="63" y1="35" x2="63" y2="56" width="3"/>
  </drawing>
  <drawing name="constipation">
    <part name="p-on-toilet" x="-3" y="0"/>
    <emoji code="23F3" x="44" y="3" size="28"/>
    <part name="p-sore" x="32" y="32" scale=".7"/>
    <part name="p-drop" x="23" y="9" scale=".6"/>
  </drawing>
  <drawing name="fever">
    <head view="front" x="27" face="tired" mouth="frown"/>
    <ellipse cx="18" cy="36" rx="3.5" ry="2.5" fill="red" stroke="none"/>
    <ellipse cx="36" cy="36" rx="3.5" ry="2.5" fill="red" stroke="none"/>
    <part name="p-drop" x="44" y="16" scale=".7"/>
    <path fill="white" d="M57 12a4 4 0 0 1 8 0v32a7 7 0 1 1 -8 0z"/>
    <path d="M61 14v34" stroke="dark-red" outline="3.5"/>
    <circle cx="61" cy="50" r="4.5" fill="dark-red" stroke="none"/>
  </drawing>
  <drawing name="cough">
    <head x="22" face="pain" tilt="10"/>
    <hand pose="grip" x="51" y="53" scale=".6" rotate="-15"/>
    <path d="M44 38l12 -8M46 42l17 -4" />
    <path fill="pale-grey" d="M56 24a4 4 0 0 1 3 -7a5 5 0 0 1 9 3a4 4 0 0 1 -3 7z" outline="1.3"/>
  </drawing>
  <drawing name="runny nose">
    <head x="28" y="28" scale="1.05" face="tired" mouth="frown"/>
    <ellipse cx="45" cy="31" rx="3" ry="3" fill="red" opacity=".7" stroke="none"/>
    <part name="p-drop" x="49" y="43" scale=".9"/>
    <part name="p-drop" x="52" y="58" scale=".7"/>
  </drawing>
  <drawing name="blow nose">
    <head x="26" eyes="tight"/>
    <path fill="white" d="M40 27l14 2l8 18l-10 2l-6 7l-9 -13z"/>
    <hand pose="cupped" x="53" y="46" scale=".7" rotate="-25"/>
  </drawing>
  <drawing name="breathe in">
    <head x="22" face="talk" mouth="round" eyes="closed" tilt="-5"/>
    <arrow x1="69" y1="39" x2="42" y2="39" fill="light-blue" width="5"/>
    <path d="M66 26q-8 5 -17 5M66 53q-8 -5 -17 -5" stroke="blue"/>
  </drawing>
  <drawing name="breathe out">
    <head x="22" face="talk" mouth="round" eyes="closed"/>
    <arrow x1="42" y1="42" x2="70" y2="42" fill="light-blue" width="5"/>
    <path d="M45 35q8 -1 14 -8M45 50q8 1 14 8" stroke="blue"/>
  </drawing>
  <drawing name="breathe">
    <head x="22" face="talk" eyes="closed"/>
    <arrow x1="68" y1="32" x2="45" y2="34" fill="light-blue"/>
    <arrow x1="44" y1="46" x2="68" y2="50" fill="light-blue"/>
  </drawing>
  <drawing name="hold breath">
    <head view="front" x="27" mouth="none" brows="raised"/>
    <path fill="skin" d="M14 34c-9 5 -4 15 5 13M40 34c9 5 4 15 -5 13"/>
    <path d="M24 42h6M23 40v4M31 40v4" outline="1.6"/>
    <rect x="54" y="14" width="5" height="20" rx="1" fill="light-blue"/>
    <rect x="63" y="14" width="5" height="20" rx="1" fill="light-blue"/>
  </drawing>
  <drawing name="short of breath">
    <head x="22" y="26" scale=".9" face="pain" tilt="8"/>
    <emoji code="1FAC1" x="38" y="38" size="34"/>
    <path d="M42 32l4 -4l2 4l4 -4l2 4l4 -4" stroke="blue"/>
    <part name="p-bolt" x="61" y="42" scale=".8"/>
    <part name="p-drop" x="41" y="12" scale=".7"/>
  </drawing>
  <drawing name="blood pressure">
    <part name="p-forearm" x="0" y="54"/>
    <rect x="10" y="42" width="17" height="24" rx="2" fill="dark-blue"/>
    <path d="M19 42q0 -18 14 -18" outline="2.4"/>
    <circle cx="46" cy="22" r="15" fill="white"/>
    <path d="M46 22l7 -8" stroke="dark-red" outline="2.4"/>
    <path d="M35 22h2M38 14l1.5 1.5M46 11v2M57 22h-2" outline="1.4"/>
    <part name="p-heart" x="46" y="29" scale=".5" outline="1"/>
  </drawing>
  <drawing name="blood sugar">
    <rect x="6" y="4" width="28" height="38" rx="6" fill="blue"/>
    <rect x="11" y="10" width="18" height="15" rx="2" fill="white"/>
    <part name="p-blood" x="20" y="18" scale=".7"/>
    <circle cx="20" cy="33" r="3.5" fill="white"/>
    <rect x="17" y="42" width="6" height="11" fill="white"/>
    <hand pose="point" x="28" y="59" scale=".8" rotate="-90" sleeve="none"/>
    <part name="p-blood" x="22" y="59" scale=".85"/>
  </drawing>
  <drawing name="blood test">
    <path fill="white" d="M18 14v44a9 9 0 0 0 18 0v-44z"/>
    <path fill="dark-red" d="M18 32v26a9 9 0 0 0 18 0v-26z"/>
    <rect x="15" y="5" width="24" height="10" rx="2" fill="purple"/>
    <part name="p-blood" x="53" y="40" scale="2.2"/>
  </drawing>
  <drawing name="heartbeat">
    <part name="p-heart" x="36" y="38" scale="3.2"/>
    <path d="M4 36h19l5 -11l8 24l6 -18l3 5h23" outline="5"/>
    <path d="M4 36h19l5 -11l8 24l6 -18l3 5h23" stroke="white" outline="2.4"/>
  </drawing>
  <drawing name="blurred vision">
    <part name="p-eye" x="36" y="20" scale="1.5"/>
    <g opacity=".3">
      <part name="p-house" x="29" y="54" scale=".85"/>
      <part name="p-house" x="43" y="54" scale=".85"/>
      <part name="p-house" x="36" y="52" scale=".85"/>
    </g>
  </drawing>
  <drawing name="allergy">
    <head view="front" face="pain" mouth="wavy"/>
    <g fill="dark-red" stroke="pink" outline=".7">
      <circle cx="25" cy="35" r="1.7"/>
      <circle cx="29" cy="38" r="1.4"/>
      <circle cx="47" cy="35" r="1.7"/>
      <circle cx="43" cy="38" r="1.4"/>
      <circle cx="33" cy="21" r="1.4"/>
      <circle cx="39" cy="22" r="1.4"/>
      <circle cx="34" cy="54" r="1.5"/>
      <circle cx="39" cy="53" r="1.3"/>
      <circle cx="27" cy="42" r="1.2"/>
      <circle cx="45" cy="42" r="1.2"/>
    </g>
    <path d="M11 20l-6 -3M10 30h-7M11 40l-6 3M61 20l6 -3M62 30h7M61 40l6 3" stroke="dark-red"/>
  </drawing>
  <drawing name="seizure">
    <head y="33" scale=".92" eyes="closed" mouth="flat"/>
    <emoji code="1F9E0" x="19" y="9" size="30"/>
    <path fill="yellow" d="M38 3l-11 17h7l-4 15l14 -20h-7l6 -12z" outline="1.4"/>
    <path d="M9 26l-4 5l4 5l-4 5l4 5M63 26l4 5l-4 5l4 5l-4 5"/>
  </drawing>
  <drawing name="shiver">
    <head view="front" face="pain" eyes="open"/>
    <path d="M10 26l-4 5l4 5l-4 5l4 5M62 26l4 5l-4 5l4 5l-4 5" stroke="blue"/>
    <tube fill="red" width="5" d="M27 54q9 5 18 0M43 57v9"/>
    <emoji code="2744" x="52" y="2" size="20"/>
  </drawing>
  <drawing name="tremor">
    <hand pose="open" x="36" y="34" scale="1.1"/>
    <path d="M9 14l-4 5l4 5l-4 5M63 22l4 5l-4 5l4 5l-4 5M14 46l-3 4l4 4l-3 4"/>
  </drawing>
  <drawing name="sweat">
    <head view="front" face="tired"/>
    <part name="p-drop" x="28" y="20" scale=".7"/>
    <part name="p-drop" x="48" y="34" scale=".8"/>
    <part name="p-drop" x="11" y="22"/>
    <part name="p-drop" x="61" y="18"/>
    <part name="p-drop" x="62" y="40" scale=".9"/>
    <part name="p-drop" x="11" y="42" scale=".8"/>
  </drawing>
  <drawing name="ill">
    <rect x="8" y="6" width="56" height="40" rx="8" fill="white"/>
    <head view="front" y="28" scale=".85" face="tired" mouth="frown"/>
    <rect x="25" y="13" width="22" height="8" rx="2" fill="light-blue" outline="1.4"/>
    <path fill="green" d="M5 68v-12q31 -12 62 0v12z"/>
    <tube fill="white" width="2" d="M38 40l16 5" outline="1.2"/>
    <circle cx="55" cy="45.5" r="2.2" fill="dark-red" outline="1.2"/>
  </drawing>
  <drawing name="dry mouth">
    <head view="front" x="30" face="tired" mouth="open"/>
    <path fill="pink" d="M26.5 43h7v4a3.5 3.5 0 0 1 -7 0z" outline="1.3"/>
    <emoji code="1F335" x="46" y="20" size="30"/>
  </drawing>
  <drawing name="cannot sleep">
    <rect x="4" y="14" width="50" height="36" rx="8" fill="white"/>
    <head view="front" x="29" y="33" scale=".8" face="worried" eyes="wide"/>
    <path fill="green" d="M4 68v-9q28 -12 56 0v9z"/>
    <emoji code="1F319" x="48" y="0" size="26"/>
  </drawing>
  <drawing name="urine">
    <part name="p-toilet" x="-4" y="-6" scale="1.08"/>
    <path fill="yellow" d="M52 6q11 15 11 21a11 11 0 0 1 -22 0q0 -6 11 -21z"/>
  </drawing>
  <drawing name="weigh yourself">
    <rect x="14" y="56" width="44" height="13" rx="3" fill="light-grey"/>
    <figure pose="front" y="56" scale=".82"/>
    <path fill="white" d="M27 67a9 8 0 0 1 18 0z" outline="1.3"/>
    <path d="M36 67l3 -5" stroke="dark-red"/>
  </drawing>
  <drawing name="surgery">
    <head view="front" x="44" y="21" scale=".66" top="green" hair="green"/>
    <rect x="36" y="24" width="16" height="9" rx="3" fill="pale-blue" outline="1.3"/>
    <path d="M14 3v7"/>
    <path fill="yellow" d="M5 19a9 9 0 0 1 18 0z"/>
    <rect x="4" y="54" width="64" height="5" rx="1" fill="grey"/>
    <path d="M30 59v9h12v-9"/>
    <head x="12" y="46" scale=".36" top="none" rotate="-90" eyes="closed"/>
    <path fill="pale-blue" d="M20 54v-9q24 -4 42 0l4 -4v13z"/>
  </drawing>
  <drawing name="bandage">
    <part name="p-forearm" x="0" y="28"/>
    <rect x="16" y="18" width="22" height="20" rx="2" fill="white"/>
    <path d="M20 18l5 20M27 18l5 20" outline="1.3"/>
    <path fill="white" d="M28 38h10l6 16h-10z"/>
    <circle cx="43" cy="58" r="8" fill="white"/>
    <circle cx="43" cy="58" r="2.5" fill="light-grey" outline="1.2"/>
  </drawing>
  <drawing name="walking frame">
    <figure x="22" head="41,12" neck="38,20" hip="34,41" elbow="43,31" hand="53,36" elbow2="44,30" hand2="55,35" hair="light-grey" top="green"/>
    <tube fill="light-grey" width="2" d="M36 68l3 -29h17l7 29M38 54h21" outline="1.4"/>
    <tube fill="light-grey" width="2" d="M44 65l1 -26M56 39l9 -3l4 28" outline="1.2"/>
  </drawing>
  <drawing name="walking stick">
    <figure x="28" pose="walk" elbow="44,30" hand="53,36" hair="light-grey" top="green"/>
    <tube fill="brown" width="2.5" d="M44 39q6 -7 10 0l2 29" outline="1.4"/>
  </drawing>
  <drawing name="hoist">
    <tube fill="grey" width="3" d="M62 66v-52l-30 -8M18 66h48"/>
    <path d="M32 6v7M22 13h20M22 13l-1 22M42 13l2 32"/>
    <figure pose="sit" x="36" y="59" scale=".72"/>
    <path fill="green" d="M21 33q0 20 23 16v-6q-14 0 -17 -10z" outline="1.4"/>
    <circle cx="20" cy="68" r="2" fill="black"/>
    <circle cx="64" cy="68" r="2" fill="black"/>
  </drawing>
  <drawing name="commode">
    <tube fill="light-grey" width="2.5" d="M16 68v-60h40v60M10 30v38M62 30v38M10 30h6M56 30h6" outline="1.5"/>
    <rect x="16" y="10" width="40" height="14" rx="3" fill="blue"/>
    <path fill="white" d="M23 44h26l-3 17h-20z"/>
    <ellipse cx="36" cy="42" rx="24" ry="6" fill="blue"/>
    <ellipse cx="36" cy="42" rx="12" ry="2.8" fill="charcoal"/>
  </drawing>
  <drawing name="oxygen mask">
    <head x="22"/>
    <path d="M18 32l18 1M19 38l14 9" stroke="green"/>
    <path fill="pale-blue" d="M37 26q13 10 8 19l-11 4z"/>
    <path d="M44 45q8 18 10 -6q0 -14 7 -9" stroke="green"/>
    <rect x="56" y="36" width="12" height="32" rx="5" fill="green"/>
    <rect x="59" y="30" width="6" height="6" fill="grey"/>
  </drawing>
  <drawing name="carer">
    <figure x="46" pose="walk" hair="light-grey" top="orange" elbow="35,31" hand="41,37"/>
    <figure x="22" pose="walk" long="1" top="light-purple" elbow="43,31" hand="56,31"/>
    <part name="p-heart" x="63" y="12" scale=".7"/>
  </drawing>
  <drawing name="dentist">
    <head view="front" x="26" top="pale-blue" scale=".92" y="32"/>
    <rect x="15" y="36" width="22" height="13" rx="4" fill="white" outline="1.4"/>
    <emoji code="1F9B7" x="40" y="4" size="36"/>
    <path d="M58 66v-18"/>
    <circle cx="58" cy="45" r="4" fill="light-grey"/>
  </drawing>
  <drawing name="patient">
    <part name="p-bed"/>
    <head x="17" y="39" scale=".4" top="none" rotate="-60"/>
    <path fill="light-blue" d="M24 54v-11q20 -3 38 2v9z"/>
    <part name="p-cross" x="46" y="20" scale="2"/>
  </drawing>
  <drawing name="head">
    <head view="front" x="42" y="32" scale=".92"/>
    <arrow x1="3" y1="8" x2="22" y2="19"/>
  </drawing>
  <drawing name="face">
    <head view="front" y="37" scale="1.4" top="none" face="happy"/>
  </drawing>
  <drawing name="hair">
    <head view="front" x="40" y="34" scale=".9" long="1"/>
    <arrow x1="3" y1="6" x2="25" y2="20"/>
  </drawing>
  <drawing name="neck">
    <head view="front" x="40" y="26"/>
    <arrow x1="3" y1="47" x2="33" y2="50"/>
  </drawing>
  <drawing name="throat">
    <head x="28" y="26" tilt="-14"/>
    <path d="M38 36q-10 2 -9 19" stroke="dark-pink" outline="4"/>
    <arrow x1="68" y1="54" x2="36" y2="50"/>
  </drawing>
  <drawing name="shoulder">
    <head view="front" x="32"/>
    <arrow x1="68" y1="34" x2="53" y2="57"/>
  </drawing>
  <drawing name="chest">
    <part name="p-trunk"/>
    <ellipse cx="36" cy="25" rx="13" ry="8" fill="yellow" opacity=".7" stroke="none"/>
    <arrow x1="70" y1="4" x2="42" y2="23"/>
  </drawing>
  <drawing name="stomach">
    <part name="p-trunk"/>
    <part name="p-stomach" x="36" y="37" scale=".95"/>
  </drawing>
  <drawing name="back">
    <figure x="40" elbow="41,31" hand="50,34" elbow2="42,30" hand2="51,33"/>
    <path d="M35 24q-1.5 8 0 15" stroke="yellow" outline="3"/>
    <arrow x1="4" y1="31" x2="31" y2="31"/>
  </drawing>
  <drawing name="arm">
    <tube fill="skin" width="11" d="M14 18l14 32l20 -10"/>
    <hand pose="flat" x="56" y="35" scale=".62" rotate="62" sleeve="none"/>
    <path fill="blue" d="M4 6h16l8 17l-18 8z"/>
  </drawing>
  <drawing name="elbow">
    <tube fill="skin" width="11" d="M20 14l10 30l18 -12"/>
    <hand pose="flat" x="55" y="27" scale=".62" rotate="55" sleeve="none"/>
    <path fill="blue" d="M11 4h14l7 16l-18 6z"/>
    <arrow x1="12" y1="69" x2="26" y2="51"/>
  </drawing>
  <drawing name="wrist">
    <part name="p-forearm" x="0" y="46"/>
    <arrow x1="37" y1="8" x2="37" y2="37"/>
  </drawing>
  <drawing name="knee">
    <part name="p-leg" x="-2" y="0"/>
    <arrow x1="70" y1="6" x2="51" y2="20"/>
  </drawing>
  <drawing name="ankle">
    <part name="p-foot" x="34" y="42" scale="1.4"/>
    <path d="M17 45q4 4 7 -1" outline="1.4"/>
    <arrow x1="62" y1="20" x2="28" y2="42"/>
  </drawing>
  <drawing name="toe">
    <emoji code="1F9B6" x="0" y="0" size="72"/>
    <arrow x1="4" y1="22" x2="13" y2="50"/>
  </drawing>
  <drawing name="finger">
    <hand pose="point" x="34" y="6" scale="1.2"/>
    <arrow x1="3" y1="18" x2="28" y2="16"/>
  </drawing>
  <drawing name="fingernail">
    <path fill="skin" d="M28 68v-44a15 17 0 0 1 30 0v44"/>
    <path fill="light-pink" d="M34 32v-11a9 9 0 0 1 18 0v11q-9 5 -18 0z"/>
    <path d="M37 52h12M39 57h8" outline="1.3"/>
    <arrow x1="3" y1="24" x2="31" y2="24"/>
  </drawing>
  <drawing name="skin">
    <part name="p-forearm" x="0" y="54"/>
    <path d="M14 30l9 22l20 -20" outline="1.2"/>
    <circle cx="28" cy="21" r="17" fill="skin"/>
    <path d="M19 18l2 -4M28 13l2 -4M35 22l2 -4M24 29l2 -4M34 31l2 -4" stroke="skin-shadow" outline="1.6"/>
  </drawing>
  <drawing name="body">
    <figure pose="front" top="skin" legs="skin" shoes="skin" elbow="48,31" hand="53,40" elbow2="24,31" hand2="19,40"/>
    <path fill="blue" d="M29.5 39h13l1.5 11h-7l-1 -4l-1 4h-7z" outline="1.4"/>
  </drawing>
  <drawing name="liver">
    <part name="p-trunk"/>
    <circle cx="36" cy="36" r="19" fill="white"/>
    <path fill="wine" d="M22 34q0 -9 12 -8l17 3q-3 9 -14 11l-12 7q-4 -4 -3 -13z"/>
  </drawing>
  <drawing name="kidney">
    <part name="p-trunk"/>
    <circle cx="36" cy="36" r="19" fill="white"/>
    <path fill="dark-red" d="M29 25c-11 0 -11 21 0 20q5 -2 1 -8q4 -10 -1 -12zM43 25c11 0 11 21 0 20q-5 -2 -1 -8q-4 -10 1 -12z" outline="1.5"/>
    <path d="M31 37q3 2 3 14M41 37q-3 2 -3 14" stroke="gold"/>
  </drawing>
  <drawing name="infection">
    <part name="p-forearm" x="0" y="56"/>
    <part name="p-sore" x="24" y="56" scale=".9"/>
    <path d="M14 33l10 21l18 -20" outline="1.2"/>
    <circle cx="27" cy="21" r="18" fill="white"/>
    <emoji code="1F9A0" x="9" y="3" size="36"/>
  </drawing>
  <drawing name="numbness">
    <hand pose="open" x="36" y="38" scale="1.05"/>
    <g stroke="dark-blue" outline="1.6">
      <path d="M11 14l6 6M17 14l-6 6M14 12v10M56 14l6 6M62 14l-6 6M59 12v10M38 4l6 6M44 4l-6 6M41 2v10M56 40l6 6M62 40l-6 6M59 38v10"/>
      <path d="M30 40h.1M37 38h.1M43 41h.1M33 46h.1M40 47h.1" outline="2.6"/>
    </g>
  </drawing>
  <drawing name="weight gain">
    <part name="weigh yourself" x="-10" y="0"/>
    <arrow x1="58" y1="60" x2="58" y2="12" width="6"/>
  </drawing>
  <drawing name="weight loss">
    <part name="weigh yourself" x="-10" y="0"/>
    <arrow x1="58" y1="12" x2="58" y2="60" width="6"/>
  </drawing>
  <drawing name="loss of appetite">
    <head x="18" y="26" scale=".72" face="sad" eyes="closed" flip="1"/>
    <hand pose="flat" x="34" y="44" scale=".5" rotate="12"/>
    <emoji code="1F372" x="38" y="36" size="34"/>
    <arrow x1="44" y1="28" x2="68" y2="28" width="3"/>
  </drawing>
  <drawing name="jaundice">
    <head view="front" y="37" scale="1.4" top="none" face="sad" eyes="none"/>
    <ellipse cx="26" cy="37" rx="6.5" ry="4.5" fill="yellow" outline="1.4"/>
    <ellipse cx="46" cy="37" rx="6.5" ry="4.5" fill="yellow" outline="1.4"/>
    <circle cx="26" cy="37" r="2" fill="black" stroke="none"/>
    <circle cx="46" cy="37" r="2" fill="black" stroke="none"/>
    <ellipse cx="24" cy="47" rx="5" ry="3.5" fill="yellow" opacity=".6" stroke="none"/>
    <ellipse cx="48" cy="47" rx="5" ry="3.5" fill="yellow" opacity=".6" stroke="none"/>
  </drawing>
  <drawing name="sore eye">
    <part name="p-eye" x="36" y="42" scale="1.9"/>
    <path d="M9 42l7 -2l5 2M14 45l8 2M63 42l-7 -2l-5 2M58 45l-8 2M17 36l5 1M55 36l-5 1" stroke="dark-red" outline="1.6"/>
    <part name="p-bolt" x="56" y="24" scale=".9"/>
    <part name="p-bolt" x="16" y="24" scale=".9" flip="1"/>
    <part name="p-drop" x="58" y="60"/>
  </drawing>
  <drawing name="poo">
    <part name="p-toilet" x="-4" y="-6" scale="1.08"/>
    <path fill="dark-brown" d="M38 32q-4 -7 4 -9q-1 -7 6 -7q4 -2 4 -7q8 3 7 8q6 1 4 7q8 3 3 8z"/>
  </drawing>
  <drawing name="menstrual period">
    <part name="pad" x="0" y="20" scale=".72"/>
    <ellipse cx="26" cy="50" rx="2.8" ry="7" fill="dark-red" stroke="none"/>
    <rect x="44" y="4" width="24" height="24" rx="2" fill="white"/>
    <rect x="44" y="4" width="24" height="6" rx="2" fill="red"/>
    <part name="p-blood" x="56" y="19" scale=".75"/>
  </drawing>
  <drawing name="wound">
    <part name="p-forearm" x="0" y="42"/>
    <path fill="dark-red" d="M14 38q12 -1 19 9q-12 1 -19 -9z" outline="1.2"/>
    <part name="p-bolt" x="28" y="29"/>
    <part name="p-bolt" x="18" y="29" flip="1"/>
  </drawing>
  <drawing name="stroke">
    <head view="front" y="37" scale="1.35" top="none" eyes="none" mouth="none" brows="worried"/>
    <circle cx="26" cy="37" r="2.7" fill="black" stroke="none"/>
    <path d="M41 39q5 0 9 4M27 52q10 -1 17 7"/>
    <path fill="yellow" d="M52 2l-11 14h6l-3 12l13 -16h-6l6 -10z" outline="1.4"/>
    <arrow x1="65" y1="40" x2="65" y2="62" width="2.5"/>
  </drawing>
  <drawing name="blood clot">
    <path fill="light-pink" d="M4 20h64v32h-64z" stroke="none"/>
    <tube fill="red" width="2" d="M4 20h64M4 52h64"/>
    <g outline="1.2">
      <ellipse cx="12" cy="31" rx="4" ry="3" fill="red"/>
      <ellipse cx="20" cy="42" rx="4" ry="3" fill="red"/>
      <ellipse cx="25" cy="30" rx="4" ry="3" fill="red"/>
      <circle cx="44" cy="29" r="7" fill="wine"/>
      <circle cx="48" cy="43" r="7" fill="wine"/>
      <circle cx="38" cy="40" r="7" fill="wine"/>
      <circle cx="52" cy="33" r="6" fill="wine"/>
    </g>
  </drawing>
  <drawing name="hair loss">
    <head view="front" y="31" scale=".95" face="sad"/>
    <ellipse cx="36" cy="15" rx="11" ry="6" fill="skin" outline="1.4"/>
    <path d="M9 14q5 3 1 9M62 16q-5 4 0 9M8 34q6 3 2 9M63 36q-5 4 0 9" stroke="hair" outline="2.4"/>
  </drawing>
  <drawing name="acne">
    <head view="front" y="37" scale="1.4" top="none" mouth="flat"/>
    <g fill="dark-red" stroke="pink" outline=".7">
      <circle cx="22" cy="45" r="2"/>
      <circle cx="27" cy="49" r="1.6"/>
      <circle cx="49" cy="45" r="2"/>
      <circle cx="46" cy="51" r="1.6"/>
      <circle cx="33" cy="26" r="1.7"/>
      <circle cx="40" cy="26" r="1.4"/>
      <circle cx="38" cy="61" r="1.7"/>
    </g>
  </drawing>
  <drawing name="mouth ulcer">
    <ellipse fill="red" cx="36" cy="36" rx="30" ry="28"/>
    <ellipse fill="wine" cx="36" cy="31" rx="23" ry="16"/>
    <path fill="white" d="M17 22q19-13 38 0v5H17z" outline="1.2"/>
    <path fill="pink" d="M14 40q22 12 44 0q-4 19-22 19t-22-19z"/>
    <circle fill="dark-red" cx="42" cy="52" r="6" stroke="none"/>
    <circle fill="cream" cx="42" cy="52" r="3.4" stroke="none"/>
    <arrow x1="70" y1="70" x2="50" y2="56" width="3"/>
  </drawing>
  <drawing name="mood change">
    <head view="front" x="18" y="42" scale=".85" top="none" face="happy"/>
    <head view="front" x="54" y="42" scale=".85" top="none" face="sad"/>
    <arrow x1="34" y1="11" x2="14" y2="14" width="2.5"/>
    <arrow x1="38" y1="11" x2="58" y2="14" width="2.5"/>
  </drawing>
  <drawing name="sneeze">
    <head x="22" face="pain" tilt="15"/>
    <part name="p-mist" x="42" y="38" scale="1.7" rotate="15"/>
    <part name="p-mist" x="41" y="44" scale="1.6" rotate="35"/>
    <path d="M46 20l6 -7M52 26l9 -4"/>
  </drawing>
  <drawing name="hearing loss">
    <head view="front" x="26" y="31" scale=".92" face="worried"/>
    <hand pose="cupped" x="46" y="40" scale=".6" rotate="5"/>
    <part name="p-question" x="61" y="18" scale="1.2"/>
    <part name="p-waves" x="69" y="42" scale=".9" flip="1" stroke="light-grey"/>
  </drawing>
  <drawing name="massage">
    <figure pose="stand" x="36" y="66" scale=".95" view="front" top="white" elbow="47,31" hand="43,42" elbow2="25,31" hand2="31,42"/>
    <rect fill="light-blue" x="3" y="52" width="66" height="7" rx="2"/>
    <path d="M9 59v10M63 59v10"/>
    <tube fill="skin" width="8" d="M22 47H44"/>
    <tube fill="skin" width="5" d="M46 49H66"/>
    <rect fill="white" x="42" y="41" width="14" height="11" rx="2"/>
    <head view="side" x="13" y="45" scale=".36" face="asleep" top="none" rotate="-90"/>
    <circle fill="skin" cx="29" cy="42" r="2.8"/>
    <circle fill="skin" cx="38" cy="42" r="2.8"/>
  </drawing>
  <drawing name="forehead">
    <head view="front" x="42" y="38" scale="1.3" top="none"/>
    <arrow x1="3" y1="12" x2="38" y2="27"/>
  </drawing>
  <drawing name="cheek">
    <head view="front" x="42" y="35" scale="1.3" top="none"/>
    <ellipse cx="30" cy="44" rx="5" ry="4" fill="red" opacity=".6" stroke="none"/>
    <arrow x1="3" y1="62" x2="27" y2="46"/>
  </drawing>
  <drawing name="chin">
    <head view="front" x="42" y="32" scale="1.25" top="none"/>
    <arrow x1="6" y1="66" x2="36" y2="57"/>
  </drawing>
  <drawing name="nostril">
    <head x="30" y="27" scale="1.15" top="none"/>
    <ellipse cx="48.5" cy="33.5" rx="2" ry="1.2" fill="black" stroke="none"/>
    <arrow x1="62" y1="62" x2="51" y2="37"/>
  </drawing>
  <drawing name="eyelid">
    <part name="p-eye" x="36" y="46" scale="1.8"/>
    <path fill="skin" d="M7 46q29 -34 58 0q-29 -5 -58 0z"/>
    <arrow x1="36" y1="4" x2="36" y2="36"/>
  </drawing>
  <drawing name="gums">
    <path fill="pink" d="M6 40v-10q30 -18 60 0v10z"/>
    <path fill="white" d="M8 54v-13a7 7 0 0 1 14 0v15zM22 57v-18a7 7 0 0 1 14 0v19zM36 58v-19a7 7 0 0 1 14 0v18zM50 56v-15a7 7 0 0 1 14 0v13z"/>
    <arrow x1="50" y1="3" x2="39" y2="27"/>
  </drawing>
  <drawing name="thigh">
    <part name="p-leg" x="4" y="6" scale=".95"/>
    <arrow x1="36" y1="2" x2="35" y2="25"/>
  </drawing>
  <drawing name="armpit">
    <part name="p-bare-body" x="-8" y="0"/>
    <tube fill="skin" width="6" d="M42 36l14 -12l-6 -17"/>
    <arrow x1="69" y1="58" x2="48" y2="41"/>
  </drawing>
  <drawing name="hip">
    <figure pose="front" elbow="48,28" hand="56,22" x="30"/>
    <arrow x1="69" y1="46" x2="39" y2="42"/>
  </drawing>
  <drawing name="splinter">
    <path fill="skin" d="M22 70V22a14 14 0 0 1 28 0V70z"/>
    <circle fill="pink" cx="37" cy="28" r="7" stroke="none"/>
    <path fill="brown" d="M35 30L62 8l3 4z"/>
    <path stroke="skin-shadow" outline="1.6" d="M28 48h16M28 52h16"/>
    <path stroke="dark-red" outline="2" d="M14 24H7M16 14l-6-4M57 34l7 3"/>
  </drawing>
  <drawing name="chest compressions">
    <figure pose="kneel" x="36" y="64" head="40,16" neck="36,25" hip="30,44" elbow="33,40" hand="31,56" elbow2="37,40" hand2="32,56" top="green" view="front"/>
    <tube fill="dark-blue" width="7" d="M44 62H67"/>
    <tube fill="light-blue" width="11" d="M22 60H42"/>
    <head view="side" x="11" y="59" scale=".38" face="asleep" top="none" rotate="-90"/>
    <circle fill="skin" cx="32" cy="52" r="3.2"/>
    <arrow x1="14" y1="24" x2="14" y2="46" width="4"/>
    <part name="p-heart" x="58" y="22" scale=".7"/>
    <path d="M2 68H70"/>
  </drawing>
  <drawing name="heating pad">
    <tube fill="grey" width="1.5" d="M50 52Q66 54 62 62"/>
    <rect fill="light-blue" x="6" y="26" width="46" height="38" rx="7"/>
    <path stroke="dark-red" outline="2.4" d="M15 54V38q4-6 7 0V52q3 6 7 0V38q4-6 7 0V52q3 6 7 0V36"/>
    <rect fill="white" x="57" y="58" width="10" height="12" rx="2"/>
    <path stroke="dark-orange" outline="2.4" d="M16 20q-4-4 0-8t0-8M29 20q-4-4 0-8t0-8M42 20q-4-4 0-8t0-8"/>
  </drawing>
  <drawing name="bed rail">
    <rect fill="brown" x="3" y="20" width="5" height="46" rx="1"/>
    <rect fill="brown" x="64" y="32" width="5" height="34" rx="1"/>
    <rect fill="light-blue" x="8" y="42" width="56" height="12" rx="2"/>
    <rect fill="white" x="9" y="34" width="14" height="8" rx="4"/>
    <tube fill="gold" width="2.5" d="M22 54V26H58V54M22 35H58M34 26V54M46 26V54"/>
  </drawing>
  <drawing name="lie on side">
    <rect fill="light-blue" x="2" y="50" width="68" height="8" rx="2"/>
    <path d="M6 58v9M66 58v9"/>
    <rect fill="white" x="3" y="42" width="19" height="8" rx="4"/>
    <tube fill="dark-blue" width="7" d="M42 42L53 47L60 40L67 45"/>
    <tube fill="green" width="12" d="M25 42H42"/>
    <head view="front" x="13" y="35" scale=".42" face="asleep" top="none" rotate="-80"/>
    <tube fill="skin" width="3.5" d="M28 39L32 48L22 49"/>
    <arrow x1="22" y1="22" x2="54" y2="24" bend="10" width="4"/>
  </drawing>
  <drawing name="jaw">
    <head view="side" x="34" y="30" scale="1.15"/>
    <path stroke="dark-red" outline="3.5" d="M28 36Q29 50 46 51"/>
    <arrow x1="66" y1="68" x2="49" y2="54" width="3"/>
  </drawing>
  <drawing name="vet">
    <head view="front" x="21" y="24" scale=".78" top="white"/>
    <path stroke="charcoal" outline="2" d="M13 40q0 12 8 12t8-12M21 52q2 8 14 2"/>
    <emoji code="1F415" x="30" y="24" size="42"/>
    <circle fill="light-grey" cx="38" cy="52" r="3"/>
    <rect fill="light-grey" x="30" y="62" width="40" height="4" rx="1"/>
    <part name="p-cross" x="58" y="12" scale="1.2"/>
  </drawing>
</drawings>
