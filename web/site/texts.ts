/** The site's own few texts. The elements bring theirs. The Spanish is model-translated. */

const ENGLISH = {
  pages: "Pages",
  more: "More",
  editor: "Level editor",
  replay: "Replays",
  language: "Language",
  theme: "Theme",
  blueprint: "Blueprint",
  light: "Light",
  auto: "As the system",
  download: "Download my logs",
  noLogs: "There are no logs yet. Play a game first.",
  full: "This browser cannot keep any more logs. Download them now.",
  attempt: "Attempt",
  openLogs: "Open logs",
  noLogsInFile: "That file holds no logs.",
  fileTooLarge: "That file is larger than the limit of 64 MiB.",
};

export type Texts = typeof ENGLISH;

const SPANISH: Texts = {
  pages: "Páginas",
  more: "Más",
  editor: "Editor de niveles",
  replay: "Repeticiones",
  language: "Idioma",
  theme: "Tema",
  blueprint: "Plano azul",
  light: "Claro",
  auto: "Como el sistema",
  download: "Descargar mis registros",
  noLogs: "Aún no hay registros. Juega antes una partida.",
  full: "Este navegador no puede guardar más registros. Descárgalos ahora.",
  attempt: "Partida",
  openLogs: "Abrir registros",
  noLogsInFile: "Ese archivo no contiene registros.",
  fileTooLarge: "Ese archivo supera el límite de 64 MiB.",
};

export function text(key: keyof Texts): string {
  return (document.documentElement.lang === "es" ? SPANISH : ENGLISH)[key];
}

/** Gives each element that names a text its words, and each button with only an icon its name. */
export function translatePage(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = text(element.dataset.text as keyof Texts);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.ariaLabel = text(element.dataset.label as keyof Texts);
    if (element.matches("button")) element.title = element.ariaLabel;
  }
}
