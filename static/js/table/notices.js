// A notice may lie over the piles. A tap on it puts it away, and reaches nothing beneath.
import { catchTaps } from "../taps.js";

catchTaps((target) => {
  const notice = !target.closest("a") && target.closest("#table .notices > *, .bubble p");
  if (notice) notice.remove();
  return Boolean(notice);
});
