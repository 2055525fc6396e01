import "./shell/tokens.css";
import "./shell/base.css";
