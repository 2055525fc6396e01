import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/frame.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followLinks } from "./shell/router";
import { allowSound } from "./shell/sound";

followLinks();
allowSound();
render(<App />, document.getElementById("app") as HTMLElement);
