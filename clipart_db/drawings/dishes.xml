<drawings>
  <drawing name="soup">
    <tube d="M46 38L64 16" width="3" fill="light-grey"/>
    <part name="k-bowl" x="35" y="39" scale="1.1" fill="orange" color="white"/>
    <tube d="M48 38L64 17" width="3" fill="light-grey"/>
    <path d="M24 39q6-4 14-1" fill="none" stroke="cream" stroke-width="2"/>
    <path d="M18 38h.1M32 43h.1M40 35h.1" stroke="green" stroke-width="2.5"/>
    <part name="k-steam" x="30" y="23" scale="1.15"/>
  </drawing>
  <drawing name="stew">
    <path d="M9 40H3v6h6M63 40h6v6h-6" fill="none"/>
    <path d="M9 36v20q0 10 10 10h34q10 0 10-10V36z" fill="dark-red"/>
    <ellipse cx="36" cy="36" rx="27" ry="10" fill="brown"/>
    <part name="k-chunk" x="24" y="34" fill="dark-brown"/>
    <part name="k-chunk" x="44" y="39" fill="dark-brown"/>
    <part name="k-chunk" x="36" y="32" fill="orange"/>
    <part name="k-chunk" x="19" y="39" scale=".8" fill="orange"/>
    <part name="k-chunk" x="50" y="33" fill="cream"/>
    <part name="k-chunk" x="32" y="40" fill="cream"/>
    <part name="k-steam" x="36" y="20" scale="1.1"/>
  </drawing>
  <drawing name="curry">
    <part name="k-rice" x="50" y="19" scale="1.2"/>
    <part name="k-bowl-front" x="50" y="22" scale=".65" fill="blue"/>
    <part name="k-balti" x="34" y="46" fill="dark-orange"/>
    <part name="k-chunk" x="22" y="45" fill="orange"/>
    <part name="k-chunk" x="35" y="42" fill="orange"/>
    <part name="k-chunk" x="45" y="48" fill="orange"/>
    <part name="k-chunk" x="31" y="50" fill="orange"/>
    <part name="k-sprig" x="44" y="46" scale=".8"/>
    <part name="k-steam" x="16" y="30" scale=".9"/>
  </drawing>
  <drawing name="dal">
    <part name="k-balti" x="36" y="42" scale="1.04" fill="gold"/>
    <part name="k-lentil" x="20" y="42" scale=".8"/>
    <part name="k-lentil" x="28" y="37" scale=".8"/>
    <part name="k-lentil" x="30" y="46" scale=".8"/>
    <part name="k-lentil" x="43" y="46" scale=".8"/>
    <part name="k-lentil" x="52" y="41" scale=".8"/>
    <part name="k-sprig" x="40" y="44"/>
    <part name="k-steam" x="36" y="24" scale="1.1"/>
  </drawing>
  <drawing name="biryani">
    <part name="k-balti" x="36" y="44" scale="1.04" fill="gold"/>
    <path d="M57 39.1A4.7 4.7 0 0 1 51.6 44.9A5.8 5.8 0 0 1 42.6 48.4A6.3 6.3 0 0 1 32.1 48.8A6 6 0 0 1 22.5 46A5 5 0 0 1 16 40.8A4.1 4.1 0 0 1 14 34.2A4.3 4.3 0 0 1 17.1 27.8A5.3 5.3 0 0 1 24.6 23A6.1 6.1 0 0 1 34.6 21A6.3 6.3 0 0 1 45 22.2A5.6 5.6 0 0 1 53.3 26.3A4.5 4.5 0 0 1 57.6 32.4A4 4 0 0 1 57 39.1z" fill="gold"/>
    <path d="M20 36l3-1M30 26l3 1M44 28l3-1M34 42l3 1M52 38l2 2M25 43l3-1" fill="none" stroke="white" stroke-width="2"/>
    <path d="M24 30l3-2M39 37l3-1M45 43l3-1" fill="none" stroke="dark-orange" stroke-width="2"/>
    <part name="k-chunk" x="31" y="35" fill="brown"/>
    <part name="k-chunk" x="48" y="34" fill="brown"/>
    <part name="k-sprig" x="38" y="28"/>
  </drawing>
  <drawing name="naan">
    <path d="M66 10C66 40 50 66 26 64C2 60 0 32 20 24S52 16 66 10z" fill="tan"/>
    <ellipse cx="22" cy="40" rx="4" ry="3" fill="brown" stroke="none"/>
    <ellipse cx="38" cy="32" rx="3" ry="2" fill="brown" stroke="none"/>
    <ellipse cx="34" cy="52" rx="4" ry="2.5" fill="brown" stroke="none"/>
    <ellipse cx="52" cy="26" rx="3" ry="2" fill="brown" stroke="none"/>
    <ellipse cx="47" cy="42" rx="2.5" ry="3" fill="brown" stroke="none"/>
    <path d="M28 34h.1M26 50h.1M42 44h.1M46 30h.1M16 48h.1" stroke="green" stroke-width="2"/>
  </drawing>
  <drawing name="tortilla">
    <ellipse cx="36" cy="37" rx="32" ry="24" fill="cream"/>
    <path d="M20 30h.1M40 23h.1M53 36h.1M34 42h.1M19 43h.1" stroke="light-brown" stroke-width="5"/>
    <path d="M30 31h.1M45 49h.1M46 30h.1M30 52h.1" stroke="brown" stroke-width="2.5"/>
  </drawing>
  <drawing name="poppadom">
    <path d="M55.9 36.5A5 5 0 0 1 51.6 43.7A5.2 5.2 0 0 1 44.7 49A5.4 5.4 0 0 1 36 51.7A5.5 5.5 0 0 1 26.8 51.5A5.4 5.4 0 0 1 18.4 48.4A5.2 5.2 0 0 1 11.7 42.9A5 5 0 0 1 7.8 35.5A4.9 4.9 0 0 1 7.2 27.5A4.9 4.9 0 0 1 9.9 19.7A5.1 5.1 0 0 1 15.6 13.4A5.4 5.4 0 0 1 23.5 9.3A5.5 5.5 0 0 1 32.6 8A5.5 5.5 0 0 1 41.6 9.7A5.3 5.3 0 0 1 49.3 14.1A5.1 5.1 0 0 1 54.6 20.6A4.9 4.9 0 0 1 56.9 28.5A4.9 4.9 0 0 1 55.9 36.5z" fill="#f8e2a0"/>
    <path d="M20 22h.1M34 16h.1M44 26h.1M28 32h.1M18 36h.1M38 40h.1" stroke="gold" stroke-width="3"/>
    <part name="k-bowl" x="54" y="54" scale=".52" fill="dark-orange" color="light-grey"/>
  </drawing>
  <drawing name="samosa">
    <part name="k-plate" x="36" y="54" scale="1" transform="matrix(1,0,0,.75,0,14)"/>
    <path d="M36 10Q56 34 61 55Q36 63 11 55Q18 30 36 10z" fill="orange"/>
    <path d="M36 10Q41 38 32 59" fill="none" outline="1.2"/>
    <path d="M24 46h.1M46 48h.1M44 35h.1M29 34h.1" stroke="brown" stroke-width="2"/>
  </drawing>
  <drawing name="bhaji">
    <part name="k-plate" x="36" y="50"/>
    <path d="M47.5 31A5 5 0 0 1 41.6 36.8A5.5 5.5 0 0 1 32.5 37.6A5.2 5.2 0 0 1 25.4 32.7A4.6 4.6 0 0 1 24.5 25A5 5 0 0 1 30.4 19.2A5.5 5.5 0 0 1 39.5 18.4A5.2 5.2 0 0 1 46.6 23.3A4.6 4.6 0 0 1 47.5 31z" fill="orange"/>
    <path d="M33.5 48A5 5 0 0 1 27.6 53.8A5.5 5.5 0 0 1 18.5 54.6A5.2 5.2 0 0 1 11.4 49.7A4.6 4.6 0 0 1 10.5 42A5 5 0 0 1 16.4 36.2A5.5 5.5 0 0 1 25.5 35.4A5.2 5.2 0 0 1 32.6 40.3A4.6 4.6 0 0 1 33.5 48z" fill="orange"/>
    <path d="M60.5 48A5 5 0 0 1 54.6 53.8A5.5 5.5 0 0 1 45.5 54.6A5.2 5.2 0 0 1 38.4 49.7A4.6 4.6 0 0 1 37.5 42A5 5 0 0 1 43.4 36.2A5.5 5.5 0 0 1 52.5 35.4A5.2 5.2 0 0 1 59.6 40.3A4.6 4.6 0 0 1 60.5 48z" fill="orange"/>
    <path d="M29 26q6-6 12 2M31 32q5-4 10 0M15 43q6-6 12 2M18 50q5-4 10-1M42 43q6-6 13 1M44 49q5-4 10 1" fill="none" stroke="dark-brown" stroke-width="1.5"/>
  </drawing>
  <drawing name="dosa">
    <part name="k-dish-plate" x="36" y="42"/>
    <path d="M9 36L62 22q6 6 3 14L12 48z" fill="light-brown"/>
    <ellipse cx="10" cy="42" rx="4" ry="6.5" transform="rotate(-12 10 42)" fill="cream"/>
    <path d="M26 35l2 7M38 31l2 8M50 28l2 8" fill="none" stroke="brown" stroke-width="1.4"/>
    <part name="k-bowl" x="28" y="54" scale=".3" fill="white" color="grey" outline="1.3"/>
    <part name="k-bowl" x="47" y="51" scale=".3" fill="dark-orange" color="grey" outline="1.3"/>
  </drawing>
  <drawing name="kebab">
    <part name="k-skewer" x="36" y="36" scale="1.3" rotate="45"/>
  </drawing>
  <drawing name="wrap sandwich">
    <g x="36" y="36" scale="1" rotate="25">
      <path d="M13.4 -17.9A4.8 4.8 0 0 1 6.5 -13.8A6.4 6.4 0 0 1 -4.1 -13.3A5.4 5.4 0 0 1 -12.4 -16.7A3.3 3.3 0 0 1 -13.4 -22.1A4.8 4.8 0 0 1 -6.5 -26.2A6.4 6.4 0 0 1 4.1 -26.7A5.4 5.4 0 0 1 12.4 -23.3A3.3 3.3 0 0 1 13.4 -17.9z" fill="light-green"/>
      <circle cx="-6" cy="-21" r="5" fill="red" outline="1.4"/>
      <part name="k-chunk" x="6" y="-22" scale="1.2" fill="brown"/>
      <path d="M-16-18Q0-10 16-18L12 26q-12 9-24 0z" fill="cream"/>
      <path d="M-16-18Q0 6 13 12" fill="none" outline="1.2"/>
      <path d="M-7 4h.1M5 -6h.1M0 20h.1" stroke="light-brown" stroke-width="3"/>
    </g>
  </drawing>
  <drawing name="fried rice">
    <tube d="M40 26L62 5M44 28L68 10" width="1.5" fill="brown" outline="1.2"/>
    <path d="M59.9 40.4A4.8 4.8 0 0 1 54.3 46.2A6 6 0 0 1 45.1 50A6.6 6.6 0 0 1 34.1 51A6.5 6.5 0 0 1 23.5 49A5.6 5.6 0 0 1 15.3 44.4A4.5 4.5 0 0 1 11.3 38.2A4 4 0 0 1 12.1 31.6A4.8 4.8 0 0 1 17.7 25.8A6 6 0 0 1 26.9 22A6.6 6.6 0 0 1 37.9 21A6.5 6.5 0 0 1 48.5 23A5.6 5.6 0 0 1 56.7 27.6A4.5 4.5 0 0 1 60.7 33.8A4 4 0 0 1 59.9 40.4z" fill="tan"/>
    <part name="k-pea" x="24" y="31"/>
    <part name="k-pea" x="42" y="27"/>
    <part name="k-pea" x="50" y="36"/>
    <part name="k-pea" x="34" y="37"/>
    <part name="k-cube" x="32" y="26" scale=".5" fill="dark-orange"/>
    <part name="k-cube" x="19" y="38" scale=".5" fill="dark-orange"/>
    <part name="k-cube" x="43" y="36" scale=".5" fill="dark-orange"/>
    <part name="k-bowl-front" x="36" y="40" scale="1.05" fill="dark-red"/>
  </drawing>
  <drawing name="risotto">
    <part name="k-dish-plate" x="36" y="42"/>
    <path d="M55.1 42.5A3.9 3.9 0 0 1 50.7 47.2A4.8 4.8 0 0 1 43.3 50.2A5.3 5.3 0 0 1 34.5 51A5.2 5.2 0 0 1 26 49.4A4.5 4.5 0 0 1 19.5 45.8A3.6 3.6 0 0 1 16.2 40.8A3.2 3.2 0 0 1 16.9 35.5A3.9 3.9 0 0 1 21.3 30.8A4.8 4.8 0 0 1 28.7 27.8A5.3 5.3 0 0 1 37.5 27A5.2 5.2 0 0 1 46 28.6A4.5 4.5 0 0 1 52.5 32.2A3.6 3.6 0 0 1 55.8 37.2A3.2 3.2 0 0 1 55.1 42.5z" fill="cream"/>
    <path d="M22 39l3-1M30 45l3 1M44 44l3-1M48 37l3 1M28 33l3-1M38 40l2 1" fill="none" stroke="light-brown" stroke-width="1.4"/>
    <part name="k-leaf" x="38" y="34" scale=".55" rotate="50" fill="green"/>
    <part name="k-leaf" x="38" y="34" scale=".5" rotate="-20" fill="green"/>
  </drawing>
  <drawing name="noodles">
    <ellipse cx="36" cy="41" rx="28" ry="8" fill="gold"/>
    <path d="M14 41q5-6 10 0t10 0t10 0t12-1" fill="none" outline="1.2"/>
    <tube d="M26 12q-3 14 0 28M32 11q-3 14 0 29M38 10q-3 14 0 30" width="2" fill="gold" outline="1.1"/>
    <tube d="M16 14L68 5M16 19L68 14" width="1.8" fill="brown" outline="1.2"/>
    <part name="k-bowl-front" x="36" y="42" scale="1.02" fill="dark-red"/>
  </drawing>
  <drawing name="stir fry">
    <tube d="M54 44L67 37" width="3.5" fill="brown"/>
    <part name="k-bowl" x="31" y="45" scale=".98" fill="dark-grey" color="charcoal"/>
    <emoji code="1F966" x="6" y="18" size="28"/>
    <tube d="M32 44q4-8 12-6M36 22q6-4 10 2" width="3" fill="red" outline="1.3"/>
    <tube d="M20 47l10-2M44 46l7-5M26 14l6-4" width="3" fill="gold" outline="1.3"/>
    <part name="k-chunk" x="40" y="31" fill="light-brown"/>
    <part name="k-pea" x="50" y="30"/>
  </drawing>
  <drawing name="spring roll">
    <part name="k-plate" x="36" y="48"/>
    <tube d="M20 48L53 28" width="16" fill="gold"/>
    <path d="M28 34l9 11M39 28l9 11" fill="none" outline="1.2"/>
    <ellipse cx="18" cy="49" rx="6.5" ry="9" transform="rotate(-30 18 49)" fill="light-green" outline="1.4"/>
    <path d="M16 46h.1M20 52h.1" stroke="dark-orange" stroke-width="2.5"/>
  </drawing>
  <drawing name="pasta">
    <part name="k-penne" x="22" y="34" scale="1.2" rotate="-30"/>
    <part name="k-penne" x="50" y="34" scale="1.2" rotate="30"/>
    <part name="k-penne" x="36" y="22" scale="1.2" rotate="10"/>
    <part name="k-penne" x="28" y="27" scale="1.2" rotate="50"/>
    <part name="k-penne" x="44" y="28" scale="1.2" rotate="-50"/>
    <part name="k-penne" x="36" y="35" scale="1.2" rotate="-10"/>
    <part name="k-penne" x="16" y="40" scale="1.1" rotate="10"/>
    <part name="k-penne" x="54" y="41" scale="1.1" rotate="-10"/>
    <part name="k-penne" x="32" y="42" scale="1.1" rotate="20"/>
    <part name="k-bowl-front" x="36" y="41" scale="1.05" fill="white"/>
    <part name="k-penne" x="56" y="12" scale="1.3" rotate="-30"/>
    <path d="M6 6l9 5l9-5v14l-9-5l-9 5z" fill="gold" outline="1.4"/>
  </drawing>
  <drawing name="macaroni cheese">
    <path d="M55.9 45A4.8 4.8 0 0 1 49.3 49.3A6.8 6.8 0 0 1 38.3 51.8A7.4 7.4 0 0 1 25.9 51.6A6.5 6.5 0 0 1 15.4 48.8A4.4 4.4 0 0 1 9.6 44.2A3.1 3.1 0 0 1 10.1 39A4.8 4.8 0 0 1 16.7 34.7A6.8 6.8 0 0 1 27.7 32.2A7.4 7.4 0 0 1 40.1 32.4A6.5 6.5 0 0 1 50.6 35.2A4.4 4.4 0 0 1 56.4 39.8A3.1 3.1 0 0 1 55.9 45z" fill="yellow"/>
    <tube d="M15 42q3-7 9-3M29 37q5-5 9 1M43 41q5-6 9 1M26 44q5 4 9 0" width="3" fill="gold" outline="1.2"/>
    <part name="k-bowl-front" x="33" y="44" scale=".98" fill="blue"/>
    <emoji code="1F9C0" x="36" y="-1" size="34"/>
  </drawing>
  <drawing name="lasagne">
    <part name="k-plate" x="36" y="53" scale="1" transform="matrix(1,0,0,.8,0,11)"/>
    <path d="M12 28V52l30 8l20-12V24z" fill="dark-red"/>
    <tube d="M12 38q5-2 8 2t10 2t12 4l20-12M12 48q5-2 8 2t10 2t12 4l20-12" width="2.5" fill="cream" outline="1.1"/>
    <path d="M12 28L33 16L62 24L42 35z" fill="gold"/>
    <path d="M26 26h.1M44 28h.1M48 24h.1" stroke="dark-orange" stroke-width="3"/>
    <part name="k-leaf" x="35" y="25" scale=".5" rotate="30" fill="green"/>
  </drawing>
  <drawing name="ravioli">
    <part name="k-dish-plate" x="36" y="40"/>
    <part name="k-raviolo" x="36" y="28" scale="1" rotate="10"/>
    <part name="k-raviolo" x="22" y="44" scale="1" rotate="-15"/>
    <part name="k-raviolo" x="48" y="45" scale="1" rotate="20"/>
  </drawing>
  <drawing name="garlic bread">
    <ellipse cx="22" cy="46" rx="16" ry="20" transform="rotate(-20 22 46)" fill="light-brown"/>
    <ellipse cx="22" cy="46" rx="12" ry="16" transform="rotate(-20 22 46)" fill="#f8e2a0" stroke="none"/>
    <ellipse cx="46" cy="50" rx="15" ry="18" transform="rotate(20 46 50)" fill="light-brown"/>
    <ellipse cx="46" cy="50" rx="11" ry="14" transform="rotate(20 46 50)" fill="#f8e2a0" stroke="none"/>
    <path d="M18 38h.1M24 46h.1M18 50h.1M26 55h.1M46 43h.1M42 52h.1M50 54h.1" stroke="green" stroke-width="2.2"/>
    <emoji code="1F9C4" x="32" y="-2" size="38"/>
  </drawing>
  <drawing name="fish and chips">
    <part name="k-dish-plate" x="36" y="40"/>
    <part name="k-chip" x="22" y="48" scale=".9" rotate="70"/>
    <part name="k-chip" x="34" y="53" scale=".9" rotate="95"/>
    <part name="k-chip" x="46" y="50" scale=".9" rotate="60"/>
    <part name="k-chip" x="36" y="46" scale=".9" rotate="110"/>
    <path d="M8 32C18 14 42 16 52 27l11-7q-3 9 0 17l-11-5C40 42 18 44 8 32z" fill="orange"/>
    <path d="M20 29h.1M28 25h.1M34 32h.1M42 28h.1M25 35h.1" stroke="brown" stroke-width="2"/>
    <part name="k-lemon-wedge" x="59" y="43" scale=".7" rotate="-30"/>
  </drawing>
  <drawing name="fish fingers">
    <part name="k-fish" x="36" y="14" scale=".6" fill="light-blue"/>
    <part name="k-plate" x="36" y="50"/>
    <g x="36" y="48" scale="1" rotate="20">
      <rect x="-21" y="-12" width="11" height="28" rx="3" fill="orange"/>
      <rect x="-6" y="-14" width="11" height="28" rx="3" fill="orange"/>
      <rect x="9" y="-17" width="11" height="28" rx="3" fill="orange"/>
      <path d="M-16 -5h.1M-14 6h.1M-1 -7h.1M1 5h.1M14 -9h.1M15 3h.1" stroke="brown" stroke-width="1.6"/>
    </g>
  </drawing>
  <drawing name="nuggets">
    <part name="k-plate" x="36" y="50"/>
    <part name="k-nugget" x="22" y="40" scale="1" rotate="-10"/>
    <part name="k-nugget" x="42" y="36" scale="1" rotate="30"/>
    <part name="k-nugget" x="30" y="53" scale="1" rotate="10"/>
    <part name="k-nugget" x="52" y="50" scale="1" rotate="-30"/>
    <emoji code="1F414" x="0" y="-2" size="32"/>
  </drawing>
  <drawing name="chicken wings">
    <part name="k-plate" x="36" y="50"/>
    <part name="k-wing" x="24" y="44"/>
    <part name="k-wing" x="48" y="48"/>
    <emoji code="1F414" x="0" y="-2" size="32"/>
  </drawing>
  <drawing name="mashed potato">
    <part name="k-plate" x="36" y="52" scale="1" transform="matrix(1,0,0,.8,0,11)"/>
    <path d="M52.2 46.5A7 7 0 0 1 42.9 53.6A8.7 8.7 0 0 1 28.4 54.5A7.6 7.6 0 0 1 17.2 48.6A5.5 5.5 0 0 1 15.8 39.5A7 7 0 0 1 25.1 32.4A8.7 8.7 0 0 1 39.6 31.5A7.6 7.6 0 0 1 50.8 37.4A5.5 5.5 0 0 1 52.2 46.5z" fill="cream"/>
    <path d="M22 45q10 6 22-1" fill="none" stroke="light-brown" stroke-width="1.5"/>
    <part name="k-cube" x="34" y="33" scale=".9" fill="yellow"/>
    <emoji code="1F954" x="42" y="0" size="30"/>
  </drawing>
  <drawing name="baked potato">
    <part name="k-plate" x="36" y="52" scale="1" transform="matrix(1,0,0,.8,0,11)"/>
    <ellipse cx="36" cy="43" rx="26" ry="16" fill="brown"/>
    <path d="M52.2 38.1A4.8 4.8 0 0 1 45.2 41.9A6.8 6.8 0 0 1 33.9 42.9A6.3 6.3 0 0 1 23.5 40.8A3.8 3.8 0 0 1 19 36.3A3.4 3.4 0 0 1 22.5 31.8A6.1 6.1 0 0 1 32.2 29.2A6.9 6.9 0 0 1 43.8 29.8A5.2 5.2 0 0 1 51.7 33.3A2.9 2.9 0 0 1 52.2 38.1z" fill="cream"/>
    <part name="k-cube" x="36" y="32" scale="1" fill="yellow"/>
    <path d="M20 49h.1M36 53h.1M51 49h.1" stroke="dark-brown" stroke-width="2"/>
    <part name="k-steam" x="36" y="20" scale=".9"/>
  </drawing>
  <drawing name="roast potatoes">
    <part name="k-dish" x="36" y="46" fill="gold" color="white"/>
    <part name="k-chunk" x="22" y="38" scale="2" fill="orange"/>
    <part name="k-chunk" x="50" y="38" scale="2" rotate="40" fill="orange"/>
    <part name="k-chunk" x="36" y="30" scale="2" rotate="80" fill="orange"/>
    <part name="k-chunk" x="36" y="42" scale="1.8" rotate="20" fill="orange"/>
    <path d="M21 37h.1M50 36h.1M35 27h.1M38 42h.1" stroke="brown" stroke-width="2"/>
    <emoji code="1F954" x="44" y="-2" size="28"/>
  </drawing>
  <drawing name="hash browns">
    <part name="k-plate" x="36" y="44"/>
    <g x="24" y="36" rotate="-15">
      <rect fill="gold" x="-11" y="-17" width="22" height="36" rx="10"/>
      <path stroke="brown" outline="1.4" d="M-6-9l5 2M2-12l4 3M-7-1l4-2M1-3l5 2M-5 6l5 2M3 4l3 5M-4 13l5-1"/>
    </g>
    <g x="47" y="40" rotate="15">
      <rect fill="orange" x="-11" y="-17" width="22" height="36" rx="10"/>
      <path stroke="brown" outline="1.4" d="M-6-9l5 2M2-12l4 3M-7-1l4-2M1-3l5 2M-5 6l5 2M3 4l3 5M-4 13l5-1"/>
    </g>
  </drawing>
  <drawing name="onion rings">
    <tube d="M14 42a13 13 0 1 0 0-.1" width="6" fill="orange"/>
    <tube d="M33 52a14 12 0 1 0 0-.1" width="6" fill="gold"/>
    <emoji code="1F9C5" x="38" y="-2" size="34"/>
  </drawing>
  <drawing name="crisps">
    <path d="M8 6H46q-4 28 0 56H8q4-28 0-56z" fill="red"/>
    <path d="M9 11h36M9 57h36" fill="none" outline="1.2"/>
    <circle cx="27" cy="33" r="13" fill="white" stroke="none"/>
    <ellipse cx="27" cy="33" rx="10" ry="7" transform="rotate(-25 27 33)" fill="gold" outline="1.4"/>
    <ellipse cx="52" cy="60" rx="11" ry="6" transform="rotate(-15 52 60)" fill="gold" outline="1.5"/>
    <ellipse cx="58" cy="48" rx="10" ry="6" transform="rotate(35 58 48)" fill="#f8e2a0" outline="1.5"/>
  </drawing>
  <drawing name="nachos">
    <path d="M10 42L12 18L32 32zM40 32L60 18L62 42z" fill="gold"/>
    <path d="M22 42L36 12L50 42z" fill="orange"/>
    <path d="M16 28h.1M36 26h.1M33 34h.1M55 28h.1" stroke="brown" stroke-width="1.6"/>
    <part name="k-bowl-front" x="36" y="40" scale="1.05" fill="dark-red"/>
  </drawing>
  <drawing name="toast">
    <part name="k-slice" x="36" y="39" scale="1.15" fill="dark-brown" color="light-brown"/>
    <rect x="29" y="30" width="15" height="13" rx="2" fill="yellow" outline="1.5"/>
    <path d="M22 50l6 6M22 26l5-5M45 54l6-6" fill="none" stroke="brown" stroke-width="2"/>
  </drawing>
  <drawing name="toasted sandwich">
    <path d="M6 46L40 64L66 36v-6H6z" fill="light-brown"/>
    <path d="M6 38v6l10 5q1 9 5 3l19 8L66 32v-6z" fill="yellow"/>
    <path d="M6 32L32 12L66 22v6L40 53L6 38z" fill="light-brown"/>
    <path d="M6 32L40 46L66 22M40 46v7" fill="none" outline="1.2"/>
    <path d="M19 31l16-13M29 35l16-14M39 39l16-15" fill="none" stroke="dark-brown" stroke-width="2.5"/>
  </drawing>
  <drawing name="bread roll">
    <path d="M6 46C6 10 66 10 66 46q0 13-30 13T6 46z" fill="light-brown"/>
    <path d="M8 47q28 8 56 0q-1 10-28 10T8 47z" fill="tan" stroke="none"/>
    <path d="M22 29l5 9M34 25l4 11M46 27l3 9" fill="none" stroke="cream" stroke-width="3"/>
  </drawing>
  <drawing name="crackers">
    <g x="36" y="36" scale="1.4" rotate="-10">
      <rect x="-19" y="-19" width="38" height="38" rx="4" fill="#f8e2a0"/>
      <path d="M-10 -10h.1M0 -10h.1M10 -10h.1M-10 0h.1M0 0h.1M10 0h.1M-10 10h.1M0 10h.1M10 10h.1" stroke="brown" stroke-width="2.5"/>
    </g>
  </drawing>
  <drawing name="cereal">
    <rect x="34" y="4" width="32" height="46" rx="1" fill="red"/>
    <circle cx="50" cy="22" r="11" fill="white" stroke="none"/>
    <part name="k-wheat" x="50" y="22" scale=".48"/>
    <part name="k-bowl" x="29" y="46" scale=".92" fill="white" color="blue"/>
    <part name="k-chunk" x="15" y="45" scale=".8" fill="gold"/>
    <part name="k-chunk" x="26" y="42" scale=".8" rotate="40" fill="gold"/>
    <part name="k-chunk" x="38" y="44" scale=".8" fill="gold"/>
    <part name="k-chunk" x="23" y="49" scale=".8" rotate="90" fill="gold"/>
    <part name="k-chunk" x="34" y="50" scale=".7" fill="gold"/>
    <part name="k-chunk" x="44" y="47" scale=".7" rotate="50" fill="gold"/>
  </drawing>
  <drawing name="porridge">
    <part name="k-bowl" x="35" y="39" scale="1.1" fill="cream" color="light-blue"/>
    <tube d="M48 38L64 17" width="3" fill="light-brown"/>
    <part name="k-oat" x="18" y="39" scale=".8"/>
    <part name="k-oat" x="28" y="35" scale=".8"/>
    <part name="k-oat" x="28" y="43" scale=".8"/>
    <part name="k-oat" x="39" y="40" scale=".8"/>
    <part name="k-steam" x="30" y="23" scale="1.1"/>
  </drawing>
  <drawing name="fried egg">
    <part name="k-fried-egg" x="35" y="36" scale="2.05"/>
    <path d="M30 32q1-3 4-4" fill="none" stroke="cream" stroke-width="2.5"/>
  </drawing>
  <drawing name="boiled egg">
    <path d="M18 38Q18 26 23 18H49Q54 26 54 38z" fill="tan"/>
    <ellipse cx="36" cy="18" rx="13" ry="5" fill="white"/>
    <ellipse cx="36" cy="18" rx="7" ry="3" fill="gold" outline="1.2"/>
    <path d="M16 36H56Q56 54 41 57v4l8 6H23l8-6v-4Q16 54 16 36z" fill="blue"/>
  </drawing>
  <drawing name="scrambled eggs">
    <part name="k-plate" x="36" y="50"/>
    <path d="M54.1 48A5.2 5.2 0 0 1 47 53A7.1 7.1 0 0 1 35.3 55A7.2 7.2 0 0 1 23.5 53.2A5.3 5.3 0 0 1 16.1 48.2A3.7 3.7 0 0 1 15.9 42A5.2 5.2 0 0 1 23 37A7.1 7.1 0 0 1 34.7 35A7.2 7.2 0 0 1 46.5 36.8A5.3 5.3 0 0 1 53.9 41.8A3.7 3.7 0 0 1 54.1 48z" fill="yellow"/>
    <path d="M22 44q3-4 6 0M33 40q3-4 6 0M32 50q3-4 6 0M44 45q3-4 6 0" fill="none" stroke="gold" stroke-width="2"/>
    <part name="egg" x="42" y="1" size="27" outline="1.5"/>
  </drawing>
  <drawing name="omelette">
    <part name="k-plate" x="36" y="50"/>
    <path d="M11 52C12 24 58 24 61 52q-25 8-50 0z" fill="yellow"/>
    <path d="M14 50q22 5 44 0" fill="none" outline="1.2"/>
    <path d="M28 41h.1M38 38h.1M45 44h.1M34 46h.1" stroke="green" stroke-width="2.2"/>
    <part name="egg" x="42" y="1" size="26" outline="1.5"/>
  </drawing>
  <drawing name="cooked breakfast">
    <circle cx="36" cy="36" r="32" fill="white"/>
    <part name="k-fried-egg" x="27" y="24" scale="1"/>
    <tube d="M46 16q6 5 4 10t6 12" width="5" fill="red" outline="1.4"/>
    <path d="M46 16q6 5 4 10t6 12" fill="none" stroke="light-pink" stroke-width="1.4"/>
    <part name="k-sausage" x="28" y="52" scale=".7" rotate="20"/>
    <path d="M56.7 51.8A3.4 3.4 0 0 1 52.6 55.6A3.6 3.6 0 0 1 46.5 55.2A3.3 3.3 0 0 1 43.1 50.9A3.2 3.2 0 0 1 44.9 45.9A3.6 3.6 0 0 1 50.5 44A3.5 3.5 0 0 1 55.8 46.6A3.1 3.1 0 0 1 56.7 51.8z" fill="dark-orange" outline="1.4"/>
  </drawing>
  <drawing name="breakfast">
    <circle cx="16" cy="15" r="8" fill="yellow"/>
    <path d="M16 2v2M4 15h1M27 15h2M7 6l2 2M25 6l-2 2" fill="none" stroke="gold" stroke-width="2"/>
    <part name="k-mug" x="52" y="17" scale=".62" fill="dark-brown" color="red"/>
    <part name="k-slice" x="52" y="53" scale=".55" fill="brown" color="tan"/>
    <part name="k-bowl" x="23" y="47" scale=".72" fill="white" color="blue"/>
    <part name="k-chunk" x="14" y="46" scale=".7" fill="gold"/>
    <part name="k-chunk" x="24" y="44" scale=".7" fill="gold"/>
    <part name="k-chunk" x="31" y="48" scale=".7" fill="gold"/>
    <part name="k-chunk" x="21" y="49" scale=".6" fill="gold"/>
  </drawing>
  <drawing name="lunch">
    <part name="k-plate" x="33" y="55" scale=".92" transform="matrix(1,0,0,.8,0,11)"/>
    <emoji code="1F96A" x="4" y="20" size="50"/>
    <emoji code="1F34E" x="40" y="30" size="30"/>
    <circle cx="36" cy="13" r="7" fill="yellow"/>
    <path d="M36 2v1M24 13h2M46 13h2M27 5l2 2M45 5l-2 2" fill="none" stroke="gold" stroke-width="2"/>
  </drawing>
  <drawing name="snack">
    <part name="crisps" x="0" y="2" size="50"/>
    <emoji code="1F34E" x="36" y="6" size="34"/>
    <emoji code="1F36A" x="28" y="34" size="38"/>
  </drawing>
  <drawing name="baked beans">
    <path d="M14 14V60q22 10 44 0V14z" fill="light-grey"/>
    <path d="M14 24q22 9 44 0V54q-22 9-44 0z" fill="#3cb4b0"/>
    <ellipse cx="36" cy="14" rx="22" ry="7" fill="dark-orange"/>
    <ellipse cx="28" cy="13" rx="4" ry="2.5" fill="orange" outline="1.2"/>
    <ellipse cx="42" cy="15" rx="4" ry="2.5" fill="orange" outline="1.2"/>
    <ellipse cx="27" cy="42" rx="6" ry="4" transform="rotate(-30 27 42)" fill="orange" outline="1.2"/>
    <ellipse cx="44" cy="40" rx="6" ry="4" transform="rotate(30 44 40)" fill="orange" outline="1.2"/>
    <ellipse cx="37" cy="50" rx="6" ry="4" fill="orange" outline="1.2"/>
  </drawing>
  <drawing name="coleslaw">
    <path d="M59.9 38.1A5.5 5.5 0 0 1 53 44.3A7.2 7.2 0 0 1 41.5 47.7A7.8 7.8 0 0 1 28.6 47.4A7 7 0 0 1 17.7 43.5A5.3 5.3 0 0 1 11.6 37.1A4.4 4.4 0 0 1 12.1 29.9A5.5 5.5 0 0 1 19 23.7A7.2 7.2 0 0 1 30.5 20.3A7.8 7.8 0 0 1 43.4 20.6A7 7 0 0 1 54.3 24.5A5.3 5.3 0 0 1 60.4 30.9A4.4 4.4 0 0 1 59.9 38.1z" fill="cream"/>
    <path d="M18 34l8-5M38 25l8 4M34 38l8-3" fill="none" stroke="dark-orange" stroke-width="2"/>
    <path d="M26 37l7-8M46 37l8-4" fill="none" stroke="light-green" stroke-width="2"/>
    <path d="M28 25l6-1M42 31l5 2" fill="none" stroke="purple" stroke-width="2"/>
    <part name="k-bowl-front" x="36" y="39" scale="1.05" fill="green"/>
  </drawing>
  <drawing name="hummus">
    <part name="k-bowl" x="36" y="36" scale="1.12" fill="tan" color="dark-blue"/>
    <path d="M14 36q8-7 30-5M58 36q-8 8-28 6" fill="none" stroke="light-brown" stroke-width="2"/>
    <part name="k-chickpea" x="31" y="35" scale=".7"/>
    <part name="k-chickpea" x="40" y="35" scale=".7"/>
    <part name="k-sprig" x="49" y="37" scale=".8"/>
  </drawing>
  <drawing name="guacamole">
    <emoji code="1F951" x="30" y="-2" size="44"/>
    <path d="M53 45.7A5.4 5.4 0 0 1 45.2 50.2A7.8 7.8 0 0 1 32.3 52A7.9 7.9 0 0 1 19.3 50.4A5.6 5.6 0 0 1 11.2 45.9A3.3 3.3 0 0 1 11 40.3A5.4 5.4 0 0 1 18.8 35.8A7.8 7.8 0 0 1 31.7 34A7.9 7.9 0 0 1 44.7 35.6A5.6 5.6 0 0 1 52.8 40.1A3.3 3.3 0 0 1 53 45.7z" fill="light-green"/>
    <path d="M22 42h.1M34 39h.1M42 44h.1" stroke="red" stroke-width="3"/>
    <part name="k-bowl-front" x="32" y="45" scale=".92" fill="charcoal"/>
  </drawing>
  <drawing name="salsa">
    <path d="M38 40L44 8L66 28z" fill="gold"/>
    <part name="k-bowl" x="34" y="41" scale="1" fill="dark-red" color="white"/>
    <path d="M20 41h.1M36 44h.1M46 39h.1" stroke="light-green" stroke-width="3"/>
    <path d="M28 38h.1M42 43h.1M52 42h.1" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="meat pie">
    <path d="M9 36l5 24q22 8 44 0l5-24z" fill="tan"/>
    <path d="M61.8 37A3.6 3.6 0 0 1 56.8 40.4A5.1 5.1 0 0 1 48.6 42.8A6.1 6.1 0 0 1 38.5 44A6.3 6.3 0 0 1 28 43.6A5.7 5.7 0 0 1 18.8 41.7A4.4 4.4 0 0 1 12.1 38.7A2.9 2.9 0 0 1 9.1 34.9A2.4 2.4 0 0 1 10.2 31A3.6 3.6 0 0 1 15.2 27.6A5.1 5.1 0 0 1 23.4 25.2A6.1 6.1 0 0 1 33.5 24A6.3 6.3 0 0 1 44 24.4A5.7 5.7 0 0 1 53.2 26.3A4.4 4.4 0 0 1 59.9 29.3A2.9 2.9 0 0 1 62.9 33.1A2.4 2.4 0 0 1 61.8 37z" fill="light-brown"/>
    <path d="M30 30l-4 4M42 30l4 4M36 29v6" fill="none" outline="1.2"/>
    <path d="M28 46H46L44 63H30z" fill="dark-brown"/>
    <path d="M34 51h.1M40 54h.1M35 59h.1" stroke="light-brown" stroke-width="3"/>
    <part name="k-steam" x="36" y="19"/>
  </drawing>
  <drawing name="cottage pie">
    <path d="M8 36H64L60 60H12z" fill="dark-brown"/>
    <path d="M18 46h.1M38 52h.1M52 45h.1" stroke="orange" stroke-width="4"/>
    <path d="M28 48h.1M46 54h.1M20 55h.1M44 44h.1" stroke="light-green" stroke-width="4"/>
    <path d="M6 38q-2-12 8-10q5-7 11-2q6-6 11-1q6-5 12 0q12-3 12 4q8 1 6 9z" fill="cream"/>
    <path d="M18 31l3 4M30 29l3 5M42 29l3 5M53 30l2 4" fill="none" stroke="light-brown" stroke-width="1.6"/>
    <path d="M3 40H8M64 40h5" fill="none"/>
    <part name="k-steam" x="36" y="18"/>
  </drawing>
  <drawing name="sausage roll">
    <path d="M12 34L46 16q18-2 19 18L30 58z" fill="gold"/>
    <ellipse cx="21" cy="46" rx="14" ry="13" fill="tan"/>
    <ellipse cx="21" cy="46" rx="8" ry="7.5" fill="#b8603a"/>
    <path d="M29 29q8 0 11 8M38 24q8 0 11 8M47 20q7 0 10 7" fill="none" stroke="brown" stroke-width="2"/>
  </drawing>
  <drawing name="pasty">
    <path d="M64.7 45.3A4.4 4.4 0 0 1 59.9 50.9A5.2 5.2 0 0 1 52.3 55.1A5.9 5.9 0 0 1 42.7 57.6A6.2 6.2 0 0 1 32.2 57.9A6.1 6.1 0 0 1 22.3 56A5.5 5.5 0 0 1 14 52.2A4.6 4.6 0 0 1 8.3 47A3.9 3.9 0 0 1 6 40.9A3.8 3.8 0 0 1 7.3 34.7A4.4 4.4 0 0 1 12.1 29.1A5.2 5.2 0 0 1 19.7 24.9A5.9 5.9 0 0 1 29.3 22.4A6.2 6.2 0 0 1 39.8 22.1A6.1 6.1 0 0 1 49.7 24A5.5 5.5 0 0 1 58 27.8A4.6 4.6 0 0 1 63.7 33A3.9 3.9 0 0 1 66 39.1A3.8 3.8 0 0 1 64.7 45.3z" fill="light-brown"/>
    <path d="M11 48C12 22 60 22 61 48q-2 12-25 12T11 48z" fill="gold"/>
    <path d="M28 40l-2 7M36 39v8M44 40l2 7" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="quiche">
    <path d="M5 36l5 16q26 12 52 0l5-16z" fill="light-brown"/>
    <path d="M16 46l1 8M28 49v8M44 49v8M56 46l-1 8" fill="none" outline="1.2"/>
    <path d="M64.7 37.8A3.7 3.7 0 0 1 59.9 41.9A4.9 4.9 0 0 1 52.3 44.9A5.9 5.9 0 0 1 42.7 46.7A6.2 6.2 0 0 1 32.2 46.9A6 6 0 0 1 22.3 45.6A5.2 5.2 0 0 1 14 42.8A4.1 4.1 0 0 1 8.3 39A3 3 0 0 1 6 34.6A2.8 2.8 0 0 1 7.3 30.2A3.7 3.7 0 0 1 12.1 26.1A4.9 4.9 0 0 1 19.7 23.1A5.9 5.9 0 0 1 29.3 21.3A6.2 6.2 0 0 1 39.8 21.1A6 6 0 0 1 49.7 22.4A5.2 5.2 0 0 1 58 25.2A4.1 4.1 0 0 1 63.7 29A3 3 0 0 1 66 33.4A2.8 2.8 0 0 1 64.7 37.8z" fill="tan"/>
    <ellipse cx="36" cy="34" rx="24" ry="9" fill="yellow" outline="1.2"/>
    <path d="M24 33h.1M42 30h.1M46 38h.1" stroke="red" stroke-width="4"/>
    <path d="M32 37h.1M33 29h.1M53 33h.1" stroke="green" stroke-width="3"/>
  </drawing>
  <drawing name="yorkshire pudding">
    <path d="M10 30L18 58q18 8 36 0L62 30z" fill="light-brown"/>
    <path d="M60.8 31.5A8.7 8.7 0 0 1 48.1 38.6A11.9 11.9 0 0 1 28.3 39.5A9.8 9.8 0 0 1 13 33.6A5.6 5.6 0 0 1 11.2 24.5A8.7 8.7 0 0 1 23.9 17.4A11.9 11.9 0 0 1 43.7 16.5A9.8 9.8 0 0 1 59 22.4A5.6 5.6 0 0 1 60.8 31.5z" fill="gold"/>
    <ellipse cx="36" cy="29" rx="16" ry="6" fill="brown"/>
    <path d="M24 46l2 10M48 46l-2 10" fill="none" stroke="brown" stroke-width="1.5"/>
  </drawing>
  <drawing name="roast dinner">
    <circle cx="36" cy="36" r="32" fill="white"/>
    <ellipse cx="26" cy="25" rx="13" ry="8" transform="rotate(-30 26 25)" fill="brown"/>
    <ellipse cx="30" cy="31" rx="13" ry="8" transform="rotate(-30 30 31)" fill="light-brown"/>
    <part name="k-chunk" x="52" y="26" scale="1.5" fill="gold"/>
    <part name="k-chunk" x="53" y="39" scale="1.5" rotate="50" fill="gold"/>
    <part name="k-peas" x="22" y="49" scale="1.2"/>
    <tube d="M36 54l10-6M40 60l10-6" width="4" fill="dark-orange" outline="1.3"/>
  </drawing>
  <drawing name="dessert">
    <part name="k-plate" x="27" y="58" scale=".75" transform="matrix(1,0,0,.7,0,18)"/>
    <emoji code="1F368" x="28" y="0" size="46"/>
    <emoji code="1F370" x="2" y="20" size="48"/>
  </drawing>
  <drawing name="cheesecake">
    <path d="M6 36V58L66 52V30z" fill="cream"/>
    <path d="M6 52v8L66 55V47z" fill="brown"/>
    <path d="M6 36L46 18Q62 20 66 30v4L6 40z" fill="dark-red"/>
    <emoji code="1F353" x="36" y="4" size="22"/>
  </drawing>
  <drawing name="chocolate cake">
    <path d="M6 36V62L66 56V30z" fill="brown"/>
    <path d="M8 49L64 43" fill="none" stroke="dark-brown" stroke-width="4"/>
    <path d="M6 36L46 18Q62 20 66 30v3L6 39z" fill="dark-brown"/>
    <circle cx="47" cy="19" r="5" fill="red"/>
    <path d="M47 14q1-6 6-7" fill="none"/>
  </drawing>
  <drawing name="brownie">
    <part name="k-plate" x="36" y="53" scale="1" transform="matrix(1,0,0,.8,0,11)"/>
    <path d="M12 32V50l28 9l21-12V29z" fill="dark-brown"/>
    <path d="M12 32L34 20L61 29L40 40z" fill="#8a5a3a"/>
    <path d="M40 40V59" fill="none"/>
    <path d="M20 43h.1M31 49h.1M50 44h.1" stroke="black" stroke-width="3"/>
    <path d="M26 31l7-3l5 4l8-2" fill="none" stroke="tan" stroke-width="1.4"/>
  </drawing>
  <drawing name="muffin">
    <path d="M16 38l6 28h28l6-28z" fill="white"/>
    <path d="M26 42l3 24M36 42v24M46 42l-3 24" fill="none" outline="1.2"/>
    <path d="M10 36C4 4 68 4 62 36q-2 7-12 5q-14 5-28 0q-10 2-12-5z" fill="light-brown"/>
    <path d="M22 28h.1M36 20h.1M49 28h.1M35 33h.1" stroke="dark-blue" stroke-width="5"/>
  </drawing>
  <drawing name="scone">
    <path d="M12 46v12q24 10 48 0V46z" fill="tan"/>
    <ellipse cx="36" cy="45" rx="26" ry="7" fill="dark-red"/>
    <path d="M58 39.8A4.6 4.6 0 0 1 50.8 42.6A7.2 7.2 0 0 1 38.9 44A7.7 7.7 0 0 1 26.1 43.4A6 6 0 0 1 16.5 41.2A2.9 2.9 0 0 1 13 37.9A3 3 0 0 1 16.8 34.7A6.1 6.1 0 0 1 26.7 32.5A7.7 7.7 0 0 1 39.6 32.1A7.1 7.1 0 0 1 51.3 33.5A4.5 4.5 0 0 1 58.2 36.4A2 2 0 0 1 58 39.8z" fill="white"/>
    <path d="M12 22v10q24 10 48 0V22z" fill="tan"/>
    <ellipse cx="36" cy="22" rx="24" ry="9" fill="light-brown"/>
    <path d="M22 33h.1M44 34h.1M28 57h.1M48 56h.1" stroke="dark-brown" stroke-width="3"/>
  </drawing>
  <drawing name="tart">
    <path d="M6 40l6 16q24 10 48 0l6-16z" fill="light-brown"/>
    <path d="M17 49l1 9M29 52v8M43 52v8M55 49l-1 9" fill="none" outline="1.2"/>
    <ellipse cx="36" cy="39" rx="30" ry="12" fill="tan"/>
    <ellipse cx="36" cy="39" rx="24" ry="8" fill="dark-red" outline="1.3"/>
    <emoji code="1F353" x="12" y="17" size="26"/>
    <emoji code="1F353" x="34" y="17" size="26"/>
  </drawing>
  <drawing name="apple pie">
    <emoji code="1F967" x="-2" y="14" size="64"/>
    <emoji code="1F34E" x="38" y="-2" size="34"/>
  </drawing>
  <drawing name="jelly">
    <ellipse cx="36" cy="58" rx="32" ry="8" fill="white"/>
    <path d="M12 56L19 24q2-8 9-5q8-6 16 0q7-3 9 5L60 56q-24 9-48 0z" fill="red"/>
    <path d="M28 20L25 59M44 20l3 39" fill="none" outline="1.2"/>
    <path d="M34 26v14" fill="none" stroke="white" stroke-width="2"/>
    <path d="M9 26q-4 6-3 12M63 26q4 6 3 12" fill="none"/>
  </drawing>
  <drawing name="custard">
    <part name="k-bowl" x="25" y="52" scale=".72" fill="yellow" color="white"/>
    <tube d="M30 27Q23 32 23 51" width="3.5" fill="yellow" outline="1.3"/>
    <part name="k-jug" x="49" y="22" scale=".85" rotate="-50" fill="yellow"/>
  </drawing>
  <drawing name="trifle">
    <path d="M24 68l9-6v-6h6v6l9 6z" fill="pale-blue"/>
    <path d="M10 24H62V44q0 12-26 12T10 44z" fill="red"/>
    <rect x="10" y="31" width="52" height="10" fill="yellow" outline="1.2"/>
    <path d="M58.9 24.8A4.8 4.8 0 0 1 51.5 27.6A7.5 7.5 0 0 1 39.1 29A8 8 0 0 1 25.7 28.4A6.2 6.2 0 0 1 15.6 26.2A2.9 2.9 0 0 1 12 22.9A3.1 3.1 0 0 1 16 19.7A6.3 6.3 0 0 1 26.3 17.5A8.1 8.1 0 0 1 39.8 17.1A7.4 7.4 0 0 1 52 18.5A4.6 4.6 0 0 1 59.1 21.4A2 2 0 0 1 58.9 24.8z" fill="white"/>
    <circle cx="36" cy="13" r="4" fill="dark-red" outline="1.4"/>
    <circle cx="22" cy="17" r="3" fill="dark-red" outline="1.4"/>
    <circle cx="50" cy="17" r="3" fill="dark-red" outline="1.4"/>
  </drawing>
  <drawing name="tiramisu">
    <part name="k-plate" x="36" y="54" scale="1" transform="matrix(1,0,0,.8,0,11)"/>
    <path d="M12 26V52l28 8l21-11V23z" fill="cream"/>
    <path d="M15 39l25 7l18-9M15 50l25 7l18-9" fill="none" stroke="light-brown" stroke-width="5"/>
    <path d="M12 26L34 15L61 23L40 34z" fill="dark-brown"/>
    <path d="M12 26V52l28 8l21-11V23M40 34V60" fill="none"/>
    <part name="k-leaf" x="36" y="25" scale=".5" rotate="30" fill="green"/>
  </drawing>
  <drawing name="ice lolly">
    <rect x="32" y="48" width="8" height="20" rx="4" fill="tan"/>
    <path d="M21 50V20c0-21 30-21 30 0V50z" fill="orange"/>
    <path d="M21 26V20c0-21 30-21 30 0v6q-8 5-15 0t-15 0z" fill="red"/>
    <path d="M27 34v10" fill="none" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="marshmallow">
    <tube d="M8 66L64 8" width="2" fill="brown"/>
    <g x="40" y="33" scale="1" rotate="45">
      <rect x="-15" y="-16" width="30" height="32" rx="8" fill="white"/>
      <path d="M-10-9q10 4 20 0" fill="none" stroke="light-pink" stroke-width="3"/>
    </g>
  </drawing>
  <drawing name="fried chicken">
    <tube d="M24 26L17 9M48 26L56 10" width="3.5" fill="cream"/>
    <path d="M35.6 31.3A4.9 4.9 0 0 1 30.7 37.7A4.6 4.6 0 0 1 23 38.5A4.8 4.8 0 0 1 17.2 33.1A5 5 0 0 1 16.4 24.7A4.9 4.9 0 0 1 21.3 18.3A4.6 4.6 0 0 1 29 17.5A4.8 4.8 0 0 1 34.8 22.9A5 5 0 0 1 35.6 31.3z" fill="orange"/>
    <path d="M55.6 31.3A4.9 4.9 0 0 1 50.7 37.7A4.6 4.6 0 0 1 43 38.5A4.8 4.8 0 0 1 37.2 33.1A5 5 0 0 1 36.4 24.7A4.9 4.9 0 0 1 41.3 18.3A4.6 4.6 0 0 1 49 17.5A4.8 4.8 0 0 1 54.8 22.9A5 5 0 0 1 55.6 31.3z" fill="orange"/>
    <path d="M23 23h.1M29 27h.1M44 23h.1M50 28h.1" stroke="brown" stroke-width="1.6"/>
    <path d="M12 34H60L54 68H18z" fill="red"/>
    <emoji code="1F414" x="21" y="36" size="30"/>
  </drawing>
  <drawing name="spaghetti bolognese">
    <part name="k-dish-plate" x="36" y="42"/>
    <ellipse cx="36" cy="41" rx="24" ry="14" fill="gold"/>
    <path d="M16 42q4 10 20 9t19-9M21 40q4 7 15 7t15-7" fill="none" outline="1.2"/>
    <path d="M47.5 34.8A4.1 4.1 0 0 1 41.6 38.3A5.5 5.5 0 0 1 32.5 38.7A4.6 4.6 0 0 1 25.4 35.8A2.8 2.8 0 0 1 24.5 31.2A4.1 4.1 0 0 1 30.4 27.7A5.5 5.5 0 0 1 39.5 27.3A4.6 4.6 0 0 1 46.6 30.2A2.8 2.8 0 0 1 47.5 34.8z" fill="dark-red"/>
    <path d="M30 32h.1M37 35h.1M42 31h.1" stroke="dark-brown" stroke-width="3.5"/>
    <part name="k-leaf" x="36" y="29" scale=".45" rotate="20" fill="green"/>
  </drawing>
  <drawing name="prawn cocktail">
    <path d="M58 29.1A4.7 4.7 0 0 1 50.8 32.4A7.2 7.2 0 0 1 38.9 33.9A7.7 7.7 0 0 1 26.1 33.3A6 6 0 0 1 16.5 30.7A3.1 3.1 0 0 1 13 26.9A3.2 3.2 0 0 1 16.8 23.1A6.1 6.1 0 0 1 26.7 20.6A7.7 7.7 0 0 1 39.6 20.1A7.1 7.1 0 0 1 51.3 21.8A4.6 4.6 0 0 1 58.2 25.1A2.4 2.4 0 0 1 58 29.1z" fill="light-green"/>
    <part name="k-prawn" x="22" y="20" scale="1.3"/>
    <part name="k-prawn" x="36" y="16" scale="1.3"/>
    <part name="k-prawn" x="50" y="20" scale="1.3"/>
    <path d="M24 68l9-5V52h6V63l9 5z" fill="pale-blue"/>
    <path d="M10 28H62Q58 53 36 53T10 28z" fill="light-pink"/>
  </drawing>
  <drawing name="crepe">
    <part name="k-dish-plate" x="36" y="40"/>
    <path d="M22 56L16 28Q40 14 60 38z" fill="tan"/>
    <path d="M22 56L24 30Q42 24 54 42z" fill="#f8e2a0"/>
    <path d="M30 38h.1M38 34h.1M38 43h.1" stroke="light-brown" stroke-width="3"/>
    <part name="k-lemon-wedge" x="53" y="49" scale=".7" rotate="-20"/>
  </drawing>
  <drawing name="cinnamon roll">
    <path d="M7 32v14c6 20 52 20 58 0V32z" fill="light-brown"/>
    <ellipse cx="36" cy="32" rx="29" ry="18" fill="tan"/>
    <path d="M36 32c6-4 12 4 0 6s-18-10-2-13s28 6 16 15s-40 3-36-10" fill="none" stroke="dark-brown" stroke-width="2.5"/>
  </drawing>
  <drawing name="eclair">
    <tube d="M15 48L57 32" width="18" fill="tan"/>
    <path d="M12 50L60 32" fill="none" stroke="white" stroke-width="4"/>
    <tube d="M15 41L55 26" width="9" fill="dark-brown"/>
    <path d="M22 35l4 6l5-10l4 6l5-10l4 6" fill="none" stroke="cream" stroke-width="1.5"/>
  </drawing>
  <drawing name="pitta">
    <g x="36" y="36" rotate="-20">
      <ellipse fill="tan" cx="0" cy="0" rx="33" ry="20"/>
      <path fill="dark-brown" d="M-27-4Q0-16 27-4Q0 4-27-4z"/>
      <path fill="light-green" d="M-20-5q2-9 9-5q5-7 11-2q7-6 11 1q8-3 9 6q-20 7-40 0z" outline="1.3"/>
      <path stroke="light-brown" outline="3" d="M-16 6l4 6M-3 7l5 8M11 6l4 6"/>
    </g>
  </drawing>
  <drawing name="oily food">
    <part name="k-plate" x="36" y="50"/>
    <emoji code="1F35F" x="2" y="18" size="42"/>
    <emoji code="1F357" x="28" y="26" size="38"/>
    <part name="k-drop" x="54" y="14" scale="1.3" fill="gold"/>
    <part name="k-drop" x="66" y="24" scale=".9" fill="gold"/>
  </drawing>
  <drawing name="raw meat">
    <rect fill="tan" x="3" y="16" width="66" height="44" rx="6"/>
    <path fill="dark-red" d="M12 36q0-14 20-13q28-4 28 14q0 18-20 15q-8-6-16-4q-12 0-12-12z"/>
    <path stroke="light-pink" outline="2" d="M22 32q10 6 18 0M36 42q8-4 16 0"/>
    <circle fill="white" cx="46" cy="33" r="3.5"/>
    <part name="p-blood" x="18" y="62" scale=".8"/>
  </drawing>
  <drawing name="fast food">
    <emoji code="1F964" x="34" y="0" size="42"/>
    <emoji code="1F35F" x="-2" y="4" size="42"/>
    <emoji code="1F354" x="12" y="28" size="46"/>
  </drawing>
  <drawing name="side dish">
    <g opacity=".3">
      <part name="p-meal" x="25" y="30" scale="1.2"/>
    </g>
    <ellipse fill="light-green" cx="52" cy="50" rx="15" ry="7"/>
    <part name="k-bowl-front" x="52" y="51" scale=".58" fill="blue"/>
    <arrow x1="56" y1="14" x2="54" y2="40"/>
  </drawing>
  <drawing name="club sandwich">
    <path d="M36 4V20"/>
    <circle fill="red" cx="36" cy="6" r="3"/>
    <rect fill="tan" x="8" y="18" width="56" height="8" rx="3"/>
    <tube fill="light-green" width="2.5" d="M7 29q5-4 10 0t10 0t10 0t10 0t10 0t8 0"/>
    <rect fill="red" x="10" y="32" width="52" height="5" rx="2"/>
    <rect fill="tan" x="8" y="37" width="56" height="8" rx="3"/>
    <rect fill="pink" x="6" y="45" width="60" height="5" rx="2"/>
    <tube fill="light-green" width="2.5" d="M7 53q5-4 10 0t10 0t10 0t10 0t10 0t8 0"/>
    <rect fill="tan" x="8" y="56" width="56" height="8" rx="3"/>
  </drawing>
  <drawing name="toad in the hole">
    <rect fill="blue" x="3" y="12" width="66" height="48" rx="7"/>
    <path fill="gold" d="M9 20q8-6 14-2t14 0t14 0t12 4q3 8 0 14t0 16q-8 6-14 2t-14 0t-14 0t-12-4q-3-8 0-14t0-16z"/>
    <part name="k-sausage" x="34" y="28" scale=".85"/>
    <part name="k-sausage" x="38" y="45" scale=".85"/>
  </drawing>
  <drawing name="sausage and mash">
    <part name="k-dish-plate" x="36" y="44"/>
    <path fill="cream" d="M12 46q-2-14 10-16q6-14 18-6q14-2 16 12q8 12-6 16H20z"/>
    <part name="k-sausage" x="32" y="42" scale=".85" rotate="-15"/>
    <part name="k-sausage" x="42" y="54" scale=".85" rotate="-10"/>
  </drawing>
  <drawing name="meringue">
    <path fill="white" d="M8 58q-4-10 10-16q-2-10 12-14q8-6 6-20q16 10 12 22q12 4 8 13q14 6 8 15q-28 12-56 0z"/>
    <path stroke="pink" outline="2" d="M18 42q20 8 38 1M30 28q10 6 18 2"/>
  </drawing>
  <drawing name="croquette">
    <part name="k-plate" x="36" y="44"/>
    <tube fill="orange" width="13" d="M18 38L40 28"/>
    <tube fill="gold" width="13" d="M26 52L52 42"/>
    <path stroke="brown" outline="1.6" d="M20 36h.1M28 36h.1M33 28h.1M40 29h.1M28 52h.1M35 46h.1M42 48h.1M47 41h.1"/>
    <ellipse fill="cream" cx="55" cy="41" rx="5" ry="7"/>
  </drawing>
  <drawing name="okra">
    <path fill="green" d="M14 14l8-4Q46 26 52 66Q26 50 12 22z"/>
    <path stroke="dark-green" outline="1.4" d="M18 16Q40 34 50 62"/>
    <tube fill="dark-green" width="2.5" d="M16 13L10 5"/>
    <path fill="light-green" d="M56 14l11 8l-4 13H49l-4-13z"/>
    <path stroke="white" outline="3" d="M56 20h.1M61 24h.1M59 30h.1M53 30h.1M51 24h.1"/>
  </drawing>
  <drawing name="papaya">
    <g x="36" y="36" rotate="30">
      <path fill="light-green" d="M0-34q12 0 14 18q14 46-14 48t-14-48q2-18 14-18z"/>
      <path fill="dark-orange" d="M0-30q9 0 10 15q13 42-10 43t-10-43q1-15 10-15z" stroke="none"/>
      <ellipse fill="orange" cx="0" cy="6" rx="7" ry="16" outline="1"/>
      <path stroke="black" outline="3.2" d="M0-5h.1M-3 1h.1M3 1h.1M0 6h.1M-3 11h.1M3 11h.1M0 17h.1"/>
    </g>
  </drawing>
  <drawing name="dates">
    <g x="36" y="36" rotate="30">
      <ellipse fill="dark-brown" cx="0" cy="0" rx="17" ry="32"/>
      <path stroke="brown" outline="1.8" d="M-8-20q4 18-1 38M1-24q-3 24 1 46M9-18q-3 16 1 34"/>
      <circle fill="gold" cx="0" cy="-31" r="3"/>
    </g>
  </drawing>
  <drawing name="egg white">
    <part name="k-bowl" x="36" y="44" fill="white" color="blue"/>
    <path fill="white" d="M32 24q-4 12 0 20h8q4-8 0-20z" outline="1.2"/>
    <path fill="cream" d="M20 12l6 4l5-4l5 4l5-4l5 4l6-4q0 16-16 16t-16-16z"/>
    <path fill="gold" d="M28 14a8 8 0 0 1 16 0l-3-2l-5 4l-5-4z"/>
    <arrow x1="4" y1="14" x2="22" y2="42" width="3"/>
  </drawing>
  <drawing name="caviar">
    <path fill="blue" d="M8 38v16q28 18 56 0V38z"/>
    <ellipse fill="light-grey" cx="36" cy="38" rx="28" ry="11"/>
    <path fill="charcoal" d="M12 38Q36 6 60 38Q36 52 12 38z"/>
    <path stroke="grey" outline="3" d="M22 36h.1M28 30h.1M30 38h.1M36 27h.1M37 34h.1M36 41h.1M44 30h.1M44 38h.1M51 36h.1"/>
    <part name="k-fish" x="36" y="56" scale=".3" fill="white"/>
  </drawing>
  <drawing name="crumble">
    <path fill="white" d="M4 36H68L62 62H10z"/>
    <path fill="dark-red" d="M9 40H63L60 54H12z" stroke="none"/>
    <path fill="tan" d="M5 38q-2-8 6-9q2-8 10-6q6-7 13-2q8-5 13 1q9-2 11 6q11 0 9 10q-6 7-12 3t-12 1t-13-1t-13 0t-12-3z"/>
    <path stroke="brown" outline="2.4" d="M16 33h.1M25 29h.1M30 36h.1M38 28h.1M44 35h.1M52 31h.1M59 36h.1"/>
    <part name="k-steam" x="36" y="16"/>
  </drawing>
  <drawing name="churros">
    <tube fill="gold" width="6" d="M14 8L24 44M28 5L29 44M42 9L34 44"/>
    <path stroke="brown" outline="1.2" d="M14 8L24 44M28 5L29 44M42 9L34 44"/>
    <path fill="white" d="M14 36H44L38 68H20z"/>
    <path fill="white" d="M46 50H70L67 68H49z"/>
    <ellipse fill="dark-brown" cx="58" cy="50" rx="12" ry="4"/>
  </drawing>
  <drawing name="crumpet">
    <path fill="tan" d="M6 32v14a30 16 0 0 0 60 0V32z"/>
    <ellipse fill="light-brown" cx="36" cy="32" rx="30" ry="16"/>
    <path stroke="dark-brown" outline="2.6" d="M14 32h.1M21 25h.1M22 37h.1M30 42h.1M31 21h.1M42 21h.1M42 43h.1M51 38h.1M52 26h.1M59 32h.1"/>
    <path fill="yellow" d="M28 30l9-4l8 5l-9 5z"/>
  </drawing>
  <drawing name="scotch egg">
    <circle fill="orange" cx="36" cy="36" r="30"/>
    <circle fill="brown" cx="36" cy="36" r="26" outline="1.2"/>
    <ellipse fill="white" cx="36" cy="36" rx="16" ry="19"/>
    <circle fill="gold" cx="36" cy="38" r="9"/>
    <path stroke="dark-brown" outline="1.8" d="M15 32h.1M18 48h.1M56 30h.1M54 48h.1M26 16h.1M47 16h.1"/>
  </drawing>
  <drawing name="sundae">
    <circle fill="pink" cx="26" cy="27" r="10"/>
    <circle fill="cream" cx="46" cy="27" r="10"/>
    <circle fill="brown" cx="36" cy="18" r="10"/>
    <circle fill="dark-red" cx="36" cy="6" r="3.5"/>
    <path fill="pale-blue" d="M13 31H59Q56 50 39 54V63l10 5H23l10-5V54Q16 50 13 31z"/>
    <tube fill="tan" width="3" d="M50 20L60 6"/>
  </drawing>
  <drawing name="buffet">
    <rect fill="white" x="2" y="46" width="68" height="14"/>
    <path d="M8 60v9M64 60v9"/>
    <emoji code="1F957" x="0" y="24" size="26"/>
    <emoji code="1F357" x="23" y="24" size="25"/>
    <emoji code="1F370" x="46" y="24" size="26"/>
    <emoji code="1F372" x="10" y="2" size="26"/>
    <emoji code="1F956" x="38" y="2" size="24"/>
  </drawing>
  <drawing name="veggie burger">
    <path fill="light-brown" d="M6 32Q6 12 32 12T58 32z"/>
    <rect fill="green" x="4" y="37" width="56" height="10" rx="5"/>
    <path stroke="light-green" outline="4" d="M6 34H58"/>
    <circle fill="orange" cx="16" cy="42" r="1.6" stroke="none"/>
    <circle fill="yellow" cx="30" cy="42" r="1.6" stroke="none"/>
    <circle fill="orange" cx="44" cy="42" r="1.6" stroke="none"/>
    <path fill="light-brown" d="M6 48H58q0 12 -10 12H16Q6 60 6 48z"/>
    <emoji code="1F331" x="42" y="0" size="30"/>
  </drawing>
  <drawing name="prawn crackers">
    <ellipse fill="white" cx="20" cy="38" rx="14" ry="9" transform="rotate(-25 20 38)"/>
    <ellipse fill="light-pink" cx="42" cy="36" rx="14" ry="9" transform="rotate(20 42 36)"/>
    <ellipse fill="white" cx="31" cy="42" rx="14" ry="8"/>
    <path fill="red" d="M4 44H58Q54 68 31 68T4 44z"/>
    <emoji code="1F990" x="38" y="0" size="34"/>
  </drawing>
  <drawing name="burger patty">
    <ellipse fill="dark-brown" cx="36" cy="44" rx="30" ry="14"/>
    <path fill="dark-brown" d="M6 34v10h60V34z" stroke="none"/>
    <path d="M6 34v10M66 34v10"/>
    <ellipse fill="brown" cx="36" cy="34" rx="30" ry="14"/>
    <path stroke="dark-brown" outline="3" d="M18 36L30 25M29 43L46 25M44 43L56 31"/>
  </drawing>
  <drawing name="sushi roll">
    <path fill="dark-green" d="M10 28V50a26 13 0 0 0 52 0V28z"/>
    <ellipse fill="dark-green" cx="36" cy="28" rx="26" ry="15"/>
    <ellipse fill="white" cx="36" cy="28" rx="22" ry="12"/>
    <ellipse fill="dark-orange" cx="31" cy="28" rx="7" ry="5"/>
    <ellipse fill="light-green" cx="42" cy="28" rx="5" ry="4.5"/>
  </drawing>
  <drawing name="corn dog">
    <tube fill="tan" width="3" d="M24 48L6 66"/>
    <tube fill="light-brown" width="18" d="M28 44L56 16"/>
    <path stroke="yellow" outline="2.5" d="M26 42q10 2 8 -8q10 2 8 -8q10 2 8 -8"/>
  </drawing>
  <drawing name="cereal bar">
    <g x="36" y="36" rotate="-25">
      <rect fill="light-brown" x="-30" y="-11" width="56" height="22" rx="3"/>
      <path stroke="dark-brown" outline="2.5" d="M-24 -4h2M-15 4h2M-10 -5h2M-24 6h1M-4 3h2"/>
      <path fill="green" d="M2 -14H34l-3 7l3 7l-3 7l3 7H2l4 -9l-4 -8z"/>
      <part name="k-wheat" x="17" y="0" scale=".6"/>
    </g>
  </drawing>
  <drawing name="bao bun">
    <path fill="white" d="M10 46Q10 20 36 16Q62 20 62 46z"/>
    <path d="M36 17l-10 12M36 17v14M36 17l10 12"/>
    <rect fill="tan" x="4" y="44" width="64" height="20" rx="3"/>
    <path d="M4 54H68"/>
    <part name="k-steam" x="36" y="7" scale=".8"/>
  </drawing>
  <drawing name="quesadilla">
    <ellipse fill="white" cx="36" cy="48" rx="33" ry="16"/>
    <path fill="yellow" d="M10 44L36 20L60 50Q34 62 10 44z"/>
    <path fill="tan" d="M10 38L36 14L60 44Q34 56 10 38z"/>
    <path stroke="brown" outline="2.5" d="M28 34l8 -7M34 41l9 -8"/>
    <path stroke="red" outline="3" d="M20 47h2M42 53h2"/>
    <path stroke="green" outline="3" d="M31 52h2"/>
  </drawing>
</drawings>
