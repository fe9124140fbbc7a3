import { serve } from "../work/serve.js";
import { hintAt } from "./hint.js";

serve(hintAt);
