// Every page works as plain forms and links. These modules make it quicker and smoother.
import "./swap.js";
import "./cells.js";
import "./paint.js";
import "./keys.js";
import "./autoplay.js";
import "./share.js";
import "./progress.js";
