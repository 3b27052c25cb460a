<drawings>
  <drawing name="blender">
    <tube d="M50 14h8v18l-11 4" width="2.5" fill="white"/>
    <path d="M20 10H52L46 46H26z" fill="pale-blue"/>
    <path d="M22 22H50L46 46H26z" fill="orange" outline="1.2"/>
    <rect x="19" y="5" width="34" height="6" rx="2" fill="charcoal"/>
    <path d="M24 46H48L53 68H19z" fill="red"/>
    <circle cx="36" cy="57" r="5" fill="white"/>
    <path d="M36 57l2-3" fill="none"/>
  </drawing>
</drawings>
