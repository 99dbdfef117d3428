// Puts the page together. A view starts to draw and to listen when it is imported.

import { connect, inTurn, news, server } from "./core/connection.js";
import { app } from "./core/store.js";
import { become, follow } from "./editing/editor.js";
import { listenToKeys } from "./editing/keys.js";
import { listenToPointer } from "./editing/pointer.js";
import { openOpening } from "./views/opening.js";
import { openPicker } from "./views/rule_picker.js";
import { save } from "./views/saving.js";
import "./views/toolbar.js";
import "./views/banners.js";
import "./views/tools.js";
import "./views/inspector.js";
import "./views/pad.js";
import "./views/verdict.js";
import "./views/questions.js";
import "./views/source.js";
import "./views/board.js"; // last, as it outlines what the mouse is over in the others

news.addEventListener("turn", follow);
news.addEventListener("another", () =>
  become({ tool: app.state?.tools.at(-1) ?? null, cursor: null }),
);
news.addEventListener("another", () => document.querySelector("main")?.scrollTo(0, 0));
news.addEventListener("foreign", () => become());
listenToPointer();
listenToKeys({ save, addRule: openPicker });

const offerAStart = () => server.hasSource || server.isResumed || inTurn(openOpening);
news.addEventListener("open", offerAStart, { once: true });
connect();
