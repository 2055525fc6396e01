// The service worker. A new version waits until every tab of the old one is closed, so it never arrives in mid-game.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** `tablee site` writes it at the top of this file. */
declare const SITE_FILES: Parameters<typeof precacheAndRoute>[0];

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
