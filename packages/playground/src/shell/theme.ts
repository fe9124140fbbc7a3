/** TypeDoc keeps its theme under this key, so one choice serves the whole site. */
const KEY = "tsd-theme";

const root = document.documentElement;

export function restoreTheme(): void {
  try {
    root.dataset.theme = localStorage.getItem(KEY) ?? "os";
  } catch {
    // A browser that denies storage gets the system's theme.
  }
}

export function switchTheme(): void {
  const { theme } = root.dataset;
  const isDark =
    theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  root.dataset.theme = isDark ? "light" : "dark";
  try {
    localStorage.setItem(KEY, root.dataset.theme);
  } catch {
    // The choice then lasts as long as the page.
  }
}
