<drawings>
  <drawing name="parking">
    <path d="M54 30V42"/>
    <rect x="39" y="3" width="29" height="29" rx="4" fill="dark-blue"/>
    <path d="M49 26V10H55A4.8 4.8 0 0 1 55 19.500H49" stroke="white" stroke-width="4"/>
    <part name="s-side-car" x="0" y="12" size="68"/>
    <path d="M4 66H68"/>
  </drawing>
  <drawing name="disabled parking">
    <rect x="4" y="3" width="64" height="32" rx="4" fill="dark-blue"/>
    <path d="M15 29V10H22A5 5 0 0 1 22 20H15" stroke="white" stroke-width="4"/>
    <circle cx="47" cy="9" r="3" fill="white"/>
    <path d="M47 13V22H55L59 30M47 17H54M43 19A7 7 0 1 0 53 28" stroke="white" stroke-width="3"/>
    <part name="s-side-car" x="3" y="17" size="66"/>
  </drawing>
  <drawing name="bicycle parking">
    <rect x="43" y="2" width="26" height="26" rx="4" fill="dark-blue"/>
    <path d="M52 23V8H57A4.2 4.2 0 0 1 57 16.5H52" stroke="white" stroke-width="3.5"/>
    <circle cx="16" cy="54" r="13"/>
    <circle cx="55" cy="54" r="13"/>
    <path d="M16 54L27 36H48L35 54ZM24 31L35 54M55 54L46 30" stroke="red" stroke-width="3.5"/>
    <path d="M19 30H29M46 30H39" stroke="black" stroke-width="3.5"/>
  </drawing>
  <drawing name="parking meter">
    <rect x="32" y="46" width="8" height="22" fill="grey"/>
    <path d="M19 22A17 17 0 0 1 53 22V34L44 48H28L19 34Z" fill="light-grey"/>
    <rect x="26" y="11" width="20" height="20" rx="3" fill="dark-blue"/>
    <path d="M33 27V15H37A3.5 3.5 0 0 1 37 22H33" stroke="white" stroke-width="3"/>
    <path d="M31 39H41" stroke="black" stroke-width="3"/>
    <circle cx="61" cy="43" r="6" fill="gold"/>
    <path d="M22 68H50"/>
  </drawing>
  <drawing name="road">
    <rect x="3" y="14" width="66" height="52" rx="3" fill="light-green"/>
    <path d="M29 14H43L65 66H7Z" fill="charcoal"/>
    <path d="M36 18v5m0 7v9m0 8v14" stroke="white" stroke-width="3"/>
  </drawing>
  <drawing name="street">
    <rect x="4" y="17" width="20" height="27" fill="red"/>
    <path d="M3 17L14 7L25 17Z" fill="dark-brown"/>
    <rect x="24" y="9" width="23" height="35" fill="yellow"/>
    <rect x="47" y="19" width="21" height="25" fill="light-blue"/>
    <path d="M47 19L57 10L69 19Z" fill="dark-brown"/>
    <path d="M10 22h8v7h-8zM28 15h5v8h-5zM38 15h5v8h-5zM54 23h8v7h-8z" fill="white"/>
    <path d="M11 34h6v10h-6zM32 32h7v12h-7zM55 35h6v9h-6z" fill="brown"/>
    <rect x="3" y="44" width="66" height="5" fill="light-grey"/>
    <rect x="3" y="49" width="66" height="17" fill="charcoal"/>
    <path d="M9 58h10m11 0h12m11 0h10" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="path">
    <path d="M3 26Q36 16 69 26V67H3Z" fill="light-green"/>
    <path d="M38 21H44Q34 30 48 39Q62 52 46 67H16Q42 54 33 44Q24 31 38 21Z" fill="light-brown"/>
    <part name="s-leafy-tree" x="0" y="8" size="30" outline="1.4"/>
    <part name="s-fir-tree" x="48" y="4" size="24" outline="1.4"/>
  </drawing>
  <drawing name="crossing">
    <rect x="3" y="36" width="66" height="30" fill="charcoal"/>
    <path d="M11 40h7l-4 22h-8zM25 40h8l-1 22h-10zM39 40h8l3 22h-10zM54 40h7l5 22h-8z" fill="white" stroke="none"/>
    <figure pose="walk" x="36" y="56" scale=".8"/>
  </drawing>
  <drawing name="crossroads">
    <rect x="4" y="4" width="64" height="64" rx="3" fill="light-green"/>
    <path d="M25 4H47V25H68V47H47V68H25V47H4V25H25Z" fill="charcoal"/>
    <path d="M36 8v5m0 5v5m0 26v5m0 5v5M8 36h5m5 0h5m26 0h5m5 0h5" stroke="white" stroke-width="2.5"/>
  </drawing>
  <drawing name="roundabout">
    <rect x="4" y="4" width="64" height="64" rx="3" fill="light-green"/>
    <path d="M28 4H44V28H68V44H44V68H28V44H4V28H28Z" fill="charcoal"/>
    <circle cx="36" cy="36" r="24" fill="charcoal"/>
    <circle cx="36" cy="36" r="9" fill="light-green"/>
    <circle cx="36" cy="36" r="16.5" stroke="white" stroke-dasharray="5 6.5"/>
  </drawing>
  <drawing name="bend in road">
    <rect x="4" y="4" width="64" height="64" rx="3" fill="light-green"/>
    <path d="M12 68V56Q12 36 34 32Q42 30 40 22Q38 14 30 4H50Q62 18 59 32Q56 46 40 50Q34 52 34 68Z" fill="charcoal"/>
    <path d="M23 65Q21 44 38 41Q58 34 42 8" stroke="white" stroke-dasharray="5 6"/>
  </drawing>
  <drawing name="narrow road">
    <rect x="4" y="4" width="64" height="64" rx="3" fill="light-green"/>
    <path d="M10 68V46L27 30V4H45V30L62 46V68Z" fill="charcoal"/>
    <path d="M36 64v-6m0 -6v-6" stroke="white" stroke-width="2.5"/>
    <arrow x1="7" y1="17" x2="24" y2="17"/>
    <arrow x1="65" y1="17" x2="48" y2="17"/>
  </drawing>
  <drawing name="speed bump">
    <path d="M3 56H69V65H3Z" fill="charcoal"/>
    <path d="M38 56Q52 36 66 56Z" fill="yellow"/>
    <g transform="rotate(-14 16 54)">
      <part name="s-side-car" x="-1" y="15" size="52"/>
    </g>
  </drawing>
  <drawing name="speed">
    <g x="14" y="32" scale=".62">
      <part name="s-side-car"/>
    </g>
    <path d="M3 52h9M1 58h10"/>
    <path fill="white" d="M14 38A24 24 0 1 1 58 38z"/>
    <path stroke="black" outline="2" d="M17 28h4M23 14l3 3M36 8v4M49 14l-3 3M55 28h-4"/>
    <path stroke="dark-red" outline="3.5" d="M36 30L47 20"/>
    <circle fill="black" cx="36" cy="30" r="3"/>
  </drawing>
  <drawing name="traffic">
    <rect x="2" y="4" width="68" height="64" rx="3" fill="grey"/>
    <path d="M6 36h8m8 0h8m8 0h8m8 0h8" stroke="white" stroke-width="2"/>
    <part name="s-side-bus" x="35" y="3" size="34"/>
    <part name="s-side-car" x="2" y="2" size="34"/>
    <part name="s-box-lorry" x="2" y="36" size="33"/>
    <part name="s-side-car" x="36" y="35" size="34"/>
  </drawing>
  <drawing name="tunnel">
    <path d="M3 64V36Q12 8 36 8Q60 8 69 36V64Z" fill="light-green"/>
    <path d="M12 64V42A24 24 0 0 1 60 42V64Z" fill="light-grey"/>
    <path d="M19 64V43A17 17 0 0 1 53 43V64Z" fill="black"/>
    <path d="M31 46H41L55 68H17Z" fill="grey"/>
    <path d="M36 50v4m0 5v6" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="bridge">
    <part name="s-sea-water" x="0" y="0" size="72"/>
    <path d="M3 28Q36 16 69 28V56H56A20 21 0 0 0 16 56H3Z" fill="light-grey"/>
    <path d="M3 19Q36 7 69 19M4 19V27M17 15V24M30 13V22M42 13V22M55 15V24M68 19V27M7 36h7M58 36h7"/>
  </drawing>
  <drawing name="level crossing">
    <part name="s-front-train" x="24" y="2" size="44"/>
    <rect x="7" y="26" width="7" height="41" fill="grey"/>
    <rect x="3" y="13" width="22" height="12" rx="6" fill="black"/>
    <circle cx="9" cy="19" r="4" fill="red"/>
    <circle cx="19" cy="19" r="4" fill="red"/>
    <rect x="8" y="50" width="60" height="8" rx="2" fill="white"/>
    <path d="M20 50h9v8h-9zM38 50h9v8h-9zM56 50h9v8h-9z" fill="red"/>
    <path d="M3 67H69"/>
  </drawing>
  <drawing name="barrier">
    <rect x="5" y="24" width="15" height="40" rx="2" fill="gold"/>
    <rect x="12" y="28" width="56" height="9" rx="3" fill="white"/>
    <path d="M24 28h8v9h-8zM40 28h8v9h-8zM56 28h8v9h-8z" fill="red"/>
    <circle cx="13" cy="32.5" r="2" fill="black"/>
    <path d="M3 64H69"/>
  </drawing>
  <drawing name="traffic cone">
    <path d="M32 6H40L55 60H17Z" fill="orange"/>
    <path d="M28 21H44L47 31H25ZM22 41H50L52 50H20Z" fill="white"/>
    <rect x="9" y="59" width="54" height="7" rx="2" fill="orange"/>
  </drawing>
  <drawing name="tow away">
    <tube d="M45 42L33 20" width="3" fill="grey"/>
    <path d="M33 20V38"/>
    <g transform="rotate(-18 9 56)">
      <part name="s-side-car" x="2" y="28" size="34"/>
    </g>
    <path d="M38 54V42H51V28H61L69 42V54Z" fill="gold"/>
    <path d="M55 32H59L64 41H55Z" fill="light-blue"/>
    <circle cx="45" cy="55" r="5" fill="charcoal"/>
    <circle cx="62" cy="55" r="5" fill="charcoal"/>
    <path d="M3 61H69"/>
  </drawing>
  <drawing name="caravan">
    <path d="M56 51H69M65 51V58"/>
    <path d="M4 52V28Q4 16 16 16H44Q58 16 58 34V52Z" fill="white"/>
    <path d="M5 39H57V44H5Z" fill="orange" stroke="none"/>
    <rect x="10" y="23" width="19" height="12" rx="2" fill="light-blue"/>
    <rect x="37" y="23" width="12" height="29" rx="2" fill="light-grey"/>
    <circle cx="22" cy="53" r="7" fill="charcoal"/>
    <circle cx="22" cy="53" r="2" fill="white"/>
  </drawing>
  <drawing name="motorhome">
    <path d="M3 53V16H56Q64 16 64 26H54L62 37L69 40V53Z" fill="white"/>
    <path d="M4 39H60V44H4Z" fill="orange" stroke="none"/>
    <rect x="8" y="23" width="17" height="11" rx="2" fill="light-blue"/>
    <rect x="31" y="23" width="10" height="30" rx="1" fill="light-grey"/>
    <path d="M46 28H53L59 37H46Z" fill="light-blue"/>
    <circle cx="17" cy="54" r="7" fill="charcoal"/>
    <circle cx="55" cy="54" r="7" fill="charcoal"/>
    <circle cx="17" cy="54" r="2" fill="white"/>
    <circle cx="55" cy="54" r="2" fill="white"/>
  </drawing>
  <drawing name="trailer">
    <rect x="12" y="20" width="18" height="14" fill="light-brown"/>
    <rect x="30" y="25" width="16" height="9" fill="gold"/>
    <path d="M52 46H68V41"/>
    <rect x="5" y="33" width="48" height="16" rx="2" fill="grey"/>
    <circle cx="27" cy="51" r="9" fill="charcoal"/>
    <circle cx="27" cy="51" r="3" fill="white"/>
  </drawing>
  <drawing name="forklift">
    <path d="M15 38V14H32L40 38" stroke="black" stroke-width="3"/>
    <path d="M4 55V36H24L28 42H43V55Z" fill="gold"/>
    <path d="M46 8V52H68" stroke="black" stroke-width="4"/>
    <rect x="50" y="31" width="18" height="18" fill="light-brown"/>
    <path d="M59 31V38M31 34L36 31"/>
    <circle cx="14" cy="56" r="7" fill="charcoal"/>
    <circle cx="36" cy="56" r="7" fill="charcoal"/>
    <circle cx="14" cy="56" r="2" fill="white"/>
    <circle cx="36" cy="56" r="2" fill="white"/>
  </drawing>
  <drawing name="digger">
    <tube d="M30 40L47 12L62 34" width="5" fill="gold"/>
    <path d="M57 33H68Q70 50 51 49L58 42Z" fill="grey"/>
    <path d="M5 51V36H13V21H29L35 37V51Z" fill="gold"/>
    <path d="M18 26H26L30 37H18Z" fill="light-blue"/>
    <rect x="3" y="52" width="42" height="13" rx="6.5" fill="charcoal"/>
    <circle cx="11" cy="58.5" r="3" fill="light-grey"/>
    <circle cx="24" cy="58.5" r="3" fill="light-grey"/>
    <circle cx="37" cy="58.5" r="3" fill="light-grey"/>
  </drawing>
  <drawing name="quad bike">
    <path d="M47 30L42 17H35" stroke="black" stroke-width="3"/>
    <path d="M5 36L10 30H34L40 26H52L67 34V39L45 48H28Z" fill="red"/>
    <rect x="11" y="25" width="22" height="6" rx="3" fill="charcoal"/>
    <circle cx="17" cy="50" r="12" fill="charcoal"/>
    <circle cx="55" cy="50" r="12" fill="charcoal"/>
    <circle cx="17" cy="50" r="5" fill="light-grey"/>
    <circle cx="55" cy="50" r="5" fill="light-grey"/>
  </drawing>
  <drawing name="snowmobile">
    <path d="M42 29L39 16Q48 19 52 31Z" fill="light-blue"/>
    <path d="M5 43V35H33L40 28Q58 28 65 44L40 48Z" fill="red"/>
    <rect x="8" y="29" width="23" height="6" rx="3" fill="charcoal"/>
    <rect x="4" y="46" width="35" height="11" rx="5" fill="charcoal"/>
    <path d="M50 47L55 57M44 58H63Q68 58 69 52M39 28L33 22" stroke="black" stroke-width="3"/>
    <emoji code="2744" x="4" y="2" size="22"/>
  </drawing>
  <drawing name="charging point">
    <rect x="46" y="7" width="22" height="52" rx="3" fill="light-green"/>
    <part name="s-bolt" x="45" y="12" size="24" outline="1.4"/>
    <part name="s-side-car" x="0" y="24" size="52"/>
    <path d="M46 22Q32 16 30 26V38" stroke="black" stroke-width="3"/>
  </drawing>
  <drawing name="pushchair">
    <path d="M32 32V8A24 24 0 0 0 8 32Z" fill="dark-blue"/>
    <path d="M8 32H55Q55 50 38 50H25Q8 50 8 32Z" fill="blue"/>
    <path d="M55 32L59 18H67M25 51L20 60M39 51L45 60" stroke="black" stroke-width="3"/>
    <circle cx="19" cy="61" r="6" fill="light-grey"/>
    <circle cx="46" cy="61" r="6" fill="light-grey"/>
    <path d="M32 32L17 14"/>
  </drawing>
  <drawing name="platform">
    <part name="s-front-train" x="27" y="14" size="50"/>
    <path d="M3 52H33V68H3Z" fill="light-grey"/>
    <rect x="24" y="52" width="9" height="4" fill="yellow"/>
    <figure pose="stand" x="13" y="51" scale=".7"/>
  </drawing>
  <drawing name="ticket machine">
    <rect x="14" y="4" width="44" height="64" rx="4" fill="blue"/>
    <rect x="20" y="10" width="22" height="17" rx="1" fill="white"/>
    <path d="M50 12V20" stroke="black" stroke-width="3"/>
    <circle cx="50" cy="28" r="2" fill="yellow"/>
    <path d="M23 38H49" stroke="black" stroke-width="4"/>
    <g transform="rotate(90 36 52)">
      <part name="s-paper-ticket" x="20" y="36" size="32" outline="1.4"/>
    </g>
  </drawing>
  <drawing name="ticket gate">
    <rect x="5" y="22" width="16" height="44" rx="3" fill="light-grey"/>
    <rect x="51" y="22" width="16" height="44" rx="3" fill="light-grey"/>
    <path d="M21 30H34V46L21 54ZM51 30H38V46L51 54Z" fill="light-blue"/>
    <circle cx="13" cy="31" r="4" fill="light-green"/>
    <circle cx="59" cy="31" r="4" fill="light-green"/>
    <part name="s-paper-ticket" x="42" y="-2" size="28" outline="1.4"/>
  </drawing>
  <drawing name="seat belt">
    <rect x="11" y="12" width="50" height="57" rx="9" fill="light-grey"/>
    <path d="M17 62V42Q17 33 28 33H44Q55 33 55 42V62Z" fill="blue"/>
    <head view="front" x="36" y="18" scale=".66" top="none"/>
    <rect x="17" y="60" width="38" height="9" fill="dark-blue"/>
    <path d="M51 34L22 58M14 60H58" stroke="black" stroke-width="6"/>
    <rect x="15" y="54" width="13" height="11" rx="2" fill="red"/>
  </drawing>
  <drawing name="u turn">
    <path d="M12 66V28A21 21 0 0 1 54 28V44H66L48 66L30 44H42V28A9 9 0 0 0 24 28V66Z" fill="yellow"/>
  </drawing>
  <drawing name="turn left">
    <path d="M62 67V38Q62 20 44 20H30V7L6 27L30 47V34H42Q48 34 48 40V67Z" fill="yellow"/>
  </drawing>
  <drawing name="turn right">
    <path d="M10 67V38Q10 20 28 20H42V7L66 27L42 47V34H30Q24 34 24 40V67Z" fill="yellow"/>
  </drawing>
  <drawing name="straight on">
    <path d="M22 5H50L68 67H4Z" fill="charcoal"/>
    <path d="M36 10L50 33H41L44 62H28L31 33H22Z" fill="white"/>
  </drawing>
  <drawing name="two way">
    <rect x="8" y="4" width="56" height="64" rx="2" fill="charcoal"/>
    <path d="M36 8v8m0 8v8m0 8v8m0 8v8" stroke="white" stroke-width="2"/>
    <arrow x1="22" y1="60" x2="22" y2="12"/>
    <arrow x1="50" y1="12" x2="50" y2="60"/>
  </drawing>
  <drawing name="detour">
    <rect x="6" y="28" width="30" height="10" rx="1" fill="white"/>
    <path d="M12 28h6v10h-6zM24 28h6v10h-6z" fill="red"/>
    <path d="M10 38V45M32 38V45"/>
    <tube d="M22 66V58H44Q56 58 56 46V26Q56 14 44 14H34" width="7" fill="yellow"/>
    <path d="M35 4L19 14L35 24Z" fill="yellow"/>
  </drawing>
  <drawing name="overtake">
    <rect x="8" y="3" width="56" height="66" rx="2" fill="charcoal"/>
    <rect x="41" y="18" width="16" height="24" rx="5" fill="blue"/>
    <rect x="44" y="23" width="10" height="5" fill="white"/>
    <rect x="16" y="42" width="16" height="24" rx="5" fill="red"/>
    <rect x="19" y="47" width="10" height="5" fill="white"/>
    <arrow x1="24" y1="38" x2="24" y2="7"/>
    <path d="M36 7v6m0 7v6m0 7v6m0 7v6m0 7v6" stroke="white" stroke-width="2"/>
  </drawing>
  <drawing name="steep hill">
    <path d="M4 28L68 64V67H4Z" fill="light-green"/>
    <g transform="rotate(29 36 44)">
      <part name="s-side-car" x="9" y="3" size="54"/>
    </g>
  </drawing>
  <drawing name="low bridge">
    <path d="M3 8H69V66H63V22H9V66H3Z" fill="light-grey"/>
    <rect x="9" y="14" width="54" height="8" fill="yellow"/>
    <path d="M16 22l5 -8h6l-5 8zM31 22l5 -8h6l-5 8zM46 22l5 -8h6l-5 8z" fill="black"/>
    <rect x="24" y="30" width="34" height="30" rx="2" fill="white"/>
    <rect x="24" y="40" width="34" height="21" rx="3" fill="blue"/>
    <rect x="28" y="43" width="26" height="9" fill="pale-blue"/>
    <path d="M26 61h7v6h-7zM49 61h7v6h-7z" fill="charcoal"/>
    <arrow x1="16" y1="44" x2="16" y2="24" width="2.5"/>
    <arrow x1="16" y1="44" x2="16" y2="66" width="2.5"/>
  </drawing>
  <drawing name="jetty">
    <part name="s-sea-water" x="0" y="0" size="72"/>
    <emoji code="26F5" x="30" y="10" size="44"/>
    <path d="M8 32h5v28h-5zM26 32h5v28h-5z" fill="dark-brown"/>
    <rect x="3" y="36" width="33" height="6" fill="brown"/>
  </drawing>
  <drawing name="airport">
    <emoji code="1F6EB" x="26" y="-2" size="44"/>
    <rect x="10" y="26" width="9" height="40" fill="light-grey"/>
    <path d="M5 15H24L21 27H8Z" fill="light-blue"/>
    <path d="M14.5 15V7M4 15H25"/>
    <rect x="19" y="46" width="49" height="20" fill="light-grey"/>
    <rect x="24" y="51" width="39" height="8" fill="light-blue"/>
    <path d="M34 51v8M44 51v8M54 51v8"/>
  </drawing>
  <drawing name="cross road">
    <rect x="3" y="50" width="66" height="17" fill="charcoal"/>
    <path d="M8 53h7v11h-7zM21 53h7v11h-7zM34 53h7v11h-7zM47 53h7v11h-7zM59 53h7v11h-7z" fill="white" stroke="none"/>
    <figure pose="walk" x="22" y="60" scale=".88"/>
    <emoji code="1F698" x="40" y="0" size="32"/>
    <arrow x1="40" y1="39" x2="69" y2="39"/>
  </drawing>
  <drawing name="pedestrian">
    <rect x="3" y="62" width="66" height="6" fill="light-grey"/>
    <figure pose="walk" x="36" y="64" scale=".95"/>
  </drawing>
  <drawing name="pavement">
    <rect x="3" y="50" width="30" height="16" fill="light-grey"/>
    <rect x="33" y="58" width="36" height="8" fill="charcoal"/>
    <figure pose="walk" x="18" y="50" scale=".72"/>
    <emoji code="1F698" x="32" y="26" size="40"/>
  </drawing>
  <drawing name="roadworks">
    <part name="traffic cone" x="38" y="34" size="36"/>
    <tube d="M24 28L38 56" width="2.5" fill="brown"/>
    <path d="M32 57L41 52L45 64L40 67Z" fill="light-grey"/>
    <figure pose="push" x="24" y="68" scale=".9" top="orange" elbow="32,32" hand="38,29" elbow2="42,35" hand2="47,43"/>
    <part name="s-helmet" x="20" y="13" size="20" outline="1.4"/>
  </drawing>
  <drawing name="children crossing">
    <rect x="3" y="58" width="66" height="10" fill="charcoal"/>
    <path d="M9 60h8v6h-8zM24 60h8v6h-8zM39 60h8v6h-8zM54 60h8v6h-8z" fill="white" stroke="none"/>
    <figure pose="walk" x="20" y="62" scale="1.3" child="1" top="red"/>
    <figure pose="walk" x="50" y="62" scale="1.15" child="1" top="yellow" long="1"/>
  </drawing>
  <drawing name="slow">
    <path d="M11 58A31 31 0 1 1 61 58Z" fill="white"/>
    <path d="M15 50A23 23 0 0 1 20 24" stroke="green" stroke-width="6"/>
    <path d="M25 20A23 23 0 0 1 57 50" stroke="light-grey" stroke-width="6"/>
    <path d="M36 36L18 38" stroke="black" stroke-width="4"/>
    <circle cx="36" cy="36" r="3" fill="black"/>
    <emoji code="1F40C" x="22" y="28" size="44"/>
  </drawing>
  <drawing name="loading">
    <part name="s-box-lorry" x="48" y="14" size="50" flip="1"/>
    <figure pose="carry" x="62" y="64" scale=".74" flip="1"/>
    <rect x="44" y="28" width="13" height="13" fill="light-brown"/>
    <path d="M3 65H69"/>
  </drawing>
  <drawing name="hiking">
    <path d="M3 68L69 56V68Z" fill="light-green"/>
    <rect x="17" y="17" width="14" height="22" rx="4" fill="red"/>
    <path d="M50 28L54 60" stroke="dark-brown" stroke-width="2.5"/>
    <figure pose="walk" x="35" y="65" scale=".95"/>
  </drawing>
  <drawing name="lorry">
    <part name="s-box-lorry" x="0" y="0" size="72"/>
  </drawing>
  <drawing name="give way">
    <path d="M3 6H69V36H50V68H22V36H3Z" fill="charcoal"/>
    <path d="M25 37h4m5 0h4m5 0h4" stroke="white" stroke-width="3"/>
    <rect x="7" y="13" width="24" height="15" rx="5" fill="blue"/>
    <rect x="21" y="16" width="5" height="9" fill="white"/>
    <arrow x1="34" y1="20" x2="66" y2="20"/>
    <rect x="28" y="43" width="16" height="23" rx="5" fill="red"/>
    <rect x="31" y="47" width="10" height="5" fill="white"/>
    <hand pose="flat" x="60" y="56" scale=".42"/>
  </drawing>
  <drawing name="dead end">
    <rect x="10" y="4" width="52" height="64" rx="4" fill="dark-blue"/>
    <rect x="30" y="26" width="12" height="38" fill="white"/>
    <rect x="18" y="13" width="36" height="13" fill="red"/>
  </drawing>
  <drawing name="road closed">
    <path d="M26 6H46L68 68H4Z" fill="charcoal"/>
    <path d="M36 9v5m0 5v4M36 58v7" stroke="white" stroke-width="2.5"/>
    <tube d="M14 34V60M58 34V60" width="3" fill="grey"/>
    <rect x="4" y="28" width="64" height="14" rx="1" fill="white"/>
    <path d="M12 28h10v14h-10zM31 28h10v14h-10zM50 28h10v14h-10z" fill="red"/>
  </drawing>
  <drawing name="merge">
    <tube d="M54 64Q54 44 30 36" width="9" fill="yellow"/>
    <path d="M24 68V26H13L30 4L47 26H36V68Z" fill="yellow"/>
  </drawing>
  <drawing name="keep left">
    <rect x="6" y="4" width="60" height="64" rx="2" fill="charcoal"/>
    <path d="M36 8v8m0 8v8m0 8v8m0 8v8" stroke="white" stroke-width="2"/>
    <arrow x1="21" y1="63" x2="21" y2="9" width="7"/>
  </drawing>
  <drawing name="keep right">
    <rect x="6" y="4" width="60" height="64" rx="2" fill="charcoal"/>
    <path d="M36 8v8m0 8v8m0 8v8m0 8v8" stroke="white" stroke-width="2"/>
    <arrow x1="51" y1="63" x2="51" y2="9" width="7"/>
  </drawing>
  <drawing name="cycle lane">
    <path d="M18 5H54L69 67H3Z" fill="green"/>
    <g stroke="white" stroke-width="3">
      <circle cx="22" cy="49" r="9"/>
      <circle cx="50" cy="49" r="9"/>
      <path d="M22 49L30 35H45L36 49ZM28 31L36 49M50 49L43 28H38M25 31H32"/>
    </g>
  </drawing>
  <drawing name="bus lane">
    <path d="M18 5H54L69 67H3Z" fill="charcoal"/>
    <path d="M21 9L9 63M51 9L63 63" stroke="white" stroke-width="2.5"/>
    <rect x="22" y="20" width="28" height="34" rx="4" fill="red"/>
    <rect x="25" y="26" width="22" height="13" fill="light-blue"/>
    <circle cx="28" cy="47" r="2" fill="yellow"/>
    <circle cx="44" cy="47" r="2" fill="yellow"/>
    <path d="M24 54h6v5h-6zM42 54h6v5h-6z" fill="grey"/>
  </drawing>
  <drawing name="headlights">
    <path d="M42 38L70 22V56L42 44Z" fill="yellow"/>
    <part name="s-side-car" x="-1" y="14" size="48"/>
    <path d="M3 53H46"/>
  </drawing>
  <drawing name="engine running">
    <part name="s-smoke-cloud" x="-1" y="26" size="26" outline="1.4"/>
    <part name="s-side-car" x="17" y="10" size="54"/>
    <path d="M18 46H22M38 19q3 -3 6 0t6 0M3 53H69"/>
  </drawing>
  <drawing name="gravel">
    <ellipse cx="13" cy="58" rx="9" ry="6" fill="grey"/>
    <ellipse cx="32" cy="60" rx="9" ry="6" fill="light-grey"/>
    <ellipse cx="49" cy="59" rx="7" ry="6" fill="tan"/>
    <ellipse cx="63" cy="60" rx="6" ry="5" fill="grey"/>
    <ellipse cx="22" cy="47" rx="8" ry="6" fill="tan"/>
    <ellipse cx="40" cy="48" rx="9" ry="6" fill="grey"/>
    <ellipse cx="56" cy="49" rx="7" ry="5" fill="light-grey"/>
    <ellipse cx="30" cy="36" rx="7" ry="5" fill="light-grey"/>
    <ellipse cx="46" cy="37" rx="7" ry="5" fill="tan"/>
    <ellipse cx="38" cy="27" rx="6" ry="4" fill="grey"/>
  </drawing>
  <drawing name="golf cart">
    <path d="M14 16V40M50 16L56 38"/>
    <rect x="8" y="11" width="48" height="6" rx="3" fill="green"/>
    <path d="M18 27H24V37H38V42H18Z" fill="tan"/>
    <path d="M5 54V40H38L42 48H50L54 37Q68 40 68 54Z" fill="white"/>
    <circle cx="18" cy="56" r="7" fill="charcoal"/>
    <circle cx="56" cy="56" r="7" fill="charcoal"/>
    <path d="M52 40L45 31"/>
  </drawing>
  <drawing name="cart">
    <emoji code="1F40E" x="25" y="14" size="48" flip="1"/>
    <tube d="M30 40H48" width="2" fill="brown"/>
    <rect x="3" y="26" width="29" height="16" fill="light-brown"/>
    <path d="M3 34H32"/>
    <circle cx="17" cy="46" r="11"/>
    <path d="M17 35V57M6 46H28M9 38L25 54M25 38L9 54"/>
  </drawing>
  <drawing name="boat ramp">
    <part name="s-sea-water" x="0" y="0" size="72"/>
    <path d="M3 30L60 68H3Z" fill="light-grey"/>
    <g transform="rotate(28 36 36)">
      <path d="M26 26L30 17H42L44 26Z" fill="white"/>
      <path d="M10 26H58V38H22Q14 36 10 26Z" fill="red"/>
      <circle cx="40" cy="42" r="4" fill="charcoal"/>
    </g>
  </drawing>
  <drawing name="security check">
    <path d="M3 68V4H41V68H35V11H9V68Z" fill="light-grey"/>
    <circle cx="22" cy="7.5" r="2" fill="red"/>
    <figure pose="front" x="22" y="68" scale=".8"/>
    <rect x="44" y="52" width="25" height="6" rx="3" fill="charcoal"/>
    <path d="M48 58V68M65 58V68"/>
    <rect x="47" y="37" width="19" height="15" rx="2" fill="brown"/>
    <path d="M53 37V33H60V37"/>
  </drawing>
  <drawing name="timetable">
    <rect x="6" y="5" width="60" height="62" rx="3" fill="white"/>
    <rect x="6" y="5" width="60" height="20" rx="3" fill="dark-blue"/>
    <part name="s-side-bus" x="22" y="0" size="28" outline="1.4"/>
    <path d="M6 39H66M6 53H66M28 25V67"/>
    <path d="M12 32H22M12 46H22M12 60H22M34 32H58M34 46H52M34 60H56" stroke="grey" stroke-width="3"/>
  </drawing>
  <drawing name="priority seat">
    <rect x="10" y="54" width="26" height="13" fill="charcoal"/>
    <tube d="M15 24V54H38" width="6" fill="red"/>
    <figure pose="sit" x="32" y="68" scale="1.05" hair="light-grey" top="purple" hand="50,38"/>
    <tube d="M58 67V42Q58 34 50 36" width="2.5" fill="brown"/>
  </drawing>
  <drawing name="lost property">
    <emoji code="2602" x="2" y="18" size="34" rotate="-20"/>
    <emoji code="1F9E4" x="36" y="18" size="32"/>
    <part name="s-open-box" x="0" y="6" size="70"/>
    <part name="s-query-mark" x="24" y="0" size="24" outline="1.4"/>
  </drawing>
  <drawing name="bus stop">
    <rect x="12" y="26" width="4" height="42" fill="grey"/>
    <rect x="2" y="3" width="25" height="24" rx="4" fill="white"/>
    <part name="s-side-bus" x="4" y="4" size="21" outline="1.4"/>
    <part name="s-side-bus" x="22" y="22" size="48"/>
    <path d="M3 68H69"/>
  </drawing>
  <drawing name="bus station">
    <path d="M3 66V18L36 6L69 18V66H65V22H7V66Z" fill="light-grey"/>
    <rect x="10" y="31" width="24" height="30" rx="4" fill="red"/>
    <rect x="38" y="31" width="24" height="30" rx="4" fill="green"/>
    <path d="M13 35h18v12h-18zM41 35h18v12h-18z" fill="light-blue"/>
    <path d="M16 54h.1M28 54h.1M44 54h.1M56 54h.1" stroke="yellow" stroke-width="4"/>
    <path d="M12 61h5v5h-5zM27 61h5v5h-5zM40 61h5v5h-5zM55 61h5v5h-5z" fill="charcoal"/>
  </drawing>
  <drawing name="passenger">
    <path d="M18 46L31 40"/>
    <g transform="rotate(18 14 56)">
      <rect x="5" y="44" width="17" height="20" rx="3" fill="red"/>
    </g>
    <circle cx="13" cy="66" r="2.5" fill="charcoal"/>
    <figure pose="walk" x="42" y="68"/>
  </drawing>
  <drawing name="check in">
    <rect x="42" y="42" width="27" height="26" fill="brown"/>
    <head view="front" x="56" y="23" scale=".48" top="dark-blue" long="1"/>
    <figure pose="reach" x="22" y="68" scale=".95" hand="54,36" elbow="44,33"/>
    <rect x="2" y="48" width="13" height="19" rx="2" fill="red"/>
    <path d="M6 48V42H11V48"/>
  </drawing>
  <drawing name="swim">
    <tube d="M36 40L28 22L48 14" width="5" fill="skin"/>
    <tube d="M12 48L38 42" width="9" fill="skin"/>
    <head view="side" x="52" y="36" scale=".48" top="none" tilt="15"/>
    <part name="s-sea-water" x="0" y="0" size="72"/>
  </drawing>
  <drawing name="swim between flags">
    <path d="M6 48V6M66 48V6"/>
    <path d="M6 6h16v7h-16zM50 6h16v7h-16z" fill="red"/>
    <path d="M6 13h16v7h-16zM50 13h16v7h-16z" fill="yellow"/>
    <part name="swim" x="12" y="17" size="48"/>
    <part name="s-sea-water" x="0" y="2" size="72"/>
  </drawing>
  <drawing name="skateboarding">
    <figure pose="shrug" x="36" y="58" scale=".85" rotate="6" foot="48,66" foot2="24,66" knee="47,53" knee2="27,53"/>
    <tube d="M12 55Q14 60 20 60H52Q58 60 60 55" width="3" fill="red"/>
    <circle cx="22" cy="66" r="3" fill="yellow"/>
    <circle cx="50" cy="66" r="3" fill="yellow"/>
  </drawing>
  <drawing name="high tide">
    <path d="M3 68L69 26V68Z" fill="gold"/>
    <path d="M3 36q6 5 12 0q6 5 12 0q6 5 12 0l10 3L3 68Z" fill="blue"/>
    <arrow x1="20" y1="30" x2="20" y2="4"/>
    <figure pose="front" x="59" y="33" scale=".45" outline="1.4"/>
  </drawing>
  <drawing name="cross tracks">
    <tube d="M20 44H52M15 54H57M10 64H62" width="3" fill="brown"/>
    <tube d="M30 30L16 69M42 30L56 69" width="2" fill="grey"/>
    <figure pose="walk" x="34" y="60" scale=".85"/>
    <arrow x1="50" y1="30" x2="70" y2="30"/>
  </drawing>
  <drawing name="hard shoulder">
    <rect fill="dark-grey" x="3" y="3" width="66" height="66"/>
    <path fill="gold" d="M46 4H68V68H46z" stroke="none"/>
    <path stroke="white" outline="2.5" d="M46 5V67"/>
    <path stroke="white" outline="2" d="M24 6V68" stroke-dasharray="8 8"/>
    <rect fill="red" x="50" y="22" width="15" height="28" rx="5"/>
    <rect fill="pale-blue" x="52" y="28" width="11" height="6" rx="1"/>
    <rect fill="blue" x="6" y="8" width="14" height="26" rx="5"/>
    <rect fill="pale-blue" x="8" y="14" width="10" height="5" rx="1"/>
    <part name="p-sparkle" x="51" y="53" scale=".7"/>
    <part name="p-sparkle" x="64" y="53" scale=".7"/>
  </drawing>
  <drawing name="wrong way">
    <rect fill="dark-grey" x="6" y="3" width="60" height="66"/>
    <arrow x1="16" y1="34" x2="16" y2="6" fill="white"/>
    <arrow x1="56" y1="34" x2="56" y2="6" fill="white"/>
    <arrow x1="16" y1="66" x2="16" y2="38" fill="white"/>
    <arrow x1="56" y1="66" x2="56" y2="38" fill="white"/>
    <rect fill="red" x="27" y="6" width="18" height="30" rx="5"/>
    <rect fill="pale-blue" x="29" y="24" width="14" height="6" rx="1"/>
    <arrow x1="36" y1="39" x2="36" y2="66" width="5" fill="dark-red"/>
  </drawing>
  <drawing name="honk">
    <circle fill="charcoal" cx="12" cy="38" r="9"/>
    <path fill="gold" d="M20 35H32Q44 34 50 22V54Q44 42 32 41H20z"/>
    <part name="p-waves" x="56" y="38" scale="1.2"/>
  </drawing>
  <drawing name="late">
    <figure pose="run" x="28" y="68" scale=".9" face="worried"/>
    <emoji code="23F0" x="42" y="0" size="30"/>
    <part name="p-drop" x="18" y="12" scale=".6"/>
  </drawing>
  <drawing name="reverse">
    <g x="6" y="4" scale=".85">
      <part name="s-side-car"/>
    </g>
    <path fill="yellow" d="M64 37l8-4v11z" stroke="none"/>
    <arrow x1="56" y1="62" x2="6" y2="62" width="6"/>
  </drawing>
  <drawing name="cattle grid">
    <path fill="grey" d="M22 26H50L68 68H4z"/>
    <path fill="charcoal" d="M16 42H56L64 60H8z"/>
    <path stroke="light-grey" outline="2" d="M15 46H57M13 51H59M11 56H61"/>
    <emoji code="1F404" x="18" y="-4" size="36"/>
    <tube fill="brown" width="2" d="M4 36V56M68 36V56"/>
  </drawing>
  <drawing name="ford">
    <path fill="grey" d="M2 44L22 56H50L70 44V68H2z"/>
    <g x="6" y="4" scale=".85">
      <part name="s-side-car"/>
    </g>
    <path fill="light-blue" d="M6 46q5 4 10 0t10 0t10 0t10 0t10 0t10 0L50 58H22z"/>
    <part name="p-drop" x="66" y="32" scale=".7"/>
    <part name="p-drop" x="5" y="30" scale=".7"/>
  </drawing>
  <drawing name="moor">
    <part name="s-sea-water" x="0" y="14" transform="matrix(1,0,0,.82,0,2)"/>
    <rect fill="brown" x="56" y="28" width="9" height="38" rx="2"/>
    <path fill="red" d="M4 42H46L38 56H10z"/>
    <rect fill="white" x="12" y="30" width="18" height="12"/>
    <path stroke="gold" outline="2.5" d="M44 43Q50 48 56 37h9M56 41h9"/>
  </drawing>
  <drawing name="turn corner">
    <rect fill="dark-grey" x="4" y="4" width="64" height="64" rx="4"/>
    <path fill="light-green" d="M5 5H67V14H5zM5 42H22V67H5zM50 42H67V67H50z" stroke="none"/>
    <tube fill="yellow" width="4" d="M36 64V40Q36 28 24 28H18M36 40Q36 28 48 28H54"/>
    <path fill="yellow" d="M18 20V36L7 28zM54 20V36L65 28z"/>
  </drawing>
  <drawing name="brake">
    <circle fill="charcoal" cx="30" cy="40" r="24"/>
    <circle fill="light-grey" cx="30" cy="40" r="15"/>
    <circle fill="grey" cx="30" cy="40" r="4"/>
    <path fill="red" d="M40 14Q58 22 58 42L46 42Q46 30 35 25z"/>
    <hand pose="open" x="58" y="16" scale=".5" sleeve="none"/>
    <path d="M4 67H60"/>
  </drawing>
  <drawing name="wheel clamp">
    <circle fill="charcoal" cx="36" cy="34" r="28"/>
    <circle fill="light-grey" cx="36" cy="34" r="15"/>
    <tube fill="yellow" width="6" d="M36 36L14 58M36 36L58 58M36 36V8"/>
    <circle fill="yellow" cx="36" cy="36" r="10"/>
    <emoji code="1F512" x="27" y="26" size="19"/>
    <path d="M4 66H68"/>
  </drawing>
  <drawing name="car crash">
    <part name="s-side-car" x="2" y="26" scale=".5" rotate="6"/>
    <part name="s-side-car" x="70" y="26" scale=".5" flip="1"/>
    <part name="s-burst" x="18" y="14" scale=".5"/>
    <path d="M2 58H70"/>
  </drawing>
  <drawing name="windscreen wipers">
    <path fill="pale-blue" d="M4 20Q36 6 68 20L60 54Q36 46 12 54z"/>
    <path fill="white" d="M14 44A24 24 0 0 1 50 26L34 48z" stroke="none"/>
    <path d="M34 54L46 22" outline="3.5"/>
    <part name="p-drop" x="58" y="26" scale=".7"/>
    <part name="p-drop" x="14" y="26" scale=".7"/>
    <part name="p-drop" x="54" y="40" scale=".6"/>
    <arrow x1="20" y1="40" x2="38" y2="26" bend="4" width="2.5"/>
  </drawing>
  <drawing name="aisle">
    <path fill="light-grey" d="M30 6H42L52 68H20z"/>
    <rect fill="blue" x="10" y="8" width="16" height="12" rx="3"/>
    <rect fill="blue" x="46" y="8" width="16" height="12" rx="3"/>
    <rect fill="blue" x="5" y="26" width="18" height="15" rx="3"/>
    <rect fill="blue" x="49" y="26" width="18" height="15" rx="3"/>
    <rect fill="blue" x="1" y="48" width="19" height="18" rx="3"/>
    <rect fill="blue" x="52" y="48" width="19" height="18" rx="3"/>
    <arrow x1="36" y1="62" x2="36" y2="18" width="4"/>
  </drawing>
  <drawing name="buoy">
    <path fill="red" d="M22 52L30 18H42L50 52z"/>
    <path fill="white" d="M27 31H45L47.5 41H24.5z"/>
    <circle fill="yellow" cx="36" cy="13" r="5"/>
    <rect fill="red" x="16" y="50" width="40" height="8" rx="3"/>
    <path fill="blue" d="M2 56q6 -5 11 0t11 0t12 0t11 0t11 0t12 0V68H2z"/>
  </drawing>
  <drawing name="life raft">
    <path fill="dark-orange" d="M14 42Q18 12 36 12T58 42z"/>
    <path fill="charcoal" d="M28 42V32a8 8 0 0 1 16 0V42z"/>
    <rect fill="orange" x="6" y="40" width="60" height="9" rx="4.5"/>
    <rect fill="orange" x="6" y="48" width="60" height="9" rx="4.5"/>
    <path fill="blue" d="M2 56q6 -5 11 0t11 0t12 0t11 0t11 0t12 0V68H2z"/>
  </drawing>
  <drawing name="camper">
    <path fill="orange" d="M26 66L48 28L70 66z"/>
    <path fill="dark-brown" d="M40 66L48 46L56 66z"/>
    <rect fill="green" x="4" y="20" width="13" height="22" rx="4"/>
    <figure pose="stand" x="18" y="68" top="red" face="happy"/>
  </drawing>
  <drawing name="conveyor belt">
    <rect fill="charcoal" x="3" y="44" width="66" height="14" rx="7"/>
    <circle fill="light-grey" cx="11" cy="51" r="4"/>
    <circle fill="light-grey" cx="28" cy="51" r="4"/>
    <circle fill="light-grey" cx="44" cy="51" r="4"/>
    <circle fill="light-grey" cx="61" cy="51" r="4"/>
    <rect fill="light-brown" x="10" y="26" width="20" height="17"/>
    <rect fill="light-brown" x="40" y="28" width="18" height="15"/>
    <arrow x1="20" y1="14" x2="52" y2="14" width="4"/>
    <path d="M16 59v9M56 59v9" outline="3"/>
  </drawing>
  <drawing name="scaffolding">
    <rect fill="tan" x="14" y="12" width="44" height="56"/>
    <rect fill="light-blue" x="22" y="20" width="8" height="10"/>
    <rect fill="light-blue" x="42" y="20" width="8" height="10"/>
    <tube fill="grey" width="2" d="M8 4V68M36 4V68M64 4V68M8 62L36 38L64 62"/>
    <tube fill="brown" width="3" d="M4 36H68M4 12H68"/>
  </drawing>
  <drawing name="confined space">
    <path fill="grey" d="M4 8H68V68H4z"/>
    <rect fill="charcoal" x="16" y="24" width="40" height="38"/>
    <rect fill="charcoal" x="28" y="7" width="16" height="20" stroke="none"/>
    <figure pose="crouch" x="36" y="61" scale=".8" top="orange" face="worried"/>
  </drawing>
  <drawing name="evacuate">
    <part name="p-home-outline" x="-4" y="12" scale=".62"/>
    <part name="s-flame" x="6" y="24" scale=".34"/>
    <figure pose="run" x="44" y="66" scale=".72" top="green"/>
    <arrow x1="44" y1="10" x2="70" y2="10" width="4" fill="green"/>
  </drawing>
  <drawing name="lathe">
    <rect fill="green" x="4" y="46" width="64" height="9"/>
    <rect fill="green" x="4" y="18" width="16" height="28" rx="2"/>
    <rect fill="green" x="56" y="26" width="12" height="20" rx="2"/>
    <rect fill="green" x="8" y="55" width="9" height="13"/>
    <rect fill="green" x="55" y="55" width="9" height="13"/>
    <rect fill="grey" x="20" y="22" width="6" height="20"/>
    <path fill="tan" d="M26 27h8q4 5 8 0h14v10H42q-4 -5 -8 0h-8z"/>
    <arrow x1="34" y1="20" x2="50" y2="20" bend="6" width="2.5"/>
  </drawing>
  <drawing name="fishing bait">
    <path d="M40 2V12"/>
    <tube fill="light-grey" width="2" d="M40 14V48a12 12 0 0 1 -24 0V42l4 5"/>
    <tube fill="pink" width="4.5" d="M52 26q-20 0 -14 10t10 10t-12 16"/>
    <emoji code="1F41F" x="44" y="44" size="28"/>
  </drawing>
  <drawing name="tarpaulin">
    <path d="M4 66H68M10 22V66M62 22V66M10 22L2 50M62 22L70 50"/>
    <path fill="blue" d="M10 22Q36 28 62 22L68 42Q36 36 4 42z"/>
    <circle fill="white" cx="11" cy="38" r="1.5"/>
    <circle fill="white" cx="61" cy="38" r="1.5"/>
  </drawing>
  <drawing name="green man">
    <rect fill="charcoal" x="16" y="2" width="40" height="68" rx="6"/>
    <circle fill="dark-grey" cx="36" cy="16" r="9"/>
    <circle fill="black" cx="36" cy="48" r="18"/>
    <circle fill="light-green" cx="38" cy="36" r="3.2" stroke="none"/>
    <path stroke="light-green" outline="4" d="M37 42L35 51L29 61M35 51L42 55L43 62M37 42L30 47M37 42L44 48"/>
  </drawing>
  <drawing name="food locker">
    <rect fill="brown" x="6" y="22" width="60" height="40" rx="2"/>
    <path d="M36 22V62M12 63v5M60 63v5" outline="2.5"/>
    <emoji code="1F34E" x="9" y="30" size="24"/>
    <emoji code="1F512" x="39" y="30" size="24"/>
    <emoji code="1F43B" x="22" y="-2" size="28"/>
  </drawing>
  <drawing name="hookup">
    <rect fill="grey" x="8" y="30" width="12" height="38" rx="2"/>
    <part name="s-bolt" x="3" y="34" scale=".3"/>
    <path stroke="charcoal" outline="2.5" d="M20 56q8 10 14 0"/>
    <part name="caravan" x="26" y="20" scale=".64"/>
    <path d="M2 68H70"/>
  </drawing>
  <drawing name="toll booth">
    <rect fill="pale-blue" x="4" y="24" width="24" height="44"/>
    <rect fill="red" x="2" y="18" width="28" height="7" rx="1"/>
    <rect fill="white" x="9" y="30" width="14" height="14"/>
    <tube fill="white" width="4" d="M28 48H68"/>
    <path stroke="dark-red" outline="4" d="M36 48h5M49 48h5M62 48h4"/>
    <part name="s-banknote" x="33" y="2" scale=".52"/>
  </drawing>
  <drawing name="weigh lorry">
    <part name="s-box-lorry" x="0" y="-2" scale=".8"/>
    <rect fill="grey" x="2" y="48" width="60" height="6"/>
    <circle fill="white" cx="56" cy="58" r="12"/>
    <path d="M56 58l5 -7M47 58h2M56 49v2M63 58h2"/>
  </drawing>
  <drawing name="carpool">
    <path fill="red" d="M8 38L15 12H57L64 38z"/>
    <path fill="pale-blue" d="M14 36L19 16H53L58 36z"/>
    <head view="front" x="26" y="26" scale=".28" top="none"/>
    <head view="front" x="46" y="26" scale=".28" top="none" long="1"/>
    <rect fill="red" x="5" y="36" width="62" height="20" rx="5"/>
    <circle fill="yellow" cx="16" cy="45" r="4"/>
    <circle fill="yellow" cx="56" cy="45" r="4"/>
    <rect fill="charcoal" x="10" y="56" width="11" height="10" rx="2"/>
    <rect fill="charcoal" x="51" y="56" width="11" height="10" rx="2"/>
  </drawing>
  <drawing name="signal flare">
    <tube fill="red" width="8" d="M20 64L34 36"/>
    <part name="s-burst" x="16" y="2" scale=".58"/>
    <circle fill="red" cx="37" cy="23" r="6" stroke="none"/>
    <hand pose="grip" x="22" y="56" scale=".6" rotate="25"/>
  </drawing>
  <drawing name="pallet">
    <rect fill="light-brown" x="10" y="30" width="26" height="22"/>
    <rect fill="light-brown" x="36" y="30" width="26" height="22"/>
    <rect fill="light-brown" x="22" y="8" width="26" height="22"/>
    <rect fill="tan" x="4" y="52" width="64" height="5"/>
    <rect fill="brown" x="6" y="57" width="9" height="6"/>
    <rect fill="brown" x="31" y="57" width="10" height="6"/>
    <rect fill="brown" x="57" y="57" width="9" height="6"/>
    <rect fill="tan" x="4" y="63" width="64" height="4"/>
  </drawing>
  <drawing name="red light">
    <rect fill="charcoal" x="22" y="2" width="28" height="68" rx="6"/>
    <circle fill="red" cx="36" cy="15" r="9"/>
    <circle fill="dark-grey" cx="36" cy="36" r="8"/>
    <circle fill="dark-grey" cx="36" cy="57" r="8"/>
    <path stroke="dark-red" outline="2.5" d="M17 9l-8 -4M17 15H7M17 21l-8 4M55 9l8 -4M55 15H65M55 21l8 4"/>
  </drawing>
  <drawing name="green light">
    <rect fill="charcoal" x="22" y="2" width="28" height="68" rx="6"/>
    <circle fill="dark-grey" cx="36" cy="15" r="8"/>
    <circle fill="dark-grey" cx="36" cy="36" r="8"/>
    <circle fill="light-green" cx="36" cy="57" r="9"/>
    <path stroke="green" outline="2.5" d="M17 51l-8 -4M17 57H7M17 63l-8 4M55 51l8 -4M55 57H65M55 63l8 4"/>
  </drawing>
  <drawing name="red flag">
    <path fill="tan" d="M2 68q20 -10 40 0z"/>
    <tube fill="light-grey" width="2" d="M16 4V63"/>
    <path fill="dark-red" d="M18 6q12 -5 23 0t25 0V36q-14 5 -25 0t-23 0z"/>
  </drawing>
  <drawing name="higher ground">
    <path fill="green" d="M2 68L58 26H70V68z"/>
    <path fill="blue" d="M2 50q5 -4 9 0t10 0L4 66z"/>
    <figure pose="run" x="44" y="38" scale=".5" top="red"/>
    <arrow x1="8" y1="36" x2="28" y2="18" width="3.5"/>
  </drawing>
  <drawing name="swim cap">
    <head view="front" x="36" y="30" face="happy" top="none"/>
    <path fill="red" d="M19 27C15 0 57 0 53 27Q36 17 19 27z"/>
    <path fill="blue" d="M2 54q6 -5 11 0t11 0t12 0t11 0t11 0t12 0V68H2z"/>
  </drawing>
</drawings>
