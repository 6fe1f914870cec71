// Runs a sheet's script in plain Node, with no reader, and gives the value of its last expression.

import { runInNewContext } from "node:vm";
import { serve } from "./job.js";

await serve(async (/** @type {{ script: string }} */ job) => runInNewContext(job.script));
