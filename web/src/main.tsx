import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/frame.css";
import { render } from "preact";
import { App } from "./shell/App";
import { guardTaps } from "./shell/guard";
import { followLinks } from "./shell/router";
import { allowSound } from "./shell/sound";
import { surviveTranslation } from "./shell/translation";

const root = document.getElementById("app") as HTMLElement;
guardTaps();
followLinks();
allowSound();
render(<App />, root);
surviveTranslation(root);
