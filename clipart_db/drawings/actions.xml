<drawings>
  <drawing name="say">
    <head x="20" y="38" scale=".8" face="talk"/>
    <part name="p-speech" x="52" y="22" scale="1.05"/>
    <part name="p-lines" x="52" y="22" scale="1.05"/>
  </drawing>
  <drawing name="talk">
    <head x="15" y="46" scale=".58" face="talk"/>
    <head x="57" y="46" scale=".58" face="talk" long="1" top="red" flip="1"/>
    <part name="p-speech" x="20" y="14" scale=".8"/>
    <part name="p-lines" x="20" y="14" scale=".8"/>
    <part name="p-speech" x="52" y="17" scale=".8" flip="1"/>
    <part name="p-lines" x="52" y="17" scale=".8"/>
  </drawing>
  <drawing name="tell">
    <head x="15" y="46" scale=".58" face="talk"/>
    <head x="57" y="46" scale=".58" long="1" top="red" flip="1"/>
    <part name="p-speech" x="32" y="15" scale=".95"/>
    <part name="p-lines" x="32" y="15" scale=".95"/>
    <arrow x1="28" y1="55" x2="44" y2="55" width="2.5"/>
  </drawing>
  <drawing name="ask">
    <head x="20" y="38" scale=".8" face="talk" brows="raised"/>
    <part name="p-speech" x="52" y="21" scale="1.1"/>
    <part name="p-question" x="52" y="20" scale="1.15"/>
  </drawing>
  <drawing name="answer">
    <head x="52" y="43" scale=".66" face="talk" long="1" top="red" flip="1"/>
    <g opacity=".5">
      <part name="p-speech" x="15" y="12" scale=".7"/>
      <part name="p-question" x="15" y="12" scale=".7"/>
    </g>
    <part name="p-speech" x="19" y="40" flip="1"/>
    <part name="p-lines" x="19" y="40"/>
  </drawing>
  <drawing name="shout">
    <head x="24" face="talk" eyes="tight" tilt="-8"/>
    <path d="M45 33l16 -16M48 37l20 -8M49 42h21M48 47l20 8M45 51l16 15" stroke="dark-red" outline="3"/>
  </drawing>
  <drawing name="whisper">
    <head x="19" y="36" scale=".8" face="talk"/>
    <head view="front" x="53" y="40" scale=".68" long="1" top="red"/>
    <hand pose="cupped" x="33" y="53" scale=".55" rotate="15"/>
    <path d="M36 33q2 2 0 4" outline="1.3"/>
  </drawing>
  <drawing name="sing">
    <head x="25" y="33" scale=".9" face="talk" eyes="closed" tilt="-10" long="1" top="red"/>
    <emoji code="1F3B6" x="38" y="6" size="34"/>
    <emoji code="1F3B5" x="44" y="36" size="24"/>
  </drawing>
  <drawing name="look">
    <head x="18" y="36" scale=".82" eyes="none"/>
    <part name="p-side-eye" x="25" y="35" scale=".8"/>
    <slot x="43" y="20" size="28">
      <part name="p-thing" x="60" y="35" scale=".9"/>
    </slot>
    <arrow x1="33" y1="33" x2="48" y2="33" width="2.5"/>
  </drawing>
  <drawing name="see">
    <part name="p-eye" x="21" y="36" scale="1.15"/>
    <path d="M41 31l27 -18M41 41l27 18" stroke="grey" stroke-dasharray="2 4"/>
    <slot x="44" y="22" size="28">
      <part name="p-thing" x="59" y="36" scale=".85"/>
    </slot>
  </drawing>
  <drawing name="hear">
    <head view="front" x="27" y="31" scale=".95"/>
    <hand pose="cupped" x="48" y="38" scale=".6" rotate="5"/>
    <part name="p-waves" x="69" y="31" scale="1.1" flip="1" stroke="blue"/>
  </drawing>
  <drawing name="think">
    <head view="front" x="22" y="41" scale=".72" mouth="flat" brows="raised"/>
    <hand pose="grip" x="25" y="60" scale=".42" rotate="-15"/>
    <part name="p-thought" x="51" y="17" scale="1.1"/>
    <path d="M43 17h.1M51 17h.1M59 17h.1" outline="4"/>
  </drawing>
  <drawing name="know">
    <head y="33" scale=".95" face="happy"/>
    <circle cx="34" cy="21" r="11" fill="white"/>
    <part name="p-tick" x="33.5" y="21" scale=".85"/>
    <path d="M14 10l-5 -4M54 9l5 -4M58 19h7M10 21h-6" stroke="gold" outline="2.6"/>
  </drawing>
  <drawing name="dream">
    <rect x="4" y="46" width="40" height="20" rx="7" fill="white"/>
    <head x="24" y="50" scale=".66" top="none" face="asleep" rotate="-65"/>
    <part name="p-thought" x="49" y="18" scale="1.15"/>
    <emoji code="1F308" x="36" y="4" size="27"/>
    <path fill="green" d="M38 68v-14q14 -4 30 0v14z"/>
  </drawing>
  <drawing name="read">
    <head view="front" y="22" scale=".8" eyes="closed"/>
    <part name="p-book" x="36" y="50" scale="1.25"/>
    <circle cx="14" cy="54" r="4" fill="skin"/>
    <circle cx="58" cy="54" r="4" fill="skin"/>
  </drawing>
  <drawing name="write">
    <rect x="6" y="14" width="44" height="54" rx="1" fill="white"/>
    <path d="M13 26q3 -5 6 0t6 0t6 0t6 0M13 38q3 -5 6 0t6 0t6 0M13 50q3 -5 6 0t6 0" stroke="dark-blue" outline="1.6"/>
    <g x="29" y="51" rotate="35">
      <path fill="gold" d="M0 0l-3 -8v-36h6v36z"/>
    </g>
    <hand pose="pinch" x="39" y="38" scale=".72" rotate="-70" flip="1"/>
  </drawing>
  <drawing name="learn">
    <head x="20" y="32" scale=".88" tilt="10"/>
    <part name="p-book" x="52" y="55" scale=".95"/>
    <arrow x1="56" y1="42" x2="36" y2="14" bend="-9"/>
  </drawing>
  <drawing name="teach">
    <rect x="28" y="6" width="41" height="32" rx="1" fill="dark-green"/>
    <path d="M42 28l5 -14l5 14M44 23h6M57 14v14q9 -2 2 -8q5 -5 -2 -6" stroke="white" outline="1.6"/>
    <figure pose="point" x="14" long="1" top="red"/>
    <circle cx="44" cy="58" r="6" fill="hair"/>
    <circle cx="61" cy="58" r="6" fill="hair"/>
    <path fill="orange" d="M36 70q8 -11 16 0z"/>
    <path fill="green" d="M53 70q8 -11 16 0z"/>
  </drawing>
  <drawing name="count">
    <circle cx="13" cy="22" r="7" fill="red"/>
    <circle cx="36" cy="22" r="7" fill="red"/>
    <circle cx="59" cy="22" r="7" fill="red"/>
    <path d="M13 11q11 -10 23 0q11 -10 23 0" stroke="dark-blue" outline="1.6"/>
    <hand pose="point" x="36" y="32" scale=".72"/>
  </drawing>
  <drawing name="sit">
    <part name="p-chair"/>
    <figure pose="sit"/>
    <arrow x1="59" y1="14" x2="59" y2="42"/>
  </drawing>
  <drawing name="stand">
    <figure pose="front"/>
    <path d="M14 69.5h44"/>
  </drawing>
  <drawing name="stand up">
    <part name="p-chair" x="-14" y="0"/>
    <figure x="38"/>
    <arrow x1="59" y1="50" x2="59" y2="14"/>
  </drawing>
  <drawing name="lie down">
    <rect x="2" y="55" width="68" height="7" rx="2" fill="light-green"/>
    <figure pose="lie"/>
    <arrow x1="36" y1="8" x2="36" y2="34"/>
  </drawing>
  <drawing name="kneel">
    <figure pose="kneel" y="66" scale="1.15"/>
    <path d="M8 68h56"/>
  </drawing>
  <drawing name="bend">
    <figure pose="bend"/>
    <arrow x1="32" y1="12" x2="64" y2="24" bend="7" width="3"/>
  </drawing>
  <drawing name="crouch">
    <figure pose="crouch" scale="1.2"/>
  </drawing>
  <drawing name="crawl">
    <figure y="62" head="57,35" neck="48,40" hip="26,45" elbow="50,55" hand="54,65" elbow2="45,55" hand2="44,65" knee="31,63" foot="16,64" knee2="22,62" foot2="8,62"/>
    <path d="M3 64h66"/>
  </drawing>
  <drawing name="walk">
    <figure pose="walk"/>
    <path d="M10 69.5h52"/>
  </drawing>
  <drawing name="run">
    <figure pose="run" x="40" y="72"/>
    <path d="M5 20h14M3 29h12M6 38h12" stroke="grey"/>
  </drawing>
  <drawing name="run away">
    <figure pose="run" x="44" y="74" scale=".95" face="scared"/>
    <path fill="pale-grey" d="M5 66a5 5 0 0 1 1 -10a6 6 0 0 1 11 0a5 5 0 0 1 0 10z" outline="1.3"/>
    <arrow x1="4" y1="14" x2="36" y2="14"/>
  </drawing>
  <drawing name="hurry">
    <figure pose="run" x="41" y="74" face="worried"/>
    <emoji code="23F1" x="0" y="0" size="27"/>
    <path d="M3 34h14M6 42h12" stroke="grey"/>
  </drawing>
  <drawing name="jump">
    <figure pose="jump" y="62" scale=".92" face="happy"/>
    <ellipse cx="36" cy="68" rx="15" ry="2" fill="light-grey" stroke="none"/>
    <arrow x1="9" y1="64" x2="9" y2="36" width="3"/>
    <arrow x1="63" y1="64" x2="63" y2="36" width="3"/>
  </drawing>
  <drawing name="dance">
    <figure pose="front" long="1" dress="1" top="red" legs="skin" face="happy" head="33,10" neck="34,19" hip="38,39" elbow="47,18" hand="49,7" elbow2="22,29" hand2="13,24" knee="48,51" foot="44,62" knee2="34,54" foot2="33,66"/>
    <emoji code="1F3B5" x="51" y="18" size="22"/>
    <emoji code="1F3B5" x="2" y="38" size="20"/>
  </drawing>
  <drawing name="play">
    <figure pose="cheer" child="1" x="16" scale="1.15" face="happy" top="red"/>
    <figure pose="cheer" child="1" x="56" scale="1.15" face="happy" top="green" long="1"/>
    <circle cx="36" cy="12" r="8" fill="yellow"/>
    <path d="M29 9q7 5 14 0M31 18q5 -5 10 0" stroke="red"/>
  </drawing>
  <drawing name="kick">
    <figure x="26" head="32,10" neck="33,19" elbow="24,28" hand="17,34" elbow2="43,27" hand2="51,25" knee="47,49" foot="57,56" knee2="35,54" foot2="33,66"/>
    <emoji code="26BD" x="49" y="36" size="24"/>
  </drawing>
  <drawing name="catch">
    <figure pose="reach" x="20" elbow="45,30" hand="55,27" elbow2="44,22" hand2="51,15"/>
    <slot x="36" y="8" size="24">
      <circle cx="44" cy="20" r="7" fill="red"/>
    </slot>
    <arrow x1="70" y1="8" x2="53" y2="15" width="3"/>
  </drawing>
  <drawing name="chase">
    <figure pose="run" x="20" y="64" scale=".75" top="red" elbow="52,26" hand="62,25"/>
    <figure pose="run" x="53" y="64" scale=".75"/>
    <arrow x1="12" y1="66" x2="60" y2="66" width="3"/>
  </drawing>
  <drawing name="follow">
    <figure pose="walk" x="18" y="56" scale=".78"/>
    <figure pose="walk" x="53" y="56" scale=".78" top="red" long="1"/>
    <arrow x1="14" y1="64" x2="50" y2="64" width="3"/>
  </drawing>
  <drawing name="hide">
    <head view="front" x="44" y="27" scale=".7" tilt="25" top="blue" brows="raised"/>
    <rect x="6" y="6" width="34" height="62" rx="1" fill="light-brown"/>
    <path d="M6 21h34M6 37h34M6 53h34M23 6v15M16 21v16M30 37v16M20 53v15" outline="1.2"/>
    <path fill="green" d="M36 68q-4 -22 10 -20q8 -9 14 1q12 2 8 19z"/>
    <circle cx="39" cy="42" r="3.5" fill="skin"/>
  </drawing>
  <drawing name="search">
    <figure pose="walk" x="20" head="46,14" neck="41,22" elbow="49,33" hand="59,35"/>
    <path d="M43 35l7 3" outline="3.5"/>
    <circle cx="57" cy="43" r="9" fill="pale-blue"/>
    <part name="p-question" x="58" y="15" scale="1.1"/>
  </drawing>
  <drawing name="find">
    <figure pose="point" x="18" face="laugh" elbow="44,30" hand="52,37"/>
    <slot x="40" y="40" size="30">
      <part name="p-thing" x="55" y="58" scale=".9"/>
    </slot>
    <part name="p-sparkle" x="46" y="40" scale=".8"/>
    <part name="p-sparkle" x="66" y="42" scale=".8"/>
    <path d="M44 6v11M44 23v.1" stroke="green" outline="4"/>
  </drawing>
  <drawing name="lost">
    <figure pose="shrug" x="27" face="worried"/>
    <part name="p-question" x="8" y="10"/>
    <path d="M60 68v-44" outline="2.6"/>
    <path fill="tan" d="M53 27h13l4 4l-4 4h-13zM67 39h-13l-4 4l4 4h13z" outline="1.5"/>
    <part name="p-question" x="52" y="11"/>
  </drawing>
  <drawing name="meet">
    <figure pose="reach" x="17" elbow="44,31" hand="54,34" face="happy"/>
    <figure pose="reach" x="55" elbow="44,31" hand="54,34" face="happy" top="red" long="1" flip="1"/>
  </drawing>
  <drawing name="greet">
    <head view="front" x="27" y="32" scale=".92" face="happy"/>
    <hand pose="open" x="57" y="35" scale=".62" rotate="12" arm="22"/>
    <path d="M50 12q7 -4 14 0M53 6q5 -2 10 0" outline="1.5"/>
  </drawing>
  <drawing name="visit">
    <part name="p-house" x="52" y="48" scale="1.1"/>
    <figure pose="walk" x="16" scale=".9" elbow2="45,25" hand2="49,15"/>
    <head view="front" x="52" y="54" scale=".24" long="1" top="red" face="happy"/>
    <arrow x1="28" y1="14" x2="48" y2="22" bend="4" width="3"/>
  </drawing>
  <drawing name="live">
    <rect x="10" y="28" width="52" height="40" fill="cream"/>
    <path fill="red" d="M3 29l33 -25l33 25z"/>
    <figure pose="front" y="67" scale=".56" face="happy"/>
    <rect x="15" y="37" width="9" height="10" fill="light-blue"/>
    <rect x="48" y="37" width="9" height="10" fill="light-blue"/>
  </drawing>
  <drawing name="go home">
    <part name="p-house" x="52" y="50" scale="1.1"/>
    <figure pose="walk" x="16" scale=".9"/>
    <arrow x1="27" y1="16" x2="50" y2="26" bend="5"/>
  </drawing>
  <drawing name="return">
    <figure pose="walk" x="20" flip="1"/>
    <tube fill="yellow" width="4" d="M44 18h8a14 14 0 0 1 0 28" outline="1.5"/>
    <arrow x1="54" y1="46" x2="37" y2="46"/>
  </drawing>
  <drawing name="hug">
    <head view="front" x="47" y="27" scale=".72" long="1" top="none" face="asleep" mouth="smile" tilt="-12"/>
    <head view="front" x="25" y="25" scale=".72" top="none" face="asleep" mouth="smile" tilt="12"/>
    <path fill="red" d="M34 68v-25q26 -5 27 10v15z"/>
    <path fill="blue" d="M36 68v-25q-25 -7 -25 10v15z"/>
    <tube fill="blue" width="6" d="M18 49q12 14 34 7"/>
    <circle cx="55" cy="54" r="4" fill="skin"/>
    <circle cx="15" cy="44" r="4" fill="skin"/>
  </drawing>
  <drawing name="share">
    <head x="14" y="48" scale=".52" face="happy"/>
    <head x="58" y="48" scale=".52" face="happy" long="1" top="red" flip="1"/>
    <slot x="22" y="0" size="28">
      <path fill="orange" d="M34 5a11 11 0 0 0 0 22zM38 5a11 11 0 0 1 0 22z"/>
    </slot>
    <arrow x1="23" y1="18" x2="12" y2="33" width="3"/>
    <arrow x1="49" y1="18" x2="60" y2="33" width="3"/>
  </drawing>
  <drawing name="show">
    <figure pose="reach" x="13" elbow="45,29" hand="53,24"/>
    <slot x="24" y="4" size="24">
      <part name="p-thing" x="35" y="15" scale=".8"/>
    </slot>
    <head x="57" y="44" scale=".6" long="1" top="red" face="surprised" mouth="smile" flip="1"/>
    <path d="M49 39l-8 -12" stroke-dasharray="1 3.5"/>
  </drawing>
  <drawing name="point">
    <figure pose="point" x="18"/>
    <path d="M40 21h4" outline="2.4"/>
    <slot x="46" y="8" size="25">
      <part name="p-thing" x="60" y="21" scale=".8"/>
    </slot>
  </drawing>
  <drawing name="work">
    <figure pose="front" x="28" y="68" top="orange" elbow="47,31" hand="51,42"/>
    <part name="s-helmet" x="16" y="-1" scale=".33"/>
    <rect fill="red" x="35" y="47" width="32" height="19" rx="2"/>
    <path d="M45 47v-5h12v5M35 54h32"/>
    <rect fill="light-grey" x="48" y="52" width="6" height="5"/>
  </drawing>
  <drawing name="ride bicycle">
    <g outline="2.4">
      <circle cx="16" cy="55" r="12" fill="none"/>
      <circle cx="56" cy="55" r="12" fill="none"/>
    </g>
    <path d="M16 55l12 -17h22l-15 17zM56 55l-8 -26h5" stroke="red" outline="2.6"/>
    <figure head="41,9" neck="37,17" hip="27,34" elbow="43,26" hand="51,28" elbow2="43,26" hand2="51,28" knee="40,41" foot="36,54" knee2="35,44" foot2="28,54"/>
  </drawing>
  <drawing name="clap">
    <hand pose="flat" x="41" y="40" scale=".95" rotate="12" flip="1"/>
    <hand pose="flat" x="29" y="42" scale=".95" rotate="22"/>
    <path d="M18 14l-5 -7M30 10l-1 -7M58 15l6 -6M61 28l8 -1"/>
  </drawing>
  <drawing name="smell">
    <head x="22" eyes="closed" mouth="smile"/>
    <slot x="42" y="42" size="28">
      <emoji code="1F33C" x="38" y="38" size="34"/>
    </slot>
    <path d="M45 35q8 -2 9 7M47 30q13 -2 14 11" stroke="purple"/>
  </drawing>
  <drawing name="blow">
    <head x="22" mouth="round" eyes="closed"/>
    <path d="M43 39h15a5 5 0 1 0 -5 -6M44 43h24M43 47h13a5 5 0 1 1 -5 6" stroke="blue" outline="2.4"/>
  </drawing>
  <drawing name="yawn">
    <head view="front" x="32" eyes="closed" brows="raised" mouth="none"/>
    <ellipse cx="32" cy="42" rx="5" ry="6" fill="wine"/>
    <hand pose="flat" x="48" y="52" scale=".55" rotate="-35"/>
    <part name="p-zzz" x="60" y="14"/>
  </drawing>
  <drawing name="agree">
    <head x="20" y="38" scale=".8" face="happy" tilt="8"/>
    <part name="p-speech" x="52" y="21" scale="1.1"/>
    <part name="p-tick" x="51" y="21" scale="1.1"/>
  </drawing>
  <drawing name="refuse">
    <head view="front" y="33" scale=".9" eyes="closed" mouth="frown"/>
    <arrow x1="34" y1="6" x2="10" y2="14" bend="-3" width="2.5"/>
    <arrow x1="38" y1="6" x2="62" y2="14" bend="3" width="2.5"/>
    <hand pose="thumb" x="58" y="50" scale=".5" rotate="-90"/>
  </drawing>
  <drawing name="thank">
    <head view="front" face="asleep" mouth="smile" x="30" tilt="6"/>
    <hand pose="flat" x="32" y="60" scale=".5" rotate="-60"/>
    <part name="p-heart" x="60" y="18" scale="1.05"/>
  </drawing>
  <drawing name="sorry">
    <head view="front" face="sad" eyes="closed" tilt="-10"/>
    <hand pose="grip" x="38" y="60" scale=".5" rotate="-60"/>
  </drawing>
  <drawing name="like">
    <head view="front" x="26" y="32" scale=".92" face="happy"/>
    <hand pose="thumb" x="57" y="46" scale=".75" rotate="90"/>
  </drawing>
  <drawing name="love">
    <head view="front" y="22" scale=".8" face="asleep" mouth="smile"/>
    <part name="p-heart" x="36" y="54" scale="1.7"/>
    <circle cx="22" cy="54" r="4" fill="skin"/>
    <circle cx="50" cy="54" r="4" fill="skin"/>
  </drawing>
  <drawing name="argue">
    <head x="15" y="42" scale=".66" face="angry" mouth="open"/>
    <head x="55" y="42" scale=".66" face="angry" mouth="open" long="1" top="red" flip="1"/>
    <path fill="yellow" d="M40 3l-12 19h7l-4 16l14 -21h-7l7 -14z"/>
  </drawing>
  <drawing name="grow up">
    <figure pose="front" child="1" x="13" scale=".8"/>
    <figure pose="front" x="56"/>
    <arrow x1="16" y1="28" x2="42" y2="10" bend="3"/>
  </drawing>
  <drawing name="win">
    <figure pose="cheer" y="69" scale=".8" face="laugh" hand="46,4" hand2="26,4"/>
    <emoji code="1F3C6" x="22" y="-3" size="28"/>
    <part name="p-sparkle" x="12" y="22"/>
    <part name="p-sparkle" x="60" y="22"/>
  </drawing>
  <drawing name="phone someone">
    <head x="30" face="talk"/>
    <g x="29" y="37" rotate="-35">
      <rect x="-5" y="-12" width="10" height="24" rx="2" fill="charcoal"/>
    </g>
    <hand pose="grip" x="28" y="48" scale=".52" rotate="10"/>
    <part name="p-waves" x="53" y="38" scale="1.2" stroke="blue"/>
  </drawing>
  <drawing name="watch television">
    <part name="p-chair" x="-16" y="0"/>
    <figure pose="sit" x="20"/>
    <emoji code="1F4FA" x="32" y="6" size="42"/>
    <path d="M45 42v26M62 42v26" outline="2.6"/>
  </drawing>
  <drawing name="fight">
    <figure pose="walk" x="17" face="angry" elbow="45,30" hand="50,21" elbow2="44,33" hand2="51,30"/>
    <figure pose="walk" x="55" face="angry" top="red" elbow="45,30" hand="50,21" elbow2="44,33" hand2="51,30" flip="1"/>
    <part name="p-sparkle" x="36" y="11"/>
  </drawing>
  <drawing name="quiet">
    <head view="front" mouth="flat"/>
    <hand pose="point" x="36" y="39" scale=".6"/>
  </drawing>
  <drawing name="say goodbye">
    <figure pose="wave" x="15" top="red" long="1"/>
    <figure pose="walk" x="54" scale=".8" y="58" elbow="26,22" hand="22,11"/>
    <arrow x1="40" y1="65" x2="68" y2="65" width="3"/>
  </drawing>
  <drawing name="wave hand">
    <figure pose="wave" face="happy" x="32"/>
    <path d="M56 7q4 4 2 10M61 4q6 7 3 15"/>
  </drawing>
  <drawing name="invite">
    <path fill="tan" d="M8 32l28 -20l28 20v34h-56z"/>
    <rect x="16" y="8" width="40" height="44" rx="1" fill="white"/>
    <emoji code="1F388" x="20" y="8" size="32"/>
    <path fill="cream" d="M8 32l28 22l28 -22v34h-56z"/>
  </drawing>
  <drawing name="wish">
    <head x="20" y="42" scale=".7" face="asleep" mouth="smile" tilt="-10"/>
    <part name="p-thought" x="50" y="18" scale="1.1"/>
    <emoji code="2B50" x="37" y="4" size="27"/>
  </drawing>
  <drawing name="struggle">
    <figure pose="push" x="27" face="pain"/>
    <path fill="grey" d="M48 68v-36q3 -17 14 -11q9 14 7 47z"/>
    <part name="p-drop" x="20" y="12" scale=".7"/>
    <part name="p-drop" x="13" y="22" scale=".6"/>
  </drawing>
  <drawing name="kiss">
    <head view="side" x="19" y="34" scale=".85" eyes="closed" long="1" top="red"/>
    <head view="side" x="53" y="34" scale=".85" eyes="closed" flip="1"/>
    <part name="p-heart" x="36" y="9" scale=".65"/>
  </drawing>
  <drawing name="bite">
    <head view="side" x="22" y="29" mouth="open"/>
    <slot x="36" y="26" size="34">
      <path fill="tan" d="M42 32H68V54H40q8-4 4-11q4-5-2-11z"/>
    </slot>
    <path fill="white" d="M30 39.5h8v3h-7z" outline="1"/>
    <path d="M46 24l3-5M54 25l4-3"/>
  </drawing>
  <drawing name="lick">
    <head view="side" x="22" y="29" mouth="open"/>
    <slot x="44" y="22" size="28">
      <rect fill="orange" x="51" y="24" width="18" height="30" rx="5"/>
    </slot>
    <path fill="pink" d="M30 42Q44 44 50 35Q55 50 32 47z"/>
    <path stroke="blue" outline="2" d="M58 32v8M62 36v8"/>
  </drawing>
  <drawing name="feed person">
    <head view="side" x="20" y="30" scale=".95" mouth="open"/>
    <tube fill="light-grey" width="1.6" d="M46 42L62 46"/>
    <ellipse fill="cream" cx="42" cy="41" rx="6" ry="3"/>
    <hand pose="grip" x="63" y="48" scale=".5" sleeve="green"/>
    <arrow x1="66" y1="28" x2="46" y2="30" width="3"/>
  </drawing>
  <drawing name="pray">
    <figure pose="kneel" x="32" y="68" scale="1.15" elbow="44,41" hand="49,32" elbow2="45,40" hand2="49,31" face="asleep" tilt="15"/>
    <part name="p-sparkle" x="58" y="12"/>
  </drawing>
  <drawing name="bury">
    <rect fill="brown" x="3" y="40" width="66" height="29"/>
    <path fill="dark-brown" d="M20 40V62H48V40z"/>
    <rect fill="gold" x="26" y="50" width="16" height="10" rx="1"/>
    <path fill="light-brown" d="M48 40q10-18 20 0z"/>
    <tube fill="tan" width="2" d="M14 4L28 24"/>
    <path fill="light-grey" d="M24 26l8-6l8 12l-7 5z"/>
    <path stroke="light-brown" outline="3" d="M37 42h.1M32 45h.1M42 46h.1"/>
  </drawing>
  <drawing name="bounce">
    <path d="M3 66H69"/>
    <path stroke="dark-grey" outline="2" d="M4 14Q22 14 28 62Q34 30 46 24" stroke-dasharray="2 5"/>
    <circle fill="red" cx="56" cy="20" r="12"/>
    <path d="M20 62l-4-3M36 62l4-3M45 17q12 8 22 4"/>
  </drawing>
  <drawing name="poor">
    <figure pose="front" x="36" y="68" face="sad" top="grey" legs="brown" elbow="52,30" hand="54,41" elbow2="20,30" hand2="18,41"/>
    <path fill="white" d="M42 42l10 1l-2 7zM30 42l-10 1l2 7z"/>
    <rect fill="tan" x="32" y="27" width="6" height="6" outline="1"/>
    <rect fill="tan" x="38" y="53" width="5" height="5" outline="1"/>
  </drawing>
  <drawing name="twins">
    <figure pose="front" x="20" y="68" child="1" scale="1.4" face="happy" top="green"/>
    <figure pose="front" x="52" y="68" child="1" scale="1.4" face="happy" top="green"/>
  </drawing>
  <drawing name="protest">
    <path d="M24 18V42M60 18V42"/>
    <rect fill="white" x="8" y="3" width="28" height="17"/>
    <rect fill="yellow" x="44" y="3" width="26" height="17"/>
    <path stroke="dark-red" outline="3" d="M22 7v5M22 16v.1M57 7v5M57 16v.1"/>
    <figure pose="wave" x="13" y="69" scale=".7" face="angry" top="red"/>
    <figure pose="wave" x="49" y="69" scale=".7" face="angry" top="green" long="1"/>
    <figure pose="cheer" x="32" y="70" scale=".62" face="angry"/>
  </drawing>
  <drawing name="sign language">
    <head view="front" x="36" y="20" scale=".65" face="happy"/>
    <hand pose="open" x="17" y="50" scale=".6" rotate="-10" flip="1"/>
    <hand pose="point" x="48" y="32" scale=".62" rotate="5"/>
    <path d="M4 30q2-5 7-6M62 32q5 2 6 8"/>
  </drawing>
  <drawing name="hit someone">
    <figure pose="front" x="57" y="68" face="pain"/>
    <figure pose="reach" x="18" y="68" face="angry" top="red" elbow="49,23" hand="61,21"/>
    <part name="s-burst" x="38" y="10" scale=".26"/>
  </drawing>
  <drawing name="hold hands">
    <figure pose="front" x="18" y="68" face="happy" top="green" hand="54,41" elbow="47,32" hand2="25,43" elbow2="26,32"/>
    <figure pose="front" x="54" y="68" face="happy" top="purple" hand2="18,41" elbow2="25,32" hand="47,43" elbow="46,32"/>
    <circle fill="skin" cx="36" cy="41" r="3.4"/>
  </drawing>
  <drawing name="pink">
    <rect fill="pink" x="12" y="12" width="48" height="48"/>
  </drawing>
  <drawing name="soldier">
    <head view="front" x="36" y="34" top="dark-green"/>
    <path fill="green" d="M16 28Q16 6 36 6T56 28q-20-5-40 0z"/>
    <path stroke="dark-green" outline="4" d="M26 16l5-2M40 13l4 4M48 22h1M33 21h2"/>
    <path fill="gold" d="M22 63l5 3l5-3v3l-5 3l-5-3z" outline="1"/>
  </drawing>
</drawings>
