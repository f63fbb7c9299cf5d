// What every page needs.
import "./copy.js";
import "./dialogs.js";
import "./forms.js";
import "./friends/clocks.js";
import "./intermission/triggers.js";
import "./keys.js";
import "./people/notices.js";
import "./people/push.js";
import "./requests.js";
import "./settings.js";
