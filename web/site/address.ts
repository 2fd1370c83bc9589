/** The site's addresses. The elements leave the URL alone, so their host keeps it in step. */

export const query = new URLSearchParams(location.search);
export const player = query.get("player");

/** What every address of a visit keeps. */
export const ownQuery = new URLSearchParams(
  [...query].filter(([key]) => ["player", "show-best", "lang", "theme"].includes(key)),
);

export function page(): string {
  return location.pathname.replace(/\/?(index\.html)?$/, "/");
}

export function withQuery(path: string, ...parts: string[]): string {
  return `${path}?${[...parts, String(ownQuery)].filter(Boolean).join("&")}`.replace(/\?$/, "");
}
