/** @import { Drafts } from "./drafts.js" */
/** @import { Answers, Program, Question } from "./program.d.ts" */

/** Asks the program about the files as they are typed. */
export class Desk {
  #program;
  #drafts;

  /**
   * @param {Program} program
   * @param {Drafts} drafts
   */
  constructor(program, drafts) {
    this.#program = program;
    this.#drafts = drafts;
  }

  /**
   * Throws a refusal, in the visitor's words.
   * @template {keyof Answers} Method
   * @param {Method} method
   * @param {Omit<Question, "texts">} question
   * @returns {Answers[Method]}
   */
  ask(method, question) {
    const texts = Object.fromEntries(this.#drafts.paths().map((path) => [path, this.#drafts.text(path)]));
    const { answer, error } = JSON.parse(this.#program[method](JSON.stringify({ ...question, texts })));
    if (error) throw new Error(error);
    return answer;
  }
}
