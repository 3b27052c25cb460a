<drawings>
  <drawing name="witch">
    <path fill="purple" d="M14 70q2 -18 22 -18t22 18z"/>
    <path fill="grey" d="M20 28L12 56H60L52 28z"/>
    <ellipse fill="light-green" cx="36" cy="38" rx="13" ry="15"/>
    <path d="M30 35v1M42 35v1M36 36l5 7h-5M30 47q6 3 11 0"/>
    <path fill="charcoal" d="M22 24L40 1L50 24z"/>
    <ellipse fill="charcoal" cx="36" cy="25" rx="27" ry="4"/>
  </drawing>
  <drawing name="knight">
    <path fill="light-grey" d="M14 70q0 -24 20 -24t20 24z"/>
    <path fill="red" d="M34 10q4 -12 18 -6q-8 2 -12 10z"/>
    <path fill="light-grey" d="M20 46V24a14 14 0 0 1 28 0V46z"/>
    <rect fill="charcoal" x="23" y="24" width="22" height="5" rx="1"/>
    <path d="M29 34v7M34 34v7M39 34v7"/>
    <path fill="blue" d="M42 44H68q0 20 -13 26Q42 64 42 44z"/>
    <path stroke="yellow" outline="3" d="M55 47V65M46 53H64"/>
    <tube fill="white" width="2.5" d="M8 52V14"/>
    <tube fill="gold" width="2" d="M2 52H14M8 54v8"/>
  </drawing>
  <drawing name="monster">
    <path fill="cream" d="M20 16L14 2L28 10zM52 16L58 2L44 10z"/>
    <tube fill="purple" width="6" d="M14 40L5 26M58 40L67 26M26 60V67M46 60V67"/>
    <path fill="purple" d="M14 34C14 0 58 0 58 34V50q0 12 -22 12T14 50z"/>
    <circle fill="white" cx="28" cy="24" r="6"/>
    <circle fill="white" cx="44" cy="24" r="6"/>
    <circle fill="black" cx="29" cy="25" r="1.5"/>
    <circle fill="black" cx="43" cy="25" r="1.5"/>
    <path fill="wine" d="M22 38H50q-2 16 -14 16T22 38z"/>
    <path fill="white" d="M25 38l4 7l4 -7zM39 38l4 7l4 -7z"/>
  </drawing>
  <drawing name="postman">
    <head view="front" x="28" y="26" scale=".85" face="happy" top="red"/>
    <path fill="dark-blue" d="M14 16q14 -18 28 0z"/>
    <tube fill="dark-blue" width="2" d="M12 17H46"/>
    <rect fill="red" x="7" y="56" width="42" height="12"/>
    <tube fill="brown" width="2.5" d="M14 52L38 66"/>
    <emoji code="2709" x="36" y="32" size="36"/>
  </drawing>
  <drawing name="sailor">
    <head view="front" x="36" y="31" scale=".95" face="happy" top="white"/>
    <path fill="white" d="M18 14q18 -14 36 0l-3 6H21z"/>
    <rect fill="dark-blue" x="21" y="16" width="30" height="5"/>
    <path fill="dark-blue" d="M18 57L36 68L54 57L45 54L36 62L27 54z"/>
    <emoji code="2693" x="50" y="30" size="22"/>
  </drawing>
  <drawing name="dead">
    <path d="M4 66H68"/>
    <path fill="light-grey" d="M20 66V24a16 16 0 0 1 32 0V66z"/>
    <path d="M28 28H44M28 36H44M30 44H42"/>
    <emoji code="1F940" x="40" y="38" size="32"/>
  </drawing>
  <drawing name="scarecrow">
    <tube fill="brown" width="3" d="M36 40V70M6 32H66"/>
    <path stroke="gold" outline="2" d="M10 32l-7 -5M10 32l-7 5M62 32l7 -5M62 32l7 5M28 54l-3 8M44 54l3 8"/>
    <path fill="red" d="M12 27H60V37H47V55H25V37H12z"/>
    <rect fill="blue" x="30" y="42" width="7" height="7"/>
    <circle fill="tan" cx="36" cy="19" r="9"/>
    <path fill="brown" d="M22 14H50L43 11L41 3H31L29 11z"/>
    <path d="M32 18v1M40 18v1M32 23q4 2 8 0"/>
    <emoji code="1F426" x="48" y="10" size="20"/>
  </drawing>
  <drawing name="throne">
    <path fill="gold" d="M18 46V14L26 8L36 2L46 8L54 14V46z"/>
    <rect fill="dark-red" x="24" y="16" width="24" height="30" rx="6"/>
    <rect fill="gold" x="10" y="36" width="8" height="32" rx="3"/>
    <rect fill="gold" x="54" y="36" width="8" height="32" rx="3"/>
    <rect fill="dark-red" x="18" y="46" width="36" height="9" rx="2"/>
    <rect fill="gold" x="18" y="55" width="36" height="6"/>
    <emoji code="1F451" x="26" y="18" size="20"/>
  </drawing>
  <drawing name="tower">
    <path fill="light-grey" d="M22 68V22L17 16V4h8v5h7V4h8v5h7V4h8V16L50 22V68z"/>
    <path fill="charcoal" d="M32 36v-6a4 4 0 0 1 8 0v6z"/>
    <path fill="brown" d="M30 68V58a6 6 0 0 1 12 0V68z"/>
    <path d="M22 44h8M42 48h8M10 68H62"/>
  </drawing>
  <drawing name="attic">
    <path fill="cream" d="M12 36H60V68H12z"/>
    <path fill="yellow" d="M4 36L36 5L68 36z"/>
    <rect fill="light-brown" x="26" y="24" width="12" height="12"/>
    <rect fill="brown" x="38" y="28" width="9" height="8"/>
    <tube fill="brown" width="1.5" d="M30 38V67M42 38V67M30 45H42M30 53H42M30 61H42"/>
    <arrow x1="68" y1="6" x2="52" y2="20" width="3"/>
  </drawing>
  <drawing name="chimney">
    <path fill="red" d="M2 68L30 36L58 68z"/>
    <rect fill="dark-orange" x="40" y="30" width="16" height="30"/>
    <path fill="red" d="M31 39L56 67H20z" stroke="none"/>
    <path d="M30 36L58 68M40 38H56M44 46H56M48 30v8"/>
    <rect fill="grey" x="37" y="25" width="22" height="6"/>
    <part name="s-smoke-cloud" x="36" y="-4" scale=".45"/>
  </drawing>
  <drawing name="keyhole">
    <rect fill="gold" x="16" y="4" width="40" height="64" rx="10"/>
    <path fill="black" d="M32 35a9 9 0 1 1 8 0L44 54H28z"/>
  </drawing>
  <drawing name="acorn">
    <path fill="light-brown" d="M18 30Q16 58 36 66Q56 58 54 30z"/>
    <path fill="dark-brown" d="M13 32Q13 12 36 12T59 32z"/>
    <tube fill="dark-brown" width="2.5" d="M36 12q0 -6 5 -8"/>
    <path stroke="tan" outline="1.2" d="M22 20l8 9M32 16l12 13M44 17l9 10M28 18l-8 10M40 16L29 29M50 20l-8 9"/>
  </drawing>
  <drawing name="claws">
    <path fill="brown" d="M16 70V44q-4 -18 20 -18t20 18V70z"/>
    <path fill="cream" d="M16 36Q6 22 14 10q0 14 10 20zM26 29Q22 12 30 3q-1 14 4 24zM38 27q5 -10 4 -24q8 9 4 26zM48 30q10 -6 10 -20q8 12 -2 26z"/>
    <ellipse fill="dark-brown" cx="36" cy="52" rx="10" ry="8"/>
    <circle fill="dark-brown" cx="24" cy="40" r="3"/>
    <circle fill="dark-brown" cx="32" cy="35" r="3"/>
    <circle fill="dark-brown" cx="41" cy="35" r="3"/>
    <circle fill="dark-brown" cx="48" cy="41" r="3"/>
  </drawing>
  <drawing name="animal horns">
    <emoji code="1F42E" x="8" y="16" size="56"/>
    <path fill="cream" d="M24 30Q4 26 6 4q6 16 22 18zM48 30Q68 26 66 4q-6 16 -22 18z"/>
  </drawing>
  <drawing name="starfish">
    <path fill="orange" d="M36 4Q40 4 44 26Q68 24 68 29Q68 32 50 42Q60 64 56 66Q53 68 36 52Q19 68 16 66Q12 64 22 42Q4 32 4 29Q4 24 28 26Q32 4 36 4z"/>
    <path stroke="dark-orange" outline="3" d="M36 36V14M36 36L58 31M36 36L50 58M36 36L22 58M36 36L14 31" stroke-dasharray="0.1 5"/>
  </drawing>
  <drawing name="dragonfly">
    <ellipse fill="pale-blue" cx="19" cy="22" rx="16" ry="5"/>
    <ellipse fill="pale-blue" cx="53" cy="22" rx="16" ry="5"/>
    <ellipse fill="pale-blue" cx="21" cy="33" rx="14" ry="5"/>
    <ellipse fill="pale-blue" cx="51" cy="33" rx="14" ry="5"/>
    <tube fill="blue" width="3.5" d="M36 28V67"/>
    <ellipse fill="blue" cx="36" cy="26" rx="4.5" ry="10"/>
    <circle fill="green" cx="32.5" cy="13" r="4"/>
    <circle fill="green" cx="39.5" cy="13" r="4"/>
  </drawing>
  <drawing name="seaweed">
    <rect fill="pale-blue" x="4" y="4" width="64" height="64" rx="6"/>
    <tube fill="dark-green" width="5" d="M20 64q-8 -10 0 -18t-2 -22M36 64q8 -12 0 -24t2 -28M52 64q-6 -8 1 -16t0 -18"/>
    <path fill="tan" d="M4 62q32 -8 64 0v6H4z"/>
    <circle fill="white" cx="56" cy="14" r="3"/>
    <circle fill="white" cx="12" cy="12" r="2"/>
  </drawing>
  <drawing name="sugar cane">
    <tube fill="light-green" width="6" d="M24 68V24M40 68L44 22"/>
    <path d="M20 56h8M20 44h8M20 32h8M37 56h8M38 44h8M39 32h8"/>
    <path fill="green" d="M24 22Q14 8 2 14q12 0 22 8q0 -14 8 -20q-2 12 -8 20zM44 20q8 -16 24 -10q-14 0 -24 10z"/>
    <part name="k-cube" x="58" y="58" scale="1.4" fill="white"/>
  </drawing>
  <drawing name="weeds">
    <path fill="brown" d="M2 56H70V68H2z"/>
    <path fill="green" d="M30 56L10 48l6 -2l-8 -8l9 1l-2 -8l15 20l12 -18l0 8l9 -2l-6 8l7 2z"/>
    <tube fill="green" width="1.5" d="M30 52V22"/>
    <circle fill="yellow" cx="30" cy="18" r="7"/>
    <hand pose="grip" x="46" y="30" scale=".6" rotate="-110"/>
    <arrow x1="62" y1="52" x2="62" y2="36" width="3"/>
  </drawing>
  <drawing name="sink in water">
    <path fill="blue" d="M2 36q6 -5 11 0t11 0t12 0t11 0t11 0t12 0V70H2z"/>
    <g x="40" y="38" rotate="35">
      <rect fill="white" x="-14" y="-18" width="22" height="12"/>
      <rect fill="red" x="-8" y="-27" width="7" height="9"/>
      <path fill="dark-red" d="M-28 -6H26L18 8H-22z"/>
    </g>
    <path fill="blue" d="M3 37q5 -4 10 0t11 0t12 0t11 0t11 0t11 0V69H3z" stroke="none" opacity=".6"/>
    <arrow x1="12" y1="44" x2="12" y2="66" width="3.5"/>
    <circle fill="white" cx="62" cy="44" r="2"/>
  </drawing>
  <drawing name="growl">
    <emoji code="1F43A" x="0" y="8" size="56"/>
    <path stroke="dark-red" outline="2.5" d="M56 40l4 -4l4 4l4 -4M56 50l4 -4l4 4l4 -4M54 60l4 -4l4 4l4 -4"/>
  </drawing>
  <drawing name="bark">
    <emoji code="1F415" x="22" y="14" size="52"/>
    <path stroke="dark-red" outline="2.5" d="M20 22q-5 7 0 14M13 18q-7 11 0 22M7 14q-9 15 0 30"/>
  </drawing>
  <drawing name="arrest">
    <circle fill="none" cx="19" cy="44" r="13" outline="8"/>
    <circle fill="none" cx="19" cy="44" r="13" stroke="light-grey" outline="4.5"/>
    <circle fill="none" cx="53" cy="44" r="13" outline="8"/>
    <circle fill="none" cx="53" cy="44" r="13" stroke="light-grey" outline="4.5"/>
    <rect fill="grey" x="13" y="24" width="12" height="10" rx="2"/>
    <rect fill="grey" x="47" y="24" width="12" height="10" rx="2"/>
    <path d="M19 24Q36 0 53 24" outline="4" stroke-dasharray="4 5"/>
  </drawing>
  <drawing name="lawyer">
    <head view="front" x="26" y="26" scale=".85" top="charcoal"/>
    <path fill="white" d="M21 50L26 60L31 50z"/>
    <emoji code="2696" x="34" y="32" size="38"/>
  </drawing>
  <drawing name="sell">
    <rect fill="brown" x="4" y="46" width="64" height="22"/>
    <head view="front" x="18" y="22" scale=".6" face="happy" top="green"/>
    <emoji code="1F34E" x="6" y="46" size="22"/>
    <emoji code="1F34A" x="24" y="46" size="22"/>
    <part name="s-banknote" x="38" y="4" scale=".45"/>
    <arrow x1="62" y1="36" x2="38" y2="36" width="3.5"/>
  </drawing>
  <drawing name="homeless">
    <rect fill="light-brown" x="4" y="64" width="64" height="5"/>
    <figure pose="sit" x="28" y="80" scale=".95" face="sad" top="brown" legs="dark-grey" knee="44,38" foot="54,48" knee2="46,39" foot2="57,48"/>
    <rect fill="grey" x="2" y="8" width="8" height="56"/>
    <emoji code="1F327" x="38" y="0" size="32"/>
    <path fill="white" d="M58 54h9l-1 10h-7z"/>
  </drawing>
  <drawing name="anthill">
    <path fill="light-brown" d="M4 66Q20 56 26 20Q32 6 38 22Q44 56 66 66z"/>
    <ellipse fill="dark-brown" cx="32" cy="50" rx="4" ry="5"/>
    <emoji code="1F41C" x="42" y="14" size="28"/>
    <emoji code="1F41C" x="2" y="26" size="20"/>
  </drawing>
  <drawing name="calabash">
    <path fill="light-brown" d="M31 8q5 -3 10 0q6 10 2 20q18 6 16 22Q56 68 36 68T13 50Q11 34 29 28q-4 -10 2 -20z"/>
    <ellipse fill="dark-brown" cx="36" cy="8" rx="5" ry="2"/>
    <path stroke="dark-brown" outline="1.8" d="M15 46l6 6l6 -6l6 6l6 -6l6 6l6 -6l6 6"/>
  </drawing>
  <drawing name="princess">
    <emoji code="1F467" x="4" y="12" size="64"/>
    <emoji code="1F451" x="21" y="0" size="30"/>
  </drawing>
  <drawing name="prince">
    <emoji code="1F466" x="4" y="12" size="64"/>
    <emoji code="1F451" x="21" y="0" size="30"/>
  </drawing>
  <drawing name="hen house">
    <rect fill="red" x="14" y="22" width="44" height="30"/>
    <path fill="dark-brown" d="M8 24L36 4L64 24z"/>
    <path fill="charcoal" d="M28 52V38a8 8 0 0 1 16 0V52z"/>
    <path d="M18 53V66M54 53V66" outline="3"/>
    <emoji code="1F414" x="2" y="40" size="30"/>
    <ellipse fill="white" cx="62" cy="63" rx="4" ry="5"/>
  </drawing>
  <drawing name="drought">
    <part name="p-sun" x="54" y="16" scale="1.6"/>
    <rect fill="tan" x="2" y="46" width="68" height="22"/>
    <path d="M12 46l4 9l-6 13M16 55l14 2l4 11M30 57l8 -11M48 46l2 10l12 4M50 56l-6 12" outline="1.5"/>
    <emoji code="1FABE" x="2" y="8" size="42"/>
  </drawing>
  <drawing name="graze">
    <emoji code="1F404" x="6" y="14" size="64"/>
    <path stroke="green" outline="2.5" d="M4 68l-1 -14M8 68V50M13 68l2 -14M24 68v-6M46 68v-5M66 68l2 -7M2 69H70"/>
  </drawing>
  <drawing name="funeral">
    <emoji code="26B0" x="14" y="30" size="44"/>
    <figure pose="stand" x="10" y="68" scale=".8" top="charcoal" legs="charcoal" face="sad"/>
    <figure pose="stand" x="63" y="68" scale=".8" flip="1" top="charcoal" legs="charcoal" face="sad" long="1"/>
    <emoji code="1F490" x="26" y="14" size="22"/>
  </drawing>
</drawings>
