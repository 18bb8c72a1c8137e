// What every page's scripts share.

/** A request that failed. `status` is 0 if the server was not reached, and `message` is fit to show. */
export class Failure extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Posts FormData or URLSearchParams as a form, or anything else as JSON, and gives the JSON reply. */
export async function post(url, body, options = {}) {
  const isForm = body instanceof FormData || body instanceof URLSearchParams;
  const headers = {
    Accept: "application/json",
    "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
    ...(isForm ? {} : { "Content-Type": "application/json" }),
  };
  let response, reply;
  try {
    response = await fetch(url, { method: "POST", headers, body: isForm ? body : JSON.stringify(body), ...options });
    reply = await response.json();
  } catch {
    throw new Failure(document.body.dataset.offline, response?.status ?? 0);
  }
  if (!response.ok) throw new Failure(reply.error, response.status);
  return reply;
}

/** Calls `action` once the calls have stopped for so many milliseconds. */
export function debounce(action, wait) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  };
}

document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});
