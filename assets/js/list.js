/** The list of deployments. */

import { keepCurrent } from "./live.js";

keepCurrent();
