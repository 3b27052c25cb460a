<drawings>
  <drawing name="drinks">
    <part name="k-glass" x="15" y="38" scale=".8" fill="orange"/>
    <tube d="M17 30L20 10l7-3" width="2" fill="red" outline="1.2"/>
    <part name="k-bottle" x="38" y="33" scale=".8" fill="light-blue" color="dark-blue"/>
    <part name="k-mug" x="51" y="47" scale=".6" fill="dark-brown" color="red"/>
  </drawing>
  <drawing name="tea">
    <ellipse cx="34" cy="62" rx="29" ry="6" fill="white"/>
    <tube d="M55 35c15-2 12 16-6 17" width="3" fill="white"/>
    <path d="M10 30q0 28 16 31h14q16-3 16-31z" fill="white"/>
    <ellipse cx="33" cy="30" rx="23" ry="6" fill="#c47a3d"/>
    <path d="M28 31q-3 4-3 13" fill="none" outline="1.2"/>
    <rect x="20" y="43" width="10" height="11" rx="1" fill="green" outline="1.4"/>
    <part name="k-steam" x="33" y="19" scale="1.1"/>
  </drawing>
  <drawing name="coffee">
    <part name="k-mug" x="32" y="29" scale="1.1" fill="#4a3020" color="white"/>
    <emoji code="E0C6" x="17" y="36" size="30" rotate="30"/>
    <part name="k-steam" x="32" y="18" scale="1.1"/>
  </drawing>
  <drawing name="cappuccino">
    <ellipse cx="34" cy="58" rx="30" ry="8" fill="white"/>
    <tube d="M55 30c15-2 12 16-6 17" width="3" fill="red"/>
    <path d="M8 24q0 30 18 33h14q18-3 18-33z" fill="red"/>
    <ellipse cx="33" cy="24" rx="25" ry="12" fill="light-brown"/>
    <path d="M33 32C14 22 26 14 33 21C40 14 52 22 33 32z" fill="white" stroke="none"/>
  </drawing>
  <drawing name="hot chocolate">
    <part name="k-mug" x="32" y="29" scale="1.1" fill="dark-brown" color="light-blue"/>
    <emoji code="1F36B" x="17" y="36" size="30"/>
    <part name="k-cube" x="25" y="27" scale=".7" fill="white"/>
    <part name="k-cube" x="38" y="28" scale=".7" fill="white"/>
    <part name="k-steam" x="32" y="17"/>
  </drawing>
  <drawing name="juice">
    <part name="k-glass" x="42" y="40" scale="1.1" fill="orange"/>
    <tube d="M44 32L50 8l10-3" width="2.5" fill="red" outline="1.2"/>
    <emoji code="1F34E" x="0" y="22" size="28"/>
    <emoji code="1F34A" x="2" y="40" size="32"/>
  </drawing>
  <drawing name="orange juice">
    <part name="k-glass" x="42" y="40" scale="1.1" fill="orange"/>
    <tube d="M44 32L50 8l10-3" width="2.5" fill="green" outline="1.2"/>
    <emoji code="E0C0" x="-2" y="30" size="44"/>
  </drawing>
  <drawing name="apple juice">
    <part name="k-glass" x="42" y="40" scale="1.1" fill="#f3d45c"/>
    <tube d="M44 32L50 8l10-3" width="2.5" fill="red" outline="1.2"/>
    <emoji code="1F34F" x="-2" y="30" size="42"/>
  </drawing>
  <drawing name="grapefruit juice">
    <part name="k-glass" x="44" y="38" scale="1.1" fill="#f0707a"/>
    <part name="grapefruit" x="0" y="30" size="42" outline="1.5"/>
  </drawing>
  <drawing name="lemon juice">
    <g x="34" y="22" scale="2.4" rotate="180">
      <part name="k-lemon-wedge" x="0" y="-4" outline="2"/>
    </g>
    <part name="k-drop" x="26" y="42" scale=".9" fill="yellow"/>
    <part name="k-drop" x="40" y="44" scale=".9" fill="yellow"/>
    <part name="k-bowl" x="34" y="55" scale=".55" fill="yellow" color="white"/>
    <emoji code="1F34B" x="46" y="24" size="26"/>
  </drawing>
  <drawing name="lemonade">
    <part name="k-glass" x="34" y="41" scale="1.1" fill="#fdf59a"/>
    <tube d="M32 34L26 8l-9-3" width="2.5" fill="red" outline="1.2"/>
    <path d="M28 44h.1M38 52h.1M32 60h.1M41 38h.1" stroke="white" stroke-width="3"/>
    <part name="k-lemon-wedge" x="52" y="14" scale="1.3" rotate="-150"/>
  </drawing>
  <drawing name="soft drink">
    <path d="M22 16H48l3 6V62l-3 5H22l-3-5V22z" fill="light-grey"/>
    <rect x="19" y="22" width="32" height="40" fill="dark-red"/>
    <ellipse cx="35" cy="16" rx="13" ry="3" fill="light-grey"/>
    <tube d="M37 15L41 4h8" width="2" fill="white" outline="1.2"/>
    <circle cx="30" cy="48" r="4" fill="white" stroke="none"/>
    <circle cx="40" cy="39" r="3" fill="white" stroke="none"/>
    <circle cx="32" cy="32" r="2" fill="white" stroke="none"/>
    <circle cx="59" cy="22" r="3" fill="pale-blue" outline="1.2"/>
    <circle cx="61" cy="11" r="2" fill="pale-blue" outline="1.2"/>
    <circle cx="12" cy="15" r="2.5" fill="pale-blue" outline="1.2"/>
  </drawing>
  <drawing name="sparkling water">
    <part name="k-glass" x="36" y="41" scale="1.1" fill="light-blue"/>
    <circle cx="30" cy="56" r="2.5" fill="white" outline="1"/>
    <circle cx="40" cy="48" r="3" fill="white" outline="1"/>
    <circle cx="30" cy="40" r="2.5" fill="white" outline="1"/>
    <circle cx="42" cy="34" r="2" fill="white" outline="1"/>
    <circle cx="34" cy="8" r="2.5" fill="white" outline="1"/>
    <circle cx="45" cy="6" r="2" fill="white" outline="1"/>
  </drawing>
  <drawing name="milkshake">
    <tube d="M42 22L50 4" width="2.5" fill="red" outline="1.2"/>
    <path d="M46.5 22.1A5 5 0 0 1 39.4 26.5A6.2 6.2 0 0 1 29 26.1A4.6 4.6 0 0 1 23.1 21A3.9 3.9 0 0 1 26.2 15.2A6 6 0 0 1 35.9 13A5.7 5.7 0 0 1 44.9 16.1A3.7 3.7 0 0 1 46.5 22.1z" fill="white"/>
    <circle cx="32" cy="9" r="4" fill="red" outline="1.4"/>
    <path d="M24 68l8-8h6l8 8z" fill="pale-blue"/>
    <path d="M19 24H51L42 60H28z" fill="pink"/>
    <path d="M27 30l4 22" fill="none" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="smoothie">
    <part name="k-glass" x="40" y="40" scale="1.1" fill="dark-pink"/>
    <tube d="M42 30L48 8l10-3" width="2.5" fill="green" outline="1.2"/>
    <emoji code="1F34C" x="-2" y="22" size="36"/>
    <emoji code="1F353" x="6" y="40" size="30"/>
  </drawing>
  <drawing name="iced tea">
    <part name="k-glass" x="34" y="41" scale="1.1" fill="#c47a3d"/>
    <tube d="M32 30L26 8l-9-3" width="2.5" fill="red" outline="1.2"/>
    <part name="k-cube" x="30" y="36" fill="pale-blue"/>
    <part name="k-cube" x="39" y="48" fill="pale-blue"/>
    <part name="k-lemon-wedge" x="52" y="14" scale="1.2" rotate="-150"/>
  </drawing>
  <drawing name="white wine">
    <path d="M22 6H50C58 48 14 48 22 6z" fill="pale-blue"/>
    <path d="M21.5 20H50.5C49 43 23 43 21.5 20z" fill="#f7eb9a" outline="1.2"/>
    <path d="M36 38V65M24 66H48" fill="none"/>
  </drawing>
  <drawing name="cider">
    <part name="k-glass" x="42" y="38" scale="1.2" fill="gold"/>
    <rect x="24" y="9" width="36" height="9" rx="2" fill="white" outline="1.4"/>
    <path d="M38 32h.1M48 40h.1M44 54h.1" stroke="cream" stroke-width="2.5"/>
    <emoji code="1F34E" x="-2" y="34" size="38"/>
  </drawing>
  <drawing name="wine">
    <path fill="dark-green" d="M12 68V32q0-7 7-11V4h8V21q7 4 7 11V68z"/>
    <rect fill="cream" x="12" y="38" width="22" height="18"/>
    <rect fill="wine" x="18.5" y="3" width="9" height="10" rx="1"/>
    <path fill="white" d="M43 26H63Q67 48 53 50Q39 48 43 26z"/>
    <path stroke="grey" outline="1.4" d="M46 31q-1 9 2 13"/>
    <path d="M53 50V67M45 68H61"/>
    <circle fill="purple" cx="20" cy="44" r="2.4" outline="1"/>
    <circle fill="purple" cx="25.5" cy="44" r="2.4" outline="1"/>
    <circle fill="purple" cx="23" cy="49" r="2.4" outline="1"/>
  </drawing>
  <drawing name="oat milk">
    <path fill="white" d="M8 22L15 10H35L42 22V68H8z"/>
    <rect fill="light-blue" x="15" y="4" width="20" height="6"/>
    <path d="M8 22H42"/>
    <part name="k-wheat" x="25" y="46"/>
    <path fill="white" d="M48 40H68L65 68H51z"/>
    <path d="M49 46H67" outline="1.2"/>
  </drawing>
</drawings>
