// Tells the server the browser's time zone. A page that was drawn for another is fetched again,
// and this script blocks, so that happens before anything can be seen or pressed.
{
  const { drawnFor, undated } = document.currentScript.dataset;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const isStored = () => document.cookie.split("; ").includes(`gin_zone=${timeZone}`);
  const wasStored = isStored();
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is too new for our browsers.
  document.cookie = `gin_zone=${timeZone}; path=/; max-age=${400 * 86_400}; samesite=lax`;
  // Only once, since the server may not know the zone, or the browser may refuse the cookie.
  if (drawnFor && drawnFor !== timeZone && !wasStored && isStored()) {
    document.documentElement.style.visibility = "hidden";
    // A redirect may have chosen this page's date, in the wrong zone.
    const [arrival] = performance.getEntriesByType("navigation");
    if (undated && arrival?.redirectCount) location.replace(undated);
    else location.reload();
  }
}
