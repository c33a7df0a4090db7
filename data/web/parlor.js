// The faces, sounds and choices that the server takes from the game's own data.

/** @param {string} name */
export async function fetchJson(name) {
  return (await fetch(new URL(name, import.meta.url))).json();
}

/** @type {import("./types.js").Parlor} */
export const parlor = await fetchJson("parlor.json");
