// A server's service worker. It only shows alerts: with no `fetch` listener, every page still comes from the network.

addEventListener("install", () => skipWaiting());

function read(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

// Safari ends a subscription whose push shows nothing, so even one that cannot be read is shown.
addEventListener("push", (event) => {
  const { title = "Tablée", body, language: lang, tag = "tablee", url = "." } = read(event.data);
  const options = { body, lang, tag, renotify: true, icon: "icon-192.png", data: url };
  event.waitUntil(registration.showNotification(title, options));
});

async function open(path) {
  const wanted = new URL(path, registration.scope);
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === wanted.pathname);
  return page ? page.focus() : clients.openWindow(wanted.href);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
