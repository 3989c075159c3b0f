import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Text } from "@codemirror/state" */
/** @import { Answers, Position } from "./program.d.ts" */

/** The program loads the whole scenario to answer, and the game stands still meanwhile. So it is asked only in a pause. */
const pause = 250;
const isWord = /^[\p{L}\p{M}\p{N}_]*$/u;
const endsInWord = /[\p{L}_][\p{L}\p{M}\p{N}_]*\.?$/u;

/** @param {(at: Position) => Answers["complete"]} complete */
export function completion(complete) {
  /** @param {CompletionContext} context */
  function source(context) {
    if (!context.explicit && !context.matchBefore(endsInWord)) return null;
    const { doc } = context.state;
    const line = doc.lineAt(context.pos);
    const { range, choices } = complete({ line: line.number - 1, character: context.pos - line.from });
    const [from, to] = [offsetOf(range.start, doc), offsetOf(range.end, doc)];
    // A word that is finished needs no list, and Enter should then start a line.
    const isFinished = (/** @type {string} */ typed) => choices.some(({ insert }) => insert === typed);
    if (isFinished(doc.sliceString(from, to)) && !context.explicit) return null;
    const options = choices.map(({ word, insert, kind, what, about }) => (
      { label: word, apply: insert, detail: kind === "key" ? "" : what, info: about || undefined, boost: kind === "local" ? 1 : 0 }
    ));
    return { from, to, options, validFor: (/** @type {string} */ typed) => isWord.test(typed) && !isFinished(typed) };
  }
  return [
    autocompletion({ override: [source], activateOnTypingDelay: pause, icons: false }),
    Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
  ];
}

/**
 * @param {Position} position
 * @param {Text} doc
 */
export function offsetOf({ line, character }, doc) {
  const { from, to } = doc.line(Math.min(line + 1, doc.lines));
  return Math.min(from + character, to);
}
