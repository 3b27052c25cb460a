<drawings>
  <drawing name="disturb">
    <part name="p-bed"/>
    <ellipse fill="white" cx="15" cy="45" rx="8" ry="4"/>
    <head view="front" x="16" y="39" scale=".4" face="angry" top="none"/>
    <path fill="blue" d="M24 42H61V53H24z"/>
    <emoji code="1F4E2" x="32" y="2" size="36"/>
    <path stroke="dark-red" outline="2" d="M30 18l-7 4M33 27l-6 6M29 9l-8 0"/>
  </drawing>
  <drawing name="call button">
    <path d="M36 50q0 14 -14 14t-16 4"/>
    <rect fill="white" x="22" y="4" width="28" height="48" rx="10"/>
    <circle fill="red" cx="36" cy="20" r="9"/>
    <part name="p-cross" x="36" y="40" scale=".9"/>
    <hand pose="point" x="42" y="22" scale=".7" rotate="-50"/>
  </drawing>
  <drawing name="pendant alarm">
    <head view="front" x="36" y="18" scale=".75" hair="light-grey" top="purple"/>
    <rect fill="purple" x="17" y="46" width="38" height="24"/>
    <path fill="purple" d="M18.5 44h35v5h-35z" stroke="none"/>
    <path stroke="white" outline="2" d="M29 38L36 52L43 38"/>
    <ellipse fill="white" cx="36" cy="57" rx="9" ry="10"/>
    <circle fill="red" cx="36" cy="57" r="5"/>
  </drawing>
  <drawing name="bedpan">
    <tube fill="light-grey" width="5" d="M54 42L68 36"/>
    <path fill="light-grey" d="M6 38q0 22 26 22t26 -22z"/>
    <ellipse fill="pale-grey" cx="32" cy="38" rx="26" ry="11"/>
    <path fill="dark-grey" d="M16 38q2 -6 16 -6t18 6q-4 6 -18 6t-16 -6z"/>
    <part name="p-cross" x="14" y="14" scale="1.4"/>
    <part name="p-drop" x="34" y="16" scale="1.2"/>
  </drawing>
  <drawing name="stairlift">
    <path fill="tan" d="M2 69V60H14V50H26V40H38V30H50V20H62V10H70V69z"/>
    <tube fill="dark-grey" width="2" d="M4 60L66 12"/>
    <rect fill="charcoal" x="27" y="38" width="8" height="8"/>
    <tube fill="dark-red" width="4" d="M20 16V36H38"/>
    <figure pose="sit" x="31" y="50" scale=".68" hair="light-grey"/>
    <arrow x1="48" y1="58" x2="62" y2="44" width="3"/>
  </drawing>
  <drawing name="hospital gown">
    <path fill="pale-blue" d="M26 8q10 9 20 0l20 12l-6 12l-9 -5l4 40H17l4 -40l-9 5l-6 -12z"/>
    <path fill="blue" d="M26 46h3v3h-3zM42 46h3v3h-3zM34 54h3v3h-3zM24 60h3v3h-3zM45 60h3v3h-3z" stroke="none"/>
    <part name="p-cross" x="36" y="30" scale="1.5"/>
  </drawing>
  <drawing name="feeding tube">
    <head view="side" x="44" y="34" scale=".95"/>
    <rect fill="cream" x="4" y="6" width="16" height="22" rx="4"/>
    <path d="M12 6V2"/>
    <path stroke="gold" outline="2.5" d="M12 28Q12 44 36 42Q58 46 60 40"/>
    <rect fill="white" x="48" y="40" width="6" height="6" rx="1" outline="1"/>
  </drawing>
  <drawing name="stoma bag">
    <part name="p-bare-body"/>
    <path fill="cream" d="M37 50a7 7 0 0 1 14 0q4 12 -4 18h-6q-10 -6 -4 -18z"/>
    <circle fill="red" cx="44" cy="50" r="3"/>
  </drawing>
  <drawing name="sample pot">
    <path fill="pale-blue" d="M18 22h36l-3 44H21z"/>
    <path fill="yellow" d="M19.2 38h33.6L51 66H21z"/>
    <rect fill="dark-red" x="15" y="12" width="42" height="11" rx="2"/>
    <rect fill="white" x="27" y="44" width="18" height="14" rx="1"/>
    <part name="p-cross" x="36" y="51" scale=".9"/>
  </drawing>
  <drawing name="eye test">
    <rect fill="white" x="30" y="4" width="38" height="58" rx="2"/>
    <path stroke="black" outline="3.5" d="M56 11H43V27H56M43 19H54"/>
    <path stroke="black" outline="2" d="M44 35h-6v8h6M38 39h5M52 35v8h7v-8M37 51v5h4M46 51h4v5M56 51h4l-4 5h4"/>
    <head view="side" x="16" y="42" scale=".7"/>
    <path stroke="dark-blue" outline="2" d="M18 40h12"/>
    <ellipse fill="none" cx="25" cy="42" rx="3" ry="4"/>
  </drawing>
  <drawing name="syringe">
    <g x="36" y="36" rotate="45">
      <path d="M0 20V38"/>
      <rect fill="pale-blue" x="-7" y="-18" width="14" height="38" rx="2"/>
      <rect fill="light-blue" x="-7" y="0" width="14" height="20" rx="2"/>
      <path d="M-7 -10h5M-7 -4h5M-7 6h5M-7 12h5M-12 -18H12"/>
      <rect fill="light-grey" x="-2.5" y="-32" width="5" height="14"/>
      <rect fill="light-grey" x="-9" y="-35" width="18" height="4" rx="2"/>
    </g>
  </drawing>
  <drawing name="bloating">
    <figure pose="stand" x="30" y="68" face="pain" elbow="30,30" hand="42,27"/>
    <circle fill="blue" cx="38" cy="37" r="12"/>
    <path d="M54 28q4 9 0 18M60 25q5 12 0 24"/>
    <circle fill="white" cx="36" cy="35" r="2.5" outline="1"/>
    <circle fill="white" cx="43" cy="39" r="2" outline="1"/>
    <circle fill="white" cx="37" cy="43" r="1.5" outline="1"/>
  </drawing>
  <drawing name="pass wind">
    <figure pose="stand" x="46" y="68" face="surprised" head="53,12" neck="50,20" hip="42,41"/>
    <part name="s-smoke-cloud" x="2" y="28" scale=".45"/>
    <path stroke="green" outline="2" d="M38 44l-6 -1M38 48l-6 4M8 30q3 -3 0 -6t0 -6M18 28q3 -3 0 -6t0 -6"/>
  </drawing>
  <drawing name="burning feeling">
    <hand pose="flat" x="50" y="54" scale=".75" rotate="90" sleeve="none"/>
    <path fill="skin" d="M8 46L36 48V60L8 63z"/>
    <rect fill="blue" x="2" y="43" width="8" height="23" rx="2"/>
    <ellipse fill="red" cx="26" cy="54" rx="9" ry="4" stroke="none"/>
    <part name="s-flame" x="9" y="16" scale=".5"/>
    <part name="p-bolt" x="8" y="26" scale="1.2"/>
    <part name="p-bolt" x="48" y="28" scale="1.2"/>
  </drawing>
  <drawing name="hallucination">
    <head view="side" x="18" y="46" scale=".66" face="scared"/>
    <path fill="white" d="M38 38q-12 -2 -8 -14q-4 -16 12 -18q12 -8 18 2q14 6 8 18q0 14 -14 12q-8 6 -16 0z"/>
    <emoji code="1F47B" x="31" y="4" size="36"/>
    <circle fill="white" cx="35" cy="45" r="2"/>
  </drawing>
  <drawing name="pale face">
    <head view="front" x="36" y="29" face="tired"/>
    <path fill="#f4f1e6" d="M21.5 26q1 -6 5 -9q10 3 19 0q4 3 5 9v5c0 11 -7 18 -14.5 18s-14.5 -7 -14.5 -18z" stroke="none"/>
    <path d="M26 29h7M39 29h7M32 42h8"/>
    <path stroke="light-purple" outline="1.5" d="M26 33q3 2 7 0M39 33q3 2 7 0"/>
    <part name="p-drop" x="58" y="16" scale=".9"/>
  </drawing>
  <drawing name="thyroid">
    <path fill="skin" d="M28 40v14L8 62v7H64v-7L44 54V40z"/>
    <head view="front" x="36" y="24" scale=".92" top="none"/>
    <path fill="red" d="M36 55q-8 -12 -10 -2t10 6q12 4 10 -6t-10 2z"/>
    <arrow x1="68" y1="44" x2="50" y2="52" width="3"/>
  </drawing>
  <drawing name="nerves">
    <part name="p-bare-body"/>
    <path stroke="yellow" outline="2" d="M36 12V66M36 38L24 42L20 62M36 38L48 42L52 62M36 48l-7 6M36 48l7 6M36 58l-7 6M36 58l7 6"/>
    <emoji code="1F9E0" x="26" y="1" size="20"/>
  </drawing>
  <drawing name="spine">
    <path fill="skin" d="M22 4h28q-2 10 12 14q4 16 -6 26l2 24H14l2 -24Q6 34 10 18q14 -4 12 -14z"/>
    <rect fill="white" x="30" y="10" width="12" height="7" rx="3"/>
    <rect fill="white" x="30" y="19" width="12" height="7" rx="3"/>
    <rect fill="white" x="30" y="28" width="12" height="7" rx="3"/>
    <rect fill="white" x="29" y="37" width="14" height="7" rx="3"/>
    <rect fill="white" x="29" y="46" width="14" height="7" rx="3"/>
    <rect fill="white" x="28" y="55" width="16" height="8" rx="3"/>
  </drawing>
  <drawing name="scar">
    <hand pose="flat" x="56" y="36" scale=".62" rotate="90" sleeve="none"/>
    <path fill="skin" d="M6 24L46 30V42L6 48z"/>
    <rect fill="blue" x="1" y="21" width="8" height="30" rx="2"/>
    <path stroke="dark-red" outline="2.5" d="M14 38L40 34"/>
    <path stroke="dark-red" outline="1.6" d="M18 33l2 9M24 32l2 9M30 31l2 9M36 31l1 7"/>
  </drawing>
  <drawing name="buttocks">
    <path fill="blue" d="M18 4H54L56 22H16z"/>
    <path fill="dark-blue" d="M16 22H56q8 14 0 26L54 68H39L36 48L33 68H18L16 48Q8 36 16 22z"/>
    <path stroke="white" outline="2" d="M36 30V42q-8 8 -18 2M36 42q8 8 18 2"/>
    <arrow x1="70" y1="14" x2="56" y2="32" width="3"/>
  </drawing>
  <drawing name="waist">
    <figure pose="front" x="36" y="68"/>
    <tube fill="yellow" width="2.5" d="M28 39q8 3 16 0"/>
    <arrow x1="4" y1="39" x2="22" y2="39" width="4"/>
    <arrow x1="68" y1="39" x2="50" y2="39" width="4"/>
  </drawing>
  <drawing name="head lice">
    <head view="front" x="26" y="32" scale=".95" face="worried"/>
    <circle fill="white" cx="52" cy="22" r="17"/>
    <ellipse fill="brown" cx="52" cy="24" rx="5" ry="8"/>
    <circle fill="brown" cx="52" cy="14" r="3"/>
    <path d="M47 20l-5 -3M47 25h-6M48 30l-5 4M57 20l5 -3M57 25h6M56 30l5 4"/>
    <path fill="white" d="M18 14h2v3h-2zM26 11h2v3h-2z" stroke="none"/>
  </drawing>
  <drawing name="tick bug">
    <path d="M24 30L10 20L8 10M22 38L6 34M22 46L6 52M26 54L14 66M48 30L62 20L64 10M50 38L66 34M50 46L66 52M46 54L58 66" outline="3"/>
    <rect fill="charcoal" x="32" y="10" width="8" height="12" rx="4"/>
    <ellipse fill="brown" cx="36" cy="42" rx="16" ry="21"/>
    <ellipse fill="charcoal" cx="36" cy="30" rx="9" ry="9"/>
  </drawing>
  <drawing name="phlegm">
    <head view="side" x="24" y="30" scale=".95" face="pain" mouth="open"/>
    <path fill="light-green" d="M50 40q8 -8 14 0q6 8 -2 12q0 10 -5 6q-2 -6 -6 -6q-6 -6 -1 -12z"/>
    <path d="M42 38l5 -2M42 46l4 2"/>
  </drawing>
  <drawing name="drool">
    <head view="front" x="36" y="29" mouth="open"/>
    <path fill="light-blue" d="M38 44q0 8 -1 12a4 4 0 0 0 8 0q-3 -5 -3 -13z"/>
  </drawing>
  <drawing name="cramp">
    <part name="p-leg"/>
    <part name="p-ache" x="44" y="42" scale="1.3"/>
  </drawing>
  <drawing name="unsteady">
    <figure pose="front" x="36" y="68" rotate="14" face="worried" elbow="49,21" hand="58,15" elbow2="23,26" hand2="13,29" knee="43,53" foot="48,62"/>
    <path d="M14 14q-5 5 -3 11M8 11q-6 7 -4 15M62 32q4 6 1 12M67 30q5 8 1 17M16 69H56"/>
  </drawing>
  <drawing name="condom">
    <rect fill="purple" x="10" y="10" width="52" height="52" rx="3"/>
    <path d="M10 17H62M10 55H62" stroke-dasharray="2 3"/>
    <circle fill="light-purple" cx="36" cy="36" r="15"/>
    <circle fill="purple" cx="36" cy="36" r="10"/>
    <circle fill="light-purple" cx="36" cy="36" r="3"/>
  </drawing>
  <drawing name="footstool">
    <part name="p-chair" x="-8" y="0"/>
    <rect fill="dark-red" x="44" y="50" width="22" height="8" rx="3"/>
    <path d="M48 58v10M62 58v10" outline="3"/>
    <figure pose="sit" x="26" y="68" knee="48,46" foot="64,44" knee2="48,45" foot2="65,43"/>
  </drawing>
  <drawing name="potty">
    <path fill="light-green" d="M12 40L8 64H64L60 40z"/>
    <path fill="light-green" d="M42 34q4 -24 18 -18l1 24z"/>
    <ellipse fill="light-green" cx="36" cy="38" rx="25" ry="9"/>
    <ellipse fill="green" cx="35" cy="38" rx="16" ry="5"/>
    <emoji code="1F9FB" x="2" y="2" size="28"/>
  </drawing>
  <drawing name="baby dummy">
    <circle fill="none" cx="36" cy="54" r="11" outline="7"/>
    <circle fill="none" cx="36" cy="54" r="11" stroke="pink" outline="4"/>
    <path fill="tan" d="M31 32q-9 -12 -3 -22q8 -8 16 0q6 10 -3 22z"/>
    <rect fill="light-blue" x="12" y="30" width="48" height="10" rx="5"/>
    <rect fill="light-blue" x="30" y="40" width="12" height="7" rx="2"/>
  </drawing>
  <drawing name="high chair">
    <tube fill="light-brown" width="3" d="M26 38L16 68M44 38L54 68M20 56H50"/>
    <tube fill="red" width="4" d="M22 12V37H46"/>
    <figure pose="sit" x="33" y="56" scale=".95" child="1" face="happy" top="yellow"/>
    <tube fill="white" width="3" d="M38 30H60"/>
    <path fill="blue" d="M46 21h12l-2 6h-8z"/>
  </drawing>
  <drawing name="curl hair">
    <head view="front" x="28" y="30" scale=".95" long="1" face="happy"/>
    <tube fill="hair" width="3" d="M48 18q9 2 3 8q9 2 2 8q9 2 1 8q8 3 0 8M8 22q-6 4 1 7q-8 4 0 8q-7 4 1 8"/>
    <tube fill="light-grey" width="4" d="M58 8L62 40"/>
    <tube fill="pink" width="5" d="M62 42L64 64"/>
  </drawing>
  <drawing name="earring">
    <head view="side" x="36" y="30" scale="1.05" long="1" face="happy"/>
    <circle fill="none" cx="31" cy="44" r="6" outline="5"/>
    <circle fill="none" cx="31" cy="44" r="6" stroke="yellow" outline="2.5"/>
    <part name="p-sparkle" x="14" y="54" scale="1.2"/>
    <arrow x1="6" y1="66" x2="24" y2="50" width="3"/>
  </drawing>
  <drawing name="bracelet">
    <hand pose="flat" x="36" y="26" scale="1.05" sleeve="none"/>
    <rect fill="skin" x="28.5" y="46" width="15" height="24"/>
    <circle fill="red" cx="26" cy="52" r="3.5"/>
    <circle fill="yellow" cx="32" cy="55" r="3.5"/>
    <circle fill="blue" cx="39" cy="55" r="3.5"/>
    <circle fill="green" cx="46" cy="52" r="3.5"/>
  </drawing>
  <drawing name="dressing gown">
    <path fill="light-blue" d="M26 6H46L62 16L68 42L59 44L52 26L55 68H17L20 26L13 44L4 42L10 16z"/>
    <path fill="white" d="M26 6L40 38L46 6L42 6L37 24L31 6z"/>
    <path d="M40 42V68"/>
    <tube fill="blue" width="3" d="M20 40H52M38 41l-6 14M38 41l8 13"/>
  </drawing>
  <drawing name="name badge">
    <path stroke="dark-blue" outline="4" d="M20 3L36 32L52 3"/>
    <rect fill="white" x="16" y="34" width="40" height="34" rx="3"/>
    <rect fill="light-grey" x="32" y="28" width="8" height="9" rx="1"/>
    <head view="front" x="28" y="49" scale=".3"/>
    <path d="M41 46H51M41 53H51"/>
  </drawing>
  <drawing name="treat patient">
    <part name="p-bed" x="2" y="4"/>
    <ellipse fill="white" cx="16" cy="48" rx="8" ry="4"/>
    <head view="front" x="17" y="42" scale=".36" top="none"/>
    <path fill="light-blue" d="M24 46H63V57H24z"/>
    <head view="front" x="48" y="14" scale=".5" top="white"/>
    <part name="p-cross" x="48" y="29" scale=".7"/>
    <emoji code="1FA79" x="14" y="4" size="24"/>
  </drawing>
  <drawing name="groin">
    <part name="p-bare-body" x="6" y="-26" scale=".85"/>
    <path fill="skin" d="M23 31H50L53 68H40L37 52L34 68H20z"/>
    <path fill="white" d="M22.5 34H50.5L51 42Q42 44 40 53H33Q31 44 22 42z"/>
    <arrow x1="68" y1="62" x2="46" y2="48" width="3"/>
  </drawing>
  <drawing name="womb">
    <tube fill="dark-pink" width="3" d="M26 22Q10 8 8 24M46 22Q62 8 64 24"/>
    <ellipse fill="cream" cx="11" cy="31" rx="6" ry="5"/>
    <ellipse fill="cream" cx="61" cy="31" rx="6" ry="5"/>
    <path fill="pink" d="M20 20Q36 10 52 20Q52 36 42 44V62H30V44Q20 36 20 20z"/>
    <path fill="dark-pink" d="M28 23H44L36 42z"/>
  </drawing>
  <drawing name="cholesterol">
    <rect fill="red" x="4" y="20" width="64" height="32" rx="3"/>
    <rect fill="light-pink" x="4" y="26" width="64" height="20"/>
    <path fill="yellow" d="M16 26q20 16 40 0zM16 46q20 -14 40 0z"/>
    <ellipse fill="dark-red" cx="11" cy="36" rx="4" ry="3"/>
    <ellipse fill="dark-red" cx="62" cy="36" rx="3" ry="2"/>
    <emoji code="2764" x="24" y="0" size="22"/>
  </drawing>
  <drawing name="blood cells">
    <ellipse fill="red" cx="22" cy="24" rx="16" ry="13"/>
    <ellipse fill="dark-red" cx="22" cy="24" rx="7" ry="5"/>
    <ellipse fill="red" cx="26" cy="54" rx="16" ry="12"/>
    <ellipse fill="dark-red" cx="26" cy="54" rx="7" ry="4.5"/>
    <circle fill="white" cx="54" cy="36" r="13"/>
    <circle fill="light-purple" cx="54" cy="36" r="5"/>
    <part name="p-blood" x="58" y="12" scale="1.2"/>
  </drawing>
  <drawing name="immune system">
    <path fill="light-blue" d="M28 10q11 7 24 7q2 36 -24 50Q2 53 4 17q13 0 24 -7z"/>
    <figure pose="front" x="28" y="56" scale=".55" face="happy"/>
    <emoji code="1F9A0" x="50" y="2" size="22"/>
    <emoji code="1F9A0" x="50" y="44" size="22"/>
  </drawing>
  <drawing name="swollen glands">
    <head view="front" x="36" y="27" face="sad"/>
    <circle fill="red" cx="24" cy="48" r="6"/>
    <circle fill="red" cx="48" cy="48" r="6"/>
    <arrow x1="3" y1="40" x2="16" y2="46" width="2.5"/>
    <arrow x1="69" y1="40" x2="56" y2="46" width="2.5"/>
  </drawing>
  <drawing name="chickenpox">
    <head view="front" x="36" y="29" face="sad"/>
    <path stroke="dark-red" outline="3.5" d="M26 36h.1M46 36h.1M30 22h.1M42 21h.1M36 32h.1M27 43h.1M44 44h.1M34 54h.1M49 29h.1M23 28h.1"/>
  </drawing>
  <drawing name="stomach ulcer">
    <part name="stomach" x="0" y="0"/>
    <part name="p-sore" x="40" y="44" scale="1.1"/>
  </drawing>
  <drawing name="stitches">
    <rect fill="skin" x="4" y="20" width="64" height="32" rx="8"/>
    <path stroke="dark-red" outline="3" d="M12 38Q36 30 60 36"/>
    <path d="M18 31l3 11M27 29l2 11M36 28v11M45 28l-1 11M54 30l-2 11" outline="2"/>
  </drawing>
  <drawing name="ultrasound scan">
    <rect fill="charcoal" x="28" y="2" width="42" height="32" rx="3"/>
    <path fill="light-grey" d="M49 6L34 26q15 9 30 0z"/>
    <figure pose="lie" x="36" y="80"/>
    <tube fill="light-grey" width="5" d="M32 52L24 42"/>
    <path d="M24 42Q14 22 28 18"/>
    <rect fill="white" x="2" y="66" width="68" height="4"/>
  </drawing>
  <drawing name="dental braces">
    <path fill="dark-pink" d="M4 34Q36 10 68 34Q36 66 4 34z"/>
    <rect fill="white" x="14" y="28" width="11" height="16" rx="2"/>
    <rect fill="white" x="25" y="26" width="11" height="20" rx="2"/>
    <rect fill="white" x="36" y="26" width="11" height="20" rx="2"/>
    <rect fill="white" x="47" y="28" width="11" height="16" rx="2"/>
    <path stroke="dark-grey" outline="2" d="M12 36H60"/>
    <rect fill="blue" x="17" y="33" width="5" height="6"/>
    <rect fill="blue" x="28" y="33" width="5" height="6"/>
    <rect fill="blue" x="39" y="33" width="5" height="6"/>
    <rect fill="blue" x="50" y="33" width="5" height="6"/>
  </drawing>
  <drawing name="bite nails">
    <head view="front" x="36" y="27" face="worried" mouth="grimace"/>
    <hand pose="grip" x="38" y="50" scale=".7"/>
  </drawing>
  <drawing name="fidget toy">
    <circle fill="blue" cx="36" cy="17" r="13"/>
    <circle fill="red" cx="18" cy="49" r="13"/>
    <circle fill="yellow" cx="54" cy="49" r="13"/>
    <path fill="light-grey" d="M28 24H44L48 44L36 50L24 44z"/>
    <circle fill="white" cx="36" cy="17" r="5"/>
    <circle fill="white" cx="18" cy="49" r="5"/>
    <circle fill="white" cx="54" cy="49" r="5"/>
    <circle fill="charcoal" cx="36" cy="38" r="7"/>
    <path d="M58 14q8 6 9 16M14 14q-8 6 -9 16"/>
  </drawing>
  <drawing name="spouted cup">
    <path d="M18 36q-14 0 -12 10t14 8M54 36q14 0 12 10t-14 8" outline="3.5"/>
    <path fill="light-blue" d="M17 28H55L51 66H21z"/>
    <path fill="blue" d="M15 22H38L42 6H50L54 22H57V29H15z"/>
  </drawing>
  <drawing name="baby on back">
    <path stroke="light-brown" outline="2" d="M6 22V52M21 22V52M36 22V52M51 22V52M66 22V52M4 22H68"/>
    <rect fill="light-blue" x="2" y="52" width="68" height="9" rx="3"/>
    <tube fill="yellow" width="6" d="M46 46L56 39L63 44"/>
    <rect fill="yellow" x="25" y="37" width="26" height="15" rx="7"/>
    <tube fill="yellow" width="4" d="M33 42L37 32"/>
    <circle fill="skin" cx="37" cy="29" r="2.5"/>
    <circle fill="skin" cx="16" cy="40" r="12"/>
    <path d="M12 35q3 2 0 5M12 43q3 2 0 5M22 37q2 3 0 6" outline="1.5"/>
    <part name="p-zzz" x="26" y="12"/>
  </drawing>
  <drawing name="baby on front">
    <path stroke="light-brown" outline="2" d="M6 22V52M21 22V52M36 22V52M51 22V52M66 22V52M4 22H68"/>
    <rect fill="light-blue" x="2" y="52" width="68" height="9" rx="3"/>
    <tube fill="yellow" width="6" d="M24 47L14 48L8 40"/>
    <rect fill="yellow" x="19" y="37" width="28" height="15" rx="7"/>
    <circle fill="skin" cx="54" cy="34" r="12"/>
    <tube fill="yellow" width="4" d="M42 44L44 50H55"/>
    <circle fill="skin" cx="58" cy="50" r="2.5"/>
    <path d="M54 32v1.5M62 32v1.5M55 39q3 2 6 0M52 22q-2 -5 3 -5" outline="1.8"/>
  </drawing>
</drawings>
