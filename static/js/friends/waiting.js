// A host waits for the seat to be taken. The server sends the page on when it is.
import "./news.js";

const share = document.querySelector("[data-share]");

if (share && navigator.share) {
  share.hidden = false;
  share.addEventListener("click", () => {
    const url = document.getElementById(share.dataset.share).value;
    // Closing the share sheet rejects.
    navigator.share({ title: "Play Gin Rummy with me", url }).catch(() => {});
  });
}
