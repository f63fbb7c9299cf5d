// Has the lobby's list fetch itself when a seek comes or goes.
import { updates } from "../updates.js";

updates.addEventListener("lobby", () => document.body.dispatchEvent(new Event("lobby")));
