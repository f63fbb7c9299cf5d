// A host waits for the seat to be taken. The server sends the page on when it is.
import { retitle } from "../intermission/cover.js";
import "./news.js";

// A page that is out of sight stays, so that no clock starts unseen.
document.addEventListener("seated", () => retitle(() => "Your table is ready · Gin Rummy"));

// Back may bring the page out of the browser's memory, after the wait is over.
addEventListener("pageshow", (event) => event.persisted && location.reload());
