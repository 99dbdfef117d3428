"use strict";

const PAUSE_MS = 1400;

// Every step is on the page already, so the replay only picks the one that is shown.
// Without this script the last one stays in sight, and the controls stay hidden.
function startReplay(answer) {
  const [back, play, forward, scrubber, counter] = [
    "back", "play", "forward", "scrubber", "step",
  ].map((id) => document.getElementById(id));
  const parts = answer.querySelectorAll("[data-step]");
  const last = Number(scrubber.max);
  let step = 0;
  let timer = null;

  function show(wanted) {
    step = Math.min(Math.max(wanted, 0), last);
    for (const part of parts) {
      part.toggleAttribute("data-now", Number(part.dataset.step) === step);
    }
    scrubber.value = counter.value = step;
    back.setAttribute("aria-disabled", step === 0);
    forward.setAttribute("aria-disabled", step === last);
    if (step === last) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  function playOrPause() {
    if (timer !== null) return pause();
    timer = setInterval(() => show(step + 1), PAUSE_MS);
    play.textContent = "Pause";
    show(step === last ? 0 : step + 1);
  }

  function go(wanted) {
    pause();
    show(wanted);
  }

  const keys = {
    ArrowLeft: () => go(step - 1),
    ArrowRight: () => go(step + 1),
    Home: () => go(0),
    End: () => go(last),
    " ": playOrPause,
  };

  back.addEventListener("click", keys.ArrowLeft);
  forward.addEventListener("click", keys.ArrowRight);
  play.addEventListener("click", playOrPause);
  scrubber.addEventListener("input", () => go(Number(scrubber.value)));
  answer.addEventListener("toggle", () => (answer.open ? play.focus({preventScroll: true}) : pause()));
  document.addEventListener("keydown", (event) => {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    const pressesControl = event.key === " " && event.target.closest("button, summary");
    if (answer.open && event.key in keys && !isShortcut && !pressesControl) {
      event.preventDefault();
      keys[event.key]();
    }
  });
  answer.querySelector(".controls").hidden = false;
  show(0);
}

const answer = document.querySelector("details");
const replay = document.querySelector(".replay");
answer?.addEventListener("toggle", () => answer.open && (replay ?? answer).scrollIntoView());
if (replay) startReplay(answer);
