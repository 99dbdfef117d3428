// The socket. Requests go one at a time, so each is built on the outcome of the one before.

import { app, tell, update } from "./store.js";

const RETRY_MILLISECONDS = 1500;
const MAX_REQUEST = 3_000_000;

/** @type {WebSocket} */
let socket;
/** @type {((outcome: Outcome) => void) | null} */
let settle = null;
/** @type {Promise<unknown>} */
let turns = Promise.resolve();

/**
 * Its events are "open", when a connection has brought its first state; "reply"; "turn", after each
 * one; "another", for another puzzle; and "foreign", for a change that was made elsewhere.
 */
export const news = new EventTarget();
export const server = { hasSource: true, isResumed: Boolean(sessionStorage.getItem("key")) };
export const formerName = sessionStorage.getItem("name");

export function connect() {
  const address = new URL("socket", location.href.replace("http", "ws"));
  for (const name of ["key", "name"]) {
    const value = sessionStorage.getItem(name);
    if (value) address.searchParams.set(name, value);
  }
  socket = new WebSocket(address);
  socket.addEventListener("message", (event) => receive(JSON.parse(event.data)));
  socket.addEventListener("close", () => {
    update({ connection: "lost", verdict: null, reply: null });
    settle?.({ refused: "The connection was lost, so that may not have been done." });
    setTimeout(connect, RETRY_MILLISECONDS);
  });
}

/**
 * Do something once all that was begun before it is done.
 * @template Result
 * @param {() => Result} task
 */
export function inTurn(task) {
  const turn = turns.then(task).finally(() => news.dispatchEvent(new Event("turn")));
  turns = turn.catch(reportError);
  return turn;
}

/**
 * To be called in turn.
 * @param {object} request
 * @returns {Promise<Outcome>}
 */
export async function call(request) {
  if (app.connection !== "open") return { refused: "The server is not connected." };
  const text = JSON.stringify(request);
  if (new Blob([text]).size > MAX_REQUEST) return { refused: "That text is too large." };
  socket.send(text);
  const outcome = await new Promise((resolve) => (settle = resolve));
  settle = null;
  return outcome;
}

/** @param {Message} message */
function receive({ hello, state, catalogue, verdict, reply, done, fault }) {
  if (hello) server.hasSource = hello.hasSource;
  if (catalogue) update(catalogue);
  if (state) adopt(state);
  if (verdict) update({ verdict });
  if (reply) {
    update({ reply });
    news.dispatchEvent(new Event("reply"));
  }
  if (fault) tell(fault, true);
  if (done) settle?.(done);
}

/** @param {State} state */
function adopt(state) {
  const before = app.state;
  const wasOpen = app.connection === "open";
  sessionStorage.setItem("key", state.key);
  sessionStorage.setItem("name", state.name ?? "");
  const isAnother = before?.key !== state.key;
  update({ state, puzzle: state.puzzle ?? (isAnother ? null : app.puzzle), connection: "open" });
  if (isAnother) {
    news.dispatchEvent(new Event("another"));
  } else if (!settle && before.text !== state.text) {
    news.dispatchEvent(new Event("foreign"));
    tell(`${state.name} was changed elsewhere. Undo brings back what was here.`);
  } else if (!settle) {
    news.dispatchEvent(new Event("turn"));
  }
  if (!wasOpen) news.dispatchEvent(new Event("open"));
}
