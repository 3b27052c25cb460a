<drawings>
  <define name="k-steam">
    <path d="M-9 0q-3-3 0-6t0-6M0 0q-3-3 0-6t0-6M9 0q-3-3 0-6t0-6" fill="none" stroke="dark-grey" stroke-width="2"/>
  </define>
  <define name="k-heat">
    <path d="M-10 0q-3-3 0-6t0-6M0 0q-3-3 0-6t0-6M10 0q-3-3 0-6t0-6" fill="none" stroke="red" stroke-width="2.6"/>
  </define>
  <define name="k-flame">
    <path d="M0 0c-8 0-6-8-3-10l1 2q0-4 3-6c0 5 10 14-1 14z" fill="dark-orange" outline="1.4"/>
    <path d="M0-1c-4 0-2-4 0-7c2 3 4 7 0 7z" fill="yellow" stroke="none"/>
  </define>
  <define name="k-flames">
    <part name="k-flame" x="-13" y="0"/>
    <part name="k-flame" x="0" y="0"/>
    <part name="k-flame" x="13" y="0"/>
  </define>
  <define name="k-pot">
    <path d="M-22 7h-6v5h6M22 7h6v5h-6" fill="none"/>
    <path d="M-22 0v19q0 7 7 7h30q7 0 7-7v-19z" fill="light-grey"/>
    <path d="M-17 10v9" fill="none" stroke="white" stroke-width="2"/>
    <ellipse cx="0" cy="0" rx="22" ry="7"/>
  </define>
  <define name="k-pan">
    <tube d="M22 0L38-7" width="3.5" fill="charcoal"/>
    <path d="M-25 0l3 9q4 7 22 7t22-7l3-9z" fill="dark-grey"/>
    <ellipse cx="0" cy="0" rx="25" ry="10" fill="grey"/>
  </define>
  <define name="k-saucepan">
    <tube d="M19 5L39 0" width="3.5" fill="charcoal"/>
    <path d="M-19 0v19q0 6 6 6h26q6 0 6-6v-19z" fill="light-grey"/>
    <path d="M-14 10v9" fill="none" stroke="white" stroke-width="2"/>
    <ellipse cx="0" cy="0" rx="19" ry="6"/>
  </define>
  <define name="k-lid">
    <rect x="-4" y="-14" width="8" height="6" rx="2" fill="charcoal"/>
    <path d="M-23 0q4-9 23-9t23 9q-23 5-46 0z" fill="light-grey"/>
  </define>
  <define name="k-bowl">
    <path d="M-28 0q1 17 16 23v3h24v-3q15-6 16-23z" fill="currentColor"/>
    <ellipse cx="0" cy="0" rx="28" ry="9"/>
  </define>
  <define name="k-bowl-front">
    <path d="M-28 0q28 8 56 0q-1 17-16 23v3h-24v-3q-15-6-16-23z"/>
  </define>
  <define name="k-plate">
    <ellipse cx="0" cy="0" rx="33" ry="18" fill="white"/>
    <ellipse rx="26" ry="13" stroke="light-grey" outline="1.4"/>
  </define>
  <define name="k-board">
    <rect x="-32" y="0" width="64" height="7" rx="3" fill="tan"/>
  </define>
  <define name="k-knife">
    <path d="M0-3H-40Q-34 10-16 10H0z" fill="pale-grey"/>
    <rect x="0" y="-3" width="20" height="6" rx="2.5" fill="charcoal"/>
  </define>
  <define name="k-spoon">
    <path d="M-1.8 9C-11 4-8-12 0-12S11 4 1.8 9L3 44a3 3 0 0 1-6 0z"/>
  </define>
  <define name="k-fork">
    <path d="M-7-2q0 8 5 10L-3 44a3 3 0 0 0 6 0L2 8q5-2 5-10z" fill="light-grey"/>
    <path d="M-7-2v-11M-2.3-2v-11M2.3-2v-11M7-2v-11" fill="none"/>
  </define>
  <define name="k-table-knife">
    <path d="M3-13Q-8-6-5 17H3z" fill="light-grey"/>
    <rect x="-3" y="17" width="6" height="30" rx="3" fill="charcoal"/>
  </define>
  <define name="k-whisk">
    <ellipse cx="0" cy="0" rx="10" ry="17" fill="none" outline="1.5"/>
    <ellipse cx="0" cy="0" rx="4.5" ry="17" fill="none" outline="1.5"/>
    <rect x="-3" y="-38" width="6" height="22" rx="3" fill="red"/>
  </define>
  <define name="k-drop">
    <path d="M0-5C6 3 3 5 0 5S-6 3 0-5z" outline="1.3"/>
  </define>
  <define name="k-cube">
    <path d="M-6-3l6-3l6 3v7l-6 3l-6-3z" outline="1.4"/>
    <path d="M-6-3l6 3l6-3M0 0v7" fill="none" outline="1.2"/>
  </define>
  <define name="k-leaf">
    <path d="M0 0C-10-5-8-16 0-23C8-16 10-5 0 0z" outline="1.5"/>
    <path d="M0 0v-15" fill="none" outline="1.2"/>
  </define>
  <define name="k-tap">
    <rect x="-15" y="-14" width="12" height="4" rx="2" fill="red"/>
    <path d="M-9-10v5" fill="none"/>
    <path d="M-24-5H-4q9 0 9 9v4h-9v-3q0-2-2-2H-24z" fill="light-grey"/>
  </define>
  <define name="k-glass">
    <path d="M-15-24H15L11 24H-11z" fill="pale-blue" stroke="none"/>
    <path d="M-14.2-14H14.2L11 24H-11z" stroke="none"/>
    <path d="M-14.2-14H14.2" fill="none" outline="1.2"/>
    <path d="M-15-24H15L11 24H-11z" fill="none"/>
  </define>
  <define name="k-mug">
    <tube d="M17 7c15-2 14 20-1 19" width="3.5" fill="currentColor"/>
    <path d="M-18 0v26q0 8 8 8h20q8 0 8-8v-26z" fill="currentColor"/>
    <ellipse cx="0" cy="0" rx="18" ry="6"/>
  </define>
  <define name="k-bottle">
    <path d="M-4-26v9q-9 6-9 14v31q0 3 3 3h20q3 0 3-3v-31q0-8-9-14v-9z"/>
    <rect x="-5" y="-32" width="10" height="6" rx="1.5" fill="currentColor"/>
    <rect x="-13" y="2" width="26" height="21" fill="white" outline="1.4"/>
  </define>
  <define name="k-jar">
    <path d="M-16-20q-6 4-6 10v32q0 7 7 7h30q7 0 7-7v-32q0-6-6-10z"/>
    <rect x="-18" y="-28" width="36" height="8" rx="2" fill="currentColor"/>
    <rect x="-22" y="-8" width="44" height="27" fill="white" outline="1.4"/>
  </define>
  <define name="k-jug">
    <tube d="M13-10c14-2 13 19 0 19" width="2.5" fill="white"/>
    <path d="M-21-17H14V14q0 4-4 4H-10q-4 0-4-4V-7z" fill="white"/>
    <path d="M-14-6H14V14q0 4-4 4H-10q-4 0-4-4z" outline="1.2"/>
  </define>
  <define name="k-heap">
    <path d="M-22 0Q-12-6-6-17q6-7 12 0Q12-6 22 0q-22 7-44 0z"/>
  </define>
  <define name="k-oven">
    <rect x="-27" y="-28" width="54" height="58" rx="3" fill="pale-grey"/>
    <path d="M-27-16h54" fill="none"/>
    <path d="M-18 -22h.1M-9 -22h.1M9 -22h.1M18 -22h.1" stroke="black" stroke-width="5"/>
    <path d="M-17-11h34" fill="none" stroke="black" stroke-width="2.5"/>
    <rect x="-21" y="-6" width="42" height="30" rx="2"/>
  </define>
  <define name="k-microwave">
    <path d="M-24 21v3M24 21v3" fill="none"/>
    <rect x="-33" y="-20" width="66" height="41" rx="4" fill="pale-grey"/>
    <rect x="-28" y="-15" width="42" height="31" rx="3"/>
    <rect x="19" y="-14" width="10" height="5" fill="light-green" outline="1.2"/>
    <path d="M21 -3h.1M27 -3h.1M21 2h.1M27 2h.1" stroke="black" stroke-width="2.6"/>
    <circle cx="24" cy="11" r="4" fill="white" outline="1.4"/>
  </define>
  <define name="k-snow">
    <path d="M0-12V12M-10.4-6L10.4 6M-10.4 6L10.4-6M-3-10l3 3l3-3M-3 10l3-3l3 3M-10-2.4l4-1.1l-1.2-4M10 2.4l-4 1.1l1.2 4M-10 2.4l4 1.1l-1.2 4M10-2.4l-4-1.1l1.2-4" fill="none" stroke="dark-blue" stroke-width="2.2"/>
  </define>
  <define name="k-suds">
    <circle cx="0" cy="0" r="4.5" fill="white" outline="1.2"/>
    <circle cx="6" cy="3" r="3.5" fill="pale-blue" outline="1.2"/>
    <circle cx="-5" cy="4" r="3" fill="pale-blue" outline="1.2"/>
    <circle cx="4" cy="-7" r="2" fill="white" outline="1.2"/>
  </define>
  <define name="k-sparkle">
    <path d="M0-7Q1-1 6 0Q1 1 0 7Q-1 1-6 0Q-1-1 0-7z" fill="yellow" outline="1.2"/>
  </define>
  <define name="k-bits">
    <part name="k-cube" x="-12" y="1" scale="1" fill="orange"/>
    <part name="k-cube" x="12" y="1" scale="1" fill="light-green"/>
    <part name="k-cube" x="0" y="4" scale="1" fill="cream"/>
  </define>
  <define name="k-slice">
    <path d="M-20 24V-6C-31-14-22-25 0-25S31-14 20-6V24z"/>
    <path d="M-16 20V-8C-25-14-17-21 0-21S25-14 16-8V20z" fill="currentColor" stroke="none"/>
  </define>
  <define name="k-tray">
    <path d="M-26-10H26L33 8v4H-33v-4z" fill="grey"/>
    <path d="M-23-7H23L28 6H-28z" fill="light-grey" outline="1.2"/>
  </define>
  <define name="k-dish">
    <path d="M-24-12H24L31 4H-31z"/>
    <path d="M-33 3H33v5h-2l-3 12H-28l-3-12h-2z" fill="currentColor"/>
  </define>
  <define name="k-colander">
    <path d="M-23 3h-6v4h7M23 3h6v4h-7" fill="none"/>
    <path d="M-24 0q1 17 15 22l-2 4h22l-2-4q14-5 15-22z" fill="light-grey"/>
    <ellipse cx="0" cy="0" rx="24" ry="6"/>
    <path d="M-16 11h.1M-8 12h.1M0 12h.1M8 12h.1M16 11h.1M-11 16h.1M-4 17h.1M4 17h.1M11 16h.1" stroke="black" stroke-width="2.2"/>
  </define>
  <define name="k-grater">
    <tube d="M-7-20v-7h14v7" width="2.5" fill="charcoal"/>
    <path d="M-12-20H12L18 27H-18z" fill="light-grey"/>
    <path d="M-7-13v3M0-13v3M7-13v3M-8-4v3M0-4v3M8-4v3M-9 5v3M0 5v3M9 5v3M-10 14v3M0 14v3M10 14v3" fill="none" stroke="black" stroke-width="1.6"/>
  </define>
  <define name="k-kettle">
    <tube d="M12-17H23q4 0 4 5V8l-8 5" width="4" fill="charcoal"/>
    <rect x="-4" y="-28" width="8" height="5" rx="2" fill="charcoal"/>
    <path d="M-13-20q13-7 26 0L20 23H-20L-16-4L-27-18z"/>
    <rect x="3" y="-8" width="6" height="22" rx="3" fill="light-blue" outline="1.3"/>
    <rect x="-22" y="23" width="44" height="6" rx="2" fill="charcoal"/>
  </define>
  <define name="k-pin">
    <tube d="M-31 0H31" width="3" fill="brown"/>
    <rect x="-21" y="-6" width="42" height="12" rx="3" fill="tan"/>
  </define>
  <define name="k-shirt">
    <path d="M-6-14L-20-7l4 9l6-2v16h20v-16l6 2l4-9L6-14q-6 7-12 0z"/>
  </define>
  <define name="k-wheat">
    <path d="M0 22V-10" fill="none"/>
    <path d="M0-8q-6-7 0-14q6 7 0 14zM0 0q-9-1-9-11q9 1 9 11zM0 0q9-1 9-11q-9 1-9 11zM0 8q-9-1-9-11q9 1 9 11zM0 8q9-1 9-11q-9 1-9 11zM0 16q-9-1-9-11q9 1 9 11zM0 16q9-1 9-11q-9 1-9 11z" fill="gold" outline="1.3"/>
  </define>
  <define name="k-table">
    <rect x="-27" y="4" width="5" height="26" fill="brown"/>
    <rect x="22" y="4" width="5" height="26" fill="brown"/>
    <path d="M-24-12H24L33 2v4H-33v-4z" fill="light-brown"/>
    <path d="M-33 2H33" fill="none" outline="1.2"/>
  </define>
  <define name="k-masher">
    <rect x="-3" y="-38" width="6" height="20" rx="3" fill="red"/>
    <path d="M0-18v4M-11 2V-4q0-10 11-10t11 10v6" fill="none"/>
    <rect x="-13" y="1" width="26" height="6" rx="2" fill="light-grey"/>
    <path d="M-8 4h.1M-3 4h.1M3 4h.1M8 4h.1" stroke="black" stroke-width="1.8"/>
  </define>
  <define name="k-chop-bone">
    <tube d="M8-4L26-14" width="4" fill="cream"/>
    <path d="M-24 4C-26-14-4-18 12-11q6 5 2 12C6 18-22 20-24 4z" fill="cream"/>
    <path d="M-20 4C-21-10-4-14 9-8q4 4 1 8C3 13-18 15-20 4z" outline="1.2"/>
    <path d="M-14-3l6 10M-6-6l6 10M2-7l4 7" fill="none" outline="1.2"/>
  </define>
  <define name="k-fish">
    <path d="M18 0l13-11q-3 11 0 22z"/>
    <path d="M-6-12l10-6l5 10z"/>
    <path d="M-31 0C-20-17 6-17 21 0C6 17-20 17-31 0z"/>
    <path d="M-15-10q6 10 0 20M-6 1l8 2l-7 4" fill="none" outline="1.2"/>
    <path d="M-22 -2h.1" stroke="black" stroke-width="3"/>
  </define>
  <define name="k-lemon-wedge">
    <path d="M-10 0a10 10 0 0 0 20 0z" fill="yellow" outline="1.5"/>
    <path d="M0 2v6M-2 2l-4 3M2 2l4 3" fill="none" stroke="gold" stroke-width="1.2"/>
  </define>
  <define name="k-chip">
    <rect x="-2.5" y="-12" width="5" height="24" rx="1" fill="gold" outline="1.4"/>
  </define>
  <define name="k-pea">
    <circle cx="0" cy="0" r="2.6" fill="green" outline="1.1"/>
  </define>
  <define name="k-peas">
    <part name="k-pea" x="-5" y="0"/>
    <part name="k-pea" x="0" y="-1"/>
    <part name="k-pea" x="5" y="0"/>
    <part name="k-pea" x="-2.5" y="4"/>
    <part name="k-pea" x="3" y="4"/>
  </define>
  <define name="k-chunk">
    <path d="M-5-2q3-4 8-2q4 4 1 7q-5 3-9 0z" outline="1.3"/>
  </define>
  <define name="k-sausage">
    <tube d="M-19 3Q0-8 19 3" width="9" fill="#b8603a"/>
    <path d="M-9-4l2 4M-1-5l2 4M7-4l2 4" fill="none" outline="1.2"/>
  </define>
  <define name="k-fried-egg">
    <path d="M-14 0C-16-10-4-12 3-10S17-6 15 2S4 11-3 10S-13 7-14 0z" fill="white" outline="1.5"/>
    <circle cx="0" cy="-1" r="5" fill="gold" outline="1.3"/>
  </define>
  <define name="k-sprig">
    <path d="M0 0v-6" fill="none" stroke="dark-green" stroke-width="1.6"/>
    <path d="M3.3 -7.1A2.3 2.3 0 0 1 0 -5A2.4 2.4 0 0 1 -3.3 -7A2.1 2.1 0 0 1 -2.1 -10.4A2.5 2.5 0 0 1 2 -10.5A2.2 2.2 0 0 1 3.3 -7.1z" fill="green" outline="1.2"/>
  </define>
  <define name="k-seed">
    <path d="M0-9C9 4 5 9 0 9S-9 4 0-9z" fill="cream" outline="1.2"/>
  </define>
  <define name="k-mint-leaf">
    <path d="M7.2 -10.5A2.9 2.9 0 0 1 5.5 -5.8A2.4 2.4 0 0 1 2.7 -2.8A2 2 0 0 1 -0.6 -2A2.1 2.1 0 0 1 -3.8 -3.6A2.6 2.6 0 0 1 -6.2 -7.2A3.1 3.1 0 0 1 -7.4 -12.2A3.2 3.2 0 0 1 -7.2 -17.5A2.9 2.9 0 0 1 -5.5 -22.2A2.4 2.4 0 0 1 -2.7 -25.2A2 2 0 0 1 0.6 -26A2.1 2.1 0 0 1 3.8 -24.4A2.6 2.6 0 0 1 6.2 -20.8A3.1 3.1 0 0 1 7.4 -15.8A3.2 3.2 0 0 1 7.2 -10.5z" fill="#4fb874" outline="1.5"/>
    <path d="M0 0v-22M0-7l-4-4M0-7l4-4M0-14l-4-4M0-14l4-4" fill="none" outline="1.2"/>
  </define>
  <define name="k-oat">
    <ellipse cx="0" cy="0" rx="4" ry="2.4" transform="rotate(-20 0 0)" fill="cream" outline="1"/>
  </define>
  <define name="k-lentil">
    <ellipse cx="0" cy="0" rx="3.6" ry="2.6" fill="orange" outline="1"/>
  </define>
  <define name="k-chickpea">
    <path d="M0-7l3-1l1 3A6.5 6.5 0 1 1 0-7z" fill="tan" outline="1.4"/>
    <path d="M2-4q-3 3-2 6" fill="none" outline="1.2"/>
  </define>
  <define name="k-spear">
    <rect x="-3.5" y="-18" width="7" height="48" rx="1" fill="light-green" outline="1.5"/>
    <path d="M-4-16Q-7-26 0-32Q7-26 4-16L0-19z" fill="green" outline="1.5"/>
    <path d="M-3-8l3 3l3-3M-3 2l3 3l3-3M-3-25l3 3l3-3" fill="none" outline="1.2"/>
  </define>
  <define name="k-sprout">
    <circle cx="0" cy="0" r="14" fill="light-green"/>
    <path d="M-13-5Q4-2 3 13.5A14 14 0 0 1-13-5z" fill="green" outline="1.4"/>
    <path d="M-2-13Q8-6 8 10" fill="none" outline="1.2"/>
  </define>
  <define name="k-berry">
    <circle cx="0" cy="17" r="6" outline="1.3"/>
    <circle cx="-7" cy="10" r="6" outline="1.3"/>
    <circle cx="7" cy="10" r="6" outline="1.3"/>
    <circle cx="-13" cy="0" r="6" outline="1.3"/>
    <circle cx="13" cy="0" r="6" outline="1.3"/>
    <circle cx="-14" cy="-10" r="6" outline="1.3"/>
    <circle cx="14" cy="-10" r="6" outline="1.3"/>
    <circle cx="-5" cy="-14" r="6" outline="1.3"/>
    <circle cx="5" cy="-14" r="6" outline="1.3"/>
    <circle cx="0" cy="5" r="6" outline="1.3"/>
    <circle cx="-5" cy="-4" r="6" outline="1.3"/>
    <circle cx="5" cy="-4" r="6" outline="1.3"/>
  </define>
  <define name="k-raisin">
    <path d="M7.6 1.6A3.5 3.5 0 0 1 2.9 5.1A4.2 4.2 0 0 1 -4 4.8A3.3 3.3 0 0 1 -7.9 0.8A3 3 0 0 1 -5.9 -3.7A4 4 0 0 1 0.6 -5.5A3.9 3.9 0 0 1 6.6 -3.1A2.9 2.9 0 0 1 7.6 1.6z" fill="#6b3440" outline="1.5"/>
    <path d="M-5-1q3-2 9-1M-4 2h7" fill="none" stroke="light-brown" stroke-width="1"/>
  </define>
  <define name="k-roast-bird">
    <ellipse cx="0" cy="10" rx="31" ry="8" fill="white"/>
    <path d="M-24 8C-28-18 16-22 22 6Q0 18-24 8z" fill="light-brown"/>
    <tube d="M16-6L28-16" width="3" fill="cream"/>
    <circle cx="29" cy="-17" r="3" fill="cream" outline="1.4"/>
    <path d="M20-9C10-14-6-8-2 3C4 12 18 2 20-9z" fill="#c47a3d"/>
    <path d="M-18 2q4 6 10 2" fill="none" outline="1.2"/>
  </define>
  <define name="k-rice">
    <path d="M11.5 2.7A3.4 3.4 0 0 1 7.7 6.9A3.9 3.9 0 0 1 1.5 8.9A4 4 0 0 1 -5.1 8.1A3.6 3.6 0 0 1 -10.2 4.8A3.1 3.1 0 0 1 -12 -0.1A3.1 3.1 0 0 1 -10 -5A3.7 3.7 0 0 1 -4.8 -8.2A4 4 0 0 1 1.9 -8.9A3.9 3.9 0 0 1 8 -6.7A3.4 3.4 0 0 1 11.6 -2.4A3 3 0 0 1 11.5 2.7z" fill="white" outline="1.5"/>
    <path d="M-6-2l2-1M0-5l2 1M4 0l2-1M-2 3l2 1" fill="none" stroke="grey" stroke-width="1.2"/>
  </define>
  <define name="k-balti">
    <path d="M-27 2c-8-3-8 9 2 7M27 2c8-3 8 9-2 7" fill="none"/>
    <path d="M-27 0q2 21 27 21t27-21z" fill="#c47a3d"/>
    <ellipse cx="0" cy="0" rx="27" ry="10"/>
  </define>
  <define name="k-dish-plate">
    <ellipse cx="0" cy="0" rx="34" ry="22" fill="white"/>
    <ellipse rx="28" ry="17" stroke="light-grey" outline="1.4"/>
  </define>
  <define name="k-penne">
    <path d="M-8-3H6L9 3H-5z" fill="gold" outline="1.3"/>
    <path d="M-4 0H5" fill="none" stroke="dark-orange" stroke-width=".8"/>
  </define>
  <define name="k-prawn">
    <path d="M-6-2C-4-10 9-8 8 1Q7 7 0 7l-3 2v-6q6 1 6-3t-9-2z" fill="#fa8a66" outline="1.3"/>
  </define>
  <define name="k-washer">
    <rect x="-26" y="-31" width="52" height="62" rx="4" fill="white"/>
    <path d="M-26-19h52" fill="none"/>
    <rect x="-21" y="-27" width="14" height="4" fill="light-grey" outline="1.2"/>
    <circle cx="17" cy="-25" r="3" fill="light-grey" outline="1.3"/>
    <circle cx="0" cy="6" r="19" fill="light-grey"/>
    <circle cx="0" cy="6" r="14"/>
  </define>
  <define name="k-bin">
    <path d="M-17-16H17L14 24H-14z"/>
    <path d="M-7-9l1 26M0-9v26M7-9l-1 26" fill="none" outline="1.2"/>
  </define>
  <define name="k-mop">
    <tube d="M0-6V-54" width="2.5" fill="blue"/>
    <tube d="M0-4Q-9 0-14 9M0-4Q9 0 14 9M0-4Q-5 2-7 10M0-4Q5 2 7 10M0-4V10" width="2.4" fill="white" outline="1.2"/>
    <rect x="-5" y="-9" width="10" height="6" rx="2" fill="red" outline="1.4"/>
  </define>
  <define name="k-iron">
    <tube d="M-8-6Q-5-18 6-18H20V-4" width="4" fill="blue"/>
    <path d="M-28 8Q-20-7 0-7H22L25 8z" fill="blue"/>
    <rect x="-29" y="8" width="55" height="4" rx="1" fill="light-grey"/>
    <circle cx="5" cy="0" r="3" fill="white" outline="1.2"/>
  </define>
  <define name="k-bed">
    <rect x="-32" y="-22" width="6" height="46" rx="2" fill="brown"/>
    <rect x="27" y="-4" width="5" height="28" rx="2" fill="brown"/>
    <rect x="-26" y="2" width="53" height="10" fill="white"/>
    <rect x="-25" y="-7" width="15" height="9" rx="4" fill="white"/>
    <path d="M-10-4H21q6 0 6 6V15H-10z"/>
    <path d="M-26 15H-10" fill="none"/>
  </define>
  <define name="k-skewer">
    <tube d="M0-32V32" width="1.5" fill="tan" outline="1.2"/>
    <rect x="-7" y="-25" width="14" height="11" rx="4" fill="brown"/>
    <rect x="-7" y="-13" width="14" height="6" rx="2" fill="green"/>
    <rect x="-7" y="-6" width="14" height="11" rx="4" fill="brown"/>
    <rect x="-7" y="6" width="14" height="6" rx="2" fill="red"/>
    <rect x="-7" y="13" width="14" height="10" rx="4" fill="brown"/>
  </define>
  <define name="k-raviolo">
    <path d="M-11-10l4 1l3-2l4 2l4-2l3 2l4-1l-1 5l2 5l-2 5l1 5l-4-1l-3 2l-4-2l-4 2l-3-2l-4 1l1-5l-2-5l2-5z" fill="gold" outline="1.4"/>
    <circle cx="0" cy="0" r="6" fill="#f8e2a0" outline="1.1"/>
  </define>
  <define name="k-nugget">
    <path d="M-10-2q1-7 9-6q4 2 9 2q5 6-1 11q-16 5-17-7z" fill="orange" outline="1.6"/>
    <path d="M-5 -2h.1M2 2h.1M5 -2h.1" stroke="brown" stroke-width="1.5"/>
  </define>
  <define name="k-wing">
    <path d="M-14 8Q-16-8-4-14q6-2 10 4L15 6q0 5-5 2L0-2Q0 10-8 12q-5 0-6-4z" fill="dark-orange" outline="1.6"/>
    <path d="M-9-1l4 2M-6-7l4 2" fill="none" stroke="dark-brown" stroke-width="1.3"/>
  </define>
</drawings>
