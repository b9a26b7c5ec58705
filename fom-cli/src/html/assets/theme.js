// Light or dark. This runs before the page is drawn, so that the other one never shows.

const THEME_KEY = "fom-reference-theme";

try {
  document.documentElement.style.colorScheme = localStorage.getItem(THEME_KEY) ?? "";
} catch {
  // The browser may refuse storage, and the system's setting then stands.
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  try {
    localStorage.setItem(THEME_KEY, style.colorScheme);
  } catch {
    // The choice then lasts until the page is closed.
  }
}
