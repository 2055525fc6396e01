export const en = {
  starting: "Getting the games ready…",
  storing: "Storing the games on this device…",
  ready: "Ready to play with no network.",
  impossible: "You can play, but not offline: this browser allows that only on an https address.",
  failed: "You can play, but the games could not be stored for offline use. The device may be full.",
  broken: "The games could not start. Check the network, then reload.",
  update: "A new version is waiting: it starts once you have closed every Tablée tab.",
  notKept: "This browser may erase your games to make room. Adding Tablée to the home screen makes that less likely.",
  friends: "Playing with friends on their own devices needs a server.",
  howToServe: "To get one, install Tablée on a computer and run “tablee serve --lan”.",
};
