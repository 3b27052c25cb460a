// Requests to the box.
const token = document.querySelector("meta[name=csrf-token]").content;

export function post(address, fields, signal) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) body.append(name, value);
  return fetch(address, { method: "POST", body, signal, headers: { Accept: "application/json", "X-CSRFToken": token } });
}

export async function* jsonLines(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let read; !(read = await reader.read()).done; ) {
    const lines = (rest + decoder.decode(read.value, { stream: true })).split("\n");
    rest = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}
