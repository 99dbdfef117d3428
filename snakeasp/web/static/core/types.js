// oxlint-disable unicorn/no-empty-file -- it holds only types
// The shapes of the server's messages, which printing.py writes, and of the page's own state.
// This file is no module, so the type checker knows its names in all the others.

/**
 * @typedef {Record<string, string | boolean>} Values As they are typed into a form.
 * @typedef {{rule: string, index: number}} ClueId
 * @typedef {ClueId & {line: number | null, cells: string[], values: Values, isOff?: boolean,
 *   remark?: string}} Clue
 * @typedef {{name: string, type: string, about: string, required: boolean,
 *   default: string | boolean | null, min: number | null, max: number | null, options: string[],
 *   steps: string, repeats: boolean, corners: boolean, open: boolean}} Field
 * @typedef {{name: string, title: string, family: string, summary: string, description: string,
 *   noun: string, aliases: string[], isSingle: boolean, fields: Field[]}} Rule
 * @typedef {{name: string, sentence: string, cells: string[], unread: string[],
 *   guessed: string[], chosen: string[], isOpen: boolean}} Doubt
 * @typedef {[meaning: string, isUsual: boolean, fault?: string]} Option
 * @typedef {{svg: string, legend: string}} Picture
 * @typedef {{line: number | null, text: string}} Problem
 * @typedef {{key: string, label: string, written: number, isDiscarded?: boolean}} Autosave
 * @typedef {{folder: string, files: string[], templates: string[], autosaves: Autosave[]}} Listing
 *
 * @typedef {object} Puzzle
 * @property {string} title
 * @property {string} author
 * @property {string} regions
 * @property {string[][]} layout The cells of each region, if they are given.
 * @property {number} size
 * @property {number} rows
 * @property {number} columns
 * @property {number[]} digits
 * @property {string[]} cells
 * @property {string[]} places The cells, and whatever else holds a digit.
 * @property {string[][]} boxes
 * @property {Clue[]} clues
 * @property {boolean} hasStory
 * @property {string[]} notes
 * @property {Picture} picture
 *
 * @typedef {object} State
 * @property {number} revision An answer is current only if it has the same.
 * @property {string} key
 * @property {string | null} name
 * @property {string} text
 * @property {string} version
 * @property {boolean} isSaved
 * @property {boolean} hasWork
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string[]} tools
 * @property {string[] | null} rival How the file differs, if both have changed.
 * @property {string[]} warnings
 * @property {Doubt[]} doubts
 * @property {Autosave[]} leftOver
 * @property {Problem[]} problems
 * @property {Puzzle | null} puzzle
 *
 * @typedef {{revision: number, isRunning: boolean, isLong: boolean, problems: Problem[],
 *   notes?: string[], stopped?: string | null, picture?: Picture | null}} Answer
 * @typedef {{clue: Clue, field: string, values: number[], deciding: number[],
 *   isComplete: boolean}} OpenNumber
 * @typedef {Answer & {status: string, headline: string, stages: {state: string, text: string}[],
 *   canStore: boolean, conflict: Clue[], open: OpenNumber[]}} Verdict
 * @typedef {Answer & {kind: string, text: string, clues?: Clue[], figure?: string, page?: string,
 *   link?: string, file?: string, steps?: Step[], walk?: string}} Reply
 * @typedef {{text: string, difficulty: number, cells: string[]}} Step
 * @typedef {{refused?: string, remark?: string, listing?: Listing, options?: Option[],
 *   fault?: string}} Outcome
 * @typedef {{hello?: {hasSource: boolean}, state?: State, verdict?: Verdict, reply?: Reply,
 *   catalogue?: {rules: Rule[], ruleNotes: string[]}, done?: Outcome, fault?: string}} Message
 *
 * @typedef {object} Editor Its modes are set out in editing/editor.js.
 * @property {"cell" | "number" | "marking" | "form" | "moving"} mode
 * @property {string | null} tool Without one, the tool is the digits.
 * @property {string | null} cursor
 * @property {Clue | null} chosen
 * @property {Sketch} [sketch]
 * @property {Drag} [drag]
 * @property {{text: string, since?: string, isShort?: boolean} | null} [typed] A number so far.
 * @property {{place: string, count: number, next: Choice | null} | null} [clicks] On one place.
 * @property {Sketch | null} [dropped] What was just cancelled.
 *
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {(value: string | boolean) => void} Setter
 * @typedef {import("../editing/sketch.js").Sketch} Sketch
 * @typedef {Pick<Editor, "mode" | "chosen">} Choice
 * @typedef {{x: number, y: number, cell: string, isCentral: boolean}} Spot
 * @typedef {{from: Spot, to: Spot, floor: number}} Drag `floor` counts the cells marked before it.
 */
