// Starts the studio with this browser as its host.

import { start } from "../../studio/assets/main.js";
import { bar } from "./bar.js";
import { changes, send } from "./requests.js";

start({ send, changes, bar });
