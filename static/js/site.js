// What every page needs.
import "./requests.js";
import "./keys.js";
import "./copy.js";
