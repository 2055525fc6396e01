// One line for each game, under the name of its folder, which is also its name on the server.
export { default as huns } from "../huns/game";
export { default as topthat } from "../topthat/game";
