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

const root = document.getElementById("app") as HTMLElement;
if (RUNTIME) {
  adaptLinks();
  startHost(RUNTIME);
}
guardTaps();
followLinks();
allowSound();
render(<App />, root);
surviveTranslation(root);
