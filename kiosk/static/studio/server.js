// Requests to the studio. A failure is an Error whose message can be shown as it is.

const token = document.querySelector("meta[name=csrf-token]").content;

async function request(address, options = {}) {
  let response;
  try {
    response = await fetch(address, { ...options, headers: { Accept: "application/json", "X-CSRFToken": token } });
  } catch {
    throw Object.assign(new Error("The kiosk cannot be reached. Keep this page open, and it will try again."), { status: 0 });
  }
  const answer = await response.json().catch(() => ({ error: "Reload this page and try again." }));
  if (!response.ok || answer.error) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

export function get(address, fields = {}) {
  return request(`${address}?${new URLSearchParams(fields)}`);
}

export function post(address, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return request(address, { method: "POST", body });
}
