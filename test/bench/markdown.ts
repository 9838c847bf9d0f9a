// Figures as the bench prints them. One that was not measured is a dash.
const shown = (format) => (value) => (value === undefined ? "–" : format(value));

export const count = shown((value) => Math.round(value).toLocaleString("en"));
export const seconds = shown((ms) => `${(ms / 1000).toFixed(2)} s`);
export const megabytes = shown((bytes) => `${count(bytes / 1e6)} MB`);
export const percent = shown((ratio) => `${count(100 * ratio)}%`);
export const times = shown((ratio) => `${ratio.toFixed(1)} ×`);

/** `columns` maps each heading to the function that gives a row's cell. */
export function table(columns, rows) {
  const headings = Object.keys(columns);
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  return [headings, headings.map(() => "---"), ...cells].map((line) => `| ${line.join(" | ")} |`).join("\n");
}

/** A target is `{ name, value, most, format }`. It has no value when the options left out a run that it needs. */
export function targetTable(targets) {
  return table(
    {
      Target: ({ name }) => name,
      "At most": ({ most, format }) => format(most),
      Measured: ({ value, format }) => format(value),
      Result: ({ value, most }) => (value === undefined ? "not run" : value <= most ? "held" : "**missed**"),
    },
    targets,
  );
}
