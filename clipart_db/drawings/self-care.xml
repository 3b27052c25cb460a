<drawings>
  <drawing name="brush teeth">
    <head view="front" x="28" mouth="grin"/>
    <part name="p-toothbrush" x="25" y="44"/>
    <hand pose="grip" x="58" y="47" scale=".58" rotate="-10"/>
    <part name="p-foam" x="20" y="46" scale=".6"/>
    <path d="M52 33h14M55 30l-3 3l3 3M63 30l3 3l-3 3" outline="1.5"/>
  </drawing>
  <drawing name="toothpaste">
    <part name="p-toothbrush" x="8" y="60" scale="1.6"/>
    <tube fill="light-blue" width="3" d="M10 47q4 -4 7 0t9 -4"/>
    <g x="29" y="39" rotate="55">
      <part name="p-tube" scale="1.25"/>
    </g>
    <emoji code="1F9B7" x="2" y="4" size="26"/>
  </drawing>
  <drawing name="floss">
    <emoji code="1F9B7" x="10" y="10" size="52"/>
    <path d="M12 19q24 32 48 0" stroke="green"/>
    <hand pose="pinch" x="12" y="19" scale=".45" rotate="170"/>
    <hand pose="pinch" x="60" y="19" scale=".45" rotate="-170" flip="1"/>
  </drawing>
  <drawing name="mouthwash">
    <path fill="light-blue" d="M29 15v6l-12 8v36q0 3 3 3h32q3 0 3 -3v-36l-12 -8v-6z"/>
    <rect x="27" y="4" width="18" height="12" rx="2" fill="white"/>
    <rect x="22" y="34" width="28" height="28" rx="3" fill="white"/>
    <emoji code="1F9B7" x="22" y="34" size="28"/>
  </drawing>
  <drawing name="dentures">
    <path fill="pink" d="M6 28q0 -18 30 -18t30 18zM8 46q0 17 28 17t28 -17z"/>
    <path fill="white" d="M7 25h58v6q-29 8 -58 0zM9 49h54v-7q-27 -3 -54 0z"/>
    <path d="M16 25v8M26 25v9M36 25v10M46 25v9M56 25v8M18 49v-8M27 49v-8M36 49v-8M45 49v-8M54 49v-8" outline="1.4"/>
  </drawing>
  <drawing name="spit">
    <head x="22" y="24" scale=".88" face="talk" tilt="20"/>
    <part name="p-drop" x="41" y="43" scale=".6" rotate="-45"/>
    <part name="p-drop" x="48" y="50" scale=".7" rotate="-25"/>
    <path fill="white" d="M32 57h37q-2 12 -12 12h-13q-10 0 -12 -12z"/>
    <arrow x1="46" y1="33" x2="60" y2="51" bend="4" width="2.5"/>
  </drawing>
  <drawing name="wash hands">
    <part name="p-tap" x="33" y="12"/>
    <path d="M32 24v10M36 24v9" stroke="blue" outline="2.4"/>
    <hand pose="flat" x="27" y="50" scale=".75" rotate="50"/>
    <hand pose="flat" x="45" y="50" scale=".75" rotate="-50" flip="1"/>
    <part name="p-foam" x="36" y="44"/>
    <part name="p-foam" x="54" y="30" scale=".8"/>
    <part name="p-foam" x="15" y="32" scale=".7"/>
  </drawing>
  <drawing name="dry hands">
    <path d="M10 7h52" outline="3"/>
    <rect x="20" y="5" width="32" height="46" rx="2" fill="orange"/>
    <path d="M20 42h32M20 46h32" stroke="white"/>
    <rect x="20" y="5" width="32" height="46" rx="2" fill="none"/>
    <hand pose="flat" x="21" y="46" scale=".75" rotate="35"/>
    <hand pose="flat" x="51" y="46" scale=".75" rotate="-35" flip="1"/>
  </drawing>
  <drawing name="wash face">
    <head view="front" eyes="closed"/>
    <hand pose="flat" x="20" y="46" scale=".58" rotate="18"/>
    <hand pose="flat" x="52" y="46" scale=".58" rotate="-18" flip="1"/>
    <part name="p-foam" x="27" y="35" scale=".75"/>
    <part name="p-foam" x="46" y="35" scale=".75"/>
    <part name="p-drop" x="9" y="22"/>
    <part name="p-drop" x="63" y="22"/>
  </drawing>
  <drawing name="wash hair">
    <head view="front" y="35" scale=".86" eyes="closed" top="skin"/>
    <part name="p-foam" x="27" y="17" scale="1.2"/>
    <part name="p-foam" x="44" y="17" scale="1.2"/>
    <part name="p-foam" x="36" y="11" scale="1.2"/>
    <hand pose="open" x="14" y="27" scale=".5" rotate="40"/>
    <hand pose="open" x="58" y="27" scale=".5" rotate="-40" flip="1"/>
    <part name="p-drop" x="9" y="54" scale=".8"/>
    <part name="p-drop" x="63" y="54" scale=".8"/>
  </drawing>
  <drawing name="wash body">
    <part name="p-bare-body"/>
    <tube fill="skin" width="5" d="M53 38l6 26"/>
    <tube fill="skin" width="5" d="M19 38l-7 16l16 -3"/>
    <rect x="30" y="43" width="14" height="10" rx="3" fill="yellow"/>
    <circle cx="30" cy="51" r="4" fill="skin"/>
    <part name="p-foam" x="47" y="39"/>
    <part name="p-foam" x="42" y="60"/>
    <part name="p-drop" x="9" y="22"/>
    <part name="p-drop" x="62" y="20"/>
  </drawing>
  <drawing name="take shower">
    <part name="p-bare-body" x="8" y="19" scale=".73"/>
    <path d="M66 68v-58q0 -7 -8 -7h-10l-3 4" outline="2.4"/>
    <path fill="grey" d="M35 8q10 -6 16 7z"/>
    <path d="M33 13l-15 14M38 15l-4 6M44 17l1 14M49 19l5 22M22 30l-8 12" stroke="blue" stroke-dasharray="3 4"/>
    <part name="p-foam" x="28" y="52" scale=".8"/>
  </drawing>
  <drawing name="take bath">
    <head view="front" x="26" y="22" scale=".58" top="skin" face="happy"/>
    <part name="p-foam" x="44" y="39" scale="1.2"/>
    <part name="p-foam" x="55" y="39"/>
    <part name="p-foam" x="12" y="40"/>
    <path fill="white" d="M4 44h64q0 20 -14 20h-36q-14 0 -14 -20z"/>
    <path d="M17 64l-2 5M55 64l2 5M64 44v-18q-3 -6 -8 0" outline="2.6"/>
  </drawing>
  <drawing name="dry body">
    <part name="p-bare-body"/>
    <tube fill="skin" width="5" d="M19 37l-11 9l7 -12"/>
    <tube fill="skin" width="5" d="M53 37l8 14l-10 0"/>
    <path fill="orange" d="M12 30q16 8 38 10l4 28q-20 0 -36 -8z"/>
    <path d="M18 52q16 8 34 9M19 56q15 8 33 9" stroke="white" outline="1.5"/>
    <circle cx="14" cy="33" r="4" fill="skin"/>
    <circle cx="50" cy="46" r="4" fill="skin"/>
    <part name="p-drop" x="55" y="14" scale=".7"/>
    <part name="p-drop" x="62" y="26" scale=".7"/>
    <part name="p-drop" x="17" y="14" scale=".7"/>
  </drawing>
  <drawing name="dry hair">
    <head view="front" x="22" y="36" scale=".8" long="1"/>
    <tube fill="red" width="4" d="M62 20l2 16"/>
    <path fill="red" d="M47 13l14 -4a8 8 0 0 1 2 16l-16 -3z"/>
    <path d="M42 13q-4 -3 -8 0M43 18q-4 0 -7 3M44 24l-4 5" stroke="dark-orange"/>
  </drawing>
  <drawing name="brush hair">
    <head view="front" x="28" y="32" scale=".92" long="1"/>
    <path d="M42 10l-5 4M45 14l-5 4M48 18l-5 4M51 22l-5 4"/>
    <tube fill="red" width="4" d="M43 8l17 24"/>
    <hand pose="grip" x="60" y="36" scale=".52" rotate="-20"/>
  </drawing>
  <drawing name="shave">
    <head view="front" x="30"/>
    <path fill="white" d="M15 34q7 6 15 3q4 1 6 0v12q-17 6 -21 -15z" outline="1.3"/>
    <path d="M26 42h7"/>
    <tube fill="blue" width="2.5" d="M44 41l14 9"/>
    <g x="42" y="40" rotate="30">
      <rect x="-2" y="-7" width="4" height="14" rx="1" fill="light-grey" outline="1.4"/>
    </g>
    <hand pose="grip" x="59" y="51" scale=".5" rotate="-30"/>
  </drawing>
  <drawing name="cut nails">
    <hand pose="flat" x="24" y="42" scale="1.05"/>
    <g outline="1">
      <ellipse cx="20.8" cy="21" rx="1.6" ry="2.2" fill="light-pink"/>
      <ellipse cx="27.2" cy="23" rx="1.6" ry="2.2" fill="light-pink"/>
      <ellipse cx="14.5" cy="24" rx="1.6" ry="2.2" fill="light-pink"/>
    </g>
    <path fill="light-grey" d="M35 21l32 -2v5l-32 7v-3l12 -4l-12 0z" outline="1.5"/>
    <tube fill="grey" width="2" d="M41 20l22 -12" outline="1.4"/>
  </drawing>
  <drawing name="deodorant">
    <part name="p-bare-body" x="-8" y="0"/>
    <tube fill="skin" width="6" d="M42 36l14 -12l-6 -17"/>
    <rect x="54" y="48" width="12" height="21" rx="2" fill="green"/>
    <rect x="57" y="43" width="6" height="5" rx="1" fill="white"/>
    <part name="p-mist" x="58" y="45" rotate="-170"/>
  </drawing>
  <drawing name="shampoo">
    <rect x="29" y="4" width="14" height="10" rx="2" fill="white"/>
    <path fill="light-purple" d="M28 14q-11 3 -11 14v36q0 4 4 4h30q4 0 4 -4v-36q0 -11 -11 -14z"/>
    <ellipse cx="36" cy="45" rx="14" ry="17" fill="white"/>
    <head view="front" y="48" scale=".45" top="none" long="1" eyes="closed"/>
    <part name="p-foam" x="36" y="37" scale=".9"/>
    <part name="p-foam" x="61" y="14"/>
  </drawing>
  <drawing name="towel">
    <tube fill="light-grey" width="2" d="M6 10h60"/>
    <rect x="22" y="7" width="34" height="58" rx="2" fill="dark-orange"/>
    <rect x="16" y="7" width="36" height="50" rx="2" fill="orange"/>
    <path d="M17 44h34M17 49h34" stroke="white"/>
    <rect x="16" y="7" width="36" height="50" rx="2" fill="none"/>
  </drawing>
  <drawing name="flannel">
    <path fill="light-green" d="M10 18q12 -7 24 -3t24 -1q-4 12 0 24t0 22q-12 -4 -24 0t-24 -2q4 -10 0 -20t0 -20z"/>
    <path d="M14 48q10 5 21 2t20 0M14 53q10 5 21 2t20 0" stroke="white"/>
    <emoji code="1F9FC" x="16" y="12" size="36"/>
    <part name="p-drop" x="65" y="60" scale=".8"/>
  </drawing>
  <drawing name="hand sanitiser">
    <rect x="6" y="26" width="24" height="42" rx="5" fill="pale-blue"/>
    <rect x="13" y="19" width="10" height="7" fill="white"/>
    <path d="M18 19v-8M11 10h28v4" outline="3"/>
    <part name="p-cross" x="18" y="47" scale="1.2"/>
    <part name="p-drop" x="41" y="27"/>
    <hand pose="cupped" x="50" y="48" scale=".75" rotate="-90"/>
  </drawing>
  <drawing name="sunscreen">
    <path fill="orange" d="M14 5h44l-8 52h-28z"/>
    <rect x="24" y="57" width="24" height="11" rx="2" fill="white"/>
    <path d="M15 11h42" outline="1.3"/>
    <circle cx="36" cy="32" r="14" fill="white" stroke="none"/>
    <part name="p-sun" x="36" y="32" scale=".85"/>
  </drawing>
  <drawing name="use toilet">
    <part name="p-toilet" x="4" y="0"/>
    <figure x="40" pose="sit" head="32,11" neck="31,20" hip="29,40" knee="47,42" foot="50,66" knee2="49,41" foot2="53,66" elbow="32,32" hand="40,36" elbow2="36,30" hand2="42,35"/>
  </drawing>
  <drawing name="flush toilet">
    <part name="p-toilet" x="4" y="0"/>
    <rect x="12" y="20" width="9" height="4" rx="1" fill="grey"/>
    <hand pose="point" x="17" y="19" scale=".5" rotate="-110"/>
    <path d="M38 38c-12 0 -8 -12 4 -11s12 12 -1 16" stroke="blue" outline="3"/>
    <arrow x1="60" y1="36" x2="60" y2="62" fill="light-blue"/>
  </drawing>
  <drawing name="wipe bottom">
    <figure x="42" head="47,14" neck="42,22" hip="30,41" knee="41,52" foot="37,66" knee2="44,51" foot2="41,66" elbow="27,26" hand="20,37" elbow2="46,34" hand2="47,45"/>
    <path fill="white" d="M22 38l9 1l-1 11l-10 -2z" outline="1.4"/>
    <emoji code="1F9FB" x="0" y="2" size="28"/>
  </drawing>
  <drawing name="pad">
    <path fill="light-purple" d="M4 16h64v12q-20 6 -23 32h-18q-3 -26 -23 -32z"/>
    <path d="M4 22h64" outline="1.3"/>
    <path fill="white" d="M26 33q0 -8 10 -8t10 8q-4 14 -3 26q-7 8 -14 0q1 -12 -3 -26z"/>
    <path d="M36 32v24" stroke="blue" stroke-dasharray="2 4" outline="3"/>
  </drawing>
  <drawing name="change pad">
    <part name="pad" x="0" y="17" scale=".5"/>
    <part name="pad" x="36" y="17" scale=".5"/>
    <ellipse cx="18" cy="40" rx="2.6" ry="6" fill="gold" stroke="none"/>
    <part name="p-sparkle" x="65" y="48"/>
    <arrow x1="18" y1="18" x2="54" y2="18" bend="7" width="3"/>
    <arrow x1="54" y1="55" x2="18" y2="55" bend="7" width="3"/>
  </drawing>
  <drawing name="nappy">
    <path fill="white" d="M7 18h58v12q-17 4 -19 26h-20q-2 -22 -19 -26z"/>
    <rect x="7" y="18" width="58" height="9" fill="light-blue"/>
    <rect x="12" y="20" width="10" height="8" rx="2" fill="yellow"/>
    <rect x="50" y="20" width="10" height="8" rx="2" fill="yellow"/>
    <path d="M12 31q16 6 18 24M60 31q-16 6 -18 24" stroke="blue" stroke-dasharray="2 3"/>
  </drawing>
  <drawing name="get dressed">
    <figure pose="front" x="30" top="white" elbow="49,22" hand="51,11" elbow2="23,22" hand2="21,11"/>
    <part name="p-shirt" x="30" y="27" scale=".8" fill="red"/>
    <arrow x1="61" y1="16" x2="61" y2="50"/>
  </drawing>
  <drawing name="undress">
    <figure pose="wave" x="22" top="white" elbow="50,26" hand="58,24"/>
    <part name="p-shirt" x="55" y="30" scale=".75" fill="red" rotate="15"/>
    <arrow x1="42" y1="56" x2="69" y2="56"/>
  </drawing>
  <drawing name="wear">
    <figure pose="front" x="55"/>
    <slot x="1" y="6" size="38">
      <part name="p-shirt" x="20" y="24" scale=".85" fill="red"/>
    </slot>
    <arrow x1="14" y1="46" x2="40" y2="50" bend="-6"/>
  </drawing>
  <drawing name="take off">
    <figure pose="wave" x="17" y="68" top="white" elbow="51,27" hand="59,21"/>
    <slot x="34" y="3" size="38">
      <part name="p-shirt" x="54" y="25" scale=".8" rotate="25" fill="red"/>
    </slot>
    <arrow x1="32" y1="52" x2="70" y2="52" width="5"/>
  </drawing>
  <drawing name="put on shoes">
    <part name="p-foot" x="30" y="22" scale=".75"/>
    <part name="p-shoe"/>
    <arrow x1="60" y1="10" x2="60" y2="40"/>
  </drawing>
  <drawing name="take off shoes">
    <part name="p-foot" x="30" y="22" scale=".75"/>
    <part name="p-shoe"/>
    <arrow x1="60" y1="40" x2="60" y2="8"/>
  </drawing>
  <drawing name="tie laces">
    <part name="p-shoe" x="-2" y="-12" scale="1.15"/>
    <path d="M36 42c-22 -24 -24 2 0 0c20 -26 26 0 0 0l-16 -22M36 42l14 -24" outline="1.8"/>
    <hand pose="pinch" x="19" y="19" scale=".45" rotate="140"/>
    <hand pose="pinch" x="51" y="17" scale=".45" rotate="-140" flip="1"/>
  </drawing>
  <drawing name="button up">
    <part name="p-shirt" x="36" y="34" scale="1.5" fill="blue"/>
    <path d="M32 16v44"/>
    <g outline="1.4">
      <circle cx="37" cy="23" r="3" fill="white"/>
      <circle cx="37" cy="34" r="3" fill="white"/>
      <circle cx="37" cy="45" r="3" fill="white"/>
    </g>
    <hand pose="pinch" x="41" y="47" scale=".6" rotate="-55"/>
  </drawing>
  <drawing name="zip up">
    <part name="p-shirt" x="34" y="36" scale="1.45" fill="green"/>
    <path fill="white" d="M25.5 14q8.5 7 17 0l-8.5 18z"/>
    <path d="M34 32v29" stroke-dasharray="1.5 2" stroke-linecap="butt" outline="5"/>
    <rect x="31" y="30" width="6" height="11" rx="2" fill="light-grey" outline="1.4"/>
    <arrow x1="63" y1="66" x2="63" y2="40"/>
  </drawing>
  <drawing name="pyjamas">
    <path fill="light-blue" d="M20 38h24l3 30h-11l-4 -20l-4 20h-11z"/>
    <path fill="light-blue" d="M26 5l6 7l6 -7l9 3l9 25l-7 2l-4 -12v17h-26v-17l-4 12l-7 -2l9 -25z"/>
    <path d="M25 12v26M39 12v26M24 43l-1 23M40 43l1 23" stroke="white"/>
    <path d="M32 12v28" outline="1.3"/>
    <emoji code="1F319" x="48" y="40" size="24"/>
  </drawing>
  <drawing name="jumper">
    <path fill="red" d="M27 9q9 8 18 0l13 5l10 40l-9 2l-6 -26v34h-34v-34l-6 26l-9 -2l10 -40z"/>
    <path d="M19 58h34M24 10q12 14 24 0" outline="1.4"/>
    <path d="M21 36l5 -5l5 5l5 -5l5 5l5 -5l5 5" stroke="white"/>
  </drawing>
  <drawing name="slippers">
    <part name="p-foot" x="33" y="36" scale="1.2"/>
    <rect x="6" y="52" width="60" height="8" rx="4" fill="light-pink"/>
    <path fill="purple" d="M28 52q0 -14 8 -17q27 4 29 17z"/>
    <circle cx="42" cy="35" r="5.5" fill="white"/>
  </drawing>
  <drawing name="wake up">
    <part name="p-bed" x="0" y="2"/>
    <figure pose="cheer" x="24" y="71" scale=".8" face="happy" knee="50,46" foot="70,47" knee2="50,46" foot2="70,47"/>
    <path fill="green" d="M14 58v-9q24 -5 49 1v8z"/>
    <part name="p-sun" x="56" y="16" scale=".85"/>
  </drawing>
  <drawing name="get up">
    <part name="p-bed" x="-1" y="20" scale=".7"/>
    <path fill="green" d="M18 58v-7h26v7z"/>
    <figure x="56" face="happy"/>
    <arrow x1="16" y1="42" x2="44" y2="22" bend="7"/>
  </drawing>
  <drawing name="go to bed">
    <part name="p-bed" x="22" y="20" scale=".7"/>
    <path fill="green" d="M41 58v-7h26v7z"/>
    <figure x="12" top="light-blue" legs="light-blue"/>
    <arrow x1="24" y1="28" x2="46" y2="46" bend="5"/>
    <emoji code="1F319" x="46" y="2" size="25"/>
  </drawing>
  <drawing name="sleep">
    <part name="p-bed"/>
    <head x="19" y="38" scale=".48" top="none" rotate="-75" face="asleep"/>
    <path fill="green" d="M28 56v-16q18 -4 35 4v12z"/>
    <part name="p-zzz" x="42" y="19" scale="1.4"/>
  </drawing>
  <drawing name="rest">
    <tube fill="orange" width="8" d="M10 28l10 26h22"/>
    <path d="M18 60v8M40 60v8" outline="3"/>
    <rect x="50" y="52" width="17" height="8" rx="3" fill="orange"/>
    <path d="M53 60v8M64 60v8"/>
    <figure head="17,17" neck="19,26" hip="27,45" knee="43,42" foot="60,46" knee2="44,41" foot2="62,45" elbow="25,38" hand="33,36" elbow2="26,35" hand2="33,36" face="asleep"/>
  </drawing>
  <drawing name="hungry">
    <part name="p-upper-body" x="-8" y="14" scale=".78"/>
    <head view="front" x="20" y="25" scale=".5" top="none" face="sad"/>
    <tube fill="blue" width="4" d="M7 44l-3 12l12 2"/>
    <circle cx="19" cy="58" r="3.5" fill="skin"/>
    <part name="p-thought" x="51" y="19" scale="1.15"/>
    <emoji code="1F372" x="38" y="5" size="27"/>
    <path d="M24 53q2 -3 4 0t4 0M38 52l5 -2M38 58l5 1" outline="1.4"/>
  </drawing>
  <drawing name="thirsty">
    <head view="front" x="21" y="41" scale=".72" face="tired" mouth="open"/>
    <path fill="pink" d="M18.5 51h5v3a2.5 2.5 0 0 1 -5 0z" outline="1.2"/>
    <part name="p-thought" x="52" y="18" scale="1.1"/>
    <part name="p-glass" x="52" y="18" scale=".68"/>
  </drawing>
  <drawing name="exercise">
    <figure pose="front" top="red" elbow="50,25" hand="53,14" elbow2="22,25" hand2="19,14" knee="44,53" foot="48,66" knee2="28,53" foot2="24,66"/>
    <path d="M47 13h12M13 13h12" outline="2.4"/>
    <path d="M47 9v8M59 9v8M13 9v8M25 9v8" outline="4"/>
  </drawing>
  <drawing name="stretch">
    <figure pose="front" top="red" head="45,15" neck="41,23" hip="35,42" elbow="52,35" hand="43,40" elbow2="35,10" hand2="48,4" knee="42,54" foot="46,66" knee2="29,54" foot2="25,66"/>
    <arrow x1="14" y1="32" x2="27" y2="7" bend="4" width="3"/>
  </drawing>
  <drawing name="contact lens">
    <part name="p-eye" x="36" y="23" scale="1.5"/>
    <hand pose="point" x="29" y="55" scale=".7" rotate="-90" sleeve="none"/>
    <path fill="pale-blue" d="M22 44h18q-2 8 -9 8t-9 -8z"/>
  </drawing>
  <drawing name="wet wipe">
    <rect fill="light-blue" x="5" y="38" width="62" height="28" rx="8"/>
    <ellipse fill="white" cx="36" cy="43" rx="16" ry="4"/>
    <path fill="white" d="M28 43Q28 28 18 20L34 6Q44 18 54 16Q44 28 44 43z"/>
    <part name="p-drop" x="18" y="55" scale=".8"/>
    <part name="p-drop" x="54" y="55" scale=".8"/>
  </drawing>
  <drawing name="tissue">
    <path fill="light-purple" d="M6 40L14 32H58L66 40z"/>
    <rect fill="purple" x="6" y="40" width="60" height="26" rx="1"/>
    <path fill="white" d="M26 37Q24 22 16 14L32 16L40 5L56 18Q46 24 46 37z"/>
    <path stroke="light-grey" outline="1.5" d="M34 34l-2-14"/>
  </drawing>
  <drawing name="hairbrush">
    <g x="36" y="36" rotate="35">
      <tube fill="red" width="6" d="M0 6V34"/>
      <ellipse fill="red" cx="0" cy="-14" rx="14" ry="22"/>
      <ellipse fill="charcoal" cx="0" cy="-14" rx="10" ry="17"/>
      <path stroke="white" outline="2" d="M-4-24h.1M4-24h.1M-6-17h.1M0-18h.1M6-17h.1M-6-10h.1M0-11h.1M6-10h.1M-3-3h.1M3-3h.1"/>
    </g>
  </drawing>
  <drawing name="comb">
    <g x="36" y="36" rotate="-25">
      <path stroke="dark-blue" outline="2.6" d="M-28-4V12M-22-4V12M-16-4V12M-10-4V12M-4-4V12M2-4V12M8-4V12M14-4V12M20-4V12M27-4V12"/>
      <rect fill="blue" x="-31" y="-12" width="62" height="10" rx="4"/>
    </g>
  </drawing>
  <drawing name="clothes">
    <emoji code="1F456" x="26" y="18" size="52"/>
    <emoji code="1F455" x="-2" y="-2" size="50"/>
    <emoji code="1F9E6" x="2" y="40" size="30"/>
  </drawing>
  <drawing name="skirt">
    <path fill="purple" d="M23 18H49L66 60Q36 68 6 60z"/>
    <rect fill="purple" x="23" y="10" width="26" height="8"/>
    <path d="M29 18L21 63M36 18V64M43 18L51 63"/>
  </drawing>
  <drawing name="belt">
    <path fill="dark-brown" d="M3 29H60L70 36L60 43H3z"/>
    <rect x="16" y="24" width="18" height="24" rx="3" outline="6"/>
    <rect x="16" y="24" width="18" height="24" rx="3" outline="3" stroke="gold"/>
    <path stroke="gold" outline="2.5" d="M24 36H38"/>
    <path stroke="cream" outline="2.4" d="M46 36h.1M53 36h.1M60 36h.1"/>
  </drawing>
  <drawing name="bra">
    <path stroke="black" outline="2" d="M14 36V12q4-5 6 0L22 34M58 36V12q-4-5-6 0L50 34"/>
    <rect fill="pink" x="3" y="46" width="66" height="7" rx="2"/>
    <path fill="pink" d="M6 46L16 28Q34 34 35 52Q14 64 6 46zM66 46L56 28Q38 34 37 52Q58 64 66 46z"/>
  </drawing>
  <drawing name="vest">
    <path fill="white" d="M21 5h7q0 16 8 16t8-16h7q0 20 7 26V67H14V31q7-6 7-26z"/>
  </drawing>
  <drawing name="button">
    <circle fill="blue" cx="36" cy="36" r="29"/>
    <circle cx="36" cy="36" r="21" outline="1.4"/>
    <circle fill="white" cx="29" cy="29" r="3.5"/>
    <circle fill="white" cx="43" cy="29" r="3.5"/>
    <circle fill="white" cx="29" cy="43" r="3.5"/>
    <circle fill="white" cx="43" cy="43" r="3.5"/>
  </drawing>
  <drawing name="perfume">
    <rect fill="pink" x="20" y="32" width="36" height="35" rx="9"/>
    <rect fill="gold" x="32" y="22" width="12" height="10" rx="1"/>
    <rect fill="gold" x="34" y="15" width="8" height="7" rx="1"/>
    <path d="M42 19H50"/>
    <ellipse fill="purple" cx="58" cy="20" rx="9" ry="7"/>
    <path stroke="blue" outline="2" d="M28 18L10 18M28 14L13 7M28 22L13 29"/>
    <path fill="white" d="M38 58q-12-8-6-13q4-2 6 2q2-4 6-2q6 5-6 13z" outline="1.2"/>
  </drawing>
  <drawing name="make up">
    <circle fill="charcoal" cx="24" cy="22" r="18"/>
    <circle fill="pale-blue" cx="24" cy="22" r="13"/>
    <ellipse fill="charcoal" cx="24" cy="54" rx="21" ry="12"/>
    <ellipse fill="pink" cx="24" cy="53" rx="15" ry="7"/>
    <rect fill="charcoal" x="53" y="44" width="13" height="23" rx="1"/>
    <rect fill="gold" x="55" y="34" width="9" height="10"/>
    <path fill="red" d="M56 34V22l7-7V34z"/>
  </drawing>
  <drawing name="sleeve">
    <path fill="white" d="M26 12L10 20L3 56H13L20 32V66H50V12H44q-9 8-18 0z"/>
    <path fill="blue" d="M50 12L61 20L69 56H58L50 30z"/>
    <rect fill="blue" x="57.5" y="54" width="12" height="6" rx="1"/>
    <path d="M35 17V66"/>
  </drawing>
  <drawing name="shirt collar">
    <path fill="light-blue" d="M4 68V36L24 22H48L68 36V68z"/>
    <path fill="blue" d="M24 12H48L36 34z"/>
    <path fill="white" d="M24 12L36 34L24 46L15 26z"/>
    <path fill="white" d="M48 12L36 34L48 46L57 26z"/>
    <path d="M36 34V68"/>
    <circle fill="white" cx="41" cy="54" r="1.8"/>
    <circle fill="white" cx="41" cy="63" r="1.8"/>
  </drawing>
  <drawing name="pocket">
    <rect fill="blue" x="3" y="3" width="66" height="66" rx="5"/>
    <rect fill="white" x="28" y="10" width="20" height="22" rx="1"/>
    <path fill="dark-blue" d="M15 22H57V52L36 64L15 52z"/>
    <path fill="none" d="M20 28H52V49L36 58L20 49z" stroke="gold" stroke-dasharray="3 3" outline="1.4"/>
  </drawing>
  <drawing name="plait">
    <circle fill="hair" cx="36" cy="18" r="15"/>
    <ellipse fill="hair" cx="32" cy="35" rx="7" ry="5"/>
    <ellipse fill="hair" cx="40" cy="40" rx="7" ry="5"/>
    <ellipse fill="hair" cx="32" cy="45" rx="7" ry="5"/>
    <ellipse fill="hair" cx="39" cy="50" rx="6" ry="4.5"/>
    <ellipse fill="hair" cx="34" cy="55" rx="6" ry="4"/>
    <path fill="hair" d="M36 60l-7 10h14z"/>
    <rect fill="red" x="31" y="58" width="10" height="4" rx="2"/>
    <path stroke="tan" outline="1.2" d="M36 4V22M27 33l9 4M45 38l-9 4M27 43l9 4M44 48l-8 4"/>
    <ellipse fill="skin" cx="20" cy="20" rx="2" ry="4"/>
    <ellipse fill="skin" cx="52" cy="20" rx="2" ry="4"/>
  </drawing>
  <drawing name="beard">
    <head view="front" x="36" y="30" scale="1.1"/>
    <path fill="hair" d="M17 32Q16 64 36 68Q56 64 55 32Q50 44 44 40Q36 36 28 40Q22 44 17 32z"/>
    <path fill="white" d="M30 46q6 5 12 0z" outline="1.2"/>
  </drawing>
  <drawing name="eyebrow">
    <path fill="hair" d="M8 30Q30 6 66 26Q34 18 10 36z"/>
    <path fill="white" d="M12 52Q36 32 60 52Q36 68 12 52z"/>
    <circle fill="brown" cx="36" cy="51" r="7"/>
    <circle fill="black" cx="36" cy="51" r="2.5"/>
    <arrow x1="62" y1="2" x2="48" y2="16" width="3"/>
  </drawing>
  <drawing name="tattoo">
    <hand pose="open" x="50" y="36" scale=".62" rotate="90"/>
    <path fill="skin" d="M3 25L50 29V43L3 49z"/>
    <rect fill="blue" x="1" y="22" width="9" height="30" rx="2"/>
    <emoji code="2693" x="14" y="26" size="22"/>
  </drawing>
  <drawing name="bib">
    <path fill="light-blue" d="M28 6C8 8 14 26 14 34C8 76 64 76 58 34C58 26 64 8 44 6C54 30 18 30 28 6z"/>
    <emoji code="1F986" x="22" y="34" size="28"/>
  </drawing>
  <drawing name="cotton wool">
    <rect fill="light-blue" x="4" y="8" width="64" height="56" rx="10" stroke="none"/>
    <path fill="white" d="M14 52a7 7 0 0 1-1-12a8 8 0 0 1 12-6a7 7 0 0 1 9 10a7 7 0 0 1-7 11a8 8 0 0 1-13-3z" outline="1.2"/>
    <path fill="white" d="M40 54a7 7 0 0 1-1-12a8 8 0 0 1 12-6a7 7 0 0 1 9 10a7 7 0 0 1-7 11a8 8 0 0 1-13-3z" outline="1.2"/>
    <path fill="white" d="M27 33a7 7 0 0 1-1-12a8 8 0 0 1 12-6a7 7 0 0 1 9 10a7 7 0 0 1-7 11a8 8 0 0 1-13-3z" outline="1.2"/>
  </drawing>
</drawings>
