// Sends again the form that there was no room for.
const form = document.querySelector("form");
form.querySelector("p").hidden = false;
// A field may be named "submit", and would hide the form's own method.
setTimeout(() => HTMLFormElement.prototype.submit.call(form), form.dataset.seconds * 1000);
