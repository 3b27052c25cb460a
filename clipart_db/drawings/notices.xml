<drawings>
  <drawing name="danger">
    <path d="M29 9Q36 3 43 9L39.5 46H32.500Z" fill="black"/>
    <circle cx="36" cy="60" r="6" fill="black"/>
  </drawing>
  <drawing name="no text">
    <rect fill="white" x="26" y="6" width="42" height="52" rx="2"/>
    <path stroke="light-grey" outline="2" d="M33 17h28M33 27h28M33 37h28M33 47h28" stroke-dasharray="2 6"/>
    <figure pose="shrug" x="20" y="70" scale=".8" face="sad"/>
    <part name="p-question" x="14" y="8" scale=".8"/>
  </drawing>
  <drawing name="too dark">
    <rect x="5" y="9" width="62" height="54" rx="6" fill="charcoal"/>
    <path d="M29 46Q29 42 26 38A13 13 0 1 1 46 38Q43 42 43 46Z" fill="grey"/>
    <rect x="30" y="46" width="12" height="9" rx="2" fill="light-grey"/>
    <path d="M33 45V34H39V45"/>
    <path d="M60 14A7 7 0 1 0 63 26A7 7 0 0 1 60 14Z" fill="yellow" stroke="none"/>
  </drawing>
  <drawing name="blurred">
    <rect x="10" y="13" width="52" height="46" rx="3" fill="white"/>
    <g opacity=".35" stroke="none">
      <path d="M12 56L26 29L36 45L42 38L52 56Z" fill="green" stroke="none"/>
      <path d="M16 54L30 27L40 43L46 36L56 54Z" fill="green" stroke="none"/>
      <path d="M20 57L34 30L44 46L50 39L60 57Z" fill="green" stroke="none"/>
      <circle cx="45" cy="23" r="6" fill="orange"/>
      <circle cx="49" cy="24" r="6" fill="orange"/>
      <circle cx="53" cy="23" r="6" fill="orange"/>
    </g>
    <path d="M6 22q-4 4 0 9t0 9t0 9M66 22q4 4 0 9t0 9t0 9"/>
  </drawing>
  <drawing name="move closer">
    <part name="s-notice-board" x="59" y="30" scale=".95"/>
    <part name="s-photographer" x="27" y="56" scale=".8"/>
    <arrow x1="6" y1="64" x2="50" y2="64" width="5"/>
  </drawing>
  <drawing name="other language">
    <path d="M8 5H38Q42 5 42 9V31Q42 35 38 35H20L10 43V35H8Q4 35 4 31V9Q4 5 8 5Z" fill="light-blue"/>
    <path d="M15 29L23 11L31 29M18 23H28" stroke="black" stroke-width="3"/>
    <path d="M34 30H64Q68 30 68 34V56Q68 60 64 60H62V68L52 60H34Q30 60 30 56V34Q30 30 34 30Z" fill="yellow"/>
    <path d="M39 39H59M49 35V39M54 39Q52 51 39 55M44 39Q46 51 59 55" stroke="black" stroke-width="3"/>
  </drawing>
  <drawing name="please wait">
    <part name="s-hourglass" x="0" y="0" size="72"/>
  </drawing>
  <drawing name="choose photo">
    <rect x="4" y="6" width="30" height="26" rx="2" fill="light-blue"/>
    <path d="M5 31L15 17L22 26L26 22L33 31Z" fill="light-green"/>
    <rect x="38" y="6" width="30" height="26" rx="2" fill="white"/>
    <emoji code="1F337" x="40" y="6" size="26"/>
    <rect x="4" y="38" width="30" height="26" rx="2" fill="white"/>
    <emoji code="1F436" x="5" y="37" size="28"/>
    <hand pose="point" x="51" y="36" scale=".7"/>
  </drawing>
  <drawing name="something wrong">
    <rect x="6" y="8" width="60" height="44" rx="4" fill="light-grey"/>
    <rect x="29" y="52" width="14" height="9" fill="grey"/>
    <rect x="20" y="61" width="32" height="5" rx="2" fill="grey"/>
    <path d="M21 19l8 8m0 -8l-8 8M43 19l8 8m0 -8l-8 8M24 42Q36 32 48 42" stroke="black" stroke-width="3"/>
  </drawing>
  <drawing name="ask someone">
    <head view="side" x="15" y="46" scale=".6" face="talk"/>
    <head view="side" x="57" y="46" scale=".6" flip="1" top="green" long="1"/>
    <part name="s-bubble" x="20" y="0" size="34"/>
    <part name="s-query-mark" x="27" y="3" size="20" outline="1.4"/>
  </drawing>
  <drawing name="check with someone">
    <figure pose="reach" x="12" y="68" scale=".9" hand="50,32" elbow="42,33"/>
    <figure pose="stand" x="62" y="68" scale=".9" flip="1" top="green" long="1"/>
    <rect x="25" y="31" width="22" height="27" rx="1" fill="white"/>
    <path d="M30 38H42M30 44H42M30 50H38"/>
    <part name="s-query-mark" x="23" y="2" size="26" outline="1.4"/>
  </drawing>
  <drawing name="ask about allergies">
    <path d="M28 2H64Q70 2 70 8V42Q70 48 64 48H44L30 57L34 48H28Q22 48 22 42V8Q22 2 28 2Z" fill="white"/>
    <head view="side" x="13" y="48" scale=".55" face="talk"/>
    <emoji code="1F95C" x="20" y="0" size="30"/>
    <emoji code="1F990" x="23" y="22" size="27"/>
    <part name="s-query-mark" x="36" y="6" size="38"/>
  </drawing>
  <drawing name="take photo">
    <head view="front" x="36" y="24" scale=".9"/>
    <tube d="M13 64L12 44M59 64L60 44" width="6" fill="blue"/>
    <rect x="26" y="18" width="14" height="7" rx="1" fill="charcoal"/>
    <rect x="15" y="23" width="42" height="26" rx="4" fill="charcoal"/>
    <circle cx="36" cy="36" r="10" fill="light-grey"/>
    <circle cx="36" cy="36" r="5" fill="light-blue"/>
    <rect x="8" y="31" width="10" height="14" rx="5" fill="skin"/>
    <rect x="54" y="31" width="10" height="14" rx="5" fill="skin"/>
    <part name="s-burst" x="46" y="5" size="22" outline="1.4"/>
  </drawing>
  <drawing name="type">
    <rect x="3" y="10" width="66" height="32" rx="3" fill="light-grey"/>
    <path d="M9 18H66M12 26H62M9 34H66" stroke="white" stroke-width="5" stroke-dasharray="6 2.2" stroke-linecap="butt"/>
    <hand pose="open" x="20" y="49" scale=".68" flip="1"/>
    <hand pose="open" x="52" y="49" scale=".68"/>
  </drawing>
  <drawing name="listen">
    <emoji code="1F442" x="14" y="2" size="68"/>
    <path d="M22 28Q27 36 22 44M14 22Q22 36 14 50M6 16Q17 36 6 56" stroke="dark-blue" stroke-width="3.5"/>
  </drawing>
  <drawing name="open door">
    <rect fill="light-blue" x="14" y="6" width="38" height="58"/>
    <path fill="brown" d="M14 6L36 14V70L14 64Z"/>
    <circle fill="yellow" cx="31" cy="42" r="2.2"/>
    <arrow x1="40" y1="40" x2="69" y2="40"/>
  </drawing>
  <define name="p-power">
    <path stroke="white" outline="4" d="M0-10V0M-6-6a9 9 0 1 0 12 0"/>
  </define>
  <drawing name="light on">
    <circle fill="yellow" cx="46" cy="26" r="14"/>
    <rect fill="light-grey" x="40" y="39" width="12" height="10" rx="2"/>
    <path stroke="orange" outline="3" d="M46 2v4M68 8l-4 4M23 8l4 4M70 28h-3M17 28h6"/>
    <rect fill="light-green" x="4" y="50" width="38" height="18" rx="9"/>
    <circle fill="white" cx="33" cy="59" r="7"/>
  </drawing>
  <drawing name="light off">
    <circle fill="charcoal" cx="46" cy="26" r="14"/>
    <rect fill="light-grey" x="40" y="39" width="12" height="10" rx="2"/>
    <rect fill="grey" x="4" y="50" width="38" height="18" rx="9"/>
    <circle fill="white" cx="13" cy="59" r="7"/>
  </drawing>
  <define name="s-photographer">
    <figure pose="walk" x="0" y="0" elbow="46,28" hand="51,18"/>
    <rect fill="charcoal" x="14" y="-60" width="5" height="13" rx="1.5"/>
  </define>
  <define name="s-notice-board">
    <rect fill="grey" x="-2" y="0" width="4" height="30"/>
    <rect fill="white" x="-11" y="-26" width="22" height="28" rx="2"/>
    <path d="M-6-19H6M-6-12H6M-6-5H3"/>
  </define>
  <drawing name="move back">
    <part name="s-notice-board" x="60" y="30" scale=".95"/>
    <part name="s-photographer" x="14" y="56" scale=".8"/>
    <arrow x1="50" y1="64" x2="6" y2="64" width="5"/>
  </drawing>
  <drawing name="glare">
    <rect fill="light-grey" x="6" y="22" width="60" height="42" rx="3"/>
    <path stroke="black" outline="3" d="M14 33H58M14 43H58M14 53H48"/>
    <path fill="white" d="M40 18l4 15l16-6l-10 13l14 9l-17 1l1 16l-9-13l-12 10l4-16l-15-5l16-4z" stroke="none"/>
    <part name="p-sun" x="13" y="12" scale=".75"/>
    <path stroke="gold" outline="3" d="M25 14l10 12M29 9l14 12"/>
  </drawing>
</drawings>
