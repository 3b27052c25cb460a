<drawings>
  <drawing name="tablet">
    <part name="p-tablet" x="36" y="36" scale="3"/>
  </drawing>
  <drawing name="capsule">
    <g x="36" y="36" rotate="-25">
      <path fill="red" d="M0 -13h-18a13 13 0 0 0 0 26h18z"/>
      <path fill="cream" d="M0 -12h18a12 12 0 0 1 0 24h-18z"/>
      <path d="M-19 -7h12" stroke="white"/>
    </g>
  </drawing>
  <drawing name="medicine">
    <part name="p-bottle" x="23" y="35" scale="1.45"/>
    <part name="p-box" x="51" y="54" scale="1.2"/>
  </drawing>
  <drawing name="liquid medicine">
    <g x="28" y="22" rotate="105">
      <part name="p-bottle" scale="1.05"/>
    </g>
    <tube fill="dark-pink" width="2.5" d="M52 29q3 4 3 21" outline="1.2"/>
    <tube fill="light-grey" width="3" d="M42 55l-32 5"/>
    <path fill="light-grey" d="M40 53q14 18 28 0z"/>
    <ellipse cx="54" cy="53" rx="14" ry="3.5" fill="dark-pink"/>
  </drawing>
  <drawing name="drop">
    <part name="p-drop" x="36" y="35" scale="4.2"/>
    <path d="M24 46q0 9 8 12" stroke="white" outline="3"/>
  </drawing>
  <drawing name="puff">
    <part name="p-inhaler" x="48" y="54" scale="1.45"/>
    <path fill="pale-blue" d="M31 55l-9 -8a7 7 0 0 0 -12 -3a7 7 0 0 0 -3 12a7 7 0 0 0 9 9q5 0 7 -4z" outline="1.5"/>
  </drawing>
  <drawing name="inhaler">
    <part name="p-inhaler" x="32" y="56" scale="1.75"/>
  </drawing>
  <drawing name="use inhaler">
    <head x="22" face="talk"/>
    <part name="p-inhaler" x="47" y="42"/>
    <arrow x1="54" y1="3" x2="54" y2="12" width="3"/>
  </drawing>
  <drawing name="spacer">
    <part name="p-inhaler" x="54" y="44"/>
    <rect x="3" y="39" width="9" height="10" rx="2" fill="blue"/>
    <rect x="10" y="32" width="37" height="24" rx="8" fill="pale-blue"/>
    <part name="p-mist" x="42" y="44" scale="1.2" flip="1"/>
  </drawing>
  <drawing name="skin patch">
    <path fill="skin" d="M8 4h56v64h-56z" stroke="none" opacity=".55"/>
    <path fill="cream" d="M22 14h28q8 0 8 8v20l-16 16h-20q-8 0 -8 -8v-28q0 -8 8 -8z"/>
    <rect x="23" y="23" width="24" height="24" rx="4" fill="white" outline="1.3" stroke-dasharray="2 3"/>
    <part name="p-cross" x="35" y="35" scale="1.1"/>
    <path fill="light-grey" d="M58 42l-16 16q-3 -19 16 -16z"/>
  </drawing>
  <drawing name="sachet">
    <path fill="white" d="M16 8l4 -3l4 3l4 -3l4 3l4 -3l4 3l4 -3l4 3l4 -3l4 3v56l-4 3l-4 -3l-4 3l-4 -3l-4 3l-4 -3l-4 3l-4 -3l-4 3l-4 -3z"/>
    <rect x="21" y="19" width="30" height="40" rx="3" fill="light-blue" outline="1.2"/>
    <path d="M16 14h40" stroke-dasharray="2 4" outline="1.3"/>
    <path fill="white" d="M25 53q11 -24 22 0z" outline="1.4"/>
    <path d="M36 25v.1M33 30v.1M38 32v.1M35 36v.1" stroke="white" outline="2.4"/>
  </drawing>
  <drawing name="injection">
    <part name="p-bare-arm" x="2" y="0"/>
    <part name="p-syringe" x="22" y="46" scale=".8" rotate="-22"/>
  </drawing>
  <drawing name="injection pen">
    <g x="36" y="36" rotate="45">
      <path d="M0 31v10"/>
      <rect x="-3.5" y="24" width="7" height="7" rx="1" fill="white"/>
      <rect x="-6.5" y="-31" width="13" height="56" rx="3" fill="blue"/>
      <rect x="-6.5" y="6" width="13" height="19" rx="2" fill="pale-blue"/>
      <rect x="-5" y="-39" width="10" height="8" rx="2" fill="orange"/>
      <rect x="-3" y="-24" width="6" height="8" rx="1" fill="white" outline="1.2"/>
      <path d="M-6 11h5M-6 15h5M-6 19h5" outline="1.2"/>
    </g>
  </drawing>
  <drawing name="dose">
    <part name="p-bottle" x="25" y="40" scale="1.35"/>
    <path d="M48 24h8v42h-8M56 34h-5M56 45h-8M56 56h-5" outline="2.4"/>
    <path fill="yellow" d="M59 45l10 -6v12z" outline="1.4"/>
  </drawing>
  <drawing name="take medicine">
    <head view="front" x="26" y="26" scale=".95" tilt="6"/>
    <rect x="2.2" y="62" width="47.6" height="7" fill="blue" stroke="none"/>
    <path d="M2.2 62v7h47.6"/>
    <part name="p-bottle" x="55" y="38" scale="1.05"/>
    <hand pose="grip" x="51" y="55" scale=".6" rotate="40"/>
  </drawing>
  <drawing name="as needed">
    <head view="front" x="14" y="18" scale=".6" face="sad" top="none"/>
    <arrow x1="28" y1="18" x2="45" y2="18"/>
    <part name="p-bottle" x="58" y="19" scale=".75"/>
    <path stroke="grey" outline="1.5" d="M2 37H70"/>
    <head view="front" x="14" y="56" scale=".6" face="happy" top="none"/>
    <path stroke="grey" outline="1.6" d="M53 42h10v6q4 1 4 5v16h-18v-16q0-4 4-5z" stroke-dasharray="2 3.5"/>
  </drawing>
  <drawing name="with water">
    <head x="22" face="talk"/>
    <part name="p-glass" x="56" y="52" scale="1.1"/>
    <arrow x1="60" y1="32" x2="44" y2="35" bend="5" width="3"/>
  </drawing>
  <drawing name="empty stomach">
    <part name="p-stomach" x="27" y="28" scale="1.5"/>
    <path fill="white" d="M30 22q13-3 12 10q-3 14-17 12q9-6 5-22z" outline="1.2"/>
    <part name="p-gauge" x="52" y="65"/>
    <path stroke="black" outline="3" d="M52 65L42 63"/>
    <circle fill="black" cx="52" cy="65" r="2"/>
  </drawing>
  <drawing name="with food">
    <part name="p-bottle" x="12" y="38" scale=".75"/>
    <path d="M24 38h7M27.5 34.5v7" outline="2.4"/>
    <part name="p-meal" x="52" y="38" scale=".78"/>
  </drawing>
  <drawing name="before food">
    <part name="p-bottle" x="13" y="32" scale=".85"/>
    <part name="p-meal" x="49" y="33" scale=".88"/>
    <part name="p-then"/>
    <circle cx="13" cy="62" r="4.5" fill="dark-orange"/>
  </drawing>
  <drawing name="after food">
    <part name="p-meal" x="22" y="33" scale=".88"/>
    <part name="p-bottle" x="59" y="32" scale=".85"/>
    <part name="p-then"/>
    <circle cx="52" cy="62" r="4.5" fill="dark-orange"/>
  </drawing>
  <drawing name="swallow">
    <head x="32" y="28" scale="1.05" eyes="closed"/>
    <arrow x1="46" y1="39" x2="29" y2="66" bend="-7" width="3.5"/>
  </drawing>
  <drawing name="swallow whole">
    <head x="24" face="talk"/>
    <part name="p-tablet" x="56" y="40" scale="1.05"/>
    <arrow x1="42" y1="41" x2="21" y2="66" bend="-8" width="3.5"/>
  </drawing>
  <drawing name="take tablet">
    <head x="21" face="talk"/>
    <part name="p-tablet" x="48" y="40" scale=".75"/>
    <hand pose="pinch" x="54" y="42" scale=".62" rotate="-35" flip="1"/>
    <arrow x1="62" y1="26" x2="45" y2="28" width="3"/>
  </drawing>
  <drawing name="half tablet">
    <path fill="light-grey" d="M42 11a32 20 0 0 0 -32 20v10a32 20 0 0 0 32 20z"/>
    <path fill="white" d="M42 11a32 20 0 0 0 0 40z"/>
    <path d="M47 12q20 5 20 19v10q0 14 -20 19" stroke="grey" stroke-dasharray="2 5"/>
  </drawing>
  <drawing name="chew">
    <g x="44" y="31" scale="1.35" flip="1">
      <head x="0" y="0" face="talk" top="none"/>
      <path fill="white" d="M7 11.8l9 -2.3l.3 3l-6 .7zM7.5 12.5l7 4l1 -2.6l-5 -.7z" outline="1"/>
      <path d="M13.3 10.3v2.4M12.7 13.6l-.6 1.5" outline=".8"/>
    </g>
    <arrow x1="11" y1="24" x2="11" y2="46"/>
    <arrow x1="11" y1="70" x2="11" y2="51"/>
    <path d="M40 65q-8 4 -16 0M38 69q-6 2 -12 0" outline="1.5"/>
  </drawing>
  <drawing name="crush tablet">
    <part name="p-tablet" x="14" y="13" scale="1.05"/>
    <tube fill="light-grey" width="7" d="M58 8l-17 32"/>
    <path fill="white" d="M18 40q5 -11 11 -6q6 -7 11 0l4 6z" outline="1.4"/>
    <path fill="grey" d="M8 40h56q0 17 -15 22l3 6h-32l3 -6q-15 -5 -15 -22z"/>
    <arrow x1="12" y1="23" x2="20" y2="35" width="2.5"/>
    <path d="M58 27l6 -3M57 34h8"/>
  </drawing>
  <drawing name="break tablet">
    <g x="31" y="40" rotate="-16">
      <path fill="white" d="M0-15a15 15 0 0 0 0 30l-3-8l4-7l-4-8z"/>
    </g>
    <g x="41" y="40" rotate="16">
      <path fill="white" d="M0-15a15 15 0 0 1 0 30l-3-8l4-7l-4-8z"/>
    </g>
    <hand pose="pinch" x="17" y="46" scale=".6" rotate="25" flip="1"/>
    <hand pose="pinch" x="55" y="46" scale=".6" rotate="-25"/>
    <part name="p-bottle" x="36" y="11" scale=".45"/>
    <path d="M22 16l-4-5M50 16l4-5"/>
  </drawing>
  <drawing name="dissolve">
    <part name="p-glass" x="36" y="38" scale="2.1"/>
    <path fill="white" d="M26 58q2 -6 10 -6t10 6l-4 1l-2 3l-5 -1l-4 1z" outline="1.4"/>
    <g outline="1.1">
      <circle cx="30" cy="45" r="2.2" fill="white"/>
      <circle cx="39" cy="42" r="3" fill="white"/>
      <circle cx="45" cy="48" r="1.8" fill="white"/>
      <circle cx="27" cy="35" r="2.6" fill="white"/>
      <circle cx="36" cy="32" r="2" fill="white"/>
      <circle cx="46" cy="34" r="2.4" fill="white"/>
      <circle cx="33" cy="20" r="1.8" fill="white"/>
      <circle cx="43" cy="18" r="1.5" fill="white"/>
    </g>
  </drawing>
  <drawing name="shake bottle">
    <g x="36" y="36" rotate="15">
      <part name="p-bottle" scale="1.3"/>
    </g>
    <arrow x1="10" y1="33" x2="13" y2="10" width="3"/>
    <arrow x1="9" y1="39" x2="6" y2="62" width="3"/>
    <path d="M59 22q4 8 0 18M65 22q5 11 -1 24M53 53l-2 8"/>
  </drawing>
  <drawing name="eye drops">
    <ellipse cx="34" cy="55" rx="27" ry="15" fill="skin" stroke="none"/>
    <part name="p-eye" x="34" y="56" scale="1.35"/>
    <part name="p-dropper" x="38" y="24" scale=".85" rotate="55"/>
    <part name="p-drop" x="34" y="33" scale=".8"/>
  </drawing>
  <drawing name="ear drops">
    <emoji code="1F442" x="2" y="24" size="48"/>
    <part name="p-dropper" x="33" y="20" scale=".9" rotate="62"/>
    <part name="p-drop" x="28" y="29" scale=".8"/>
  </drawing>
  <drawing name="nasal spray">
    <head x="25" y="24" top="none" scale="1.05"/>
    <g x="46" y="33" rotate="-20">
      <path fill="white" d="M-2 0h4l2 13h-8z"/>
      <rect x="-9" y="12" width="18" height="4" rx="1" fill="blue"/>
      <rect x="-8" y="16" width="16" height="19" rx="3" fill="white"/>
      <part name="p-cross" x="0" y="25" scale=".8"/>
    </g>
    <path d="M50 29l7 -3M52 34h7" stroke="blue"/>
  </drawing>
  <drawing name="apply cream">
    <part name="p-forearm" x="0" y="56"/>
    <path fill="white" d="M14 53q0 -6 6 -6q3 -4 7 0q7 0 6 6q-9 4 -19 0z" outline="1.4"/>
    <hand pose="point" x="27" y="47" scale=".75" rotate="-140"/>
    <part name="p-tube" x="14" y="36" scale=".9" rotate="-5"/>
  </drawing>
  <drawing name="ointment">
    <part name="p-tube" x="26" y="47" scale="1.4" rotate="45"/>
    <tube fill="white" width="4" d="M25 51q-5 9 -9 6t-8 5"/>
  </drawing>
  <drawing name="under tongue">
    <path fill="dark-pink" d="M6 32q6 -26 30 -22q24 -4 30 22q-4 34 -30 34t-30 -34z"/>
    <ellipse cx="36" cy="36" rx="23" ry="22" fill="wine"/>
    <path fill="white" d="M22 19q14 -9 28 0v4h-28z" outline="1.2"/>
    <path fill="pink" d="M21 43q-2 -21 15 -21t15 21q-15 -6 -30 0z" outline="1.5"/>
    <path d="M36 28v11" outline="1.2"/>
    <path fill="white" d="M23 54q13 -3 26 0q-13 8 -26 0z" outline="1.2"/>
    <arrow x1="69" y1="60" x2="38" y2="46"/>
  </drawing>
  <drawing name="rinse mouth">
    <head view="front" x="27" mouth="none" eyes="closed"/>
    <path fill="skin" d="M14 34c-9 5 -4 15 5 13M40 34c9 5 4 15 -5 13"/>
    <path d="M24 42h6M23 40v4M31 40v4" outline="1.6"/>
    <path d="M4 36q-3 6 0 12M50 36q3 6 0 12" stroke="blue"/>
    <part name="p-glass" x="60" y="56" scale=".8"/>
    <part name="p-drop" x="56" y="27" scale=".7"/>
    <part name="p-drop" x="63" y="34" scale=".7"/>
  </drawing>
  <drawing name="suppository">
    <g x="36" y="36" rotate="40">
      <rect x="-17" y="-29" width="34" height="58" rx="3" fill="light-grey"/>
      <path fill="cream" d="M-9 22v-22q0 -16 9 -23q9 7 9 23v22z"/>
    </g>
  </drawing>
  <drawing name="pill organiser">
    <rect x="2" y="40" width="68" height="22" rx="2" fill="white"/>
    <g outline="1.5">
      <rect x="2" y="40" width="9.7" height="16" rx="1" fill="red"/>
      <rect x="11.7" y="40" width="9.7" height="16" rx="1" fill="orange"/>
      <rect x="21.4" y="27" width="9.7" height="13" rx="1" fill="yellow"/>
      <rect x="31.1" y="40" width="9.7" height="16" rx="1" fill="green"/>
      <rect x="40.8" y="40" width="9.7" height="16" rx="1" fill="blue"/>
      <rect x="50.5" y="40" width="9.7" height="16" rx="1" fill="purple"/>
      <rect x="60.2" y="40" width="9.8" height="16" rx="1" fill="pink"/>
      <circle cx="26.2" cy="50" r="3.2" fill="white"/>
    </g>
    <part name="p-tablet" x="42" y="17" scale=".9"/>
    <part name="capsule" x="48" y="6" scale=".33"/>
    <arrow x1="39" y1="27" x2="29" y2="45" width="2"/>
  </drawing>
  <drawing name="blister pack">
    <g x="36" y="36" rotate="15">
      <rect x="-18" y="-29" width="36" height="58" rx="4" fill="light-grey"/>
      <g outline="1.5">
        <circle cx="-8" cy="-20" r="5" fill="white"/>
        <circle cx="8" cy="-20" r="5" fill="white"/>
        <circle cx="-8" cy="-7" r="5" fill="white"/>
        <circle cx="8" cy="-7" r="5" fill="white"/>
        <circle cx="-8" cy="7" r="5" fill="white"/>
        <circle cx="8" cy="7" r="5" fill="white"/>
        <circle cx="-8" cy="20" r="5" fill="white"/>
        <circle cx="8" cy="20" r="5" fill="white"/>
      </g>
    </g>
  </drawing>
  <drawing name="oral syringe">
    <g x="36" y="36" rotate="45">
      <rect x="-2.5" y="26" width="5" height="10" rx="1" fill="white"/>
      <rect x="-3" y="-34" width="6" height="16" fill="purple"/>
      <rect x="-9" y="-37" width="18" height="4" rx="2" fill="purple"/>
      <rect x="-8" y="-20" width="16" height="46" rx="2" fill="white"/>
      <rect x="-8" y="4" width="16" height="22" rx="2" fill="pink"/>
      <rect x="-13" y="-23" width="26" height="4" rx="2" fill="white"/>
      <path d="M-8 -12h6M-8 -4h6M-8 12h6M-8 19h6" outline="1.3"/>
    </g>
  </drawing>
  <drawing name="medicine cup">
    <path fill="pale-blue" d="M12 16h48l-7 44h-34z"/>
    <path fill="pink" d="M15.5 38h41l-3.5 22h-34z"/>
    <rect x="9" y="13" width="54" height="4" rx="2" fill="white"/>
    <path d="M30 24h12M33 31h6M33 45h6M30 52h12" outline="1.5"/>
  </drawing>
  <drawing name="keep in fridge">
    <rect x="14" y="4" width="34" height="64" rx="3" fill="pale-blue"/>
    <path fill="white" d="M48 4l18 5v56l-18 3z"/>
    <path d="M14 28h34M14 62h34M61 28v12"/>
    <emoji code="1F95B" x="12" y="7" size="23"/>
    <emoji code="1F9C0" x="28" y="11" size="20"/>
    <slot x="19" y="33" size="28">
      <part name="p-thing" x="35" y="53" scale=".9"/>
    </slot>
    <arrow x1="2" y1="48" x2="24" y2="48"/>
  </drawing>
  <drawing name="store">
    <rect x="18" y="8" width="38" height="56" rx="2" fill="tan"/>
    <path fill="brown" d="M56 8l13 -4v64l-13 -4z"/>
    <path d="M18 24h38M18 58h38M65 33v7"/>
    <slot x="24" y="28" size="30">
      <part name="p-bottle" x="41" y="43" scale=".7"/>
    </slot>
    <arrow x1="3" y1="44" x2="28" y2="44"/>
  </drawing>
  <drawing name="left eye">
    <head x="48" y="27" top="none" scale="1.1" eyes="none" flip="1"/>
    <part name="p-side-eye" x="39" y="26" scale="1.1" flip="1"/>
    <arrow x1="5" y1="22" x2="31" y2="25"/>
    <part name="p-left" x="17" y="56" scale="1.15"/>
  </drawing>
  <drawing name="right eye">
    <head x="24" y="27" top="none" scale="1.1" eyes="none"/>
    <part name="p-side-eye" x="33" y="26" scale="1.1"/>
    <arrow x1="67" y1="22" x2="41" y2="25"/>
    <part name="p-right" x="55" y="56" scale="1.15"/>
  </drawing>
  <drawing name="both eyes">
    <head view="front" y="35" scale="1.35" top="none" eyes="none"/>
    <part name="p-side-eye" x="26.5" y="35" scale="1.35"/>
    <part name="p-side-eye" x="45.5" y="35" scale="1.35" flip="1"/>
    <arrow x1="4" y1="58" x2="22" y2="39"/>
    <arrow x1="68" y1="58" x2="50" y2="39"/>
  </drawing>
  <drawing name="left ear">
    <head x="44" y="27" top="none" scale="1.1" eyes="closed" flip="1"/>
    <path fill="skin" d="M44 25c11 -9 14 12 1 13"/>
    <path d="M47 29q4 -1 2 4" outline="1.3"/>
    <arrow x1="66" y1="62" x2="52" y2="38"/>
    <part name="p-left" x="16" y="57" scale="1.15"/>
  </drawing>
  <drawing name="right ear">
    <head x="28" y="27" top="none" scale="1.1" eyes="closed"/>
    <path fill="skin" d="M28 25c-11 -9 -14 12 -1 13"/>
    <path d="M25 29q-4 -1 -2 4" outline="1.3"/>
    <arrow x1="6" y1="62" x2="20" y2="38"/>
    <part name="p-right" x="56" y="57" scale="1.15"/>
  </drawing>
  <drawing name="both ears">
    <ellipse cx="15" cy="32" rx="5" ry="8" fill="skin"/>
    <ellipse cx="57" cy="32" rx="5" ry="8" fill="skin"/>
    <head view="front" y="30" scale="1.15" top="none" eyes="closed"/>
    <arrow x1="6" y1="66" x2="13" y2="41"/>
    <arrow x1="66" y1="66" x2="59" y2="41"/>
  </drawing>
  <drawing name="thickened drink">
    <path fill="white" d="M14 32h36l-4 36h-28z"/>
    <path fill="orange" d="M15.5 44q8 1 16 -3q9 4 17 3l-2.5 24h-28z"/>
    <tube fill="light-grey" width="3" d="M42 12l24 -6"/>
    <path fill="light-grey" d="M20 13q12 12 24 -2z"/>
    <path fill="orange" d="M20 13q10 -10 22 -2q-10 3 -10 12q6 11 -1 12t-4 -11q0 -7 -7 -11z" outline="1.5"/>
  </drawing>
  <drawing name="leave alone">
    <rect fill="charcoal" x="48" y="8" width="22" height="60"/>
    <figure pose="walk" x="55" y="68" scale=".85"/>
    <path d="M2 68H70"/>
    <slot x="1" y="38" size="31">
      <rect fill="orange" x="5" y="48" width="20" height="19" rx="3"/>
    </slot>
    <path stroke="grey" outline="2" d="M27 63h13" stroke-dasharray="1 4"/>
    <part name="p-question" x="14" y="29" scale="1.1"/>
    <arrow x1="24" y1="14" x2="45" y2="14"/>
  </drawing>
  <drawing name="stop">
    <head view="front" x="53" y="33" scale=".68" mouth="flat" top="red"/>
    <hand pose="flat" x="24" y="34" scale="1.15" sleeve="red" arm="9"/>
  </drawing>
  <drawing name="forget">
    <head x="20" y="42" scale=".7" face="worried"/>
    <hand pose="flat" x="27" y="32" scale=".4" rotate="-50"/>
    <g stroke-dasharray="2.5 4">
      <part name="p-thought" x="50" y="18" scale="1.1"/>
    </g>
    <part name="p-question" x="50" y="18" scale="1.1"/>
  </drawing>
  <drawing name="remember">
    <head x="20" y="42" scale=".7" face="happy"/>
    <part name="p-thought" x="50" y="18" scale="1.1"/>
    <emoji code="1F4A1" x="36" y="4" size="28"/>
    <hand pose="point" x="26" y="35" scale=".5" rotate="-55"/>
  </drawing>
  <drawing name="miss dose">
    <head x="18" y="45" scale=".62" face="worried"/>
    <hand pose="flat" x="24" y="36" scale=".36" rotate="-50"/>
    <part name="p-thought" x="47" y="21" scale="1.3"/>
    <part name="p-bottle" x="41" y="21" scale=".55"/>
    <part name="p-question" x="56" y="21"/>
  </drawing>
  <drawing name="overdose">
    <part name="p-bottle" x="20" y="20" scale=".85" rotate="115"/>
    <g outline="1.4">
      <part name="p-tablet" x="45" y="33" scale=".6"/>
      <part name="p-tablet" x="38" y="44" scale=".6"/>
      <part name="p-tablet" x="52" y="44" scale=".6"/>
      <part name="p-tablet" x="31" y="53" scale=".6"/>
      <part name="p-tablet" x="45" y="53" scale=".6"/>
      <part name="p-tablet" x="59" y="53" scale=".6"/>
      <part name="p-tablet" x="22" y="62" scale=".6"/>
      <part name="p-tablet" x="36" y="62" scale=".6"/>
      <part name="p-tablet" x="50" y="62" scale=".6"/>
      <part name="p-tablet" x="63" y="62" scale=".6"/>
    </g>
    <path d="M62 6v14M62 27v.1" stroke="dark-red" outline="5"/>
  </drawing>
  <drawing name="doctor">
    <part name="p-doctor" x="36" y="29"/>
  </drawing>
  <drawing name="nurse">
    <head view="front" top="light-blue" long="1" face="happy"/>
    <path fill="white" d="M22 16l-2 -10q16 -6 32 0l-2 10q-14 -4 -28 0z"/>
    <part name="p-cross" x="36" y="8.5" scale=".65"/>
    <circle cx="50" cy="63" r="3" fill="white" outline="1.2"/>
  </drawing>
  <drawing name="pharmacist">
    <head view="front" x="24" y="22" scale=".8" top="white"/>
    <rect x="3" y="52" width="66" height="16" rx="1" fill="green"/>
    <part name="p-bottle" x="56" y="37" scale=".72"/>
    <part name="p-cross" x="57" y="10" scale="1.3"/>
    <path d="M31 60h10M36 55v10" stroke="white" outline="3.5"/>
  </drawing>
  <drawing name="tell doctor">
    <head x="15" y="46" scale=".58" face="talk" top="orange"/>
    <part name="p-doctor" x="52" y="40" scale=".72"/>
    <part name="p-speech" x="22" y="14" scale=".85"/>
    <part name="p-lines" x="22" y="14" scale=".85"/>
  </drawing>
  <drawing name="call doctor">
    <emoji code="1F4DE" x="-4" y="28" size="42"/>
    <part name="p-waves" x="16" y="42" scale=".8" rotate="-40"/>
    <part name="p-doctor" x="51" y="36" scale=".75"/>
  </drawing>
  <drawing name="prescription">
    <rect x="13" y="4" width="46" height="64" rx="2" fill="pale-green"/>
    <part name="p-bottle" x="26" y="22" scale=".6"/>
    <path d="M39 16h14M39 24h14M20 42h32M20 49h32"/>
    <path d="M30 61q4 -9 6 -3t5 0t10 0" stroke="dark-blue"/>
  </drawing>
  <drawing name="read leaflet">
    <head x="19" y="34" scale=".85" tilt="8"/>
    <rect x="44" y="24" width="24" height="38" rx="1" fill="white"/>
    <part name="p-cross" x="56" y="32" scale=".8"/>
    <path d="M48 43h16M48 49h16M48 55h10" outline="1.5"/>
    <path d="M33 35l9 3" stroke-dasharray="1 3"/>
  </drawing>
  <drawing name="pregnant">
    <head x="29" y="15" scale=".55" long="1" top="none" eyes="closed"/>
    <path fill="light-purple" d="M22 28q10 -3 15 6l2 5q17 6 15 19q-1 7 -9 11h-27q3 -12 3 -20q-3 -14 1 -21z"/>
    <tube fill="light-purple" width="5" d="M26 34l-2 15l12 12"/>
    <circle cx="39" cy="62" r="3.5" fill="skin"/>
    <circle cx="42" cy="50" r="7.5" fill="white" outline="1.2"/>
    <tube fill="skin" width="3.5" d="M40 49q-2 6 4 5" outline=".9"/>
    <circle cx="43.5" cy="47.5" r="3" fill="skin" outline=".9"/>
  </drawing>
  <drawing name="breastfeed">
    <path fill="light-purple" d="M12 68q-3 -36 24 -36t24 36z"/>
    <head view="front" y="18" scale=".66" top="none" long="1" eyes="closed" tilt="-12"/>
    <circle cx="29" cy="45" r="7" fill="skin"/>
    <tube fill="white" width="11" d="M30 55l20 1"/>
    <circle cx="21" cy="50" r="7" fill="skin"/>
    <path d="M21 49q1.5 1.5 3 0" outline="1.1"/>
    <tube fill="light-purple" width="5" d="M57 46q5 20 -19 18"/>
    <circle cx="35" cy="63.5" r="3.5" fill="skin"/>
  </drawing>
  <drawing name="sunlight">
    <part name="p-sun" x="25" y="23" scale="1.5"/>
    <path d="M48 32l20 14M42 44l17 22M28 49l5 19" stroke="gold" outline="4"/>
  </drawing>
  <drawing name="drive">
    <head view="front" y="21" scale=".75"/>
    <circle cx="36" cy="53" r="15" fill="none" outline="5"/>
    <path d="M22 52h28M36 53v14" outline="4"/>
    <circle cx="36" cy="53" r="4" fill="grey"/>
    <tube fill="blue" width="5" d="M17 47l-5 10l7 -4"/>
    <tube fill="blue" width="5" d="M55 47l5 10l-7 -4"/>
    <circle cx="21" cy="50" r="4" fill="skin"/>
    <circle cx="51" cy="50" r="4" fill="skin"/>
  </drawing>
  <drawing name="machinery">
    <rect x="32" y="22" width="37" height="46" rx="2" fill="gold"/>
    <emoji code="2699" x="31" y="22" size="32"/>
    <emoji code="2699" x="46" y="43" size="24"/>
    <path d="M32 42l-6 -10" outline="3"/>
    <figure pose="reach" x="12" elbow="43,31" hand="50,31"/>
    <rect x="54" y="10" width="8" height="12" fill="grey"/>
  </drawing>
  <drawing name="alcohol">
    <emoji code="1F377" x="-8" y="6" size="58"/>
    <emoji code="1F37A" x="24" y="18" size="52"/>
  </drawing>
  <drawing name="expiry date">
    <rect x="6" y="10" width="46" height="46" rx="3" fill="white"/>
    <rect x="6" y="10" width="46" height="11" rx="3" fill="red"/>
    <path d="M17 6v8M41 6v8M14 30h4M26 30h4M38 30h4M14 39h4M26 39h4M14 48h4" outline="3"/>
    <emoji code="231B" x="32" y="30" size="42"/>
  </drawing>
  <drawing name="side effect">
    <part name="p-bottle" x="13" y="44" scale=".8"/>
    <arrow x1="12" y1="23" x2="32" y2="16" bend="5" width="3"/>
    <head view="front" x="50" y="37" scale=".76" face="tired" mouth="wavy"/>
    <part name="p-drop" x="65" y="25" scale=".7"/>
    <part name="p-sore" x="50" y="63" scale=".5"/>
  </drawing>
  <drawing name="vitamin">
    <rect fill="white" x="14" y="16" width="44" height="52" rx="7"/>
    <rect fill="green" x="19" y="5" width="34" height="12" rx="2"/>
    <circle fill="red" cx="27" cy="31" r="9"/>
    <circle fill="gold" cx="46" cy="33" r="9"/>
    <circle fill="green" cx="35" cy="54" r="10"/>
    <path stroke="white" outline="2.2" d="M23 35l4-9l4 9M25 32h4M43 28v10h4a2.6 2.6 0 0 0 0-5h-4h3a2.4 2.4 0 0 0 0-5zM39 50a5.5 5.5 0 1 0 0 8"/>
  </drawing>
  <drawing name="insulin">
    <part name="injection pen" x="10" y="2" scale=".85"/>
    <path fill="white" d="M10 15v4l-4 3v18h18v-18l-4 -3v-4z"/>
    <rect x="8" y="9" width="14" height="6" rx="1" fill="orange"/>
    <part name="p-cross" x="15" y="31" scale=".85"/>
  </drawing>
  <drawing name="vaccine">
    <path fill="pale-green" d="M24 10l19 6q2 30 -19 42q-21 -12 -19 -42z"/>
    <part name="p-cross" x="24" y="31" scale="1.7"/>
    <part name="p-syringe" x="48" y="67" scale="1.15" rotate="10"/>
  </drawing>
  <drawing name="intravenous drip">
    <path d="M8 68v-63h20v4" outline="2.6"/>
    <rect x="17" y="9" width="22" height="27" rx="5" fill="white"/>
    <rect x="17" y="19" width="22" height="17" rx="5" fill="light-blue"/>
    <part name="p-forearm" x="18" y="59" scale=".75"/>
    <path d="M28 36q0 12 8 12t5 10" stroke="dark-blue"/>
    <rect x="37" y="55" width="8" height="7" rx="1" fill="white" outline="1.2"/>
  </drawing>
  <drawing name="sharps bin">
    <path fill="yellow" d="M14 38h44l-4 31h-36z"/>
    <rect x="11" y="32" width="50" height="8" rx="2" fill="red"/>
    <part name="p-syringe" x="34" y="31" scale=".6" rotate="15"/>
    <part name="p-syringe" x="23" y="61" scale=".55" rotate="62"/>
    <arrow x1="58" y1="5" x2="58" y2="27" width="3"/>
  </drawing>
  <drawing name="external use">
    <part name="p-forearm" x="0" y="50"/>
    <ellipse cx="24" cy="49" rx="9" ry="4" fill="white" outline="1.3"/>
    <arrow x1="24" y1="10" x2="24" y2="40"/>
    <part name="p-bottle" x="54" y="19" scale=".65"/>
  </drawing>
  <drawing name="finish course">
    <rect x="4" y="20" width="50" height="32" rx="4" fill="light-grey"/>
    <g stroke-dasharray="2 3" outline="1.4">
      <circle cx="14" cy="29" r="4.5" fill="grey"/>
      <circle cx="29" cy="29" r="4.5" fill="grey"/>
      <circle cx="44" cy="29" r="4.5" fill="grey"/>
      <circle cx="14" cy="43" r="4.5" fill="grey"/>
      <circle cx="29" cy="43" r="4.5" fill="grey"/>
      <circle cx="44" cy="43" r="4.5" fill="grey"/>
    </g>
    <arrow x1="6" y1="61" x2="56" y2="61" width="3"/>
    <emoji code="1F3C1" x="44" y="2" size="30"/>
  </drawing>
  <drawing name="birth control">
    <circle cx="36" cy="36" r="30" fill="light-pink"/>
    <g outline="1.3">
      <circle cx="36" cy="14" r="4" fill="white"/>
      <circle cx="49" cy="18" r="4" fill="white"/>
      <circle cx="57" cy="29" r="4" fill="white"/>
      <circle cx="57" cy="43" r="4" fill="white"/>
      <circle cx="49" cy="54" r="4" fill="white"/>
      <circle cx="36" cy="58" r="4" fill="white"/>
      <circle cx="23" cy="54" r="4" fill="white"/>
      <circle cx="15" cy="43" r="4" fill="white"/>
      <circle cx="15" cy="29" r="4" fill="white"/>
      <circle cx="23" cy="18" r="4" fill="white"/>
    </g>
    <circle cx="36" cy="32" r="6" fill="none" stroke="purple" outline="2.6"/>
    <path d="M36 38v10M32 44h8" stroke="purple" outline="2.6"/>
  </drawing>
  <drawing name="herbal remedy">
    <part name="p-bottle" x="22" y="40" scale="1.25"/>
    <emoji code="1F33F" x="28" y="14" size="46"/>
  </drawing>
  <drawing name="tilt head back">
    <head x="42" y="31" scale=".95" tilt="-35"/>
    <arrow x1="30" y1="4" x2="5" y2="26" bend="-6"/>
  </drawing>
  <drawing name="pull down eyelid">
    <path fill="pink" d="M14 21q22 32 44 0z"/>
    <part name="p-eye" x="36" y="21" scale="1.4"/>
    <hand pose="point" x="34" y="39" scale=".62"/>
    <arrow x1="59" y1="38" x2="59" y2="64"/>
  </drawing>
  <drawing name="close eyes">
    <head view="front" x="32" y="37" scale="1.3" top="none" eyes="closed"/>
    <arrow x1="65" y1="24" x2="65" y2="48" width="3"/>
  </drawing>
  <drawing name="open mouth">
    <head view="front" x="32" y="35" scale="1.3" top="none" mouth="none"/>
    <ellipse cx="32" cy="52" rx="8" ry="7" fill="wine"/>
    <path fill="white" d="M26 47.5q6 -5 12 0z" outline="1"/>
    <arrow x1="64" y1="47" x2="64" y2="30" width="3"/>
    <arrow x1="64" y1="52" x2="64" y2="69" width="3"/>
  </drawing>
  <drawing name="take temperature">
    <head x="22"/>
    <tube fill="white" width="3.5" d="M37 42l29 -8"/>
    <path d="M41 41l14 -4" stroke="dark-red"/>
  </drawing>
  <drawing name="sit upright">
    <part name="p-chair" x="8" y="0"/>
    <figure pose="sit" x="44"/>
    <arrow x1="14" y1="56" x2="14" y2="10"/>
  </drawing>
  <drawing name="both nostrils">
    <part name="p-nose"/>
    <arrow x1="20" y1="70" x2="26" y2="50"/>
    <arrow x1="52" y1="70" x2="46" y2="50"/>
  </drawing>
  <drawing name="too much">
    <ellipse cx="38" cy="64" rx="30" ry="5" fill="light-blue"/>
    <tube fill="blue" width="3" d="M32 13v18" outline="1.4"/>
    <part name="p-tap" x="31" y="9" scale=".9"/>
    <path fill="light-blue" d="M18 30h28l-3 33h-22z"/>
    <path fill="blue" d="M17 30q14 -6 29 -1q11 3 11 34h-7q0 -22 -6 -27q-4 5 -8 -1q-5 7 -10 0q-7 4 -9 -5z" outline="1.5"/>
    <part name="p-drop" x="10" y="40" scale=".7"/>
    <part name="p-drop" x="12" y="53" scale=".6"/>
    <part name="p-drop" x="63" y="40" scale=".7"/>
  </drawing>
  <drawing name="dropper">
    <g x="26" y="52" rotate="30">
      <path fill="pale-blue" d="M-1.5 0l-3-8V-32h9V-8l-3 8z"/>
      <rect fill="white" x="-8" y="-37" width="16" height="6" rx="1"/>
      <path fill="charcoal" d="M-5-37v-12a5 5 0 0 1 10 0v12z"/>
    </g>
    <part name="p-drop" x="22" y="63" scale=".9"/>
  </drawing>
  <drawing name="hypodermic needle">
    <g x="10" y="62" rotate="45">
      <path fill="light-grey" d="M-1.5 0L1.5-6V-42h-3z"/>
      <path fill="green" d="M-4-42h8l3 20h-14z" transform="matrix(1,0,0,-1,0,-84)"/>
      <rect fill="green" x="-10" y="-66" width="20" height="4" rx="1"/>
    </g>
  </drawing>
  <drawing name="vial">
    <path fill="pale-blue" d="M28 16v6q-10 2-10 10V63q0 5 5 5H49q5 0 5-5V32q0-8-10-10v-6z"/>
    <rect fill="light-grey" x="24" y="7" width="24" height="10" rx="2"/>
    <rect fill="blue" x="26" y="3" width="20" height="4" rx="1"/>
    <rect fill="white" x="18" y="38" width="36" height="20"/>
    <part name="p-cross" x="36" y="48"/>
  </drawing>
  <drawing name="powder">
    <path fill="white" d="M6 62Q22 58 30 44Q36 36 42 44Q50 58 66 62Q36 72 6 62z"/>
    <g x="46" y="23" rotate="-25">
      <rect fill="light-blue" x="-10" y="-8" width="28" height="16" rx="1"/>
      <part name="p-cross" x="5" y="0" scale=".8"/>
    </g>
    <path stroke="dark-grey" outline="1.8" d="M34 32h.1M37 36h.1M30 54h.1M38 50h.1M44 58h.1M22 61h.1M35 61h.1"/>
  </drawing>
  <drawing name="test strip">
    <g x="36" y="36" rotate="35">
      <rect fill="white" x="-6" y="-36" width="12" height="72" rx="2"/>
      <rect fill="yellow" x="-6" y="-32" width="12" height="8"/>
      <rect fill="green" x="-6" y="-20" width="12" height="8"/>
      <rect fill="purple" x="-6" y="-8" width="12" height="8"/>
    </g>
    <part name="p-blood" x="56" y="52" scale="1.4"/>
  </drawing>
  <drawing name="sunbed">
    <path fill="light-grey" d="M4 26Q36-2 68 14V22L4 34z"/>
    <path stroke="purple" outline="2.5" d="M14 35l1 5M26 33l1 6M38 31l1 7M50 29l1 8M62 27l1 9"/>
    <figure pose="lie" x="36" y="69" scale=".9" top="skin" legs="skin" shoes="skin" face="asleep"/>
    <rect fill="red" x="34" y="47" width="10" height="9"/>
    <rect fill="light-grey" x="3" y="56" width="66" height="10" rx="4"/>
    <path stroke="light-purple" outline="3" d="M8 30L64 20"/>
  </drawing>
  <drawing name="sunburn">
    <head view="front" x="28" y="34" scale=".9" face="pain" top="red"/>
    <path fill="red" d="M14 30H42V38q-2 14-14 14t-14-14z" stroke="none" opacity=".55"/>
    <part name="p-sun" x="59" y="13" scale=".85"/>
    <part name="k-heat" x="60" y="50" scale=".7"/>
  </drawing>
  <drawing name="voice">
    <head view="side" x="24" y="29" face="talk"/>
    <part name="p-waves" x="48" y="41" scale="1.7"/>
    <path stroke="dark-red" outline="1.8" d="M20 54q2-3 4 0t4 0"/>
  </drawing>
  <drawing name="improve">
    <head view="front" x="15" y="54" scale=".55" face="sad" top="none"/>
    <head view="front" x="56" y="17" scale=".6" face="happy" top="none"/>
    <arrow x1="28" y1="52" x2="58" y2="34" bend="-6" width="5" fill="light-green"/>
  </drawing>
  <drawing name="sling">
    <head view="front" x="36" y="16" scale=".55" top="none"/>
    <path fill="blue" d="M14 69V42q0-12 14-13q8 5 16 0q14 1 14 13V69z"/>
    <circle fill="skin" cx="53" cy="52" r="5"/>
    <path fill="white" d="M28 29L14 52Q12 62 24 62L50 58V46L46 29L42 30L42 46L24 48L32 31z"/>
  </drawing>
  <drawing name="plaster cast">
    <tube fill="skin" width="12" d="M26 11V22"/>
    <circle fill="skin" cx="58" cy="59" r="6"/>
    <path fill="white" d="M16 20H37V46L56 52V68H22q-8 0-6-12z"/>
    <path stroke="light-grey" outline="1.6" d="M17 28l19-4M17 38l19-4M17 48l19-4M32 66l8-17M44 66l4-14"/>
  </drawing>
  <drawing name="catheter">
    <tube fill="pale-blue" width="1.5" d="M42 28V18Q42 6 26 6T8 24V44"/>
    <rect fill="white" x="24" y="26" width="38" height="38" rx="7"/>
    <path fill="yellow" d="M24 44H62V57q0 7-7 7H31q-7 0-7-7z"/>
    <path d="M50 34h7M50 40h7M50 50h7"/>
    <rect fill="blue" x="39" y="64" width="7" height="6"/>
  </drawing>
  <drawing name="bladder">
    <tube fill="pink" width="2" d="M14 14Q16 32 26 38M58 14Q56 32 46 38"/>
    <ellipse fill="dark-red" cx="12" cy="12" rx="7" ry="10"/>
    <ellipse fill="dark-red" cx="60" cy="12" rx="7" ry="10"/>
    <path fill="pink" d="M16 44q0-14 20-14t20 14q0 12-16 18v7h-8v-7q-16-6-16-18z"/>
    <path fill="yellow" d="M22 45H50q-2 9-14 12q-12-3-14-12z" outline="1.2"/>
  </drawing>
  <drawing name="vein">
    <part name="p-forearm" x="0" y="36"/>
    <path stroke="dark-blue" outline="2.2" d="M10 37q10-4 18 0t18-1M22 35l9-3M28 37l8 3"/>
    <arrow x1="24" y1="66" x2="24" y2="42"/>
  </drawing>
  <drawing name="tampon">
    <g x="42" y="26" rotate="35">
      <path fill="white" d="M-8 20V-16a8 8 0 0 1 16 0V20z"/>
      <path stroke="light-grey" outline="1.5" d="M-3-16V16M3-16V16"/>
    </g>
    <path stroke="blue" outline="2" d="M30 43q-12 6-8 14t-14 10"/>
    <part name="p-blood" x="58" y="56" scale="1.2"/>
  </drawing>
  <drawing name="cotton bud">
    <tube fill="light-blue" width="2.5" d="M16 56L56 16"/>
    <g x="36" y="36" rotate="45">
      <ellipse fill="white" cx="0" cy="-32" rx="6" ry="10"/>
      <ellipse fill="white" cx="0" cy="32" rx="6" ry="10"/>
    </g>
  </drawing>
  <drawing name="ringing ears">
    <head view="front" x="24" y="33" scale=".9" face="pain"/>
    <emoji code="1F514" x="44" y="8" size="28"/>
    <path stroke="dark-red" outline="2" d="M46 38q3 3 0 7M51 38q5 5 0 11"/>
  </drawing>
  <drawing name="blister">
    <part name="p-foot" x="38" y="40" scale="1.3"/>
    <circle fill="red" cx="20" cy="51" r="8" stroke="none"/>
    <circle fill="cream" cx="20" cy="51" r="5.5" outline="1.3"/>
    <arrow x1="4" y1="20" x2="15" y2="42" width="3"/>
  </drawing>
  <drawing name="heartburn">
    <part name="p-trunk"/>
    <part name="p-stomach" x="36" y="46" scale=".65"/>
    <part name="k-flame" x="34" y="34" scale="1.4"/>
  </drawing>
  <drawing name="open capsule">
    <path fill="red" d="M28 12L16 8a9 9 0 0 0 -6 17L22 30z"/>
    <path fill="white" d="M44 12L56 8a9 9 0 0 1 6 17L50 30z"/>
    <path stroke="gold" outline="2.5" d="M32 30h.1M40 32h.1M36 38h.1M31 44h.1M41 44h.1M36 50h.1"/>
    <path fill="cream" d="M22 66q14 -20 28 0z"/>
    <arrow x1="22" y1="40" x2="4" y2="36" width="3"/>
    <arrow x1="50" y1="40" x2="68" y2="36" width="3"/>
  </drawing>
  <drawing name="scab">
    <part name="p-leg"/>
    <path fill="dark-brown" d="M42 17q6 -4 10 1q5 4 1 9q-4 4 -9 1q-6 -4 -2 -11z" stroke="dark-red"/>
  </drawing>
  <drawing name="oxygen cylinder">
    <rect fill="white" x="12" y="20" width="24" height="48" rx="8"/>
    <path fill="green" d="M12 32V28q0 -9 12 -9t12 9v4z"/>
    <rect fill="grey" x="20" y="9" width="8" height="10"/>
    <path d="M16 8H32" outline="3"/>
    <ellipse fill="none" cx="21" cy="48" rx="4.5" ry="7"/>
    <path d="M28 52q4 -3 4 1l-4 5h5" outline="1.3"/>
    <path stroke="green" outline="2" d="M28 13Q56 6 54 36"/>
    <path fill="pale-green" d="M54 34q14 14 10 24q-10 6 -20 0q-4 -10 10 -24z"/>
  </drawing>
  <drawing name="safety seal">
    <rect fill="orange" x="16" y="30" width="40" height="38" rx="6"/>
    <rect fill="orange" x="22" y="22" width="28" height="9"/>
    <ellipse fill="light-grey" cx="36" cy="22" rx="16" ry="6"/>
    <path fill="pale-grey" d="M38 27Q54 24 52 20L60 6Q44 8 38 27z"/>
    <rect fill="white" x="22" y="42" width="28" height="18"/>
    <part name="p-cross" x="36" y="51" scale="1.2"/>
    <arrow x1="6" y1="6" x2="22" y2="18" width="3"/>
  </drawing>
  <drawing name="room temperature">
    <part name="p-home-outline"/>
    <rect fill="white" x="31" y="20" width="10" height="34" rx="5"/>
    <circle fill="green" cx="36" cy="56" r="8"/>
    <path stroke="green" outline="4" d="M36 54V37"/>
    <path d="M45 28h4M45 36h4M45 44h4"/>
  </drawing>
</drawings>
