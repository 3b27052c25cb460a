<drawings>
  <drawing name="celery">
    <g x="36" y="36" scale="1" rotate="30">
      <path d="M-2.4 -19.9A3.9 3.9 0 0 1 -7.1 -15.5A4.2 4.2 0 0 1 -14 -15.9A3.8 3.8 0 0 1 -17.9 -21A3.7 3.7 0 0 1 -15.9 -26.8A4.1 4.1 0 0 1 -9.4 -29A4 4 0 0 1 -3.4 -25.9A3.7 3.7 0 0 1 -2.4 -19.9z" fill="green"/>
      <path d="M17.6 -19.9A3.9 3.9 0 0 1 12.9 -15.5A4.2 4.2 0 0 1 6 -15.9A3.8 3.8 0 0 1 2.1 -21A3.7 3.7 0 0 1 4.1 -26.8A4.1 4.1 0 0 1 10.6 -29A4 4 0 0 1 16.6 -25.9A3.7 3.7 0 0 1 17.6 -19.9z" fill="green"/>
      <path d="M7.6 -22.9A3.9 3.9 0 0 1 2.9 -18.5A4.2 4.2 0 0 1 -4 -18.9A3.8 3.8 0 0 1 -7.9 -24A3.7 3.7 0 0 1 -5.9 -29.8A4.1 4.1 0 0 1 0.6 -32A4 4 0 0 1 6.6 -28.9A3.7 3.7 0 0 1 7.6 -22.9z" fill="light-green"/>
      <path d="M-14-16h8L0 32q-11 0-11-8z" fill="light-green"/>
      <path d="M14-16H6L0 32q11 0 11-8z" fill="light-green"/>
      <path d="M-4-16h8L7 28q-7 8-14 0z" fill="pale-green"/>
      <path d="M-1.5-10L-2.5 27M1.5-10L2.5 27" fill="none" stroke="green" stroke-width="1.2"/>
    </g>
  </drawing>
  <drawing name="gluten">
    <part name="k-wheat" x="22" y="40" scale="1.05" rotate="-18"/>
    <part name="k-wheat" x="50" y="40" scale="1.05" rotate="18"/>
    <part name="k-wheat" x="36" y="35" scale="1.4"/>
  </drawing>
  <drawing name="crustaceans">
    <emoji code="1F990" x="28" y="-2" size="46"/>
    <emoji code="1F980" x="-2" y="20" size="54"/>
  </drawing>
  <drawing name="egg">
    <path d="M36 5C21 5 12 30 12 43a24 24 0 0 0 48 0C60 30 51 5 36 5z" fill="#f6dcb4"/>
    <path d="M46 12C66 40 60 66 36 66C52 58 54 34 46 12z" fill="tan" stroke="none"/>
    <path d="M36 5C21 5 12 30 12 43a24 24 0 0 0 48 0C60 30 51 5 36 5z" fill="none"/>
    <path d="M21 36q1-10 7-17" fill="none" stroke="white" stroke-width="3"/>
  </drawing>
  <drawing name="fish">
    <part name="k-fish" x="36" y="37" scale="1.05" fill="light-blue"/>
  </drawing>
  <drawing name="lupin">
    <path d="M30 68V20M30 62L50 54" fill="none" stroke="dark-green" stroke-width="2.5"/>
    <part name="k-leaf" x="50" y="54" scale=".7" rotate="-30" fill="green"/>
    <part name="k-leaf" x="50" y="54" scale=".7" rotate="15" fill="green"/>
    <part name="k-leaf" x="50" y="54" scale=".7" rotate="60" fill="green"/>
    <part name="k-leaf" x="50" y="54" scale=".7" rotate="105" fill="green"/>
    <part name="k-leaf" x="50" y="54" scale=".6" rotate="150" fill="green"/>
    <path d="M41.5 47.8A4.1 4.1 0 0 1 35.6 51.3A5.5 5.5 0 0 1 26.5 51.7A4.6 4.6 0 0 1 19.4 48.8A2.8 2.8 0 0 1 18.5 44.2A4.1 4.1 0 0 1 24.4 40.7A5.5 5.5 0 0 1 33.5 40.3A4.6 4.6 0 0 1 40.6 43.2A2.8 2.8 0 0 1 41.5 47.8z" fill="purple" outline="1.5"/>
    <path d="M40 37.5A3.6 3.6 0 0 1 34.9 40.4A4.8 4.8 0 0 1 26.9 40.8A4 4 0 0 1 20.7 38.3A2.3 2.3 0 0 1 20 34.5A3.6 3.6 0 0 1 25.1 31.6A4.8 4.8 0 0 1 33.1 31.2A4 4 0 0 1 39.3 33.7A2.3 2.3 0 0 1 40 37.5z" fill="light-purple" outline="1.5"/>
    <path d="M38.1 28.3A3.5 3.5 0 0 1 33.1 31.2A4.4 4.4 0 0 1 25.7 30.9A3.2 3.2 0 0 1 21.6 27.7A2.6 2.6 0 0 1 23.8 23.9A4.2 4.2 0 0 1 30.6 22.5A4 4 0 0 1 37 24.5A2.4 2.4 0 0 1 38.1 28.3z" fill="purple" outline="1.5"/>
    <path d="M35.7 19.2A3.1 3.1 0 0 1 31.3 21.9A3.5 3.5 0 0 1 25.6 20.7A2.5 2.5 0 0 1 24.3 16.8A3.1 3.1 0 0 1 28.7 14.1A3.5 3.5 0 0 1 34.4 15.3A2.5 2.5 0 0 1 35.7 19.2z" fill="light-purple" outline="1.5"/>
    <path d="M33.3 11.2A2.6 2.6 0 0 1 30 14A2.6 2.6 0 0 1 26.7 11.3A2.8 2.8 0 0 1 27.9 6.8A2.5 2.5 0 0 1 32 6.7A2.8 2.8 0 0 1 33.3 11.2z" fill="purple" outline="1.5"/>
    <ellipse cx="10" cy="64" rx="5" ry="4" fill="gold" outline="1.4"/>
    <ellipse cx="20" cy="65" rx="5" ry="4" fill="gold" outline="1.4"/>
  </drawing>
  <drawing name="milk">
    <path d="M6 22L12 11H36L42 22V67H6z" fill="white"/>
    <rect x="12" y="5" width="24" height="6" fill="blue"/>
    <path d="M6 22H42v7H6z" fill="blue"/>
    <emoji code="1F404" x="5" y="29" size="38"/>
    <part name="k-glass" x="56" y="49" scale=".72" fill="white"/>
  </drawing>
  <drawing name="molluscs">
    <part name="scallop" x="0" y="0" size="44" outline="1.5"/>
    <part name="mussels" x="26" y="26" size="46" outline="1.5"/>
  </drawing>
  <drawing name="mustard">
    <path d="M17 16l3-12h3l3 12z" fill="gold"/>
    <rect x="13" y="16" width="17" height="7" rx="1" fill="gold"/>
    <path d="M13 23q-7 3-7 10v31q0 4 4 4h23q4 0 4-4V33q0-7-7-10z" fill="yellow"/>
    <ellipse cx="21.5" cy="46" rx="11" ry="12" fill="white" outline="1.4"/>
    <path d="M14 48q3-10 5-3t5-1t5 1" fill="none" stroke="gold" stroke-width="3"/>
    <part name="k-heap" x="54" y="56" scale=".6" fill="gold"/>
    <part name="k-bowl-front" x="54" y="55" scale=".5" fill="white"/>
  </drawing>
  <drawing name="nuts">
    <part name="walnut" x="1" y="0" size="42" outline="1.5"/>
    <part name="almond" x="33" y="4" size="40" outline="1.5"/>
    <part name="cashew" x="30" y="32" size="42" outline="1.5"/>
    <circle cx="18" cy="55" r="12" fill="brown"/>
    <path d="M7 59q11-7 22 0q-3 8-11 8t-11-8z" fill="tan"/>
  </drawing>
  <drawing name="peanut">
    <g x="31" y="33" scale="1" rotate="40">
      <path d="M0-31c15 0 16 16 11 24q-3 6 1 12C19 18 14 31 0 31S-19 18-12 5q4-6 1-12C-16-15-15-31 0-31z" fill="tan"/>
      <path d="M-5-24q-3 10 0 22q-5 14 0 26M5-24q3 10 0 22q5 14 0 26M-9-19H9M-9-11H9M-9 10H9M-10 18H10" fill="none" stroke="brown" stroke-width="1.4"/>
    </g>
    <ellipse cx="50" cy="59" rx="6" ry="8" transform="rotate(30 50 59)" fill="light-brown"/>
    <ellipse cx="61" cy="49" rx="6" ry="8" transform="rotate(30 61 49)" fill="cream"/>
    <path d="M63 45l-4 8" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="sesame">
    <path d="M6 36C6 4 66 4 66 36q-30 6-60 0z" fill="orange"/>
    <part name="k-seed" x="22" y="26" scale=".42" rotate="-60"/>
    <part name="k-seed" x="33" y="20" scale=".42" rotate="70"/>
    <part name="k-seed" x="45" y="22" scale=".42" rotate="-40"/>
    <part name="k-seed" x="53" y="29" scale=".42" rotate="60"/>
    <part name="k-seed" x="37" y="30" scale=".42" rotate="100"/>
    <part name="k-seed" x="15" y="56" scale="1" rotate="-25"/>
    <part name="k-seed" x="29" y="59" scale="1" rotate="15"/>
    <part name="k-seed" x="44" y="55" scale="1" rotate="-10"/>
    <part name="k-seed" x="58" y="58" scale="1" rotate="30"/>
  </drawing>
  <drawing name="soya">
    <g x="33" y="30" scale="1" rotate="-35">
      <path d="M-32-3q6-2 8-5q8-6 16 0q8-6 16 0q8-6 16 0q3 4 8 6q-4 3-8 9q-8 6-16 0q-8 6-16 0q-8 6-16 0q-2-7-8-10z" fill="light-green"/>
      <circle cx="-16" cy="0" r="5" fill="green" stroke="none"/>
      <circle cx="0" cy="0" r="5" fill="green" stroke="none"/>
      <circle cx="16" cy="0" r="5" fill="green" stroke="none"/>
    </g>
    <circle cx="37" cy="60" r="6.5" fill="tan"/>
    <circle cx="52" cy="60" r="6.5" fill="tan"/>
    <circle cx="57" cy="46" r="6.5" fill="tan"/>
    <path d="M35 59h3M50 59h3M55 45h3" fill="none" outline="1.2"/>
  </drawing>
  <drawing name="sulphites">
    <path d="M29 5H43V22L65 61q2 6-5 6H12q-7 0-5-6L29 22z" fill="pale-blue"/>
    <path d="M20 38H52L65 61q2 6-5 6H12q-7 0-5-6z" fill="yellow" outline="1.2"/>
    <path d="M26 5h20M29 47c-9-4-11 4-5 6s3 9-6 6" fill="none"/>
    <ellipse cx="39" cy="53" rx="5" ry="7" fill="none"/>
    <path d="M47 57c3-4 7 0 3 3l-3 3h6" fill="none" outline="1.2"/>
  </drawing>
</drawings>
