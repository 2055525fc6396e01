import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/frame.css";
import { render } from "preact";
import { App } from "./shell/App";
import { guardTaps } from "./shell/guard";
import { followLinks } from "./shell/router";
import { startHost } from "./shell/site/host";
import { adaptLinks } from "./shell/site/links";
import { RUNTIME } from "./shell/site/mode";
import { allowSound } from "./shell/sound";
import { surviveTranslation } from "./shell/translation";

// In a browser that cannot run the pages, `public/check.js` has put a message in its place.
const root = document.getElementById("app");
if (root) {
  if (RUNTIME) {
    adaptLinks();
    startHost(RUNTIME);
  }
  guardTaps();
  followLinks();
  allowSound();
  render(<App />, root);
  surviveTranslation(root);
}
