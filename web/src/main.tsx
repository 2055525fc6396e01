// The only global sheets. They come before every module, and modules may load in any order.
import "./generated/fonts.css";
import "./kit/tokens.css";
import "./kit/base.css";
import "./kit/layout.css";
import { render } from "preact";
import { App } from "./app/App";
import { guardTaps } from "./kit/guard";
import { RUNTIME } from "./kit/mode";
import { followLinks } from "./kit/router";
import { adaptLinks } from "./kit/siteLinks";
import { allowSound } from "./kit/sound";
import { surviveTranslation } from "./kit/translation";
import { startPeers } from "./link/peers";
import { startHost } from "./link/site/host";
import { can } from "./link/way";

// In a browser that cannot run the pages, `public/check.js` has put a message in its place.
const root = document.getElementById("app");
if (root) {
  if (RUNTIME) {
    adaptLinks();
    startPeers();
  }
  if (can.playOffline) startHost();
  guardTaps();
  followLinks();
  allowSound();
  render(<App />, root);
  surviveTranslation(root);
}
