// A host waits for the seat to be taken. The server sends the page on when it is.
import "./news.js";

const share = document.querySelector("[data-share]");

// Without a share sheet it would only repeat the Copy button.
if (share && navigator.share) share.hidden = false;
