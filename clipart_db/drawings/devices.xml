<drawings>
  <drawing name="flashing light">
    <rect fill="charcoal" x="18" y="52" width="36" height="10" rx="2"/>
    <path fill="orange" d="M23 52V34a13 13 0 0 1 26 0V52z"/>
    <path stroke="dark-orange" outline="3" d="M36 4V13M14 13l7 7M58 13l-7 7M4 34H14M58 34H68"/>
    <path stroke="white" outline="2.5" d="M29 44V34q0 -5 4 -7"/>
  </drawing>
  <drawing name="air vent">
    <rect fill="light-grey" x="6" y="8" width="60" height="36" rx="3"/>
    <path stroke="charcoal" outline="3.5" d="M14 17H58M14 26H58M14 35H58"/>
    <path stroke="blue" outline="2.5" d="M20 50q-5 5 0 9t0 9M36 50q-5 5 0 9t0 9M52 50q-5 5 0 9t0 9"/>
  </drawing>
  <drawing name="air">
    <path stroke="blue" outline="3.5" d="M4 26H40a8 8 0 1 0 -8 -9M4 37H58a8 8 0 1 0 -8 -9M10 48H44a8 8 0 1 1 -8 9"/>
  </drawing>
  <drawing name="extension lead">
    <tube fill="charcoal" width="2" d="M62 46q12 -22 -20 -22H24"/>
    <rect fill="white" x="3" y="36" width="60" height="22" rx="4"/>
    <circle fill="light-grey" cx="15" cy="47" r="7"/>
    <circle fill="light-grey" cx="33" cy="47" r="7"/>
    <circle fill="light-grey" cx="51" cy="47" r="7"/>
    <path d="M13 45v4M17 45v4M31 45v4M35 45v4M49 45v4M53 45v4M6 20h7M6 28h7"/>
    <rect fill="charcoal" x="12" y="16" width="13" height="16" rx="3"/>
  </drawing>
  <drawing name="fuse box">
    <rect fill="light-grey" x="6" y="8" width="60" height="54" rx="3"/>
    <rect fill="white" x="11" y="32" width="50" height="22"/>
    <rect fill="charcoal" x="15" y="36" width="7" height="8"/>
    <rect fill="charcoal" x="27" y="36" width="7" height="8"/>
    <rect fill="charcoal" x="39" y="43" width="7" height="8"/>
    <rect fill="red" x="51" y="36" width="7" height="8"/>
    <part name="s-bolt" x="25" y="9" scale=".3"/>
  </drawing>
  <drawing name="memory card">
    <path fill="dark-blue" d="M16 6H46L56 16V66H16z"/>
    <path stroke="gold" outline="3" d="M22 11v9M29 11v9M36 11v9M43 11v9"/>
    <rect fill="white" x="21" y="32" width="30" height="28" rx="2"/>
    <path d="M27 42H45M27 50H39"/>
  </drawing>
  <drawing name="usb plug">
    <tube fill="charcoal" width="4" d="M36 52V69"/>
    <rect fill="light-grey" x="26" y="4" width="20" height="20"/>
    <path fill="black" d="M30 10h4v5h-4zM38 10h4v5h-4z" stroke="none"/>
    <rect fill="charcoal" x="21" y="23" width="30" height="32" rx="4"/>
    <path stroke="white" outline="2" d="M36 50V28M36 45l-7 -5v-5M36 42l7 -4v-4M33 31l3 -4l3 4"/>
  </drawing>
  <drawing name="volume up">
    <emoji code="1F50A" x="0" y="8" size="52"/>
    <arrow x1="60" y1="62" x2="60" y2="10" width="6"/>
  </drawing>
  <drawing name="volume down">
    <emoji code="1F509" x="2" y="12" size="46"/>
    <arrow x1="58" y1="10" x2="58" y2="62" width="6"/>
  </drawing>
  <drawing name="boiler">
    <tube fill="dark-orange" width="3" d="M24 54V69M48 54V69"/>
    <tube fill="blue" width="3" d="M36 54V69"/>
    <rect fill="white" x="14" y="3" width="44" height="52" rx="4"/>
    <part name="s-flame" x="22" y="8" scale=".4"/>
    <circle fill="light-grey" cx="25" cy="46" r="3.5"/>
    <rect fill="light-green" x="35" y="42" width="16" height="7" rx="1"/>
  </drawing>
  <drawing name="thermostat">
    <rect fill="white" x="8" y="8" width="56" height="56" rx="8"/>
    <path stroke="blue" outline="5" d="M17 46A21 21 0 0 1 32 16"/>
    <path stroke="red" outline="5" d="M40 16A21 21 0 0 1 55 46"/>
    <circle fill="light-grey" cx="36" cy="38" r="13"/>
    <path d="M36 38L44 29" outline="3"/>
    <part name="k-snow" x="16" y="56" scale=".55"/>
    <part name="k-flame" x="56" y="57" scale=".9"/>
  </drawing>
  <drawing name="air conditioner">
    <rect fill="white" x="4" y="8" width="64" height="24" rx="5"/>
    <path d="M10 25H62"/>
    <circle fill="green" cx="59" cy="15" r="1.5"/>
    <path stroke="blue" outline="2.5" d="M14 38q-4 6 -2 12t-3 12M58 38q4 6 2 12t3 12"/>
    <part name="k-snow" x="36" y="52" scale="1.7"/>
  </drawing>
  <drawing name="window blind">
    <rect fill="light-blue" x="10" y="8" width="52" height="58"/>
    <path d="M36 40V66"/>
    <rect fill="cream" x="8" y="8" width="56" height="32"/>
    <path d="M8 15H64M8 21H64M8 27H64M8 33H64M68 8V50"/>
    <rect fill="grey" x="6" y="4" width="62" height="5" rx="1"/>
    <circle fill="grey" cx="68" cy="52" r="2"/>
  </drawing>
  <drawing name="safe box">
    <rect fill="dark-grey" x="8" y="8" width="56" height="54" rx="4"/>
    <rect fill="grey" x="14" y="14" width="44" height="42" rx="2"/>
    <circle fill="light-grey" cx="32" cy="35" r="10"/>
    <path d="M32 27v3M32 40v3M24 35h3M37 35h3"/>
    <tube fill="light-grey" width="2" d="M50 28V42"/>
    <path d="M16 63v4M56 63v4" outline="5"/>
  </drawing>
  <drawing name="click mouse">
    <rect fill="light-grey" x="18" y="18" width="34" height="50" rx="16"/>
    <path fill="red" d="M35 18V40H18V34Q18 18 35 18z"/>
    <path d="M35 40H52M35 18q0 -10 12 -12"/>
    <path stroke="dark-red" outline="2.5" d="M16 16l-6 -6M24 11l-2 -8M11 25l-8 -2"/>
    <path fill="white" d="M56 22v22l5 -5l4 9l3 -2l-4 -8h6z"/>
  </drawing>
  <drawing name="computer file">
    <rect fill="charcoal" x="4" y="8" width="64" height="44" rx="3"/>
    <rect fill="pale-blue" x="8" y="12" width="56" height="36"/>
    <path fill="grey" d="M28 52h16l4 12H24z"/>
    <path fill="white" d="M25 15H40L47 22V45H25z"/>
    <path d="M30 28H42M30 34H42M30 40H38" outline="1.5"/>
  </drawing>
  <drawing name="settings">
    <rect fill="charcoal" x="16" y="3" width="40" height="66" rx="6"/>
    <rect fill="white" x="20" y="9" width="32" height="52" rx="1"/>
    <emoji code="2699" x="18" y="17" size="36"/>
  </drawing>
  <drawing name="delete">
    <rect fill="white" x="22" y="2" width="24" height="26" rx="1" transform="rotate(15 34 15)"/>
    <path d="M28 10l12 3M27 17l12 3" outline="1.5"/>
    <part name="s-bin-body" x="10" y="22" scale=".72"/>
    <path fill="white" d="M54 8v22l5 -5l4 9l3 -2l-4 -8h6z"/>
  </drawing>
  <drawing name="video call">
    <rect fill="charcoal" x="8" y="8" width="56" height="42" rx="3"/>
    <rect fill="pale-blue" x="12" y="12" width="48" height="34"/>
    <head view="front" x="33" y="25" scale=".52" face="happy" top="green"/>
    <hand pose="open" x="52" y="30" scale=".32"/>
    <path fill="light-grey" d="M8 50H64L70 62H2z"/>
    <rect fill="white" x="13" y="35" width="10" height="10"/>
    <circle fill="skin" cx="18" cy="40" r="3"/>
  </drawing>
  <drawing name="deliver">
    <part name="s-box-lorry" x="-2" y="12" scale=".7"/>
    <figure pose="carry" x="50" y="68" top="red"/>
    <rect fill="light-brown" x="55" y="22" width="16" height="15"/>
    <path d="M63 22v6"/>
  </drawing>
  <drawing name="order food">
    <figure pose="stand" x="58" y="68" scale=".95" flip="1" top="white" legs="charcoal" elbow="40,33" hand="47,28"/>
    <rect fill="white" x="41" y="24" width="9" height="11"/>
    <figure pose="sit" x="16" y="70" scale=".72" face="talk"/>
    <part name="s-bubble" x="2" y="-1" scale=".44"/>
    <emoji code="1F354" x="8" y="2" size="20"/>
    <tube fill="brown" width="2" d="M28 50H46M37 50V68"/>
  </drawing>
  <drawing name="price tag">
    <g x="36" y="36" rotate="-35">
      <path fill="yellow" d="M-32 0L-18 -16H30V16H-18z"/>
      <circle fill="white" cx="-19" cy="0" r="3"/>
    </g>
    <circle fill="gold" cx="42" cy="32" r="10"/>
    <path d="M45 27q-7 -2 -6 3q8 2 6 6q-3 2 -7 0M42 24V40" outline="1.7"/>
    <path d="M20 47Q4 50 8 66"/>
  </drawing>
  <drawing name="charity">
    <rect fill="red" x="16" y="32" width="40" height="36" rx="3"/>
    <rect fill="black" x="27" y="36" width="18" height="3" rx="1"/>
    <path fill="white" d="M36 63C18 52 28 42 36 49C44 42 54 52 36 63z"/>
    <circle fill="gold" cx="36" cy="24" r="7"/>
    <hand pose="pinch" x="38" y="19" scale=".6" rotate="200"/>
  </drawing>
  <drawing name="log in">
    <rect fill="charcoal" x="4" y="8" width="64" height="46" rx="3"/>
    <rect fill="pale-blue" x="8" y="12" width="56" height="38"/>
    <head view="front" x="36" y="21" scale=".26"/>
    <rect fill="white" x="18" y="35" width="36" height="10" rx="2"/>
    <path stroke="black" outline="3.5" d="M25 40h.1M32 40h.1M39 40h.1M46 40h.1"/>
    <path fill="grey" d="M28 54h16l4 11H24z"/>
  </drawing>
  <drawing name="car jack">
    <part name="s-side-car" x="0" y="-6" rotate="-8"/>
    <path fill="none" d="M40 48L50 57L40 66L30 57z" outline="3" stroke="dark-red"/>
    <path d="M4 68H68M26 57H60"/>
    <arrow x1="64" y1="64" x2="64" y2="46" width="3"/>
  </drawing>
  <drawing name="varnish">
    <rect fill="tan" x="4" y="44" width="64" height="22"/>
    <rect fill="brown" x="4" y="44" width="36" height="22"/>
    <part name="p-sparkle" x="16" y="54"/>
    <emoji code="1F58C" x="28" y="4" size="44"/>
  </drawing>
  <drawing name="sealant gun">
    <tube fill="white" width="11" d="M22 30H52"/>
    <path fill="white" d="M17 26L3 40L19 35z"/>
    <tube fill="red" width="2.5" d="M22 38H58V22"/>
    <tube fill="red" width="4" d="M56 40L60 60M48 40L46 56"/>
    <path d="M58 30H68V38"/>
    <tube fill="light-grey" width="2.5" d="M4 46V66"/>
  </drawing>
  <drawing name="tweeze eyebrow">
    <head view="front" x="28" y="32"/>
    <tube fill="light-grey" width="1.5" d="M38 24L66 6L40 29"/>
  </drawing>
  <drawing name="hair straighteners">
    <head view="front" x="26" y="30" scale=".92" face="happy" long="1"/>
    <tube fill="pink" width="4" d="M38 44L68 30M38 52L68 32"/>
  </drawing>
</drawings>
