{% load static %}// Keeps only the offline page. Everything else always comes from the network.

const CACHE = "{% get_static_prefix %}"; // changes with every release of the static files
const OFFLINE_PAGE = "{% url 'offline' %}";
const ASSETS = ["{% static 'css/site.css' %}", "{% static 'img/icon.svg' %}"];

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([OFFLINE_PAGE, ...ASSETS])));
});

self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(dropOld());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (isPage || ASSETS.includes(path)) {
    event.respondWith(fetch(request).catch(() => caches.match(isPage ? OFFLINE_PAGE : path, { ignoreVary: true })));
  }
});
