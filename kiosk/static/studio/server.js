// Requests to the studio. A failure is an Error whose message can be shown as it is.
// Its status is the answer's, or 0 if no whole answer came.

const token = document.querySelector("meta[name=csrf-token]").content;
// A connection that has dropped may never say so.
const PATIENCE = 30_000;

export const CONFLICT = 409;
export const PAUSE_BEFORE_RETRYING = 3000;

const failure = (message, status) => Object.assign(new Error(message), { status });

async function request(address, options) {
  const headers = { Accept: "application/json", "X-CSRFToken": token };
  let response, answer;
  try {
    response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE), headers, ...options });
    answer = await response.json();
  } catch {
    throw failure("The kiosk cannot be reached: check that it is on, and on this network.", 0);
  }
  if (!response.ok) throw failure(answer.error, response.status);
  return answer;
}

// Whether the same request may work later: the kiosk was away, locked, busy or full.
export const mayPass = ({ status }) => !status || status === 401 || status >= 500;

export function get(address, fields = {}) {
  return request(`${address}?${new URLSearchParams(fields)}`);
}

export function post(address, fields, options) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  // Sending and reading a file takes as long as it takes.
  return request(address, { method: "POST", body, ...(fields.file && { signal: null }), ...options });
}
