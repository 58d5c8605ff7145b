const TIMEOUT_MS = 12_000;

/** The series that this page is about. Every request names it. */
export const kind = document.querySelector("main")?.dataset.kind ?? "daily";

let timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Lets the next page or download arrive with this player's day. Returns the zone. */
export function rememberZone() {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS
  document.cookie = `wordchain_tz=${timeZone}; Path=/; Max-Age=34560000; SameSite=Lax${secure}`;
  return timeZone;
}

/** A request that got no good answer. It never says anything about the player's word. */
export class RequestError extends Error {
  constructor(status, { code, message } = {}) {
    if (status === 0) message = "We couldn’t reach the server. Check your connection and try again.";
    else if (status >= 500 || !message) message = "The server had a problem. Please try again.";
    super(message);
    this.status = status;
    this.code = code;
  }
}

async function request(method, path, query, body) {
  const search = new URLSearchParams({ ...(kind !== "daily" && { kind }), ...query, ...(timeZone && { tz: timeZone }) });
  let response;
  try {
    response = await fetch(`${path}?${search}`, {
      method,
      cache: "no-store",
      headers: body && { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
  } catch {
    throw new RequestError(0);
  }
  if (response.status === 204) return null;
  const data = await response.json().catch(() => null);
  if (response.ok && data) return data;
  if (data?.error?.code === "unknown_time_zone" && timeZone) {
    timeZone = null; // play on the site's day
    return request(method, path, query, body);
  }
  throw new RequestError(response.status, data?.error);
}

export const get = (path, query = {}) => request("GET", path, query);
export const post = (path, body = {}) => request("POST", path, {}, body);
export const put = (path, body) => request("PUT", path, {}, body);
export const remove = (path) => request("DELETE", path);
