// Puts the page together.

import { connect, inTurn, news, server } from "./core/connection.js";
import { app, show } from "./core/store.js";
import { become, follow } from "./editing/editor.js";
import { listenToKeys } from "./editing/keys.js";
import { listenToPointer } from "./editing/pointer.js";
import { showBanners } from "./views/banners.js";
import { showBoard } from "./views/board.js";
import { showDraft } from "./views/draft.js";
import { showInspector } from "./views/inspector.js";
import { listenToOpening, openOpening } from "./views/opening.js";
import { showPad } from "./views/pad.js";
import { listenToReplies, showQuestions } from "./views/questions.js";
import { listenToPicker, openPicker, showPicker } from "./views/rule_picker.js";
import { listenToExports, listenToSaving, save, showExport } from "./views/saving.js";
import { listenToSource, showSource } from "./views/source.js";
import { listenToToolbar, showToolbar } from "./views/toolbar.js";
import { showTools } from "./views/tools.js";
import { showVerdict } from "./views/verdict.js";

show(showToolbar);
show(showBanners);
show(showTools);
show(showInspector);
show(showPad);
show(showVerdict);
show(showQuestions);
show(showSource);
show(showExport);
show(showPicker);
show(showDraft);
show(showBoard); // last, as it outlines what the mouse is over in the others

news.addEventListener("turn", follow);
news.addEventListener("another", () =>
  become({ tool: app.state?.tools.at(-1) ?? null, cursor: null }),
);
news.addEventListener("another", () => document.querySelector("main")?.scrollTo(0, 0));
news.addEventListener("foreign", () => become());
listenToToolbar();
listenToPointer();
listenToKeys({ save, addRule: openPicker });
listenToPicker();
listenToReplies();
listenToSource();
listenToOpening();
listenToSaving();
listenToExports();

const offerAStart = () => server.hasSource || server.isResumed || inTurn(openOpening);
news.addEventListener("open", offerAStart, { once: true });
connect();
