// How the editor looks. The colours are named in style.css.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { ViewUpdate } from "@codemirror/view" */

/** Deeper lines hang no further than this many letters, so that a narrow pane has room for them. */
const deepestHang = 16;
/** The space between the line numbers and the text. */
const margin = "6px";

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", backgroundColor: "var(--background)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "12.5px/18px var(--monospace)", fontVariantLigatures: "none" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
  ".cm-line": { padding: `0 8px 0 ${margin}` },
  ".cm-line::selection, .cm-line ::selection": { backgroundColor: "var(--selection)" },
  ".cm-gutters": { border: "none", color: "var(--faint)", backgroundColor: "var(--background)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "30px", padding: "0 2px 0 6px" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { backgroundColor: "#ffffff0a" },
  "&.cm-focused .cm-activeLineGutter": { color: "var(--text)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--line)" },
  // A number inside a comment, a string or a key keeps that colour.
  ".cm-line > .cm-number, .cm-lintRange > .cm-number": { color: "var(--number)" },
  ".cm-gutter-lint": { width: "12px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0" },
  ".cm-lint-marker": { width: "auto", height: "auto", content: "normal", fontWeight: "bold", textAlign: "center" },
  ".cm-lint-marker-error::before": { content: '"×"', color: "var(--bad)" },
  ".cm-lint-marker-warning::before": { content: '"!"', color: "var(--warning)" },
  ".cm-lintRange-error": { backgroundColor: "#ff625926" },
  ".cm-lintRange-warning": { backgroundColor: "#ffa04a1f" },
  ".cm-tooltip": { maxWidth: "320px", overflow: "hidden", border: "1px solid var(--line)", borderRadius: "6px", backgroundColor: "var(--card)" },
  // The help of a choice stands beside the list, and so must not be cut off.
  ".cm-tooltip.cm-tooltip-autocomplete": { overflow: "visible" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxWidth: "318px", minWidth: "180px", maxHeight: "13em", borderRadius: "5px", font: "12.5px/18px var(--monospace)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": { color: "var(--text)", backgroundColor: "var(--selection)" },
  ".cm-completionMatchedText": { color: "var(--accent)", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "12px", color: "var(--dim)", font: "12px system-ui, sans-serif" },
  ".cm-tooltip.cm-completionInfo": { padding: "4px 8px", whiteSpace: "normal" },
  ".cm-diagnostic-error": { borderLeftColor: "var(--bad)" },
  ".cm-diagnostic-warning": { borderLeftColor: "var(--warning)" },
  ".cm-panels": { color: "var(--text)", backgroundColor: "var(--panel)" },
  ".cm-panels.cm-panels-top": { borderBottom: "1px solid var(--line)" },
  ".cm-panel.cm-search": { padding: "2px 26px 6px 8px" },
  ".cm-panel.cm-search label": { display: "inline-flex", alignItems: "center", color: "var(--dim)", fontSize: "12px" },
  ".cm-panel.cm-search [name=close]": { padding: "4px", color: "var(--dim)", fontSize: "16px" },
  ".cm-textfield, .cm-button": { padding: "3px 8px", border: "none", borderRadius: "6px", fontSize: "12px" },
  ".cm-textfield": { width: "130px", backgroundColor: "var(--background)" },
  ".cm-button, .cm-button:active": { backgroundImage: "none", backgroundColor: "var(--card)" },
  ".cm-searchMatch": { backgroundColor: "#ffd24a30" },
  ".cm-searchMatch-selected": { backgroundColor: "#ffd24a60" },
}, { dark: true });

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.labelName, color: "var(--anchor)" },
  { tag: tags.comment, color: "var(--dim)" },
  { tag: [tags.separator, tags.punctuation], color: "var(--dim)" },
]);

/** @param {MatchDecorator} matcher */
function decorating(matcher) {
  return ViewPlugin.define((view) => ({
    decorations: matcher.createDeco(view),
    /** @param {ViewUpdate} update */
    update(update) {
      this.decorations = matcher.updateDeco(update, this.decorations);
    },
  }), { decorations: (plugin) => plugin.decorations });
}

// YAML's grammar does not tell numbers from words, but numbers are what people come to change.
const numbers = decorating(new MatchDecorator({
  regexp: /\b\d+(?:\.\d+)?(?:ms|[smhd%])?(?!\w)/g,
  decoration: Decoration.mark({ class: "cm-number" }),
}));

// Indenting is YAML's structure, so the rest of a wrapped line hangs under its start.
const hangingLines = decorating(new MatchDecorator({
  regexp: /^( *).+/g,
  decorate(add, lineStart, _, [, indent = ""]) {
    const hang = Math.min(indent.length + 2, deepestHang);
    const style = `padding-left: calc(${hang}ch + ${margin}); text-indent: -${hang}ch`;
    add(lineStart, lineStart, Decoration.line({ attributes: { style } }));
  },
}));

export const look = [theme, numbers, syntaxHighlighting(colours), EditorView.lineWrapping, hangingLines];
