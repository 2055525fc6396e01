// Says why the page would be blank. It has to run in any browser, so it is plain ES5, and no part of the bundle.
(function () {
  var app = document.getElementById("app");
  var notice = document.body.removeChild(document.getElementById("unfit-browser"));
  var notLoaded = document.body.removeChild(document.getElementById("not-loaded"));

  var STYLES = ["selector(:has(a))", "(color: color-mix(in srgb, red, red))", "(container-type: size)", "(top: 1dvh)"];
  var NAMES = [
    "AbortSignal.timeout",
    "Array.prototype.at",
    "Array.prototype.findLast",
    "Element.prototype.animate",
    "HTMLDialogElement.prototype.showModal",
    "HTMLScriptElement.supports",
    "Intl.ListFormat",
    "Intl.PluralRules",
    "Intl.RelativeTimeFormat",
    "Object.hasOwn",
    "ResizeObserver",
    "String.prototype.replaceAll",
    "fetch",
    "structuredClone",
  ];
  if (document.querySelector("meta[name=tablee-site]")) NAMES.push("Intl.Segmenter", "WebAssembly", "Worker");
  else NAMES.push("WebSocket");

  function exists(name) {
    return name.split(".").reduce(function (owner, part) {
      return owner && owner[part];
    }, window);
  }

  function isSupported(style) {
    return exists("CSS.supports") && CSS.supports(style);
  }

  // The bundle does not start without `app`.
  function giveUp() {
    notice.removeAttribute("hidden");
    if (app.parentNode) document.body.replaceChild(notice, app);
  }

  if (!NAMES.every(exists) || !STYLES.every(isSupported)) return giveUp();

  document.querySelector("script[type=module]").onerror = function () {
    notice = notLoaded;
  };
  addEventListener("load", function () {
    if (!app.firstChild) giveUp();
  });
  addEventListener("unfitbrowser", giveUp);
})();
