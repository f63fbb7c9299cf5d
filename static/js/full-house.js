// Sends again the form that there was no room for.
import "./forms.js";

const form = document.querySelector("form");
form.querySelector("p").hidden = false;
setTimeout(() => form.querySelector("button").click(), form.dataset.seconds * 1000);
