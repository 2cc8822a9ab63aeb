{% load static %}// Shows pushes, and a page of our own when the site cannot be reached. It stores nothing else.

const PAGE = "{% url 'offline' %}";
const STYLE = "{% static 'css/offline.css' %}";
const CACHE = "offline";

async function store() {
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, STYLE].map((url) => new Request(url, { credentials: "omit" })));
  await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(store()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (isPage || new URL(request.url).pathname === STYLE) {
    const stored = () => caches.match(isPage ? PAGE : STYLE, { ignoreVary: true });
    event.respondWith(fetch(request).catch(stored));
  }
});

// Every push shows a notification, or Safari would end the subscription.
self.addEventListener("push", (event) => {
  let message = {};
  try {
    message = event.data.json() ?? {};
  } catch {
    // It is shown without its words.
  }
  const { title = "{{ this_site.name|escapejs }}", body, path = "/", tag, waiting } = message;
  const icon = "{% static 'img/icon-192.png' %}";
  event.waitUntil(
    Promise.allSettled([
      self.registration.showNotification(title, { body, icon, tag, renotify: !!tag, data: { path } }),
      waiting === undefined ? null : navigator.setAppBadge?.(waiting),
    ]),
  );
});

// In a window of its own, since one that is open may hold a running turn or a half-typed form.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data.path));
});
