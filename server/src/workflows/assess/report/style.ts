/** In the editor the page takes the theme's colours, and in a browser the system's. */
export const STYLE = `
:root { color-scheme: light dark; --line: #7d859055; }
body { margin: 0; padding: 0; font: 14px/1.5 system-ui, sans-serif; color: var(--vscode-editor-foreground, CanvasText); background: var(--vscode-editor-background, Canvas); }
main { max-width: 1080px; margin: 0 auto; padding: 12px 24px 48px; }
h1 { font-size: 1.45em; }
h2 { margin-top: 1.8em; font-size: 1.25em; border-bottom: 1px solid var(--line); }
h3 { margin: 1.6em 0 0.4em; font-size: 1.05em; }
h4 { margin: 0.8em 0 0.2em; }
h3 span { margin-left: 0.5em; padding: 0 0.6em; border: 1px solid var(--line); border-radius: 1em; font-size: 0.85em; font-weight: normal; white-space: nowrap; }
h3 .partly, h3 .notRun { border-color: #c98a1b; background: #c98a1b22; }
ul { margin: 0; padding-left: 1.1em; }
.grade { padding: 12px 16px; border-left: 4px solid #2f81d6; background: #2f81d618; }
.grade strong { font-size: 1.2em; }
.note { opacity: 0.8; font-size: 0.93em; overflow-wrap: anywhere; }
.table { margin: 0.5em 0; overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 16px 3px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
tbody th { font-weight: normal; }
tbody th::first-letter { text-transform: uppercase; }
#anchors tbody th::first-letter, #R20 tbody th::first-letter { text-transform: none; }
.estimates th { width: 21em; }
.estimates td:nth-child(2) { min-width: 11.5em; }
.estimates td, #parts td, #parts th, #maturity td:nth-child(3) { white-space: nowrap; }
#parts table { font-size: 0.88em; }
#parts td, #parts th { padding-right: 10px; }
.plots { display: flex; flex-wrap: wrap; gap: 24px; }
code { font-size: 0.85em; overflow-wrap: anywhere; }
`;
