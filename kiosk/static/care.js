// The time field follows this device's clock, until the caregiver changes it.
const field = document.querySelector("[data-now]");

function follow() {
  const now = new Date();
  field.value = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

follow();
const following = setInterval(follow, 1000);
field.addEventListener("focus", () => clearInterval(following));
