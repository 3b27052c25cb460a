<drawings>
  <define name="p-tablet">
    <path fill="light-grey" d="M-10 -2v4a10 6.5 0 0 0 20 0v-4z"/>
    <ellipse cx="0" cy="-2" rx="10" ry="6.5" fill="white"/>
    <path d="M0 -6v8" stroke="grey" outline="1.4"/>
  </define>
  <define name="p-cross">
    <path fill="green" d="M-2 -6h4v4h4v4h-4v4h-4v-4h-4v-4h4z" stroke="none"/>
  </define>
  <define name="p-bottle">
    <path fill="dark-orange" d="M-6 -15v3q-6 1 -6 7v22q0 3 3 3h18q3 0 3 -3v-22q0 -6 -6 -7v-3z"/>
    <rect x="-8" y="-21" width="16" height="7" rx="1.5" fill="white"/>
    <rect x="-12" y="-3" width="24" height="17" fill="white"/>
    <part name="p-cross" x="0" y="5.5"/>
  </define>
  <define name="p-box">
    <rect x="-14" y="-10" width="28" height="20" rx="1.5" fill="white"/>
    <rect x="-14" y="-10" width="7" height="20" rx="1.5" fill="blue"/>
    <part name="p-cross" x="3.5" y="0"/>
  </define>
  <define name="p-glass">
    <path fill="white" d="M-10 -14h20l-2.5 28h-15z" stroke="none"/>
    <path fill="light-blue" d="M-9.3 -6h18.6l-1.8 20h-15z" stroke="none"/>
    <path d="M-9.3 -6h18.6" outline="1.2"/>
    <path d="M-10 -14h20l-2.5 28h-15z"/>
  </define>
  <define name="p-drop">
    <path fill="light-blue" d="M0 -7q5 7 5 9.5a5 5 0 0 1 -10 0q0 -2.5 5 -9.5z" outline="1.5"/>
  </define>
  <define name="p-blood">
    <path fill="dark-red" d="M0 -7q5 7 5 9.5a5 5 0 0 1 -10 0q0 -2.5 5 -9.5z" outline="1.5"/>
  </define>
  <define name="p-dropper">
    <path fill="white" d="M-1.5 0l-2.5 -9h8l-2.5 9z"/>
    <rect x="-5.5" y="-13" width="11" height="4" rx="1" fill="blue"/>
    <rect x="-8" y="-32" width="16" height="19" rx="4" fill="white"/>
    <rect x="-8" y="-26" width="16" height="8" fill="light-green" outline="1.2"/>
  </define>
  <define name="p-bolt">
    <path fill="dark-red" d="M0 0l3 -9l2 3l5 -9l-.5 12l-2.5 -2.5z" outline="1"/>
  </define>
  <define name="p-sore">
    <circle cx="0" cy="0" r="8" fill="red" opacity=".55" stroke="none"/>
    <circle cx="0" cy="0" r="4.5" fill="dark-red" stroke="none"/>
  </define>
  <define name="p-ache">
    <part name="p-sore"/>
    <path d="M-11 -5l-3 -4l-1 3l-4 -4M11 -5l3 -4l1 3l4 -4M-11 5l-3 4l-1 -3l-4 4M11 5l3 4l1 -3l4 4" stroke="dark-red"/>
  </define>
  <define name="p-left">
    <path fill="dark-blue" d="M-13 0l8 -11h17v22h-17z"/>
    <path d="M0 -6.5v13h7" stroke="white" outline="3.4"/>
  </define>
  <define name="p-right">
    <path fill="dark-green" d="M13 0l-8 -11h-17v22h17z"/>
    <path d="M-6.5 6.5v-13h4a3.6 3.6 0 0 1 0 7.2h-4m4 0l4 5.8" stroke="white" outline="3"/>
  </define>
  <define name="p-speech">
    <path fill="white" d="M-11 -12h22q5 0 5 5v13q0 5 -5 5h-15l-11 7l3 -7q-4 0 -4 -5v-13q0 -5 5 -5z"/>
  </define>
  <define name="p-lines">
    <path d="M-9 -5.5h18M-9 -.5h18M-9 4.5h11" stroke="dark-grey"/>
  </define>
  <define name="p-thought">
    <path fill="white" d="M-12 -8a8 7 0 0 1 13 -3a8 7 0 0 1 12 5a7 7 0 0 1 0 13a8 7 0 0 1 -13 4a8 7 0 0 1 -12 -4a7.6 7.6 0 0 1 0 -15z"/>
    <circle cx="-13" cy="15" r="2.2" fill="white" outline="1.4"/>
  </define>
  <define name="p-question">
    <path d="M-4.5 -4a4.5 4.3 0 1 1 6.5 3.9q-2 1 -2 3.1M0 7.8v.1" stroke="dark-blue" outline="3.2"/>
  </define>
  <define name="p-tick">
    <path d="M-7 0l5 6l9 -12" stroke="green" outline="4"/>
  </define>
  <define name="p-heart">
    <path fill="red" d="M0 9C-18 -3 -6 -15 0 -5C6 -15 18 -3 0 9z"/>
  </define>
  <define name="p-sparkle">
    <path fill="yellow" d="M0 -6q1 5 6 6q-5 1 -6 6q-1 -5 -6 -6q5 -1 6 -6z" outline="1.2"/>
  </define>
  <define name="p-foam">
    <g outline="1.2">
      <circle cx="-4" cy="1" r="4" fill="white"/>
      <circle cx="4" cy="2" r="3.2" fill="pale-blue"/>
      <circle cx="1" cy="-3" r="3.8" fill="white"/>
    </g>
  </define>
  <define name="p-zzz">
    <path d="M-8 3h5l-5 6h5M1 -8h8l-8 9h8" stroke="dark-blue"/>
  </define>
  <define name="p-waves">
    <path d="M0 -4q3 4 0 8M4 -7q5 7 0 14M8 -10q7 10 0 20"/>
  </define>
  <define name="p-sun">
    <path d="M0 -14v28M-14 0h28M-10 -10l20 20M10 -10l-20 20" stroke="gold" outline="2.6"/>
    <circle cx="0" cy="0" r="10" fill="white" stroke="none"/>
    <circle cx="0" cy="0" r="8" fill="yellow"/>
  </define>
  <define name="p-doctor">
    <head view="front" x="0" y="0" top="white"/>
    <path fill="blue" d="M-6.5 26q6.5 7 13 0l-6.5 13z" outline="1.4"/>
    <path d="M-8 22q-8 4 -6 11M8 22q8 3 7 10" outline="2.6"/>
    <circle cx="15" cy="35" r="4" fill="grey"/>
    <path d="M-19 40q-1 -7 5 -7t5 7" outline="2.2"/>
    <circle cx="-22" cy="-17" r="7.5" fill="white" outline="1.4"/>
    <part name="p-cross" x="-22" y="-17" scale=".9"/>
  </define>
  <define name="p-meal">
    <ellipse cx="0" cy="0" rx="15" ry="15" fill="white"/>
    <ellipse cx="-3" cy="4" rx="7" ry="5" fill="brown" outline="1.2"/>
    <circle cx="5" cy="-4" r="4" fill="green" outline="1.2"/>
    <circle cx="-4" cy="-5" r="3.5" fill="gold" outline="1.2"/>
    <path d="M-20 14v-28M-23 -14v7q3 4 6 0v-7M20 14v-28q4 6 3 14h-3" outline="1.6"/>
  </define>
  <define name="p-trunk">
    <path fill="skin" d="M30 3v6h12v-6"/>
    <tube fill="skin" width="7" d="M14 30l-3 30"/>
    <tube fill="skin" width="7" d="M58 30l3 30"/>
    <rect x="21" y="56" width="30" height="13" rx="1" fill="dark-blue"/>
    <path fill="blue" d="M30 8q6 6 12 0q16 1 19 9l3 15l-11 2l-2 -8v33h-30v-33l-2 8l-11 -2l3 -15q3 -8 19 -9z"/>
  </define>
  <define name="p-forearm">
    <hand pose="flat" x="52" y="0" scale=".8" rotate="90" sleeve="none"/>
    <path fill="skin" d="M37 -5.6L4 -9v18L37 5.6" stroke="none"/>
    <path d="M36 -6.2L4 -9M36 6.2L4 9" outline="1.6"/>
    <rect x="2" y="-11" width="7" height="22" rx="1" fill="blue"/>
  </define>
  <define name="p-bed">
    <rect x="4" y="38" width="4" height="28" rx="1" fill="brown"/>
    <rect x="64" y="48" width="4" height="18" rx="1" fill="brown"/>
    <rect x="8" y="52" width="56" height="8" rx="1" fill="white"/>
    <rect x="8" y="45" width="17" height="7" rx="3" fill="white"/>
  </define>
  <define name="p-chair">
    <tube fill="brown" width="2.5" d="M21 30v37M21 54h19v13"/>
  </define>
  <define name="p-toilet">
    <rect x="6" y="24" width="13" height="24" rx="2" fill="white"/>
    <path fill="white" d="M8 48h38q0 11 -13 13l2 7h-22l2 -9q-7 -3 -7 -11z"/>
    <rect x="17" y="45" width="30" height="4" rx="2" fill="light-grey"/>
  </define>
  <define name="p-on-toilet">
    <part name="p-toilet"/>
    <figure pose="sit" face="pain" head="37,12" neck="33,20" hip="29,40" knee="47,42" foot="50,66" knee2="49,41" foot2="53,66" elbow="32,32" hand="40,34" elbow2="38,30" hand2="42,32"/>
  </define>
  <define name="p-syringe">
    <path d="M0 0v-11M0 -40v-8M-5 -48h10M-8 -39h16"/>
    <rect x="-4.5" y="-39" width="9" height="28" rx="1.5" fill="white"/>
    <rect x="-4.5" y="-27" width="9" height="16" rx="1.5" fill="light-blue"/>
  </define>
  <define name="p-tube">
    <path fill="white" d="M-6 -6l-4 -28h20l-4 28z"/>
    <rect x="-3" y="-6" width="6" height="6" rx="1" fill="light-grey"/>
    <path d="M-9.5 -30h19" outline="1.2"/>
    <path fill="light-green" d="M-8.7 -25h17.4l-1.6 11h-14.2z" outline="1.2"/>
  </define>
  <define name="p-inhaler">
    <rect x="2" y="-30" width="10" height="10" rx="2" fill="light-grey"/>
    <path fill="blue" d="M0 -23h14v22q0 7 -7 7h-17v-11h10z"/>
    <path d="M-4 -5v11" outline="1.2"/>
  </define>
  <define name="p-mist">
    <path d="M2 0h13M2 -3l12 -5M2 3l12 5" stroke="blue" stroke-dasharray=".1 3.5" outline="2.4"/>
  </define>
  <define name="p-stomach">
    <path fill="light-pink" d="M-6 -17h6q0 7 4 6q13 -2 12 12q-2 15 -17 13q-7 -1 -9 -3l-2 5h-5q0 -13 7 -12q9 3 8 -6q-4 -5 -4 -15z"/>
  </define>
  <define name="p-tap">
    <tube fill="light-grey" width="5" d="M-16 0h11q6 0 6 7"/>
    <path d="M-8 -4v-4M-12 -8h8" outline="2.6"/>
  </define>
  <define name="p-book">
    <path fill="dark-red" d="M-17 -8v20l17 3l17 -3v-20z"/>
    <path fill="white" d="M0 -7q-7 -5 -15 -4v20q8 -1 15 4q7 -5 15 -4v-20q-8 -1 -15 4z"/>
    <path d="M0 -7v20M-11 -5l7 2M-11 0l7 2M11 -5l-7 2M11 0l-7 2" outline="1.2"/>
  </define>
  <define name="p-eye">
    <path fill="white" d="M-16 0q16 -18 32 0q-16 16 -32 0z"/>
    <circle cx="0" cy="-.5" r="7" fill="brown" outline="1.4"/>
    <circle cx="0" cy="-.5" r="3.2" fill="black" stroke="none"/>
    <circle cx="2" cy="-3" r="1.2" fill="white" stroke="none"/>
    <path d="M-11 -5l-2.5 -4M-4 -8.5l-1 -4M4 -8.5l1 -4M11 -5l2.5 -4" outline="1.5"/>
  </define>
  <define name="p-shirt">
    <path d="M-6 -15q6 6 12 0l9 2l7 11l-7 4l-3 -4v18h-24v-18l-3 4l-7 -4l7 -11z"/>
  </define>
  <define name="p-house">
    <rect x="-13" y="-4" width="26" height="20" fill="cream"/>
    <path fill="red" d="M-17 -3l17 -15l17 15z"/>
    <rect x="-4" y="4" width="8" height="12" fill="brown"/>
  </define>
  <define name="p-thing">
    <rect x="-9" y="-9" width="18" height="18" rx="3" fill="orange"/>
  </define>
  <define name="p-toothbrush">
    <rect x="0" y="-6" width="11" height="6" rx="1" fill="white" outline="1.4"/>
    <tube fill="green" width="2.5" d="M0 1h34"/>
  </define>
  <define name="p-foot">
    <path fill="skin" d="M-18 -26v28q-5 13 4 14h34q6 -1 3 -6q-16 -5 -26 -14v-22z"/>
    <path d="M17 13h5" outline="1.2"/>
  </define>
  <define name="p-bare-arm">
    <path fill="blue" d="M32 36h30l4 32h-32z"/>
    <head x="48" y="15" scale=".55" top="none" view="front"/>
    <path fill="blue" d="M33 68v-37q4 -3 10 -3q5 4 10 0q15 1 15 14v26z"/>
    <tube fill="skin" width="12" d="M27 36l-11 16l14 10"/>
    <circle cx="34" cy="63" r="6" fill="skin"/>
    <path fill="blue" d="M40 28q-13 -2 -18 4l11 9"/>
  </define>
  <define name="p-side-eye">
    <path fill="white" d="M-5 0q5 -7 10 0q-5 6 -10 0z" outline="1.4"/>
    <circle cx=".5" cy="-.3" r="2.3" fill="black" stroke="none"/>
  </define>
  <define name="p-then">
    <arrow x1="6" y1="62" x2="68" y2="62" width="3"/>
  </define>
  <define name="p-upper-body">
    <rect x="32" y="24" width="8" height="9" fill="skin"/>
    <path fill="blue" d="M21 69l-2 -28q0 -10 13 -10q4 3 8 0q13 0 13 10l-2 28z"/>
  </define>
  <define name="p-leg">
    <tube fill="skin" width="13" d="M14 20l32 5l-6 33"/>
    <path fill="skin" d="M33 56v9q0 3 3 3h22q4 -3 -1 -5l-10 -5"/>
    <path fill="dark-blue" d="M4 8l22 4l-3 20l-19 -3z"/>
  </define>
  <define name="p-bare-body">
    <path fill="skin" d="M21 69l-2 -28q0 -10 13 -10v-7h8v7q13 0 13 10l-2 28z"/>
    <head view="front" y="16" scale=".58" top="none"/>
  </define>
  <define name="p-shoe">
    <path fill="red" d="M12 44q8 6 17 0q8 8 22 11q7 2 7 8h-46z"/>
    <rect x="11" y="62" width="48" height="5" rx="2" fill="white"/>
    <path d="M33 48l-3 4M39 51l-3 4" stroke="white"/>
  </define>
  <define name="p-home-outline">
    <path fill="cream" d="M5 69v-45l31 -21l31 21v45z" stroke="light-brown"/>
  </define>
  <define name="p-nose">
    <path fill="skin" d="M29 5q1 20 -8 27c-11 2 -10 17 2 16q13 9 26 0c12 1 13 -14 2 -16q-9 -7 -8 -27"/>
    <ellipse cx="27" cy="44" rx="4" ry="2.5" fill="black"/>
    <ellipse cx="45" cy="44" rx="4" ry="2.5" fill="black"/>
  </define>
</drawings>
